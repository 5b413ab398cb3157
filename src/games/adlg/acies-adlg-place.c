#include "games/adlg/acies-adlg-setup.h"

#include "setup/acies-log.h"

typedef enum
{
  TURN_COMPULSORY,
  TURN_WATER,
  TURN_VILLAGE,
  TURN_OTHER,
  TURN_ROAD,
  N_TURNS,
} Turn;

const AciesEntry *
acies_adlg_roll (AciesAdlgSetup *setup, const char *step, AciesRole role, const char *kind,
                 int *die)
{
  int value = acies_dice_roll (setup->dice);
  const AciesEntry *outcome = acies_step_look_up (setup->game, step, value);

  acies_log_add (setup->battle, step, value, role, kind, outcome != NULL ? outcome->id : NULL);
  if (die != NULL)
    *die = value;

  return outcome;
}

static void
log_placing (AciesAdlgSetup *setup, const AciesPiece *piece, const char *outcome)
{
  acies_log_add (setup->battle, "placing", 0, piece->owner, piece->kind, outcome);
}

static void
roll_sector (AciesAdlgSetup *setup, AciesPiece *piece)
{
  gboolean needs_flank = g_str_equal (piece->kind, "impassable");
  GPtrArray *log = setup->battle->rolls;

  while (acies_entry_int (
             acies_adlg_roll (setup, "sector", piece->owner, piece->kind, &piece->sector_die),
             "column")
             == 1
         && needs_flank)
    acies_set_text (&((AciesRoll *) log->pdata[log->len - 1])->outcome, "not-flank");
}

/* Each of these makes one try, and returns its outcome in the log, or NULL for no room. */

static const char *
try_area (AciesAdlgSetup *setup, AciesPiece *piece)
{
  gboolean far = acies_adlg_must_cross (setup->ground, piece->owner);

  roll_sector (setup, piece);
  acies_adlg_roll (setup, "position", piece->owner, piece->kind, &piece->position_die);

  int column = acies_adlg_get_column (setup->game, piece->sector_die);
  AciesBox sector = acies_adlg_get_sector (setup->ground, piece->owner, column, far);
  AciesFit fit = acies_site_fit (acies_adlg_get_site (setup->ground, sector, piece->position_die),
                                 setup->ground, piece, acies_adlg_get_area_limits (setup->game),
                                 acies_adlg_spares_camps, setup->choices);

  if (fit == ACIES_FIT_NONE)
    return NULL;

  return fit == ACIES_FIT_WHOLE ? "placed" : "smaller";
}

static const char *
try_water (AciesAdlgSetup *setup, AciesPiece *piece)
{
  gboolean right = g_rand_boolean (setup->choices);

  if (!acies_adlg_choose_water (setup->ground, piece, right, setup->choices))
    {
      right = !right;
      if (!acies_adlg_choose_water (setup->ground, piece, right, setup->choices))
        return NULL;
    }

  return right == (piece->owner == ACIES_ROLE_DEFENDER) ? "right" : "left";
}

static const char *
try_village (AciesAdlgSetup *setup, AciesPiece *piece)
{
  gboolean right = g_rand_boolean (setup->choices);

  if (!acies_adlg_choose_village (setup->ground, piece, right, setup->choices)
      && !acies_adlg_choose_village (setup->ground, piece, !right, setup->choices))
    return NULL;

  return acies_ground_find_water (setup->ground) != NULL ? "by-water" : "by-edge";
}

static const char *
try_road (AciesAdlgSetup *setup, AciesPiece *piece)
{
  AciesBox ends[2];
  int dice[2];

  for (int i = 0; i < 2; i++)
    {
      const AciesEntry *end =
          acies_adlg_roll (setup, "road-end", piece->owner, piece->kind, &dice[i]);

      ends[i] = acies_adlg_get_sector (setup->ground, piece->owner, acies_entry_int (end, "column"),
                                       acies_entry_flag (end, "far"));
    }

  if (dice[0] == dice[1])
    log_placing (setup, piece, "double");

  return acies_adlg_choose_road (setup->ground, piece, dice[0] == dice[1] ? NULL : ends,
                                 setup->choices)
             ? "placed"
             : NULL;
}

