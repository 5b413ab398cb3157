#pragma once

#include <glib.h>

/* Sets up the locale and the translations. */

/* Takes up the user's locale, and finds the translations. Each program calls it first. */
void acies_locale_init (void);

/* While @plain, this thread's messages, numbers and order of names are those of the C locale, as
 * files and JSON have them. A game keeps the language that it was read in.
 *
 * Returns: whether it was plain before. */
gboolean acies_locale_set_plain (gboolean plain);
