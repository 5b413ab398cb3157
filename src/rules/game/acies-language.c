#include "rules/game/acies-language.h"

struct _AciesLanguage
{
  const AciesGame *english;
  char *code;
  GPtrArray *files; /* GBytes */

  gsize is_read;
  GHashTable *words; /* An entry's key to a GStrv. */
  GHashTable *signs; /* The folded words that tell of the language. */

  gsize has_twin;
  GHashTable *aliases; /* An entry to its aliases and words together. */
  AciesGame twin;
};

static AciesLanguage *
find_language (const AciesGame *game, const char *code)
{
  for (guint i = 0; i < game->languages->len; i++)
    if (g_strcmp0 (((AciesLanguage *) game->languages->pdata[i])->code, code) == 0)
      return game->languages->pdata[i];
  return NULL;
}

static GStrv
join (char *const *first, char *const *second)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  if (first != NULL)
    g_strv_builder_addv (builder, (const char **) first);
  g_strv_builder_addv (builder, (const char **) second);
  return g_strv_builder_end (builder);
}

char *
acies_text_take_word (const char **text)
{
  const char *start = *text;

  while (*start != '\0' && !g_unichar_isalpha (g_utf8_get_char (start)))
    start = g_utf8_next_char (start);
  for (*text = start;
       g_unichar_isalpha (g_utf8_get_char (*text)) || g_unichar_ismark (g_utf8_get_char (*text));)
    *text = g_utf8_next_char (*text);
  return *text > start ? acies_text_fold (start, *text - start) : NULL;
}

static void
read_group (AciesLanguage *self, GKeyFile *file, const char *group)
{
  g_auto (GStrv) ids = g_key_file_get_keys (file, group, NULL, NULL);

  for (gsize i = 0; ids[i] != NULL; i++)
    {
      g_autofree char *value = g_key_file_get_value (file, group, ids[i], NULL);
      g_auto (GStrv) words = g_strsplit (value, "|", -1);
      char *key = g_strjoin ("/", group, ids[i], NULL);
      const char *rest = value;
      /* "Guy des Barres" may lead an English list. */
      gboolean tells = !g_str_equal (key, "term/filler") && !g_str_equal (key, "term/pronoun");

      g_hash_table_replace (self->words, key, join (g_hash_table_lookup (self->words, key), words));
      for (char *word; tells && (word = acies_text_take_word (&rest)) != NULL;)
        g_hash_table_add (self->signs, word);
    }
}

static void
ensure_read (AciesLanguage *self)
{
  if (!g_once_init_enter (&self->is_read))
    return;
  for (guint i = 0; i < self->files->len; i++)
    {
      g_autoptr (GKeyFile) file = g_key_file_new ();
      g_autoptr (GError) error = NULL;

      if (!g_key_file_load_from_bytes (file, self->files->pdata[i], 0, &error))
        g_critical ("The built-in words for “%s”: %s", self->code, error->message);

      g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
      for (gsize k = 0; groups[k] != NULL; k++)
        read_group (self, file, groups[k]);
    }
  g_once_init_leave (&self->is_read, 1);
}

static void
gather_aliases (AciesLanguage *self, const GPtrArray *entries)
{
  for (guint i = 0; i < entries->len; i++)
    {
      AciesEntry *entry = entries->pdata[i];
      char **words = g_hash_table_lookup (self->words, entry->key);

      if (words != NULL)
        g_hash_table_insert (self->aliases, entry, join (entry->aliases, words));
      gather_aliases (self, entry->children);
    }
}

static const AciesGame *
get_twin (AciesLanguage *self)
{
  if (g_once_init_enter (&self->has_twin))
    {
      ensure_read (self);
      for (AciesKind kind = 0; kind < ACIES_N_KINDS; kind++)
        gather_aliases (self, self->english->entries[kind]);
      self->twin = *self->english;
      self->twin.vocabulary = NULL;
      self->twin.language = self;
      g_once_init_leave (&self->has_twin, 1);
    }
  return &self->twin;
}

const char *
acies_language_get_code (const AciesLanguage *language)
{
  return language->code;
}

gboolean
acies_language_has_word (AciesLanguage *language, const char *word)
{
  ensure_read (language);
  return g_hash_table_contains (language->signs, word);
}

const char *
acies_game_get_language (const AciesGame *game)
{
  return game->language != NULL ? game->language->code : NULL;
}

void
acies_game_add_words (AciesGame *game, const char *code, GBytes *file)
{
  AciesLanguage *self = find_language (game, code);

  if (self == NULL)
    {
      self = g_new0 (AciesLanguage, 1);
      self->english = game;
      self->code = g_strdup (code);
      self->files = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
      self->words =
          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_strfreev);
      self->signs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      self->aliases = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_strfreev);
      g_ptr_array_add (game->languages, self);
    }
  g_ptr_array_add (self->files, g_bytes_ref (file));
}

void
acies_language_free (AciesLanguage *language)
{
  if (language->twin.vocabulary != NULL)
    language->twin.free_vocabulary (language->twin.vocabulary);
  g_hash_table_unref (language->aliases);
  g_hash_table_unref (language->signs);
  g_hash_table_unref (language->words);
  g_ptr_array_unref (language->files);
  g_free (language->code);
  g_free (language);
}

const AciesGame *
acies_game_in_language (const AciesGame *game, const char *code)
{
  AciesLanguage *language = find_language (game, code);

  if (language != NULL)
    return get_twin (language);
  return game->language != NULL ? game->language->english : game;
}

const AciesGame *
acies_game_for_user (const AciesGame *game)
{
  const char *const *code = g_get_language_names ();

  while (*code != NULL && !g_str_equal (*code, "en") && find_language (game, *code) == NULL)
    code++;
  return acies_game_in_language (game, *code);
}

char *const *
acies_game_get_words (const AciesGame *game, const char *key)
{
  return game->language != NULL ? g_hash_table_lookup (game->language->words, key) : NULL;
}

char *const *
acies_game_get_aliases (const AciesGame *game, const AciesEntry *entry)
{
  char **aliases =
      game->language != NULL ? g_hash_table_lookup (game->language->aliases, entry) : NULL;

  return aliases != NULL ? aliases : entry->aliases;
}

gboolean
acies_entry_has_alias (const AciesEntry *entry, const char *text)
{
  for (gsize i = 0; entry->aliases[i] != NULL; i++)
    if (g_ascii_strcasecmp (entry->aliases[i], text) == 0)
      return TRUE;
  return FALSE;
}

gboolean
acies_game_calls (const AciesGame *game, const AciesEntry *entry, const char *text)
{
  return acies_entry_has_alias (entry, text) || acies_game_has_word (game, entry->key, text);
}

gboolean
acies_game_has_word (const AciesGame *game, const char *key, const char *text)
{
  char *const *words = acies_game_get_words (game, key);
  g_autofree char *wanted = words != NULL ? acies_text_fold (text, -1) : NULL;

  for (gsize i = 0; words != NULL && words[i] != NULL; i++)
    {
      g_autofree char *folded = g_str_is_ascii (words[i]) ? NULL : acies_text_fold (words[i], -1);

      if (g_ascii_strcasecmp (folded != NULL ? folded : words[i], wanted) == 0)
        return TRUE;
    }
  return FALSE;
}
