#include "app/rules/acies-figure-grid-view.h"

#include <glib/gi18n.h>

#include "app/widgets/acies-controls.h"
#include "rules/game/acies-corrections.h"

#define KEY "acies-key"

struct _AciesFigureGridView
{
  GtkGrid parent_instance;

  char *shape; /* Tells whether the cells that it has are those of a figure grid. */
};

G_DEFINE_FINAL_TYPE (AciesFigureGridView, acies_figure_grid_view, GTK_TYPE_GRID)

static guint picked_signal;

/* A mark as well as a colour. The legend in rules-window.ui names them. */
static const char *const marks[ACIES_N_STANDINGS] = {
  [ACIES_STANDING_SHEET] = "",     [ACIES_STANDING_BOOK] = " ✓",
  [ACIES_STANDING_REPORTED] = "°", [ACIES_STANDING_UNCONFIRMED] = "†",
  [ACIES_STANDING_HOUSE] = " ★",
};

/* A rule that is on has no figure, and the standing of its entry. Returns whether there is either.
 */
static gboolean
find_origin (const AciesGame *game, const char *key, AciesStanding *standing,
             const AciesEntry **source)
{
  const AciesFigure *figure = g_hash_table_lookup (game->figures, key);
  g_auto (GStrv) parts = g_strsplit (key, "/", -1);
  const AciesEntry *rule =
      acies_key_is_switch (key) ? acies_game_find (game, ACIES_KIND_RULE, parts[1]) : NULL;

  if (figure == NULL && rule == NULL)
    return FALSE;
  *standing = figure != NULL ? figure->standing : rule->standing;
  *source = figure != NULL ? figure->source : rule->source;
  return TRUE;
}

static void
cell_clicked_cb (GtkButton *cell, AciesFigureGridView *self)
{
  g_signal_emit (self, picked_signal, 0, g_object_get_data (G_OBJECT (cell), KEY));
}

static void
add_label (AciesFigureGridView *self, const char *text, int column, int row)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "max-width-chars",
                    row == 0 ? 10 : 48, "justify", row == 0 ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT,
                    "xalign", row == 0 ? 0.5 : 0.0, "yalign", row == 0 ? 1.0 : 0.5, NULL);

  acies_widget_set_style (label, "section", row == 0);
  gtk_grid_attach (GTK_GRID (self), label, column, row, 1, 1);
}

static void
add_cell (AciesFigureGridView *self, const char *key, int column, int row)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 44, NULL);
  GtkWidget *cell = g_object_new (GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE, NULL);

  g_object_set_data_full (G_OBJECT (cell), KEY, g_strdup (key), g_free);
  g_signal_connect (cell, "clicked", G_CALLBACK (cell_clicked_cb), self);
  gtk_grid_attach (GTK_GRID (self), cell, column, row, 1, 1);
}

static void
build (AciesFigureGridView *self, const AciesFigureGrid *figure_grid)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL;)
    gtk_grid_remove (GTK_GRID (self), child);
  for (guint j = 0; j < figure_grid->columns->len; j++)
    add_label (self, figure_grid->columns->pdata[j], (int) j + 1, 0);
  for (guint i = 0; i < figure_grid->rows->len; i++)
    {
      const AciesFigureGridRow *row = figure_grid->rows->pdata[i];

      add_label (self, row->name, 0, (int) i + 1);
      for (guint j = 0; j < row->keys->len; j++)
        add_cell (self, row->keys->pdata[j], (int) j + 1, (int) i + 1);
    }
}

static void
show_cell (GtkWidget *cell, const AciesGame *game, const char *key, const char *picked)
{
  const AciesFigure *figure = g_hash_table_lookup (game->figures, key);
  AciesStanding standing = ACIES_STANDING_SHEET;
  const AciesEntry *source;
  gboolean known = find_origin (game, key, &standing, &source);
  const char *text = figure != NULL ? figure->text : "·";
  g_autofree char *name = acies_game_name_figure (game, key);

  if (acies_key_is_switch (key))
    text = figure != NULL ? _ ("No") : _ ("Yes");
  acies_label_printf (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (cell))), "%s%s", text,
                      marks[standing]);
  gtk_widget_set_css_classes (
      cell,
      (const char *[]){ "flat", known ? acies_standing_get_id (standing) : "dim-label", NULL });
  gtk_label_set_xalign (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (cell))),
                        g_utf8_strlen (text, -1) > 5 ? 0.0F : 0.5F);
  acies_widget_set_style (cell, "chosen", g_strcmp0 (key, picked) == 0);
  acies_widget_set_tooltip (cell, name);

  g_autofree char *spoken = g_strconcat (name, " · ", text, NULL);
  acies_widget_set_name (cell, spoken);
}

static void
acies_figure_grid_view_finalize (GObject *object)
{
  g_free (ACIES_FIGURE_GRID_VIEW (object)->shape);
  G_OBJECT_CLASS (acies_figure_grid_view_parent_class)->finalize (object);
}

static void
acies_figure_grid_view_class_init (AciesFigureGridViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = acies_figure_grid_view_finalize;
  picked_signal = g_signal_new ("picked", ACIES_TYPE_FIGURE_GRID_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
acies_figure_grid_view_init (AciesFigureGridView *self)
{
}

void
acies_figure_grid_view_show (AciesFigureGridView *self, const AciesGame *game,
                             const AciesFigureGrid *figure_grid, const char *picked)
{
  g_autofree char *shape =
      g_strdup_printf ("%s %s %s %u %u", game->id, game->edition->id, figure_grid->title,
                       figure_grid->rows->len, figure_grid->columns->len);

  if (g_strcmp0 (shape, self->shape) != 0)
    build (self, figure_grid);
  acies_set_text (&self->shape, shape);
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_BUTTON (child))
      show_cell (child, game, g_object_get_data (G_OBJECT (child), KEY), picked);
}

char *
acies_describe_standing (const AciesGame *game, const char *key)
{
  AciesStanding standing;
  const AciesEntry *source;

  if (!find_origin (game, key, &standing, &source))
    return g_strdup (_ ("Acies knows no such figure. If your book has one, enter it."));
  return g_strjoin (" · ", acies_standing_get_name (standing), source != NULL ? source->name : NULL,
                    NULL);
}
