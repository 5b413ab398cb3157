#include <math.h>

#include "rules/army/acies-ratings.h"
#include "setup/deploy/acies-bases-to-deploy.h"
#include "setup/deploy/acies-zones.h"
#include "setup/hexes/acies-counters.h"
#include "setup/terrain/acies-ground.h"

/* An army is blocks side by side. Each has a screen, a line in as many ranks as it needs, and a
 * rear. Each counter takes the best free hex near its place in that. */

#define COST_CLUTTER 1.2

typedef enum
{
  BAND_SCREEN,
  BAND_LINE,
  BAND_REAR,
  N_BANDS
} Band;

typedef struct
{
  const AciesBasesToDeploy *to_deploy;
  guint nth;
  guint n_hexes;
} Counter;

typedef struct
{
  GArray *bands[N_BANDS]; /* Counter */
  guint line;             /* Its hexes in one rank. */
  guint frontage;         /* For the line, or for the screen in two ranks. */
} Block;

typedef struct
{
  const AciesGame *game;
  AciesBattle *battle;
  guint side;
  const AciesHexMap *map;
  double facing;
  AciesPoint *places; /* Each hex's centre, as the side sees it: to its right, and to its front. */
  gboolean *taken;
  gboolean *zone;
  const AciesBasesToDeploy *zoned; /* Whose zone that is. */
  AciesBox front;                  /* Around the side's zone, or else its part of the map. */
  double file;                     /* The steps between files, and between ranks. */
  double rank;
} Placer;

static void
take_zone (Placer *placer, const AciesBasesToDeploy *to_deploy)
{
  const AciesBasesToDeploy *last = placer->zoned;

  if (placer->zone != NULL
      && (!acies_zones_are_drawn (placer->battle, placer->side)
          || (last != NULL && to_deploy->command == last->command
              && to_deploy->entry == last->entry)))
    return;
  g_free (placer->zone);
  placer->zone = acies_hexes_get_zone (placer->game, placer->battle, placer->side,
                                       to_deploy != NULL ? to_deploy->command : NULL,
                                       to_deploy != NULL ? to_deploy->entry : NULL);
  placer->zoned = to_deploy;
}

static gboolean
is_open (const Placer *placer, AciesHex hex, const Counter *counter)
{
  const AciesHexLayout *layout = &placer->map->layout;

  return acies_hex_is_on (layout, hex) && placer->zone[acies_hex_get_index (layout, hex)]
         && !placer->taken[acies_hex_get_index (layout, hex)]
         && !acies_terrain_is_closed (
             placer->game, acies_hex_get_terrain (placer->game, placer->map, hex),
             acies_unit_get_model (placer->game, counter->to_deploy->unit), counter->n_hexes);
}

static void
put_counter (Placer *placer, const Counter *counter, AciesPoint wish)
{
  const AciesHexLayout *layout = &placer->map->layout;
  int right = acies_hexes_get_direction (layout, placer->facing + 89);
  double least = G_MAXDOUBLE;
  int best = -1;

  take_zone (placer, counter->to_deploy);
  for (int i = 0; i < acies_hexes_count (layout); i++)
    {
      double cost =
          1.1 * fabs (placer->places[i].x - wish.x)
          + (placer->places[i].y > wish.y ? 1.3 : 1) * fabs (placer->places[i].y - wish.y);

      if (cost >= least)
        continue;

      AciesHex hex = acies_hex_from_index (layout, i);
      cost += acies_hex_map_get (placer->map, hex)->terrain != 0
                      && acies_entry_flag (acies_hex_get_terrain (placer->game, placer->map, hex),
                                           "shunned")
                  ? COST_CLUTTER
                  : 0;
      if (cost < least && is_open (placer, hex, counter)
          && (counter->n_hexes == 1
              || (is_open (placer, acies_hex_step (layout, hex, right), counter)
                  && !acies_hex_side_is_closed (placer->game, placer->map, hex, right))))
        {
          least = cost;
          best = i;
        }
    }
  if (best < 0)
    return;

  AciesHex hex = acies_hex_from_index (layout, best);
  placer->taken[best] = TRUE;
  if (counter->n_hexes > 1)
    placer->taken[acies_hex_get_index (layout, acies_hex_step (layout, hex, right))] = TRUE;
  acies_battle_place (placer->battle, counter->to_deploy->subject, counter->nth,
                      acies_hex_get_centre (layout, hex), placer->facing);
}

/* Returns: how many ranks @counters take, from the rank @first, within @files from the file @left.
 */
static guint
form_ranks (Placer *placer, const GArray *counters, guint left, guint files, guint first)
{
  const Counter *all = (const Counter *) (gpointer) counters->data;
  guint ranks = 0;

  for (guint start = 0, end = 0; start < counters->len; start = end, ranks++)
    {
      guint width = 0;

      for (; end < counters->len && (end == start || width + all[end].n_hexes <= files); end++)
        width += all[end].n_hexes;
      for (guint i = start, file = left + (files - MIN (width, files)) / 2; i < end;
           file += all[i++].n_hexes)
        put_counter (placer, &all[i],
                     (AciesPoint){ placer->front.x0 + file * placer->file,
                                   placer->front.y1 - (first + ranks) * placer->rank });
    }
  return ranks;
}

