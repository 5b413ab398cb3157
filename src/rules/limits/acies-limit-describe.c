#include "rules/limits/acies-limit-describe.h"

#include <glib/gi18n.h>

static char *
dup_bound (const AciesBound *bound, const char *other)
{
  if (bound->of == NULL)
    return g_strdup_printf ("%d", bound->times);
  if (bound->over == 100)
    return g_strdup_printf (_ ("%d%%"), bound->times);
  if (other != NULL)
    /* Translators: as in "1 for every 4 Legionaries". */
    return g_strdup_printf (_ ("%d for every %d %s"), bound->times, bound->over, other);
  return bound->times == bound->over ? g_strdup (_ ("all"))
                                     : g_strdup_printf ("%d/%d", bound->times, bound->over);
}

static char *
dup_terms (const AciesLimit *limit)
{
  g_autofree char *least = limit->least.set ? dup_bound (&limit->least, limit->other) : NULL;
  g_autofree char *most = limit->most.set ? dup_bound (&limit->most, limit->other) : NULL;

  if (g_str_equal (limit->rule, "list.exclusion"))
    return g_strdup_printf (_ ("not with %s"), limit->other);
  if (g_str_equal (limit->rule, "list.commander"))
    return limit->other != NULL ? g_strdup_printf (_ ("only under %s"), limit->other)
                                : g_strdup (_ ("all under one commander"));
  if (g_str_equal (limit->rule, "list.same-profile"))
    return g_strdup (_ ("all of one kind"));
  if (limit->any_of != NULL)
    return g_strdup (limit->any_of->len > 2 ? _ ("all, half or none") : _ ("all or none"));
  if (least != NULL && most != NULL)
    return g_str_equal (least, most) ? g_steal_pointer (&least)
                                     : g_strdup_printf (_ ("%s to %s"), least, most);
  if (least != NULL)
    return g_strdup_printf (_ ("at least %s"), least);
  return g_strcmp0 (most, "0") == 0 ? g_strdup (_ ("none"))
                                    : g_strdup_printf (_ ("at most %s"), most);
}

char *
acies_limit_describe (const AciesGame *game, const AciesLimit *limit)
{
  const AciesEntry *rule = acies_game_find (game, ACIES_KIND_RULE, limit->rule);
  g_autofree char *terms = dup_terms (limit);

  /* Most of the game's own rules are named by a sentence that says it all. */
  if (limit->subject == NULL && rule != NULL)
    return limit->amount.measure == ACIES_MEASURE_COMMANDS || limit->most.of != NULL
                   || limit->least.of != NULL || limit->most.times > 1
               ? g_strdup_printf ("%s: %s", rule->name, terms)
               : g_strdup (rule->name);
  return g_strdup_printf ("%s: %s (%s)",
                          limit->subject != NULL ? limit->subject : _ ("Command value"), terms,
                          limit->source);
}
