#include <glib/gi18n.h>

#include "rules/army/acies-ratings.h"
#include "text/army/acies-builder.h"
#include "text/army/acies-title-name.h"

/* Reads the lines about the army as a whole: its title, and labelled fields. */

/* In words, with its label. */
#define LONGEST_RATING 8
#define LEAST_BARE_BUDGET 100
/* In a title, a number in this range is a year even without "AD". */
#define FIRST_BARE_YEAR 1001
#define LAST_BARE_YEAR 1700

/* Adds to what the review will say of the title or field that is being read. */
static void
add_fact (AciesBuilder *builder, const char *label, const char *value)
{
  if (builder->facts->len > 0)
    g_string_append (builder->facts, " · ");
  if (label != NULL)
    /* Translators: a label and its value. */
    g_string_append_printf (builder->facts, _ ("%s: %s"), label, value);
  else
    g_string_append (builder->facts, value);
}

static void
set_fact (AciesBuilder *builder, char **field, const char *label, const char *value)
{
  acies_set_text (field, value);
  add_fact (builder, label, value);
}

static void
set_year (AciesBuilder *builder, int year)
{
  g_autofree char *shown = acies_year_format (year);

  builder->army->year = year;
  add_fact (builder, NULL, shown);
}

static void
set_points (AciesBuilder *builder, int points, gboolean is_budget)
{
  g_autofree char *shown = g_strdup_printf ("%d", acies_builder_limit_points (builder, points));

  *(is_budget ? &builder->army->budget : &builder->army->stated_total) = points;
  add_fact (builder, is_budget ? _ ("Budget") : _ ("Total"), shown);
}

/* Points in a title are the budget if they are round, and what the army costs if not. */
static void
take_points (AciesBuilder *builder, int points)
{
  set_points (builder, points, points % 10 == 0 || points % 25 == 0);
}

static void
set_edition (AciesBuilder *builder, const AciesEntry *edition)
{
  builder->reading->edition = edition->id;
  add_fact (builder, NULL, edition->name);
}

static void
add_note (AciesBuilder *builder, const char *text)
{
  acies_builder_add_note (builder, text);
  add_fact (builder, NULL, _ ("Kept in the army’s notes"));
}

static void
record_facts (AciesBuilder *builder, AciesSpan span, gsize notes_before)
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

static guint
take_year (AciesBuilder *builder, AciesSpan span, guint at)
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
  set_year (builder, bc > 0 ? -year : year);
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
  set_edition (builder, phrase->entry);
  return phrase->n;
}

static guint
take_game (AciesBuilder *builder, AciesSpan span, guint at)
{
  const AciesPhrase *phrase = acies_span_match (span, at, ACIES_PHRASE_GAME, NULL);

  if (phrase == NULL || (acies_game_has_hexes (builder->game) && acies_span_is_in_troop (span, at)))
    return 0;
  add_fact (builder, NULL, builder->game->name);

  /* "L’Art de la Guerre 4" */
  guint next = at + phrase->n;
  const AciesEntry *edition =
      acies_span_figure (span, next) == 1 && acies_span_breaks (span, next + 1)
          ? acies_game_find (builder->game, ACIES_KIND_EDITION, span.words[next].text)
          : NULL;
  if (edition != NULL)
    set_edition (builder, edition);

  /* "ADLG 200" */
  int points = next + 1 == span.n && !acies_span_breaks (span, next) ? span.words[next].number : 0;
  gboolean is_budget = points >= LEAST_BARE_BUDGET && points < FIRST_BARE_YEAR && points % 50 == 0;
  if (is_budget)
    set_points (builder, points, TRUE);
  return phrase->n + (edition != NULL || is_budget);
}

static guint
take_figure (AciesBuilder *builder, AciesSpan span, guint at)
{
  if (acies_span_figure (span, at) < 2 || acies_span_term (span, at + 1, "points") == 0)
    return 0;
  take_points (builder, span.words[at].number);
  return acies_span_figure (span, at);
}

static guint
take_total (AciesBuilder *builder, AciesSpan span, guint at)
{
  guint n = acies_builder_take_total (builder, span, at);
  g_autofree char *text = n > 0 ? acies_span_dup_text (acies_span_slice (span, at, at + n)) : NULL;

  if (n > 0)
    add_fact (builder, _ ("Stated"), text);
  return n;
}

static guint
take_list_number (AciesBuilder *builder, AciesSpan span, guint at)
{
  guint n =
      MAX (acies_span_term (span, at, "label-list"), acies_span_term (span, at, "label-number"));

  if (n == 0 || acies_span_figure (span, at + n) != 1)
    return 0;
  set_fact (builder, &builder->army->list_number, _ ("List number"), span.words[at + n].text);
  return n + 1;
}

