#include "games/impetus/acies-impetus-deploy.h"

#include <math.h>

#include "setup/battle/acies-setup.h"
#include "setup/deploy/acies-base-placer.h"
#include "setup/deploy/acies-zone-lines.h"
#include "setup/deploy/acies-zones.h"

/* Kept between troops and an enemy, or the ground where one may deploy. */
#define CLEARANCE 0.25
#define WOOD_REACH 6

static const AciesBasesToDeploy *
find_to_deploy (const GArray *troops, AciesId subject)
{
  for (guint i = 0; i < troops->len; i++)
    if (g_array_index (troops, AciesBasesToDeploy, i).subject == subject)
      return &g_array_index (troops, AciesBasesToDeploy, i);
  return NULL;
}

static double
get_facing (AciesHand hand)
{
  return acies_impetus_get_forward (hand) > 0 ? 0 : 180;
}

static AciesPoint
turn_back (AciesPoint point, double facing)
{
  return acies_point_rotate (point, (AciesPoint){ 0 }, -facing);
}

static void
lift (AciesHand hand, AciesId subject, guint nth)
{
  g_ptr_array_remove (hand.battle->placements, acies_battle_find_base (hand.battle, subject, nth));
}

/* As far as its red dice tell. */
static gboolean
may_press_forward (AciesHand hand)
{
  const GPtrArray *aces = acies_hand_get_side (hand)->aces.held;

  for (guint i = 0; i < aces->len; i++)
    if (((AciesAce *) aces->pdata[i])->red == ACE_AGGRESSIVE / 10)
      return TRUE;
  return FALSE;
}

/* Keeps @placer off the enemy's troops and, with @zones, off the ground where any may yet stand. */
static void
shun_enemy (AciesHand hand, AciesBasePlacer *placer, gboolean zones)
{
  AciesHand enemy = acies_hand_get_enemy (hand);
  g_autoptr (GPtrArray) bases = acies_bases_list (hand.game, hand.battle);
  AciesBox table = placer->ground->table;

  for (guint i = 0; i < bases->len; i++)
    if (((AciesBase *) bases->pdata[i])->side == enemy.side)
      g_ptr_array_add (
          placer->taken,
          acies_shape_new_box (acies_box_inset (
              acies_path_get_bounds (((AciesBase *) bases->pdata[i])->outline), -CLEARANCE)));
  if (!zones)
    return;
  for (guint i = 0; i < placer->zones->len; i++)
    if (((AciesZone *) placer->zones->pdata[i])->side == enemy.side)
      g_ptr_array_add (placer->taken,
                       acies_shape_new (((AciesZone *) placer->zones->pdata[i])->outline));

  const AciesEntry *usual = acies_game_get_usual (hand.game, ACIES_KIND_ZONE);
  double from_centre = may_press_forward (enemy)
                           ? acies_impetus_get_figure (hand.game, ACE_AGGRESSIVE, "from-centre")
                           : acies_entry_number (usual, "from-centre");
  g_ptr_array_add (placer->taken, acies_shape_new_box (acies_box_get_rear (
                                      table, acies_battle_get_role (hand.battle, enemy.side),
                                      MAX (table.y1 / 2 - from_centre, 0) + CLEARANCE)));
}

static int
compare_woods (gconstpointer a, gconstpointer b, gpointer middle)
{
  double first =
      fabs (acies_box_get_centre (acies_shape_get_bounds ((*(AciesFeature *const *) a)->shape)).y
            - *(double *) middle);
  double second =
      fabs (acies_box_get_centre (acies_shape_get_bounds ((*(AciesFeature *const *) b)->shape)).y
            - *(double *) middle);

  return (first > second) - (first < second);
}

/* The woods nearest the middle line are tried first. */
static gboolean
hide (AciesHand hand, AciesPendingUnit pending, gboolean safely)
{
  g_autoptr (AciesBasePlacer) placer = acies_base_placer_new (hand.game, hand.battle, hand.side);
  double middle = hand.battle->board->depth / 2;

  shun_enemy (hand, placer, safely);
  g_ptr_array_sort_with_data (placer->ground->features, compare_woods, &middle);
  for (guint i = 0; i < placer->ground->features->len; i++)
    {
      const AciesFeature *wood = placer->ground->features->pdata[i];

      pending.wish = turn_back (acies_box_get_centre (acies_shape_get_bounds (wood->shape)),
                                get_facing (hand));
      pending.wish.y += 1;
      pending.reach = WOOD_REACH;
      if (acies_entry_flag (wood->terrain, "wood")
          && acies_base_placer_put_best (placer, pending, get_facing (hand), wood->shape) != NULL)
        return TRUE;
    }
  return FALSE;
}

