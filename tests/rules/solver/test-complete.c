#include "io/games/acies-book.h"
#include "rules/army/acies-troops.h"
#include "rules/checks/acies-fixes.h"
#include "rules/solver/acies-complete.h"
#include "support/support.h"

#define LINES 3
#define TRIALS 60

static AciesBook *
get_book (void)
{
  return acies_catalogue_get_book (support_catalogue ());
}

/* Takes @army. */
static AciesArmy *
follow (AciesArmy *army, const AciesList *list)
{
  acies_book_follow (get_book (), support_adlg ("3"), army, list);
  acies_document_settle (&(AciesDocument){ .army = army });
  return army;
}

/* With no units at all, not even the compulsory ones. */
static AciesArmy *
new_empty (const AciesList *list, int budget)
{
  AciesArmy *army = follow (acies_army_new_for_game (support_adlg ("3"), budget), list);

  for (guint i = 0; i < army->commands->len; i++)
    g_ptr_array_set_size (((AciesCommand *) army->commands->pdata[i])->units, 0);
  return army;
}

static AciesArmy *
new_starter (const char *id)
{
  return new_empty (acies_book_find (get_book (), support_adlg ("3"), id), 200);
}

static const AciesGame *
get_game (const AciesArmy *army)
{
  return g_str_equal (army->game, "adlg") ? support_adlg ("3") : support_impetus ();
}

static AciesCompletion *
complete (const AciesArmy *army, AciesRequest request)
{
  g_autoptr (GError) error = NULL;
  AciesCompletion *completion = acies_army_complete (get_game (army), army, &request, NULL, &error);

  g_assert_no_error (error);
  g_assert_false (completion->unproven);
  return completion;
}

static int
get_legal_points (AciesArmy *army)
{
  g_autoptr (AciesReport) report =
      acies_evaluate (&(AciesDocument){ .army = army }, get_game (army));

  g_assert_true (acies_report_is_legal (report));
  return acies_report_get_totals (report, army->id)->points;
}

static AciesArmy *
get_answer (const AciesCompletion *completion)
{
  g_assert_cmpuint (completion->armies->len, >, 0);
  return completion->armies->pdata[0];
}

/* A NULL @troop counts the mounted. */
static int
count (const AciesArmy *army, const char *troop)
{
  g_autoptr (GPtrArray) units = acies_army_list_units (army);
  int total = 0;

  for (guint i = 0; i < units->len; i++)
    {
      const AciesUnit *unit = units->pdata[i];

      if (troop != NULL
              ? g_str_equal (unit->troop, troop)
              : acies_entry_flag (acies_unit_get_category (get_game (army), unit), "mounted"))
        total += (int) unit->count;
    }
  return total;
}

static char *
describe_changes (const AciesArmy *before, const AciesArmy *after)
{
  g_autoptr (GArray) changes = acies_army_list_changes (get_game (before), before, after);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < changes->len; i++)
    g_string_append_printf (text, "%s; ", g_array_index (changes, AciesArmyChange, i).text);
  return g_string_free (text, FALSE);
}

static void
test_starter_lists (void)
{
  g_autoptr (GPtrArray) lists = acies_book_list (get_book (), support_adlg ("3"), 0, NULL);

  g_assert_cmpuint (lists->len, >=, 60);
  for (guint i = 0; i < lists->len; i++)
    for (int budget = 100; budget <= 300; budget += 100)
      {
        g_autoptr (AciesArmy) army = new_empty (lists->pdata[i], budget);
        g_autoptr (AciesCompletion) completion = complete (army, (AciesRequest){ 0 });

        g_test_message ("%s, %d", army->list->id, budget);
        g_assert_cmpint (get_legal_points (get_answer (completion)), ==, budget);
        g_assert_cmpint (get_answer (completion)->commands->len, ==,
                         budget == 100 ? 1 : 1 + budget / 100);
      }
}

/* A list small enough to try every army of. At most half of the first line may be elite, and the
 * third is at most one for each of the second. */
typedef struct
{
  int least[LINES];
  int most[LINES];
  int price[LINES];
  int elite;
  int command;
} Small;

