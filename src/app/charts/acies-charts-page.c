#include <glib/gi18n.h>

#include "app/army/acies-ratings-bar.h"
#include "app/charts/acies-charts.h"
#include "app/widgets/acies-choice-box.h"
#include "app/widgets/acies-page-columns.h"
#include "model/acies-board-kind.h"
#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "setup/battle/acies-setup.h"

/* A kind of troops has the id of its first row, and is told from it by this. */
#define KIND_ID "kind %u"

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
  GtkLabel *key;
  GtkWidget *switcher;
  GtkStack *views;
  GtkStackPage *grid_page;
  GtkLabel *sides;
  GtkLabel *tints;
  AciesMatchUpGrid *grid;
  GStrv circumstances;
  guint side;      /* That attacks in the grid. */
  char *wanted[2]; /* The attacker and defender to show next; NULL leaves them as they are. */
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
cell_chosen_cb (AciesChartsPage *self, guint attacker, guint defender)
{
  for (int i = 0; i < 2; i++)
    {
      g_free (self->wanted[i]);
      self->wanted[i] = g_strdup_printf (KIND_ID, i == 0 ? attacker : defender);
    }
  chosen_cb (self);
}

static void
swap_cb (AciesChartsPage *self)
{
  self->side = 1 - self->side;
  acies_set_text (&self->wanted[0], acies_drop_down_get_id (self->defender));
  acies_set_text (&self->wanted[1], acies_drop_down_get_id (self->attacker));
  chosen_cb (self);
}

/* Who can be chosen to fight. */
typedef struct
{
  GPtrArray *units; /* AciesUnit */
  GPtrArray *owned;
  guint n_kinds; /* Of the grid, which come first. */
} Cast;

/* A row that fights as its kind does is left to the grid. */
static void
add_rows (Cast *cast, const AciesGame *game, const AciesArmy *army)
{
  g_autoptr (GPtrArray) rows = acies_army_list_units (army);

  for (guint i = 0; i < rows->len; i++)
    {
      AciesUnit *row = rows->pdata[i];

      if (acies_unit_get_chart_type (game, row) != NULL
          && (cast->n_kinds == 0 || acies_ratings_get (row->ratings, ACIES_RATING_SIZE) != NULL))
        g_ptr_array_add (cast->units, row);
    }
}

static void
add_kinds (Cast *cast, const GPtrArray *kinds)
{
  for (guint i = 0; i < kinds->len; i++, cast->n_kinds++)
    g_ptr_array_add (cast->units, ((AciesTroopKind *) kinds->pdata[i])->unit);
}

/* The document's rows, and then one unit of each type. */
static void
add_others (Cast *cast, const AciesGame *game, const AciesDocument *document)
{
  const GPtrArray *troops = game->entries[ACIES_KIND_TROOP];
  g_autoptr (GPtrArray) armies = acies_document_list_armies (document);

  for (guint i = 0; i < armies->len; i++)
    add_rows (cast, game, armies->pdata[i]);
  for (guint i = 0; i < troops->len; i++)
    {
      AciesUnit *unit = acies_troop_new_unit (troops->pdata[i]);

      g_ptr_array_add (cast->owned, unit);
      if (acies_unit_get_chart_type (game, unit) != NULL
          && !acies_entry_flag (troops->pdata[i], "absent"))
        g_ptr_array_add (cast->units, unit);
    }
}

/* Returns: the one of @cast that is chosen: that @wanted, which is used up, or else the one that
 * was chosen before, or else that at @usual. */
static const AciesUnit *
show_units (GtkDropDown *drop_down, const AciesGame *game, const Cast *cast, char **wanted,
            guint usual)
{
  g_autofree char *taken =
      *wanted != NULL ? g_steal_pointer (wanted) : g_strdup (acies_drop_down_get_id (drop_down));
  GPtrArray *choices = acies_choices_new ();
  gboolean found = FALSE;

  for (guint i = 0; i < cast->units->len; i++)
    {
      const AciesUnit *unit = cast->units->pdata[i];
      g_autofree char *id = unit->id != 0
                                ? g_strdup_printf (i < cast->n_kinds ? KIND_ID : "%u", unit->id)
                                : g_strdup (unit->troop);
      g_autofree char *label =
          unit->name != NULL && acies_game_get_board_kind (game)->has_counters
              ? g_strdup_printf ("%s (%s)", unit->name, acies_unit_get_code (unit))
              : acies_unit_dup_label (game, unit);
      const char *size = acies_ratings_get (unit->ratings, ACIES_RATING_SIZE);
      g_autofree char *name =
          size != NULL ? g_strdup_printf (_ ("%s, size %s"), label, size) : g_strdup (label);

      found |= acies_choices_add (choices, id, name, g_strcmp0 (id, taken) == 0)->taken;
    }
  ((AciesChoice *) choices->pdata[usual])->taken |= !found;
  acies_drop_down_show (drop_down, choices);
  return cast->units->pdata[gtk_drop_down_get_selected (drop_down)];
}

