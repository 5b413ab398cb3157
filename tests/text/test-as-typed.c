#include "io/storage/acies-files.h"
#include "support/support.h"

/* Whole files as players bring them. Each total is worked out by hand from the price lists. */

typedef struct
{
  const char *file;
  AciesImportOptions options;
  const char *game;
  int units;
  int points;           /* Or -1 where it is not checked. */
  const char *commands; /* The units of each; may be NULL. */
  const char *findings; /* A pattern for support_summarise(). */
} Case;

#define V3 { "adlg", "3" }, "adlg 3"
#define V4 { "adlg", "4" }, "adlg 4"
#define IMPETUS { "impetus" }, "impetus bi2"
#define WORKBOOK V3, 12, 3 + 4 * 11 + 2 * 7 + 6 * 8, "6 6"

static const Case cases[] = {
  { "01-generals-in-a-sentence.txt", V4, 21, 12 + 2 * 16 + 4 * 13 + 3 * 6 + 4 * 9 + 4 * 8 + 4 * 4,
    "21 0 0", "army.unsplit:warning command.units:error" },
  { "02-generals-as-a-group.txt", V3, 25, 3 * -3 + 3 * 11 + 10 * 9 + 8 * 6 + 4 * 5, "23 1 1",
    "army.unsplit:warning" },
  { "03-historical-names.txt", V4, 24,
    9 + 6 * 8 + 2 * 10 + 2 * 5 + 4 * 6 + 3 * 7 + 2 * 4 + 3 * 7 + 2 * 6, "10 9 5",
    "unit.assumed:warning" },
  { "04-row-to-split.txt", V4, 21, 9 + 6 * 11 + 2 * 13 + 4 * 4 + 3 * 10 + 12 + 2 * 6 + 3 * 7,
    "12 6 3", "text.guessed:warning" },
  { "05-french-corps-on-a-line.txt", V4, 23,
    9 + 5 * 12 + 2 * 6 + 2 * 7 + 5 * 8 + 3 * 4 + 3 + 3 * 5 + 2 * 7, "9 9 5",
    "text.guessed:warning" },
  { "06-french-name-then-type.txt", V3, 16, 6 + 4 * 12 + 2 * 6 + 5 * 11 + 2 * 13 + 3 * 7, "6 7 3",
    "" },
  { "07-unit-total-and-asides.txt", V3, 20, 9 + 5 * 11 + 3 * 4 + 4 * 6 + 2 * 7 + 4 * 9 + 2 * 4,
    "8 6 6", "" },
  { "08-prose.txt", V3, 6, 3 * 11 + 2 * 6 + 3, "6",
    "army.chief:error army.commands:error command.general:error" },
  { "09-run-on-line.txt", V4, 13, -1, "13", "*command.general:error unit.assumed:warning" },
  { "10-impetus-price-column.txt", IMPETUS, 10, 12 + 30 + 58 + 66 + 72 + 12, "10",
    "unit.profile:warning*" },
  { "11-impetus-options-and-or.txt", IMPETUS, 9, 0, "9",
    "text.guessed:warning text.set-aside:warning" },
  { "12-impetus-general-marker.txt", IMPETUS, 9, 0, "9", "" },
  { "13-game-not-named.txt", { 0 }, "impetus bi2", 8, 0, "8", "" },
  { "14-gboh-totals-and-pivot.tsv", { 0 }, "gboh chandragupta", 8, 0, "8", "army.leaders:warning" },
  { "15-tick-in-a-column.csv", V3, 23, 6 + 8 * 11 + 8 * 10 + 7 * 8, "8 8 7", "army.budget:error" },
  { "16-impetus-type-with-a-digit.txt", { 0 }, "impetus bi2", 2, 0, "2", "" },
  { "17-impetus-general-in-options.csv", { 0 }, "impetus bi2", 1, 0, "1", "" },
  { "18-edition-with-a-point.txt", { .usual_edition = "3" }, "adlg 4", 23, 200, "9 8 6", "" },
  { "19-chatter-and-edits.txt", V4, 21, 3 + 2 * 9 + 2 * 11 + 2 * 6 + 12 * 8 + 2 * 9 + 7, "6 12 3",
    "text.set-aside:warning" },
  { "20-hidden-row.xlsx", WORKBOOK, "army.commands:error text.set-aside:warning" },
  { "21-hidden-column.xlsx", WORKBOOK, "army.commands:error text.set-aside:warning" },
  { "22-macro-workbook.xlsm", WORKBOOK, "army.commands:error" },
  { "23-libreoffice.ods", WORKBOOK, "army.commands:error" },
  { "26-formula-never-calculated.xlsx", V3, 8, 3 + 2 * 7 + 6 * 8, "2 6", "*unit.unread:error" },
  { "30-windows-1252.csv",
    { "adlg", "4", .encoding = "WINDOWS-1252" },
    "adlg 4",
    4,
    4 * 9,
    "4",
    "*" },
};

