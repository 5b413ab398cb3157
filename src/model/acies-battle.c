#include "model/acies-battle.h"

#include "model/acies-ids.h"

static gpointer
copy_placement (gconstpointer data, gpointer unused)
{
  AciesPlacement *copy = g_memdup2 (data, sizeof *copy);

  copy->kept = g_strdup (copy->kept);
  return copy;
}

static void
placement_free (AciesPlacement *placement)
{
  g_free (placement->kept);
  g_free (placement);
}

static gpointer
copy_roll (gconstpointer data, gpointer unused)
{
  AciesRoll *copy = g_memdup2 (data, sizeof *copy);

  copy->step = g_strdup (copy->step);
  copy->subject = g_strdup (copy->subject);
  copy->outcome = g_strdup (copy->outcome);
  copy->kept = g_strdup (copy->kept);
  return copy;
}

static void
roll_free (AciesRoll *roll)
{
  g_free (roll->step);
  g_free (roll->subject);
  g_free (roll->outcome);
  g_free (roll->kept);
  g_free (roll);
}

static gpointer
copy_army (gconstpointer army, gpointer unused)
{
  return acies_army_copy (army);
}

/* Returns: (transfer container): the address of every id. */
static GPtrArray *
collect_ids (AciesBattle *battle)
{
  GPtrArray *ids = g_ptr_array_new ();

  for (guint side = 0; side < ACIES_N_SIDES; side++)
    for (guint i = 0; i < battle->sides[side].armies->len; i++)
      acies_army_collect_ids (battle->sides[side].armies->pdata[i], ids);
  for (guint i = 0; i < battle->board->pieces->len; i++)
    g_ptr_array_add (ids, &((AciesPiece *) battle->board->pieces->pdata[i])->id);
  for (guint i = 0; i < battle->placements->len; i++)
    g_ptr_array_add (ids, &((AciesPlacement *) battle->placements->pdata[i])->id);
  return ids;
}

/* Records in @counts how many bases each row and general of @army has. */
static void
count_bases (const AciesArmy *army, GHashTable *counts)
{
  g_autoptr (GPtrArray) units = acies_army_list_units (army);

  for (guint i = 0; i < units->len; i++)
    {
      const AciesUnit *unit = units->pdata[i];

      g_hash_table_insert (counts, GUINT_TO_POINTER (unit->id), GUINT_TO_POINTER (unit->count));
    }
  for (guint i = 0; i < army->commands->len; i++)
    {
      const AciesGeneral *general = ((AciesCommand *) army->commands->pdata[i])->general;

      if (general != NULL && !acies_set_has (general->options, ACIES_OPTION_INCLUDED))
        g_hash_table_insert (counts, GUINT_TO_POINTER (general->id), GUINT_TO_POINTER (1));
    }
}

static void
lift_orphans (AciesBattle *battle)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);

  for (guint side = 0; side < ACIES_N_SIDES; side++)
    for (guint i = 0; i < battle->sides[side].armies->len; i++)
      {
        acies_army_release_generals (battle->sides[side].armies->pdata[i]);
        count_bases (battle->sides[side].armies->pdata[i], counts);
      }
  for (guint i = battle->placements->len; i-- > 0;)
    {
      const AciesPlacement *placement = battle->placements->pdata[i];
      gpointer count = g_hash_table_lookup (counts, GUINT_TO_POINTER (placement->subject));

      if (placement->subject == 0 || placement->nth >= GPOINTER_TO_UINT (count))
        g_ptr_array_remove_index (battle->placements, i);
    }
}

AciesBattle *
acies_battle_new (const char *game, const char *edition, double width, double depth)
{
  AciesBattle *battle = g_new0 (AciesBattle, 1);

  battle->game = g_strdup (game);
  battle->edition = g_strdup (edition);
  for (guint side = 0; side < ACIES_N_SIDES; side++)
    battle->sides[side].armies = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_army_free);
  battle->board = acies_board_new (width, depth);
  battle->placements = g_ptr_array_new_with_free_func ((GDestroyNotify) placement_free);
  battle->rolls = g_ptr_array_new_with_free_func ((GDestroyNotify) roll_free);
  return battle;
}

