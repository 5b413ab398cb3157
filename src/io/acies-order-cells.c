#include <math.h>
#include <string.h>

#include "io/acies-cells.h"
#include "io/acies-order.h"
#include "io/acies-xml.h"
#include "rules/acies-profile-scan.h"

/* Cells under headings: a row for each counter or kind of counter, or for each leader. */

#define SEPARATORS "\t;,|"
#define NOWHERE G_MAXUINT

typedef enum
{
  TYPE,
  SUBTYPE,
  NAME,
  COUNT,
  NUMBER,
  CODE,
  COMMAND,
  NOTES,
  N_COLUMNS
} Column;

static const char *const terms[N_COLUMNS] = { "order-type",    "order-subtype", "order-name",
                                              "order-count",   "order-number",  "order-code",
                                              "order-command", "label-notes" };

typedef struct
{
  AciesOrder *order;
  const AciesRow *header;
  guint at[N_COLUMNS];
  const AciesRow *row;
  const char *command; /* The cell that last named one. */
} Sheet;

static const char *
get (const Sheet *sheet, Column column)
{
  return acies_row_get (sheet->row, sheet->at[column]);
}

static const AciesEntry *
find_field (const Sheet *sheet, const char *owner, guint column)
{
  return acies_game_find_rating (sheet->order->game, owner, acies_row_get (sheet->header, column));
}

/* Returns: whether @row is headings, which the sheet then follows. */
static gboolean
read_header (Sheet *sheet, const AciesRow *row)
{
  Sheet next = { sheet->order, row };
  gboolean rated = FALSE;

  for (Column column = 0; column < N_COLUMNS; column++)
    {
      next.at[column] = NOWHERE;
      for (guint i = row->cells->len; i-- > 0;)
        if (acies_order_is_term (sheet->order, terms[column], acies_row_get (row, i)))
          next.at[column] = i;
    }
  for (guint i = 0; i < row->cells->len; i++)
    rated |= find_field (&next, "general", i) != NULL;
  if (next.at[TYPE] == NOWHERE ? next.at[NAME] == NOWHERE || !rated
                               : acies_row_count_filled (row) < 2)
    return FALSE;
  /* Beside a counter's code, its "Number" is no count. */
  if (next.at[COUNT] == NOWHERE && next.at[CODE] == NOWHERE)
    next.at[COUNT] = next.at[NUMBER];
  *sheet = next;
  return TRUE;
}

