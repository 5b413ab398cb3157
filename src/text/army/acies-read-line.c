#include <glib/gi18n.h>

#include "text/army/acies-builder.h"
#include "text/army/acies-order.h"
#include "text/army/acies-table-columns.h"

/* Cuts a typed line into sentences, and decides what kind of thing each is. */

/* A larger number that begins a title is a year, a list's number or a budget. */
#define LARGEST_LEADING_COUNT 40
#define PROSE_WORDS 4
#define LEAST_HEADINGS 3

/* Whether a line ahead of the first command is about the army, and not an attempt at an item. */
static gboolean
is_title (AciesBuilder *builder, AciesSpan span)
{
  AciesSpan item = acies_span_skip (span, acies_span_measure_lead_in (span));
  g_auto (AciesTroopReading) row = acies_read_named_troop (item, builder->names);
  g_auto (AciesGeneralReading) general =
      acies_read_general (acies_span_slice (span, 0, acies_span_measure_general (span)));
  gboolean is_year = acies_span_mentions (span, "bc") || acies_span_mentions (span, "ad");
  gboolean typed = row.unit->troop != NULL && row.named.units == NULL;
  guint near = 0;
  guint far = 0;

  if ((general.clear && general.titled) || (acies_span_mentions (span, "led-by") && !is_year))
    return FALSE;
  /* The 4 of "ADLG v4 Huns" counts nothing. */
  if (!typed && acies_span_match (span, 0, ACIES_PHRASE_GAME, NULL) != NULL)
    return TRUE;
  /* "Seleucids (8 pike)" may be a title too. */
  if (row.counted && !is_year && (typed || row.unit->count <= LARGEST_LEADING_COUNT)
      && (!typed || acies_span_measure_count (item, 0) > 0 || row.unit->name == NULL))
    return FALSE;
  for (guint i = 0; i < span.n; i++)
    {
      guint kinds = ACIES_TROOP_BITS | ACIES_TRAIT_BITS | ACIES_GENERAL_BITS;

      if (span.words[i].number >= 0 || (i > 0 && acies_span_figure (span, i - 1) > 1))
        continue;
      if (acies_word_is (&span.words[i], kinds) || acies_span_is_misspelt (span, i, kinds))
        near++;
      else if (acies_span_term (span, i, "filler") == 0)
        far++;
    }
  if (far == 0)
    return near == 0;
  if (is_year || (!typed && acies_span_find_general (span) == span.n))
    return TRUE;
  /* "Teutonic Knights" is a title where the commands have headings. */
  builder->seen.needed = TRUE;
  return builder->known.headed;
}

/* The title in "Romans: 4 legionaries, 2 velites". Returns: its length, or zero. */
static guint
measure_leading_title (AciesSpan span)
{
  guint end = 1;
  guint counts = 0;

  while (end < span.n && !acies_span_gap_has (span, end, ":"))
    end++;
  for (guint i = end; i < span.n; i++)
    counts += acies_span_breaks (span, i) && span.words[i].depth == 0
              && acies_span_measure_count (span, i) > 0 && !acies_span_breaks (span, i + 1);

  AciesSpan title = acies_span_slice (span, 0, end);
  gboolean has_general = acies_span_find_general (span) < span.n;
  return counts + (guint) has_general > 1 && acies_span_measure_count (span, 0) == 0
                 && !acies_span_names_troop (title) && acies_span_find_general (title) == end
             ? end
             : 0;
}

/* "Infantry", "Generals" or "Skirmishers:", over the lines that follow. */
static gboolean
is_section (AciesSpan span)
{
  g_auto (AciesGeneralReading) general = acies_read_general (span);

  if (acies_span_has_count (span))
    return FALSE;
  if (general.clear)
    return general.all && general.general->grade == NULL && general.general->options == NULL;
  return acies_span_term (span, 0, "section") == span.n
         || acies_span_term (span, 0, "train") == span.n
         || (acies_span_gap_has (span, span.n, ":") && !acies_span_speaks_of_general (span));
}

