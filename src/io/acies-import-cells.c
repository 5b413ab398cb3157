#include <glib/gi18n.h>

#include "io/acies-columns.h"
#include "io/acies-draft.h"
#include "rules/acies-prices.h"

/* Each row of a spreadsheet becomes a typed line, which is what the player sees if it is not
 * understood. */

#define SEPARATORS "\t;,|"
/* A larger number before a name is part of it, such as a year. */
#define MOST_IN_A_NAME 48

typedef struct
{
  AciesDraft *draft;
  AciesColumns columns;
  const AciesRow *row;
  const char *command; /* The cell that last named a command, */
  GString *general;    /* and the words that last described its general. */
} Sheet;

static const char *
get_cell (const Sheet *sheet, AciesColumn column)
{
  return acies_row_get (sheet->row, sheet->columns.at[column]);
}

static AciesLine *
read_cell (const Sheet *sheet, AciesColumn column)
{
  return acies_line_new (sheet->draft->game, get_cell (sheet, column));
}

static void
append (GString *text, const char *separator, const char *words)
{
  if (*words != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", words);
}

/* A cell after one of these labels is kept exactly as it stands. */
static gboolean
takes_text (const AciesPhrase *label)
{
  static const char *const labels[] = {
    "label-army", "label-player", "label-number", "label-follows", "label-chosen", "label-notes",
    NULL
  };

  return label != NULL && g_strv_contains (labels, label->entry->id);
}

/* For a row that does not follow the columns: a title, a header field, a heading or a total. */
static void
read_loose_row (Sheet *sheet, guint skipped)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const AciesPhrase *last = NULL;
  gboolean gap = FALSE;
  gboolean ended = FALSE;

  for (guint i = 0; i < sheet->row->cells->len; i++)
    {
      const char *cell = i != skipped ? acies_row_get (sheet->row, i) : "";
      g_autoptr (AciesLine) line = acies_line_new (sheet->draft->game, cell);
      const AciesPhrase *label = acies_span_match_terms (line->span, 0, "label-");
      g_autofree char *quoted = acies_word_quote (cell);

      gap |= *cell == '\0';
      if (*cell == '\0')
        continue;
      if (label != NULL && (label->n < line->span.n || (takes_text (last) && !gap)))
        label = NULL;
      /* What stands beside a form's box is no part of it. */
      if (ended && label == NULL)
        {
          acies_draft_read_line (sheet->draft, text->str);
          g_string_truncate (text, 0);
        }
      ended = takes_text (last) && label == NULL && !sheet->draft->started;
      append (text, last != NULL ? " " : " | ", takes_text (last) && !label ? quoted : cell);
      if (label != NULL && !g_str_has_suffix (cell, ":"))
        g_string_append_c (text, ':');
      last = label;
      gap = FALSE;
    }
  if (takes_text (last))
    g_string_append (text, " \"\"");
  acies_draft_read_line (sheet->draft, text->str);
}

/* Returns the count; G_MAXINT for a blank cell, and -1 for one that holds something else. */
static int
read_count (const Sheet *sheet)
{
  g_autoptr (AciesLine) line = read_cell (sheet, ACIES_COLUMN_COUNT);
  AciesSpan span = line->span;
  guint at = acies_span_term (span, 0, "times");
  int count = acies_span_number (span, at, "count-");

  if (span.n == 0)
    return G_MAXINT;
  for (at++; at < span.n; at++)
    if (span.words[at].number != 0 && acies_span_term (span, at, "times") == 0
        && acies_span_term (span, at, "units") == 0)
      return -1;
  return line->text[0] == '-' ? -1 : count;
}

