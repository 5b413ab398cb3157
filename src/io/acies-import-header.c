#include <glib/gi18n.h>

#include "io/acies-draft.h"
#include "rules/acies-ratings.h"

/* Lines about the army as a whole: labelled fields, titles and totals. */

/* In words, with its label. */
#define LONGEST_RATING 8

static void
add_note (AciesDraft *draft, const char *text)
{
  if (draft->notes->len > 0)
    g_string_append_c (draft->notes, '\n');
  g_string_append (draft->notes, text);
}

static int
check_points (AciesDraft *draft, int points)
{
  if (points > ACIES_MAX_POINTS)
    acies_draft_fail (draft, ACIES_ERROR_TOO_LARGE, _ ("An army may have at most %d points."),
                      ACIES_MAX_POINTS);
  return points;
}

/* Points in a title are the budget if they are round, and what the army costs if not. */
static void
take_points (AciesDraft *draft, int points)
{
  if (check_points (draft, points) % 10 == 0 || points % 25 == 0)
    draft->army->budget = points;
  else
    draft->army->stated_total = points;
}

/* These return how many words they took at @at. */

static guint
take_year (AciesDraft *draft, AciesSpan span, guint at)
{
  guint before = acies_span_term (span, at, "ad");
  guint bc = acies_span_term (span, at + 1, "bc");
  guint era = MAX (before, MAX (bc, acies_span_term (span, at + 1, "ad")));
  int year = at + before < span.n ? span.words[at + before].number : -1;

  if (era == 0 || year <= 0 || year > ACIES_MAX_YEAR)
    return 0;
  draft->army->year = bc > 0 ? -year : year;
  return era + 1;
}

static guint
take_edition (AciesDraft *draft, AciesSpan span, guint at)
{
  const AciesPhrase *phrase = acies_span_match (span, at, ACIES_KIND_EDITION, NULL);

  if (phrase == NULL || acies_span_term (span, at + phrase->n, "ordinal") > 0)
    return 0;
  /* The 4th Crusade is no edition. */
  if (acies_span_term (span, at + phrase->n - 1, "ordinal") > 0
      && !acies_span_breaks (span, at + phrase->n))
    return 0;
  draft->seen.edition = phrase->entry->id;
  return phrase->n;
}

static guint
take_game (AciesDraft *draft, AciesSpan span, guint at)
{
  const AciesPhrase *phrase = acies_span_match (span, at, ACIES_PHRASE_GAME, NULL);

  return phrase != NULL ? phrase->n : 0;
}

static guint
take_figure (AciesDraft *draft, AciesSpan span, guint at)
{
  guint n = acies_span_figure (span, at);

  if (n > 1 && acies_span_term (span, at + 1, "points") > 0)
    take_points (draft, span.words[at].number);
  return n > 1 ? n : 0;
}

static guint
take_list_number (AciesDraft *draft, AciesSpan span, guint at)
{
  guint n =
      MAX (acies_span_term (span, at, "label-list"), acies_span_term (span, at, "label-number"));

  if (n == 0 || acies_span_figure (span, at + n) != 1)
    return 0;
  acies_set_text (&draft->army->list_number, span.words[at + n].text);
  return n + 1;
}

static guint
take_fact (AciesDraft *draft, AciesSpan span, guint at)
{
  static guint (*const takers[]) (AciesDraft *, AciesSpan, guint) = { take_year, take_edition,
                                                                      take_game, take_figure,
                                                                      take_list_number };
  guint n = 0;

  for (gsize i = 0; n == 0 && i < G_N_ELEMENTS (takers); i++)
    n = takers[i](draft, span, at);
  return n;
}

/* Returns: (transfer full) (nullable): the words that are left once the facts are taken. */
static char *
take_facts (AciesDraft *draft, AciesSpan span)
{
  char *rest = NULL;

  for (guint at = 0, from = 0; at <= span.n;)
    {
      guint n = at < span.n ? take_fact (draft, span, at) : 1;
      AciesSpan words = acies_span_slice (span, from, at);

      at += MAX (n, 1);
      if (n == 0)
        continue;
      if (words.n > acies_span_term (words, 0, "filler"))
        acies_name_append (&rest, words);
      from = at;
    }
  return rest;
}

void
acies_draft_read_title (AciesDraft *draft, AciesSpan span, const char *text)
{
  g_autofree char *rest = take_facts (draft, span);

  draft->n_titles++;
  acies_draft_check_strays (draft);
  if (rest != NULL && draft->army->name == NULL)
    {
      draft->army->name = g_steal_pointer (&rest);
      draft->titled = TRUE;
    }
  else if (rest != NULL)
    add_note (draft, text);
}

/* These return FALSE for a value that they cannot use. */

static gboolean
read_army (AciesDraft *draft, AciesSpan value)
{
  g_autofree char *name = take_facts (draft, value);

  if (name == NULL)
    return TRUE;
  if (draft->army->name != NULL && !draft->titled)
    return FALSE;
  if (draft->army->name != NULL)
    add_note (draft, draft->army->name);
  acies_set_text (&draft->army->name, name);
  draft->titled = FALSE;
  return TRUE;
}