/* These are too large to keep with the project. */
static const Case outside_cases[] = {
  { "24-large-lookup-sheet.xlsx", WORKBOOK, "army.commands:error" },
  { "25-formatted-blanks.xlsx", WORKBOOK, "army.commands:error" },
};

static AciesReport *
evaluate_file (const char *path, const AciesImportOptions *options, AciesDocument **document)
{
  g_autoptr (GError) error = NULL;

  *document = acies_document_load (support_catalogue (), path, options, &error);
  g_assert_no_error (error);
  return acies_evaluate (*document,
                         acies_catalogue_get_document_game (support_catalogue (), *document, NULL));
}

static AciesReport *
evaluate_case (const char *file, const AciesImportOptions *options, AciesDocument **document)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data", "as-typed", file, NULL);

  return evaluate_file (path, options, document);
}

static void
assert_result (const Case *test, const AciesDocument *document, const AciesReport *report)
{
  const AciesTotals *totals = report->totals->pdata[0];
  g_autofree char *game = g_strjoin (" ", document->army->game, document->army->edition, NULL);
  g_autofree char *findings = support_summarise (report);
  g_autoptr (GString) commands = g_string_new (NULL);

  for (guint i = 0; i < totals->commands->len; i++)
    g_string_append_printf (commands, "%s%d", i > 0 ? " " : "",
                            g_array_index (totals->commands, AciesCommandTotals, i).units);
  g_assert_cmpstr (game, ==, test->game);
  g_assert_cmpint (totals->units, ==, test->units);
  g_assert_cmpint (test->points >= 0 ? totals->points : -1, ==, test->points);
  g_assert_cmpstr (commands->str, ==, test->commands);
  support_assert_match (findings, test->findings);
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (AciesDocument) document = NULL;
  g_autoptr (AciesReport) report = evaluate_case (test->file, &test->options, &document);

  assert_result (test, document, report);
}

static void
test_outside_case (gconstpointer data)
{
  const Case *test = data;
  g_autofree char *name = g_build_filename ("cases", "as-typed", test->file, NULL);
  g_autofree char *path = support_shared_path (name);
  g_autoptr (AciesDocument) document = NULL;
  g_autoptr (AciesReport) report =
      path != NULL ? evaluate_file (path, &test->options, &document) : NULL;

  if (report != NULL)
    assert_result (test, document, report);
}

