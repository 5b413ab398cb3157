#include "setup/terrain/acies-owned-terrain.h"

#include <glib/gi18n.h>
#include <math.h>

#include "setup/battle/acies-length-units.h"
#include "setup/terrain/acies-outlines.h"

#define AREA_POINTS 36

/* Rounding moves a chord by less than this, however often its piece is turned. */
#define SAME 0.005

typedef struct
{
  const char *kind;
  guint count;
  GArray *outline; /* Of an area that was measured; otherwise NULL. */
  double reach;    /* Of all a river's or road's sections; G_MAXDOUBLE if not measured. */
  double width;
} Item;

struct _AciesOwnedTerrain
{
  const AciesGame *game;
  GArray *items;
  GHashTable *faults; /* A kind to why a piece of it was left out. */
};

/* A rounded box, the squarer the higher its @power, with shallow bays between its four ends. */
static GArray *
new_oval (double length, double width, double power, double bays)
{
  GArray *outline = acies_path_new ();

  for (int i = 0; i < AREA_POINTS; i++)
    {
      double angle = 2 * G_PI * i / AREA_POINTS;
      double radius =
          pow (pow (fabs (cos (angle)), power) + pow (fabs (sin (angle)), power), -1 / power);

      radius *= 1 - bays * pow (sin (2 * angle), 2) * (1 + sin (3 * angle + length + 2 * width));
      acies_path_add (outline, radius * cos (angle) * length / 2, radius * sin (angle) * width / 2);
    }
  return outline;
}

