#include <glib/gi18n.h>

#include "rules/army/acies-ratings.h"
#include "text/army/acies-order.h"
#include "text/cells/acies-cell-faults.h"

/* Reads a typed order of battle: "5 PH 10/6; 2 LP 5/6 J", "PX D9/1, PX E8/1" and
 * "Leaders: Philip 6/12". Codes are read as they were typed, since "A" and "a" differ. */

#define MOST_WORDS_IN_A_NAME 8

/* The words of one item, and how far they have been read. */
typedef struct
{
  const AciesGame *game;
  AciesSpan span;
  guint at;
} Cursor;

/* Returns: (transfer full): the @n words at the cursor, with any star after them. */
static char *
dup_words (const Cursor *cursor, guint n)
{
  AciesSpan words = acies_span_slice (cursor->span, cursor->at, cursor->at + n);
  g_autofree char *text = acies_span_dup_source (words);

  return g_strconcat (text, words.n > 0 && words.words[words.n - 1].starred ? "*" : "", NULL);
}

static guint
measure_code (const Cursor *cursor)
{
  return acies_span_measure_joined (cursor->span, cursor->at);
}

/* The most words at the cursor that may be one name: they end where a code does. */
static guint
shorten (const Cursor *cursor, guint n)
{
  guint fits = 0;

  for (guint next = measure_code (cursor); next > fits && next < n;
       next += acies_span_measure_joined (cursor->span, cursor->at + next))
    fits = next;
  return fits;
}

#define FOR_EACH_LENGTH(n, cursor)                                                                 \
  for (guint n = shorten (cursor, MOST_WORDS_IN_A_NAME + 1); (n) > 0; (n) = shorten (cursor, n))

