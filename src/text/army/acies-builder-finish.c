#include <glib/gi18n.h>

#include "rules/army/acies-troops.h"
#include "text/army/acies-builder.h"
#include "text/army/acies-order.h"

/* Settles what only the whole list can tell about its commands and generals. */

static AciesBuilderCommand *
command_at (const AciesBuilder *builder, guint index)
{
  return builder->commands->pdata[index];
}

static void
drop_empty_blocks (AciesBuilder *builder)
{
  for (guint i = builder->commands->len; i-- > 0;)
    {
      const AciesBuilderCommand *block = command_at (builder, i);

      if (!block->boxed || block->command->general != NULL || block->command->units->len > 0)
        continue;
      builder->current = NULL;
      g_ptr_array_remove (builder->army->commands, block->command);
      g_ptr_array_remove_index (builder->commands, i);
    }
}

/* "Generals, all ordinary" are one for each command or, without headings, as many as the format
 * has. */
static void
add_grouped_generals (AciesBuilder *builder)
{
  const AciesGame *game = builder->game;
  const AciesEntry *format = builder->army->budget > 0
                                 ? acies_game_get_format (game, builder->army->budget)
                                 : acies_game_get_usual (game, ACIES_KIND_FORMAT);
  guint wanted = builder->rest != NULL ? (guint) acies_entry_int (format, "commands") : 0;

  if (builder->shared_host != NULL)
    wanted = MAX (wanted, MIN (builder->n_hosted, (guint) acies_entry_int (format, "commands")));
  while (!builder->seen.headed && builder->commands->len < wanted && builder->error == NULL)
    {
      builder->current = command_at (builder, builder->commands->len - 1);
      acies_builder_open_command (builder);
    }
  for (guint i = 0; wanted > 0 && i < builder->commands->len; i++)
    {
      AciesCommand *command = command_at (builder, i)->command;

      if (command->general != NULL || command_at (builder, i)->general_unread)
        continue;
      command->general = acies_general_new (builder->rest != NULL ? builder->rest->grade : NULL);
      command->general->options = builder->rest != NULL ? g_strdupv (builder->rest->options) : NULL;
    }
}

static void
board_shared_host (AciesBuilder *builder)
{
  for (guint i = 0, left = builder->n_hosted; left > 0 && i < builder->commands->len; i++)
    {
      AciesBuilderCommand *command = command_at (builder, i);

      if (command->command->general == NULL || command->host != NULL
          || (builder->seen.headed
              && !g_ptr_array_find (command->command->units, builder->shared_host, NULL)))
        continue;
      acies_set_add (&command->command->general->options, ACIES_OPTION_INCLUDED);
      command->host = builder->shared_host;
      left--;
    }
}

/* Prefers a row that can take a general. */
static AciesUnit *
find_described (const AciesBuilder *builder, const AciesCommand *command, const char *text)
{
  g_autoptr (AciesLine) line = acies_line_new (builder->game, text);
  AciesUnit *found = NULL;

  for (guint i = 0; i < command->units->len; i++)
    {
      AciesUnit *unit = command->units->pdata[i];

      if (!acies_span_describes (line->span, unit))
        continue;
      if (acies_unit_can_host (builder->game, unit))
        return unit;
      found = found != NULL ? found : unit;
    }
  return found;
}

static gboolean
is_unsplit (const AciesBuilder *builder)
{
  guint filled = 0;

  for (guint i = 0; i < builder->commands->len; i++)
    filled += command_at (builder, i)->command->units->len > 0;
  return builder->commands->len > 1 && !builder->seen.headed && filled == 1;
}

/* Gives the general of @command one unit of his row, which is in the first command. */
static void
take_host (AciesBuilder *builder, AciesBuilderCommand *command)
{
  AciesBuilderCommand *first = command_at (builder, 0);
  AciesUnit *row = command->host_text != NULL
                       ? find_described (builder, first->command, command->host_text)
                       : command->host;
  guint index;

  if (!g_ptr_array_find (first->command->units, row, &index))
    return;
  if (row->count == 1)
    {
      first->host = first->host == row ? NULL : first->host;
      command->host = g_ptr_array_steal_index (first->command->units, index);
    }
  else
    {
      row->count--;
      command->host = acies_unit_copy (row);
      command->host->count = 1;
    }
  g_ptr_array_add (command->command->units, command->host);
}

