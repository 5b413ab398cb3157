#include <glib/gi18n.h>

#include "app/acies-application.h"
#include "app/acies-preferences.h"
#include "app/collection/acies-collection-parts.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-help.h"
#include "app/widgets/acies-save-bar.h"
#include "io/collection/acies-collection-file.h"

#define MOST_STEPS 200

struct _AciesCollectionWindow
{
  AdwWindow parent_instance;

  GtkDropDown *games;
  AciesSaveBar *bar;
  AdwToastOverlay *toasts;
  GtkWidget *switcher;
  GtkWidget *pages;
  AdwStatusPage *trouble;
  AdwPreferencesGroup *bases_group;
  GtkListBox *bases;
  GtkMenuButton *add_bases;
  AdwPreferencesGroup *terrain_group;
  GtkListBox *terrain;
  GMenu *kinds;
  GtkDropDown *scales;
  AciesCoveragePage *coverage;

  const AciesGame *game;
  AciesCollection *collection;
  AciesCollection *draft;
  GPtrArray *history;   /* AciesCollection: as it was before each step. */
  gconstpointer editor; /* What made the last step; only ever compared. */
  AdwToast *toast;
  gboolean showing;
  gboolean changed;
};

G_DEFINE_FINAL_TYPE (AciesCollectionWindow, acies_collection_window, ADW_TYPE_WINDOW)

static AciesCollectionWindow *
get_window (gpointer widget)
{
  return ACIES_COLLECTION_WINDOW (gtk_widget_get_root (widget));
}

static gpointer
claim_row (GtkListBox *list, guint index, GType type)
{
  if (gtk_list_box_get_row_at_index (list, (int) index) == NULL)
    gtk_list_box_append (list, g_object_new (type, NULL));
  return gtk_list_box_get_row_at_index (list, (int) index);
}

static void
show (AciesCollectionWindow *self)
{
  const AciesCollection *collection = self->collection;
  guint bases = acies_collection_count_bases (collection);
  guint pieces = acies_collection_count_pieces (collection);
  g_autofree char *bases_title = g_strdup_printf (ngettext ("%u Base", "%u Bases", bases), bases);
  g_autofree char *pieces_title =
      g_strdup_printf (ngettext ("%u Piece", "%u Pieces", pieces), pieces);
  const AciesEntry *scale =
      acies_game_find (self->game, ACIES_KIND_SCALE, acies_drop_down_get_id (self->scales));
  AciesBoard board = { .centimetres = acies_entry_number (scale, "centimetres") };

  self->showing = TRUE;
  adw_preferences_group_set_title (self->bases_group, bases_title);
  adw_preferences_group_set_title (self->terrain_group, pieces_title);
  acies_list_box_trim (self->bases, collection->holdings->len);
  acies_list_box_trim (self->terrain, collection->scenery->len);
  for (guint i = 0; i < collection->holdings->len; i++)
    acies_holding_row_show (claim_row (self->bases, i, ACIES_TYPE_HOLDING_ROW));
  for (guint i = 0; i < collection->scenery->len; i++)
    acies_scenery_row_show (claim_row (self->terrain, i, ACIES_TYPE_SCENERY_ROW), &board);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "collection.undo", self->history->len > 0);
  self->showing = FALSE;
  acies_coverage_page_show (self->coverage);
}

/* A toast's Undo is for the last step, and so must not outlast it. */
static void
dismiss_toast (AciesCollectionWindow *self)
{
  g_autoptr (AdwToast) toast = g_steal_pointer (&self->toast);

  if (toast != NULL)
    adw_toast_dismiss (toast);
}

static void
toast_dismissed_cb (AciesCollectionWindow *self, AdwToast *toast)
{
  if (self->toast == toast)
    g_clear_object (&self->toast);
}