/* Only a piece's length and width are known, so it gets the roundest outline that is legal. */
static GArray *
new_outline (const AciesEntry *terrain, AciesAreaLimits limits, double length, double width)
{
  static const double shapes[][2] = { { 2, 0.05 }, { 2, 0 }, { 3, 0 }, { 6, 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (shapes) && !acies_terrain_is_rectangle (terrain); i++)
    {
      g_autoptr (GArray) oval = new_oval (length, width, shapes[i][0], shapes[i][1]);

      if (acies_outline_holds_rectangle (oval, limits.length, limits.width))
        return g_steal_pointer (&oval);
    }
  return acies_path_new_box ((AciesBox){ -length / 2, -width / 2, length / 2, width / 2 });
}

static double
get_scale (const AciesGame *game, const AciesBoard *board)
{
  double centimetres = acies_board_get_centimetres (game, board);

  return centimetres > 0 ? centimetres : 1;
}

static const AciesEntry *
find_rule (const AciesGame *game, const char *about)
{
  g_autofree char *id = g_strconcat ("terrain.", about, NULL);

  return acies_game_find (game, ACIES_KIND_RULE, id);
}

static Item
measure (const AciesGame *game, const AciesBoard *board, const AciesEntry *terrain,
         const AciesScenery *scenery)
{
  double length = scenery->length / get_scale (game, board);
  double width = scenery->width / get_scale (game, board);
  double longer = MAX (length, width);

  if (!acies_terrain_is_area (terrain))
    return (Item){ terrain->id, 1, NULL, length > 0 ? length * scenery->count : G_MAXDOUBLE,
                   width };
  if (longer == 0)
    return (Item){ terrain->id, scenery->count };

  /* One figure is a circle's, or a square's. */
  double shorter = MIN (length, width) > 0 ? MIN (length, width) : longer;
  return (Item){ terrain->id, scenery->count,
                 new_outline (terrain, acies_game_get_area_limits (game), longer, shorter) };
}

static void
item_clear (Item *item)
{
  g_clear_pointer (&item->outline, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Item, item_clear)

static char *
dup_area_fault (const AciesGame *game, const GArray *outline, double scale)
{
  AciesAreaLimits limits = acies_game_get_area_limits (game);
  gboolean advice = acies_entry_flag (find_rule (game, "size"), "advice");
  g_autoptr (AciesShape) shape =
      acies_outline_is_valid (outline) ? acies_shape_new (outline) : NULL;

  if (shape == NULL
      || (!advice && !acies_outline_holds_rectangle (outline, limits.length, limits.width)))
    return g_strdup_printf (_ ("Too small: it must hold a rectangle of %g × %g cm"),
                            limits.length * scale, limits.width * scale);
  if (!advice && acies_shape_get_diameter (shape) > limits.across + ACIES_TOUCHING / 2)
    return g_strdup_printf (_ ("Too large: it must fit in a circle of %g cm"),
                            limits.across * scale);
  return NULL;
}

static char *
dup_width_fault (const AciesGame *game, const Item *item, double scale)
{
  const AciesEntry *rule = find_rule (game, item->kind);
  double least = MAX (acies_entry_number (rule, "least-width"), acies_entry_number (rule, "depth"));
  double most = acies_entry_number (rule, "most-width");

  if (item->width > 0 && item->width < least - ACIES_TOUCHING)
    return g_strdup_printf (_ ("Too narrow: it must be at least %g cm wide"), least * scale);
  if (most > 0 && item->width > most + ACIES_TOUCHING)
    return g_strdup_printf (_ ("Too wide: it must be at most %g cm wide"), most * scale);
  return NULL;
}

static char *
dup_fault (const AciesGame *game, const AciesBoard *board, const Item *item)
{
  return item->outline != NULL ? dup_area_fault (game, item->outline, get_scale (game, board))
                               : dup_width_fault (game, item, get_scale (game, board));
}

char *
acies_scenery_dup_fault (const AciesGame *game, const AciesBoard *board,
                         const AciesScenery *scenery)
{
  const AciesEntry *terrain = acies_game_find (game, ACIES_KIND_TERRAIN, scenery->kind);

  if (terrain == NULL)
    return g_strdup_printf (_ ("%s has no such terrain"), game->name);

  g_auto (Item) item = measure (game, board, terrain, scenery);
  return dup_fault (game, board, &item);
}

/* Sections join up where they are as wide as each other. Returns: whether it joined @item on. */
static gboolean
join (AciesOwnedTerrain *owned_terrain, const Item *item)
{
  for (guint i = 0; item->reach > 0 && i < owned_terrain->items->len; i++)
    {
      Item *other = &g_array_index (owned_terrain->items, Item, i);

      if (other->kind == item->kind && fabs (other->width - item->width) < ACIES_TOUCHING)
        {
          other->reach = fmin (other->reach + item->reach, G_MAXDOUBLE);
          return TRUE;
        }
    }
  return FALSE;
}

static void
drop_short (AciesOwnedTerrain *owned_terrain, const AciesBoard *board)
{
  for (guint i = owned_terrain->items->len; i-- > 0;)
    {
      const Item *item = &g_array_index (owned_terrain->items, Item, i);
      double least =
          acies_entry_number (find_rule (owned_terrain->game, item->kind), "least-length");

      if (item->reach > 0 && item->reach < (least > 0 ? least : board->depth) - ACIES_TOUCHING)
        g_array_remove_index (owned_terrain->items, i);
    }
}

AciesOwnedTerrain *
acies_owned_terrain_new (const AciesGame *game, const AciesBoard *board,
                         const AciesCollection *collection)
{
  AciesOwnedTerrain *owned_terrain = g_new (AciesOwnedTerrain, 1);

  *owned_terrain =
      (AciesOwnedTerrain){ game, g_array_new (FALSE, FALSE, sizeof (Item)),
                           g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free) };
  g_array_set_clear_func (owned_terrain->items, (GDestroyNotify) item_clear);
  for (guint i = 0; i < collection->scenery->len; i++)
    {
      const AciesScenery *scenery = collection->scenery->pdata[i];
      const AciesEntry *terrain = acies_game_find (game, ACIES_KIND_TERRAIN, scenery->kind);

      if (terrain == NULL)
        continue;

      Item item = measure (game, board, terrain, scenery);
      char *fault = dup_fault (game, board, &item);
      if (fault != NULL)
        {
          g_hash_table_insert (owned_terrain->faults, terrain->id, fault);
          item_clear (&item);
        }
      else if (!join (owned_terrain, &item))
        g_array_append_val (owned_terrain->items, item);
    }
  drop_short (owned_terrain, board);
  return owned_terrain;
}

void
acies_owned_terrain_free (AciesOwnedTerrain *owned_terrain)
{
  g_array_unref (owned_terrain->items);
  g_hash_table_unref (owned_terrain->faults);
  g_free (owned_terrain);
}

gboolean
acies_owned_terrain_has_more (const AciesOwnedTerrain *owned_terrain, const char *kind,
                              const GPtrArray *pieces)
{
  int left = 0;

  if (owned_terrain == NULL)
    return TRUE;
  for (guint i = 0; i < owned_terrain->items->len; i++)
    if (g_str_equal (g_array_index (owned_terrain->items, Item, i).kind, kind))
      left += (int) g_array_index (owned_terrain->items, Item, i).count;
  for (guint i = 0; pieces != NULL && i < pieces->len; i++)
    left -= g_strcmp0 (((AciesPiece *) pieces->pdata[i])->kind, kind) == 0;
  return left > 0;
}

gboolean
acies_owned_terrain_check (const AciesOwnedTerrain *owned_terrain, const AciesEntry *region,
                           GError **error)
{
  if (owned_terrain == NULL)
    return TRUE;

  const GPtrArray *kinds = owned_terrain->game->entries[ACIES_KIND_TERRAIN];
  for (guint i = 0; region != NULL && i < kinds->len; i++)
    {
      const AciesEntry *kind = kinds->pdata[i];
      const char *fault = g_hash_table_lookup (owned_terrain->faults, kind->id);

      if (!acies_set_has (acies_entry_words (kind, "compulsory"), region->id)
          || acies_owned_terrain_has_more (owned_terrain, kind->id, NULL))
        continue;

      g_autofree char *name = g_utf8_strdown (kind->name, -1);
      if (fault != NULL)
        g_set_error (error, ACIES_ERROR, ACIES_ERROR_NOT_FOUND,
                     _ ("The region “%s” needs a %s, and the collection’s cannot be used. %s."),
                     region->name, name, fault);
      else
        g_set_error (error, ACIES_ERROR, ACIES_ERROR_NOT_FOUND,
                     _ ("The region “%s” needs a %s, and the collection has none."), region->name,
                     name);
      return FALSE;
    }
  if (owned_terrain->items->len == 0)
    g_set_error_literal (error, ACIES_ERROR, ACIES_ERROR_NOT_FOUND,
                         _ ("The collection has no terrain that suits this table."));
  return owned_terrain->items->len > 0;
}

static gboolean
has_chord (const GArray *a, const GArray *b, guint to)
{
  return fabs (acies_point_distance (acies_path_at (a, 0), acies_path_at (a, to))
               - acies_point_distance (acies_path_at (b, 0), acies_path_at (b, to)))
         < SAME;
}

/* A piece on the table is known by its shape, which outlasts copying, moving and turning. */
static gboolean
is_same (const GArray *a, const GArray *b)
{
  return a != NULL && a->len == b->len && has_chord (a, b, a->len / 4)
         && has_chord (a, b, a->len / 2);
}

GPtrArray *
acies_owned_terrain_list_left (const AciesOwnedTerrain *owned_terrain, const AciesGround *ground,
                               const char *kind, gboolean *any)
{
  GPtrArray *left = g_ptr_array_new ();
  int unmeasured = 0;

  for (guint i = 0; i < owned_terrain->items->len; i++)
    {
      const Item *item = &g_array_index (owned_terrain->items, Item, i);

      /* One more than the table holds is as good as any number. */
      for (guint j = 0;
           g_str_equal (item->kind, kind) && j < item->count && j <= ground->features->len; j++)
        if (item->outline != NULL)
          g_ptr_array_add (left, item->outline);
        else
          unmeasured++;
    }
  for (guint i = 0; i < ground->features->len; i++)
    {
      const AciesPiece *piece = ((AciesFeature *) ground->features->pdata[i])->piece;
      guint index;

      if (!g_str_equal (piece->kind, kind))
        continue;
      if (g_ptr_array_find_with_equal_func (left, piece->outline, (GEqualFunc) is_same, &index))
        g_ptr_array_remove_index (left, index);
      else
        unmeasured--;
    }
  *any = unmeasured > 0;
  return left;
}

static Item
find_longest (const AciesOwnedTerrain *owned_terrain, const char *kind)
{
  Item longest = { .reach = owned_terrain == NULL ? G_MAXDOUBLE : 0 };

  for (guint i = 0; owned_terrain != NULL && i < owned_terrain->items->len; i++)
    {
      const Item *item = &g_array_index (owned_terrain->items, Item, i);

      if (g_str_equal (item->kind, kind) && item->reach > longest.reach)
        longest = *item;
    }
  return longest;
}

double
acies_owned_terrain_get_width (const AciesOwnedTerrain *owned_terrain, const char *kind,
                               double usual)
{
  double width = find_longest (owned_terrain, kind).width;

  return width > 0 ? acies_round (width) : usual;
}

double
acies_owned_terrain_get_reach (const AciesOwnedTerrain *owned_terrain, const char *kind)
{
  return find_longest (owned_terrain, kind).reach;
}

static double
measure_path (const GArray *path)
{
  double length = 0;

  for (guint i = 1; i < path->len; i++)
    length += acies_point_distance (acies_path_at (path, i - 1), acies_path_at (path, i));
  return length;
}

void
acies_owned_terrain_straighten (const AciesOwnedTerrain *owned_terrain, const char *kind,
                                GArray *spine)
{
  double middle = acies_box_get_centre (acies_path_get_bounds (spine)).x;
  double reach = acies_owned_terrain_get_reach (owned_terrain, kind) + ACIES_TOUCHING;

  for (int i = 0; i < 30 && measure_path (spine) > reach; i++)
    for (guint j = 0; j < spine->len; j++)
      {
        AciesPoint *point = &g_array_index (spine, AciesPoint, j);

        point->x = acies_round (middle + (point->x - middle) * 0.8);
      }
}