/* Returns: (transfer full) (element-type AciesPendingUnit): the units that @ace is played on. */
static GArray *
list_pending (AciesHand hand, const AciesAce *ace, const GArray *troops)
{
  GArray *pending_units = g_array_new (FALSE, FALSE, sizeof (AciesPendingUnit));

  for (guint i = 0; i < ace->parts->len; i++)
    {
      AciesAcePart part = g_array_index (ace->parts, AciesAcePart, i);
      const AciesBasesToDeploy *to_deploy = find_to_deploy (troops, part.subject);
      guint first = acies_impetus_get_first_base (hand, ace, part.subject);

      for (guint nth = first;
           to_deploy != NULL && nth < MIN (first + (guint) part.amount, to_deploy->count); nth++)
        if (nth % to_deploy->ranks == 0)
          g_array_append_vals (pending_units, &(AciesPendingUnit){ to_deploy, nth }, 1);
    }
  return pending_units;
}

guint
acies_impetus_place_ambush (AciesHand hand, const AciesAce *ace, gboolean safely)
{
  g_autoptr (GArray) troops = acies_impetus_list_march (hand);
  g_autoptr (GArray) pending_units = list_pending (hand, ace, troops);
  guint left_off = 0;

  for (guint i = 0; i < pending_units->len; i++)
    {
      AciesPendingUnit pending = g_array_index (pending_units, AciesPendingUnit, i);

      if (acies_battle_find_base (hand.battle, pending.to_deploy->subject, pending.nth) == NULL)
        left_off += !hide (hand, pending, TRUE) && (safely || !hide (hand, pending, FALSE));
    }
  return left_off;
}

void
acies_impetus_lift_ambush (AciesHand hand, const AciesAce *ace)
{
  for (guint i = 0; i < ace->parts->len; i++)
    {
      AciesAcePart part = g_array_index (ace->parts, AciesAcePart, i);

      for (int j = 0; j < part.amount; j++)
        lift (hand, part.subject,
              acies_impetus_get_first_base (hand, ace, part.subject) + (guint) j);
    }
}

/* A light horse unit and its passenger take the nearest room for both. */
static void
mount (AciesHand hand, AciesPendingUnit horse, AciesPendingUnit foot)
{
  const AciesPlacement *placement =
      acies_battle_find_base (hand.battle, horse.to_deploy->subject, horse.nth);

  if (placement == NULL)
    return;

  double facing = placement->facing;
  horse.wish = turn_back (placement->centre, facing);
  horse.wish.y += horse.to_deploy->depth / 2;
  horse.rider = foot.to_deploy;
  horse.rider_nth = foot.nth;
  lift (hand, horse.to_deploy->subject, horse.nth);
  lift (hand, foot.to_deploy->subject, foot.nth);

  g_autoptr (AciesBasePlacer) placer = acies_base_placer_new (hand.game, hand.battle, hand.side);
  g_autoptr (GPtrArray) open = acies_zones_list_open (
      placer->zones, hand.side, horse.to_deploy->command, horse.to_deploy->entry);
  g_autoptr (AciesShape) area = acies_zones_new_area (open, hand.battle->board);
  acies_base_placer_put_best (placer, horse, facing, area);
}

static void
carry (AciesHand hand, const AciesAce *ace)
{
  g_autoptr (GArray) troops = acies_impetus_list_march (hand);
  g_autoptr (GArray) foot = list_pending (hand, ace, troops);
  const AciesArmy *army = acies_side_find_army (acies_hand_get_side (hand), ace->army);
  guint next = 0;

  for (guint i = 0; i < troops->len; i++)
    {
      const AciesBasesToDeploy *to_deploy = &g_array_index (troops, AciesBasesToDeploy, i);
      gboolean carries = acies_impetus_is_category (to_deploy->entry, "CL") && to_deploy->ranks == 1
                         && acies_army_find_command (army, to_deploy->command->id) != NULL;

      for (guint nth = 0; carries && nth < to_deploy->count && next < foot->len; nth++)
        mount (hand, (AciesPendingUnit){ to_deploy, nth },
               g_array_index (foot, AciesPendingUnit, next++));
    }
}