AciesBattle *
acies_battle_copy (const AciesBattle *battle)
{
  AciesBattle *copy = g_memdup2 (battle, sizeof *battle);

  copy->game = g_strdup (battle->game);
  copy->edition = g_strdup (battle->edition);
  copy->title = g_strdup (battle->title);
  for (guint side = 0; side < ACIES_N_SIDES; side++)
    {
      copy->sides[side].armies = g_ptr_array_copy (battle->sides[side].armies, copy_army, NULL);
      copy->sides[side].kept = g_strdup (battle->sides[side].kept);
    }
  copy->board = acies_board_copy (battle->board);
  copy->placements = g_ptr_array_copy (battle->placements, copy_placement, NULL);
  copy->rolls = g_ptr_array_copy (battle->rolls, copy_roll, NULL);
  copy->kept = g_strdup (battle->kept);
  return copy;
}

void
acies_battle_free (AciesBattle *battle)
{
  g_free (battle->game);
  g_free (battle->edition);
  g_free (battle->title);
  for (guint side = 0; side < ACIES_N_SIDES; side++)
    {
      g_ptr_array_unref (battle->sides[side].armies);
      g_free (battle->sides[side].kept);
    }
  acies_board_free (battle->board);
  g_ptr_array_unref (battle->placements);
  g_ptr_array_unref (battle->rolls);
  g_free (battle->kept);
  g_free (battle);
}

AciesRole
acies_battle_get_role (const AciesBattle *battle, guint side)
{
  return side == battle->defender ? ACIES_ROLE_DEFENDER : ACIES_ROLE_ATTACKER;
}

guint
acies_battle_get_side (const AciesBattle *battle, AciesRole role)
{
  return role == ACIES_ROLE_DEFENDER ? battle->defender : 1 - battle->defender;
}

void
acies_battle_add_army (AciesBattle *battle, guint side, AciesArmy *army)
{
  g_return_if_fail (side < ACIES_N_SIDES);

  /* Bases of an army that has just left must not pass to the newcomer. */
  lift_orphans (battle);

  g_autoptr (GPtrArray) taken = collect_ids (battle);
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  AciesId offset = acies_ids_get_highest (taken);

  acies_army_collect_ids (army, ids);
  acies_ids_settle (ids);
  for (guint i = 0; i < ids->len; i++)
    *(AciesId *) ids->pdata[i] += offset;
  for (guint i = 0; i < army->commands->len; i++)
    {
      AciesGeneral *general = ((AciesCommand *) army->commands->pdata[i])->general;

      if (general != NULL && general->host != 0)
        general->host += offset;
    }
  g_ptr_array_add (battle->sides[side].armies, army);
}

AciesPlacement *
acies_battle_place (AciesBattle *battle, AciesId subject, guint nth, AciesPoint centre,
                    double facing)
{
  AciesPlacement *placement = g_new0 (AciesPlacement, 1);

  placement->subject = subject;
  placement->nth = nth;
  placement->centre = (AciesPoint){ acies_round (centre.x), acies_round (centre.y) };
  placement->facing = acies_round (facing);
  g_ptr_array_add (battle->placements, placement);
  return placement;
}

AciesPlacement *
acies_battle_find_placement (const AciesBattle *battle, AciesId id)
{
  for (guint i = 0; i < battle->placements->len; i++)
    {
      AciesPlacement *placement = battle->placements->pdata[i];

      if (placement->id == id)
        return placement;
    }
  return NULL;
}

AciesRoll *
acies_battle_log (AciesBattle *battle, const char *step, int value)
{
  AciesRoll *roll = g_new0 (AciesRoll, 1);

  roll->step = g_strdup (step);
  roll->value = value;
  g_ptr_array_add (battle->rolls, roll);
  return roll;
}

void
acies_battle_settle (AciesBattle *battle)
{
  lift_orphans (battle);

  g_autoptr (GPtrArray) ids = collect_ids (battle);
  acies_ids_settle (ids);
}
