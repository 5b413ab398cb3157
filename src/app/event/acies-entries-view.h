#pragma once

#include <adwaita.h>

#include "io/entries/acies-entries-grid.h"

/* Shows a sortable grid of entries. It emits "selected" when another is chosen, and "opened" when
 * that one is activated. */
#define ACIES_TYPE_ENTRIES_VIEW (acies_entries_view_get_type ())
G_DECLARE_FINAL_TYPE (AciesEntriesView, acies_entries_view, ACIES, ENTRIES_VIEW, AdwBin)

/* Takes a reference to @entrants (AciesEntrant), and keeps the same file selected. */
void acies_entries_view_show (AciesEntriesView *self, GPtrArray *entrants, const AciesEvent *event);
void acies_entries_view_select (AciesEntriesView *self, const char *path);

/* NULL while it has none. */
const AciesEntrant *acies_entries_view_get_selected (AciesEntriesView *self);