/* Whether the words are all qualities, options, grades and the like. */
static gboolean
is_traits (AciesSpan span)
{
  static const AciesKind kinds[] = { ACIES_KIND_QUALITY, ACIES_KIND_OPTION, ACIES_KIND_GRADE,
                                     ACIES_KIND_STATUS };
  static const char *const terms[] = { "general", "chief", "sub", "filler", "not" };
  gboolean tells = FALSE;

  for (guint at = 0, n = 0; at < span.n; at += n, n = 0)
    {
      for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
        {
          const AciesPhrase *phrase = acies_span_match (span, at, kinds[i], NULL);

          n = MAX (n, phrase != NULL ? phrase->n : 0);
        }
      tells |= n > 0 || acies_span_term (span, at, "chief") > 0;
      for (gsize i = 0; i < G_N_ELEMENTS (terms); i++)
        n = MAX (n, acies_span_term (span, at, terms[i]));
      if (n == 0)
        return FALSE;
    }
  return tells;
}

/* "General", "General's name", "Quality of commander". */
static gboolean
describes_general (const Sheet *sheet, guint column)
{
  g_autoptr (AciesLine) heading =
      acies_line_new (sheet->draft->game, acies_row_get (sheet->columns.header, column));

  guint quality = acies_span_term (heading->span, 0, "column-quality");

  return acies_span_term (heading->span, 0, "general") > 0
         || (quality > 0 && acies_span_term (heading->span, quality + 1, "general") > 0);
}

/* Returns FALSE if a cell for qualities or options holds a word that would pass for a name. */
static gboolean
append_traits (const Sheet *sheet, GString *text, guint column)
{
  const AciesGame *game = sheet->draft->game;
  const guint *at = sheet->columns.at;
  const char *cell = acies_row_get (sheet->row, column);
  const char *title = acies_row_get (sheet->columns.header, column);
  g_autoptr (AciesLine) line = acies_line_new (game, cell);
  g_autoptr (AciesLine) heading = acies_line_new (game, title);
  const AciesEntry *quality = line->span.n == 1 ? acies_span_expand_quality (line->span, 0) : NULL;
  gboolean meant = column == at[ACIES_COLUMN_QUALITY] || column == at[ACIES_COLUMN_OPTIONS]
                   || acies_span_is_term (heading->span, "column-options");

  if (line->span.n == 0 || acies_span_term (line->span, 0, "not") == line->span.n)
    return TRUE;
  if (column == at[ACIES_COLUMN_QUALITY] && quality != NULL)
    append (text, ", ", quality->plain_name);
  else if (acies_span_is_term (line->span, "yes") || g_str_equal (cell, "1"))
    append (text, ", ",
            is_traits (heading->span) || describes_general (sheet, column) ? title : "");
  else if (meant || (!describes_general (sheet, column) && is_traits (line->span)))
    {
      append (text, ", ", cell);
      for (guint i = 0; i < line->span.n; i++)
        if (line->span.words[i].key == NULL && line->span.words[i].number < 0)
          return FALSE;
    }
  return TRUE;
}

static gboolean
heading_mentions (const Sheet *sheet, guint column, const char *term)
{
  g_autoptr (AciesLine) line =
      acies_line_new (sheet->draft->game, acies_row_get (sheet->columns.header, column));

  for (guint i = 0; i < line->span.n; i++)
    if (acies_span_term (line->span, i, term) > 0)
      return TRUE;
  return FALSE;
}

/* With no column of counts, a row is one unit only if no figure in it hints at more. */
static gboolean
hides_count (const Sheet *sheet, AciesSpan span)
{
  g_auto (AciesTroopReading) row = acies_read_troop (span);
  int price = acies_unit_get_price (sheet->draft->game, sheet->draft->army, row.unit);

  if (sheet->columns.at[ACIES_COLUMN_COUNT] != ACIES_NO_COLUMN || row.counted
      || row.unit->troop == NULL)
    return FALSE;
  for (guint i = 0; i < sheet->row->cells->len; i++)
    {
      guint64 figure = 0;

      if (i != sheet->columns.at[ACIES_COLUMN_COMMAND]
          && g_ascii_string_to_unsigned (acies_row_get (sheet->row, i), 10, 2, G_MAXINT, &figure,
                                         NULL)
          && !heading_mentions (sheet, i, "column-other")
          && acies_game_find_rating (sheet->draft->game, "unit",
                                     acies_row_get (sheet->columns.header, i))
                 == NULL
          && (!heading_mentions (sheet, i, "column-price") || (int) figure >= 2 * price))
        return TRUE;
    }
  return FALSE;
}

