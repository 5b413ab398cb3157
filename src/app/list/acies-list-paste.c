#include "app/list/acies-list-paste.h"

#include <glib/gi18n.h>

#include "app/acies-games.h"
#include "app/list/acies-list-editing.h"
#include "app/review/acies-review-list.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-document-host.h"
#include "io/import/acies-list-headers.h"
#include "text/lists/acies-page.h"

struct _AciesListPaste
{
  AdwWindow parent_instance;

  AdwWindowTitle *heading;
  AciesReviewList *lines;

  char *new_game; /* The id of a new list's game; NULL where the page is for the window's list. */
  char *text;
  GHashTable *answers;
  AciesReview *review;
};

G_DEFINE_FINAL_TYPE (AciesListPaste, acies_list_paste, ADW_TYPE_WINDOW)

static AciesWorkspace *
get_workspace (AciesListPaste *self)
{
  return acies_widget_get_workspace (gtk_window_get_transient_for (GTK_WINDOW (self)));
}

/* Returns: (transfer full) (nullable): the review of reading the page into @list. */
static AciesReview *
read_into (AciesListPaste *self, AciesList *list, AciesItem **last, GError **error)
{
  AciesCatalogue *catalogue = acies_get_catalogue ();
  const AciesGame *game = self->new_game != NULL ? acies_get_usual_game ()
                                                 : acies_workspace_get_game (get_workspace (self));
  AciesPageRequest request = {
    self->new_game == NULL ? acies_list_get_selected (list, get_workspace (self)) : NULL,
    acies_book_get_finder (acies_catalogue_get_book (catalogue)),
    self->answers,
  };

  return acies_list_read_page (game, list, self->text, &request, last, error);
}

static gboolean
refresh (AciesListPaste *self, GError **error)
{
  g_autoptr (AciesList) list =
      self->new_game != NULL
          ? acies_list_new (self->new_game, NULL)
          : acies_list_copy (acies_workspace_get_document (get_workspace (self))->list);
  g_autoptr (AciesReview) old = self->review;

  self->review = read_into (self, list, NULL, error);
  acies_review_list_show (self->lines, self->review);
  adw_window_title_set_subtitle (self->heading, acies_list_get_title (list));
  return self->review != NULL;
}

static void
retyped_cb (AciesListPaste *self, const AciesReviewItem *item, const char *text)
{
  g_hash_table_insert (self->answers, g_strdup (item->key), g_strdup (text));
  refresh (self, NULL);
}

static void
chosen_cb (AciesListPaste *self, const AciesReviewItem *item, const AciesReviewChoice *choice)
{
  retyped_cb (self, item, choice->text);
}

static void
add_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesListPaste *self = ACIES_LIST_PASTE (widget);
  AciesWorkspace *workspace = get_workspace (self);
  AciesList *list = self->new_game != NULL ? acies_list_new (self->new_game, NULL)
                                           : acies_workspace_edit (workspace)->list;
  AciesItem *last = NULL;
  g_autoptr (AciesReview) review = read_into (self, list, &last, NULL);

  if (self->new_game != NULL)
    {
      AciesDocumentHost *window = acies_document_host_open (acies_widget_get_host (self),
                                                            acies_document_new_list (list), NULL);

      acies_workspace_mark_modified (acies_widget_get_workspace (window));
    }
  else if (review != NULL)
    {
      acies_workspace_commit (workspace, _ ("Add Rows"));
      acies_workspace_select (workspace, acies_item_get_shown (last)->id);
    }
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
acies_list_paste_finalize (GObject *object)
{
  AciesListPaste *self = ACIES_LIST_PASTE (object);

  g_free (self->new_game);
  g_free (self->text);
  g_hash_table_unref (self->answers);
  g_clear_pointer (&self->review, acies_review_free);
  G_OBJECT_CLASS (acies_list_paste_parent_class)->finalize (object);
}

static void
acies_list_paste_class_init (AciesListPasteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = acies_list_paste_finalize;
  gtk_widget_class_install_action (widget_class, "page.add", NULL, add_action);
  g_type_ensure (ACIES_TYPE_REVIEW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("list-paste"));
  gtk_widget_class_bind_template_child (widget_class, AciesListPaste, heading);
  gtk_widget_class_bind_template_child (widget_class, AciesListPaste, lines);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, retyped_cb);
}

static void
acies_list_paste_init (AciesListPaste *self)
{
  self->answers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
acies_list_paste_show (GtkWidget *widget, const AciesGame *game, const char *text)
{
  AciesListPaste *self =
      g_object_new (ACIES_TYPE_LIST_PASTE, "transient-for", gtk_widget_get_root (widget), NULL);
  g_autoptr (GError) error = NULL;

  self->new_game = game != NULL ? g_strdup (game->id) : NULL;
  self->text = g_strdup (text);
  if (refresh (self, &error))
    gtk_window_present (GTK_WINDOW (self));
  else
    {
      acies_show_toast (widget, "%s", error->message);
      gtk_window_destroy (GTK_WINDOW (self));
    }
}
