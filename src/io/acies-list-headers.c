#include "io/acies-list-headers.h"

#include <glib/gi18n.h>

#include "io/acies-files.h"
#include "text/cells/acies-cells.h"
#include "text/words/acies-guess-language.h"
#include "text/words/acies-span.h"
#include "text/words/acies-tidy.h"

#define MAX_PARTS 100

typedef enum
{
  COLUMN_NAME,
  COLUMN_NUMBER,
  COLUMN_SECTION,
  COLUMN_YEARS,
  COLUMN_FROM,
  COLUMN_TO,
  COLUMN_REGIONS,
  COLUMN_COMMAND,
  COLUMN_STRATEGISTS,
  COLUMN_ALLIES,
  COLUMN_ENEMIES,
  COLUMN_OTHER,
} Column;

/* As acies_key_from_name() spells them; "#" comes to nothing. The first of each is its key
 * in the words of other languages. */
static const char *const headings[COLUMN_OTHER] = {
  [COLUMN_NAME] = "name army army-name list-name title",
  [COLUMN_NUMBER] = "number no nr list-number list-no",
  [COLUMN_SECTION] = "section period book",
  [COLUMN_YEARS] = "years dates date",
  [COLUMN_FROM] = "from start start-year first-year",
  [COLUMN_TO] = "to end until end-year last-year",
  [COLUMN_REGIONS] = "regions region terrain",
  [COLUMN_COMMAND] = "command command-value",
  [COLUMN_STRATEGISTS] = "strategists strategist",
  [COLUMN_ALLIES] = "allies ally",
  [COLUMN_ENEMIES] = "enemies enemy opponents",
};

typedef struct
{
  const AciesGame *game;
  const char *name;
  guint line;
  GError *error;
} Reader;

G_GNUC_PRINTF (2, 3)
static void
fail (Reader *reader, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_autofree char *cause = g_strdup_vprintf (format, args);
  va_end (args);
  if (reader->error == NULL)
    g_set_error (&reader->error, ACIES_ERROR, ACIES_ERROR_INVALID, "%s:%u: %s", reader->name,
                 reader->line, cause);
}

static Column
get_column (const AciesGame *game, const char *heading)
{
  g_autofree char *key =
      g_str_equal (heading, "#") ? g_strdup ("number") : acies_key_from_name (heading);

  for (Column column = 0; column < COLUMN_OTHER; column++)
    {
      g_auto (GStrv) keys = acies_set_parse (headings[column]);
      g_autofree char *foreign =
          g_strdup_printf ("list/%.*s", (int) strcspn (headings[column], " "), headings[column]);

      if (acies_set_has (keys, key) || acies_game_has_word (game, foreign, heading))
        return column;
    }
  return COLUMN_OTHER;
}

/* The index of the first row with a column for the name; that of no row where there is none. */
static guint
find_head (const AciesGame *game, const GPtrArray *rows)
{
  for (guint i = 0; i < MIN (rows->len, MAX_PARTS); i++)
    for (guint k = 0; k < MIN (((AciesRow *) rows->pdata[i])->cells->len, MAX_PARTS); k++)
      if (get_column (game, acies_row_get (rows->pdata[i], k)) == COLUMN_NAME
          && acies_row_count_filled (rows->pdata[i]) > 1)
        return i;
  return G_MAXUINT;
}

/* Returns: (transfer full): @text, but "56" where a spreadsheet wrote "56.0" or "5.6E+01". */
static char *
dup_plain (const char *text)
{
  g_autoptr (GString) plain = g_string_new (text);

  g_string_replace (plain, "−", "-", 0);
  if (!g_regex_match_simple ("^-?\\d+([.,]00?|(\\.\\d+)?E\\+\\d+)$", plain->str, G_REGEX_CASELESS,
                             0))
    return g_strdup (plain->str);
  return g_strdup_printf ("%.0f", g_ascii_strtod (plain->str, NULL));
}

static AciesYears
read_years (Reader *reader, const char *text)
{
  AciesYears years = { 0 };

  if (!acies_read_years (reader->game, text, &years))
    fail (reader, _ ("“%s” is not a year or years, such as -310 or “310 BC to 25 AD”"), text);
  return years;
}