/* A table is open ground wherever it has no piece, and for that this returns NULL. */
static const AciesEntry *
show_terrain (GtkDropDown *drop_down, const AciesGame *game)
{
  gboolean has_pieces = acies_game_get_board_kind (game)->has_pieces;
  const AciesEntry *terrain =
      acies_game_find (game, ACIES_KIND_TERRAIN, acies_drop_down_get_id (drop_down));

  if (terrain == NULL && !has_pieces)
    terrain = acies_game_get_usual (game, ACIES_KIND_TERRAIN);

  GPtrArray *choices =
      acies_choices_new_for_kind (game, ACIES_KIND_TERRAIN, terrain != NULL ? terrain->id : NULL);
  if (has_pieces)
    {
      acies_choices_add (choices, "", _ ("Open ground"), terrain == NULL);
      g_ptr_array_insert (choices, 0, g_ptr_array_steal_index (choices, choices->len - 1));
    }
  acies_drop_down_show (drop_down, choices);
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
  acies_widget_set_name (self->other_terrain, other->name);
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
show_grid (AciesChartsPage *self, AciesWorkspace *workspace, const GPtrArray *attackers,
           const GPtrArray *defenders, const AciesMatchUp *match_up)
{
  const AciesGame *game = acies_workspace_get_game (workspace);
  const AciesBattle *battle = acies_workspace_get_document (workspace)->battle;
  gboolean met = attackers->len > 0 && defenders->len > 0;

  if (met != gtk_stack_page_get_visible (self->grid_page))
    {
      gtk_stack_page_set_visible (self->grid_page, met);
      gtk_stack_set_visible_child_name (self->views, met ? "grid" : "charts");
    }
  gtk_widget_set_visible (self->switcher, met);
  if (!met)
    return;

  g_autofree char *own = acies_side_dup_label (battle, self->side);
  g_autofree char *other = acies_side_dup_label (battle, 1 - self->side);
  acies_label_printf (self->sides, _ ("%s attacking %s"), own, other);
  acies_match_up_grid_show (self->grid, game, attackers, defenders, match_up, self->side);

  g_autofree char *first = acies_side_dup_label (battle, 0);
  g_autofree char *second = acies_side_dup_label (battle, 1);
  acies_label_printf (self->tints,
                      _ ("The tint shows who has the better of it: red for %s, blue for %s."),
                      first, second);
}

static GPtrArray *
list_kinds (const AciesGame *game, const AciesBattle *battle, guint side)
{
  return battle != NULL ? acies_side_list_kinds (game, &battle->sides[side], NULL)
                        : g_ptr_array_new ();
}

static void
acies_charts_page_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesChartsPage *self = ACIES_CHARTS_PAGE (pane);
  const AciesGame *game = acies_workspace_get_game (workspace);
  const AciesDocument *document = acies_workspace_get_document (workspace);
  g_autoptr (GPtrArray) attackers = list_kinds (game, document->battle, self->side);
  g_autoptr (GPtrArray) defenders = list_kinds (game, document->battle, 1 - self->side);
  g_autoptr (GPtrArray) units = g_ptr_array_new ();
  g_autoptr (GPtrArray) owned = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_unit_free);
  Cast cast = { units, owned };

  add_kinds (&cast, attackers);
  add_kinds (&cast, defenders);
  add_others (&cast, game, document);
  if (units->len == 0 || acies_game_get_match_ups (game) == NULL)
    return;
  self->showing = TRUE;
  show_circumstances (self, game);

  AciesMatchUp match_up = { show_units (self->attacker, game, &cast, &self->wanted[0], 0),
                            show_units (self->defender, game, &cast, &self->wanted[1],
                                        MIN (attackers->len, units->len - 1)),
                            show_aspect (self->aspect), show_terrain (self->terrain, game),
                            self->circumstances };
  self->showing = FALSE;

  g_autoptr (AciesOutcome) outcome = acies_match_up_resolve (game, &match_up);
  acies_label_show (self->verdict, outcome->verdict);
  show_tallies (self->sums, outcome->sums);
  show_tallies (self->odds, outcome->odds);
  acies_label_show (self->notes, outcome->notes->str);
  acies_label_show (self->key, acies_game_get_match_ups (game)->note);
  show_grid (self, workspace, attackers, defenders, &match_up);
}

static void
acies_charts_page_finalize (GObject *object)
{
  g_strfreev (ACIES_CHARTS_PAGE (object)->circumstances);
  g_free (ACIES_CHARTS_PAGE (object)->wanted[0]);
  g_free (ACIES_CHARTS_PAGE (object)->wanted[1]);
  G_OBJECT_CLASS (acies_charts_page_parent_class)->finalize (object);
}

static void
acies_charts_page_class_init (AciesChartsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_charts_page_update;
  G_OBJECT_CLASS (klass)->finalize = acies_charts_page_finalize;
  g_type_ensure (ACIES_TYPE_MATCH_UP_GRID);
  g_type_ensure (ACIES_TYPE_CHART_VIEW);
  g_type_ensure (ACIES_TYPE_CHOICE_BOX);
  g_type_ensure (ACIES_TYPE_PAGE_COLUMNS);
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
  gtk_widget_class_bind_template_child (widget_class, AciesChartsPage, key);
  gtk_widget_class_bind_template_child (widget_class, AciesChartsPage, switcher);
  gtk_widget_class_bind_template_child (widget_class, AciesChartsPage, views);
  gtk_widget_class_bind_template_child (widget_class, AciesChartsPage, grid_page);
  gtk_widget_class_bind_template_child (widget_class, AciesChartsPage, sides);
  gtk_widget_class_bind_template_child (widget_class, AciesChartsPage, tints);
  gtk_widget_class_bind_template_child (widget_class, AciesChartsPage, grid);
  gtk_widget_class_bind_template_callback (widget_class, cell_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, swap_cb);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, flag_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, figure_typed_cb);
}

static void
acies_charts_page_init (AciesChartsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
