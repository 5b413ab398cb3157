#pragma once

#include "model/acies-battle.h"

/* Lists what differs between a measured table and a map of hexes, as one table of facts and
 * functions. Later layers add their own columns, indexed by the type: see
 * setup/battle/acies-board-setup.h and render/map/acies-board-painter.h. */

typedef enum
{
  ACIES_BOARD_TABLE,
  ACIES_BOARD_HEXES,
  ACIES_N_BOARD_TYPES
} AciesBoardType;

typedef struct _AciesBoardKind
{
  AciesBoardType type;

  /* Places are lengths: the board has a size, a scale and units, and things stand anywhere. */
  gboolean is_measured;
  /* Terrain is separate pieces, which may come from a collection. Otherwise it is painted. */
  gboolean has_pieces;
  /* Troops are counters with codes, one to a place. Otherwise they are bases of figures. */
  gboolean has_counters;
  /* The sides are shown as the defender and the attacker. */
  gboolean has_roles;
  /* Armies are bought with points from army lists. */
  gboolean has_army_lists;

  /* Troops that are nearer to each other than this are neighbours. */
  double neighbour_gap;
  /* How far inside the edge of an area a point must be to name a place within it. */
  double area_inset;

  /* The width and depth as players give them: in the game's unit, or in columns and rows. */
  AciesPoint (*get_size) (const AciesBoard *board);
  /* Returns the nearest place to @point where a mark can stand. */
  AciesPoint (*snap) (const AciesBoard *board, AciesPoint point);
  /* Rounds a move or turn from the keyboard to one that the board allows. */
  AciesMotion (*fit_step) (AciesMotion motion);
  void (*move) (const AciesBoard *board, AciesPlacement *placement, AciesMotion motion);
  /* Brings @placement to the nearest place and facing that the board has. */
  void (*align) (const AciesBoard *board, AciesPlacement *placement);
  /* Returns: (transfer full): "90°", or a number from 1 to 6. */
  char *(*name_facing) (const AciesBoard *board, double facing);
  /* Removes the terrain, and the troops if they cannot stay without it. */
  void (*clear_terrain) (AciesBattle *battle);
} AciesBoardKind;

const AciesBoardKind *acies_board_kind_get (AciesBoardType type);
const AciesBoardKind *acies_board_get_kind (const AciesBoard *board);

/* Moves @point to the centre of its hex, on a board that has hexes. */
void acies_board_snap (const AciesBoard *board, AciesPoint *point);

/* Returns @degrees rounded, and from 0 up to 360. */
double acies_angle_wrap (double degrees);
/* Turns and shifts something that stands freely at @centre and faces @angle. */
void acies_pose_move (AciesPoint *centre, double *angle, AciesMotion motion);
