#include <glib/gi18n.h>
#include <math.h>

#include "games/impetus/acies-impetus-deploy.h"
#include "setup/deploy/acies-zones.h"
#include "setup/guide/acies-log.h"

/* What the Aces put on the map: zones, and signs. */

/* A column on the middle line has this much room on each side of it. */
#define LANE 1.5
#define SIGN_LENGTH 2.2

int
acies_impetus_get_sector (AciesHand hand, const AciesCommand *command, double *turn)
{
  g_autoptr (GPtrArray) aces = acies_impetus_list_played (hand, ACE_SCIPIO);

  *turn = 0;
  for (guint i = 0; i < aces->len && acies_impetus_get_column (hand) == 0; i++)
    {
      AciesAcePart part = acies_ace_get_part (aces->pdata[i], command->id);

      if (part.throw.value == 0 || part.amount > SECTOR_RIGHT)
        continue;
      if (!acies_entry_flag (
              acies_step_look_up (hand.game, "redeployment", acies_throw_get_score (part.throw)),
              "foiled"))
        return part.amount;
      *turn = 90 * (part.amount - SECTOR_CENTRE);
      return part.amount == SECTOR_CENTRE ? SECTOR_NONE : SECTOR_CENTRE;
    }
  return SECTOR_NONE;
}

static const char *
get_name (AciesHand hand, const AciesAce *ace)
{
  return acies_ace_get_entry (hand.game, ace)->name;
}

static AciesZone *
add_zone (AciesHand hand, GPtrArray *zones, const AciesCommand *command, const char *name,
          GArray *outline)
{
  AciesZone *zone = acies_zones_add (zones, hand.battle, hand.side, g_strdup (name), outline);

  zone->command = command->id;
  return zone;
}

static AciesBox
get_rear (AciesHand hand, double from_centre)
{
  const AciesBoard *board = hand.battle->board;

  return acies_box_get_rear ((AciesBox){ 0, 0, board->width, board->depth },
                             acies_battle_get_role (hand.battle, hand.side),
                             MAX (board->depth / 2 - from_centre, 1));
}

static void
add_home (AciesHand hand, GPtrArray *zones, const AciesArmy *army, const AciesCommand *command)
{
  static const char *const sectors[] = { NULL, N_ ("Left sector"), N_ ("Centre sector"),
                                         N_ ("Right sector") };
  const AciesBoard *board = hand.battle->board;
  const AciesAce *forward = acies_impetus_find_played (hand, ACE_AGGRESSIVE, army->id);
  AciesBox box = get_rear (
      hand, acies_entry_number (forward != NULL ? acies_ace_get_entry (hand.game, forward)
                                                : acies_game_get_usual (hand.game, ACIES_KIND_ZONE),
                                "from-centre"));
  double turn;
  int sector = acies_impetus_get_sector (hand, command, &turn);

  if (acies_impetus_get_column (hand) == ACE_RUSE)
    add_zone (hand, zones, command,
              get_name (hand, acies_impetus_get_ruse (acies_hand_get_enemy (hand))),
              acies_path_new_box (
                  (AciesBox){ 0, board->depth / 2 - LANE, board->width, board->depth / 2 + LANE }))
        ->facing = 90;
  else if (sector != SECTOR_NONE)
    {
      box.x0 = board->width / 3 * (1 + (sector - SECTOR_CENTRE) * acies_impetus_get_forward (hand));
      box.x1 = box.x0 + board->width / 3;

      AciesZone *zone =
          add_zone (hand, zones, command, _ (sectors[sector]), acies_path_new_box (box));
      zone->facing = fmod (zone->facing + turn + 360, 360);
    }
  else if (forward != NULL && acies_impetus_get_column (hand) == 0
           && !acies_zones_are_drawn (hand.battle, hand.side))
    add_zone (hand, zones, command, get_name (hand, forward), acies_path_new_box (box));
}

static void
add_woods (AciesHand hand, GPtrArray *zones, const AciesAce *ace, const AciesCommand *command)
{
  static char *const hidden[] = { (char *) "FL", (char *) "S", NULL };
  const GPtrArray *pieces = hand.battle->board->pieces;

  for (guint i = 0; i < pieces->len; i++)
    {
      const AciesPiece *piece = pieces->pdata[i];

      if (!acies_entry_flag (acies_game_find (hand.game, ACIES_KIND_TERRAIN, piece->kind), "wood")
          || !acies_outline_is_valid (piece->outline))
        continue;

      AciesZone *zone =
          add_zone (hand, zones, command, get_name (hand, ace), g_array_ref (piece->outline));
      zone->categories = hidden;
      zone->reserved = TRUE;
    }
}

static void
add_lurking (AciesHand hand, GPtrArray *zones, const AciesCommand *command)
{
  const AciesBoard *board = hand.battle->board;
  AciesBox column = acies_impetus_get_bounds (acies_hand_get_enemy (hand), NULL);

  if (column.x0 > column.x1)
    return;

  g_autoptr (AciesShape) shape = acies_shape_new_box (column);
  g_autoptr (GArray) outline =
      acies_outline_new_around (shape, acies_impetus_get_figure (hand.game, ACE_RUSE, "within"),
                                (AciesBox){ 0, 0, board->width, board->depth });
  if (!acies_outline_is_valid (outline))
    return;

  AciesZone *zone =
      add_zone (hand, zones, command, _ ("Near the column"), g_steal_pointer (&outline));
  zone->categories = acies_impetus_get_lurkers (hand);
  zone->reserved = zone->loose = TRUE;
}

