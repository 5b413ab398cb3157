#include <glib/gi18n.h>

#include "rules/army/acies-prices.h"
#include "rules/army/acies-ratings.h"
#include "text/lists/acies-page-private.h"
#include "text/troops/acies-read-troop.h"
#include "text/words/acies-guess-language.h"

/* Returns: (transfer full) (nullable): the troops, if every word of @span describes them. */
static AciesUnit *
read_description (AciesSpan span)
{
  g_auto (AciesTroopReading) reading = acies_read_troop (span);

  if (!reading.clear || reading.counted || reading.n_figures > 0 || reading.n_parts > 0
      || reading.passed.n > 0 || reading.aside.n > 0 || reading.unit->name != NULL)
    return NULL;
  return g_steal_pointer (&reading.unit);
}

static gboolean
describes (AciesSpan span, const AciesUnit *wanted)
{
  g_autoptr (AciesUnit) unit = read_description (span);

  return unit != NULL
         && (wanted == NULL
             || (g_str_equal (unit->troop, wanted->troop)
                 && g_strcmp0 (unit->quality, wanted->quality) == 0
                 && acies_set_equal (unit->options, wanted->options)));
}

/* Whether the layout shows a new column at word @at: by a gap, or by a capital letter. */
static gboolean
begins_column (AciesSpan span, guint at)
{
  const AciesWord *word = &span.words[at];

  if (acies_span_match (span, at, ACIES_KIND_OPTION, NULL) != NULL
      && acies_span_names_troop (acies_span_slice (span, 0, at)))
    return FALSE;
  if (acies_span_gap_has (span, at, "\t|:;*") || g_str_has_prefix (word[-1].tail, "  "))
    return TRUE;
  return !acies_word_is_lower (word)
         && (acies_word_is_lower (word - 1)
             || acies_span_names_troop (acies_span_slice (span, 0, at)));
}

/* Where the name ends and the description begins; the span's length if it has no description. */
static guint
find_description (AciesSpan span)
{
  guint at = 0;

  for (guint i = 1; i < span.n; i++)
    if (begins_column (span, i) && describes (acies_span_skip (span, i), NULL))
      return i;
  while (at < span.n && !describes (acies_span_skip (span, at), NULL))
    at++;

  /* The first word is a name in "Spearmen Heavy spearmen", though it fits the troops. */
  const AciesPhrase *troop = at == 0 ? acies_span_match (span, 1, ACIES_KIND_TROOP, NULL) : NULL;
  g_autoptr (AciesUnit) whole = troop != NULL && troop->n > 1 ? read_description (span) : NULL;
  if (whole != NULL && describes (acies_span_skip (span, 1), whole))
    return 1;

  /* "horse" ends the name in "Numidian horse light cavalry", as the troop is whole without it. */
  g_autoptr (AciesUnit) unit = at > 0 ? read_description (acies_span_skip (span, at)) : NULL;
  return unit != NULL && acies_word_is_lower (&span.words[at])
                 && describes (acies_span_skip (span, at + 1), unit)
             ? at + 1
             : at;
}

static gboolean
is_instruction (AciesSpan span, guint at)
{
  return acies_span_term (span, at, "page-upgrade") > 0
         || acies_span_term (span, at, "page-replace") > 0
         || acies_span_term (span, at, "page-may") > 0
         || acies_span_term (span, at, "page-only") > 0
         || acies_span_match_terms (span, at, "rule-") != NULL;
}

