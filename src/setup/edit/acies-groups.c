#include "setup/edit/acies-groups.h"

#include <math.h>

#include "model/acies-board-kind.h"
#include "model/acies-curve.h"
#include "model/acies-ids.h"
#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "setup/edit/acies-arrange.h"
#include "setup/edit/acies-snap.h"

/* In degrees. */
#define SAME_FACING 0.5
#define MOST_SNAP_TURN 50

static double
get_turn (const AciesBase *from, const AciesBase *to)
{
  return remainder (to->placement->facing - from->placement->facing, 360);
}

static AciesPoint
locate (AciesPoint origin, double facing, double right, double ahead)
{
  return acies_point_rotate ((AciesPoint){ origin.x + right, origin.y + ahead }, origin, facing);
}

static gboolean
is_free (const GPtrArray *bases, const GArray *ids, const GArray *outline)
{
  g_autoptr (AciesShape) shape = acies_shape_new (outline);

  for (guint i = 0; i < bases->len; i++)
    {
      const AciesBase *base = bases->pdata[i];
      g_autoptr (AciesShape) other = acies_shape_new (base->outline);

      if (acies_shape_overlaps (shape, other) && !acies_ids_contain (ids, base->placement->id))
        return FALSE;
    }
  return TRUE;
}

/* Sets @motion if @base is nearer than @reach to a free place by @friend, which then becomes
 * @reach. */
static void
try_friend (const GPtrArray *bases, const GArray *ids, const AciesBase *base,
            const AciesBase *friend, double *reach, AciesMotion *motion)
{
  double beside = (base->width + friend->width) / 2;
  double level = (friend->depth - base->depth) / 2;
  double apart = (base->depth + friend->depth) / 2;
  const AciesPoint places[] = {
    { -beside, level }, { beside, level }, { 0, apart }, { 0, -apart }
  };
  AciesPoint from = base->placement->centre;
  double facing = friend->placement->facing;

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      AciesPoint to = locate (friend->placement->centre, facing, places[i].x, places[i].y);

      if (acies_point_distance (from, to) >= *reach)
        continue;

      g_autoptr (GArray) outline = acies_base_new_outline (to, facing, base->width, base->depth);
      if (!is_free (bases, ids, outline))
        continue;
      *reach = acies_point_distance (from, to);
      *motion = (AciesMotion){ from, 1, get_turn (base, friend), { to.x - from.x, to.y - from.y } };
    }
}

gboolean
acies_group_snap (const AciesGame *game, AciesBattle *battle, const GArray *ids, double reach)
{
  if (acies_board_get_kind (battle->board)->has_counters)
    return FALSE;

  g_autoptr (GPtrArray) bases = acies_bases_list (game, battle);
  AciesMotion motion = { 0 };

  for (guint i = 0; i < bases->len; i++)
    {
      const AciesBase *base = bases->pdata[i];

      if (!acies_ids_contain (ids, base->placement->id))
        continue;
      for (guint j = 0; j < bases->len; j++)
        {
          const AciesBase *friend = bases->pdata[j];

          if (friend->side == base->side && fabs (get_turn (base, friend)) <= MOST_SNAP_TURN
              && !acies_ids_contain (ids, friend->placement->id))
            try_friend (bases, ids, base, friend, &reach, &motion);
        }
    }
  if (motion.scale == 0)
    return FALSE;
  acies_arrange_move (battle, ids, motion);
  return TRUE;
}

static gboolean
are_joined (const AciesBase *a, const AciesBase *b, double gap)
{
  if (a->army != b->army || a->command != b->command || fabs (get_turn (a, b)) > SAME_FACING)
    return FALSE;

  g_autoptr (AciesShape) first = acies_shape_new (a->outline);
  g_autoptr (AciesShape) second = acies_shape_new (b->outline);
  return acies_shape_is_near (first, second, gap);
}

