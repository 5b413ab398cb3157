#include "rules/solver/acies-jobs.h"

#include <glib/gi18n.h>

#include "rules/army/acies-prices.h"
#include "rules/army/acies-troops.h"

void
acies_jobs_read (AciesJobs *jobs, const AciesGame *game)
{
  const GPtrArray *terms = game->entries[ACIES_KIND_TERM];

  jobs->count = 0;
  for (guint i = 0; i < terms->len && jobs->count < ACIES_MAX_JOBS; i++)
    {
      const AciesEntry *term = terms->pdata[i];

      if (acies_entry_figure (term, "core") != NULL)
        jobs->jobs[jobs->count++] =
            (AciesJob){ term, acies_entry_int (term, "least-core"),
                        acies_entry_int (term, "screen-units"), acies_entry_number (term, "orders"),
                        acies_entry_number (term, "merit") };
    }
}

gboolean
acies_unit_is_among (const AciesGame *game, const AciesUnit *unit, char *const *words)
{
  const AciesEntry *category = acies_unit_get_category (game, unit);

  for (gsize i = 0; category != NULL && words != NULL && words[i] != NULL; i++)
    if (g_str_equal (words[i], unit->troop) || g_str_equal (words[i], category->id)
        || acies_set_has (unit->options, words[i]))
      return TRUE;
  return FALSE;
}

AciesJobRole
acies_job_get_role (const AciesJob *job, const AciesGame *game, const AciesUnit *unit)
{
  if (acies_unit_is_among (game, unit, acies_entry_words (job->entry, "core")))
    return ACIES_JOB_CORE;
  if (acies_unit_is_among (game, unit, acies_entry_words (job->entry, "screen")))
    return ACIES_JOB_SCREEN;
  if (acies_unit_is_among (game, unit, acies_entry_words (job->entry, "support")))
    return ACIES_JOB_SUPPORT;
  return ACIES_JOB_MISFIT;
}

static double
rate (const AciesJob *job, const int *units)
{
  int core = units[ACIES_JOB_CORE];
  int support = units[ACIES_JOB_SUPPORT];
  int spare = units[ACIES_JOB_SCREEN] - job->screen;

  return job->merit - 2.5 * units[ACIES_JOB_MISFIT] - 1.5 * MAX (job->least_core - core, 0)
         - 0.2 * support - MAX (support - core, 0) - 1.5 * MAX (-spare, 0) - 0.3 * MAX (spare, 0)
         - MAX (spare - 1, 0);
}

double
acies_jobs_rate (const AciesJobs *jobs, const AciesJobCounts *counts, guint *best)
{
  double highest = 0;

  *best = 0;
  for (guint i = 0; i < jobs->count; i++)
    {
      double rating = rate (&jobs->jobs[i], counts->units[i]);

      if (i == 0 || rating > highest)
        {
          highest = rating;
          *best = i;
        }
    }
  return highest;
}

const char *
acies_command_name_job (const AciesGame *game, const AciesCommand *command)
{
  AciesJobCounts counts = { 0 };
  AciesJobs jobs;
  guint best;

  acies_jobs_read (&jobs, game);
  for (guint i = 0; i < command->units->len; i++)
    for (guint j = 0; j < jobs.count; j++)
      {
        const AciesUnit *unit = command->units->pdata[i];

        counts.units[j][acies_job_get_role (&jobs.jobs[j], game, unit)] += (int) unit->count;
      }
  acies_jobs_rate (&jobs, &counts, &best);

  const int *units = counts.units[best];
  return units[ACIES_JOB_CORE] > 0 && 2 * units[ACIES_JOB_MISFIT] <= units[ACIES_JOB_CORE]
             ? acies_entry_text (jobs.jobs[best].entry, "heading")
             : NULL;
}

typedef struct
{
  const char *name;
  gboolean listed; /* The name is that of a line in a list. */
  int points;
} Spending;

static int
compare_spending (gconstpointer a, gconstpointer b)
{
  return ((const Spending *) b)->points - ((const Spending *) a)->points;
}

/* Longbowmen are told from bowmen, where the game has a name for them. */
static const char *
get_kind_name (const AciesGame *game, const AciesUnit *unit)
{
  const AciesEntry *troop = acies_unit_get_troop (game, unit);
  g_autoptr (GPtrArray) variants = acies_entry_list (troop, ACIES_KIND_VARIANT);

  for (guint i = 0; i < variants->len; i++)
    if (acies_unit_is_among (game, unit, acies_entry_words (variants->pdata[i], "options")))
      return ((const AciesEntry *) variants->pdata[i])->name;
  return troop->name;
}

