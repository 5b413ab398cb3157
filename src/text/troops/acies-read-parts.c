#include "rules/army/acies-troops.h"
#include "text/troops/acies-attempt-private.h"

/* Reads rows whose units differ: "8 pikemen, 2 elite", "4 LI (bow and sling)". */

static const AciesPhrase *
match_trait (const Attempt *attempt, guint at)
{
  const AciesPhrase *trait = acies_attempt_find_trait (attempt, at);

  return trait != NULL ? trait
                       : acies_span_match (attempt->span, at, ACIES_PHRASE_OFFER, attempt->troop);
}

static gboolean
is_plain_name (AciesSpan span, guint at)
{
  return span.words[at].key == NULL && !g_ascii_isdigit (span.words[at].text[0])
         && !acies_span_is_misspelt (span, at, ACIES_TRAIT_BITS | ACIES_TROOP_BITS);
}

/* Reads what follows a part's count, to the end of its clause or to the next part.
 *
 * Returns: where that is; zero if the words are not all about the part. */
static guint
read_part (const Attempt *attempt, guint at, gboolean may_be_named, AciesRowPart *part)
{
  AciesSpan span = attempt->span;

  for (guint n = 0; at < span.n && !acies_span_breaks (span, at); at += n)
    {
      const AciesPhrase *trait = match_trait (attempt, at);

      n = acies_span_term (span, at, "and");
      if (n > 0 && acies_span_measure_count (span, at + n) > 0)
        break;
      /* The row's price may follow. */
      if (part->n_traits > 0 && trait == NULL && acies_span_figure (span, at) > 0
          && at + acies_span_figure (span, at) == span.n)
        break;
      n = MAX (acies_span_term (span, at, "filler"),
               MAX (acies_span_term (span, at, "units"), acies_span_term (span, at, "times")));
      n = MAX (n, acies_span_term (span, at, "of-them"));
      if (trait != NULL && part->n_traits < ACIES_MAX_PART_TRAITS)
        {
          part->traits[part->n_traits++] =
              acies_game_find (attempt->game, trait->entry->kind, trait->entry->id);
          n = trait->n;
        }
      else if (n == 0 && may_be_named && is_plain_name (span, at))
        {
          part->name = acies_span_slice (
              span, part->name.n > 0 ? (guint) (part->name.words - span.words) : at, at + 1);
          n = 1;
        }
      else if (n == 0)
        return 0;
    }
  return part->n_traits > 0 || part->name.n > 0 ? at : 0;
}

/* Returns: the words that the count of a part takes at @at. For "half", @count is zero. */
static guint
measure_part_count (AciesSpan span, guint at, guint *count)
{
  guint n = acies_span_measure_count (span, at);

  *count = n > 0 ? (guint) acies_span_number (span, at, "count-") : 0;
  if (n > 0)
    return *count > 0 && acies_span_match (span, at, ACIES_KIND_OPTION, NULL) == NULL ? n : 0;
  return acies_span_term (span, at, "half");
}

/* Returns: where the part that begins at word @at ends; zero if none begins there. */
static guint
mark_part (Attempt *attempt, guint at)
{
  AciesSpan span = attempt->span;
  AciesTroopReading *reading = &attempt->reading;
  AciesRowPart part = { 0 };
  guint n = measure_part_count (span, at, &part.count);
  guint of_which = acies_span_term_before (span, at, "of-which");
  guint joint = acies_span_term_before (span, at, "and");
  gboolean enclosed = span.words[at].depth > span.words[attempt->last].depth || of_which > 0;
  gboolean is_quality = acies_span_match (span, at + n, ACIES_KIND_QUALITY, NULL) != NULL;
  /* "4 spearmen 1 elite" needs no comma, since so small a number is no price. */
  gboolean fits =
      is_quality && part.count > 0 && acies_span_number (span, 0, "count-") > (int) part.count;

  /* After a typed profile, a number is its cost. */
  if (n == 0 || reading->n_parts == ACIES_MAX_PARTS || acies_span_gap_has (span, at, "=@")
      || (!enclosed && span.words[at - 1].ratings != NULL)
      || !(acies_span_breaks (span, at) || of_which > 0 || joint > 0 || fits))
    return 0;

  guint end = read_part (attempt, at + n, enclosed, &part);
  if (end == 0)
    return 0;
  /* In "3 cavalry elite, 1 ordinary" all three are elite, so the other is a fourth. */
  gboolean contrasts = is_quality && reading->n_parts == 0 && part.count > 0
                       && acies_span_has_quality (acies_span_slice (span, 0, at));
  part.added = !enclosed && (joint > 0 || span.words[at].before == '+' || contrasts)
               && (reading->n_parts == 0 || reading->parts[0].added);
  reading->parts[reading->n_parts++] = part;
  at -= MAX (of_which, joint);
  acies_attempt_mark (attempt, at, end - at, ROLE_PART);
  return end;
}