GArray *
acies_group_find (const AciesGame *game, const AciesBattle *battle, AciesId id)
{
  g_autoptr (GPtrArray) bases = acies_bases_list (game, battle);
  const AciesBase *first = acies_bases_find (bases, id);
  double gap = acies_board_get_kind (battle->board)->neighbour_gap;
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (AciesId));

  if (first != NULL)
    g_array_append_val (ids, id);
  for (guint i = 0; i < ids->len; i++)
    {
      const AciesBase *member = acies_bases_find (bases, g_array_index (ids, AciesId, i));

      for (guint j = 0; j < bases->len; j++)
        {
          const AciesBase *base = bases->pdata[j];

          if (are_joined (member, base, gap) && !acies_ids_contain (ids, base->placement->id))
            g_array_append_val (ids, base->placement->id);
        }
    }
  return ids;
}

gboolean
acies_group_get_front (const AciesGame *game, const AciesBattle *battle, const GArray *ids,
                       AciesFront *front)
{
  /* Counters do not wheel. */
  if (acies_board_get_kind (battle->board)->has_counters)
    return FALSE;

  g_autoptr (GPtrArray) bases = acies_bases_list (game, battle);
  g_autoptr (GArray) corners = acies_path_new ();
  const AciesBase *first = NULL;

  for (guint i = 0; i < bases->len; i++)
    {
      const AciesBase *base = bases->pdata[i];

      if (!acies_ids_contain (ids, base->placement->id))
        continue;
      first = first != NULL ? first : base;
      if (fabs (get_turn (first, base)) > SAME_FACING)
        return FALSE;
      g_array_append_vals (corners, base->outline->data, base->outline->len);
    }
  if (first == NULL)
    return FALSE;

  double facing = first->placement->facing;
  acies_path_move (corners, (AciesMotion){ .scale = 1, .degrees = -facing });

  AciesBox box = acies_path_get_bounds (corners);
  *front = (AciesFront){ locate ((AciesPoint){ 0 }, facing, box.x0, box.y1),
                         locate ((AciesPoint){ 0 }, facing, box.x1, box.y1) };
  return TRUE;
}

gboolean
acies_group_wheel (const AciesGame *game, AciesBattle *battle, const GArray *ids, double degrees)
{
  AciesFront front;

  if (!acies_group_get_front (game, battle, ids, &front))
    return FALSE;
  acies_arrange_move (battle, ids,
                      (AciesMotion){ degrees > 0 ? front.right : front.left, 1, degrees });
  return TRUE;
}

static guint
find_side (const AciesBattle *battle, AciesId id)
{
  AciesArmy *army;

  acies_side_find_command (&battle->sides[0], id, &army);
  return army != NULL ? 0 : 1;
}

static guint
count_present (const AciesBattle *battle, AciesId subject)
{
  return acies_side_count_present (&battle->sides[find_side (battle, subject)], subject);
}

guint
acies_group_count_waiting (const AciesBattle *battle, AciesId subject)
{
  guint present = count_present (battle, subject);

  return present - MIN (present, acies_battle_count_placed (battle, subject));
}

static double
get_forward (const AciesBattle *battle, AciesId id)
{
  return find_side (battle, id) == battle->defender ? 0 : 180;
}

AciesId
acies_group_place_next (AciesBattle *battle, AciesId subject, AciesPoint centre)
{
  guint nth = 0;

  if (acies_group_count_waiting (battle, subject) == 0)
    return 0;
  while (acies_battle_find_base (battle, subject, nth) != NULL)
    nth++;

  const AciesPlacement *placement =
      acies_battle_place (battle, subject, nth, centre, get_forward (battle, subject));
  acies_battle_settle (battle);
  return placement->id;
}

/* A command that is being set out, from the front back. */
typedef struct
{
  AciesPoint middle; /* Of its front. */
  double facing;
  double pitch; /* The width of a file. */
  guint files;
  double depth;           /* Taken so far. */
  const GPtrArray *bases; /* All on the table. */
} Array;

static guint
get_ranks (const AciesBase *base)
{
  return base->unit != NULL ? acies_unit_get_ranks (base->unit) : 1;
}

/* Places @bases in ranks behind those before them. Each file closes up, and the front of a Large
 * Unit brings its other ranks. */
