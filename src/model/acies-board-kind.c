#include "model/acies-board-kind.h"

#include <math.h>

double
acies_angle_wrap (double degrees)
{
  return fmod (acies_round (fmod (degrees, 360) + 360), 360);
}

void
acies_pose_move (AciesPoint *centre, double *angle, AciesMotion motion)
{
  AciesPoint turned = acies_point_rotate (*centre, motion.pivot, motion.degrees);

  centre->x = acies_round (turned.x + motion.shift.x);
  centre->y = acies_round (turned.y + motion.shift.y);
  *angle = acies_angle_wrap (*angle + motion.degrees);
}

static AciesPoint
get_table_size (const AciesBoard *board)
{
  return (AciesPoint){ board->width, board->depth };
}

static AciesPoint
keep_point (const AciesBoard *board, AciesPoint point)
{
  return point;
}

static AciesMotion
keep_step (AciesMotion motion)
{
  return motion;
}

static void
move_base (const AciesBoard *board, AciesPlacement *placement, AciesMotion motion)
{
  acies_pose_move (&placement->centre, &placement->facing, motion);
}

static void
keep_base (const AciesBoard *board, AciesPlacement *placement)
{
}

static char *
name_angle (const AciesBoard *board, double facing)
{
  return g_strdup_printf ("%.0f°", facing);
}

static void
clear_pieces (AciesBoard *board)
{
  g_ptr_array_set_size (board->pieces, 0);
  board->discarded = 0;
}

static void
clear_table (AciesBattle *battle)
{
  g_ptr_array_set_size (battle->placements, 0);
  clear_pieces (battle->board);
}

static AciesPoint
get_map_size (const AciesBoard *board)
{
  return (AciesPoint){ board->hexes->layout.columns, board->hexes->layout.rows };
}

static AciesPoint
snap_to_hex (const AciesBoard *board, AciesPoint point)
{
  const AciesHexLayout *layout = &board->hexes->layout;
  AciesPoint centre = acies_hex_get_centre (layout, acies_hex_at (layout, point));

  return (AciesPoint){ acies_round (centre.x), acies_round (centre.y) };
}

static double
get_sign (double number)
{
  return number == 0 ? 0 : copysign (1, number);
}

static AciesMotion
fit_step_to_hexes (AciesMotion motion)
{
  /* The lean settles which of two hexes lies straight ahead. */
  motion.shift = (AciesPoint){ get_sign (motion.shift.x) + 1e-2 * get_sign (motion.shift.y),
                               get_sign (motion.shift.y) };
  motion.degrees = get_sign (motion.degrees) * 360 / ACIES_N_DIRECTIONS;
  return motion;
}

/* Counters all move by the same whole hexes, and each turns where it stands. */
static void
move_counter (const AciesBoard *board, AciesPlacement *placement, AciesMotion motion)
{
  const AciesHexLayout *layout = &board->hexes->layout;
  AciesPoint centre = acies_hex_get_centre (layout, acies_hex_at (layout, placement->centre));

  /* Between two hexes, every counter must take the same one. */
  centre = acies_hex_get_centre (
      layout,
      acies_hex_at (layout, (AciesPoint){ centre.x + motion.shift.x * (1 + 1e-4),
                                          centre.y + motion.shift.y + 1e-4 * motion.shift.x }));
  placement->centre = (AciesPoint){ acies_round (centre.x), acies_round (centre.y) };
  placement->facing = acies_hexes_snap_facing (layout, placement->facing + motion.degrees);
}

static void
align_counter (const AciesBoard *board, AciesPlacement *placement)
{
  move_counter (board, placement, (AciesMotion){ .scale = 1 });
}

static char *
name_hex_facing (const AciesBoard *board, double facing)
{
  return g_strdup_printf ("%d", acies_hexes_number_facing (&board->hexes->layout, facing));
}

/* Counters stay, since an author sets them by their hexes. */
static void
clear_map (AciesBattle *battle)
{
  clear_pieces (battle->board);
  acies_hex_map_clear (acies_board_edit_hexes (battle->board));
}

static const AciesBoardKind kinds[ACIES_N_BOARD_TYPES] = {
  [ACIES_BOARD_TABLE] = {
    .type = ACIES_BOARD_TABLE,
    .is_measured = TRUE,
    .has_pieces = TRUE,
    .has_roles = TRUE,
    .has_army_lists = TRUE,
    .neighbour_gap = ACIES_TOUCHING,
    .get_size = get_table_size,
    .snap = keep_point,
    .fit_step = keep_step,
    .move = move_base,
    .align = keep_base,
    .name_facing = name_angle,
    .clear_terrain = clear_table,
  },
  [ACIES_BOARD_HEXES] = {
    .type = ACIES_BOARD_HEXES,
    .has_counters = TRUE,
    .neighbour_gap = 0.5,
    .area_inset = ACIES_HEX_RADIUS / 2,
    .get_size = get_map_size,
    .snap = snap_to_hex,
    .fit_step = fit_step_to_hexes,
    .move = move_counter,
    .align = align_counter,
    .name_facing = name_hex_facing,
    .clear_terrain = clear_map,
  },
};

const AciesBoardKind *
acies_board_kind_get (AciesBoardType type)
{
  return &kinds[type];
}

const AciesBoardKind *
acies_board_get_kind (const AciesBoard *board)
{
  return &kinds[board->hexes != NULL ? ACIES_BOARD_HEXES : ACIES_BOARD_TABLE];
}

void
acies_board_snap (const AciesBoard *board, AciesPoint *point)
{
  *point = acies_board_get_kind (board)->snap (board, *point);
}
