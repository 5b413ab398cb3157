#include <glib/gi18n.h>

#include "rules/army/acies-troops.h"
#include "rules/lists/acies-list-describe.h"
#include "rules/lists/acies-profile-fit.h"
#include "rules/solver/acies-complete.h"

/* More or fewer units of one kind in a command; NULL is the train. */
typedef struct
{
  const AciesUnit *unit;
  AciesId command;
  char *place;
  int count;
} Shift;

static void
shift_clear (Shift *shift)
{
  g_free (shift->place);
}

static void
change_clear (AciesArmyChange *change)
{
  g_free (change->place);
  g_free (change->text);
}

/* It follows the others of its place. */
static void G_GNUC_PRINTF (3, 4) note (GArray *changes, const char *place, const char *format, ...)
{
  guint at = changes->len;
  va_list arguments;

  for (guint i = 0; i < changes->len; i++)
    if (g_str_equal (g_array_index (changes, AciesArmyChange, i).place, place))
      at = i + 1;
  va_start (arguments, format);
  g_array_insert_vals (
      changes, at, &(AciesArmyChange){ g_strdup (place), g_strdup_vprintf (format, arguments) }, 1);
  va_end (arguments);
}

static gboolean
are_same (const AciesGame *game, const AciesUnit *a, const AciesUnit *b)
{
  return a->troop == NULL ? a->id == b->id
                          : acies_units_are_alike (game, a, b) && g_strcmp0 (a->name, b->name) == 0;
}

static void
add_shifts (GArray *shifts, const AciesGame *game, const AciesArmy *army, int sign)
{
  g_autoptr (GPtrArray) rows = acies_army_list_units (army);

  for (guint i = 0; i < rows->len; i++)
    {
      const AciesUnit *row = rows->pdata[i];
      AciesCommand *command = NULL;
      guint at = 0;

      acies_army_find_unit (army, row->id, &command);

      AciesId id = command != NULL ? command->id : 0;
      while (at < shifts->len
             && !(g_array_index (shifts, Shift, at).command == id
                  && are_same (game, g_array_index (shifts, Shift, at).unit, row)))
        at++;
      if (at == shifts->len)
        g_array_append_vals (
            shifts,
            &(Shift){ row, id,
                      command != NULL
                          ? acies_command_dup_label (game, army, command)
                          : g_strdup (acies_game_name_of (game, ACIES_KIND_TERM, "train")) },
            1);
      g_array_index (shifts, Shift, at).count += sign * (int) MAX (row->count, 1);
    }
}

static char *
dup_name (const AciesGame *game, const AciesUnit *unit)
{
  g_autofree char *description = unit->troop != NULL ? acies_unit_describe (game, unit)
                                                     : g_strdup_printf ("“%s”", unit->unread);

  return unit->name != NULL ? g_strdup_printf ("%s (%s)", unit->name, description)
                            : g_steal_pointer (&description);
}

/* Tells of units that leave one place and turn up in another, or as others of their troop. */
static void
pair_off (GArray *changes, const AciesGame *game, Shift *from, Shift *to)
{
  gboolean moves = are_same (game, from->unit, to->unit);
  int count = MIN (-from->count, to->count);

  if (count <= 0
      || !(moves
           || (from->command == to->command && from->unit->troop != NULL
               && g_strcmp0 (from->unit->troop, to->unit->troop) == 0)))
    return;

  g_autofree char *old = dup_name (game, from->unit);
  g_autofree char *fresh = dup_name (game, to->unit);
  if (moves)
    note (changes, from->place, _ ("Move %d × %s to %s"), count, old, to->place);
  else
    note (changes, from->place, _ ("Change %d × %s to %s"), count, old, fresh);
  from->count += count;
  to->count -= count;
}

static void
compare_generals (GArray *changes, const AciesGame *game, const char *label,
                  const AciesGeneral *before, const AciesGeneral *after)
{
  g_autofree char *old = before != NULL ? acies_general_describe (game, before) : NULL;
  g_autofree char *fresh = after != NULL ? acies_general_describe (game, after) : NULL;

  if (fresh != NULL && old == NULL)
    note (changes, label, _ ("Add: %s"), fresh);
  else if (fresh != NULL && !g_str_equal (old, fresh))
    note (changes, label, _ ("Change %s to %s"), old, fresh);
  if (after != NULL && after->chief != (before != NULL && before->chief))
    note (changes, label, "%s",
          after->chief ? _ ("Its general becomes commander-in-chief")
                       : _ ("Its general becomes a sub-commander"));
}

static void
compare_frames (GArray *changes, const AciesGame *game, const AciesArmy *before,
                const AciesArmy *after)
{
  g_autofree char *year = after->year != before->year ? acies_year_format (after->year) : NULL;
  g_autofree char *options = !acies_set_equal (before->options, after->options)
                                 ? acies_keys_dup_names (game, after->list, after->options)
                                 : NULL;

  if (year != NULL)
    note (changes, _ ("The army"), _ ("The year becomes %s"), year);
  if (options != NULL)
    note (changes, _ ("The army"), _ ("The list’s options become: %s"), options);
  if (before->budget != after->budget)
    note (changes, _ ("The army"), _ ("The budget becomes %d"), after->budget);
  for (guint i = 0; i < before->commands->len; i++)
    {
      const AciesCommand *command = before->commands->pdata[i];
      g_autofree char *label = acies_command_dup_label (game, before, command);

      if (acies_army_find_command (after, command->id) == NULL)
        note (changes, _ ("The army"), _ ("%s goes, with its general"), label);
    }
  for (guint i = 0; i < after->commands->len; i++)
    {
      const AciesCommand *command = after->commands->pdata[i];
      const AciesCommand *old = acies_army_find_command (before, command->id);
      g_autofree char *label = acies_command_dup_label (game, after, command);

      compare_generals (changes, game, label, old != NULL ? old->general : NULL, command->general);
    }
}

GArray *
acies_army_list_changes (const AciesGame *game, const AciesArmy *before, const AciesArmy *after)
{
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (AciesArmyChange));
  g_autoptr (GArray) shifts = g_array_new (FALSE, FALSE, sizeof (Shift));

  g_array_set_clear_func (changes, (GDestroyNotify) change_clear);
  g_array_set_clear_func (shifts, (GDestroyNotify) shift_clear);
  compare_frames (changes, game, before, after);
  add_shifts (shifts, game, before, -1);
  add_shifts (shifts, game, after, 1);
  for (guint i = 0; i < shifts->len; i++)
    for (guint j = 0; j < shifts->len; j++)
      pair_off (changes, game, &g_array_index (shifts, Shift, i),
                &g_array_index (shifts, Shift, j));
  for (guint i = 0; i < shifts->len; i++)
    {
      const Shift *shift = &g_array_index (shifts, Shift, i);
      g_autofree char *name = dup_name (game, shift->unit);

      if (shift->count != 0)
        note (changes, shift->place, shift->count > 0 ? _ ("Add %d × %s") : _ ("Remove %d × %s"),
              ABS (shift->count), name);
    }
  return changes;
}
