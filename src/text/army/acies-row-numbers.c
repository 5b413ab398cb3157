#include "text/army/acies-row-numbers.h"

#include <glib/gi18n.h>

#include "rules/army/acies-prices.h"
#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"

/* In "58 - Knights", a number above this is more likely a price than a count. */
#define LARGEST_SET_OFF_COUNT 24
/* After a typed profile, a number above this is a cost even where the row has no count. */
#define LARGEST_TRAILING_COUNT 8
#define LEAST_WHOLE_PROFILE 4

static gboolean
lists_give_cost (const AciesGame *game, const AciesUnit *unit)
{
  return acies_entry_figure (acies_unit_get_troop (game, unit), "price") == NULL
         && acies_game_find (game, ACIES_KIND_FIELD, ACIES_RATING_COST) != NULL;
}

/* The count among bare numbers such as "4 12 48", or -1 if they do not tell. */
static int
count_from_figures (const AciesTroopReading *row, int price)
{
  const int *figures = row->figures;
  gint64 last = figures[row->n_figures - 1];

  if ((gint64) figures[0] * price == last)
    return figures[0];
  if (figures[0] == price && (row->n_figures == 3 || last < price))
    return figures[1];
  if (figures[0] == price)
    return price > 0 && last % price == 0 ? (int) last / price : -1;
  return figures[0];
}

/* The count of a row with one bare number after its troop, or -1. */
static int
count_from_figure (AciesBuilder *builder, int figure, int price)
{
  gboolean reversed = (builder->known.reversed & ACIES_GUESS_BARE_NUMBER) != 0;

  builder->seen.needed = TRUE;
  builder->seen.guesses |= ACIES_GUESS_BARE_NUMBER;
  builder->seen.counts_lead += figure == price ? 1 : -1;
  if ((builder->known.counts_lead <= 0) != reversed || price == 1 || figure <= price / 2)
    return figure;
  return ABS (figure - price) > 1 ? -1 : 1;
}

/* "12 - Average command structure". */
static gboolean
settle_leading_number (AciesBuilder *builder, AciesTroopReading *row, int price)
{
  int number = (int) row->unit->count;
  gboolean is_train =
      acies_troop_is_train (builder->game, acies_unit_get_troop (builder->game, row->unit));

  builder->seen.needed = TRUE;
  if (builder->known.prices_lead || (is_train && number == price))
    {
      row->price = number;
      row->unit->count = 1;
      return price == 0 || number < 2 * price || lists_give_cost (builder->game, row->unit);
    }
  builder->seen.counts_lead++;
  return number <= LARGEST_SET_OFF_COUNT;
}

/* Lists print one unit's cost after its profile, and a row's after its name or an equals sign. Of
 * two numbers, the first is one unit's. */
static void
settle_bare_cost (AciesBuilder *builder, AciesTroopReading *row)
{
  guint n_ratings = row->unit->ratings != NULL ? g_strv_length (row->unit->ratings) : 0;

  if (row->price == 0 && row->n_figures == 2 && row->counted)
    {
      row->price = row->figures[0];
      row->figures[0] = row->figures[--row->n_figures];
      row->each = TRUE;
      return;
    }
  if (row->price == 0 && row->n_figures == 1
      && (row->counted || (n_ratings > 0 && row->figures[0] > LARGEST_TRAILING_COUNT)))
    row->price = row->figures[--row->n_figures];
  else if (row->price == 0 || row->each || row->summed || row->price_leads || row->n_figures > 0
           || n_ratings == 0)
    return;

  row->each = (n_ratings > 0) != ((builder->known.reversed & ACIES_GUESS_BARE_COST) != 0);
  row->each_guessed = row->each && n_ratings < LEAST_WHOLE_PROFILE && row->unit->count > 1
                      && (guint) row->price % row->unit->count == 0;
  builder->seen.guesses |= ACIES_GUESS_BARE_COST;
}

gboolean
acies_builder_settle_count (AciesBuilder *builder, AciesTroopReading *row)
{
  int price = acies_unit_get_price (builder->game, builder->army, row->unit);
  int figure = row->n_figures > 0 ? row->figures[0] : 0;
  int count = 1;

  if (lists_give_cost (builder->game, row->unit))
    settle_bare_cost (builder, row);
  builder->seen.prices_lead |= row->price_leads;
  if (row->counted && row->set_off && row->price == 0 && row->n_figures == 0)
    return settle_leading_number (builder, row, price);
  builder->seen.counts_lead += row->counted;
  if (row->counted)
    return TRUE;

  /* "Poor command structure 0" */
  if (row->n_figures == 1 && figure == price
      && acies_troop_is_train (builder->game, acies_unit_get_troop (builder->game, row->unit))
      && price != 1)
    count = 1;
  else if (row->n_figures > 1)
    count = count_from_figures (row, price);
  else if (row->n_figures == 1 && row->price == 0)
    count = count_from_figure (builder, figure, price);
  else if (row->n_figures == 1)
    count = row->each || figure != price || (gint64) figure * price == row->price
                ? figure
                : row->price / MAX (price, 1);
  else if (price > 0 && row->price >= 2 * price && !lists_give_cost (builder->game, row->unit))
    count = -1;
  row->unit->count = (guint) MAX (count, 0);
  return count >= 0;
}