/* Returns: the most that an army of three corps can spend of 200 points, or -1. Each point of
 * command value costs 3. */
static int
try_all (const Small *list)
{
  int best = -1;

  for (int a = list->least[0]; a <= list->most[0]; a++)
    for (int b = list->least[1]; b <= list->most[1]; b++)
      for (int c = list->least[2]; c <= MIN (list->most[2], b); c++)
        for (int elite = 0; elite <= a / 2; elite++)
          for (int command = 0; command <= list->command; command++)
            {
              int points = a * list->price[0] + b * list->price[1] + c * list->price[2]
                           + elite * list->elite + 3 * command;

              if (a + b + c >= 3 && points <= 200)
                best = MAX (best, points);
            }
  return best;
}

static void
test_brute_force (void)
{
  static const char *const troops[] = { "heavy-spearmen", "medium-cavalry", "bowmen" };
  g_autoptr (GRand) random = g_rand_new_with_seed (8);
  int impossible = 0;
  int short_of_budget = 0;

  for (int trial = 0; trial < TRIALS; trial++)
    {
      Small small = { .elite = g_rand_int_range (random, 1, 12) };
      g_autoptr (GString) xml = g_string_new (NULL);

      small.command = g_rand_int_range (random, 1, 3);
      g_string_printf (xml, " command='%d'>", small.command);
      for (int i = 0; i < LINES; i++)
        {
          small.least[i] = g_rand_int_range (random, 0, 3);
          small.most[i] = small.least[i] + g_rand_int_range (random, 1, 5);
          small.price[i] = g_rand_int_range (random, 13, 60);
          g_string_append_printf (xml,
                                  "<line id='l%d' name='L%d' troop='%s' bounds='%d-%d' "
                                  "price='%d'/>",
                                  i, i, troops[i], small.least[i], small.most[i], small.price[i]);
        }
      g_string_append_printf (xml,
                              "<upgrade lines='l0' quality='elite' share='half' price='%d'/>"
                              "<ratio lines='l2' most='1/1' of='l1'/>",
                              small.elite);

      g_autoptr (AciesList) list = support_list (xml->str);
      g_autoptr (AciesArmy) army = new_empty (list, 200);
      g_autoptr (AciesCompletion) completion = complete (army, (AciesRequest){ 0 });
      int best = try_all (&small);

      g_test_message ("%s", xml->str);
      g_assert_cmpint (
          completion->armies->len > 0 ? get_legal_points (get_answer (completion)) : -1, ==, best);
      g_assert_cmpint (completion->conflicts->len > 0, ==, best < 0);
      impossible += best < 0;
      short_of_budget += best > 0 && best < 200;
    }
  g_assert_cmpint (impossible, >, 0);
  g_assert_cmpint (short_of_budget, >, TRIALS / 4);
}

static void
test_conflict (void)
{
  g_autoptr (AciesList) list =
      support_list ("><line id='guard' name='Guard' troop='heavy-cavalry' bounds='4-8'/>"
                    "<line id='levy' name='Peasants' troop='levy' bounds='0-2'/>"
                    "<line name='Archers' troop='bowmen' bounds='2-20'/>"
                    "<ratio lines='guard' most='1/1' of='levy'/>");
  g_autoptr (AciesArmy) army = new_empty (list, 200);
  g_autoptr (AciesCompletion) completion =
      complete (army, (AciesRequest){ .aim = ACIES_AIM_EITHER });
  g_autofree char *text = g_strjoinv ("\n", (char **) completion->conflicts->pdata);

  g_assert_cmpuint (completion->armies->len, ==, 0);
  g_assert_cmpuint (completion->conflicts->len, ==, 3);
  support_assert_match (text, "*Guard*4*");
  support_assert_match (text, "*Peasants*2*");
  g_assert_null (strstr (text, "Archers"));
}