/* "2712", "G10" or "G10/3". */
static gboolean
is_hex (const char *text)
{
  gsize letters = strspn (text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  gsize digits = strspn (text + letters, "0123456789");
  const char *rest = text + letters + digits;

  return (letters == 0 ? digits == 4 : letters <= 2 && digits >= 1 && digits <= 2)
         && (*rest == '\0' || (*rest == '/' && rest[1] != '\0' && strlen (rest) <= 3));
}

static gboolean
is_bracketed (const Cursor *cursor)
{
  return cursor->span.words[cursor->at].depth > cursor->span.words[0].depth;
}

/* Adds the next code, or the words in brackets, to @field. */
static void
take_text (Cursor *cursor, char **field)
{
  guint end = cursor->at + measure_code (cursor);

  while (is_bracketed (cursor) && end < cursor->span.n
         && cursor->span.words[end].depth >= cursor->span.words[cursor->at].depth)
    end++;

  g_autofree char *text = acies_span_dup_text (acies_span_slice (cursor->span, cursor->at, end));
  g_autofree char *all = *field != NULL ? g_strjoin (" ", *field, text, NULL) : g_strdup (text);
  acies_set_text (field, all);
  cursor->at = end;
}

/* "TQ 5", or "10/6" for the first ratings of @owner in turn. */
static gboolean
take_ratings (Cursor *cursor, const char *owner, GStrv *ratings)
{
  g_autoptr (GPtrArray) fields = acies_game_list_ratings (cursor->game, owner);
  g_autofree char *figures = dup_words (cursor, measure_code (cursor));

  for (guint n = MIN (cursor->span.n - cursor->at - 1, MOST_WORDS_IN_A_NAME / 2); n > 0; n--)
    {
      Cursor next = { cursor->game, cursor->span, cursor->at + n };
      g_autofree char *label = dup_words (cursor, n);
      g_autofree char *value = dup_words (&next, measure_code (&next));

      if (acies_order_read_rating (ratings, acies_game_find_rating (cursor->game, owner, label),
                                   value))
        {
          cursor->at = next.at + measure_code (&next);
          return TRUE;
        }
    }
  if (!acies_order_read_figures (ratings, fields, figures))
    return FALSE;
  cursor->at += measure_code (cursor);
  return TRUE;
}

static gboolean
take_options (Cursor *cursor, AciesUnit *unit)
{
  FOR_EACH_LENGTH (n, cursor)
  {
    g_autofree char *text = dup_words (cursor, n);

    if (acies_order_read_options (cursor->game, unit, text))
      {
        cursor->at += n;
        return TRUE;
      }
  }
  return FALSE;
}

/* "4", "4x", "x4" or "four". Returns: -1 where there is none. */
static int
take_count (Cursor *cursor, gboolean marked)
{
  AciesSpan span = cursor->span;
  guint before = acies_span_term (span, cursor->at, "times");
  guint n = acies_span_measure_count (span, cursor->at + before);
  guint after = before == 0 ? acies_span_term (span, cursor->at + n, "times") : 0;
  int count = acies_span_number (span, cursor->at + before, "count-");

  if (n == 0 || (marked && before == 0) || (after == 0 && measure_code (cursor) > before + n))
    return -1;
  cursor->at += before + n + after;
  return count;
}

/* A type that the game lacks must be in capitals, and follow a count or come before figures. */
static gboolean
may_be_own_type (const Cursor *cursor, const char *text, gboolean counted)
{
  Cursor next = { cursor->game, cursor->span, cursor->at + measure_code (cursor) };
  g_autofree char *after = dup_words (&next, measure_code (&next));

  return g_ascii_isupper (text[0]) && g_ascii_isupper (text[1])
         && acies_game_find_rating (cursor->game, "unit", text) == NULL
         && acies_game_find_called (cursor->game, ACIES_KIND_OPTION, text) == NULL
         && (*after == '\0' ? counted : g_ascii_isdigit (*after) || is_hex (after))
         && !is_hex (text);
}

static AciesUnit *
take_type (Cursor *cursor, gboolean counted)
{
  FOR_EACH_LENGTH (n, cursor)
  {
    g_autofree char *text = dup_words (cursor, n);
    AciesUnit *unit = acies_order_read_type (
        cursor->game, text, n == measure_code (cursor) && may_be_own_type (cursor, text, counted));

    if (unit != NULL)
      {
        cursor->at += n;
        return unit;
      }
  }
  return NULL;
}

static gboolean
starts_unit (Cursor ahead)
{
  gboolean counted = take_count (&ahead, FALSE) >= 0;
  g_autoptr (AciesUnit) unit = take_type (&ahead, counted);

  return unit != NULL;
}

static gboolean
is_number (const Cursor *cursor)
{
  const AciesWord *word = &cursor->span.words[cursor->at];

  return !word->quoted
         && (g_ascii_isdigit (word->text[0])
             || acies_span_measure_count (cursor->span, cursor->at) > 0)
         && acies_span_term (cursor->span, cursor->at + 1, "ordinal") == 0;
}

/* Each hex after a type is one of its units. Returns: FALSE at a figure that means nothing. */
static gboolean
take_details (Cursor *cursor, AciesUnit *unit, int *count)
{
  int hexes = 0;

  while (cursor->at < cursor->span.n)
    {
      g_autofree char *code = dup_words (cursor, measure_code (cursor));
      guint joint = acies_span_term (cursor->span, cursor->at, "and");
      gboolean bracketed = is_bracketed (cursor);

      if (bracketed)
        take_text (cursor, &unit->notes);
      if (bracketed || take_ratings (cursor, "unit", &unit->ratings) || take_options (cursor, unit)
          || (*count < 0 && (*count = take_count (cursor, TRUE)) >= 0))
        continue;
      if (starts_unit ((Cursor){ cursor->game, cursor->span, cursor->at + joint })
          && !is_hex (code))
        {
          cursor->at += joint;
          break;
        }
      if (is_hex (code))
        {
          cursor->at += measure_code (cursor);
          hexes++;
        }
      else if (is_number (cursor))
        return FALSE;
      else
        take_text (cursor, &unit->name);
    }
  *count = *count >= 0 ? *count : MAX (hexes, 1);
  return TRUE;
}

static AciesUnit *
take_unit (Cursor *cursor)
{
  int count = take_count (cursor, FALSE);
  g_autofree char *name = NULL;
  g_autoptr (AciesUnit) unit = NULL;

  while (cursor->at < cursor->span.n && (unit = take_type (cursor, count >= 0)) == NULL)
    {
      /* "Hypaspists 2 HI" */
      int later = count < 0 ? take_count (cursor, FALSE) : -1;

      if (later < 0 && is_number (cursor))
        return NULL;
      if (later < 0)
        take_text (cursor, &name);
      count = MAX (count, later);
    }
  if (unit == NULL)
    return NULL;
  unit->name = g_steal_pointer (&name);
  if (!take_details (cursor, unit, &count))
    return NULL;
  unit->count = (guint) count;
  return g_steal_pointer (&unit);
}

static void
add_doubt (AciesBuilder *builder, AciesSpan span, const char *cause)
{
  g_autofree char *text = acies_span_dup_source (span);
  g_autofree char *fault = NULL;

  for (Cursor cursor = { builder->game, span }; fault == NULL && cursor.at < span.n;
       cursor.at += measure_code (&cursor))
    {
      g_autofree char *code = dup_words (&cursor, measure_code (&cursor));

      fault = acies_cell_dup_fault (code);
    }
  acies_builder_add_unread (builder, text, fault != NULL ? fault : cause, FALSE);
}

/* An item ends at the latest at a comma that a count, or a type of the game, follows. */
static guint
find_next_unit (const AciesGame *game, AciesSpan span)
{
  for (guint at = 1; at < span.n; at++)
    {
      Cursor next = { game, span, at };

      if (span.words[at].before == ',' && span.words[at].depth == 0
          && (take_count (&next, FALSE) >= 0 ? !acies_span_breaks (span, next.at)
                                             : starts_unit (next)))
        return at;
    }
  return span.n;
}

static void
read_units (AciesBuilder *builder, AciesSpan span)
{
  while (span.n > 0 && builder->error == NULL)
    {
      guint end = find_next_unit (builder->game, span);
      Cursor cursor = { builder->game, acies_span_slice (span, 0, end) };
      g_autoptr (AciesUnit) unit = take_unit (&cursor);
      AciesSpan item = acies_span_slice (span, 0, unit != NULL ? cursor.at : end);
      g_autofree char *text = acies_span_dup_source (item);

      if (unit == NULL)
        add_doubt (builder, item, _ ("It is not a count, a type and its figures."));
      else if (unit->count == 0)
        acies_builder_record (builder, item, ACIES_FATE_SET_ASIDE, _ ("Its count is 0"));
      else if (!acies_builder_take_answer (builder, text))
        acies_order_add_unit (builder, g_steal_pointer (&unit), text);
      span = acies_span_skip (span, item.n);
    }
}

static gboolean
take_rank (Cursor *cursor, AciesGeneral *leader)
{
  FOR_EACH_LENGTH (n, cursor)
  {
    g_autofree char *text = dup_words (cursor, n);

    if (acies_order_read_rank (cursor->game, leader, text))
      {
        cursor->at += n;
        return TRUE;
      }
  }
  return FALSE;
}

/* A name after one leader's figures starts the next. */
static AciesGeneral *
take_leader (Cursor *cursor)
{
  g_autoptr (GPtrArray) fields = acies_game_list_ratings (cursor->game, "general");
  g_autoptr (AciesGeneral) leader = acies_general_new (NULL);

  cursor->at += acies_span_term (cursor->span, cursor->at, "general");
  while (cursor->at < cursor->span.n)
    {
      g_autofree char *code = dup_words (cursor, measure_code (cursor));

      if (take_ratings (cursor, "general", &leader->ratings) || take_rank (cursor, leader))
        continue;
      if (is_hex (code)
          || (leader->ratings == NULL && fields->len > 0 && strlen (code) == 1
              && acies_order_read_rating (&leader->ratings, fields->pdata[0], code)))
        cursor->at += measure_code (cursor);
      else if (is_number (cursor))
        return NULL;
      else if (leader->ratings != NULL && !is_bracketed (cursor))
        break;
      else
        take_text (cursor, &leader->name);
    }
  return g_steal_pointer (&leader);
}

static void
read_leaders (AciesBuilder *builder, AciesSpan span)
{
  while (span.n > 0 && builder->error == NULL)
    {
      Cursor cursor = { builder->game, span };
      AciesGeneral *leader = take_leader (&cursor);
      g_autofree char *text = acies_span_dup_source (acies_span_slice (span, 0, cursor.at));

      if (leader == NULL)
        {
          add_doubt (builder, span, _ ("It is not a leader with his ratings."));
          return;
        }
      acies_order_add_leader (builder, leader, text);
      span = acies_span_skip (span, cursor.at + acies_span_term (span, cursor.at, "and"));
      if (span.n > 0 && starts_unit ((Cursor){ builder->game, span }))
        {
          read_units (builder, span);
          return;
        }
    }
}

/* "Philip 6/12", with no label. */
static gboolean
is_leader (const AciesGame *game, AciesSpan span)
{
  g_autoptr (AciesUnit) unit = take_unit (&(Cursor){ game, span });
  g_autoptr (AciesGeneral) leader = unit == NULL ? take_leader (&(Cursor){ game, span }) : NULL;

  return leader != NULL && leader->name != NULL && leader->ratings != NULL
         && g_strv_length (leader->ratings) > 1;
}

static void
read_items (AciesBuilder *builder, AciesSpan span, gboolean leaders)
{
  while (span.n > 0 && builder->error == NULL)
    {
      guint n = 1;

      while (n < span.n && (span.words[n].depth > 0 || !acies_span_gap_has (span, n, ";")))
        n++;

      AciesSpan item = acies_span_slice (span, 0, n);
      if (acies_span_term (item, 0, "general") > 0
          || (leaders ? !starts_unit ((Cursor){ builder->game, item })
                      : is_leader (builder->game, item)))
        read_leaders (builder, item);
      else
        read_units (builder, item);
      span = acies_span_skip (span, n);
    }
}

static gboolean
has_unit (const AciesGame *game, AciesSpan span)
{
  for (guint at = 0; at < span.n; at += acies_span_measure_joined (span, at))
    if (starts_unit ((Cursor){ game, span, at }))
      return TRUE;
  return FALSE;
}

static void
open_command (AciesBuilder *builder, AciesSpan heading, AciesSpan name)
{
  g_autofree char *text = name.n > 0 ? acies_span_dup_text (name) : NULL;

  acies_order_open_command (builder, text);
  acies_builder_record (builder, heading, ACIES_FATE_USED, _ ("A command"));
}

/* Returns: how many words stand before a colon, unless they are a unit or a rating's name. */
static guint
measure_label (const AciesGame *game, AciesSpan span)
{
  for (guint n = 1; n <= MIN (span.n, MOST_WORDS_IN_A_NAME); n++)
    if (acies_span_gap_has (span, n, ":"))
      return starts_unit ((Cursor){ game, span }) && n < span.n ? 0 : n;
  return 0;
}

void
acies_order_read_sentence (AciesBuilder *builder, AciesSpan span)
{
  AciesSpan label = acies_span_slice (span, 0, measure_label (builder->game, span));
  AciesSpan rest = acies_span_skip (span, label.n);
  gboolean is_first = !builder->started && builder->army->name == NULL;
  gboolean lists = has_unit (builder->game, span) || is_leader (builder->game, span);

  if (acies_span_term (span, 0, "general") > 0 && rest.n > 0)
    read_items (builder, span, TRUE);
  else if (acies_span_term (span, 0, "general") == span.n)
    acies_builder_record (builder, span, ACIES_FATE_SET_ASIDE, _ ("A heading"));
  else if (acies_span_is_term (label, "command") && !(lists && rest.words[0].number >= 0))
    open_command (builder, span, rest);
  else if (builder->above_headings && label.n > 0 && rest.n > 0 && !lists
           && !has_unit (builder->game, rest) && !is_leader (builder->game, rest))
    acies_builder_read_title (builder, span, FALSE);
  else if (label.n > 0)
    {
      if (is_first && acies_span_read_command_number (label) < 0)
        acies_builder_read_title (builder, label, TRUE);
      else
        open_command (builder, label, label);
      read_items (builder, rest, FALSE);
    }
  else if (!lists && acies_span_read_command_number (span) > 0)
    open_command (builder, span, span);
  else if (acies_builder_skip_chatter (builder, span))
    return;
  else if (!lists && !builder->started && acies_span_figure (span, 0) != 1)
    acies_builder_read_title (builder, span, TRUE);
  else
    read_items (builder, span, FALSE);
}
