#include "text/army/acies-table-row.h"

#include <glib/gi18n.h>

#include "rules/army/acies-prices.h"
#include "rules/army/acies-ratings.h"
#include "text/cells/acies-cell-faults.h"
#include "text/words/acies-tidy.h"

/* A larger number before a name is part of it, such as a year. */
#define MOST_IN_A_NAME 48
/* How far a column is searched for a count above 1. */
#define SAMPLE_ROWS 200

/* The typed line, in the pieces that the cells add to. */
typedef struct
{
  AciesBuilder *builder;
  const AciesTableColumns *columns;
  const GPtrArray *rows;
  const AciesCellRow *row;
  int count;
  GString *traits;
  GString *parts; /* "2 elite" */
  GString *profile;
  GString *unused;
  char *fault;
} Line;

static void
line_clear (Line *line)
{
  g_string_free (line->traits, TRUE);
  g_string_free (line->parts, TRUE);
  g_string_free (line->profile, TRUE);
  g_string_free (line->unused, TRUE);
  g_free (line->fault);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Line, line_clear)

static void
append (GString *text, const char *words)
{
  if (*words != '\0')
    g_string_append_printf (text, ", %s", words);
}

static const char *
get_title (const Line *line, guint column)
{
  return acies_cell_row_get (line->columns->header, column);
}

static void
fault_cell (Line *line, guint column)
{
  const char *cell = acies_cell_row_get (line->row, column);

  if (line->fault == NULL)
    line->fault = acies_cell_dup_fault (cell);
  if (line->fault == NULL)
    line->fault =
        g_strdup_printf (_ ("“%s” is not understood under “%s”."), cell, get_title (line, column));
}

static gboolean
is_no (AciesSpan span)
{
  return span.n == 0 || acies_span_is_term (span, "not") || acies_span_is_term (span, "cell-no")
         || (span.n == 1 && span.words[0].number == 0);
}

/* Whether a column of an option holds counts of units, and not ones and zeros. */
static gboolean
holds_counts (Line *line, guint column)
{
  for (guint i = 0; i < MIN (line->rows->len, SAMPLE_ROWS); i++)
    {
      const AciesCellRow *row = line->rows->pdata[i];

      if (*acies_cell_row_get (row, line->columns->at[ACIES_COLUMN_TROOP]) != '\0'
          && g_ascii_string_to_unsigned (acies_cell_row_get (row, column), 10, 2, G_MAXINT, NULL,
                                         NULL))
        return TRUE;
    }
  line->builder->seen.guesses |= ACIES_GUESS_ONE_IS_TICK;
  return (line->builder->known.reversed & ACIES_GUESS_ONE_IS_TICK) != 0;
}

/* A column that is headed by an option holds a tick, or how many units have it. */
static void
take_tick (Line *line, guint column, AciesSpan span)
{
  int number = span.n == 1 ? span.words[0].number : -1;
  AciesSpan heading = line->columns->info[column].heading->span;

  /* "Elite (+2)" */
  while (heading.n > 1
         && (heading.words[heading.n - 1].number >= 0 || heading.words[heading.n - 1].depth > 0))
    heading.n--;

  g_autofree char *title = acies_span_dup_text (heading);
  if (acies_span_is_term (span, "yes") || (number > 0 && number == line->count)
      || (number == 1 && (line->count == ACIES_NO_COUNT || !holds_counts (line, column))))
    append (line->traits, title);
  else if (number > 0)
    g_string_append_printf (line->parts, ", %d %s", number, title);
  else if (acies_span_is_traits (span))
    append (line->traits, acies_cell_row_get (line->row, column));
  else
    fault_cell (line, column);
}

/* In a column for qualities or options, an unknown word would pass for a name. */
static void
take_traits (Line *line, guint column, AciesSpan span)
{
  const AciesEntry *quality = span.n == 1 ? acies_span_expand (span, 0, ACIES_KIND_QUALITY) : NULL;

  if (column == line->columns->at[ACIES_COLUMN_QUALITY] && quality != NULL)
    {
      append (line->traits, quality->plain_name);
      return;
    }
  append (line->traits, acies_cell_row_get (line->row, column));
  for (guint i = 0; i < span.n && acies_span_find_general (span) == span.n; i++)
    if ((span.words[i].key == NULL && span.words[i].number < 0)
        || (span.n == 1 && span.words[i].number >= 0))
      fault_cell (line, column);
}

static gboolean
is_profile (const AciesGame *game, const char *text)
{
  const AciesProfileScan *scan = acies_game_get_vocabulary (game)->profiles;
  g_auto (GStrv) ratings = NULL;

  return scan != NULL && *text != '\0'
         && acies_profile_scan_read (scan, text, &ratings) == strlen (text);
}