static void
test_keeps_choices (void)
{
  const AciesList *list = acies_book_find (get_book (), support_adlg ("3"), "carthage");
  g_autoptr (AciesArmy) army = follow (
      support_army (support_adlg ("3"), "competent, 4 elephant mediocre | ordinary | ordinary"),
      list);
  g_autoptr (AciesCompletion) completion = complete (army, (AciesRequest){ .answers = 3 });
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_assert_false (completion->repaired);
  g_assert_cmpuint (completion->armies->len, ==, 3);
  for (guint i = 0; i < completion->armies->len; i++)
    {
      AciesArmy *answer = completion->armies->pdata[i];
      const AciesCommand *first = answer->commands->pdata[0];
      char *changes = describe_changes (army, answer);

      g_assert_cmpint (get_legal_points (answer), ==, 200);
      g_assert_cmpstr (first->general->grade, ==, "competent");
      g_assert_cmpstr (((AciesUnit *) first->units->pdata[0])->troop, ==, "elephant");
      g_assert_cmpint (count (answer, "elephant"), ==, 4);
      g_assert_null (strstr (changes, "Remove"));
      g_assert_true (g_hash_table_add (seen, changes));
    }
}

static void
test_leaning (void)
{
  g_autoptr (AciesArmy) army = new_starter ("carthage");
  g_autoptr (AciesCompletion) plain = complete (army, (AciesRequest){ 0 });
  g_autoptr (AciesCompletion) mounted =
      complete (army, (AciesRequest){ .leaning = ACIES_LEANING_MOUNTED });

  g_assert_cmpint (count (get_answer (mounted), NULL), >, count (get_answer (plain), NULL));
}

static void
test_repair (void)
{
  /* 12 × 9 + 10 × 8 + 5 × 4 = 208 points. Losing one spearman spends the most. */
  g_autoptr (AciesArmy) army =
      support_army (support_adlg ("3"), "ordinary, 12 heavy-cavalry | ordinary, 10 heavy-spearmen "
                                        "| ordinary, 5 light-infantry bow");
  g_autoptr (AciesCompletion) filled = complete (army, (AciesRequest){ 0 });
  g_autoptr (AciesCompletion) repaired = complete (army, (AciesRequest){ .aim = ACIES_AIM_REPAIR });
  g_autofree char *changes = describe_changes (army, get_answer (repaired));

  g_assert_cmpuint (filled->armies->len, ==, 0);
  g_assert_cmpstr (changes, ==, "Remove 1 × Heavy spearmen; ");
  g_assert_cmpint (get_legal_points (get_answer (repaired)), ==, 200);
}

static void
test_year (void)
{
  g_autoptr (AciesArmy) army = new_starter ("carthage");

  army->year = 180;

  g_autoptr (AciesCompletion) completion =
      complete (army, (AciesRequest){ .aim = ACIES_AIM_EITHER });
  g_assert_true (completion->repaired);
  g_assert_cmpint (get_answer (completion)->year, ==, -146);
}

static void
test_collection (void)
{
  static const struct
  {
    const char *troop;
    guint count;
  } owned[] = { { "heavy-spearmen", 7 }, { "heavy-cavalry", 5 } };
  g_autoptr (AciesList) list =
      support_list (" command='1'><line name='Foot' troop='heavy-spearmen' bounds='2-20'/>"
                    "<line name='Horse' troop='heavy-cavalry' bounds='0-3'/>"
                    "<line name='Archers' troop='bowmen' bounds='0-20'/>");
  g_autoptr (AciesArmy) army = new_empty (list, 200);
  g_autoptr (AciesCollection) collection = acies_collection_new ("adlg");

  for (gsize i = 0; i < G_N_ELEMENTS (owned); i++)
    acies_base_holding_add_role (acies_collection_add_holding (collection, NULL, owned[i].count),
                                 acies_unit_new (owned[i].troop, 1));

  g_autoptr (AciesCompletion) completion =
      complete (army, (AciesRequest){ .collection = collection });
  g_assert_cmpint (count (get_answer (completion), "bowmen"), ==, 0);
  g_assert_cmpint (count (get_answer (completion), "heavy-cavalry"), ==, 3);
  g_assert_cmpint (count (get_answer (completion), "heavy-spearmen"), >=, 2);
  g_assert_cmpint (count (get_answer (completion), "heavy-spearmen"), <=, 7);
}

