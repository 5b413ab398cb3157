#include "rules/acies-chart.h"

#include <glib/gi18n.h>

typedef struct
{
  const AciesGame *game;
  const AciesEntry *row;
  AciesChartSwap swap;
  AciesStanding standing; /* The least trusted so far. */
} Cell;

void
acies_chart_row_free (AciesChartRow *row)
{
  g_free (row->key);
  g_free (row->label);
  g_strfreev (row->cells);
  g_array_unref (row->standings);
  g_free (row);
}

/* @slot is "field", or "field:kind" for the names of the entries that the figure lists. */
static void
append_figure (Cell *cell, const char *slot, GString *text)
{
  g_auto (GStrv) parts = g_strsplit (slot, ":", 2);
  const AciesFigure *figure = acies_entry_figure (cell->row, parts[0]);

  if (figure == NULL)
    return;

  AciesKind kind = acies_kind_parse (parts[1]);
  gboolean swapped = cell->swap.text != NULL && g_str_equal (cell->swap.field, parts[0]);
  const char *value = swapped ? cell->swap.text : figure->text;
  if (kind == ACIES_N_KINDS)
    {
      cell->standing = MAX (cell->standing, figure->standing);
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
  for (guint i = 0; i < columns->len; i++)
    {
      Cell cell = { game, entry, swap, ACIES_STANDING_SHEET };

      row->cells[i] = fill_cell (&cell, columns->pdata[i]);
      g_array_append_val (row->standings, cell.standing);
    }
  return row;
}

static char *
dup_heading (const AciesGame *game, const AciesEntry *entry)
{
  const char *borrowed = acies_entry_text (entry, "borrowed");

  if (borrowed == NULL)
    return g_strdup (entry->name);
  /* Translators: a chart's name, and the edition that it comes from. */
  return g_strdup_printf (_ ("%s (from %s)"), entry->name,
                          acies_game_name_of (game, ACIES_KIND_EDITION, borrowed));
}

AciesChart *
acies_chart_new (const AciesGame *game, const AciesEntry *entry)
{
  g_return_val_if_fail (entry != NULL && entry->kind == ACIES_KIND_CHART, NULL);

  AciesChart *chart = g_new0 (AciesChart, 1);
  AciesKind kind = acies_kind_parse (acies_entry_text (entry, "rows"));
  const char *corner = acies_entry_text (entry, "corner");
  const char *having = acies_entry_text (entry, "having");
  g_autoptr (GPtrArray) columns = acies_entry_list (entry, ACIES_KIND_COLUMN);
  g_autoptr (GPtrArray) rows = kind != ACIES_N_KINDS ? g_ptr_array_ref (game->entries[kind])
                                                     : acies_entry_list (entry, ACIES_KIND_ROW);

  chart->entry = entry;
  chart->heading = dup_heading (game, entry);
  chart->corner = g_strdup (corner != NULL ? corner : "");
  chart->columns = g_new0 (char *, columns->len + 1);
  for (guint i = 0; i < columns->len; i++)
    {
      const AciesEntry *column = columns->pdata[i];

      chart->columns[i] = g_strdup (column->name != NULL ? column->name : column->id);
    }
  chart->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_chart_row_free);
  for (guint i = 0; i < rows->len; i++)
    if (having == NULL || acies_entry_figure (rows->pdata[i], having) != NULL)
      g_ptr_array_add (chart->rows,
                       acies_chart_row_new (game, rows->pdata[i], columns, (AciesChartSwap){ 0 }));
  return chart;
}

void
acies_chart_free (AciesChart *chart)
{
  g_free (chart->heading);
  g_free (chart->corner);
  g_strfreev (chart->columns);
  g_ptr_array_unref (chart->rows);
  g_free (chart);
}
