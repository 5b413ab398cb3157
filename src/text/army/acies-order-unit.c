#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "text/army/acies-order-cursor.h"

/* Reads one row of a typed order of battle: "4 African Heavy Infantry (HI), TQ 7, size 5". */

typedef struct
{
  AciesUnit *unit;
  AciesSpan type; /* The words that gave its type. */
  int count;      /* -1 until one is given. */
  int hexes;
  gboolean named_late; /* Words of its name came after its figures. */
} Row;

typedef enum
{
  DETAIL_NONE, /* The words are something else. */
  DETAIL_TAKEN,
  DETAIL_DOUBT,
  DETAIL_NEXT_ROW,
} Detail;

/* Whether @words give the type of @unit by its code, and not by its name. */
static gboolean
is_code (AciesSpan words, const AciesUnit *unit)
{
  return g_ascii_strcasecmp (words.words[0].text, unit->troop) == 0
         || acies_ratings_get (unit->ratings, ACIES_RATING_CODE) != NULL;
}

static gboolean
is_coded (const Row *row)
{
  return is_code (row->type, row->unit);
}

static void
add_options (const AciesGame *game, AciesUnit *unit, const AciesUnit *from)
{
  for (gsize i = 0; from->options != NULL && from->options[i] != NULL; i++)
    acies_unit_set_option (game, unit, from->options[i], TRUE);
}

/* "Thracian Peltasts LI": takes @coded as the row's type, and what seemed its type is a name. */
static void
retype (const AciesGame *game, Row *row, AciesUnit *coded, AciesSpan code)
{
  g_autofree char *type = acies_span_dup_text (row->type);

  coded->name =
      row->unit->name != NULL ? g_strjoin (" ", row->unit->name, type, NULL) : g_strdup (type);
  coded->notes = g_steal_pointer (&row->unit->notes);
  add_options (game, coded, row->unit);
  acies_unit_free (row->unit);
  row->unit = coded;
  row->type = code;
}

static gboolean
starts_figures (AciesOrderCursor ahead)
{
  g_auto (GStrv) ratings = NULL;
  g_autofree char *code = acies_order_dup_words (&ahead, acies_order_measure_code (&ahead));

  return ahead.at < ahead.span.n
         && (acies_order_is_hex (code) || acies_order_take_ratings (&ahead, "unit", &ratings));
}

/* A type without a count may be the row's own again, a part of its name, or the next row. */
static Detail
take_second_type (AciesOrderCursor *cursor, Row *row)
{
  AciesOrderCursor next = *cursor;
  g_autoptr (AciesUnit) other = acies_order_take_type (&next, FALSE);
  if (other == NULL)
    return DETAIL_NONE;

  AciesSpan words = acies_span_slice (cursor->span, cursor->at, next.at);
  gboolean coded = is_code (words, other);
  gboolean figured = row->unit->ratings != NULL || row->hexes > 0;

  if (acies_span_gap_has (cursor->span, cursor->at, "+&"))
    return DETAIL_NEXT_ROW;
  if (figured && (coded == is_coded (row) || starts_figures (next)))
    return row->named_late ? DETAIL_DOUBT : DETAIL_NEXT_ROW;
  if (other->ratings != NULL)
    return DETAIL_DOUBT;
  if (g_str_equal (other->troop, row->unit->troop))
    {
      add_options (cursor->game, row->unit, other);
      row->type = coded ? words : row->type;
    }
  else if (coded == is_coded (row) || (coded && figured))
    return DETAIL_DOUBT;
  else if (coded)
    retype (cursor->game, row, g_steal_pointer (&other), words);
  else
    while (cursor->at < next.at)
      acies_order_take_text (cursor, &row->unit->name);
  cursor->at = MAX (cursor->at, next.at);
  return DETAIL_TAKEN;
}

/* A rating or a count may be given twice, but only with one value. */
static Detail
take_row_ratings (AciesOrderCursor *cursor, Row *row)
{
  g_auto (GStrv) read = NULL;
  if (!acies_order_take_ratings (cursor, "unit", &read))
    return DETAIL_NONE;

  g_autoptr (GPtrArray) fields = acies_game_list_ratings (cursor->game, "unit");
  for (guint i = 0; i < fields->len; i++)
    {
      const char *id = ((const AciesEntry *) fields->pdata[i])->id;
      const char *earlier = acies_ratings_get (row->unit->ratings, id);
      const char *later = acies_ratings_get (read, id);

      if (earlier != NULL && later != NULL && !g_str_equal (earlier, later))
        return DETAIL_DOUBT;
    }
  acies_ratings_merge (&row->unit->ratings, read);
  return DETAIL_TAKEN;
}

