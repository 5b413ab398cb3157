#include "app/review/acies-review-dialog.h"

#include <glib/gi18n.h>

#include "app/acies-games.h"
#include "app/review/acies-review-accept.h"
#include "app/review/acies-review-labels.h"
#include "app/review/acies-review-list.h"
#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-document-host.h"
#include "app/widgets/acies-pane.h"
#include "app/widgets/acies-which-dialog.h"
#include "app/widgets/acies-wrap-box.h"
#include "io/spreadsheet/acies-workbook.h"
#include "io/storage/acies-files.h"

#define TYPING_PAUSE_MS 200
#define WIDTH 1060
#define HEIGHT 700
#define MARGIN 32

struct _AciesReviewDialog
{
  AdwWindow parent_instance;

  GtkButton *accept;
  GtkDropDown *army;
  GtkDropDown *game;
  GtkDropDown *edition;
  GtkDropDown *encoding;
  GtkPaned *panes;
  GtkWidget *view;
  GtkTextBuffer *text;
  GtkStack *stack;
  AciesReviewList *list;
  GtkLabel *problem;
  GtkLabel *advice;
  GtkWidget *footer;
  GtkLabel *summary;
  GtkLabel *commands;
  GtkWidget *forget;
  GtkWidget *confirm;
  GtkToggleButton *share;

  AciesArmySource *source;
  gboolean for_side;
  gboolean showing; /* The controls are being set, and not by the player. */
  guint pause;
};

G_DEFINE_FINAL_TYPE (AciesReviewDialog, acies_review_dialog, ADW_TYPE_WINDOW)

/* The game that the army was read as, or else would be. */
static const AciesGame *
get_game (AciesReviewDialog *self)
{
  const AciesArmySource *source = self->source;
  const AciesGame *game = source->read_as;

  if (game == NULL && source->game != NULL)
    game = acies_catalogue_get_game (source->catalogue, source->game, source->edition, NULL);
  if (game == NULL)
    game = acies_catalogue_get_game (source->catalogue, source->usual_game, source->usual_edition,
                                     NULL);
  return game != NULL ? game : acies_get_usual_game ();
}

static gboolean
can_accept (AciesReviewDialog *self)
{
  return self->source->army != NULL
         && (!self->for_side || g_str_equal (self->source->army->game, self->source->usual_game));
}

/* Takes @choices. The drop-down and its label are hidden unless there is a choice to make. */
static void
show_setting (GtkDropDown *drop_down, GPtrArray *choices)
{
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (drop_down)), choices->len > 1);
  if (choices->len > 0)
    acies_drop_down_show (drop_down, choices);
  else
    g_ptr_array_unref (choices);
}

static void
show_source (AciesReviewDialog *self)
{
  const AciesArmySource *source = self->source;
  const AciesGame *game = get_game (self);
  const char *text = acies_army_source_get_text (source);
  g_autofree char *shown = NULL;

  show_setting (self->army, acies_choices_new_for_finds (source));
  show_setting (self->game, acies_choices_new_for_games (game));
  show_setting (self->edition,
                acies_choices_new_for_kind (game, ACIES_KIND_EDITION, game->edition->id));
  show_setting (self->encoding, acies_army_source_is_text_file (source)
                                    ? acies_choices_new_for_encodings (source->encoding)
                                    : acies_choices_new ());
  gtk_text_view_set_editable (GTK_TEXT_VIEW (self->view), !source->undecodable);
  g_object_get (self->text, "text", &shown, NULL);
  if (!g_str_equal (shown, text))
    gtk_text_buffer_set_text (self->text, strlen (text) <= ACIES_MAX_LIST_BYTES ? text : "", -1);
}

static void
show_problem (AciesReviewDialog *self)
{
  const AciesArmySource *source = self->source;

  if (source->undecodable)
    {
      acies_label_printf (self->problem, _ ("This File Is Not %s Text"),
                          source->encoding != NULL ? source->encoding : "UTF-8");
      gtk_label_set_text (
          self->advice,
          _ ("Choose its encoding above. Excel on Windows usually saves CSV as Windows-1252, and Unicode Text as UTF-16."));
    }
  else if (source->army != NULL)
    {
      acies_label_printf (self->problem, _ ("This Army Is for %s"), source->read_as->name);
      acies_label_printf (
          self->advice, _ ("The battle is for %s. If the list is too, choose that game above."),
          acies_workspace_get_game (acies_widget_get_workspace (acies_widget_get_host (self)))
              ->name);
    }
  else if (source->path == NULL && *source->text == '\0')
    {
      gtk_label_set_text (self->problem, _ ("Paste or Type a List"));
      acies_label_printf (
          self->advice,
          _ ("It may have lines such as “%s”, or be cells from a spreadsheet. What each line becomes is shown here."),
          acies_game_name_of (get_game (self), ACIES_KIND_TERM, "example-line"));
    }
  else
    {
      gtk_label_set_text (self->problem, _ ("No Army Was Read"));
      gtk_label_set_text (self->advice, source->error->message);
    }
}

