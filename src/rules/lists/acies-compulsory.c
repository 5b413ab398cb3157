#include "rules/army/acies-troops.h"
#include "rules/limits/acies-list-limits.h"
#include "rules/limits/acies-measure.h"
#include "rules/lists/acies-offers.h"
#include "rules/lists/acies-profile-fit.h"

/* More units than any format has room for. */
#define MAX_ADDED 200

/* One more unit in one place. */
typedef struct
{
  GPtrArray *units;
  const AciesUnit *unit;
  gint64 miss;
  int crowd; /* A row that is already there comes first, and then the smallest command. */
} Step;

static AciesUnit *
find_row (const AciesGame *game, const GPtrArray *units, const AciesUnit *like)
{
  for (guint i = 0; i < units->len; i++)
    {
      AciesUnit *unit = units->pdata[i];

      if (g_strcmp0 (unit->profile, like->profile) == 0 && acies_units_are_alike (game, unit, like))
        return unit;
    }
  return NULL;
}

void
acies_army_choose_required (const AciesGame *game, AciesArmy *army)
{
  g_autoptr (GPtrArray) options = acies_army_list_items (game, army, ACIES_ITEM_OPTION);

  for (guint i = 0; i < options->len; i++)
    {
      const AciesItem *option = options->pdata[i];
      gboolean wanted = option->required && option->group != NULL;

      for (guint j = 0; j < options->len; j++)
        {
          const AciesItem *other = options->pdata[j];

          wanted &= g_strcmp0 (other->group, option->group) != 0
                    || !acies_set_has (army->options, other->key);
        }
      if (wanted)
        acies_army_choose_option (army, option, TRUE);
    }
}

static void
try_offers (const AciesGame *game, AciesArmy *army, AciesCommand *command, const GPtrArray *offers,
            const GPtrArray *limits, Step *best)
{
  GPtrArray *units = command != NULL ? command->units : army->train;
  int size = acies_measure (game, army, command, &(AciesAmount){ ACIES_MEASURE_UNITS }).value;

  for (guint i = 0; i < offers->len; i++)
    {
      AciesUnit *unit = ((AciesOffer *) offers->pdata[i])->unit;
      Step step = { units, unit, 0, find_row (game, units, unit) != NULL ? -1 : size };

      g_ptr_array_add (units, unit);
      step.miss = acies_limits_miss (game, army, limits);
      g_ptr_array_steal_index (units, units->len - 1);
      if (step.miss < best->miss
          || (step.miss == best->miss && best->unit != NULL && step.crowd < best->crowd))
        *best = step;
    }
}

static void
take_step (const AciesGame *game, AciesArmy *army, const Step *step)
{
  AciesUnit *row = find_row (game, step->units, step->unit);

  if (row != NULL)
    {
      row->count++;
      return;
    }

  /* A compulsory camp takes the place of the usual one. */
  gboolean camp = acies_entry_flag (acies_unit_get_category (game, step->unit), "camp");
  for (guint i = army->train->len; camp && i-- > 0;)
    if (acies_unit_get_troop (game, army->train->pdata[i])
        == acies_game_get_usual (game, ACIES_KIND_TROOP))
      g_ptr_array_remove_index (army->train, i);
  g_ptr_array_add (step->units, acies_unit_copy (step->unit));
}

void
acies_army_add_compulsory (const AciesGame *game, AciesArmy *army)
{
  acies_army_choose_required (game, army);

  g_autoptr (GPtrArray) limits = acies_army_list_limits (game, army);
  g_autoptr (GPtrArray) places = g_ptr_array_copy (army->commands, NULL, NULL);
  g_autoptr (GPtrArray) offers =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_ptr_array_set_free_func (places, NULL);
  g_ptr_array_add (places, NULL);
  for (guint i = 0; i < places->len; i++)
    g_ptr_array_add (offers, acies_army_list_offers (game, army, places->pdata[i]));
  for (int n = 0; n < MAX_ADDED; n++)
    {
      Step best = { .miss = acies_limits_miss (game, army, limits) };

      for (guint i = 0; i < places->len && (best.miss > 0 || best.unit != NULL); i++)
        try_offers (game, army, places->pdata[i], offers->pdata[i], limits, &best);
      if (best.unit == NULL)
        return;
      take_step (game, army, &best);
    }
}