static Detail
take_row_count (AciesOrderCursor *cursor, Row *row)
{
  AciesOrderCursor next = *cursor;
  int count = acies_order_take_count (&next, TRUE);

  if (count < 0)
    return DETAIL_NONE;
  if ((row->count >= 0 || acies_span_term (cursor->span, cursor->at, "times") == 0)
      && acies_order_starts_unit (*cursor))
    return DETAIL_NEXT_ROW;
  if (row->count >= 0 && row->count != count)
    return DETAIL_DOUBT;
  row->count = count;
  *cursor = next;
  return DETAIL_TAKEN;
}

/* Ratings, options or a count. */
static Detail
take_value (AciesOrderCursor *cursor, Row *row)
{
  Detail detail = take_row_ratings (cursor, row);

  if (detail != DETAIL_NONE)
    return detail;

  /* The "heavy" of "heavy infantry" is no option. */
  AciesOrderCursor next = *cursor;
  g_autoptr (AciesUnit) type = acies_order_take_type (&next, FALSE);
  if (next.at > cursor->at + acies_order_measure_code (cursor))
    return DETAIL_NONE;
  return acies_order_take_options (cursor, row->unit) ? DETAIL_TAKEN : take_row_count (cursor, row);
}

static guint
measure_filler (const AciesOrderCursor *cursor)
{
  return acies_order_is_plain_word (cursor) ? 1
                                            : acies_span_term (cursor->span, cursor->at, "filler");
}

/* "with a bow", "each TQ 7" or "at 2712". "No javelins" must not give javelins. */
static Detail
skip_filler (AciesOrderCursor *cursor, const Row *row)
{
  guint refusal = acies_span_term (cursor->span, cursor->at, "not");
  AciesOrderCursor next = { cursor->game, cursor->span, cursor->at + refusal };
  g_autoptr (AciesUnit) trial = acies_unit_copy (row->unit);
  guint from = cursor->at;

  for (guint n; refusal == 0 && (n = measure_filler (&next)) > 0;)
    {
      next.at += n;
      if (starts_figures (next)
          || acies_order_take_options (&(AciesOrderCursor){ next.game, next.span, next.at }, trial))
        cursor->at = next.at;
      if (next.at < next.span.n && !acies_word_is_lower (&next.span.words[next.at]))
        break;
    }
  if (refusal > 0 && acies_order_take_options (&next, trial))
    return DETAIL_DOUBT;
  return cursor->at > from ? DETAIL_TAKEN : DETAIL_NONE;
}

/* Returns: whether all of @inside is values or the row's type. */
static gboolean
take_values (AciesOrderCursor inside, Row *row)
{
  Detail detail = DETAIL_TAKEN;

  while (detail == DETAIL_TAKEN && inside.at < inside.span.n)
    if ((detail = take_value (&inside, row)) == DETAIL_NONE
        && (detail = skip_filler (&inside, row)) == DETAIL_NONE)
      detail = take_second_type (&inside, row);
  return detail == DETAIL_TAKEN;
}

/* "2 are TQ 8", or a count with its "x". */
static gboolean
hides_value (AciesOrderCursor inside)
{
  for (; inside.at < inside.span.n; inside.at += acies_order_measure_code (&inside))
    {
      AciesOrderCursor next = inside;
      g_auto (GStrv) ratings = NULL;

      if (acies_order_take_count (&next, TRUE) >= 0
          || (!acies_order_is_number (&next) && acies_order_take_ratings (&next, "unit", &ratings)))
        return TRUE;
    }
  return FALSE;
}

/* Brackets hold values, or a count where the row has none, or else a note. */
static Detail
take_brackets (AciesOrderCursor *cursor, Row *row)
{
  AciesOrderCursor next = *cursor;
  g_autofree char *skipped = NULL;

  acies_order_take_text (&next, &skipped);

  AciesOrderCursor inside = { cursor->game, acies_span_slice (cursor->span, cursor->at, next.at) };
  AciesOrderCursor counted = inside;
  int count = row->count < 0 ? acies_order_take_count (&counted, FALSE) : -1;
  Row trial = *row;

  trial.unit = acies_unit_copy (row->unit);
  if (count >= 0 && counted.at == inside.span.n && !acies_order_is_hex (inside.span.words[0].text))
    trial.count = count;
  else if (!take_values (inside, &trial))
    {
      acies_unit_free (trial.unit);
      acies_order_take_text (cursor, &row->unit->notes);
      return hides_value (inside) ? DETAIL_DOUBT : DETAIL_TAKEN;
    }
  acies_unit_free (row->unit);
  *row = trial;
  *cursor = next;
  return DETAIL_TAKEN;
}

