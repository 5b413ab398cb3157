#include "games/adlg/acies-adlg-ambush.h"

#include <math.h>

#include "games/adlg/acies-adlg-rules.h"
#include "rules/army/acies-troops.h"
#include "setup/deploy/acies-bases.h"

/* Lookouts stand this far apart, and so do the places that are tried for a marker. */
#define PITCH 0.5

/* On a huge table they stand farther apart, so that there are at most this many across it. */
#define MOST_ACROSS 80

/* A hill's crest is taken to be its outline at this scale. */
#define CREST 0.5

AciesAmbushParty
acies_adlg_get_party (const AciesGame *game, const AciesSide *side, const AciesAmbush *ambush)
{
  AciesAmbushParty party = { .light = TRUE };

  for (guint i = 0; ambush != NULL && i < ambush->hidden->len; i++)
    {
      AciesHidden hidden = g_array_index (ambush->hidden, AciesHidden, i);
      AciesArmy *army;
      double width;
      double depth;

      acies_side_find_command (side, hidden.subject, &army);

      const AciesUnit *unit = acies_army_find_unit (army, hidden.subject, NULL);
      const AciesEntry *category = unit != NULL ? acies_unit_get_category (game, unit) : NULL;
      if (category == NULL)
        continue;

      acies_base_get_size (acies_unit_get_troop (game, unit), &width, &depth);
      acies_set_add (&party.categories, category->id);
      party.light &= acies_entry_flag (category, "light");
      party.units += hidden.count;
      party.depth = MAX (party.depth, depth);
    }

  return party;
}

void
acies_ambush_party_clear (AciesAmbushParty *party)
{
  g_clear_pointer (&party->categories, g_strfreev);
}

guint
acies_adlg_count_markers (const AciesGame *game, const AciesSide *side)
{
  return (guint) (acies_adlg_figure (game, "ambush.markers", "most")
                  + acies_entry_number (acies_side_get_leader (game, side), "extra-markers"));
}

double
acies_adlg_get_ambush_depth (const AciesGround *ground, AciesRole role,
                             const AciesAmbushParty *party, AciesBox place)
{
  double half = ground->table.y1 / 2;

  if (role == ACIES_ROLE_DEFENDER
      && (place.x1 <= acies_adlg_get_sector (ground, role, 0, FALSE).x1 + ACIES_TOUCHING
          || place.x0 >= acies_adlg_get_sector (ground, role, 2, FALSE).x0 - ACIES_TOUCHING))
    return half;

  return half
         - acies_adlg_figure (ground->game, "ambush.zone",
                              party->light ? "light-from-centre" : "from-centre");
}

gboolean
acies_adlg_is_in_ambush_zone (const AciesGround *ground, AciesRole role,
                              const AciesAmbushParty *party, AciesBox place)
{
  return acies_box_holds (
      acies_box_get_rear (ground->table, role,
                          acies_adlg_get_ambush_depth (ground, role, party, place)),
      place);
}

static gboolean
conceals (const AciesFeature *feature, const AciesAmbushParty *party)
{
  char *const *only = acies_entry_words (feature->terrain, "conceals-only");
  char *const *except = acies_entry_words (feature->terrain, "conceals-except");

  for (gsize i = 0; party->categories != NULL && party->categories[i] != NULL; i++)
    if ((only != NULL && !acies_set_has (only, party->categories[i]))
        || acies_set_has (except, party->categories[i]))
      return FALSE;

  return acies_entry_flag (feature->terrain, "conceals");
}

/* Returns: (transfer full): the outlines that block the view of @place. From a hill's own slope,
 * only its crest does. */
static GPtrArray *
list_screens (const AciesGround *ground, const AciesShape *place)
{
  GPtrArray *screens = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (guint i = 0; i < ground->features->len; i++)
    {
      const AciesFeature *feature = ground->features->pdata[i];

      if (!acies_entry_flag (feature->terrain, "screens"))
        continue;
      if (!acies_shape_overlaps (place, feature->shape))
        g_ptr_array_add (screens, g_array_ref (feature->piece->outline));
      else if (!acies_entry_flag (feature->terrain, "conceals"))
        {
          g_autoptr (GArray) outline = g_array_copy (feature->piece->outline);

          acies_path_move (
              outline, (AciesMotion){
                           acies_box_get_centre (acies_shape_get_bounds (feature->shape)), CREST });

          g_autoptr (AciesShape) crest = acies_shape_new (outline);
          if (!acies_shape_overlaps (place, crest))
            g_ptr_array_add (screens, g_steal_pointer (&outline));
        }
    }

  return screens;
}

static gboolean
is_left_of (AciesPoint from, AciesPoint to, AciesPoint point)
{
  return (to.x - from.x) * (point.y - from.y) > (to.y - from.y) * (point.x - from.x);
}

