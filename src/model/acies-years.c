#include "model/acies-years.h"

#include <glib/gi18n.h>

/* Three groups: an era before, the number, and an era after. */
#define YEAR "(AD|BC)?\\s*(-?[0-9]{1,4})\\s*(BCE?|AD|CE)?"

static char *
fetch (const GMatchInfo *info, int group)
{
  char *text = g_match_info_fetch (info, group);

  return text != NULL ? text : g_strdup ("");
}

/* The era's first letter, or zero. */
static char
fetch_era (const GMatchInfo *info, int group)
{
  g_autofree char *before = fetch (info, group);
  g_autofree char *after = fetch (info, group + 2);

  return g_ascii_toupper (*(*before != '\0' ? before : after));
}

static int
fetch_year (const GMatchInfo *info, int group, char era)
{
  g_autofree char *digits = fetch (info, group + 1);
  int year = (int) g_ascii_strtoll (digits, NULL, 10);

  return era == 'B' ? -ABS (year) : year;
}

/* There is no year zero. */
static int
step (int year, int by)
{
  return year + by != 0 ? year + by : by;
}

gboolean
acies_years_parse (const char *text, AciesYears *years)
{
  static GRegex *pattern;
  if (g_once_init_enter (&pattern))
    g_once_init_leave (&pattern, g_regex_new ("^\\s*(from|until|before|after|in|between)?\\s*" YEAR
                                              "(?:\\s*(-|–|—|to|and)\\s*" YEAR ")?\\s*$",
                                              G_REGEX_CASELESS, 0, NULL));

  g_autoptr (GMatchInfo) info = NULL;
  if (!g_regex_match (pattern, text, 0, &info))
    return FALSE;

  g_autofree char *word = fetch (info, 1);
  g_autofree char *link = fetch (info, 5);
  char era = fetch_era (info, 2);
  char last_era = fetch_era (info, 6);
  int first = fetch_year (info, 2, (char) (era != '\0' ? era : last_era));
  int last = *link != '\0' ? fetch_year (info, 6, last_era) : first;

  if (first == 0 || last == 0)
    return FALSE;
  *years = (AciesYears){ first, last };
  if (*link != '\0')
    return TRUE;
  if (g_ascii_strcasecmp (word, "from") == 0)
    years->to = 0;
  else if (g_ascii_strcasecmp (word, "until") == 0)
    years->from = 0;
  else if (g_ascii_strcasecmp (word, "before") == 0)
    *years = (AciesYears){ 0, step (first, -1), TRUE };
  else if (g_ascii_strcasecmp (word, "after") == 0)
    *years = (AciesYears){ step (first, 1), 0, TRUE };
  return TRUE;
}

static char *
spell_year (int year)
{
  return g_strdup_printf ("%d %s", ABS (year), year < 0 ? "BC" : "AD");
}

/* @forms are for a span, from, after, until and before. */
static char *
spell (AciesYears years, char *(*name) (int), const char *const *forms)
{
  if (!acies_years_are_set (years))
    return NULL;
  if (years.from == years.to)
    return name (years.from);

  int beyond = years.beyond && (years.from == 0 || years.to == 0) ? 1 : 0;
  g_autofree char *from = name (step (years.from, -beyond));
  g_autofree char *to = name (step (years.to, beyond));
  int form = years.from == 0 ? 3 : years.to == 0;
  return acies_text_fill (forms[form + beyond], "from", from, "to", to, NULL);
}

char *
acies_years_to_string (AciesYears years)
{
  static const char *const forms[] = { "{from} to {to}", "from {from}", "after {from}",
                                       "until {to}", "before {to}" };

  return spell (years, spell_year, forms);
}

char *
acies_years_describe (AciesYears years)
{
  const char *const forms[] = { _ ("{from} to {to}"), _ ("From {from}"), _ ("After {from}"),
                                _ ("Until {to}"), _ ("Before {to}") };

  return spell (years, acies_year_format, forms);
}

gboolean
acies_years_are_set (AciesYears years)
{
  return years.from != 0 || years.to != 0;
}

gboolean
acies_years_contain (AciesYears years, int year)
{
  return (years.from == 0 || year >= years.from) && (years.to == 0 || year <= years.to);
}

gboolean
acies_years_narrow (AciesYears *years, AciesYears other)
{
  if (other.from != 0 && (years->from == 0 || other.from > years->from))
    years->from = other.from;
  if (other.to != 0 && (years->to == 0 || other.to < years->to))
    years->to = other.to;
  return years->from == 0 || years->to == 0 || years->from <= years->to;
}

static gboolean
has_any (char *const *set, char *const *ids)
{
  for (gsize i = 0; ids != NULL && ids[i] != NULL; i++)
    if (acies_set_has (set, ids[i]))
      return TRUE;
  return FALSE;
}

AciesAnswer
acies_when_test (const AciesWhen *when, int year, char *const *options)
{
  if ((when->with != NULL && !has_any (options, when->with)) || has_any (options, when->without))
    return ACIES_NO;
  if (year == 0)
    return acies_years_are_set (when->years) ? ACIES_PERHAPS : ACIES_YES;
  return acies_years_contain (when->years, year) ? ACIES_YES : ACIES_NO;
}

void
acies_when_clear (AciesWhen *when)
{
  g_clear_pointer (&when->with, g_strfreev);
  g_clear_pointer (&when->without, g_strfreev);
}
