#include "rules/charts/acies-match-up.h"

#include <glib/gi18n.h>
#include <math.h>

#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "rules/charts/acies-chart-rows.h"
#include "rules/game/acies-procedures.h"

const char *
acies_aspect_get_id (AciesAspect aspect)
{
  static const char *const ids[] = { "front", "flank", "rear" };

  return ids[aspect];
}

const char *
acies_aspect_get_name (AciesAspect aspect)
{
  static const char *const names[] = { N_ ("Front"), N_ ("Flank"), N_ ("Rear") };

  return _ (names[aspect]);
}

const AciesEntry *
acies_game_get_combat (const AciesGame *game, AciesCombat combat)
{
  gboolean shooting = combat == ACIES_COMBAT_SHOOTING;

  return (shooting ? game->procedures->shoot : game->procedures->match_up) != NULL
             ? acies_game_find (game, ACIES_KIND_TERM, shooting ? "shooting" : "match-ups")
             : NULL;
}

gboolean
acies_combat_has_aspects (const AciesGame *game, AciesCombat combat)
{
  return !acies_entry_flag (acies_game_get_combat (game, combat), "no-aspect");
}

GPtrArray *
acies_combat_list_circumstances (const AciesGame *game, AciesCombat combat)
{
  GPtrArray *fields = acies_game_list_ratings (game, "bout");

  for (guint i = fields->len; i-- > 0;)
    {
      char *const *combats = acies_entry_words (fields->pdata[i], "in-combat");

      if (combat == ACIES_COMBAT_SHOOTING ? !acies_set_has (combats, "shooting")
                                          : combats != NULL && !acies_set_has (combats, "melee"))
        g_ptr_array_remove_index (fields, i);
    }
  return fields;
}

static void
slice_clear (AciesSlice *slice)
{
  g_free (slice->label);
}

static void
tally_clear (AciesTally *tally)
{
  g_free (tally->label);
  g_free (tally->value);
}

static GArray *
new_tallies (void)
{
  GArray *tallies = g_array_new (FALSE, FALSE, sizeof (AciesTally));

  g_array_set_clear_func (tallies, (GDestroyNotify) tally_clear);
  return tallies;
}

static void
add_chance_figures (AciesOutcome *outcome, AciesCombat combat)
{
  const AciesChances *chances = &outcome->chances;

  if (combat == ACIES_COMBAT_SHOOTING)
    g_variant_dict_insert (outcome->figures, "hit", "md", chances->known, chances->win);
  else if (chances->known)
    {
      g_variant_dict_insert (outcome->figures, "win", "md", TRUE, chances->win);
      g_variant_dict_insert (outcome->figures, "draw", "md", TRUE, chances->draw);
      g_variant_dict_insert (outcome->figures, "lose", "md", TRUE, chances->lose);
    }
  if (chances->known)
    g_variant_dict_insert (outcome->figures, "unconfirmed", "mb", TRUE, chances->unconfirmed);
}

AciesOutcome *
acies_match_up_resolve (const AciesGame *game, const AciesMatchUp *match_up)
{
  if (acies_game_get_combat (game, match_up->combat) == NULL)
    return NULL;

  AciesOutcome outcome = { .sums = new_tallies (),
                           .odds = new_tallies (),
                           .notes = g_string_new (NULL),
                           .figures = g_variant_dict_new (NULL),
                           .slices = g_array_new (FALSE, FALSE, sizeof (AciesSlice)) };
  g_array_set_clear_func (outcome.slices, (GDestroyNotify) slice_clear);
  if (match_up->combat == ACIES_COMBAT_SHOOTING)
    game->procedures->shoot (game, match_up, &outcome);
  else
    game->procedures->match_up (game, match_up, &outcome);
  add_chance_figures (&outcome, match_up->combat);
  if (outcome.chances.unconfirmed || (outcome.chances.has_end && outcome.chances.end_unconfirmed))
    acies_outcome_note (&outcome, _ ("† marks what rests on a figure that no source has confirmed. "
                                     "Correct it in Rules and Sources, and the odds follow."));
  return g_memdup2 (&outcome, sizeof outcome);
}

char *
acies_chances_describe (const AciesChances *chances, AciesCombat combat)
{
  if (!chances->known)
    return NULL;

  g_autofree char *win = acies_format_chance (chances->win, 0, chances->unconfirmed);
  g_autofree char *draw = acies_format_chance (chances->draw, 0, FALSE);
  g_autofree char *lose = acies_format_chance (chances->lose, 0, FALSE);
  return combat == ACIES_COMBAT_SHOOTING
             ? g_strdup_printf (_ ("Hits %s"), win)
             : g_strdup_printf (_ ("Wins %s, draws %s, loses %s"), win, draw, lose);
}

int
acies_match_up_get (const AciesMatchUp *match_up, const char *circumstance)
{
  return acies_ratings_get_int (match_up->circumstances, circumstance);
}

void
acies_outcome_add_slice (AciesOutcome *outcome, double chance, int lean, const char *format, ...)
{
  gboolean whole = fabs (100 * chance - round (100 * chance)) < 1e-9;
  va_list arguments;

  if (chance <= 0)
    return;
  va_start (arguments, format);
  AciesSlice slice = { g_strdup_vprintf (format, arguments), chance, CLAMP (lean, -3, 3) };
  va_end (arguments);

  g_autofree char *text = acies_format_chance (chance, whole ? 0 : 1, outcome->chances.unconfirmed);
  g_array_append_val (outcome->slices, slice);
  acies_tallies_add (outcome->odds, slice.label, "%s", text);
}

void
acies_outcome_free (AciesOutcome *outcome)
{
  g_free (outcome->verdict);
  g_free (outcome->brief);
  g_free (outcome->later);
  g_array_unref (outcome->sums);
  g_array_unref (outcome->odds);
  g_array_unref (outcome->slices);
  g_string_free (outcome->notes, TRUE);
  g_variant_dict_unref (outcome->figures);
  g_free (outcome);
}

void
acies_tallies_add (GArray *tallies, const char *label, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_array_append_vals (tallies,
                       &(AciesTally){ g_strdup (label), g_strdup_vprintf (format, arguments) }, 1);
  va_end (arguments);
}

void
acies_outcome_note (AciesOutcome *outcome, const char *format, ...)
{
  va_list arguments;

  g_string_append (outcome->notes, outcome->notes->len > 0 ? " " : "");
  va_start (arguments, format);
  g_string_append_vprintf (outcome->notes, format, arguments);
  va_end (arguments);
}

const AciesEntry *
acies_unit_get_chart_type (const AciesGame *game, const AciesUnit *unit)
{
  const AciesEntry *model = acies_unit_get_model (game, unit);

  if (acies_entry_flag (model, "own-type") || (model != NULL && acies_troop_is_train (game, model)))
    return NULL;
  return acies_entry_text (model, "fights-as") != NULL
             ? acies_game_find (game, ACIES_KIND_TROOP, acies_entry_text (model, "fights-as"))
             : model;
}

GPtrArray *
acies_unit_list_labels (const AciesGame *game, const AciesUnit *unit)
{
  GPtrArray *labels = acies_unit_list_abilities (game, unit);

  for (guint i = labels->len; i-- > 0;)
    if (!acies_entry_flag (labels->pdata[i], "labelled"))
      g_ptr_array_remove_index (labels, i);
  return labels;
}

const char *
acies_game_get_cell (const AciesGame *game, const char *chart, const char *row, const char *column)
{
  return acies_entry_text (acies_game_get_row (game, chart, row), column);
}
