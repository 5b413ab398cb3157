#include "model/acies-board.h"

#include <glib/gi18n.h>

const char *
acies_role_get_id (AciesRole role)
{
  static const char *const ids[] = { NULL, "defender", "attacker" };

  return ids[role];
}

const char *
acies_role_get_name (AciesRole role)
{
  if (role == ACIES_ROLE_NONE)
    return NULL;
  return role == ACIES_ROLE_DEFENDER ? _ ("Defender") : _ ("Attacker");
}

AciesPiece *
acies_piece_new (const char *kind)
{
  AciesPiece *piece = g_new0 (AciesPiece, 1);

  piece->kind = g_strdup (kind);
  piece->outline = acies_path_new ();
  piece->spine = acies_path_new ();
  return piece;
}

AciesPiece *
acies_piece_copy (const AciesPiece *piece)
{
  AciesPiece *copy = g_memdup2 (piece, sizeof *piece);

  copy->kind = g_strdup (piece->kind);
  copy->outline = g_array_copy (piece->outline);
  copy->spine = g_array_copy (piece->spine);
  copy->going = g_strdup (piece->going);
  copy->kept = g_strdup (piece->kept);
  return copy;
}

void
acies_piece_free (AciesPiece *piece)
{
  g_free (piece->kind);
  g_array_unref (piece->outline);
  g_array_unref (piece->spine);
  g_free (piece->going);
  g_free (piece->kept);
  g_free (piece);
}

void
acies_piece_swap (AciesPiece *a, AciesPiece *b)
{
  AciesPiece first = *a;

  *a = *b;
  *b = first;
}

void
acies_piece_move (AciesPiece *piece, AciesMotion motion)
{
  acies_path_move (piece->outline, motion);
  acies_path_move (piece->spine, motion);
  piece->width = acies_round (piece->width * motion.scale);
}

AciesBoard *
acies_board_new (double width, double depth)
{
  AciesBoard *board = g_new0 (AciesBoard, 1);

  board->width = width;
  board->depth = depth;
  board->pieces = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_piece_free);
  return board;
}

AciesBoard *
acies_board_copy (const AciesBoard *board)
{
  AciesBoard *copy = acies_board_new (board->width, board->depth);

  copy->region = g_strdup (board->region);
  copy->discarded = board->discarded;
  copy->kept = g_strdup (board->kept);
  for (guint i = 0; i < board->pieces->len; i++)
    g_ptr_array_add (copy->pieces, acies_piece_copy (board->pieces->pdata[i]));
  return copy;
}

void
acies_board_free (AciesBoard *board)
{
  g_free (board->region);
  g_ptr_array_unref (board->pieces);
  g_free (board->kept);
  g_free (board);
}

AciesPiece *
acies_board_find_piece (const AciesBoard *board, AciesId id)
{
  for (guint i = 0; i < board->pieces->len; i++)
    {
      AciesPiece *piece = board->pieces->pdata[i];

      if (piece->id == id)
        return piece;
    }
  return NULL;
}
