#include "rules/checks/acies-fixes.h"

#include <glib/gi18n.h>

#include "rules/army/acies-share-out.h"
#include "rules/army/acies-troops.h"
#include "rules/checks/acies-evaluate.h"
#include "rules/limits/acies-measure.h"
#include "rules/lists/acies-offers.h"

static gboolean
is_any (const AciesFinding *finding, const char *rules)
{
  g_auto (GStrv) set = acies_set_parse (rules);

  return acies_set_has (set, finding->rule);
}

/* More of a row that the army has already, or else the line's first profile in the smallest command
 * that may have it. Returns: whether there is any such. */
static gboolean
add_missing (const AciesGame *game, AciesArmy *army, const AciesFinding *finding)
{
  AciesCommand *ally = acies_army_find_command (army, finding->culprit);
  AciesUnit *row = acies_army_find_unit (army, finding->culprit, NULL);
  g_autoptr (AciesUnit) unit = NULL;
  GPtrArray *units = NULL;
  int smallest = G_MAXINT;

  if (row != NULL)
    {
      row->count += (guint) -finding->excess;
      return TRUE;
    }
  for (guint i = 0; i <= army->commands->len; i++)
    {
      AciesCommand *command = i < army->commands->len ? army->commands->pdata[i] : NULL;
      g_autoptr (GPtrArray) offers = acies_army_list_offers (game, army, command);
      int size = acies_measure (game, army, command, &(AciesAmount){ ACIES_MEASURE_UNITS }).value;

      for (guint j = 0; j < offers->len && size < smallest && (ally == NULL || ally == command);
           j++)
        {
          const AciesUnit *offered = ((const AciesOffer *) offers->pdata[j])->unit;

          if (!g_strv_contains ((const char *const *) finding->keys, offered->line)
              && !g_strv_contains ((const char *const *) finding->keys, offered->profile))
            continue;
          g_clear_pointer (&unit, acies_unit_free);
          unit = acies_unit_copy (offered);
          units = command != NULL ? command->units : army->train;
          smallest = size;
        }
    }
  if (unit == NULL)
    return FALSE;
  unit->count = (guint) -finding->excess;
  g_ptr_array_add (units, g_steal_pointer (&unit));
  return TRUE;
}

/* Returns: how many it removed. */
static guint
remove_units (AciesArmy *army, AciesUnit *row, guint count)
{
  count = MIN (count, row->count);
  row->count -= count;
  if (row->count == 0)
    acies_unit_free (acies_army_take_unit (army, row->id));
  return count;
}

static gboolean
has_finding (const AciesReport *report, const AciesFinding *finding)
{
  for (guint i = 0; i < report->findings->len; i++)
    {
      const AciesFinding *other = report->findings->pdata[i];

      if (other->excess == finding->excess && g_str_equal (other->message, finding->message))
        return TRUE;
    }
  return FALSE;
}

/* A finding blames one row of those that its limit counts. The next is blamed by the finding that a
 * removal has changed, and left with the @excess that remains. */
static AciesUnit *
find_next_row (AciesArmy *army, const AciesReport *before, const AciesReport *after,
               const char *rule, guint excess)
{
  for (guint i = 0; i < after->findings->len; i++)
    {
      const AciesFinding *finding = after->findings->pdata[i];

      if (finding->excess == (int) excess && g_str_equal (finding->rule, rule)
          && !has_finding (before, finding))
        return acies_army_find_unit (army, finding->culprit, NULL);
    }
  return NULL;
}

/* Returns: how many it removed, from @row and then from others. */
static guint
remove_excess (const AciesGame *game, AciesArmy *army, AciesUnit *row, const AciesFinding *finding)
{
  const AciesDocument document = { .army = army };
  guint left = (guint) finding->excess;

  while (row != NULL && left > row->count)
    {
      g_autoptr (AciesReport) before = acies_evaluate (&document, game);
      left -= remove_units (army, row, left);

      g_autoptr (AciesReport) after = acies_evaluate (&document, game);
      row = find_next_row (army, before, after, finding->rule, left);
    }
  if (row != NULL)
    left -= remove_units (army, row, left);
  return (guint) finding->excess - left;
}

