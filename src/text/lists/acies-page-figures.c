#include "text/lists/acies-page-private.h"

#define MOST_FIGURE 9999
#define DIGIT_LIKE "0123456789OolI"

/* Whether word @at is a number by itself, and not a part of "2HW" or "10th". */
static gboolean
is_figure (AciesSpan span, guint at)
{
  return at < span.n && span.words[at].number >= 0
         && acies_span_match (span, at, ACIES_KIND_OPTION, NULL) == NULL
         && (at + 1 == span.n || span.words[at + 1].start != span.words[at].end
             || acies_span_term (span, at + 1, "points") > 0)
         && (at == 0 || span.words[at - 1].end != span.words[at].start
             || acies_span_term_before (span, at, "page-most") > 0);
}

static guint
take_years (PageRow *row, AciesSpan span, guint at)
{
  guint end = at;

  if (at > 0 && span.words[at].depth <= span.words[at - 1].depth)
    return 0;
  while (end < span.n && span.words[end].depth > 0
         && (end == at || !acies_span_gap_has (span, end, ")]")))
    end++;
  return !acies_years_are_set (row->years)
                 && acies_span_read_plain_years (acies_span_slice (span, at, end), &row->years)
             ? end - at
             : 0;
}

static guint
take_share (PageRow *row, AciesSpan span, guint at)
{
  guint all = acies_span_term (span, at, "page-all");
  guint most = acies_span_term (span, at, "page-most");
  guint joint = all + acies_span_term (span, at + all, "or");
  guint half = acies_span_term (span, at + most + (all > 0 ? joint : 0), "page-half");
  guint end = all > 0 && half > 0 ? joint + half : all;
  guint none = acies_span_term (span, at + end, "page-or-none");

  if (all > 0 && none > 0)
    row->share = half > 0 ? ACIES_SHARE_ALL_HALF_OR_NONE : ACIES_SHARE_ALL_OR_NONE;
  else if (all == 0 && half > 0)
    row->share = ACIES_SHARE_HALF;
  else
    return 0;
  row->limited = TRUE;
  return all > 0 ? end + none
                 : most + half
                       + acies_span_term (span, at + most + half, "page-most")
                             * (at + most + half + 1 == span.n);
}

static guint
take_limit (PageRow *row, AciesSpan span, guint at)
{
  guint most = acies_span_term (span, at, "page-most");
  guint n = MAX (most, acies_span_term (span, at, "page-least"));
  int number = n > 0 ? acies_span_number (span, at + n, "count-") : -1;

  if (number < 0)
    return 0;
  if (!row->bounds.set)
    row->bounds = (AciesRange){ TRUE, 0, ACIES_NO_MOST };
  row->unclear |= most > 0 ? row->bounds.most != ACIES_NO_MOST : row->bounds.least != 0;
  *(most > 0 ? &row->bounds.most : &row->bounds.least) = number;
  row->limited = TRUE;
  n += acies_span_measure_count (span, at + n);
  return n + acies_span_term (span, at + n, "units");
}

static guint
take_bounds (PageRow *row, AciesSpan span, guint at)
{
  const AciesWord *word = &span.words[at];
  guint link = acies_span_term (span, at + 1, "page-to");
  guint next = at + 1 + link;
  AciesRange bounds = { TRUE, word->number, ACIES_NO_MOST };
  guint n = 1;

  if (is_figure (span, next) && (link > 0 || acies_span_gap_has (span, next, "-"))
      && span.words[next].number >= word->number)
    {
      bounds.most = span.words[next].number;
      n = 2 + link;
    }
  else if (at + 2 == span.n && acies_span_term (span, at + 1, "page-most") > 0)
    {
      bounds = (AciesRange){ TRUE, 0, word->number };
      n = 2;
    }
  else if (*word->end != '+' || g_ascii_isdigit (word->end[1]))
    return 0;
  row->unclear |= row->bounds.set;
  row->bounds = bounds;
  return n;
}

static guint
take_number (PageRow *row, AciesSpan span, guint at)
{
  const AciesWord *word = &span.words[at];
  gboolean punctuated = word->before != '\0' || at > 0;
  gboolean minus = punctuated && word->start[-1] == '-';
  gboolean sign = minus || word->before == '+' || acies_span_gap_has (span, at, "+");
  guint points = acies_span_term (span, at + 1, "points");

  row->limited |= sign;
  row->unclear |= word->number > MOST_FIGURE;
  if (sign || points > 0)
    {
      row->unclear |= row->price != ACIES_UNSET;
      row->price = minus ? -word->number : word->number;
    }
  else if (row->n_bare < PAGE_MAX_FIGURES)
    row->bare[row->n_bare++] = word->number;
  else
    row->unclear = TRUE;
  return 1 + points;
}

