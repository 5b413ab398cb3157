#include "model/acies-limit.h"

#include <glib/gi18n.h>

static const char *const facet_ids[ACIES_N_FACETS] = {
  [ACIES_FACET_TROOP] = "troop",     [ACIES_FACET_CATEGORY] = "category",
  [ACIES_FACET_QUALITY] = "quality", [ACIES_FACET_OPTION] = "option",
  [ACIES_FACET_GRADE] = "grade",     [ACIES_FACET_RANK] = "rank",
  [ACIES_FACET_COMMAND] = "command", [ACIES_FACET_LINE] = "line",
  [ACIES_FACET_ALLY] = "ally",       [ACIES_FACET_LEADER] = "leader",
  [ACIES_FACET_PLACE] = "place",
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
    acies_amount_clear (bound->of);
  g_free (bound->of);
}

static GArray *
match_new (void)
{
  GArray *match = g_array_new (FALSE, FALSE, sizeof (AciesTerm));

  g_array_set_clear_func (match, (GDestroyNotify) term_clear);
  return match;
}

GArray *
acies_match_parse (const char *text, GError **error)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  g_autoptr (GArray) match = match_new ();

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

void
acies_match_add (GArray **match, AciesFacet facet, gboolean negated, char *const *values)
{
  AciesTerm term = { facet, negated,
                     values != NULL ? g_strdupv ((GStrv) values) : g_new0 (char *, 1) };

  if (*match == NULL)
    *match = match_new ();
  g_array_append_val (*match, term);
}

AciesAmount
acies_amount_share (AciesAmount amount)
{
  return (AciesAmount){ amount.measure, amount.match != NULL ? g_array_ref (amount.match) : NULL };
}

void
acies_amount_clear (AciesAmount *amount)
{
  g_clear_pointer (&amount->match, g_array_unref);
}

AciesBound
acies_bound_of (AciesAmount amount, int times, int over, gboolean round_up)
{
  AciesAmount shared = acies_amount_share (amount);

  return (AciesBound){ TRUE, times, over, round_up, g_memdup2 (&shared, sizeof shared) };
}

void
acies_limit_add_alternative (AciesLimit *limit)
{
  if (limit->any_of == NULL)
    limit->any_of = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_ptr_array_add (limit->any_of,
                   g_ptr_array_new_with_free_func ((GDestroyNotify) acies_limit_free));
}

AciesLimit *
acies_limit_add_part (AciesLimit *limit, AciesAmount amount)
{
  AciesLimit *part = acies_limit_new (limit->rule);

  part->amount = acies_amount_share (amount);
  g_ptr_array_add (limit->any_of->pdata[limit->any_of->len - 1], part);
  return part;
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
  g_free (limit->ally);
  acies_amount_clear (&limit->amount);
  acies_amount_clear (&limit->versus);
  g_clear_pointer (&limit->any_of, g_ptr_array_unref);
  g_free (limit->subject);
  g_free (limit->other);
  bound_clear (&limit->least);
  bound_clear (&limit->most);
  g_strfreev (limit->formats);
  g_free (limit->under);
  g_free (limit->over);
  g_free (limit->source);
  g_free (limit);
}
