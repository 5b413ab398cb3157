#include <glib/gi18n.h>

#include "app/acies-games.h"
#include "app/acies-preferences.h"
#include "app/collection/acies-collection-parts.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-help.h"
#include "app/widgets/acies-save-bar.h"
#include "io/collection/acies-collection-file.h"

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

  AciesOwned *owned;
  AdwToast *toast;
  gboolean changed;
};

G_DEFINE_FINAL_TYPE (AciesCollectionWindow, acies_collection_window, ADW_TYPE_WINDOW)

enum
{
  PROP_OWNED = 1
};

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
  const AciesCollection *collection = acies_owned_get (self);
  guint bases = acies_collection_count_bases (collection);
  guint pieces = acies_collection_count_pieces (collection);
  g_autofree char *bases_title = g_strdup_printf (ngettext ("%u Base", "%u Bases", bases), bases);
  g_autofree char *pieces_title =
      g_strdup_printf (ngettext ("%u Piece", "%u Pieces", pieces), pieces);
  const AciesEntry *scale = acies_game_find (acies_owned_get_game (self), ACIES_KIND_SCALE,
                                             acies_drop_down_get_id (self->scales));
  AciesBoard board = { .centimetres = acies_entry_number (scale, "centimetres") };

  acies_owned_set_showing (self->owned, TRUE);
  adw_preferences_group_set_title (self->bases_group, bases_title);
  adw_preferences_group_set_title (self->terrain_group, pieces_title);
  acies_list_box_trim (self->bases, collection->holdings->len);
  acies_list_box_trim (self->terrain, collection->scenery->len);
  for (guint i = 0; i < collection->holdings->len; i++)
    acies_holding_row_show (claim_row (self->bases, i, ACIES_TYPE_HOLDING_ROW));
  for (guint i = 0; i < collection->scenery->len; i++)
    acies_scenery_row_show (claim_row (self->terrain, i, ACIES_TYPE_SCENERY_ROW), &board);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "collection.undo",
                                 acies_owned_can_undo (self->owned));
  acies_owned_set_showing (self->owned, FALSE);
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
offer_undo (AciesCollectionWindow *self, const char *notice)
{
  g_autofree char *markup = g_markup_escape_text (notice, -1);

  self->toast = g_object_new (ADW_TYPE_TOAST, "title", markup, "button-label", _ ("_Undo"),
                              "action-name", "collection.undo", "timeout", 10, NULL);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (toast_dismissed_cb), self,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toasts, g_object_ref (self->toast));
}

static void
committed_cb (AciesCollectionWindow *self, const char *notice)
{
  dismiss_toast (self);
  acies_save_bar_save (self->bar);
  if (notice != NULL)
    offer_undo (self, notice);
  show (self);
}

static void
show_game (AciesCollectionWindow *self, const AciesGame *game)
{
  const GPtrArray *kinds = game->entries[ACIES_KIND_TERRAIN];
  const AciesEntry *scale = acies_get_preferred_scale (game);
  g_autofree char *path = acies_catalogue_dup_collection_path (acies_get_catalogue (), game->id);
  g_autoptr (GError) error = NULL;

  dismiss_toast (self);
  acies_save_bar_watch (self->bar, path);

  AciesCollection *collection = acies_collection_load (acies_get_catalogue (), game, NULL, &error);
  acies_owned_open (self->owned, game,
                    collection != NULL ? collection : acies_collection_new (game->id));
  if (error != NULL)
    {
      g_autofree char *markup =
          g_markup_printf_escaped ("%s\n\n%s", error->message,
                                   _ ("Acies leaves the file as it is. Mend it or move it away."));

      adw_status_page_set_description (self->trouble, markup);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->trouble), error != NULL);
  gtk_widget_set_visible (self->pages, error == NULL);
  gtk_widget_set_sensitive (self->switcher, error == NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "collection.import", error == NULL);

  acies_owned_set_showing (self->owned, TRUE);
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

  if (acies_owned_get_game (self) == NULL || id == NULL
      || g_str_equal (id, acies_owned_get_game (self)->id))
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
  if (acies_owned_is_showing (self) || acies_drop_down_get_id (self->scales) == NULL)
    return;
  acies_preference_set (acies_owned_get_game (self)->id, "scale",
                        acies_drop_down_get_id (self->scales));
  show (self);
}

static gboolean
save (gpointer window, GError **error)
{
  AciesCollectionWindow *self = window;

  self->changed = TRUE;
  return acies_collection_save (acies_get_catalogue (), acies_owned_get_game (self),
                                acies_owned_get (self), NULL, error);
}

static void
reload (gpointer window)
{
  AciesCollectionWindow *self = window;

  self->changed = TRUE;
  show_game (self, acies_owned_get_game (self));
}

static void
undo_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesCollectionWindow *self = ACIES_COLLECTION_WINDOW (widget);

  dismiss_toast (self);
  acies_owned_undo (self->owned);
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
  acies_owned_end_step (self->owned);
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
  add_first (ACIES_COLLECTION_WINDOW (widget), draft->scenery);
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
acies_collection_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, ACIES_COLLECTION_WINDOW (object)->owned);
}

static void
acies_collection_window_finalize (GObject *object)
{
  AciesCollectionWindow *self = ACIES_COLLECTION_WINDOW (object);

  g_object_unref (self->owned);
  g_clear_object (&self->toast);
  G_OBJECT_CLASS (acies_collection_window_parent_class)->finalize (object);
}

static void
acies_collection_window_class_init (AciesCollectionWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = acies_collection_window_finalize;
  G_OBJECT_CLASS (klass)->get_property = acies_collection_window_get_property;
  GTK_WINDOW_CLASS (klass)->close_request = acies_collection_window_close_request;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_OWNED,
      g_param_spec_object ("owned", NULL, NULL, ACIES_TYPE_OWNED, G_PARAM_READABLE));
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
  self->owned = g_object_new (ACIES_TYPE_OWNED, NULL);
  g_signal_connect_swapped (self->owned, "committed", G_CALLBACK (committed_cb), self);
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
