#include "app/library/acies-restore-dialog.h"

#include <glib/gi18n.h>

#include "app/acies-games.h"
#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-pane.h"
#include "io/library/acies-backup.h"
#include "io/library/acies-differences.h"
#include "io/library/acies-library.h"
#include "io/storage/acies-bytes.h"
#include "io/storage/acies-versions.h"

#define QUESTION_KEY "acies-question"

typedef struct
{
  GtkWidget *parent;
  GPtrArray *items; /* AciesRestoreItem, or the versions as AciesLibraryItem. */
  char *path;
  AciesRestoreFunc restore;
  void (*reload) (gpointer parent);
} Question;

static void
question_free (Question *question)
{
  g_ptr_array_unref (question->items);
  g_free (question->path);
  g_free (question);
}

/* Takes what @question holds. */
static Question *
present (GtkBuilder *builder, Question question)
{
  GObject *dialog = gtk_builder_get_object (builder, "dialog");
  Question *kept = g_memdup2 (&question, sizeof question);

  g_object_set_data_full (dialog, QUESTION_KEY, kept, (GDestroyNotify) question_free);
  gtk_window_set_transient_for (GTK_WINDOW (dialog),
                                GTK_WINDOW (gtk_widget_get_root (question.parent)));
  gtk_window_present (GTK_WINDOW (dialog));
  return kept;
}

static GtkBuilder *
add_row (GtkBuilder *dialog, guint index, const char *title, const char *path, GBytes *other)
{
  GtkBuilder *row = acies_list_box_claim (GTK_LIST_BOX (gtk_builder_get_object (dialog, "list")),
                                          index, ACIES_UI ("difference-row"));
  g_autofree char *differences = acies_file_dup_differences (acies_get_catalogue (), path, other);

  acies_label_show (acies_builder_get_label (row, "title"), title);
  acies_label_show (acies_builder_get_label (row, "differences"), differences);
  return row;
}

static void
chosen_cb (GtkDropDown *drop_down, GParamSpec *property, AciesRestoreItem *item)
{
  item->choice = acies_drop_down_get_number (drop_down);
}

static void
add_item (GtkBuilder *dialog, guint index, AciesRestoreItem *item)
{
  g_autofree char *name = g_utf8_make_valid (item->name, -1);
  GtkDropDown *drop_down = GTK_DROP_DOWN (
      gtk_builder_get_object (add_row (dialog, index, name, item->path, item->bytes), "choice"));
  GPtrArray *choices = acies_choices_new ();

  acies_choices_add_number (choices, ACIES_RESTORE_KEEP_MINE, _ ("Keep Mine"), TRUE);
  acies_choices_add_number (choices, ACIES_RESTORE_TAKE, _ ("Use the Backup’s"), FALSE);
  if (item->may_keep_both)
    acies_choices_add_number (choices, ACIES_RESTORE_KEEP_BOTH, _ ("Keep Both"), FALSE);
  acies_drop_down_show (drop_down, choices);
  gtk_widget_show (GTK_WIDGET (drop_down));
  g_signal_connect (drop_down, "notify::selected", G_CALLBACK (chosen_cb), item);
}

static void
restore_cb (const Question *question)
{
  question->restore (question->parent, question->items);
}

void
acies_ask_what_to_restore (GtkWidget *parent, GPtrArray *items, AciesRestoreFunc func)
{
  g_autoptr (GPtrArray) differing = g_ptr_array_new ();

  for (guint i = 0; i < items->len; i++)
    if (((const AciesRestoreItem *) items->pdata[i])->differs)
      g_ptr_array_add (differing, items->pdata[i]);
  if (differing->len == 0)
    {
      func (parent, items);
      return;
    }

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ACIES_UI ("restore-dialog"));
  guint missing = items->len - differing->len;
  for (guint i = 0; i < differing->len; i++)
    add_item (builder, i, differing->pdata[i]);
  if (missing > 0)
    acies_label_printf (acies_builder_get_label (builder, "missing"),
                        ngettext ("%u file that you lack comes back too.",
                                  "%u files that you lack come back too.", missing),
                        missing);
  g_signal_connect_swapped (
      gtk_builder_get_object (builder, "dialog"), "response::restore", G_CALLBACK (restore_cb),
      present (builder, (Question){ parent, g_ptr_array_ref (items), .restore = func }));
}

static void
version_chosen_cb (const Question *question, GtkListBoxRow *row)
{
  const AciesLibraryItem *version = question->items->pdata[gtk_list_box_row_get_index (row)];
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = acies_file_read (version->path, &error);
  g_autoptr (GtkRoot) dialog = g_object_ref (gtk_widget_get_root (GTK_WIDGET (row)));

  if (bytes != NULL && acies_versions_replace (question->path, bytes, &error))
    question->reload (question->parent);
  else
    acies_show_error (question->parent, _ ("Could Not Restore"), error);
  gtk_window_destroy (GTK_WINDOW (dialog));
}

void
acies_offer_earlier_versions (GtkWidget *parent, const char *path, void (*reload) (gpointer parent))
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ACIES_UI ("versions-dialog"));
  GPtrArray *versions = acies_library_load_versions (path);
  GtkWidget *list = GTK_WIDGET (gtk_builder_get_object (builder, "list"));

  for (guint i = 0; i < versions->len; i++)
    {
      const AciesLibraryItem *version = versions->pdata[i];
      g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (version->modified);
      g_autofree char *title =
          time != NULL ? g_date_time_format (time, _ ("%-d %b %Y, %H:%M")) : NULL;
      g_autoptr (GBytes) bytes = acies_file_read (version->path, NULL);

      if (bytes == NULL)
        bytes = g_bytes_new (NULL, 0);
      add_row (builder, i, title, path, bytes);
    }
  gtk_widget_set_visible (gtk_widget_get_ancestor (list, GTK_TYPE_SCROLLED_WINDOW),
                          versions->len > 0);
  adw_message_dialog_set_body (
      ADW_MESSAGE_DIALOG (gtk_builder_get_object (builder, "dialog")),
      versions->len > 0 ? _ (
          "Each shows what it would change. Choose one to put it back; what you have now is kept as another version.")
                        : _ ("There are none yet."));
  g_signal_connect_swapped (
      list, "row-activated", G_CALLBACK (version_chosen_cb),
      present (builder, (Question){ parent, versions, g_strdup (path), .reload = reload }));
}
