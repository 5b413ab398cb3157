#include <glib/gi18n.h>

#include "rules/lists/acies-list-describe.h"
#include "text/lists/acies-page-private.h"

#define LONGEST_NUMBER 5

static void
record_field (PageReader *reader, const char *field, const char *value)
{
  g_autofree char *meaning = g_strdup_printf (_ ("%s: %s"), field, value);

  acies_page_record (reader, ACIES_FATE_USED, meaning);
}

const AciesPhrase *
acies_page_match_label (AciesSpan span, guint at)
{
  const AciesPhrase *label = acies_span_match_terms (span, at, "field-");
  if (label == NULL || span.words[at].depth > 0)
    return NULL;

  guint end = at + label->n;
  const char *id = label->entry->id;
  g_auto (GStrv) regions = NULL;
  if (acies_span_gap_has (span, end, ":="))
    return label;
  if (at == 0 && end == span.n)
    return acies_span_term (span, 0, "page-column") == 0 ? label : NULL;
  if (g_str_equal (id, "field-command"))
    return end < span.n && span.words[end].number >= 0 ? label : NULL;
  if (g_str_equal (id, "field-regions"))
    return acies_span_read_regions (acies_span_skip (span, end), &regions) > 0 ? label : NULL;
  if (at > 0 || g_str_equal (id, "field-name") || g_str_equal (id, "field-number"))
    return NULL;

  /* "Allied hoplites  Heavy spearmen" is a row of troops. */
  return g_str_equal (id, "field-strategists")
                 || (acies_span_gap_has (span, end, "\t-") && !acies_span_names_troop (span))
             ? label
             : NULL;
}

/* The header's items go in a dated block only where they stand straight under its heading. */
static AciesItem *
get_holder (const PageReader *reader)
{
  return reader->last->kind == ACIES_ITEM_BLOCK ? reader->last : reader->list->page;
}

static gboolean
read_mentions (PageReader *reader, AciesItemKind kind, AciesSpan span)
{
  g_autoptr (GArray) mentions = acies_span_read_mentions (span);
  AciesItem *holder = get_holder (reader);

  if (mentions == NULL || !acies_item_can_hold (holder, kind))
    return FALSE;
  for (guint i = 0; i < mentions->len; i++)
    {
      const AciesMention *mention = &g_array_index (mentions, AciesMention, i);
      const AciesList *other =
          kind != ACIES_ITEM_STRATEGIST
              ? acies_mention_find_list (mention, reader->game, reader->request->finder)
              : NULL;
      AciesItem *item = acies_item_add (holder, kind, NULL);

      acies_item_set_mention (item, mention, other);

      AciesReviewItem *entry = acies_page_record_item (reader, item);
      if (kind == ACIES_ITEM_ALLY && other == NULL)
        acies_review_item_remark (entry, NULL, _ ("Its list is not among yours."));
    }
  return TRUE;
}

static gboolean
read_regions (PageReader *reader, AciesSpan span)
{
  AciesItem *holder = get_holder (reader);
  GStrv *own = holder->parent != NULL ? &holder->regions : &reader->list->regions;
  g_auto (GStrv) regions = NULL;

  if (acies_span_read_regions (span, &regions) < span.n || regions == NULL)
    return FALSE;

  g_autofree char *words = acies_regions_describe (reader->game, regions);
  g_strfreev (*own);
  *own = g_steal_pointer (&regions);
  record_field (reader, _ ("Regions"), words);
  return TRUE;
}

static gboolean
read_command (PageReader *reader, AciesSpan span)
{
  AciesItem *holder = get_holder (reader);
  int *value = holder->parent != NULL ? &holder->command_value : &reader->list->command_value;

  if (!acies_span_read_command_value (span, value))
    return FALSE;

  g_autofree char *words = g_strdup_printf ("%+d", *value);
  record_field (reader, _ ("Command value"), words);
  return TRUE;
}

static void
set_years (PageReader *reader, AciesYears years)
{
  g_autofree char *words = acies_years_describe (years);

  reader->list->years = years;
  reader->dated = TRUE;
  record_field (reader, _ ("Years"), words);
}

static void
set_text (PageReader *reader, char **field, const char *label, AciesSpan span)
{
  g_autofree char *text = acies_span_dup_text (span);

  acies_set_text (field, text);
  record_field (reader, label, text);
}

