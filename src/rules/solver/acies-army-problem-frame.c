#include "model/acies-document.h"
#include "model/acies-ids.h"
#include "rules/army/acies-recruit.h"
#include "rules/army/acies-troops.h"
#include "rules/game/acies-corrections.h"
#include "rules/game/acies-procedures.h"
#include "rules/limits/acies-event-limits.h"
#include "rules/limits/acies-list-limits.h"
#include "rules/limits/acies-measure.h"
#include "rules/lists/acies-matching.h"
#include "rules/lists/acies-offers.h"
#include "rules/solver/acies-army-problem.h"

static int
count_units (const AciesGame *game, const AciesArmy *army, const AciesCommand *command)
{
  return acies_measure (game, army, command, &(AciesAmount){ ACIES_MEASURE_UNITS }).value;
}

static AciesYears
find_years (const AciesArmy *army)
{
  g_autoptr (GPtrArray) themes = acies_army_list_themes (army);
  AciesYears years = army->list != NULL ? army->list->years : (AciesYears){ 0 };

  for (guint i = 0; i < themes->len; i++)
    {
      AciesYears narrower = years;

      if (acies_years_narrow (&narrower, ((const AciesTheme *) themes->pdata[i])->years))
        years = narrower;
    }
  return years;
}

static void
choose_year (const AciesGame *game, AciesArmy *army, gboolean *changed)
{
  AciesYears years = find_years (army);

  if (army->year != 0 && !acies_years_contain (years, army->year))
    {
      army->year = years.from != 0 && army->year < years.from ? years.from : years.to;
      *changed = TRUE;
    }
  /* Without a year, an army made from nothing would mix the troops of every period. */
  else if (army->year == 0 && count_units (game, army, NULL) == 0)
    {
      army->year =
          years.from != 0 && years.to != 0 ? (years.from + years.to) / 2 : years.from + years.to;
      if (army->year == 0)
        army->year = years.to;
    }
}

static void
narrow_commands (const AciesGame *game, const AciesArmy *army, const GPtrArray *limits,
                 AciesRange *range)
{
  for (guint i = 0; i < limits->len; i++)
    {
      const AciesLimit *limit = limits->pdata[i];

      if (limit->amount.measure != ACIES_MEASURE_COMMANDS || limit->amount.match != NULL
          || limit->scope != ACIES_SCOPE_ARMY || !acies_army_is_bound_by (game, army, limit))
        continue;
      if (limit->least.set && limit->least.of == NULL)
        range->least = MAX (range->least, limit->least.times);
      if (limit->most.set && limit->most.of == NULL)
        range->most = MIN (range->most, limit->most.times);
    }
}

/* The smallest of the army's own commands goes, and the next smallest takes its troops. */
static gboolean
merge_command (const AciesGame *game, AciesArmy *army, gboolean *changed)
{
  AciesCommand *smallest[2] = { NULL };

  for (int pass = 0; pass < 2; pass++)
    for (guint i = 0; i < army->commands->len; i++)
      {
        AciesCommand *command = army->commands->pdata[i];
        gboolean chief = command->general != NULL && command->general->chief;

        if (command != smallest[0] && !acies_command_is_allied (command) && (pass > 0 || !chief)
            && (smallest[pass] == NULL
                || count_units (game, army, command) <= count_units (game, army, smallest[pass])))
          smallest[pass] = command;
      }
  if (smallest[0] == NULL || smallest[1] == NULL)
    return FALSE;
  *changed |= smallest[0]->units->len > 0
              || (smallest[0]->general != NULL && smallest[0]->general->name != NULL);
  while (smallest[0]->units->len > 0)
    g_ptr_array_add (smallest[1]->units, g_ptr_array_steal_index (smallest[0]->units, 0));
  return g_ptr_array_remove (army->commands, smallest[0]);
}

