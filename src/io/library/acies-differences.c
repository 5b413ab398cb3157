#include "io/library/acies-differences.h"

#include <glib/gi18n.h>

#include "io/native/acies-native.h"
#include "io/storage/acies-bytes.h"
#include "io/xml/acies-xml.h"
#include "rules/game/acies-corrections.h"
#include "rules/lists/acies-list-describe.h"
#include "rules/solver/acies-complete.h"

#define MOST_LINES 6
#define MOST_LETTERS 120

static GPtrArray *
lines_new (void)
{
  return g_ptr_array_new_with_free_func (g_free);
}

static char *
describe_correction (const AciesGame *game, xmlNode *node)
{
  g_autofree char *key = acies_xml_take_text (node, "key");
  g_autofree char *value = acies_xml_take_text (node, "value");
  g_autofree char *name = acies_game_name_figure (game, key != NULL ? key : "");

  return g_strjoin (": ", name, value, NULL);
}

/* Ids change from one save to the next, and mean nothing to the player. */
static char *
describe_element (xmlNode *node)
{
  GString *line = g_string_new ((const char *) node->name);
  const char *between = ": ";

  for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
    {
      const char *name = (const char *) attribute->name;
      g_autofree char *value = acies_xml_take_text (node, name);

      if (value == NULL || g_strv_contains ((const char *[]){ "id", "of", "version", NULL }, name))
        continue;
      g_string_append_printf (line, "%s%s %s", between, name, value);
      between = ", ";
    }
  if (node->children != NULL && node->children->type == XML_TEXT_NODE)
    g_string_append_printf (line, "%s%s", between, (const char *) node->children->content);
  return g_string_free (line, FALSE);
}

static void
add_elements (GPtrArray *lines, const AciesGame *game, xmlNode *node)
{
  g_ptr_array_add (lines, game != NULL && acies_xml_is (node, "figure")
                              ? describe_correction (game, node)
                              : describe_element (node));
  for (xmlNode *child = xmlFirstElementChild (node); child != NULL;
       child = xmlNextElementSibling (child))
    add_elements (lines, game, child);
}

/* Returns: (transfer full): a line for each element of an XML file, or the lines of any other. */
static GPtrArray *
list_lines (AciesCatalogue *catalogue, GBytes *bytes)
{
  g_autoptr (xmlDoc) doc = acies_xml_parse (bytes, "", NULL);
  GPtrArray *lines = lines_new ();

  if (doc != NULL)
    {
      g_autofree char *id = acies_xml_take_text (xmlDocGetRootElement (doc), "game");

      add_elements (lines, id != NULL ? acies_catalogue_get_game (catalogue, id, NULL, NULL) : NULL,
                    xmlDocGetRootElement (doc));
      return lines;
    }

  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *text = g_strndup (size > 0 ? data : "", size);
  g_auto (GStrv) parts = g_strsplit (text, "\n", -1);
  for (gsize i = 0; parts[i] != NULL && g_utf8_validate (parts[i], -1, NULL); i++)
    if (*g_strstrip (parts[i]) != '\0')
      g_ptr_array_add (lines, g_strdup (parts[i]));
  return lines;
}

static void
add_unmatched (GPtrArray *changes, const GPtrArray *lines, const GPtrArray *others, gboolean added)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < others->len; i++)
    g_hash_table_insert (
        counts, others->pdata[i],
        GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (counts, others->pdata[i])) + 1));
  for (guint i = 0; i < lines->len; i++)
    {
      char *line = lines->pdata[i];
      int left = GPOINTER_TO_INT (g_hash_table_lookup (counts, line));

      if (left > 0)
        g_hash_table_insert (counts, line, GINT_TO_POINTER (left - 1));
      else
        g_ptr_array_add (changes, g_strdup_printf ("%s %s", added ? "+" : "−", line));
    }
}

static GPtrArray *
compare_lines (AciesCatalogue *catalogue, GBytes *before, GBytes *after)
{
  g_autoptr (GPtrArray) old = list_lines (catalogue, before);
  g_autoptr (GPtrArray) new = list_lines (catalogue, after);
  GPtrArray *changes = lines_new ();

  add_unmatched (changes, old, new, FALSE);
  add_unmatched (changes, new, old, TRUE);
  return changes;
}

/* Returns: (transfer full): sentences for two armies or two lists; none for anything else. */
static GPtrArray *
compare_documents (AciesCatalogue *catalogue, GBytes *before, GBytes *after)
{
  g_autoptr (AciesDocument) old = acies_native_read (before, "", NULL);
  g_autoptr (AciesDocument) new = old != NULL ? acies_native_read (after, "", NULL) : NULL;
  const AciesGame *game =
      new != NULL ? acies_catalogue_get_document_game (catalogue, old, NULL) : NULL;

  if (game != NULL && old->list != NULL && new->list != NULL)
    return acies_list_compare (game, old->list, new->list);

  GPtrArray *lines = lines_new ();
  g_autoptr (GArray) changes = game != NULL && old->army != NULL && new->army != NULL
                                   ? acies_army_list_changes (game, old->army, new->army)
                                   : NULL;
  for (guint i = 0; changes != NULL && i < changes->len; i++)
    g_ptr_array_add (lines, g_strjoin (": ", g_array_index (changes, AciesArmyChange, i).place,
                                       g_array_index (changes, AciesArmyChange, i).text, NULL));
  return lines;
}

static char *
summarise (const GPtrArray *lines)
{
  GString *text = g_string_new (lines->len == 0 ? _ ("No difference can be shown.") : NULL);

  for (guint i = 0; i < MIN (lines->len, MOST_LINES); i++)
    {
      glong length = g_utf8_strlen (lines->pdata[i], -1);
      g_autofree char *start = g_utf8_substring (lines->pdata[i], 0, MIN (length, MOST_LETTERS));

      g_string_append_printf (text, "%s%s%s", i > 0 ? "\n" : "", g_strdelimit (start, "\n", ' '),
                              length > MOST_LETTERS ? "…" : "");
    }
  if (lines->len > MOST_LINES)
    g_string_append_printf (
        g_string_append_c (text, '\n'),
        ngettext ("%u more difference", "%u more differences", lines->len - MOST_LINES),
        lines->len - MOST_LINES);
  return g_string_free (text, FALSE);
}

char *
acies_file_dup_differences (AciesCatalogue *catalogue, const char *path, GBytes *other)
{
  g_autoptr (GBytes) own = acies_file_read (path, NULL);

  if (own == NULL)
    own = g_bytes_new (NULL, 0);

  g_autoptr (GPtrArray) sentences = compare_documents (catalogue, own, other);
  g_autoptr (GPtrArray) lines =
      sentences->len > 0 ? g_ptr_array_ref (sentences) : compare_lines (catalogue, own, other);
  return summarise (lines);
}
