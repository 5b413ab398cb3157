#include "games/battles.h"

#include "model/acies-shape.h"

static gboolean
read_point (const char *word, AciesPoint *point)
{
  char *end;

  point->x = g_ascii_strtod (word, &end);
  if (*end != ',')
    return FALSE;
  point->y = g_ascii_strtod (end + 1, NULL);
  return TRUE;
}

static double
read_mark (GStrv words, const char *prefix, double fallback)
{
  for (gsize i = 0; words[i] != NULL; i++)
    if (g_str_has_prefix (words[i], prefix))
      return g_ascii_strtod (words[i] + strlen (prefix), NULL);
  return fallback;
}

static gboolean
has (GStrv words, const char *word)
{
  return g_strv_contains ((const char *const *) words, word);
}

static void
add_piece (AciesBoard *board, GStrv words)
{
  AciesPiece *piece = acies_piece_new (words[0]);
  gboolean road = has (words, "road");
  gboolean band = road || has (words, "river");
  GArray *path = band ? piece->spine : piece->outline;
  AciesPoint point;

  for (gsize i = 1; words[i] != NULL && read_point (words[i], &point); i++)
    acies_path_add (path, point.x, point.y);
  piece->width = band ? read_mark (words, "width=", road ? 0.7 : 1.5) : 0;
  if (band || path->len == 2)
    {
      g_autoptr (GArray) old = piece->outline;

      piece->outline = band ? acies_outline_new_band (
                           path, piece->width, (AciesBox){ 0, 0, board->width, board->depth })
                            : acies_path_new_box (acies_path_get_bounds (old));
    }
  if (has (words, "defender") || has (words, "attacker"))
    piece->owner = has (words, "defender") ? ACIES_ROLE_DEFENDER : ACIES_ROLE_ATTACKER;
  if (has (words, "unfordable"))
    acies_set_text (&piece->going, "impassable");
  piece->compulsory = has (words, "compulsory");
  piece->adjusted = has (words, "adjusted");
  piece->on_hill = has (words, "on-hill");
  piece->sector_die = (int) read_mark (words, "sector=", 0);
  piece->position_die = (int) read_mark (words, "position=", 0);
  g_ptr_array_add (board->pieces, piece);
}

static AciesId
find_subject (const AciesBattle *battle, const AciesArmy *army, const char *name)
{
  g_autoptr (GPtrArray) units = acies_army_list_units (army);

  for (guint i = 0; i < units->len; i++)
    {
      const AciesUnit *unit = units->pdata[i];

      if (g_str_equal (unit->troop, name)
          && acies_battle_count_placed (battle, unit->id) < unit->count)
        return unit->id;
    }
  for (guint i = 0; i < army->commands->len; i++)
    {
      const AciesGeneral *general = ((AciesCommand *) army->commands->pdata[i])->general;

      if (g_str_equal (general->grade, name)
          && acies_battle_count_placed (battle, general->id) == 0)
        return general->id;
    }
  g_error ("The army has no more of “%s”", name);
}

static void
add_base (AciesBattle *battle, GStrv words)
{
  guint side = words[0][0] == '2';
  AciesId subject = find_subject (battle, battle->sides[side].armies->pdata[0], words[1]);
  AciesPoint centre;

  g_assert_true (read_point (words[2], &centre));
  acies_battle_place (battle, subject, acies_battle_count_placed (battle, subject), centre,
                      side == battle->defender ? 0 : 180)
      ->dismounted = g_strdup (words[3]);
}

static AciesId
find_command (const AciesSide *side, const char *number)
{
  return ((AciesCommand *) ((AciesArmy *) side->armies->pdata[0])->commands->pdata[number[0] - '1'])
      ->id;
}

static void
add_secret (AciesBattle *battle, GStrv words)
{
  AciesSide *side = &battle->sides[words[1][0] == '2'];
  AciesPoint centre;

  if (has (words, "march"))
    {
      side->plan.flank_march.command = find_command (side, words[2]);
      side->plan.flank_march.by_right = has (words, "right");
    }
  for (gsize i = 2; has (words, "plan") && words[i] != NULL; i++)
    g_array_append_vals (side->plan.order, &(AciesId){ find_command (side, words[i]) }, 1);
  if (!read_point (words[2], &centre))
    return;

  AciesAmbush *ambush = acies_side_add_ambush (side, centre);
  for (gsize i = 3; words[i] != NULL; i++)
    {
      g_auto (GStrv) pair = g_strsplit (words[i], "=", 2);

      acies_ambush_set_count (ambush, find_subject (battle, side->armies->pdata[0], pair[0]),
                              (guint) g_ascii_digit_value (pair[1][0]));
    }
}

void
battles_sketch (AciesBattle *battle, const char *sketch)
{
  g_auto (GStrv) parts = g_strsplit (sketch, ";", -1);

  for (gsize i = 0; parts[i] != NULL; i++)
    {
      g_auto (GStrv) words = g_strsplit (g_strstrip (parts[i]), " ", -1);

      if (words[0] == NULL)
        continue;
      if (g_ascii_isdigit (words[0][0]))
        add_base (battle, words);
      else if (has (words, "plan") || has (words, "march") || has (words, "hide"))
        add_secret (battle, words);
      else
        add_piece (battle->board, words);
    }
  acies_battle_settle (battle);
}
