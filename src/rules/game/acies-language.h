#pragma once

#include "rules/game/acies-game.h"

/* Adds the words that players type in other languages to a game. A game reads English alone. Each
 * of its twins is a copy that reads one more language as well, so that a word of one language
 * cannot spoil a list in another. A twin shares the game's entries, and lasts as long. See
 * docs/languages.md. */

/* Gives @game a key file of words in the language @code, which is read when first needed. */
void acies_game_add_words (AciesGame *game, const char *code, GBytes *file);
void acies_language_free (AciesLanguage *language);

const char *acies_language_get_code (const AciesLanguage *language);

/* Whether the folded @word is in the language's files, and so tells of it. */
gboolean acies_language_has_word (AciesLanguage *language, const char *word);

/* Returns: (transfer full): the next run of letters in *@text, folded, or NULL at its end. */
char *acies_text_take_word (const char **text);

/* The code of a twin's language; NULL for English. */
const char *acies_game_get_language (const AciesGame *game);

/* These return @game or one of its twins: for the language @code, or else English; and for the
 * user's own. */
const AciesGame *acies_game_in_language (const AciesGame *game, const char *code);
const AciesGame *acies_game_for_user (const AciesGame *game);

/* What the twin's files give for @key, such as "troop/levy"; NULL for none, and in English. */
char *const *acies_game_get_words (const AciesGame *game, const char *key);

/* The entry's aliases, and after them its words in the twin's language. */
char *const *acies_game_get_aliases (const AciesGame *game, const AciesEntry *entry);

gboolean acies_entry_has_alias (const AciesEntry *entry, const char *text);

/* Whether @text is one of those, in any case; or one of the words for @key, with or without
 * accents.
 */
gboolean acies_game_calls (const AciesGame *game, const AciesEntry *entry, const char *text);
gboolean acies_game_has_word (const AciesGame *game, const char *key, const char *text);
