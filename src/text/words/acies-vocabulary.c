#include "text/words/acies-vocabulary.h"

#include "rules/army/acies-ratings.h"
#include "rules/game/acies-language.h"
#include "text/words/acies-span.h"

G_STATIC_ASSERT (ACIES_PHRASE_GENERAL < 32);

#define LONGEST_WORD 32

static void
key_free (gpointer data)
{
  AciesKey *key = data;

  g_ptr_array_unref (key->phrases);
  g_free (key);
}

static void
phrase_free (gpointer data)
{
  AciesPhrase *phrase = data;

  for (guint i = 0; i < phrase->n; i++)
    g_free (phrase->texts[i]);
  g_free (phrase);
}

/* A new word becomes a spelling of @same, where that is given. */
static AciesKey *
ensure_key (AciesVocabulary *self, const char *text, AciesKey *same)
{
  g_autofree char *stem = acies_vocabulary_stem (self, text);
  AciesKey *key = g_hash_table_lookup (self->spellings, stem);

  if (key != NULL)
    return key;
  key = same;
  if (key == NULL)
    {
      key = g_new0 (AciesKey, 1);
      key->phrases = g_ptr_array_new ();
      key->text = stem;
      g_ptr_array_add (self->keys, key);
    }
  g_hash_table_insert (self->spellings, g_steal_pointer (&stem), key);
  return key;
}

static gboolean
is_filler (const AciesVocabulary *self, const char *text)
{
  const AciesEntry *term = acies_game_find (self->game, ACIES_KIND_TERM, "filler");

  return term != NULL && acies_game_calls (self->game, term, text);
}

static void
add_phrase (AciesVocabulary *self, AciesPhrase model, const char *text)
{
  g_autoptr (AciesLine) line = acies_line_scan (NULL, text != NULL ? text : "");
  AciesSpan span = line->span;

  if (span.n == 0 || span.n > ACIES_PHRASE_WORDS)
    return;

  AciesPhrase *phrase = g_memdup2 (&model, sizeof model);
  for (guint i = 0; i < span.n; i++)
    {
      /* A troop's name may be typed in any order, so its "and" or "of" cannot be asked for. */
      gboolean links = model.kind == ACIES_KIND_TROOP && i > 0 && i + 1 < span.n
                       && is_filler (self, span.words[i].text);
      if (links)
        continue;

      AciesKey *key = ensure_key (self, span.words[i].text, NULL);
      key->kinds |= ACIES_KIND_BIT (model.kind);
      if (i == 0)
        g_ptr_array_add (key->phrases, phrase);
      phrase->keys[phrase->n] = key;
      phrase->texts[phrase->n++] = g_strdup (span.words[i].text);
    }
  g_ptr_array_add (self->phrases, phrase);
  if (model.kind == ACIES_KIND_TROOP)
    g_ptr_array_add (self->troops, phrase);
}

static void
add_entry (AciesVocabulary *self, AciesKind kind, const AciesEntry *entry, const AciesEntry *troop)
{
  AciesPhrase model = { kind, entry, troop };

  if (entry == NULL)
    return;
  if (entry->plain_name != NULL && !acies_set_has (entry->aliases, entry->plain_name))
    add_phrase (self, model, entry->plain_name);
  for (char *const *alias = acies_game_get_aliases (self->game, entry); *alias != NULL; alias++)
    add_phrase (self, model, *alias);
  if (kind == ACIES_KIND_CATEGORY)
    add_phrase (self, model, entry->id);
}

static void
add_troop (AciesVocabulary *self, const AciesEntry *troop)
{
  add_entry (self, ACIES_KIND_TROOP, troop, troop);
  for (guint i = 0; i < troop->children->len; i++)
    {
      const AciesEntry *child = troop->children->pdata[i];

      if (child->kind == ACIES_KIND_VARIANT)
        add_entry (self, ACIES_KIND_TROOP, child, troop);
      else if (child->kind == ACIES_KIND_OPTION)
        add_entry (self, ACIES_PHRASE_OFFER, child, troop);
    }
}

static void
add_spellings (AciesVocabulary *self, char *const *spellings)
{
  AciesKey *key = NULL;

  for (gsize i = 0; spellings[i] != NULL; i++)
    {
      g_autofree char *text = acies_text_fold (spellings[i], -1);
      AciesKey *own = ensure_key (self, text, key);

      key = i == 0 ? own : key;
    }
}

/* A language's words, each with its other genders and numbers after it. */
static void
add_forms (AciesVocabulary *self)
{
  char *const *words = acies_game_get_words (self->game, "grammar/forms");

  for (gsize i = 0; words != NULL && words[i] != NULL; i++)
    {
      g_auto (GStrv) forms = g_strsplit (words[i], " ", -1);

      add_spellings (self, forms);
    }
}

static void
add_terms (AciesVocabulary *self)
{
  const AciesGame *game = self->game;
  const AciesEntry *plural = acies_game_find (game, ACIES_KIND_TERM, "plural");
  GPtrArray *terms = game->entries[ACIES_KIND_TERM];

  for (char *const *alias = plural != NULL ? acies_game_get_aliases (game, plural) : NULL;
       alias && *alias; alias++)
    if (strchr (*alias, ':') != NULL)
      g_ptr_array_add (self->endings, g_strsplit (*alias, ":", 2));
  for (guint i = 0; i < terms->len; i++)
    if (g_str_has_prefix (((AciesEntry *) terms->pdata[i])->id, "word-"))
      add_spellings (self, acies_game_get_aliases (game, terms->pdata[i]));
  add_forms (self);
  for (guint i = 0; i < terms->len; i++)
    if (terms->pdata[i] != plural)
      add_entry (self, ACIES_KIND_TERM, terms->pdata[i], NULL);
  add_entry (self, ACIES_PHRASE_UNCLEAR, acies_game_find (game, ACIES_KIND_TERM, "unclear"), NULL);
  add_entry (self, ACIES_PHRASE_GENERAL, acies_game_find (game, ACIES_KIND_TERM, "general"), NULL);
}

