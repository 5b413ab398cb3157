#include "text/lists/acies-list-fields.h"

#include "rules/game/acies-language.h"

#define LAST_YEAR 9999
#define MOST_YEAR_WORDS 16

typedef struct
{
  int number;
  int era; /* -1 for BC, 1 for AD, and zero where it is not said. */
} Year;

static gboolean
skip (AciesSpan span, guint *at, const char *id)
{
  guint n = acies_span_term (span, *at, id);

  *at += n;
  return n > 0;
}

static int
read_era (AciesSpan span, guint *at)
{
  return skip (span, at, "bc") ? -1 : skip (span, at, "ad");
}

/* @dashed: a dash before it may be the one between two years, and not a minus sign. */
static gboolean
read_year (AciesSpan span, guint *at, gboolean dashed, Year *year)
{
  year->era = read_era (span, at);
  if (*at >= span.n || span.words[*at].number <= 0 || span.words[*at].number > LAST_YEAR)
    return FALSE;

  const AciesWord *word = &span.words[(*at)++];
  gboolean minus =
      (word->before == '-' || (word->before != '\0' && word->clause > 0)) && word->start[-1] == '-';
  if (minus && dashed)
    minus = memchr (word[-1].end, '-', (gsize) (word->start - word[-1].end - 1)) != NULL;
  year->number = word->number;
  if (year->era == 0)
    year->era = read_era (span, at);
  if (year->era == 0 && minus)
    year->era = -1;
  return TRUE;
}

static int
step (int year, int by)
{
  return year + by != 0 ? year + by : by;
}

static AciesYears
open_years (const char *id, int year)
{
  if (g_str_equal (id, "years-from"))
    return (AciesYears){ year, 0 };
  if (g_str_equal (id, "years-until"))
    return (AciesYears){ 0, year };
  if (g_str_equal (id, "years-before"))
    return (AciesYears){ 0, step (year, -1), TRUE };
  if (g_str_equal (id, "years-after"))
    return (AciesYears){ step (year, 1), 0, TRUE };
  return (AciesYears){ year, year };
}

gboolean
acies_span_read_years (AciesSpan span, AciesYears *years)
{
  guint at = acies_span_term (span, 0, "page-only");
  const AciesPhrase *lead = acies_span_match_terms (span, at, "years-");
  Year first = { 0 };
  Year last = { 0 };

  at += lead != NULL ? lead->n : 0;
  if (!read_year (span, &at, FALSE, &first))
    return FALSE;

  gboolean linked = skip (span, &at, "page-to") || skip (span, &at, "and");
  gboolean dashed = !linked && at < span.n && acies_span_gap_has (span, at, "-");
  if ((linked || dashed) && !read_year (span, &at, dashed, &last))
    return FALSE;

  gboolean onwards = last.number == 0 && skip (span, &at, "page-onwards");
  skip (span, &at, "page-only");
  if (at < span.n)
    return FALSE;

  int from = (first.era != 0 ? first.era : last.era) < 0 ? -first.number : first.number;
  if (last.number != 0)
    *years = (AciesYears){ from, last.era < 0 ? -last.number : last.number };
  else
    *years = open_years (onwards ? "years-from" : lead != NULL ? lead->entry->id : "", from);
  return TRUE;
}

gboolean
acies_span_read_plain_years (AciesSpan span, AciesYears *years)
{
  gboolean plain = FALSE;

  if (span.n > MOST_YEAR_WORDS)
    return FALSE;
  for (guint i = 0; i < span.n; i++)
    plain |= span.words[i].number < 0 || (span.n > 1 && span.words[i].number > 99);
  if (acies_span_term (span, 0, "page-most") > 0
      || (span.n == 3 && acies_span_term (span, 1, "page-to") > 0))
    plain = span.words[span.n - 1].number < 0 || span.words[span.n - 1].number > 99;
  return plain && acies_span_read_years (span, years);
}

static const AciesEntry *
find_region (const AciesGame *game, const char *word)
{
  const GPtrArray *regions = game->entries[ACIES_KIND_REGION];

  for (guint i = 0; i < regions->len; i++)
    {
      const AciesEntry *region = regions->pdata[i];

      if (g_str_equal (region->id, word) || acies_game_calls (game, region, word)
          || acies_names_agree (region->plain_name, word))
        return region;
    }
  return NULL;
}

guint
acies_span_read_regions (AciesSpan span, GStrv *regions)
{
  guint at = 0;

  while (at < span.n)
    {
      const AciesEntry *region = find_region (span.vocabulary->game, span.words[at].text);

      if (region != NULL)
        {
          acies_set_add (regions, region->id);
          at++;
        }
      else if (!skip (span, &at, "or") && !skip (span, &at, "and"))
        break;
    }
  return at;
}

