#include <glib/gi18n.h>

#include "games/adlg/acies-adlg-setup.h"
#include "setup/edit/acies-snap.h"
#include "setup/guide/acies-log.h"

/* The piece in hand as it is first placed: where it may go, and moving it there. */

static void
show_edges (AciesPrompt *prompt, const AciesGround *ground, AciesTerrainSite site)
{
  AciesBox box = site.within;
  AciesTouch touch = site.touch & acies_box_get_touch (box, ground->table);
  const AciesPoint corners[] = {
    { box.x0, box.y0 }, { box.x0, box.y1 }, { box.x1, box.y1 }, { box.x1, box.y0 }
  };
  static const AciesTouch sides[] = { ACIES_TOUCH_LEFT, ACIES_TOUCH_FAR, ACIES_TOUCH_RIGHT,
                                      ACIES_TOUCH_NEAR };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    if ((touch & sides[i]) != 0)
      acies_prompt_add_edge (prompt, corners[i], corners[(i + 1) % G_N_ELEMENTS (corners)]);
}

static void
show_site (AciesPrompt *prompt, const AciesGround *ground, AciesTerrainSite site)
{
  const AciesFeature *water = acies_ground_find_water (ground);
  const GArray *bank =
      water != NULL && (site.touch & ACIES_TOUCH_WATER) != 0 ? water->piece->outline : NULL;

  acies_prompt_shade (prompt, site.within);
  show_edges (prompt, ground, site);
  for (guint i = 0; bank != NULL && i < bank->len; i++)
    {
      AciesPoint from = acies_path_at (bank, i);
      AciesPoint to = acies_path_at (bank, (i + 1) % bank->len);

      if (acies_box_holds (site.within, acies_box_at (from))
          && acies_box_holds (site.within, acies_box_at (to)))
        acies_prompt_add_edge (prompt, from, to);
    }
}

static void
show_road (AciesGuide *guide, AciesPrompt *prompt)
{
  const AciesGround *ground = acies_guide_get_ground (guide);
  AciesBox ends[2];

  if (acies_adlg_get_road_ends (guide, ends) == NULL)
    show_edges (prompt, ground, (AciesTerrainSite){ ground->table, ACIES_TOUCH_EDGES });
  else
    for (int i = 0; i < 2; i++)
      show_site (prompt, ground, (AciesTerrainSite){ ends[i], ACIES_TOUCH_EDGES });
  acies_prompt_say (
      prompt, _ ("Drag the road by its ends, which keep to the marked edges, or by its bend."));
}

/* With water, only the side of the table that has it. */
static gboolean
suits_village (const AciesGround *ground, gboolean right)
{
  const AciesFeature *water = acies_ground_find_water (ground);

  return water == NULL
         || right == (acies_shape_get_bounds (water->shape).x0 > ground->table.x1 / 2);
}

void
acies_adlg_show_place (AciesGuide *guide, AciesPrompt *prompt)
{
  const AciesGround *ground = acies_guide_get_ground (guide);
  AciesPiece *piece = acies_guide_get_piece (guide);
  AciesFeature feature = acies_feature_describe (guide->game, piece);
  g_autofree char *name = acies_adlg_name_piece (guide->game, piece);
  gboolean village = g_str_equal (piece->kind, "village");

  g_array_append_val (prompt->movable, piece->id);
  prompt->turns = prompt->resizes = acies_terrain_is_area (feature.terrain);
  if (feature.is_road)
    {
      show_road (guide, prompt);
      return;
    }

  for (int right = FALSE; right <= TRUE; right++)
    if (feature.is_water)
      acies_prompt_shade (prompt, acies_adlg_get_water_strip (ground, piece->kind, right));
    else if (village && suits_village (ground, right))
      show_site (prompt, ground, acies_adlg_get_village_site (ground, right));
  if (!feature.is_water && !village)
    show_site (prompt, ground, acies_adlg_get_rolled_site (ground, piece));

  acies_prompt_say (prompt, _ ("Drag the %s to where you want it in the shaded area."), name);
  if (prompt->edges->len > 0)
    acies_prompt_say (prompt, _ ("It must touch a marked edge."));
}

static gboolean
is_to_the_right (const AciesGround *ground, const GArray *outline)
{
  return acies_box_get_centre (acies_path_get_bounds (outline)).x > ground->table.x1 / 2;
}

static void
mirror_path (GArray *path, double width)
{
  for (guint i = 0; i < path->len; i++)
    g_array_index (path, AciesPoint, i).x = acies_round (width - acies_path_at (path, i).x);
}

/* It slides across its strip, and changes sides when it is dragged past the middle. */
static gboolean
move_water (const AciesGround *ground, AciesPiece *piece, AciesMotion motion)
{
  double wish = acies_box_get_centre (acies_path_get_bounds (piece->outline)).x + motion.shift.x;
  gboolean right = wish > ground->table.x1 / 2;

  if (right != is_to_the_right (ground, piece->outline))
    {
      mirror_path (piece->outline, ground->table.x1);
      mirror_path (piece->spine, ground->table.x1);
    }

  AciesBox bounds = acies_path_get_bounds (piece->outline);
  AciesPoint shift =
      acies_box_limit_shift (bounds, (AciesPoint){ wish - acies_box_get_centre (bounds).x, 0 },
                             acies_adlg_get_water_strip (ground, piece->kind, right));
  acies_piece_move (piece, (AciesMotion){ .scale = 1, .shift = shift });
  return TRUE;
}

