#include <glib/gi18n.h>

#include "rules/lists/acies-list-describe.h"
#include "text/lists/acies-page-private.h"

/* Records in the review what each row of a page became. */

AciesReviewItem *
acies_page_record (PageReader *reader, AciesFate fate, const char *meaning)
{
  return acies_review_add (reader->review, reader->line, reader->source, fate, meaning);
}

AciesReviewItem *
acies_page_record_item (PageReader *reader, const AciesItem *item)
{
  g_autofree char *words = acies_item_describe (reader->game, reader->list, item);
  g_autoptr (GString) meaning = g_string_new (NULL);

  g_string_printf (meaning, _ ("%s: %s"), acies_item_get_kind_name (item), words);
  if (item->kind == ACIES_ITEM_LINE)
    {
      g_autofree char *troops = acies_profile_describe (reader->game, item->children->pdata[0]);

      g_string_append_printf (meaning, " (%s)", troops);
    }
  return acies_page_record (reader, ACIES_FATE_USED, meaning->str);
}

AciesReviewItem *
acies_page_keep_unread (PageReader *reader, const char *text)
{
  g_autofree char *note = g_strdelimit (g_strdup (text), "\t", ' ');
  gboolean in_header = reader->last->parent == NULL;
  AciesItem *item = acies_item_add_after (reader->last, ACIES_ITEM_NOTE, note);
  AciesReviewItem *entry = acies_page_record (
      reader, ACIES_FATE_DOUBT, _ ("Not understood; it is kept as a note, and is not checked"));

  acies_review_item_offer (entry, _ ("Leave Out"), "");
  reader->last = in_header ? reader->last : item;
  reader->replaced = NULL;
  return entry;
}
