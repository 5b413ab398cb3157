#include "rules/army/acies-recruit.h"

#include "rules/army/acies-ratings.h"

/* The category of which an army has only one, such as camps; or NULL. */
static const AciesEntry *
get_sole_kind (const AciesGame *game, const AciesUnit *unit)
{
  const AciesEntry *category = acies_unit_get_category (game, unit);

  return acies_entry_flag (category, "camp") || acies_entry_flag (category, "only-one") ? category
                                                                                        : NULL;
}

static gboolean
is_same_row (gconstpointer first, gconstpointer second)
{
  const AciesUnit *a = first;
  const AciesUnit *b = second;

  return g_strcmp0 (a->troop, b->troop) == 0 && g_strcmp0 (a->quality, b->quality) == 0
         && acies_set_equal (a->options, b->options) && g_strcmp0 (a->name, b->name) == 0
         && acies_set_equal (a->ratings, b->ratings) && g_strcmp0 (a->line, b->line) == 0
         && a->count + b->count <= ACIES_MAX_UNITS;
}

AciesUnit *
acies_recruit_unit (const AciesGame *game, AciesArmy *army, AciesCommand *command,
                    const AciesUnit *unit)
{
  gboolean is_train = acies_troop_is_train (game, acies_unit_get_troop (game, unit));
  GPtrArray *rows = is_train ? army->train : command->units;
  const AciesEntry *sole = get_sole_kind (game, unit);
  guint index;

  for (guint i = rows->len; sole != NULL && i-- > 0;)
    if (get_sole_kind (game, rows->pdata[i]) == sole)
      g_ptr_array_remove_index (rows, i);
  if (g_ptr_array_find_with_equal_func (rows, unit, is_same_row, &index))
    {
      AciesUnit *row = rows->pdata[index];

      row->count += unit->count;
      return row;
    }

  AciesUnit *row = acies_unit_copy (unit);
  row->id = 0;
  g_ptr_array_insert (rows, sole != NULL ? 0 : -1, row);
  return row;
}

void
acies_disband_command (AciesArmy *army, AciesCommand *command)
{
  guint index = 0;

  g_ptr_array_find (army->commands, command, &index);
  if (army->commands->len > 1)
    {
      AciesCommand *heir = army->commands->pdata[index > 0 ? index - 1 : 1];

      while (command->units->len > 0)
        g_ptr_array_add (heir->units, g_ptr_array_steal_index (command->units, 0));
    }
  g_ptr_array_remove_index (army->commands, index);
}

gboolean
acies_row_can_split (const AciesUnit *row)
{
  return row->count > acies_unit_get_ranks (row);
}

AciesUnit *
acies_row_split (AciesArmy *army, AciesId id)
{
  AciesCommand *command;
  AciesUnit *row = acies_army_find_unit (army, id, &command);
  GPtrArray *rows = command != NULL ? command->units : army->train;
  guint index;

  if (!g_ptr_array_find (rows, row, &index) || !acies_row_can_split (row))
    return NULL;

  AciesUnit *part = acies_unit_copy (row);
  part->id = 0;
  part->count = acies_unit_get_ranks (row);
  row->count -= part->count;
  g_ptr_array_insert (rows, (int) index + 1, part);
  return part;
}
