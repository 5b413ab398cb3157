#include "rules/checks/acies-check-event.h"

#include <glib/gi18n.h>
#include <math.h>

#include "rules/game/acies-corrections.h"
#include "rules/limits/acies-event-limits.h"
#include "rules/limits/acies-measure.h"
#include "rules/lists/acies-list-describe.h"
#include "rules/lists/acies-resolved-list.h"

static gboolean
is_called (const char *text, const char *name)
{
  g_autofree char *key = acies_key_from_name (text);
  g_autofree char *other = name != NULL ? acies_key_from_name (name) : NULL;

  /* A name in another script leaves no key. */
  return name != NULL && (*key != '\0' ? g_str_equal (key, other) : g_str_equal (text, name));
}

/* Whether @number is in a run such as "38-82" or "S1–S6". A list "56a" goes with 56. */
static gboolean
is_in_run (const char *run, const char *number)
{
  g_autofree char *both = g_strjoin ("\n", run, number != NULL ? number : "", NULL);
  g_auto (GStrv) parts = g_regex_split_simple (
      "^(\\D*)(\\d{1,6}) *(?:-|–|to) *(?:\\1)?(\\d{1,6})\\n\\1(\\d{1,6})\\pL?\\z", both,
      G_REGEX_CASELESS, 0);

  if (g_strv_length (parts) < 5)
    return FALSE;

  gint64 own = g_ascii_strtoll (parts[4], NULL, 10);
  return own >= g_ascii_strtoll (parts[2], NULL, 10) && own <= g_ascii_strtoll (parts[3], NULL, 10);
}

/* @names, which may be NULL, is as an organiser types it. */
static gboolean
names_any (const char *names, const char *const *known, gsize n_known)
{
  g_auto (GStrv) items = g_strsplit_set (names != NULL ? names : "", ",;\n", -1);

  for (gsize i = 0; items[i] != NULL; i++)
    for (gsize j = 0; j < n_known && *g_strstrip (items[i]) != '\0'; j++)
      if (is_called (items[i], known[j]) || is_in_run (items[i], known[j]))
        return TRUE;
  return FALSE;
}

/* Whether a list that is not at hand could be one of @names all the same: it has only a number and
 * they have a name, or the other way about. */
static gboolean
may_name (const char *names, const AciesArmy *army)
{
  g_auto (GStrv) items = g_strsplit_set (names != NULL ? names : "", ",;\n", -1);

  for (gsize i = 0; items[i] != NULL; i++)
    if (*g_strstrip (items[i]) != '\0'
        && (strpbrk (items[i], "0123456789") != NULL ? army->list_number : army->wanted_list)
               == NULL)
      return TRUE;
  return FALSE;
}

static void
warn (AciesFinding *finding)
{
  finding->severity = ACIES_SEVERITY_WARNING;
}

static void
refuse_list (const AciesChecker *checker, const AciesTheme *theme, const char *title)
{
  acies_checker_add (checker, "event.list", 0,
                     _ ("The list “%s” is not among the event’s: %s%s%s."), title,
                     theme->sections != NULL ? theme->sections : "",
                     theme->sections != NULL && theme->lists != NULL ? "; " : "",
                     theme->lists != NULL ? theme->lists : "");
}

