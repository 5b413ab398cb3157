#include "text/army/acies-choices.h"

#include <glib/gi18n.h>

#include "rules/army/acies-troops.h"
#include "text/army/acies-builder.h"
#include "text/cells/acies-cell-faults.h"
#include "text/troops/acies-lexicon.h"
#include "text/words/acies-guess-language.h"

#define N_NEAREST 3
#define MOST_PART_CHOICES 4
/* A longer run of unknown words is no name worth remembering. */
#define LONGEST_NAME 4

typedef struct
{
  const AciesGame *game;
  AciesNames *names;
  AciesReviewItem *item;
  AciesLine *line;
} Chooser;

static void
offer_text (const Chooser *chooser, const char *label, const char *text)
{
  acies_review_item_offer (chooser->item, label, text);
}

/* Offers the item with the words from @from up to @to replaced. */
static void
offer_replacement (const Chooser *chooser, const char *label, guint from, guint to,
                   const char *words)
{
  const AciesLine *line = chooser->line;
  g_autofree char *text =
      g_strdup_printf ("%.*s%s%s", (int) (line->span.words[from].start - line->text), line->text,
                       words, line->span.words[to - 1].end);

  offer_text (chooser, label != NULL ? label : text, text);
}

static void
offer_meaning (const Chooser *chooser, const char *name, const AciesUnit *unit)
{
  g_autofree char *label = acies_unit_describe (chooser->game, unit);
  AciesReviewChoice *choice = acies_review_item_offer (chooser->item, label, "");

  choice->name = g_strdup (name);
  choice->troops = acies_unit_spell_troop (chooser->game, unit);
}

static void
offer_meanings (const Chooser *chooser, const AciesReadRequest *request, const char *name)
{
  g_autoptr (GPtrArray) meanings = acies_name_list_meanings (request, name);

  for (guint i = 0; i < meanings->len; i++)
    offer_meaning (chooser, name, meanings->pdata[i]);
}

/* Whether the words are a name that the game has never heard of, and nothing like its own. */
static gboolean
is_new_name (const Chooser *chooser, const char *name)
{
  g_autoptr (AciesLine) line = acies_line_new (chooser->game, name != NULL ? name : "");

  for (guint i = 0; i < line->span.n; i++)
    if (line->span.words[i].key != NULL || acies_span_breaks (line->span, i) != (i == 0)
        || acies_span_is_misspelt (line->span, i, ACIES_TROOP_BITS | ACIES_TRAIT_BITS))
      return FALSE;
  return line->span.n > 0 && line->span.n <= LONGEST_NAME;
}

static void
offer_nearest (const Chooser *chooser, const AciesTroopReading *row)
{
  AciesSpan span = chooser->line->span;
  guint general = acies_span_find_general (span);
  g_autofree char *troops = acies_span_dup_source (acies_span_slice (span, 0, general));
  g_autofree char *leader = acies_span_dup_source (acies_span_skip (span, general));
  g_autoptr (GPtrArray) nearest = acies_lexicon_nearest (chooser->game, troops, N_NEAREST);
  gboolean is_name = row->unit->troop == NULL && is_new_name (chooser, row->unit->name);

  for (guint i = 0; i < nearest->len; i++)
    {
      AciesUnit *unit = nearest->pdata[i];

      if (is_name)
        {
          acies_set_text (&unit->quality, NULL);
          offer_meaning (chooser, row->unit->name, unit);
          continue;
        }

      g_autofree char *kind = acies_unit_describe (chooser->game, unit);
      g_autofree char *words = acies_unit_spell_troop (chooser->game, unit);
      g_autofree char *label = g_strdup_printf ("%u × %s", unit->count, kind);
      g_autofree char *text =
          g_strdup_printf ("%u x %s%s%s", unit->count, words, *leader != '\0' ? ", " : "", leader);
      offer_text (chooser, label, text);
    }
}

/* "Some elite" may be any number of them. */
static gboolean
offer_parts (const Chooser *chooser, const AciesTroopReading *row)
{
  AciesSpan span = chooser->line->span;
  guint at = acies_span_find_term (span, "some");
  guint most = MIN (row->unit->count, MOST_PART_CHOICES);

  for (guint k = 1; at > 0 && at < span.n && k <= most; k++)
    {
      guint count = row->unit->count > most ? k * row->unit->count / (most + 1) + 1 : k;
      g_autofree char *number =
          g_strdup_printf ("%s%u", acies_span_breaks (span, at) ? "" : ", ", count);

      offer_replacement (chooser, NULL, at, at + acies_span_term (span, at, "some"), number);
    }
  return at > 0 && at < span.n;
}