/* Weapons and the like are picked out of a cell of notes, and the rest is kept as it is. */
static void
take_notes (Line *line, const char *cell)
{
  const AciesGame *game = line->builder->game;
  g_auto (GStrv) parts = g_regex_split_simple ("[,;]|" ACIES_CELL_BREAK, cell, 0, 0);
  g_autoptr (GString) notes = g_string_new (NULL);
  gboolean prose = TRUE;

  for (gsize i = 0; parts[i] != NULL; i++)
    {
      g_autoptr (AciesLine) words = acies_line_new (game, g_strstrip (parts[i]));
      guint count = acies_span_measure_count (words->span, 0);
      AciesSpan traits = acies_span_skip (words->span, count);
      gboolean read =
          is_profile (game, parts[i])
          || (acies_span_is_traits (traits) && acies_span_find_general (traits) == traits.n);

      append (!read ? notes : count > 0 ? line->parts : line->profile, parts[i]);
      prose &= !read;
    }

  g_autofree char *quoted = acies_text_quote (prose ? cell : notes->str + MIN (notes->len, 2));
  if (notes->len > 0)
    g_string_append_printf (line->profile, ", %s %s", acies_term (game, "label-notes"), quoted);
}

static void
take_rating (Line *line, guint column, const AciesEntry *field)
{
  g_autofree char *figure = acies_cell_dup_figure (acies_cell_row_get (line->row, column));
  g_autofree char *rating = g_strjoin (" ", field->plain_name, figure, NULL);

  if (!is_profile (line->builder->game, rating))
    fault_cell (line, column);
  append (line->profile, rating);
}

/* Returns: FALSE for a cell that says nothing about the row. */
static gboolean
take_cell (Line *line, guint column)
{
  const char *cell = acies_cell_row_get (line->row, column);
  const AciesColumnInfo *info = acies_table_columns_get (line->columns, column);
  g_autoptr (AciesLine) words = acies_line_new (line->builder->game, cell);
  AciesSpan span = words->span;

  if (info->field != NULL && span.n > 0)
    take_rating (line, column, info->field);
  else if (is_no (span)
           || (info->use == ACIES_COLUMN_USE_GENERAL && !acies_span_is_term (span, "yes")))
    return TRUE;
  else if (info->use == ACIES_COLUMN_USE_TICK || info->use == ACIES_COLUMN_USE_GENERAL)
    take_tick (line, column, span);
  else if (info->use == ACIES_COLUMN_USE_TRAITS)
    take_traits (line, column, span);
  else if (info->use == ACIES_COLUMN_USE_NOTES)
    take_notes (line, cell);
  else if (info->use == ACIES_COLUMN_USE_PRICE && span.n == 1 && span.words[0].number > 0
           && *cell != '-' && (line->count != ACIES_NO_COUNT || span.vocabulary->profiles != NULL)
           && !line->columns->has_cost)
    g_string_append_printf (line->profile, ", %s %s", info->each ? "@" : "=", span.words[0].text);
  else if (acies_span_is_traits (span))
    append (line->traits, cell);
  else
    return FALSE;
  return TRUE;
}

static void
take_cells (Line *line)
{
  const guint *at = line->columns->at;

  for (guint i = 0; i < line->row->cells->len; i++)
    if (i != at[ACIES_COLUMN_COMMAND] && i != at[ACIES_COLUMN_COUNT] && i != at[ACIES_COLUMN_NAME]
        && i != at[ACIES_COLUMN_TROOP] && *acies_cell_row_get (line->row, i) != '\0'
        && !take_cell (line, i))
      acies_cell_row_describe_cell (line->columns->header, line->row, i, line->unused);
}

/* With no column of counts, a row is one unit only if no figure in it hints at more. */
static gboolean
hides_count (const Line *line, const AciesTroopReading *troops)
{
  int price = acies_unit_get_price (line->builder->game, line->builder->army, troops->unit);

  if (line->columns->at[ACIES_COLUMN_COUNT] != ACIES_NO_COLUMN || troops->counted
      || line->count != ACIES_NO_COUNT || troops->unit->troop == NULL)
    return FALSE;
  for (guint i = 0; i < line->row->cells->len; i++)
    {
      const AciesColumnInfo *info = acies_table_columns_get (line->columns, i);
      guint64 figure = 0;

      if (i != line->columns->at[ACIES_COLUMN_COMMAND] && info->field == NULL
          && info->use != ACIES_COLUMN_USE_IGNORED
          && g_ascii_string_to_unsigned (acies_cell_row_get (line->row, i), 10, 2, G_MAXINT,
                                         &figure, NULL)
          && (info->use != ACIES_COLUMN_USE_PRICE || (price > 0 && (int) figure >= 2 * price)))
        return TRUE;
    }
  return FALSE;
}

/* With no column for counts or names, a first cell such as "4 longbowmen" gives both. Returns the
 * name. */