static void
read_regions (Reader *reader, AciesList *list, const char *text)
{
  const GPtrArray *regions = reader->game->entries[ACIES_KIND_REGION];
  g_autofree char *key = acies_key_from_name (text);
  g_auto (GStrv) words = g_strsplit (key, "-", -1);

  for (gsize i = 0; words[i] != NULL; i++)
    {
      gboolean known = g_str_equal (words[i], "or") || g_str_equal (words[i], "and")
                       || acies_game_has_word (reader->game, "term/or", words[i])
                       || acies_game_has_word (reader->game, "term/and", words[i]);

      for (guint j = 0; j < regions->len; j++)
        {
          const AciesEntry *region = regions->pdata[j];

          if (g_str_equal (region->id, words[i])
              || acies_game_calls (reader->game, region, words[i])
              || acies_names_agree (region->plain_name, words[i]))
            {
              acies_set_add (&list->regions, region->id);
              known = TRUE;
            }
        }
      if (!known)
        fail (reader, _ ("%s has no region “%s”"), reader->game->name, words[i]);
    }
}

static void
read_command (Reader *reader, AciesList *list, const char *text)
{
  char *end = NULL;
  double value = g_ascii_strtod (text, &end);

  if (*end != '\0' || !(value >= 0 && value <= ACIES_MAX_COMMAND_VALUE) || value != (int) value)
    fail (reader, _ ("“%s” is not a command value, such as +3"), text);
  else
    list->command_value = (int) value;
}

/* "Hannibal (218-201 BC); Hamilcar". Commas part them too, where there is no semicolon. */
static void
read_items (Reader *reader, AciesList *list, AciesItemKind kind, const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, strchr (text, ';') != NULL ? ";" : ",", MAX_PARTS);

  for (gsize i = 0; parts[i] != NULL; i++)
    {
      char *name = g_strstrip (parts[i]);
      char *bracket = g_str_has_suffix (name, ")") ? strrchr (name, '(') : NULL;
      AciesYears years = { 0 };

      if (bracket != NULL && strpbrk (bracket, "0123456789") != NULL)
        {
          bracket[strlen (bracket) - 1] = '\0';
          *bracket = '\0';
          years = read_years (reader, bracket + 1);
        }
      if (*g_strchomp (name) != '\0')
        acies_item_add (list->page, kind, name)->when.years = years;
    }
}

static void
read_cell (Reader *reader, AciesList *list, Column column, const char *heading, const char *cell)
{
  g_autofree char *text = dup_plain (cell);
  g_autofree char *note = g_strdup_printf (*heading != '\0' ? "%s: %s" : "%s%s", heading, cell);

  switch (column)
    {
    case COLUMN_NAME:
      acies_set_text (&list->name, text);
      break;
    case COLUMN_NUMBER:
      acies_set_text (&list->number, text);
      break;
    case COLUMN_SECTION:
      acies_set_text (&list->section, text);
      break;
    case COLUMN_YEARS:
      list->years = read_years (reader, text);
      break;
    case COLUMN_FROM:
      list->years.from = read_years (reader, text).from;
      break;
    case COLUMN_TO:
      list->years.to = read_years (reader, text).to;
      break;
    case COLUMN_REGIONS:
      read_regions (reader, list, text);
      break;
    case COLUMN_COMMAND:
      read_command (reader, list, text);
      break;
    case COLUMN_STRATEGISTS:
      read_items (reader, list, ACIES_ITEM_STRATEGIST, text);
      break;
    case COLUMN_ALLIES:
    case COLUMN_ENEMIES:
      read_items (reader, list, column == COLUMN_ALLIES ? ACIES_ITEM_ALLY : ACIES_ITEM_ENEMY, text);
      break;
    default:
      acies_item_add (list->page, ACIES_ITEM_NOTE, note);
    }
}

