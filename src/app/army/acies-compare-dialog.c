#include "app/army/acies-compare-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-pane.h"
#include "rules/army/acies-comparison.h"

#define ACIES_TYPE_COMPARE_DIALOG (acies_compare_dialog_get_type ())
G_DECLARE_FINAL_TYPE (AciesCompareDialog, acies_compare_dialog, ACIES, COMPARE_DIALOG, AdwWindow)

struct _AciesCompareDialog
{
  AdwWindow parent_instance;

  GtkDropDown *first;
  GtkDropDown *second;
  GtkDropDown *third;
  GtkGrid *grid;
  AciesWorkspace *workspace; /* NULL until the columns have their choices. */
};

G_DEFINE_FINAL_TYPE (AciesCompareDialog, acies_compare_dialog, ADW_TYPE_WINDOW)

static GtkWidget *
new_label (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

static GtkWidget *
new_cell (const AciesComparedCell *cell)
{
  g_autofree char *text = g_strjoin ("  ", cell->text, cell->change, NULL);
  GtkWidget *label = new_label (text, "numeric");

  acies_widget_set_style (label, "differs", cell->differs);
  return label;
}

static void
show_lines (AciesCompareDialog *self, const GArray *lines, guint n_armies)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self->grid))) != NULL;)
    gtk_grid_remove (self->grid, child);
  for (guint row = 0; row < lines->len; row++)
    {
      const AciesComparison *line = &g_array_index (lines, AciesComparison, row);

      for (guint column = 0; column <= ACIES_MAX_COMPARED; column++)
        {
          GtkWidget *label = column == 0          ? new_label (line->name, "body")
                             : column <= n_armies ? new_cell (&line->cells[column - 1])
                                                  : gtk_label_new (NULL);

          acies_widget_set_style (label, "opening", line->is_heading);
          gtk_grid_attach (self->grid, label, column > 0 ? 2 * (int) column + 1 : 0, (int) row,
                           column > 0 ? 2 : 3, 1);
        }
    }
}

static void
chosen_cb (AciesCompareDialog *self)
{
  GtkDropDown *columns[ACIES_MAX_COMPARED] = { self->first, self->second, self->third };
  const AciesArmy *armies[ACIES_MAX_COMPARED];
  guint n_armies = 0;

  if (self->workspace == NULL)
    return;

  const AciesDocument *whole = acies_workspace_get_whole (self->workspace);
  for (guint i = 0; whole != NULL && i < ACIES_MAX_COMPARED; i++)
    {
      const AciesVariant *variant =
          acies_variants_find (&whole->variants, acies_drop_down_get_number (columns[i]));

      if (variant != NULL)
        armies[n_armies++] = acies_variant_get_army (variant, whole->army);
    }

  g_autoptr (GArray) lines =
      acies_armies_compare (acies_workspace_get_game (self->workspace), armies, n_armies);
  show_lines (self, lines, n_armies);
}

static GPtrArray *
list_variants (const AciesVariants *variants, const AciesVariant *taken, gboolean optional)
{
  GPtrArray *choices = acies_choices_new ();

  for (guint i = 0; i < acies_variants_count (variants); i++)
    {
      const AciesVariant *variant = acies_variants_get (variants, i);
      g_autofree char *name =
          g_strconcat (variant->army == NULL ? "★ " : "", acies_variant_get_title (variant), NULL);

      acies_choices_add_number (choices, variant->id, name, variant == taken);
    }
  if (optional)
    acies_choices_add_number (choices, 0, _ ("No third variant"), taken == NULL);
  return choices;
}

/* Returns: (transfer container): the marked variant, the one that is shown, and then the rest. */
static GPtrArray *
order_variants (const AciesVariants *variants, AciesId shown)
{
  GPtrArray *order = g_ptr_array_new_null_terminated (ACIES_MAX_COMPARED, NULL, TRUE);

  g_ptr_array_add (order, acies_variants_get_marked (variants));
  for (guint i = 0; i < acies_variants_count (variants); i++)
    {
      AciesVariant *variant = acies_variants_get (variants, i);
      gboolean left_out = variant->id == shown && order->len >= ACIES_MAX_COMPARED;

      if (variant->army != NULL)
        g_ptr_array_insert (order, left_out ? ACIES_MAX_COMPARED - 1 : -1, variant);
    }
  return order;
}

static void
acies_compare_dialog_dispose (GObject *object)
{
  g_clear_object (&ACIES_COMPARE_DIALOG (object)->workspace);
  G_OBJECT_CLASS (acies_compare_dialog_parent_class)->dispose (object);
}

static void
acies_compare_dialog_class_init (AciesCompareDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = acies_compare_dialog_dispose;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("compare-dialog"));
  gtk_widget_class_bind_template_child (widget_class, AciesCompareDialog, first);
  gtk_widget_class_bind_template_child (widget_class, AciesCompareDialog, second);
  gtk_widget_class_bind_template_child (widget_class, AciesCompareDialog, third);
  gtk_widget_class_bind_template_child (widget_class, AciesCompareDialog, grid);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
}

static void
acies_compare_dialog_init (AciesCompareDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
acies_compare_dialog_present (gpointer parent)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (parent);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (parent));
  AciesCompareDialog *self =
      g_object_new (ACIES_TYPE_COMPARE_DIALOG, "transient-for", window, "default-width",
                    MIN (gtk_widget_get_width (window) - 30, 1100), "default-height",
                    gtk_widget_get_height (window) - 30, NULL);
  const AciesVariants *variants = &acies_workspace_get_whole (workspace)->variants;
  g_autoptr (GPtrArray) order = order_variants (variants, acies_workspace_get_variant (workspace));

  acies_drop_down_show (self->first, list_variants (variants, order->pdata[0], FALSE));
  acies_drop_down_show (self->second, list_variants (variants, order->pdata[1], FALSE));
  acies_drop_down_show (self->third, list_variants (variants, order->pdata[2], TRUE));
  self->workspace = g_object_ref (workspace);
  chosen_cb (self);
  gtk_window_present (GTK_WINDOW (self));
}
