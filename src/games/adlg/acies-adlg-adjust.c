#include "games/adlg/acies-adlg-setup.h"

#include "setup/acies-log.h"

#include <math.h>

#define MOTIONS_TRIED 16
#define GAP 0.15

/* One player's turn at adjusting. */
typedef struct
{
  AciesAdlgSetup *setup;
  AciesRole role;
  GPtrArray *tried; /* AciesPiece */
  int removed;      /* By the highest result, which the 4th edition limits. */
} Turn;

static int
count_tries (const AciesAdlgSetup *setup, AciesRole role)
{
  const GPtrArray *armies =
      setup->battle->sides[acies_battle_get_side (setup->battle, role)].armies;
  int tries = (int) acies_adlg_figure (setup->game, "terrain.adjustment", "tries")
              - acies_adlg_count_chosen (setup->taken, role);
  int extra = 0;

  for (guint i = 0; i < armies->len; i++)
    {
      const GPtrArray *commands = ((AciesArmy *) armies->pdata[i])->commands;

      for (guint j = 0; j < commands->len; j++)
        {
          const AciesGeneral *general = ((AciesCommand *) commands->pdata[j])->general;
          const AciesEntry *grade = acies_game_find (setup->game, ACIES_KIND_GRADE,
                                                     general != NULL ? general->grade : NULL);

          extra = MAX (extra, acies_entry_int (grade, "extra-adjustments"));
        }
    }

  /* A player who ran out of pieces to choose gains nothing by it. */
  return MIN (tries, (int) (acies_adlg_figure (setup->game, "terrain.adjustment", "tries")
                            - acies_adlg_figure (setup->game, "terrain.choice", "least")))
         + extra;
}

static gboolean
may_adjust (const Turn *turn, const AciesFeature *feature)
{
  return acies_terrain_is_area (feature->terrain) && !g_str_equal (feature->piece->kind, "village")
         && !g_ptr_array_find (turn->tried, feature->piece, NULL);
}

static gboolean
is_removed_as_impassable (const AciesFeature *feature, const AciesEntry *outcome)
{
  return acies_entry_flag (outcome, "removes-impassable")
         && acies_entry_flag (feature->going, "barred");
}

static gboolean
may_remove (const Turn *turn, const AciesFeature *feature, const AciesEntry *outcome)
{
  const AciesAdlgSetup *setup = turn->setup;
  const AciesEntry *rule = acies_game_find (setup->game, ACIES_KIND_RULE, "terrain.adjustment");
  const AciesFigure *most = acies_entry_figure (rule, "most-removed");

  if (feature->piece->compulsory
      || setup->ground->features->len <= acies_adlg_figure (setup->game, "terrain.least", "least"))
    return FALSE;

  return is_removed_as_impassable (feature, outcome)
         || (acies_entry_flag (outcome, "removes")
             && (most == NULL || turn->removed < most->number));
}

/* How much a piece within @bounds is in the way: most in the middle of the table. */
static double
rate_nuisance (const AciesGround *ground, AciesBox bounds)
{
  AciesPoint centre = acies_box_get_centre (bounds);

  return 1 - fabs (2 * centre.x / ground->table.x1 - 1)
         - fabs (2 * centre.y / ground->table.y1 - 1) / 4;
}

/* Acies clears the middle of the table. Returns: (nullable): the piece most in the way. */
static const AciesFeature *
choose_target (const Turn *turn)
{
  const AciesGround *ground = turn->setup->ground;
  const AciesFeature *target = NULL;
  double worst = 0.25;

  for (guint i = 0; i < ground->features->len; i++)
    {
      const AciesFeature *feature = ground->features->pdata[i];
      double nuisance = rate_nuisance (ground, acies_shape_get_bounds (feature->shape));

      if (may_adjust (turn, feature) && !acies_feature_is_open (feature) && nuisance > worst)
        {
          target = feature;
          worst = nuisance;
        }
    }

  return target;
}