/* The same for "elite x2". */
static guint
mark_counted_last (Attempt *attempt, guint at)
{
  AciesSpan span = attempt->span;
  AciesRowPart part = { 0 };
  guint end = at;

  for (const AciesPhrase *trait;
       (end == at) == acies_span_breaks (span, end) && part.n_traits < ACIES_MAX_PART_TRAITS
       && (trait = acies_attempt_find_trait (attempt, end)) != NULL;
       end += trait->n)
    part.traits[part.n_traits++] = trait->entry;
  if (part.n_traits == 0 || acies_span_breaks (span, end)
      || acies_span_term (span, end, "times") == 0 || acies_span_figure (span, end + 1) != 1
      || !acies_span_breaks (span, end + 2) || span.words[end + 1].number == 0
      || attempt->reading.n_parts == ACIES_MAX_PARTS
      || memchr (attempt->roles, ROLE_NUMBER, at) == NULL)
    return 0;
  part.count = (guint) span.words[end + 1].number;
  attempt->reading.parts[attempt->reading.n_parts++] = part;
  acies_attempt_mark (attempt, at, end + 2 - at, ROLE_PART);
  return end + 2;
}

void
acies_attempt_mark_parts (Attempt *attempt)
{
  for (guint at = attempt->last + 1; at < attempt->span.n;)
    {
      guint end = attempt->roles[at] == ROLE_LEFT || attempt->roles[at] == ROLE_NUMBER
                      ? mark_part (attempt, at)
                      : 0;

      end = end > 0 ? end : mark_counted_last (attempt, at);
      at = MAX (at + 1, end);
    }
}

static void
share_evenly (Attempt *attempt)
{
  AciesTroopReading *reading = &attempt->reading;
  guint count = reading->unit->count;

  acies_attempt_doubt (attempt, count < reading->n_parts, ACIES_DOUBT_PART);
  for (guint i = 0; i < reading->n_parts; i++)
    reading->parts[i].count = (count + reading->n_parts - 1 - i) / reading->n_parts;
}

void
acies_attempt_settle_parts (Attempt *attempt)
{
  AciesTroopReading *reading = &attempt->reading;
  guint64 within = 0;

  /* "Light infantry 4, 2 with slings" */
  if (reading->n_parts > 0 && !reading->counted && reading->n_figures == 1)
    {
      reading->unit->count = (guint) reading->figures[--reading->n_figures];
      reading->counted = TRUE;
    }
  if (reading->halved)
    share_evenly (attempt);
  for (guint i = 0; i < reading->n_parts; i++)
    {
      AciesRowPart *part = &reading->parts[i];

      if (part->count == 0 && !reading->halved)
        {
          acies_attempt_doubt (attempt, reading->unit->count % 2 != 0, ACIES_DOUBT_PART);
          part->count = reading->unit->count / 2;
        }
      within += part->added && reading->counted ? 0 : part->count;
    }

  /* "Heavy cavalry: 2 elite, 2 ordinary" */
  if (reading->n_parts > 0 && !reading->counted && !reading->halved)
    {
      reading->unit->count = (guint) MIN (within, G_MAXINT);
      reading->counted = TRUE;
      for (guint i = 0; i < reading->n_parts; i++)
        reading->parts[i].added = FALSE;
    }
  acies_attempt_doubt (attempt, within > reading->unit->count, ACIES_DOUBT_PART);
}

static AciesUnit *
new_part_row (const AciesGame *game, const AciesUnit *whole, const AciesRowPart *part)
{
  AciesUnit *row = acies_unit_copy (whole);

  row->count = part->count;
  if (part->name.n > 0)
    acies_span_append_name (part->name, &row->name);
  for (guint i = 0; i < part->n_traits; i++)
    {
      const AciesEntry *trait = part->traits[i];

      if (trait->kind == ACIES_KIND_QUALITY)
        acies_set_text (&row->quality,
                        trait != acies_game_get_usual (game, trait->kind) ? trait->id : NULL);
      else if (!acies_set_has (acies_entry_words (acies_unit_get_troop (game, row), "innate"),
                               trait->id))
        acies_unit_set_option (game, row, trait->id, TRUE);
    }
  return row;
}

GPtrArray *
acies_troop_reading_list_rows (const AciesGame *game, const AciesTroopReading *reading,
                               gboolean added)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_unit_free);
  AciesUnit *rest = acies_unit_copy (reading->unit);

  g_ptr_array_add (rows, rest);
  for (guint i = 0; i < reading->n_parts; i++)
    {
      const AciesRowPart *part = &reading->parts[i];

      if (reading->halved || !(added || part->added))
        rest->count -= MIN (rest->count, part->count);
      g_ptr_array_add (rows, new_part_row (game, rest, part));
    }
  if (rest->count == 0)
    g_ptr_array_remove_index (rows, 0);
  return rows;
}
