#include "app/rules/acies-rules-window.h"
#include "app/library/acies-restore-dialog.h"

#include <glib/gi18n.h>

#include "app/acies-application.h"
#include "app/rules/acies-figure-grid-view.h"
#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-help.h"
#include "app/widgets/acies-pane.h"
#include "io/games/acies-corrections-file.h"
#include "rules/game/acies-corrections.h"

struct _AciesRulesWindow
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkDropDown *edition;
  GtkListBox *sections;
  AciesFigureGridView *grid;
  GtkWidget *editor;
  GtkLabel *name;
  GtkLabel *standing;
  GtkWidget *correct;
  GtkEditable *value;
  GtkButton *house;
  GtkWidget *reset;
  GtkLabel *message;

  const AciesGame *game;
  GPtrArray *figure_grids;
  char *key; /* Of the figure that is picked, or NULL. */
};

G_DEFINE_FINAL_TYPE (AciesRulesWindow, acies_rules_window, ADW_TYPE_WINDOW)

static void
show_editor (AciesRulesWindow *self)
{
  const AciesFigure *figure = g_hash_table_lookup (self->game->figures, self->key);
  gboolean is_switch = acies_key_is_switch (self->key);
  g_autofree char *name = acies_game_name_figure (self->game, self->key);
  g_autofree char *standing = acies_describe_standing (self->game, self->key);

  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->standing, standing);
  acies_editable_show (self->value, is_switch ? "yes" : figure != NULL ? figure->text : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->value), !is_switch);
  gtk_widget_set_visible (self->correct, !is_switch);
  gtk_button_set_label (self->house,
                        is_switch ? _ ("Switch Off as a House Rule") : _ ("Make a House Rule"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->house), !is_switch || figure == NULL);
  gtk_widget_set_sensitive (self->reset, figure != NULL
                                             && (figure->standing == ACIES_STANDING_BOOK
                                                 || figure->standing == ACIES_STANDING_HOUSE));
}

static void
show_figure_grid (AciesRulesWindow *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->sections);

  if (row == NULL)
    return;
  acies_figure_grid_view_show (self->grid, self->game,
                               self->figure_grids->pdata[gtk_list_box_row_get_index (row)],
                               self->key);
  acies_label_show (self->message, self->game->notice);
  gtk_widget_set_visible (self->editor, self->key != NULL);
  if (self->key != NULL)
    show_editor (self);
}

static void
show_game (AciesRulesWindow *self, const char *id, const char *edition)
{
  self->game = acies_catalogue_get_game (acies_get_catalogue (), id, edition, NULL);
  g_clear_pointer (&self->figure_grids, g_ptr_array_unref);
  self->figure_grids = acies_figure_grids_list (self->game);
  for (guint i = 0; i < self->figure_grids->len; i++)
    acies_label_show (
        acies_builder_get_label (acies_list_box_claim (self->sections, i, ACIES_UI ("section-row")),
                                 "content"),
        ((AciesFigureGrid *) self->figure_grids->pdata[i])->title);
  acies_list_box_trim (self->sections, self->figure_grids->len);
  adw_window_title_set_subtitle (self->title, self->game->name);
  if (gtk_list_box_get_selected_row (self->sections) == NULL)
    gtk_list_box_select_row (self->sections, gtk_list_box_get_row_at_index (self->sections, 0));
  show_figure_grid (self);
}

static void
edition_chosen_cb (AciesRulesWindow *self)
{
  if (self->game != NULL)
    show_game (self, self->game->id, acies_drop_down_get_id (self->edition));
}

static void
section_selected_cb (AciesRulesWindow *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return;
  g_clear_pointer (&self->key, g_free);
  show_figure_grid (self);
}

static void
picked_cb (AciesRulesWindow *self, const char *key)
{
  acies_set_text (&self->key, key);
  show_figure_grid (self);
  gtk_widget_grab_focus (acies_key_is_switch (key) ? GTK_WIDGET (self->house)
                                                   : GTK_WIDGET (self->value));
}

static char *
dup_path (AciesRulesWindow *self)
{
  return acies_catalogue_dup_corrections_path (acies_get_catalogue (), self->game->id);
}

static void
reload (gpointer window)
{
  AciesRulesWindow *self = window;

  acies_reload_catalogue ();
  show_game (self, self->game->id, self->game->edition->id);
}

/* For the value's entry and each of the buttons beside it. */
static void
change_cb (AciesRulesWindow *self, GtkWidget *control)
{
  g_autofree char *path = dup_path (self);
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->value)));
  g_autoptr (GError) error = NULL;

  if (acies_corrections_put (
          path, self->game, self->key, control != self->reset ? text : NULL,
          control == GTK_WIDGET (self->house) ? ACIES_STANDING_HOUSE : ACIES_STANDING_BOOK, &error))
    reload (self);
  else
    acies_label_show (self->message, error->message);
}

