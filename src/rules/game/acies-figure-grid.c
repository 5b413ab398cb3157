#include "rules/game/acies-figure-grid.h"

#include <glib/gi18n.h>

#include "rules/game/acies-corrections.h"

static void
row_free (AciesFigureGridRow *row)
{
  g_free (row->name);
  g_ptr_array_unref (row->keys);
  g_free (row);
}

static void
figure_grid_free (AciesFigureGrid *figure_grid)
{
  g_free (figure_grid->title);
  g_ptr_array_unref (figure_grid->columns);
  g_ptr_array_unref (figure_grid->rows);
  g_free (figure_grid);
}

static AciesFigureGrid *
add_figure_grid (GPtrArray *figure_grids, const char *title)
{
  AciesFigureGrid *figure_grid = g_new (AciesFigureGrid, 1);

  *figure_grid = (AciesFigureGrid){ g_strdup (title), g_ptr_array_new (),
                                    g_ptr_array_new_with_free_func ((GDestroyNotify) row_free) };
  g_ptr_array_add (figure_grids, figure_grid);
  return figure_grid;
}

static GPtrArray *
add_row (AciesFigureGrid *figure_grid, const char *name, const AciesEntry *entry)
{
  AciesFigureGridRow *row = g_new (AciesFigureGridRow, 1);

  *row = (AciesFigureGridRow){ g_strdup (name), entry, g_ptr_array_new_with_free_func (g_free) };
  g_ptr_array_add (figure_grid->rows, row);
  return row->keys;
}

/* Appends the correctable fields that @entry has or leaves blank, and that @fields lacks. Returns
 * whether it has any at all. */
static gboolean
gather_fields (const AciesGame *game, const AciesEntry *entry, GPtrArray *fields)
{
  char *const *unknown = acies_entry_words (entry, "unknown");
  guint n_figures = entry->figures->len;
  gboolean any = FALSE;

  for (guint i = 0; i < n_figures || (unknown != NULL && unknown[i - n_figures] != NULL); i++)
    {
      const AciesEntry *field =
          i < n_figures ? ((AciesFigure *) entry->figures->pdata[i])->field
                        : acies_game_find (game, ACIES_KIND_FIELD, unknown[i - n_figures]);

      if (field == NULL || !acies_field_is_correctable (field) || field->type == ACIES_FIELD_FLAG)
        continue;
      any = TRUE;
      if (!g_ptr_array_find (fields, field, NULL))
        g_ptr_array_add (fields, (gpointer) field);
    }
  return any;
}

static int
compare_types (gconstpointer a, gconstpointer b)
{
  return (int) (*(AciesEntry *const *) a)->type - (int) (*(AciesEntry *const *) b)->type;
}

/* A row for each of @entries that has figures, and a column for each field, the numbers first. */
static void
add_grid (GPtrArray *figure_grids, const char *title, const AciesGame *game,
          const GPtrArray *entries)
{
  g_autoptr (GPtrArray) fields = g_ptr_array_new ();
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();

  for (guint i = 0; i < entries->len; i++)
    if (gather_fields (game, entries->pdata[i], fields))
      g_ptr_array_add (shown, entries->pdata[i]);
  if (shown->len == 0)
    return;
  g_ptr_array_sort (fields, compare_types);

  AciesFigureGrid *figure_grid = add_figure_grid (figure_grids, title);
  for (guint j = 0; j < fields->len; j++)
    g_ptr_array_add (figure_grid->columns, ((AciesEntry *) fields->pdata[j])->name);
  for (guint i = 0; i < shown->len; i++)
    {
      const AciesEntry *entry = shown->pdata[i];
      GPtrArray *keys = add_row (figure_grid, entry->name, entry);

      for (guint j = 0; j < fields->len; j++)
        g_ptr_array_add (keys,
                         g_strjoin ("/", entry->key, ((AciesEntry *) fields->pdata[j])->id, NULL));
    }
}

/* What each troop pays for each quality or option. */
static void
add_offers (GPtrArray *figure_grids, const char *title, const AciesGame *game, AciesKind kind)
{
  AciesFigureGrid *figure_grid = add_figure_grid (figure_grids, title);
  const GPtrArray *troops = game->entries[ACIES_KIND_TROOP];

  for (guint i = 0; i < troops->len; i++)
    {
      const AciesEntry *troop = troops->pdata[i];
      GPtrArray *keys = add_row (figure_grid, troop->name, troop);

      for (guint j = 0; j < game->entries[kind]->len; j++)
        {
          const AciesEntry *offer = game->entries[kind]->pdata[j];

          if (acies_entry_flag (offer, "usual"))
            continue;
          if (i == 0)
            g_ptr_array_add (figure_grid->columns, offer->name);
          g_ptr_array_add (keys, g_strjoin ("/", troop->key, offer->key, "price", NULL));
        }
    }
}

