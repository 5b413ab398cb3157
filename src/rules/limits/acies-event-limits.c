#include "rules/limits/acies-event-limits.h"

#include <glib/gi18n.h>

#include "rules/army/acies-troops.h"
#include "rules/game/acies-corrections.h"
#include "rules/limits/acies-list-limits.h"

typedef struct
{
  const AciesGame *game;
  const AciesArmy *army;
  GPtrArray *limits;
} Compiler;

static AciesLimit *
add_limit (const Compiler *compiler, const char *rule, const char *subject, AciesAmount amount)
{
  AciesLimit *limit = acies_limit_new (rule);

  limit->amount = acies_amount_share (amount);
  limit->subject = g_strdup (subject);
  limit->standing = ACIES_STANDING_BOOK;
  limit->source = g_strdup (acies_event_get_title (compiler->army->event));
  limit->under = g_strdup (_ ("{subject}: {count} taken, the event asks for at least {bound}."));
  limit->over = g_strdup (_ ("{subject}: {count} taken, the event allows at most {bound}."));
  g_ptr_array_add (compiler->limits, limit);
  return limit;
}

static void
narrow (AciesAmount *amount, const AciesGame *game, const AciesClause *clause)
{
  const GPtrArray *all = game->entries[ACIES_KIND_TROOP];
  g_auto (GStrv) troops = g_strdupv (clause->troops);

  for (guint i = 0; i < all->len; i++)
    if (acies_set_has (clause->categories, acies_entry_text (all->pdata[i], "category")))
      acies_set_add (&troops, ((const AciesEntry *) all->pdata[i])->id);
  if (clause->troops != NULL || clause->categories != NULL)
    acies_match_add (&amount->match, ACIES_FACET_TROOP, FALSE, troops);
  if (clause->options != NULL)
    acies_match_add (&amount->match, ACIES_FACET_OPTION, FALSE, clause->options);
  if (clause->qualities != NULL)
    acies_match_add (&amount->match, ACIES_FACET_QUALITY, FALSE, clause->qualities);
}

/* Each line that has such troops allows as many of them as its own minimum. */
static void
add_minima (const Compiler *compiler, const AciesClause *clause, const char *subject,
            const AciesItem *ally)
{
  g_autoptr (AciesResolvedList) resolved =
      acies_resolved_list_new_for_ally (compiler->game, compiler->army, ally);
  g_autoptr (GPtrArray) lines =
      resolved != NULL ? acies_resolved_list_list (resolved, ACIES_ITEM_LINE) : g_ptr_array_new ();
  g_autoptr (GHashTable) pools = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      const AciesItem *pool = acies_resolved_list_get_pool (resolved, lines->pdata[i]);
      if (!g_hash_table_add (pools, (gpointer) pool))
        continue;

      g_auto (AciesAmount) amount = acies_resolved_list_measure_pool (resolved, pool);
      narrow (&amount, compiler->game, clause);

      AciesLimit *limit = add_limit (compiler, "event.list-minimum", subject, amount);
      limit->most = (AciesBound){ TRUE, acies_resolved_list_scale (resolved, pool, TRUE).value };
      limit->scope = ally != NULL ? ACIES_SCOPE_ALLY : ACIES_SCOPE_ARMY;
      limit->ally = ally != NULL ? g_strdup (ally->key) : NULL;
      acies_set_text (
          &limit->over,
          _ ("{subject}: {count} taken, the event allows only the list’s minimum, which is {bound}."));
    }
}

static void
add_all_minima (const Compiler *compiler, const AciesClause *clause, const char *subject)
{
  const GPtrArray *commands = compiler->army->commands;
  g_autoptr (GHashTable) allies = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i <= commands->len; i++)
    {
      const AciesItem *ally =
          i < commands->len ? acies_command_get_ally (compiler->army, commands->pdata[i]) : NULL;

      if (g_hash_table_add (allies, (gpointer) ally))
        add_minima (compiler, clause, subject, ally);
    }
}