/* A bare number may be the count, or say nothing of it. */
static void
offer_counts (const Chooser *chooser, const AciesTroopReading *row)
{
  AciesSpan span = chooser->line->span;
  g_autofree char *kind = acies_unit_describe (chooser->game, row->unit);
  g_autofree char *words = acies_unit_spell_troop (chooser->game, row->unit);
  g_autoptr (GHashTable) offered = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i <= span.n; i++)
    {
      int count = i < span.n ? acies_span_number (span, i, "count-") : 1;
      g_autofree char *label = g_strdup_printf ("%d × %s", count, kind);
      g_autofree char *text = g_strdup_printf ("%d x %s", count, words);

      if (count > 0 && g_hash_table_size (offered) < MOST_PART_CHOICES
          && g_hash_table_add (offered, GINT_TO_POINTER (count)))
        offer_text (chooser, label, text);
    }
}

static void
offer_grades (const Chooser *chooser)
{
  const GPtrArray *grades = chooser->game->entries[ACIES_KIND_GRADE];
  g_auto (AciesGeneralReading) reading = acies_read_general (chooser->line->span);
  g_autoptr (GString) statuses = g_string_new (NULL);

  for (char **id = reading.general->options; id != NULL && *id != NULL; id++)
    g_string_append_printf (statuses, ", %s",
                            acies_game_plain_name_of (chooser->game, ACIES_KIND_STATUS, *id));
  for (guint i = 0; i < grades->len; i++)
    {
      const AciesEntry *grade = grades->pdata[i];
      AciesGeneral general = { .grade = grade->id, .options = reading.general->options };
      g_autofree char *label = acies_general_describe (chooser->game, &general);
      g_autofree char *text = g_strdup_printf (
          "%s %s%s", grade->plain_name, acies_term (chooser->game, "general"), statuses->str);

      if (reading.general->grade == NULL || g_str_equal (reading.general->grade, grade->id))
        offer_text (chooser, label, text);
    }
}

/* A date was typed as its day and month, in one order or the other. */
static void
offer_undated (const Chooser *chooser)
{
  AciesSpan span = chooser->line->span;

  for (guint at = 0, n = 0; at < span.n; at += n)
    {
      n = acies_span_measure_joined (span, at);

      g_autofree char *code = acies_span_dup_text (acies_span_slice (span, at, at + n));
      guint figures[2] = { 0 };
      for (guint k = 0; acies_text_is_date (code, &figures[0], &figures[1]) && figures[0] > 0
                        && k < (figures[0] != figures[1] ? 2U : 1U);
           k++)
        {
          g_autofree char *ratings = g_strdup_printf ("%u/%u", figures[1 - k], figures[k]);

          offer_replacement (chooser, NULL, at, at + n, ratings);
        }
    }
}

static void
offer_for_doubt (const Chooser *chooser, const AciesTroopReading *row)
{
  if (acies_game_has_hexes (chooser->game))
    offer_undated (chooser);
  else if (!row->counted && acies_span_speaks_of_general (chooser->line->span)
           && (row->unit->troop == NULL || row->named.units != NULL
               || acies_span_is_graded_general (chooser->line->span)))
    offer_grades (chooser);
  else if (row->unit->troop != NULL && (row->clear || row->doubt == ACIES_DOUBT_NUMBER))
    offer_counts (chooser, row);
  else if (row->doubt != ACIES_DOUBT_PART || !offer_parts (chooser, row))
    offer_nearest (chooser, row);
  offer_text (chooser, _ ("Leave It Out"), "");
}

/* Offers the troops in a comment, from their count on. */
static void
offer_for_aside (const Chooser *chooser)
{
  AciesSpan span = chooser->line->span;
  guint from = 0;

  while (from < span.n && acies_span_measure_count (span, from) == 0)
    from++;
  for (guint to = MIN (span.n, from + ACIES_PHRASE_WORDS * 2); to > from; to--)
    {
      AciesSpan words = acies_span_slice (span, from, to);
      g_auto (AciesTroopReading) row = acies_read_named_troop (words, chooser->names);
      g_autofree char *text = acies_span_dup_source (words);
      g_autofree char *label = g_strdup_printf (_ ("Add “%s”"), text);

      if (row.clear && row.aside.n == 0
          && (to == span.n || row.unit->name == NULL || row.named.to == words.n))
        {
          offer_text (chooser, label, text);
          return;
        }
    }
}

