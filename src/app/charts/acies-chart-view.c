#include <glib/gi18n.h>

#include "app/charts/acies-charts.h"
#include "app/rules/acies-rules-window.h"
#include "app/widgets/acies-controls.h"
#include "render/print/acies-sheet-parts.h"
#include "rules/charts/acies-stages.h"
#include "rules/game/acies-corrections.h"

#define KEY "acies-key"

/* In letters. */
#define NARROWEST_PROSE 14
#define WIDEST_PROSE 60

struct _AciesChartView
{
  AciesPane parent_instance;

  GtkDropDown *charts;
  GtkGrid *grid;
  GtkLabel *note;
  const AciesGame *game;
  const AciesEntry *shown;
};

G_DEFINE_FINAL_TYPE (AciesChartView, acies_chart_view, ACIES_TYPE_PANE)

static GtkLabel *
add_cell (AciesChartView *self, guint column, guint row, const char *text, gboolean prose)
{
  GtkWidget *label = g_object_new (
      GTK_TYPE_LABEL, "label", text, "xalign", prose ? 0.0 : 0.5, "wrap", prose, "width-chars",
      prose && text != NULL ? (int) MIN (g_utf8_strlen (text, -1), NARROWEST_PROSE) : -1,
      "max-width-chars", WIDEST_PROSE, NULL);

  acies_widget_set_style (label, "heading", row == 0 || column == 0);
  acies_widget_set_style (label, "band", row % 2 == 1);
  gtk_grid_attach (self->grid, label, (int) column, (int) row, 1, 1);
  return GTK_LABEL (label);
}

static void
blank_clicked_cb (GtkButton *button, AciesChartView *self)
{
  GtkWindow *parent = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  acies_rules_window_pick (acies_rules_window_present (parent, self->game),
                           g_object_get_data (G_OBJECT (button), KEY));
}

/* A button that opens the figure @key for the player to fill in. */
static void
add_blank (AciesChartView *self, guint column, guint row, const char *key)
{
  GtkWidget *button = gtk_button_new_with_label (_ ("Fill In…"));
  g_autofree char *name = acies_game_name_figure (self->game, key);

  add_cell (self, column, row, NULL, FALSE);
  gtk_widget_set_halign (button, GTK_ALIGN_CENTER);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  acies_widget_set_tooltip (button, name);
  g_object_set_data_full (G_OBJECT (button), KEY, g_strdup (key), g_free);
  g_signal_connect (button, "clicked", G_CALLBACK (blank_clicked_cb), self);
  gtk_grid_attach (self->grid, button, (int) column, (int) row, 1, 1);
}

static void
show_chart (AciesChartView *self, const AciesChart *chart)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self->grid))) != NULL;)
    gtk_grid_remove (self->grid, child);
  add_cell (self, 0, 0, chart->corner, TRUE);
  for (guint i = 0; i < chart->rows->len; i++)
    add_cell (self, 0, i + 1, ((AciesChartRow *) chart->rows->pdata[i])->label, TRUE);
  for (guint column = 0; chart->columns[column] != NULL; column++)
    {
      gboolean prose = acies_chart_get_align (chart, column) == 'l';

      add_cell (self, column + 1, 0, chart->columns[column], prose);
      for (guint i = 0; i < chart->rows->len; i++)
        {
          const AciesChartRow *row = chart->rows->pdata[i];
          g_autofree char *markup = acies_chart_dup_cell (row, column);

          if (row->blanks->pdata[column] != NULL)
            add_blank (self, column + 1, i + 1, row->blanks->pdata[column]);
          else
            gtk_label_set_markup (add_cell (self, column + 1, i + 1, row->cells[column], prose),
                                  markup);
        }
    }
  acies_label_show (self->note, chart->note);
}

static void
add_choices (GPtrArray *choices, const AciesGame *game, const GPtrArray *entries,
             const AciesEntry *stage, const AciesEntry *taken)
{
  for (guint i = 0; i < entries->len; i++)
    {
      g_autoptr (AciesChart) chart = acies_chart_new (game, entries->pdata[i]);
      g_autofree char *name = stage != NULL && !acies_entry_flag (stage, "sequence")
                                  ? g_strjoin (" · ", stage->name, chart->heading, NULL)
                                  : g_strdup (chart->heading);

      acies_choices_add (choices, chart->entry->id, name,
                         taken != NULL ? chart->entry == taken : choices->len == 0);
    }
}

/* The charts in the order of the sheet for play, and then the others. */
static GPtrArray *
list_choices (const AciesGame *game, const AciesEntry *taken)
{
  g_autoptr (GPtrArray) stages = acies_game_list_stages (game);
  g_autoptr (GPtrArray) others = acies_game_list_other_charts (game);
  GPtrArray *choices = acies_choices_new ();

  for (guint i = 0; i < stages->len; i++)
    {
      g_autoptr (GPtrArray) charts = acies_stage_list_charts (game, stages->pdata[i]);

      add_choices (choices, game, charts, stages->pdata[i], taken);
    }
  add_choices (choices, game, others, NULL, taken);
  return choices;
}

static void
acies_chart_view_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesChartView *self = ACIES_CHART_VIEW (pane);
  const AciesGame *game = acies_workspace_get_game (workspace);
  const AciesEntry *entry =
      acies_game_find (game, ACIES_KIND_CHART, acies_drop_down_get_id (self->charts));

  if (game != self->game)
    {
      self->game = game;
      acies_drop_down_show (self->charts, list_choices (game, entry));
      entry = acies_game_find (game, ACIES_KIND_CHART, acies_drop_down_get_id (self->charts));
    }
  if (entry == self->shown || entry == NULL)
    return;
  self->shown = entry;

  g_autoptr (AciesChart) chart = acies_chart_new (game, self->shown);
  show_chart (self, chart);
}

static void
acies_chart_view_class_init (AciesChartViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_chart_view_update;
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("chart-view"));
  gtk_widget_class_bind_template_child (widget_class, AciesChartView, charts);
  gtk_widget_class_bind_template_child (widget_class, AciesChartView, grid);
  gtk_widget_class_bind_template_child (widget_class, AciesChartView, note);
  gtk_widget_class_bind_template_callback (widget_class, acies_pane_update);
}

static void
acies_chart_view_init (AciesChartView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
