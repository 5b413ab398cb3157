#include "io/games/acies-rating-memory.h"

#include "io/storage/acies-bytes.h"
#include "rules/army/acies-prices.h"
#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "rules/lists/acies-offers.h"

/* The file only suggests figures, so an absent or damaged one is empty. */
static GKeyFile *
load (const char *path)
{
  GKeyFile *memory = g_key_file_new ();

  if (path != NULL)
    g_key_file_load_from_file (memory, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
  return memory;
}

gboolean
acies_rating_memory_store (AciesCatalogue *catalogue, const AciesGame *game, const AciesUnit *unit,
                           GError **error)
{
  g_autofree char *path = acies_catalogue_dup_ratings_path (catalogue, game->id);
  g_autoptr (GPtrArray) fields = acies_unit_list_type_ratings (game, unit);

  if (path == NULL || fields->len == 0)
    return TRUE;

  g_autoptr (GKeyFile) memory = load (path);
  for (guint i = 0; i < fields->len; i++)
    {
      const AciesEntry *field = fields->pdata[i];
      const char *value = acies_ratings_get (unit->ratings, field->id);

      g_key_file_set_string (memory, unit->troop, field->id, value != NULL ? value : "");
    }

  gsize size = 0;
  char *text = g_key_file_to_data (memory, &size, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, size);
  g_autofree char *folder = g_path_get_dirname (path);
  g_mkdir_with_parents (folder, 0777);
  return acies_file_replace (path, bytes, error);
}

static void
recall (GKeyFile *memory, const AciesGame *game, AciesUnit *unit)
{
  g_autoptr (GPtrArray) fields = acies_unit_list_type_ratings (game, unit);

  for (guint i = 0; i < fields->len; i++)
    {
      const AciesEntry *field = fields->pdata[i];
      g_autofree char *text = g_key_file_get_string (memory, unit->troop, field->id, NULL);
      g_autofree char *value = text != NULL ? acies_rating_parse (field, text) : NULL;

      if (value != NULL)
        acies_ratings_set (&unit->ratings, field->id, value);
    }
}

void
acies_rating_memory_apply (AciesCatalogue *catalogue, const AciesGame *game, const AciesArmy *army,
                           GPtrArray *offers)
{
  g_autofree char *path = acies_catalogue_dup_ratings_path (catalogue, game->id);
  g_autoptr (GKeyFile) memory = load (path);

  for (guint i = 0; i < offers->len; i++)
    {
      AciesOffer *offer = offers->pdata[i];
      AciesUnit *unit = offer->unit;

      if (unit->line != NULL || !g_key_file_has_group (memory, unit->troop))
        continue;

      g_autoptr (AciesUnit) typical = acies_troop_new_unit (acies_unit_get_troop (game, unit));
      if (!acies_set_equal (unit->ratings, typical->ratings))
        continue;
      recall (memory, game, unit);
      offer->price = acies_unit_get_price (game, army, unit);
    }
}
