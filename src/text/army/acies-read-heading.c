#include <glib/gi18n.h>

#include "rules/army/acies-troops.h"
#include "text/army/acies-builder.h"

/* Reads the heading of a command, and whatever follows it in its sentence. */

#define LONGEST_HEADING 4
/* As in "And then my nasty first corps". */
#define MOST_WORDS_BEFORE 4

/* Whether word @at is a quality, an option, or about a general. */
static gboolean
is_game_word (AciesSpan span, guint at)
{
  return acies_word_is (&span.words[at], ACIES_GENERAL_BITS)
         || acies_span_match (span, at, ACIES_KIND_QUALITY, NULL) != NULL
         || acies_span_match (span, at, ACIES_KIND_OPTION, NULL) != NULL;
}

/* "A nasty first corps", "In the second corps". */
static AciesCommandHeading
match_in_prose (AciesSpan span)
{
  for (guint at = 1; at <= MOST_WORDS_BEFORE && !acies_span_breaks (span, at); at++)
    {
      AciesCommandHeading heading = acies_span_match_numbered_command (acies_span_skip (span, at));

      if (acies_span_measure_count (span, at - 1) > 0
          || acies_span_term (span, at - 1, "chatter") > 0 || is_game_word (span, at - 1)
          || acies_span_is_in_troop (span, at - 1))
        break;
      if (heading.n > 0)
        return (AciesCommandHeading){ at + heading.n, heading.number };
    }
  return (AciesCommandHeading){ 0 };
}

static AciesCommandHeading
match_heading (AciesSpan span)
{
  AciesCommandHeading heading = acies_span_match_numbered_command (span);
  guint word = acies_span_term (span, 0, "command");
  guint place = acies_span_match_place (span, 0, &heading.number);
  guint clause = 1;

  if (heading.n > 0)
    return acies_span_match_numbered_command (span);
  while (!acies_span_breaks (span, clause))
    clause++;
  if (place == clause && span.words[0].number < 0 && acies_span_number (span, 0, "place-") > 0
      && !acies_span_names_troop (acies_span_slice (span, 0, 1))
      && (clause == span.n || span.words[clause].before == ':'
          || acies_span_speaks_of_general (span)
          || acies_span_is_graded_general (acies_span_skip (span, place))))
    return (AciesCommandHeading){ place, heading.number };
  if (word == clause)
    return (AciesCommandHeading){ word };
  heading = match_in_prose (span);
  /* A "struttura di comando" is bought, and heads nothing. */
  if (heading.n == 0 && clause <= LONGEST_HEADING && span.words[0].number < 0
      && ((acies_span_term (span, clause - 1, "command") > 0
           && !acies_span_is_in_troop (span, clause - 1)
           && !acies_span_mentions (acies_span_slice (span, 0, clause), "sub"))
          || acies_span_term (span, 0, "position") == clause))
    return (AciesCommandHeading){ clause, 0, acies_span_slice (span, 0, clause) };
  return heading;
}

/* Whether words after a heading, which are neither troops nor a general, can only be its name. */
static gboolean
is_command_name (AciesBuilder *builder, AciesSpan span)
{
  g_auto (AciesGeneralReading) reading = acies_read_general (span);

  for (guint i = 0; i < span.n; i++)
    if (acies_span_is_misspelt (span, i, ACIES_GENERAL_BITS)
        || acies_span_measure_count (span, i) > 0 || is_game_word (span, i))
      return FALSE;
  return !reading.clear && acies_span_find_general (span) == span.n
         && !acies_span_names_troop (span);
}

/* Reads the totals in "(8 units)" or "= 66" at either end of @rest. Returns: what is between. */
static AciesSpan
read_totals (AciesBuilder *builder, AciesSpan rest)
{
  for (guint n = rest.n; n > 0; n--)
    if (acies_span_breaks (rest, n)
        && (n == rest.n || acies_span_says_total (acies_span_slice (rest, 0, n)))
        && acies_builder_read_totals (builder, acies_span_slice (rest, 0, n), TRUE))
      return acies_span_skip (rest, n);
  if (acies_span_names_troop (rest) || acies_span_find_general (rest) < rest.n)
    return rest;
  for (guint n = 1; n < rest.n; n++)
    if (acies_span_says_total (acies_span_skip (rest, n))
        && acies_builder_read_totals (builder, acies_span_skip (rest, n), TRUE))
      return acies_span_slice (rest, 0, n);
  return rest;
}

static void
read_rest (AciesBuilder *builder, AciesSpan rest)
{
  rest = read_totals (builder, rest);
  if (rest.n == 0 || acies_builder_skip_chatter (builder, rest))
    return;
  if (acies_span_measure_lead_in (rest) == rest.n)
    acies_builder_record (builder, rest, ACIES_FATE_SET_ASIDE, _ ("A heading"));
  else if (is_command_name (builder, rest))
    {
      acies_span_append_name (rest, &builder->current->command->name);
      acies_builder_record (builder, rest, ACIES_FATE_NOTE, _ ("The command’s name"));
    }
  else
    acies_builder_read_items (builder, rest);
}

static void
read_heading (AciesBuilder *builder, AciesSpan span, AciesCommandHeading heading)
{
  if (heading.n < span.n && span.words[heading.n].quoted && !acies_span_breaks (span, heading.n))
    {
      heading.name = acies_span_slice (span, heading.n, heading.n + 1);
      heading.n++;
    }

  g_autofree char *name = heading.name.n > 0 ? acies_span_dup_text (heading.name) : NULL;
  acies_builder_enter (builder, heading.number, name);

  g_autofree char *label =
      builder->commands->len > 1 || name != NULL
          ? acies_command_dup_label (builder->game, builder->army, builder->current->command)
          : g_strdup_printf ("%s 1",
                             acies_game_name_of (builder->game, ACIES_KIND_TERM, "command"));
  AciesReviewItem *item =
      heading.n > 0 ? acies_builder_record (builder, acies_span_slice (span, 0, heading.n),
                                            ACIES_FATE_USED, label)
                    : NULL;

  /* "Allied corps", "CinC's command". */
  g_auto (AciesGeneralReading) hint = acies_read_general (heading.name);
  g_clear_pointer (&hint.general->name, g_free);
  if (hint.clear && hint.count == 1 && builder->current->command->general == NULL)
    acies_builder_add_general (builder, &hint, item, NULL);
  read_rest (builder, acies_span_skip (span, heading.n));
}

gboolean
acies_builder_read_heading (AciesBuilder *builder, AciesSpan span)
{
  AciesCommandHeading heading = match_heading (span);

  /* "My second corps was routed" is a story. */
  if (heading.n == 0
      || (acies_span_match_numbered_command (span).n == 0 && acies_span_mentions (span, "chatter")))
    return FALSE;
  read_heading (builder, span, heading);
  return TRUE;
}

void
acies_builder_read_command (AciesBuilder *builder, AciesSpan span)
{
  AciesCommandHeading heading = match_heading (span);

  if (heading.n == 0)
    heading.n = acies_span_match_place (span, 0, &heading.number);
  if (heading.n == 0 && acies_span_speaks_of_general (span) && span.words[0].key != NULL)
    {
      g_auto (AciesGeneralReading) reading = acies_read_general (span);

      if (reading.general->grade != NULL)
        {
          read_heading (builder, span, (AciesCommandHeading){ 0 });
          return;
        }
    }
  read_heading (builder, span, heading.n > 0 ? heading : (AciesCommandHeading){ span.n, 0, span });
}
