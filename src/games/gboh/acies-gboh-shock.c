#include <glib/gi18n.h>
#include <math.h>

#include "games/gboh/acies-gboh.h"
#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "setup/terrain/acies-ground.h"

#define N_COLUMNS 13
#define N_ROLLS 10

typedef struct
{
  const AciesGame *game;
  const AciesMatchUp *match_up;
  const AciesEntry *attacker; /* Their types on the charts. */
  const AciesEntry *defender;
  AciesOutcome *outcome;
  int column;
} Shock;

static int
get (const Shock *shock, const char *circumstance)
{
  return acies_match_up_get (shock->match_up, circumstance);
}

static gboolean
is (const AciesEntry *type, const char *id)
{
  return g_str_equal (type->id, id);
}

static void
shift (Shock *shock, const char *label, int columns)
{
  shock->column += columns;
  if (columns != 0)
    acies_tallies_add (shock->outcome->sums, label, columns > 0 ? _ ("%d right") : _ ("%d left"),
                       ABS (columns));
}

static void
shift_for_size (Shock *shock)
{
  int own = acies_ratings_get_int (shock->match_up->attacker->ratings, ACIES_RATING_SIZE);
  int other = acies_ratings_get_int (shock->match_up->defender->ratings, ACIES_RATING_SIZE);
  gboolean larger = own > other;

  if (own <= 0 || other <= 0
      || (shock->attacker != shock->defender
          && (acies_entry_flag (shock->attacker, "no-size")
              || acies_entry_flag (shock->defender, "no-size"))))
    return;

  /* The ratio is rounded the attacker's way if he has moved. */
  double ratio = (double) MAX (own, other) / MIN (own, other);
  int steps = (int) (larger == (get (shock, "moved") != 0) ? ceil (ratio) : floor (ratio)) - 1;
  g_autofree char *label = g_strdup_printf (_ ("Size %d against %d"), own, other);
  shift (shock, label, larger ? steps : -steps);
}

static void
shift_for_circumstances (Shock *shock)
{
  g_autoptr (GPtrArray) rows =
      acies_entry_list (acies_game_find (shock->game, ACIES_KIND_CHART, "shifts"), ACIES_KIND_ROW);
  gboolean charges_phalanx = is (shock->defender, "PH") && !is (shock->attacker, "PH")
                             && shock->match_up->aspect == ACIES_ASPECT_FRONT;

  if (shock->match_up->terrain != NULL)
    shift (shock, shock->match_up->terrain->name,
           acies_entry_int (shock->match_up->terrain, "shock-shift"));
  for (guint i = 0; i < rows->len; i++)
    {
      const AciesEntry *row = rows->pdata[i];

      if ((!is (row, "covered") || charges_phalanx)
          && (!is (row, "some-higher") || !get (shock, "all-higher")))
        shift (shock, acies_game_name_of (shock->game, ACIES_KIND_FIELD, row->id),
               get (shock, row->id) * acies_entry_int (row, "shock-shift"));
    }
  shift (shock, _ ("The attacker’s armour or weight"),
         (int) acies_unit_sum (shock->game, shock->match_up->attacker, "own-shift"));
  shift (shock, _ ("The defender’s armour or weight"),
         -(int) acies_unit_sum (shock->game, shock->match_up->defender, "own-shift"));
}

/* Returns: "AS", "DS" or NULL. */
static const char *
find_superiority (const Shock *shock)
{
  const AciesMatchUp *match_up = shock->match_up;
  const char *cell = acies_game_get_cell (shock->game, "shock-superiority", shock->defender->id,
                                          shock->attacker->id);
  gboolean mounted =
      acies_entry_flag (acies_troop_get_category (shock->game, shock->attacker), "mounted");
  gboolean denied = (mounted && is (shock->defender, "EL"))
                    || acies_entry_flag (match_up->terrain, "no-position") || get (shock, "pinned");

  if (get (shock, "in-column") || (match_up->aspect != ACIES_ASPECT_FRONT && !denied))
    {
      acies_tallies_add (
          shock->outcome->sums,
          get (shock, "in-column") ? _ ("The defender is in column") : _ ("Position"), "AS");
      return "AS";
    }
  if (match_up->aspect != ACIES_ASPECT_FRONT)
    acies_outcome_note (shock->outcome, _ ("Position gives no superiority here."));
  if (g_strcmp0 (cell, "DS•") == 0)
    {
      cell = acies_unit_sum (shock->game, match_up->defender, "is-javelin") > 0
                     && !get (shock, "no-javelins")
                 ? "DS"
                 : NULL;
      acies_outcome_note (shock->outcome,
                          _ ("The defender is superior only while he has javelins."));
    }
  if (g_strcmp0 (cell, "AS") != 0 && g_strcmp0 (cell, "DS") != 0)
    return NULL;
  acies_tallies_add (shock->outcome->sums, _ ("Weapons"), "%s", cell);
  return cell;
}

