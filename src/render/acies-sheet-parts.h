#pragma once

#include "model/acies-battle.h"
#include "render/acies-layout.h"
#include "rules/acies-chart.h"
#include "rules/acies-report.h"
#include "setup/acies-aces.h"

/* The sheets, and the parts that they share. */

/* One run of printing. What it points to outlives the pages. */
typedef struct
{
  const AciesGame *game;
  const AciesReport *report; /* NULL without a document. */
  GPtrArray *pages;          /* AciesPage */
  GPtrArray *kept;           /* GBytes, each of which frees something that the pages point to. */
  double width;              /* Of upright paper. */
  double height;
} AciesPress;

/* @battle is NULL for an army on its own. */
void acies_press_add_roster (const AciesPress *press, const AciesArmy *army,
                             const AciesBattle *battle, guint side);
void acies_press_add_map (const AciesPress *press, const AciesBattle *battle, const char *title);
void acies_press_add_scenario (const AciesPress *press, const AciesBattle *battle,
                               const char *title);
void acies_press_add_list (const AciesPress *press, const AciesList *list);
void acies_press_add_reference (const AciesPress *press);
/* Cards to cut out: of the Aces that are held, and of them all. */
void acies_press_add_cards (const AciesPress *press, const AciesBattle *battle);
void acies_press_add_deck (const AciesPress *press);

/* For a battle on hexes: each side's set-up, counters to cut out, and the map with hexes of
 * @millimetres. */
void acies_press_add_set_up (const AciesPress *press, const AciesBattle *battle);
void acies_press_add_counters (const AciesPress *press, const AciesBattle *battle);
void acies_press_add_playing_map (const AciesPress *press, const AciesBattle *battle,
                                  guint millimetres);

#define ACIES_POINTS_A_MILLIMETRE (72 / 25.4)

/* Takes @data, and keeps it as long as the pages. */
void acies_press_keep (const AciesPress *press, gpointer data, GDestroyNotify destroy);

/* Adds a sheet with the game's imprint and footnotes, which follow @remark (plain, may be NULL). */
void acies_press_add_sheet (const AciesPress *press, AciesMaster master, const char *remark,
                            AciesCompose compose, gconstpointer data);

/* For acies_markup_add(): words that matter less. */
#define ACIES_SOFT(format) "<span color='#5e574e'>" format "</span>"

/* Returns markup to follow a figure: a dagger for one that is unconfirmed, and otherwise nothing.
 */
const char *acies_standing_get_mark (AciesStanding standing);

/* Returns: (transfer full): the markup of a cell, with its mark. */
char *acies_chart_dup_cell (const AciesChartRow *row, guint column);

/* 'l' for a column of words and 'c' for one of figures. */
char acies_chart_get_align (const AciesChart *chart, guint column);

/* The columns of a chart that the game wants beside an army or a map. */
typedef struct
{
  AciesChart *chart;  /* NULL when the game has none. */
  GPtrArray *columns; /* AciesEntry: all the chart's. */
} AciesBrief;

/* Finds the chart that has a row for each entry of @kind, and columns flagged "brief". */
AciesBrief acies_brief_find (const AciesGame *game, AciesKind kind);
void acies_brief_clear (AciesBrief *brief);

/* NULL when the chart has no row for @id. */
const AciesChartRow *acies_brief_get_row (const AciesBrief *brief, const char *id);

/* Appends the brief cells of @row, which may be NULL, as a phrase: "Order die +3 · Range 8". */
void acies_brief_describe (const AciesBrief *brief, const AciesChartRow *row, GString *markup);

/* The map, as large as fits. */
AciesDrawing acies_drawing_for_map (const AciesPress *press, const AciesBattle *battle,
                                    double width, double height);

/* Symbols to go beside type of @size. */
AciesDrawing acies_drawing_for_troop (const AciesGame *game, const AciesEntry *troop, guint side,
                                      double size);
AciesDrawing acies_drawing_for_general (gboolean chief, double size);

/* Lists @findings (AciesFinding) under a heading, if there are any. */
void acies_flow_add_findings (AciesFlow *flow, const GPtrArray *findings);

/* Lists the Aces that @army has rolled or holds, if its side has any. */
void acies_flow_add_aces (AciesFlow *flow, AciesHand hand, const AciesArmy *army);

/* The name that an army goes by on paper. */
const char *acies_army_get_printed_name (const AciesArmy *army);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AciesBrief, acies_brief_clear)
