#include <glib/gi18n.h>

#include "games/impetus/acies-impetus-aces.h"
#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "rules/limits/acies-measure.h"
#include "rules/lists/acies-offers.h"
#include "setup/deploy/acies-zones.h"

/* Why an Ace cannot be used. What depends on an enemy that is not known is let pass. */

#define TEXT(hand, ace, field) acies_entry_text (acies_ace_get_entry ((hand).game, ace), field)

static char *
explain_troops (AciesHand hand, const AciesAce *ace)
{
  AciesHand enemy = acies_hand_get_enemy (hand);
  const char *theirs = TEXT (hand, ace, "enemy-needs");
  const char *needs[] = { TEXT (hand, ace, "needs"), TEXT (hand, ace, "also-needs") };
  gboolean lacks = theirs != NULL && acies_side_is_known (acies_hand_get_side (enemy))
                   && acies_impetus_count_bases (enemy, 0, theirs) == 0;

  for (gsize i = 0; i < G_N_ELEMENTS (needs); i++)
    lacks |= needs[i] != NULL && acies_impetus_count_bases (hand, ace->army, needs[i]) == 0;
  return lacks ? g_strdup (TEXT (hand, ace, "lack")) : NULL;
}

static char *
explain_conflict (AciesHand hand, const AciesAce *ace)
{
  const AciesEntry *entry = acies_ace_get_entry (hand.game, ace);
  const GPtrArray *aces = acies_hand_get_side (hand)->aces.held;
  int number = acies_ace_get_number (ace);
  const AciesAce *first = acies_impetus_find_played (
      hand, number, number == ACE_RUSE || number == ACE_WELL_MET ? 0 : ace->army);

  if (first != NULL && first != ace)
    return g_strdup (_ ("The same Ace is played already, and two do not add up."));

  for (guint i = 0; i < aces->len; i++)
    {
      const AciesEntry *other = acies_ace_get_entry (hand.game, aces->pdata[i]);

      if (other != NULL && ((AciesAce *) aces->pdata[i])->state == ACIES_ACE_PLAYED
          && acies_set_has (acies_entry_words (entry, "excludes"), other->id))
        return g_strdup_printf (_ ("It cannot be played together with %s %s."), other->id,
                                other->name);
    }
  return NULL;
}

static char *
explain_aggressive (AciesHand hand, const AciesAce *ace)
{
  return acies_zones_are_drawn (hand.battle, hand.side)
             ? g_strdup (_ ("The scenario draws the side’s zones."))
             : NULL;
}

static gboolean
has_wood (AciesHand hand, const AciesAce *ace)
{
  const GPtrArray *pieces = hand.battle->board->pieces;
  g_autoptr (GArray) rows = acies_impetus_list_rows (hand, ace->army, TEXT (hand, ace, "troops"));

  for (guint i = 0; i < pieces->len; i++)
    for (guint j = 0; j < rows->len; j++)
      {
        const AciesPiece *piece = pieces->pdata[i];
        const AciesUnit *unit = g_array_index (rows, AciesImpetusRow, j).unit;
        double width;
        double depth;

        acies_row_get_size (acies_unit_get_troop (hand.game, unit), unit, &width, &depth);
        if (acies_entry_flag (acies_game_find (hand.game, ACIES_KIND_TERRAIN, piece->kind), "wood")
            && acies_outline_holds_rectangle (piece->outline, width,
                                              depth * acies_unit_get_ranks (unit)))
          return TRUE;
      }
  return FALSE;
}

static char *
explain_ambush (AciesHand hand, const AciesAce *ace)
{
  if (hand.side != hand.battle->defender
      && acies_impetus_holds (acies_hand_get_enemy (hand), ACE_AMBUSH))
    return g_strdup (_ ("Both sides hold Ambush, so only the defender may use it."));
  if ((hand.battle->board->pieces->len > 0 || ace->state == ACIES_ACE_PLAYED)
      && !has_wood (hand, ace))
    return g_strdup (_ ("The table has no wood that the army’s skirmishers or light foot fit in."));
  return NULL;
}

static char *
explain_delayed (AciesHand hand, const AciesAce *ace)
{
  AciesHand enemy = acies_hand_get_enemy (hand);
  g_autoptr (GPtrArray) commands = acies_side_list_commands (acies_hand_get_side (enemy));

  if (commands->len == 1)
    return g_strdup (_ ("The enemy has only one command."));

  return NULL;
}