/* Weapons and the like are picked out of a cell of notes, and the rest is kept as it is. */
static void
append_notes (const Sheet *sheet, GString *text, const char *cell)
{
  const AciesGame *game = sheet->draft->game;
  g_auto (GStrv) parts = g_strsplit_set (cell, ",;", -1);
  g_autoptr (GString) notes = g_string_new (NULL);
  gboolean prose = TRUE;

  for (gsize i = 0; parts[i] != NULL; i++)
    {
      g_autoptr (AciesLine) line = acies_line_new (game, g_strstrip (parts[i]));
      gboolean traits =
          is_traits (line->span) && acies_span_find_general (line->span) == line->span.n;

      g_auto (GStrv) ratings = NULL;

      traits |= *parts[i] != '\0'
                && acies_profile_scan_read (acies_game_get_vocabulary (game)->profiles, parts[i],
                                            &ratings)
                       == strlen (parts[i]);
      append (traits ? text : notes, ", ", parts[i]);
      prose &= !traits;
    }

  g_autofree char *quoted = acies_word_quote (prose ? cell : notes->str);
  if (notes->len > 0)
    g_string_append_printf (text, ", %s %s", acies_term (game, "label-notes"), quoted);
}

/* Whether @column gives the points of the whole row, in a sheet that has no cost for each unit. */
static gboolean
is_row_price (const Sheet *sheet, guint column)
{
  for (guint i = 0; i < sheet->row->cells->len; i++)
    {
      const AciesEntry *field = acies_game_find_rating (sheet->draft->game, "unit",
                                                        acies_row_get (sheet->columns.header, i));

      if (acies_entry_flag (field, "priced"))
        return FALSE;
    }
  return heading_mentions (sheet, column, "column-price")
         && g_ascii_string_to_unsigned (acies_row_get (sheet->row, column), 10, 1, G_MAXINT, NULL,
                                        NULL);
}

/* Returns: whether the column is part of a typed profile. @plain is cleared for a bad value. */
static gboolean
append_rating (const Sheet *sheet, GString *text, guint column, gboolean *plain)
{
  const AciesGame *game = sheet->draft->game;
  const AciesProfileScan *scan = acies_game_get_vocabulary (game)->profiles;
  const char *cell = acies_row_get (sheet->row, column);
  const char *title = acies_row_get (sheet->columns.header, column);

  if (scan == NULL)
    return FALSE;

  const AciesEntry *field = acies_game_find_rating (game, "unit", title);
  g_autoptr (AciesLine) heading = acies_line_new (game, title);
  gboolean notes = acies_span_is_term (heading->span, "label-notes");
  if (notes)
    append_notes (sheet, text, cell);
  if (field == NULL && is_row_price (sheet, column))
    g_string_append_printf (text, ", = %s", cell);
  if (field == NULL || *cell == '\0' || g_str_equal (cell, "-") || g_str_equal (cell, "–"))
    return notes || field != NULL;

  g_autofree char *figure = g_utf8_normalize (cell, -1, G_NORMALIZE_ALL);
  g_autofree char *rating = g_strjoin (" ", field->plain_name, figure, NULL);

  /* Some spreadsheets write whole numbers with a point. */
  if (g_str_has_suffix (rating, ".0") || g_str_has_suffix (rating, ",0"))
    rating[strlen (rating) - 2] = '\0';

  g_auto (GStrv) read = NULL;
  *plain &= acies_profile_scan_read (scan, rating, &read) == strlen (rating);
  append (text, ", ", rating);
  return TRUE;
}

