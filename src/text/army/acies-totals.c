#include <glib/gi18n.h>

#include "rules/checks/acies-evaluate.h"
#include "text/army/acies-builder.h"

/* Reads the totals that a list states, and checks the army against them. */

#define MOST_IN_A_LINE 12

typedef enum
{
  TOTAL_UNLABELLED,
  TOTAL_POINTS,
  TOTAL_UNITS,
  TOTAL_BREAK,
  TOTAL_VALUE,
  TOTAL_INITIATIVE,
  TOTAL_OTHER, /* One that Acies does not check. */
} Kind;

typedef struct
{
  Kind kind;
  int number;
  gboolean of_command; /* Otherwise it may be the army's, or the command's that it follows. */
  gboolean in_header;
  const AciesCommand *command;
  guint item; /* Its place in the review. */
} Stated;

typedef struct
{
  Stated totals[MOST_IN_A_LINE];
  guint n;
  Kind label;        /* What the next number is. */
  gboolean labelled; /* The word "total" is there. */
  gboolean partial;  /* It is about one command. */
  gboolean foreign;  /* Other words are there. */
  int budget;
} Sums;

static Kind
get_label_kind (const AciesPhrase *label)
{
  static const struct
  {
    const char *id;
    Kind kind;
  } kinds[] = {
    { "label-points", TOTAL_POINTS },       { "label-derived-units", TOTAL_UNITS },
    { "label-derived-break", TOTAL_BREAK }, { "label-derived-value", TOTAL_VALUE },
    { "label-derived-part", TOTAL_POINTS }, { "label-derived-initiative", TOTAL_INITIATIVE },
    { "label-derived-other", TOTAL_OTHER },
  };

  for (gsize i = 0; label != NULL && i < G_N_ELEMENTS (kinds); i++)
    if (g_str_equal (kinds[i].id, label->entry->id))
      return kinds[i].kind;
  return TOTAL_UNLABELLED;
}

/* "198/200" is a total and its budget, and "17/9" a value and its break point. */
static void
read_after_slash (Sums *sums, int number)
{
  Stated *last = &sums->totals[sums->n - 1];

  sums->labelled = TRUE;
  if (last->kind == TOTAL_VALUE
      || (last->kind == TOTAL_UNLABELLED && number <= (last->number + 1) / 2))
    {
      last->kind = TOTAL_VALUE;
      sums->totals[sums->n++] = (Stated){ TOTAL_BREAK, number };
    }
  else if (last->kind <= TOTAL_POINTS)
    sums->budget = number;
}

static guint
read_number (Sums *sums, AciesSpan span, guint at)
{
  guint n = acies_span_measure_count (span, at);
  int number = acies_span_number (span, at, "count-");
  guint units = acies_span_breaks (span, at + n) ? 0 : acies_span_term (span, at + n, "units");
  guint points = acies_span_breaks (span, at + n) ? 0 : acies_span_term (span, at + n, "points");
  Kind kind = points > 0 ? TOTAL_POINTS : sums->label;

  sums->foreign |= sums->n + 1 >= MOST_IN_A_LINE;
  if (sums->n + 1 >= MOST_IN_A_LINE)
    return n;

  guint previous = at - MIN (at, 1 + acies_span_term_before (span, at, "out-of"));
  if (sums->n > 0 && span.words[previous].number >= 0
      && (previous + 1 < at || acies_span_gap_has (span, at, "/")))
    read_after_slash (sums, number);
  else
    sums->totals[sums->n++] =
        (Stated){ units > 0 && sums->label <= TOTAL_POINTS ? TOTAL_UNITS : kind, number };
  sums->label = TOTAL_UNLABELLED;
  return n + MAX (units, points);
}

/* Returns: how many words it took at @at. */
static guint
read_word (Sums *sums, AciesSpan span, guint at)
{
  const AciesPhrase *label = acies_span_match_terms (span, at, "label-");
  guint command = acies_span_term (span, at, "command");
  guint spare = MAX (acies_span_term (span, at, "filler"), acies_span_term (span, at, "lead-in"));

  if (acies_span_measure_count (span, at) > 0)
    return read_number (sums, span, at);
  if (get_label_kind (label) != TOTAL_UNLABELLED)
    {
      sums->label = get_label_kind (label);
      sums->partial |= g_str_equal (label->entry->id, "label-derived-part");
      return label->n;
    }
  if (acies_span_term (span, at, "label-total") + acies_span_term (span, at, "in-all") > 0)
    {
      sums->labelled = TRUE;
      return MAX (acies_span_term (span, at, "label-total"), acies_span_term (span, at, "in-all"));
    }
  if (command > 0)
    {
      /* The 1 of "Total for corps 1: 66" is none. */
      sums->partial = TRUE;
      return command
             + (at + command + 1 < span.n && !acies_span_breaks (span, at + command)
                && acies_span_number (span, at + command, "place-") > 0);
    }
  spare = MAX (
      spare, MAX (acies_span_term (span, at, "column-army"), acies_span_term (span, at, "out-of")));
  sums->foreign |= spare == 0;
  return MAX (spare, 1);
}

