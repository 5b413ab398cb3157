#include "app/review/acies-review-list.h"

#include <glib/gi18n.h>

#include "app/review/acies-review-card.h"
#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-pane.h"

/* This many are built at first, and as many again for each Show More. */
#define CARDS_AT_ONCE 25
#define LINES_AT_ONCE 100

struct _AciesReviewList
{
  AdwBin parent_instance;

  GtkLabel *heading;
  GtkListBox *cards;
  GtkWidget *more_cards;
  GtkListBox *lines;
  GtkWidget *more_lines;

  const AciesReview *review;
  guint most_cards;
  guint most_lines;
};

G_DEFINE_FINAL_TYPE (AciesReviewList, acies_review_list, ADW_TYPE_BIN)

/* Returns: (transfer container): the doubts, then the assumptions, then the remarks. */
static GPtrArray *
list_looks (const AciesReview *review)
{
  g_autoptr (GPtrArray) items = acies_review_list_by_line (review);
  GPtrArray *looks = g_ptr_array_new ();

  for (AciesFate fate = ACIES_FATE_DOUBT; fate <= ACIES_FATE_SET_ASIDE; fate++)
    for (guint i = 0; i < items->len; i++)
      {
        AciesReviewItem *item = items->pdata[i];

        if (MIN (item->fate, ACIES_FATE_SET_ASIDE) == fate && acies_review_item_needs_look (item))
          g_ptr_array_add (looks, item);
      }
  return looks;
}

/* A card that has left the list may be for an item that has been freed. */
static void
chosen_cb (GtkWidget *card, const AciesReviewItem *item, const AciesReviewChoice *choice,
           GtkWidget *list)
{
  if (gtk_widget_is_ancestor (card, list))
    g_signal_emit_by_name (list, "chosen", item, choice);
}

static void
retyped_cb (GtkWidget *card, const AciesReviewItem *item, const char *text, GtkWidget *list)
{
  if (gtk_widget_is_ancestor (card, list))
    g_signal_emit_by_name (list, "retyped", item, text);
}

static GtkWidget *
new_card (AciesReviewList *self, const AciesReviewItem *item)
{
  GtkWidget *card = acies_review_card_new (item);

  g_signal_connect_object (card, "chosen", G_CALLBACK (chosen_cb), self, 0);
  g_signal_connect_object (card, "retyped", G_CALLBACK (retyped_cb), self, 0);
  return card;
}

static void
show_cards (AciesReviewList *self)
{
  g_autoptr (GPtrArray) looks = list_looks (self->review);

  acies_list_box_trim (self->cards, 0);
  for (guint i = 0; i < MIN (looks->len, self->most_cards); i++)
    gtk_list_box_append (self->cards,
                         g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "focusable",
                                       FALSE, "child", new_card (self, looks->pdata[i]), NULL));
  acies_label_printf (self->heading,
                      ngettext ("%u thing to look at", "%u things to look at", looks->len),
                      looks->len);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->cards)), looks->len > 0);
  gtk_widget_set_visible (self->more_cards, looks->len > self->most_cards);
}

/* A line has the icon of its item with the lowest rank. */
static int
rank_item (const AciesReviewItem *item)
{
  if (item->fate <= ACIES_FATE_ASSUMED)
    return (int) item->fate;
  if (item->remark != NULL)
    return ACIES_FATE_ASSUMED + 1;
  return ACIES_FATE_ASSUMED + (item->fate == ACIES_FATE_USED ? 2 : 3);
}

/* @items are those of one line. */
static void
show_line (AciesReviewList *self, guint index, AciesReviewItem **items, guint n)
{
  GtkBuilder *row = acies_list_box_claim (self->lines, index, ACIES_UI ("review-line"));
  g_autoptr (GString) meanings = g_string_new (NULL);
  const AciesReviewItem *worst = items[0];
  guint line = worst->line;

  for (guint i = 0; i < n; i++)
    {
      if (rank_item (items[i]) < rank_item (worst))
        worst = items[i];
      if (i < CARDS_AT_ONCE && items[i]->meaning != NULL && *items[i]->meaning != '\0')
        g_string_append_printf (meanings, "%s%s", meanings->len > 0 ? "\n" : "", items[i]->meaning);
    }
  acies_label_printf (acies_builder_get_label (row, "number"), "%u", line);
  acies_review_show_source (acies_builder_get_label (row, "source"),
                            line <= g_strv_length (self->review->lines)
                                    && *self->review->lines[line - 1] != '\0'
                                ? self->review->lines[line - 1]
                                : worst->text);
  acies_review_show_fate (GTK_IMAGE (gtk_builder_get_object (row, "icon")), worst);
  gtk_label_set_text (acies_builder_get_label (row, "meaning"), meanings->str);
  acies_box_trim (GTK_BOX (gtk_builder_get_object (row, "cards")), NULL);
  g_object_set_data (G_OBJECT (row), "line", GUINT_TO_POINTER (line));
}