gboolean
acies_page_read_field (PageReader *reader, const char *label, AciesSpan span)
{
  AciesList *list = reader->list;
  AciesYears years = { 0 };

  label += strlen ("field-");
  if (g_str_equal (label, "regions"))
    return read_regions (reader, span);
  if (g_str_equal (label, "command"))
    return read_command (reader, span);
  if (g_str_equal (label, "notes"))
    acies_page_read_notes (reader, span);
  else if (acies_span_is_term (span, "not"))
    acies_page_record (reader, ACIES_FATE_USED, _ ("There are none"));
  else if (g_str_equal (label, "strategists"))
    return read_mentions (reader, ACIES_ITEM_STRATEGIST, span);
  else if (g_str_equal (label, "allies") || g_str_equal (label, "enemies"))
    return read_mentions (reader, *label == 'a' ? ACIES_ITEM_ALLY : ACIES_ITEM_ENEMY, span);
  else if (g_str_equal (label, "name"))
    return acies_page_read_title (reader, span);
  else if (g_str_equal (label, "number"))
    set_text (reader, &list->number, _ ("Number"), span);
  else if (g_str_equal (label, "section") && !acies_span_read_plain_years (span, &years))
    set_text (reader, &list->section, _ ("Section"), span);
  else if (acies_span_read_years (span, &years))
    set_years (reader, years);
  else
    return FALSE;
  return TRUE;
}

static guint
find_label (AciesSpan span, guint at)
{
  while (at < span.n && acies_page_match_label (span, at) == NULL)
    at++;
  return at;
}

static void
keep_unread (PageReader *reader, AciesSpan span)
{
  g_autofree char *text = acies_span_dup_text (span);

  acies_page_keep_unread (reader, text);
}

gboolean
acies_page_read_labels (PageReader *reader, AciesSpan span)
{
  guint at = find_label (span, 0);
  AciesSpan lead = acies_span_slice (span, 0, at);

  if (at == span.n || (at > 0 && reader->begun))
    return FALSE;
  if (at > 0 && !acies_page_read_years (reader, lead)
      && (reader->titled || !acies_page_read_title (reader, lead)))
    keep_unread (reader, lead);
  while (at < span.n)
    {
      const AciesPhrase *label = acies_page_match_label (span, at);
      gboolean notes = g_str_equal (label->entry->id, "field-notes");
      guint end = notes ? span.n : find_label (span, at + label->n);
      AciesSpan value = acies_span_slice (span, at + label->n, end);

      reader->label = value.n == 0 || notes ? label->entry->id : NULL;
      if (value.n == 0)
        acies_page_record (reader, ACIES_FATE_USED, _ ("A heading for the rows below"));
      else if (!acies_page_read_field (reader, label->entry->id, value))
        keep_unread (reader, acies_span_slice (span, at, end));
      at = end;
    }
  return TRUE;
}

/* The number of words that "42", "A9" or "List 42" takes at the start. @from is where its figures
 * begin. */
static guint
measure_number (AciesSpan span, guint *from)
{
  guint n = 0;

  *from = 0;
  while ((n = acies_span_term (span, *from, "page-list")) > 0)
    *from += n;
  if (*from >= span.n)
    return 0;

  const AciesWord *word = &span.words[*from];
  n = *from + 1 < span.n && word[1].start == word->end ? 2 : 1;
  if (acies_span_term (span, *from + 1, "ordinal") > 0
      || word[n - 1].end - word->start > LONGEST_NUMBER)
    return 0;
  return word->number >= 0 || word[n - 1].number >= 0 ? *from + n : 0;
}

gboolean
acies_page_read_title (PageReader *reader, AciesSpan span)
{
  AciesYears years = { 0 };
  guint from = 0;
  guint at = measure_number (span, &from);
  guint end = at;

  while (end < span.n && !acies_span_read_plain_years (acies_span_skip (span, end), &years))
    end++;

  AciesSpan name = acies_span_slice (span, at, end);
  for (guint i = 0; i < name.n; i++)
    if (name.words[i].number >= 0 && acies_span_term (name, i + 1, "ordinal") == 0)
      return FALSE;
  if (name.n == 0 || name.n > PAGE_MAX_WORDS)
    return FALSE;
  if (at > 0)
    set_text (reader, &reader->list->number, _ ("Number"), acies_span_slice (span, from, at));
  set_text (reader, &reader->list->name, _ ("Name"), name);
  if (end < span.n)
    set_years (reader, years);
  reader->titled = TRUE;
  return TRUE;
}

