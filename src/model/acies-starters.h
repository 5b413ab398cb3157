#pragma once

#include "model/acies-document.h"

/* Translates the built-in starter lists, armies and battles. The starter lists, armies and battles
 * are stored in English. The window shows them in the user's language; the command line, whose
 * files must not change with the locale, does not. */

/* Turns the translations on, for the whole process. */
void acies_starters_enable (void);

/* What to show for @text, which is from a list and may be NULL. Lists themselves are never
 * translated, because armies carry copies of them from one player to another. */
const char *acies_starter_text (const char *text);

/* Rewrites a starter army or battle, whose armies have their lists already, as the user's own. */
void acies_starter_translate (AciesDocument *document);
