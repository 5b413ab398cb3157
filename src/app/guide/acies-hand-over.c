#include <glib/gi18n.h>

#include "app/guide/acies-viewer.h"
#include "setup/acies-setup.h"

struct _AciesHandOver
{
  AciesPane parent_instance;

  AdwStatusPage *status;
};

G_DEFINE_FINAL_TYPE (AciesHandOver, acies_hand_over, ACIES_TYPE_PANE)

static void
show_cb (AciesHandOver *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);

  acies_workspace_set_viewer (workspace, acies_workspace_get_awaited (workspace));
}

static void
umpire_cb (AciesHandOver *self)
{
  acies_workspace_set_viewer (acies_widget_get_workspace (self), ACIES_UMPIRE);
}

static void
acies_hand_over_update (AciesPane *pane, AciesWorkspace *workspace)
{
  guint awaited = acies_workspace_get_awaited (workspace);

  if (awaited == 0)
    return;

  g_autofree char *name =
      acies_side_dup_label (acies_workspace_get_battle (workspace), awaited - 1);
  g_autofree char *title = g_strdup_printf (_ ("Hand Over to %s"), name);
  adw_status_page_set_title (ACIES_HAND_OVER (pane)->status, title);
}

static void
acies_hand_over_class_init (AciesHandOverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_hand_over_update;
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("hand-over"));
  gtk_widget_class_bind_template_child (widget_class, AciesHandOver, status);
  gtk_widget_class_bind_template_callback (widget_class, show_cb);
  gtk_widget_class_bind_template_callback (widget_class, umpire_cb);
}

static void
acies_hand_over_init (AciesHandOver *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
