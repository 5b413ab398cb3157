#include "app/library/acies-library-list.h"

#include <glib/gi18n.h>

#include "app/acies-application.h"
#include "app/library/acies-library-row.h"
#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-pane.h"
#include "io/games/acies-book.h"
#include "model/acies-starters.h"

struct _AciesShelf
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
  GListStore *holdings;

  AciesQueryKind kind;
  const char *only_game; /* Interned. */
  AciesHolding *target;
  GCancellable *loading;
};

G_DEFINE_FINAL_TYPE (AciesShelf, acies_shelf, ADW_TYPE_BIN)

enum
{
  PROP_KIND = 1
};

static guint chosen_signal;

static gboolean
matches (gpointer item, gpointer data)
{
  const AciesHolding *holding = item;
  AciesShelf *self = data;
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
  if (holding->document == NULL)
    return query.kind == ACIES_QUERY_ANYTHING && *query.text == '\0';
  return acies_query_matches (&query, holding->document);
}

static void
query_changed_cb (AciesShelf *self)
{
  gtk_filter_changed (GTK_FILTER (self->filter), GTK_FILTER_CHANGE_DIFFERENT);
  gtk_stack_set_visible_child_name (
      self->stack, g_list_model_get_n_items (G_LIST_MODEL (self->found)) > 0 ? "found" : "nothing");
}

static void
activate_cb (AciesShelf *self, guint position)
{
  g_autoptr (AciesHolding) holding = g_list_model_get_item (G_LIST_MODEL (self->found), position);

  if (holding != NULL)
    g_signal_emit (self, chosen_signal, 0, holding);
}

static void
search_activated_cb (AciesShelf *self)
{
  query_changed_cb (self);
  activate_cb (self, 0);
}

static void
menu_opened_cb (GtkWidget *row, GtkListItem *item)
{
  AciesShelf *self = ACIES_SHELF (gtk_widget_get_ancestor (row, ACIES_TYPE_SHELF));

  g_set_object (&self->target, gtk_list_item_get_item (item));
  g_signal_emit_by_name (self, "targeted");
}

static void
setup_cb (AciesShelf *self, GtkListItem *item)
{
  GtkWidget *row = g_object_new (ACIES_TYPE_SHELF_ROW, NULL);

  g_signal_connect (row, "menu-opened", G_CALLBACK (menu_opened_cb), item);
  gtk_list_item_set_child (item, row);
}

static void
bind_cb (AciesShelf *self, GtkListItem *item)
{
  acies_shelf_row_show (ACIES_SHELF_ROW (gtk_list_item_get_child (item)),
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
  const AciesHolding *holding = item;

  if (holding->document == NULL)
    return;

  g_autoptr (GPtrArray) armies = acies_document_list_armies (holding->document);
  const AciesGame *game = acies_get_game (holding->document);
  for (guint i = 0; game != NULL && i < armies->len; i++)
    if (((AciesArmy *) armies->pdata[i])->wanted_list != NULL)
      acies_book_resolve (acies_catalogue_get_book (acies_get_catalogue ()), game, armies->pdata[i],
                          FALSE);
  if (holding->path == NULL)
    acies_starter_translate (holding->document);
}

/* The games' own regions wait for the library, since reading the games would delay the window. */
static void
show_regions (AciesShelf *self, gboolean loaded)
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
  g_autoptr (GPtrArray) holdings = g_task_propagate_pointer (G_TASK (result), NULL);
  AciesShelf *self = data;

  /* Cancelled: the shelf may be gone. */
  if (holdings == NULL)
    return;
  g_ptr_array_foreach (holdings, resolve, NULL);
  show_regions (self, TRUE);
  g_list_store_splice (self->holdings, 0, g_list_model_get_n_items (G_LIST_MODEL (self->holdings)),
                       holdings->pdata, holdings->len);
  query_changed_cb (self);
}

