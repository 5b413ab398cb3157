#include <glib/gi18n.h>

#include "app/board/acies-board-page.h"
#include "app/board/acies-board-parts.h"
#include "app/widgets/acies-controls.h"
#include "rules/acies-troops.h"
#include "setup/acies-bases.h"

struct _AciesInspector
{
  AciesPane parent_instance;

  GtkLabel *title;
  GtkLabel *details;
  GtkWidget *buttons;
  GtkWidget *sizes;
};

G_DEFINE_FINAL_TYPE (AciesInspector, acies_inspector, ACIES_TYPE_PANE)

static void
show_piece (AciesInspector *self, const AciesGame *game, const AciesPiece *piece)
{
  const AciesEntry *terrain = acies_game_find (game, ACIES_KIND_TERRAIN, piece->kind);
  const char *going = piece->going != NULL ? piece->going : acies_entry_text (terrain, "going");
  AciesBox bounds = acies_path_get_bounds (piece->outline);

  acies_label_show (self->title, acies_game_name_of (game, ACIES_KIND_TERRAIN, piece->kind));
  acies_label_printf (self->details, "%s%s%.1f × %.1f %s",
                      going != NULL ? acies_game_name_of (game, ACIES_KIND_GOING, going) : "",
                      going != NULL ? " · " : "", bounds.x1 - bounds.x0, bounds.y1 - bounds.y0,
                      game->unit);
}

static void
show_base (AciesInspector *self, const AciesGame *game, const AciesBase *base)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *kind = base->unit != NULL ? acies_unit_describe (game, base->unit)
                                             : acies_general_describe (game, base->general);
  g_autofree char *command =
      base->command != NULL ? acies_command_dup_label (game, base->army, base->command) : NULL;
  const char *name = base->unit != NULL ? base->unit->name : base->general->name;

  if (name != NULL)
    g_strv_builder_add (builder, kind);
  if (command != NULL)
    g_strv_builder_add (builder, command);
  if (base->army->name != NULL)
    g_strv_builder_add (builder, base->army->name);

  g_auto (GStrv) parts = g_strv_builder_end (builder);
  g_autofree char *details = g_strjoinv (" · ", parts);
  acies_label_show (self->title, name != NULL ? name : kind);
  acies_label_show (self->details, details);
}

static void
show_one (AciesInspector *self, const AciesGame *game, const AciesBattle *battle, AciesId id)
{
  const AciesPiece *piece = acies_board_find_piece (battle->board, id);
  g_autoptr (GPtrArray) bases = acies_bases_list (game, battle);

  if (piece != NULL)
    show_piece (self, game, piece);
  for (guint i = 0; i < bases->len; i++)
    if (((AciesBase *) bases->pdata[i])->placement->id == id)
      show_base (self, game, bases->pdata[i]);
}

static void
acies_inspector_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesInspector *self = ACIES_INSPECTOR (pane);
  AciesBoardPage *page =
      ACIES_BOARD_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (self), ACIES_TYPE_BOARD_PAGE));
  AciesLayer layer = acies_canvas_get_layer (ACIES_BOARD_PAGE_GET_CLASS (page)->get_canvas (page));
  const AciesGame *game = acies_workspace_get_game (workspace);
  const AciesBattle *battle = acies_workspace_get_battle (workspace);
  g_autoptr (GArray) things =
      acies_things_list (game, battle, layer, acies_workspace_get_selection (workspace));

  gtk_widget_set_sensitive (self->buttons, things->len > 0);
  gtk_widget_set_visible (self->sizes, layer == ACIES_LAYER_TERRAIN);
  if (things->len == 1)
    show_one (self, game, battle, g_array_index (things, AciesThing, 0).id);
  else if (things->len > 1)
    {
      acies_label_printf (self->title, ngettext ("%u selected", "%u selected", things->len),
                          things->len);
      acies_label_show (self->details, _ ("They move and turn together."));
    }
  else
    {
      acies_label_show (self->title, _ ("Nothing selected"));
      acies_label_show (self->details, _ ("Click on the map, or drag a box."));
    }
}

static void
acies_inspector_class_init (AciesInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_inspector_update;
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("inspector"));
  gtk_widget_class_bind_template_child (widget_class, AciesInspector, title);
  gtk_widget_class_bind_template_child (widget_class, AciesInspector, details);
  gtk_widget_class_bind_template_child (widget_class, AciesInspector, buttons);
  gtk_widget_class_bind_template_child (widget_class, AciesInspector, sizes);
}

static void
acies_inspector_init (AciesInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