/* With no column for counts or names, a first cell such as "4 longbowmen" gives both. Returns the
 * name. */
static const char *
find_name (const Sheet *sheet, int *count)
{
  const guint *at = sheet->columns.at;
  const char *cell = acies_row_get (sheet->row, 0);
  char *rest;
  gint64 number = g_ascii_strtoll (cell, &rest, 10);

  if (at[ACIES_COLUMN_COUNT] != ACIES_NO_COLUMN || at[ACIES_COLUMN_TROOP] == 0
      || at[ACIES_COLUMN_COMMAND] == 0
      || (at[ACIES_COLUMN_NAME] != ACIES_NO_COLUMN && at[ACIES_COLUMN_NAME] != 0) || number < 1
      || number > MOST_IN_A_NAME || *rest != ' ')
    return get_cell (sheet, ACIES_COLUMN_NAME);
  *count = (int) number;
  return rest + 1;
}

static void
read_item_row (Sheet *sheet, int count)
{
  const guint *at = sheet->columns.at;
  g_autoptr (GString) text = g_string_new (NULL);
  const char *called = find_name (sheet, &count);
  g_autofree char *name = acies_word_quote (called);
  gboolean plain = TRUE;
  g_autoptr (GString) profile = g_string_new (" ");

  if (count < 0)
    append (text, "", get_cell (sheet, ACIES_COLUMN_COUNT));
  else if (count != G_MAXINT)
    g_string_append_printf (text, "%d x", count);
  append (text, " ", get_cell (sheet, ACIES_COLUMN_TROOP));
  for (guint i = 0; i < sheet->row->cells->len; i++)
    if (i != at[ACIES_COLUMN_COMMAND] && i != at[ACIES_COLUMN_COUNT] && i != at[ACIES_COLUMN_NAME]
        && i != at[ACIES_COLUMN_TROOP])
      {
        if (!append_rating (sheet, profile, i, &plain))
          plain &= append_traits (sheet, text, i);
      }

  /* A general's row has no profile, whatever its figures. */
  g_autoptr (AciesLine) what = read_cell (sheet, ACIES_COLUMN_TROOP);
  if (acies_span_find_general (what->span) == what->span.n || acies_span_names_troop (what->span))
    g_string_append (text, profile->str + 1);

  /* A row's name comes before any word of its general, whose name it would otherwise be. */
  g_autoptr (AciesLine) line = acies_line_new (sheet->draft->game, text->str);
  guint general = acies_span_find_general (line->span);
  gsize split = general < line->span.n ? (gsize) (line->span.words[general].start - line->text) : 0;
  if (*called != '\0')
    {
      g_autofree char *spaced = g_strconcat (name, " ", NULL);

      if (acies_span_names_troop (acies_span_slice (line->span, 0, general)) && split > 0)
        g_string_insert (text, (gssize) split, spaced);
      else
        append (text, " ", name);
    }

  if (hides_count (sheet, line->span))
    acies_draft_fail (sheet->draft, ACIES_ERROR_INVALID,
                      _ ("This row seems to hold several units, but no column is headed “%s”."),
                      acies_term (sheet->draft->game, "column-count"));
  else if (count < 0 || (!plain && general == line->span.n))
    acies_draft_add_unread (sheet->draft, text->str, FALSE);
  else
    acies_draft_read_line (sheet->draft, text->str);
}

static gboolean
mentions_sum (AciesSpan span)
{
  for (guint i = 0; i < span.n; i++)
    if (acies_span_term (span, i, "label-total") > 0
        || (acies_span_term (span, i, "label-derived") > 0 && !acies_span_term (span, i, "units")))
      return !acies_span_names_troop (span);
  return FALSE;
}