/* In a list that names its generals together and does not split the troops, the first has them
 * all, but for the unit that each of the others is included in. */
static void
gather_unsplit (AciesBuilder *builder)
{
  GPtrArray *units = command_at (builder, 0)->command->units;

  for (guint i = 1; i < builder->commands->len; i++)
    {
      GPtrArray *own = command_at (builder, i)->command->units;

      while (own->len > 0)
        g_ptr_array_add (units, g_ptr_array_steal_index (own, 0));
    }
  for (guint i = 1; i < builder->commands->len; i++)
    take_host (builder, command_at (builder, i));
  acies_review_item_remark (
      acies_review_add (builder->review, 0, "", ACIES_FATE_NOTE, _ ("Troops not shared out")),
      ACIES_RULE_UNSPLIT, "%s",
      _ ("The list does not say which general has which troops, so the first has them all."));
}

/* The row that he names is not there, and may be meant by his own line. */
static void
doubt_host (AciesBuilder *builder, AciesBuilderCommand *command)
{
  AciesReviewItem *item = command->general_item;
  AciesUnit *unit = acies_unit_new (NULL, 1);

  item->fate = ACIES_FATE_DOUBT;
  acies_set_text (&item->meaning, _ ("The troops that he is included in are not in his command."));
  unit->unread = g_strdup (item->text);
  unit->unread_line = item->line;
  unit->doubt = g_strdup (item->meaning);
  builder->n_unread++;
  g_clear_pointer (&command->command->general, acies_general_free);
  g_ptr_array_insert (command->command->units, 0, unit);
  command->general_unread = TRUE;
}

static void
settle_general (AciesBuilder *builder, AciesBuilderCommand *command)
{
  AciesGeneral *general = command->command->general;
  const AciesEntry *usual = acies_game_get_usual (builder->game, ACIES_KIND_GRADE);

  if (general == NULL && !command->general_unread && acies_entry_flag (usual, "implied"))
    general = command->command->general = acies_general_new (NULL);
  if (general == NULL)
    return;
  if (general->grade == NULL && usual != NULL)
    general->grade = g_strdup (usual->id);
  if (command->host == NULL && command->host_text != NULL)
    command->host = find_described (builder, command->command, command->host_text);
  if (command->host == NULL && command->host_text != NULL && command->general_item != NULL)
    doubt_host (builder, command);
}

static void
choose_chief (AciesBuilder *builder)
{
  const AciesBuilderCommand *first = NULL;

  for (guint i = builder->commands->len; i-- > 0;)
    {
      const AciesBuilderCommand *command = command_at (builder, i);
      const AciesGeneral *general = command->command->general;

      if (general != NULL && general->chief)
        return;
      if (general != NULL ? !command->sub && general->id == 0 : command->general_unread)
        first = command;
    }
  if (first != NULL && first->command->general != NULL)
    first->command->general->chief = TRUE;
}

void
acies_builder_finish (AciesBuilder *builder)
{
  acies_set_text (&builder->army->notes, builder->notes->str);
  if (acies_game_has_hexes (builder->game))
    {
      acies_order_choose_chief (builder->game, builder->army);
      return;
    }

  drop_empty_blocks (builder);

  guint n = builder->commands->len;
  if (n > 1 && !builder->seen.headed)
    builder->seen.generals_trail =
        !builder->led && command_at (builder, n - 1)->command->units->len == 0;
  if (n > 0)
    add_grouped_generals (builder);
  board_shared_host (builder);
  if (is_unsplit (builder))
    gather_unsplit (builder);
  for (guint i = 0; i < builder->commands->len; i++)
    settle_general (builder, command_at (builder, i));
  choose_chief (builder);
  acies_army_ensure_camp (builder->game, builder->army);
}

void
acies_builder_link_hosts (const AciesBuilder *builder)
{
  for (guint i = 0; i < builder->commands->len; i++)
    {
      const AciesBuilderCommand *command = command_at (builder, i);
      AciesGeneral *general = command->command->general;

      if (general != NULL && g_ptr_array_find (command->command->units, command->host, NULL))
        general->host = command->host->id;
    }
}
