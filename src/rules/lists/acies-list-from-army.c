#include "rules/army/acies-troops.h"
#include "rules/lists/acies-offers.h"
#include "rules/lists/acies-profile-fit.h"

static AciesItem *
ensure_line (const AciesGame *game, AciesItem *holder, const AciesUnit *unit)
{
  for (guint i = 0; i < holder->children->len; i++)
    {
      AciesItem *line = holder->children->pdata[i];
      g_autoptr (AciesUnit) listed = line->kind == ACIES_ITEM_LINE
                                         ? acies_profile_new_unit (game, line->children->pdata[0])
                                         : NULL;

      if (listed != NULL && g_strcmp0 (line->name, unit->name) == 0
          && acies_units_are_alike (game, listed, unit))
        return line;
    }

  AciesItem *line = acies_item_add (holder, ACIES_ITEM_LINE, unit->name);
  AciesItem *profile = acies_item_add (line, ACIES_ITEM_PROFILE, NULL);
  profile->troop = g_strdup (unit->troop);
  profile->quality = g_strdup (unit->quality);
  profile->options = g_strdupv (unit->options);
  profile->ratings = g_strdupv (unit->ratings);
  return line;
}

/* An army shows what its list has, and nothing of its bounds. */
static void
add_lines (const AciesGame *game, AciesItem *holder, const GPtrArray *units, const AciesUnit *host)
{
  for (guint i = 0; i < units->len && holder->children->len < ACIES_MAX_ITEMS / 10; i++)
    {
      const AciesUnit *unit = units->pdata[i];
      const AciesEntry *troop = acies_unit_get_troop (game, unit);
      if (troop == NULL
          || (troop == acies_game_get_usual (game, ACIES_KIND_TROOP)
              && acies_troop_is_train (game, troop)))
        continue;

      AciesItem *line = ensure_line (game, holder, unit);
      if (unit == host)
        line->hosts = ACIES_HOSTS_ANY;
    }
}

AciesList *
acies_list_new_from_army (const AciesGame *game, const AciesArmy *army)
{
  AciesList *list = acies_list_new (game->id, army->edition);

  list->name = g_strdup (army->name);
  list->number = g_strdup (army->list_number);
  list->partial = TRUE;
  for (guint i = 0; i < army->commands->len; i++)
    {
      const AciesCommand *command = army->commands->pdata[i];
      const AciesGeneral *general = command->general;
      g_autofree char *label = acies_command_dup_label (game, army, command);
      AciesItem *holder = acies_command_is_allied (command)
                              ? acies_item_add (list->page, ACIES_ITEM_ALLY, label)
                              : list->page;

      if (general != NULL
          && acies_entry_flag (acies_game_find (game, ACIES_KIND_GRADE, general->grade), "named"))
        acies_item_add (list->page, ACIES_ITEM_STRATEGIST, general->name);
      add_lines (game, holder, command->units, acies_find_host (game, command));
    }
  add_lines (game, list->page, army->train, NULL);
  acies_list_settle (list);
  return list;
}
