#include "text/troops/acies-names.h"

#include "rules/game/acies-language.h"

#define LONGEST_NAME 6

typedef struct
{
  GStrv lines;      /* Typed troops, until they are first needed; */
  GPtrArray *units; /* and then AciesUnit. */
} Meaning;

/* Each table is from a name's key to its Meaning, which names may share. */
struct _AciesNames
{
  const AciesGame *game;
  const AciesList *list;
  GKeyFile *answers;
  AciesMeaningFunc read_meaning;
  GHashTable *listed;
  GHashTable *answered;
};

static void
meaning_clear (gpointer data)
{
  Meaning *meaning = data;

  g_strfreev (meaning->lines);
  g_clear_pointer (&meaning->units, g_ptr_array_unref);
}

static void
meaning_release (gpointer meaning)
{
  g_rc_box_release_full (meaning, meaning_clear);
}

static GHashTable *
new_table (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, meaning_release);
}

static GPtrArray *
new_units (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) acies_unit_free);
}

/* Plurals, and the spellings of one word, all give the same key. */
static void
append_key (GString *key, AciesSpan span, guint at)
{
  const AciesWord *word = &span.words[at];
  g_autofree char *stem =
      word->key == NULL ? acies_vocabulary_stem (span.vocabulary, word->text) : NULL;

  g_string_append (key, stem != NULL ? stem : word->key->text);
  g_string_append_c (key, ' ');
}

static char *
dup_key (const AciesGame *game, const char *name)
{
  g_autoptr (AciesLine) line = acies_line_new (game, name);
  GString *key = g_string_new (NULL);

  for (guint i = 0; i < line->span.n; i++)
    append_key (key, line->span, i);
  return g_string_free (key, FALSE);
}

/* An earlier name keeps its meaning. */
static void
add_name (const AciesGame *game, GHashTable *table, const char *name, Meaning *meaning)
{
  g_autofree char *key = dup_key (game, name);

  if (*key != '\0' && !g_hash_table_contains (table, key))
    g_hash_table_insert (table, g_steal_pointer (&key), g_rc_box_acquire (meaning));
}

static GStrv
split_value (GKeyFile *file, const char *group, const char *key)
{
  g_autofree char *value = g_key_file_get_value (file, group, key, NULL);

  return g_strsplit (value != NULL ? value : "", "|", -1);
}

static void
add_spellings (const AciesGame *game, GHashTable *table, GKeyFile *file, const char *group,
               const char *key, Meaning *meaning)
{
  g_auto (GStrv) names = split_value (file, group, key);

  for (gsize i = 0; names[i] != NULL; i++)
    add_name (game, table, names[i], meaning);
}

/* A name alone does not show what language a list is in, so those of all languages are indexed:
 * first the game's own, and then English. */
static GHashTable *
index_file (const AciesGame *game, GKeyFile *file)
{
  GHashTable *table = new_table ();
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  g_autoptr (GPtrArray) meanings = g_ptr_array_new_with_free_func (meaning_release);
  const char *own = acies_game_get_language (game);

  for (gsize i = 0; groups[i] != NULL; i++)
    {
      Meaning *meaning = g_rc_box_new0 (Meaning);

      meaning->lines = split_value (file, groups[i], "is");
      g_ptr_array_add (meanings, meaning);
      if (own != NULL)
        add_spellings (game, table, file, groups[i], own, meaning);
    }
  for (guint i = 0; i < meanings->len; i++)
    {
      add_name (game, table, groups[i], meanings->pdata[i]);
      add_spellings (game, table, file, groups[i], "also", meanings->pdata[i]);
    }
  for (guint k = 0; k < game->languages->len; k++)
    for (guint i = 0; i < meanings->len; i++)
      add_spellings (game, table, file, groups[i],
                     acies_language_get_code (game->languages->pdata[k]), meanings->pdata[i]);
  return table;
}

static GHashTable *
get_period_names (const AciesGame *game)
{
  GHashTable **cache = (GHashTable **) &acies_game_get_vocabulary (game)->period_names;

  if (g_once_init_enter (cache))
    {
      g_autoptr (GKeyFile) file = g_key_file_new ();
      g_autoptr (GError) error = NULL;

      if (game->period_names != NULL
          && !g_key_file_load_from_bytes (file, game->period_names, 0, &error))
        g_critical ("The period names of “%s”: %s", game->id, error->message);
      g_once_init_leave (cache, index_file (game, file));
    }
  return *cache;
}

