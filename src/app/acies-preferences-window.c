#include "app/acies-preferences-window.h"

#include "app/acies-games.h"
#include "app/acies-preferences.h"
#include "app/sheets/acies-printing.h"
#include "app/widgets/acies-pane.h"

struct _AciesPreferencesWindow
{
  AdwPreferencesWindow parent_instance;

  GtkEditable *player;
  AdwComboRow *units;
  AdwComboRow *paper;
  AdwPreferencesGroup *scales;
  gboolean ready;
};

G_DEFINE_FINAL_TYPE (AciesPreferencesWindow, acies_preferences_window, ADW_TYPE_PREFERENCES_WINDOW)

static void
chosen_cb (AciesPreferencesWindow *self, GParamSpec *property, AdwComboRow *row)
{
  if (!self->ready)
    return;
  if (row == self->units)
    g_settings_set_enum (acies_get_settings (), "units", (int) adw_combo_row_get_selected (row));
  else
    acies_set_paper ((AciesPaper) adw_combo_row_get_selected (row));
}

static void
scale_chosen_cb (AdwComboRow *row, GParamSpec *property, const AciesGame *game)
{
  const AciesEntry *scale =
      game->entries[ACIES_KIND_SCALE]->pdata[adw_combo_row_get_selected (row)];

  acies_preference_set (game->id, "scale", scale->id);
}

static void
add_scales (gpointer item, gpointer group)
{
  const AciesGame *game = item;
  GPtrArray *scales = game->entries[ACIES_KIND_SCALE];
  guint taken = 0;

  if (scales->len < 2)
    return;

  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  for (guint i = 0; i < scales->len; i++)
    gtk_string_list_append (names, ((const AciesEntry *) scales->pdata[i])->name);
  g_ptr_array_find (scales, acies_get_preferred_scale (game), &taken);

  GtkWidget *row = g_object_new (ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "title", game->name,
                                 "model", names, "selected", taken, NULL);
  g_signal_connect (row, "notify::selected", G_CALLBACK (scale_chosen_cb), item);
  adw_preferences_group_add (group, row);
}

static void
acies_preferences_window_class_init (AciesPreferencesWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("preferences-window"));
  gtk_widget_class_bind_template_child (widget_class, AciesPreferencesWindow, player);
  gtk_widget_class_bind_template_child (widget_class, AciesPreferencesWindow, units);
  gtk_widget_class_bind_template_child (widget_class, AciesPreferencesWindow, paper);
  gtk_widget_class_bind_template_child (widget_class, AciesPreferencesWindow, scales);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
}

static void
acies_preferences_window_init (AciesPreferencesWindow *self)
{
  g_autoptr (GPtrArray) games = acies_list_games ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_settings_bind (acies_get_settings (), "player", self->player, "text", G_SETTINGS_BIND_DEFAULT);
  adw_combo_row_set_selected (self->units,
                              (guint) g_settings_get_enum (acies_get_settings (), "units"));
  adw_combo_row_set_selected (self->paper, acies_get_paper ());
  g_ptr_array_foreach (games, add_scales, self->scales);
  self->ready = TRUE;
}