static guint
take_fact (AciesBuilder *builder, AciesSpan span, guint at)
{
  static guint (*const takers[]) (AciesBuilder *, AciesSpan,
                                  guint) = { take_year,   take_edition, take_game,
                                             take_figure, take_total,   take_list_number };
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

/* Returns: (transfer full) (nullable): the words that are left once the facts are taken. */
static char *
take_facts (AciesBuilder *builder, AciesSpan span)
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
      set_year (builder, span.words[i].number);
}

void
acies_builder_read_title (AciesBuilder *builder, AciesSpan span, gboolean may_name)
{
  gsize notes = builder->notes->len;
  g_autofree char *rest = take_facts (builder, span);
  g_autofree char *text = acies_span_dup_source (span);
  g_autofree char *name =
      rest != NULL && may_name ? acies_title_dup_name (builder->game, rest) : NULL;

  builder->n_titles++;
  acies_builder_check_strays (builder);
  if (name != NULL && builder->army->name == NULL)
    {
      take_bare_year (builder, span);
      set_fact (builder, &builder->army->name, _ ("Army"), name);
      builder->titled = TRUE;
    }
  else if (rest != NULL)
    add_note (builder, text);
  record_facts (builder, span, notes);
}

/* These return FALSE for a value that they cannot use. */

static gboolean
read_army (AciesBuilder *builder, AciesSpan value)
{
  g_autofree char *name = take_facts (builder, value);

  if (name == NULL)
    return TRUE;
  if (builder->army->name != NULL && !builder->titled)
    return FALSE;
  if (builder->army->name != NULL)
    acies_builder_add_note (builder, builder->army->name);
  set_fact (builder, &builder->army->name, _ ("Army"), name);
  builder->titled = FALSE;
  return TRUE;
}

static gboolean
read_player (AciesBuilder *builder, AciesSpan value)
{
  g_autofree char *name = acies_span_dup_text (value);

  if (builder->army->player != NULL)
    return FALSE;
  set_fact (builder, &builder->army->player, _ ("Player"), name);
  return TRUE;
}

static gboolean
read_list (AciesBuilder *builder, AciesSpan value)
{
  guint at = acies_span_term (value, 0, "label-number");

  if (at >= value.n || !g_ascii_isdigit (value.words[at].text[0]))
    return read_army (builder, value);
  set_fact (builder, &builder->army->list_number, _ ("List number"), value.words[at].text);
  return read_army (builder, acies_span_skip (value, at + 1));
}

static gboolean
read_number (AciesBuilder *builder, AciesSpan value)
{
  if (!value.words[0].quoted)
    return read_list (builder, value);
  set_fact (builder, &builder->army->list_number, _ ("List number"), value.words[0].text);
  return TRUE;
}

static gboolean
read_follows (AciesBuilder *builder, AciesSpan value)
{
  g_autofree char *id = acies_span_dup_text (value);

  set_fact (builder, &builder->army->wanted_list, _ ("Army list"), id);
  return TRUE;
}

static gboolean
read_chosen (AciesBuilder *builder, AciesSpan value)
{
  g_autofree char *text = acies_span_dup_text (value);

  g_strfreev (builder->army->options);
  builder->army->options = acies_set_parse (text);
  add_fact (builder, _ ("Options"), text);
  return TRUE;
}

static gboolean
read_year (AciesBuilder *builder, AciesSpan value)
{
  const AciesWord *word = &value.words[0];

  for (guint at = 0; at < value.n; at++)
    if (take_year (builder, value, at) > 0)
      return TRUE;
  if (value.n > 1 || word->number <= 0 || word->number > ACIES_MAX_YEAR)
    return FALSE;
  set_year (builder, word->start[-1] == '-' ? -word->number : word->number);
  return TRUE;
}

static gboolean
read_budget (AciesBuilder *builder, AciesSpan value)
{
  if (value.words[0].number > 0 && (value.n == 1 || value.words[1].number < 0))
    set_points (builder, value.words[0].number, TRUE);
  else
    acies_builder_fail (builder, ACIES_ERROR_INVALID, _ ("The budget must be a number of points."));
  return TRUE;
}

static gboolean
read_edition (AciesBuilder *builder, AciesSpan value)
{
  const AciesEntry *edition =
      acies_game_find (builder->game, ACIES_KIND_EDITION, value.words[0].text);
  g_autofree char *text = acies_span_dup_text (value);
  g_autofree char *rest = take_facts (builder, acies_span_skip (value, edition != NULL));

  if (edition != NULL)
    set_edition (builder, edition);
  else if (rest != NULL && builder->reading->edition == NULL)
    acies_builder_fail (builder, ACIES_ERROR_NOT_FOUND, _ ("%s has no edition “%s”."),
                        builder->game->name, text);
  return TRUE;
}

static gboolean
read_game (AciesBuilder *builder, AciesSpan value)
{
  g_autofree char *rest = take_facts (builder, value);

  return rest == NULL;
}

