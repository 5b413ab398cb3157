#include <glib/gi18n.h>

#include "app/army/acies-ratings-bar.h"
#include "app/hexes/acies-hex-pages.h"
#include "app/widgets/acies-choice-box.h"
#include "app/widgets/acies-columns.h"
#include "rules/acies-bout.h"
#include "rules/acies-ratings.h"
#include "rules/acies-troops.h"

struct _AciesChartsPage
{
  AciesPane parent_instance;

  GtkDropDown *attacker;
  GtkDropDown *defender;
  GtkDropDown *aspect;
  GtkDropDown *terrain;
  GtkWidget *other; /* For a circumstance that is a terrain. */
  GtkLabel *other_title;
  GtkDropDown *other_terrain;
  AciesChoiceBox *flags;
  AciesRatingsBar *figures;
  GtkLabel *verdict;
  GtkListBox *sums;
  GtkListBox *odds;
  GtkLabel *notes;
  GStrv circumstances;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (AciesChartsPage, acies_charts_page, ACIES_TYPE_PANE)

static void
chosen_cb (AciesChartsPage *self)
{
  if (!self->showing)
    acies_pane_update (ACIES_PANE (self));
}

static void
figure_typed_cb (AciesChartsPage *self, const char *field, const char *value)
{
  acies_ratings_set (&self->circumstances, field, value);
  chosen_cb (self);
}

static void
flag_chosen_cb (AciesChartsPage *self, const char *field, gboolean taken)
{
  figure_typed_cb (self, field, taken ? "1" : NULL);
}

static void
add_rows (GPtrArray *units, const AciesGame *game, const AciesArmy *army)
{
  g_autoptr (GPtrArray) rows = acies_army_list_units (army);

  for (guint i = 0; i < rows->len; i++)
    if (acies_unit_get_chart_type (game, rows->pdata[i]) != NULL)
      g_ptr_array_add (units, acies_unit_copy (rows->pdata[i]));
}

/* Returns: (transfer full): the document's rows, and then one unit of each type. */
static GPtrArray *
list_units (const AciesGame *game, const AciesDocument *document)
{
  GPtrArray *units = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_unit_free);
  const GPtrArray *troops = game->entries[ACIES_KIND_TROOP];

  if (document->army != NULL)
    add_rows (units, game, document->army);
  for (guint side = 0; document->battle != NULL && side < ACIES_N_SIDES; side++)
    for (guint i = 0; i < document->battle->sides[side].armies->len; i++)
      add_rows (units, game, document->battle->sides[side].armies->pdata[i]);
  for (guint i = 0; i < troops->len; i++)
    {
      g_autoptr (AciesUnit) unit = acies_troop_new_unit (troops->pdata[i]);

      if (acies_unit_get_chart_type (game, unit) != NULL)
        g_ptr_array_add (units, g_steal_pointer (&unit));
    }
  return units;
}

/* Returns: the one of @units that is chosen. */
static const AciesUnit *
show_units (GtkDropDown *drop_down, const AciesGame *game, const GPtrArray *units)
{
  GPtrArray *choices = acies_choices_new ();

  for (guint i = 0; i < units->len; i++)
    {
      const AciesUnit *unit = units->pdata[i];
      g_autofree char *id =
          unit->id != 0 ? g_strdup_printf ("%u", unit->id) : g_strdup (unit->troop);
      g_autofree char *label =
          unit->name != NULL ? g_strdup_printf ("%s (%s)", unit->name, acies_unit_get_code (unit))
                             : acies_unit_describe (game, unit);
      const char *size = acies_ratings_get (unit->ratings, ACIES_RATING_SIZE);
      g_autofree char *name =
          size != NULL ? g_strdup_printf (_ ("%s, size %s"), label, size) : g_strdup (label);

      acies_choices_add (choices, id, name,
                         g_strcmp0 (id, acies_drop_down_get_id (drop_down)) == 0);
    }
  acies_drop_down_show (drop_down, choices);
  return units->pdata[gtk_drop_down_get_selected (drop_down)];
}

static const AciesEntry *
show_terrain (GtkDropDown *drop_down, const AciesGame *game)
{
  const AciesEntry *terrain =
      acies_game_find (game, ACIES_KIND_TERRAIN, acies_drop_down_get_id (drop_down));

  if (terrain == NULL)
    terrain = acies_game_get_usual (game, ACIES_KIND_TERRAIN);
  acies_drop_down_show (drop_down,
                        acies_choices_new_for_kind (game, ACIES_KIND_TERRAIN, terrain->id));
  return terrain;
}

static AciesAspect
show_aspect (GtkDropDown *drop_down)
{
  AciesAspect taken = acies_drop_down_get_number (drop_down);
  GPtrArray *choices = acies_choices_new ();

  for (AciesAspect aspect = 0; aspect < ACIES_N_ASPECTS; aspect++)
    acies_choices_add_number (choices, aspect, acies_aspect_get_name (aspect), aspect == taken);
  acies_drop_down_show (drop_down, choices);
  return taken;
}

