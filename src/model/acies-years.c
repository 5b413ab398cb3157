#include "model/acies-years.h"

#include <glib/gi18n.h>

#define N_FORMS 5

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

static const char *const plain_forms[N_FORMS] = { "{from} to {to}", "from {from}", "after {from}",
                                                  "until {to}", "before {to}" };
static const char *const shown_forms[N_FORMS] = { N_ ("{from} to {to}"), N_ ("From {from}"),
                                                  N_ ("After {from}"), N_ ("Until {to}"),
                                                  N_ ("Before {to}") };

char *
acies_years_to_string (AciesYears years)
{
  return spell (years, spell_year, plain_forms);
}

char *
acies_years_describe (AciesYears years)
{
  const char *forms[N_FORMS];

  for (int i = 0; i < N_FORMS; i++)
    forms[i] = _ (shown_forms[i]);
  return spell (years, acies_year_format, forms);
}

/* Returns: (transfer full): a pattern for a translated @form, with or without its punctuation. */
static GRegex *
new_pattern (const char *form, gboolean whole)
{
  g_autoptr (GString) pattern = g_string_new (whole ? "^\\s*" : "");

  for (const char *at = form; *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_isalpha (g_utf8_get_char (at)) || strchr ("%{}", *at) != NULL)
      g_string_append_unichar (pattern, g_utf8_get_char (at));
    else
      g_string_append (pattern, *at == '-' ? "-?" : "[\\s.'’]*");
  g_string_replace (pattern, "%d", "(\\d+)", 0);
  g_string_replace (pattern, "{from}", "(?<from>.+)", 0);
  g_string_replace (pattern, "{to}", "(?<to>.+)", 0);
  return g_regex_new (pattern->str, G_REGEX_CASELESS, 0, NULL);
}

static char *
replace_era (const char *text, const char *form, const char *plain)
{
  g_autoptr (GRegex) pattern = new_pattern (form, FALSE);

  return g_regex_replace (pattern, text, -1, 0, plain, 0, NULL);
}

gboolean
acies_years_read (const char *text, AciesYears *years)
{
  if (acies_years_parse (text, years))
    return TRUE;

  g_autofree char *half = replace_era (text, _ ("%d BC"), "\\1 BC ");
  g_autofree char *whole = replace_era (half, _ ("%d AD"), "\\1 AD ");
  for (int i = 0; i < N_FORMS; i++)
    {
      g_autoptr (GRegex) pattern = new_pattern (_ (shown_forms[i]), TRUE);
      g_autoptr (GMatchInfo) info = NULL;

      if (!g_regex_match (pattern, whole, 0, &info))
        continue;

      g_autofree char *from = g_match_info_fetch_named (info, "from");
      g_autofree char *to = g_match_info_fetch_named (info, "to");
      g_autofree char *plain = acies_text_fill (plain_forms[i], "from", from != NULL ? from : "",
                                                "to", to != NULL ? to : "", NULL);
      if (acies_years_parse (plain, years))
        return TRUE;
    }
  return acies_years_parse (whole, years);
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
