#include "app/widgets/acies-save-bar.h"
#include "app/library/acies-restore-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-pane.h"
#include "io/storage/acies-file-stamp.h"
#include "io/storage/acies-versions.h"

/* A version for each key would soon push out all those worth having. */
#define VERSION_INTERVAL (5 * G_TIME_SPAN_MINUTE)

struct _AciesSaveBar
{
  GtkBox parent_instance;

  GtkLabel *trouble;
  GtkButton *button;
  AciesSaveFunc save;
  AciesReloadFunc reload;
  AciesFileStamp file_stamp;
  gboolean conflict; /* The bar says that the file was changed elsewhere. */
  gboolean warned;
  gint64 next_version; /* When one is due, in monotonic time. */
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
    acies_save_bar_watch (self, self->file_stamp.path);
  acies_save_bar_save (self);
}

static void
active_cb (AciesSaveBar *self, GParamSpec *property, GtkWindow *window)
{
  if (gtk_window_is_active (window) && !gtk_widget_get_visible (GTK_WIDGET (self))
      && acies_file_stamp_is_stale (&self->file_stamp))
    self->reload (window);
}

static void
versions_cb (AciesSaveBar *self)
{
  acies_offer_earlier_versions (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))),
                                self->file_stamp.path, self->reload);
}

static gboolean
keep_version (AciesSaveBar *self, GError **error)
{
  if (g_get_monotonic_time () < self->next_version)
    return TRUE;
  if (!acies_versions_keep (self->file_stamp.path, error))
    return FALSE;
  self->next_version = g_get_monotonic_time () + VERSION_INTERVAL;
  return TRUE;
}

static void
note_file (AciesSaveBar *self, const char *path)
{
  acies_file_stamp_replace (&self->file_stamp, acies_file_stamp_read (path));
  gtk_widget_hide (GTK_WIDGET (self));
}

static void
acies_save_bar_finalize (GObject *object)
{
  acies_file_stamp_clear (&ACIES_SAVE_BAR (object)->file_stamp);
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
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) versions = g_simple_action_new ("versions", NULL);

  g_signal_connect_object (versions, "activate", G_CALLBACK (versions_cb), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (versions));
  gtk_widget_insert_action_group (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), "file",
                                  G_ACTION_GROUP (actions));
  self->save = save;
  self->reload = reload;
  g_signal_connect_object (gtk_widget_get_root (GTK_WIDGET (self)), "notify::is-active",
                           G_CALLBACK (active_cb), self, G_CONNECT_SWAPPED);
}

void
acies_save_bar_watch (AciesSaveBar *self, const char *path)
{
  self->next_version = 0;
  note_file (self, path);
}

void
acies_save_bar_save (AciesSaveBar *self)
{
  g_autoptr (GError) error = NULL;

  if (acies_file_stamp_is_stale (&self->file_stamp))
    show_trouble (self, _ ("Another program or window has changed the file."), TRUE);
  else if (keep_version (self, &error)
           && self->save (gtk_widget_get_root (GTK_WIDGET (self)), &error))
    note_file (self, self->file_stamp.path);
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
