#include "model/acies-limit.h"

#include <glib/gi18n.h>

static const char *const facet_ids[ACIES_N_FACETS] = {
  [ACIES_FACET_TROOP] = "troop",     [ACIES_FACET_CATEGORY] = "category",
  [ACIES_FACET_QUALITY] = "quality", [ACIES_FACET_OPTION] = "option",
  [ACIES_FACET_GRADE] = "grade",     [ACIES_FACET_RANK] = "rank",
  [ACIES_FACET_COMMAND] = "command",
};

static void
term_clear (AciesTerm *term)
{
  g_strfreev (term->values);
}

static gboolean
parse_term (const char *text, AciesTerm *term)
{
  const char *equals = strchr (text, '=');

  if (equals == NULL || equals == text)
    return FALSE;
  term->negated = equals[-1] == '!';

  g_autofree char *facet = g_strndup (text, (gsize) (equals - text) - (term->negated ? 1 : 0));
  for (term->facet = 0; term->facet < ACIES_N_FACETS; term->facet++)
    if (g_str_equal (facet, facet_ids[term->facet]))
      {
        term->values = acies_set_parse (equals + 1);
        return term->values != NULL;
      }
  return FALSE;
}

static void
bound_clear (AciesBound *bound)
{
  if (bound->of != NULL)
    g_clear_pointer (&bound->of->match, g_array_unref);
  g_free (bound->of);
}

GArray *
acies_match_parse (const char *text, GError **error)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  g_autoptr (GArray) match = g_array_new (FALSE, FALSE, sizeof (AciesTerm));

  g_array_set_clear_func (match, (GDestroyNotify) term_clear);
  for (gsize i = 0; words[i] != NULL; i++)
    {
      AciesTerm term = { 0 };

      if (*words[i] == '\0')
        continue;
      if (!parse_term (words[i], &term))
        {
          g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                       _ ("“%s” is not a test such as category=LH,Cv"), words[i]);
          return NULL;
        }
      g_array_append_val (match, term);
    }
  return g_steal_pointer (&match);
}

AciesLimit *
acies_limit_new (const char *rule)
{
  AciesLimit *limit = g_new0 (AciesLimit, 1);

  limit->rule = g_strdup (rule);
  return limit;
}

void
acies_limit_free (AciesLimit *limit)
{
  g_free (limit->rule);
  g_clear_pointer (&limit->amount.match, g_array_unref);
  bound_clear (&limit->least);
  bound_clear (&limit->most);
  g_strfreev (limit->formats);
  g_free (limit->under);
  g_free (limit->over);
  g_free (limit->source);
  g_free (limit);
}
