#include "io/acies-draft.h"

#include <glib/gi18n.h>

#include "rules/acies-troops.h"

#define MOST_STRAYS 200

static void
command_free (gpointer data)
{
  AciesDraftCommand *command = data;

  g_free (command->host_text);
  g_free (command->general_text);
  g_free (command);
}

static AciesDraftCommand *
command_at (const AciesDraft *draft, guint index)
{
  return draft->commands->pdata[index];
}

AciesDraft *
acies_draft_new (const AciesGame *game, AciesArmy *army, const char *name)
{
  AciesDraft *draft = g_new0 (AciesDraft, 1);

  draft->game = game;
  draft->army = army;
  draft->name = name;
  draft->notes = g_string_new (army->notes);
  draft->commands = g_ptr_array_new_with_free_func (command_free);
  for (guint i = 0; i < army->commands->len; i++)
    {
      AciesDraftCommand old = { army->commands->pdata[i], (int) i + 1, TRUE, TRUE };

      g_ptr_array_add (draft->commands, g_memdup2 (&old, sizeof old));
    }
  return draft;
}

void
acies_draft_free (AciesDraft *draft)
{
  g_clear_error (&draft->error);
  g_string_free (draft->notes, TRUE);
  g_ptr_array_unref (draft->commands);
  g_free (draft);
}

void
acies_draft_fail (AciesDraft *draft, AciesError code, const char *format, ...)
{
  va_list arguments;

  if (draft->error != NULL)
    return;
  va_start (arguments, format);
  draft->error = g_error_new_valist (ACIES_ERROR, (int) code, format, arguments);
  va_end (arguments);
  g_prefix_error (&draft->error, "%s:%u: ", draft->name, draft->line);
}

void
acies_draft_check_strays (AciesDraft *draft)
{
  if (draft->n_unread + draft->n_titles > MOST_STRAYS)
    acies_draft_fail (draft, ACIES_ERROR_TOO_LARGE, _ ("More than %d lines are not troops of %s."),
                      MOST_STRAYS, draft->game->name);
}

static void
open_command (AciesDraft *draft, guint index)
{
  GPtrArray *commands = draft->army->commands;

  if (commands->len >= ACIES_MAX_COMMANDS)
    {
      acies_draft_fail (draft, ACIES_ERROR_TOO_LARGE, _ ("An army may have at most %d commands."),
                        ACIES_MAX_COMMANDS);
      return;
    }
  draft->current = g_new0 (AciesDraftCommand, 1);
  draft->current->command = acies_army_add_command (draft->army);
  g_ptr_array_insert (commands, (int) index, g_ptr_array_steal_index (commands, commands->len - 1));
  g_ptr_array_insert (draft->commands, (int) index, draft->current);
}

static void
open_next_command (AciesDraft *draft)
{
  guint index = 0;

  if (g_ptr_array_find (draft->commands, draft->current, &index))
    index++;
  open_command (draft, index);
}

static gboolean
answers_to (const AciesDraftCommand *command, int number, const char *name)
{
  if (number > 0)
    return command->number == number;
  return name != NULL && command->command->name != NULL
         && g_ascii_strcasecmp (command->command->name, name) == 0;
}

/* What came before the first heading is that heading's, unless it is plainly a command before it.
 */
static gboolean
awaits_heading (const AciesDraftCommand *command, int number)
{
  return !command->headed && (number == 1 || command->command->units->len == 0);
}

void
acies_draft_enter (AciesDraft *draft, int number, const char *name)
{
  guint n = draft->commands->len;
  guint index = 0;

  draft->started = draft->seen.headed = TRUE;
  while (index < n && !answers_to (command_at (draft, index), number, name))
    index++;
  for (guint i = 0; index == n && i < n; i++)
    if (awaits_heading (command_at (draft, i), number))
      index = i;

  if (index < n)
    draft->current = command_at (draft, index);
  else
    {
      while (number > 0 && index > 0 && command_at (draft, index - 1)->number > number)
        index--;
      open_command (draft, index);
    }
  draft->current->headed = TRUE;
  draft->current->number = MAX (draft->current->number, number);
  if (name != NULL)
    acies_set_text (&draft->current->command->name, name);
}

static void
drop_usual_camp (AciesDraft *draft)
{
  const AciesEntry *usual = acies_game_get_usual (draft->game, ACIES_KIND_TROOP);
  GPtrArray *train = draft->army->train;

  /* A row with an id was in the army already, and may be there only for want of another camp. */
  for (guint i = train->len; i-- > 0;)
    if (((AciesUnit *) train->pdata[i])->id != 0
        && acies_unit_get_troop (draft->game, train->pdata[i]) == usual)
      g_ptr_array_remove_index (train, i);
}