/* A cell is "3(2)". Returns: whether it is. */
static gboolean
read_hits (const Shock *shock, int roll, int *attacker, int *defender)
{
  g_autofree char *row = g_strdup_printf (
      "%d", CLAMP (roll + get (shock, "attacker-charisma") - get (shock, "defender-charisma"), 0,
                   N_ROLLS - 1));
  g_autofree char *column = g_strdup_printf ("c%d", shock->column);
  const char *cell = acies_game_get_cell (shock->game, "shock-results", row, column);

  if (cell == NULL || !g_regex_match_simple ("^\\d\\(\\d\\)$", cell, 0, 0))
    return FALSE;
  *attacker = g_ascii_digit_value (cell[0]);
  *defender = g_ascii_digit_value (cell[2]);
  return TRUE;
}

static void
add_odds (const Shock *shock, const char *superiority)
{
  int hits[N_ROLLS][2];
  int sums[2] = { 0 };

  for (int roll = 0; roll < N_ROLLS; roll++)
    {
      if (!read_hits (shock, roll, &hits[roll][0], &hits[roll][1]))
        return;
      sums[0] += hits[roll][0] *= g_strcmp0 (superiority, "DS") == 0 ? 3 : 1;
      sums[1] += hits[roll][1] *= g_strcmp0 (superiority, "AS") == 0 ? 2 : 1;
    }
  /* The highest roll is the attacker's best. */
  for (int last = N_ROLLS - 1, next = last; last >= 0; last = next)
    {
      while (next >= 0 && hits[next][0] == hits[last][0] && hits[next][1] == hits[last][1])
        next--;
      acies_outcome_add_slice (shock->outcome, (double) (last - next) / N_ROLLS,
                               hits[last][1] - hits[last][0], _ ("Attacker %d, defender %d"),
                               hits[last][0], hits[last][1]);
    }
  acies_tallies_add (shock->outcome->odds, _ ("Mean hits on the attacker"), "%.1f",
                     (double) sums[0] / N_ROLLS);
  acies_tallies_add (shock->outcome->odds, _ ("Mean hits on the defender"), "%.1f",
                     (double) sums[1] / N_ROLLS);
}

void
acies_gboh_match_up (const AciesGame *game, const AciesMatchUp *match_up, AciesOutcome *outcome)
{
  Shock shock = { game, match_up, acies_unit_get_chart_type (game, match_up->attacker),
                  acies_unit_get_chart_type (game, match_up->defender), outcome };
  g_autofree char *chart = g_strconcat ("clash-", acies_aspect_get_id (match_up->aspect), NULL);
  gboolean typed = shock.attacker != NULL && shock.defender != NULL;
  const char *cell =
      typed && !acies_entry_flag (acies_unit_get_model (game, match_up->attacker), "no-attack")
          ? acies_game_get_cell (game, chart, shock.defender->id, shock.attacker->id)
          : NULL;
  guint64 column = 0;
  gboolean allowed =
      cell != NULL && g_ascii_string_to_unsigned (cell, 10, 1, N_COLUMNS, &column, NULL);
  const char *superiority = NULL;

  if (allowed)
    {
      shock.column = (int) column;
      acies_tallies_add (outcome->sums, _ ("Clash of spears and swords"), _ ("column %d"),
                         shock.column);
      shift_for_size (&shock);
      shift_for_circumstances (&shock);
      shock.column = CLAMP (shock.column, 1, N_COLUMNS);
      superiority = find_superiority (&shock);
      add_odds (&shock, superiority);
      acies_gboh_add_pre_shock (game, match_up, outcome);
      outcome->verdict =
          g_strdup_printf (superiority == NULL   ? _ ("Column %d, no superiority")
                           : *superiority == 'A' ? _ ("Column %d, attacker superior")
                                                 : _ ("Column %d, defender superior"),
                           shock.column);
      outcome->brief = g_strdup_printf ("%d%s%s", shock.column, superiority != NULL ? " " : "",
                                        superiority != NULL ? superiority : "");
      outcome->lean = superiority == NULL ? 0 : *superiority == 'A' ? 1 : -1;
    }
  else
    {
      outcome->verdict =
          g_strdup (typed ? _ ("The attack is not allowed") : _ ("Say what each type fights as"));
      outcome->brief = g_strdup ("NA");
    }
  if (allowed && is (shock.attacker, "CH") && is (shock.defender, "EL")
      && match_up->aspect == ACIES_ASPECT_FRONT)
    acies_outcome_note (
        outcome, _ ("The chart gives a column, but the rulebook (10.15) forbids this attack."));
  g_variant_dict_insert (outcome->figures, "column", "mi", allowed, shock.column);
  g_variant_dict_insert (outcome->figures, "superiority", "ms", superiority);
}
