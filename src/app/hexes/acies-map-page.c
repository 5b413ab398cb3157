#include <glib/gi18n.h>

#include "app/board/acies-board-parts.h"
#include "app/board/acies-tools.h"
#include "app/hexes/acies-hex-pages.h"
#include "app/hexes/acies-hex-tools.h"
#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-drawing.h"
#include "render/hexes/acies-hex-art.h"
#include "setup/hexes/acies-hex-ground.h"

#define HEX_PAINT_KEY "acies-hex-paint"

struct _AciesMapPage
{
  AciesBoardPage parent_instance;

  AciesCanvas *canvas;
  GtkDropDown *region;
  GtkListBox *hex_paints;
  GtkToggleButton *erase;
  GtkWidget *sight;
  GtkWidget *reach;
  GtkSpinButton *allowance;
  GtkLabel *chosen;
  GtkLabel *effect;
  GtkWidget *labels;
  AciesProperties *properties;
  const AciesGame *game; /* Whose hex paints are listed. */
  int index;             /* Of the chosen paint's row. */
};

G_DEFINE_FINAL_TYPE (AciesMapPage, acies_map_page, ACIES_TYPE_BOARD_PAGE)

static const struct
{
  const char *tool;
  AciesPaintWay way;
  const char *hint;
} brushes[] = {
  { "brush", ACIES_PAINT_WAY_BRUSH, N_ ("Click or drag to paint.") },
  { "fill", ACIES_PAINT_WAY_FILL, N_ ("Click a hex to fill it and its like neighbours.") },
  { "stroke", ACIES_PAINT_WAY_LINE, N_ ("Drag from one end of the line to the other.") },
  { "box", ACIES_PAINT_WAY_BOX, N_ ("Drag from one corner to the other.") },
};

static const AciesHexPaint *
get_row_hex_paint (gpointer row)
{
  return g_object_get_data (row, HEX_PAINT_KEY);
}

static AciesHexPaint
get_hex_paint (gpointer page)
{
  AciesMapPage *self = page;
  AciesHexPaint hex_paint =
      *get_row_hex_paint (gtk_list_box_get_row_at_index (self->hex_paints, self->index));

  hex_paint.erasing = gtk_toggle_button_get_active (self->erase);
  return hex_paint;
}

static void
region_chosen_cb (AciesMapPage *self)
{
  acies_board_page_set_region (self, acies_drop_down_get_id (self->region));
}

static void
take_brush (AciesMapPage *self)
{
  g_autofree char *tool = NULL;
  gboolean painting = FALSE;

  g_object_get (self, "tool", &tool, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (brushes); i++)
    painting |= g_str_equal (tool, brushes[i].tool);
  if (!painting)
    g_object_set (self, "tool", "brush", NULL);
}

static void
hex_paint_activated_cb (AciesMapPage *self, GtkListBoxRow *row)
{
  take_brush (self);
  self->index = gtk_list_box_row_get_index (row);
  gtk_toggle_button_set_active (self->erase, FALSE);
  acies_pane_update (ACIES_PANE (self));
}

static void
allowance_changed_cb (AciesMapPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->allowance)))
    g_object_set (self, "tool", "reach", NULL);
}

static void
stamp_label (const AciesToolContext *context, AciesId subject)
{
  GtkWidget *page = gtk_widget_get_ancestor (context->canvas, ACIES_TYPE_MAP_PAGE);

  if (acies_board_page_add_label (context))
    acies_properties_focus_text (ACIES_MAP_PAGE (page)->properties);
}

static AciesTool *
acies_map_page_new_tool (AciesBoardPage *page, const char *name, const char **hint)
{
  AciesMapPage *self = ACIES_MAP_PAGE (page);

  gtk_widget_set_visible (GTK_WIDGET (self->allowance), g_str_equal (name, "reach"));
  gtk_widget_set_visible (self->labels, g_str_equal (name, "select"));
  for (gsize i = 0; i < G_N_ELEMENTS (brushes); i++)
    if (g_str_equal (name, brushes[i].tool))
      {
        *hint = _ (brushes[i].hint);
        return acies_paint_tool_new (brushes[i].way, get_hex_paint, self);
      }
  if (g_str_equal (name, "sight"))
    {
      *hint = _ ("Click a hex to dim what cannot be seen from it.");
      return acies_hex_range_tool_new (0);
    }
  if (g_str_equal (name, "reach"))
    {
      *hint = _ ("Click a hex to see how far a unit can move from it.");
      return acies_hex_range_tool_new (gtk_spin_button_get_value (self->allowance));
    }
  if (g_str_equal (name, "label"))
    {
      *hint = _ ("Click where the label goes.");
      return acies_stamp_tool_new (stamp_label, 0);
    }
  *hint = _ ("Drag a label to move it.");
  return NULL;
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer row)
{
  acies_paint_hex_swatch (cr, *get_row_hex_paint (row), width, height, acies_is_dark ());
}