static gboolean
read_notes (AciesBuilder *builder, AciesSpan value)
{
  add_note (builder,
            value.n == 1 && value.words[0].quoted ? value.words[0].text : value.words[0].start);
  return TRUE;
}

/* Returns: FALSE for a label that is about no field of the army. */
static gboolean
read_value (AciesBuilder *builder, const char *label, AciesSpan value)
{
  static const struct
  {
    const char *id;
    gboolean (*read) (AciesBuilder *, AciesSpan);
  } readers[] = {
    { "label-army", read_army },     { "label-player", read_player },
    { "label-list", read_list },     { "label-number", read_number },
    { "label-year", read_year },     { "label-budget", read_budget },
    { "label-game", read_game },     { "label-follows", read_follows },
    { "label-chosen", read_chosen }, { "label-edition", read_edition },
    { "label-notes", read_notes },
  };

  if (g_str_equal (label, "label-volume") && acies_game_has_hexes (builder->game))
    return read_edition (builder, value);
  for (gsize i = 0; i < G_N_ELEMENTS (readers); i++)
    if (g_str_equal (readers[i].id, label))
      return readers[i].read (builder, value);
  if (!g_str_equal (label, "label-points") || builder->started
      || acies_span_figure (value, 0) != value.n)
    return FALSE;
  take_points (builder, value.words[0].number);
  return TRUE;
}

static void
read_field (AciesBuilder *builder, const AciesPhrase *label, AciesSpan field)
{
  AciesSpan value = acies_span_skip (field, label->n);
  gsize notes = builder->notes->len;
  g_autofree char *text = acies_span_dup_text (field);

  if (value.n > 0 && !read_value (builder, label->entry->id, value))
    {
      if (acies_builder_read_totals (builder, field, FALSE))
        return;
      add_note (builder, text);
    }
  record_facts (builder, field, notes);
}

/* A label with a colon after it or, if @loose, anything else that sets it off from its value. */
static const AciesPhrase *
match_label (AciesSpan span, guint at, gboolean loose)
{
  const AciesPhrase *label = acies_span_match_terms (span, at, "label-");

  if (label == NULL)
    return NULL;

  guint next = at + label->n;
  if (acies_span_gap_has (span, next, ":"))
    return label;
  if (!loose || next == span.n)
    return NULL;
  if (acies_span_breaks (span, next) || span.words[next].number >= 0)
    return label;
  return g_str_equal (label->entry->id, "label-player") ? label : NULL;
}

/* "Volume: 3", "Withdrawal level: 41". */
static gboolean
read_rating (AciesBuilder *builder, AciesSpan span)
{
  guint at = span.n - 1;

  while (at > 0 && acies_span_measure_joined (span, at - 1) > 1)
    at--;
  if (at == 0 || at >= LONGEST_RATING || span.vocabulary->n_army_ratings == 0)
    return FALSE;

  g_autofree char *label = acies_span_dup_text (acies_span_slice (span, 0, at));
  g_autofree char *text = acies_span_dup_text (acies_span_skip (span, at));
  const AciesEntry *field = acies_game_find_rating (builder->game, "army", label);
  g_autofree char *value = field != NULL ? acies_rating_parse (field, text) : NULL;
  if (value == NULL)
    return FALSE;
  acies_ratings_set (&builder->army->ratings, field->id, value);
  builder->reading->evidence++;
  add_fact (builder, field->name, value);
  record_facts (builder, span, builder->notes->len);
  return TRUE;
}

/* "Units: 4 pikemen, 2 levy" lists them. */
static gboolean
labels_troops (AciesBuilder *builder, const AciesPhrase *label, AciesSpan span)
{
  AciesSpan value = acies_span_skip (span, label->n);

  if (g_str_equal (label->entry->id, "label-notes"))
    return FALSE;
  if (builder->started)
    return acies_span_names_troop (span);
  return acies_span_measure_count (value, 0) > 0 && value.words[0].number < 100
         && (g_str_equal (label->entry->id, "label-army")
             || g_str_has_prefix (label->entry->id, "label-derived"))
         && acies_builder_finds_troops (builder, value);
}

gboolean
acies_builder_read_fields (AciesBuilder *builder, AciesSpan span)
{
  const AciesPhrase *label = match_label (span, 0, !builder->started);

  if (read_rating (builder, span))
    return TRUE;
  if (label == NULL || labels_troops (builder, label, span))
    return FALSE;
  for (guint from = 0; label != NULL;)
    {
      gboolean takes_all = g_str_equal (label->entry->id, "label-notes");
      const AciesPhrase *next = NULL;
      guint to = takes_all ? span.n : from + label->n;

      while (to < span.n && (next = match_label (span, to, FALSE)) == NULL)
        to++;
      read_field (builder, label, acies_span_slice (span, from, to));
      label = next;
      from = to;
    }
  return TRUE;
}
