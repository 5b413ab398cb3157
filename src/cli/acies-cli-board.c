#include "cli/acies-cli-board.h"

#include <glib/gi18n.h>
#include <string.h>

#include "cli/acies-cli-files.h"
#include "cli/acies-cli-output.h"
#include "model/acies-board-kind.h"
#include "model/acies-locale.h"
#include "render/print/acies-sheets.h"
#include "rules/army/acies-troops.h"
#include "setup/battle/acies-setup.h"
#include "setup/deploy/acies-bases.h"

static void
set_outline (JsonObject *object, const GArray *outline)
{
  JsonArray *points = acies_json_add_array (object, "outline");

  for (guint i = 0; i < outline->len; i++)
    {
      JsonArray *point = json_array_sized_new (2);

      json_array_add_double_element (point, acies_path_at (outline, i).x);
      json_array_add_double_element (point, acies_path_at (outline, i).y);
      json_array_add_array_element (points, point);
    }
}

static void
set_die (JsonObject *object, const char *name, int die)
{
  if (die != 0)
    json_object_set_int_member (object, name, die);
  else
    json_object_set_null_member (object, name);
}

static void
add_pieces (JsonObject *object, const AciesBoard *board)
{
  JsonArray *pieces = acies_json_add_array (object, "pieces");

  for (guint i = 0; i < board->pieces->len; i++)
    {
      const AciesPiece *piece = board->pieces->pdata[i];
      JsonObject *item = acies_json_add_object (pieces);

      json_object_set_string_member (item, "kind", piece->kind);
      json_object_set_string_member (item, "owner", acies_role_get_id (piece->owner));
      json_object_set_boolean_member (item, "compulsory", piece->compulsory);
      json_object_set_boolean_member (item, "adjusted", piece->adjusted);
      if (piece->on_hill)
        json_object_set_boolean_member (item, "on_hill", TRUE);
      if (piece->going != NULL)
        json_object_set_string_member (item, "going", piece->going);
      set_die (item, "sector_die", piece->sector_die);
      set_die (item, "position_die", piece->position_die);
      set_outline (item, piece->outline);
    }
}

static void
add_bases (JsonObject *object, const AciesGame *game, const AciesBattle *battle)
{
  g_autoptr (GPtrArray) bases = acies_bases_list (game, battle);
  JsonArray *units = acies_json_add_array (object, "bases");
  JsonArray *generals = acies_json_add_array (object, "generals");
  JsonArray *train = acies_json_add_array (object, "train");

  for (guint i = 0; i < bases->len; i++)
    {
      const AciesBase *base = bases->pdata[i];
      JsonArray *troops = base->command != NULL ? units : train;
      JsonObject *item = acies_json_add_object (base->unit != NULL ? troops : generals);

      json_object_set_int_member (item, "side", base->side + 1);
      json_object_set_string_member (
          item, "role", acies_role_get_id (acies_battle_get_role (battle, base->side)));
      if (base->command != NULL)
        json_object_set_int_member (item, "command", base->command_number);
      if (base->unit != NULL)
        {
          const AciesEntry *category = acies_unit_get_category (game, base->unit);

          json_object_set_string_member (item, "troop", base->unit->troop);
          json_object_set_string_member (item, "category", category != NULL ? category->id : NULL);
        }
      if (base->general != NULL)
        json_object_set_string_member (item, "general", base->general->grade);
      if (base->n_hexes > 0)
        {
          g_autofree char *hex = acies_hex_dup_name (&battle->board->hexes->layout, base->hexes[0]);

          json_object_set_string_member (item, "hex", hex);
          json_object_set_int_member (
              item, "facing",
              acies_hexes_number_facing (&battle->board->hexes->layout, base->placement->facing));
        }
      set_outline (item, base->outline);
    }
}

static void
add_hex (JsonArray *hexes, const AciesHexMap *map, AciesHex hex)
{
  const AciesCell *cell = acies_hex_map_get (map, hex);
  g_autofree char *name = acies_hex_dup_name (&map->layout, hex);
  JsonObject *item = acies_json_add_object (hexes);
  JsonArray *sides = acies_json_add_array (item, "sides");
  JsonArray *roads = acies_json_add_array (item, "roads");

  json_object_set_string_member (item, "name", name);
  json_object_set_string_member (item, "terrain", acies_hex_map_get_kind (map, cell->terrain));
  json_object_set_int_member (item, "height", cell->height);
  for (int i = 0; i < ACIES_N_DIRECTIONS; i++)
    {
      json_array_add_string_element (sides, acies_hex_map_get_kind (map, cell->sides[i]));
      if (cell->roads & 1 << i)
        json_array_add_int_element (roads, i + 1);
    }
}

static void
add_hexes (JsonObject *object, const AciesHexMap *map)
{
  JsonArray *hexes = acies_json_add_array (object, "hexes");

  json_object_set_int_member (object, "columns", map->layout.columns);
  json_object_set_int_member (object, "rows", map->layout.rows);
  for (int i = 0; i < acies_hexes_count (&map->layout); i++)
    if (memcmp (acies_hex_map_get (map, acies_hex_from_index (&map->layout, i)), &(AciesCell){ 0 },
                sizeof (AciesCell))
        != 0)
      add_hex (hexes, map, acies_hex_from_index (&map->layout, i));
}

static void
add_rolls (JsonObject *object, const AciesBattle *battle)
{
  JsonArray *rolls = acies_json_add_array (object, "rolls");

  for (guint i = 0; i < battle->rolls->len; i++)
    {
      const AciesRoll *roll = battle->rolls->pdata[i];

      if (roll->value == 0)
        continue;

      JsonObject *item = acies_json_add_object (rolls);
      json_object_set_string_member (item, "step", roll->step);
      json_object_set_int_member (item, "value", roll->value);
    }
}

