#include <glib/gi18n.h>

#include "text/army/acies-facts.h"
#include "text/army/acies-title-name.h"

#define BUDGET_STEP 50
#define LEAST_BARE_BUDGET 100
#define LEAST_BRACKETED_BUDGET 300
/* In a title, a number in this range is a year even without "AD". */
#define FIRST_BARE_YEAR 1001
#define LAST_BARE_YEAR 1700

void
acies_facts_add (AciesBuilder *builder, const char *label, const char *value)
{
  if (builder->facts->len > 0)
    g_string_append (builder->facts, " · ");
  if (label != NULL)
    /* Translators: a label and its value. */
    g_string_append_printf (builder->facts, _ ("%s: %s"), label, value);
  else
    g_string_append (builder->facts, value);
}

void
acies_facts_set_text (AciesBuilder *builder, char **field, const char *label, const char *value)
{
  acies_set_text (field, value);
  acies_facts_add (builder, label, value);
}

void
acies_facts_set_year (AciesBuilder *builder, int year)
{
  g_autofree char *shown = acies_year_format (year);

  builder->army->year = year;
  acies_facts_add (builder, NULL, shown);
}

void
acies_facts_set_points (AciesBuilder *builder, int points, gboolean is_budget)
{
  g_autofree char *shown = g_strdup_printf ("%d", acies_builder_limit_points (builder, points));

  *(is_budget ? &builder->army->budget : &builder->army->stated_total) = points;
  acies_facts_add (builder, is_budget ? _ ("Budget") : _ ("Total"), shown);
}

void
acies_facts_take_points (AciesBuilder *builder, int points)
{
  acies_facts_set_points (builder, points, points % 10 == 0 || points % 25 == 0);
}

void
acies_facts_set_edition (AciesBuilder *builder, const AciesEntry *edition)
{
  builder->reading->edition = edition->id;
  acies_facts_add (builder, NULL, edition->name);
}

void
acies_facts_add_note (AciesBuilder *builder, const char *text)
{
  acies_builder_add_note (builder, text);
  acies_facts_add (builder, NULL, _ ("Kept in the army’s notes"));
}

void
acies_facts_record (AciesBuilder *builder, AciesSpan span, gsize notes_before)
{
  if (builder->facts->len == 0)
    acies_builder_record (builder, span, ACIES_FATE_SET_ASIDE, _ ("Says nothing about the army"));
  else
    acies_builder_record (builder, span,
                          builder->notes->len > notes_before ? ACIES_FATE_NOTE : ACIES_FATE_USED,
                          builder->facts->str);
  g_string_truncate (builder->facts, 0);
}

/* These return how many words they took at @at. */

guint
acies_facts_take_year (AciesBuilder *builder, AciesSpan span, guint at)
{
  guint before = acies_span_term (span, at, "ad");
  guint bc = acies_span_term (span, at + 1, "bc");
  guint era = MAX (before, MAX (bc, acies_span_term (span, at + 1, "ad")));
  int year = at + before < span.n ? span.words[at + before].number : -1;

  /* "320-63 BC" is the span of a list, and no army's year. */
  if (era == 0 || year <= 0 || year > ACIES_MAX_YEAR
      || (at > 0 && span.words[at - 1].number > 0
          && span.words[at].start - span.words[at - 1].end == 1
          && acies_span_gap_has (span, at, "-")))
    return 0;
  acies_facts_set_year (builder, bc > 0 ? -year : year);
  return era + 1;
}

static guint
take_edition (AciesBuilder *builder, AciesSpan span, guint at)
{
  const AciesPhrase *phrase = acies_span_match (span, at, ACIES_KIND_EDITION, NULL);

  if (phrase == NULL || acies_span_term (span, at + phrase->n, "ordinal") > 0)
    return 0;
  /* The 4th Crusade is no edition. */
  if (acies_span_term (span, at + phrase->n - 1, "ordinal") > 0
      && !acies_span_breaks (span, at + phrase->n))
    return 0;
  acies_facts_set_edition (builder, phrase->entry);
  return phrase->n;
}

static guint
take_game (AciesBuilder *builder, AciesSpan span, guint at)
{
  const AciesPhrase *phrase = acies_span_match (span, at, ACIES_PHRASE_GAME, NULL);

  if (phrase == NULL || (acies_game_has_hexes (builder->game) && acies_span_is_in_troop (span, at)))
    return 0;
  acies_facts_add (builder, NULL, builder->game->name);

  /* "L’Art de la Guerre 4" */
  guint next = at + phrase->n;
  const AciesEntry *edition =
      acies_span_figure (span, next) == 1 && acies_span_breaks (span, next + 1)
          ? acies_game_find (builder->game, ACIES_KIND_EDITION, span.words[next].text)
          : NULL;
  if (edition != NULL)
    acies_facts_set_edition (builder, edition);
  return phrase->n + (edition != NULL);
}

