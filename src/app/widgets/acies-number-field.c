#include "app/widgets/acies-number-field.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-pane.h"
#include "app/widgets/acies-typing.h"
#include "io/xml/acies-xml.h"

struct _AciesNumberField
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *unit;
  GtkEditable *entry;
  AciesNumberRange range;
  char *shown;
};

G_DEFINE_FINAL_TYPE (AciesNumberField, acies_number_field, GTK_TYPE_BOX)

static guint entered_signal;

static double
to_shown (const AciesNumberField *self, double number)
{
  return round (number * self->range.factor * 100) / 100 + 0.0;
}

static void
mark (AciesNumberField *self, gboolean wrong)
{
  g_autofree char *advice =
      g_strdup_printf (_ ("Type a number from %g to %g"), to_shown (self, self->range.least),
                       to_shown (self, self->range.most));

  acies_widget_set_style (self->entry, "error", wrong);
  acies_widget_set_tooltip (self->entry, wrong ? advice : NULL);
}

static void
take_number (gpointer data)
{
  AciesNumberField *self = data;
  g_autofree char *text = g_strdup (gtk_editable_get_text (self->entry));
  gboolean same = self->shown == NULL || g_str_equal (text, self->shown);
  double number = 0;
  gboolean valid = acies_number_parse (g_strdelimit (g_strstrip (text), ",", '.'),
                                       to_shown (self, self->range.least),
                                       to_shown (self, self->range.most), &number);

  mark (self, !same && !valid);
  if (!same && valid && gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_signal_emit (self, entered_signal, 0,
                   CLAMP (number / self->range.factor, self->range.least, self->range.most));
}

static void
acies_number_field_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  AciesNumberField *self = ACIES_NUMBER_FIELD (object);

  gtk_label_set_text (self->title, g_value_get_string (value));
  acies_widget_set_name (self->entry, g_value_get_string (value));
}

static void
acies_number_field_finalize (GObject *object)
{
  g_free (ACIES_NUMBER_FIELD (object)->shown);
  G_OBJECT_CLASS (acies_number_field_parent_class)->finalize (object);
}

static void
acies_number_field_class_init (AciesNumberFieldClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = acies_number_field_set_property;
  object_class->finalize = acies_number_field_finalize;
  g_object_class_install_property (
      object_class, 1, g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_WRITABLE));
  entered_signal = g_signal_new ("entered", ACIES_TYPE_NUMBER_FIELD, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_DOUBLE);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("number-field"));
  gtk_widget_class_bind_template_child (widget_class, AciesNumberField, title);
  gtk_widget_class_bind_template_child (widget_class, AciesNumberField, unit);
  gtk_widget_class_bind_template_child (widget_class, AciesNumberField, entry);
}

static void
acies_number_field_init (AciesNumberField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  acies_typing_defer (self, self->entry, take_number, self);
}

void
acies_number_field_show (AciesNumberField *self, double number, AciesNumberRange range)
{
  self->range = range;
  g_free (self->shown);
  self->shown = g_strdup_printf ("%g", to_shown (self, number));
  acies_editable_show (self->entry, self->shown);
  acies_label_printf (self->unit, "(%s)", range.unit);
  gtk_widget_set_visible (GTK_WIDGET (self->unit), *range.unit != '\0');
  mark (self, FALSE);
}