static guint
take (PageRow *row, AciesSpan span, guint at)
{
  guint n = take_years (row, span, at);

  n = n > 0 ? n : take_share (row, span, at);
  n = n > 0 ? n : take_limit (row, span, at);
  if (n > 0 || !is_figure (span, at))
    return n;
  n = take_bounds (row, span, at);
  return n > 0 ? n : take_number (row, span, at);
}

void
acies_page_row_init (PageRow *row, AciesSpan span)
{
  *row = (PageRow){ .vocabulary = span.vocabulary, .price = ACIES_UNSET };
  row->unclear = span.n > PAGE_MAX_WORDS;
  for (guint at = 0; at < span.n && span.n <= PAGE_MAX_WORDS;)
    {
      guint n = take (row, span, at);

      row->starred |= span.words[at].starred || acies_span_gap_has (span, at + 1, "*");
      /* A typed profile stays with the row even where a figure stands before it. */
      row->unclear |= n > 0 && span.words[at + n - 1].ratings != NULL;
      if (n == 0)
        row->words[row->n++] = span.words[at];
      at += MAX (n, 1);
    }
}

AciesSpan
acies_page_row_get_span (const PageRow *row)
{
  return (AciesSpan){ row->vocabulary, row->words, row->n };
}

void
acies_page_row_remove (PageRow *row, guint at, guint n)
{
  memmove (row->words + at, row->words + at + n, (row->n - at - n) * sizeof *row->words);
  row->n -= n;
}

gboolean
acies_page_row_has_figures (const PageRow *row)
{
  return row->bounds.set || row->n_bare > 0 || row->price != ACIES_UNSET || row->limited;
}

gboolean
acies_page_row_figures_fit (const PageRow *row)
{
  return !row->unclear
         && row->n_bare <= (row->bounds.set ? 0U : 2U) + (row->price == ACIES_UNSET ? 1U : 0U);
}

void
acies_page_row_settle (PageRow *row, int usual)
{
  const int *bare = row->bare;
  guint n = row->n_bare;
  gboolean pair = n == 2 && bare[0] != usual && bare[0] <= bare[1];

  if (row->price == ACIES_UNSET && n > 0 && !pair)
    {
      gboolean last =
          n == 3
          && (bare[1] > bare[2] || (bare[2] == usual && bare[0] != usual && bare[0] <= bare[1]));

      row->price = last ? bare[2] : *bare++;
      /* A minus sign is easily lost, or set off like a dash. */
      if (usual != ACIES_UNSET && usual < 0)
        row->price = -row->price;
      n--;
    }
  if (n > 0)
    row->bounds = (AciesRange){ TRUE, bare[0], bare[n - 1] };
  row->n_bare = 0;
}

/* Whether the @length letters and digits at @at, in @text, were a number on the page. */
static gboolean
is_misread_number (const char *text, const char *at, gsize length)
{
  const char *before = at;
  const char *after = at + length;
  gboolean roman = strspn (at, "I") == length;

  if (length > 4 || strspn (at, DIGIT_LIKE) != length || *after == '\'' || (guchar) *after > 0x7f
      || (at > text && (guchar) at[-1] > 0x7f))
    return FALSE;
  if (strcspn (at, "0123456789") < length || (length == 2 && *at == 'l' && at[1] == 'O'))
    return TRUE;
  while (!roman && before > text && before[-1] == ' ')
    before--;
  after += roman ? 0 : strspn (after, " \t");
  if (before > text
      && (before[-1] == '+'
          || (before[-1] == '-'
              && (before - 1 == text || strchr (DIGIT_LIKE " ", before[-2]) != NULL))))
    return length <= 2;
  if (*after == '-')
    return strspn (after + 1 + strspn (after + 1, " "), DIGIT_LIKE) > 0 && length <= 2;
  return *at == 'l' && length <= 2
         && (g_ascii_isdigit (*after) || *after == 'O' || (*after == '\0' && at == text));
}

char *
acies_page_mend (const char *text, gboolean *mended)
{
  GString *plain = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);
      gboolean tilde = c == '~' && at > text && g_ascii_isdigit (at[-1]) && g_ascii_isdigit (at[1]);

      if (g_unichar_type (c) == G_UNICODE_DASH_PUNCTUATION || c == 0x2212 || tilde)
        c = '-';
      /* The tokeniser takes a star that stands alone for markup. */
      if (c == '*' || c == 0x2605)
        g_string_truncate (plain, strlen (g_strchomp (plain->str)));
      g_string_append_unichar (plain, c == 0x2605 ? '*' : c);
    }
  for (char *at = plain->str; *at != '\0';)
    {
      gsize length = strspn (at, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS);
      gboolean number = length > 0 && is_misread_number (plain->str, at, length);

      for (gsize i = 0; number && i < length; i++)
        if (!g_ascii_isdigit (at[i]))
          {
            at[i] = g_ascii_tolower (at[i]) == 'o' ? '0' : '1';
            *mended = TRUE;
          }
      at += MAX (length, 1);
    }
  return g_string_free (plain, FALSE);
}