static void
export_to (gpointer window, const char *to)
{
  AciesRulesWindow *self = window;
  g_autofree char *path = dup_path (self);
  g_autoptr (GError) error = NULL;

  if (!acies_corrections_export (path, self->game, to, &error))
    acies_show_error (self, _ ("Could Not Export the Corrections"), error);
}

static void
import_from (gpointer window, const char *from)
{
  AciesRulesWindow *self = window;
  g_autofree char *path = dup_path (self);
  g_autoptr (GError) error = NULL;
  int count = acies_corrections_import (path, self->game, from, &error);

  if (count < 0)
    {
      acies_show_error (self, _ ("Could Not Import the Corrections"), error);
      return;
    }
  reload (self);
  acies_label_printf (
      self->message,
      ngettext ("%d figure was imported.", "%d figures were imported.", (gulong) count), count);
}

static void
share_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gboolean out = g_str_equal (name, "rules.export");

  acies_choose_file (widget,
                     (AciesFileRequest){ out ? _ ("Export Corrections") : _ ("Import Corrections"),
                                         _ ("Acies files"), "acies", NULL,
                                         out ? _ ("Corrections") : NULL },
                     out ? export_to : import_from);
}

static void
versions_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *path = dup_path (ACIES_RULES_WINDOW (widget));

  acies_offer_earlier_versions (widget, path, reload);
}

static void
acies_rules_window_finalize (GObject *object)
{
  AciesRulesWindow *self = ACIES_RULES_WINDOW (object);

  g_clear_pointer (&self->figure_grids, g_ptr_array_unref);
  g_free (self->key);
  G_OBJECT_CLASS (acies_rules_window_parent_class)->finalize (object);
}

static void
acies_rules_window_class_init (AciesRulesWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = acies_rules_window_finalize;
  gtk_widget_class_install_action (widget_class, "rules.export", NULL, share_action);
  gtk_widget_class_install_action (widget_class, "rules.import", NULL, share_action);
  gtk_widget_class_install_action (widget_class, "rules.versions", NULL, versions_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  g_type_ensure (ACIES_TYPE_FIGURE_GRID_VIEW);
  acies_widget_class_add_help (widget_class, "rules");
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("rules-window"));
  gtk_widget_class_bind_template_child (widget_class, AciesRulesWindow, title);
  gtk_widget_class_bind_template_child (widget_class, AciesRulesWindow, edition);
  gtk_widget_class_bind_template_child (widget_class, AciesRulesWindow, sections);
  gtk_widget_class_bind_template_child (widget_class, AciesRulesWindow, grid);
  gtk_widget_class_bind_template_child (widget_class, AciesRulesWindow, editor);
  gtk_widget_class_bind_template_child (widget_class, AciesRulesWindow, name);
  gtk_widget_class_bind_template_child (widget_class, AciesRulesWindow, standing);
  gtk_widget_class_bind_template_child (widget_class, AciesRulesWindow, correct);
  gtk_widget_class_bind_template_child (widget_class, AciesRulesWindow, value);
  gtk_widget_class_bind_template_child (widget_class, AciesRulesWindow, house);
  gtk_widget_class_bind_template_child (widget_class, AciesRulesWindow, reset);
  gtk_widget_class_bind_template_child (widget_class, AciesRulesWindow, message);
  gtk_widget_class_bind_template_callback (widget_class, edition_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, section_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, picked_cb);
  gtk_widget_class_bind_template_callback (widget_class, change_cb);
}

static void
acies_rules_window_init (AciesRulesWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
acies_rules_window_pick (AciesRulesWindow *self, const char *key)
{
  for (guint i = 0; i < self->figure_grids->len; i++)
    {
      const GPtrArray *rows = ((AciesFigureGrid *) self->figure_grids->pdata[i])->rows;

      for (guint j = 0; j < rows->len; j++)
        if (g_ptr_array_find_with_equal_func (((AciesFigureGridRow *) rows->pdata[j])->keys, key,
                                              g_str_equal, NULL))
          {
            gtk_list_box_select_row (self->sections,
                                     gtk_list_box_get_row_at_index (self->sections, (int) i));
            picked_cb (self, key);
            return;
          }
    }
}

AciesRulesWindow *
acies_rules_window_present (GtkWindow *parent, const AciesGame *game)
{
  AciesRulesWindow *self =
      g_object_new (ACIES_TYPE_RULES_WINDOW, "transient-for", parent, "default-width",
                    gtk_widget_get_width (GTK_WIDGET (parent)) - 48, "default-height",
                    gtk_widget_get_height (GTK_WIDGET (parent)) - 48, NULL);

  acies_drop_down_show (self->edition,
                        acies_choices_new_for_kind (game, ACIES_KIND_EDITION, game->edition->id));
  show_game (self, game->id, game->edition->id);
  gtk_window_present (GTK_WINDOW (self));
  return self;
}
