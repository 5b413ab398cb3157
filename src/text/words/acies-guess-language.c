#include "text/words/acies-guess-language.h"

#include "text/words/acies-vocabulary.h"

/* Shorter words are as likely to be codes, or parts of names. */
#define SHORTEST_FOREIGN 3
#define SHORTEST_ENGLISH 4
/* A twin reads English too, so it takes a list of which only some words are its own. */
#define ENGLISH_PER_FOREIGN 3
/* The beginning of a long text is enough. */
#define MOST_WORDS 2000

const AciesGame *
acies_game_for_text (const AciesGame *game, const char *text)
{
  const AciesVocabulary *english = acies_game_get_vocabulary (acies_game_in_language (game, NULL));
  g_autofree int *weights = g_new0 (int, game->languages->len + 1);
  guint best = game->languages->len;
  char *next;

  /* A word that English shares counts for neither. */
  for (guint n = 0; n < MOST_WORDS && (next = acies_text_take_word (&text)) != NULL; n++)
    {
      g_autofree char *word = next;
      g_autofree char *stem = acies_vocabulary_stem (english, word);
      g_autofree char *plural = g_strconcat (word, "s", NULL);
      gboolean known = g_hash_table_contains (english->spellings, stem);

      for (guint i = 0; i < game->languages->len; i++)
        {
          AciesLanguage *language = game->languages->pdata[i];
          gboolean own = acies_language_has_word (language, word)
                         || acies_language_has_word (language, stem)
                         || acies_language_has_word (language, plural);

          if (own && !known && strlen (word) >= SHORTEST_FOREIGN)
            weights[i] += ENGLISH_PER_FOREIGN;
          else if (known && !own && strlen (word) >= SHORTEST_ENGLISH)
            weights[i]--;
        }
    }
  for (guint i = 0; i < game->languages->len; i++)
    best = weights[i] > weights[best] ? i : best;
  return acies_game_in_language (game, best < game->languages->len
                                           ? acies_language_get_code (game->languages->pdata[best])
                                           : NULL);
}
