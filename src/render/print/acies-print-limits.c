#include "render/print/acies-print-limits.h"

#include <glib/gi18n.h>
#include <math.h>

#include "setup/battle/acies-length-units.h"
#include "setup/terrain/acies-ground.h"

/* About what one page of a tiled drawing covers, in centimetres. */
#define TILE_WIDTH 18
#define TILE_HEIGHT 24

/* The sheets that can draw the terrain. A roster does so through the secret orders that follow it.
 */
#define WITH_TERRAIN                                                                               \
  (ACIES_SHEET_BRIEFING | ACIES_SHEET_ROSTER | ACIES_SHEET_MAP | ACIES_SHEET_PLAN                  \
   | ACIES_SHEET_TEMPLATES)

static double
count_tiles (AciesBox box, double centimetres)
{
  return ceil ((box.x1 - box.x0) * centimetres / TILE_WIDTH)
         * ceil ((box.y1 - box.y0) * centimetres / TILE_HEIGHT);
}

static double
count_tiled_pages (const AciesBoard *board, const AciesGame *game, const AciesPrintOptions *options)
{
  double pages = 0;

  if (options->sheets & ACIES_SHEET_PLAYING_MAP)
    pages +=
        count_tiles ((AciesBox){ 0, 0, board->width, board->depth },
                     (options->hex_size != 0 ? options->hex_size : ACIES_USUAL_HEX_SIZE) / 10.0);
  for (guint i = 0; i < board->pieces->len && (options->sheets & ACIES_SHEET_TEMPLATES); i++)
    {
      const AciesPiece *piece = board->pieces->pdata[i];

      if (acies_terrain_is_area (acies_game_find (game, ACIES_KIND_TERRAIN, piece->kind)))
        pages += count_tiles (acies_path_get_bounds (piece->outline),
                              acies_board_get_centimetres (game, board));
    }
  return pages;
}

static double
measure_areas (const AciesBoard *board, const AciesGame *game)
{
  double area = 0;

  for (guint i = 0; i < board->pieces->len; i++)
    {
      const AciesPiece *piece = board->pieces->pdata[i];
      AciesBox box = acies_path_get_bounds (piece->outline);

      if (acies_terrain_is_area (acies_game_find (game, ACIES_KIND_TERRAIN, piece->kind)))
        area += (box.x1 - box.x0) * (box.y1 - box.y0);
    }
  return area;
}

gboolean
acies_print_check_limits (const AciesBattle *battle, const AciesGame *game,
                          const AciesPrintOptions *options, GError **error)
{
  guint pieces = battle->board->pieces->len;
  double area = measure_areas (battle->board, game);
  double pages = count_tiled_pages (battle->board, game, options);

  if ((options->sheets & WITH_TERRAIN) && pieces > ACIES_MOST_PRINTED_PIECES)
    g_set_error (error, ACIES_ERROR, ACIES_ERROR_TOO_LARGE,
                 _ ("The table has %u pieces of terrain, and at most %d can be printed"), pieces,
                 ACIES_MOST_PRINTED_PIECES);
  else if (pages > ACIES_MOST_TILED_PAGES)
    g_set_error (error, ACIES_ERROR, ACIES_ERROR_TOO_LARGE,
                 _ ("At true size this would take about %.0f pages, and at most %d can be printed"),
                 pages, ACIES_MOST_TILED_PAGES);
  else if ((options->sheets & WITH_TERRAIN) && area > ACIES_MOST_PRINTED_AREA)
    g_set_error (error, ACIES_ERROR, ACIES_ERROR_TOO_LARGE,
                 _ ("The terrain spans %.0f square %s, and at most %d can be printed"), area,
                 game->unit, ACIES_MOST_PRINTED_AREA);
  else
    return TRUE;
  return FALSE;
}
