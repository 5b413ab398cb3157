#include <glib/gi18n.h>

#include "rules/army/acies-troops.h"
#include "text/army/acies-builder.h"

/* Recognises what is not part of the army: footers, swap options, chatter and pivot tables. */

/* A sentence with this many words that are neither the game's nor a name is prose. */
#define PROSE_WORDS 3

static gboolean
has_grade (AciesSpan span)
{
  for (guint i = 0; i < span.n; i++)
    if (acies_span_match_grade (span, i) != NULL)
      return TRUE;
  return FALSE;
}

/* It is a warning where it might have changed the army. */
static void
set_aside (AciesBuilder *builder, AciesSpan span, const char *reason)
{
  g_autofree char *text = acies_span_dup_source (span);

  acies_builder_set_aside (
      builder, text, reason,
      acies_builder_finds_troops (builder, span)
          || (has_grade (span) && acies_span_mentions (span, "general"))
          || (acies_span_has_count (span) && builder->block == ACIES_BLOCK_SWAP));
}

gboolean
acies_builder_skip_footer (AciesBuilder *builder, AciesSpan span)
{
  guint at = acies_span_find_term (span, "footer");

  /* It may follow a word or two, as in "List created with". */
  if (at == span.n || at > 2 || acies_span_has_count (acies_span_slice (span, 0, at))
      || acies_span_match_terms (span, 0, "label-notes") != NULL
      || acies_span_names_troop (acies_span_slice (span, 0, at)))
    return FALSE;

  g_autofree char *text = acies_span_dup_source (span);
  acies_builder_set_aside (builder, text, _ ("A footer"), FALSE);
  return TRUE;
}

/* A block ends at a blank line, once it has had a line of its own. */
static gboolean
is_in_block (AciesBuilder *builder, AciesAsideBlock block)
{
  if (builder->block == block && builder->block_filled && builder->line > builder->block_line + 1)
    builder->block = ACIES_BLOCK_NONE;
  return builder->block == block;
}

static void
extend_block (AciesBuilder *builder, AciesAsideBlock block)
{
  builder->block_filled = builder->block == block && builder->line > builder->block_line;
  builder->block = block;
  builder->block_line = builder->line;
}

gboolean
acies_builder_skip_swap (AciesBuilder *builder, AciesSpan span)
{
  guint opener = acies_span_term (span, 0, "swap");

  if (opener > 0 && builder->n_read > 0)
    {
      builder->block = ACIES_BLOCK_NONE;
      set_aside (builder, span, _ ("It is an option, and not part of the army."));
      if (acies_span_gap_has (span, span.n, ":") || opener == span.n)
        extend_block (builder, ACIES_BLOCK_SWAP);
      return TRUE;
    }
  if (is_in_block (builder, ACIES_BLOCK_SWAP)
      && (acies_span_read_command_number (span) > 0 || acies_span_says_total (span)))
    builder->block = ACIES_BLOCK_NONE;
  if (builder->block == ACIES_BLOCK_SWAP)
    extend_block (builder, ACIES_BLOCK_SWAP);
  else if (acies_span_term (span, 0, "or") == 0 || builder->n_read == 0)
    return FALSE;
  set_aside (builder, span, _ ("It is an option, and not part of the army."));
  return TRUE;
}

static gboolean
is_chatter_word (AciesSpan span, guint at)
{
  return acies_span_term (span, at, "chatter") > 0
         && (at == 0 || acies_word_is_lower (&span.words[at]));
}

static gboolean
is_prose (AciesSpan span)
{
  guint loose = 0;
  gboolean linked = FALSE;

  for (guint i = 0; i < span.n; i++)
    {
      const AciesWord *word = &span.words[i];
      gboolean links =
          acies_span_term (span, i, "pronoun") + acies_span_term (span, i, "lead-in") > 0;

      loose +=
          links
          || (acies_word_is_lower (word)
              && !acies_word_is (word, ACIES_TROOP_BITS | ACIES_TRAIT_BITS | ACIES_GENERAL_BITS)
              && acies_span_term (span, i, "filler") + acies_span_term (span, i, "units")
                         + acies_span_term (span, i, "times")
                     == 0);
      linked |= links || acies_span_term (span, i, "filler") > 0;
    }
  return (linked && loose >= PROSE_WORDS) || acies_span_gap_has (span, span.n, "?!")
         || (loose > 1 && acies_span_term (span, 0, "pronoun") > 0);
}

