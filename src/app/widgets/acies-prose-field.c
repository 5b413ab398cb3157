#include "app/widgets/acies-prose-field.h"

#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-pane.h"

struct _AciesProseField
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkTextBuffer *buffer;
};

G_DEFINE_FINAL_TYPE (AciesProseField, acies_prose_field, GTK_TYPE_BOX)

static void
changed_cb (AciesProseField *self)
{
  g_autofree char *text = NULL;

  g_object_get (self->buffer, "text", &text, NULL);
  g_signal_emit_by_name (self, "typed", text);
}

static void
acies_prose_field_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  acies_label_show (ACIES_PROSE_FIELD (object)->title, g_value_get_string (value));
}

static void
acies_prose_field_class_init (AciesProseFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = acies_prose_field_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1, g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_WRITABLE));
  g_signal_new ("typed", ACIES_TYPE_PROSE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("prose-field"));
  gtk_widget_class_bind_template_child (widget_class, AciesProseField, title);
  gtk_widget_class_bind_template_child (widget_class, AciesProseField, buffer);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
}

static void
acies_prose_field_init (AciesProseField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
acies_prose_field_show (AciesProseField *self, const char *text)
{
  g_autofree char *shown = NULL;

  g_object_get (self->buffer, "text", &shown, NULL);
  if (!g_str_equal (shown, text != NULL ? text : ""))
    gtk_text_buffer_set_text (self->buffer, text != NULL ? text : "", -1);
}
