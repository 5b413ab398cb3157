#include <glib/gi18n.h>

#include "app/acies-preferences.h"
#include "app/board/acies-board-page.h"
#include "app/board/acies-board-parts.h"
#include "app/board/acies-roll-actions.h"
#include "app/board/acies-tools.h"
#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-drawing.h"
#include "io/collection/acies-collection-file.h"
#include "setup/battle/acies-setup.h"
#include "setup/edit/acies-draw.h"

struct _AciesTablePage
{
  AciesBoardPage parent_instance;

  AciesCanvas *canvas;
  GtkDropDown *region;
  GtkWidget *owned_box;
  GtkSwitch *owned;
  GtkListBox *kinds;
  GtkDropDown *brush; /* The kind to draw. */
  AciesProperties *properties;
};

G_DEFINE_FINAL_TYPE (AciesTablePage, acies_table_page, ACIES_TYPE_BOARD_PAGE)

static void
region_chosen_cb (AciesTablePage *self)
{
  acies_board_page_set_region (self, acies_drop_down_get_id (self->region));
}

static void
owned_switched_cb (AciesTablePage *self)
{
  const AciesGame *game = acies_workspace_get_game (acies_widget_get_workspace (self));

  acies_preference_set (game->id, "terrain", gtk_switch_get_active (self->owned) ? "owned" : "any");
}

/* The switch is there for whoever has pieces, or has left it on. */
static void
show_owned (AciesTablePage *self, AciesWorkspace *workspace)
{
  const AciesGame *game = acies_workspace_get_game (workspace);
  g_autoptr (AciesCollection) collection =
      acies_collection_load (acies_workspace_get_catalogue (workspace), game, NULL, NULL);
  gboolean owned = acies_keeps_to_own_terrain (game);

  gtk_switch_set_active (self->owned, owned);
  gtk_widget_set_visible (self->owned_box, owned || acies_collection_count_pieces (collection) > 0);
}

static void
kind_activated_cb (AciesTablePage *self, GtkListBoxRow *row)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  const AciesGame *game = acies_workspace_get_game (workspace);
  const AciesEntry *terrain =
      game->entries[ACIES_KIND_TERRAIN]->pdata[gtk_list_box_row_get_index (row)];
  AciesBoard *board = acies_workspace_edit (workspace)->battle->board;
  AciesPiece *piece = acies_setup_new_piece (
      game, board, terrain, acies_canvas_get_centre (self->canvas), g_random_int ());

  g_ptr_array_add (board->pieces, piece);
  acies_workspace_commit (workspace, _ ("Add Terrain"));
  acies_workspace_reveal (workspace, piece->id);
}

static void
brush_chosen_cb (AciesTablePage *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->brush)))
    g_object_set (self, "tool", "draw", NULL);
}

static void
stamp_crossing (const AciesToolContext *context, AciesId subject)
{
  AciesWorkspace *workspace = context->workspace;

  if (acies_draw_cycle_crossing (acies_workspace_get_game (workspace),
                                 acies_workspace_edit (workspace)->battle->board, context->point))
    acies_workspace_commit (workspace, _ ("Change Crossing"));
  else
    acies_show_toast (context->canvas, "%s", _ ("Bridges and fords go on a river"));
}

static void
stamp_label (const AciesToolContext *context, AciesId subject)
{
  GtkWidget *page = gtk_widget_get_ancestor (context->canvas, ACIES_TYPE_TABLE_PAGE);

  if (acies_board_page_add_label (context))
    acies_properties_focus_text (ACIES_TABLE_PAGE (page)->properties);
}

static AciesTool *
acies_table_page_new_tool (AciesBoardPage *page, const char *name, const char **hint)
{
  AciesTablePage *self = ACIES_TABLE_PAGE (page);

  gtk_widget_set_visible (GTK_WIDGET (self->brush), g_str_equal (name, "draw"));
  if (g_str_equal (name, "draw"))
    {
      *hint = _ ("Drag to draw freehand, or click points and press Enter.");
      return acies_draw_tool_new (acies_drop_down_get_id (self->brush));
    }
  if (g_str_equal (name, "reshape"))
    {
      *hint = _ ("Drag a piece’s line. Double-click a point to remove it.");
      return acies_reshape_tool_new ();
    }
  if (g_str_equal (name, "crossing"))
    {
      *hint = _ ("Click a river for a bridge, again for a ford, and again for neither.");
      return acies_stamp_tool_new (stamp_crossing, 0);
    }
  if (g_str_equal (name, "label"))
    {
      *hint = _ ("Click where the label goes.");
      return acies_stamp_tool_new (stamp_label, 0);
    }
  *hint = _ ("Drag to move. Shift-click selects several; double-click reshapes.");
  return NULL;
}

static void
acies_table_page_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesTablePage *self = ACIES_TABLE_PAGE (pane);
  const AciesGame *game = acies_workspace_get_game (workspace);
  const GPtrArray *kinds = game->entries[ACIES_KIND_TERRAIN];

  acies_drop_down_show (self->region, acies_choices_new_for_kind (
                                          game, ACIES_KIND_REGION,
                                          acies_workspace_get_battle (workspace)->board->region));
  show_owned (self, workspace);
  const char *brush = acies_drop_down_get_id (self->brush);
  acies_drop_down_show (
      self->brush, acies_choices_new_for_kind (
                       game, ACIES_KIND_TERRAIN,
                       acies_game_find (game, ACIES_KIND_TERRAIN, brush) != NULL ? brush : NULL));
  for (guint i = 0; i < kinds->len; i++)
    {
      const AciesEntry *terrain = kinds->pdata[i];
      GtkBuilder *row = acies_list_box_claim (self->kinds, i, ACIES_UI ("offer-row"));

      acies_swatch_show (GTK_DRAWING_AREA (gtk_builder_get_object (row, "swatch")), game, terrain,
                         0);
      acies_label_show (acies_builder_get_label (row, "name"), terrain->name);
    }
  acies_list_box_trim (self->kinds, kinds->len);
}

static AciesCanvas *
acies_table_page_get_canvas (AciesBoardPage *page)
{
  return ACIES_TABLE_PAGE (page)->canvas;
}

static void
acies_table_page_class_init (AciesTablePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_table_page_update;
  ACIES_BOARD_PAGE_CLASS (klass)->get_canvas = acies_table_page_get_canvas;
  ACIES_BOARD_PAGE_CLASS (klass)->new_tool = acies_table_page_new_tool;
  g_type_ensure (ACIES_TYPE_TABLE_SETTINGS);
  g_type_ensure (ACIES_TYPE_DICE_LOG);
  g_type_ensure (ACIES_TYPE_INSPECTOR);
  g_type_ensure (ACIES_TYPE_PROPERTIES);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("table-page"));
  gtk_widget_class_bind_template_child (widget_class, AciesTablePage, canvas);
  gtk_widget_class_bind_template_child (widget_class, AciesTablePage, region);
  gtk_widget_class_bind_template_child (widget_class, AciesTablePage, owned_box);
  gtk_widget_class_bind_template_child (widget_class, AciesTablePage, owned);
  gtk_widget_class_bind_template_child (widget_class, AciesTablePage, kinds);
  gtk_widget_class_bind_template_child (widget_class, AciesTablePage, brush);
  gtk_widget_class_bind_template_child (widget_class, AciesTablePage, properties);
  gtk_widget_class_bind_template_callback (widget_class, brush_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, region_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, owned_switched_cb);
  gtk_widget_class_bind_template_callback (widget_class, kind_activated_cb);
}

static void
acies_table_page_init (AciesTablePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
