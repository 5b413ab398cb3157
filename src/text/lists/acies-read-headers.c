#include "text/lists/acies-read-headers.h"

#include <glib/gi18n.h>

#include "text/cells/acies-cell-faults.h"
#include "text/cells/acies-headings.h"
#include "text/words/acies-guess-language.h"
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

static const char *const headings[COLUMN_OTHER] = {
  [COLUMN_NAME] = "field-name",
  [COLUMN_NUMBER] = "field-number",
  [COLUMN_SECTION] = "field-section",
  [COLUMN_YEARS] = "field-years",
  [COLUMN_FROM] = "bound-from",
  [COLUMN_TO] = "bound-to",
  [COLUMN_REGIONS] = "field-regions",
  [COLUMN_COMMAND] = "field-command",
  [COLUMN_STRATEGISTS] = "field-strategists",
  [COLUMN_ALLIES] = "field-allies",
  [COLUMN_ENEMIES] = "field-enemies",
};

/* An ally or an enemy, which waits for all the lists to be read. */
typedef struct
{
  AciesItem *item;
  AciesMention mention;
} Link;

typedef struct
{
  const AciesGame *game;
  const char *name;
  guint line;
  GArray *links;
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
  g_autoptr (AciesLine) line = acies_line_new (game, heading);
  Column column = 0;

  while (column < COLUMN_OTHER && !acies_heading_is (line->span, headings[column]))
    column++;
  return column;
}

static gboolean
is_headings (const AciesGame *game, GPtrArray *rows, guint index)
{
  const AciesCellRow *row = rows->pdata[index];

  for (guint k = 0; index < MAX_PARTS && k < MIN (row->cells->len, MAX_PARTS); k++)
    if (get_column (game, acies_cell_row_get (row, k)) == COLUMN_NAME)
      return acies_cell_row_count_filled (row) > 1;
  return FALSE;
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
read_years (Reader *reader, const AciesLine *line)
{
  AciesYears years = { 0 };

  if (!acies_span_read_years (line->span, &years))
    fail (reader, _ ("“%s” is not a year or years, such as -310 or “310 BC to 25 AD”"), line->text);
  return years;
}

static void
read_regions (Reader *reader, AciesList *list, AciesSpan span)
{
  guint at = acies_span_read_regions (span, &list->regions);

  if (at < span.n)
    fail (reader, _ ("%s has no region “%s”"), reader->game->name, span.words[at].text);
}

static void
read_items (Reader *reader, AciesList *list, AciesItemKind kind, const AciesLine *line)
{
  g_autoptr (GArray) mentions = acies_span_read_mentions (line->span);

  if (mentions == NULL || mentions->len > MAX_PARTS || line->too_long)
    fail (reader,
          _ ("“%s” is not names with their years, such as “Hannibal (218-201 BC); Hamilcar”"),
          line->text);
  for (guint i = 0; reader->error == NULL && i < mentions->len; i++)
    {
      AciesMention *mention = &g_array_index (mentions, AciesMention, i);
      Link link = { acies_item_add (list->page, kind, NULL), *mention };

      acies_item_set_mention (link.item, mention, NULL);
      if (kind == ACIES_ITEM_STRATEGIST)
        continue;
      g_array_append_val (reader->links, link);
      *mention = (AciesMention){ 0 };
    }
}

static void
read_cell (Reader *reader, AciesList *list, Column column, const char *heading, const char *cell)
{
  g_autofree char *text = dup_plain (cell);
  g_autofree char *note = g_strdup_printf (*heading != '\0' ? "%s: %s" : "%s%s", heading, cell);
  g_autofree char *fault = column != COLUMN_OTHER ? acies_cell_dup_fault (cell) : NULL;
  g_autoptr (AciesLine) line = acies_line_new (reader->game, text);

  if (fault != NULL)
    fail (reader, "%s", fault);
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
      list->years = read_years (reader, line);
      break;
    case COLUMN_FROM:
      list->years.from = read_years (reader, line).from;
      break;
    case COLUMN_TO:
      list->years.to = read_years (reader, line).to;
      break;
    case COLUMN_REGIONS:
      read_regions (reader, list, line->span);
      break;
    case COLUMN_COMMAND:
      if (!acies_span_read_command_value (line->span, &list->command_value))
        fail (reader, _ ("“%s” is not a command value, such as +3"), text);
      break;
    case COLUMN_STRATEGISTS:
      read_items (reader, list, ACIES_ITEM_STRATEGIST, line);
      break;
    case COLUMN_ALLIES:
    case COLUMN_ENEMIES:
      read_items (reader, list, column == COLUMN_ALLIES ? ACIES_ITEM_ALLY : ACIES_ITEM_ENEMY, line);
      break;
    default:
      acies_item_add (list->page, ACIES_ITEM_NOTE, note);
    }
}