static void
add_share (const Compiler *compiler, const AciesClause *clause, const char *subject,
           AciesAmount amount)
{
  gboolean least =
      clause->kind == ACIES_CLAUSE_LEAST_SHARE || clause->kind == ACIES_CLAUSE_LEAST_SPEND;
  gboolean points = clause->kind >= ACIES_CLAUSE_LEAST_SPEND;
  AciesLimit *limit = add_limit (compiler, "event.share", subject, amount);

  limit->other = g_strdup_printf (_ ("%d%%"), clause->number);
  limit->versus.measure = points ? ACIES_MEASURE_BUDGET : ACIES_MEASURE_UNITS;
  *(least ? &limit->least : &limit->most) =
      acies_bound_of (limit->versus, clause->number, 100, least);
  if (points)
    limit->amount.measure = ACIES_MEASURE_POINTS;
  /* A general has options too, but is not troops. */
  if (points)
    acies_match_add (&limit->amount.match, ACIES_FACET_RANK, TRUE,
                     (char *[]){ (char *) "chief", (char *) "sub", NULL });
  acies_set_text (
      &limit->under,
      points
          ? _ (
              "{subject}: {count} points, the event asks for {other} of the budget, which is {bound}.")
          : _ (
              "{subject}: {count} of {versus} units, the event asks for {other}, which is {bound}."));
  acies_set_text (
      &limit->over,
      points
          ? _ (
              "{subject}: {count} points, the event allows {other} of the budget, which is {bound}.")
          : _ (
              "{subject}: {count} of {versus} units, the event allows {other}, which is {bound}."));
}

static gboolean
rates_worth (const AciesGame *game)
{
  return acies_entry_text (acies_game_find (game, ACIES_KIND_TERM, "value"), "sums") != NULL;
}

static const char *
name_worth (const AciesGame *game)
{
  return rates_worth (game) ? acies_game_name_of (game, ACIES_KIND_TERM, "value") : _ ("points");
}

static void
add_command_share (const Compiler *compiler, const AciesClause *clause)
{
  AciesAmount all = { rates_worth (compiler->game) ? ACIES_MEASURE_WORTH : ACIES_MEASURE_POINTS };
  g_autofree char *subject =
      g_strdup_printf (_ ("The %s of one command"), name_worth (compiler->game));
  AciesLimit *limit = add_limit (compiler, "event.command-share", subject, all);

  limit->scope = ACIES_SCOPE_EACH_COMMAND;
  limit->versus = all;
  limit->other = g_strdup (name_worth (compiler->game));
  limit->most = acies_bound_of (all, clause->number, 100, FALSE);
  limit->most.of_army = TRUE;
  acies_set_text (
      &limit->over,
      _ ("{command} has {count} of the army’s {versus} {other}; the event allows {bound}."));
}

/* Whether it names troops that stand outside the commands, such as a fortified camp. */
static gboolean
names_train (const AciesGame *game, const AciesClause *clause)
{
  const GPtrArray *troops = game->entries[ACIES_KIND_TROOP];

  for (guint i = 0; i < troops->len; i++)
    {
      const AciesEntry *troop = troops->pdata[i];

      if (acies_troop_is_train (game, troop)
          && (acies_set_has (clause->troops, troop->id)
              || acies_set_has (clause->categories, acies_entry_text (troop, "category"))))
        return TRUE;
    }
  return FALSE;
}

AciesAmount
acies_clause_measure (const AciesGame *game, const AciesClause *clause)
{
  AciesAmount amount = { names_train (game, clause) ? ACIES_MEASURE_BASES : ACIES_MEASURE_UNITS };

  narrow (&amount, game, clause);
  return amount;
}

static void
add_clause (const Compiler *compiler, const AciesClause *clause)
{
  g_autofree char *subject = acies_clause_dup_subject (compiler->game, clause);
  g_auto (AciesAmount) amount = acies_clause_measure (compiler->game, clause);

  switch (clause->kind)
    {
    case ACIES_CLAUSE_BAN:
      /* Until troops are chosen for it, it bans nothing. */
      if (amount.match != NULL)
        {
          AciesLimit *limit = add_limit (compiler, "event.ban", subject, amount);

          limit->most.set = TRUE;
          acies_set_text (&limit->over, _ ("{subject}: {count} taken, the event allows none."));
        }
      break;
    case ACIES_CLAUSE_LEAST:
      add_limit (compiler, "event.minimum", subject, amount)->least =
          (AciesBound){ TRUE, clause->number };
      break;
    case ACIES_CLAUSE_MOST:
      add_limit (compiler, "event.maximum", subject, amount)->most =
          (AciesBound){ TRUE, clause->number };
      break;
    case ACIES_CLAUSE_MINIMUM:
      if (amount.match != NULL)
        add_all_minima (compiler, clause, subject);
      break;
    case ACIES_CLAUSE_COMMAND_SHARE:
      add_command_share (compiler, clause);
      break;
    default:
      add_share (compiler, clause, subject, amount);
    }
}

