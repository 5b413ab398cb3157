#include <glib/gi18n.h>

#include "render/print/acies-chart-flow.h"
#include "rules/charts/acies-stages.h"

/* The sheet for play: a band for each stage of the turn, with its charts under it. */

#define BOX_GAP 4.0

typedef struct
{
  const AciesGame *game;
  GPtrArray *stages; /* AciesEntry */
  GPtrArray *charts; /* For each stage, an array of AciesChart. */
  const char *title;
  guint columns;
} Play;

static void
add_band (AciesFlow *flow, const AciesGame *game, const AciesEntry *stage)
{
  double size = flow->size * 1.55;
  AciesStrip *strip = acies_flow_add_strip (flow, size * 1.35, flow->size);
  const char *step = acies_entry_text (stage, "turn-step");
  double badge = strip->height * 1.5;
  double left = step != NULL ? badge + 5 : 4;
  g_autofree char *name = g_markup_printf_escaped ("<b>%s</b>", stage->name);
  const char *borrowed = acies_entry_text (stage, "borrowed");
  /* Translators: the edition that a stage of the turn is borrowed from, such as "4th edition". */
  g_autofree char *pages =
      borrowed != NULL
          ? g_strdup_printf (_ ("From %s"), acies_game_name_of (game, ACIES_KIND_EDITION, borrowed))
          : acies_entry_dup_pages (stage);
  g_autofree char *aside = g_markup_escape_text (pages != NULL ? pages : "", -1);

  if (step != NULL)
    {
      g_autofree char *number = g_markup_printf_escaped ("<b>%s</b>", step);

      acies_strip_add_box (strip, 0, 0, badge, strip->height, ACIES_INK);
      acies_strip_add_text (
          strip, 0, size * 0.14, badge, 1,
          (AciesStyle){ size * 0.9, ACIES_INK_WHITE, .align = PANGO_ALIGN_CENTER }, number);
    }
  acies_strip_add_text (strip, left, size * 0.08, flow->width * 0.8 - left, 1,
                        (AciesStyle){ size, ACIES_INK, ACIES_FACE_SERIF }, name);
  acies_strip_add_text (
      strip, flow->width * 0.8, (strip->height - flow->size * 1.2) / 2, flow->width * 0.2 - 4, 1,
      (AciesStyle){ flow->size, ACIES_INK_SOFT, .align = PANGO_ALIGN_RIGHT }, aside);
  acies_strip_add_box (strip, 0, strip->height - 0.9, flow->width, 0.9, ACIES_INK);
  acies_strip_add_box (strip, 0, 0, flow->width, strip->height,
                       acies_colour_mix (ACIES_INK_TINT, ACIES_INK_RULE, 0.3));
}

/* The steps of the turn, side by side. */
static void
add_sequence (AciesFlow *flow, const AciesChart *chart)
{
  AciesStrip *strip = acies_flow_add_strip (flow, 0, flow->size * 0.6);
  double pitch = (flow->width + BOX_GAP) / MAX (chart->rows->len, 1);

  for (guint i = 0; i < chart->rows->len; i++)
    {
      const AciesChartRow *row = chart->rows->pdata[i];
      g_autofree char *cell = row->cells[0] != NULL ? acies_chart_dup_cell (row, 0) : g_strdup ("");
      g_autofree char *label = g_markup_printf_escaped ("<b>%u  %s</b>", i + 1, row->label);
      double width = MAX (pitch - BOX_GAP - 8, 1);
      double y = 3;

      y += acies_strip_add_text (strip, i * pitch + 4, y, width, 2,
                                 (AciesStyle){ flow->size * 1.3, ACIES_INK, ACIES_FACE_SERIF },
                                 label);
      y += acies_strip_add_text (strip, i * pitch + 4, y, width, 12,
                                 (AciesStyle){ flow->size, ACIES_INK }, cell);
      strip->height = MAX (strip->height, y + 4);
    }
  for (guint i = 0; i < chart->rows->len; i++)
    acies_strip_add_drawing (strip, i * pitch, 0,
                             acies_drawing_for_box (pitch - BOX_GAP, strip->height, 0.6));
  if (chart->note != NULL)
    acies_flow_add_note (flow, chart->note);
}