static gboolean
read_player (AciesDraft *draft, AciesSpan value)
{
  if (draft->army->player != NULL)
    return FALSE;
  acies_name_append (&draft->army->player, value);
  return TRUE;
}

static gboolean
read_list (AciesDraft *draft, AciesSpan value)
{
  guint at = acies_span_term (value, 0, "label-number");

  if (at >= value.n || !g_ascii_isdigit (value.words[at].text[0]))
    return read_army (draft, value);
  acies_set_text (&draft->army->list_number, value.words[at].text);
  return read_army (draft, acies_span_slice (value, at + 1, value.n));
}

static gboolean
read_number (AciesDraft *draft, AciesSpan value)
{
  if (!value.words[0].quoted)
    return read_list (draft, value);
  acies_set_text (&draft->army->list_number, value.words[0].text);
  return TRUE;
}

static char *
dup_verbatim (AciesSpan value)
{
  return value.n == 1 && value.words[0].quoted ? g_strdup (value.words[0].text)
                                               : acies_span_dup_text (value);
}

static gboolean
read_follows (AciesDraft *draft, AciesSpan value)
{
  g_free (draft->army->wanted_list);
  draft->army->wanted_list = dup_verbatim (value);
  return TRUE;
}

static gboolean
read_chosen (AciesDraft *draft, AciesSpan value)
{
  g_autofree char *text = dup_verbatim (value);

  g_strfreev (draft->army->options);
  draft->army->options = acies_set_parse (text);
  return TRUE;
}

static gboolean
read_year (AciesDraft *draft, AciesSpan value)
{
  const AciesWord *word = &value.words[0];

  for (guint at = 0; at < value.n; at++)
    if (take_year (draft, value, at) > 0)
      return TRUE;
  if (value.n > 1 || word->number <= 0 || word->number > ACIES_MAX_YEAR)
    return FALSE;
  draft->army->year = word->start[-1] == '-' ? -word->number : word->number;
  return TRUE;
}

static gboolean
read_budget (AciesDraft *draft, AciesSpan value)
{
  if (value.words[0].number > 0 && (value.n == 1 || value.words[1].number < 0))
    draft->army->budget = check_points (draft, value.words[0].number);
  else
    acies_draft_fail (draft, ACIES_ERROR_INVALID, _ ("The budget must be a number of points."));
  return TRUE;
}

static gboolean
read_edition (AciesDraft *draft, AciesSpan value)
{
  const AciesEntry *edition =
      acies_game_find (draft->game, ACIES_KIND_EDITION, value.words[0].text);
  g_autofree char *text = acies_span_dup_text (value);
  g_autofree char *rest = take_facts (draft, value);

  if (edition != NULL)
    draft->seen.edition = edition->id;
  else if (rest != NULL && draft->seen.edition == NULL)
    acies_draft_fail (draft, ACIES_ERROR_NOT_FOUND, _ ("%s has no edition “%s”."),
                      draft->game->name, text);
  return TRUE;
}

static gboolean
read_game (AciesDraft *draft, AciesSpan value)
{
  g_autofree char *rest = take_facts (draft, value);

  return rest == NULL;
}

static gboolean
read_notes (AciesDraft *draft, AciesSpan value)
{
  add_note (draft,
            value.n == 1 && value.words[0].quoted ? value.words[0].text : value.words[0].start);
  return TRUE;
}

static void
read_field (AciesDraft *draft, const AciesPhrase *label, AciesSpan field)
{
  static const struct
  {
    const char *id;
    gboolean (*read) (AciesDraft *, AciesSpan);
  } readers[] = {
    { "label-army", read_army },     { "label-player", read_player },
    { "label-list", read_list },     { "label-number", read_number },
    { "label-year", read_year },     { "label-budget", read_budget },
    { "label-game", read_game },     { "label-follows", read_follows },
    { "label-chosen", read_chosen }, { "label-edition", read_edition },
    { "label-notes", read_notes },
  };
  AciesSpan value = acies_span_slice (field, label->n, field.n);
  g_autofree char *text = acies_span_dup_text (field);

  if (value.n == 0)
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (readers); i++)
    if (g_str_equal (readers[i].id, label->entry->id))
      {
        if (!readers[i].read (draft, value))
          add_note (draft, text);
        return;
      }
  if (g_str_equal (label->entry->id, "label-points") && !draft->started
      && acies_span_figure (value, 0) == value.n)
    take_points (draft, value.words[0].number);
  else if (!acies_draft_read_sums (draft, field))
    add_note (draft, text);
}