static void
show_footer (AciesReviewDialog *self)
{
  const AciesArmySource *source = self->source;
  gboolean sound = can_accept (self);
  gboolean answered = source->names != NULL || g_hash_table_size (source->answers) > 0;
  g_autofree char *summary = sound ? acies_army_source_summarise (source) : NULL;
  g_autofree char *commands = sound ? acies_army_source_describe_commands (source) : NULL;

  acies_label_show (self->summary, summary);
  acies_label_show (self->commands, commands);
  gtk_widget_set_visible (self->confirm,
                          sound && acies_review_count (source->review, ACIES_FATE_ASSUMED) > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->share), sound && source->unsplit);
  gtk_widget_set_visible (self->forget, answered);
  gtk_widget_set_visible (self->footer, sound || answered);
}

static void
refresh (AciesReviewDialog *self)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  acies_army_source_read (self->source);
  self->showing = TRUE;
  acies_review_list_show (self->list, self->source->review);
  show_source (self);
  show_footer (self);
  if (!can_accept (self))
    show_problem (self);
  gtk_stack_set_visible_child (
      self->stack, can_accept (self) ? GTK_WIDGET (self->list)
                                     : gtk_widget_get_parent (GTK_WIDGET (self->advice)));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.accept", can_accept (self));
  self->showing = FALSE;
}

/* With nothing left to settle, Enter takes the army. */
static void
refresh_answered (AciesReviewDialog *self)
{
  refresh (self);
  if (can_accept (self) && !acies_review_has_doubts (self->source->review))
    gtk_widget_grab_focus (GTK_WIDGET (self->accept));
}

static gboolean
paused_cb (gpointer data)
{
  AciesReviewDialog *self = data;

  self->pause = 0;
  refresh (self);
  return G_SOURCE_REMOVE;
}

static void
text_changed_cb (AciesReviewDialog *self)
{
  g_autofree char *text = NULL;

  if (self->showing)
    return;
  g_object_get (self->text, "text", &text, NULL);
  acies_army_source_set_text (self->source, text);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.accept", TRUE);
  g_clear_handle_id (&self->pause, g_source_remove);
  self->pause = g_timeout_add (TYPING_PAUSE_MS, paused_cb, self);
}

static void
setting_changed_cb (AciesReviewDialog *self, GParamSpec *pspec, GtkDropDown *drop_down)
{
  AciesArmySource *source = self->source;

  if (self->showing || source == NULL)
    return;
  if (drop_down == self->army)
    source->nth = acies_drop_down_get_number (drop_down);
  else if (drop_down == self->encoding)
    acies_army_source_set_encoding (source, acies_drop_down_get_id (drop_down));
  else
    {
      acies_set_text (&source->game, acies_drop_down_get_id (self->game));
      acies_set_text (&source->edition,
                      drop_down == self->edition ? acies_drop_down_get_id (drop_down) : NULL);
    }
  if (drop_down == self->game)
    acies_army_source_forget_answers (source);
  refresh (self);
}

static void
chosen_cb (AciesReviewDialog *self, const AciesReviewItem *item, const AciesReviewChoice *choice)
{
  acies_army_source_choose (self->source, item, choice);
  refresh_answered (self);
}

static void
retyped_cb (AciesReviewDialog *self, const AciesReviewItem *item, const char *text)
{
  acies_army_source_retype (self->source, item, text);
  refresh_answered (self);
}

static void
confirm_cb (AciesReviewDialog *self)
{
  acies_army_source_confirm_names (self->source);
  refresh_answered (self);
}

static void
forget_cb (AciesReviewDialog *self)
{
  acies_army_source_forget_answers (self->source);
  refresh (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->list));
}

static void
share_toggled_cb (AciesReviewDialog *self)
{
  self->source->shares_out = gtk_toggle_button_get_active (self->share);
  refresh (self);
}

static void
accept_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (AciesReviewDialog) self = g_object_ref (ACIES_REVIEW_DIALOG (widget));
  AciesDocumentHost *window = acies_widget_get_host (self);

  if (self->pause != 0)
    refresh (self);
  if (!can_accept (self))
    return;
  gtk_window_destroy (GTK_WINDOW (self));
  acies_review_accept_army (window, self->source, self->for_side);
}

