#include "app/list/acies-list-parts.h"
#include "app/sheets/acies-page-view.h"
#include "app/sheets/acies-printing.h"

/* Setting a page takes longer than a keystroke should, so it waits for a pause. */
#define PAUSE_MS 150

struct _AciesListPreview
{
  AciesPane parent_instance;

  GtkBox *pages;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (AciesListPreview, acies_list_preview, ACIES_TYPE_PANE)

static void
show_cb (gpointer data)
{
  AciesListPreview *self = data;
  AciesWorkspace *workspace = acies_widget_get_workspace (self);

  self->timeout = 0;
  acies_box_show_sheets (self->pages,
                         acies_sheets_new (acies_workspace_get_document (workspace),
                                           acies_workspace_get_game (workspace),
                                           &(AciesPrintOptions){ .paper = acies_get_paper () }));
}

static void
acies_list_preview_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesListPreview *self = ACIES_LIST_PREVIEW (pane);

  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = g_timeout_add_once (PAUSE_MS, show_cb, self);
}

static void
acies_list_preview_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&ACIES_LIST_PREVIEW (widget)->timeout, g_source_remove);
  GTK_WIDGET_CLASS (acies_list_preview_parent_class)->unmap (widget);
}

static void
acies_list_preview_class_init (AciesListPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_list_preview_update;
  widget_class->unmap = acies_list_preview_unmap;
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("list-preview"));
  gtk_widget_class_bind_template_child (widget_class, AciesListPreview, pages);
}

static void
acies_list_preview_init (AciesListPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