/* Rules and dice have few fields in common, so each of their figures gets a row. */
static void
add_figures (AciesFigureGrid *figure_grid, const AciesGame *game, const char *name,
             const AciesEntry *entry)
{
  g_autoptr (GPtrArray) fields = g_ptr_array_new ();

  gather_fields (game, entry, fields);
  for (guint i = 0; i < fields->len; i++)
    {
      const AciesEntry *field = fields->pdata[i];
      g_autofree char *label = g_strdup_printf ("%s: %s", name, field->name);

      g_ptr_array_add (add_row (figure_grid, label, entry),
                       g_strjoin ("/", entry->key, field->id, NULL));
    }
}

static void
add_rules (GPtrArray *figure_grids, const AciesGame *game)
{
  AciesFigureGrid *switches = add_figure_grid (figure_grids, _ ("Rules"));
  AciesFigureGrid *figures = add_figure_grid (figure_grids, _ ("Figures in the rules"));
  const GPtrArray *rules = game->entries[ACIES_KIND_RULE];

  g_ptr_array_add (switches->columns, _ ("Checked"));
  g_ptr_array_add (figures->columns, _ ("Figure"));
  for (guint i = 0; i < rules->len; i++)
    {
      const AciesEntry *rule = rules->pdata[i];

      /* The id of a rule that is checked names its topic; the others only hold figures. */
      if (strchr (rule->id, '.') != NULL)
        g_ptr_array_add (add_row (switches, rule->name, rule),
                         g_strjoin ("/", rule->key, ACIES_FIELD_OFF, NULL));
      add_figures (figures, game, rule->name, rule);
    }
}

static void
add_children (GPtrArray *figure_grids, const AciesGame *game, const GPtrArray *parents,
              AciesKind kind)
{
  for (guint i = 0; i < parents->len; i++)
    {
      const AciesEntry *parent = parents->pdata[i];
      g_autoptr (GPtrArray) children = acies_entry_list (parent, kind);

      add_grid (figure_grids, parent->name, game, children);
    }
}

GPtrArray *
acies_figure_grids_list (const AciesGame *game)
{
  static const struct
  {
    AciesKind kind;
    const char *title;
  } grids[] = {
    { ACIES_KIND_OPTION, N_ ("Effects of options") },
    { ACIES_KIND_CATEGORY, N_ ("Categories") },
    { ACIES_KIND_GRADE, N_ ("Generals") },
    { ACIES_KIND_STATUS, N_ ("Generals’ options") },
    { ACIES_KIND_FORMAT, N_ ("Formats") },
    { ACIES_KIND_SCALE, N_ ("Figure scales") },
    { ACIES_KIND_TERRAIN, N_ ("Terrain") },
    { ACIES_KIND_ZONE, N_ ("Deployment zones") },
    { ACIES_KIND_REGION, N_ ("Regions") },
    { ACIES_KIND_ACE, N_ ("Aces") },
  };
  GPtrArray *figure_grids = g_ptr_array_new_with_free_func ((GDestroyNotify) figure_grid_free);

  add_grid (figure_grids, _ ("Troops"), game, game->entries[ACIES_KIND_TROOP]);
  add_offers (figure_grids, _ ("Prices of qualities"), game, ACIES_KIND_QUALITY);
  add_offers (figure_grids, _ ("Prices of options"), game, ACIES_KIND_OPTION);
  for (gsize i = 0; i < G_N_ELEMENTS (grids); i++)
    add_grid (figure_grids, _ (grids[i].title), game, game->entries[grids[i].kind]);
  add_rules (figure_grids, game);
  add_children (figure_grids, game, game->entries[ACIES_KIND_STEP], ACIES_KIND_OUTCOME);
  add_children (figure_grids, game, game->entries[ACIES_KIND_CHART], ACIES_KIND_ROW);
  return figure_grids;
}

gboolean
acies_key_is_switch (const char *key)
{
  return g_str_has_suffix (key, "/" ACIES_FIELD_OFF);
}
