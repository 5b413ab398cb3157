#include "io/acies-files.h"

#include <glib/gi18n.h>

#include "io/acies-book.h"
#include "io/acies-native.h"
#include "io/acies-order.h"
#include "rules/acies-prices.h"

static GBytes *
write_native (const AciesDocument *document, const AciesGame *game)
{
  g_autoptr (AciesDocument) pinned = acies_document_copy (document);
  g_autoptr (GPtrArray) armies = acies_document_list_armies (pinned);

  for (guint i = 0; i < armies->len; i++)
    acies_army_pin_prices (game, armies->pdata[i]);
  return acies_native_write (pinned);
}

static GBytes *
write_list (const AciesDocument *document, const AciesGame *game, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  char *text = NULL;

  if (!acies_path_is_readable (path))
    g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                 _ ("%s: The name must end in .acies, .txt, .csv or .tsv"), name);
  else if (document->army == NULL)
    g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                 _ ("%s: Only an army can be saved as anything but .acies"), name);
  else if (acies_path_has_extension (path, ".txt"))
    text = acies_army_to_text (game, document->army);
  else
    text = acies_army_to_cells (game, document->army,
                                acies_path_has_extension (path, ".csv") ? ',' : '\t');
  return text != NULL ? g_bytes_new_take (text, strlen (text)) : NULL;
}

/* Returns: (transfer full): @bytes as UTF-8. */
static char *
decode (GBytes *bytes, const char *name, const char *encoding, GError **error)
{
  g_autoptr (GError) cause = NULL;
  gsize size;
  gsize read = 0;
  gsize length = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *text =
      g_convert (size > 0 ? data : "", (gssize) size, "UTF-8", encoding, &read, &length, &cause);
  guint line = 1;

  if (text != NULL && read == size && strlen (text) == length)
    return g_steal_pointer (&text);
  for (gsize i = 0; i < read && data[i] != '\0'; i++)
    line += data[i] == '\n';
  if (g_error_matches (cause, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION))
    g_set_error (error, ACIES_ERROR, ACIES_ERROR_NOT_FOUND, _ ("%s: There is no encoding “%s”"),
                 name, encoding);
  else
    g_set_error (
        error, ACIES_ERROR, ACIES_ERROR_INVALID,
        _ ("%s:%u: This is not %s text; save it as UTF-8, or name its encoding, such as windows-1252 or UTF-16"),
        name, line, encoding);
  return NULL;
}

static AciesDocument *
read_document (AciesCatalogue *catalogue, GBytes *bytes, const char *name,
               const AciesImportOptions *options, GError **error)
{
  if (acies_path_is_native (name))
    return acies_native_read (bytes, name, error);
  if (!acies_path_is_readable (name))
    {
      g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                   _ ("%s: Acies reads files whose names end in .acies, .txt, .csv or .tsv"), name);
      return NULL;
    }

  const char *encoding = options != NULL && options->encoding != NULL ? options->encoding : "UTF-8";
  g_autofree char *text = decode (bytes, name, encoding, error);
  AciesArmy *army = text != NULL ? acies_army_import (catalogue, text, name, options, error) : NULL;
  return army != NULL ? acies_document_new_army (army) : NULL;
}

/* Returns: (transfer full): the list that @text names, in the book or as a file. */
static AciesList *
load_army_list (AciesCatalogue *catalogue, const AciesGame *game, const char *text, GError **error)
{
  g_autofree char *name = g_filename_display_name (text);

  if (acies_path_is_native (text))
    {
      g_autoptr (AciesDocument) document = acies_document_load (catalogue, text, NULL, error);

      if (document != NULL && document->list == NULL)
        g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID, _ ("%s: This is not an army list"),
                     name);
      return document != NULL && document->list != NULL ? acies_list_ref (document->list) : NULL;
    }

  const AciesList *list = acies_book_find (acies_catalogue_get_book (catalogue), game, name);
  if (list == NULL)
    g_set_error (error, ACIES_ERROR, ACIES_ERROR_NOT_FOUND, _ ("There is no army list “%s” for %s"),
                 name, game->name);
  return list != NULL ? acies_list_ref (list) : NULL;
}

