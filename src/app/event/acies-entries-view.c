#include "app/event/acies-entries-view.h"

#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-pane.h"

#define ENTRANT_KEY "acies-entrant"

struct _AciesEntriesView
{
  AdwBin parent_instance;

  GtkColumnView *grid;
  GtkSingleSelection *selection;
  GtkSortListModel *sorted;
  GListStore *rows;
  GtkColumnViewColumn *columns[ACIES_N_FACTS];
  GPtrArray *entrants;
};

G_DEFINE_FINAL_TYPE (AciesEntriesView, acies_entries_view, ADW_TYPE_BIN)

static guint selected_signal;
static guint opened_signal;

static const AciesEntrant *
get_entrant (gconstpointer row)
{
  return row != NULL ? g_object_get_data ((GObject *) row, ENTRANT_KEY) : NULL;
}

static void
setup_cb (gpointer fact, GtkListItem *item)
{
  gboolean number = acies_fact_is_number (GPOINTER_TO_UINT (fact));
  gboolean whole = number || GPOINTER_TO_UINT (fact) == ACIES_FACT_VERDICT;

  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               whole ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END,
                                               "width-chars", whole ? -1 : 10, "max-width-chars",
                                               20, "single-line-mode", TRUE, NULL));
}

/* A narrow window has no room for the last column, so the file stands in for a nameless army. */
static char *
dup_cell (const AciesEntrant *entrant, AciesFact fact)
{
  const AciesArmy *army = acies_entrant_get_army (entrant);

  if (fact == ACIES_FACT_YEAR && army != NULL && army->year != 0)
    return acies_year_format (army->year);
  return acies_entrant_dup_fact (
      entrant,
      fact == ACIES_FACT_ARMY && (army == NULL || army->name == NULL) ? ACIES_FACT_FILE : fact);
}

static void
bind_cb (gpointer fact, GtkListItem *item)
{
  const AciesEntrant *entrant = get_entrant (gtk_list_item_get_item (item));
  GtkWidget *label = gtk_list_item_get_child (item);
  g_autofree char *text = dup_cell (entrant, GPOINTER_TO_UINT (fact));
  AciesResult result = acies_entrant_get_result (entrant);

  gtk_label_set_text (GTK_LABEL (label), text);
  if (GPOINTER_TO_UINT (fact) != ACIES_FACT_VERDICT)
    return;
  acies_widget_set_style (label, "success", result == ACIES_RESULT_LEGAL);
  acies_widget_set_style (label, "warning", result == ACIES_RESULT_UNCHECKED);
  acies_widget_set_style (label, "error", result >= ACIES_RESULT_ILLEGAL);
}

static int
compare (gconstpointer a, gconstpointer b, gpointer fact)
{
  return acies_entrant_compare (get_entrant (a), get_entrant (b), GPOINTER_TO_UINT (fact));
}

static void
selected_cb (AciesEntriesView *self)
{
  g_signal_emit (self, selected_signal, 0);
}

static void
activated_cb (AciesEntriesView *self)
{
  g_signal_emit (self, opened_signal, 0);
}

static void
acies_entries_view_finalize (GObject *object)
{
  g_clear_pointer (&ACIES_ENTRIES_VIEW (object)->entrants, g_ptr_array_unref);
  G_OBJECT_CLASS (acies_entries_view_parent_class)->finalize (object);
}

static void
acies_entries_view_class_init (AciesEntriesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = acies_entries_view_finalize;
  selected_signal = g_signal_new ("selected", ACIES_TYPE_ENTRIES_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  opened_signal = g_signal_new ("opened", ACIES_TYPE_ENTRIES_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("entries-view"));
  gtk_widget_class_bind_template_child (widget_class, AciesEntriesView, grid);
  gtk_widget_class_bind_template_child (widget_class, AciesEntriesView, selection);
  gtk_widget_class_bind_template_child (widget_class, AciesEntriesView, sorted);
  gtk_widget_class_bind_template_child (widget_class, AciesEntriesView, rows);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
}

static void
acies_entries_view_init (AciesEntriesView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (AciesFact fact = 0; fact < ACIES_N_FACTS; fact++)
    {
      GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
      g_autoptr (GtkColumnViewColumn) column =
          gtk_column_view_column_new (acies_fact_get_name (fact), factory);
      g_autoptr (GtkCustomSorter) sorter =
          gtk_custom_sorter_new (compare, GUINT_TO_POINTER (fact), NULL);

      g_signal_connect_swapped (factory, "setup", G_CALLBACK (setup_cb), GUINT_TO_POINTER (fact));
      g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_cb), GUINT_TO_POINTER (fact));
      g_object_set (column, "sorter", sorter, "resizable", TRUE, "expand",
                    !acies_fact_is_number (fact) && fact != ACIES_FACT_VERDICT, NULL);
      gtk_column_view_append_column (self->grid, column);
      self->columns[fact] = column;
    }
  gtk_sort_list_model_set_sorter (self->sorted, gtk_column_view_get_sorter (self->grid));
  gtk_column_view_sort_by_column (self->grid, self->columns[ACIES_FACT_VERDICT],
                                  GTK_SORT_ASCENDING);
}

void
acies_entries_view_show (AciesEntriesView *self, GPtrArray *entrants, const AciesEvent *event)
{
  g_autoptr (GPtrArray) old = self->entrants;
  const AciesEntrant *selected = acies_entries_view_get_selected (self);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_object_unref);

  self->entrants = g_ptr_array_ref (entrants);
  for (guint i = 0; i < entrants->len; i++)
    if (acies_entrant_is_listed (entrants->pdata[i], event))
      {
        g_ptr_array_add (rows, g_object_new (G_TYPE_OBJECT, NULL));
        g_object_set_data (rows->pdata[rows->len - 1], ENTRANT_KEY, entrants->pdata[i]);
      }
  /* The findings are too long for a column, and stand beside the grid. */
  for (AciesFact fact = 0; fact < ACIES_N_FACTS; fact++)
    gtk_column_view_column_set_visible (self->columns[fact], acies_fact_applies (fact, event)
                                                                 && fact != ACIES_FACT_FINDINGS);
  g_list_store_splice (self->rows, 0, g_list_model_get_n_items (G_LIST_MODEL (self->rows)),
                       rows->pdata, rows->len);
  if (old != NULL && selected != NULL)
    acies_entries_view_select (self, selected->path);
}

void
acies_entries_view_select (AciesEntriesView *self, const char *path)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->sorted)); i++)
    {
      g_autoptr (GObject) row = g_list_model_get_item (G_LIST_MODEL (self->sorted), i);

      if (g_strcmp0 (get_entrant (row)->path, path) == 0)
        gtk_single_selection_set_selected (self->selection, i);
    }
}

const AciesEntrant *
acies_entries_view_get_selected (AciesEntriesView *self)
{
  return get_entrant (gtk_single_selection_get_selected_item (self->selection));
}
