#include <glib/gi18n.h>

#include "app/army/acies-army-parts.h"
#include "app/widgets/acies-controls.h"
#include "setup/battle/acies-setup.h"

struct _AciesSideTabs
{
  AciesPane parent_instance;

  GtkWidget *bar;
  GtkBox *first;
  GtkBox *second;
};

G_DEFINE_FINAL_TYPE (AciesSideTabs, acies_side_tabs, ACIES_TYPE_PANE)

static void
tab_clicked_cb (GtkWidget *tab, AciesSideTabs *self)
{
  acies_workspace_set_place (acies_widget_get_workspace (self),
                             gtk_widget_get_parent (tab) == GTK_WIDGET (self->second) ? 1 : 0,
                             acies_widget_get_subject (tab));
  acies_pane_update (ACIES_PANE (self));
}

static GtkWidget *
show_tab (AciesSideTabs *self, GtkBox *box, GtkWidget *previous, guint nth, const char *text)
{
  GtkWidget *tab = acies_box_claim (box, previous, GTK_TYPE_TOGGLE_BUTTON, nth);

  if (gtk_button_get_child (GTK_BUTTON (tab)) == NULL)
    {
      g_object_set (tab, "has-frame", FALSE, "child",
                    g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL), NULL);
      acies_widget_name_by_labels (tab);
      g_signal_connect (tab, "clicked", G_CALLBACK (tab_clicked_cb), self);
    }
  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (tab))), text);
  return tab;
}

static void
show_side (AciesSideTabs *self, AciesWorkspace *workspace, guint side)
{
  const GPtrArray *armies = acies_workspace_get_battle (workspace)->sides[side].armies;
  gboolean several =
      acies_entry_flag (acies_workspace_get_game (workspace)->edition, "several-armies");
  GtkBox *box = side == 0 ? self->first : self->second;
  GtkWidget *tab = NULL;

  for (guint nth = 0; nth < MAX (1, armies->len + (several ? 1 : 0)); nth++)
    {
      const AciesArmy *army = nth < armies->len ? armies->pdata[nth] : NULL;
      g_autofree char *name =
          nth == 0 ? acies_side_dup_label (acies_workspace_get_battle (workspace), side) : NULL;

      if (army != NULL && army->name != NULL)
        tab = show_tab (self, box, tab, nth, army->name);
      else
        tab = show_tab (self, box, tab, nth,
                        nth == 0       ? name
                        : army != NULL ? _ ("Unnamed army")
                                       : _ ("Add Army"));
      gtk_widget_set_hexpand (tab, army != NULL || nth == 0);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (tab),
                                    side == acies_workspace_get_side (workspace)
                                        && nth == acies_workspace_get_nth (workspace));
    }
  acies_box_trim (box, tab);
}

static void
acies_side_tabs_update (AciesPane *pane, AciesWorkspace *workspace)
{
  gboolean is_battle = acies_workspace_get_battle (workspace) != NULL;

  gtk_widget_set_visible (ACIES_SIDE_TABS (pane)->bar, is_battle);
  for (guint side = 0; is_battle && side < ACIES_N_SIDES; side++)
    show_side (ACIES_SIDE_TABS (pane), workspace, side);
}

static void
acies_side_tabs_class_init (AciesSideTabsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_side_tabs_update;
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("side-tabs"));
  gtk_widget_class_bind_template_child (widget_class, AciesSideTabs, bar);
  gtk_widget_class_bind_template_child (widget_class, AciesSideTabs, first);
  gtk_widget_class_bind_template_child (widget_class, AciesSideTabs, second);
}

static void
acies_side_tabs_init (AciesSideTabs *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
