#include <glib/gi18n.h>

#include "render/acies-roster-table.h"
#include "rules/acies-list-words.h"
#include "rules/acies-ratings.h"
#include "rules/acies-troops.h"
#include "setup/acies-aces.h"
#include "setup/acies-secrets.h"

#define COLUMNS 2

/* Beyond this, nobody would tick boxes. */
#define LONGEST_TRACK 400

static void
add_headline (GArray *headlines, GPtrArray *strings, char *figure, const char *caption)
{
  AciesHeadline headline = { figure, caption };

  g_ptr_array_add (strings, figure);
  g_array_append_val (headlines, headline);
}

static char *
dup_subtitle (const AciesRoster *roster)
{
  const AciesArmy *army = roster->army;
  const char *number =
      army->list != NULL && army->list->number != NULL ? army->list->number : army->list_number;
  GString *markup = g_string_new (NULL);
  g_autofree char *game = acies_game_dup_title (roster->press->game);
  g_autoptr (GPtrArray) fields = acies_game_list_ratings (roster->press->game, "army");

  if (army->player != NULL)
    acies_markup_add (markup, "", "<b>%s</b>", army->player);
  if (number != NULL)
    {
      g_autofree char *list = g_strdup_printf (_ ("List %s"), number);

      acies_markup_add (markup, " · ", "%s", list);
    }
  if (army->list != NULL)
    acies_markup_add (markup, number != NULL ? ", " : " · ", "%s",
                      acies_list_get_title (army->list));
  if (army->list != NULL && army->options != NULL)
    {
      g_autofree char *options =
          acies_keys_dup_names (roster->press->game, army->list, army->options);

      acies_markup_add (markup, " ", "(%s)", options);
    }
  if (army->year != 0)
    {
      g_autofree char *year = acies_year_format (army->year);

      acies_markup_add (markup, " · ", "%s", year);
    }
  if (roster->battle != NULL && roster->battle->board->hexes == NULL)
    acies_markup_add (markup, " · ", "%s",
                      acies_role_get_name (acies_battle_get_role (roster->battle, roster->side)));
  for (guint i = 0; i < fields->len; i++)
    {
      const AciesEntry *field = fields->pdata[i];

      if (acies_ratings_get (army->ratings, field->id) != NULL
          && !g_str_equal (field->id, ACIES_RATING_LEVEL))
        acies_markup_add (markup, " · ", "%s: %s", field->name,
                          acies_ratings_get (army->ratings, field->id));
    }
  acies_markup_add (markup, "\n", "<i>%s</i>", game);
  return g_string_free (markup, FALSE);
}

static void
add_title (AciesFlow *flow, const AciesRoster *roster)
{
  const AciesTotals *totals = roster->totals;
  g_autofree char *subtitle = dup_subtitle (roster);
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) headlines = g_array_new (FALSE, FALSE, sizeof (AciesHeadline));

  if (roster->army->budget > 0)
    add_headline (headlines, strings,
                  g_strdup_printf ("%d / %d", totals->points, roster->army->budget), _ ("Points"));
  add_headline (headlines, strings, g_strdup_printf ("%d", totals->units), _ ("Units"));
  if (totals->break_value > 0 || !totals->listless)
    add_headline (headlines, strings, g_strdup_printf ("%d", totals->break_value),
                  acies_game_name_break (roster->press->game));
  for (guint i = 0; i < totals->stats->len; i++)
    {
      const AciesStat *stat = &g_array_index (totals->stats, AciesStat, i);

      add_headline (headlines, strings, acies_stat_format (stat), stat->name);
    }
  acies_flow_add_title (flow, acies_army_get_printed_name (roster->army), subtitle, headlines,
                        acies_side_colour (roster->side, FALSE));
}

static void
add_small_print (AciesFlow *flow, const GString *markup)
{
  if (markup->len > 0)
    acies_flow_add_text (flow,
                         (AciesStyle){ MAX (flow->size - 1, ACIES_LEAST_TYPE), ACIES_INK_SOFT }, 3,
                         markup->str);
}

