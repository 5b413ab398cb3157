#include "app/library/acies-picker.h"

#include "app/library/acies-library-list.h"
#include "app/widgets/acies-pane.h"

struct _AciesPicker
{
  AdwWindow parent_instance;

  GtkWidget *library_list;
  GtkWidget *parent; /* In the window that this is modal over, and goes with. */
  AciesPickFunc func;
};

G_DEFINE_FINAL_TYPE (AciesPicker, acies_picker, ADW_TYPE_WINDOW)

static void
chosen_cb (AciesPicker *self, const AciesLibraryItem *library_item)
{
  g_autoptr (AciesDocument) document = acies_open_library_item (self, library_item);

  if (document == NULL)
    return;
  self->func (self->parent, document);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
acies_picker_class_init (AciesPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ACIES_TYPE_LIBRARY_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("picker"));
  gtk_widget_class_bind_template_child (widget_class, AciesPicker, library_list);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
}

static void
acies_picker_init (AciesPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
acies_pick (gpointer parent, const char *title, const char *game, AciesQueryKind kind,
            AciesPickFunc func)
{
  AciesPicker *self = g_object_new (ACIES_TYPE_PICKER, "title", title, "transient-for",
                                    gtk_widget_get_root (parent), NULL);

  self->parent = parent;
  self->func = func;
  g_object_set (self->library_list, "kind", kind, NULL);
  acies_library_list_keep_to_game (ACIES_LIBRARY_LIST (self->library_list), game);
  gtk_widget_grab_focus (self->library_list);
  gtk_window_present (GTK_WINDOW (self));
}
