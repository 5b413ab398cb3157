#include "setup/acies-zones.h"

static void
zone_free (AciesZone *zone)
{
  g_array_unref (zone->outline);
  g_free (zone);
}

static AciesZone *
new_zone (const AciesEntry *entry, const AciesBattle *battle, guint side)
{
  const AciesBoard *board = battle->board;
  double margin = MIN (acies_entry_number (entry, "from-sides"), board->width / 2);
  double depth = MAX (board->depth / 2 - acies_entry_number (entry, "from-centre"), 0);
  double near = side == battle->defender ? 0 : board->depth - depth;
  AciesZone *zone = g_new0 (AciesZone, 1);

  zone->entry = entry;
  zone->side = side;
  zone->categories = acies_entry_words (entry, "categories");
  zone->outline =
      acies_path_new_box ((AciesBox){ margin, near, board->width - margin, near + depth });
  return zone;
}

GPtrArray *
acies_zones_list (const AciesGame *game, const AciesBattle *battle)
{
  const GPtrArray *entries = game->entries[ACIES_KIND_ZONE];
  GPtrArray *zones = g_ptr_array_new_with_free_func ((GDestroyNotify) zone_free);

  for (guint side = 0; side < ACIES_N_SIDES; side++)
    for (guint i = 0; i < entries->len; i++)
      g_ptr_array_add (zones, new_zone (entries->pdata[i], battle, side));
  return zones;
}

const AciesZone *
acies_zones_find (const GPtrArray *zones, guint side, const AciesEntry *troop)
{
  const char *category = acies_entry_text (troop, "category");

  for (guint i = 0; i < zones->len; i++)
    {
      const AciesZone *zone = zones->pdata[i];

      if (zone->side == side
          && (zone->categories == NULL
              || (category != NULL && acies_set_has (zone->categories, category))))
        return zone;
    }
  return NULL;
}
