#include "games/adlg/acies-adlg-setup.h"

#include "rules/army/acies-troops.h"
#include "setup/deploy/acies-lines.h"
#include "setup/deploy/acies-zones.h"

#include <math.h>

/* Camps are tried this far apart. */
#define STRIDE 1.0

/* Where a cramped army tries its camp, as shares of the table's width. */
static const double camp_places[] = { 0.5, 0, 1, 0.35, 0.65, 0.42, 0.58 };

/* What a camp's site must be. */
typedef enum
{
  DEMAND_CLEAR, /* Off all terrain, with a straight lane ahead. */
  DEMAND_LEGAL,
  DEMAND_NOTHING,
} Demand;

typedef struct
{
  const AciesGround *ground;
  AciesRole role;
  double wish;   /* An x. */
  GArray *taken; /* AciesBox: other camps. May be NULL. */
} Search;

static gboolean
meets (const Search *search, AciesBox site, Demand demand)
{
  const AciesGround *ground = search->ground;
  /* With a little to spare. */
  g_autoptr (AciesShape) camp = acies_shape_new_box (acies_box_inset (site, -4 * ACIES_TOUCHING));

  for (guint i = 0; search->taken != NULL && i < search->taken->len; i++)
    if (acies_box_is_near (site, g_array_index (search->taken, AciesBox, i), 0))
      return FALSE;

  if (demand != DEMAND_CLEAR)
    return demand == DEMAND_NOTHING
           || (acies_adlg_find_camp_obstacle (ground, camp) == NULL
               && acies_adlg_has_approach (ground, search->role, camp));

  for (guint i = 0; i < ground->features->len; i++)
    if (acies_shape_is_near (camp, ((AciesFeature *) ground->features->pdata[i])->shape, 0))
      return FALSE;

  return acies_adlg_has_lane (ground, camp);
}

/* Finds the @site on the player's own edge that is nearest to the wish. */
static gboolean
find_camp_site (const Search *search, const AciesEntry *troop, Demand demand, AciesBox *site)
{
  const AciesEntry *zone = acies_game_find (search->ground->game, ACIES_KIND_ZONE, "main");
  double middle = search->ground->table.x1 / 2;
  double width;
  double depth;

  acies_base_get_size (troop, &width, &depth);

  int strides =
      (int) floor ((middle - acies_entry_number (zone, "from-sides") - width / 2) / STRIDE);
  int start = (int) fmax (fmin (round ((search->wish - middle) / STRIDE), strides), -strides);

  *site = acies_box_get_rear (search->ground->table, search->role, depth);
  for (int i = 0; i <= 4 * strides; i++)
    {
      int offset = start + acies_nth_offset (i);

      site->x0 = middle + offset * STRIDE - width / 2;
      site->x1 = site->x0 + width;
      if (ABS (offset) <= strides && meets (search, *site, demand))
        return TRUE;
    }

  return FALSE;
}

static gboolean
has_camp_site (const AciesGround *ground, AciesRole role)
{
  Search search = { ground, role, ground->table.x1 / 2 };
  AciesBox site;

  return find_camp_site (&search, acies_game_find (ground->game, ACIES_KIND_TROOP, "camp"),
                         DEMAND_CLEAR, &site);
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
  g_ptr_array_extend (features, ground->features, NULL, NULL);

  for (AciesRole role = ACIES_ROLE_DEFENDER; role <= ACIES_ROLE_ATTACKER; role++)
    if (acies_box_is_near (acies_shape_get_bounds (shape), acies_ground_get_half (ground, role), 0)
        && !has_camp_site (&trial, role) && has_camp_site (ground, role))
      return FALSE;

  return TRUE;
}

static void
place_camps (const Search *search, AciesBattle *battle, const AciesUnit *unit)
{
  const AciesEntry *troop = acies_unit_get_troop (search->ground->game, unit);

  for (guint nth = acies_battle_count_placed (battle, unit->id); nth < unit->count; nth++)
    {
      Demand demand = DEMAND_CLEAR;
      AciesBox site;

      while (!find_camp_site (search, troop, demand, &site))
        if (demand++ == DEMAND_NOTHING)
          return;

      g_array_append_val (search->taken, site);
      acies_battle_place (battle, unit->id, nth, acies_box_get_centre (site),
                          search->role == ACIES_ROLE_DEFENDER ? 0 : 180);
    }
}

/* Returns: as acies_lines_deploy(). */
static guint
deploy_around_camp (const AciesGround *ground, AciesBattle *battle, guint side, double place)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (AciesBox));
  Search search = { ground, acies_battle_get_role (battle, side), place * ground->table.x1, taken };

  for (guint i = 0; i < battle->sides[side].armies->len; i++)
    {
      const GPtrArray *train = ((AciesArmy *) battle->sides[side].armies->pdata[i])->train;

      for (guint j = 0; j < train->len; j++)
        if (acies_entry_flag (acies_unit_get_category (ground->game, train->pdata[j]), "camp"))
          place_camps (&search, battle, train->pdata[j]);
    }

  return acies_lines_deploy (ground->game, battle, side, 0);
}

void
acies_adlg_deploy (const AciesGame *game, AciesBattle *battle, guint side)
{
  if (acies_zones_are_drawn (battle, side))
    {
      acies_lines_deploy (game, battle, side, 0);
      return;
    }

  g_autoptr (AciesGround) ground = acies_ground_new (game, battle->board);
  int others = (int) battle->placements->len;
  guint least = G_MAXUINT;
  double best = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (camp_places); i++)
    {
      guint faults = deploy_around_camp (ground, battle, side, camp_places[i]);

      if (faults == 0)
        return;

      best = faults < least ? camp_places[i] : best;
      least = MIN (least, faults);
      g_ptr_array_set_size (battle->placements, others);
    }

  deploy_around_camp (ground, battle, side, best);
}
