#include "model/acies-basics.h"

#include <glib/gi18n.h>
#include <stdlib.h>

G_DEFINE_QUARK (acies_error, acies_error)

static const struct
{
  const char *id;
  const char *name;
} standings[ACIES_N_STANDINGS] = {
  [ACIES_STANDING_SHEET] = { "sheet", N_ ("On the reference sheet") },
  [ACIES_STANDING_BOOK] = { "book", N_ ("Copied from the book") },
  [ACIES_STANDING_REPORTED] = { "reported", N_ ("Reported by a source") },
  [ACIES_STANDING_UNCONFIRMED] = { "unconfirmed", N_ ("Unconfirmed") },
  [ACIES_STANDING_HOUSE] = { "house", N_ ("House rule") },
};

const char *
acies_standing_get_id (AciesStanding standing)
{
  return standings[standing].id;
}

const char *
acies_standing_get_name (AciesStanding standing)
{
  return _ (standings[standing].name);
}

gboolean
acies_standing_parse (const char *id, AciesStanding *standing)
{
  for (AciesStanding each = 0; each < ACIES_N_STANDINGS; each++)
    if (g_strcmp0 (id, standings[each].id) == 0)
      {
        *standing = each;
        return TRUE;
      }
  return FALSE;
}

void
acies_set_text (char **field, const char *text)
{
  char *copy = text != NULL && *text != '\0' ? g_strdup (text) : NULL;

  g_free (*field);
  *field = copy;
}

static int
compare_strings (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

gboolean
acies_set_has (char *const *set, const char *id)
{
  return set != NULL && id != NULL && g_strv_contains ((const char *const *) set, id);
}

void
acies_set_add (GStrv *set, const char *id)
{
  if (acies_set_has (*set, id))
    return;

  gsize length = *set != NULL ? g_strv_length (*set) : 0;
  *set = g_renew (char *, *set, length + 2);
  (*set)[length] = g_strdup (id);
  (*set)[length + 1] = NULL;
  qsort (*set, length + 1, sizeof (char *), compare_strings);
}

void
acies_set_remove (GStrv *set, const char *id)
{
  g_auto (GStrv) old = g_steal_pointer (set);

  for (gsize i = 0; old != NULL && old[i] != NULL; i++)
    if (!g_str_equal (old[i], id))
      acies_set_add (set, old[i]);
}

gboolean
acies_set_equal (char *const *a, char *const *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  return g_strv_equal ((const char *const *) a, (const char *const *) b);
}

GStrv
acies_set_parse (const char *text)
{
  if (text == NULL)
    return NULL;

  g_auto (GStrv) words = g_strsplit_set (text, " \t\n,", -1);
  guint length = g_strv_length (words);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  const char *last = "";

  qsort (words, length, sizeof (char *), compare_strings);
  for (guint i = 0; i < length; i++)
    {
      if (!g_str_equal (words[i], last))
        g_strv_builder_add (builder, words[i]);
      last = words[i];
    }
  return *last != '\0' ? g_strv_builder_end (builder) : NULL;
}

const char *
acies_ratings_get (char *const *ratings, const char *field)
{
  gsize length = strlen (field);

  for (gsize i = 0; ratings != NULL && ratings[i] != NULL; i++)
    if (strncmp (ratings[i], field, length) == 0 && ratings[i][length] == '=')
      return ratings[i] + length + 1;
  return NULL;
}

void
acies_ratings_set (GStrv *ratings, const char *field, const char *value)
{
  const char *before = acies_ratings_get (*ratings, field);
  g_autofree char *old = before != NULL ? g_strconcat (field, "=", before, NULL) : NULL;
  g_autofree char *fresh = value != NULL ? g_strconcat (field, "=", value, NULL) : NULL;

  if (old != NULL)
    acies_set_remove (ratings, old);
  if (fresh != NULL)
    acies_set_add (ratings, fresh);
}

char *
acies_year_format (int year)
{
  return year < 0 ? g_strdup_printf (_ ("%d BC"), -year) : g_strdup_printf (_ ("%d AD"), year);
}

/* Appends that of @forms which goes with the number in @value. */
static void
append_form (GString *text, const char *value, char **forms)
{
  gulong number = (gulong) g_ascii_strtoull (value + (*value == '-'), NULL, 10);
  /* Translators: each plural form is its own number: 0, 1, 2 and so on. That picks the word in
   * "{count|unit|units}", which any sentence with a number in braces may use. */
  guint64 form =
      g_ascii_strtoull (ngettext ("0 (plural form)", "1 (plural form)", number), NULL, 10);

  g_string_append (text, forms[MIN (form, g_strv_length (forms) - 1)]);
}

char *
acies_text_fill (const char *template, ...)
{
  g_autoptr (GHashTable) values = g_hash_table_new (g_str_hash, g_str_equal);
  va_list args;

  va_start (args, template);
  for (char *name = va_arg (args, char *); name != NULL; name = va_arg (args, char *))
    g_hash_table_insert (values, name, va_arg (args, char *));
  va_end (args);

  /* One pass, so that braces within a value stay as they are. */
  GString *text = g_string_new (NULL);
  for (const char *at = template; *at != '\0'; at++)
    {
      const char *end = *at == '{' ? strchr (at, '}') : NULL;
      g_autofree char *name = end != NULL ? g_strndup (at + 1, (gsize) (end - at - 1)) : NULL;
      g_auto (GStrv) parts = name != NULL && *name != '\0' ? g_strsplit (name, "|", -1) : NULL;
      const char *value = parts != NULL ? g_hash_table_lookup (values, parts[0]) : NULL;

      if (value == NULL)
        {
          g_string_append_c (text, *at);
          continue;
        }
      if (parts[1] != NULL)
        append_form (text, value, parts + 1);
      else
        g_string_append (text, value);
      at = end;
    }
  return g_string_free (text, FALSE);
}

void
acies_ratings_merge (GStrv *ratings, char *const *from)
{
  for (gsize i = 0; from != NULL && from[i] != NULL; i++)
    {
      g_auto (GStrv) pair = g_strsplit (from[i], "=", 2);

      if (pair[0] != NULL)
        acies_ratings_set (ratings, pair[0], pair[1]);
    }
}

char *
acies_text_fold (const char *text, gssize length)
{
  gsize size = length < 0 ? strlen (text) : (gsize) length;
  gsize ascii = 0;

  while (ascii < size && (guchar) text[ascii] < 0x80)
    ascii++;
  if (ascii == size)
    return g_ascii_strdown (text, length);

  g_autofree char *lower = g_utf8_casefold (text, length);
  g_autofree char *split = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);
  GString *folded = g_string_new (NULL);

  for (const char *p = split; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (!g_unichar_ismark (c))
        g_string_append_unichar (folded, c == 0x2019 ? '\'' : c);
    }
  return g_string_free (folded, FALSE);
}

char *
acies_text_quote (const char *text)
{
  g_autoptr (GString) doubled = g_string_new (text);

  g_string_replace (doubled, "\"", "\"\"", 0);
  g_string_replace (doubled, "\xe2\x80\xa8", " ", 0);
  return g_strdelimit (g_strconcat ("\"", doubled->str, "\"", NULL), "\r\n", ' ');
}