/* Each hex after a type is one of its units. */
static Detail
take_detail (AciesOrderCursor *cursor, Row *row)
{
  g_autofree char *code = acies_order_dup_words (cursor, acies_order_measure_code (cursor));
  guint joint = acies_span_term (cursor->span, cursor->at, "and");
  Detail detail =
      acies_order_is_bracketed (cursor) ? take_brackets (cursor, row) : take_value (cursor, row);

  if (detail != DETAIL_NONE)
    return detail;
  if (acies_order_is_hex (code))
    {
      cursor->at += acies_order_measure_code (cursor);
      row->hexes++;
      return DETAIL_TAKEN;
    }
  if ((detail = take_second_type (cursor, row)) != DETAIL_NONE)
    return detail;
  if (acies_order_starts_unit (
          (AciesOrderCursor){ cursor->game, cursor->span, cursor->at + joint }))
    {
      cursor->at += joint;
      return DETAIL_NEXT_ROW;
    }
  if ((detail = skip_filler (cursor, row)) != DETAIL_NONE)
    return detail;
  if (acies_order_is_number (cursor))
    return DETAIL_DOUBT;
  row->named_late = row->unit->ratings != NULL;
  acies_order_take_text (cursor, &row->unit->name);
  return DETAIL_TAKEN;
}

/* "Heavy chariots" is an option, whose last word is also the type that begins at word @from. */
static void
take_option_in_type (const AciesOrderCursor *cursor, guint from, AciesUnit *unit)
{
  if (from == 0)
    return;

  g_autofree char *text =
      acies_span_dup_text (acies_span_slice (cursor->span, from - 1, cursor->at));
  const AciesEntry *option = acies_game_find_called (cursor->game, ACIES_KIND_OPTION, text);

  if (option != NULL)
    acies_unit_set_option (cursor->game, unit, option->id, TRUE);
}

/* The option in "Cataphracted HC", which must be spelt in full. It stays in the name too. */
static void
take_option_before_type (const AciesOrderCursor *cursor, guint from, AciesUnit *unit)
{
  const AciesWord *word = from > 0 ? &cursor->span.words[from - 1] : NULL;
  const AciesEntry *option =
      word != NULL && !word->quoted
          ? acies_game_find_called (cursor->game, ACIES_KIND_OPTION, word->text)
          : NULL;

  if (option != NULL && g_ascii_strcasecmp (option->plain_name, word->text) == 0)
    acies_unit_set_option (cursor->game, unit, option->id, TRUE);
}

/* Takes the count, the name and the type that begin a row. */
static gboolean
take_start (AciesOrderCursor *cursor, Row *row)
{
  g_autofree char *name = NULL;

  row->count = acies_order_take_count (cursor, FALSE);
  if (row->count >= 0 && acies_span_term (cursor->span, cursor->at, "units") > 0)
    {
      cursor->at += acies_span_term (cursor->span, cursor->at, "units");
      cursor->at += measure_filler (cursor);
    }
  while (cursor->at < cursor->span.n)
    {
      guint from = cursor->at;

      if ((row->unit = acies_order_take_type (cursor, row->count >= 0)) != NULL)
        {
          row->type = acies_span_slice (cursor->span, from, cursor->at);
          row->unit->name = g_steal_pointer (&name);
          take_option_in_type (cursor, from, row->unit);
          take_option_before_type (cursor, from, row->unit);
          return TRUE;
        }
      /* "Hypaspists 2 HI" */
      if (row->count < 0 && (row->count = acies_order_take_count (cursor, FALSE)) >= 0)
        continue;
      if (acies_order_is_number (cursor))
        return FALSE;
      acies_order_take_text (cursor, &name);
    }
  return FALSE;
}

AciesUnit *
acies_order_take_unit (AciesOrderCursor *cursor)
{
  Row row = { 0 };
  Detail detail = take_start (cursor, &row) ? DETAIL_TAKEN : DETAIL_DOUBT;

  while (detail == DETAIL_TAKEN && cursor->at < cursor->span.n)
    detail = take_detail (cursor, &row);
  if (detail == DETAIL_DOUBT)
    g_clear_pointer (&row.unit, acies_unit_free);
  else
    row.unit->count = (guint) (row.count >= 0 ? row.count : MAX (row.hexes, 1));
  return row.unit;
}

/* The "HI" of "4 Heavy infantry, HI, TQ 7". */
static gboolean
repeats_type (AciesOrderCursor next)
{
  AciesOrderCursor before = { next.game, acies_span_slice (next.span, 0, next.at) };
  AciesSpan words = acies_span_skip (next.span, next.at);
  Row row = { 0 };
  gboolean adjoins = take_start (&before, &row) && before.at == next.at;
  g_autoptr (AciesUnit) first = row.unit;
  g_autoptr (AciesUnit) second = acies_order_take_type (&next, FALSE);

  return adjoins && second != NULL && g_str_equal (first->troop, second->troop)
         && is_coded (&row) != is_code (words, second);
}

guint
acies_order_find_next_unit (const AciesGame *game, AciesSpan span)
{
  for (guint at = 1; at < span.n; at++)
    {
      AciesOrderCursor next = { game, span, at };

      if (span.words[at].before == ',' && span.words[at].depth == 0
          && (acies_order_take_count (&next, FALSE) >= 0
                  ? !acies_span_breaks (span, next.at)
                  : acies_order_starts_unit (next) && !repeats_type (next)))
        return at;
    }
  return span.n;
}