/* A move of up to the outcome's distance or, where it allows, a turn about a point of the piece. */
static AciesMotion
sketch_motion (const AciesPiece *piece, const AciesEntry *outcome, GRand *rand)
{
  AciesMotion motion = { .scale = 1 };

  if (acies_entry_flag (outcome, "rotates") && g_rand_int_range (rand, 0, 3) == 0)
    {
      motion.pivot = acies_path_at (piece->outline,
                                    (guint) g_rand_int_range (rand, 0, (int) piece->outline->len));
      motion.degrees = g_rand_double_range (rand, 20, 340);
      return motion;
    }

  AciesPoint ahead = { 0, acies_entry_number (outcome, "distance")
                              * g_rand_double_range (rand, 0.3, 0.99) };

  motion.shift = acies_point_rotate (ahead, motion.pivot, g_rand_double_range (rand, 0, 360));
  return motion;
}

/* The rules let an adjusted piece cover a road, but Acies keeps roads clear. */
static gboolean
suits (const AciesGround *ground, const AciesPiece *piece, const AciesShape *shape)
{
  const AciesFeature *road = acies_ground_find (ground, "road");

  return acies_box_get_overhang (ground->table, acies_shape_get_bounds (shape)) <= 0
         && acies_ground_has_room (ground, shape, GAP, piece)
         && (road == NULL || !acies_shape_is_near (shape, road->shape, GAP))
         && acies_adlg_spares_camps (ground, piece, shape);
}

/* Returns: whether any motion that @outcome allows takes @feature more out of the way. */
static gboolean
choose_motion (const Turn *turn, const AciesFeature *feature, const AciesEntry *outcome,
               AciesMotion *chosen)
{
  const AciesGround *ground = turn->setup->ground;
  double least = rate_nuisance (ground, acies_shape_get_bounds (feature->shape));
  gboolean found = FALSE;

  for (int i = 0; i < MOTIONS_TRIED; i++)
    {
      AciesMotion motion = sketch_motion (feature->piece, outcome, turn->setup->choices);
      g_autoptr (GArray) outline = g_array_copy (feature->piece->outline);

      acies_path_move (outline, motion);

      g_autoptr (AciesShape) shape = acies_shape_new (outline);
      double nuisance = rate_nuisance (ground, acies_shape_get_bounds (shape));

      if (nuisance < least && suits (ground, feature->piece, shape))
        {
          least = nuisance;
          *chosen = motion;
          found = TRUE;
        }
    }

  return found;
}

static void
log_result (const Turn *turn, const AciesFeature *feature, const char *result)
{
  acies_log_add (turn->setup->battle, "adjustment", 0, turn->role, feature->piece->kind, result);
}

static void
remove_piece (Turn *turn, const AciesFeature *feature, const AciesEntry *outcome)
{
  AciesPiece *piece = feature->piece;

  log_result (turn, feature, "removed");
  turn->removed += !is_removed_as_impassable (feature, outcome);
  g_ptr_array_remove (turn->tried, piece);
  g_ptr_array_remove (turn->setup->ground->features, (gpointer) feature);
  g_ptr_array_remove (turn->setup->battle->board->pieces, piece);
}

static void
move_piece (const Turn *turn, const AciesFeature *feature, AciesMotion motion)
{
  log_result (turn, feature, motion.degrees != 0 ? "rotated" : "moved");
  acies_piece_move (feature->piece, motion);
  feature->piece->adjusted = TRUE;
  acies_ground_update (turn->setup->ground, feature->piece);
}

static void
try_adjusting (Turn *turn, const AciesFeature *feature)
{
  const AciesEntry *outcome =
      acies_adlg_roll (turn->setup, "adjustment", turn->role, feature->piece->kind, NULL);
  AciesMotion motion;

  g_ptr_array_add (turn->tried, feature->piece);
  if (acies_entry_number (outcome, "distance") <= 0)
    return;

  if (may_remove (turn, feature, outcome))
    remove_piece (turn, feature, outcome);
  else if (choose_motion (turn, feature, outcome, &motion))
    move_piece (turn, feature, motion);
  else
    log_result (turn, feature, "left-alone");
}

void
acies_adlg_adjust (AciesAdlgSetup *setup, AciesRole role)
{
  g_autoptr (GPtrArray) tried = g_ptr_array_new ();
  Turn turn = { setup, role, tried };

  for (int tries = count_tries (setup, role); tries > 0; tries--)
    {
      const AciesFeature *target = choose_target (&turn);

      if (target == NULL)
        return;

      try_adjusting (&turn, target);
    }
}
