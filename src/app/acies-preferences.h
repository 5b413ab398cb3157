#pragma once

#include <glib.h>

/* The few choices that Acies remembers. They are in a key file and not GSettings, which would stop
 * the program from running anywhere that its schema is not installed. */

/* Returns: (transfer full) (nullable): the choice, unless it was never made. */
char *acies_preference_get (const char *group, const char *key);
void acies_preference_set (const char *group, const char *key, const char *value);
