#include "app/list/acies-list-editing.h"
#include "app/list/acies-list-parts.h"
#include "rules/lists/acies-list-describe.h"

struct _AciesListInspector
{
  AciesPane parent_instance;

  GtkLabel *heading;
  GtkWidget *fields;
};

G_DEFINE_FINAL_TYPE (AciesListInspector, acies_list_inspector, ACIES_TYPE_PANE)

static void
acies_list_inspector_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesListInspector *self = ACIES_LIST_INSPECTOR (pane);
  const AciesItem *item =
      acies_list_get_selected (acies_workspace_get_document (workspace)->list, workspace);

  gtk_label_set_text (self->heading, acies_item_get_kind_name (item));
  for (GtkWidget *field = gtk_widget_get_first_child (self->fields); field != NULL;
       field = gtk_widget_get_next_sibling (field))
    acies_list_field_show (ACIES_LIST_FIELD (field), workspace);
}

static gboolean
acies_list_inspector_grab_focus (GtkWidget *widget)
{
  GtkWidget *field = gtk_widget_get_first_child (ACIES_LIST_INSPECTOR (widget)->fields);

  while (field != NULL && !gtk_widget_get_visible (field))
    field = gtk_widget_get_next_sibling (field);
  gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  return field != NULL && gtk_widget_child_focus (field, GTK_DIR_TAB_FORWARD);
}

static void
acies_list_inspector_class_init (AciesListInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_list_inspector_update;
  widget_class->grab_focus = acies_list_inspector_grab_focus;
  g_type_ensure (ACIES_TYPE_LIST_FIELD);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("list-inspector"));
  gtk_widget_class_bind_template_child (widget_class, AciesListInspector, heading);
  gtk_widget_class_bind_template_child (widget_class, AciesListInspector, fields);
}

static void
acies_list_inspector_init (AciesListInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
