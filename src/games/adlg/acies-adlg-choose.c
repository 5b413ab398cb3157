#include "games/adlg/acies-adlg-setup.h"

#include "setup/acies-log.h"

static void
take (AciesAdlgSetup *setup, AciesRole role, const char *kind, const char *outcome)
{
  AciesPiece *piece = acies_piece_new (kind);

  piece->owner = role;
  piece->compulsory = g_str_equal (outcome, "compulsory");
  g_ptr_array_add (setup->taken, piece);
  acies_log_add (setup->battle, "choice", 0, role, kind, outcome);
}

/* Returns: whether @role gets @terrain. Most kinds need no roll. */
static gboolean
roll_to_obtain (AciesAdlgSetup *setup, AciesRole role, const AciesEntry *terrain)
{
  int needed = acies_entry_int (terrain, "obtain");

  if (needed == 0)
    return TRUE;

  int die = acies_dice_roll (setup->dice);

  acies_log_add (setup->battle, "obtain", die, role, terrain->id,
                 die >= needed ? "obtained" : "refused");
  return die >= needed;
}

/* Any kind that is left, in proportion to how much of it is left.
 *
 * Returns: (nullable): the choice. @refused holds the kinds that the player has failed to obtain.
 */
static const AciesEntry *
choose_kind (AciesAdlgSetup *setup, AciesRole role, const GPtrArray *refused)
{
  const AciesGame *game = setup->game;
  const GPtrArray *kinds = game->entries[ACIES_KIND_TERRAIN];
  const char *region = setup->battle->board->region;
  int room = (int) acies_adlg_figure (game, "terrain.choice", "most")
             - acies_adlg_count_chosen (setup->taken, role);
  const AciesEntry *chosen = NULL;
  int seen = 0;

  for (guint i = 0; i < kinds->len; i++)
    {
      const AciesEntry *terrain = kinds->pdata[i];
      gboolean village = g_str_equal (terrain->id, "village");

      /* A village is taken only with room for its road as well, which then is not yet taken. */
      if (!acies_adlg_may_choose (game, region, setup->taken, role, terrain)
          || acies_adlg_count_kind (game, refused, terrain->id, NULL) > 0
          || (village
              && (room < 2 || acies_adlg_count_kind (game, setup->taken, "road", NULL) > 0)))
        continue;

      int left = acies_entry_int (terrain, region)
                 - acies_adlg_count_kind (game, setup->taken, terrain->id, NULL);
      /* Two kinds that share a limit also share its chances. */
      int weight = left * (acies_entry_text (terrain, "family") != NULL ? 2 : 3);

      seen += weight;
      if (g_rand_int_range (setup->choices, 0, seen) < weight)
        chosen = terrain;
    }

  return chosen;
}

static void
choose_for (AciesAdlgSetup *setup, AciesRole role)
{
  g_autoptr (GPtrArray) refused =
      g_ptr_array_new_with_free_func ((GDestroyNotify) acies_piece_free);
  int least = (int) acies_adlg_figure (setup->game, "terrain.choice", "least");
  int most = (int) acies_adlg_figure (setup->game, "terrain.choice", "most");
  int wanted = g_rand_int_range (setup->choices, least, MAX (least, most) + 1);

  while (acies_adlg_count_chosen (setup->taken, role) < wanted)
    {
      const AciesEntry *terrain = choose_kind (setup, role, refused);

      if (terrain == NULL)
        return;

      if (!roll_to_obtain (setup, role, terrain))
        {
          g_ptr_array_add (refused, acies_piece_new (terrain->id));
          continue;
        }

      take (setup, role, terrain->id, "chosen");
      if (g_str_equal (terrain->id, "village"))
        {
          take (setup, role, "road", "with-village");
          /* Stay within the limit even for an opponent who counts this road. */
          wanted = MIN (wanted, most - 1);
        }
    }
}

void
acies_adlg_choose_pieces (AciesAdlgSetup *setup)
{
  const AciesEntry *compulsory =
      acies_adlg_find_compulsory (setup->game, setup->battle->board->region);

  if (compulsory != NULL)
    take (setup, ACIES_ROLE_DEFENDER, compulsory->id, "compulsory");

  choose_for (setup, ACIES_ROLE_DEFENDER);
  choose_for (setup, ACIES_ROLE_ATTACKER);
}
