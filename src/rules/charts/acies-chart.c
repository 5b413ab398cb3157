#include "rules/charts/acies-chart.h"

#include <glib/gi18n.h>

#include "rules/charts/acies-chart-rows.h"

typedef struct
{
  const AciesGame *game;
  const AciesEntry *row;
  AciesChartSwap swap;
  AciesStanding standing; /* The least trusted so far. */
  char *blank;            /* The key of a figure that is to be filled in. */
} Cell;

void
acies_chart_row_free (AciesChartRow *row)
{
  g_free (row->key);
  g_free (row->label);
  g_strfreev (row->cells);
  g_array_unref (row->standings);
  g_clear_pointer (&row->blanks, g_ptr_array_unref);
  g_free (row);
}

static const AciesFigure *
find_figure (const Cell *cell, const char *field)
{
  const AciesFigure *figure = acies_row_get_figure (cell->game, cell->row, field);
  const char *like = acies_entry_text (cell->row, "like");

  return figure != NULL || like == NULL
             ? figure
             : acies_entry_figure (acies_game_find (cell->game, ACIES_KIND_TROOP, like), field);
}

/* @slot is "field", or "field:kind" for the names of the entries that the figure lists. */
static void
append_figure (Cell *cell, const char *slot, GString *text)
{
  g_auto (GStrv) parts = g_strsplit (slot, ":", 2);
  const AciesFigure *figure = find_figure (cell, parts[0]);

  if (figure != NULL ? g_str_equal (figure->text, ACIES_CHART_BLANK)
                     : acies_set_has (acies_entry_words (cell->row, "unknown"), parts[0]))
    {
      g_free (cell->blank);
      cell->blank = g_strjoin ("/", cell->row->key, parts[0], NULL);
      g_string_append (text, ACIES_CHART_BLANK);
      return;
    }
  if (figure == NULL)
    return;

  AciesKind kind = acies_kind_parse (parts[1]);
  gboolean swapped = cell->swap.text != NULL && g_str_equal (cell->swap.field, parts[0]);
  const char *value = swapped ? cell->swap.text : figure->text;
  if (kind == ACIES_N_KINDS)
    {
      cell->standing = MAX (cell->standing, figure->standing);
      if (g_str_equal (parts[0], "modifier") && figure->number > 0 && *value != '+')
        g_string_append_c (text, '+');
      g_string_append (text, value);
      return;
    }

  g_auto (GStrv) ids = g_strsplit (value, " ", -1);
  for (gsize i = 0; ids[i] != NULL; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "",
                            acies_game_name_of (cell->game, kind, ids[i]));
}

static char *
fill_clause (Cell *cell, const char *clause)
{
  g_auto (GStrv) parts = g_strsplit_set (clause, "{}", -1);
  GString *text = g_string_new (NULL);

  for (gsize i = 0; parts[i] != NULL; i++)
    if (i % 2 == 0)
      g_string_append (text, parts[i]);
    else
      append_figure (cell, parts[i], text);
  return g_string_free (text, FALSE);
}

/* A column's template is clauses between "; ", and those that come out empty are left out. */
static char *
fill_cell (Cell *cell, const AciesEntry *column)
{
  const char *template = acies_entry_text (column, "cell");
  const char *blank = acies_entry_text (column, "blank");
  g_auto (GStrv) clauses = g_strsplit (template != NULL ? template : "", "; ", -1);
  GString *text = g_string_new (NULL);

  for (gsize i = 0; clauses[i] != NULL; i++)
    {
      g_autofree char *clause = fill_clause (cell, clauses[i]);

      if (*clause != '\0')
        g_string_append_printf (text, "%s%s", text->len > 0 ? "; " : "", clause);
    }
  if (blank != NULL && (text->len == 0 || g_str_equal (text->str, "0")))
    g_string_assign (text, blank);
  if (acies_set_has (acies_entry_words (cell->row, acies_entry_text (column, "star")), column->id))
    g_string_append_c (text, '*');
  return g_string_free (text, FALSE);
}

AciesChartRow *
acies_chart_row_new (const AciesGame *game, const AciesEntry *entry, const GPtrArray *columns,
                     AciesChartSwap swap)
{
  AciesChartRow *row = g_new0 (AciesChartRow, 1);

  row->key = g_strdup (entry->id);
  row->label = entry->kind == ACIES_KIND_ACE
                   ? g_strjoin (" ", entry->id, entry->name, NULL)
                   : g_strdup (entry->name != NULL ? entry->name : entry->id);
  row->cells = g_new0 (char *, columns->len + 1);
  row->standings = g_array_new (FALSE, FALSE, sizeof (AciesStanding));
  row->blanks = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < columns->len; i++)
    {
      Cell cell = { game, entry, swap, ACIES_STANDING_SHEET };

      row->cells[i] = fill_cell (&cell, columns->pdata[i]);
      g_array_append_val (row->standings, cell.standing);
      g_ptr_array_add (row->blanks, cell.blank);
    }
  return row;
}