gboolean
acies_page_read_years (PageReader *reader, AciesSpan span)
{
  AciesYears years = { 0 };

  if (!acies_span_read_plain_years (span, &years))
    return FALSE;
  reader->label = NULL;

  /* The first span of years, above all troops, is the list's own. */
  if (!reader->begun && !reader->dated && reader->last->parent == NULL && years.from != 0
      && years.to != 0 && (reader->titled || !acies_years_are_set (reader->list->years))
      && acies_span_term (span, 0, "page-only") == 0)
    set_years (reader, years);
  else
    {
      reader->last = acies_item_add_after (reader->last, ACIES_ITEM_BLOCK, NULL);
      reader->last->when.years = years;
      reader->broken = FALSE;
      acies_page_record_item (reader, reader->last);
    }
  return TRUE;
}

gboolean
acies_page_read_condition (PageReader *reader, AciesSpan span)
{
  guint only = acies_span_term (span, 0, "page-only");
  guint end = only;
  AciesYears years = { 0 };

  while (end < span.n && span.words[end].number < 0
         && !acies_span_read_plain_years (acies_span_skip (span, end), &years))
    end++;
  if (only == 0 || end == only
      || !acies_span_read_plain_years (acies_span_skip (span, end), &years))
    return FALSE;

  g_autofree char *name = acies_span_dup_text (acies_span_slice (span, only, end));
  AciesItem *option = acies_item_add (reader->list->page, ACIES_ITEM_OPTION, name);
  option->when.years = years;
  acies_list_settle (reader->list);
  reader->last = acies_item_add_after (reader->last, ACIES_ITEM_BLOCK, NULL);
  reader->last->when.years = years;
  reader->broken = FALSE;
  acies_set_add (&reader->last->when.with, option->key);
  acies_review_item_remark (acies_page_record_item (reader, reader->last), NULL,
                            _ ("“%s” is an option that an army may choose."), name);
  return TRUE;
}

gboolean
acies_page_read_ally (PageReader *reader, AciesSpan span)
{
  g_autoptr (GArray) mentions =
      acies_span_mentions (span, "field-allies") ? acies_span_read_mentions (span) : NULL;
  const AciesMention *mention = mentions != NULL ? (const AciesMention *) mentions->data : NULL;
  const AciesItem *block = acies_item_get_ancestor (reader->last, ACIES_ITEM_BLOCK);

  /* At the foot of a dated block, nothing says whether an ally without years is in it. */
  return mention != NULL && mention->number != NULL && acies_span_mentions (span, "page-list")
         && (acies_years_are_set (mention->years) || block == NULL || block->parent == NULL)
         && read_mentions (reader, ACIES_ITEM_ALLY, span);
}

static gboolean
is_column_headings (AciesSpan span)
{
  guint at = 0;
  guint n = 0;

  while ((n = acies_span_term (span, at, "page-column")) > 0)
    at += n;
  return at == span.n;
}

/* The list's or the game's name, with no more than a number at either end. */
static gboolean
is_running_head (const AciesList *list, AciesSpan span)
{
  guint from = 0;
  guint at = measure_number (span, &from);
  AciesSpan words = acies_span_slice (span, at, span.n - (span.words[span.n - 1].number >= 0));
  const AciesPhrase *game = acies_span_match (words, 0, ACIES_PHRASE_GAME, NULL);
  g_autofree char *text = acies_span_dup_text (words);
  g_autofree char *key = acies_key_from_name (text);
  g_autofree char *name = acies_key_from_name (list != NULL ? list->name : NULL);

  return (*key != '\0' && g_str_equal (key, name)) || (game != NULL && game->n == words.n);
}

const char *
acies_page_explain_aside (const PageReader *reader, AciesSpan span)
{
  guint page = acies_span_term (span, 0, "page-page");

  if (page > 0 && page + 1 == span.n && span.words[page].number >= 0)
    return _ ("A page number");
  if (is_column_headings (span))
    return _ ("The headings of the columns");
  if (is_running_head (reader->titled && !acies_span_names_troop (span) ? reader->list : NULL,
                       span))
    return _ ("A running head");
  return NULL;
}
