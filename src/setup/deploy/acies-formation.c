#include "setup/deploy/acies-formation.h"

#include "rules/army/acies-prices.h"
#include "rules/army/acies-troops.h"
#include "setup/deploy/acies-bases.h"

#include <math.h>

/* No table has room for more in one band. */
#define MOST_SLOTS 100

#define COST_LEFT_OFF (5 * ACIES_COST_ILLEGAL)
#define COST_ASTRAY 1.2 /* For each file between a base and its place in the rank. */
#define COST_GENERAL_IN_LINE 4

/* For each file between a base and the middle of the table. */
#define PULL_FOOT 0.1
#define PULL_MOUNTED 0.02
#define PULL_OUTRIDERS (-0.09)

/* One try at drawing up. */
typedef struct
{
  const AciesGrid *grid;
  AciesFrontage frontage;
  AciesFiles taken;
  double cost;
} Attempt;

/* A run of files. */
typedef struct
{
  int first;
  int count;
} Room;

static AciesSlot *
slot_at (const GArray *band, int index)
{
  return &g_array_index (band, AciesSlot, index);
}

static void
add_unit (AciesFormation *formation, AciesGrid *grid, const AciesArmy *army, const AciesUnit *unit,
          guint count)
{
  const AciesGame *game = grid->ground->game;
  const AciesGeneral *general = formation->command->general;
  const AciesEntry *troop = acies_unit_get_troop (game, unit);
  const AciesEntry *category = acies_troop_get_category (game, troop);
  gboolean hosts = acies_find_host (game, formation->command) == unit;
  AciesBand band = ACIES_BAND_LINE;
  AciesSlot slot = {
    .unit = unit,
    .footing = acies_grid_get_footing (grid, troop),
    .mounted = acies_entry_flag (category, "mounted"),
    .range = general != NULL ? acies_general_get_range (game, general, troop) : G_MAXDOUBLE,
    .worth =
        acies_unit_get_price (game, army, unit) + 100 * acies_entry_flag (category, "front-rank"),
  };

  /* Foot inside horse, heavy inside light, slow inside fast, and deep inside shallow. */
  slot.outwardness = 100 * slot.mounted + 50 * acies_entry_flag (category, "light")
                     - slot.footing->length / 4 + 10 * acies_entry_int (troop, "move-open")
                     - acies_entry_int (troop, "move-rough");

  if (acies_entry_flag (category, "light"))
    band = slot.mounted && !hosts ? ACIES_BAND_OUTRIDERS : ACIES_BAND_SCREEN;

  slot.pull = slot.mounted ? PULL_MOUNTED : PULL_FOOT;
  if (band == ACIES_BAND_OUTRIDERS)
    slot.pull = PULL_OUTRIDERS;

  for (; slot.nth < count && formation->bands[band]->len < MOST_SLOTS; slot.nth++)
    {
      slot.is_host = hosts && slot.nth == 0;
      g_array_append_val (formation->bands[band], slot);
    }
}

static int
compare_slots (gconstpointer a, gconstpointer b)
{
  const AciesSlot *first = a;
  const AciesSlot *second = b;

  if (first->outwardness != second->outwardness)
    return first->outwardness - second->outwardness;

  return g_strcmp0 (first->unit->troop, second->unit->troop);
}

static void
move_slot (GArray *band, int from, int to)
{
  AciesSlot slot = *slot_at (band, from);

  g_array_remove_index (band, (guint) from);
  g_array_insert_val (band, (guint) to, slot);
}

/* Puts an included general as near the middle as his row allows. Where that leaves a unit out of
 * range, the whole row moves to the middle. */
static void
centre_host (GArray *band)
{
  int last = (int) band->len - 1;
  int first = 0;

  while (first <= last && !slot_at (band, first)->is_host)
    first++;
  if (first > last)
    return;

  int count = MIN ((int) slot_at (band, first)->unit->count, last + 1 - first);
  int place = CLAMP (last / 2, first, first + count - 1);

  if (MAX (place, last - place) - 1 > slot_at (band, first)->range)
    {
      int middle = (last + 1 - count) / 2;

      for (; first > middle; first--)
        move_slot (band, first - 1, first + count - 1);
      for (; first < middle; first++)
        move_slot (band, first + count, first);
      place = first + (count - 1) / 2;
    }

  move_slot (band, first, place);
}

