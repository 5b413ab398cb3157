#pragma once

#include <adwaita.h>

#include "rules/army/acies-query.h"

/* Asks the player to pick one document from the library. */
#define ACIES_TYPE_PICKER (acies_picker_get_type ())
G_DECLARE_FINAL_TYPE (AciesPicker, acies_picker, ACIES, PICKER, AdwWindow)

/* Called with @parent and the document; not called if the user cancels. */
typedef void (*AciesPickFunc) (gpointer parent, const AciesDocument *document);

void acies_pick (gpointer parent, const char *title, const char *game, AciesQueryKind kind,
                 AciesPickFunc func);
