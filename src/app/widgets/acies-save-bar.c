#include "app/widgets/acies-save-bar.h"

#include <glib/gi18n.h>

#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-pane.h"
#include "io/acies-origin.h"

struct _AciesSaveBar
{
  GtkBox parent_instance;

  GtkLabel *trouble;
  GtkButton *button;
  AciesSaveFunc save;
  AciesReloadFunc reload;
  AciesOrigin origin;
  gboolean conflict; /* The bar says that the file was changed elsewhere. */
  gboolean warned;
};

G_DEFINE_FINAL_TYPE (AciesSaveBar, acies_save_bar, GTK_TYPE_BOX)

static void
show_trouble (AciesSaveBar *self, const char *cause, gboolean conflict)
{
  acies_label_printf (self->trouble, _ ("Not saved. %s"), cause);
  gtk_button_set_label (self->button, conflict ? _ ("_Replace") : _ ("_Try Again"));
  gtk_widget_show (GTK_WIDGET (self));
  self->conflict = conflict;
  self->warned = FALSE;
}

static void
insist_cb (AciesSaveBar *self)
{
  if (self->conflict)
    acies_save_bar_watch (self, self->origin.path);
  acies_save_bar_save (self);
}

static void
active_cb (AciesSaveBar *self, GParamSpec *property, GtkWindow *window)
{
  if (gtk_window_is_active (window) && !gtk_widget_get_visible (GTK_WIDGET (self))
      && acies_origin_is_stale (&self->origin))
    self->reload (window);
}

static void
acies_save_bar_finalize (GObject *object)
{
  acies_origin_clear (&ACIES_SAVE_BAR (object)->origin);
  G_OBJECT_CLASS (acies_save_bar_parent_class)->finalize (object);
}

static void
acies_save_bar_class_init (AciesSaveBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = acies_save_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("save-bar"));
  gtk_widget_class_bind_template_child (widget_class, AciesSaveBar, trouble);
  gtk_widget_class_bind_template_child (widget_class, AciesSaveBar, button);
  gtk_widget_class_bind_template_callback (widget_class, insist_cb);
}

static void
acies_save_bar_init (AciesSaveBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
acies_save_bar_attach (AciesSaveBar *self, AciesSaveFunc save, AciesReloadFunc reload)
{
  self->save = save;
  self->reload = reload;
  g_signal_connect_object (gtk_widget_get_root (GTK_WIDGET (self)), "notify::is-active",
                           G_CALLBACK (active_cb), self, G_CONNECT_SWAPPED);
}

void
acies_save_bar_watch (AciesSaveBar *self, const char *path)
{
  acies_origin_replace (&self->origin, acies_origin_note (path));
  gtk_widget_hide (GTK_WIDGET (self));
}

void
acies_save_bar_save (AciesSaveBar *self)
{
  g_autoptr (GError) error = NULL;

  if (acies_origin_is_stale (&self->origin))
    show_trouble (self, _ ("Another program or window has changed the file."), TRUE);
  else if (self->save (gtk_widget_get_root (GTK_WIDGET (self)), &error))
    acies_save_bar_watch (self, self->origin.path);
  else
    show_trouble (self, error->message, FALSE);
}

gboolean
acies_save_bar_holds_back (AciesSaveBar *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)) || self->warned)
    return FALSE;

  g_autofree char *trouble = g_strdup (gtk_label_get_text (self->trouble));
  acies_label_printf (self->trouble, _ ("%s\nClose again to give up the change."), trouble);
  self->warned = TRUE;
  return TRUE;
}
