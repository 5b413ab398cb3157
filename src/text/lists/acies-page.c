#include <glib/gi18n.h>

#include "text/cells/acies-cell-faults.h"
#include "text/cells/acies-headings.h"
#include "text/lists/acies-page-private.h"
#include "text/words/acies-guess-language.h"
#include "text/words/acies-tidy.h"

/* A title stands above the header's other lines, or has a number, or begins a nameless list. */
static gboolean
may_be_title (const PageReader *reader, const PageSource *source, guint n)
{
  if (reader->titled || reader->begun || reader->label != NULL || source->heading || n == 1)
    return FALSE;
  if (source[1].heading && (!source->figures || source->kind < PAGE_ROW_TRAITS))
    return TRUE;
  if (source[1].heading && source->words->span.n > 0 && source->words->span.words[0].number >= 0)
    return source->words->span.words[source->words->span.n - 1].number < 0
           && !acies_span_gap_has (source->words->span, 1, "-");
  return source->kind == PAGE_ROW_OTHER && reader->list->name == NULL
         && (source->figures || acies_page_measure_row (reader, source, n) == 1
             || source[1].kind == PAGE_ROW_NAMED_TROOP);
}

static AciesItem *
get_block (const PageReader *reader)
{
  return reader->last->kind == ACIES_ITEM_BLOCK
             ? reader->last
             : acies_item_get_ancestor (reader->last, ACIES_ITEM_BLOCK);
}

/* Reads the years in "From 205 BC: Cataphracts". Returns: the rest. */
static AciesSpan
read_leading_years (PageReader *reader, AciesSpan span)
{
  for (guint at = 1; at < span.n; at++)
    if (acies_span_gap_has (span, at, ":"))
      return acies_page_read_years (reader, acies_span_slice (span, 0, at))
                 ? acies_span_skip (span, at)
                 : span;
  return span;
}

/* Whether a spreadsheet has made a date or an error of some cell, as it does of "2-6". */
static gboolean
read_cell_fault (PageReader *reader, const char *text)
{
  g_auto (GStrv) cells = g_strsplit (text, "\t", -1);
  g_autofree char *fault = NULL;

  for (gsize i = 0; fault == NULL && cells[i] != NULL; i++)
    fault = acies_cell_dup_fault (cells[i]);
  if (fault == NULL)
    return FALSE;
  acies_review_item_remark (acies_page_keep_unread (reader, text), NULL, "%s", fault);
  reader->broken = TRUE;
  return TRUE;
}

static void
read_text (PageReader *reader, const char *text, gboolean title, gboolean listed)
{
  g_autoptr (AciesLine) line = acies_line_new (reader->game, text);
  AciesSpan span = line->span;

  if (line->struck != NULL)
    acies_page_record (reader, ACIES_FATE_SET_ASIDE, _ ("What is struck out is left out"));
  if (span.n == 0 && line->struck == NULL)
    acies_page_record (reader, ACIES_FATE_SET_ASIDE, _ ("It has no words"));
  if (span.n == 0 || read_cell_fault (reader, text))
    return;
  if (!line->too_long)
    {
      if (acies_page_read_labels (reader, span)
          || (listed && acies_page_read_field (reader, reader->label, span))
          || acies_page_read_years (reader, span)
          || (title && acies_page_read_title (reader, span)))
        return;
      reader->label = listed ? reader->label : NULL;
      span = read_leading_years (reader, span);
      if (acies_page_read_rule (reader, span, get_block (reader))
          || acies_page_read_upgrade (reader, span) || acies_page_read_troops (reader, span)
          || acies_page_read_condition (reader, span) || acies_page_read_ally (reader, span))
        return;
    }
  acies_page_keep_unread (reader, reader->source);
  reader->broken |= !acies_span_mentions (span, "page-upgrade");
}

static const char *
get_answer (const PageReader *reader, const char *typed)
{
  g_autofree char *key = acies_review_dup_key (reader->review, typed);
  GHashTable *answers = reader->request->answers;

  return answers != NULL ? g_hash_table_lookup (answers, key) : NULL;
}

/* Reads @n lines as one row, or whatever the player has answered for it. */
static void
read_row (PageReader *reader, const PageSource *sources, guint n, gboolean title, gboolean listed)
{
  g_autofree char *typed = acies_page_join (sources, n, TRUE);
  g_autofree char *text = acies_page_join (sources, n, FALSE);
  g_autofree char *key = acies_review_dup_key (reader->review, typed);
  const char *answer = get_answer (reader, typed);
  GPtrArray *entries = reader->review->items;
  guint first = entries->len;
  gboolean mended = FALSE;

  reader->source = typed;
  if (answer != NULL && *answer == '\0')
    acies_page_record (reader, ACIES_FATE_SET_ASIDE, _ ("You left it out"));
  else
    read_text (reader, answer != NULL ? answer : text, title, listed);
  /* An answer is for the whole row, whichever of its entries is retyped. */
  for (guint i = first; i < entries->len; i++)
    acies_set_text (&((AciesReviewItem *) entries->pdata[i])->key, key);
  for (guint i = 0; i < n; i++)
    mended |= sources[i].mended;
  if (mended && answer == NULL && first < entries->len)
    acies_review_item_remark (entries->pdata[first], NULL, _ ("Letters were read as digits: “%s”."),
                              text);
}

/* Whether the heading @label has one value, and not a row for each of several. */
static gboolean
is_single (const char *label)
{
  return !g_strv_contains (
      (const char *[]){ "field-strategists", "field-allies", "field-enemies", "field-notes", NULL },
      label);
}

/* Whether @source is under a heading such as Allies, and is not a row of troops or a dated block.
 */
