#pragma once

#include <adwaita.h>

#include "app/acies-games.h"

/* Runs the application, and owns the games that its windows share. */
#define ACIES_TYPE_APPLICATION (acies_application_get_type ())
G_DECLARE_FINAL_TYPE (AciesApplication, acies_application, ACIES, APPLICATION, AdwApplication)

AciesApplication *acies_application_new (GApplicationFlags flags);