/* Returns: FALSE where a cell is no value of its rating. */
static gboolean
read_ratings (const Sheet *sheet, const char *owner, GStrv *ratings)
{
  for (guint i = 0; i < sheet->row->cells->len; i++)
    {
      const char *cell = acies_row_get (sheet->row, i);
      const AciesEntry *field = i != sheet->at[CODE] ? find_field (sheet, owner, i) : NULL;

      if (field != NULL && *cell != '\0' && !g_str_equal (cell, "-")
          && !acies_order_read_rating (ratings, field, cell))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_options (const Sheet *sheet, guint column)
{
  return acies_order_is_term (sheet->order, "order-options", acies_row_get (sheet->header, column));
}

static void
enter_command (Sheet *sheet)
{
  const GPtrArray *commands = sheet->order->army->commands;
  const char *name = get (sheet, COMMAND);
  gboolean numbered = g_ascii_string_to_unsigned (name, 10, 0, G_MAXINT, NULL, NULL);

  if (*name == '\0' || g_strcmp0 (name, sheet->command) == 0)
    return;
  sheet->command = name;
  for (guint i = 0; i < commands->len; i++)
    if (g_strcmp0 (((AciesCommand *) commands->pdata[i])->name, name) == 0)
      {
        sheet->order->command = commands->pdata[i];
        return;
      }
  sheet->order->command = acies_army_add_command (sheet->order->army);
  sheet->order->command->name = numbered ? NULL : g_strdup (name);
}

static gboolean
read_leader (Sheet *sheet)
{
  g_auto (GStrv) ratings = NULL;

  if (!read_ratings (sheet, "general", &ratings))
    return FALSE;
  enter_command (sheet);

  AciesGeneral *general = acies_order_add_leader (sheet->order);
  general->ratings = g_steal_pointer (&ratings);
  acies_set_text (&general->name, get (sheet, NAME));
  for (guint i = 0; i < sheet->row->cells->len; i++)
    {
      g_auto (GStrv) parts = g_strsplit (
          is_options (sheet, i) || i == sheet->at[TYPE] ? acies_row_get (sheet->row, i) : "", ",",
          -1);

      for (gsize j = 0; parts[j] != NULL; j++)
        acies_order_read_rank (sheet->order, general, g_strstrip (parts[j]));
    }
  return TRUE;
}

static gboolean
read_unit (Sheet *sheet)
{
  g_autoptr (AciesUnit) unit = acies_order_read_type (sheet->order, get (sheet, TYPE), TRUE);
  double count = 1;

  if (unit == NULL || !read_ratings (sheet, "unit", &unit->ratings))
    return FALSE;
  if (*get (sheet, COUNT) != '\0'
      && (!acies_number_parse (get (sheet, COUNT), 0, ACIES_MAX_UNITS + 1, &count)
          || count != floor (count)))
    return FALSE;
  for (guint i = 0; i < sheet->row->cells->len; i++)
    if (is_options (sheet, i) && !g_str_equal (acies_row_get (sheet->row, i), "-")
        && !acies_order_read_options (sheet->order, unit, acies_row_get (sheet->row, i)))
      return FALSE;

  /* A subtype that the game does not know stays in the name. */
  gboolean known = acies_order_read_options (sheet->order, unit, get (sheet, SUBTYPE))
                   || g_str_equal (get (sheet, SUBTYPE), get (sheet, TYPE));
  g_autofree char *name =
      g_strstrip (g_strjoin (" ", get (sheet, NAME), known ? NULL : get (sheet, SUBTYPE), NULL));
  acies_set_text (&unit->name, name);
  acies_set_text (&unit->notes,
                  *get (sheet, NOTES) != '\0' ? get (sheet, NOTES) : get (sheet, CODE));
  unit->count = (guint) count;
  enter_command (sheet);
  if (count > 0)
    acies_order_add_unit (sheet->order, g_steal_pointer (&unit));
  return TRUE;
}

static char *
join_cells (const AciesRow *row, guint first)
{
  GString *text = g_string_new (NULL);

  for (guint i = first; i < row->cells->len; i++)
    if (*acies_row_get (row, i) != '\0')
      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", acies_row_get (row, i));
  return g_string_free (text, FALSE);
}

static void
read_row (Sheet *sheet)
{
  AciesOrder *order = sheet->order;
  g_autofree char *label =
      g_strstrip (g_strdelimit (g_strdup (acies_row_get (sheet->row, 0)), ":", ' '));
  g_autofree char *value = join_cells (sheet->row, 1);
  g_autofree char *all = join_cells (sheet->row, 0);

  if (sheet->header == NULL)
    {
      /* What else stands above the headings is a title. */
      if (!acies_order_read_header (order, label, value) && order->army->name == NULL)
        order->army->name = g_strdup (all);
      return;
    }

  gboolean leads =
      sheet->at[TYPE] == NOWHERE || acies_order_is_term (order, "general", get (sheet, TYPE));
  if (acies_order_is_term (order, "label-total", label)
      || acies_order_is_term (order, "label-total", get (sheet, TYPE)))
    return;
  if (*get (sheet, COMMAND) != '\0' && acies_row_count_filled (sheet->row) == 1)
    enter_command (sheet);
  else if (!(leads ? read_leader : read_unit) (sheet))
    acies_order_add_unread (order, all);
}

static gboolean
has_header (AciesOrder *order, const GPtrArray *rows)
{
  for (guint i = 0; i < rows->len; i++)
    if (read_header (&(Sheet){ order }, rows->pdata[i]))
      return TRUE;
  return FALSE;
}

gboolean
acies_order_is_headings (const AciesGame *game, const AciesRow *row)
{
  return read_header (&(Sheet){ &(AciesOrder){ game } }, row);
}

gboolean
acies_order_read_cells (AciesOrder *order, const char *text)
{
  for (const char *separator = SEPARATORS; *separator != '\0'; separator++)
    {
      guint bad_line = 0;
      g_autoptr (GPtrArray) rows =
          strchr (text, *separator) != NULL ? acies_cells_read (text, *separator, &bad_line) : NULL;
      Sheet sheet = { order };

      if (rows == NULL || !has_header (order, rows))
        continue;
      for (guint i = 0; i < rows->len && order->count <= ACIES_MAX_UNITS
                        && order->army->commands->len <= ACIES_MAX_COMMANDS;
           i++)
        {
          sheet.row = rows->pdata[i];
          order->line = sheet.row->line;
          /* A table in Markdown has a rule under its headings. */
          if (!read_header (&sheet, sheet.row)
              && !(*separator == '|' && strstr (acies_row_get (sheet.row, 1), "---") != NULL))
            read_row (&sheet);
        }
      order->line = bad_line > 0 ? bad_line : order->line;
      if (bad_line > 0)
        acies_order_add_unread (order, "A quotation mark is not closed.");
      return TRUE;
    }
  return FALSE;
}