/* Of several bare numbers beside "Total", the points are the largest. */
static void
label_bare_numbers (Sums *sums)
{
  Stated *largest = NULL;

  for (guint i = 0; i < sums->n; i++)
    if (sums->totals[i].kind <= TOTAL_POINTS
        && (largest == NULL || sums->totals[i].number > largest->number))
      largest = &sums->totals[i];
  for (guint i = 0; i < sums->n; i++)
    {
      Stated *total = &sums->totals[i];

      if (total == largest && (sums->labelled || total->kind == TOTAL_POINTS))
        total->kind = TOTAL_POINTS;
      else if (total->kind <= TOTAL_POINTS)
        total->kind = TOTAL_OTHER;
    }
}

/* The review's next item is the one that states them. */
static void
keep_totals (AciesBuilder *builder, Sums *sums)
{
  if (builder->stated == NULL)
    builder->stated = g_array_new (FALSE, FALSE, sizeof (Stated));
  label_bare_numbers (sums);
  if (sums->budget > 0 && !sums->partial)
    builder->army->budget = acies_builder_limit_points (builder, sums->budget);
  for (guint i = 0; i < sums->n; i++)
    {
      Stated total = sums->totals[i];

      if (total.kind == TOTAL_POINTS && acies_game_has_hexes (builder->game))
        continue;
      if (total.kind == TOTAL_POINTS)
        acies_builder_limit_points (builder, total.number);
      total.of_command = sums->partial;
      total.in_header = !builder->started;
      total.command = builder->current != NULL ? builder->current->command : NULL;
      total.item = builder->review->items->len;
      g_array_append_val (builder->stated, total);
    }
}

int
acies_builder_limit_points (AciesBuilder *builder, int points)
{
  if (points > ACIES_MAX_POINTS)
    acies_builder_fail (builder, ACIES_ERROR_TOO_LARGE, _ ("An army may have at most %d points."),
                        ACIES_MAX_POINTS);
  return points;
}

gboolean
acies_builder_read_totals (AciesBuilder *builder, AciesSpan span, gboolean of_command)
{
  Sums sums = { .partial = of_command };
  gboolean opens_with_total = acies_span_term (span, 0, "label-total") > 0;

  for (guint at = 0; at < span.n;)
    at += read_word (&sums, span, at);
  if (acies_span_names_troop (span) || acies_span_find_general (span) < span.n
          ? !opens_with_total || sums.n > 1
          : sums.foreign && !acies_span_mentions (span, "label-total"))
    return FALSE;
  if (sums.n == 0 && !acies_span_says_total (span))
    return FALSE;
  /* Points alone, ahead of the troops, are the budget. */
  if (!builder->started && !sums.labelled && sums.n > 0 && sums.totals[0].kind == TOTAL_POINTS)
    return FALSE;
  if (sums.foreign && !(opens_with_total && sums.n == 1))
    sums.n = 0;
  keep_totals (builder, &sums);
  acies_builder_record (builder, span, ACIES_FATE_SET_ASIDE, _ ("A total"));
  return TRUE;
}

guint
acies_builder_take_total (AciesBuilder *builder, AciesSpan span, guint at)
{
  Sums sums = { 0 };
  guint end = at;

  if (acies_span_match_terms (span, at, "label-derived") == NULL
      && (acies_span_figure (span, at) < 2 || acies_span_term (span, at + 1, "units") == 0))
    return 0;
  while (end < span.n && !sums.foreign && (sums.n == 0 || acies_span_gap_has (span, end, "/")))
    end += read_word (&sums, span, end);
  if (sums.n == 0 || sums.foreign)
    return 0;
  /* "VDT=17/9, or 19/10 with the option" */
  if (acies_span_term_before (span, at, "or") == 0)
    keep_totals (builder, &sums);
  return end - at;
}

