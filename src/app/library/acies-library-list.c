#include "app/library/acies-library-list.h"

#include <glib/gi18n.h>

#include "app/acies-background.h"
#include "app/acies-games.h"
#include "app/library/acies-library-row.h"
#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-document-host.h"
#include "app/widgets/acies-pane.h"
#include "io/games/acies-book.h"
#include "model/acies-starters.h"

struct _AciesLibraryList
{
  AdwBin parent_instance;

  GtkEditable *search;
  GtkDropDown *kinds;
  GtkDropDown *game;
  GtkEditable *year;
  GtkDropDown *region;
  GtkEditable *opponent;
  GtkStack *stack;
  AdwStatusPage *nothing;
  GtkFilterListModel *found;
  GtkCustomFilter *filter;
  GListStore *library_items;

  AciesQueryKind kind;
  const char *only_game; /* Interned. */
  AciesLibraryItem *target;
  GCancellable *loading;
};

G_DEFINE_FINAL_TYPE (AciesLibraryList, acies_library_list, ADW_TYPE_BIN)

enum
{
  PROP_KIND = 1
};

static guint chosen_signal;

static gboolean
matches (gpointer item, gpointer data)
{
  const AciesLibraryItem *library_item = item;
  AciesLibraryList *self = data;
  AciesYears years = { 0 };

  acies_years_read (gtk_editable_get_text (self->year), &years);

  AciesQuery query = {
    .kind =
        self->kind != ACIES_QUERY_ANYTHING ? self->kind : gtk_drop_down_get_selected (self->kinds),
    .text = gtk_editable_get_text (self->search),
    .game = self->only_game != NULL ? self->only_game : acies_drop_down_get_id (self->game),
    .year = years.from,
    .region = acies_drop_down_get_id (self->region),
    .opponent = gtk_editable_get_text (self->opponent),
  };
  if (library_item->document == NULL)
    return query.kind == ACIES_QUERY_ANYTHING && *query.text == '\0';
  return acies_query_matches (&query, library_item->document);
}

static void
query_changed_cb (AciesLibraryList *self)
{
  gtk_filter_changed (GTK_FILTER (self->filter), GTK_FILTER_CHANGE_DIFFERENT);
  gtk_stack_set_visible_child_name (
      self->stack, g_list_model_get_n_items (G_LIST_MODEL (self->found)) > 0 ? "found" : "nothing");
}

static void
activate_cb (AciesLibraryList *self, guint position)
{
  g_autoptr (AciesLibraryItem) library_item =
      g_list_model_get_item (G_LIST_MODEL (self->found), position);

  if (library_item != NULL)
    g_signal_emit (self, chosen_signal, 0, library_item);
}

static void
search_activated_cb (AciesLibraryList *self)
{
  query_changed_cb (self);
  activate_cb (self, 0);
}

static void
menu_opened_cb (GtkWidget *row, GtkListItem *item)
{
  AciesLibraryList *self =
      ACIES_LIBRARY_LIST (gtk_widget_get_ancestor (row, ACIES_TYPE_LIBRARY_LIST));

  g_set_object (&self->target, gtk_list_item_get_item (item));
  g_signal_emit_by_name (self, "targeted");
}

static void
setup_cb (AciesLibraryList *self, GtkListItem *item)
{
  GtkWidget *row = g_object_new (ACIES_TYPE_LIBRARY_ROW, NULL);

  g_signal_connect (row, "menu-opened", G_CALLBACK (menu_opened_cb), item);
  gtk_list_item_set_child (item, row);
}

static void
bind_cb (AciesLibraryList *self, GtkListItem *item)
{
  acies_library_row_show (ACIES_LIBRARY_ROW (gtk_list_item_get_child (item)),
                          gtk_list_item_get_item (item), self->kind == ACIES_QUERY_ANYTHING);
}

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task, acies_library_load (), (GDestroyNotify) g_ptr_array_unref);
}