static void
test_impetus (void)
{
  g_autoptr (AciesArmy) army = support_army (support_impetus (), "fair, 2 FP, 1 CM | fair, 1 S");

  army->budget = 300;

  g_autoptr (AciesCompletion) completion =
      complete (army, (AciesRequest){ .aim = ACIES_AIM_EITHER });
  g_assert_cmpint (get_legal_points (get_answer (completion)), ==, 300);

  g_autoptr (GError) error = NULL;
  army->budget = 0;
  g_assert_null (
      acies_army_complete (support_impetus (), army, &(AciesRequest){ 0 }, NULL, &error));
  support_assert_error (error, ACIES_ERROR_INVALID, "*budget*");
}

static void
test_cancel (void)
{
  g_autoptr (AciesArmy) army = new_starter ("carthage");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (
      acies_army_complete (support_adlg ("3"), army, &(AciesRequest){ 0 }, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_fixes (void)
{
  const AciesGame *game = support_adlg ("3");
  g_autoptr (AciesList) list =
      support_list ("><line name='Foot' troop='heavy-spearmen' bounds='2-4'/>"
                    "<line name='Horse' troop='heavy-cavalry' bounds='3-6'/>"
                    "<line name='Archers' troop='bowmen' bounds='0-20'/>");
  g_autoptr (AciesArmy) army = follow (
      support_army (game,
                    "ordinary, 7 heavy-spearmen | ordinary, 1 heavy-cavalry | ordinary, 2 bowmen"),
      list);
  g_autoptr (AciesReport) report = acies_evaluate (&(AciesDocument){ .army = army }, game);

  g_assert_cmpuint (report->findings->len, ==, 2);
  for (guint i = 0; i < 2; i++)
    {
      g_autofree char *fix = acies_finding_dup_fix (game, army, report->findings->pdata[i]);

      g_assert_cmpstr (fix, ==, i == 0 ? "Remove 3" : "Add 2");
      acies_finding_fix (game, army, report->findings->pdata[i]);
    }
  g_assert_cmpint (get_legal_points (army), ==, 4 * 8 + 3 * 9 + 2 * 7);
}

/* Five spearmen too many lie in three rows. After the last row has gone, the horse are as many too
 * many as the spearmen still are, and must be left alone. */
static void
test_fix_across_rows (void)
{
  const AciesGame *game = support_adlg ("3");
  g_autoptr (AciesList) list =
      support_list ("><line name='Horse' troop='heavy-cavalry' bounds='0-1'/>"
                    "<line name='Foot' troop='heavy-spearmen' bounds='0-2'/>"
                    "<line name='Archers' troop='bowmen' bounds='0-20'/>");
  g_autoptr (AciesArmy) army =
      follow (support_army (game, "ordinary, 3 heavy-spearmen, 4 heavy-cavalry"
                                  " | ordinary, 2 heavy-spearmen, 2 bowmen"
                                  " | ordinary, 2 heavy-spearmen, 2 bowmen"),
              list);
  g_autoptr (AciesReport) report = acies_evaluate (&(AciesDocument){ .army = army }, game);

  g_assert_cmpuint (report->findings->len, ==, 2);

  g_autofree char *fix = acies_finding_dup_fix (game, army, report->findings->pdata[1]);
  g_assert_cmpstr (fix, ==, "Remove 5");
  acies_finding_fix (game, army, report->findings->pdata[1]);

  g_autoptr (AciesTotals) totals = acies_army_total (game, army);
  g_assert_cmpint (totals->points, ==, 2 * 8 + 4 * 9 + 4 * 7);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/complete/starter-lists", test_starter_lists);
  g_test_add_func ("/complete/brute-force", test_brute_force);
  g_test_add_func ("/complete/conflict", test_conflict);
  g_test_add_func ("/complete/keeps-choices", test_keeps_choices);
  g_test_add_func ("/complete/leaning", test_leaning);
  g_test_add_func ("/complete/repair", test_repair);
  g_test_add_func ("/complete/year", test_year);
  g_test_add_func ("/complete/collection", test_collection);
  g_test_add_func ("/complete/impetus", test_impetus);
  g_test_add_func ("/complete/cancel", test_cancel);
  g_test_add_func ("/complete/fixes", test_fixes);
  g_test_add_func ("/complete/fix-across-rows", test_fix_across_rows);
  return g_test_run ();
}