/* Returns: (transfer full) (nullable): the troops in @span, with the row's name as theirs. */
static AciesUnit *
read_named (AciesSpan span)
{
  guint at = find_description (span);
  AciesSpan name = acies_span_slice (span, 0, at);

  for (guint i = 0; i < span.n; i++)
    if (is_instruction (span, i))
      return NULL;

  /* With the troop type first, as in Impetus, the reader of troops finds the name. */
  g_auto (AciesTroopReading) whole = acies_read_troop (span);
  if (at == span.n || (whole.coded && whole.clear && whole.unit->ratings != NULL))
    return whole.clear && (whole.coded || whole.unit->ratings != NULL) && !whole.counted
                   && whole.n_figures + whole.n_parts + whole.passed.n == 0
               ? g_steal_pointer (&whole.unit)
               : NULL;

  AciesUnit *unit = read_description (acies_span_skip (span, at));
  unit->name = at > 0 ? acies_span_dup_text (name) : NULL;
  return unit;
}

/* Reads qualities and options. @verb is set if a word such as "upgrade" is among them. */
static gboolean
read_traits (AciesSpan span, AciesUnit *traits, gboolean *verb)
{
  for (guint at = 0; at < span.n;)
    {
      const AciesPhrase *option = acies_span_match (span, at, ACIES_KIND_OPTION, NULL);
      const AciesPhrase *quality = acies_span_match (span, at, ACIES_KIND_QUALITY, NULL);
      guint says = acies_span_term (span, at, "page-upgrade");
      guint n =
          MAX (MAX (says, acies_span_term (span, at, "page-may")),
               MAX (acies_span_term (span, at, "page-link"), acies_span_term (span, at, "filler")));

      *verb |= says > 0;
      if (option != NULL)
        acies_set_add (&traits->options, option->entry->id);
      else if (quality != NULL && traits->quality == NULL)
        traits->quality = g_strdup (quality->entry->id);
      else if (n == 0 || quality != NULL)
        return FALSE;
      at += option != NULL ? option->n : quality != NULL ? quality->n : n;
    }
  return traits->quality != NULL || traits->options != NULL;
}

static void
give_troops (AciesItem *item, AciesUnit *unit)
{
  acies_set_text (&item->troop, unit->troop);
  acies_set_text (&item->quality, unit->quality);
  g_strfreev (item->options);
  item->options = g_steal_pointer (&unit->options);
  g_strfreev (item->ratings);
  item->ratings = g_steal_pointer (&unit->ratings);
}

PageRowKind
acies_page_row_classify (const PageRow *row)
{
  AciesSpan span = acies_page_row_get_span (row);
  g_autoptr (AciesUnit) traits = acies_unit_new (NULL, 1);
  gboolean verb = FALSE;

  if (span.n == 0)
    return acies_page_row_has_figures (row) ? PAGE_ROW_FIGURES : PAGE_ROW_OTHER;
  if (read_traits (span, traits, &verb))
    return verb || row->limited ? PAGE_ROW_UPGRADE : PAGE_ROW_TRAITS;

  /* The line that is replaced, and "or", stand where a name would. */
  guint at = acies_span_find_term (span, "page-replace");
  at = at < span.n ? at + acies_span_term (span, at, "page-replace")
                   : acies_span_term (span, 0, "or");

  g_autoptr (AciesUnit) unit = read_named (acies_span_skip (span, at));
  return unit == NULL ? PAGE_ROW_OTHER : unit->name != NULL ? PAGE_ROW_NAMED_TROOP : PAGE_ROW_TROOP;
}

static AciesItem *
get_line (const PageReader *reader)
{
  return reader->last->kind == ACIES_ITEM_LINE
             ? reader->last
             : acies_item_get_ancestor (reader->last, ACIES_ITEM_LINE);
}

/* A price is kept only where it is not the game's. */
static void
give_figures (PageReader *reader, PageRow *row, AciesItem *priced, AciesItem *bounded)
{
  int usual = acies_item_get_game_price (reader->game, reader->list, priced);

  acies_page_row_settle (row, usual);
  bounded->bounds = row->bounds;
  bounded->when.years = row->years;
  if (row->price != ACIES_UNSET && priced->ratings != NULL)
    {
      g_autofree char *cost = g_strdup_printf ("%d", row->price);

      acies_ratings_set (&priced->ratings, ACIES_RATING_COST, cost);
    }
  else if (row->price != usual)
    priced->price = row->price;

  AciesReviewItem *entry = acies_page_record_item (reader, bounded);
  if (priced->price != ACIES_UNSET && usual != ACIES_UNSET)
    acies_review_item_remark (entry, NULL, _ ("The page’s price of %d is used; the game’s is %d."),
                              priced->price, usual);
  if (bounded->kind == ACIES_ITEM_LINE && !bounded->bounds.set && bounded->replaces == NULL)
    acies_review_item_remark (entry, NULL, _ ("It has no minimum or maximum."));
}