static void
rank_by_worth (GArray *band)
{
  for (int i = 0; i < (int) band->len; i++)
    for (int j = 0; j < i; j++)
      {
        AciesSlot *inner = slot_at (band, j);
        AciesSlot *outer = slot_at (band, i);
        gboolean outer_first = outer->is_host || (!inner->is_host && outer->worth > inner->worth);

        (outer_first ? inner : outer)->precedence++;
      }
}

static void
extend_anchor (AciesFormation *formation, AciesBox box)
{
  formation->anchor.x0 = MIN (formation->anchor.x0, box.x0);
  formation->anchor.x1 = MAX (formation->anchor.x1, box.x1);
}

/* Returns: whether the command has bases on the table. */
static gboolean
find_anchor (AciesFormation *formation, const AciesGrid *grid, const AciesBattle *battle)
{
  const AciesSide *side = &battle->sides[grid->side];
  g_autoptr (GPtrArray) bases = acies_bases_list (grid->ground->game, battle);
  gboolean deployed = FALSE;

  formation->anchor = (AciesBox){ .x0 = ACIES_MAX_LENGTH, .x1 = -ACIES_MAX_LENGTH };
  for (guint i = 0; i < side->plan.ambushes->len; i++)
    if (acies_side_get_ambusher (side, side->plan.ambushes->pdata[i]) == formation->command)
      extend_anchor (formation, acies_ambush_get_box (side->plan.ambushes->pdata[i]));
  for (guint i = 0; i < bases->len; i++)
    if (((AciesBase *) bases->pdata[i])->command == formation->command)
      {
        extend_anchor (formation, acies_path_get_bounds (((AciesBase *) bases->pdata[i])->outline));
        deployed = TRUE;
      }

  return deployed;
}

AciesFormation *
acies_formation_new (AciesGrid *grid, const AciesBattle *battle, const AciesCommand *command)
{
  const AciesGame *game = grid->ground->game;
  const AciesSide *side = &battle->sides[grid->side];
  AciesFormation *formation = g_new0 (AciesFormation, 1);
  AciesArmy *army;

  acies_side_find_command (side, command->id, &army);
  formation->command = command;

  gboolean deployed = find_anchor (formation, grid, battle);

  for (int band = 0; band < ACIES_N_BANDS; band++)
    formation->bands[band] = g_array_new (FALSE, FALSE, sizeof (AciesSlot));

  for (guint i = 0; i < command->units->len && !deployed; i++)
    {
      const AciesUnit *unit = command->units->pdata[i];

      if (unit->troop != NULL)
        add_unit (formation, grid, army, unit, acies_side_count_present (side, unit->id));
    }

  for (int band = 0; band < ACIES_N_BANDS; band++)
    {
      GArray *slots = formation->bands[band];

      g_array_sort (slots, compare_slots);
      centre_host (slots);
      rank_by_worth (slots);
      formation->size += (int) slots->len;
      for (int i = 0; i < (int) slots->len; i++)
        formation->outwardness += slot_at (slots, i)->outwardness;
    }

  formation->outwardness /= MAX (formation->size, 1);
  if (!deployed && command->general != NULL
      && acies_side_count_present (side, command->general->id) > 0)
    {
      const AciesEntry *grade = acies_game_find (game, ACIES_KIND_GRADE, command->general->grade);

      formation->general.footing = acies_grid_get_footing (grid, grade);
      formation->size++;
    }

  return formation;
}

void
acies_formation_free (AciesFormation *formation)
{
  for (int band = 0; band < ACIES_N_BANDS; band++)
    g_array_unref (formation->bands[band]);
  g_free (formation);
}

static gboolean
in_frontage (const Attempt *attempt, int file)
{
  return file >= attempt->frontage.first && file < attempt->frontage.end;
}

