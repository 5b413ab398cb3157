#include <glib/gi18n.h>

#include "app/army/acies-army-parts.h"
#include "app/army/acies-compare-dialog.h"
#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-typing.h"
#include "app/widgets/acies-wrap-box.h"

#define TAB_LETTERS 22

struct _AciesVariantTabs
{
  AciesPane parent_instance;

  GtkWidget *bar;
  GtkWidget *tabs;
  GtkWidget *menu;
  GtkPopover *popover;
  GtkEditable *name;
  GtkWidget *mark;
  GtkWidget *compare;
};

G_DEFINE_FINAL_TYPE (AciesVariantTabs, acies_variant_tabs, ACIES_TYPE_PANE)

static const AciesVariants *
get_variants (gpointer self)
{
  return &acies_workspace_get_whole (acies_widget_get_workspace (self))->variants;
}

static const AciesVariant *
get_shown (gpointer self)
{
  return acies_variants_find (get_variants (self),
                              acies_workspace_get_variant (acies_widget_get_workspace (self)));
}

/* Returns: (transfer full): the whole document, to be changed and given back to the workspace. */
static AciesDocument *
copy_whole (gpointer self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);

  acies_typing_commit (self);

  AciesDocument *document = acies_document_copy (acies_workspace_get_whole (workspace));
  document->variants.edited = acies_workspace_get_variant (workspace);
  return document;
}

static void
show_nth (AciesVariantTabs *self, guint index)
{
  acies_typing_commit (self);
  acies_workspace_show_variant (acies_widget_get_workspace (self),
                                acies_variants_get (get_variants (self), index)->id);
  acies_pane_update (ACIES_PANE (self));
}

static void
tab_clicked_cb (GtkWidget *tab, AciesVariantTabs *self)
{
  guint index = 0;

  while ((tab = gtk_widget_get_prev_sibling (tab)) != NULL)
    index++;
  show_nth (self, index);
}

static void
name_changed_cb (AciesVariantTabs *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  AciesVariant *variant = acies_variants_find (&acies_workspace_edit (workspace)->variants,
                                               acies_workspace_get_variant (workspace));

  if (variant == NULL)
    return;
  acies_set_text (&variant->name, gtk_editable_get_text (self->name));
  acies_workspace_commit_gesture (workspace, _ ("Rename Variant"));
}

static void
name_entered_cb (AciesVariantTabs *self)
{
  gtk_popover_popdown (self->popover);
}

static void
add_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesDocument *document = copy_whole (widget);
  AciesVariants *variants = &document->variants;

  variants->edited = acies_variants_add (variants, document->army, variants->edited)->id;
  acies_workspace_replace (acies_widget_get_workspace (widget), document, _ ("New Variant"));
}

static void
mark_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesDocument *document = copy_whole (widget);

  acies_variants_mark (&document->variants, &document->army, document->variants.edited);
  acies_workspace_replace (acies_widget_get_workspace (widget), document, _ ("Mark as the Army"));
}

static void
drop_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_popover_popdown (ACIES_VARIANT_TABS (widget)->popover);

  AciesDocument *document = copy_whole (widget);
  gboolean was_marked = get_shown (widget)->army == NULL;

  acies_variants_drop (&document->variants, &document->army, document->variants.edited);
  acies_workspace_replace (acies_widget_get_workspace (widget), document, _ ("Drop Variant"));
  if (was_marked)
    acies_show_toast (widget, _ ("“%s” is now the army"),
                      acies_variant_get_title (get_shown (widget)));
}

static void
rename_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesVariantTabs *self = ACIES_VARIANT_TABS (widget);

  gtk_menu_button_popup (GTK_MENU_BUTTON (self->menu));
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

static void
step_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GPtrArray *all = get_variants (widget)->all;
  guint index = 0;

  g_ptr_array_find (all, get_shown (widget), &index);
  show_nth (ACIES_VARIANT_TABS (widget),
            (index + (g_str_equal (name, "variant.next") ? 1 : all->len - 1)) % all->len);
}

static void
compare_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  acies_typing_commit (widget);
  acies_compare_dialog_present (widget);
}