static AciesGeneral *
find_loyal (const AciesArmy *army)
{
  for (guint i = 0; i < army->commands->len; i++)
    {
      AciesCommand *command = army->commands->pdata[i];

      if (command->general != NULL && !acies_command_is_allied (command))
        return command->general;
    }
  return NULL;
}

/* Drops the army's remark with this @rule and @message; or, for a NULL @message, all with the rule.
 * Returns: whether there was one. */
static gboolean
drop_remark (AciesArmy *army, const char *rule, const char *message)
{
  guint before = army->remarks != NULL ? army->remarks->len : 0;

  for (guint i = before; i-- > 0;)
    {
      const AciesRemark *remark = army->remarks->pdata[i];

      if (g_str_equal (remark->rule, rule)
          && (message == NULL || g_str_equal (remark->message, message)))
        g_ptr_array_remove_index (army->remarks, i);
    }
  return before > 0 && army->remarks->len < before;
}

/* For what the reader of a typed list left to the player. */
static char *
mend_reading (const AciesGame *game, AciesArmy *army, const AciesFinding *finding)
{
  AciesUnit *row = acies_army_find_unit (army, finding->culprit, NULL);

  if (is_any (finding, "army.unsplit command.units") && acies_army_is_unsplit (game, army))
    {
      acies_army_share_out (game, army);
      drop_remark (army, "army.unsplit", NULL);
      return g_strdup (_ ("Share Out"));
    }
  if (is_any (finding, "unit.assumed") && row != NULL)
    {
      acies_set_text (&row->assumed, NULL);
      return g_strdup (_ ("Confirm"));
    }
  return drop_remark (army, finding->rule, finding->message) ? g_strdup (_ ("Dismiss")) : NULL;
}

static char *
mend_frame (const AciesGame *game, AciesArmy *army, const AciesFinding *finding)
{
  AciesCommand *command = acies_army_find_command (army, finding->culprit);
  const AciesEntry *grade = acies_game_get_usual (game, ACIES_KIND_GRADE);

  if (is_any (finding, "army.chief") && finding->excess < 0 && find_loyal (army) != NULL)
    {
      find_loyal (army)->chief = TRUE;
      return g_strdup (_ ("Appoint One"));
    }
  if (is_any (finding, "command.general") && command != NULL && command->general == NULL
      && grade != NULL)
    {
      command->general = acies_general_new (grade->id);
      return g_strdup (_ ("Add One"));
    }
  if (is_any (finding, "army.camp") && finding->excess < 0)
    {
      acies_army_ensure_camp (game, army);
      return g_strdup (_ ("Add One"));
    }
  if (is_any (finding, "army.stated-total"))
    {
      army->stated_total = 0;
      return g_strdup (_ ("Forget the Total"));
    }
  if (is_any (finding, "event.format") && army->event != NULL)
    {
      army->budget = army->event->budget;
      return g_strdup (_ ("Take Its Budget"));
    }
  return NULL;
}

/* Returns: (transfer full) (nullable): what to call what it did. */
static char *
mend (const AciesGame *game, AciesArmy *army, const AciesFinding *finding)
{
  AciesUnit *row = acies_army_find_unit (army, finding->culprit, NULL);

  if (is_any (finding, "list.minimum") && finding->excess < 0 && finding->keys != NULL)
    return add_missing (game, army, finding) ? g_strdup_printf (_ ("Add %d"), -finding->excess)
                                             : NULL;
  if (row != NULL && finding->excess > 0
      && is_any (finding,
                 "list.maximum event.maximum event.ban event.list-minimum army.camp army.destiny"))
    return g_strdup_printf (_ ("Remove %u"), remove_excess (game, army, row, finding));
  if (row != NULL && is_any (finding, "list.troops list.unavailable"))
    return g_strdup_printf (_ ("Remove %u"), remove_units (army, row, row->count));

  char *reading = mend_reading (game, army, finding);
  return reading != NULL ? reading : mend_frame (game, army, finding);
}

char *
acies_finding_dup_fix (const AciesGame *game, const AciesArmy *army, const AciesFinding *finding)
{
  g_autoptr (AciesArmy) trial = acies_army_copy (army);

  return mend (game, trial, finding);
}

void
acies_finding_fix (const AciesGame *game, AciesArmy *army, const AciesFinding *finding)
{
  g_free (mend (game, army, finding));
}