/* Takes the name of a line out of an upgrade such as "Upgrade Lancers to elite". */
static AciesItem *
take_target (PageReader *reader, PageRow *row)
{
  for (guint at = 0; at < row->n; at++)
    {
      guint n = 0;
      AciesItem *line = acies_page_find_line (reader, acies_page_row_get_span (row), at, &n);

      if (line != NULL)
        {
          acies_page_row_remove (row, at, n);
          return line;
        }
    }
  return NULL;
}

gboolean
acies_page_read_upgrade (PageReader *reader, AciesSpan span)
{
  g_autoptr (AciesUnit) traits = acies_unit_new (NULL, 1);
  gboolean verb = FALSE;
  PageRow row;

  acies_page_row_init (&row, span);

  AciesItem *target = acies_span_mentions (span, "page-upgrade")
                              && acies_page_row_classify (&row) != PAGE_ROW_UPGRADE
                          ? take_target (reader, &row)
                          : NULL;
  if (!acies_page_row_figures_fit (&row)
      || (target == NULL && (get_line (reader) == NULL || reader->broken))
      || !read_traits (acies_page_row_get_span (&row), traits, &verb))
    return FALSE;

  /* An upgrade is for the whole line. */
  AciesItem *line = get_line (reader);
  AciesItem *upgrade =
      target == NULL || target == line || line == NULL
          ? acies_item_add_after (line != NULL ? line : reader->last, ACIES_ITEM_UPGRADE, NULL)
          : acies_item_add (line->parent, ACIES_ITEM_UPGRADE, NULL);
  if (target != NULL && target != line)
    acies_set_add (&upgrade->targets, target->key);
  give_troops (upgrade, traits);
  upgrade->share = row.share;
  if (row.share == ACIES_SHARE_ANY && acies_span_mentions (span, "page-all"))
    upgrade->share =
        acies_span_mentions (span, "page-may") ? ACIES_SHARE_ALL_OR_NONE : ACIES_SHARE_ALL;
  reader->last = upgrade;
  give_figures (reader, &row, upgrade, upgrade);
  return TRUE;
}

/* Takes "Replace all Lancers with" out of @row. Returns: FALSE if it names no line. */
static gboolean
take_replacement (PageReader *reader, PageRow *row, AciesItem **replaced, gboolean *some)
{
  AciesSpan span = acies_page_row_get_span (row);
  guint from = acies_span_find_term (span, "page-replace");
  if (from == span.n)
    return TRUE;

  guint may = acies_span_term_before (span, from, "page-may");
  guint at = from + acies_span_term (span, from, "page-replace");
  guint all = acies_span_term (span, at, "page-all");
  guint part = MAX (acies_span_term (span, at, "some"), acies_span_term (span, at, "page-any"));
  gboolean counted = at < span.n && acies_span_gap_has (span, at, "0123456789");
  guint n = 0;

  at += all + part;
  while (acies_span_term (span, at, "filler") > 0
         && acies_page_find_line (reader, span, at, &n) == NULL)
    at++;
  *replaced = acies_page_find_line (reader, span, at, &n);
  *some = part > 0 || counted || (may > 0 && all == 0);
  at += n;
  at += acies_span_term (span, at, "page-link");
  acies_page_row_remove (row, from - may, at - from + may);

  /* "May replace all" leaves a choice, which only an option of the list can hold. */
  return *replaced != NULL && (may == 0 || all == 0);
}