static void
add_key_to_columns (AciesFlow *flow, const AciesRoster *roster)
{
  g_autoptr (GPtrArray) ratings = acies_roster_list_ratings (roster);
  g_autoptr (GString) markup = g_string_new (NULL);

  for (guint i = 0; i < roster->troops.columns->len; i++)
    {
      const AciesEntry *column = roster->troops.columns->pdata[i];

      if (column->note != NULL && acies_entry_flag (column, "brief"))
        acies_markup_add (markup, " ", "%s", column->note);
    }
  for (guint i = 0; i < ratings->len; i++)
    {
      const AciesEntry *field = ratings->pdata[i];

      if (acies_entry_text (field, "legend") != NULL)
        acies_markup_add (markup, " · ", "<b>%s</b> %s", field->name,
                          acies_entry_text (field, "legend"));
    }
  add_small_print (flow, markup);
}

static void
draw_track_box (cairo_t *cr, const AciesDrawing *drawing)
{
  cairo_rectangle (cr, 0, 0, drawing->width, drawing->height);
  acies_ink_stroke (cr, ACIES_INK_SOFT, drawing->number != 0 ? 1.6 : 0.5);
}

/* What the charts flagged "track" say that each loss counts. */
static void
add_key_to_track (AciesFlow *flow, const AciesGame *game)
{
  const GPtrArray *charts = game->entries[ACIES_KIND_CHART];
  g_autoptr (GString) markup = g_string_new (NULL);

  for (guint i = 0; i < charts->len; i++)
    {
      if (!acies_entry_flag (charts->pdata[i], "track"))
        continue;

      g_autoptr (AciesChart) chart = acies_chart_new (game, charts->pdata[i]);
      acies_markup_add (markup, " · ", "<i>%s</i>", chart->heading);
      for (guint j = 0; chart->columns[0] != NULL && j < chart->rows->len; j++)
        {
          const AciesChartRow *row = chart->rows->pdata[j];
          g_autofree char *cell = acies_chart_dup_cell (row, 0);

          acies_markup_add (markup, " · ", "%s", row->label);
          g_string_append_printf (markup, " <b>%s</b>", cell);
        }
    }
  add_small_print (flow, markup);
}

static void
add_track (AciesFlow *flow, const char *title, const char *aside, int length)
{
  if (length <= 0 || length > LONGEST_TRACK)
    return;

  int a_line = CLAMP (length, 20, 36);
  double pitch = flow->width / a_line;
  double side = pitch - 2;
  double height = MIN (side, flow->size * 2);
  AciesStrip *strip = NULL;

  acies_flow_add_heading (flow, title, aside);
  for (int i = 0; i < length; i++)
    {
      gboolean last = i + 1 == length;
      double x = i % a_line * pitch + 1;
      AciesStyle style = { MIN (flow->size, 7.5), last ? ACIES_INK : ACIES_INK_SOFT,
                           .align = PANGO_ALIGN_CENTER };
      g_autofree char *number = g_strdup_printf (last ? "<b>%d</b>" : "%d", i + 1);

      if (i % a_line == 0)
        strip = acies_flow_add_strip (flow, height, i == 0 ? 4 : 2);
      strip->keep = TRUE;
      if (last || (i + 1) % 5 == 0)
        acies_strip_add_box (strip, x, 0, side, height, ACIES_INK_TINT);
      acies_strip_add_drawing (
          strip, x, 0, (AciesDrawing){ draw_track_box, side, height, .number = last ? 1 : 0 });
      acies_strip_add_text (strip, x - 1, height / 2 - style.size * 0.6, pitch, 1, style, number);
    }
}

/* Takes @title. */
static void
add_value_track (AciesFlow *flow, const AciesGame *game, char *title, int value, int breaks_at)
{
  g_autofree char *name = title;
  /* Translators: as in "17 VD; breaks at 9 lost". */
  g_autofree char *aside =
      g_strdup_printf (_ ("%d %s; breaks at %d lost"), value,
                       acies_game_name_of (game, ACIES_KIND_TERM, "value"), breaks_at);

  add_track (flow, name, aside, breaks_at);
}