static void
block_clear (Block *block)
{
  for (Band band = 0; band < N_BANDS; band++)
    g_array_unref (block->bands[band]);
}

static void
add_counter (const AciesGame *game, GArray *blocks, guint index, Counter counter)
{
  const AciesEntry *category =
      acies_troop_get_category (game, acies_unit_get_model (game, counter.to_deploy->unit));
  Band band = acies_entry_flag (category, "rear")         ? BAND_REAR
              : acies_entry_flag (category, "front-rank") ? BAND_SCREEN
                                                          : BAND_LINE;

  while (blocks->len <= index)
    {
      Block block = { 0 };

      for (Band each = 0; each < N_BANDS; each++)
        block.bands[each] = g_array_new (FALSE, FALSE, sizeof (Counter));
      g_array_append_val (blocks, block);
    }

  Block *block = &g_array_index (blocks, Block, index);
  g_array_append_val (block->bands[band], counter);
  block->line += band == BAND_LINE ? counter.n_hexes : 0;
  block->frontage = MAX (MAX (block->line, (block->bands[BAND_SCREEN]->len + 1) / 2), 1);
}

/* Returns: (transfer container): those that have units, from left to right. */
static GPtrArray *
list_commands (const GArray *troops)
{
  GPtrArray *commands = g_ptr_array_new ();

  for (guint i = 0; i < troops->len; i++)
    {
      const AciesBasesToDeploy *to_deploy = &g_array_index (troops, AciesBasesToDeploy, i);

      if (to_deploy->unit != NULL && !g_ptr_array_find (commands, to_deploy->command, NULL))
        g_ptr_array_add (commands, (gpointer) to_deploy->command);
    }
  /* The chief takes the centre. */
  for (guint i = 0; i < commands->len && commands->len > 2; i++)
    {
      const AciesGeneral *general = ((AciesCommand *) commands->pdata[i])->general;

      if (general != NULL && general->chief)
        {
          gpointer chief = g_ptr_array_steal_index (commands, i);

          g_ptr_array_insert (commands, (int) (commands->len + 1) / 2, chief);
          break;
        }
    }
  return commands;
}

/* A block for each command or, where one has all the troops, for its foot and each wing of horse.
 */
static GArray *
list_blocks (const Placer *placer, const GArray *troops)
{
  GArray *blocks = g_array_new (FALSE, FALSE, sizeof (Block));
  g_autoptr (GPtrArray) commands = list_commands (troops);
  guint horse = 0;

  g_array_set_clear_func (blocks, (GDestroyNotify) block_clear);
  for (guint i = 0; i < troops->len; i++)
    {
      const AciesBasesToDeploy *to_deploy = &g_array_index (troops, AciesBasesToDeploy, i);
      const AciesEntry *category =
          to_deploy->unit != NULL ? acies_troop_get_category (
              placer->game, acies_unit_get_model (placer->game, to_deploy->unit))
                                  : NULL;
      gboolean wing =
          acies_entry_flag (category, "mounted") && !acies_entry_flag (category, "front-rank");
      guint index = 0;

      g_ptr_array_find (commands, to_deploy->command, &index);
      for (guint nth = 0; to_deploy->unit != NULL && nth < to_deploy->count; nth++)
        if (acies_battle_find_base (placer->battle, to_deploy->subject, nth) == NULL)
          add_counter (
              placer->game, blocks,
              commands->len > 1 ? index
              : wing            ? 2 * (horse++ / 2 % 2)
                                : 1,
              (Counter){ to_deploy, nth, acies_unit_count_hexes (placer->game, to_deploy->unit) });
    }
  return blocks;
}

static void
form_blocks (Placer *placer, const GArray *blocks)
{
  guint room = (guint) round ((placer->front.x1 - placer->front.x0) / placer->file) + 1;
  gboolean deep = placer->front.y1 - placer->front.y0 >= 6;
  guint total = 0;
  guint done = 0;
  guint screen = 0;

  for (guint i = 0; i < blocks->len; i++)
    total += g_array_index (blocks, Block, i).frontage;

  guint files = MIN (room, total);
  for (Band band = 0; band < N_BANDS && total > 0; band++, done = 0)
    {
      guint ranks = 0;

      for (guint i = 0; i < blocks->len; i++)
        {
          const Block *block = &g_array_index (blocks, Block, i);
          guint from = done * files / total;

          done += block->frontage;

          guint depth = form_ranks (placer, block->bands[band], (room - files) / 2 + from,
                                    MAX (done * files / total - from, 1), screen);
          ranks = MAX (ranks, depth);
        }
      screen += ranks + (ranks > 0 && deep ? 1 : 0);
    }
}