static void
remark_on_name (PageReader *reader, const AciesItem *own, const AciesItem *profile)
{
  g_autoptr (AciesLine) line = acies_line_new (reader->game, own->name != NULL ? own->name : "");
  GPtrArray *entries = reader->review->items;

  for (guint at = 0; at < line->span.n; at++)
    {
      const AciesPhrase *quality = acies_span_match (line->span, at, ACIES_KIND_QUALITY, NULL);

      if (quality != NULL && g_strcmp0 (quality->entry->id, profile->quality) != 0)
        acies_review_item_remark (entries->pdata[entries->len - 1], NULL,
                                  _ ("“%s” was taken as part of the name, and not as a quality."),
                                  line->span.words[at].text);
    }
}

static void
add_troops (PageReader *reader, PageRow *row, AciesUnit *unit, gboolean alternative)
{
  AciesItem *own = alternative ? NULL : acies_item_add_after (reader->last, ACIES_ITEM_LINE, NULL);
  AciesItem *profile =
      acies_item_add_after (own != NULL ? own : reader->last, ACIES_ITEM_PROFILE, NULL);

  if (own != NULL && reader->replaced != NULL)
    {
      own->replaces = g_strdup (reader->replaced->key);
      own->replaces_some = reader->some;
    }
  own = own != NULL ? own : profile;
  acies_set_text (&own->name, unit->name);
  own->hosts = row->starred ? ACIES_HOSTS_ANY : ACIES_HOSTS_NONE;
  give_troops (profile, unit);
  reader->last = profile;
  reader->replaced = NULL;
  reader->broken = FALSE;
  reader->begun = TRUE;
  give_figures (reader, row, profile, own);
  remark_on_name (reader, own, profile);
}

gboolean
acies_page_read_troops (PageReader *reader, AciesSpan span)
{
  const AciesItem *line = get_line (reader);
  AciesItem *replaced = reader->replaced;
  gboolean some = reader->some;
  guint joint = acies_span_term (span, 0, "or");
  PageRow row;

  acies_page_row_init (&row, acies_span_skip (span, joint));
  if (!acies_page_row_figures_fit (&row) || row.share != ACIES_SHARE_ANY
      || (row.price != ACIES_UNSET && row.price < 0)
      || !take_replacement (reader, &row, &replaced, &some))
    return FALSE;

  g_autoptr (AciesUnit) unit = read_named (acies_page_row_get_span (&row));
  gboolean ahead = row.n == 0 && replaced != reader->replaced && !acies_page_row_has_figures (&row);
  if (unit == NULL && !ahead)
    return FALSE;

  /* Troops with no name and no bounds share those of the line above. */
  gboolean shares = !ahead && unit->name == NULL && !row.bounds.set && row.n_bare < 2;
  gboolean alternative = replaced == NULL && line != NULL
                         && (joint > 0 || (shares && (line->bounds.set || line->replaces != NULL)));
  if (alternative && reader->broken)
    return FALSE;
  reader->replaced = replaced;
  reader->some = some;
  if (ahead)
    acies_page_record (reader, ACIES_FATE_USED, _ ("The next troops are the replacement"));
  else
    add_troops (reader, &row, unit, alternative);
  return TRUE;
}

gboolean
acies_item_read_troops (const AciesGame *game, AciesItem *item, const char *text)
{
  g_autoptr (AciesLine) line = acies_line_new (acies_game_for_text (game, text), text);
  gboolean upgrade = item->kind == ACIES_ITEM_UPGRADE;
  g_autoptr (AciesUnit) unit = upgrade ? acies_unit_new (NULL, 1) : read_description (line->span);
  gboolean verb = FALSE;

  if (unit == NULL || (upgrade && !read_traits (line->span, unit, &verb)))
    return FALSE;
  give_troops (item, unit);
  return TRUE;
}
