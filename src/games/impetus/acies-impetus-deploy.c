#include "games/impetus/acies-impetus-deploy.h"

#include <math.h>

#include "setup/battle/acies-setup.h"
#include "setup/deploy/acies-base-placer.h"
#include "setup/deploy/acies-zone-lines.h"
#include "setup/deploy/acies-zones.h"

/* Kept between troops and an enemy, or the ground where one may deploy. */
#define CLEARANCE 0.25
#define WOOD_REACH 6

static const AciesDue *
find_due (const GArray *troops, AciesId subject)
{
  for (guint i = 0; i < troops->len; i++)
    if (g_array_index (troops, AciesDue, i).subject == subject)
      return &g_array_index (troops, AciesDue, i);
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

/* Keeps @field off the enemy's troops and, with @zones, off the ground where any may yet stand. */
static void
shun_enemy (AciesHand hand, AciesField *field, gboolean zones)
{
  AciesHand enemy = acies_hand_get_enemy (hand);
  g_autoptr (GPtrArray) bases = acies_bases_list (hand.game, hand.battle);
  AciesBox table = field->ground->table;

  for (guint i = 0; i < bases->len; i++)
    if (((AciesBase *) bases->pdata[i])->side == enemy.side)
      g_ptr_array_add (
          field->taken,
          acies_shape_new_box (acies_box_inset (
              acies_path_get_bounds (((AciesBase *) bases->pdata[i])->outline), -CLEARANCE)));
  if (!zones)
    return;
  for (guint i = 0; i < field->zones->len; i++)
    if (((AciesZone *) field->zones->pdata[i])->side == enemy.side)
      g_ptr_array_add (field->taken,
                       acies_shape_new (((AciesZone *) field->zones->pdata[i])->outline));

  const AciesEntry *usual = acies_game_get_usual (hand.game, ACIES_KIND_ZONE);
  double from_centre = may_press_forward (enemy)
                           ? acies_impetus_get_figure (hand.game, ACE_AGGRESSIVE, "from-centre")
                           : acies_entry_number (usual, "from-centre");
  g_ptr_array_add (field->taken, acies_shape_new_box (acies_box_get_rear (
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
hide (AciesHand hand, AciesSeat seat, gboolean safely)
{
  g_autoptr (AciesField) field = acies_field_new (hand.game, hand.battle, hand.side);
  double middle = hand.battle->board->depth / 2;

  shun_enemy (hand, field, safely);
  g_ptr_array_sort_with_data (field->ground->features, compare_woods, &middle);
  for (guint i = 0; i < field->ground->features->len; i++)
    {
      const AciesFeature *wood = field->ground->features->pdata[i];

      seat.wish = turn_back (acies_box_get_centre (acies_shape_get_bounds (wood->shape)),
                             get_facing (hand));
      seat.wish.y += 1;
      seat.reach = WOOD_REACH;
      if (acies_entry_flag (wood->terrain, "wood")
          && acies_field_seat (field, seat, get_facing (hand), wood->shape) != NULL)
        return TRUE;
    }
  return FALSE;
}

/* Returns: (transfer full) (element-type AciesSeat): the units that @ace is played on. */
static GArray *
list_seats (AciesHand hand, const AciesAce *ace, const GArray *troops)
{
  GArray *seats = g_array_new (FALSE, FALSE, sizeof (AciesSeat));

  for (guint i = 0; i < ace->parts->len; i++)
    {
      AciesAcePart part = g_array_index (ace->parts, AciesAcePart, i);
      const AciesDue *due = find_due (troops, part.subject);
      guint first = acies_impetus_get_first_base (hand, ace, part.subject);

      for (guint nth = first; due != NULL && nth < MIN (first + (guint) part.amount, due->count);
           nth++)
        if (nth % due->ranks == 0)
          g_array_append_vals (seats, &(AciesSeat){ due, nth }, 1);
    }
  return seats;
}

guint
acies_impetus_place_ambush (AciesHand hand, const AciesAce *ace, gboolean safely)
{
  g_autoptr (GArray) troops = acies_impetus_list_march (hand);
  g_autoptr (GArray) seats = list_seats (hand, ace, troops);
  guint left_off = 0;

  for (guint i = 0; i < seats->len; i++)
    {
      AciesSeat seat = g_array_index (seats, AciesSeat, i);

      if (acies_battle_find_base (hand.battle, seat.due->subject, seat.nth) == NULL)
        left_off += !hide (hand, seat, TRUE) && (safely || !hide (hand, seat, FALSE));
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
mount (AciesHand hand, AciesSeat horse, AciesSeat foot)
{
  const AciesPlacement *placement =
      acies_battle_find_base (hand.battle, horse.due->subject, horse.nth);

  if (placement == NULL)
    return;

  double facing = placement->facing;
  horse.wish = turn_back (placement->centre, facing);
  horse.wish.y += horse.due->depth / 2;
  horse.rider = foot.due;
  horse.rider_nth = foot.nth;
  lift (hand, horse.due->subject, horse.nth);
  lift (hand, foot.due->subject, foot.nth);

  g_autoptr (AciesField) field = acies_field_new (hand.game, hand.battle, hand.side);
  g_autoptr (GPtrArray) open =
      acies_zones_list_open (field->zones, hand.side, horse.due->command, horse.due->entry);
  g_autoptr (AciesShape) area = acies_zones_new_area (open, hand.battle->board);
  acies_field_seat (field, horse, facing, area);
}

static void
carry (AciesHand hand, const AciesAce *ace)
{
  g_autoptr (GArray) troops = acies_impetus_list_march (hand);
  g_autoptr (GArray) foot = list_seats (hand, ace, troops);
  const AciesArmy *army = acies_side_find_army (acies_hand_get_side (hand), ace->army);
  guint next = 0;

  for (guint i = 0; i < troops->len; i++)
    {
      const AciesDue *due = &g_array_index (troops, AciesDue, i);
      gboolean carries = acies_impetus_is_category (due->entry, "CL") && due->ranks == 1
                         && acies_army_find_command (army, due->command->id) != NULL;

      for (guint nth = 0; carries && nth < due->count && next < foot->len; nth++)
        mount (hand, (AciesSeat){ due, nth }, g_array_index (foot, AciesSeat, next++));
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
  g_autoptr (AciesField) field = acies_field_new (hand.game, hand.battle, hand.side);
  g_autoptr (GArray) troops = acies_impetus_list_march (hand);
  g_autoptr (GArray) seats = g_array_new (FALSE, FALSE, sizeof (AciesSeat));
  g_autoptr (AciesShape) area = acies_shape_new_box (
      acies_box_intersect (field->ground->table, (AciesBox){ column.x0 - 1, MIN (front, rear),
                                                             column.x1 + 1, MAX (front, rear) }));

  for (guint i = 0; i < troops->len && column.x0 < column.x1; i++)
    {
      const AciesDue *due = &g_array_index (troops, AciesDue, i);

      if (!due->leads && due->entry != NULL
          && acies_set_has (acies_impetus_get_lurkers (hand),
                            acies_entry_text (due->entry, "category")))
        acies_field_add_seats (field, due, seats);
    }
  for (guint i = 0; i < seats->len; i++)
    {
      AciesSeat seat = g_array_index (seats, AciesSeat, i);

      seat.wish =
          turn_back ((AciesPoint){ (column.x0 + column.x1) / 2
                                       + acies_nth_offset ((int) i) * (seat.due->width + CLEARANCE),
                                   front },
                     get_facing (hand));
      seat.reach = column.x1 - column.x0;
      acies_field_seat (field, seat, get_facing (hand), area);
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
can_retreat (AciesField *field, const GPtrArray *bases, double shift)
{
  for (guint i = 0; i < bases->len; i++)
    {
      const AciesBase *base = bases->pdata[i];
      g_autoptr (GArray) outline = g_array_copy (base->outline);

      acies_path_move (outline, (AciesMotion){ .scale = 1, .shift = { 0, shift } });

      g_autoptr (AciesShape) shape = acies_shape_new (outline);
      if (acies_field_price (field, &(AciesDue){ .entry = base->entry }, shape) == G_MAXDOUBLE)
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

  g_autoptr (AciesField) field = acies_field_new (hand.game, others, enemy.side);
  g_autoptr (GPtrArray) open = acies_zones_list_open (field->zones, enemy.side, command, NULL);
  AciesBox box = acies_path_get_bounds (corners);
  AciesBox zone = open->len > 0 ? acies_path_get_bounds (((AciesZone *) open->pdata[0])->outline)
                                : field->ground->table;
  double back = acies_impetus_get_forward (hand);
  double behind = back > 0 ? box.y0 - zone.y0 : zone.y1 - box.y1;
  double distance = MIN (ace->amount - (afresh ? 0 : MAX (behind, 0)),
                         back > 0 ? zone.y1 - box.y1 : box.y0 - zone.y0);

  while (distance > 0 && !can_retreat (field, bases, back * distance))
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