void
acies_impetus_shape_zones (AciesHand hand, GPtrArray *zones)
{
  const GPtrArray *armies = acies_hand_get_side (hand)->armies;

  for (guint i = 0; i < armies->len; i++)
    {
      const AciesArmy *army = armies->pdata[i];
      const AciesAce *ambush = acies_impetus_get_column (hand) == 0
                                   ? acies_impetus_find_played (hand, ACE_AMBUSH, army->id)
                                   : NULL;

      for (guint j = 0; j < army->commands->len; j++)
        {
          add_home (hand, zones, army, army->commands->pdata[j]);
          if (ambush != NULL)
            add_woods (hand, zones, ambush, army->commands->pdata[j]);
          if (acies_impetus_get_lurkers (hand) != NULL)
            add_lurking (hand, zones, army->commands->pdata[j]);
        }
    }
}

/* Takes @text. */
static void
add_sign (GArray *signs, AciesPoint from, double across, double up, char *text)
{
  AciesSign sign = { from, { from.x + across, from.y + up } };

  sign.text = text;
  g_array_append_val (signs, sign);
}

static char *
describe_marchers (AciesHand hand, const AciesAce *ace)
{
  guint count = 0;

  for (guint i = 0; i < ace->parts->len; i++)
    count += (guint) g_array_index (ace->parts, AciesAcePart, i).amount;
  return g_strdup_printf (ngettext ("%s: %u base", "%s: %u bases", count), get_name (hand, ace),
                          count);
}

static void
add_signs (AciesHand hand, const AciesAce *ace, GArray *signs)
{
  const AciesBoard *board = hand.battle->board;
  double forward = acies_impetus_get_forward (hand);
  double far = forward > 0 ? board->depth : 0;
  int number = acies_ace_get_number (ace);

  if (number == ACE_FLANK)
    {
      gboolean low = (ace->choice == SECTOR_LEFT) == (forward > 0);

      add_sign (signs,
                (AciesPoint){
                    low ? 0 : board->width,
                    far - forward * acies_impetus_get_figure (hand.game, ACE_FLANK, "within") / 2 },
                low ? SIGN_LENGTH : -SIGN_LENGTH, 0, describe_marchers (hand, ace));
    }
  else if (number == ACE_ENCIRCLE)
    for (int i = 1; i <= 5; i += 4)
      add_sign (signs, (AciesPoint){ board->width * i / 6, far }, 0, -forward * SIGN_LENGTH / 2,
                i == 1 ? describe_marchers (hand, ace) : NULL);
  else if (number == ACE_DELAYED && acies_impetus_get_delayed (hand, ace) != NULL)
    {
      AciesBox box = acies_impetus_get_bounds (acies_hand_get_enemy (hand),
                                               acies_impetus_get_delayed (hand, ace));

      if (box.x0 < box.x1)
        add_sign (signs,
                  (AciesPoint){ (box.x0 + box.x1) / 2,
                                (forward > 0 ? box.y0 : box.y1) - forward * SIGN_LENGTH },
                  0, forward * (SIGN_LENGTH - 0.4), g_strdup (get_name (hand, ace)));
    }
}

/* Those who are carried, and those who wait off the table for room in the column. */
static void
add_troop_signs (AciesHand hand, GArray *signs)
{
  g_autoptr (GPtrArray) bases = acies_bases_list (hand.game, hand.battle);
  g_autoptr (GArray) march = acies_impetus_list_march (hand);
  const AciesBase *last = NULL;
  guint waiting = 0;

  for (guint i = 0; i < march->len; i++)
    {
      const AciesBasesToDeploy *to_deploy = &g_array_index (march, AciesBasesToDeploy, i);
      guint placed =
          MIN (acies_battle_count_placed (hand.battle, to_deploy->subject), to_deploy->count);

      waiting += to_deploy->count - placed;
      last = placed > 0 ? acies_bases_find_nth (bases, to_deploy->subject, placed - 1) : last;
    }
  if (last != NULL && waiting > 0 && acies_impetus_get_column (hand) != 0)
    add_sign (signs, last->placement->centre, 0, 0,
              g_strdup_printf (ngettext ("%u more base follows", "%u more bases follow", waiting),
                               waiting));
  for (guint i = 0; i < bases->len; i++)
    {
      const AciesBase *base = bases->pdata[i];

      if (base->side == hand.side
          && acies_impetus_find_played (hand, ACE_LIFT, base->army->id) != NULL
          && acies_impetus_is_carried (bases, base))
        add_sign (signs, base->placement->centre, 0, 0, g_strdup (_ ("Carried")));
    }
}

void
acies_impetus_list_signs (AciesHand hand, GArray *signs)
{
  const GPtrArray *aces = acies_hand_get_side (hand)->aces.held;

  for (guint i = 0; i < aces->len; i++)
    if (((AciesAce *) aces->pdata[i])->state == ACIES_ACE_PLAYED)
      add_signs (hand, aces->pdata[i], signs);
  if (acies_impetus_get_column (hand) != 0 || acies_impetus_find_played (hand, ACE_LIFT, 0) != NULL)
    add_troop_signs (hand, signs);
}