/* Returns whether the row's cell for its command was one. A blank cell continues the last. */
static gboolean
enter_command (Sheet *sheet, gboolean has_troop)
{
  const char *cell = get_cell (sheet, ACIES_COLUMN_COMMAND);
  g_autoptr (AciesLine) line = read_cell (sheet, ACIES_COLUMN_COMMAND);
  AciesSpan span = line->span;
  gboolean numbered =
      acies_span_number (span, 0, "place-") > 0 && (span.n == 1 || span.words[1].quoted);
  gboolean alone = sheet->columns.header != NULL && span.n <= 3;

  for (guint i = 0; i < sheet->row->cells->len; i++)
    alone &= i == sheet->columns.at[ACIES_COLUMN_COMMAND] || *acies_row_get (sheet->row, i) == '\0';
  if (span.n == 0 || !(numbered || has_troop || alone) || mentions_sum (span)
      || acies_span_match_terms (span, 0, "label-") != NULL
      || (acies_span_names_troop (span) && acies_span_term (span, 0, "command") == 0))
    return FALSE;
  if (g_strcmp0 (cell, sheet->command) != 0)
    {
      acies_draft_read_command (sheet->draft, span);
      sheet->command = cell;
      g_string_truncate (sheet->general, 0);
    }
  return TRUE;
}

static void
read_general_cells (Sheet *sheet)
{
  g_autoptr (GString) words = g_string_new (NULL);

  for (guint i = 0; i < sheet->row->cells->len; i++)
    {
      const char *cell = describes_general (sheet, i) ? acies_row_get (sheet->row, i) : "";
      g_autoptr (AciesLine) line = acies_line_new (sheet->draft->game, cell);

      if (line->span.n > 0 && acies_span_figure (line->span, 0) < line->span.n
          && !acies_span_is_term (line->span, "yes") && !acies_span_is_term (line->span, "not"))
        append (words, ", ", cell);
    }
  if (words->len == 0 || g_string_equal (words, sheet->general))
    return;

  g_autofree char *text =
      g_strconcat (acies_term (sheet->draft->game, "general"), ": ", words->str, NULL);
  g_string_assign (sheet->general, words->str);
  acies_draft_read_line (sheet->draft, text);
}

static void
read_row (Sheet *sheet)
{
  g_autoptr (AciesLine) troop = read_cell (sheet, ACIES_COLUMN_TROOP);
  gboolean has_troop = troop->span.n > 0 && !mentions_sum (troop->span);
  g_autoptr (AciesLine) first = acies_line_new (sheet->draft->game, acies_row_get (sheet->row, 0));
  guint skipped = sheet->columns.at[ACIES_COLUMN_COMMAND];
  int count = read_count (sheet);

  /* A label, whose value only happens to stand under "Troop". */
  if (sheet->columns.at[ACIES_COLUMN_NAME] != 0 && !acies_span_names_troop (troop->span)
      && acies_span_match_terms (first->span, 0, "label-") != NULL)
    has_troop = FALSE;
  /* A command's heading, written across the columns. */
  if (count < 0 && !acies_span_names_troop (troop->span)
      && acies_span_term (first->span, 0, "command") > 0)
    has_troop = FALSE;
  if (count == 0 && acies_span_find_general (troop->span) == troop->span.n)
    return;
  if (mentions_sum (troop->span) || !enter_command (sheet, has_troop))
    skipped = ACIES_NO_COLUMN;

  if (has_troop)
    {
      read_general_cells (sheet);
      read_item_row (sheet, count == 0 ? G_MAXINT : count);
    }
  else if (count != G_MAXINT && count > 0
           && acies_row_count_filled (sheet->row) == (skipped != ACIES_NO_COLUMN ? 2 : 1))
    acies_draft_add_unread (sheet->draft, get_cell (sheet, ACIES_COLUMN_COUNT), FALSE);
  else if (mentions_sum (troop->span) && *get_cell (sheet, ACIES_COLUMN_COMMAND) != '\0')
    return;
  else
    read_loose_row (sheet, skipped);
}

