#include "app/review/acies-review-card.h"

#include <glib/gi18n.h>

#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-pane.h"
#include "app/widgets/acies-wrap-box.h"

#define MOST_CHARACTERS 300

struct _AciesReviewCard
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *source;
  GtkLabel *place;
  GtkLabel *meaning;
  GtkLabel *remark;
  GtkWidget *choices;
  GtkToggleButton *retype;
  GtkEditable *text;
  const AciesReviewItem *item;
};

G_DEFINE_FINAL_TYPE (AciesReviewCard, acies_review_card, GTK_TYPE_BOX)

static void
choice_clicked_cb (AciesReviewCard *self, GObject *button)
{
  g_signal_emit_by_name (self, "chosen", self->item, g_object_get_data (button, "choice"));
}

static void
text_activated_cb (AciesReviewCard *self)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (self->text));

  g_signal_emit_by_name (self, "retyped", self->item, text);
}

static void
retype_toggled_cb (AciesReviewCard *self)
{
  gboolean typing = gtk_toggle_button_get_active (self->retype);

  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->text)), typing);
  if (!typing)
    return;
  gtk_editable_set_text (self->text, self->item->text);
  gtk_widget_grab_focus (GTK_WIDGET (self->text));
}

static void
add_choice (AciesReviewCard *self, AciesReviewChoice *choice)
{
  GtkWidget *button = gtk_button_new_with_label (choice->label);
  GtkLabel *label = GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button)));

  gtk_label_set_wrap (label, TRUE);
  gtk_label_set_wrap_mode (label, PANGO_WRAP_WORD_CHAR);
  g_object_set_data (G_OBJECT (button), "choice", choice);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (choice_clicked_cb), self);
  gtk_widget_set_parent (button, self->choices);
}

static gboolean
acies_review_card_grab_focus (GtkWidget *widget)
{
  AciesReviewCard *self = ACIES_REVIEW_CARD (widget);
  GtkWidget *first = gtk_widget_get_first_child (self->choices);

  return gtk_widget_grab_focus (first != NULL ? first : GTK_WIDGET (self->retype));
}

static void
acies_review_card_class_init (AciesReviewCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = acies_review_card_grab_focus;
  g_signal_new ("chosen", ACIES_TYPE_REVIEW_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
  g_signal_new ("retyped", ACIES_TYPE_REVIEW_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_STRING);
  g_type_ensure (ACIES_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("review-card"));
  gtk_widget_class_bind_template_child (widget_class, AciesReviewCard, icon);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewCard, source);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewCard, place);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewCard, meaning);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewCard, remark);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewCard, choices);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewCard, retype);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewCard, text);
  gtk_widget_class_bind_template_callback (widget_class, text_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, retype_toggled_cb);
}

static void
acies_review_card_init (AciesReviewCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
acies_review_card_new (const AciesReviewItem *item)
{
  AciesReviewCard *self = g_object_new (ACIES_TYPE_REVIEW_CARD, NULL);
  gboolean has_text = item->line > 0 && *item->text != '\0';
  g_autofree char *meaning = item->fate == ACIES_FATE_ASSUMED
                                 ? g_strdup_printf (_ ("Assumed: %s"), item->meaning)
                                 : g_strdup (item->meaning);

  self->item = item;
  acies_review_show_fate (self->icon, item);
  acies_review_show_source (self->source, *item->text != '\0' ? item->text : _ ("The whole list"));
  if (item->line > 0)
    acies_label_printf (self->place, _ ("Line %u"), item->line);
  acies_label_show (self->meaning, meaning);
  acies_label_show (self->remark, item->remark);
  for (guint i = 0; i < item->choices->len; i++)
    add_choice (self, item->choices->pdata[i]);
  gtk_widget_set_visible (self->choices, item->choices->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->retype), has_text);
  return GTK_WIDGET (self);
}

void
acies_review_show_fate (GtkImage *image, const AciesReviewItem *item)
{
  static const struct
  {
    const char *icon, *style, *name;
  } looks[] = {
    [ACIES_FATE_DOUBT] = { "dialog-warning-symbolic", "error", N_ ("Not understood") },
    [ACIES_FATE_ASSUMED] = { "dialog-question-symbolic", "warning", N_ ("Assumed") },
    [ACIES_FATE_SET_ASIDE] = { "list-remove-symbolic", "dim-label", N_ ("Left out") },
    [ACIES_FATE_NOTE] = { "format-justify-left-symbolic", "dim-label", N_ ("Kept as text") },
    [ACIES_FATE_USED] = { "object-select-symbolic", "success", N_ ("Understood") },
  };
  gboolean remarked = item->fate > ACIES_FATE_ASSUMED && item->remark != NULL;

  gtk_image_set_from_icon_name (image,
                                remarked ? "dialog-information-symbolic" : looks[item->fate].icon);
  gtk_widget_set_css_classes (
      GTK_WIDGET (image), (const char *[]){ remarked ? "accent" : looks[item->fate].style, NULL });
  acies_widget_set_name (image, _ (looks[item->fate].name));
}

void
acies_review_show_source (GtkLabel *label, const char *text)
{
  gboolean cut = g_utf8_strlen (text, -1) > MOST_CHARACTERS;
  g_autofree char *start = cut ? g_utf8_substring (text, 0, MOST_CHARACTERS) : g_strdup (text);
  g_autoptr (GString) shown = g_string_new (g_strstrip (start));

  g_string_replace (shown, "\t", " · ", 0);
  gtk_label_set_text (label, g_string_append (shown, cut ? "…" : "")->str);
}
