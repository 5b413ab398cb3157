#include "rules/checks/acies-check-army.h"

#include <glib/gi18n.h>

#include "rules/army/acies-prices.h"
#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "rules/game/acies-procedures.h"
#include "rules/limits/acies-measure.h"
#include "rules/lists/acies-profile-fit.h"

static void
check_unread (const AciesChecker *checker, const AciesUnit *unit)
{
  g_autofree char *unread =
      g_strdup_printf (_ ("Line %u, “%s”, was not understood."), unit->unread_line, unit->unread);

  acies_checker_add (checker, "unit.unread", unit->id, "%s%s%s", unread,
                     unit->doubt != NULL ? " " : "", unit->doubt != NULL ? unit->doubt : "")
      ->line = unit->unread_line;
}

/* Reports what the reader of a typed list had to guess, or left out. */
static void
check_reading (const AciesChecker *checker, const AciesArmy *army)
{
  g_autoptr (GPtrArray) rows = acies_army_list_units (army);

  for (guint i = 0; i < rows->len; i++)
    {
      const AciesUnit *row = rows->pdata[i];
      g_autofree char *troops =
          row->assumed != NULL ? acies_unit_describe (checker->game, row) : NULL;

      if (troops != NULL)
        acies_checker_add (checker, "unit.assumed", row->id,
                           _ ("“%s” names no troop type, and is assumed to be: %s."), row->assumed,
                           troops)
            ->severity = ACIES_SEVERITY_WARNING;
    }
  for (guint i = 0; army->remarks != NULL && i < army->remarks->len; i++)
    {
      const AciesRemark *remark = army->remarks->pdata[i];
      AciesFinding *finding = acies_checker_add (checker, remark->rule, 0, "%s", remark->message);

      finding->severity = ACIES_SEVERITY_WARNING;
      finding->line = remark->line;
    }
}

/* Reports two of @ids, entries of @kind, that share a group. */
static void
check_groups (const AciesChecker *checker, const char *rule, AciesId culprit, const char *label,
              AciesKind kind, char *const *ids)
{
  if (ids == NULL || ids[0] == NULL || ids[1] == NULL)
    return;

  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  for (gsize i = 0; ids[i] != NULL; i++)
    {
      const AciesEntry *entry = acies_game_find (checker->game, kind, ids[i]);
      const char *group = acies_entry_text (entry, "group");
      const char *other = group != NULL ? g_hash_table_lookup (taken, group) : NULL;

      if (other != NULL)
        acies_checker_add (checker, rule, culprit,
                           _ ("%s: “%s” and “%s” cannot be taken together."), label, other,
                           entry->name);
      else if (group != NULL)
        g_hash_table_insert (taken, (gpointer) group, entry->name);
    }
}

static void
check_offer (const AciesChecker *checker, const AciesArmy *army, const AciesProfileFit *fit,
             const char *rule, const AciesUnit *unit, AciesKind kind, const char *id)
{
  const AciesEntry *troop = acies_unit_get_troop (checker->game, unit);

  if (!acies_troop_offers (checker->game, troop, kind, id)
      && !acies_profile_fit_prices (fit, kind, id)
      && (acies_army_get_typed_price (army, unit, id) == ACIES_UNSET
          || acies_game_find (checker->game, kind, id) == NULL
          || !acies_unit_has_typed_price (checker->game, army, unit)))
    acies_checker_add (
        checker, rule, unit->id,
        _ ("%s: the game has no price for “%s” on these troops, so it is not counted."),
        troop->name, acies_game_name_of (checker->game, kind, id));
}

static void
check_option_prices (const AciesChecker *checker, const AciesArmy *army, const AciesUnit *unit)
{
  const char *option = acies_unit_find_unpriced_option (checker->game, army, unit);

  if (option != NULL)
    acies_checker_add (
        checker, "unit.cost", unit->id,
        _ ("%s: the price of “%s” is not known, so it is not counted. Type it from your book under the row, or in Rules and Sources."),
        acies_unit_get_troop (checker->game, unit)->name,
        acies_game_name_of (checker->game, ACIES_KIND_OPTION, option))
        ->severity = ACIES_SEVERITY_WARNING;
}