static gboolean
is_listed (const PageReader *reader, const PageSource *source, guint n)
{
  if (reader->label == NULL)
    return FALSE;
  if (source->heading)
    return g_str_equal (reader->label, "field-years");
  if (is_single (reader->label))
    return TRUE;
  if (g_str_equal (reader->label, "field-notes"))
    return source->kind < PAGE_ROW_TRAITS || !source->figures
           || g_str_has_suffix (source->text, ".");
  return (source->kind < PAGE_ROW_TRAITS || !source->figures)
         && (reader->begun || acies_page_measure_row (reader, source, n) == 1
             || source[1].kind == PAGE_ROW_NAMED_TROOP);
}

/* Returns: how many lines it read. */
static guint
read_next (PageReader *reader, const PageSource *sources, guint index, guint total)
{
  const PageSource *source = &sources[index];
  AciesSpan span = source->words->span;
  guint left = total - index;
  const AciesPhrase *label = acies_page_match_label (span, 0);
  const char *aside = span.n > 0 && label == NULL ? acies_page_explain_aside (reader, span) : NULL;

  reader->line = source->number;
  reader->source = source->typed;
  if (acies_page_is_number (sources, index, total)
      && g_strcmp0 (reader->label, "field-command") != 0)
    aside = _ ("A page number");
  if (aside != NULL && get_answer (reader, source->typed) == NULL)
    {
      acies_page_record (reader, ACIES_FATE_SET_ASIDE, aside);
      if (g_strcmp0 (reader->label, "field-notes") != 0 && !reader->begun)
        reader->label = NULL;
      return 1;
    }

  gboolean title = may_be_title (reader, source, left);
  gboolean listed = is_listed (reader, source, left);
  const char *field = label != NULL ? label->entry->id : listed ? reader->label : NULL;
  guint n = field != NULL
                ? acies_page_measure_text (source, left, g_str_equal (field, "field-notes"))
            : title || source->heading ? 1
                                       : acies_page_measure_row (reader, source, left);
  read_row (reader, source, n, title, listed);
  if (listed && reader->label != NULL && is_single (reader->label))
    reader->label = NULL;
  return n;
}

static gboolean
check_size (const AciesList *list, char *const *lines, GError **error)
{
  g_autoptr (GPtrArray) items = acies_item_list (list->page, ACIES_N_ITEM_KINDS);
  gsize most = items->len;
  gboolean filled = FALSE;

  /* A line makes two items, or one for each of its parts. */
  for (; *lines != NULL; lines++)
    {
      guint parts = 1;

      for (const char *at = *lines; *at != '\0'; at++)
        parts += strchr (",;.):", *at) != NULL;
      most += **lines != '\0' ? MAX (parts, 2) : 0;
      filled |= **lines != '\0';
    }
  if (!filled)
    g_set_error_literal (error, ACIES_ERROR, ACIES_ERROR_INVALID, _ ("There are no rows to add"));
  else if (most > ACIES_MAX_ITEMS)
    g_set_error (error, ACIES_ERROR, ACIES_ERROR_TOO_LARGE, _ ("A list may have at most %d items"),
                 ACIES_MAX_ITEMS);
  return filled && most <= ACIES_MAX_ITEMS;
}

static gboolean
is_wide (const AciesGame *game, GPtrArray *rows, guint index)
{
  return ((const AciesCellRow *) rows->pdata[index])->cells->len > 2;
}

/* Returns: (transfer full): the cells in @text with only tabs between them, each row on its line.
 */
static char *
dup_rows (const AciesGame *game, const char *text)
{
  g_auto (AciesCellTable) table = acies_cell_table_find (game, text, is_wide);
  guint line = 1;

  if (table.rows == NULL || table.bad_line != 0)
    return g_strdup (text);

  GString *rows = g_string_new (NULL);
  for (guint i = 0; i < table.rows->len; i++)
    {
      const AciesCellRow *row = table.rows->pdata[i];
      g_autofree char *cells = acies_cell_row_join (row, "\t");

      for (; line < row->line; line++)
        g_string_append_c (rows, '\n');
      g_string_append (rows, g_strdelimit (cells, "\n", ' '));
    }
  return g_string_free (rows, FALSE);
}

AciesReview *
acies_list_read_page (const AciesGame *game, AciesList *list, const char *text,
                      const AciesPageRequest *request, AciesItem **last, GError **error)
{
  g_autofree char *tidy = acies_text_tidy (text);
  g_autofree char *plain = request->cells ? dup_rows (game, tidy) : g_strdup (tidy);
  g_auto (GStrv) lines = g_strsplit (plain, "\n", -1);
  g_autoptr (GArray) sources = g_array_new (FALSE, FALSE, sizeof (PageSource));

  for (gsize i = 0; lines[i] != NULL; i++)
    g_strstrip (lines[i]);
  if (!check_size (list, lines, error))
    return NULL;

  PageReader reader = { acies_game_for_text (game, plain), list, request, acies_review_new (plain),
                        request->after != NULL ? request->after : list->page };
  gboolean had_id = list->id != NULL;
  reader.begun = acies_list_get_coverage (list) != ACIES_COVERAGE_HEADER;
  g_array_set_clear_func (sources, acies_page_source_clear);
  for (guint i = 0; lines[i] != NULL; i++)
    if (*lines[i] != '\0')
      {
        PageSource source = acies_page_source_new (reader.game, i + 1, lines[i]);

        g_array_append_val (sources, source);
      }
  for (guint i = 0; i < sources->len;)
    i += read_next (&reader, (const PageSource *) sources->data, i, sources->len);
  if (reader.titled && !had_id)
    acies_list_make_id (list);
  acies_list_settle (list);
  if (last != NULL)
    *last = reader.last;
  return reader.review;
}