static void
set_cost (AciesUnit *unit, guint cost)
{
  g_autofree char *text = g_strdup_printf ("%u", cost);

  acies_ratings_set (&unit->ratings, ACIES_RATING_COST, text);
}

void
acies_rows_take_stated_cost (const AciesGame *game, GPtrArray *rows, AciesTroopReading *row)
{
  AciesUnit *unit = rows->pdata[0];
  guint shares = row->each ? 1 : unit->count;
  guint dearer = (guint) row->price % shares;

  if (row->price == 0 || rows->len > 1 || !lists_give_cost (game, unit)
      || (guint) row->price / shares >= ACIES_MAX_PRICE - 1
      || acies_ratings_get (unit->ratings, ACIES_RATING_COST) != NULL
      || (dearer > 0 && acies_unit_get_ranks (unit) > 1))
    return;
  set_cost (unit, (guint) row->price / shares);
  if (dearer == 0)
    return;

  AciesUnit *more = acies_unit_copy (unit);
  more->count = dearer;
  unit->count -= dearer;
  set_cost (more, (guint) row->price / shares + 1);
  g_ptr_array_insert (rows, 0, more);
}

static void
remark_on_price (AciesBuilder *builder, AciesReviewItem *item, int stated, int price)
{
  builder->reading->disagreements++;
  acies_review_item_remark (item, NULL, _ ("The list says %d, and Acies makes it %d."), stated,
                            price);
}

static int
sum_prices (const AciesBuilder *builder, const GPtrArray *rows)
{
  int sum = 0;

  for (guint i = 0; i < rows->len; i++)
    if (((AciesUnit *) rows->pdata[i])->count <= ACIES_MAX_UNITS)
      sum += acies_row_get_price (builder->game, builder->army, rows->pdata[i]);
  return sum;
}

static int
get_general_price (const AciesBuilder *builder, const AciesGeneralReading *reading)
{
  AciesGeneral general = *reading->general;

  if (general.grade == NULL)
    general.grade = (char *) acies_game_get_usual_id (builder->game, ACIES_KIND_GRADE);
  return acies_general_get_price (builder->game, builder->army, &general);
}

static gboolean
is_explained (const AciesBuilder *builder, const GPtrArray *rows, int figure, int sum)
{
  for (guint i = 0; i < rows->len; i++)
    if (figure == acies_unit_get_price (builder->game, builder->army, rows->pdata[i]))
      return TRUE;
  return figure == sum;
}

/* The 3 of "6 warriors, 3 Large Units". */
static gboolean
counts_large_units (const AciesUnit *unit, int figure)
{
  gint64 ranks = acies_unit_get_ranks (unit);

  return ranks > 1 && figure * ranks == unit->count;
}

void
acies_builder_check_row_numbers (AciesBuilder *builder, const GPtrArray *rows,
                                 const AciesTroopReading *row, AciesReviewItem *item)
{
  const AciesUnit *first = rows->pdata[0];
  gboolean count_found = row->counted;
  int sum = sum_prices (builder, rows);

  if (row->price > 0 && !is_explained (builder, rows, row->price, sum))
    remark_on_price (builder, item, row->price,
                     row->each ? acies_unit_get_price (builder->game, builder->army, first) : sum);
  if (row->each_guessed)
    acies_review_item_remark (item, ACIES_RULE_GUESSED,
                              _ ("%d is taken as the cost of each unit, and not of the row."),
                              row->price);
  for (guint i = 0; i < row->n_figures; i++)
    if (!count_found && (guint) row->figures[i] == row->unit->count)
      count_found = TRUE;
    else if (!is_explained (builder, rows, row->figures[i], sum)
             && !counts_large_units (first, row->figures[i]))
      remark_on_price (builder, item, row->figures[i], sum);

  /* Among counted rows, a bare "Skirmishers" may be a heading. */
  if (count_found || row->price > 0 || row->n_figures > 0 || builder->answer_depth > 0
      || acies_troop_is_train (builder->game, acies_unit_get_troop (builder->game, first)))
    return;
  builder->seen.needed = TRUE;
  if (builder->known.counts_lead > 0)
    acies_review_item_remark (item, ACIES_RULE_GUESSED, "%s",
                              _ ("It has no count, and is taken as one unit."));
}

void
acies_builder_drop_shared_price (const AciesBuilder *builder, AciesGeneralReading *reading,
                                 const GPtrArray *rows)
{
  int sum = sum_prices (builder, rows);

  while (reading->n_figures > 0
         && (is_explained (builder, rows, reading->figures[reading->n_figures - 1], sum)
             || reading->figures[reading->n_figures - 1]
                    == sum + get_general_price (builder, reading)))
    reading->n_figures--;
}

void
acies_builder_check_general_price (AciesBuilder *builder, const AciesGeneralReading *reading,
                                   AciesReviewItem *item)
{
  /* A minus sign is no part of a number. */
  int price = get_general_price (builder, reading);

  for (guint i = 0; i < reading->n_figures; i++)
    if (reading->figures[i] != ABS (price) && reading->figures[i] != (int) reading->count
        && reading->figures[i] != ABS (price) * (int) MIN (reading->count, ACIES_MAX_COMMANDS))
      acies_review_item_remark (item, NULL, _ ("The list says %d, and Acies makes it %d."),
                                reading->figures[i], price);
}