/* By arithmetic, since shading the hiding places takes thousands of lines of sight. */
static gboolean
is_blocked (const GPtrArray *screens, AciesPoint from, AciesPoint to)
{
  for (guint i = 0; i < screens->len; i++)
    {
      const GArray *outline = screens->pdata[i];

      for (guint j = 0, before = outline->len - 1; j < outline->len; before = j++)
        {
          AciesPoint a = acies_path_at (outline, before);
          AciesPoint b = acies_path_at (outline, j);

          if (is_left_of (from, to, a) != is_left_of (from, to, b)
              && is_left_of (a, b, from) != is_left_of (a, b, to))
            return TRUE;
        }
    }

  return FALSE;
}

static double
get_pitch (const AciesGround *ground)
{
  return MAX (PITCH, MAX (ground->table.x1, ground->table.y1) / MOST_ACROSS);
}

/* Whatever can be seen from within the enemy's zones can be seen from their front. */
static gboolean
is_seen (const AciesGround *ground, AciesRole role, const AciesShape *place, const GArray *corners)
{
  AciesRole enemy = role == ACIES_ROLE_DEFENDER ? ACIES_ROLE_ATTACKER : ACIES_ROLE_DEFENDER;

  g_autoptr (GPtrArray) screens = list_screens (ground, place);
  int posts = (int) ceil (ground->table.x1 / get_pitch (ground));

  for (int i = 0; i <= posts; i++)
    {
      /* From both ends inward, since the flanks see most. */
      int post = i % 2 == 0 ? i / 2 : posts - i / 2;
      AciesPoint lookout = { ground->table.x1 * post / posts, 0 };
      double depth = acies_adlg_get_ambush_depth (
          ground, enemy, &(AciesAmbushParty){ .light = TRUE }, acies_box_at (lookout));

      lookout.y = enemy == ACIES_ROLE_DEFENDER ? depth : ground->table.y1 - depth;
      for (guint j = 0; j < corners->len; j++)
        if (!is_blocked (screens, lookout, acies_path_at (corners, j)))
          return TRUE;
    }

  return FALSE;
}

gboolean
acies_adlg_is_hidden (const AciesGround *ground, AciesRole role, const AciesAmbushParty *party,
                      AciesBox place)
{
  g_autoptr (GArray) corners = acies_path_new_box (acies_box_inset (place, ACIES_TOUCHING));
  g_autoptr (AciesShape) shape = acies_shape_new (corners);
  gboolean covered = FALSE;

  for (guint i = 0; i < ground->features->len; i++)
    {
      const AciesFeature *feature = ground->features->pdata[i];

      if (acies_feature_bars (ground->game, feature, NULL)
          && acies_shape_overlaps (shape, feature->shape))
        return FALSE;
      covered |= acies_shape_contains (feature->shape, shape) && conceals (feature, party);
    }

  return covered || !is_seen (ground, role, shape, corners);
}

/* Tries a block of this size in every place that covers @centre. */
static gboolean
block_fits (const AciesGround *ground, AciesRole role, const AciesAmbushParty *party,
            AciesPoint centre, double width, double depth)
{
  const int tries = 5;

  for (int across = 0; across < tries; across++)
    for (int along = 0; along < tries; along++)
      {
        double x = centre.x - width * (0.5 + acies_nth_offset (across) / (tries - 1.0));
        double y = centre.y - depth * (0.5 + acies_nth_offset (along) / (tries - 1.0));
        AciesBox block = { x, y, x + width, y + depth };

        if (acies_adlg_is_in_ambush_zone (ground, role, party, block)
            && acies_adlg_is_hidden (ground, role, party, block))
          return TRUE;
      }

  return FALSE;
}

gboolean
acies_adlg_party_fits (const AciesGround *ground, AciesRole role, const AciesAmbushParty *party,
                       AciesPoint centre)
{
  for (guint files = 1; files <= party->units; files++)
    {
      double depth = party->depth * ceil ((double) party->units / files);

      /* Facing the enemy, or a flank. */
      for (int turned = FALSE; turned <= TRUE; turned++)
        if (block_fits (ground, role, party, centre, turned ? depth : files,
                        turned ? files : depth))
          return TRUE;
    }

  return party->units == 0;
}

GArray *
acies_adlg_list_hiding_places (const AciesGround *ground, AciesRole role,
                               const AciesAmbushParty *party)
{
  GArray *places = acies_path_new ();
  double pitch = get_pitch (ground);

  for (int row = 1; row * pitch < ground->table.y1; row++)
    for (int column = 1; column * pitch < ground->table.x1; column++)
      {
        AciesAmbush marker = { .centre = { column * pitch, row * pitch } };
        AciesBox place = acies_ambush_get_box (&marker);

        if (acies_adlg_is_in_ambush_zone (ground, role, party, place)
            && acies_adlg_is_hidden (ground, role, party, place))
          acies_path_add (places, marker.centre.x, marker.centre.y);
      }

  return places;
}