/* A label with a colon after it or, if @loose, anything else that sets it off from its value. */
static const AciesPhrase *
match_label (AciesSpan span, guint at, gboolean loose)
{
  const AciesPhrase *label = acies_span_match_terms (span, at, "label-");

  if (label == NULL)
    return NULL;

  guint next = at + label->n;
  if (next == span.n ? strchr (span.words[next - 1].end, ':') != NULL
                     : span.words[next].before == ':')
    return label;
  if (!loose || next == span.n)
    return NULL;
  if (acies_span_breaks (span, next) || span.words[next].number >= 0)
    return label;
  return g_str_equal (label->entry->id, "label-player") ? label : NULL;
}

/* "Volume: 3". */
static gboolean
read_rating (AciesDraft *draft, AciesSpan span)
{
  if (span.n < 2 || span.n > LONGEST_RATING)
    return FALSE;

  g_autofree char *label = acies_span_dup_text (acies_span_slice (span, 0, span.n - 1));
  const AciesEntry *field = acies_game_find_rating (draft->game, "army", label);
  g_autofree char *value =
      field != NULL ? acies_rating_parse (field, span.words[span.n - 1].text) : NULL;
  if (value != NULL)
    acies_ratings_set (&draft->army->ratings, field->id, value);
  return value != NULL;
}

gboolean
acies_draft_read_fields (AciesDraft *draft, AciesSpan span)
{
  const AciesPhrase *label = match_label (span, 0, !draft->started);

  if (read_rating (draft, span))
    return TRUE;

  if (label == NULL
      || (draft->started && !g_str_equal (label->entry->id, "label-notes")
          && acies_span_names_troop (span)))
    return FALSE;
  for (guint from = 0; label != NULL;)
    {
      gboolean takes_all = g_str_equal (label->entry->id, "label-notes");
      const AciesPhrase *next = NULL;
      guint to = takes_all ? span.n : from + label->n;

      while (to < span.n && (next = match_label (span, to, FALSE)) == NULL)
        to++;
      read_field (draft, label, acies_span_slice (span, from, to));
      label = next;
      from = to;
    }
  return TRUE;
}

typedef struct
{
  gboolean labelled; /* The word "total" is there. */
  gboolean derived;  /* The next number is something that Acies works out. */
  gboolean partial;  /* It is about one command. */
  gboolean foreign;  /* Other words are there. */
  int total;
  int budget;
} Sums;

static guint
read_sum (Sums *sums, AciesSpan span, guint at)
{
  guint figure = acies_span_figure (span, at);
  const AciesWord *word = &span.words[at];
  gboolean points = figure > 1 && acies_span_term (span, at + 1, "points") > 0;
  gboolean out_of =
      at > 0 && word[-1].number >= 0 && word[-1].end[strspn (word[-1].end, " ")] == '/';

  if (out_of && sums->total > 0)
    sums->budget = word->number;
  else if (!sums->derived && (points || figure == 1))
    sums->total = MAX (sums->total, word->number);
  sums->labelled |= out_of;
  sums->partial |= sums->derived && sums->total == 0 && !sums->labelled;
  sums->derived = FALSE;
  return figure;
}

static guint
read_sum_word (Sums *sums, AciesSpan span, guint at)
{
  const AciesPhrase *label = acies_span_match_terms (span, at, "label-");
  const char *id = label != NULL ? label->entry->id : "";

  if (span.words[at].number >= 0)
    return read_sum (sums, span, at);
  if (g_str_equal (id, "label-derived"))
    sums->derived = TRUE;
  else if (g_str_equal (id, "label-total") || g_str_equal (id, "label-points"))
    sums->labelled = TRUE;
  else if (acies_span_term (span, at, "command") > 0 || acies_span_number (span, at, "place-") > 0
           || acies_span_term (span, at, "ordinal") > 0)
    sums->partial = TRUE;
  else if (acies_span_term (span, at, "filler") == 0)
    sums->foreign = TRUE;
  return label != NULL ? label->n : 1;
}

gboolean
acies_draft_read_sums (AciesDraft *draft, AciesSpan span)
{
  Sums sums = { 0 };
  gboolean says_total = FALSE;
  gboolean says_points = FALSE;

  for (guint at = 0; at < span.n; at += read_sum_word (&sums, span, at))
    {
      says_total |= acies_span_term (span, at, "label-total") > 0;
      says_points |= acies_span_figure (span, at) > 1;
    }
  if (sums.foreign
      && (!says_total || acies_span_names_troop (span) || acies_span_find_general (span) < span.n))
    return FALSE;
  if (sums.total == 0 || sums.partial || sums.foreign || !(sums.labelled || says_points))
    return TRUE;

  /* "17/9" is a total with its break point, and neither is points. */
  if (sums.budget > 0 && sums.budget <= (sums.total + 1) / 2 && !says_points)
    return TRUE;
  if (sums.budget > 0)
    draft->army->budget = check_points (draft, sums.budget);
  if (!draft->started)
    draft->army->stated_total = check_points (draft, sums.total);
  draft->n_totals += draft->started ? 1 : 0;
  draft->largest_total = MAX (draft->largest_total, check_points (draft, sums.total));
  return TRUE;
}
