#include "text/army/acies-builder.h"

#include <glib/gi18n.h>

#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"

#define MOST_STRAYS 200
/* An answer may be in doubt itself, and be answered in turn. */
#define MOST_ANSWER_DEPTH 8

static void
command_free (gpointer data)
{
  AciesBuilderCommand *command = data;

  g_free (command->host_text);
  g_free (command);
}

static AciesBuilderCommand *
command_at (const AciesBuilder *builder, guint index)
{
  return builder->commands->pdata[index];
}

AciesBuilder *
acies_builder_new (const AciesReadRequest *request, AciesArmyReading *reading,
                   AciesLineFunc read_answer)
{
  AciesBuilder *builder = g_new0 (AciesBuilder, 1);
  AciesArmy *army = reading->army;

  builder->request = request;
  builder->read_answer = read_answer;
  builder->game = request->game;
  builder->names = acies_names_new (request->game, request->list, request->names);
  builder->reading = reading;
  builder->army = army;
  builder->review = reading->review;
  builder->notes = g_string_new (army->notes);
  builder->facts = g_string_new (NULL);
  builder->commands = g_ptr_array_new_with_free_func (command_free);
  for (guint i = 0; i < army->commands->len; i++)
    {
      AciesBuilderCommand old = { army->commands->pdata[i], (int) i + 1, TRUE, TRUE };

      g_ptr_array_add (builder->commands, g_memdup2 (&old, sizeof old));
    }
  return builder;
}

void
acies_builder_free (AciesBuilder *builder)
{
  g_clear_error (&builder->error);
  g_clear_pointer (&builder->rest, acies_general_free);
  g_clear_pointer (&builder->stated, g_array_unref);
  acies_names_free (builder->names);
  g_string_free (builder->notes, TRUE);
  g_string_free (builder->facts, TRUE);
  g_ptr_array_unref (builder->commands);
  g_free (builder);
}

void
acies_builder_fail (AciesBuilder *builder, AciesError code, const char *format, ...)
{
  va_list arguments;

  if (builder->error != NULL)
    return;
  va_start (arguments, format);
  builder->error = g_error_new_valist (ACIES_ERROR, (int) code, format, arguments);
  va_end (arguments);
  g_prefix_error (&builder->error, "%s:%u: ", builder->request->name, builder->line);
}

void
acies_builder_check_strays (AciesBuilder *builder)
{
  if (builder->n_unread + builder->n_titles > MOST_STRAYS)
    acies_builder_fail (builder, ACIES_ERROR_TOO_LARGE,
                        _ ("More than %d lines are not troops of %s."), MOST_STRAYS,
                        builder->game->name);
}

AciesReviewItem *
acies_builder_record (AciesBuilder *builder, AciesSpan span, AciesFate fate, const char *meaning)
{
  g_autofree char *text = acies_span_dup_source (span);

  return acies_review_add (builder->review, builder->line, text, fate, meaning);
}

char *
acies_builder_describe_row (const AciesBuilder *builder, const AciesUnit *unit)
{
  g_autofree char *kind = acies_unit_describe (builder->game, unit);
  g_autofree char *ratings = acies_ratings_describe (builder->game, "unit", unit->ratings);
  const char *details[] = { ratings, unit->name, unit->notes };
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%u × %s", unit->count, kind);
  for (gsize i = 0; i < G_N_ELEMENTS (details); i++)
    if (details[i] != NULL && *details[i] != '\0')
      g_string_append_printf (text, " · %s", details[i]);
  return g_string_free (text, FALSE);
}

gboolean
acies_builder_take_answer (AciesBuilder *builder, const char *text)
{
  GHashTable *answers = builder->request->answers;
  g_autofree char *key = answers != NULL ? acies_review_dup_key (builder->review, text) : NULL;
  const char *answer = key != NULL ? g_hash_table_lookup (answers, key) : NULL;
  AciesAsideBlock block = builder->block;

  if (answer == NULL || builder->answer_depth == MOST_ANSWER_DEPTH)
    return FALSE;
  acies_review_add (builder->review, builder->line, text, ACIES_FATE_SET_ASIDE,
                    *answer != '\0' ? _ ("Changed by you") : _ ("Left out by you"));
  builder->answer_depth++;
  builder->block = ACIES_BLOCK_NONE;
  builder->started |= *answer != '\0';
  builder->read_answer (builder, answer);
  builder->block = block;
  builder->answer_depth--;
  return TRUE;
}