static void
add_ranks (Array *array, const GPtrArray *bases)
{
  guint files = MAX (1, MIN (array->files, bases->len));
  g_autofree double *taken = g_new0 (double, files);
  double start = array->depth;

  for (guint i = 0; i < bases->len; i++)
    {
      const AciesBase *base = bases->pdata[i];
      guint in_rank = MIN (files, bases->len - i / files * files);
      guint file = (files - in_rank) / 2 + i % files;

      for (guint rank = 0; rank < get_ranks (base); rank++)
        {
          const AciesBase *next = acies_bases_find_nth (array->bases, base->placement->subject,
                                                        base->placement->nth + rank);
          AciesPoint centre =
              locate (array->middle, array->facing, (file - (files - 1) / 2.0) * array->pitch,
                      -start - taken[file] - base->depth / 2);

          if (next == NULL)
            break;

          AciesPlacement *placement = (AciesPlacement *) next->placement;
          placement->centre = (AciesPoint){ acies_round (centre.x), acies_round (centre.y) };
          placement->facing = array->facing;
          taken[file] += base->depth;
        }
      array->depth = MAX (array->depth, start + taken[file]);
    }
}

/* Square to the line, and away from the side's own edge or, failing that, toward the middle. */
static double
choose_facing (const AciesBattle *battle, AciesId id, AciesPoint from, AciesPoint to)
{
  double facing = acies_round (acies_point_bearing (from, to) + 90);
  double wanted = fabs (from.x - to.x) > ACIES_TOUCHING ? get_forward (battle, id)
                  : from.x < battle->board->width / 2   ? 90
                                                        : 270;

  return fmod (facing + (fabs (remainder (facing - wanted, 360)) > 90 ? 180 : 0), 360);
}

/* Puts every base of @subject last among the placements, on the table if it was not. */
static void
resolved (AciesBattle *battle, AciesId subject)
{
  for (guint nth = 0, present = count_present (battle, subject); nth < present; nth++)
    {
      guint index;

      if (g_ptr_array_find (battle->placements, acies_battle_find_base (battle, subject, nth),
                            &index))
        g_ptr_array_add (battle->placements, g_ptr_array_steal_index (battle->placements, index));
      else
        acies_battle_place (battle, subject, nth, (AciesPoint){ 0 }, 0);
    }
}

static gboolean
is_light_foot (const AciesGame *game, const AciesBase *base)
{
  const AciesEntry *category = acies_troop_get_category (game, base->entry);

  return acies_entry_flag (category, "light") && !acies_entry_flag (category, "mounted");
}

static void
draw_up (const AciesGame *game, const GPtrArray *bases, const AciesCommand *command, Array array,
         double length)
{
  g_autoptr (GPtrArray) screen = g_ptr_array_new ();
  g_autoptr (GPtrArray) line = g_ptr_array_new ();
  g_autoptr (GPtrArray) staff = g_ptr_array_new ();

  for (guint i = 0; i < bases->len; i++)
    {
      AciesBase *base = bases->pdata[i];

      if (base->command != command || base->placement->nth % get_ranks (base) != 0)
        continue;
      g_ptr_array_add (base->unit != NULL ? line : staff, base);
      array.pitch = MAX (array.pitch, base->width);
    }
  array.bases = bases;
  array.files = (guint) round (length / MAX (array.pitch, ACIES_TOUCHING));

  gboolean fits = line->len <= array.files;
  for (guint i = line->len; !fits && i-- > 0;)
    if (is_light_foot (game, line->pdata[i]))
      g_ptr_array_insert (screen, 0, g_ptr_array_steal_index (line, i));
  add_ranks (&array, screen);
  add_ranks (&array, line);
  add_ranks (&array, staff);
}

void
acies_group_lay_out_bases (const AciesGame *game, AciesBattle *battle, AciesId id, AciesPoint from,
                           AciesPoint to)
{
  const AciesCommand *command =
      acies_side_find_command (&battle->sides[find_side (battle, id)], id, NULL);

  if (command == NULL)
    return;
  for (guint i = 0; i < command->units->len; i++)
    if (((const AciesUnit *) command->units->pdata[i])->troop != NULL)
      resolved (battle, ((const AciesUnit *) command->units->pdata[i])->id);
  if (command->general != NULL)
    resolved (battle, command->general->id);
  acies_battle_settle (battle);

  g_autoptr (GPtrArray) bases = acies_bases_list (game, battle);
  Array array = { { (from.x + to.x) / 2, (from.y + to.y) / 2 },
                  choose_facing (battle, id, from, to) };
  draw_up (game, bases, command, array, acies_point_distance (from, to));
}