static AciesList *
read_row (Reader *reader, const AciesCellRow *head, const Column *columns, const AciesCellRow *row)
{
  AciesList *list = acies_list_new (reader->game->id, NULL);

  reader->line = row->line;
  if (row->cells->len > head->cells->len && *acies_cell_row_get (row, row->cells->len - 1) != '\0')
    fail (reader,
          ngettext ("The row has %u cells, but there is %u heading",
                    "The row has %u cells, but there are %u headings", head->cells->len),
          row->cells->len, head->cells->len);
  for (guint k = 0; k < MIN (head->cells->len, MAX_PARTS); k++)
    if (*acies_cell_row_get (row, k) != '\0' && !g_str_equal (acies_cell_row_get (row, k), "-"))
      read_cell (reader, list, columns[k], acies_cell_row_get (head, k),
                 acies_cell_row_get (row, k));
  acies_list_make_id (list);
  if (list->id == NULL)
    fail (reader, _ ("The list has no name"));
  if (!acies_years_narrow (&(AciesYears){ 0 }, list->years))
    fail (reader, _ ("The years end before they begin; years BC are negative, or end in “BC”"));
  return list;
}

static void
link_clear (gpointer data)
{
  Link *link = data;

  g_free (link->mention.name);
  g_free (link->mention.number);
}

/* @index has the sheet's lists by number and by name. */
static const AciesList *
find_in_sheet (gpointer index, const AciesGame *game, const char *wanted)
{
  g_autofree char *key = acies_key_from_name (wanted);

  return *key != '\0' ? g_hash_table_lookup (index, key) : NULL;
}

static void
link_items (const Reader *reader, GHashTable *index, AciesListFinder finder)
{
  for (guint i = 0; i < reader->links->len; i++)
    {
      const Link *link = &g_array_index (reader->links, Link, i);
      const AciesList *other = acies_mention_find_list (&link->mention, reader->game,
                                                        (AciesListFinder){ find_in_sheet, index });

      other =
          other != NULL ? other : acies_mention_find_list (&link->mention, reader->game, finder);
      acies_item_set_mention (link->item, &link->mention, other);
    }
}

/* Whether @row is a total or repeats the headings. */
static gboolean
is_aside (const AciesGame *game, const AciesCellRow *head, const AciesCellRow *row)
{
  g_autoptr (AciesLine) line =
      acies_line_new (game, acies_cell_row_get (row, acies_cell_row_find_filled (row, 0)));

  return acies_rows_equal (head, row) || acies_heading_is (line->span, "label-total");
}

static GPtrArray *
read_rows (Reader *reader, AciesListFinder finder, const GPtrArray *rows, guint first)
{
  const AciesCellRow *head = rows->pdata[first];
  GPtrArray *lists = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_list_unref);
  g_autoptr (GHashTable) index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  Column columns[MAX_PARTS];

  for (guint k = 0; k < MAX_PARTS; k++)
    columns[k] = get_column (reader->game, acies_cell_row_get (head, k));
  for (guint i = first + 1; i < rows->len && reader->error == NULL; i++)
    {
      if (is_aside (reader->game, head, rows->pdata[i]))
        continue;

      AciesList *list = read_row (reader, head, columns, rows->pdata[i]);
      g_ptr_array_add (lists, list);
      if (list->id != NULL && !g_hash_table_add (ids, list->id))
        fail (reader, _ ("“%s” is given twice"), list->name);
      g_hash_table_insert (index, acies_key_from_name (list->name), list);
      g_hash_table_insert (index, acies_key_from_name (list->number), list);
    }
  link_items (reader, index, finder);
  for (guint i = 0; i < lists->len; i++)
    acies_list_settle (lists->pdata[i]);
  return lists;
}

GPtrArray *
acies_read_headers (const AciesGame *game, const char *text, const char *name,
                    AciesListFinder finder, GError **error)
{
  g_autofree char *plain = acies_text_tidy (text);
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (Link));
  Reader reader = { acies_game_for_text (game, plain), name, 1, links };
  g_auto (AciesCellTable) table = acies_cell_table_find (reader.game, plain, is_headings);
  g_autoptr (GPtrArray) lists = NULL;

  g_array_set_clear_func (links, link_clear);
  reader.line = MAX (table.bad_line, 1);
  if (table.bad_line != 0)
    fail (&reader, _ ("A quotation mark is not closed."));
  else if (table.headed && table.rows->len - table.head - 1 > ACIES_MAX_HEADERS)
    fail (&reader, _ ("A sheet may have at most %d lists"), ACIES_MAX_HEADERS);
  else if (table.headed)
    lists = read_rows (&reader, finder, table.rows, table.head);
  if (lists == NULL || lists->len == 0)
    fail (
        &reader,
        _ ("No lists were found. The sheet needs a row of headings, such as Number, Name, From, To, Regions and Command"));
  if (reader.error == NULL)
    return g_steal_pointer (&lists);
  g_propagate_error (error, reader.error);
  return NULL;
}
