#include "app/library/acies-start-page.h"

#include <glib/gi18n.h>

#include "app/acies-games.h"
#include "app/acies-preferences.h"
#include "app/library/acies-library-list.h"
#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-document-host.h"
#include "app/widgets/acies-pane.h"
#include "io/games/acies-book.h"

struct _AciesStartPage
{
  AdwBin parent_instance;

  GtkBox *games;
  AciesLibraryList *library_list;
};

G_DEFINE_FINAL_TYPE (AciesStartPage, acies_start_page, ADW_TYPE_BIN)

static AciesLibraryItem *
get_target (GtkWidget *widget)
{
  return acies_library_list_get_target (ACIES_START_PAGE (widget)->library_list);
}

/* Returns: (transfer none) (nullable): the window that shows it. */
static AciesDocumentHost *
open_library_item (AciesStartPage *self, const AciesLibraryItem *library_item)
{
  AciesDocument *document = acies_open_library_item (self, library_item);

  return document != NULL
             ? acies_document_host_open (acies_widget_get_host (self), document, library_item->path)
             : NULL;
}

static void
chosen_cb (AciesStartPage *self, const AciesLibraryItem *library_item)
{
  open_library_item (self, library_item);
}

static void
game_clicked_cb (AciesStartPage *self, GtkActionable *button)
{
  acies_library_list_choose_game (
      self->library_list,
      g_variant_get_string (gtk_actionable_get_action_target_value (button), NULL));
}

static void
targeted_cb (GtkWidget *widget)
{
  const AciesLibraryItem *library_item = get_target (widget);
  const AciesDocument *document = library_item->document;
  gboolean usable = document != NULL && acies_get_game (document) != NULL;

  gtk_widget_action_set_enabled (widget, "library.new-army", usable && document->list != NULL);
  gtk_widget_action_set_enabled (widget, "library.to-battle", usable && document->army != NULL);
  gtk_widget_action_set_enabled (widget, "library.trash", library_item->path != NULL);
}

static void
new_army_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const AciesDocument *document = get_target (widget)->document;
  const AciesGame *usual = acies_get_usual_game ();
  const AciesGame *game =
      document->list->edition == NULL && g_str_equal (document->list->game, usual->id)
          ? usual
          : acies_get_game (document);

  acies_document_host_open (
      acies_widget_get_host (widget),
      acies_document_new_army (acies_sign_army (acies_book_new_army (
          acies_catalogue_get_book (acies_get_catalogue ()), game, document->list, 0, NULL, 0))),
      NULL);
}

static void
to_battle_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesDocumentHost *window = open_library_item (ACIES_START_PAGE (widget), get_target (widget));

  if (window != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.to-battle", NULL);
}

static void
trash_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GFile) file = g_file_new_for_path (get_target (widget)->path);
  g_autofree char *base = g_filename_display_basename (get_target (widget)->path);
  g_autoptr (GError) error = NULL;

  if (g_file_trash (file, NULL, &error))
    acies_show_toast (widget, _ ("“%s” moved to the trash"), base);
  else
    acies_show_error (widget, _ ("Could Not Move to the Trash"), error);
  acies_reload_catalogue ();
}

static void
acies_start_page_class_init (AciesStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "library.new-army", NULL, new_army_action);
  gtk_widget_class_install_action (widget_class, "library.to-battle", NULL, to_battle_action);
  gtk_widget_class_install_action (widget_class, "library.trash", NULL, trash_action);
  g_type_ensure (ACIES_TYPE_LIBRARY_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("start-page"));
  gtk_widget_class_bind_template_child (widget_class, AciesStartPage, library_list);
  gtk_widget_class_bind_template_child (widget_class, AciesStartPage, games);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, targeted_cb);
}

static void
acies_start_page_init (AciesStartPage *self)
{
  g_autoptr (GPtrArray) games = acies_list_game_names ();

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < games->len; i++)
    {
      const AciesChoice *game = games->pdata[i];
      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", game->name, "action-target",
                        g_variant_new_string (game->id), "action-name", "app.game", NULL);

      g_signal_connect_swapped (button, "clicked", G_CALLBACK (game_clicked_cb), self);
      gtk_box_append (self->games, button);
    }
}