static void
stop_loading (AciesShelf *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

static void
reload (AciesShelf *self)
{
  stop_loading (self);
  self->loading = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->loading, loaded_cb, self);
  g_task_run_in_thread (task, load_in_thread);
}

static void
acies_shelf_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (acies_shelf_parent_class)->map (widget);
  g_signal_connect_swapped (g_application_get_default (), "reloaded", G_CALLBACK (reload), widget);
  reload (ACIES_SHELF (widget));
}

static void
acies_shelf_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (g_application_get_default (), widget);
  stop_loading (ACIES_SHELF (widget));
  GTK_WIDGET_CLASS (acies_shelf_parent_class)->unmap (widget);
}

static gboolean
acies_shelf_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ACIES_SHELF (widget)->search));
}

static void
acies_shelf_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  AciesShelf *self = ACIES_SHELF (object);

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
acies_shelf_dispose (GObject *object)
{
  stop_loading (ACIES_SHELF (object));
  g_clear_object (&ACIES_SHELF (object)->target);
  G_OBJECT_CLASS (acies_shelf_parent_class)->dispose (object);
}

static void
acies_shelf_class_init (AciesShelfClass *klass)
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

  object_class->set_property = acies_shelf_set_property;
  object_class->dispose = acies_shelf_dispose;
  widget_class->map = acies_shelf_map;
  widget_class->unmap = acies_shelf_unmap;
  widget_class->grab_focus = acies_shelf_grab_focus;
  g_object_class_install_property (
      object_class, PROP_KIND,
      g_param_spec_enum ("kind", NULL, NULL, g_enum_register_static ("AciesQueryKind", kinds),
                         ACIES_QUERY_ANYTHING, G_PARAM_WRITABLE));
  chosen_signal = g_signal_new ("chosen", ACIES_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, ACIES_TYPE_HOLDING);
  g_signal_new ("targeted", ACIES_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);

  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("shelf"));
  gtk_widget_class_bind_template_child (widget_class, AciesShelf, search);
  gtk_widget_class_bind_template_child (widget_class, AciesShelf, kinds);
  gtk_widget_class_bind_template_child (widget_class, AciesShelf, game);
  gtk_widget_class_bind_template_child (widget_class, AciesShelf, year);
  gtk_widget_class_bind_template_child (widget_class, AciesShelf, region);
  gtk_widget_class_bind_template_child (widget_class, AciesShelf, opponent);
  gtk_widget_class_bind_template_child (widget_class, AciesShelf, stack);
  gtk_widget_class_bind_template_child (widget_class, AciesShelf, nothing);
  gtk_widget_class_bind_template_child (widget_class, AciesShelf, found);
  gtk_widget_class_bind_template_child (widget_class, AciesShelf, filter);
  gtk_widget_class_bind_template_child (widget_class, AciesShelf, holdings);
  gtk_widget_class_bind_template_callback (widget_class, query_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
}

static void
acies_shelf_init (AciesShelf *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_custom_filter_set_filter_func (self->filter, matches, self, NULL);
  acies_shelf_choose_game (self, NULL);
  show_regions (self, FALSE);
  gtk_stack_set_visible_child_name (self->stack, "found");
}

void
acies_shelf_keep_to_game (AciesShelf *self, const char *game)
{
  if (self->only_game == g_intern_string (game))
    return;
  self->only_game = g_intern_string (game);
  gtk_widget_set_visible (GTK_WIDGET (self->game), FALSE);
  gtk_filter_changed (GTK_FILTER (self->filter), GTK_FILTER_CHANGE_DIFFERENT);
}

void
acies_shelf_choose_game (AciesShelf *self, const char *game)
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

AciesHolding *
acies_shelf_get_target (AciesShelf *self)
{
  return self->target;
}

AciesDocument *
acies_open_holding (gpointer parent, const AciesHolding *holding)
{
  /* The file may have changed since the library was read. */
  return holding->path != NULL ? acies_load_document (parent, holding->path)
                               : acies_document_copy (holding->document);
}