gboolean
acies_span_read_command_value (AciesSpan span, int *value)
{
  if (span.n != 1 || span.words[0].number < 0 || span.words[0].number > ACIES_MAX_COMMAND_VALUE
      || (span.words[0].before != '\0' && span.words[0].start[-1] == '-'))
    return FALSE;
  *value = span.words[0].number;
  return TRUE;
}

/* The number of words that "42" or "A9" takes at @at. */
static guint
measure_list_number (AciesSpan span, guint at)
{
  guint n = acies_span_measure_joined (span, at);

  if (n == 1 && span.words[at].number >= 0)
    return 1;
  return n == 2 && (span.words[at].number >= 0) != (span.words[at + 1].number >= 0)
                 && span.words[at + 1].end - span.words[at].start <= 5
             ? 2
             : 0;
}

/* Reads years or a list's number at @at. Returns: how many words they take. */
static guint
read_detail (AciesSpan span, guint at, AciesMention *mention)
{
  guint label = at;

  while (skip (span, &label, "page-list"))
    ;
  for (guint end = MIN (span.n, at + MOST_YEAR_WORDS); end > at && label == at; end--)
    if (!acies_years_are_set (mention->years) && acies_span_breaks (span, end)
        && acies_span_read_plain_years (acies_span_slice (span, at, end), &mention->years))
      return end - at;

  guint n = measure_list_number (span, label);
  if (n == 0 || mention->number != NULL)
    return 0;
  mention->number = acies_span_dup_text (acies_span_slice (span, label, label + n));
  return label + n - at;
}

static void
mention_clear (gpointer data)
{
  AciesMention *mention = data;

  g_free (mention->name);
  g_free (mention->number);
}

static gboolean
read_mention (AciesSpan span, AciesMention *mention)
{
  guint from = span.n;
  guint to = span.n;

  for (guint at = 0; at < span.n;)
    {
      guint n = read_detail (span, at, mention);

      if (n > 0 && from < at)
        to = MIN (to, at);
      if (n == 0 && (span.words[at].number >= 0 || at > to))
        return FALSE;
      from = n == 0 ? MIN (from, at) : from;
      at += MAX (n, 1);
    }
  if (from < to)
    mention->name = acies_span_dup_text (acies_span_slice (span, from, to));
  return mention->name != NULL || mention->number != NULL;
}

GArray *
acies_span_read_mentions (AciesSpan span)
{
  g_autoptr (GArray) mentions = g_array_new (FALSE, TRUE, sizeof (AciesMention));
  const char *signs = ",";
  guint from = 0;

  g_array_set_clear_func (mentions, mention_clear);
  for (guint at = 1; at < span.n; at++)
    if (span.words[at].depth == 0 && acies_span_gap_has (span, at, ";"))
      signs = ";";
  for (guint at = 1; at <= span.n; at++)
    {
      guint joint = at < span.n && acies_span_gap_has (span, at, ")")
                        ? MAX (acies_span_term (span, at, "and"), acies_span_term (span, at, "or"))
                        : 0;

      if (at < span.n
          && (span.words[at].depth > 0 || (joint == 0 && !acies_span_gap_has (span, at, signs))))
        continue;
      g_array_set_size (mentions, mentions->len + 1);
      if (!read_mention (acies_span_slice (span, from, at),
                         &g_array_index (mentions, AciesMention, mentions->len - 1)))
        return NULL;
      from = at + joint;
    }
  return g_steal_pointer (&mentions);
}

const AciesList *
acies_mention_find_list (const AciesMention *mention, const AciesGame *game, AciesListFinder finder)
{
  const char *wanted = mention->number != NULL ? mention->number : mention->name;
  const AciesList *list = finder.find != NULL ? finder.find (finder.book, game, wanted) : NULL;

  return list != NULL && !list->unofficial ? list : NULL;
}

void
acies_item_set_mention (AciesItem *item, const AciesMention *mention, const AciesList *list)
{
  g_autofree char *typed = mention->name != NULL && mention->number != NULL
                               ? g_strdup_printf ("%s (%s)", mention->name, mention->number)
                               : g_strdup (mention->name != NULL ? mention->name : mention->number);

  item->when.years = mention->years;
  acies_set_text (&item->name, list != NULL ? list->name : typed);
  acies_set_text (&item->list, list != NULL ? list->id : NULL);
}