void
acies_builder_set_aside (AciesBuilder *builder, const char *text, const char *reason, gboolean warn)
{
  if (acies_builder_take_answer (builder, text))
    return;

  AciesReviewItem *item = acies_review_add (builder->review, builder->line, text,
                                            ACIES_FATE_SET_ASIDE, warn ? _ ("Left out") : reason);
  if (warn)
    acies_review_item_remark (item, ACIES_RULE_SET_ASIDE, "%s", reason);
}

void
acies_builder_add_note (AciesBuilder *builder, const char *text)
{
  if (builder->notes->len > 0)
    g_string_append_c (builder->notes, '\n');
  g_string_append (builder->notes, text);
}

static void
open_command_at (AciesBuilder *builder, guint index)
{
  GPtrArray *commands = builder->army->commands;

  if (commands->len >= ACIES_MAX_COMMANDS)
    {
      acies_builder_fail (builder, ACIES_ERROR_TOO_LARGE,
                          _ ("An army may have at most %d commands."), ACIES_MAX_COMMANDS);
      builder->current = command_at (builder, commands->len - 1);
      return;
    }
  builder->current = g_new0 (AciesBuilderCommand, 1);
  builder->current->command = acies_army_add_command (builder->army);
  g_ptr_array_insert (commands, (int) index, g_ptr_array_steal_index (commands, commands->len - 1));
  g_ptr_array_insert (builder->commands, (int) index, builder->current);
}

void
acies_builder_open_command (AciesBuilder *builder)
{
  guint index = 0;

  if (g_ptr_array_find (builder->commands, builder->current, &index))
    index++;
  open_command_at (builder, index);
}

static gboolean
answers_to (const AciesBuilderCommand *command, int number, const char *name)
{
  if (number > 0)
    return command->number == number;
  return name != NULL && command->command->name != NULL
         && g_ascii_strcasecmp (command->command->name, name) == 0;
}

/* What came before the first heading is that heading's, unless it is plainly a command before it.
 * On hexes, a leader with no units is a command by himself. */
static gboolean
awaits_heading (const AciesBuilder *builder, const AciesBuilderCommand *command, int number)
{
  return !command->headed && !acies_game_has_hexes (builder->game)
         && (number == 1 || command->command->units->len == 0);
}

void
acies_builder_enter (AciesBuilder *builder, int number, const char *name)
{
  guint n = builder->commands->len;
  guint index = 0;

  builder->started = builder->seen.headed = TRUE;
  builder->block = ACIES_BLOCK_NONE;
  while (index < n && !answers_to (command_at (builder, index), number, name))
    index++;
  for (guint i = 0; index == n && i < n; i++)
    if (awaits_heading (builder, command_at (builder, i), number))
      index = i;

  if (index < n)
    builder->current = command_at (builder, index);
  else
    {
      while (number > 0 && index > 0 && command_at (builder, index - 1)->number > number)
        index--;
      open_command_at (builder, index);
    }
  builder->current->headed = TRUE;
  builder->current->number = MAX (builder->current->number, number);
  if (name != NULL)
    acies_set_text (&builder->current->command->name, name);
}

static void
drop_usual_camp (AciesBuilder *builder)
{
  const AciesEntry *usual = acies_game_get_usual (builder->game, ACIES_KIND_TROOP);
  GPtrArray *train = builder->army->train;

  /* A row with an id was in the army already, and may be there only for want of another camp. */
  for (guint i = train->len; i-- > 0;)
    if (((AciesUnit *) train->pdata[i])->id != 0
        && acies_unit_get_troop (builder->game, train->pdata[i]) == usual)
      g_ptr_array_remove_index (train, i);
}

void
acies_builder_add_unit (AciesBuilder *builder, AciesUnit *unit)
{
  const AciesEntry *troop = acies_unit_get_troop (builder->game, unit);

  builder->n_units += MIN (unit->count, ACIES_MAX_UNITS + 1);
  builder->n_read += troop != NULL;
  if (builder->n_units > ACIES_MAX_UNITS)
    acies_builder_fail (builder, ACIES_ERROR_TOO_LARGE, _ ("An army may have at most %d units."),
                        ACIES_MAX_UNITS);

  if (troop != NULL && acies_troop_is_train (builder->game, troop)
      && !acies_game_has_hexes (builder->game))
    {
      if (acies_entry_flag (acies_unit_get_category (builder->game, unit), "camp"))
        drop_usual_camp (builder);
      g_ptr_array_add (builder->army->train, unit);
      return;
    }
  if (builder->current == NULL
      || (builder->known.generals_trail && builder->current->command->general != NULL))
    acies_builder_open_command (builder);
  builder->started = TRUE;
  g_ptr_array_add (builder->current->command->units, unit);
}

