#include <glib/gi18n.h>

#include "render/acies-sheet-parts.h"

#define COLUMNS 3

typedef struct
{
  const AciesGame *game;
  GPtrArray *charts; /* AciesChart */
} Reference;

static AciesTable *
new_table (const AciesChart *chart, double size)
{
  guint n_columns = g_strv_length (chart->columns);
  gboolean wide = acies_entry_flag (chart->entry, "wide");
  g_autoptr (GString) aligns = g_string_new (wide ? "f" : "l");

  for (guint i = 0; i < n_columns; i++)
    g_string_append_c (aligns, wide && i + 1 < n_columns ? 'f' : acies_chart_get_align (chart, i));

  AciesTable *table = acies_table_new (size, aligns->str, TRUE);
  acies_table_add_row (table, ACIES_ROW_HEAD);
  for (guint i = 0; i <= n_columns; i++)
    {
      const char *heading = i == 0 ? chart->corner : chart->columns[i - 1];
      g_autofree char *markup = g_markup_escape_text (heading != NULL ? heading : "", -1);

      acies_table_add_cell (table, 1, markup);
    }

  for (guint i = 0; i < chart->rows->len; i++)
    {
      const AciesChartRow *row = chart->rows->pdata[i];
      g_autofree char *label =
          g_markup_printf_escaped ("<span weight='medium'>%s</span>", row->label);

      acies_table_add_row (table, ACIES_ROW_BODY);
      acies_table_add_cell (table, 1, label);
      for (guint j = 0; j < n_columns; j++)
        {
          g_autofree char *cell = acies_chart_dup_cell (row, j);

          acies_table_add_cell (table, 1, cell);
        }
    }
  return table;
}

/* Returns: (transfer full): @chart across as few columns as suit it, which are put in @span. */
static AciesFlow *
new_chart_flow (const AciesPager *pager, const AciesChart *chart, guint *span)
{
  AciesFlow *flow = acies_pager_new_flow (pager, 1);
  g_autoptr (AciesTable) table = new_table (chart, flow->size);
  const char *pages = acies_entry_text (chart->entry, "pages");
  /* Translators: pages of the rulebook, such as "16–20, 27". */
  g_autofree char *aside =
      pages != NULL
          ? g_strdup_printf (strchr (pages, '.') != NULL ? _ ("rule %s") : _ ("p. %s"), pages)
          : NULL;

  *span = 1;
  while (*span < COLUMNS
         && (acies_entry_flag (chart->entry, "wide")
             || acies_table_get_least_width (table) > flow->width))
    {
      acies_flow_free (flow);
      flow = acies_pager_new_flow (pager, ++*span);
    }

  acies_flow_add_heading (flow, chart->heading, aside);
  acies_flow_add_table (flow, table);
  if (chart->entry->note != NULL)
    {
      g_autofree char *note = g_markup_escape_text (chart->entry->note, -1);

      ((AciesStrip *) flow->strips->pdata[flow->strips->len - 1])->keep = TRUE;
      acies_flow_add_text (flow, (AciesStyle){ ACIES_LEAST_TYPE, ACIES_INK_SOFT }, 2, note);
    }
  return flow;
}

/* The widest charts go first, and each chart goes where there is most room. */
static void
compose (AciesPager *pager, gconstpointer data)
{
  const Reference *reference = data;
  g_autoptr (AciesFlow) head = acies_pager_new_flow (pager, COLUMNS);
  g_autoptr (GPtrArray) flows = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_flow_free);
  g_autofree guint *spans = g_new0 (guint, reference->charts->len);
  g_autofree char *subtitle = g_markup_printf_escaped ("<i>%s</i>", _ ("Reference sheet"));
  g_autofree char *title = acies_game_dup_title (reference->game);

  acies_flow_add_title (head, title, subtitle, NULL, ACIES_INK);
  acies_pager_pour (pager, head, 0);

  for (guint i = 0; i < reference->charts->len; i++)
    g_ptr_array_add (flows, new_chart_flow (pager, reference->charts->pdata[i], &spans[i]));
  for (guint span = COLUMNS; span > 0; span--)
    for (guint i = 0; i < flows->len; i++)
      if (spans[i] == span)
        acies_pager_pour (pager, flows->pdata[i], acies_pager_find_room (pager, span));
}

void
acies_press_add_reference (const AciesPress *press)
{
  const GPtrArray *entries = press->game->entries[ACIES_KIND_CHART];
  g_autoptr (GPtrArray) charts = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_chart_free);
  AciesMaster master = { _ ("Reference sheet"), .width = press->width, .height = press->height,
                         .columns = COLUMNS, .largest = 7.5 };

  for (guint i = 0; i < entries->len; i++)
    g_ptr_array_add (charts, acies_chart_new (press->game, entries->pdata[i]));
  if (charts->len > 0)
    acies_press_add_sheet (press, master, NULL, compose, &(Reference){ press->game, charts });
}