static void
show_circumstances (AciesChartsPage *self, const AciesGame *game)
{
  g_autoptr (GPtrArray) fields = acies_game_list_ratings (game, "bout");
  g_autoptr (GPtrArray) figures = g_ptr_array_new ();
  GPtrArray *flags = acies_choices_new ();
  const AciesEntry *other = NULL;

  for (guint i = 0; i < fields->len; i++)
    {
      AciesEntry *field = fields->pdata[i];

      if (field->refers == ACIES_KIND_TERRAIN)
        other = field;
      else if (g_strcmp0 (acies_entry_text (field, "pattern"), "1") == 0)
        acies_choices_add (flags, field->id, field->name,
                           acies_ratings_get (self->circumstances, field->id) != NULL);
      else
        g_ptr_array_add (figures, field);
    }
  acies_choice_box_show (self->flags, flags);
  acies_ratings_bar_show (self->figures, figures, self->circumstances);
  gtk_widget_set_visible (self->other, other != NULL);
  if (other == NULL)
    return;
  acies_label_show (self->other_title, other->name);
  acies_ratings_set (&self->circumstances, other->id, show_terrain (self->other_terrain, game)->id);
}

static void
show_tallies (GtkListBox *list, const GArray *tallies)
{
  for (guint i = 0; i < tallies->len; i++)
    {
      GtkBuilder *row = acies_list_box_claim (list, i, ACIES_UI ("tally-row"));

      acies_label_show (acies_builder_get_label (row, "label"),
                        g_array_index (tallies, AciesTally, i).label);
      acies_label_show (acies_builder_get_label (row, "value"),
                        g_array_index (tallies, AciesTally, i).value);
      gtk_list_box_row_set_activatable (gtk_list_box_get_row_at_index (list, (int) i), FALSE);
    }
  acies_list_box_trim (list, tallies->len);
  gtk_widget_set_visible (GTK_WIDGET (list), tallies->len > 0);
}

static void
acies_charts_page_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesChartsPage *self = ACIES_CHARTS_PAGE (pane);
  const AciesGame *game = acies_workspace_get_game (workspace);
  g_autoptr (GPtrArray) units = list_units (game, acies_workspace_get_document (workspace));

  if (units->len == 0)
    return;
  self->showing = TRUE;
  show_circumstances (self, game);

  AciesBout bout = { show_units (self->attacker, game, units),
                     show_units (self->defender, game, units), show_aspect (self->aspect),
                     show_terrain (self->terrain, game), self->circumstances };
  self->showing = FALSE;

  g_autoptr (AciesOutcome) outcome = acies_bout_resolve (game, &bout);
  if (outcome == NULL)
    return;
  acies_label_show (self->verdict, outcome->verdict);
  show_tallies (self->sums, outcome->sums);
  show_tallies (self->odds, outcome->odds);
  acies_label_show (self->notes, outcome->notes->str);
}

static void
acies_charts_page_finalize (GObject *object)
{
  g_strfreev (ACIES_CHARTS_PAGE (object)->circumstances);
  G_OBJECT_CLASS (acies_charts_page_parent_class)->finalize (object);
}

static void
acies_charts_page_class_init (AciesChartsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_charts_page_update;
  G_OBJECT_CLASS (klass)->finalize = acies_charts_page_finalize;
  g_type_ensure (ACIES_TYPE_CHART_VIEW);
  g_type_ensure (ACIES_TYPE_CHOICE_BOX);
  g_type_ensure (ACIES_TYPE_COLUMNS);
  g_type_ensure (ACIES_TYPE_RATINGS_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("charts-page"));
  gtk_widget_class_bind_template_child (widget_class, AciesChartsPage, attacker);
  gtk_widget_class_bind_template_child (widget_class, AciesChartsPage, defender);
  gtk_widget_class_bind_template_child (widget_class, AciesChartsPage, aspect);
  gtk_widget_class_bind_template_child (widget_class, AciesChartsPage, terrain);
  gtk_widget_class_bind_template_child (widget_class, AciesChartsPage, other);
  gtk_widget_class_bind_template_child (widget_class, AciesChartsPage, other_title);
  gtk_widget_class_bind_template_child (widget_class, AciesChartsPage, other_terrain);
  gtk_widget_class_bind_template_child (widget_class, AciesChartsPage, flags);
  gtk_widget_class_bind_template_child (widget_class, AciesChartsPage, figures);
  gtk_widget_class_bind_template_child (widget_class, AciesChartsPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, AciesChartsPage, sums);
  gtk_widget_class_bind_template_child (widget_class, AciesChartsPage, odds);
  gtk_widget_class_bind_template_child (widget_class, AciesChartsPage, notes);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, flag_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, figure_typed_cb);
}

static void
acies_charts_page_init (AciesChartsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