static void
make_room_for_general (AciesBuilder *builder)
{
  const AciesBuilderCommand *current = builder->current;

  if (current == NULL || current->command->general != NULL || current->general_unread)
    acies_builder_open_command (builder);
}

void
acies_builder_add_unread (AciesBuilder *builder, const char *text, const char *cause,
                          gboolean is_general)
{
  if (acies_builder_take_answer (builder, text))
    return;

  AciesUnit *unit = acies_unit_new (NULL, 1);
  unit->unread = g_strstrip (g_strdup (text));
  unit->unread_line = builder->line;
  unit->doubt = g_strdup (cause);
  acies_review_add (builder->review, builder->line, text, ACIES_FATE_DOUBT, cause);
  builder->n_unread++;
  builder->n_counted_doubts += g_ascii_isdigit (*unit->unread) != 0;
  acies_builder_check_strays (builder);

  if (is_general && (builder->current == NULL || !builder->current->headed))
    make_room_for_general (builder);
  acies_builder_add_unit (builder, unit);
  builder->current->general_unread |= is_general && builder->current->command->general == NULL;
}

/* Whether @said tells more about the current general, and is not another. */
static gboolean
continues_general (const AciesBuilderCommand *current, const AciesGeneral *said, gboolean in_row)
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
merge_general (AciesBuilder *builder, const AciesGeneral *said, const char *name)
{
  AciesCommand *command = builder->current->command;

  if (command->general == NULL)
    command->general = acies_general_new (NULL);

  AciesGeneral *general = command->general;
  if (said->grade != NULL)
    acies_set_text (&general->grade, said->grade);
  if (name != NULL && command->name == NULL && general->id == 0)
    command->name = g_steal_pointer (&general->name);
  if (name != NULL)
    acies_set_text (&general->name, name);
  for (char **status = said->options; status != NULL && *status != NULL; status++)
    acies_set_add (&general->options, *status);

  /* A chief with an id was in the army already, and gives way. */
  for (guint i = 0; said->chief && i < builder->commands->len; i++)
    {
      AciesGeneral *other = command_at (builder, i)->command->general;

      if (other != NULL && other->id != 0)
        other->chief = FALSE;
    }
  general->chief |= said->chief;
}

static void
add_one_general (AciesBuilder *builder, const AciesGeneralReading *reading, guint nth,
                 AciesUnit *host)
{
  g_autofree char *name = reading->n_names > 0 ? acies_span_dup_text (reading->names[nth])
                                               : g_strdup (reading->general->name);
  gboolean replaces = builder->replaces_general && builder->current != NULL;

  if (!replaces
      && (nth > 0 || !continues_general (builder->current, reading->general, host != NULL)))
    make_room_for_general (builder);
  merge_general (builder, reading->general, name);
  builder->replaces_general = FALSE;

  AciesBuilderCommand *current = builder->current;
  current->titled |= reading->titled;
  current->sub |= reading->sub;
  if (host != NULL)
    current->host = host;
  else if (reading->host.n > 0)
    {
      g_free (current->host_text);
      current->host_text = acies_span_dup_text (reading->host);
    }
}

void
acies_builder_add_general (AciesBuilder *builder, const AciesGeneralReading *reading,
                           AciesReviewItem *item, AciesUnit *host)
{
  /* "3 heavy cavalry, included generals" brings no new ones. */
  if (host != NULL && (reading->all || reading->count > 1) && reading->general->grade == NULL
      && g_strv_length (reading->general->options) == 1)
    {
      builder->shared_host = host;
      builder->n_hosted = reading->all ? host->count : reading->count;
      return;
    }

  builder->led |= builder->current == NULL || host != NULL;
  for (guint i = 0; i < reading->count && builder->error == NULL; i++)
    {
      add_one_general (builder, reading, i, host);
      builder->current->general_item = host == NULL ? item : builder->current->general_item;
      builder->started = TRUE;
      builder->n_read++;
    }

  /* "Generals: brilliant, competent" goes on to list them after all. */
  if (reading->all || reading->general->grade != NULL)
    g_clear_pointer (&builder->rest, acies_general_free);
  if (reading->all && reading->general->grade != NULL)
    {
      builder->rest = acies_general_new (reading->general->grade);
      builder->rest->options = g_strdupv (reading->general->options);
    }
}

gboolean
acies_builder_finds_troops (AciesBuilder *builder, AciesSpan span)
{
  return acies_span_names_troop (span) || acies_names_find (builder->names, span).units != NULL;
}
