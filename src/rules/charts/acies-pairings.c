#include "rules/charts/acies-pairings.h"

#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"

static void
kind_free (AciesTroopKind *kind)
{
  acies_unit_free (kind->unit);
  g_free (kind->description);
  g_ptr_array_unref (kind->names);
  g_free (kind);
}

static gboolean
is_described_as (gconstpointer kind, gconstpointer description)
{
  return g_str_equal (((const AciesTroopKind *) kind)->description, description);
}

char *
acies_unit_extend_label (const AciesGame *game, const AciesUnit *unit, const char *label)
{
  char *const *wanted = acies_entry_words (acies_game_get_match_ups (game), "kind-ratings");
  g_autoptr (GPtrArray) fields = acies_game_list_ratings (game, "unit");
  GString *text = g_string_new (label);

  for (guint i = 0; i < fields->len; i++)
    {
      const AciesEntry *field = fields->pdata[i];
      const char *value = acies_ratings_get (unit->ratings, field->id);

      if (value != NULL && acies_set_has (wanted, field->id))
        g_string_append_printf (text, ", %s\u00a0%s", field->name, value);
    }
  return g_string_free (text, FALSE);
}

/* Returns: whether there was room for it. */
static gboolean
add_row (GPtrArray *kinds, const AciesGame *game, const AciesUnit *row)
{
  const AciesEntry *model = acies_unit_get_model (game, row);
  g_autofree char *type = acies_unit_describe (game, row);
  g_autofree char *own = acies_unit_extend_label (game, row, type);
  g_autofree char *description = model != acies_unit_get_troop (game, row)
                                     ? g_strjoin (" → ", own, model->id, NULL)
                                     : g_strdup (own);
  guint index = kinds->len;

  if (!g_ptr_array_find_with_equal_func (kinds, description, is_described_as, &index))
    {
      if (kinds->len == ACIES_MOST_KINDS)
        return FALSE;

      AciesTroopKind kind = { acies_unit_copy (row), g_steal_pointer (&description),
                              g_ptr_array_new_with_free_func (g_free) };
      acies_set_text (&kind.unit->name, NULL);
      acies_ratings_set (&kind.unit->ratings, ACIES_RATING_SIZE, NULL);
      g_ptr_array_add (kinds, g_memdup2 (&kind, sizeof kind));
    }

  AciesTroopKind *found = kinds->pdata[index];
  GPtrArray *names = found->names;

  found->units += row->count;
  if (row->name != NULL && !g_ptr_array_find_with_equal_func (names, row->name, g_str_equal, NULL))
    g_ptr_array_add (names, g_strdup (row->name));
  return TRUE;
}

GPtrArray *
acies_side_list_kinds (const AciesGame *game, const AciesSide *side, gboolean *cut)
{
  const GPtrArray *troops = game->entries[ACIES_KIND_TROOP];
  GPtrArray *kinds = g_ptr_array_new_with_free_func ((GDestroyNotify) kind_free);
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  gboolean whole = TRUE;

  for (guint i = 0; i < side->armies->len; i++)
    g_ptr_array_extend_and_steal (rows, acies_army_list_units (side->armies->pdata[i]));
  for (guint i = 0; i < troops->len; i++)
    for (guint j = 0; j < rows->len; j++)
      if (acies_unit_get_chart_type (game, rows->pdata[j]) == troops->pdata[i])
        whole &= add_row (kinds, game, rows->pdata[j]);
  if (cut != NULL)
    *cut = !whole;
  return kinds;
}

const AciesEntry *
acies_game_get_match_ups (const AciesGame *game)
{
  return acies_game_get_combat (game, ACIES_COMBAT_MELEE);
}