static void
head_row (GtkListBoxRow *row, GtkListBoxRow *previous, gpointer data)
{
  const char *const headings[] = { _ ("Terrain"), _ ("Heights"), _ ("Hexsides"), _ ("Roads"),
                                   _ ("Set-up") };
  const AciesHexPaint *hex_paint = get_row_hex_paint (row);
  g_autoptr (GtkBuilder) builder = NULL;

  if (previous != NULL && get_row_hex_paint (previous)->kind == hex_paint->kind)
    {
      gtk_list_box_row_set_header (row, NULL);
      return;
    }
  builder = gtk_builder_new_from_resource (ACIES_UI ("hex-paint-heading"));
  acies_label_show (acies_builder_get_label (builder, "heading"), headings[hex_paint->kind]);
  gtk_list_box_row_set_header (row, GTK_WIDGET (gtk_builder_get_object (builder, "heading")));
}

static void
show_hex_paint (AciesMapPage *self, const AciesBattle *battle, const GArray *hex_paints,
                guint index)
{

  const AciesHexPaint *hex_paint = &g_array_index (hex_paints, AciesHexPaint, index);
  GtkBuilder *builder = acies_list_box_claim (self->hex_paints, index, ACIES_UI ("hex-paint-row"));
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->hex_paints, (int) index);

  g_autofree char *name = acies_hex_paint_dup_name (*hex_paint, battle);

  g_object_set_data_full (G_OBJECT (row), HEX_PAINT_KEY, g_memdup2 (hex_paint, sizeof *hex_paint),
                          g_free);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (gtk_builder_get_object (builder, "swatch")),
                                  draw_swatch, row, NULL);
  acies_label_show (acies_builder_get_label (builder, "name"), name);

  acies_widget_set_style (row, "chosen", (int) index == self->index);
  if ((int) index != self->index)
    return;
  acies_label_show (self->chosen, name);

  g_autofree char *effect = acies_hex_paint_describe (*hex_paint);
  acies_label_show (self->effect, effect);
}

static void
acies_map_page_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesMapPage *self = ACIES_MAP_PAGE (pane);
  const AciesGame *game = acies_workspace_get_game (workspace);
  const AciesBattle *battle = acies_workspace_get_battle (workspace);
  g_autoptr (GArray) hex_paints = acies_game_list_hex_paints (game);

  /* The first is the ground that a new map has already. */
  if (game != self->game)
    {
      self->index = 1;
      gtk_list_box_set_header_func (self->hex_paints, NULL, NULL, NULL);
    }
  for (guint i = 0; i < hex_paints->len; i++)
    show_hex_paint (self, battle, hex_paints, i);
  acies_list_box_trim (self->hex_paints, hex_paints->len);
  if (game != self->game)
    gtk_list_box_set_header_func (self->hex_paints, head_row, NULL, NULL);
  self->game = game;
  acies_drop_down_show (
      self->region, acies_choices_new_for_kind (game, ACIES_KIND_REGION, battle->board->region));
  gtk_widget_set_visible (self->sight, acies_game_knows_sight (game));
  gtk_widget_set_visible (self->reach, acies_game_knows_moves (game));
}

static AciesCanvas *
acies_map_page_get_canvas (AciesBoardPage *page)
{
  return ACIES_MAP_PAGE (page)->canvas;
}

static void
acies_map_page_class_init (AciesMapPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_map_page_update;
  ACIES_BOARD_PAGE_CLASS (klass)->get_canvas = acies_map_page_get_canvas;
  ACIES_BOARD_PAGE_CLASS (klass)->new_tool = acies_map_page_new_tool;
  ACIES_BOARD_PAGE_CLASS (klass)->first_tool = "brush";
  g_type_ensure (ACIES_TYPE_HEX_SETTINGS);
  g_type_ensure (ACIES_TYPE_TABLE_SETTINGS);
  g_type_ensure (ACIES_TYPE_INSPECTOR);
  g_type_ensure (ACIES_TYPE_PROPERTIES);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("map-page"));
  gtk_widget_class_bind_template_callback (widget_class, take_brush);
  gtk_widget_class_bind_template_child (widget_class, AciesMapPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, AciesMapPage, region);
  gtk_widget_class_bind_template_child (widget_class, AciesMapPage, hex_paints);
  gtk_widget_class_bind_template_child (widget_class, AciesMapPage, erase);
  gtk_widget_class_bind_template_child (widget_class, AciesMapPage, sight);
  gtk_widget_class_bind_template_child (widget_class, AciesMapPage, reach);
  gtk_widget_class_bind_template_child (widget_class, AciesMapPage, allowance);
  gtk_widget_class_bind_template_child (widget_class, AciesMapPage, chosen);
  gtk_widget_class_bind_template_child (widget_class, AciesMapPage, effect);
  gtk_widget_class_bind_template_child (widget_class, AciesMapPage, labels);
  gtk_widget_class_bind_template_child (widget_class, AciesMapPage, properties);
  gtk_widget_class_bind_template_callback (widget_class, region_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, hex_paint_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, allowance_changed_cb);
}

static void
acies_map_page_init (AciesMapPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
