#include "games/adlg/acies-adlg-setup.h"

#include "rules/acies-troops.h"
#include "setup/acies-lines.h"

#include <math.h>

/* Camps are tried this far apart. */
#define STRIDE 0.5

/* What a camp's site must be, beyond legal ground. */
typedef enum
{
  DEMAND_LANE,
  DEMAND_APPROACH,
  DEMAND_NOTHING,
} Demand;

static gboolean
meets (const AciesGround *ground, AciesRole role, AciesBox site, Demand demand)
{
  /* With a little to spare. */
  g_autoptr (AciesShape) camp = acies_shape_new_box (acies_box_inset (site, -4 * ACIES_TOUCHING));

  if (demand == DEMAND_NOTHING)
    return TRUE;

  return acies_adlg_find_camp_obstacle (ground, camp) == NULL
         && (demand == DEMAND_LANE ? acies_adlg_has_lane (ground, camp)
                                   : acies_adlg_has_approach (ground, role, camp));
}

/* Finds the @site on the edge of @role that is nearest its middle, and not one of the boxes @taken,
 * which may be NULL. */
static gboolean
find_camp_site (const AciesGround *ground, AciesRole role, const AciesEntry *troop, Demand demand,
                const GArray *taken, AciesBox *site)
{
  const AciesEntry *zone = acies_game_find (ground->game, ACIES_KIND_ZONE, "main");
  double middle = ground->table.x1 / 2;
  double width;
  double depth;

  acies_base_get_size (troop, &width, &depth);

  int strides =
      (int) floor ((middle - acies_entry_number (zone, "from-sides") - width / 2) / STRIDE);

  *site = acies_box_get_rear (ground->table, role, depth);
  for (int i = 0; i <= 2 * strides; i++)
    {
      int offset = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
      gboolean vacant = TRUE;

      site->x0 = middle + offset * STRIDE - width / 2;
      site->x1 = site->x0 + width;
      for (guint j = 0; taken != NULL && j < taken->len; j++)
        vacant = vacant && !acies_box_is_near (*site, g_array_index (taken, AciesBox, j), 0);

      if (vacant && meets (ground, role, *site, demand))
        return TRUE;
    }

  return FALSE;
}

static gboolean
has_camp_site (const AciesGround *ground, AciesRole role)
{
  AciesBox site;

  return find_camp_site (ground, role, acies_game_find (ground->game, ACIES_KIND_TROOP, "camp"),
                         DEMAND_LANE, NULL, &site);
}

gboolean
acies_adlg_spares_camps (const AciesGround *ground, const AciesPiece *piece,
                         const AciesShape *shape)
{
  g_autoptr (GPtrArray) features = g_ptr_array_new ();
  AciesGround trial = { ground->game, ground->table, features };
  AciesFeature added = acies_feature_describe (ground->game, (AciesPiece *) piece);

  added.shape = (AciesShape *) shape;
  g_ptr_array_add (features, &added);
  for (guint i = 0; i < ground->features->len; i++)
    if (((AciesFeature *) ground->features->pdata[i])->piece != piece)
      g_ptr_array_add (features, ground->features->pdata[i]);

  for (AciesRole role = ACIES_ROLE_DEFENDER; role <= ACIES_ROLE_ATTACKER; role++)
    if (acies_box_is_near (acies_shape_get_bounds (shape), acies_ground_get_half (ground, role), 0)
        && !has_camp_site (&trial, role) && has_camp_site (ground, role))
      return FALSE;

  return TRUE;
}

static void
place_camps (const AciesGround *ground, AciesBattle *battle, AciesRole role, const AciesUnit *unit,
             GArray *taken)
{
  const AciesEntry *troop = acies_unit_get_troop (ground->game, unit);

  for (guint nth = 0; nth < unit->count; nth++)
    {
      Demand demand = DEMAND_LANE;
      AciesBox site;

      while (!find_camp_site (ground, role, troop, demand, taken, &site))
        if (demand++ == DEMAND_NOTHING)
          return;

      g_array_append_val (taken, site);
      acies_battle_place (battle, unit->id, nth, acies_box_get_centre (site),
                          role == ACIES_ROLE_DEFENDER ? 0 : 180);
    }
}

void
acies_adlg_deploy (const AciesGame *game, AciesBattle *battle, guint side)
{
  g_autoptr (AciesGround) ground = acies_ground_new (game, battle->board);
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (AciesBox));

  for (guint i = 0; i < battle->sides[side].armies->len; i++)
    {
      const GPtrArray *train = ((AciesArmy *) battle->sides[side].armies->pdata[i])->train;

      for (guint j = 0; j < train->len; j++)
        if (acies_entry_flag (acies_unit_get_category (game, train->pdata[j]), "camp"))
          place_camps (ground, battle, acies_battle_get_role (battle, side), train->pdata[j],
                       taken);
    }

  acies_lines_deploy (game, battle, side);
}