/* Light troops line the near side of the enemy's column, as far as there is room. */
static void
lurk (AciesHand hand)
{
  AciesHand enemy = acies_hand_get_enemy (hand);

  if (acies_side_is_known (acies_hand_get_side (enemy))
      && acies_impetus_get_bounds (enemy, NULL).x1 == 0)
    acies_impetus_deploy_column (enemy);

  AciesBox column = acies_impetus_get_bounds (enemy, NULL);
  double forward = acies_impetus_get_forward (hand);
  double front = (forward > 0 ? column.y0 : column.y1) - forward * 2 * CLEARANCE;
  double rear = front - forward * acies_impetus_get_figure (hand.game, ACE_RUSE, "within");
  g_autoptr (AciesBasePlacer) placer = acies_base_placer_new (hand.game, hand.battle, hand.side);
  g_autoptr (GArray) troops = acies_impetus_list_march (hand);
  g_autoptr (GArray) pending_units = g_array_new (FALSE, FALSE, sizeof (AciesPendingUnit));
  g_autoptr (AciesShape) area = acies_shape_new_box (
      acies_box_intersect (placer->ground->table, (AciesBox){ column.x0 - 1, MIN (front, rear),
                                                              column.x1 + 1, MAX (front, rear) }));

  for (guint i = 0; i < troops->len && column.x0 < column.x1; i++)
    {
      const AciesBasesToDeploy *to_deploy = &g_array_index (troops, AciesBasesToDeploy, i);

      if (!to_deploy->leads && to_deploy->entry != NULL
          && acies_set_has (acies_impetus_get_lurkers (hand),
                            acies_entry_text (to_deploy->entry, "category")))
        acies_base_placer_add_pending (placer, to_deploy, pending_units);
    }
  for (guint i = 0; i < pending_units->len; i++)
    {
      AciesPendingUnit pending = g_array_index (pending_units, AciesPendingUnit, i);

      pending.wish = turn_back (
          (AciesPoint){ (column.x0 + column.x1) / 2
                            + acies_nth_offset ((int) i) * (pending.to_deploy->width + CLEARANCE),
                        front },
          get_facing (hand));
      pending.reach = column.x1 - column.x0;
      acies_base_placer_put_best (placer, pending, get_facing (hand), area);
    }
}

/* Returns: how many found no room. */
static guint
take_sectors (AciesHand hand, gboolean lifting)
{
  g_autoptr (GPtrArray) commands = acies_side_list_commands (acies_hand_get_side (hand));
  guint left_off = 0;
  double turn;

  for (guint i = commands->len; i-- > 0;)
    if (acies_impetus_get_sector (hand, commands->pdata[i], &turn) == SECTOR_NONE)
      g_ptr_array_remove_index (commands, i);
    else if (lifting)
      acies_battle_lift (hand.battle, hand.side, ((AciesCommand *) commands->pdata[i])->id);
  for (guint i = 0; i < commands->len; i++)
    left_off += acies_zone_lines_deploy (hand.game, hand.battle, hand.side,
                                         ((AciesCommand *) commands->pdata[i])->id);
  return left_off;
}

static gboolean
can_retreat (AciesBasePlacer *placer, const GPtrArray *bases, double shift)
{
  for (guint i = 0; i < bases->len; i++)
    {
      const AciesBase *base = bases->pdata[i];
      g_autoptr (GArray) outline = g_array_copy (base->outline);

      acies_path_move (outline, (AciesMotion){ .scale = 1, .shift = { 0, shift } });

      g_autoptr (AciesShape) shape = acies_shape_new (outline);
      if (acies_base_placer_get_cost (placer, &(AciesBasesToDeploy){ .entry = base->entry }, shape)
          == G_MAXDOUBLE)
        return FALSE;
    }
  return TRUE;
}

/* Returns: (transfer full): the bases of @command, but for its ambushers. */
static GPtrArray *
list_bases (AciesHand hand, const AciesCommand *command)
{
  GPtrArray *bases = acies_bases_list (hand.game, hand.battle);

  for (guint i = bases->len; i-- > 0;)
    if (command == NULL || ((AciesBase *) bases->pdata[i])->command != command
        || acies_impetus_is_ambusher (hand, bases->pdata[i]))
      g_ptr_array_remove_index (bases, i);
  return bases;
}