/* The catalogue belongs to this thread, so armies that only name their list get it here. */
static void
resolve (gpointer item, gpointer data)
{
  const AciesLibraryItem *library_item = item;

  if (library_item->document == NULL)
    return;

  g_autoptr (GPtrArray) armies = acies_document_list_armies (library_item->document);
  const AciesGame *game = acies_get_game (library_item->document);
  for (guint i = 0; game != NULL && i < armies->len; i++)
    if (((AciesArmy *) armies->pdata[i])->wanted_list != NULL)
      acies_book_resolve (acies_catalogue_get_book (acies_get_catalogue ()), game, armies->pdata[i],
                          FALSE);
  if (library_item->path == NULL)
    acies_starter_translate (library_item->document);
}

/* The games' own regions wait for the library, since reading the games would delay the window. */
static void
show_regions (AciesLibraryList *self, gboolean loaded)
{
  g_autoptr (GPtrArray) games = loaded ? acies_list_games () : g_ptr_array_new ();
  g_autofree char *taken = g_strdup (acies_drop_down_get_id (self->region));
  GPtrArray *regions = acies_choices_new ();

  acies_choices_add (regions, NULL, _ ("Any region"), taken == NULL);
  for (guint i = 0; i < games->len; i++)
    g_ptr_array_extend_and_steal (
        regions, acies_choices_new_for_kind (games->pdata[i], ACIES_KIND_REGION, taken));
  acies_drop_down_show (self->region, regions);
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GPtrArray) library_items = g_task_propagate_pointer (G_TASK (result), NULL);
  AciesLibraryList *self = data;

  /* Cancelled: the list may be gone. */
  if (library_items == NULL)
    return;
  g_ptr_array_foreach (library_items, resolve, NULL);
  show_regions (self, TRUE);
  g_list_store_splice (self->library_items, 0,
                       g_list_model_get_n_items (G_LIST_MODEL (self->library_items)),
                       library_items->pdata, library_items->len);
  query_changed_cb (self);
}

static void
stop_loading (AciesLibraryList *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

static void
reload (AciesLibraryList *self)
{
  stop_loading (self);
  self->loading = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->loading, loaded_cb, self);
  acies_run_in_background (task, load_in_thread);
}

static void
acies_library_list_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (acies_library_list_parent_class)->map (widget);
  g_signal_connect_swapped (acies_games_get_default (), "reloaded", G_CALLBACK (reload), widget);
  reload (ACIES_LIBRARY_LIST (widget));
}

static void
acies_library_list_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (acies_games_get_default (), widget);
  stop_loading (ACIES_LIBRARY_LIST (widget));
  GTK_WIDGET_CLASS (acies_library_list_parent_class)->unmap (widget);
}

static gboolean
acies_library_list_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ACIES_LIBRARY_LIST (widget)->search));
}

static void
acies_library_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  AciesLibraryList *self = ACIES_LIBRARY_LIST (object);

  self->kind = (AciesQueryKind) g_value_get_enum (value);
  gtk_widget_set_visible (GTK_WIDGET (self->kinds), self->kind == ACIES_QUERY_ANYTHING);
  if (self->kind == ACIES_QUERY_LISTS)
    adw_status_page_set_description (
        self->nothing,
        _ ("An army needs no list. To write one from your book, choose “Start a List From These Troops” in the army’s menu."));
  if (self->kind == ACIES_QUERY_ARMIES)
    adw_status_page_set_description (
        self->nothing,
        _ ("Build or paste an army, or open a file. Those that you save are listed here."));
}

static void
acies_library_list_dispose (GObject *object)
{
  stop_loading (ACIES_LIBRARY_LIST (object));
  g_clear_object (&ACIES_LIBRARY_LIST (object)->target);
  G_OBJECT_CLASS (acies_library_list_parent_class)->dispose (object);
}