static const char *
find_name (Line *line)
{
  const guint *at = line->columns->at;
  char *rest;
  gint64 number = g_ascii_strtoll (acies_cell_row_get (line->row, 0), &rest, 10);

  if (at[ACIES_COLUMN_COUNT] != ACIES_NO_COLUMN || at[ACIES_COLUMN_TROOP] == 0
      || at[ACIES_COLUMN_COMMAND] == 0
      || (at[ACIES_COLUMN_NAME] != ACIES_NO_COLUMN && at[ACIES_COLUMN_NAME] != 0) || number < 1
      || number > MOST_IN_A_NAME || *rest != ' ')
    return acies_cell_row_get (line->row, at[ACIES_COLUMN_NAME]);
  line->count = (int) number;
  return rest + 1;
}

/* Quotes keep a name from being read. Beside a type as vague as "HI", "Hoplites" must be read. */
static char *
spell_name (AciesBuilder *builder, const char *name, gboolean has_type)
{
  g_autoptr (AciesLine) words = has_type ? NULL : acies_line_new (builder->game, name);
  AciesNameMatch match =
      has_type ? (AciesNameMatch){ 0 } : acies_names_find (builder->names, words->span);

  return match.units != NULL && match.from == 0 && match.to == words->span.n
             ? g_strdup (name)
             : acies_text_quote (name);
}

/* A row's name and profile come before any word of its general, whose they would otherwise be. A
 * general's own row has no profile, whatever its figures. */
static char *
spell_line (Line *line, const char *name, gboolean is_troops, gboolean has_type)
{
  const AciesGame *game = line->builder->game;
  const guint *at = line->columns->at;
  GString *text = g_string_new (NULL);
  g_autoptr (GString) details = g_string_new (NULL);
  g_autofree char *quoted = spell_name (line->builder, name, has_type);

  if (line->count < 0)
    g_string_printf (text, "%s ", acies_cell_row_get (line->row, at[ACIES_COLUMN_COUNT]));
  else if (line->count != ACIES_NO_COUNT)
    g_string_printf (text, "%d x ", line->count);
  g_string_append (text, acies_cell_row_get (line->row, at[ACIES_COLUMN_TROOP]));
  g_string_append (text, line->traits->str);
  if (*name != '\0')
    g_string_printf (details, " %s", quoted);
  if (is_troops && line->parts->len > 0)
    g_string_append_printf (details, " (%s)", line->parts->str + 2);
  if (is_troops)
    g_string_append (details, line->profile->str);

  g_autoptr (AciesLine) words = acies_line_new (game, text->str);
  guint general = is_troops ? acies_span_find_general (words->span) : 0;
  while (general > 0 && general < words->span.n && !acies_span_breaks (words->span, general))
    general--;

  const char *split =
      general > 0 && general < words->span.n ? words->span.words[general - 1].tail : NULL;
  g_string_insert (text, split != NULL ? split - words->text : -1, details->str);
  return g_string_free (text, FALSE);
}

int
acies_cell_read_count (const AciesGame *game, const char *cell)
{
  g_autoptr (AciesLine) line = acies_line_new (game, cell);
  AciesSpan span = line->span;
  guint at = acies_span_term (span, 0, "times");
  int count = acies_span_number (span, at, "count-");

  if (span.n == 0)
    return line->struck != NULL ? 0 : ACIES_NO_COUNT;
  for (at += MAX (acies_span_measure_count (span, at), 1); at < span.n; at++)
    if (span.words[at].number != 0 && acies_span_term (span, at, "times") == 0
        && acies_span_term (span, at, "units") == 0)
      return -1;
  return *cell == '-' || *cell == '=' ? -1 : count;
}

void
acies_builder_read_table_row (AciesBuilder *builder, const AciesTableColumns *columns,
                              const GPtrArray *rows, guint index, int count)
{
  const AciesCellRow *row = rows->pdata[index];
  g_auto (Line) line = { builder,
                         columns,
                         rows,
                         row,
                         count,
                         g_string_new (NULL),
                         g_string_new (""),
                         g_string_new (""),
                         g_string_new (NULL) };
  g_autoptr (AciesLine) what =
      acies_line_new (builder->game, acies_cell_row_get (row, columns->at[ACIES_COLUMN_TROOP]));
  g_auto (AciesTroopReading) troops = acies_read_named_troop (what->span, builder->names);
  gboolean is_troops =
      acies_span_find_general (what->span) == what->span.n || troops.unit->troop != NULL;
  const char *name = find_name (&line);

  if (count < 0)
    fault_cell (&line, columns->at[ACIES_COLUMN_COUNT]);
  take_cells (&line);

  g_autofree char *text =
      spell_line (&line, name, is_troops, troops.unit->troop != NULL || !is_troops);
  if (hides_count (&line, &troops))
    acies_builder_fail (builder, ACIES_ERROR_INVALID,
                        _ ("This row seems to hold several units, but no column is headed “%s”."),
                        acies_term (builder->game, "column-count"));
  else if (line.fault != NULL && (count < 0 || is_troops))
    acies_builder_add_unread (builder, text, line.fault, FALSE);
  else
    acies_builder_read_line (builder, text);
  if (line.unused->len > 0)
    acies_review_add (builder->review, builder->line, line.unused->str, ACIES_FATE_SET_ASIDE,
                      _ ("Not used"));
}
