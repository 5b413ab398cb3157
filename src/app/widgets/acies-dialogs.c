#include "app/widgets/acies-dialogs.h"

#include <glib/gi18n.h>

#include "app/widgets/acies-pane.h"
#include "io/storage/acies-bytes.h"

typedef struct
{
  GtkFileChooserNative *chooser;
  GtkWidget *parent;
  AciesFileFunc func;
  GStrv extensions;
  char *path;
} Choosing;

static GtkWindow *
get_window (gpointer widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

void
acies_show_toast (gpointer parent, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_autofree char *text = g_strdup_vprintf (format, args);
  va_end (args);
  gtk_widget_activate_action (parent, "win.toast", "s", text);
}

void
acies_show_error (gpointer parent, const char *heading, const GError *error)
{
  GtkWidget *dialog = adw_message_dialog_new (get_window (parent), heading, error->message);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
finish (Choosing *choosing, gboolean accepted)
{
  if (accepted && get_window (choosing->parent) != NULL)
    choosing->func (choosing->parent, choosing->path);
  g_object_unref (choosing->chooser);
  g_object_unref (choosing->parent);
  g_strfreev (choosing->extensions);
  g_free (choosing->path);
  g_free (choosing);
}

static void
replace_response_cb (Choosing *choosing, const char *response)
{
  finish (choosing, g_str_equal (response, "replace"));
}

/* The chooser asked only about the name as it was typed. */
static void
confirm_replacing (Choosing *choosing)
{
  g_autofree char *name = g_filename_display_basename (choosing->path);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (get_window (choosing->parent), _ ("Replace File?"), NULL));

  adw_message_dialog_format_body (dialog, _ ("There is already a file called “%s”."), name);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "replace", _ ("_Replace"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (replace_response_cb), choosing);
  gtk_window_present (GTK_WINDOW (dialog));
}

static gboolean
lacks_extension (const Choosing *choosing)
{
  for (gsize i = 0; choosing->extensions[i] != NULL; i++)
    {
      g_autofree char *extension = g_strconcat (".", choosing->extensions[i], NULL);

      if (acies_path_has_extension (choosing->path, extension))
        return FALSE;
    }
  return TRUE;
}

static void
chooser_response_cb (Choosing *choosing, int response)
{
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (choosing->chooser);
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  choosing->path = file != NULL ? g_file_get_path (file) : NULL;
  if (choosing->path == NULL
      || gtk_file_chooser_get_action (chooser) != GTK_FILE_CHOOSER_ACTION_SAVE
      || !lacks_extension (choosing))
    {
      finish (choosing, choosing->path != NULL);
      return;
    }

  g_autofree char *typed = choosing->path;
  choosing->path = g_strconcat (typed, ".", choosing->extensions[0], NULL);
  if (g_file_test (choosing->path, G_FILE_TEST_EXISTS))
    confirm_replacing (choosing);
  else
    finish (choosing, TRUE);
}

void
acies_choose_file (gpointer parent, AciesFileRequest request, AciesFileFunc func)
{
  Choosing *choosing = g_new0 (Choosing, 1);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  choosing->chooser = gtk_file_chooser_native_new (
      request.title, get_window (parent),
      request.name != NULL         ? GTK_FILE_CHOOSER_ACTION_SAVE
      : request.extensions != NULL ? GTK_FILE_CHOOSER_ACTION_OPEN
                                   : GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
      NULL, NULL);
  choosing->parent = g_object_ref (parent);
  choosing->func = func;
  choosing->extensions = g_strsplit (request.extensions != NULL ? request.extensions : "", " ", -1);

  GtkFileChooser *chooser = GTK_FILE_CHOOSER (choosing->chooser);
  gtk_file_filter_set_name (filter, request.kind);
  for (gsize i = 0; choosing->extensions[i] != NULL; i++)
    gtk_file_filter_add_suffix (filter, choosing->extensions[i]);
  if (request.extensions != NULL)
    gtk_file_chooser_add_filter (chooser, filter);
  if (request.folder != NULL && g_mkdir_with_parents (request.folder, 0755) == 0)
    {
      g_autoptr (GFile) folder = g_file_new_for_path (request.folder);

      gtk_file_chooser_set_current_folder (chooser, folder, NULL);
    }
  if (request.name != NULL)
    {
      g_autofree char *name = acies_file_name_new (request.name, choosing->extensions[0]);

      gtk_file_chooser_set_current_name (chooser, name);
    }
  g_signal_connect_swapped (chooser, "response", G_CALLBACK (chooser_response_cb), choosing);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
acies_dialog_add_remarks (AdwMessageDialog *dialog, const char *remarks)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ACIES_UI ("remarks"));
  g_autofree char *text = g_strchomp (g_strdup (remarks));

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "label")), text);
  adw_message_dialog_set_extra_child (dialog,
                                      GTK_WIDGET (gtk_builder_get_object (builder, "remarks")));
}