gboolean
acies_document_follow_lists (AciesCatalogue *catalogue, const AciesGame *game,
                             AciesDocument *document, const AciesImportOptions *options,
                             GError **error)
{
  AciesBook *book = acies_catalogue_get_book (catalogue);
  g_autoptr (GPtrArray) armies = acies_document_list_armies (document);
  AciesArmy *army = options != NULL ? document->army : NULL;

  if (army != NULL && options->year != 0)
    army->year = options->year;
  if (army != NULL && options->list_options != NULL)
    {
      g_strfreev (army->options);
      army->options = acies_set_parse (options->list_options);
    }
  if (army != NULL && options->list != NULL)
    {
      g_autoptr (AciesList) list = load_army_list (catalogue, game, options->list, error);
      g_auto (GStrv) asked = options->list_options != NULL ? g_strdupv (army->options) : NULL;

      if (list == NULL)
        return FALSE;
      acies_book_follow (book, game, army, list);
      /* One that the list lacks is a mistake to report, and not a leftover to drop. */
      for (gsize i = 0; asked != NULL && asked[i] != NULL; i++)
        acies_set_add (&army->options, asked[i]);
    }
  for (guint i = 0; i < armies->len; i++)
    acies_book_resolve (book, game, armies->pdata[i], FALSE);
  acies_document_settle (document);
  return TRUE;
}

gboolean
acies_path_is_readable (const char *path)
{
  return acies_path_is_native (path) || acies_path_has_extension (path, ".txt")
         || acies_path_has_extension (path, ".csv") || acies_path_has_extension (path, ".tsv");
}

gboolean
acies_path_is_native (const char *path)
{
  return acies_path_has_extension (path, ".acies");
}

gboolean
acies_army_load_leaders (AciesCatalogue *catalogue, AciesArmy *army, const char *path,
                         const char *encoding, GError **error)
{
  g_autoptr (AciesDocument) leaders = acies_document_load (
      catalogue, path, &(AciesImportOptions){ army->game, army->edition, .encoding = encoding },
      error);
  g_autofree char *name = g_filename_display_name (path);
  guint before = army->commands->len;

  if (leaders == NULL)
    return FALSE;
  for (guint i = 0; leaders->army != NULL && i < leaders->army->commands->len; i++)
    {
      const GPtrArray *units = ((AciesCommand *) leaders->army->commands->pdata[i])->units;
      const AciesUnit *unit = units->len > 0 ? units->pdata[0] : NULL;

      if (unit != NULL && unit->troop == NULL)
        {
          g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                       _ ("%s:%u: “%s” is not a leader with his ratings."), name, unit->unread_line,
                       unit->unread);
          return FALSE;
        }
    }
  if (leaders->army != NULL && g_str_equal (leaders->army->game, army->game))
    acies_army_take_leaders (army, leaders->army);
  if (army->commands->len == before)
    g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID, _ ("%s:1: No leaders were found."), name);
  return army->commands->len > before;
}

AciesDocument *
acies_document_load (AciesCatalogue *catalogue, const char *path, const AciesImportOptions *options,
                     GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GBytes) bytes = acies_file_read (path, error);
  g_autoptr (AciesDocument) document =
      bytes != NULL ? read_document (catalogue, bytes, name, options, error) : NULL;

  if (document == NULL)
    return NULL;

  const AciesGame *game = acies_catalogue_get_game (catalogue, acies_document_get_game (document),
                                                    acies_document_get_edition (document), error);
  if (game == NULL || !acies_document_follow_lists (catalogue, game, document, options, error))
    {
      g_prefix_error (error, "%s: ", name);
      return NULL;
    }
  if (document->army != NULL && options != NULL && options->leaders != NULL)
    {
      if (!acies_army_load_leaders (catalogue, document->army, options->leaders, options->encoding,
                                    error))
        return NULL;
      acies_document_settle (document);
    }
  return g_steal_pointer (&document);
}

char *
acies_file_read_text (const char *path, const char *encoding, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GBytes) bytes = acies_file_read (path, error);

  return bytes != NULL ? decode (bytes, name, encoding != NULL ? encoding : "UTF-8", error) : NULL;
}

gboolean
acies_document_save (const AciesDocument *document, const AciesGame *game, const char *path,
                     GError **error)
{
  g_autoptr (GBytes) bytes = acies_path_is_native (path) ? write_native (document, game)
                                                         : write_list (document, game, path, error);

  return bytes != NULL && acies_file_replace (path, bytes, error);
}

void
acies_army_name_after_file (AciesArmy *army, const char *path)
{
  if (army->name != NULL)
    return;

  g_autofree char *base = g_filename_display_basename (path);
  char *extension = strrchr (base, '.');
  if (extension != NULL)
    *extension = '\0';

  g_auto (GStrv) words = g_strsplit_set (base, "-_ ", -1);
  g_autoptr (GString) name = g_string_new (NULL);
  for (char **word = words; *word != NULL; word++)
    if (**word != '\0' && g_ascii_strcasecmp (*word, army->game) != 0)
      {
        g_string_append (name, name->len > 0 ? " " : "");
        g_string_append_unichar (name, g_unichar_totitle (g_utf8_get_char (*word)));
        g_string_append (name, g_utf8_next_char (*word));
      }
  acies_set_text (&army->name, name->str);
}
