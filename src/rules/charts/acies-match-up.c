#include "rules/charts/acies-match-up.h"

#include <glib/gi18n.h>

#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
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

AciesOutcome *
acies_match_up_resolve (const AciesGame *game, const AciesMatchUp *match_up)
{
  if (game->procedures->match_up == NULL)
    return NULL;

  AciesOutcome outcome = { .sums = new_tallies (),
                           .odds = new_tallies (),
                           .notes = g_string_new (NULL),
                           .figures = g_variant_dict_new (NULL) };
  game->procedures->match_up (game, match_up, &outcome);
  return g_memdup2 (&outcome, sizeof outcome);
}

void
acies_outcome_free (AciesOutcome *outcome)
{
  g_free (outcome->verdict);
  g_free (outcome->brief);
  g_free (outcome->later);
  g_array_unref (outcome->sums);
  g_array_unref (outcome->odds);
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
  return acies_entry_text (
      acies_entry_child (acies_game_find (game, ACIES_KIND_CHART, chart), ACIES_KIND_ROW, row),
      column);
}

char *
acies_format_signed (int number)
{
  return g_strdup_printf ("%s%d", number > 0 ? "+" : number < 0 ? "−" : "", ABS (number));
}