static void
add_choices (const Chooser *chooser, const AciesReadRequest *request)
{
  AciesReviewItem *item = chooser->item;
  AciesSpan span = chooser->line->span;
  g_auto (AciesTroopReading) row = acies_read_named_troop (span, chooser->names);

  if (item->fate == ACIES_FATE_DOUBT)
    offer_for_doubt (chooser, &row);
  else if (item->fate == ACIES_FATE_SET_ASIDE)
    offer_for_aside (chooser);
  else if (row.named.units != NULL && (item->fate == ACIES_FATE_ASSUMED || row.counted))
    {
      g_autofree char *name =
          acies_span_dup_text (acies_span_slice (span, row.named.from, row.named.to));

      offer_meanings (chooser, request, name);
    }
  else if (item->remark != NULL && row.unit->troop != NULL)
    offer_text (chooser, _ ("Leave It Out"), "");
}

void
acies_review_add_choices (AciesReview *review, const AciesReadRequest *request)
{
  g_autofree char *text = g_strjoinv ("\n", review->lines);
  const AciesGame *game = acies_game_for_text (request->game, text);
  g_autoptr (AciesNames) names = acies_names_new (game, request->list, request->names);

  for (guint i = 0; i < review->items->len; i++)
    {
      AciesReviewItem *item = review->items->pdata[i];
      gboolean may_be_named = item->fate == ACIES_FATE_USED && request->names != NULL;
      g_autoptr (AciesLine) line = acies_review_item_needs_look (item) || may_be_named
                                       ? acies_line_new (game, item->text)
                                       : NULL;

      if (line != NULL && item->line > 0 && item->choices->len == 0)
        add_choices (&(Chooser){ game, names, item, line }, request);
    }
}

static gboolean
is_same_troop (gconstpointer first, gconstpointer second)
{
  const AciesUnit *a = first;
  const AciesUnit *b = second;

  return g_str_equal (a->troop, b->troop) && g_strcmp0 (a->quality, b->quality) == 0
         && acies_set_equal (a->options, b->options);
}

static void
add_meanings (const AciesGame *game, GPtrArray *meanings, const GPtrArray *units)
{
  for (guint i = 0; units != NULL && i < units->len; i++)
    {
      g_autoptr (AciesUnit) unit = acies_unit_copy (units->pdata[i]);

      acies_unit_add_usual_options (game, unit, NULL);
      if (!g_ptr_array_find_with_equal_func (meanings, unit, is_same_troop, NULL))
        g_ptr_array_add (meanings, g_steal_pointer (&unit));
    }
}

GPtrArray *
acies_name_list_meanings (const AciesReadRequest *request, const char *name)
{
  const AciesGame *game = acies_game_for_text (request->game, name);
  GPtrArray *meanings = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_unit_free);
  g_autoptr (AciesLine) line = acies_line_new (game, name);
  g_autoptr (AciesNames) known = acies_names_new (game, request->list, request->names);
  g_autoptr (AciesNames) period = acies_names_new (game, NULL, NULL);

  add_meanings (game, meanings, acies_names_find (known, line->span).units);
  add_meanings (game, meanings, acies_names_find (period, line->span).units);
  return meanings;
}

char *
acies_unit_spell_troop (const AciesGame *game, const AciesUnit *unit)
{
  GString *text = g_string_new (acies_game_plain_name_of (game, ACIES_KIND_TROOP, unit->troop));

  for (char **id = unit->options; id != NULL && *id != NULL; id++)
    g_string_append_printf (text, ", %s", acies_game_plain_name_of (game, ACIES_KIND_OPTION, *id));
  if (unit->quality != NULL)
    g_string_append_printf (text, ", %s",
                            acies_game_plain_name_of (game, ACIES_KIND_QUALITY, unit->quality));
  return g_string_free (text, FALSE);
}

void
acies_unit_take_meaning (const AciesReadRequest *request, AciesUnit *unit, const AciesUnit *meaning)
{
  g_autoptr (GPtrArray) meanings = acies_name_list_meanings (request, unit->assumed);
  const AciesUnit *usual = meanings->len > 0 ? meanings->pdata[0] : NULL;

  if (usual != NULL && g_strcmp0 (unit->quality, usual->quality) == 0)
    acies_set_text (&unit->quality, meaning->quality);
  for (char **id = usual != NULL ? usual->options : NULL; id != NULL && *id != NULL; id++)
    acies_set_remove (&unit->options, *id);
  for (char **id = meaning->options; id != NULL && *id != NULL; id++)
    acies_unit_set_option (request->game, unit, *id, TRUE);
  acies_set_text (&unit->troop, meaning->troop);
  acies_set_text (&unit->assumed, NULL);
}