/* Whether a rank and a grade, or a count and troops, stand together in it. */
static gboolean
lists_something (AciesBuilder *builder, AciesSpan span)
{
  AciesSpan led = acies_span_skip (span, acies_span_find_term (span, "led-by"));

  if (acies_span_is_graded_general (led) || acies_span_measure_general (span) < span.n
      || (has_grade (span)
          && (acies_span_mentions (span, "general") || acies_span_mentions (span, "chief"))))
    return TRUE;
  return acies_span_has_count (span) && acies_builder_finds_troops (builder, span);
}

/* "No fortified camp". */
static gboolean
skip_refusal (AciesBuilder *builder, AciesSpan span)
{
  guint negation = acies_span_term (span, 0, "not");

  if (negation == 0 || acies_span_has_count (span))
    return FALSE;

  g_auto (AciesTroopReading) row = acies_read_troop (acies_span_skip (span, negation));
  g_autofree char *text = acies_span_dup_source (span);
  if (!row.clear
      || !acies_troop_is_train (builder->game, acies_unit_get_troop (builder->game, row.unit)))
    return FALSE;
  acies_builder_set_aside (builder, text, _ ("It says what the army does not have."), FALSE);
  return TRUE;
}

gboolean
acies_builder_skip_chatter (AciesBuilder *builder, AciesSpan span)
{
  AciesSpan item = acies_span_skip (span, acies_span_measure_lead_in (span));
  gboolean lists = lists_something (builder, span);
  gboolean chatter = FALSE;
  guint clause = 1;

  if (skip_refusal (builder, span))
    return TRUE;
  /* "Hi" is no heavy infantry. */
  if (!builder->started && !lists && acies_span_term (span, 0, "greeting") > 0
      && g_ascii_islower (span.words[0].end[-1]))
    {
      acies_builder_read_title (builder, span,
                                !acies_span_gap_has (span, span.n, "?!.:")
                                    && !acies_span_mentions (span, "chatter"));
      return TRUE;
    }
  /* A row's own comments are for its reader to find. */
  while (!acies_span_breaks (item, clause))
    clause++;

  AciesSpan first = acies_span_slice (item, 0, clause);
  gboolean is_row = acies_span_measure_count (item, 0) > 0
                    || (acies_span_names_troop (first) && !acies_span_mentions (first, "chatter")
                        && !is_prose (first))
                    || acies_span_is_graded_general (first);
  if (is_row && (item.n == span.n || !acies_span_mentions (span, "chatter")))
    return FALSE;
  for (guint i = 0; i < span.n; i++)
    chatter |= is_chatter_word (span, i);
  if (!chatter && (lists || !is_prose (span)))
    return FALSE;
  /* Ahead of the troops, it is kept in the army's notes. */
  if (!builder->started && !lists && !acies_span_speaks_of_general (span))
    acies_builder_read_title (builder, span, !acies_span_gap_has (span, span.n, "?!.:"));
  else
    set_aside (builder, span, _ ("It reads as a comment, and not as troops of this army."));
  return TRUE;
}

/* @first and @second are the first two cells of a row, or both the words of a line. */
static gboolean
skip_pivot (AciesBuilder *builder, AciesSpan first, AciesSpan second, const char *text)
{
  gboolean opens = acies_span_term (first, 0, "pivot") + acies_span_term (second, 0, "pivot") > 0
                   && strpbrk (text, "0123456789") == NULL;

  if (!is_in_block (builder, ACIES_BLOCK_PIVOT) && !opens)
    return FALSE;
  extend_block (builder, ACIES_BLOCK_PIVOT);
  acies_builder_set_aside (builder, text, _ ("Part of a pivot table"), FALSE);
  if (acies_span_term (first, 0, "label-total") > 0)
    builder->block = ACIES_BLOCK_NONE;
  return TRUE;
}

gboolean
acies_builder_skip_pivot (AciesBuilder *builder, const AciesCellRow *row)
{
  guint lead = acies_cell_row_find_filled (row, 0);
  g_autoptr (AciesLine) first = acies_line_new (builder->game, acies_cell_row_get (row, lead));
  g_autoptr (AciesLine) second = acies_line_new (builder->game, acies_cell_row_get (row, lead + 1));
  g_autofree char *text = acies_cell_row_join (row, " ");

  return skip_pivot (builder, first->span, second->span, text);
}

gboolean
acies_builder_skip_pivot_line (AciesBuilder *builder, AciesSpan span)
{
  if (builder->block != ACIES_BLOCK_PIVOT && acies_span_term (span, 0, "pivot") == 0)
    return FALSE;

  g_autofree char *text = acies_span_dup_source (span);
  return skip_pivot (builder, span, span, text);
}
