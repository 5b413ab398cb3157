#include "games/field.h"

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

static guint
count_placed (const AciesBattle *battle, AciesId subject)
{
  guint count = 0;

  for (guint i = 0; i < battle->placements->len; i++)
    count += ((AciesPlacement *) battle->placements->pdata[i])->subject == subject;
  return count;
}

static AciesId
find_subject (const AciesBattle *battle, const AciesArmy *army, const char *name)
{
  g_autoptr (GPtrArray) units = acies_army_list_units (army);

  for (guint i = 0; i < units->len; i++)
    {
      const AciesUnit *unit = units->pdata[i];

      if (g_str_equal (unit->troop, name) && count_placed (battle, unit->id) < unit->count)
        return unit->id;
    }
  for (guint i = 0; i < army->commands->len; i++)
    {
      const AciesGeneral *general = ((AciesCommand *) army->commands->pdata[i])->general;

      if (g_str_equal (general->grade, name) && count_placed (battle, general->id) == 0)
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
  acies_battle_place (battle, subject, count_placed (battle, subject), centre,
                      read_mark (words, "facing=", side == battle->defender ? 0 : 180));
}

void
field_sketch (AciesBattle *battle, const char *sketch)
{
  g_auto (GStrv) parts = g_strsplit (sketch, ";", -1);

  for (gsize i = 0; parts[i] != NULL; i++)
    {
      g_auto (GStrv) words = g_strsplit (g_strstrip (parts[i]), " ", -1);

      if (words[0] == NULL)
        continue;
      if (g_ascii_isdigit (words[0][0]))
        add_base (battle, words);
      else
        add_piece (battle->board, words);
    }
  acies_battle_settle (battle);
}