static void
check_unit (const AciesChecker *checker, const AciesArmy *army, const AciesUnit *unit,
            gboolean in_train)
{
  const AciesGame *game = checker->game;
  const AciesEntry *troop = acies_unit_get_troop (game, unit);
  const AciesEntry *usual = acies_game_get_usual (game, ACIES_KIND_QUALITY);
  g_autoptr (AciesProfileFit) fit = acies_profile_fit_new_for_row (game, army, unit);

  if (unit->troop == NULL)
    {
      check_unread (checker, unit);
      return;
    }
  if (troop == NULL)
    {
      acies_checker_add (checker, "unit.troop", unit->id,
                         _ ("“%s” is not a troop type of this game, so it is not priced."),
                         unit->troop);
      return;
    }
  if (acies_troop_is_train (game, troop) != in_train)
    acies_checker_add (checker, "unit.place", unit->id,
                       in_train ? _ ("%s: troops must belong to a command.")
                                : _ ("%s: this does not belong in a command."),
                       troop->name);
  if (unit->quality != NULL && acies_game_find (game, ACIES_KIND_QUALITY, unit->quality) != usual)
    check_offer (checker, army, fit, "unit.quality", unit, ACIES_KIND_QUALITY, unit->quality);
  for (gsize i = 0; unit->options != NULL && unit->options[i] != NULL; i++)
    if (!acies_set_has (acies_entry_words (troop, "innate"), unit->options[i]))
      check_offer (checker, army, fit, "unit.option", unit, ACIES_KIND_OPTION, unit->options[i]);
  check_option_prices (checker, army, unit);
  acies_check_ratings (checker, unit);
  check_groups (checker, "unit.option", unit->id, troop->name, ACIES_KIND_OPTION, unit->options);
}

static void
check_general (const AciesChecker *checker, const AciesArmy *army, const AciesCommand *command)
{
  const AciesGame *game = checker->game;
  const AciesGeneral *general = command->general;
  const AciesUnit *host = acies_find_host (game, command);
  g_autofree char *label = acies_command_dup_label (game, army, command);

  if (acies_game_find (game, ACIES_KIND_GRADE, general->grade) == NULL)
    acies_checker_add (checker, "general.grade", general->id,
                       _ ("%s: “%s” is not a grade of general in this game."), label,
                       general->grade);
  for (gsize i = 0; general->options != NULL && general->options[i] != NULL; i++)
    if (acies_game_find (game, ACIES_KIND_STATUS, general->options[i]) == NULL)
      acies_checker_add (checker, "general.status", general->id,
                         _ ("%s: a general cannot be “%s” in this game."), label,
                         general->options[i]);
  check_groups (checker, "general.status", general->id, label, ACIES_KIND_STATUS, general->options);

  if (host == NULL && command->units->len > 0
      && acies_set_has (general->options, ACIES_OPTION_INCLUDED))
    acies_checker_add (checker, "general.host", general->id,
                       _ ("%s: the general is included, but no unit there can take him."), label);
  else if (host != NULL && host->troop != NULL && !acies_unit_can_host (game, host))
    acies_checker_add (checker, "general.host", general->id,
                       _ ("%s: “%s” cannot include a general."), label,
                       acies_game_name_of (game, ACIES_KIND_TROOP, host->troop));
}

/* What the generals and camp cost, which some formats price in ways that we do not know. */
static int
sum_doubtful_points (const AciesGame *game, const AciesArmy *army)
{
  int points = 0;

  for (guint i = 0; i < army->commands->len; i++)
    {
      const AciesGeneral *general = ((AciesCommand *) army->commands->pdata[i])->general;

      if (general != NULL)
        points +=
            acies_entry_get_price (army, acies_game_find (game, ACIES_KIND_GRADE, general->grade));
    }
  for (guint i = 0; i < army->train->len; i++)
    if (acies_entry_flag (acies_unit_get_category (game, army->train->pdata[i]), "camp"))
      points += acies_unit_get_price (game, army, army->train->pdata[i]);
  return points;
}

static void
check_budget (const AciesChecker *checker, const AciesArmy *army, int points)
{
  const AciesEntry *format = acies_game_get_format (checker->game, army->budget);
  int over = points - army->budget;

  if (army->budget == 0 || over <= 0)
    return;
  if (!acies_entry_flag (format, "unknown-prices")
      || over > sum_doubtful_points (checker->game, army))
    {
      acies_checker_add (checker, "army.budget", 0,
                         ngettext ("The army costs %d point, %d over its budget of %d.",
                                   "The army costs %d points, %d over its budget of %d.",
                                   (gulong) points),
                         points, over, army->budget);
      return;
    }

  AciesFinding *finding = acies_checker_add (
      checker, "army.budget", 0,
      _ ("The army comes to %d, %d over its budget of %d. The prices of generals and camps in this format are not known, and could explain that."),
      points, over, army->budget);
  finding->severity = ACIES_SEVERITY_WARNING;
}