/* Any unit that has another in its command can be in a Group. */
static char *
explain_feint (AciesHand hand, const AciesAce *ace)
{
  g_autoptr (GArray) rows = acies_impetus_list_rows (hand, ace->army, TEXT (hand, ace, "needs"));
  int least = (int) acies_impetus_get_figure (hand.game, ACE_FEINT, "least-vbu");

  for (guint i = 0; i < rows->len; i++)
    {
      AciesImpetusRow row = g_array_index (rows, AciesImpetusRow, i);

      if (acies_unit_get_ranks (row.unit) == 1
          && (acies_ratings_get_int (row.unit->ratings, "vbu") >= least || row.unit->count > 1
              || row.command->units->len > 1))
        return NULL;
    }
  return g_strdup_printf (
      _ ("The army has no FP or FL, outside Large Units, that has VBU %d or can form a Group."),
      least);
}

static char *
explain_staff (AciesHand hand, const AciesAce *ace)
{
  const GPtrArray *aces = acies_hand_get_side (hand)->aces.held;

  for (guint i = 0; i < aces->len; i++)
    if (acies_entry_flag (acies_ace_get_entry (hand.game, aces->pdata[i]), "rolls"))
      return NULL;
  return acies_impetus_get_column (hand) == ACE_WELL_MET
             ? NULL
             : g_strdup (_ ("The side holds no other Ace that rolls a die."));
}

static char *
explain_desperate (AciesHand hand, const AciesAce *ace)
{
  g_autoptr (GArray) rows = acies_impetus_list_rows (hand, ace->army, NULL);

  for (guint i = 0; i < rows->len; i++)
    if (acies_ratings_get_int (g_array_index (rows, AciesImpetusRow, i).unit->ratings, "i") > 0)
      return NULL;
  return g_strdup (_ ("No unit of the army has an I above 0."));
}

static char *
explain_manoeuvre (AciesHand hand, const AciesAce *ace)
{
  const AciesArmy *army = acies_side_find_army (acies_hand_get_side (hand), ace->army);
  int volume = (int) acies_impetus_get_figure (hand.game, ACE_MANOEUVRE, "in-volume");

  if (acies_impetus_count_bases (hand, ace->army, "category=CL option=thessalian") > 0
      || (acies_ratings_get_int (army->ratings, "volume") == volume
          && acies_impetus_count_bases (hand, ace->army, "troop=CP2") > 0))
    return NULL;
  return g_strdup_printf (_ ("The army has neither Thessalian CL, nor CP2 from volume %d."),
                          volume);
}

static char *
explain_rapid (AciesHand hand, const AciesAce *ace)
{
  guint percent = (guint) acies_impetus_get_figure (hand.game, ACE_RAPID, "percent");
  guint heavy = acies_impetus_count_bases (hand, ace->army, "category=FP");
  guint all = acies_impetus_count_bases (hand, ace->army, NULL);

  if (heavy > 0 && 100 * heavy >= percent * all)
    return NULL;
  return g_strdup_printf (ngettext ("%u of the army’s %u units is heavy foot (FP); it needs %u%%.",
                                    "%u of the army’s %u units are heavy foot (FP); it needs %u%%.",
                                    heavy),
                          heavy, all, percent);
}

/* The most that a complete list allows, or else -1. */
static int
count_allowed_cavalry (const AciesGame *game, const AciesArmy *army)
{
  const AciesCommand *command = army->commands->len > 0 ? army->commands->pdata[0] : NULL;

  if (command == NULL || acies_command_is_open (game, army, command))
    return -1;

  g_autoptr (GPtrArray) offers = acies_army_list_offers (game, army, command);
  g_auto (GStrv) lines = NULL;
  int most = 0;
  for (guint i = 0; i < offers->len; i++)
    {
      const AciesOffer *offer = offers->pdata[i];

      if (!acies_row_matches (game, army, command, offer->unit, MATCH_CAVALRY)
          || acies_set_has (lines, offer->unit->line))
        continue;
      if (offer->most == ACIES_NO_MOST)
        return -1;
      acies_set_add (&lines, offer->unit->line);
      most += offer->most;
    }
  return most;
}