void
acies_json_add_aces (JsonArray *array, AciesHand hand, gboolean judged)
{
  const GPtrArray *aces = acies_hand_get_side (hand)->aces.held;

  for (guint i = 0; i < aces->len; i++)
    {
      const AciesAce *ace = aces->pdata[i];
      const AciesEntry *entry = acies_ace_get_entry (hand.game, ace);
      g_autofree char *reason = acies_ace_explain (hand, ace);
      JsonObject *item = acies_json_add_object (array);

      set_die (item, "red", ace->red);
      set_die (item, "white", ace->white);
      json_object_set_string_member (item, "name", entry != NULL ? entry->name : NULL);
      if (!judged)
        continue;
      json_object_set_boolean_member (item, "usable", reason == NULL);
      json_object_set_string_member (item, "reason", reason);
      if (acies_hand_get_side (acies_hand_get_enemy (hand))->armies->len == 0)
        continue;
      json_object_set_int_member (item, "side", hand.side + 1);
      json_object_set_boolean_member (item, "played", ace->state == ACIES_ACE_PLAYED);
    }
}

void
acies_print_aces (AciesHand hand, const char *indent, gboolean judged)
{
  const GPtrArray *aces = acies_hand_get_side (hand)->aces.held;

  for (guint i = 0; i < aces->len; i++)
    {
      g_autofree char *title = acies_ace_dup_title (hand, aces->pdata[i]);
      g_autofree char *reason = judged ? acies_ace_explain (hand, aces->pdata[i]) : NULL;

      g_print ("%s%s: %s\n", indent, title,
               acies_entry_text (acies_ace_get_entry (hand.game, aces->pdata[i]), "effect"));
      if (reason != NULL)
        g_print ("%s   %s %s\n", indent, _ ("Cannot be used."), reason);
    }
}

static void
print_json (const AciesGame *game, const AciesBattle *battle)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_int_member (object, "seed", battle->seed);
  json_object_set_string_member (object, "region", battle->board->region);
  json_object_set_double_member (object, "width", battle->board->width);
  json_object_set_double_member (object, "depth", battle->board->depth);
  json_object_set_string_member (object, "unit", game->unit);
  add_pieces (object, battle->board);
  if (battle->board->hexes != NULL)
    add_hexes (object, battle->board->hexes);
  add_bases (object, game, battle);
  json_object_set_int_member (object, "discarded", battle->board->discarded);
  add_rolls (object, battle);
  if (acies_game_has_aces (game))
    {
      JsonArray *aces = acies_json_add_array (object, "aces");

      for (guint side = 0; side < ACIES_N_SIDES; side++)
        acies_json_add_aces (aces, acies_hand (game, battle, side), TRUE);
    }
  acies_json_print (object);
}

static void
print_log (const AciesGame *game, const AciesBattle *battle)
{
  const AciesBoard *board = battle->board;
  const char *region = acies_game_name_of (game, ACIES_KIND_REGION, board->region);
  AciesPoint size = acies_board_get_kind (board)->get_size (board);
  g_autofree char *heading = NULL;

  /* Translators: a region, the table's width and depth, their unit, and the seed. */
  g_print (_ ("%s, %g × %g %s, seed %u\n"), region != NULL ? region : game->name, size.x, size.y,
           game->unit, battle->seed);
  for (guint i = 0; i < battle->rolls->len; i++)
    {
      const AciesRoll *roll = battle->rolls->pdata[i];
      g_auto (AciesRollText) line = acies_roll_describe (game, battle, roll);

      if (g_strcmp0 (heading, line.heading) != 0)
        g_print ("  %s\n", line.heading);
      acies_set_text (&heading, line.last ? NULL : line.heading);
      if (roll->value != 0)
        g_print ("    [%d] %s\n", roll->value, line.text);
      else
        g_print ("        %s\n", line.text);
    }
  for (guint side = 0; side < ACIES_N_SIDES; side++)
    {
      g_autofree char *name = acies_side_dup_label (battle, side);

      if (battle->sides[side].aces.held->len > 0)
        g_print (_ ("  Aces of %s\n"), name);
      acies_print_aces (acies_hand (game, battle, side), "    ", TRUE);
    }
}

gboolean
acies_call_set_region (const AciesCall *call, const AciesGame *game, AciesBattle *battle,
                       GError **error)
{
  if (call->region != NULL
      && acies_call_find (game, ACIES_KIND_REGION, call->region, error) == NULL)
    return FALSE;
  acies_set_text (&battle->board->region, call->region);
  return TRUE;
}

gboolean
acies_call_write_battle (const AciesCall *call, const AciesGame *game,
                         const AciesDocument *document, GError **error)
{
  if (call->output == NULL)
    return TRUE;
  if (acies_path_is_readable (call->output))
    return acies_call_save (document, game, call->output, error);

  /* A map is in the user's language even beside JSON, whose game is not. */
  acies_locale_set_plain (FALSE);

  g_autoptr (AciesCatalogue) own = acies_catalogue_new_like (call->catalogue);
  g_autoptr (AciesSheets) sheets = acies_sheets_new (
      document, call->json ? acies_catalogue_get_document_game (own, document, NULL) : game,
      &(AciesPrintOptions){ .sheets = ACIES_SHEET_MAP });
  gboolean written = acies_sheets_export (sheets, call->output, NULL, error);
  acies_locale_set_plain (call->json);
  return written;
}

void
acies_print_board (const AciesGame *game, const AciesBattle *battle, gboolean json)
{
  if (json)
    print_json (game, battle);
  else
    print_log (game, battle);
}