static void
show_game (AciesCollectionWindow *self, const AciesGame *game)
{
  const GPtrArray *kinds = game->entries[ACIES_KIND_TERRAIN];
  const AciesEntry *scale = acies_get_preferred_scale (game);
  g_autofree char *path = acies_catalogue_dup_collection_path (acies_get_catalogue (), game->id);
  g_autoptr (GError) error = NULL;

  dismiss_toast (self);
  g_ptr_array_set_size (self->history, 0);
  acies_save_bar_watch (self->bar, path);
  g_clear_pointer (&self->collection, acies_collection_free);
  self->editor = NULL;
  self->game = game;
  self->collection = acies_collection_load (acies_get_catalogue (), game, NULL, &error);
  if (error != NULL)
    {
      g_autofree char *markup =
          g_markup_printf_escaped ("%s\n\n%s", error->message,
                                   _ ("Acies leaves the file as it is. Mend it or move it away."));

      adw_status_page_set_description (self->trouble, markup);
      self->collection = acies_collection_new (game->id);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->trouble), error != NULL);
  gtk_widget_set_visible (self->pages, error == NULL);
  gtk_widget_set_sensitive (self->switcher, error == NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "collection.import", error == NULL);

  self->showing = TRUE;
  g_menu_remove_all (self->kinds);
  for (guint i = 0; i < kinds->len; i++)
    acies_menu_add (self->kinds, ((AciesEntry *) kinds->pdata[i])->name, "collection.add-terrain",
                    g_variant_new_string (((AciesEntry *) kinds->pdata[i])->id));
  acies_drop_down_show (
      self->scales,
      acies_choices_new_for_kind (game, ACIES_KIND_SCALE, scale != NULL ? scale->id : NULL));
  show (self);
}

static void
game_chosen_cb (AciesCollectionWindow *self)
{
  const char *id = acies_drop_down_get_id (self->games);

  if (self->game == NULL || id == NULL || g_str_equal (id, self->game->id))
    return;

  g_autofree char *edition = acies_preference_get (id, "edition");
  const AciesGame *game = acies_catalogue_get_game (acies_get_catalogue (), id, edition, NULL);
  show_game (self, game != NULL
                       ? game
                       : acies_catalogue_get_game (acies_get_catalogue (), id, NULL, NULL));
}

static void
scale_chosen_cb (AciesCollectionWindow *self)
{
  if (self->showing || acies_drop_down_get_id (self->scales) == NULL)
    return;
  acies_preference_set (self->game->id, "scale", acies_drop_down_get_id (self->scales));
  show (self);
}

static gboolean
save (gpointer window, GError **error)
{
  AciesCollectionWindow *self = window;

  self->changed = TRUE;
  return acies_collection_save (acies_get_catalogue (), self->game, self->collection, NULL, error);
}

static void
reload (gpointer window)
{
  AciesCollectionWindow *self = window;

  self->changed = TRUE;
  show_game (self, self->game);
}

static void
undo_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesCollectionWindow *self = get_window (widget);
  guint last = self->history->len - 1;

  dismiss_toast (self);
  acies_collection_free (self->collection);
  self->collection = g_ptr_array_steal_index (self->history, last);
  self->editor = NULL;
  acies_save_bar_save (self->bar);
  show (self);
}

static void
import_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  acies_owned_import (widget);
}

/* New rows go first, where the player can see them. */
static void
add_first (AciesCollectionWindow *self, GPtrArray *rows)
{
  g_ptr_array_insert (rows, 0, g_ptr_array_steal_index (rows, rows->len - 1));
  self->editor = NULL;
  acies_owned_commit (self, NULL);
}

static void
add_bases (gpointer window, AciesUnit *role)
{
  AciesCollection *draft = acies_owned_edit (window);

  acies_base_holding_add_role (acies_collection_add_holding (draft, NULL, 1), role);
  add_first (window, draft->holdings);
}

static void
add_terrain_action (GtkWidget *widget, const char *name, GVariant *kind)
{
  AciesCollection *draft = acies_owned_edit (widget);

  acies_collection_add_scenery (draft, g_variant_get_string (kind, NULL), 1);
  add_first (get_window (widget), draft->scenery);
}

static gboolean
acies_collection_window_close_request (GtkWindow *window)
{
  if (acies_save_bar_holds_back (ACIES_COLLECTION_WINDOW (window)->bar))
    return TRUE;
  if (ACIES_COLLECTION_WINDOW (window)->changed)
    acies_reload_catalogue ();
  return GTK_WINDOW_CLASS (acies_collection_window_parent_class)->close_request (window);
}

static void
acies_collection_window_finalize (GObject *object)
{
  AciesCollectionWindow *self = ACIES_COLLECTION_WINDOW (object);

  g_clear_pointer (&self->collection, acies_collection_free);
  g_clear_pointer (&self->draft, acies_collection_free);
  g_ptr_array_unref (self->history);
  g_clear_object (&self->toast);
  G_OBJECT_CLASS (acies_collection_window_parent_class)->finalize (object);
}