/* Sets @fielded where some army has no list to go by. */
static int
count_cavalry (AciesHand hand, gboolean *fielded)
{
  const GPtrArray *armies = acies_hand_get_side (hand)->armies;
  int count = 0;

  for (guint i = 0; i < armies->len; i++)
    {
      const AciesArmy *army = armies->pdata[i];
      int allowed = count_allowed_cavalry (hand.game, army);

      *fielded |= allowed < 0;
      count +=
          allowed >= 0 ? allowed : (int) acies_impetus_count_bases (hand, army->id, MATCH_CAVALRY);
    }
  return count;
}

static char *
explain_encircle (AciesHand hand, const AciesAce *ace)
{
  AciesHand enemy = acies_hand_get_enemy (hand);
  int times = (int) acies_impetus_get_figure (hand.game, ACE_ENCIRCLE, "times");
  gboolean fielded = FALSE;
  int own = count_cavalry (hand, &fielded);
  int theirs =
      acies_side_is_known (acies_hand_get_side (enemy)) ? count_cavalry (enemy, &fielded) : 0;

  if (acies_impetus_count_bases (hand, 0, MATCH_CAVALRY) == 0)
    return g_strdup (_ ("The side has no cavalry (CP, CM or CL)."));
  if (own < times * theirs)
    return g_strdup_printf (
        fielded ? _ (
            "The side has %d cavalry against %d, counting units fielded where there is no list; it needs %d times as many.")
                : _ ("The side’s lists allow %d cavalry against %d; it needs %d times as many."),
        own, theirs, times);
  if (ace->state == ACIES_ACE_PLAYED ? acies_impetus_find_played (hand, ACE_FLANK, 0) == NULL
                                     : !acies_impetus_holds (hand, ACE_FLANK))
    return g_strdup (_ ("It can be played only together with 61 Flank March."));
  return NULL;
}

static char *
explain_temper (AciesHand hand, const AciesAce *ace)
{
  gboolean alone = acies_impetus_get_candidate (hand, ace, 1) == NULL;

  return alone && acies_impetus_get_picked (hand, ace) == NULL
             ? g_strdup (_ ("The side’s only general cannot be both cautious and rash."))
             : NULL;
}

char *
acies_impetus_explain_setting_aside (AciesHand hand, const AciesAce *ace)
{
  AciesHand enemy = acies_hand_get_enemy (hand);
  int number = acies_ace_get_number (ace);

  if (acies_entry_flag (acies_ace_get_entry (hand.game, ace), "not-in-column")
      && acies_impetus_get_column (hand) != 0)
    return g_strdup (_ ("The side deploys in column, which sets this Ace aside."));
  if (number == ACE_DELAYED && acies_impetus_get_column (enemy) != 0)
    return g_strdup (_ ("The enemy deploys in column, which sets this Ace aside."));
  if (number == ACE_WELL_MET
      && (acies_impetus_get_ruse (hand) != NULL || acies_impetus_get_ruse (enemy) != NULL))
    return g_strdup (_ ("Pontius’s Ruse comes first, and sets this Ace aside."));
  if (number == ACE_RUSE && hand.side != hand.battle->defender
      && acies_impetus_get_ruse (enemy) != NULL)
    return g_strdup (_ ("The defender’s own ruse comes first."));
  return NULL;
}

char *
acies_impetus_explain (AciesHand hand, const AciesAce *ace)
{
  static const struct
  {
    int number;
    char *(*explain) (AciesHand hand, const AciesAce *ace);
  } tests[] = {
    { 0, explain_troops },
    { ACE_AGGRESSIVE, explain_aggressive },
    { ACE_AMBUSH, explain_ambush },
    { ACE_DELAYED, explain_delayed },

    { ACE_FEINT, explain_feint },
    { ACE_STAFF, explain_staff },
    { ACE_DESPERATE, explain_desperate },
    { ACE_MANOEUVRE, explain_manoeuvre },
    { ACE_RAPID, explain_rapid },
    { ACE_ENCIRCLE, explain_encircle },

    { ACE_CAUTIOUS, explain_temper },
    { ACE_RASH, explain_temper },
    { 0, explain_conflict },
    { 0, acies_impetus_explain_setting_aside },
  };
  char *reason = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (tests) && reason == NULL; i++)
    if (tests[i].number == 0 || tests[i].number == acies_ace_get_number (ace))
      reason = tests[i].explain (hand, ace);
  return reason;
}
