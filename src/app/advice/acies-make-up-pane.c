#include <glib/gi18n.h>

#include "app/advice/acies-advice-parts.h"
#include "app/widgets/acies-controls.h"
#include "rules/advice/acies-make-up.h"

struct _AciesMakeUpPane
{
  AciesIdlePane parent_instance;

  GtkLabel *frontage;
  GtkLabel *mix;
  GtkLabel *shooting;
  GtkWidget *ground_title;
  GtkLabel *ground;
  GtkWidget *loads_title;
  GtkLabel *loads;
};

G_DEFINE_FINAL_TYPE (AciesMakeUpPane, acies_make_up_pane, ACIES_TYPE_IDLE_PANE)

static char *
dup_width (const AciesGame *game, double width)
{
  return acies_game_has_hexes (game)
             ? g_strdup_printf (ngettext ("%g hex", "%g hexes", (gulong) width), width)
             : g_strdup_printf ("%g\u00a0%s", width, game->unit);
}

static void
show_frontage (AciesMakeUpPane *self, const AciesGame *game, const AciesMakeUp *make_up)
{
  g_autofree char *line = dup_width (game, make_up->line);
  g_autofree char *screen = dup_width (game, make_up->screen);

  if (make_up->screen > 0)
    /* Translators: two widths, such as "14 UD". */
    acies_label_printf (self->frontage, _ ("%s, and %s of light troops"), line, screen);
  else
    gtk_label_set_text (self->frontage, line);
}

static void
show_mix (AciesMakeUpPane *self, const AciesMakeUp *make_up)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, _ ("%u on foot, %u mounted"), make_up->units - make_up->mounted,
                   make_up->mounted);
  for (guint i = 0; i < make_up->mix->len; i++)
    {
      const AciesUnitCount *count = &g_array_index (make_up->mix, AciesUnitCount, i);

      g_string_append_printf (text, "%s%u\u00a0%s", i > 0 ? ", " : "\n", count->units,
                              count->entry->name);
    }
  gtk_label_set_text (self->mix, text->str);
}

static void
show_ground (AciesMakeUpPane *self, const AciesMakeUp *make_up)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < make_up->ground->len; i++)
    {
      const AciesUnitCount *count = &g_array_index (make_up->ground, AciesUnitCount, i);

      g_string_append (text, i > 0 ? "\n" : "");
      /* Translators: a kind of ground, and how many of the army's units it suits. */
      g_string_append_printf (text, _ ("%s suits %u of %u"), count->entry->name, count->units,
                              make_up->units);
    }
  acies_label_show (self->ground, text->str);
  gtk_widget_set_visible (self->ground_title, text->len > 0);
}

static void
show_loads (AciesMakeUpPane *self, const AciesGame *game, const AciesArmy *army,
            const GArray *loads)
{
  g_autoptr (GString) markup = g_string_new (NULL);

  for (guint i = 0; i < loads->len; i++)
    {
      const AciesCommandLoad *load = &g_array_index (loads, AciesCommandLoad, i);
      g_autofree char *label = acies_command_dup_label (game, army, load->command);
      /* Translators: a corps, and the command points (CP) that its general rolls on average. */
      g_autofree char *line = g_markup_printf_escaped (
          ngettext ("%s: %u group, %g CP", "%s: %u groups, %g CP", load->groups), label,
          load->groups, load->mean_points);

      g_string_append (markup, i > 0 ? "\n" : "");
      g_string_append_printf (markup, load->groups > load->mean_points ? "<b>%s</b>" : "%s", line);
    }
  gtk_label_set_markup (self->loads, markup->str);
  gtk_widget_set_visible (self->loads_title, loads->len > 0);
}

static gboolean
acies_make_up_pane_work (AciesIdlePane *pane, AciesWorkspace *workspace, gboolean first)
{
  AciesMakeUpPane *self = ACIES_MAKE_UP_PANE (pane);
  const AciesGame *game = acies_workspace_get_game (workspace);
  const AciesArmy *army = acies_workspace_get_army (workspace);
  g_autoptr (AciesMakeUp) make_up = acies_make_up_new (game, army);

  show_frontage (self, game, make_up);
  show_mix (self, make_up);
  acies_label_printf (self->shooting, ngettext ("%u of %u unit", "%u of %u units", make_up->units),
                      make_up->shooters, make_up->units);
  show_ground (self, make_up);
  show_loads (self, game, army, make_up->loads);
  return FALSE;
}

static void
acies_make_up_pane_class_init (AciesMakeUpPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_IDLE_PANE_CLASS (klass)->work = acies_make_up_pane_work;
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("make-up-pane"));
  gtk_widget_class_bind_template_child (widget_class, AciesMakeUpPane, frontage);
  gtk_widget_class_bind_template_child (widget_class, AciesMakeUpPane, mix);
  gtk_widget_class_bind_template_child (widget_class, AciesMakeUpPane, shooting);
  gtk_widget_class_bind_template_child (widget_class, AciesMakeUpPane, ground_title);
  gtk_widget_class_bind_template_child (widget_class, AciesMakeUpPane, ground);
  gtk_widget_class_bind_template_child (widget_class, AciesMakeUpPane, loads_title);
  gtk_widget_class_bind_template_child (widget_class, AciesMakeUpPane, loads);
}

static void
acies_make_up_pane_init (AciesMakeUpPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