static void
check_pins (const AciesChecker *checker, const AciesArmy *army)
{
  g_autoptr (GPtrArray) changed = acies_army_list_changed_prices (checker->game, army);

  if (changed->len == 0)
    return;

  AciesFinding *finding = acies_checker_add (
      checker, "army.prices", 0,
      ngettext ("The army keeps %u price that differs from the game’s present one.",
                "The army keeps %u prices that differ from the game’s present ones.", changed->len),
      changed->len);
  finding->severity = ACIES_SEVERITY_WARNING;
}

void
acies_check_army (const AciesChecker *checker, const AciesArmy *army, const AciesTotals *totals)
{
  for (guint i = 0; i < army->commands->len; i++)
    {
      const AciesCommand *command = army->commands->pdata[i];

      if (command->general != NULL)
        check_general (checker, army, command);
      for (guint j = 0; j < command->units->len; j++)
        check_unit (checker, army, command->units->pdata[j], FALSE);
    }
  for (guint i = 0; i < army->train->len; i++)
    check_unit (checker, army, army->train->pdata[i], TRUE);

  check_budget (checker, army, totals->points);
  /* Without points, a total is of something else. */
  if (army->stated_total != 0 && army->stated_total != totals->points
      && (army->budget > 0 || totals->points != 0))
    acies_checker_add (checker, "army.stated-total", 0,
                       _ ("The list states a total of %d, but its lines come to %d."),
                       army->stated_total, totals->points);
  check_reading (checker, army);
  check_pins (checker, army);
  if (checker->game->procedures->check_army != NULL)
    checker->game->procedures->check_army (checker, army, totals);
  for (guint i = 0; i < checker->game->limits->len; i++)
    acies_check_limit (checker, army, checker->game->limits->pdata[i]);
}

/* The warnings about these can be switched off, so the rows themselves are counted. */
gboolean
acies_army_add_unknown_figures (const AciesGame *game, const AciesArmy *army, GPtrArray *parts)
{
  g_autoptr (GPtrArray) rows = acies_army_list_units (army);
  guint unpriced = 0;
  guint estimated = 0;
  guint typed = 0;
  guint blank = 0;
  guint assumed = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const AciesUnit *row = rows->pdata[i];
      if (acies_unit_get_troop (game, row) == NULL)
        continue;

      AciesPricing pricing =
          army->budget > 0 ? acies_unit_get_pricing (game, army, row) : ACIES_PRICING_PRINTED;
      g_autofree char *missing = acies_unit_dup_missing_ratings (game, row);
      unpriced += pricing == ACIES_PRICING_UNKNOWN ? row->count : 0;
      estimated += pricing == ACIES_PRICING_ESTIMATED ? row->count : 0;
      typed += acies_unit_has_typed_price (game, army, row) ? row->count : 0;
      blank += missing != NULL ? row->count : 0;
      assumed += row->assumed != NULL ? row->count : 0;
    }
  if (assumed > 0)
    g_ptr_array_add (
        parts, g_strdup_printf (ngettext ("%u unit whose troop type is assumed from its name",
                                          "%u units whose troop types are assumed from their names",
                                          assumed),
                                assumed));
  if (unpriced > 0)
    g_ptr_array_add (
        parts,
        g_strdup_printf (ngettext ("the budget, since %u unit has no known cost",
                                   "the budget, since %u units have no known cost", unpriced),
                         unpriced));
  if (estimated > 0)
    g_ptr_array_add (
        parts, g_strdup_printf (ngettext ("the cost of %u unit, which is an estimate",
                                          "the costs of %u units, which are estimates", estimated),
                                estimated));
  if (typed > 0)
    g_ptr_array_add (
        parts, g_strdup_printf (ngettext ("the cost of %u unit, which the player typed",
                                          "the costs of %u units, which the player typed", typed),
                                typed));
  if (blank > 0)
    g_ptr_array_add (parts,
                     g_strdup_printf (ngettext ("%u unit whose profile is incomplete",
                                                "%u units whose profiles are incomplete", blank),
                                      blank));
  if (acies_entry_flag (acies_game_get_format (game, army->budget), "unknown-prices")
      && sum_doubtful_points (game, army) > 0)
    g_ptr_array_add (parts, g_strdup (_ ("what generals and camps cost in this format")));
  return unpriced + blank > 0;
}