static AciesList *
read_row (Reader *reader, const AciesRow *head, const Column *columns, const AciesRow *row)
{
  AciesList *list = acies_list_new (reader->game->id, NULL);

  reader->line = row->line;
  if (row->cells->len > head->cells->len && *acies_row_get (row, row->cells->len - 1) != '\0')
    fail (reader,
          ngettext ("The row has %u cells, but there is %u heading",
                    "The row has %u cells, but there are %u headings", head->cells->len),
          row->cells->len, head->cells->len);
  for (guint k = 0; k < MIN (head->cells->len, MAX_PARTS); k++)
    if (*acies_row_get (row, k) != '\0' && !g_str_equal (acies_row_get (row, k), "-"))
      read_cell (reader, list, columns[k], acies_row_get (head, k), acies_row_get (row, k));
  acies_list_make_id (list);
  if (list->id == NULL)
    fail (reader, _ ("The list has no name"));
  if (!acies_years_narrow (&(AciesYears){ 0 }, list->years))
    fail (reader, _ ("The years end before they begin; years BC are negative, or end in “BC”"));
  return list;
}

/* @index has the sheet's lists by number, by name and by both. */
static void
link_items (AciesBook *book, const AciesGame *game, AciesList *list, GHashTable *index)
{
  for (guint i = 0; i < list->page->children->len; i++)
    {
      AciesItem *item = list->page->children->pdata[i];
      if (item->kind != ACIES_ITEM_ALLY && item->kind != ACIES_ITEM_ENEMY)
        continue;

      g_autofree char *key = acies_key_from_name (item->name);
      const AciesList *other = g_hash_table_lookup (index, key);
      other = other != NULL ? other : acies_book_find (book, game, item->name);
      if (other == NULL || other->unofficial)
        continue;
      acies_set_text (&item->list, other->id);
      acies_set_text (&item->name, other->name);
    }
  acies_list_settle (list);
}

static GPtrArray *
read_rows (Reader *reader, AciesBook *book, const GPtrArray *rows, guint first)
{
  const AciesRow *head = rows->pdata[first];
  GPtrArray *lists = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_list_unref);
  g_autoptr (GHashTable) index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  Column columns[MAX_PARTS];

  for (guint k = 0; k < MAX_PARTS; k++)
    columns[k] = get_column (reader->game, acies_row_get (head, k));
  for (guint i = first + 1; i < rows->len && reader->error == NULL; i++)
    {
      AciesList *list = read_row (reader, head, columns, rows->pdata[i]);
      g_autofree char *both =
          g_strjoin (" ", list->number != NULL ? list->number : "", list->name, NULL);

      g_ptr_array_add (lists, list);
      if (list->id != NULL && !g_hash_table_add (ids, list->id))
        fail (reader, _ ("“%s” is given twice"), list->name);
      g_hash_table_insert (index, acies_key_from_name (list->name), list);
      g_hash_table_insert (index, acies_key_from_name (list->number), list);
      g_hash_table_insert (index, acies_key_from_name (both), list);
    }
  g_hash_table_remove (index, "");
  for (guint i = 0; i < lists->len && reader->error == NULL; i++)
    link_items (book, reader->game, lists->pdata[i], index);
  return lists;
}

GPtrArray *
acies_list_headers_load (AciesBook *book, const AciesGame *game, const char *path,
                         const char *encoding, const char *sheet, GError **error)
{
  g_autofree char *raw = acies_file_read_cells (path, encoding, sheet, error);
  if (raw == NULL)
    return NULL;

  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *text = acies_text_tidy (raw);
  g_autoptr (GPtrArray) lists = NULL;
  Reader reader = { acies_game_for_text (game, text), name, 1 };
  for (const char *separator = "\t;,|"; *separator != '\0' && lists == NULL && reader.error == NULL;
       separator++)
    {
      guint bad_line = 0;
      g_autoptr (GPtrArray) rows = acies_cells_read (text, *separator, &bad_line);
      guint head = find_head (reader.game, rows);
      if (head == G_MAXUINT)
        continue;

      reader.line = MAX (bad_line, 1);
      if (bad_line != 0)
        fail (&reader, _ ("A quotation mark is not closed."));
      else if (rows->len - head - 1 > ACIES_MAX_HEADERS)
        fail (&reader, _ ("A sheet may have at most %d lists"), ACIES_MAX_HEADERS);
      else
        lists = read_rows (&reader, book, rows, head);
    }
  if (lists == NULL || lists->len == 0)
    fail (
        &reader,
        _ ("No lists were found. The sheet needs a row of headings, such as Number, Name, From, To, Regions and Command"));
  if (reader.error == NULL)
    return g_steal_pointer (&lists);
  g_propagate_error (error, reader.error);
  return NULL;
}