static void
acies_library_list_class_init (AciesLibraryListClass *klass)
{
  static const GEnumValue kinds[] = {
    { ACIES_QUERY_ANYTHING, "ACIES_QUERY_ANYTHING", "anything" },
    { ACIES_QUERY_ARMIES, "ACIES_QUERY_ARMIES", "armies" },
    { ACIES_QUERY_BATTLES, "ACIES_QUERY_BATTLES", "battles" },
    { ACIES_QUERY_LISTS, "ACIES_QUERY_LISTS", "lists" },
    { 0 },
  };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = acies_library_list_set_property;
  object_class->dispose = acies_library_list_dispose;
  widget_class->map = acies_library_list_map;
  widget_class->unmap = acies_library_list_unmap;
  widget_class->grab_focus = acies_library_list_grab_focus;
  g_object_class_install_property (
      object_class, PROP_KIND,
      g_param_spec_enum ("kind", NULL, NULL, g_enum_register_static ("AciesQueryKind", kinds),
                         ACIES_QUERY_ANYTHING, G_PARAM_WRITABLE));
  chosen_signal = g_signal_new ("chosen", ACIES_TYPE_LIBRARY_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, ACIES_TYPE_LIBRARY_ITEM);
  g_signal_new ("targeted", ACIES_TYPE_LIBRARY_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("library-list"));
  gtk_widget_class_bind_template_child (widget_class, AciesLibraryList, search);
  gtk_widget_class_bind_template_child (widget_class, AciesLibraryList, kinds);
  gtk_widget_class_bind_template_child (widget_class, AciesLibraryList, game);
  gtk_widget_class_bind_template_child (widget_class, AciesLibraryList, year);
  gtk_widget_class_bind_template_child (widget_class, AciesLibraryList, region);
  gtk_widget_class_bind_template_child (widget_class, AciesLibraryList, opponent);
  gtk_widget_class_bind_template_child (widget_class, AciesLibraryList, stack);
  gtk_widget_class_bind_template_child (widget_class, AciesLibraryList, nothing);
  gtk_widget_class_bind_template_child (widget_class, AciesLibraryList, found);
  gtk_widget_class_bind_template_child (widget_class, AciesLibraryList, filter);
  gtk_widget_class_bind_template_child (widget_class, AciesLibraryList, library_items);
  gtk_widget_class_bind_template_callback (widget_class, query_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
}

static void
acies_library_list_init (AciesLibraryList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_custom_filter_set_filter_func (self->filter, matches, self, NULL);
  acies_library_list_choose_game (self, NULL);
  show_regions (self, FALSE);
  gtk_stack_set_visible_child_name (self->stack, "found");
}

void
acies_library_list_keep_to_game (AciesLibraryList *self, const char *game)
{
  if (self->only_game == g_intern_string (game))
    return;
  self->only_game = g_intern_string (game);
  gtk_widget_set_visible (GTK_WIDGET (self->game), FALSE);
  gtk_filter_changed (GTK_FILTER (self->filter), GTK_FILTER_CHANGE_DIFFERENT);
}

void
acies_library_list_choose_game (AciesLibraryList *self, const char *game)
{
  GPtrArray *games = acies_choices_new ();

  acies_choices_add (games, NULL, _ ("Any game"), TRUE);
  g_ptr_array_extend_and_steal (games, acies_list_game_names ());
  for (guint i = 0; i < games->len; i++)
    {
      AciesChoice *choice = games->pdata[i];

      choice->taken = g_strcmp0 (choice->id, game) == 0;
    }
  acies_drop_down_show (self->game, games);
}

AciesLibraryItem *
acies_library_list_get_target (AciesLibraryList *self)
{
  return self->target;
}

AciesDocument *
acies_open_library_item (gpointer parent, const AciesLibraryItem *library_item)
{
  /* The file may have changed since the library was read. */
  return library_item->path != NULL ? acies_load_document (parent, library_item->path)
                                    : acies_document_copy (library_item->document);
}