/* A block for each command may have its heading among those of its columns. */
static void
read_header_row (Sheet *sheet)
{
  g_autoptr (AciesLine) line = acies_line_new (sheet->draft->game, acies_row_get (sheet->row, 0));

  if (sheet->columns.at[ACIES_COLUMN_COMMAND] == ACIES_NO_COLUMN
      && acies_span_term (line->span, 0, "command") > 0)
    acies_draft_read_command (sheet->draft, line->span);
  if (sheet->columns.at[ACIES_COLUMN_COMMAND] == ACIES_NO_COLUMN && sheet->draft->current != NULL)
    sheet->draft->current->boxed = TRUE;
  sheet->draft->started = TRUE;
}

static void
read_rows (AciesDraft *draft, GPtrArray *rows, gboolean headed)
{
  acies_form_tidy (draft->game, rows);

  g_autoptr (GString) general = g_string_new (NULL);
  Sheet sheet = { draft, acies_columns_infer (draft->game, rows), .general = general };

  if (headed)
    sheet.columns.at[ACIES_COLUMN_COMMAND] = ACIES_NO_COLUMN;
  for (guint i = 0; i < rows->len && draft->error == NULL; i++)
    {
      guint taken = 0;

      sheet.row = rows->pdata[i];
      draft->line = sheet.row->line;
      if (acies_columns_read_header (&sheet.columns, draft->game, rows, i))
        read_header_row (&sheet);
      else if (sheet.columns.at[ACIES_COLUMN_COMMAND] == ACIES_NO_COLUMN
               && (taken = acies_draft_read_boxes (draft, rows, i)) > 0)
        i += taken - 1;
      else
        read_row (&sheet);
    }
}

static gboolean
has_header (const AciesGame *game, GPtrArray *rows)
{
  AciesColumns columns;

  for (guint i = 0; i < rows->len; i++)
    if (acies_columns_read_header (&columns, game, rows, i))
      return TRUE;
  return FALSE;
}

/* Returns FALSE, having read nothing, unless commands stand side by side. */
static gboolean
read_blocks (AciesDraft *draft, GPtrArray *rows)
{
  guint first = 0;
  g_autoptr (GArray) starts = acies_columns_find_blocks (draft->game, rows, &first);

  if (starts == NULL)
    return FALSE;

  g_autoptr (GPtrArray) above = acies_cells_cut (rows, 0, first, 0, ACIES_NO_COLUMN);
  read_rows (draft, above, FALSE);
  for (guint i = 0; i < starts->len; i++)
    {
      g_autoptr (GPtrArray) block = acies_cells_cut (
          rows, first, rows->len, i > 0 ? g_array_index (starts, guint, i) : 0,
          i + 1 < starts->len ? g_array_index (starts, guint, i + 1) : ACIES_NO_COLUMN);

      read_rows (draft, block, has_header (draft->game, block));
    }
  return TRUE;
}

gboolean
acies_draft_read_cells (AciesDraft *draft, const char *text)
{
  g_autoptr (GPtrArray) table = NULL;

  for (const char *separator = SEPARATORS; *separator != '\0'; separator++)
    {
      guint bad_line;

      if (strchr (text, *separator) == NULL)
        continue;

      g_autoptr (GPtrArray) rows = acies_cells_read (text, *separator, &bad_line);
      if (bad_line == 0 && read_blocks (draft, rows))
        return TRUE;
      if (has_header (draft->game, rows))
        {
          draft->line = bad_line;
          if (bad_line > 0)
            acies_draft_fail (draft, ACIES_ERROR_INVALID, _ ("A quotation mark is not closed."));
          read_rows (draft, rows, TRUE);
          return TRUE;
        }
      if (table == NULL && bad_line == 0 && acies_rows_are_table (rows))
        table = g_steal_pointer (&rows);
    }
  if (table != NULL)
    read_rows (draft, table, FALSE);
  return table != NULL;
}