/* One for each command where they break on their own, and one for all of them together. */
static void
add_break_tracks (AciesFlow *flow, const AciesRoster *roster)
{
  const AciesGame *game = roster->press->game;
  const AciesTotals *totals = roster->totals;
  const GArray *side = roster->battle != NULL && roster->battle->sides[roster->side].armies->len > 1
                           ? roster->press->report->sides[roster->side]
                           : NULL;
  int value = 0;

  for (guint i = 0; i < totals->commands->len; i++)
    {
      AciesCommandTotals sums = g_array_index (totals->commands, AciesCommandTotals, i);

      value += sums.value;
      add_value_track (
          flow, game,
          acies_command_dup_label (game, roster->army, roster->army->commands->pdata[i]),
          sums.value, sums.break_value);
    }
  if (side != NULL && side->len >= 2)
    add_value_track (flow, game, g_strdup (_ ("The whole side")),
                     g_array_index (side, AciesStat, 0).value,
                     g_array_index (side, AciesStat, 1).value);
  else if (totals->listless)
    add_track (flow, _ ("Losses"), acies_game_name_break (game), totals->break_value);
  else if (value == 0)
    add_track (flow, _ ("Break track"), NULL, totals->break_value);
  else if (totals->commands->len > 1)
    add_value_track (flow, game, g_strdup (_ ("The whole army")), value, totals->break_value);
  if (totals->break_value > 0)
    add_key_to_track (flow, game);
}

static gboolean
army_has (const AciesRoster *roster, const GPtrArray *units, const AciesEntry *ability)
{
  const GPtrArray *commands = roster->army->commands;

  for (guint i = 0; i < commands->len && ability->kind == ACIES_KIND_STATUS; i++)
    {
      const AciesGeneral *general = ((const AciesCommand *) commands->pdata[i])->general;

      if (general != NULL && acies_set_has (general->options, ability->id))
        return TRUE;
    }
  for (guint i = 0; i < units->len && ability->kind != ACIES_KIND_STATUS; i++)
    {
      const AciesUnit *unit = units->pdata[i];

      if (ability->kind == ACIES_KIND_QUALITY
              ? g_strcmp0 (unit->quality, ability->id) == 0
              : acies_unit_has_option (roster->press->game, unit, ability->id))
        return TRUE;
    }
  return FALSE;
}

/* Returns: (transfer container): the entries with a note that the army has. */
static GPtrArray *
list_abilities (const AciesRoster *roster)
{
  static const AciesKind kinds[] = { ACIES_KIND_QUALITY, ACIES_KIND_OPTION, ACIES_KIND_STATUS };
  g_autoptr (GPtrArray) units = acies_army_list_units (roster->army);
  GPtrArray *abilities = g_ptr_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      const GPtrArray *entries = roster->press->game->entries[kinds[i]];

      for (guint j = 0; j < entries->len; j++)
        if (((const AciesEntry *) entries->pdata[j])->note != NULL
            && army_has (roster, units, entries->pdata[j]))
          g_ptr_array_add (abilities, entries->pdata[j]);
    }
  return abilities;
}

static void
pour_abilities (AciesPager *pager, const GPtrArray *abilities)
{
  guint a_column = (abilities->len + COLUMNS - 1) / COLUMNS;

  for (guint column = 0; column < COLUMNS; column++)
    {
      g_autoptr (AciesFlow) flow = acies_pager_new_flow (pager, 1);

      for (guint i = column * a_column; i < MIN ((column + 1) * a_column, abilities->len); i++)
        {
          const AciesEntry *ability = abilities->pdata[i];
          g_autoptr (GString) markup = g_string_new (NULL);

          acies_markup_add (markup, "", "<b>%s</b>  %s", ability->name, ability->note);
          g_string_append (markup, acies_standing_get_mark (ability->standing));
          acies_flow_add_text (flow, (AciesStyle){ flow->size, ACIES_INK }, 2, markup->str);
        }
      acies_pager_pour (pager, flow, column);
    }
}

/* Takes @text, which may be NULL. */
static void
add_secret (AciesTable *table, const char *label, char *text)
{
  g_autofree char *owned = text;

  if (owned == NULL)
    return;

  g_autofree char *head = g_markup_printf_escaped ("<b>%s</b>", label);
  g_autofree char *body = g_markup_escape_text (owned, -1);
  acies_table_add_row (table, ACIES_ROW_BODY);
  acies_table_add_cell (table, 1, head);
  acies_table_add_cell (table, 1, body);
}