double
acies_impetus_measure_retreat (AciesHand hand, const AciesAce *ace, gboolean afresh)
{
  AciesHand enemy = acies_hand_get_enemy (hand);
  const AciesCommand *command = acies_impetus_get_delayed (hand, ace);
  g_autoptr (GPtrArray) bases = list_bases (enemy, command);

  if (bases->len == 0)
    return 0;

  g_autoptr (AciesBattle) others = acies_battle_copy (hand.battle);
  g_autoptr (GArray) corners = acies_path_new ();
  for (guint i = 0; i < bases->len; i++)
    {
      const AciesBase *base = bases->pdata[i];

      g_ptr_array_remove (
          others->placements,
          acies_battle_find_base (others, base->placement->subject, base->placement->nth));
      g_array_append_vals (corners, base->outline->data, base->outline->len);
    }

  g_autoptr (AciesBasePlacer) placer = acies_base_placer_new (hand.game, others, enemy.side);
  g_autoptr (GPtrArray) open = acies_zones_list_open (placer->zones, enemy.side, command, NULL);
  AciesBox box = acies_path_get_bounds (corners);
  AciesBox zone = open->len > 0 ? acies_path_get_bounds (((AciesZone *) open->pdata[0])->outline)
                                : placer->ground->table;
  double back = acies_impetus_get_forward (hand);
  double behind = back > 0 ? box.y0 - zone.y0 : zone.y1 - box.y1;
  double distance = MIN (ace->amount - (afresh ? 0 : MAX (behind, 0)),
                         back > 0 ? zone.y1 - box.y1 : box.y0 - zone.y0);

  while (distance > 0 && !can_retreat (placer, bases, back * distance))
    distance -= CLEARANCE;
  return MAX (distance, 0);
}

void
acies_impetus_hold_back (AciesHand hand, const AciesAce *ace, gboolean afresh)
{
  g_autoptr (GPtrArray) bases =
      list_bases (acies_hand_get_enemy (hand), acies_impetus_get_delayed (hand, ace));
  double shift =
      acies_impetus_get_forward (hand) * acies_impetus_measure_retreat (hand, ace, afresh);

  for (guint i = 0; i < bases->len; i++)
    {
      AciesPlacement *placement = (AciesPlacement *) ((AciesBase *) bases->pdata[i])->placement;

      placement->centre.y = acies_round (placement->centre.y + shift);
    }
}

void
acies_impetus_deploy (const AciesGame *game, AciesBattle *battle, guint side)
{
  AciesHand hand = { game, battle, side };
  g_autoptr (GPtrArray) ambushes = acies_impetus_list_played (hand, ACE_AMBUSH);
  g_autoptr (GPtrArray) lifts = acies_impetus_list_played (hand, ACE_LIFT);
  g_autoptr (GPtrArray) delays =
      acies_impetus_list_played (acies_hand_get_enemy (hand), ACE_DELAYED);

  if (acies_impetus_get_column (hand) != 0)
    {
      acies_impetus_deploy_column (hand);
      acies_zone_lines_deploy_train (game, battle, side);
      return;
    }
  /* Those with least choice of ground go first. */
  for (guint i = 0; i < ambushes->len; i++)
    acies_impetus_place_ambush (hand, ambushes->pdata[i], FALSE);
  acies_zone_lines_deploy_train (game, battle, side);
  if (acies_impetus_get_lurkers (hand) != NULL)
    lurk (hand);
  take_sectors (hand, FALSE);
  acies_zone_lines_deploy (game, battle, side, 0);
  for (guint i = 0; i < lifts->len; i++)
    carry (hand, lifts->pdata[i]);
  if (lifts->len > 0)
    acies_zone_lines_deploy (game, battle, side, 0);
  for (guint i = 0; i < delays->len; i++)
    acies_impetus_hold_back (acies_hand_get_enemy (hand), delays->pdata[i], TRUE);
}

static gboolean
is_deployed (AciesHand hand)
{
  return acies_side_is_known (acies_hand_get_side (hand))
         && acies_impetus_get_bounds (hand, NULL).x1 != 0;
}

void
acies_impetus_rearrange (AciesHand hand, const AciesAce *ace)
{
  int number = ace != NULL ? acies_ace_get_number (ace) : 0;
  AciesHand enemy = acies_hand_get_enemy (hand);
  gboolean deployed = is_deployed (hand);

  if (number == ACE_DELAYED)
    {
      acies_impetus_hold_back (hand, ace, FALSE);
      return;
    }
  if ((number == ACE_RUSE || number == ACE_WELL_MET) && is_deployed (enemy))
    {
      acies_battle_lift (hand.battle, hand.side, 0);
      acies_setup_deploy (hand.game, hand.battle, enemy.side);
    }
  /* Commands that do not re-deploy keep their places, if the others can find room. */
  if (deployed && (number != ACE_SCIPIO || take_sectors (hand, TRUE) > 0))
    acies_setup_deploy (hand.game, hand.battle, hand.side);
}
