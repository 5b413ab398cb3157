#include "app/widgets/acies-which-dialog.h"

#include <glib/gi18n.h>

#include "app/acies-games.h"
#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-pane.h"
#include "io/import/acies-army-search.h"
#include "io/spreadsheet/acies-workbook.h"
#include "io/storage/acies-files.h"

typedef struct _Question Question;

struct _Question
{
  GtkWidget *parent;
  char *path;
  AciesWhichFunc func;
  GPtrArray *choices;
  GtkWindow *dialog;
  GtkListBox *list;
  char *encoding;  /* Once that has been answered. */
  AciesArmy *army; /* Whose leaders are sought; may be NULL. */
  void (*answer) (const Question *question, const char *choice);
};

static void
question_free (gpointer data)
{
  Question *question = data;

  g_clear_weak_pointer (&question->parent);
  g_free (question->path);
  g_free (question->encoding);
  g_clear_pointer (&question->army, acies_army_free);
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
    question->answer (question, choice);
}

static void
answer_part (const Question *question, const char *choice)
{
  question->func (question->parent, question->path, choice, question->encoding);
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
  question->answer = answer_part;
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

static void
ask_among_leaders (gpointer parent, const char *path, const AciesArmy *army, const char *encoding,
                   AciesWhichFunc func)
{
  AciesImportOptions options = { army->game, army->edition, .encoding = encoding };
  g_autoptr (GPtrArray) finds =
      acies_path_is_readable (path) && !acies_path_is_native (path)
          ? acies_file_find_armies (acies_get_catalogue (), path, &options, TRUE, NULL)
          : NULL;

  if (finds == NULL || finds->len == 1 || acies_finds_match (finds, army->name) != NULL)
    {
      func (parent, path, NULL, encoding);
      return;
    }

  Question *question = question_new (parent, _ ("Which Army’s Leaders?"), path, func);
  question->encoding = g_strdup (encoding);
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

static void
answer_encoding (const Question *question, const char *encoding)
{
  if (question->army != NULL)
    ask_among_leaders (question->parent, question->path, question->army, encoding, question->func);
  else
    question->func (question->parent, question->path, NULL, encoding);
}

/* Returns whether it had to ask. @army may be NULL. */
static gboolean
ask_encoding (gpointer parent, const char *path, const AciesArmy *army, AciesWhichFunc func)
{
  if (!acies_file_needs_encoding (path, NULL))
    return FALSE;

  g_autoptr (GPtrArray) encodings = acies_choices_new_for_encodings (NULL);
  g_autofree char *name = g_filename_display_basename (path);
  Question *question = question_new (parent, _ ("Which Encoding?"), path, func);

  question->army = army != NULL ? acies_army_copy (army) : NULL;
  question->answer = answer_encoding;
  adw_message_dialog_format_body (
      ADW_MESSAGE_DIALOG (question->dialog),
      _ ("“%s” is not UTF-8 text. Excel on Windows usually saves CSV as Windows-1252, and Unicode Text as UTF-16."),
      name);
  for (guint i = 1; i < encodings->len; i++)
    {
      const AciesChoice *encoding = encodings->pdata[i];

      add_choice (question, encoding->name, "", encoding->id);
    }
  present (question);
  return TRUE;
}

gboolean
acies_file_needs_encoding (const char *path, const char *encoding)
{
  gboolean is_text = acies_path_is_readable (path) && !acies_path_is_native (path)
                     && !acies_path_is_workbook (path);
  g_autoptr (GBytes) bytes = is_text ? acies_file_read (path, NULL) : NULL;
  g_autofree char *text = bytes != NULL ? acies_file_read_text (path, encoding, NULL) : NULL;

  return bytes != NULL && text == NULL;
}

GPtrArray *
acies_choices_new_for_encodings (const char *taken)
{
  static const char *const encodings[][2] = {
    { "UTF-8", N_ ("UTF-8") },
    { "Windows-1252", N_ ("Windows-1252 (Western)") },
    { "UTF-16", N_ ("UTF-16 (Unicode Text)") },
    { "Macintosh", N_ ("Mac Roman") },
    { "ISO-8859-15", N_ ("ISO-8859-15 (Western)") },
    { "IBM850", N_ ("IBM850 (MS-DOS)") },
    { "Windows-1250", N_ ("Windows-1250 (Central European)") },
    { "Windows-1251", N_ ("Windows-1251 (Cyrillic)") },
    { "Windows-1253", N_ ("Windows-1253 (Greek)") },
  };
  GPtrArray *choices = acies_choices_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    acies_choices_add (choices, encodings[i][0], _ (encodings[i][1]),
                       g_strcmp0 (taken, encodings[i][0]) == 0);
  return choices;
}

void
acies_ask_which_leaders (gpointer parent, const char *path, const AciesArmy *army,
                         AciesWhichFunc func)
{
  if (!ask_encoding (parent, path, army, func))
    ask_among_leaders (parent, path, army, NULL, func);
}

void
acies_ask_which_sheet (gpointer parent, const char *path, AciesWhichFunc func)
{
  g_auto (GStrv) sheets = acies_file_list_sheets (path);

  if (ask_encoding (parent, path, NULL, func))
    return;
  if (g_strv_length (sheets) < 2)
    {
      func (parent, path, NULL, NULL);
      return;
    }

  Question *question = question_new (parent, _ ("Which Sheet?"), path, func);
  for (gsize i = 0; sheets[i] != NULL; i++)
    add_choice (question, sheets[i], "", sheets[i]);
  present (question);
}