GPtrArray *
acies_army_list_themes (const AciesArmy *army)
{
  GPtrArray *themes = g_ptr_array_new ();

  for (guint i = 0; army->event != NULL && i < army->event->themes->len; i++)
    if (i == 0 || i == army->round)
      g_ptr_array_add (themes, army->event->themes->pdata[i]);
  return themes;
}

GPtrArray *
acies_army_list_event_limits (const AciesGame *game, const AciesArmy *army)
{
  Compiler compiler = { game, army,
                        g_ptr_array_new_with_free_func ((GDestroyNotify) acies_limit_free) };
  g_autoptr (GPtrArray) themes = acies_army_list_themes (army);

  if (army->event != NULL && army->event->commands.set)
    {
      AciesLimit *limit = add_limit (&compiler, "event.commands", _ ("Commands"),
                                     (AciesAmount){ ACIES_MEASURE_COMMANDS });

      limit->least = (AciesBound){ TRUE, army->event->commands.least };
      limit->most =
          (AciesBound){ army->event->commands.most != ACIES_NO_MOST, army->event->commands.most };
    }
  for (guint i = 0; i < themes->len; i++)
    {
      const GPtrArray *clauses = ((const AciesTheme *) themes->pdata[i])->clauses;

      for (guint j = 0; j < clauses->len; j++)
        add_clause (&compiler, clauses->pdata[j]);
    }
  return compiler.limits;
}

gboolean
acies_army_event_overrules (const AciesArmy *army, const char *rule)
{
  g_autoptr (GPtrArray) themes = acies_army_list_themes (army);

  if (g_str_equal (rule, "army.commands"))
    return army->event != NULL && army->event->commands.set;
  for (guint i = 0; i < themes->len && g_str_equal (rule, "command.largest"); i++)
    {
      const GPtrArray *clauses = ((const AciesTheme *) themes->pdata[i])->clauses;

      for (guint j = 0; j < clauses->len; j++)
        if (((const AciesClause *) clauses->pdata[j])->kind == ACIES_CLAUSE_COMMAND_SHARE)
          return TRUE;
    }
  return FALSE;
}

static void
append_names (GString *text, const char *first, const AciesGame *game, AciesKind kind,
              char *const *ids)
{
  for (gsize i = 0; ids != NULL && ids[i] != NULL; i++)
    g_string_append_printf (text, "%s%s",
                            text->len == 0 ? ""
                            : i == 0       ? first
                                           : _ (" or "),
                            acies_game_name_of (game, kind, ids[i]));
}

gboolean
acies_clause_is_unfinished (const AciesGame *game, const AciesClause *clause)
{
  g_auto (AciesAmount) amount = acies_clause_measure (game, clause);

  return amount.match == NULL
         && (clause->kind == ACIES_CLAUSE_BAN || clause->kind == ACIES_CLAUSE_MINIMUM);
}

char *
acies_clause_dup_subject (const AciesGame *game, const AciesClause *clause)
{
  GString *text = g_string_new (NULL);

  append_names (text, "", game, ACIES_KIND_CATEGORY, clause->categories);
  append_names (text, _ (" or "), game, ACIES_KIND_TROOP, clause->troops);
  if (text->len == 0)
    g_string_append (text, clause->options != NULL || clause->qualities != NULL ? _ ("Any troops")
                                                                                : _ ("All units"));
  append_names (text, ", ", game, ACIES_KIND_OPTION, clause->options);
  append_names (text, ", ", game, ACIES_KIND_QUALITY, clause->qualities);
  return g_string_free (text, FALSE);
}

