#include "app/library/acies-compare-dialog.h"

#include <glib/gi18n.h>

#include "app/acies-games.h"
#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-pane.h"
#include "rules/army/acies-comparison.h"

static void
add_cell (GtkGrid *grid, int column, int row, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign",
                                   column == 0 ? 0.0 : 0.5, "hexpand", column == 0, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_grid_attach (grid, label, column, row, 1, 1);
}

static void
add_line (GtkGrid *grid, int row, const AciesComparison *line)
{
  int difference = line->values[1] - line->values[0];
  g_autofree char *change = g_strdup_printf (difference > 0 ? "+%d" : "−%d", ABS (difference));

  add_cell (grid, 0, row, line->name, "body");
  for (int side = 0; side < 2; side++)
    {
      g_autofree char *value = g_strdup_printf ("%d", line->values[side]);

      add_cell (grid, side + 1, row, value, line->values[side] != 0 ? "numeric" : "dim-label");
    }
  if (difference != 0)
    add_cell (grid, 3, row, change, "heading");
}

void
acies_compare_dialog_present (gpointer parent, const AciesArmy *first, const AciesArmy *second)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ACIES_UI ("compare-dialog"));
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));
  GtkGrid *grid = GTK_GRID (gtk_builder_get_object (builder, "grid"));
  const AciesArmy *armies[] = { first, second };
  const AciesGame *games[2];
  const char *section = NULL;
  int row = 1;

  for (guint side = 0; side < 2; side++)
    {
      games[side] = acies_catalogue_get_game (acies_get_catalogue (), armies[side]->game,
                                              armies[side]->edition, NULL);
      acies_label_show (acies_builder_get_label (builder, side == 0 ? "first" : "second"),
                        armies[side]->name != NULL ? armies[side]->name : _ ("Unnamed army"));
    }

  g_autoptr (GArray) lines = acies_armies_compare (games, armies);
  for (guint i = 0; i < lines->len; i++)
    {
      const AciesComparison *line = &g_array_index (lines, AciesComparison, i);

      if (g_strcmp0 (section, line->section) != 0)
        add_cell (grid, 0, row++, line->section, "section");
      section = line->section;
      add_line (grid, row++, line);
    }
  gtk_window_set_transient_for (dialog, GTK_WINDOW (gtk_widget_get_root (parent)));
  gtk_window_present (dialog);
}