static void
check_list (const AciesChecker *checker, const AciesArmy *army, const AciesTheme *theme)
{
  const AciesList *list = army->list;
  const char *number = list != NULL && list->number != NULL ? list->number : army->list_number;
  const char *const names[] = { number, list != NULL ? list->id : army->wanted_list,
                                list != NULL ? list->name : NULL };
  const char *section = list != NULL ? list->section : NULL;
  const char *title = list != NULL     ? acies_list_get_title (list)
                      : number != NULL ? number
                                       : army->wanted_list;
  gboolean narrowed = theme->sections != NULL || theme->lists != NULL;
  gboolean named = names_any (theme->lists, names, G_N_ELEMENTS (names))
                   || names_any (theme->sections, &section, 1);

  if (names_any (theme->except, names, G_N_ELEMENTS (names)))
    acies_checker_add (checker, "event.list", 0, _ ("The event does not allow the list “%s”."),
                       title);
  else if (title == NULL && (narrowed || theme->except != NULL))
    warn (acies_checker_add (checker, "event.unchecked", 0,
                             _ ("The event allows only some lists, and the army names none.")));
  else if (narrowed && !named && list == NULL && theme->sections != NULL)
    warn (acies_checker_add (checker, "event.unchecked", 0,
                             _ ("The list “%s” is not at hand, so its section was not checked."),
                             title));
  else if (!named && list == NULL && may_name (theme->lists, army))
    warn (acies_checker_add (
        checker, "event.unchecked", 0,
        _ ("The list “%s” is not at hand, so it is not known whether it is among: %s."), title,
        theme->lists));
  else if (narrowed && !named)
    refuse_list (checker, theme, title);
}

static gboolean
lies_within (AciesYears years, AciesYears window)
{
  return years.from != 0 && years.to != 0 && acies_years_contain (window, years.from)
         && acies_years_contain (window, years.to);
}

static void
check_years (const AciesChecker *checker, const AciesArmy *army, AciesYears window)
{
  g_autofree char *years = acies_years_describe (window);
  g_autofree char *year = army->year != 0 ? acies_year_format (army->year) : NULL;

  if (years == NULL)
    return;
  if (year != NULL && !acies_years_contain (window, army->year))
    acies_checker_add (checker, "event.year", 0,
                       _ ("The army is of %s, but the event’s years are: %s."), year, years);
  else if (year == NULL && (army->list == NULL || !lies_within (army->list->years, window)))
    acies_checker_add (checker, "event.year", 0, _ ("The army gives no year; the event’s are: %s."),
                       years);

  for (guint i = 0; i < army->commands->len; i++)
    {
      const AciesCommand *command = army->commands->pdata[i];
      const AciesItem *ally = acies_command_get_ally (army, command);
      const AciesList *list = ally != NULL ? acies_army_find_ally_list (army, ally->list) : NULL;
      AciesYears shared = window;

      if (ally == NULL
          || (acies_years_narrow (&shared, ally->when.years)
              && (list == NULL || acies_years_narrow (&shared, list->years))))
        continue;

      g_autofree char *name = acies_ally_dup_name (army, ally);
      acies_checker_add (checker, "event.ally-year", command->id,
                         _ ("The ally “%s” is of none of the event’s years: %s."), name, years);
    }
}

