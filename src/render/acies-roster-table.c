#include "render/acies-roster-table.h"

#include <glib/gi18n.h>

#include "rules/acies-prices.h"
#include "rules/acies-troops.h"

#define BOXES_A_LINE 6U
#define MOST_BOXES 48U

/* Below this size a row's second line runs on from its first. */
#define ROOMY_TYPE 7.5

typedef struct
{
  const AciesRoster *roster;
  const AciesGame *game;
  AciesTable *table;
  double size;
  guint n_factors; /* Columns. */
  const char *line_break;
} Setter;

static gboolean
is_factor_column (const AciesEntry *column)
{
  return acies_entry_flag (column, "brief") && !acies_entry_flag (column, "aside");
}

static void G_GNUC_PRINTF (3, 4)
    add_cell (const Setter *setter, guint span, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *markup = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);
  acies_table_add_cell (setter->table, span, markup);
}

/* The dagger goes first, so that the figures stay in line. */
static void
add_price (const Setter *setter, int price, gboolean unconfirmed)
{
  g_autofree char *markup = g_strdup_printf (
      "%s%s%d", unconfirmed ? acies_standing_get_mark (ACIES_STANDING_UNCONFIRMED) : "",
      price < 0 ? "−" : "", ABS (price));

  acies_table_add_cell (setter->table, 1, markup);
}

static gboolean
has_unconfirmed_price (const AciesEntry *entry)
{
  const AciesFigure *price = acies_entry_figure (entry, "price");

  return price != NULL && price->standing == ACIES_STANDING_UNCONFIRMED;
}

static void
draw_boxes (cairo_t *cr, const AciesDrawing *drawing)
{
  double pitch = drawing->width / MIN (drawing->number, BOXES_A_LINE);

  for (guint i = 0; i < drawing->number; i++)
    {
      guint line = i / BOXES_A_LINE;

      cairo_rectangle (cr, (i % BOXES_A_LINE + 0.1) * pitch, (line + 0.1) * pitch, pitch * 0.8,
                       pitch * 0.8);
    }
  acies_ink_stroke (cr, ACIES_INK_SOFT, 0.5);
}

static void
add_boxes (const Setter *setter, guint count)
{
  double pitch = setter->size * 1.25;
  guint lines = (count + BOXES_A_LINE - 1) / BOXES_A_LINE;

  if (count > 0 && count <= MOST_BOXES)
    acies_table_add_drawing (setter->table,
                             (AciesDrawing){ draw_boxes, pitch * MIN (count, BOXES_A_LINE),
                                             pitch * lines, .number = count });
}

static void
add_head (const Setter *setter)
{
  const AciesBrief *troops = &setter->roster->troops;

  acies_table_add_row (setter->table, ACIES_ROW_HEAD);
  acies_table_add_cell (setter->table, 2, "");
  add_cell (setter, 1, "%s", _ ("Troops"));
  for (guint i = 0; i < troops->columns->len; i++)
    if (is_factor_column (troops->columns->pdata[i]))
      add_cell (setter, 1, "%s", troops->chart->columns[i]);
  /* Translators: the price of one unit, in a narrow column. */
  add_cell (setter, 1, "%s", _ ("Each"));
  add_cell (setter, 1, "%s", _ ("Total"));
  /* Translators: heads the boxes that are ticked as units are lost. */
  add_cell (setter, 1, "%s", _ ("Lost"));
}

static void
add_band (const Setter *setter, const char *title, const char *remark, int points)
{
  acies_table_add_row (setter->table, ACIES_ROW_BAND);
  add_cell (setter, setter->n_factors + 4,
            "<span face='" ACIES_SERIF
            "' size='130%%' color='#%06x'><b>%s</b></span>   " ACIES_SOFT ("%s"),
            acies_side_colour (setter->roster->side, FALSE), title, remark);
  add_cell (setter, 1, "<b>%d</b>", points);
}

/* The name in bold over the description, or the description alone. */
static void
add_name (const Setter *setter, guint span, const char *name, const char *description)
{
  if (name != NULL)
    add_cell (setter, span, "<b>%s</b>%s%s", name, setter->line_break, description);
  else
    add_cell (setter, span, "<span weight='medium'>%s</span>", description);
}

static void
add_general (const Setter *setter, const AciesCommand *command)
{
  const AciesGeneral *general = command->general;
  const AciesUnit *host = acies_find_host (setter->game, command);
  int price = acies_general_get_price (setter->game, setter->roster->army, general);
  g_autofree char *description = acies_general_describe (setter->game, general);
  g_autoptr (GString) figures = g_string_new (NULL);
  gboolean unconfirmed =
      has_unconfirmed_price (acies_game_find (setter->game, ACIES_KIND_GRADE, general->grade));

  for (guint i = 0; general->options != NULL && general->options[i] != NULL; i++)
    unconfirmed |= has_unconfirmed_price (
        acies_game_find (setter->game, ACIES_KIND_STATUS, general->options[i]));

  acies_brief_describe (&setter->roster->grades,
                        acies_brief_get_row (&setter->roster->grades, general->grade), figures);
  if (general->chief)
    acies_markup_add (figures, " · ", "<b>%s</b>", _ ("Commander-in-chief"));
  if (host != NULL)
    {
      g_autofree char *label = acies_unit_dup_label (setter->game, host);
      /* Translators: a general is included in a unit, such as "Hearth troop". */
      g_autofree char *with = g_strdup_printf (_ ("With: %s"), label);

      acies_markup_add (figures, setter->line_break, "<i>%s</i>", with);
    }

  acies_table_add_row (setter->table, ACIES_ROW_BODY);
  acies_table_add_drawing (setter->table, acies_drawing_for_general (general->chief, setter->size));
  acies_table_add_cell (setter->table, 1, "");
  add_name (setter, 1, general->name, description);
  acies_table_add_cell (setter->table, setter->n_factors + 1, figures->str);
  add_price (setter, price, unconfirmed);
  add_boxes (setter, 1);
}