/* Gives @slot the best spot at or near the file @wish. */
static void
put_slot (Attempt *attempt, AciesSlot *slot, int wish, int setback)
{
  double best = COST_LEFT_OFF;

  slot->spot.file = -1;
  for (int i = 0; i < 2 * (attempt->frontage.end - attempt->frontage.first); i++)
    {
      int file = wish + acies_nth_offset (i);
      double astray = COST_ASTRAY * ABS (file - wish);
      double cost;

      if (astray >= best)
        break;
      if (!in_frontage (attempt, file))
        continue;

      int step = acies_footing_find_step (slot->footing, attempt->taken, file,
                                          slot->footing->front + setback, &cost);

      if (step >= 0 && cost + astray < best)
        {
          best = cost + astray;
          slot->spot = (AciesGridSpot){ file, step };
        }
    }

  attempt->cost += best;
  if (slot->spot.file < 0)
    return;

  acies_footing_take (slot->footing, attempt->taken, slot->spot);
  attempt->cost += slot->pull * fabs (slot->spot.file + 0.5 - attempt->grid->n_files / 2.0);
}

/* Fills @rank, innermost first, with the @count of @slots that come next after @ahead others. An
 * included general steps inward where the far end of the rank would be out of his range. */
static void
form_rank (GArray *slots, int ahead, int count, AciesSlot **rank)
{
  int host = -1;

  for (int i = 0, n = 0; i < (int) slots->len; i++)
    if (slot_at (slots, i)->precedence >= ahead && slot_at (slots, i)->precedence < ahead + count)
      {
        host = slot_at (slots, i)->is_host ? n : host;
        rank[n++] = slot_at (slots, i);
      }

  while (host >= 0 && ABS (2 * host + 1 - count) > 1
         && MAX (host, count - 1 - host) - 1 > rank[host]->range)
    {
      int next = host < count / 2 ? host + 1 : host - 1;
      AciesSlot *displaced = rank[next];

      rank[next] = rank[host];
      rank[host] = displaced;
      host = next;
    }
}

/* Places @slots in as many ranks as they need in @room, each centred on @middle as far as it can
 * be. */
static void
put_band (Attempt *attempt, GArray *slots, Room room, double middle, int setback)
{
  int width = MAX (room.count, 1);
  AciesSlot *rank[ACIES_MOST_FILES] = { NULL };

  for (int ahead = 0; ahead < (int) slots->len; ahead += width)
    {
      int count = MIN (width, (int) slots->len - ahead);
      int first = (int) floor (middle - count / 2.0 + 0.5);

      first = CLAMP (first, room.first, room.first + width - count);
      form_rank (slots, ahead, count, rank);
      for (int i = 0; i < count; i++)
        put_slot (attempt, rank[i], first + (attempt->frontage.outward_right ? i : count - 1 - i),
                  setback);
    }
}

/* The files of the frontage that are in the zone of @slots. */
static Room
get_room (const Attempt *attempt, const GArray *slots)
{
  Room room = { attempt->frontage.first, attempt->frontage.end - attempt->frontage.first };

  if (slots->len == 0)
    return room;

  room.first = MAX (room.first, slot_at (slots, 0)->footing->first_file);
  room.count = MIN (attempt->frontage.end, slot_at (slots, 0)->footing->end_file) - room.first;
  return room;
}

/* Between nearest points. */
static double
measure (const AciesGrid *grid, const AciesSlot *general, const AciesSlot *slot)
{
  double across = ABS (slot->spot.file - general->spot.file) * grid->pitch
                  - (slot->footing->width + general->footing->width) / 2;
  double behind = (general->spot.step - slot->spot.step) * ACIES_GRID_STEP;
  double back = MAX (behind - slot->footing->depth, -behind - general->footing->depth);

  across = MAX (across, 0);
  back = MAX (back, 0);
  return sqrt (across * across + back * back);
}

static double
price_range (const AciesFormation *formation, const AciesGrid *grid, const AciesSlot *general)
{
  double cost = 0;

  for (int band = 0; band < ACIES_N_BANDS && general->spot.file >= 0; band++)
    for (int i = 0; i < (int) formation->bands[band]->len; i++)
      {
        const AciesSlot *slot = slot_at (formation->bands[band], i);

        if (slot->spot.file >= 0 && measure (grid, general, slot) > slot->range)
          cost += ACIES_COST_ILLEGAL;
      }

  return cost;
}