static guint
take_figure (AciesBuilder *builder, AciesSpan span, guint at)
{
  if (acies_span_figure (span, at) < 2 || acies_span_term (span, at + 1, "points") == 0)
    return 0;
  acies_facts_take_points (builder, span.words[at].number);
  return acies_span_figure (span, at);
}

/* "ADLG Mongols 200". A smaller number in brackets is a list's. */
static guint
take_bare_budget (AciesBuilder *builder, AciesSpan span, guint at)
{
  const AciesWord *word = &span.words[at];
  gboolean names_game = FALSE;

  if (at + 1 < span.n || word->number >= FIRST_BARE_YEAR || word->number % BUDGET_STEP != 0
      || word->number < (word->depth > 0 ? LEAST_BRACKETED_BUDGET : LEAST_BARE_BUDGET))
    return 0;
  for (guint i = 0; i < at; i++)
    names_game |= acies_span_match (span, i, ACIES_PHRASE_GAME, NULL) != NULL;
  if (names_game)
    acies_facts_set_points (builder, word->number, TRUE);
  return names_game ? 1 : 0;
}

static guint
take_total (AciesBuilder *builder, AciesSpan span, guint at)
{
  guint n = acies_builder_take_total (builder, span, at);
  g_autofree char *text = n > 0 ? acies_span_dup_text (acies_span_slice (span, at, at + n)) : NULL;

  if (n > 0)
    acies_facts_add (builder, _ ("Stated"), text);
  return n;
}

static guint
take_list_number (AciesBuilder *builder, AciesSpan span, guint at)
{
  guint n =
      MAX (acies_span_term (span, at, "label-list"), acies_span_term (span, at, "label-number"));

  if (n == 0 || acies_span_figure (span, at + n) != 1)
    return 0;
  acies_facts_set_text (builder, &builder->army->list_number, _ ("List number"),
                        span.words[at + n].text);
  return n + 1;
}

static guint
take_fact (AciesBuilder *builder, AciesSpan span, guint at)
{
  static guint (*const takers[]) (AciesBuilder *, AciesSpan,
                                  guint) = { acies_facts_take_year, take_edition, take_game,
                                             take_figure,           take_total,   take_list_number,
                                             take_bare_budget };
  guint n = 0;

  for (gsize i = 0; n == 0 && i < G_N_ELEMENTS (takers); i++)
    n = takers[i](builder, span, at);
  return n;
}

/* Whether words between two facts only join them. */
static gboolean
is_connective (AciesSpan span)
{
  for (guint at = 0, n = 0; at < span.n; at += n)
    {
      n = MAX (acies_span_term (span, at, "filler"), acies_span_term (span, at, "or"));
      n = MAX (n, MAX (acies_span_term (span, at, "swap"), acies_span_term (span, at, "lead-in")));
      if (n == 0)
        return FALSE;
    }
  return TRUE;
}

char *
acies_facts_take_all (AciesBuilder *builder, AciesSpan span)
{
  char *rest = NULL;

  for (guint at = 0, from = 0; at <= span.n;)
    {
      guint n = at < span.n ? take_fact (builder, span, at) : 1;
      AciesSpan words = acies_span_slice (span, from, at);

      at += MAX (n, 1);
      if (n == 0)
        continue;
      if (!is_connective (words))
        acies_span_append_name (words, &rest);
      from = at;
    }
  return rest;
}

static void
take_bare_year (AciesBuilder *builder, AciesSpan span)
{
  for (guint i = 0; i < span.n && builder->army->year == 0; i++)
    if (span.words[i].number >= FIRST_BARE_YEAR && span.words[i].number <= LAST_BARE_YEAR
        && acies_span_figure (span, i) == 1
        && (i + 1 == span.n || span.words[i + 1].number < 0 || acies_span_figure (span, i + 1) > 1)
        && (i == 0 || span.words[i - 1].number < 0))
      acies_facts_set_year (builder, span.words[i].number);
}

void
acies_builder_read_title (AciesBuilder *builder, AciesSpan span, gboolean may_name)
{
  gsize notes = builder->notes->len;
  g_autofree char *rest = acies_facts_take_all (builder, span);
  g_autofree char *text = acies_span_dup_source (span);
  g_autofree char *name =
      rest != NULL && may_name ? acies_title_dup_name (builder->game, rest) : NULL;

  builder->n_titles++;
  acies_builder_check_strays (builder);
  if (name != NULL && builder->army->name == NULL)
    {
      take_bare_year (builder, span);
      acies_facts_set_text (builder, &builder->army->name, _ ("Army"), name);
      builder->titled = TRUE;
    }
  else if (rest != NULL)
    acies_facts_add_note (builder, text);
  acies_facts_record (builder, span, notes);
}
