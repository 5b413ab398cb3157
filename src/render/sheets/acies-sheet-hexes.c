#include <glib/gi18n.h>

#include "render/hexes/acies-paint-hexes.h"
#include "render/map/acies-marks.h"
#include "render/print/acies-tiles.h"
#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "setup/battle/acies-setup.h"
#include "setup/hexes/acies-counters.h"

#define COLUMNS 2
/* Five eighths of an inch. */
#define COUNTER_SIZE 45
#define MOST_HEX_SIZE 46
#define PLAN_MARGIN 1.6

typedef struct
{
  const AciesSheetContext *context;
  const AciesBattle *battle;
  guint side;
  GPtrArray *bases;
  AciesBox bounds;
} SetUp;

static void
draw_plan (cairo_t *cr, const AciesDrawing *drawing)
{
  const SetUp *set_up = drawing->subject;
  double scale = drawing->width / (set_up->bounds.x1 - set_up->bounds.x0);
  double depth = set_up->battle->board->depth;
  AciesScene scene = { set_up->context->game,
                       set_up->battle,
                       NULL,
                       { scale, -set_up->bounds.x0 * scale, (set_up->bounds.y1 - depth) * scale,
                         depth },
                       ACIES_PAINT_NAMES | ACIES_PAINT_BARE };

  cairo_rectangle (cr, 0, 0, drawing->width, drawing->height);
  cairo_clip (cr);
  acies_paint_hex_ground (cr, &scene);
  acies_paint_troops (cr, &scene);
}

static void
add_runs (AciesTable *table, const SetUp *set_up, AciesId subject, const char *type,
          const char *name)
{
  g_autofree char *hexes =
      acies_counters_describe_hexes (&set_up->battle->board->hexes->layout, set_up->bases, subject);
  g_autofree char *who = g_markup_printf_escaped ("<b>%s</b> %s", type, name != NULL ? name : "");

  if (*hexes == '\0')
    return;
  acies_table_add_row (table, ACIES_ROW_KIND_BODY);
  acies_table_add_cell (table, 1, who);
  acies_table_add_cell (table, 1, hexes);
}

static void
add_list (AciesFlow *flow, const SetUp *set_up)
{
  const AciesHexLayout *layout = &set_up->battle->board->hexes->layout;
  g_autoptr (GPtrArray) commands = acies_side_list_commands (&set_up->battle->sides[set_up->side]);
  g_autoptr (AciesTable) table = acies_table_new (flow->size, "ll", TRUE);
  g_autofree char *key = g_markup_printf_escaped (
      _ ("The figure after a stroke is the facing. Facing 1 is %g° clockwise from the top of the map, and each next one 60° more."),
      acies_hexes_get_facing (layout, 1));

  acies_table_add_row (table, ACIES_ROW_KIND_HEAD);
  acies_table_add_cell (table, 1, _ ("Counters"));
  acies_table_add_cell (table, 1, _ ("Hexes"));
  for (guint i = 0; i < commands->len; i++)
    {
      const AciesCommand *command = commands->pdata[i];

      if (command->general != NULL)
        add_runs (table, set_up, command->general->id,
                  acies_game_name_of (set_up->context->game, ACIES_KIND_TERM, "general"),
                  command->general->name);
      for (guint j = 0; j < command->units->len; j++)
        {
          const AciesUnit *unit = command->units->pdata[j];

          add_runs (table, set_up, unit->id, acies_unit_get_code (unit), unit->name);
        }
    }
  acies_flow_add_table (flow, table);
  acies_flow_add_text (flow, (AciesStyle){ ACIES_LEAST_TYPE, ACIES_INK_SOFT }, 3, key);
}

/* An army that stands up and down the map has its list beside it, and any other under it. */
static void
compose_set_up (AciesPager *pager, gconstpointer data)
{
  const SetUp *set_up = data;
  double width = set_up->bounds.x1 - set_up->bounds.x0;
  double height = set_up->bounds.y1 - set_up->bounds.y0;
  guint span = height > width ? 1 : COLUMNS;
  g_autoptr (AciesFlow) head = acies_pager_new_flow (pager, COLUMNS);
  g_autoptr (AciesFlow) plan = acies_pager_new_flow (pager, span);
  g_autoptr (AciesFlow) list = acies_pager_new_flow (pager, span);
  g_autofree char *name = acies_side_dup_label (set_up->battle, set_up->side);
  g_autofree char *subtitle = g_markup_printf_escaped ("<i>%s</i>", _ ("Set-up"));

  acies_flow_add_title (head, name, subtitle, NULL, acies_side_colour (set_up->side, FALSE));
  acies_flow_add_strip (head, 6, 0);
  acies_pager_pour (pager, head, 0);

  double scale = MIN (MIN (plan->width / width,
                           (acies_pager_get_room (pager, 0) - 10) * (span == 1 ? 1 : 0.6) / height),
                      MOST_HEX_SIZE);
  acies_strip_add_drawing (acies_flow_add_strip (plan, height * scale + 8, 0), 0, 0,
                           (AciesDrawing){ draw_plan, width * scale, height * scale, set_up });
  acies_pager_pour (pager, plan, 0);
  add_list (list, set_up);
  acies_pager_pour (pager, list, COLUMNS - span);
}

