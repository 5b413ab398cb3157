#include <glib/gi18n.h>

#include "rules/army/acies-ratings.h"
#include "text/army/acies-facts.h"

/* Reads the labelled fields about a whole army, such as "Player: Ann". */

/* In words, with its label. */
#define LONGEST_RATING 8

/* These return FALSE for a value that they cannot use. */

static gboolean
read_army (AciesBuilder *builder, AciesSpan value)
{
  g_autofree char *name = acies_facts_take_all (builder, value);

  if (name == NULL)
    return TRUE;
  if (builder->army->name != NULL && !builder->titled)
    return FALSE;
  if (builder->army->name != NULL)
    acies_builder_add_note (builder, builder->army->name);
  acies_facts_set_text (builder, &builder->army->name, _ ("Army"), name);
  builder->titled = FALSE;
  return TRUE;
}

static gboolean
read_player (AciesBuilder *builder, AciesSpan value)
{
  g_autofree char *name = acies_span_dup_text (value);

  if (builder->army->player != NULL)
    return FALSE;
  acies_facts_set_text (builder, &builder->army->player, _ ("Player"), name);
  return TRUE;
}

static gboolean
read_list (AciesBuilder *builder, AciesSpan value)
{
  guint at = acies_span_term (value, 0, "label-number");

  if (at >= value.n || !g_ascii_isdigit (value.words[at].text[0]))
    return read_army (builder, value);
  acies_facts_set_text (builder, &builder->army->list_number, _ ("List number"),
                        value.words[at].text);
  return read_army (builder, acies_span_skip (value, at + 1));
}

static gboolean
read_number (AciesBuilder *builder, AciesSpan value)
{
  if (!value.words[0].quoted)
    return read_list (builder, value);
  acies_facts_set_text (builder, &builder->army->list_number, _ ("List number"),
                        value.words[0].text);
  return TRUE;
}

static gboolean
read_follows (AciesBuilder *builder, AciesSpan value)
{
  g_autofree char *id = acies_span_dup_text (value);

  acies_facts_set_text (builder, &builder->army->wanted_list, _ ("Army list"), id);
  return TRUE;
}

static gboolean
read_chosen (AciesBuilder *builder, AciesSpan value)
{
  g_autofree char *text = acies_span_dup_text (value);

  g_strfreev (builder->army->options);
  builder->army->options = acies_set_parse (text);
  acies_facts_add (builder, _ ("Options"), text);
  return TRUE;
}

static gboolean
read_year (AciesBuilder *builder, AciesSpan value)
{
  const AciesWord *word = &value.words[0];

  for (guint at = 0; at < value.n; at++)
    if (acies_facts_take_year (builder, value, at) > 0)
      return TRUE;
  if (value.n > 1 || word->number <= 0 || word->number > ACIES_MAX_YEAR)
    return FALSE;
  acies_facts_set_year (builder, word->start[-1] == '-' ? -word->number : word->number);
  return TRUE;
}

static gboolean
read_budget (AciesBuilder *builder, AciesSpan value)
{
  if (value.words[0].number > 0 && (value.n == 1 || value.words[1].number < 0))
    acies_facts_set_points (builder, value.words[0].number, TRUE);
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
  g_autofree char *rest = acies_facts_take_all (builder, acies_span_skip (value, edition != NULL));

  if (edition != NULL)
    acies_facts_set_edition (builder, edition);
  else if (rest != NULL && builder->reading->edition == NULL)
    acies_builder_fail (builder, ACIES_ERROR_NOT_FOUND, _ ("%s has no edition “%s”."),
                        builder->game->name, text);
  return TRUE;
}

static gboolean
read_game (AciesBuilder *builder, AciesSpan value)
{
  g_autofree char *rest = acies_facts_take_all (builder, value);

  return rest == NULL;
}

static gboolean
read_notes (AciesBuilder *builder, AciesSpan value)
{
  acies_facts_add_note (builder, value.n == 1 && value.words[0].quoted ? value.words[0].text
                                                                       : value.words[0].start);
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
  acies_facts_take_points (builder, value.words[0].number);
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
      acies_facts_add_note (builder, text);
    }
  acies_facts_record (builder, field, notes);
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
  acies_facts_add (builder, field->name, value);
  acies_facts_record (builder, span, builder->notes->len);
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
