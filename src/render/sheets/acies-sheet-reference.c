#include <glib/gi18n.h>

#include "render/print/acies-chart-flow.h"
#include "rules/charts/acies-own-charts.h"
#include "rules/charts/acies-stages.h"
#include "setup/battle/acies-entries-in-use.h"

typedef struct
{
  const AciesGame *game;
  GPtrArray *charts; /* AciesChart */
  const char *title;
  guint columns;
} Reference;

static void
compose (AciesPager *pager, gconstpointer data)
{
  const Reference *reference = data;
  g_autoptr (AciesFlow) head = acies_pager_new_flow (pager, reference->columns);
  g_autoptr (GPtrArray) flows = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_flow_free);
  g_autofree char *subtitle = g_markup_printf_escaped ("<i>%s</i>", reference->title);
  g_autofree char *title = acies_game_dup_title (reference->game);

  acies_flow_add_title (head, title, subtitle, NULL, ACIES_INK);
  acies_pager_pour (pager, head, 0);
  for (guint i = 0; i < reference->charts->len; i++)
    g_ptr_array_add (flows,
                     acies_chart_new_flow (reference->charts->pdata[i], pager, reference->columns));
  acies_pager_pack (pager, flows, reference->columns);
}

/* The charts that are in no stage of the turn, and the player's own. */
static void
add_tables (const AciesSheetContext *context, GHashTable *present, const char *notes)
{
  g_autoptr (GPtrArray) entries = acies_game_list_other_charts (context->game);
  g_autoptr (GPtrArray) charts = acies_charts_new (context->game, entries, present);
  AciesMaster master = { present != NULL ? _ ("Reference for this battle") : _ ("Reference sheet"),
                         .width = context->width, .height = context->height,
                         .columns = context->large ? 2 : 3,
                         .largest = present != NULL && !context->large ? 8.5 : 7.5 };

  g_ptr_array_extend_and_steal (charts, acies_own_charts_parse (notes));
  if (charts->len > 0)
    acies_sheet_context_add_sheet (
        context, master, NULL, compose,
        &(Reference){ context->game, charts, master.title, master.columns });
}

void
acies_sheet_context_add_reference (const AciesSheetContext *context, const AciesBattle *battle,
                                   const char *notes)
{
  g_autoptr (GHashTable) present =
      battle != NULL ? acies_battle_list_entries_in_use (context->game, battle) : NULL;
  GPtrArray *pages = context->pages;
  guint first = pages->len;

  acies_sheet_context_add_play (context, present);

  guint sides = pages->len - first;
  add_tables (context, present, notes);

  /* A page of tables goes first where that puts both sides of the sheet for play on one leaf. */
  if (sides == 2 && first % 2 == 1 && pages->len == first + 3)
    g_ptr_array_insert (pages, (int) first, g_ptr_array_steal_index (pages, pages->len - 1));
}