/* Behind the middle of the line if he can, and otherwise anywhere that keeps his units in range. */
static void
put_general (Attempt *attempt, AciesFormation *formation, int wish)
{
  AciesSlot trial = formation->general;
  int front = trial.footing->front;
  int behind =
      front + attempt->frontage.setback + (int) (attempt->grid->pitch / ACIES_GRID_STEP) + 1;
  double best = COST_LEFT_OFF;

  formation->general.spot.file = -1;
  for (int i = 0; i < 2 * (attempt->frontage.end - attempt->frontage.first); i++)
    for (int in_line = FALSE; in_line <= TRUE; in_line++)
      {
        int file = wish + acies_nth_offset (i);
        double cost = COST_ASTRAY / 2 * ABS (file - wish) + in_line * COST_GENERAL_IN_LINE;
        double ground;

        if (cost >= best || !in_frontage (attempt, file))
          continue;

        trial.spot.file = file;
        trial.spot.step = acies_footing_find_step (trial.footing, attempt->taken, file,
                                                   in_line ? front : behind, &ground);
        if (trial.spot.step < 0)
          continue;

        cost += ground / 4 + price_range (formation, attempt->grid, &trial);
        if (cost < best)
          {
            best = cost;
            formation->general.spot = trial.spot;
          }
      }

  attempt->cost += best;
}

static double
price_host (const AciesFormation *formation, const AciesGrid *grid)
{
  for (int band = 0; band < ACIES_N_BANDS; band++)
    for (int i = 0; i < (int) formation->bands[band]->len; i++)
      if (slot_at (formation->bands[band], i)->is_host)
        return price_range (formation, grid, slot_at (formation->bands[band], i));

  return 0;
}

double
acies_formation_draw_up (AciesFormation *formation, const AciesGrid *grid, AciesFrontage frontage)
{
  GArray *const *bands = formation->bands;
  Attempt attempt = { grid, frontage };

  memcpy (attempt.taken, grid->taken, sizeof attempt.taken);

  Room room = get_room (&attempt, bands[ACIES_BAND_LINE]);
  double middle = room.first + room.count / 2.0;

  put_band (&attempt, bands[ACIES_BAND_LINE], room, middle, frontage.setback);

  /* The outriders take the outer end, and leave the screen the rest if that is enough. */
  room = get_room (&attempt, bands[ACIES_BAND_OUTRIDERS]);
  put_band (&attempt, bands[ACIES_BAND_OUTRIDERS], room,
            frontage.outward_right ? frontage.end : frontage.first, 0);

  int taken = (int) bands[ACIES_BAND_OUTRIDERS]->len;

  room = get_room (&attempt, bands[ACIES_BAND_SCREEN]);
  if (room.count - taken >= (int) bands[ACIES_BAND_SCREEN]->len)
    room = (Room){ room.first + (frontage.outward_right ? 0 : taken), room.count - taken };
  put_band (&attempt, bands[ACIES_BAND_SCREEN], room, middle, 0);

  if (formation->general.footing == NULL)
    return attempt.cost + price_host (formation, grid);

  put_general (&attempt, formation, (int) middle);
  return attempt.cost;
}

void
acies_formation_place (const AciesFormation *formation, AciesGrid *grid, AciesBattle *battle)
{
  const AciesSlot *general = &formation->general;

  for (int band = 0; band < ACIES_N_BANDS; band++)
    for (int i = 0; i < (int) formation->bands[band]->len; i++)
      {
        const AciesSlot *slot = slot_at (formation->bands[band], i);

        if (slot->spot.file >= 0)
          acies_grid_place (grid, battle, slot->footing, slot->spot, slot->unit->id, slot->nth);
      }

  if (general->footing != NULL && general->spot.file >= 0)
    acies_grid_place (grid, battle, general->footing, general->spot,
                      formation->command->general->id, 0);
}
