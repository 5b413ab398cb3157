#include "rules/collection/acies-packing.h"

#include <glib/gi18n.h>

#include "rules/army/acies-troops.h"

/* A matching with capacities, grown by augmenting paths: a row that finds its bases taken asks
 * their takers to use others. */

typedef enum
{
  RANK_NAMED,
  RANK_FIRST_ROLE,
  RANK_STAND_IN,
  N_RANKS,
} Rank;

typedef struct
{
  guint row;
  guint holding;
  Rank rank;
  guint count;
} Link;

typedef struct
{
  GPtrArray *links; /* Link */
  guint left;       /* A row's units without a base, or a holding's spare bases. */
  guint seen;       /* The last search that came here. */
} Node;

typedef struct
{
  Node *rows;
  Node *holdings;
  Rank worst; /* Of the links in use. */
  guint search;
} Matching;

static Rank
rank_holding (const AciesGame *game, const AciesBaseHolding *holding, const AciesUnit *unit)
{
  g_autoptr (GPtrArray) first = g_ptr_array_new ();

  if (holding->name != NULL && unit->name != NULL && acies_names_agree (holding->name, unit->name))
    return RANK_NAMED;
  g_ptr_array_add (first, holding->roles->pdata[0]);
  return acies_base_holding_stands_for (game, &(AciesBaseHolding){ .roles = first }, unit)
             ? RANK_FIRST_ROLE
             : RANK_STAND_IN;
}

/* Returns: how many more bases, up to @wanted, it found for @row along one path. */
static guint
augment (Matching *matching, const Node *row, guint wanted)
{
  for (guint i = 0; i < row->links->len; i++)
    {
      Link *link = row->links->pdata[i];
      Node *holding = &matching->holdings[link->holding];
      guint found = link->rank <= matching->worst ? MIN (wanted, holding->left) : 0;

      holding->left -= found;
      link->count += found;
      if (found > 0)
        return found;
    }
  for (guint i = 0; i < row->links->len; i++)
    {
      Link *link = row->links->pdata[i];
      Node *holding = &matching->holdings[link->holding];

      if (link->rank > matching->worst || holding->seen == matching->search)
        continue;
      holding->seen = matching->search;
      for (guint j = 0; j < holding->links->len; j++)
        {
          Link *taken = holding->links->pdata[j];
          guint found =
              taken->count > 0 && taken != link
                  ? augment (matching, &matching->rows[taken->row], MIN (wanted, taken->count))
                  : 0;

          taken->count -= found;
          link->count += found;
          if (found > 0)
            return found;
        }
    }
  return 0;
}

static void
match (Matching *matching, guint n_rows)
{
  for (matching->worst = 0; matching->worst < N_RANKS; matching->worst++)
    for (guint i = 0; i < n_rows; i++)
      for (guint found = 1; found > 0 && matching->rows[i].left > 0;)
        {
          matching->search++;
          found = augment (matching, &matching->rows[i], matching->rows[i].left);
          matching->rows[i].left -= found;
        }
}

static GPtrArray *
list_rows (const AciesGame *game, const AciesArmy *army)
{
  GPtrArray *rows = g_ptr_array_new ();

  for (guint i = 0; i < army->commands->len; i++)
    {
      const GPtrArray *units = ((AciesCommand *) army->commands->pdata[i])->units;

      for (guint j = 0; j < units->len; j++)
        if (acies_unit_has_base (game, units->pdata[j]))
          g_ptr_array_add (rows, units->pdata[j]);
    }
  return rows;
}

static void
add_picks (GArray *picks, const AciesUnit *unit, const Node *row, const AciesCollection *collection)
{
  for (guint i = 0; i < row->links->len; i++)
    {
      const Link *link = row->links->pdata[i];

      if (link->count > 0)
        g_array_append_vals (
            picks, &(AciesPick){ unit, collection->holdings->pdata[link->holding], link->count },
            1);
    }
  if (row->left > 0)
    g_array_append_vals (picks, &(AciesPick){ unit, NULL, row->left }, 1);
}

