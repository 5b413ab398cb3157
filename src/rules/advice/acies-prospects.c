#include "rules/advice/acies-prospects.h"

#include "rules/army/acies-troops.h"

/* Chances that are equal may differ by this much after they have been summed. */
#define ROUNDING 1e-9
#define GOOD_SHOT (1.0 / 3)

static GPtrArray *
list_kinds (const AciesGame *game, const AciesArmy *army, gboolean *any_cut)
{
  g_autoptr (GPtrArray) armies = g_ptr_array_new ();
  gboolean cut = FALSE;

  g_ptr_array_add (armies, (gpointer) army);

  GPtrArray *kinds = acies_side_list_kinds (game, &(AciesSide){ .armies = armies }, &cut);
  *any_cut |= cut;
  return kinds;
}

static GArray *
new_prospects (const GPtrArray *kinds)
{
  GArray *prospects = g_array_new (FALSE, FALSE, sizeof (AciesProspect));

  for (guint i = 0; i < kinds->len; i++)
    g_array_append_vals (prospects, &(AciesProspect){ kinds->pdata[i] }, 1);
  return prospects;
}

static double
get_edge (const AciesOddsCell *charging, const AciesOddsCell *charged)
{
  return (acies_odds_cell_get_lean (charging) - acies_odds_cell_get_lean (charged)) / 2;
}

static void
offer_match (AciesProspect *prospect, const AciesTroopKind *match, const AciesOddsCell *charging,
             const AciesOddsCell *charged)
{
  const AciesChances *out = &charging->chances;
  const AciesChances *back = &charged->chances;
  double edge = get_edge (charging, charged);

  if (prospect->match != NULL && edge <= prospect->edge + ROUNDING)
    return;
  prospect->match = match;
  prospect->edge = edge;
  prospect->melee = (AciesChances){ out->known && back->known, (out->win + back->lose) / 2,
                                    (out->draw + back->draw) / 2, (out->lose + back->win) / 2,
                                    out->unconfirmed || back->unconfirmed };
}

static void
count_win (const AciesGame *game, AciesProspect *winner, AciesProspect *loser)
{
  loser->beaten_by += winner->kind->units;
  if (loser->kind->units > 1
      && !acies_entry_flag (acies_unit_get_category (game, loser->kind->unit), "light"))
    winner->beats_line = TRUE;
}

static void
find_matches (AciesProspects *prospects, const AciesGame *game)
{
  const GPtrArray *own = prospects->kinds[0];
  const GPtrArray *theirs = prospects->kinds[1];
  const AciesMatchUp melee = { .combat = ACIES_COMBAT_MELEE };
  g_autoptr (GArray) out = acies_odds_grid_new (game, &melee, own, theirs);
  g_autoptr (GArray) back = acies_odds_grid_new (game, &melee, theirs, own);

  for (guint i = 0; i < own->len; i++)
    for (guint j = 0; j < theirs->len; j++)
      {
        const AciesOddsCell *charging = &g_array_index (out, AciesOddsCell, i * theirs->len + j);
        const AciesOddsCell *charged = &g_array_index (back, AciesOddsCell, j * own->len + i);

        if (get_edge (charging, charged) > ROUNDING)
          count_win (game, &g_array_index (prospects->own, AciesProspect, i),
                     &g_array_index (prospects->theirs, AciesProspect, j));
        offer_match (&g_array_index (prospects->own, AciesProspect, i), theirs->pdata[j], charging,
                     charged);
        offer_match (&g_array_index (prospects->theirs, AciesProspect, j), own->pdata[i], charging,
                     charged);
      }
}

static void
find_targets (AciesProspects *prospects, const AciesGame *game)
{
  const GPtrArray *theirs = prospects->kinds[1];
  g_autoptr (GPtrArray) shooters =
      acies_kinds_list_for_combat (game, prospects->kinds[0], ACIES_COMBAT_SHOOTING);
  g_autoptr (GArray) shots = acies_odds_grid_new (
      game, &(AciesMatchUp){ .combat = ACIES_COMBAT_SHOOTING }, shooters, theirs);

  for (guint i = 0; i < shots->len; i++)
    {
      const AciesChances *shot = &g_array_index (shots, AciesOddsCell, i).chances;
      guint index = 0;

      g_ptr_array_find (prospects->kinds[0], shooters->pdata[i / theirs->len], &index);

      AciesProspect *prospect = &g_array_index (prospects->own, AciesProspect, index);
      if (shot->known && shot->win > prospect->shot.win + ROUNDING)
        {
          prospect->target = theirs->pdata[i % theirs->len];
          prospect->shot = *shot;
        }
    }
}

AciesProspects *
acies_prospects_new (const AciesGame *game, const AciesArmy *army, const AciesArmy *opponent)
{
  if (acies_game_get_match_ups (game) == NULL)
    return NULL;

  AciesProspects *prospects = g_new0 (AciesProspects, 1);
  prospects->kinds[0] = list_kinds (game, army, &prospects->cut);
  prospects->kinds[1] = list_kinds (game, opponent, &prospects->cut);
  prospects->own = new_prospects (prospects->kinds[0]);
  prospects->theirs = new_prospects (prospects->kinds[1]);
  find_matches (prospects, game);
  if (acies_game_get_combat (game, ACIES_COMBAT_SHOOTING) != NULL)
    find_targets (prospects, game);
  return prospects;
}

void
acies_prospects_free (AciesProspects *prospects)
{
  g_array_unref (prospects->own);
  g_array_unref (prospects->theirs);
  g_ptr_array_unref (prospects->kinds[0]);
  g_ptr_array_unref (prospects->kinds[1]);
  g_free (prospects);
}

guint
acies_prospects_count_winners (const AciesProspects *prospects)
{
  guint units = 0;

  for (guint i = 0; i < prospects->own->len; i++)
    {
      const AciesProspect *prospect = &g_array_index (prospects->own, AciesProspect, i);

      if (prospect->beats_line)
        units += prospect->kind->units;
    }
  return units;
}

const AciesProspect *
acies_prospects_get_commonest (const AciesProspects *prospects)
{
  const AciesProspect *commonest = NULL;

  for (guint i = 0; i < prospects->theirs->len; i++)
    {
      const AciesProspect *prospect = &g_array_index (prospects->theirs, AciesProspect, i);

      if (commonest == NULL || prospect->kind->units > commonest->kind->units)
        commonest = prospect;
    }
  return commonest;
}

gboolean
acies_prospect_is_good (const AciesProspect *prospect)
{
  return prospect->edge > ROUNDING || prospect->shot.win > GOOD_SHOT - ROUNDING;
}

static gboolean
is_poor_in (const GArray *prospects, const AciesTroopKind *kind)
{
  for (guint i = 0; prospects != NULL && i < prospects->len; i++)
    {
      const AciesProspect *prospect = &g_array_index (prospects, AciesProspect, i);

      if (g_str_equal (prospect->kind->description, kind->description))
        return !acies_prospect_is_good (prospect);
    }
  return FALSE;
}

GPtrArray *
acies_prospects_list_poorer (const GArray *prospects, const GArray *others)
{
  GPtrArray *poorer = g_ptr_array_new ();

  for (guint i = 0; i < prospects->len; i++)
    {
      AciesProspect *prospect = &g_array_index (prospects, AciesProspect, i);

      if (!acies_prospect_is_good (prospect) && !is_poor_in (others, prospect->kind))
        g_ptr_array_add (poorer, prospect);
    }
  return poorer;
}

GPtrArray *
acies_prospects_list_poor (const GArray *prospects)
{
  return acies_prospects_list_poorer (prospects, NULL);
}