static void
test_stats (void)
{
  static const struct
  {
    const char *file;
    const char *stat;
    int value;
  } stats[] = {
    { "11-impetus-options-and-or.txt", "vd", 3 * 3 + 2 * 2 + 2 + 2 },
    { "12-impetus-general-marker.txt", "vd", 2 * 3 + 3 * 2 + 2 * 2 + 2 },
    { "13-game-not-named.txt", "vd", 2 * 3 + 3 * 2 + 2 + 1 },
    { "14-gboh-totals-and-pivot.tsv", "size", 3 * 10 + 2 * 4 + 3 * 5 },
    { "16-impetus-type-with-a-digit.txt", "vd", 2 * 3 },
    { "17-impetus-general-in-options.csv", "vd", 3 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (stats); i++)
    {
      g_autoptr (AciesDocument) document = NULL;
      g_autoptr (AciesReport) report = evaluate_case (stats[i].file, NULL, &document);

      g_assert_cmpint (acies_totals_get_stat (report->totals->pdata[0], stats[i].stat), ==,
                       stats[i].value);
    }
}

static void
test_faulty_cells (void)
{
  static const char *const faults[][2] = {
    { "26-formula-never-calculated.xlsx", "*formula “=2+2” was never calculated*" },
    { "27-ratings-turned-into-dates.xlsx", "*into the date “2026-10-06”*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (AciesDocument) document = NULL;
      g_autoptr (AciesReport) report = evaluate_case (faults[i][0], NULL, &document);
      g_autoptr (GPtrArray) findings = acies_report_list (report, ACIES_TOPIC_ARMY, 0);

      support_assert_match (((AciesFinding *) findings->pdata[0])->message, faults[i][1]);
    }
}

/* The counts are those of the files' README and of cases/hex-scenarios.md. No game is named. */
static void
test_orders_of_battle (void)
{
  static const struct
  {
    const char *file;
    const char *army;
    int units;
    guint leaders;
  } orders[] = {
    { "Cunaxa/Army_Empire.tsv", NULL, 47 },
    { "Cunaxa/Army_Rebels.tsv", NULL, 30 },
    { "Cunaxa/Cunaxa.xlsx", "Empire", 47 },
    { "Cunaxa/Leaders_Empire.tsv", NULL, 0, 4 },
    { "Erigon/Army_Macedonian.tsv", NULL, 16 },
    { "Erigon/Army_Phocian.tsv", NULL, 19 },
    { "Erigon/Erigon.xlsx", "Macedonian", 16 },
    { "Erigon/Erigon.xlsx", "Phocian", 19 },
    { "Erigon/Leaders_Phocian.tsv", NULL, 0, 3 },
    { "Hydaspes/Army_Indian.tsv", NULL, 59 },
    { "Hydaspes/Army_Macedonian.tsv", NULL, 29 },
    { "Hydaspes/Hydaspes.xlsx", "Indian", 59 },
    { "Hydaspes/Hydaspes.xlsx", "Macedonian", 29 },
    { "Hydaspes/Leaders_Macedonian.tsv", NULL, 0, 3 }, /* A fourth is marked absent. */
    { "Jaxartes/Army_Macedonian.tsv", NULL, 25 },
    { "Zama/Army_Carthaginian.tsv", NULL, 94 },
    { "Zama/Army_Roman.tsv", NULL, 106 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
    {
      g_autofree char *name = g_build_filename ("outside", "gboh", orders[i].file, NULL);
      g_autofree char *path = support_shared_path (name);
      g_autoptr (AciesDocument) document = NULL;

      if (path == NULL)
        return;

      g_autoptr (AciesReport) report =
          evaluate_file (path, &(AciesImportOptions){ .army = orders[i].army }, &document);
      g_assert_cmpstr (document->army->game, ==, "gboh");
      g_assert_cmpint (((AciesTotals *) report->totals->pdata[0])->units, ==, orders[i].units);
      g_assert_cmpuint (document->army->commands->len, ==, MAX (orders[i].leaders, 1));
      g_assert_true (acies_report_is_legal (report));
    }
}

static void
add_cases (const Case *tests, gsize n, GTestDataFunc func)
{
  for (gsize i = 0; i < n; i++)
    {
      g_autofree char *path = g_strconcat ("/as-typed/", tests[i].file, NULL);

      g_test_add_data_func (path, &tests[i], func);
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  add_cases (cases, G_N_ELEMENTS (cases), test_case);
  add_cases (outside_cases, G_N_ELEMENTS (outside_cases), test_outside_case);
  g_test_add_func ("/as-typed/stats", test_stats);
  g_test_add_func ("/as-typed/faulty-cells", test_faulty_cells);
  g_test_add_func ("/as-typed/orders-of-battle", test_orders_of_battle);
  return g_test_run ();
}