GArray *
acies_army_pack (const AciesGame *game, const AciesArmy *army, const AciesCollection *collection)
{
  g_autoptr (GPtrArray) units = list_rows (game, army);
  guint n_holdings = collection != NULL ? collection->holdings->len : 0;
  g_autofree Node *nodes = g_new0 (Node, units->len + n_holdings + 1);
  Matching matching = { nodes, nodes + units->len };
  GArray *picks = g_array_new (FALSE, FALSE, sizeof (AciesPick));

  for (guint i = 0; i < units->len; i++)
    matching.rows[i] =
        (Node){ g_ptr_array_new_with_free_func (g_free), ((AciesUnit *) units->pdata[i])->count };
  for (guint j = 0; j < n_holdings; j++)
    {
      const AciesBaseHolding *holding = collection->holdings->pdata[j];

      matching.holdings[j] = (Node){ g_ptr_array_new (), holding->count };
      for (guint i = 0; i < units->len; i++)
        if (acies_base_holding_stands_for (game, holding, units->pdata[i]))
          {
            Link *link = g_new (Link, 1);

            *link = (Link){ i, j, rank_holding (game, holding, units->pdata[i]) };
            g_ptr_array_add (matching.rows[i].links, link);
            g_ptr_array_add (matching.holdings[j].links, link);
          }
    }
  match (&matching, units->len);
  for (guint i = 0; i < units->len; i++)
    add_picks (picks, units->pdata[i], &matching.rows[i], collection);
  for (guint i = 0; i < units->len + n_holdings; i++)
    g_ptr_array_unref (nodes[i].links);
  return picks;
}

guint
acies_picks_count_missing (const GArray *picks)
{
  guint missing = 0;

  for (guint i = 0; i < picks->len; i++)
    if (g_array_index (picks, AciesPick, i).holding == NULL)
      missing += g_array_index (picks, AciesPick, i).count;
  return missing;
}

char *
acies_picks_describe_missing (const AciesGame *game, const GArray *picks)
{
  g_autoptr (AciesCollection) wanted = acies_collection_new (game->id);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < picks->len; i++)
    {
      const AciesPick *pick = &g_array_index (picks, AciesPick, i);
      guint at = 0;

      if (pick->holding != NULL)
        continue;

      /* Quality does not show on a base. */
      g_autofree char *name = acies_unit_describe (
          game, &(AciesUnit){ .troop = pick->unit->troop, .options = pick->unit->options });
      while (at < wanted->holdings->len
             && !g_str_equal (((AciesBaseHolding *) wanted->holdings->pdata[at])->name, name))
        at++;
      if (at == wanted->holdings->len)
        acies_collection_add_holding (wanted, name, 0);
      ((AciesBaseHolding *) wanted->holdings->pdata[at])->count += pick->count;
    }
  for (guint i = 0; i < wanted->holdings->len; i++)
    {
      const AciesBaseHolding *holding = wanted->holdings->pdata[i];

      g_string_append_printf (text, "%s%u × %s", i > 0 ? "\n" : "", holding->count, holding->name);
    }
  return text->len > 0 ? g_strdup (text->str) : NULL;
}

char *
acies_base_holding_describe_roles (const AciesGame *game, const AciesBaseHolding *holding)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < holding->roles->len; i++)
    {
      g_autofree char *role = acies_unit_describe (game, holding->roles->pdata[i]);

      g_string_append_printf (text, "%s%s", i > 0 ? "; " : "", role);
    }
  return g_string_free (text, FALSE);
}

char *
acies_base_holding_dup_label (const AciesGame *game, const AciesBaseHolding *holding)
{
  if (holding->name == NULL && holding->roles->len > 0)
    return acies_unit_describe (game, holding->roles->pdata[0]);
  return g_strdup (holding->name != NULL ? holding->name : _ ("Unnamed bases"));
}