/* A leader joins the unit nearest the middle of his command. Those with none share out the army. */
static void
put_leader (const Placer *placer, const AciesBasesToDeploy *to_deploy, double share)
{
  g_autoptr (GPtrArray) bases = acies_bases_list (placer->game, placer->battle);
  g_autoptr (GArray) places = acies_path_new ();
  g_autoptr (GArray) hexes = g_array_new (FALSE, FALSE, sizeof (AciesHex));
  AciesPoint wish = { 0 };
  guint best = 0;

  for (guint i = 0; i < bases->len; i++)
    {
      const AciesBase *base = bases->pdata[i];

      if (base->side != placer->side || base->unit == NULL
          || (to_deploy->command->units->len > 0 && base->command != to_deploy->command))
        continue;

      AciesPoint place =
          acies_point_rotate (base->placement->centre, (AciesPoint){ 0 }, -placer->facing);
      g_array_append_val (places, place);
      g_array_append_val (hexes, base->hexes[0]);
      wish.y += place.y;
    }
  if (places->len == 0)
    return;

  AciesBox bounds = acies_path_get_bounds (places);
  wish = (AciesPoint){
    bounds.x0 + (bounds.x1 - bounds.x0) * (to_deploy->command->units->len > 0 ? 0.5 : share),
    wish.y / places->len
  };
  for (guint i = 0; i < places->len; i++)
    if (acies_point_distance (acies_path_at (places, i), wish)
        < acies_point_distance (acies_path_at (places, best), wish))
      best = i;
  acies_counter_put (placer->battle, to_deploy->subject, 0, g_array_index (hexes, AciesHex, best),
                     0);
}

static void
put_leaders (const Placer *placer, const GArray *troops)
{
  g_autoptr (GPtrArray) leaders = g_ptr_array_new ();

  for (guint i = 0; i < troops->len && !acies_entry_flag (placer->game->edition, "leaders-off");
       i++)
    if (g_array_index (troops, AciesBasesToDeploy, i).unit == NULL)
      g_ptr_array_add (leaders, &g_array_index (troops, AciesBasesToDeploy, i));
  for (guint i = 0; i < leaders->len; i++)
    if (acies_battle_count_placed (placer->battle,
                                   ((AciesBasesToDeploy *) leaders->pdata[i])->subject)
        == 0)
      put_leader (placer, leaders->pdata[i], (i + 0.5) / leaders->len);
}

static void
context (Placer *placer)
{
  const AciesHexLayout *layout = &placer->map->layout;
  g_autoptr (GPtrArray) bases = acies_bases_list (placer->game, placer->battle);
  g_autoptr (GArray) own = acies_path_new ();

  take_zone (placer, NULL);
  for (int i = 0; i < acies_hexes_count (layout); i++)
    {
      placer->places[i] =
          acies_point_rotate (acies_hex_get_centre (layout, acies_hex_from_index (layout, i)),
                              (AciesPoint){ 0 }, -placer->facing);
      if (placer->zone[i] || (own->len == 0 && i + 1 == acies_hexes_count (layout)))
        g_array_append_val (own, placer->places[i]);
    }
  for (guint i = 0; i < 2 * bases->len; i++)
    {
      AciesHex hex = ((AciesBase *) bases->pdata[i / 2])->hexes[i % 2];

      if (acies_hex_is_on (layout, hex))
        placer->taken[acies_hex_get_index (layout, hex)] = TRUE;
    }
  placer->front = acies_path_get_bounds (own);
  /* Without a zone, it keeps well short of the middle. */
  if (!acies_hexes_have_zone (placer->battle, placer->side))
    placer->front.y1 =
        placer->front.y0
        + placer->rank * floor (0.36 * (placer->front.y1 - placer->front.y0) / placer->rank);
  /* Where hexes zigzag along the front, a rank lies between the two. */
  placer->front.y1 += layout->vertex                                         ? 0
                      : acies_hexes_have_zone (placer->battle, placer->side) ? -0.25
                                                                             : 0.25;
  placer->front.x0 += layout->vertex ? 0.25 : 0;
  placer->front.x1 -= layout->vertex ? 0.25 : 0;
}

void
acies_counters_draw_up (const AciesGame *game, AciesBattle *battle, guint side)
{
  const AciesHexMap *map = battle->board->hexes;

  if (map == NULL)
    return;

  g_autofree AciesPoint *places = g_new0 (AciesPoint, (gsize) acies_hexes_count (&map->layout));
  g_autofree gboolean *taken = g_new0 (gboolean, (gsize) acies_hexes_count (&map->layout));
  g_autoptr (GArray) troops = acies_bases_to_deploy_list (game, &battle->sides[side]);
  Placer placer = { game,
                    battle,
                    side,
                    map,
                    acies_counters_get_forward (game, battle, side),
                    places,
                    taken,
                    .file = map->layout.vertex ? 1 : ACIES_HEX_PITCH,
                    .rank = map->layout.vertex ? ACIES_HEX_PITCH : 1 };
  g_autoptr (GArray) blocks = list_blocks (&placer, troops);

  context (&placer);
  form_blocks (&placer, blocks);
  put_leaders (&placer, troops);
  g_free (placer.zone);
}