static void
acies_collection_window_class_init (AciesCollectionWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = acies_collection_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = acies_collection_window_close_request;
  gtk_widget_class_install_action (widget_class, "collection.undo", NULL, undo_action);
  gtk_widget_class_install_action (widget_class, "collection.import", NULL, import_action);
  gtk_widget_class_install_action (widget_class, "collection.add-terrain", "s", add_terrain_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "collection.undo",
                                       NULL);
  acies_widget_class_add_help (widget_class, "collection");
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("collection-window"));
  gtk_widget_class_bind_template_child (widget_class, AciesCollectionWindow, games);
  gtk_widget_class_bind_template_child (widget_class, AciesCollectionWindow, bar);
  gtk_widget_class_bind_template_child (widget_class, AciesCollectionWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, AciesCollectionWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, AciesCollectionWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, AciesCollectionWindow, trouble);
  gtk_widget_class_bind_template_child (widget_class, AciesCollectionWindow, bases_group);
  gtk_widget_class_bind_template_child (widget_class, AciesCollectionWindow, bases);
  gtk_widget_class_bind_template_child (widget_class, AciesCollectionWindow, add_bases);
  gtk_widget_class_bind_template_child (widget_class, AciesCollectionWindow, terrain_group);
  gtk_widget_class_bind_template_child (widget_class, AciesCollectionWindow, terrain);
  gtk_widget_class_bind_template_child (widget_class, AciesCollectionWindow, kinds);
  gtk_widget_class_bind_template_child (widget_class, AciesCollectionWindow, scales);
  gtk_widget_class_bind_template_child (widget_class, AciesCollectionWindow, coverage);
  gtk_widget_class_bind_template_callback (widget_class, game_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, scale_chosen_cb);
}

static void
acies_collection_window_init (AciesCollectionWindow *self)
{
  self->history = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_collection_free);
  g_type_ensure (ACIES_TYPE_COVERAGE_PAGE);
  g_type_ensure (ACIES_TYPE_SAVE_BAR);
  gtk_widget_init_template (GTK_WIDGET (self));
  acies_save_bar_attach (self->bar, save, reload);
  acies_role_picker_attach (self->add_bases, add_bases, self);
}

void
acies_collection_window_present (GtkWindow *parent, const AciesGame *game)
{
  AciesCollectionWindow *self =
      g_object_new (ACIES_TYPE_COLLECTION_WINDOW, "transient-for", parent, "default-width",
                    MIN (gtk_widget_get_width (GTK_WIDGET (parent)) - 48, 860), "default-height",
                    gtk_widget_get_height (GTK_WIDGET (parent)) - 48, NULL);
  g_autoptr (GPtrArray) games = acies_list_games ();
  GPtrArray *choices = acies_choices_new ();

  for (guint i = 0; i < games->len; i++)
    {
      const AciesGame *other = games->pdata[i];

      if (acies_game_has_hexes (other))
        continue;
      if (acies_game_has_hexes (game))
        game = other;
      acies_choices_add (choices, other->id, other->name, g_str_equal (other->id, game->id));
    }
  acies_drop_down_show (self->games, choices);
  show_game (self, game);
  gtk_window_present (GTK_WINDOW (self));
}

const AciesGame *
acies_owned_get_game (gpointer widget)
{
  return get_window (widget)->game;
}

const AciesCollection *
acies_owned_get (gpointer widget)
{
  return get_window (widget)->collection;
}

AciesCollection *
acies_owned_edit (gpointer widget)
{
  AciesCollectionWindow *self = get_window (widget);

  g_clear_pointer (&self->draft, acies_collection_free);
  self->draft = acies_collection_copy (self->collection);
  return self->draft;
}

gboolean
acies_owned_is_showing (gpointer widget)
{
  return gtk_widget_get_root (widget) == NULL || get_window (widget)->showing;
}

static void
offer_undo (AciesCollectionWindow *self, const char *notice)
{
  g_autofree char *markup = g_markup_escape_text (notice, -1);

  self->toast = g_object_new (ADW_TYPE_TOAST, "title", markup, "button-label", _ ("_Undo"),
                              "action-name", "collection.undo", "timeout", 10, NULL);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (toast_dismissed_cb), self,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toasts, g_object_ref (self->toast));
}

void
acies_owned_commit (gpointer widget, const char *notice)
{
  AciesCollectionWindow *self = get_window (widget);

  dismiss_toast (self);
  if (notice != NULL || widget != self->editor)
    g_ptr_array_add (self->history, self->collection);
  else
    acies_collection_free (self->collection);
  if (self->history->len > MOST_STEPS)
    g_ptr_array_remove_index (self->history, 0);
  self->collection = g_steal_pointer (&self->draft);
  self->editor = notice == NULL ? widget : NULL;
  acies_save_bar_save (self->bar);
  if (notice != NULL)
    offer_undo (self, notice);
  show (self);
}
