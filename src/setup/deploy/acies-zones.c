#include "setup/deploy/acies-zones.h"

#include <math.h>

#include "rules/game/acies-procedures.h"

static void
zone_free (AciesZone *zone)
{
  g_free (zone->name);
  g_array_unref (zone->outline);
  g_free (zone);
}

/* Toward the enemy's edge. */
static double
get_usual_facing (const AciesBattle *battle, guint side)
{
  return side == battle->defender ? 0 : 180;
}

AciesZone *
acies_zones_add (GPtrArray *zones, const AciesBattle *battle, guint side, char *name,
                 GArray *outline)
{
  AciesZone *zone = g_new0 (AciesZone, 1);

  zone->name = name;
  zone->side = side;
  zone->facing = get_usual_facing (battle, side);
  zone->outline = outline;
  g_ptr_array_add (zones, zone);
  return zone;
}

static void
add_game_zone (GPtrArray *zones, const AciesEntry *entry, const AciesBattle *battle, guint side)
{
  const AciesBoard *board = battle->board;
  double margin = MIN (acies_entry_number (entry, "from-sides"), board->width / 2);
  double depth = MAX (board->depth / 2 - acies_entry_number (entry, "from-centre"), 0);
  double near = side == battle->defender ? 0 : board->depth - depth;
  AciesZone *zone = acies_zones_add (
      zones, battle, side, g_strdup (entry->name),
      acies_path_new_box ((AciesBox){ margin, near, board->width - margin, near + depth }));

  zone->entry = entry;
  zone->categories = acies_entry_words (entry, "categories");
}

static void
add_drawn_zone (GPtrArray *zones, const AciesMark *mark, const AciesBattle *battle, guint side)
{
  AciesZone *zone =
      acies_zones_add (zones, battle, side, acies_scenario_dup_label (&battle->scenario, mark),
                       g_array_ref (mark->path));

  zone->mark = mark;
  zone->command = mark->command;
  zone->categories = mark->categories;
  zone->facing = fmod (zone->facing + mark->wheel + 360, 360);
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
          add_drawn_zone (zones, marks->pdata[i], battle, side);
      for (guint i = 0; i < entries->len && !acies_zones_are_drawn (battle, side); i++)
        add_game_zone (zones, entries->pdata[i], battle, side);
      if (game->procedures->shape_zones != NULL)
        game->procedures->shape_zones (game, battle, side, zones);
    }
  return zones;
}

GPtrArray *
acies_zones_list_unreserved (const AciesGame *game, const AciesBattle *battle)
{
  GPtrArray *zones = acies_zones_list (game, battle);

  for (guint i = zones->len; i-- > 0;)
    if (((AciesZone *) zones->pdata[i])->reserved)
      g_ptr_array_remove_index (zones, i);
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
  const AciesZone *found = NULL;

  for (guint i = zones->len; i-- > 0;)
    {
      const AciesZone *zone = zones->pdata[i];

      if (zone->side == side && zone->entry == NULL)
        return NULL;
      if (admits (zone, side, troop))
        found = zone;
    }
  return found;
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

  for (guint i = 0; i < zones->len; i++)
    {
      const AciesZone *zone = zones->pdata[i];
      g_autoptr (AciesShape) reach = zone->loose ? acies_shape_new (zone->outline) : NULL;

      if (reach != NULL && acies_shape_is_near (reach, shape, 0))
        return TRUE;
    }
  return acies_shape_contains (area, shape);
}

static void
copy_game_zones (const AciesGame *game, AciesBattle *battle)
{
  g_autoptr (AciesBattle) bare = acies_battle_copy (battle);

  acies_scenario_remove_marks (&bare->scenario, ACIES_MARK_ZONE, 0);

  g_autoptr (GPtrArray) zones = acies_zones_list (game, bare);
  for (guint i = 0; i < zones->len; i++)
    {
      const AciesZone *zone = zones->pdata[i];

      if (zone->entry == NULL || !acies_outline_is_valid (zone->outline))
        continue;

      AciesMark *mark =
          acies_scenario_add_mark (&battle->scenario, ACIES_MARK_ZONE, zone->side + 1);
      mark->name = g_strdup (zone->entry->plain_name);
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
  mark->name = !g_str_equal (entry->plain_name, entry->id) ? g_strdup (entry->plain_name) : NULL;
  mark->categories = g_strdupv ((GStrv) acies_entry_words (entry, "categories"));
  mark->wheel = acies_round (remainder (facing - get_usual_facing (battle, side), 360));
  acies_path_assign (mark->path, outline);
}

void
acies_zones_draw_preset (const AciesGame *game, AciesBattle *battle, const AciesEntry *preset)
{
  g_autoptr (GPtrArray) entries = acies_entry_list (preset, ACIES_KIND_ZONE);

  /* Whoever chooses the preset may not know of the secret zones. */
  for (guint i = battle->scenario.marks->len; i-- > 0;)
    {
      const AciesMark *mark = battle->scenario.marks->pdata[i];

      if (mark->kind == ACIES_MARK_ZONE && !acies_mark_is_secret (mark))
        g_ptr_array_remove_index (battle->scenario.marks, i);
    }
  if (entries->len == 0)
    copy_game_zones (game, battle);
  for (guint i = 0; i < entries->len; i++)
    draw_preset_zone (battle, entries->pdata[i]);
  acies_battle_settle (battle);
}