void
acies_draft_add_unit (AciesDraft *draft, AciesUnit *unit)
{
  const AciesEntry *troop = acies_unit_get_troop (draft->game, unit);

  draft->n_units += unit->count;
  draft->n_read += troop != NULL;
  if (draft->n_units > ACIES_MAX_UNITS)
    acies_draft_fail (draft, ACIES_ERROR_TOO_LARGE, _ ("An army may have at most %d units."),
                      ACIES_MAX_UNITS);

  if (troop != NULL && acies_troop_is_train (draft->game, troop))
    {
      if (acies_entry_flag (acies_unit_get_category (draft->game, unit), "camp"))
        drop_usual_camp (draft);
      g_ptr_array_add (draft->army->train, unit);
      return;
    }
  if (draft->current == NULL
      || (draft->known.generals_trail && draft->current->command->general != NULL))
    open_next_command (draft);
  draft->started = TRUE;
  g_ptr_array_add (draft->current->command->units, unit);
}

static AciesUnit *
new_unread (AciesDraft *draft, const char *text, guint line)
{
  AciesUnit *unit = acies_unit_new (NULL, 1);

  unit->unread = g_strstrip (g_strdup (text));
  unit->unread_line = line;
  draft->n_unread++;
  acies_draft_check_strays (draft);
  return unit;
}

static void
make_room_for_general (AciesDraft *draft)
{
  const AciesDraftCommand *current = draft->current;

  if (current == NULL || current->command->general != NULL || current->general_unread)
    open_next_command (draft);
}

void
acies_draft_add_unread (AciesDraft *draft, const char *text, gboolean is_general)
{
  if (is_general && (draft->current == NULL || !draft->current->headed))
    make_room_for_general (draft);
  acies_draft_add_unit (draft, new_unread (draft, text, draft->line));
  draft->current->general_unread |= is_general && draft->current->command->general == NULL;
}

/* Whether @said tells more about the current general, and is not another. */
static gboolean
continues_general (const AciesDraftCommand *current, const AciesGeneral *said, gboolean in_row)
{
  const AciesGeneral *general = current != NULL ? current->command->general : NULL;

  if (general == NULL)
    return FALSE;

  gboolean one_grade = general->grade == NULL || said->grade == NULL;
  if (in_row)
    return current->host == NULL && (one_grade || g_str_equal (general->grade, said->grade));
  return one_grade && current->command->units->len == 0 && (current->headed || !current->titled);
}

static void
merge_general (AciesDraft *draft, const AciesGeneral *said)
{
  AciesCommand *command = draft->current->command;

  if (command->general == NULL)
    command->general = acies_general_new (NULL);

  AciesGeneral *general = command->general;
  if (said->grade != NULL)
    acies_set_text (&general->grade, said->grade);
  if (said->name != NULL && command->name == NULL)
    command->name = g_steal_pointer (&general->name);
  if (said->name != NULL)
    acies_set_text (&general->name, said->name);
  for (char **status = said->options; status != NULL && *status != NULL; status++)
    acies_set_add (&general->options, *status);

  /* A chief with an id was in the army already, and gives way. */
  for (guint i = 0; said->chief && i < draft->commands->len; i++)
    {
      AciesGeneral *other = command_at (draft, i)->command->general;

      if (other != NULL && other->id != 0)
        other->chief = FALSE;
    }
  general->chief |= said->chief;
}

void
acies_draft_add_general (AciesDraft *draft, const AciesGeneralReading *reading, const char *text,
                         AciesUnit *host)
{
  draft->led |= draft->current == NULL || host != NULL;
  for (guint i = 0; i < reading->count && draft->error == NULL; i++)
    {
      if (i > 0 || !continues_general (draft->current, reading->general, host != NULL))
        make_room_for_general (draft);
      merge_general (draft, reading->general);

      AciesDraftCommand *current = draft->current;
      current->titled |= reading->titled;
      current->sub |= reading->sub;
      if (host != NULL)
        current->host = host;
      else if (reading->host.n > 0)
        {
          g_autofree char *words = acies_span_dup_text (reading->host);

          acies_set_text (&current->host_text, words);
          acies_set_text (&current->general_text, text);
          current->general_line = draft->line;
        }
      draft->started = TRUE;
      draft->n_read++;
    }
}

