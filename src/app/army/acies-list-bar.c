#include <glib/gi18n.h>

#include "app/acies-games.h"
#include "app/army/acies-army-parts.h"
#include "app/library/acies-picker.h"
#include "app/widgets/acies-choice-box.h"
#include "app/widgets/acies-document-host.h"
#include "io/games/acies-book.h"
#include "model/acies-starters.h"
#include "rules/lists/acies-list-describe.h"
#include "rules/lists/acies-offers.h"

struct _AciesListBar
{
  AciesPane parent_instance;

  GtkLabel *name;
  GtkWidget *menu;
  GtkPopover *popover;
  GtkLabel *facts;
  AciesChoiceBox *options;
};

G_DEFINE_FINAL_TYPE (AciesListBar, acies_list_bar, ACIES_TYPE_PANE)

static gboolean
has_troops (const AciesArmy *army)
{
  for (guint i = 0; i < army->commands->len; i++)
    if (((AciesCommand *) army->commands->pdata[i])->units->len > 0)
      return TRUE;
  return FALSE;
}

/* @list is NULL for an open army. */
static void
follow (gpointer self, const AciesList *list)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  const AciesGame *game = acies_workspace_get_game (workspace);
  AciesArmy *army = acies_workspace_edit_army (workspace);

  acies_book_follow (acies_catalogue_get_book (acies_get_catalogue ()), game, army, list);
  if (list != NULL && !has_troops (army))
    {
      acies_army_add_compulsory (game, army);
      if (army->name == NULL)
        acies_set_text (&army->name, acies_starter_text (list->name));
    }
  acies_workspace_commit (workspace, _ ("Change List"));
}

static void
list_picked (gpointer self, const AciesDocument *document)
{
  follow (self, document->list);
}

static void
choose_cb (AciesListBar *self)
{
  acies_pick (self, _ ("Choose an Army List"),
              acies_workspace_get_game (acies_widget_get_workspace (self))->id, ACIES_QUERY_LISTS,
              list_picked);
}

static void
leave_cb (AciesListBar *self)
{
  gtk_popover_popdown (self->popover);
  follow (self, NULL);
}

static void
compulsory_cb (AciesListBar *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);

  gtk_popover_popdown (self->popover);
  acies_army_add_compulsory (acies_workspace_get_game (workspace),
                             acies_workspace_edit_army (workspace));
  acies_workspace_commit (workspace, _ ("Add Compulsory Troops"));
}

static void
view_cb (AciesListBar *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  const AciesList *list = acies_workspace_get_army (workspace)->list;
  AciesBook *book = acies_catalogue_get_book (acies_get_catalogue ());
  const AciesList *own =
      list->id != NULL ? acies_book_find (book, acies_workspace_get_game (workspace), list->id)
                       : NULL;
  g_autofree char *path = own != NULL ? g_strdup (acies_book_get_path (book, own)) : NULL;
  AciesDocumentHost *window = acies_widget_get_host (self);

  gtk_popover_popdown (self->popover);
  if (path != NULL)
    acies_document_host_open_path (window, path);
  else
    acies_document_host_open (window, acies_document_new_list (acies_list_copy (list)), NULL);
}

static void
option_chosen_cb (AciesListBar *self, const char *key, gboolean taken)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  AciesArmy *army = acies_workspace_edit_army (workspace);
  const AciesItem *option = acies_list_find_key (army->list, key);

  if (option != NULL)
    acies_army_choose_option (army, option, taken);
  else
    acies_set_remove (&army->options, key);
  acies_workspace_commit (workspace, _ ("Change List Option"));
}

/* Those that apply and, so that they can be dropped, those that were chosen and no longer do. */
static GPtrArray *
list_options (const AciesGame *game, const AciesArmy *army)
{
  g_autoptr (GPtrArray) offered = acies_army_list_items (game, army, ACIES_ITEM_OPTION);
  g_autoptr (GPtrArray) all = acies_item_list (army->list->page, ACIES_ITEM_OPTION);
  GPtrArray *choices = acies_choices_new ();

  for (guint i = 0; i < all->len; i++)
    {
      const AciesItem *option = all->pdata[i];
      gboolean taken = acies_set_has (army->options, option->key);
      g_autofree char *name = acies_item_dup_name (game, option);

      if (taken || g_ptr_array_find (offered, option, NULL))
        acies_choices_add (choices, option->key, name, taken)->detail =
            acies_years_describe (option->when.years);
    }
  return choices;
}

static void
show_facts (AciesListBar *self, const AciesGame *game, const AciesArmy *army)
{
  g_autofree char *years = acies_years_describe (army->list->years);
  g_autofree char *regions = acies_regions_describe (game, acies_army_get_regions (game, army));
  int value = acies_army_get_command_value (game, army);
  g_autoptr (GString) facts = g_string_new (NULL);

  if (army->list->unofficial)
    g_string_append_printf (facts, "%s\n", _ ("Unofficial list, not the army book’s"));
  if (years != NULL)
    g_string_append_printf (facts, "%s\n", years);
  if (regions != NULL)
    g_string_append_printf (facts, "%s\n", regions);
  if (value != ACIES_UNSET)
    g_string_append_printf (facts, _ ("Command value %+d"), value);
  acies_label_show (self->facts, g_strchomp (facts->str));
}

static void
acies_list_bar_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesListBar *self = ACIES_LIST_BAR (pane);
  const AciesGame *game = acies_workspace_get_game (workspace);
  const AciesArmy *army = acies_workspace_get_army (workspace);

  gtk_label_set_text (self->name, army->list != NULL ? acies_list_get_title (army->list)
                                                     : _ ("Choose an Army List…"));
  gtk_widget_set_visible (self->menu, army->list != NULL);
  if (army->list == NULL)
    return;
  show_facts (self, game, army);
  acies_choice_box_show (self->options, list_options (game, army));
}

static void
acies_list_bar_class_init (AciesListBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_list_bar_update;
  g_type_ensure (ACIES_TYPE_CHOICE_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("list-bar"));
  gtk_widget_class_bind_template_child (widget_class, AciesListBar, name);
  gtk_widget_class_bind_template_child (widget_class, AciesListBar, menu);
  gtk_widget_class_bind_template_child (widget_class, AciesListBar, popover);
  gtk_widget_class_bind_template_child (widget_class, AciesListBar, facts);
  gtk_widget_class_bind_template_child (widget_class, AciesListBar, options);
  gtk_widget_class_bind_template_callback (widget_class, choose_cb);
  gtk_widget_class_bind_template_callback (widget_class, leave_cb);
  gtk_widget_class_bind_template_callback (widget_class, compulsory_cb);
  gtk_widget_class_bind_template_callback (widget_class, view_cb);
  gtk_widget_class_bind_template_callback (widget_class, option_chosen_cb);
}

static void
acies_list_bar_init (AciesListBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