/* "No. Type M VBU I VD", with only spaces between them. */
static gboolean
is_column_headings (AciesSpan span)
{
  guint headings = 0;

  for (guint i = 0; i < span.n; i++)
    {
      if (span.words[i].number >= 0 || span.words[i].ratings != NULL)
        return FALSE;
      headings +=
          acies_span_match_terms (span, i, "column-") != NULL
          || acies_game_find_rating (span.vocabulary->game, "unit", span.words[i].text) != NULL;
    }
  return headings >= LEAST_HEADINGS && 3 * headings >= 2 * span.n;
}

static void
read_sentence (AciesBuilder *builder, AciesSpan span)
{
  if (acies_builder_skip_footer (builder, span) || acies_builder_skip_swap (builder, span)
      || acies_builder_read_fields (builder, span))
    return;
  if ((builder->started || acies_span_says_total (span))
      && acies_span_read_command_number (span) < 0
      && acies_builder_read_totals (builder, span, FALSE))
    return;
  if (acies_game_has_hexes (builder->game))
    {
      acies_order_read_sentence (builder, span);
      return;
    }
  if (acies_builder_read_heading (builder, span) || acies_builder_skip_chatter (builder, span))
    return;

  guint title = builder->started ? 0 : measure_leading_title (span);
  if (title > 0)
    {
      acies_builder_read_title (builder, acies_span_slice (span, 0, title), TRUE);
      builder->started = TRUE;
      read_sentence (builder, acies_span_skip (span, title));
    }
  else if (is_column_headings (span)
           || (is_section (span)
               && (builder->started || builder->army->name != NULL || span.n == 1)))
    acies_builder_record (builder, span, ACIES_FATE_SET_ASIDE, _ ("A heading"));
  else if (!builder->started && is_title (builder, span))
    acies_builder_read_title (builder, span, TRUE);
  else
    acies_builder_read_items (builder, span);
}

static gboolean
begins_count (AciesSpan span, guint at)
{
  guint n = acies_span_measure_count (span, at);

  return n > 0 && !acies_span_breaks (span, at + n) && acies_span_term (span, at + n, "points") == 0
         && acies_span_match (span, at, ACIES_KIND_OPTION, NULL) == NULL
         && acies_span_term_before (span, at, "label-number") == 0;
}

/* The words from @at to the next full stop. */
static AciesSpan
slice_to_stop (AciesSpan span, guint at)
{
  guint end = at + 1;

  while (end < span.n && !acies_span_gap_has (span, end, ".!?"))
    end++;
  return acies_span_slice (span, at, end);
}

/* Whether a capital at @at follows a whole row or some prose, and begins words about a general. */
static gboolean
turns_to_general (AciesSpan span, guint at)
{
  AciesSpan before = acies_span_slice (span, 0, at);
  const AciesWord *last = &span.words[at - 1];

  return !acies_word_is (last, ACIES_GENERAL_BITS)
         && acies_span_speaks_of_general (slice_to_stop (span, at))
         && (acies_span_names_troop (before) || (acies_word_is_lower (last) && at >= PROSE_WORDS));
}

/* A full stop may only end an abbreviation, so what follows it must look like a beginning. */
static gboolean
begins_sentence (AciesSpan span, guint at)
{
  static const char *const openers[] = { "pronoun", "lead-in", "filler",      "chatter",
                                         "swap",    "footer",  "label-total", "label-derived" };
  const AciesWord *word = &span.words[at];

  if (word->depth > 0)
    return FALSE;
  if (acies_span_gap_has (span, at, ".!?,;|-") && acies_span_term_before (span, at, "sub") == 0
      && (acies_span_breaks (span, at) || g_ascii_isspace (word->start[-1]))
      && acies_span_read_command_number (acies_span_skip (span, at)) > 0
      && !acies_span_says_total (acies_span_skip (span, at)))
    return TRUE;
  if (!acies_span_gap_has (span, at, ".!?") || !g_ascii_isspace (word->start[-1]))
    return FALSE;
  if (acies_span_gap_has (span, at, "!?"))
    return acies_span_term (span, at, "yes") + acies_span_term (span, at, "not") == 0;
  if (begins_count (span, at))
    return TRUE;
  if (acies_word_is_lower (word) || word[-1].end - word[-1].start < 3)
    return FALSE;
  /* "2 knights. Both elite." */
  if (acies_span_term (span, at, "filler") > 0 && acies_span_is_traits (slice_to_stop (span, at))
      && acies_span_names_troop (acies_span_slice (span, 0, at)))
    return FALSE;
  if (turns_to_general (span, at))
    return TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (openers); i++)
    if (acies_span_match_terms (span, at, openers[i]) != NULL)
      return TRUE;
  return acies_span_match_grade (span, at) != NULL && !acies_word_is (word, ACIES_TRAIT_BITS)
         && !acies_word_is (&word[-1], ACIES_GENERAL_BITS);
}

