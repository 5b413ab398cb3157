#include "app/library/acies-start-page.h"

#include <glib/gi18n.h>

#include "app/acies-application.h"
#include "app/acies-window.h"
#include "app/library/acies-shelf.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-pane.h"

struct _AciesStartPage
{
  AdwBin parent_instance;

  AciesShelf *shelf;
};

G_DEFINE_FINAL_TYPE (AciesStartPage, acies_start_page, ADW_TYPE_BIN)

static AciesWindow *
get_window (gpointer widget)
{
  return ACIES_WINDOW (gtk_widget_get_root (widget));
}

static AciesHolding *
get_target (GtkWidget *widget)
{
  return acies_shelf_get_target (ACIES_START_PAGE (widget)->shelf);
}

/* Returns: (transfer none) (nullable): the window that shows it. */
static AciesWindow *
open_holding (AciesStartPage *self, const AciesHolding *holding)
{
  AciesDocument *document = acies_open_holding (self, holding);

  return document != NULL ? acies_window_open (get_window (self), document, holding->path) : NULL;
}

static void
chosen_cb (AciesStartPage *self, const AciesHolding *holding)
{
  open_holding (self, holding);
}

static void
targeted_cb (GtkWidget *widget)
{
  const AciesHolding *holding = get_target (widget);
  const AciesDocument *document = holding->document;

  gtk_widget_action_set_enabled (widget, "library.to-battle",
                                 document != NULL && document->army != NULL);
  gtk_widget_action_set_enabled (widget, "library.trash", holding->path != NULL);
}

static void
to_battle_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesWindow *window = open_holding (ACIES_START_PAGE (widget), get_target (widget));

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
  acies_shelf_reload (ACIES_START_PAGE (widget)->shelf);
}

static void
acies_start_page_class_init (AciesStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "library.to-battle", NULL, to_battle_action);
  gtk_widget_class_install_action (widget_class, "library.trash", NULL, trash_action);
  g_type_ensure (ACIES_TYPE_SHELF);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("start-page"));
  gtk_widget_class_bind_template_child (widget_class, AciesStartPage, shelf);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, targeted_cb);
}

static void
acies_start_page_init (AciesStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
