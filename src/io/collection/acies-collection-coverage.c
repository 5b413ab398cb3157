#include "io/collection/acies-collection-coverage.h"

#include <glib/gi18n.h>

#include "rules/checks/acies-evaluate.h"
#include "rules/collection/acies-packing.h"
#include "rules/lists/acies-list-describe.h"
#include "rules/lists/acies-offers.h"
#include "rules/solver/acies-complete.h"

static void
add_year (GArray *years, const AciesList *list, int year)
{
  guint at = 0;

  if (year == 0 || !acies_years_contain (list->years, year))
    return;
  while (at < years->len && g_array_index (years, int, at) < year)
    at++;
  if (at == years->len || g_array_index (years, int, at) != year)
    g_array_insert_val (years, at, year);
}

/* Returns: (transfer full): a year in each span in which @list is the same; zero alone if it has no
 * dates. */
static GArray *
list_years (const AciesList *list)
{
  g_autoptr (GPtrArray) items = acies_item_list (list->page, ACIES_N_ITEM_KINDS);
  GArray *years = g_array_new (FALSE, TRUE, sizeof (int));

  for (guint i = 0; i < items->len; i++)
    {
      AciesYears span = ((AciesItem *) items->pdata[i])->when.years;

      add_year (years, list, span.from);
      if (span.to != 0)
        add_year (years, list, span.to == -1 ? 1 : span.to + 1);
    }
  if (list->years.from != 0)
    add_year (years, list, list->years.from);
  else if (years->len > 0)
    add_year (years, list,
              g_array_index (years, int, 0) == 1 ? -1 : g_array_index (years, int, 0) - 1);
  else
    add_year (years, list, list->years.to);
  return years->len > 0 ? years : g_array_set_size (years, 1);
}

/* Each option is tried alone, beside those that the list requires. */
static void
add_starts (AciesCollectionCoverage *coverage, AciesBook *book, int year, int budget)
{
  AciesArmy *plain = acies_book_new_army (book, coverage->game, coverage->list, year, NULL, budget);
  g_autoptr (GPtrArray) options = acies_army_list_items (coverage->game, plain, ACIES_ITEM_OPTION);

  g_ptr_array_add (coverage->starts, plain);
  for (guint i = 0; i < options->len; i++)
    {
      const AciesItem *option = options->pdata[i];

      if (!acies_set_has (plain->options, option->key))
        g_ptr_array_add (coverage->starts,
                         acies_book_new_army (book, coverage->game, coverage->list, year,
                                              (char *[]){ option->key, NULL }, budget));
    }
}

AciesCollectionCoverage *
acies_collection_coverage_new (AciesBook *book, const AciesGame *game, const AciesList *list,
                               int budget)
{
  AciesCollectionCoverage *coverage = g_new (AciesCollectionCoverage, 1);
  g_autoptr (GArray) years = list_years (list);

  *coverage = (AciesCollectionCoverage){
    game, acies_list_ref (list), g_ptr_array_new_with_free_func ((GDestroyNotify) acies_army_free)
  };
  for (guint i = 0; i < years->len; i++)
    add_starts (coverage, book, g_array_index (years, int, i), budget);
  return coverage;
}

void
acies_collection_coverage_free (AciesCollectionCoverage *coverage)
{
  acies_list_unref (coverage->list);
  g_ptr_array_unref (coverage->starts);
  g_clear_pointer (&coverage->army, acies_army_free);
  g_free (coverage->obstacle);
  g_free (coverage);
}

static void
keep (AciesCollectionCoverage *coverage, const AciesArmy *army, char *obstacle)
{
  g_clear_pointer (&coverage->army, acies_army_free);
  g_free (coverage->obstacle);
  coverage->army = acies_army_copy (army);
  coverage->obstacle = obstacle;
  coverage->legal = obstacle == NULL;
}

/* The compulsory troops were taken with no thought for what is owned, so the solver starts without
 * them. */
static AciesCompletion *
complete (const AciesGame *game, const AciesArmy *start, const AciesCollection *collection,
          GCancellable *cancellable, GError **error)
{
  g_autoptr (AciesDocument) bare = acies_document_new_army (acies_army_copy (start));

  for (guint i = 0; i < bare->army->commands->len; i++)
    g_ptr_array_set_size (((AciesCommand *) bare->army->commands->pdata[i])->units, 0);
  acies_document_settle (bare);
  return acies_army_complete (game, bare->army,
                              &(AciesRequest){ ACIES_AIM_FILL, .collection = collection },
                              cancellable, error);
}

/* Bases to buy say more to a collector than the limits that conflict. */
static char *
describe_obstacle (const AciesGame *game, const GArray *compulsory,
                   const AciesCompletion *completion)
{
  g_autofree char *missing = acies_picks_describe_missing (game, compulsory);
  GString *text = g_string_new (NULL);

  if (missing != NULL)
    g_string_printf (text, _ ("Missing from its compulsory troops: %s"), missing);
  else if (completion->conflicts->len == 0)
    g_string_assign (text, _ ("No legal army was found."));
  else
    g_string_printf (text, _ ("These cannot all hold: %s"),
                     (char *) completion->conflicts->pdata[0]);
  for (guint i = 1; missing == NULL && i < completion->conflicts->len; i++)
    g_string_append_printf (text, "\n%s", (char *) completion->conflicts->pdata[i]);
  g_string_replace (text, "\n", "; ", 0);
  return g_string_free (text, FALSE);
}

gboolean
acies_collection_coverage_solve (AciesCollectionCoverage *coverage,
                                 const AciesCollection *collection, GCancellable *cancellable)
{
  guint fewest = G_MAXUINT;

  for (guint i = 0; i < coverage->starts->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const AciesArmy *start = coverage->starts->pdata[i];
      g_autoptr (GError) error = NULL;
      g_autoptr (AciesCompletion) completion =
          complete (coverage->game, start, collection, cancellable, &error);

      if (completion != NULL && completion->armies->len > 0)
        {
          g_autoptr (AciesTotals) totals =
              acies_army_total (coverage->game, completion->armies->pdata[0]);

          if (!coverage->legal || totals->points > coverage->points)
            keep (coverage, completion->armies->pdata[0], NULL);
          coverage->points = MAX (coverage->points, totals->points);
          if (coverage->points >= start->budget)
            break;
        }
      else if (!coverage->legal)
        {
          g_autoptr (GArray) picks = acies_army_pack (coverage->game, start, collection);

          if (acies_picks_count_missing (picks) < fewest)
            keep (coverage, start,
                  completion != NULL ? describe_obstacle (coverage->game, picks, completion)
                                     : g_strdup (error->message));
          fewest = MIN (fewest, acies_picks_count_missing (picks));
        }
    }
  return !g_cancellable_is_cancelled (cancellable);
}

char *
acies_collection_coverage_dup_setting (const AciesCollectionCoverage *coverage)
{
  const AciesArmy *army = coverage->army;
  g_autofree char *year = army->year != 0 ? acies_year_format (army->year) : NULL;
  g_autofree char *options =
      army->options != NULL ? acies_keys_dup_names (coverage->game, coverage->list, army->options)
                            : NULL;

  if (year == NULL || options == NULL)
    return g_strdup (year != NULL ? year : options);
  return g_strjoin (" · ", year, options, NULL);
}