static void
count_commands (const AciesGame *game, AciesArmy *army, gboolean *changed)
{
  g_autoptr (GPtrArray) limits = acies_army_list_event_limits (game, army);
  AciesRange range = { TRUE, 1, ACIES_MAX_COMMANDS };

  narrow_commands (game, army, game->limits, &range);
  narrow_commands (game, army, limits, &range);
  while ((int) army->commands->len < MIN (range.least, range.most))
    acies_recruit_command (game, army);
  while ((int) army->commands->len > MAX (range.most, 1) && merge_command (game, army, changed))
    ;
}

static gboolean
is_loyal (const AciesGame *game, const AciesGeneral *general)
{
  for (gsize i = 0; general->options != NULL && general->options[i] != NULL; i++)
    if (g_str_equal (general->options[i], ACIES_OPTION_ALLIED)
        || acies_entry_text (acies_game_find (game, ACIES_KIND_STATUS, general->options[i]),
                             "group")
               != NULL)
      return FALSE;
  return TRUE;
}

/* The chief is the first loyal one that the player named, or else the first loyal general. */
static void
appoint (const AciesGame *game, AciesArmy *army, gboolean *changed)
{
  const AciesEntry *usual = acies_game_get_usual (game, ACIES_KIND_GRADE);
  AciesGeneral *chief = NULL;

  for (guint i = 0; i < army->commands->len && usual != NULL; i++)
    {
      AciesCommand *command = army->commands->pdata[i];

      if (command->general == NULL)
        command->general = acies_general_new (usual->id);
      if (is_loyal (game, command->general)
          && (chief == NULL || (command->general->chief && !chief->chief)))
        chief = command->general;
    }
  for (guint i = 0; i < army->commands->len && chief != NULL; i++)
    {
      AciesGeneral *general = ((AciesCommand *) army->commands->pdata[i])->general;

      *changed |= general->chief && general != chief;
      general->chief = general == chief;
    }
}

AciesArmy *
acies_army_new_without_compulsory (const AciesGame *game, const AciesArmy *army)
{
  if (army->list == NULL || count_units (game, army, NULL) == 0)
    return NULL;

  g_autoptr (AciesArmy) bare = acies_army_copy (army);
  for (guint i = 0; i < bare->commands->len; i++)
    {
      AciesCommand *command = bare->commands->pdata[i];

      if (command->general != NULL && command->general->host != 0)
        return NULL;
      for (guint j = 0; j < command->units->len; j++)
        if (((const AciesUnit *) command->units->pdata[j])->notes != NULL)
          return NULL;
      g_ptr_array_set_size (command->units, 0);
    }

  g_autoptr (AciesArmy) started = acies_army_copy (bare);
  acies_army_add_compulsory (game, started);
  acies_document_settle (&(AciesDocument){ .army = started });

  g_autoptr (GArray) changes = acies_army_list_changes (game, army, started);
  return changes->len == 0 ? g_steal_pointer (&bare) : NULL;
}

AciesArmy *
acies_army_new_framed (const AciesGame *game, const AciesArmy *army, gboolean *changed)
{
  AciesArmy *framed = acies_army_copy (army);
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();

  framed->stated_total = 0;
  if (framed->event != NULL && framed->event->budget > 0)
    framed->budget = framed->event->budget;
  choose_year (game, framed, changed);
  acies_army_choose_required (game, framed);
  count_commands (game, framed, changed);
  appoint (game, framed, changed);
  acies_army_match (game, framed);
  acies_army_collect_ids (framed, ids);
  acies_ids_settle (ids);
  return framed;
}

GPtrArray *
acies_army_list_own_limits (const AciesGame *game, const AciesArmy *army)
{
  GPtrArray *limits = acies_army_list_limits (game, army);

  g_ptr_array_extend_and_steal (limits, acies_army_list_event_limits (game, army));
  if (game->procedures->state_limits != NULL)
    game->procedures->state_limits (game, army, limits);
  return limits;
}

gboolean
acies_army_is_bound_by (const AciesGame *game, const AciesArmy *army, const AciesLimit *limit)
{
  return acies_limit_binds (game, army, limit) && !acies_game_rule_is_off (game, limit->rule)
         && !acies_army_event_overrules (army, limit->rule);
}
