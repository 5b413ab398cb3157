#include "text/acies-review.h"

static void
choice_free (gpointer data)
{
  AciesReviewChoice *choice = data;

  g_free (choice->label);
  g_free (choice->text);
  g_free (choice->name);
  g_free (choice->troops);
  g_free (choice);
}

static void
item_free (gpointer data)
{
  AciesReviewItem *item = data;

  g_free (item->text);
  g_free (item->key);
  g_free (item->meaning);
  g_free (item->remark);
  g_ptr_array_unref (item->choices);
  g_free (item);
}

static guint
count_seen (const AciesReview *review, const char *text)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (review->seen, text));
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  guint first = (*(AciesReviewItem *const *) a)->line;
  guint second = (*(AciesReviewItem *const *) b)->line;

  return (first > second) - (first < second);
}

const char *
acies_fate_get_id (AciesFate fate)
{
  static const char *const ids[] = { "doubt", "assumed", "set-aside", "note", "used" };

  return ids[fate];
}

AciesReview *
acies_review_new (const char *text)
{
  AciesReview *review = g_new0 (AciesReview, 1);

  review->lines = g_strsplit (text, "\n", -1);
  review->items = g_ptr_array_new_with_free_func (item_free);
  review->seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return review;
}

void
acies_review_free (AciesReview *review)
{
  g_strfreev (review->lines);
  g_ptr_array_unref (review->items);
  g_hash_table_unref (review->seen);
  g_free (review);
}

char *
acies_review_dup_key (const AciesReview *review, const char *text)
{
  return g_strdup_printf ("%u %s", count_seen (review, text), text);
}

AciesReviewItem *
acies_review_add (AciesReview *review, guint line, const char *text, AciesFate fate,
                  const char *meaning)
{
  AciesReviewItem *item = g_new0 (AciesReviewItem, 1);

  item->line = line;
  item->text = g_strdup (text);
  item->key = acies_review_dup_key (review, text);
  item->fate = fate;
  item->meaning = g_strdup (meaning);
  item->choices = g_ptr_array_new_with_free_func (choice_free);
  g_hash_table_insert (review->seen, g_strdup (text),
                       GUINT_TO_POINTER (count_seen (review, text) + 1));
  g_ptr_array_add (review->items, item);
  return item;
}

void
acies_review_item_remark (AciesReviewItem *item, const char *rule, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *before = item->remark;
  item->remark = before != NULL ? g_strjoin (" ", before, sentence, NULL) : g_strdup (sentence);
  item->rule = rule != NULL ? rule : item->rule;
}

AciesReviewChoice *
acies_review_item_offer (AciesReviewItem *item, const char *label, const char *text)
{
  AciesReviewChoice *choice = g_new0 (AciesReviewChoice, 1);

  choice->label = g_strdup (label);
  choice->text = g_strdup (text);
  g_ptr_array_add (item->choices, choice);
  return choice;
}

gboolean
acies_review_item_needs_look (const AciesReviewItem *item)
{
  return item->fate <= ACIES_FATE_ASSUMED || item->remark != NULL;
}

guint
acies_review_count (const AciesReview *review, AciesFate fate)
{
  guint count = 0;

  for (guint i = 0; i < review->items->len; i++)
    count += ((AciesReviewItem *) review->items->pdata[i])->fate == fate;
  return count;
}

gboolean
acies_review_has_doubts (const AciesReview *review)
{
  return acies_review_count (review, ACIES_FATE_DOUBT)
             + acies_review_count (review, ACIES_FATE_ASSUMED)
         > 0;
}

GPtrArray *
acies_review_list_by_line (const AciesReview *review)
{
  GPtrArray *items = g_ptr_array_sized_new (review->items->len);

  g_ptr_array_extend (items, review->items, NULL, NULL);
  g_ptr_array_sort (items, compare_lines);
  return items;
}