void
acies_sheet_context_add_set_up (const AciesSheetContext *context, const AciesBattle *battle,
                                guint only)
{
  GPtrArray *bases = acies_bases_list (context->game, battle);

  acies_sheet_context_keep (context, bases, (GDestroyNotify) g_ptr_array_unref);
  for (guint side = 0; side < ACIES_N_SIDES; side++)
    {
      g_autoptr (GArray) centres = acies_path_new ();
      g_autofree char *name = acies_side_dup_label (battle, side);
      g_autofree char *title = g_strdup_printf (_ ("Set-up: %s"), name);
      AciesBox map = { 0, 0, battle->board->width, battle->board->depth };

      for (guint i = 0; i < bases->len; i++)
        {
          const AciesBase *base = bases->pdata[i];

          if (base->side == side && acies_hex_is_on (&battle->board->hexes->layout, base->hexes[0]))
            g_array_append_val (centres, base->placement->centre);
        }
      if (centres->len == 0 || (only != 0 && only != side + 1))
        continue;

      SetUp *set_up = g_memdup2 (
          &(SetUp){ context, battle, side, bases,
                    acies_box_intersect (
                        acies_box_inset (acies_path_get_bounds (centres), -PLAN_MARGIN), map) },
          sizeof (SetUp));
      acies_sheet_context_keep (context, set_up, g_free);
      acies_sheet_context_add_sheet (context,
                                     (AciesMaster){ title, .width = context->width,
                                                    .height = context->height, .columns = COLUMNS,
                                                    .largest = 9 },
                                     NULL, compose_set_up, set_up);
    }
}

static void
draw_counter (cairo_t *cr, const AciesDrawing *drawing)
{
  AciesBase base = *(const AciesBase *) drawing->subject;

  base.placement = &(AciesPlacement){ .nth = drawing->number };
  acies_paint_counter_face (cr, drawing->context, &base, drawing->height);
}

typedef struct
{
  AciesFlow *flow;
  AciesStrip *strip;
  double x;
  const AciesSheetContext *context;
} Sheet;

static void
add_counters (Sheet *sheet, AciesBase pattern, guint count)
{
  AciesBase *base = g_memdup2 (&pattern, sizeof pattern);
  double width = COUNTER_SIZE * base->n_hexes;

  acies_sheet_context_keep (sheet->context, base, g_free);
  for (guint nth = 0; nth < count; nth++)
    {
      if (sheet->strip == NULL || sheet->x + width > sheet->flow->width)
        {
          sheet->strip =
              acies_flow_add_strip (sheet->flow, COUNTER_SIZE, sheet->strip == NULL ? 4 : 0);
          sheet->x = 0;
        }
      acies_strip_add_drawing (
          sheet->strip, sheet->x, 0,
          (AciesDrawing){ draw_counter, width, COUNTER_SIZE, base, sheet->context->game, nth });
      sheet->x += width;
    }
}

typedef struct
{
  const AciesSheetContext *context;
  const AciesBattle *battle;
  guint only;
} CounterSheet;

static void
compose_counters (AciesPager *pager, gconstpointer data)
{
  const CounterSheet *all = data;
  const AciesGame *game = all->context->game;
  g_autoptr (AciesFlow) flow = acies_pager_new_flow (pager, 1);

  for (guint side = 0; side < ACIES_N_SIDES; side++)
    {
      g_autoptr (GPtrArray) commands = acies_side_list_commands (&all->battle->sides[side]);
      g_autofree char *name = acies_side_dup_label (all->battle, side);
      Sheet sheet = { flow, .context = all->context };

      if (all->only != 0 && all->only != side + 1)
        continue;
      if (commands->len > 0)
        acies_flow_add_heading (flow, name, _ ("Counters, 16 mm square"));
      for (guint i = 0; i < commands->len; i++)
        {
          const AciesCommand *command = commands->pdata[i];

          if (command->general != NULL)
            add_counters (
                &sheet, (AciesBase){ .side = side, .general = command->general, .n_hexes = 1 }, 1);
          for (guint j = 0; j < command->units->len; j++)
            {
              const AciesUnit *unit = command->units->pdata[j];

              add_counters (&sheet,
                            (AciesBase){ .side = side,
                                         .unit = unit,
                                         .entry = acies_unit_get_model (game, unit),
                                         .n_hexes = acies_unit_count_hexes (game, unit) },
                            unit->troop != NULL ? unit->count : 0);
            }
        }
    }
  acies_pager_pour (pager, flow, 0);
}

void
acies_sheet_context_add_counters (const AciesSheetContext *context, const AciesBattle *battle,
                                  guint only)
{
  acies_sheet_context_add_sheet (context,
                                 (AciesMaster){ _ ("Counters"), .width = context->width,
                                                .height = context->height, .columns = 1,
                                                .largest = 8, .true_size = TRUE },
                                 NULL, compose_counters, &(CounterSheet){ context, battle, only });
}

static void
draw_playing_map (cairo_t *cr, const AciesDrawing *drawing)
{
  const AciesBattle *battle = drawing->subject;
  AciesScene scene = { drawing->context,
                       battle,
                       NULL,
                       { drawing->number * ACIES_POINTS_A_MILLIMETRE, ACIES_PAINT_MARGIN / 2.0,
                         ACIES_PAINT_MARGIN / 2.0, battle->board->depth },
                       ACIES_PAINT_NAMES };

  acies_paint_ground (cr, &scene);
  acies_marks_paint (cr, &scene);
}

void
acies_sheet_context_add_playing_map (const AciesSheetContext *context, const AciesBattle *battle,
                                     guint millimetres)
{
  double scale = millimetres * ACIES_POINTS_A_MILLIMETRE;
  g_autofree char *title = g_strdup_printf (_ ("Playing map, %u mm hexes"), millimetres);

  acies_sheet_context_add_tiles (
      context, title,
      (AciesDrawing){ draw_playing_map, battle->board->width * scale + ACIES_PAINT_MARGIN,
                      battle->board->depth * scale + 1.5 * ACIES_PAINT_MARGIN, battle,
                      context->game, millimetres });
}