/* Charts that each keep to a column are read down the columns. With a wider one, they are packed.
 */
static void
pour_stage (AciesPager *pager, const Play *play, guint stage)
{
  const GPtrArray *charts = play->charts->pdata[stage];
  g_autoptr (AciesFlow) band = acies_pager_new_flow (pager, play->columns);
  g_autoptr (AciesFlow) text = acies_pager_new_flow (pager, 1);
  g_autoptr (GPtrArray) flows = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_flow_free);
  double wide = 0; /* The height of the tallest chart that is wider than a column. */

  add_band (band, play->game, play->stages->pdata[stage]);
  for (guint i = 0; i < charts->len; i++)
    {
      AciesFlow *flow = acies_chart_new_flow (charts->pdata[i], pager, play->columns);

      g_ptr_array_add (flows, flow);
      if (acies_pager_count_span (pager, flow) > 1)
        wide = MAX (wide, acies_flow_get_height (flow));
      for (guint j = 0; j < flow->strips->len; j++)
        g_ptr_array_add (text->strips, acies_strip_ref (flow->strips->pdata[j]));
    }
  if (wide == 0)
    {
      acies_pager_balance (pager, band, text, play->columns);
      return;
    }

  /* The band moves to the next page with the first chart, if that has no room. */
  double room = acies_pager_get_common_room (pager);
  if (room < acies_flow_get_height (band) + wide)
    acies_pager_turn (pager);
  acies_pager_pour (pager, band, 0);
  acies_pager_pack (pager, flows, play->columns);
}

static void
compose (AciesPager *pager, gconstpointer data)
{
  const Play *play = data;
  g_autoptr (AciesFlow) head = acies_pager_new_flow (pager, play->columns);
  g_autofree char *subtitle = g_markup_printf_escaped ("<i>%s</i>", play->title);
  g_autofree char *title = acies_game_dup_title (play->game);

  acies_flow_add_title (head, title, subtitle, NULL, ACIES_INK);
  acies_pager_pour (pager, head, 0);
  for (guint i = 0; i < play->stages->len; i++)
    {
      const GPtrArray *charts = play->charts->pdata[i];
      g_autoptr (AciesFlow) sequence = acies_pager_new_flow (pager, play->columns);

      if (charts->len > 0 && acies_entry_flag (play->stages->pdata[i], "sequence"))
        {
          for (guint j = 0; j < charts->len; j++)
            add_sequence (sequence, charts->pdata[j]);
          acies_pager_pour (pager, sequence, 0);
        }
      else if (charts->len > 0)
        pour_stage (pager, play, i);
    }
}

/* The band of a borrowed stage names the edition, so its charts need not. */
static void
shorten_headings (const GPtrArray *charts, const AciesEntry *stage)
{
  for (guint i = 0; i < charts->len; i++)
    {
      AciesChart *chart = charts->pdata[i];

      if (g_strcmp0 (acies_entry_text (chart->entry, "borrowed"),
                     acies_entry_text (stage, "borrowed"))
          == 0)
        acies_set_text (&chart->heading, chart->entry->name);
    }
}

void
acies_sheet_context_add_play (const AciesSheetContext *context, GHashTable *present)
{
  g_autoptr (GPtrArray) stages = acies_game_list_stages (context->game);
  g_autoptr (GPtrArray) charts =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  AciesMaster master = { _ ("Sheet for play"),
                         .width = context->width,
                         .height = context->height,
                         .columns = context->large ? 2 : 3,
                         .largest = 8.5,
                         .two_sided = TRUE };

  for (guint i = 0; i < stages->len; i++)
    {
      g_autoptr (GPtrArray) entries = acies_stage_list_charts (context->game, stages->pdata[i]);

      g_ptr_array_add (charts, acies_charts_new (context->game, entries, present));
      shorten_headings (charts->pdata[i], stages->pdata[i]);
    }
  if (stages->len > 0)
    acies_sheet_context_add_sheet (
        context, master, NULL, compose,
        &(Play){ context->game, stages, charts, master.title, master.columns });
}
