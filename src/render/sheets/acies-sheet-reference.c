#include <glib/gi18n.h>

#include "render/print/acies-sheet-parts.h"
#include "rules/charts/acies-own-charts.h"
#include "setup/battle/acies-entries-in-use.h"

#define LEAST_GRID 3

typedef struct
{
  const AciesGame *game;
  GPtrArray *charts; /* AciesChart */
  const char *title;
  guint columns;
} Reference;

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

/* Returns: (transfer full): @chart across as few of the @columns as suit it, which are put in
 * @span. */
static AciesFlow *
new_chart_flow (const AciesPager *pager, const AciesChart *chart, guint columns, guint *span)
{
  AciesFlow *flow = acies_pager_new_flow (pager, 1);
  g_autoptr (AciesTable) table = chart->columns != NULL ? new_table (chart, flow->size) : NULL;
  const char *pages = acies_entry_text (chart->entry, "pages");
  /* Translators: pages of the rulebook, such as "16–20, 27". */
  g_autofree char *aside =
      pages != NULL
          ? g_strdup_printf (strchr (pages, '.') != NULL ? _ ("rule %s") : _ ("p. %s"), pages)
          : g_strdup (chart->entry == NULL ? _ ("Player’s own") : NULL);

  *span = 1;
  while (*span < columns && table != NULL
         && (acies_entry_flag (chart->entry, "wide")
             || acies_table_get_least_width (table) > flow->width))
    {
      acies_flow_free (flow);
      flow = acies_pager_new_flow (pager, ++*span);
    }

  acies_flow_add_heading (flow, chart->heading != NULL ? chart->heading : _ ("Notes"), aside);
  if (table != NULL)
    acies_flow_add_table (flow, table);
  if (chart->note != NULL && table != NULL)
    acies_flow_add_note (flow, chart->note);
  else if (chart->note != NULL)
    {
      g_autofree char *note = g_markup_escape_text (chart->note, -1);

      acies_flow_add_text (flow, (AciesStyle){ flow->size, ACIES_INK }, 2, note);
    }
  return flow;
}

/* The widest charts go first, and each chart goes where there is most room. */
static void
compose (AciesPager *pager, gconstpointer data)
{
  const Reference *reference = data;
  g_autoptr (AciesFlow) head = acies_pager_new_flow (pager, reference->columns);
  g_autoptr (GPtrArray) flows = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_flow_free);
  g_autofree guint *spans = g_new0 (guint, reference->charts->len);
  g_autofree char *subtitle = g_markup_printf_escaped ("<i>%s</i>", reference->title);
  g_autofree char *title = acies_game_dup_title (reference->game);

  acies_flow_add_title (head, title, subtitle, NULL, ACIES_INK);
  acies_pager_pour (pager, head, 0);

  for (guint i = 0; i < reference->charts->len; i++)
    g_ptr_array_add (
        flows, new_chart_flow (pager, reference->charts->pdata[i], reference->columns, &spans[i]));
  for (guint span = reference->columns; span > 0; span--)
    for (guint i = 0; i < flows->len; i++)
      if (spans[i] == span)
        acies_pager_pour (pager, flows->pdata[i], acies_pager_find_room (pager, span));
}

void
acies_sheet_context_add_reference (const AciesSheetContext *context, const AciesBattle *battle,
                                   const char *notes)
{
  const GPtrArray *entries = context->game->entries[ACIES_KIND_CHART];
  g_autoptr (GPtrArray) charts = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_chart_free);
  g_autoptr (GHashTable) present =
      battle != NULL ? acies_battle_list_entries_in_use (context->game, battle) : NULL;
  AciesMaster master = { battle != NULL ? _ ("Reference for this battle") : _ ("Reference sheet"),
                         .width = context->width, .height = context->height,
                         .columns = context->large ? 2 : 3,
                         .largest = battle != NULL && !context->large ? 8.5 : 7.5 };

  for (guint i = 0; i < entries->len; i++)
    {
      AciesChart *chart = battle != NULL
                              ? acies_chart_new_cut (context->game, entries->pdata[i], present)
                              : acies_chart_new (context->game, entries->pdata[i]);

      if (chart != NULL)
        g_ptr_array_add (charts, chart);
    }
  g_ptr_array_extend_and_steal (charts, acies_own_charts_parse (notes));
  if (charts->len > 0)
    acies_sheet_context_add_sheet (
        context, master, NULL, compose,
        &(Reference){ context->game, charts, master.title, master.columns });
}
