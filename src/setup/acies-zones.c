#include "setup/acies-zones.h"

#include <math.h>

static void
zone_free (AciesZone *zone)
{
  g_array_unref (zone->outline);
  g_free (zone);
}

/* Toward the enemy's edge. */
static double
get_usual_facing (const AciesBattle *battle, guint side)
{
  return side == battle->defender ? 0 : 180;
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
  zone->facing = get_usual_facing (battle, side);
  zone->categories = acies_entry_words (entry, "categories");
  zone->outline =
      acies_path_new_box ((AciesBox){ margin, near, board->width - margin, near + depth });
  return zone;
}

static AciesZone *
new_drawn_zone (const AciesMark *mark, const AciesBattle *battle, guint side)
{
  AciesZone zone = {
    .mark = mark,
    .side = side,
    .command = mark->command,
    .categories = mark->categories,
    .facing = fmod (get_usual_facing (battle, side) + mark->wheel + 360, 360),
    .outline = g_array_ref (mark->path),
  };

  return g_memdup2 (&zone, sizeof zone);
}

static gboolean
is_zone_of (const AciesMark *mark, guint side)
{
  return mark->kind == ACIES_MARK_ZONE && acies_mark_serves (mark, side);
}

gboolean
acies_zones_are_drawn (const AciesBattle *battle, guint side)
{
  for (guint i = 0; i < battle->scenario.marks->len; i++)
    if (is_zone_of (battle->scenario.marks->pdata[i], side))
      return TRUE;
  return FALSE;
}

GPtrArray *
acies_zones_list (const AciesGame *game, const AciesBattle *battle)
{
  const GPtrArray *entries = game->entries[ACIES_KIND_ZONE];
  const GPtrArray *marks = battle->scenario.marks;
  GPtrArray *zones = g_ptr_array_new_with_free_func ((GDestroyNotify) zone_free);

  for (guint side = 0; side < ACIES_N_SIDES; side++)
    {
      for (guint i = 0; i < marks->len; i++)
        if (is_zone_of (marks->pdata[i], side))
          g_ptr_array_add (zones, new_drawn_zone (marks->pdata[i], battle, side));
      for (guint i = 0; i < entries->len && !acies_zones_are_drawn (battle, side); i++)
        g_ptr_array_add (zones, new_zone (entries->pdata[i], battle, side));
    }
  return zones;
}

static gboolean
admits (const AciesZone *zone, guint side, const AciesEntry *troop)
{
  const char *category = acies_entry_text (troop, "category");

  return zone->side == side
         && (zone->categories == NULL
             || (category != NULL && acies_set_has (zone->categories, category)));
}

const AciesZone *
acies_zones_find (const GPtrArray *zones, guint side, const AciesEntry *troop)
{
  for (guint i = 0; i < zones->len; i++)
    {
      const AciesZone *zone = zones->pdata[i];

      if (zone->entry != NULL && admits (zone, side, troop))
        return zone;
    }
  return NULL;
}

/* Whether a zone for every troop is for @command alone or, where that is zero, for the whole side.
 */
static gboolean
has_home (const GPtrArray *zones, guint side, AciesId command)
{
  for (guint i = 0; i < zones->len; i++)
    if (admits (zones->pdata[i], side, NULL) && ((AciesZone *) zones->pdata[i])->command == command)
      return TRUE;
  return FALSE;
}

GPtrArray *
acies_zones_list_open (const GPtrArray *zones, guint side, const AciesCommand *command,
                       const AciesEntry *troop)
{
  AciesId id = command != NULL ? command->id : 0;
  gboolean housed = has_home (zones, side, id);
  GPtrArray *open = g_ptr_array_new ();

  for (guint i = 0; i < zones->len; i++)
    {
      AciesZone *zone = zones->pdata[i];

      if (admits (zone, side, troop)
          && (zone->command == id || (!housed && (zone->command == 0 || command == NULL))))
        g_ptr_array_add (open, zone);
    }
  return open;
}

AciesShape *
acies_zones_new_area (const GPtrArray *zones, const AciesBoard *board)
{
  g_autoptr (GPtrArray) outlines = g_ptr_array_new ();

  for (guint i = 0; i < zones->len; i++)
    g_ptr_array_add (outlines, ((AciesZone *) zones->pdata[i])->outline);
  return acies_shape_new_union (outlines, (AciesBox){ 0, 0, board->width, board->depth });
}

gboolean
acies_zones_hold (const GPtrArray *zones, const AciesBoard *board, const AciesShape *shape)
{
  g_autoptr (AciesShape) area = acies_zones_new_area (zones, board);

  return acies_shape_contains (area, shape);
}

static void
copy_game_zones (const AciesGame *game, AciesBattle *battle)
{
  g_autoptr (GPtrArray) zones = acies_zones_list (game, battle);

  for (guint i = 0; i < zones->len; i++)
    {
      const AciesZone *zone = zones->pdata[i];

      if (!acies_outline_is_valid (zone->outline))
        continue;

      AciesMark *mark =
          acies_scenario_add_mark (&battle->scenario, ACIES_MARK_ZONE, zone->side + 1);
      mark->name = g_strdup (zone->entry->name);
      mark->categories = g_strdupv ((GStrv) zone->categories);
      acies_path_assign (mark->path, zone->outline);
    }
}

static void
draw_preset_zone (AciesBattle *battle, const AciesEntry *entry)
{
  const char *text = acies_entry_text (entry, "outline");
  g_auto (GStrv) shares = g_strsplit_set (text != NULL ? text : "", " ,", -1);
  g_autoptr (GArray) outline = acies_path_new ();
  gboolean attacks =
      g_strcmp0 (acies_entry_text (entry, "role"), acies_role_get_id (ACIES_ROLE_ATTACKER)) == 0;
  guint side = acies_battle_get_side (battle, attacks ? ACIES_ROLE_ATTACKER : ACIES_ROLE_DEFENDER);

  for (gsize i = 0; shares[i] != NULL && shares[i + 1] != NULL; i += 2)
    acies_path_add (outline, g_ascii_strtod (shares[i], NULL) * battle->board->width,
                    g_ascii_strtod (shares[i + 1], NULL) * battle->board->depth);
  if (!acies_outline_is_valid (outline))
    return;

  AciesMark *mark = acies_scenario_add_mark (&battle->scenario, ACIES_MARK_ZONE, side + 1);
  double facing = acies_point_bearing (acies_path_at (outline, 0), acies_path_at (outline, 1)) - 90;

  /* An entry without a name goes by its id. */
  mark->name = !g_str_equal (entry->name, entry->id) ? g_strdup (entry->name) : NULL;
  mark->categories = g_strdupv ((GStrv) acies_entry_words (entry, "categories"));
  mark->wheel = acies_round (remainder (facing - get_usual_facing (battle, side), 360));
  acies_path_assign (mark->path, outline);
}

void
acies_zones_draw_preset (const AciesGame *game, AciesBattle *battle, const AciesEntry *preset)
{
  g_autoptr (GPtrArray) entries = acies_entry_list (preset, ACIES_KIND_ZONE);

  acies_scenario_remove_marks (&battle->scenario, ACIES_MARK_ZONE, 0);
  if (entries->len == 0)
    copy_game_zones (game, battle);
  for (guint i = 0; i < entries->len; i++)
    draw_preset_zone (battle, entries->pdata[i]);
  acies_battle_settle (battle);
}