/* Returns: (nullable): the name of the line that @unit is bought from. */
static const char *
get_line_name (const AciesArmy *army, const AciesUnit *unit)
{
  if (unit->line == NULL)
    return NULL;

  const char *slash = strchr (unit->line, '/');
  g_autofree char *ally =
      slash != NULL ? g_strndup (unit->line, (gsize) (slash - unit->line)) : NULL;
  const AciesList *list = ally != NULL ? acies_army_find_ally_list (army, ally) : army->list;
  const AciesItem *line =
      list != NULL ? acies_list_find_key (list, slash != NULL ? slash + 1 : unit->line) : NULL;

  return line != NULL && line->name != NULL && *line->name != '\0' ? line->name : NULL;
}

/* Returns: (transfer full) (element-type Spending): with the most first. */
static GArray *
list_spending (const AciesGame *game, const AciesArmy *army)
{
  GArray *kinds = g_array_new (FALSE, FALSE, sizeof (Spending));
  g_autoptr (GPtrArray) units = acies_army_list_units (army);

  for (guint i = 0; i < units->len; i++)
    {
      const AciesEntry *troop = acies_unit_get_troop (game, units->pdata[i]);
      if (troop == NULL || acies_troop_is_train (game, troop))
        continue;

      const char *line = get_line_name (army, units->pdata[i]);
      Spending kind = { line != NULL ? line : get_kind_name (game, units->pdata[i]), line != NULL };
      guint at = 0;

      while (at < kinds->len && !g_str_equal (g_array_index (kinds, Spending, at).name, kind.name))
        at++;
      if (at == kinds->len)
        g_array_append_val (kinds, kind);
      g_array_index (kinds, Spending, at).points +=
          acies_row_get_price (game, army, units->pdata[i]);
    }
  g_array_sort (kinds, compare_spending);
  return kinds;
}

/* A list's name for a line keeps its capitals, since it may be that of a people. The game's name
 * for a troop loses the code that follows some in brackets. */
static char *
dup_name (const GArray *kinds, guint index)
{
  const Spending *kind = &g_array_index (kinds, Spending, index);
  if (kind->listed)
    return g_strdup (kind->name);

  g_autofree char *plain = g_strchomp (g_strndup (kind->name, strcspn (kind->name, "(")));
  return index > 0 ? g_utf8_strdown (plain, -1) : g_steal_pointer (&plain);
}

static gboolean
has_many_words (const char *name)
{
  return strchr (name, ' ') != strrchr (name, ' ');
}

/* Names the first two of @kinds and the one at @last. Where long names would run together, it names
 * only one after the first: that at @last if it must be @shown. */
static char *
dup_title (const GArray *kinds, guint last, gboolean shown)
{
  if (kinds->len < 2)
    return kinds->len > 0 ? dup_name (kinds, 0) : g_strdup (_ ("No troops"));

  g_autofree char *first = dup_name (kinds, 0);
  g_autofree char *second = dup_name (kinds, 1);
  g_autofree char *third = last < kinds->len ? dup_name (kinds, last) : NULL;
  if (third == NULL || has_many_words (second) || has_many_words (third))
    /* Translators: an army's two kinds of troops, such as "Pikemen, with heavy cavalry". */
    return g_strdup_printf (_ ("%s, with %s"), first, shown ? third : second);

  /* Translators: an army's three main kinds of troops. */
  return g_strdup_printf (_ ("%s, with %s and %s"), first, second, third);
}

GStrv
acies_armies_dup_titles (const AciesGame *game, const GPtrArray *armies)
{
  GStrv titles = g_new0 (char *, armies->len + 1);

  for (guint i = 0; i < armies->len; i++)
    {
      g_autoptr (GArray) kinds = list_spending (game, armies->pdata[i]);
      char *title = dup_title (kinds, 2, FALSE);

      /* After each lesser kind has been tried in the last place, that place is left empty. */
      for (guint last = 2; last <= kinds->len && g_strv_contains ((const char **) titles, title);
           last++)
        {
          g_free (title);
          title = dup_title (kinds, last, last < kinds->len);
        }
      if (kinds->len > 0 && g_strv_contains ((const char **) titles, title))
        {
          g_free (title);
          title = dup_name (kinds, 0);
        }
      titles[i] = title;
    }
  return titles;
}