static const AciesCommandTotals *
find_command_totals (const AciesArmy *army, const AciesTotals *totals, const AciesCommand *command)
{
  guint index = 0;

  return g_ptr_array_find (army->commands, command, &index)
             ? &g_array_index (totals->commands, AciesCommandTotals, index)
             : NULL;
}

/* Returns: -1 for what the game does not total. */
static int
get_figure (const AciesGame *game, Kind kind, const AciesTotals *army,
            const AciesCommandTotals *command)
{
  const char *value = acies_entry_text (acies_game_find (game, ACIES_KIND_TERM, "value"), "sums");
  int figure = 0;

  if (kind == TOTAL_UNITS)
    return command != NULL ? command->units : army->units;
  if (kind == TOTAL_POINTS)
    figure = command != NULL ? command->points : army->points;
  else if (kind == TOTAL_BREAK)
    figure = command != NULL ? command->break_value : army->break_value;
  else if (kind == TOTAL_VALUE && value != NULL)
    figure = command != NULL ? command->value : acies_totals_get_stat (army, value);
  else if (kind == TOTAL_INITIATIVE && command == NULL)
    figure = acies_totals_get_stat (army, "initiative");
  return figure > 0 ? figure : -1;
}

static char *
describe_disagreement (const Stated *total, int figure)
{
  switch (total->kind)
    {
    case TOTAL_UNITS:
      return g_strdup_printf (
          _ ("The list states %d as the number of units, but its lines come to %d."), total->number,
          figure);
    case TOTAL_BREAK:
      return g_strdup_printf (
          _ ("The list states %d as the break point, but its lines come to %d."), total->number,
          figure);
    case TOTAL_INITIATIVE:
      return g_strdup_printf (_ ("The list states %d as the initiative, but its lines come to %d."),
                              total->number, figure);
    default:
      return g_strdup_printf (_ ("The list states a total of %d, but its lines come to %d."),
                              total->number, figure);
    }
}

/* One total of points for each command is no total for the army. */
static const Stated *
find_army_points (const AciesBuilder *builder)
{
  const Stated *largest = NULL;
  const Stated *in_header = NULL;
  guint n = 0;

  for (guint i = 0; i < builder->stated->len; i++)
    {
      const Stated *total = &g_array_index (builder->stated, Stated, i);

      if (total->kind != TOTAL_POINTS || total->of_command || total->number == 0)
        continue;
      in_header = total->in_header ? total : in_header;
      n += !total->in_header;
      largest = largest == NULL || total->number > largest->number ? total : largest;
    }
  return n > 0 && (n != builder->commands->len || n == 1) ? largest : in_header;
}

static void
check_total (AciesBuilder *builder, const AciesTotals *totals, const Stated *total,
             gboolean is_army_points)
{
  const AciesCommandTotals *command = find_command_totals (builder->army, totals, total->command);
  int whole = get_figure (builder->game, total->kind, totals, NULL);
  int part = command != NULL ? get_figure (builder->game, total->kind, totals, command) : -1;
  int figure = total->of_command || (total->kind == TOTAL_POINTS && !is_army_points) ? part : whole;
  /* The army's own points are checked at each edit, and initiative rests on unconfirmed figures. */
  gboolean warns = !is_army_points && total->kind != TOTAL_INITIATIVE;

  if (figure < 0 || total->number == whole || (total->number == part && !is_army_points))
    return;

  g_autofree char *remark = describe_disagreement (total, figure);
  builder->reading->disagreements += total->kind != TOTAL_INITIATIVE;
  acies_review_item_remark (builder->review->items->pdata[total->item],
                            warns ? ACIES_RULE_STATED_TOTAL : NULL, "%s", remark);
}

void
acies_builder_check_totals (AciesBuilder *builder)
{
  if (builder->stated == NULL && builder->army->stated_total == 0)
    return;

  g_autoptr (AciesTotals) totals = acies_army_total (builder->game, builder->army);
  const Stated *points = builder->stated != NULL ? find_army_points (builder) : NULL;
  if (points != NULL)
    builder->army->stated_total = points->number;
  else if (builder->army->stated_total != 0)
    builder->reading->disagreements += builder->army->stated_total != totals->points;
  for (guint i = 0; builder->stated != NULL && i < builder->stated->len; i++)
    {
      const Stated *total = &g_array_index (builder->stated, Stated, i);

      if (total->item < builder->review->items->len)
        check_total (builder, totals, total, total == points);
    }
}