static GtkWidget *
add_tab (AciesVariantTabs *self)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", TAB_LETTERS, NULL);
  GtkWidget *tab = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "child", label, NULL);

  acies_widget_name_by_labels (tab);
  g_signal_connect (tab, "clicked", G_CALLBACK (tab_clicked_cb), self);
  gtk_widget_set_parent (tab, self->tabs);
  return tab;
}

static void
show_tabs (AciesVariantTabs *self, const AciesVariants *variants)
{
  GtkWidget *tab = gtk_widget_get_first_child (self->tabs);

  for (guint i = 0; i < acies_variants_count (variants); i++)
    {
      const AciesVariant *variant = acies_variants_get (variants, i);

      if (tab == NULL)
        tab = add_tab (self);
      acies_label_printf (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (tab))), "%s%s",
                          variant->army == NULL ? "★ " : "", acies_variant_get_title (variant));
      acies_widget_set_tooltip (
          tab, variant->army == NULL
                   ? _ ("This is the army that is printed, sent and taken to battle")
                   : NULL);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (tab), variant == get_shown (self));
      tab = gtk_widget_get_next_sibling (tab);
    }
  for (GtkWidget *next; tab != NULL; tab = next)
    {
      next = gtk_widget_get_next_sibling (tab);
      gtk_widget_unparent (tab);
    }
}

static void
acies_variant_tabs_update (AciesPane *pane, AciesWorkspace *workspace)
{
  static const char *const for_several[] = { "variant.drop", "variant.compare", "variant.next",
                                             "variant.previous" };
  AciesVariantTabs *self = ACIES_VARIANT_TABS (pane);
  GtkWidget *widget = GTK_WIDGET (self);
  const AciesVariant *shown = get_shown (self);
  guint count = acies_variants_count (get_variants (self));
  gboolean is_army = acies_workspace_get_whole (workspace)->army != NULL;
  gboolean is_draft = shown != NULL && shown->army != NULL;

  gtk_widget_action_set_enabled (widget, "variant.add", is_army && count < ACIES_MAX_VARIANTS);
  gtk_widget_action_set_enabled (widget, "variant.mark", is_draft);
  gtk_widget_action_set_enabled (widget, "variant.rename", shown != NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (for_several); i++)
    gtk_widget_action_set_enabled (widget, for_several[i], count > 1);
  gtk_widget_set_visible (self->bar, is_army);
  gtk_widget_set_visible (self->menu, shown != NULL);
  gtk_widget_set_visible (self->mark, count > 1);
  gtk_widget_set_visible (self->compare, count > 1);
  acies_editable_show (self->name, shown != NULL ? shown->name : NULL);
  show_tabs (self, get_variants (self));
}

static void
acies_variant_tabs_class_init (AciesVariantTabsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_variant_tabs_update;
  gtk_widget_class_install_action (widget_class, "variant.add", NULL, add_action);
  gtk_widget_class_install_action (widget_class, "variant.mark", NULL, mark_action);
  gtk_widget_class_install_action (widget_class, "variant.drop", NULL, drop_action);
  gtk_widget_class_install_action (widget_class, "variant.rename", NULL, rename_action);
  gtk_widget_class_install_action (widget_class, "variant.next", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "variant.previous", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "variant.compare", NULL, compare_action);
  g_type_ensure (ACIES_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("variant-tabs"));
  gtk_widget_class_bind_template_child (widget_class, AciesVariantTabs, bar);
  gtk_widget_class_bind_template_child (widget_class, AciesVariantTabs, tabs);
  gtk_widget_class_bind_template_child (widget_class, AciesVariantTabs, menu);
  gtk_widget_class_bind_template_child (widget_class, AciesVariantTabs, popover);
  gtk_widget_class_bind_template_child (widget_class, AciesVariantTabs, name);
  gtk_widget_class_bind_template_child (widget_class, AciesVariantTabs, mark);
  gtk_widget_class_bind_template_child (widget_class, AciesVariantTabs, compare);
  gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, name_entered_cb);
}

static void
acies_variant_tabs_init (AciesVariantTabs *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