static void
clipboard_read_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (AciesReviewDialog) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (text == NULL || !gtk_widget_get_visible (GTK_WIDGET (self)) || *self->source->text != '\0')
    return;
  acies_army_source_set_text (self->source, text);
  refresh_answered (self);
  if (can_accept (self) && acies_review_has_doubts (self->source->review))
    gtk_widget_grab_focus (GTK_WIDGET (self->list));
}

static void
acies_review_dialog_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&ACIES_REVIEW_DIALOG (widget)->pause, g_source_remove);
  GTK_WIDGET_CLASS (acies_review_dialog_parent_class)->unmap (widget);
}

static void
acies_review_dialog_finalize (GObject *object)
{
  g_clear_pointer (&ACIES_REVIEW_DIALOG (object)->source, acies_army_source_free);
  G_OBJECT_CLASS (acies_review_dialog_parent_class)->finalize (object);
}

static void
acies_review_dialog_class_init (AciesReviewDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = acies_review_dialog_finalize;
  widget_class->unmap = acies_review_dialog_unmap;
  gtk_widget_class_install_action (widget_class, "review.accept", NULL, accept_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  g_type_ensure (ACIES_TYPE_REVIEW_LIST);
  g_type_ensure (ACIES_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("review-dialog"));
  gtk_widget_class_bind_template_child (widget_class, AciesReviewDialog, accept);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewDialog, army);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewDialog, game);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewDialog, edition);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewDialog, encoding);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewDialog, view);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewDialog, panes);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewDialog, text);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewDialog, list);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewDialog, advice);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewDialog, footer);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewDialog, commands);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewDialog, forget);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewDialog, confirm);
  gtk_widget_class_bind_template_child (widget_class, AciesReviewDialog, share);
  gtk_widget_class_bind_template_callback (widget_class, text_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, setting_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, retyped_cb);
  gtk_widget_class_bind_template_callback (widget_class, confirm_cb);
  gtk_widget_class_bind_template_callback (widget_class, forget_cb);
  gtk_widget_class_bind_template_callback (widget_class, share_toggled_cb);
}

static void
acies_review_dialog_init (AciesReviewDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static int
fit (int wanted, int room)
{
  return room > MARGIN ? MIN (wanted, room - MARGIN) : wanted;
}

static AciesReviewDialog *
dialog_new (GtkWindow *parent, const char *path, gboolean for_side)
{
  AciesReviewDialog *self = g_object_new (ACIES_TYPE_REVIEW_DIALOG, "transient-for", parent, NULL);
  AciesImportOptions options = acies_get_import_options (parent);
  int width = fit (WIDTH, gtk_widget_get_width (GTK_WIDGET (parent)));

  self->source = acies_army_source_new (acies_get_catalogue (), path, &options);
  self->for_side = for_side;
  gtk_window_set_default_size (GTK_WINDOW (self), width,
                               fit (HEIGHT, gtk_widget_get_height (GTK_WIDGET (parent))));
  gtk_paned_set_position (self->panes, width * 3 / 8);
  refresh (self);
  return self;
}

void
acies_review_paste (GtkWindow *parent)
{
  AciesReviewDialog *self =
      dialog_new (parent, NULL, acies_review_has_empty_side (ACIES_DOCUMENT_HOST (parent)));
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (parent));

  /* GTK 4.8 leaks when it reads an empty clipboard. */
  if (gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_STRING))
    gdk_clipboard_read_text_async (clipboard, NULL, clipboard_read_cb, g_object_ref (self));
  gtk_widget_grab_focus (self->view);
  gtk_window_present (GTK_WINDOW (self));
}

gboolean
acies_path_needs_review (const char *path)
{
  return acies_path_is_readable (path) && !acies_path_is_native (path)
         && g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

void
acies_review_file (GtkWindow *parent, const char *path, gboolean for_side)
{
  AciesReviewDialog *self = dialog_new (parent, path, for_side);
  g_autofree char *name = g_filename_display_basename (path);
  const AciesArmySource *source = self->source;

  gtk_window_set_title (GTK_WINDOW (self), name);
  gtk_window_present (GTK_WINDOW (self));
  if (source->undecodable)
    gtk_widget_child_focus (GTK_WIDGET (self->encoding), GTK_DIR_TAB_FORWARD);
  else if (source->finds != NULL && source->finds->len > 1)
    gtk_widget_child_focus (GTK_WIDGET (self->army), GTK_DIR_TAB_FORWARD);
  else if (can_accept (self))
    gtk_widget_grab_focus (acies_review_has_doubts (source->review) ? GTK_WIDGET (self->list)
                                                                    : GTK_WIDGET (self->accept));
}