static gboolean
move_area (const AciesGround *ground, AciesPiece *piece, AciesMotion motion)
{
  acies_piece_move (piece, motion);
  if (!g_str_equal (piece->kind, "village"))
    return acies_terrain_site_snap (acies_adlg_get_rolled_site (ground, piece), ground,
                                    piece->outline);

  gboolean right = is_to_the_right (ground, piece->outline);
  return acies_terrain_site_snap (
      acies_adlg_get_village_site (ground, suits_village (ground, right) ? right : !right), ground,
      piece->outline);
}

/* The nearest point to @wish that is in @sector and on an edge of the table. */
static AciesPoint
snap_to_edge (const AciesGround *ground, AciesBox sector, AciesPoint wish)
{
  AciesTouch touch = acies_box_get_touch (sector, ground->table);
  AciesPoint in = acies_box_limit_shift ((AciesBox){ 0 }, wish, sector);
  const AciesPoint points[] = {
    { sector.x0, in.y }, { sector.x1, in.y }, { in.x, sector.y0 }, { in.x, sector.y1 }
  };
  AciesPoint best = { G_MAXFLOAT, 0 };

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    if ((touch & 1U << i) != 0
        && acies_point_distance (points[i], wish) < acies_point_distance (best, wish))
      best = points[i];
  return best;
}

static gboolean
move_road (AciesGuide *guide, AciesPiece *piece, AciesMotion motion)
{
  const AciesGround *ground = acies_guide_get_ground (guide);
  const AciesFeature *village = acies_ground_find (ground, "village");
  AciesBox ends[2];
  gboolean rolled = acies_adlg_get_road_ends (guide, ends) != NULL;
  guint held = 0;

  if (piece->spine->len < 2)
    return FALSE;
  for (guint i = 1; i < piece->spine->len; i++)
    if (acies_point_distance (acies_path_at (piece->spine, i), motion.pivot)
        < acies_point_distance (acies_path_at (piece->spine, held), motion.pivot))
      held = i;

  AciesPoint *point = &g_array_index (piece->spine, AciesPoint, held);
  AciesPoint wish = { point->x + motion.shift.x, point->y + motion.shift.y };
  if (held == 0 || held + 1 == piece->spine->len)
    wish = snap_to_edge (ground, rolled ? ends[held > 0] : ground->table, wish);
  else
    wish = acies_box_limit_shift ((AciesBox){ 0 }, wish,
                                  acies_box_inset (ground->table, piece->width));
  *point = (AciesPoint){ acies_round (wish.x), acies_round (wish.y) };
  acies_adlg_pave_road (ground, piece);

  g_autoptr (AciesShape) shape = acies_shape_new (piece->outline);
  return village == NULL || acies_shape_is_near (shape, village->shape, ACIES_TOUCHING);
}

gboolean
acies_adlg_move_piece (AciesGuide *guide, AciesId id, AciesMotion motion)
{
  const AciesGround *ground = acies_guide_get_ground (guide);
  AciesPiece *piece = acies_guide_get_piece (guide);
  AciesFeature feature = acies_feature_describe (guide->game, piece);
  g_autoptr (AciesPiece) before = acies_piece_copy (piece);
  gboolean moved;

  if (feature.is_road)
    moved = move_road (guide, piece, motion);
  else
    moved = (feature.is_water ? move_water : move_area) (ground, piece, motion);

  /* The checks have the last word, on size and length too. */
  if (moved && acies_guide_check_piece (guide, NULL))
    return TRUE;

  acies_piece_swap (piece, before);
  return FALSE;
}

void
acies_adlg_explain_die (AciesGuide *guide, AciesPrompt *prompt, const char *step, const char *kind)
{
  for (guint i = 0; i < prompt->choices->len; i++)
    ((AciesReply *) prompt->choices->pdata[i])->detail =
        acies_step_describe_die (guide->game, guide->battle, step, (int) i + 1, kind);
}

char *
acies_adlg_name_piece (const AciesGame *game, const AciesPiece *piece)
{
  return g_utf8_strdown (acies_game_name_of (game, ACIES_KIND_TERRAIN, piece->kind), -1);
}

const AciesBox *
acies_adlg_get_road_ends (AciesGuide *guide, AciesBox *ends)
{
  const int *dice = guide->progress->dice;

  for (int i = 0; i < 2; i++)
    {
      const AciesEntry *end = acies_step_look_up (guide->game, "road-end", dice[i]);

      ends[i] =
          acies_adlg_get_sector (acies_guide_get_ground (guide), acies_guide_get_role (guide),
                                 acies_entry_int (end, "column"), acies_entry_flag (end, "far"));
    }

  return dice[0] != dice[1] ? ends : NULL;
}

AciesTerrainSite
acies_adlg_get_rolled_site (const AciesGround *ground, const AciesPiece *piece)
{
  AciesBox sector = acies_adlg_get_sector (ground, piece->owner,
                                           acies_adlg_get_column (ground->game, piece->sector_die),
                                           acies_adlg_must_cross (ground, piece->owner));

  return acies_adlg_get_site (ground, sector, piece->position_die);
}
