#pragma once

#include "model/acies-geometry.h"

/* The defender's edge is y = 0. */
typedef enum
{
  ACIES_ROLE_NONE,
  ACIES_ROLE_DEFENDER,
  ACIES_ROLE_ATTACKER
} AciesRole;

/* Both return NULL for ACIES_ROLE_NONE. */
const char *acies_role_get_id (AciesRole role);
const char *acies_role_get_name (AciesRole role);

/* A piece of terrain. */
typedef struct
{
  AciesId id;
  char *kind;
  GArray *outline;
  GArray *spine;   /* The middle line of a river or road; otherwise empty. */
  double width;    /* Of the band along the spine. */
  char *going;     /* Where it differs from the kind's, as a river's does. */
  AciesRole owner; /* Who chose it; none for a piece added by hand. */
  gboolean compulsory;
  gboolean adjusted;
  gboolean on_hill;
  int sector_die; /* Zero where no die placed it. */
  int position_die;
  char *kept;
} AciesPiece;

typedef struct
{
  double width;
  double depth;
  char *region;
  GPtrArray *pieces; /* AciesPiece, in the order of placing. */
  guint discarded;   /* Pieces that found no room. */
  char *kept;
} AciesBoard;

/* Returns: (transfer full): a piece with an empty outline. */
AciesPiece *acies_piece_new (const char *kind);
AciesPiece *acies_piece_copy (const AciesPiece *piece);
void acies_piece_free (AciesPiece *piece);

void acies_piece_swap (AciesPiece *a, AciesPiece *b);

/* Moves the outline and spine together. */
void acies_piece_move (AciesPiece *piece, AciesMotion motion);

AciesBoard *acies_board_new (double width, double depth);
AciesBoard *acies_board_copy (const AciesBoard *board);
void acies_board_free (AciesBoard *board);

AciesPiece *acies_board_find_piece (const AciesBoard *board, AciesId id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesPiece, acies_piece_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesBoard, acies_board_free)