static void
show_lines (AciesReviewList *self)
{
  g_autoptr (GPtrArray) sorted = acies_review_list_by_line (self->review);
  AciesReviewItem **items = (AciesReviewItem **) sorted->pdata;
  guint shown = 0;
  guint at = 0;

  for (guint end = 0; at < sorted->len && shown < self->most_lines; at = end)
    {
      while (end < sorted->len && items[end]->line == items[at]->line)
        end++;
      if (items[at]->line > 0)
        show_line (self, shown++, items + at, end - at);
    }
  acies_list_box_trim (self->lines, shown);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->lines)), shown > 0);
  gtk_widget_set_visible (self->more_lines, at < sorted->len);
}

/* Opens the line to show the choices of its items, or closes it again. */
static void
line_activated_cb (AciesReviewList *self, GtkListBoxRow *activated)
{
  GtkBuilder *row = acies_list_box_claim (
      self->lines, (guint) gtk_list_box_row_get_index (activated), ACIES_UI ("review-line"));
  GtkBox *cards = GTK_BOX (gtk_builder_get_object (row, "cards"));
  guint line = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), "line"));
  gboolean was_open = gtk_widget_get_first_child (GTK_WIDGET (cards)) != NULL;

  acies_box_trim (cards, NULL);
  for (guint i = 0, n = 0; !was_open && i < self->review->items->len; i++)
    {
      const AciesReviewItem *item = self->review->items->pdata[i];

      if (item->line == line && n++ < CARDS_AT_ONCE)
        gtk_box_append (cards, new_card (self, item));
    }
}

static void
more_clicked_cb (AciesReviewList *self, GtkWidget *button)
{
  if (button == self->more_cards)
    self->most_cards += CARDS_AT_ONCE;
  else
    self->most_lines += LINES_AT_ONCE;
  acies_review_list_show (self, self->review);
}

/* Returns: the index of the row that has the focus, or -1. */
static int
find_focus (GtkListBox *list)
{
  GtkWidget *row = gtk_widget_get_focus_child (GTK_WIDGET (list));

  return row != NULL ? gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)) : -1;
}

/* Focuses the card at @index or the nearest before it, or else the first line. */
static gboolean
focus_card (AciesReviewList *self, int index)
{
  GtkListBoxRow *row = NULL;

  for (; index >= 0; index--)
    if ((row = gtk_list_box_get_row_at_index (self->cards, index)) != NULL
        && gtk_widget_grab_focus (gtk_list_box_row_get_child (row)))
      return TRUE;
  row = gtk_list_box_get_row_at_index (self->lines, 0);
  return row != NULL && gtk_widget_grab_focus (GTK_WIDGET (row));
}

static gboolean
acies_review_list_grab_focus (GtkWidget *widget)
{
  return focus_card (ACIES_REVIEW_LIST (widget), 0);
}

static void
acies_review_list_class_init (AciesReviewListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = acies_review_list_grab_focus;
  g_signal_new ("chosen", ACIES_TYPE_REVIEW_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
  g_signal_new ("retyped", ACIES_TYPE_REVIEW_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_STRING);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("review-list"));
  gtk_widget_class_bind_template_child (widget_class, AciesReviewList, heading);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewList, cards);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewList, more_cards);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewList, lines);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewList, more_lines);
  gtk_widget_class_bind_template_callback (widget_class, line_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, more_clicked_cb);
}

static void
acies_review_list_init (AciesReviewList *self)
{
  self->most_cards = CARDS_AT_ONCE;
  self->most_lines = LINES_AT_ONCE;
  gtk_widget_init_template (GTK_WIDGET (self));
  acies_review_list_show (self, NULL);
}

void
acies_review_list_show (AciesReviewList *self, const AciesReview *review)
{
  g_autoptr (AciesReview) empty = review == NULL ? acies_review_new ("") : NULL;
  int card = find_focus (self->cards);
  int line = find_focus (self->lines);

  /* The focus must leave a card before the card is removed. */
  if (card >= 0)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  else if (line >= 0)
    gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (self->lines, line)));
  self->review = review != NULL ? review : empty;
  show_cards (self);
  show_lines (self);
  self->review = review;
  if (card >= 0 && gtk_list_box_get_row_at_index (self->cards, 0) != NULL)
    focus_card (self, card);
}
