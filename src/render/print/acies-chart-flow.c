#include "render/print/acies-chart-flow.h"

#include <glib/gi18n.h>

#define LEAST_GRID 3

/* A blank for a rule is this many blanks for a figure longer. */
#define LONG_BLANK 5

static AciesTable *
new_table (const AciesChart *chart, double size)
{
  guint n_columns = g_strv_length (chart->columns);
  gboolean wide = acies_entry_flag (chart->entry, "wide");
  g_autoptr (GString) aligns = g_string_new (wide ? "f" : "l");

  for (guint i = 0; i < n_columns; i++)
    g_string_append_c (aligns, wide && i + 1 < n_columns ? 'f' : acies_chart_get_align (chart, i));
  /* A grid spreads its figures evenly. */
  if (n_columns >= LEAST_GRID && strspn (aligns->str + 1, "c") == n_columns)
    g_strdelimit (aligns->str, "c", 'C');

  AciesTable *table = acies_table_new (size, aligns->str, TRUE);
  acies_table_add_row (table, ACIES_ROW_KIND_HEAD);
  for (guint i = 0; i <= n_columns; i++)
    acies_table_add_text (table, i == 0 ? chart->corner : chart->columns[i - 1]);

  for (guint i = 0; i < chart->rows->len; i++)
    {
      const AciesChartRow *row = chart->rows->pdata[i];
      g_autofree char *label =
          g_markup_printf_escaped ("<span weight='medium'>%s</span>", row->label);

      acies_table_add_row (table, ACIES_ROW_KIND_BODY);
      acies_table_add_cell (table, 1, label);
      for (guint j = 0; j < n_columns; j++)
        {
          g_autofree char *cell = acies_chart_dup_cell (row, j);

          acies_table_add_cell (table, 1, cell);
        }
    }
  return table;
}

static void
keep_together (AciesFlow *flow, guint first)
{
  for (guint i = first; i + 1 < flow->strips->len; i++)
    ((AciesStrip *) flow->strips->pdata[i])->keep = TRUE;
}

/* Each row is a paragraph that its label opens. */
static void
add_paragraphs (AciesFlow *flow, const AciesChart *chart)
{
  for (guint i = 0; i < chart->rows->len; i++)
    {
      const AciesChartRow *row = chart->rows->pdata[i];
      g_autoptr (GString) markup = g_string_new (NULL);
      guint first = flow->strips->len;

      acies_markup_add (markup, "", "<b>%s</b> ", row->label);
      for (guint j = 0; row->cells[j] != NULL; j++)
        {
          g_autofree char *cell = acies_chart_dup_cell (row, j);

          g_string_append_printf (markup, " %s", cell);
          for (int k = 0; k < LONG_BLANK && g_str_equal (row->cells[j], ACIES_CHART_BLANK); k++)
            g_string_append (markup, cell);
        }
      acies_flow_add_text (flow, (AciesStyle){ flow->size, ACIES_INK }, flow->size * 0.28,
                           markup->str);
      keep_together (flow, first);
    }
}

char *
acies_entry_dup_pages (const AciesEntry *entry)
{
  const char *pages = acies_entry_text (entry, "pages");

  /* The pages of a borrowed chart are those of another book. */
  if (pages == NULL || acies_entry_text (entry, "borrowed") != NULL)
    return NULL;
  /* Translators: pages of the rulebook, such as "16–20, 27". */
  return g_strdup_printf (strchr (pages, '.') != NULL ? _ ("rule %s") : _ ("p. %s"), pages);
}

/* The chart's own span, or else the fewest of @columns in which @table, if any, reads well. */
static guint
choose_span (const AciesChart *chart, const AciesTable *table, const AciesPager *pager,
             guint columns)
{
  int wanted = acies_entry_flag (chart->entry, "wide") ? (int) columns
                                                       : acies_entry_int (chart->entry, "span");

  if (wanted > 0)
    return MIN ((guint) wanted, columns);
  for (guint span = 1; span < columns; span++)
    {
      g_autoptr (AciesFlow) trial = acies_pager_new_flow (pager, span);

      if (table == NULL || acies_table_get_least_width (table) <= trial->width)
        return span;
    }
  return columns;
}

/* A note holds rules, so it is as dark as its table. One with no table may run over a page. */
static void
add_note (AciesFlow *flow, const AciesChart *chart)
{
  g_autofree char *markup = g_markup_escape_text (chart->note, -1);
  guint first = flow->strips->len;
  double size = chart->columns != NULL ? MAX (flow->size - 0.5, ACIES_LEAST_TYPE) : flow->size;

  acies_flow_add_text (flow, (AciesStyle){ size, ACIES_INK }, 2, markup);
  if (chart->columns != NULL)
    keep_together (flow, first - 1);
}

AciesFlow *
acies_chart_new_flow (const AciesChart *chart, const AciesPager *pager, guint columns)
{
  g_autoptr (AciesFlow) column = acies_pager_new_flow (pager, 1);
  gboolean run_in = acies_entry_flag (chart->entry, "run-in");
  g_autoptr (AciesTable) table =
      chart->columns != NULL && !run_in ? new_table (chart, column->size) : NULL;
  AciesFlow *flow = acies_pager_new_flow (pager, choose_span (chart, table, pager, columns));
  g_autofree char *aside =
      chart->entry != NULL ? acies_entry_dup_pages (chart->entry) : g_strdup (_ ("Player’s own"));

  acies_flow_add_heading (flow, chart->heading != NULL ? chart->heading : _ ("Notes"), aside);
  if (run_in)
    add_paragraphs (flow, chart);
  if (table != NULL)
    acies_flow_add_table (flow, table);
  if (chart->note != NULL)
    add_note (flow, chart);
  return flow;
}

void
acies_pager_pack (AciesPager *pager, const GPtrArray *flows, guint columns)
{
  for (guint span = columns; span > 0; span--)
    for (guint i = 0; i < flows->len; i++)
      if (acies_pager_count_span (pager, flows->pdata[i]) == span)
        acies_pager_pour (pager, flows->pdata[i], acies_pager_find_room (pager, span));
}

GPtrArray *
acies_charts_new (const AciesGame *game, const GPtrArray *entries, GHashTable *present)
{
  GPtrArray *charts = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_chart_free);

  for (guint i = 0; i < entries->len; i++)
    {
      if (acies_entry_flag (entries->pdata[i], "unprinted"))
        continue;

      AciesChart *chart = present != NULL ? acies_chart_new_cut (game, entries->pdata[i], present)
                                          : acies_chart_new (game, entries->pdata[i]);

      if (chart != NULL)
        g_ptr_array_add (charts, chart);
    }
  return charts;
}