static void
check_fields (const AciesChecker *checker, const AciesArmy *army)
{
  const struct
  {
    const char *id;
    gboolean given;
    const char *message;
  } fields[] = {
    { ACIES_FIELD_PLAYER, army->player != NULL, _ ("The event asks for the player’s name.") },
    { ACIES_FIELD_NAME, army->name != NULL, _ ("The event asks for the army’s name.") },
    { ACIES_FIELD_YEAR, army->year != 0, _ ("The event asks for the army’s year.") },
    { ACIES_FIELD_LIST,
      army->list != NULL || army->list_number != NULL || army->wanted_list != NULL,
      _ ("The event asks for the army list or its number.") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    if (!fields[i].given && acies_set_has (army->event->required, fields[i].id))
      acies_checker_add (checker, "event.field", 0, "%s", fields[i].message);
}

static void
check_format (const AciesChecker *checker, const AciesArmy *army, const AciesTotals *totals)
{
  const AciesEvent *event = army->event;

  if (!g_str_equal (event->game, army->game) || !g_str_equal (event->edition, army->edition))
    acies_checker_add (checker, "event.edition", 0,
                       _ ("The event is for another game or edition: %s."),
                       acies_game_name_of (checker->game, ACIES_KIND_EDITION, event->edition));
  /* An organiser's budget leaves no doubt, whatever generals may cost in that format. */
  if (event->budget > 0 && totals->points > event->budget)
    acies_checker_add (checker, "event.budget", 0,
                       ngettext ("The army costs %d point, %d over the event’s %d.",
                                 "The army costs %d points, %d over the event’s %d.",
                                 (gulong) totals->points),
                       totals->points, totals->points - event->budget, event->budget);
  if (event->budget > 0 && army->budget != event->budget)
    acies_checker_add (checker, "event.format", 0,
                       _ ("The army is built for %d points, and the event is for %d."),
                       army->budget, event->budget);
  if (event->themes->len > 1 && (army->round == 0 || army->round >= event->themes->len))
    warn (acies_checker_add (checker, "event.round", 0,
                             _ ("The event has a theme for each round, and the army names none.")));
}

/* The list's minima are known only for troops on a line. */
static void
check_unlisted (const AciesChecker *checker, const AciesArmy *army, const AciesClause *clause)
{
  g_autoptr (GPtrArray) rows = acies_army_list_units (army);
  g_auto (AciesAmount) amount = acies_clause_measure (checker->game, clause);

  for (guint i = 0; i < rows->len && clause->kind == ACIES_CLAUSE_MINIMUM && amount.match != NULL;
       i++)
    {
      const AciesUnit *row = rows->pdata[i];
      if (row->line != NULL
          || !acies_amount_takes (checker->game, army, &amount, (AciesPlace){ .unit = row }))
        continue;

      g_autofree char *subject = acies_clause_dup_subject (checker->game, clause);
      warn (acies_checker_add (
          checker, "event.unchecked", row->id,
          _ ("%s: the event allows only the list’s minimum, which is not known here."), subject));
      return;
    }
}

/* The event's rule is reported in place of the game's. */
static void
drop_overruled (const AciesChecker *checker, const AciesArmy *army)
{
  GPtrArray *findings = checker->report->findings;

  for (guint i = findings->len; i-- > 0;)
    {
      const AciesFinding *finding = findings->pdata[i];

      if (finding->army == army->id
          && (acies_army_event_overrules (army, finding->rule)
              || (g_str_equal (finding->rule, "army.budget")
                  && army->budget == army->event->budget)))
        g_ptr_array_remove_index (findings, i);
    }
}

void
acies_check_event_army (const AciesChecker *checker, const AciesArmy *army,
                        const AciesTotals *totals)
{
  if (army->event == NULL)
    return;

  g_autoptr (GPtrArray) themes = acies_army_list_themes (army);
  g_autoptr (GPtrArray) limits = acies_army_list_event_limits (checker->game, army);
  GPtrArray *findings = checker->report->findings;

  drop_overruled (checker, army);

  guint first = findings->len;
  check_format (checker, army, totals);
  check_fields (checker, army);
  for (guint i = 0; i < themes->len; i++)
    {
      const AciesTheme *theme = themes->pdata[i];

      check_years (checker, army, theme->years);
      check_list (checker, army, theme);
      for (guint j = 0; j < theme->clauses->len; j++)
        check_unlisted (checker, army, theme->clauses->pdata[j]);
    }
  for (guint i = 0; i < limits->len; i++)
    acies_check_limit (checker, army, limits->pdata[i]);
  for (guint i = first; i < findings->len; i++)
    acies_set_text (&((AciesFinding *) findings->pdata[i])->source,
                    acies_event_get_title (army->event));
}

void
acies_check_event_battle (const AciesGame *game, const AciesBattle *battle, AciesReport *report)
{
  gboolean measured = FALSE;

  for (guint side = 0; side < ACIES_N_SIDES; side++)
    {
      const GPtrArray *armies = battle->sides[side].armies;
      const AciesArmy *first = armies->len > 0 ? armies->pdata[0] : NULL;
      const AciesEvent *event = first != NULL ? first->event : NULL;
      int points = 0;

      if (event == NULL)
        continue;
      for (guint i = 0; i < armies->len; i++)
        points +=
            acies_report_get_totals (report, ((const AciesArmy *) armies->pdata[i])->id)->points;
      if (event->joint_budget > 0 && points > event->joint_budget)
        acies_checker_add (&(AciesChecker){ game, report, ACIES_TOPIC_ARMY, first->id },
                           "event.joint-budget", 0,
                           _ ("The team’s armies cost %d points together; the event allows %d."),
                           points, event->joint_budget);
      if (!measured && event->width > 0 && event->depth > 0
          && fabs (event->width - battle->board->width) + fabs (event->depth - battle->board->depth)
                 > ACIES_TOUCHING)
        warn (acies_checker_add (&(AciesChecker){ game, report, ACIES_TOPIC_TERRAIN },
                                 "event.table", 0, _ ("The tables at “%s” are %g × %g %s."),
                                 acies_event_get_title (event), event->width, event->depth,
                                 game->unit));
      measured = TRUE;
    }
}

static void
check_ids (const AciesChecker *checker, AciesKind kind, char *const *ids)
{
  for (gsize i = 0; ids != NULL && ids[i] != NULL; i++)
    if (acies_game_find (checker->game, kind, ids[i]) == NULL)
      acies_checker_add (checker, "rules.unknown", 0,
                         _ ("A limit names “%s”, which this game does not have."), ids[i]);
}

static void
check_clause (const AciesChecker *checker, const AciesClause *clause)
{
  g_autofree char *name = acies_clause_kind_dup_name (checker->game, clause->kind);

  check_ids (checker, ACIES_KIND_TROOP, clause->troops);
  check_ids (checker, ACIES_KIND_CATEGORY, clause->categories);
  check_ids (checker, ACIES_KIND_OPTION, clause->options);
  check_ids (checker, ACIES_KIND_QUALITY, clause->qualities);
  if (acies_clause_is_unfinished (checker->game, clause))
    warn (acies_checker_add (checker, "rules.incomplete", 0,
                             _ ("The limit “%s” names no troops yet."), name));
}

static void
check_required (const AciesChecker *checker, char *const *ids)
{
  static const char *const known[] = { ACIES_FIELD_PLAYER, ACIES_FIELD_NAME, ACIES_FIELD_YEAR,
                                       ACIES_FIELD_LIST, NULL };

  for (gsize i = 0; ids != NULL && ids[i] != NULL; i++)
    if (!g_strv_contains (known, ids[i]))
      acies_checker_add (checker, "rules.unknown", 0,
                         _ ("An entry cannot be asked for “%s”, only player, name, year or list."),
                         ids[i]);
}

void
acies_check_event (const AciesChecker *checker, const AciesEvent *event)
{
  check_required (checker, event->required);
  for (guint i = 0; i < event->themes->len; i++)
    {
      const AciesTheme *theme = event->themes->pdata[i];
      AciesYears years = ((const AciesTheme *) event->themes->pdata[0])->years;
      g_autofree char *round = acies_event_dup_round_name (event, i);

      if (!acies_years_narrow (&years, theme->years))
        acies_checker_add (checker, "rules.years", 0, _ ("%s has none of the event’s years."),
                           round);
      for (guint j = 0; j < theme->clauses->len; j++)
        check_clause (checker, theme->clauses->pdata[j]);
    }
  if (event->joint_budget > 0 && event->joint_budget <= event->budget)
    warn (acies_checker_add (checker, "rules.budget", 0,
                             _ ("The joint budget is no more than one army’s.")));
  for (guint i = 0; i < event->rulings->len; i++)
    {
      const AciesRuling *ruling = event->rulings->pdata[i];
      g_autoptr (GError) error = NULL;

      if (!acies_game_check_correction (checker->game, ruling->key, ruling->text, &error))
        acies_checker_add (checker, "rules.correction", 0, "%s", error->message);
    }
}