/* Prefers a row that can take a general. */
static AciesUnit *
find_described (const AciesDraft *draft, const AciesCommand *command, const char *text)
{
  g_autoptr (AciesLine) line = acies_line_new (draft->game, text);
  AciesUnit *found = NULL;

  for (guint i = 0; i < command->units->len; i++)
    {
      AciesUnit *unit = command->units->pdata[i];

      if (!acies_span_describes (line->span, unit))
        continue;
      if (acies_unit_can_host (draft->game, unit))
        return unit;
      found = found != NULL ? found : unit;
    }
  return found;
}

/* In a list that names its generals together and does not split the troops, the first has them
 * all, but for the unit that each of the others is included in. */
static void
share_out_units (AciesDraft *draft)
{
  AciesCommand *first = command_at (draft, 0)->command;
  AciesCommand *last = command_at (draft, draft->commands->len - 1)->command;

  for (guint i = 1; i + 1 < draft->commands->len; i++)
    if (command_at (draft, i)->command->units->len > 0)
      return;
  if (first->units->len > 0 && last->units->len > 0)
    return;
  while (last->units->len > 0)
    g_ptr_array_add (first->units, g_ptr_array_steal_index (last->units, 0));

  for (guint i = 1; i < draft->commands->len; i++)
    {
      AciesDraftCommand *command = command_at (draft, i);
      AciesUnit *row = command->host;
      guint index;

      if (command->host_text != NULL)
        row = find_described (draft, first, command->host_text);
      if (!g_ptr_array_find (first->units, row, &index))
        continue;
      command->host = acies_unit_copy (row);
      command->host->count = 1;
      g_ptr_array_add (command->command->units, command->host);
      if (--row->count == 0)
        g_ptr_array_remove_index (first->units, index);
    }
}

static void
settle_general (AciesDraft *draft, AciesDraftCommand *command)
{
  AciesGeneral *general = command->command->general;
  const AciesEntry *usual = acies_game_get_usual (draft->game, ACIES_KIND_GRADE);

  if (general == NULL && !command->general_unread && acies_entry_flag (usual, "implied"))
    general = command->command->general = acies_general_new (NULL);
  if (general == NULL)
    return;
  if (general->grade == NULL && usual != NULL)
    general->grade = g_strdup (usual->id);
  if (command->host == NULL && command->host_text != NULL)
    command->host = find_described (draft, command->command, command->host_text);
  if (command->host != NULL || command->host_text == NULL)
    return;

  /* The row that he names is not there, and may be meant by his own line. */
  g_clear_pointer (&command->command->general, acies_general_free);
  g_ptr_array_insert (command->command->units, 0,
                      new_unread (draft, command->general_text, command->general_line));
  command->general_unread = TRUE;
}

static void
choose_chief (AciesDraft *draft)
{
  const AciesDraftCommand *first = NULL;

  for (guint i = draft->commands->len; i-- > 0;)
    {
      const AciesDraftCommand *command = command_at (draft, i);
      const AciesGeneral *general = command->command->general;

      if (general != NULL && general->chief)
        return;
      if (general != NULL ? !command->sub && general->id == 0 : command->general_unread)
        first = command;
    }
  if (first != NULL && first->command->general != NULL)
    first->command->general->chief = TRUE;
}

static void
drop_empty_blocks (AciesDraft *draft)
{
  for (guint i = draft->commands->len; i-- > 0;)
    {
      const AciesDraftCommand *block = command_at (draft, i);

      if (!block->boxed || block->command->general != NULL || block->command->units->len > 0)
        continue;
      draft->current = NULL;
      g_ptr_array_remove (draft->army->commands, block->command);
      g_ptr_array_remove_index (draft->commands, i);
    }
}

void
acies_draft_finish (AciesDraft *draft)
{
  drop_empty_blocks (draft);

  guint n = draft->commands->len;
  if (n > 1 && !draft->seen.headed)
    {
      draft->seen.generals_trail =
          !draft->led && command_at (draft, n - 1)->command->units->len == 0;
      share_out_units (draft);
    }
  for (guint i = 0; i < n; i++)
    settle_general (draft, command_at (draft, i));
  choose_chief (draft);

  /* One total for each command is no total for the army. */
  if (draft->n_totals > 0 && (n < 2 || draft->n_totals != n))
    draft->army->stated_total = draft->largest_total;
  acies_set_text (&draft->army->notes, draft->notes->str);
  acies_army_ensure_camp (draft->game, draft->army);
}
