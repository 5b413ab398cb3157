#include <glib/gi18n.h>

#include "app/acies-games.h"
#include "app/army/acies-army-parts.h"
#include "io/games/acies-updates.h"

struct _AciesUpdateBar
{
  AciesPane parent_instance;

  GtkWidget *bar;
  GtkLabel *changes;
};

G_DEFINE_FINAL_TYPE (AciesUpdateBar, acies_update_bar, ACIES_TYPE_PANE)

static void
accept_cb (AciesUpdateBar *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);

  acies_army_take_updates (acies_catalogue_get_book (acies_get_catalogue ()),
                           acies_workspace_get_game (workspace),
                           acies_workspace_edit_army (workspace));
  acies_workspace_commit (workspace, _ ("Update Army"));
}

static void
acies_update_bar_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesUpdateBar *self = ACIES_UPDATE_BAR (pane);
  g_autoptr (GPtrArray) changes = acies_army_list_updates (
      acies_catalogue_get_book (acies_get_catalogue ()), acies_workspace_get_game (workspace),
      acies_workspace_get_army (workspace));
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < changes->len; i++)
    g_string_append_printf (text, "%s• %s", i > 0 ? "\n" : "", (char *) changes->pdata[i]);
  gtk_label_set_text (self->changes, text->str);
  gtk_widget_set_visible (self->bar, changes->len > 0);
}

static void
acies_update_bar_class_init (AciesUpdateBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_update_bar_update;
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("update-bar"));
  gtk_widget_class_bind_template_child (widget_class, AciesUpdateBar, bar);
  gtk_widget_class_bind_template_child (widget_class, AciesUpdateBar, changes);
  gtk_widget_class_bind_template_callback (widget_class, accept_cb);
}

static void
acies_update_bar_init (AciesUpdateBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