/* Units count toward the break value only once they are on the table. */
static char *
describe_break (const AciesRoster *roster, const AciesSide *side)
{
  g_autoptr (GPtrArray) units = acies_army_list_units (roster->army);
  int absent = 0;

  for (guint i = 0; i < units->len; i++)
    {
      const AciesUnit *unit = units->pdata[i];

      absent += (int) (unit->count - acies_side_count_present (side, unit->id))
                * (int) acies_unit_sum (roster->press->game, unit, "break");
    }
  return absent > 0 ? g_strdup_printf (_ ("%d, until the hidden units are on the table"),
                                       roster->totals->break_value - absent)
                    : NULL;
}

static void
add_plan (AciesFlow *flow, const AciesRoster *roster)
{
  const AciesGame *game = roster->press->game;
  const AciesSide *side = &roster->battle->sides[roster->side];
  g_autoptr (AciesTable) table = acies_table_new (flow->size, "fl", FALSE);

  if (side->order->len == 0 && side->marching == 0 && side->ambushes->len == 0)
    return;

  add_secret (table, _ ("Left to right"), acies_secrets_describe_order (game, side));
  add_secret (table, _ ("Flank march"), acies_secrets_describe_march (game, side));
  for (guint i = 0; i < side->ambushes->len; i++)
    {
      g_autofree char *label = g_strdup_printf (_ ("Ambush %u"), i + 1);
      char *contents = acies_secrets_describe_ambush (game, side, side->ambushes->pdata[i]);

      add_secret (table, label, contents != NULL ? contents : g_strdup (_ ("Dummy")));
    }
  add_secret (table, _ ("Break value"), describe_break (roster, side));
  acies_flow_add_heading (flow, _ ("Battle plan"), _ ("Secret"));
  acies_flow_add_table (flow, table);
}

static void
compose (AciesPager *pager, gconstpointer data)
{
  const AciesRoster *roster = data;
  g_autoptr (AciesFlow) body = acies_pager_new_flow (pager, COLUMNS);
  g_autoptr (AciesFlow) tail = acies_pager_new_flow (pager, COLUMNS);
  g_autoptr (GPtrArray) abilities = list_abilities (roster);
  g_autoptr (GPtrArray) findings =
      acies_report_list (roster->press->report, ACIES_TOPIC_ARMY, roster->army->id);

  add_title (body, roster);
  acies_flow_add_roster_table (body, roster);
  add_key_to_columns (body, roster);
  add_break_tracks (body, roster);
  if (abilities->len > 0)
    acies_flow_add_heading (body, _ ("Abilities"), NULL);
  acies_pager_pour (pager, body, 0);
  pour_abilities (pager, abilities);

  if (roster->battle != NULL)
    {
      add_plan (tail, roster);
      acies_flow_add_aces (tail, acies_hand (roster->press->game, roster->battle, roster->side),
                           roster->army);
    }
  acies_flow_add_findings (tail, findings);
  if (roster->army->notes != NULL)
    {
      g_autofree char *notes = g_markup_escape_text (roster->army->notes, -1);

      acies_flow_add_heading (tail, _ ("Notes"), NULL);
      acies_flow_add_text (tail, (AciesStyle){ tail->size * 1.15, ACIES_INK, ACIES_FACE_SERIF }, 3,
                           notes);
    }
  acies_pager_pour (pager, tail, 0);
}

void
acies_press_add_roster (const AciesPress *press, const AciesArmy *army, const AciesBattle *battle,
                        guint side)
{
  g_auto (AciesBrief) troops = acies_brief_find (press->game, ACIES_KIND_TROOP);
  g_auto (AciesBrief) grades = acies_brief_find (press->game, ACIES_KIND_GRADE);
  g_autofree char *verdict = acies_report_dup_verdict (press->report, army);
  g_autofree char *title = g_strdup_printf (_ ("Roster: %s"), acies_army_get_printed_name (army));
  AciesRoster roster = { press,  army, acies_report_get_totals (press->report, army->id),
                         battle, side, troops,
                         grades };
  AciesMaster master = { title, .width = press->width, .height = press->height, .columns = COLUMNS,
                         .largest = troops.chart != NULL || acies_game_has_hexes (press->game)
                                        ? 8.5
                                        : 10 };

  acies_press_add_sheet (press, master, verdict, compose, &roster);
}