static const char *
try_with_re_rolls (AciesAdlgSetup *setup, AciesPiece *piece,
                   const char *(*try) (AciesAdlgSetup *, AciesPiece *) )
{
  int re_rolls = (int) acies_adlg_figure (setup->game, "terrain.sector", "re-rolls");
  const char *outcome = try (setup, piece);

  for (; outcome == NULL && re_rolls > 0; re_rolls--)
    {
      log_placing (setup, piece, "re-roll");
      outcome = try (setup, piece);
    }

  return outcome;
}

static const char *
place_area (AciesAdlgSetup *setup, AciesPiece *piece)
{
  if (acies_adlg_must_cross (setup->ground, piece->owner))
    log_placing (setup, piece, "other-half");

  return try_with_re_rolls (setup, piece, try_area);
}

static const char *
place_road (AciesAdlgSetup *setup, AciesPiece *piece)
{
  const char *outcome = try_with_re_rolls (setup, piece, try_road);

  if (outcome != NULL || acies_ground_find (setup->ground, "village") == NULL)
    return outcome;

  log_placing (setup, piece, "to-village");
  return acies_adlg_choose_road (setup->ground, piece, NULL, setup->choices) ? "placed" : NULL;
}

static Turn
get_turn (const AciesGame *game, const AciesPiece *piece)
{
  const AciesEntry *terrain = acies_game_find (game, ACIES_KIND_TERRAIN, piece->kind);

  if (piece->compulsory)
    return TURN_COMPULSORY;
  if (acies_entry_flag (terrain, "water"))
    return TURN_WATER;
  if (acies_entry_flag (terrain, "road"))
    return TURN_ROAD;

  return g_str_equal (piece->kind, "village") ? TURN_VILLAGE : TURN_OTHER;
}

static void
place (AciesAdlgSetup *setup, const AciesPiece *taken, Turn turn)
{
  static const char *(*const placers[N_TURNS]) (AciesAdlgSetup *, AciesPiece *) = {
    place_area, try_water, try_village, place_area, place_road
  };
  g_autoptr (AciesPiece) piece = acies_piece_copy (taken);
  const char *outcome = placers[turn](setup, piece);

  log_placing (setup, piece, outcome != NULL ? outcome : "discarded");
  if (outcome == NULL)
    {
      setup->battle->board->discarded++;
      return;
    }

  if (g_str_equal (piece->kind, "river"))
    acies_set_text (
        &piece->going,
        acies_entry_text (acies_adlg_roll (setup, "river-going", piece->owner, piece->kind, NULL),
                          "going"));

  acies_ground_update (setup->ground, piece);
  g_ptr_array_add (setup->battle->board->pieces, g_steal_pointer (&piece));
}

void
acies_adlg_roll_terrain (const AciesGame *game, AciesBattle *battle, AciesDice *dice)
{
  g_autoptr (AciesGround) ground = acies_ground_new (game, battle->board);
  g_autoptr (GPtrArray) taken = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_piece_free);
  AciesAdlgSetup setup = { game, battle, dice, acies_dice_get_choices (dice), ground, taken };

  acies_adlg_choose_pieces (&setup);

  /* The defender chose first, so within a turn his pieces come first. */
  for (Turn turn = 0; turn < N_TURNS; turn++)
    for (guint i = 0; i < taken->len; i++)
      if (get_turn (game, taken->pdata[i]) == turn)
        place (&setup, taken->pdata[i], turn);

  acies_adlg_adjust (&setup, ACIES_ROLE_ATTACKER);
  acies_adlg_adjust (&setup, ACIES_ROLE_DEFENDER);
}