static guint
measure_sentence (AciesSpan span)
{
  guint label = acies_span_term (span, 0, "label-notes");
  guint end = 1;

  if (label > 0 && acies_span_gap_has (span, label, ":"))
    return span.n;
  while (end < span.n && !begins_sentence (span, end))
    end++;
  return end;
}

/* The "1." or "a)" of a numbered list. */
static gboolean
has_bullet (AciesSpan span)
{
  const AciesWord *word = &span.words[0];

  return span.n > 1 && word->end - word->start <= 2 && word->depth == 0 && !word->quoted
         && (word->end[0] == '.' || word->end[0] == ')') && g_ascii_isspace (word->end[1])
         && (word->number >= 0 || word->end - word->start == 1);
}

/* Returns: FALSE if it has dealt with the whole line. */
static gboolean
read_bullet (AciesBuilder *builder, AciesSpan span)
{
  int bullet = span.words[0].number;
  AciesSpan rest = acies_span_skip (span, 1);
  g_auto (AciesTroopReading) row = acies_read_named_troop (rest, builder->names);
  gboolean follows = bullet <= 1 || bullet == builder->bullet + 1;
  g_autofree char *text = acies_span_dup_source (span);

  builder->bullet = bullet;
  if (!follows && !builder->started && !acies_span_names_troop (rest) && is_title (builder, rest))
    {
      /* "56. Numidian" */
      acies_set_text (&builder->army->list_number, span.words[0].text);
      acies_builder_record (builder, acies_span_slice (span, 0, 1), ACIES_FATE_USED,
                            _ ("The list’s number"));
    }
  else if (follows || row.counted || row.n_figures > 0 || row.unit->troop == NULL)
    acies_builder_record (builder, acies_span_slice (span, 0, 1), ACIES_FATE_SET_ASIDE,
                          _ ("The line’s number"));
  else
    {
      /* "3. Bowmen" is one unit in a numbered list, and may be three anywhere else. */
      acies_builder_add_unread (builder, text,
                                _ ("The number may be a count or the line’s number."), FALSE);
      return FALSE;
    }
  return TRUE;
}

/* A tick at the start of a line is a bullet, and "A. Brilliant" heads a command. */
static AciesSpan
skip_bullets (AciesBuilder *builder, AciesSpan span)
{
  if (span.n > 1 && !g_ascii_isalnum (span.words[0].start[0])
      && acies_span_term (span, 0, "yes") > 0)
    {
      acies_builder_record (builder, acies_span_slice (span, 0, 1), ACIES_FATE_SET_ASIDE,
                            _ ("A bullet"));
      span = acies_span_skip (span, 1);
    }
  if (!has_bullet (span) || acies_span_read_command_number (span) > 0)
    return span;
  return acies_span_skip (span, read_bullet (builder, span) ? 1 : span.n);
}

void
acies_builder_read_line (AciesBuilder *builder, const char *text)
{
  g_autoptr (AciesLine) line = acies_line_new (builder->game, text);
  AciesSpan span = line->span;

  if (line->struck != NULL)
    acies_builder_set_aside (builder, line->struck->str, _ ("It is struck out."), TRUE);
  if (span.n == 0 || acies_builder_skip_pivot_line (builder, span))
    return;
  if (line->too_long)
    {
      acies_builder_add_unread (builder, text, _ ("The line is too long to read."), FALSE);
      return;
    }
  for (span = skip_bullets (builder, span); span.n > 0 && builder->error == NULL;)
    {
      guint n = measure_sentence (span);

      read_sentence (builder, acies_span_slice (span, 0, n));
      span = acies_span_skip (span, n);
    }
}