static AciesVocabulary *
vocabulary_new (const AciesGame *game)
{
  static const AciesKind kinds[] = { ACIES_KIND_EDITION, ACIES_KIND_CATEGORY, ACIES_KIND_QUALITY,
                                     ACIES_KIND_OPTION,  ACIES_KIND_GRADE,    ACIES_KIND_STATUS };
  AciesVocabulary *self = g_new0 (AciesVocabulary, 1);
  g_autoptr (GPtrArray) army_ratings = acies_game_list_ratings (game, "army");
  g_autofree char *command = acies_text_fold (acies_term (game, "command"), -1);

  self->game = game;
  self->elisions = acies_game_get_words (game, "grammar/elisions");
  self->profiles = acies_game_has_hexes (game) ? NULL : acies_profile_scan_new (game);
  self->notes_label = acies_term (game, "label-notes");
  self->n_army_ratings = army_ratings->len;
  self->spellings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->keys = g_ptr_array_new_with_free_func (key_free);
  self->phrases = g_ptr_array_new_with_free_func (phrase_free);
  self->troops = g_ptr_array_new ();
  self->endings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  add_terms (self);
  self->command = ensure_key (self, command, NULL);
  for (gsize k = 0; k < G_N_ELEMENTS (kinds); k++)
    for (guint i = 0; i < game->entries[kinds[k]]->len; i++)
      add_entry (self, kinds[k], game->entries[kinds[k]]->pdata[i], NULL);
  for (guint i = 0; i < game->entries[ACIES_KIND_TROOP]->len; i++)
    add_troop (self, game->entries[ACIES_KIND_TROOP]->pdata[i]);
  add_phrase (self, (AciesPhrase){ ACIES_PHRASE_GAME }, game->name);
  for (char **alias = game->aliases; alias != NULL && *alias != NULL; alias++)
    add_phrase (self, (AciesPhrase){ ACIES_PHRASE_GAME }, *alias);
  return self;
}

static void
vocabulary_free (gpointer data)
{
  AciesVocabulary *vocabulary = data;

  g_clear_pointer (&vocabulary->period_names, g_hash_table_unref);
  g_hash_table_unref (vocabulary->spellings);
  g_ptr_array_unref (vocabulary->keys);
  g_ptr_array_unref (vocabulary->phrases);
  g_ptr_array_unref (vocabulary->troops);
  g_ptr_array_unref (vocabulary->endings);
  g_clear_pointer (&vocabulary->profiles, acies_profile_scan_free);
  g_free (vocabulary);
}

const AciesVocabulary *
acies_game_get_vocabulary (const AciesGame *game)
{
  AciesVocabulary **cache = (AciesVocabulary **) &game->vocabulary;

  if (g_once_init_enter (cache))
    {
      ((AciesGame *) game)->free_vocabulary = vocabulary_free;
      g_once_init_leave (cache, vocabulary_new (game));
    }
  return *cache;
}

guint
acies_edit_distance (const char *a, const char *b)
{
  guint n = (guint) strnlen (a, LONGEST_WORD);
  guint m = (guint) strnlen (b, LONGEST_WORD);
  guint cost[LONGEST_WORD + 1][LONGEST_WORD + 1];

  for (guint j = 0; j <= m; j++)
    cost[0][j] = j;
  for (guint i = 1; i <= n; i++)
    {
      cost[i][0] = i;
      for (guint j = 1; j <= m; j++)
        {
          guint best = MIN (cost[i - 1][j], cost[i][j - 1]) + 1;

          best = MIN (best, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
          if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
            best = MIN (best, cost[i - 2][j - 2] + 1);
          cost[i][j] = best;
        }
    }
  return cost[n][m];
}

/* Missing a misspelt option changes the price unseen, so those are hunted harder than the words of
 * a troop's name, which must leave room for "Norse" beside "horse". */
static gboolean
is_slip (const char *typed, const char *word, gboolean of_troop)
{
  gsize length = strlen (word);
  gboolean same_start = typed[0] == word[0];

  if (strlen (typed) >= 3 && g_str_has_prefix (word, typed))
    return TRUE;
  if (!same_start && strlen (typed) > length) /* Velites are not elite. */
    return FALSE;
  if (length < (of_troop ? 5U : 3U) || (!same_start && (of_troop || length < 5)))
    return FALSE;
  return acies_edit_distance (typed, word)
         <= (length >= (of_troop ? 9U : 7U) && same_start ? 2U : 1U);
}

gboolean
acies_vocabulary_is_misspelt (const AciesVocabulary *vocabulary, const char *text, guint kinds)
{
  g_autofree char *stem = acies_vocabulary_stem (vocabulary, text);
  GHashTableIter iter;
  gpointer word;
  gpointer key;

  g_hash_table_iter_init (&iter, vocabulary->spellings);
  while (g_hash_table_iter_next (&iter, &word, &key))
    {
      guint shared = ((AciesKey *) key)->kinds & kinds;
      gboolean of_troop = shared == ACIES_KIND_BIT (ACIES_KIND_TROOP);

      if (shared != 0 && (is_slip (text, word, of_troop) || is_slip (stem, word, of_troop)))
        return TRUE;
    }
  return FALSE;
}

AciesLine *
acies_line_new (const AciesGame *game, const char *text)
{
  return acies_line_scan (game != NULL ? acies_game_get_vocabulary (game) : NULL, text);
}