static char *
dup_heading (const AciesGame *game, const AciesEntry *entry, const char *name)
{
  const char *borrowed = acies_entry_text (entry, "borrowed");

  if (borrowed == NULL)
    return g_strdup (name);
  /* Translators: a chart's name, and the edition that it comes from. */
  return g_strdup_printf (_ ("%s (from %s)"), name,
                          acies_game_name_of (game, ACIES_KIND_EDITION, borrowed));
}

/* Returns: (transfer container) */
static GPtrArray *
list_rows (const AciesGame *game, const AciesEntry *entry)
{
  AciesKind kind = acies_kind_parse (acies_entry_text (entry, "rows"));
  GPtrArray *rows = acies_entry_list (entry, ACIES_KIND_ROW);

  if (kind != ACIES_N_KINDS)
    g_ptr_array_extend (rows, game->entries[kind], NULL, NULL);
  return rows;
}

static AciesChart *
new_chart (const AciesGame *game, const AciesEntry *entry, const char *name,
           const GPtrArray *columns, const GPtrArray *rows)
{
  AciesChart *chart = g_new0 (AciesChart, 1);
  const char *corner = acies_entry_text (entry, "corner");
  const char *having = acies_entry_text (entry, "having");

  chart->entry = entry;
  chart->note = g_strdup (entry->note);
  chart->heading = dup_heading (game, entry, name);
  chart->corner = g_strdup (corner != NULL ? corner : "");
  chart->columns = g_new0 (char *, columns->len + 1);
  for (guint i = 0; i < columns->len; i++)
    {
      const AciesEntry *column = columns->pdata[i];

      chart->columns[i] = g_strdup (column->name != NULL ? column->name : column->id);
    }
  chart->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_chart_row_free);
  for (guint i = 0; i < rows->len; i++)
    if ((having == NULL || acies_entry_figure (rows->pdata[i], having) != NULL)
        && !acies_entry_flag (rows->pdata[i], "absent"))
      g_ptr_array_add (chart->rows,
                       acies_chart_row_new (game, rows->pdata[i], columns, (AciesChartSwap){ 0 }));
  return chart;
}

AciesChart *
acies_chart_new (const AciesGame *game, const AciesEntry *entry)
{
  g_return_val_if_fail (entry != NULL && entry->kind == ACIES_KIND_CHART, NULL);

  g_autoptr (GPtrArray) columns = acies_entry_list (entry, ACIES_KIND_COLUMN);
  g_autoptr (GPtrArray) rows = list_rows (game, entry);

  return new_chart (game, entry, entry->name, columns, rows);
}

/* Drops the rows or columns that are about something absent. Those of a grid are named for troops,
 * and no region matters once the terrain is laid. */
static void
cut (GPtrArray *lines, const AciesGame *game, GHashTable *present)
{
  for (guint i = lines->len; i-- > 0;)
    {
      const AciesEntry *line = lines->pdata[i];
      const AciesEntry *subject = NULL;

      if (line->kind == ACIES_KIND_ROW || line->kind == ACIES_KIND_COLUMN)
        subject = acies_game_find (game, ACIES_KIND_TROOP, line->id);
      else
        subject = line;
      if (subject == NULL && line->kind == ACIES_KIND_COLUMN)
        subject = acies_game_find (game, ACIES_KIND_REGION, line->id);
      if (subject != NULL && !g_hash_table_contains (present, subject))
        g_ptr_array_remove_index (lines, i);
    }
}

AciesChart *
acies_chart_new_cut (const AciesGame *game, const AciesEntry *entry, GHashTable *present)
{
  g_autoptr (GPtrArray) columns = acies_entry_list (entry, ACIES_KIND_COLUMN);
  g_autoptr (GPtrArray) rows = list_rows (game, entry);
  char *const *needs = acies_entry_words (entry, "only-with");
  const char *name = acies_entry_text (entry, "cut-name");
  gboolean needed = needs == NULL;

  for (gsize i = 0; needs != NULL && needs[i] != NULL; i++)
    needed |= g_hash_table_contains (present, acies_game_find (game, ACIES_KIND_TROOP, needs[i]));
  cut (columns, game, present);
  cut (rows, game, present);

  g_autoptr (AciesChart) chart =
      new_chart (game, entry, name != NULL ? name : entry->name, columns, rows);
  if (name != NULL)
    g_clear_pointer (&chart->note, g_free);
  return needed && !acies_entry_flag (entry, "set-up") && columns->len > 0 && chart->rows->len > 0
             ? g_steal_pointer (&chart)
             : NULL;
}

void
acies_chart_free (AciesChart *chart)
{
  g_free (chart->heading);
  g_free (chart->note);
  g_free (chart->corner);
  g_strfreev (chart->columns);
  g_ptr_array_unref (chart->rows);
  g_free (chart);
}
