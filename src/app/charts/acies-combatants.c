#include "app/charts/acies-combatants.h"

#include <glib/gi18n.h>

#include "model/acies-board-kind.h"
#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "rules/charts/acies-pairings.h"
#include "rules/game/acies-procedures.h"

/* A row that fights as its kind does is left to the grid. */
static void
add_rows (AciesCombatants *self, const AciesGame *game, const AciesArmy *army)
{
  g_autoptr (GPtrArray) rows = acies_army_list_units (army);

  for (guint i = 0; i < rows->len; i++)
    {
      AciesUnit *row = rows->pdata[i];

      if (acies_unit_get_chart_type (game, row) != NULL
          && (self->n_kinds == 0 || acies_ratings_get (row->ratings, ACIES_RATING_SIZE) != NULL))
        g_ptr_array_add (self->units, row);
    }
}

static void
add_kinds (AciesCombatants *self, const GPtrArray *kinds)
{
  for (guint i = 0; i < kinds->len; i++, self->n_kinds++)
    g_ptr_array_add (self->units, ((AciesTroopKind *) kinds->pdata[i])->unit);
}

/* The document's rows, and then one unit of each type. */
static void
add_others (AciesCombatants *self, const AciesGame *game, const AciesDocument *document)
{
  const GPtrArray *troops = game->entries[ACIES_KIND_TROOP];
  g_autoptr (GPtrArray) armies = acies_document_list_armies (document);

  for (guint i = 0; i < armies->len; i++)
    add_rows (self, game, armies->pdata[i]);
  for (guint i = 0; i < troops->len; i++)
    {
      AciesUnit *unit = acies_troop_new_unit (troops->pdata[i]);

      g_ptr_array_add (self->owned, unit);
      if (acies_unit_get_chart_type (game, unit) != NULL
          && !acies_entry_flag (troops->pdata[i], "absent"))
        g_ptr_array_add (self->units, unit);
    }
}

AciesCombatants *
acies_combatants_new (const AciesGame *game, const AciesDocument *document,
                      const GPtrArray *attackers, const GPtrArray *defenders)
{
  AciesCombatants *self = g_new0 (AciesCombatants, 1);

  self->units = g_ptr_array_new ();
  self->owned = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_unit_free);
  add_kinds (self, attackers);
  add_kinds (self, defenders);
  add_others (self, game, document);
  return self;
}

void
acies_combatants_free (AciesCombatants *self)
{
  g_ptr_array_unref (self->units);
  g_ptr_array_unref (self->owned);
  g_free (self);
}

const AciesUnit *
acies_combatants_choose (const AciesCombatants *self, const AciesGame *game, GtkDropDown *drop_down,
                         char **wanted, guint usual)
{
  g_autofree char *taken =
      *wanted != NULL ? g_steal_pointer (wanted) : g_strdup (acies_drop_down_get_id (drop_down));
  GPtrArray *choices = acies_choices_new ();
  gboolean found = FALSE;

  for (guint i = 0; i < self->units->len; i++)
    {
      const AciesUnit *unit = self->units->pdata[i];
      g_autofree char *id =
          unit->id != 0
              ? g_strdup_printf (i < self->n_kinds ? ACIES_KIND_CHOICE_ID : "%u", unit->id)
              : g_strdup (unit->troop);
      g_autofree char *label =
          unit->name != NULL && acies_game_get_board_kind (game)->has_counters
              ? g_strdup_printf ("%s (%s)", unit->name, acies_unit_get_code (unit))
              : acies_unit_dup_label (game, unit);
      const char *size = acies_ratings_get (unit->ratings, ACIES_RATING_SIZE);
      g_autofree char *name = size != NULL ? g_strdup_printf (_ ("%s, size %s"), label, size)
                                           : acies_unit_extend_label (game, unit, label);

      found |= acies_choices_add (choices, id, name, g_strcmp0 (id, taken) == 0)->taken;
    }
  ((AciesChoice *) choices->pdata[usual])->taken |= !found;
  acies_drop_down_show (drop_down, choices);
  return self->units->pdata[gtk_drop_down_get_selected (drop_down)];
}

guint
acies_combatants_find_shooter (const AciesCombatants *self, const AciesGame *game, guint length,
                               guint chosen)
{
  if (chosen < length && game->procedures->can_shoot (game, self->units->pdata[chosen]))
    return chosen;
  for (guint i = 0; i < length; i++)
    if (game->procedures->can_shoot (game, self->units->pdata[i]))
      return i;
  return chosen;
}