/* The chart's cell, with the unit's options added in where the column asks for that. */
static char *
dup_factor (const Setter *setter, const AciesUnit *unit, const AciesChartRow *row, guint column)
{
  const char *summed = acies_entry_text (setter->roster->troops.columns->pdata[column], "summed");

  if (summed == NULL)
    return acies_chart_dup_cell (row, column);
  return g_strdup_printf (
      "%g%s", acies_unit_sum (setter->game, unit, summed),
      acies_standing_get_mark (g_array_index (row->standings, AciesStanding, column)));
}

static void
add_factors (const Setter *setter, const AciesUnit *unit, const AciesEntry *troop)
{
  const GPtrArray *columns = setter->roster->troops.columns;
  g_autofree char *innate = acies_unit_dup_innate (setter->game, unit);
  g_autoptr (AciesChartRow) row =
      acies_chart_row_new (setter->game, troop, columns, (AciesChartSwap){ "innate", innate });

  for (guint i = 0; i < columns->len; i++)
    {
      if (!is_factor_column (columns->pdata[i]))
        continue;

      g_autofree char *factor = dup_factor (setter, unit, row, i);
      g_autoptr (GString) markup = g_string_new (factor);

      if (i + 1 < columns->len && acies_entry_flag (columns->pdata[i + 1], "aside")
          && *row->cells[i + 1] != '\0')
        {
          g_autofree char *aside = dup_factor (setter, unit, row, i + 1);

          g_string_append_printf (
              markup, "%s<span style='italic' size='%d'>" ACIES_SOFT ("%s") "</span>",
              setter->line_break,
              pango_units_from_double (MAX (setter->size * 0.92, ACIES_LEAST_TYPE)), aside);
        }
      acies_table_add_cell (setter->table, 1, markup->str);
    }
}

static void
add_unit (const Setter *setter, const AciesUnit *unit, gboolean in_train)
{
  const AciesEntry *troop = acies_unit_get_troop (setter->game, unit);
  const AciesChartRow *row = acies_brief_get_row (&setter->roster->troops, unit->troop);
  int price = acies_unit_get_price (setter->game, setter->roster->army, unit);
  g_autofree char *description = acies_unit_describe (setter->game, unit);
  gboolean unconfirmed =
      has_unconfirmed_price (troop)
      || has_unconfirmed_price (acies_entry_child (troop, ACIES_KIND_QUALITY, unit->quality));

  for (guint i = 0; unit->options != NULL && unit->options[i] != NULL; i++)
    unconfirmed |=
        has_unconfirmed_price (acies_entry_child (troop, ACIES_KIND_OPTION, unit->options[i]));

  acies_table_add_row (setter->table, ACIES_ROW_BODY);
  acies_table_add_drawing (
      setter->table,
      acies_drawing_for_troop (setter->game, troop, setter->roster->side, setter->size));
  add_cell (setter, 1, "<b>%u</b>", unit->count);
  add_name (setter, row != NULL ? 1 : setter->n_factors + 1, unit->name, description);
  if (row != NULL)
    add_factors (setter, unit, troop);
  if (troop == NULL)
    return;
  add_price (setter, price, unconfirmed);
  add_price (setter, price * (int) unit->count, FALSE);
  if (!in_train || acies_entry_flag (acies_unit_get_category (setter->game, unit), "camp"))
    add_boxes (setter, unit->count);
}

static void
add_command (const Setter *setter, guint index)
{
  const AciesCommand *command = setter->roster->army->commands->pdata[index];
  const AciesCommandTotals *totals =
      &g_array_index (setter->roster->totals->commands, AciesCommandTotals, index);
  g_autofree char *label = acies_command_dup_label (setter->game, setter->roster->army, command);
  g_autofree char *units =
      g_strdup_printf (ngettext ("%d unit", "%d units", (gulong) totals->units), totals->units);

  /* Bases on the map carry the number, which a command's own name would hide. */
  g_autofree char *title =
      command->name != NULL ? g_strdup_printf ("%u · %s", index + 1, label) : g_strdup (label);

  add_band (setter, title, units, totals->points);
  if (command->general != NULL)
    add_general (setter, command);
  for (guint i = 0; i < command->units->len; i++)
    add_unit (setter, command->units->pdata[i], FALSE);
}

void
acies_flow_add_roster_table (AciesFlow *flow, const AciesRoster *roster)
{
  const AciesArmy *army = roster->army;
  g_autoptr (GString) aligns = g_string_new (NULL);

  for (guint i = 0; i < roster->troops.columns->len; i++)
    if (is_factor_column (roster->troops.columns->pdata[i]))
      g_string_append_c (aligns, acies_chart_get_align (roster->troops.chart, i));

  g_autofree char *all = g_strconcat ("crl", aligns->str, "rrf", NULL);
  g_autoptr (AciesTable) table = acies_table_new (flow->size, all, TRUE);
  Setter setter = { roster,     roster->press->game, table,
                    flow->size, (guint) aligns->len, flow->size >= ROOMY_TYPE ? "\n" : "  " };

  add_head (&setter);
  for (guint i = 0; i < army->commands->len; i++)
    add_command (&setter, i);
  if (army->train->len > 0)
    add_band (&setter, acies_game_name_of (setter.game, ACIES_KIND_TERM, "train"), "",
              roster->totals->train_points);
  for (guint i = 0; i < army->train->len; i++)
    add_unit (&setter, army->train->pdata[i], TRUE);

  acies_flow_add_strip (flow, flow->size, 0);
  acies_flow_add_table (flow, table);
}
