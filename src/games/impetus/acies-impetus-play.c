#include "games/impetus/acies-impetus-deploy.h"
#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"

/* How Acies plays an Ace for a player. */

/* Acies leaves a general with his line. */
static guint
count_free (AciesHand hand, const AciesAce *ace, AciesImpetusRow row)
{
  guint spare = acies_impetus_count_spare (hand, ace, row);

  return spare
         - (row.unit == acies_find_host (hand.game, row.command)
                ? MIN (spare, acies_unit_get_ranks (row.unit))
                : 0);
}

static gboolean
ambushes_fit (AciesHand hand)
{
  g_autoptr (AciesBattle) rehearsal = acies_battle_copy (hand.battle);

  g_autoptr (GPtrArray) ambushes = acies_impetus_list_played (hand, ACE_AMBUSH);
  guint left_off = 0;

  g_ptr_array_set_size (rehearsal->placements, 0);
  for (guint i = 0; i < ambushes->len; i++)
    left_off += acies_impetus_place_ambush ((AciesHand){ hand.game, rehearsal, hand.side },
                                            ambushes->pdata[i], TRUE);
  return left_off == 0;
}

/* Adds units one at a time while they fit. A Large Unit is all that its kind may send. */
static void
choose_ambushers (AciesHand hand, AciesAce *ace, const char *match)
{
  g_autoptr (GArray) rows = acies_impetus_list_rows (hand, ace->army, match);
  int most = (int) acies_impetus_get_figure (hand.game, ACE_AMBUSH, "most");
  int left = most;

  for (guint i = 0; i < rows->len; i++)
    {
      AciesImpetusRow row = g_array_index (rows, AciesImpetusRow, i);
      int ranks = (int) acies_unit_get_ranks (row.unit);
      int cost = ranks > 1 ? most : 1;

      for (int count = ranks; count <= (int) count_free (hand, ace, row) && cost <= left;
           count += ranks)
        {
          acies_ace_set_part (ace, (AciesAcePart){ row.unit->id, count });
          if (!ambushes_fit (hand))
            {
              acies_ace_set_part (ace, (AciesAcePart){ row.unit->id, count - ranks });
              break;
            }
          left -= cost;
        }
    }
}

static void
choose_passengers (AciesHand hand, AciesAce *ace)
{
  g_autoptr (GArray) horse = acies_impetus_list_rows (hand, ace->army, "category=CL");
  g_autoptr (GArray) foot = acies_impetus_list_rows (hand, ace->army, "category=S");
  guint seats = 0;

  for (guint i = 0; i < horse->len; i++)
    if (acies_unit_get_ranks (g_array_index (horse, AciesImpetusRow, i).unit) == 1)
      seats += acies_impetus_count_spare (hand, ace, g_array_index (horse, AciesImpetusRow, i));
  for (guint i = 0; i < foot->len; i++)
    {
      AciesImpetusRow row = g_array_index (foot, AciesImpetusRow, i);
      guint count =
          acies_unit_get_ranks (row.unit) == 1 ? MIN (seats, count_free (hand, ace, row)) : 0;

      acies_ace_set_part (ace, (AciesAcePart){ row.unit->id, (int) count });
      seats -= count;
    }
}

/* One unit, and of cavalry if it can be, since they arrive sooner. */
static void
choose_marchers (AciesHand hand, AciesAce *ace)
{
  const char *matches[] = { "category=CL", MATCH_CAVALRY,
                            acies_entry_text (acies_ace_get_entry (hand.game, ace), "troops") };

  ace->away = TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (matches); i++)
    {
      g_autoptr (GArray) rows = acies_impetus_list_rows (hand, ace->army, matches[i]);

      for (guint j = 0; j < rows->len && ace->parts->len == 0; j++)
        {
          AciesImpetusRow row = g_array_index (rows, AciesImpetusRow, j);

          acies_ace_set_part (
              ace, (AciesAcePart){ row.unit->id, (int) MIN (count_free (hand, ace, row),
                                                            acies_unit_get_ranks (row.unit)) });
        }
    }
}

static void
bring_baggage (AciesHand hand, AciesAce *ace)
{
  AciesArmy *army = acies_side_find_army (acies_hand_get_side (hand), ace->army);
  const AciesEntry *troop = acies_game_find (hand.game, ACIES_KIND_TROOP, "baggage");

  if (acies_impetus_find_baggage (hand.game, army) != NULL)
    return;

  AciesUnit *baggage = acies_troop_new_unit (troop);
  acies_unit_take_typical (troop, baggage);
  g_ptr_array_add (army->train, baggage);
  ace->choice = 1;
}

void
acies_impetus_play (AciesHand hand, AciesAce *ace)
{
  int number = acies_ace_get_number (ace);

  ace->state = ACIES_ACE_PLAYED;
  if (number == ACE_AMBUSH)
    {
      choose_ambushers (hand, ace, "category=S");
      choose_ambushers (hand, ace, "category=FL");
    }
  else if (number == ACE_DELAYED)
    ace->amount = (int) acies_impetus_get_figure (hand.game, ACE_DELAYED, "most");
  else if (number == ACE_LIFT)
    choose_passengers (hand, ace);
  else if (number == ACE_BAGGAGE)
    bring_baggage (hand, ace);
  else if (number == ACE_FLANK || number == ACE_ENCIRCLE)
    choose_marchers (hand, ace);
  if (number == ACE_FLANK)
    ace->choice = ace->id % 2 == 0 ? SECTOR_LEFT : SECTOR_RIGHT;
}

/* The one with the most rows, from 1. */
static int
choose_delayed (AciesHand enemy)
{
  g_autoptr (GPtrArray) commands = acies_side_list_commands (acies_hand_get_side (enemy));
  guint best = 0;

  for (guint i = 0; i < commands->len; i++)
    if (((AciesCommand *) commands->pdata[i])->units->len
        > ((AciesCommand *) commands->pdata[best])->units->len)
      best = i;
  return commands->len > 0 ? (int) best + 1 : 0;
}

void
acies_impetus_decide (AciesHand hand, AciesAce *ace)
{
  g_autofree char *before = acies_impetus_explain (hand, ace);

  if (before != NULL)
    return;
  acies_impetus_play (hand, ace);

  g_autofree char *after = acies_impetus_explain (hand, ace);
  gboolean needs_troops =
      ace->away || acies_entry_text (acies_ace_get_entry (hand.game, ace), "troops") != NULL;
  if (after != NULL || (needs_troops && ace->parts->len == 0))
    acies_impetus_withdraw (hand, ace);
  else if (acies_ace_get_number (ace) == ACE_DELAYED)
    {
      ace->choice = choose_delayed (acies_hand_get_enemy (hand));
      acies_impetus_hold_back (hand, ace, TRUE);
    }
}
