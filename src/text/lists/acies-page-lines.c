#include "text/lists/acies-page-private.h"

/* Text recognition puts each column, and each line of a wrapped cell, on a line of its own. The
 * lines of one row are joined before it is read. */

#define MOST_ROW_LINES 6

void
acies_page_source_clear (gpointer data)
{
  PageSource *source = data;

  g_free (source->text);
  acies_line_free (source->words);
}

PageSource
acies_page_source_new (const AciesGame *game, guint number, const char *typed)
{
  PageSource source = { number, typed };
  AciesYears years = { 0 };
  PageRow row;

  source.text = acies_page_mend (typed, &source.mended);
  source.words = acies_line_new (game, source.text);
  acies_page_row_init (&row, source.words->span);
  source.heading = acies_page_match_label (source.words->span, 0) != NULL
                   || acies_span_read_plain_years (source.words->span, &years);
  source.kind = source.heading ? PAGE_ROW_OTHER : acies_page_row_classify (&row);
  source.figures = acies_page_row_has_figures (&row);
  return source;
}

char *
acies_page_join (const PageSource *sources, guint n, gboolean typed)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "",
                            typed ? sources[i].typed : sources[i].text);
  return g_string_free (text, FALSE);
}

static gboolean
begins_with (const PageSource *source, const char *id)
{
  return acies_span_term (source->words->span, 0, id) > 0;
}

static gboolean
begins_small (const PageSource *source)
{
  return source->words->span.n > 0 && acies_word_is_lower (source->words->span.words);
}

/* Whether the first @n lines make one row. */
static gboolean
is_row (const PageReader *reader, const PageSource *sources, guint n)
{
  g_autofree char *text = acies_page_join (sources, n, FALSE);
  g_autoptr (AciesLine) line = acies_line_new (reader->game, text);
  const PageSource *end = &sources[n - 1];
  PageRow row;

  acies_page_row_init (&row, line->span);

  /* A number by itself after a price is the page's. */
  if (!acies_page_row_figures_fit (&row) || !acies_page_row_has_figures (&row)
      || (end->kind == PAGE_ROW_FIGURES && row.n_bare + (row.price != ACIES_UNSET) == 2))
    return FALSE;
  if (sources->kind >= PAGE_ROW_TROOP && end->kind >= PAGE_ROW_TROOP && !begins_small (end)
      && (end->kind == PAGE_ROW_NAMED_TROOP || !row.bounds.set))
    return FALSE;
  return acies_page_row_classify (&row) > PAGE_ROW_FIGURES;
}

guint
acies_page_measure_row (const PageReader *reader, const PageSource *sources, guint n)
{
  gboolean figures = sources->figures;
  guint best = 1;

  for (guint i = 1; i < MIN (n, MOST_ROW_LINES); i++)
    {
      const PageSource *next = &sources[i];

      if (next->heading || begins_with (next, "page-only")
          || (figures && next->kind != PAGE_ROW_FIGURES)
          || (next->kind == PAGE_ROW_UPGRADE && !begins_with (sources, "page-upgrade"))
          || begins_with (next, "page-upgrade") || begins_with (next, "page-replace")
          || begins_with (next, "or")
          || acies_page_explain_aside (reader, next->words->span) != NULL)
        break;
      figures |= next->figures;
      best = figures && is_row (reader, sources, i + 1) ? i + 1 : best;
    }
  return best;
}

guint
acies_page_measure_text (const PageSource *sources, guint n, gboolean note)
{
  guint count = 1;
  int open = 0;

  for (; count < n; count++)
    {
      const PageSource *above = &sources[count - 1];
      const PageSource *next = &sources[count];
      char end = above->text[strlen (above->text) - 1];

      for (const char *at = above->text; *at != '\0'; at++)
        open += (*at == '(') - (*at == ')');
      if (acies_page_match_label (next->words->span, 0) != NULL || count == MOST_ROW_LINES * 4)
        break;
      if (open <= 0 && end != ',' && end != ';' && *next->text != '('
          && !(note && strchr (".!:", end) == NULL && begins_small (next)))
        break;
    }
  return count;
}

gboolean
acies_page_is_number (const PageSource *sources, guint index, guint n)
{
  const PageSource *source = &sources[index];

  return source->kind == PAGE_ROW_FIGURES && source->words->span.n == 1 && *source->text != '+'
         && (*source->text != '-' || g_str_has_suffix (source->text, "-"))
         && (index + 1 == n || source[1].kind != PAGE_ROW_FIGURES)
         && (index == 0 || source[-1].figures || source[-1].kind < PAGE_ROW_TRAITS) && n > 1;
}