char *
acies_clause_kind_dup_name (const AciesGame *game, AciesClauseKind kind)
{
  const char *const names[] = { _ ("Banned"), _ ("At least"), _ ("At most"),

                                /* xgettext:no-c-format */
                                _ ("At least, % of units"),

                                /* xgettext:no-c-format */
                                _ ("At most, % of units"),

                                /* xgettext:no-c-format */
                                _ ("At least, % of points"),

                                /* xgettext:no-c-format */
                                _ ("At most, % of points"), _ ("Only the list’s minimum") };

  if (kind == ACIES_CLAUSE_COMMAND_SHARE)
    return g_strdup_printf (_ ("At most, %% of the %s"), name_worth (game));
  return g_strdup (names[kind]);
}

static char *
describe_clause (const AciesGame *game, const AciesClause *clause)
{
  g_autofree char *subject = acies_clause_dup_subject (game, clause);
  int number = clause->number;

  switch (clause->kind)
    {
    case ACIES_CLAUSE_BAN:
      return g_strdup_printf (_ ("%s: banned"), subject);
    case ACIES_CLAUSE_LEAST:
      return g_strdup_printf (_ ("%s: at least %d"), subject, number);
    case ACIES_CLAUSE_MOST:
      return g_strdup_printf (_ ("%s: at most %d"), subject, number);
    case ACIES_CLAUSE_LEAST_SHARE:
      return g_strdup_printf (_ ("%s: at least %d%% of the units"), subject, number);
    case ACIES_CLAUSE_MOST_SHARE:
      return g_strdup_printf (_ ("%s: at most %d%% of the units"), subject, number);
    case ACIES_CLAUSE_LEAST_SPEND:
      return g_strdup_printf (_ ("%s: at least %d%% of the budget"), subject, number);
    case ACIES_CLAUSE_MOST_SPEND:
      return g_strdup_printf (_ ("%s: at most %d%% of the budget"), subject, number);
    case ACIES_CLAUSE_MINIMUM:
      return g_strdup_printf (_ ("%s: no more than the list’s minimum"), subject);
    default:
      return g_strdup_printf (_ ("No command above %d%% of the army’s %s"), number,
                              name_worth (game));
    }
}

static void
describe_format (GPtrArray *lines, const AciesGame *game, const AciesEvent *event)
{
  g_autofree char *commands = acies_range_format (event->commands, "–");

  g_ptr_array_add (lines, acies_game_dup_title (game));
  if (event->budget > 0)
    g_ptr_array_add (lines,
                     g_strdup_printf (ngettext ("%d point", "%d points", (gulong) event->budget),
                                      event->budget));
  if (event->joint_budget > 0)
    g_ptr_array_add (
        lines, g_strdup_printf (_ ("Doubles: two armies, %d points together, one break value"),
                                event->joint_budget));
  if (commands != NULL)
    g_ptr_array_add (lines, g_strdup_printf (_ ("Commands: %s"), commands));
  if (event->width > 0 && event->depth > 0)
    g_ptr_array_add (lines, g_strdup_printf (_ ("Tables of %g × %g %s"), event->width, event->depth,
                                             game->unit));
  for (guint i = 0; i < event->rulings->len; i++)
    {
      const AciesRuling *ruling = event->rulings->pdata[i];
      g_autofree char *name = acies_game_name_figure (game, ruling->key);

      g_ptr_array_add (lines, g_strdup_printf ("%s: %s", name, ruling->text));
    }
}

GPtrArray *
acies_event_describe (const AciesGame *game, const AciesEvent *event, guint round)
{
  GPtrArray *lines = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_return_val_if_fail (round < event->themes->len, lines);

  const AciesTheme *theme = event->themes->pdata[round];
  if (round == 0)
    describe_format (lines, game, event);
  if (acies_years_are_set (theme->years))
    g_ptr_array_add (lines, acies_years_describe (theme->years));
  if (theme->sections != NULL)
    g_ptr_array_add (lines, g_strdup_printf (_ ("Sections: %s"), theme->sections));
  if (theme->lists != NULL)
    g_ptr_array_add (lines, g_strdup_printf (_ ("Lists: %s"), theme->lists));
  if (theme->except != NULL)
    g_ptr_array_add (lines, g_strdup_printf (_ ("Not these lists: %s"), theme->except));
  for (guint i = 0; i < theme->clauses->len; i++)
    if (!acies_clause_is_unfinished (game, theme->clauses->pdata[i]))
      g_ptr_array_add (lines, describe_clause (game, theme->clauses->pdata[i]));
  return lines;
}
