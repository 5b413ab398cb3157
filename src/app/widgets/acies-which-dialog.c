#include "app/widgets/acies-which-dialog.h"

#include <glib/gi18n.h>

#include "app/acies-application.h"
#include "app/widgets/acies-pane.h"
#include "io/acies-army-search.h"
#include "io/acies-files.h"

typedef struct
{
  GtkWidget *parent;
  char *path;
  AciesWhichFunc func;
  GPtrArray *choices;
  GtkWindow *dialog;
  GtkListBox *list;
} Question;

static void
question_free (gpointer data)
{
  Question *question = data;

  g_clear_weak_pointer (&question->parent);
  g_free (question->path);
  g_ptr_array_unref (question->choices);
  g_free (question);
}

static void
row_activated_cb (Question *question, GtkListBoxRow *row)
{
  g_autoptr (GtkWindow) dialog = g_object_ref (question->dialog);
  const char *choice = question->choices->pdata[gtk_list_box_row_get_index (row)];

  gtk_window_destroy (dialog);
  if (question->parent != NULL && gtk_widget_get_root (question->parent) != NULL)
    question->func (question->parent, question->path, choice);
}

/* Returns: (transfer none): a question that lasts as long as its dialog. */
static Question *
question_new (gpointer parent, const char *heading, const char *path, AciesWhichFunc func)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ACIES_UI ("which-dialog"));
  g_autofree char *name = g_filename_display_basename (path);
  Question *question = g_new0 (Question, 1);

  g_set_weak_pointer (&question->parent, parent);
  question->path = g_strdup (path);
  question->func = func;
  question->choices = g_ptr_array_new_with_free_func (g_free);
  question->dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));
  question->list = GTK_LIST_BOX (gtk_builder_get_object (builder, "choices"));
  g_object_set_data_full (G_OBJECT (question->dialog), "question", question, question_free);
  g_signal_connect_swapped (question->list, "row-activated", G_CALLBACK (row_activated_cb),
                            question);
  adw_message_dialog_set_heading (ADW_MESSAGE_DIALOG (question->dialog), heading);
  adw_message_dialog_format_body (ADW_MESSAGE_DIALOG (question->dialog),
                                  _ ("“%s” holds more than one."), name);
  gtk_window_set_transient_for (question->dialog, GTK_WINDOW (gtk_widget_get_root (parent)));
  return question;
}

static void
add_choice (Question *question, const char *title, const char *subtitle, const char *choice)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                 "title-lines", 2, "subtitle-lines", 1, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), subtitle);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             gtk_image_new_from_icon_name ("go-next-symbolic"));
  gtk_list_box_append (question->list, row);
  g_ptr_array_add (question->choices, g_strdup (choice));
}

static void
present (Question *question)
{
  gtk_window_present (question->dialog);
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (question->list, 0)));
}

/* @known, which may be NULL, is a name that settles it. */
static void
ask_among_armies (gpointer parent, const char *path, const AciesImportOptions *options,
                  gboolean leaders, const char *known, AciesWhichFunc func)
{
  g_autoptr (GPtrArray) finds =
      acies_path_is_readable (path) && !acies_path_is_native (path)
          ? acies_file_find_armies (acies_get_catalogue (), path, options, leaders, NULL)
          : NULL;

  if (finds == NULL || finds->len == 1 || acies_finds_match (finds, known) != NULL)
    {
      func (parent, path, NULL);
      return;
    }

  Question *question =
      question_new (parent, leaders ? _ ("Which Army’s Leaders?") : _ ("Which Army?"), path, func);
  for (guint i = 0; i < finds->len; i++)
    {
      const AciesFind *find = finds->pdata[i];
      g_autofree char *number = g_strdup_printf ("%u", i + 1);
      g_autofree char *unnamed = g_strdup_printf (_ ("Army %u"), i + 1);
      g_autofree char *place =
          find->sheet != NULL ? g_strdup_printf (_ ("On the sheet “%s”"), find->sheet) : NULL;

      add_choice (question, find->name != NULL ? find->name : unnamed, place != NULL ? place : "",
                  number);
    }
  present (question);
}

void
acies_ask_which_army (gpointer parent, const char *path, AciesWhichFunc func)
{
  AciesImportOptions options = acies_get_import_options (parent);

  ask_among_armies (parent, path, &options, FALSE, NULL, func);
}

void
acies_ask_which_leaders (gpointer parent, const char *path, const AciesArmy *army,
                         AciesWhichFunc func)
{
  ask_among_armies (parent, path, &(AciesImportOptions){ army->game, army->edition }, TRUE,
                    army->name, func);
}

void
acies_ask_which_sheet (gpointer parent, const char *path, AciesWhichFunc func)
{
  g_auto (GStrv) sheets = acies_file_list_sheets (path);

  if (g_strv_length (sheets) < 2)
    {
      func (parent, path, NULL);
      return;
    }

  Question *question = question_new (parent, _ ("Which Sheet?"), path, func);
  for (gsize i = 0; sheets[i] != NULL; i++)
    add_choice (question, sheets[i], "", sheets[i]);
  present (question);
}