static void
add_profile (const AciesGame *game, GHashTable *table, const char *name, const AciesItem *profile)
{
  g_autofree char *key = name != NULL ? dup_key (game, name) : NULL;

  if (key == NULL || acies_game_find (game, ACIES_KIND_TROOP, profile->troop) == NULL)
    return;

  Meaning *meaning = g_hash_table_lookup (table, key);
  AciesUnit *unit = acies_unit_new (profile->troop, 1);
  if (meaning == NULL)
    {
      meaning = g_rc_box_new0 (Meaning);
      meaning->units = new_units ();
      g_hash_table_insert (table, g_steal_pointer (&key), meaning);
    }
  unit->quality = g_strdup (profile->quality);
  unit->options = g_strdupv (profile->options);
  unit->ratings = g_strdupv (profile->ratings);
  g_ptr_array_add (meaning->units, unit);
}

static GHashTable *
index_list (const AciesGame *game, const AciesList *list)
{
  GHashTable *table = new_table ();
  g_autoptr (GPtrArray) profiles = acies_item_list (list->page, ACIES_ITEM_PROFILE);

  for (guint i = 0; i < profiles->len; i++)
    {
      const AciesItem *profile = profiles->pdata[i];

      add_profile (game, table, profile->parent->name, profile);
      if (g_strcmp0 (profile->name, profile->parent->name) != 0)
        add_profile (game, table, profile->name, profile);
    }
  return table;
}

/* Threads share the period names. A line that this edition cannot read is left out. */
static const GPtrArray *
get_units (const AciesNames *names, Meaning *meaning)
{
  if (g_once_init_enter (&meaning->units))
    {
      GPtrArray *units = new_units ();

      for (gsize i = 0; meaning->lines[i] != NULL; i++)
        {
          g_autoptr (AciesLine) line =
              acies_line_new (acies_game_in_language (names->game, NULL), meaning->lines[i]);
          AciesUnit *unit = names->read_meaning (line->span);

          if (unit != NULL)
            g_ptr_array_add (units, unit);
        }
      g_once_init_leave (&meaning->units, units);
    }
  return meaning->units->len > 0 ? meaning->units : NULL;
}

/* Of two names that are as long, the later wins, since it is the noun: "Cretan hoplites". */
static void
search_table (AciesNames *names, GHashTable *table, AciesNameSource source, AciesSpan span,
              AciesNameMatch *best)
{
  g_autoptr (GString) key = g_string_new (NULL);

  for (guint from = 0; table != NULL && from < span.n; from++)
    {
      g_string_truncate (key, 0);
      for (guint to = from + 1; to <= MIN (span.n, from + LONGEST_NAME)
                                && (to == from + 1 || !acies_span_breaks (span, to - 1));
           to++)
        {
          guint longest = best->to - best->from;

          append_key (key, span, to - 1);
          if (to - from < longest || (to - from == longest && source > best->source))
            continue;

          Meaning *meaning = g_hash_table_lookup (table, key->str);
          const GPtrArray *units = meaning != NULL ? get_units (names, meaning) : NULL;
          if (units != NULL)
            *best = (AciesNameMatch){ source, from, to, units };
        }
    }
}

AciesNames *
acies_names_new_full (const AciesGame *game, const AciesList *list, GKeyFile *answers,
                      AciesMeaningFunc read_meaning)
{
  return g_memdup2 (&(AciesNames){ game, list, answers, read_meaning }, sizeof (AciesNames));
}

void
acies_names_free (AciesNames *names)
{
  g_clear_pointer (&names->listed, g_hash_table_unref);
  g_clear_pointer (&names->answered, g_hash_table_unref);
  g_free (names);
}

AciesNameMatch
acies_names_find (AciesNames *names, AciesSpan span)
{
  AciesNameMatch best = { 0 };

  if (names->listed == NULL && names->list != NULL)
    names->listed = index_list (names->game, names->list);
  if (names->answered == NULL && names->answers != NULL)
    names->answered = index_file (names->game, names->answers);
  search_table (names, names->listed, ACIES_NAME_LISTED, span, &best);
  search_table (names, names->answered, ACIES_NAME_ANSWERED, span, &best);
  search_table (names, get_period_names (names->game), ACIES_NAME_PERIOD, span, &best);
  return best;
}

void
acies_names_answer (GKeyFile *answers, const char *name, const char *troops)
{
  g_autofree char *group = g_strstrip (g_strdelimit (g_utf8_strdown (name, -1), "[]\t\r\n", ' '));

  if (*group != '\0')
    g_key_file_set_value (answers, group, "is", troops);
}
