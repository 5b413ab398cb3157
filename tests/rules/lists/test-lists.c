#include "rules/lists/acies-matching.h"
#include "rules/lists/acies-offers.h"
#include "support/support.h"

#define LEVY "<line name='Mob' troop='levy'/>"
#define PIKES(rest) "><line name='Phalanx' troop='pikemen' " rest "</line>"
#define SHARE(share) PIKES ("><upgrade quality='elite' share='" share "'/>")
#define FOOT(rest)                                                                                 \
  "><line name='Foot' " rest                                                                       \
  "><profile troop='levy'/><profile name='Pikes' id='pikes' troop='pikemen' bounds='0-3'/></line>"
#define BOTH(rest) PIKES (">") LEVY rest
#define SEA_LEAGUE                                                                                 \
  "id='sea' years='300-100 BC'><line troop='levy' bounds='4-7' general='yes' price='2'/>"
#define CASE_4                                                                                     \
  "competent included, 3 light-cavalry javelin, 4 heavy-swordsmen impact mediocre | competent included, 2 light-cavalry javelin, 4 javelinmen, 2 light-infantry javelin"

typedef struct
{
  const char *list;
  const char *inside;
  const char *outside;
  const char *finding; /* The one that @outside gets: "rule:severity message", or its start. */
  int year;
  int budget;
  const char *options;
} Edge;

static const Edge edges[] = {
  { PIKES ("bounds='2-4'>"), "2 pikemen", "1 pikemen",
    "list.minimum:error Phalanx: 1 taken, the list asks for at least 2." },
  { PIKES ("bounds='2-4'>"), "2 pikemen | 2 pikemen", "2 pikemen | 3 pikemen",
    "list.maximum:error Phalanx: 5 taken, the list allows at most 4." },
  { PIKES (">"), "9 pikemen", "1 levy",
    "list.troops:error Levy: 1 taken, the list “Test” has none." },
  { PIKES (">"), "1 pikemen ordinary", "1 pikemen elite",
    "list.troops:error Pikemen, elite: 1 taken" },
  { FOOT ("bounds='0-5'"), "2 levy, 3 pikemen", "3 levy, 3 pikemen", "list.maximum:error Foot: 6" },
  { FOOT ("bounds='0-5'"), "3 pikemen", "4 pikemen", "list.maximum:error Pikes: 4" },
  { FOOT ("same-profile='yes'"), "1 levy | 2 levy", "1 levy | 2 pikemen",
    "list.same-profile:error Foot: the 3" },
  { PIKES ("><upgrade quality='elite' bounds='0-2'/>"), "2 pikemen elite, 3 pikemen",
    "3 pikemen elite", "list.upgrade:error Phalanx, elite: 3 taken, the list allows at most 2." },
  { SHARE ("half"), "2 pikemen elite, 2 pikemen", "3 pikemen elite, 2 pikemen",
    "list.upgrade:error Phalanx, elite: 3 of 5 taken, the list allows at most half, which is 2." },
  { SHARE ("all-or-none"), "3 pikemen elite", "3 pikemen elite, 1 pikemen",
    "list.upgrade:error Phalanx, elite: 3 of 4" },
  { SHARE ("all-or-none"), "3 pikemen", "1 pikemen elite, 3 pikemen", "list.upgrade:error" },
  { SHARE ("all-half-or-none"), "2 pikemen elite, 3 pikemen", "1 pikemen elite, 4 pikemen",
    "list.upgrade:error" },
  { SHARE ("all-half-or-none"), "3 pikemen elite, 2 pikemen", "4 pikemen elite, 1 pikemen",
    "list.upgrade:error" },
  { SHARE ("all"), "2 pikemen elite", "2 pikemen elite, 1 pikemen",
    "list.upgrade:error Phalanx, elite: 2 of 3 taken, the list asks for all." },
  { PIKES (
        "><upgrade quality='elite' bounds='0-1'/>") "<upgrade lines='phalanx' quality='elite' bounds='0-3'/>",
    "3 pikemen elite", "4 pikemen elite", "list.upgrade:error" },
  { PIKES ("><upgrade quality='elite' years='from 100'/>"), "1 pikemen", "1 pikemen elite",
    "list.unavailable:error Phalanx, elite: 1 taken, but the list has this only under “From 100 AD”.",
    99 },
  { "><line troop='heavy-swordsmen' options='impetuous'><upgrade options='impact'/></line>",
    "1 heavy-swordsmen impact", "1 heavy-swordsmen", "list.troops:error" },
  { "><block years='before 55 BC'>" LEVY "</block><line troop='pikemen' years='from 55 BC'/>",
    "1 levy", "1 pikemen", "list.unavailable:error", -56 },
  { "><block years='before 55 BC'>" LEVY "</block><line troop='pikemen' years='from 55 BC'/>",
    "1 pikemen", "1 levy", "list.unavailable:error", -55 },
  { PIKES ("years='1066' bounds='2-3'>") LEVY, "1 levy", "4 pikemen", "list.maximum:error" },
  { "><option id='a'/><block if='a'><block years='1-9'><line troop='levy' bounds='2+'/></block></block>",
    "2 levy", "1 levy", "list.minimum:error", 9, 0, "a" },
  { PIKES ("unless='a'>") LEVY "<option id='a' name='King'/>", "1 levy", "1 pikemen",
    "list.unavailable:error Phalanx: 1 taken, but the list has this only under “Not with King”.", 1,
    0, "a" },
  { PIKES ("bounds='2-4'>") "<line name='Mob' troop='levy' replaces='phalanx'/>", "4 levy",
    "5 levy", "list.maximum:error Mob: 5" },
  { PIKES ("bounds='2-4'>") "<line name='Mob' troop='levy' replaces='phalanx' bounds='0-9'/>",
    "9 levy", "1 pikemen",
    "list.unavailable:error Phalanx: 1 taken, but the list replaces them with Mob." },
  { PIKES ("bounds='2-4'>") "<line name='Mob' troop='levy' replaces-some='phalanx' bounds='0-2'/>",
    "2 levy", "2 levy, 3 pikemen", "list.maximum:error Phalanx / Mob: 5" },
  { PIKES ("bounds='2-4'>") LEVY "<ban lines='phalanx'/>", "1 levy", "2 pikemen",
    "list.unavailable:error" },
  { BOTH ("<ratio lines='mob' least='1/4' of='phalanx'/>"), "1 levy, 7 pikemen",
    "1 levy, 8 pikemen",
    "list.ratio:error Mob: 1 taken, the list asks for at least 2 with 8 Phalanx." },
  { BOTH ("<ratio lines='mob' least='1/4' of='phalanx' round-up='yes'/>"), "1 levy, 4 pikemen",
    "1 levy, 5 pikemen", "list.ratio:error" },
  { BOTH ("<ratio lines='mob' most='1/3'/>"), "2 levy, 4 pikemen", "2 levy, 3 pikemen",
    "list.ratio:error Mob: 2 taken, the list allows at most 1 with 5 units in all." },
  { BOTH ("<total lines='mob phalanx' bounds='3-4'/>"), "2 levy, 2 pikemen", "3 levy, 2 pikemen",
    "list.maximum:error" },
  { BOTH ("<total lines='mob phalanx' bounds='3-4'/>"), "1 levy, 2 pikemen", "1 levy, 1 pikemen",
    "list.minimum:error" },
  { BOTH ("<exclusion lines='mob' with='phalanx'/>"), "2 levy", "2 levy, 1 pikemen",
    "list.exclusion:error Mob: 2 taken with 1 Phalanx, the list allows one or the other." },
  { BOTH ("<ally list='sea'/><exclusion lines='mob' with='sea'/>"),
    "1 pikemen | ordinary allied, 2 levy", "1 levy | ordinary allied, 2 levy",
    "list.exclusion:error" },
  { PIKES ("commander='chief'>"), "ordinary, 1 pikemen | ordinary",
    "ordinary | ordinary, 1 pikemen", "list.commander:error" },
  { PIKES ("commander='one'>"), "ordinary | 1 pikemen, 1 pikemen", "1 pikemen | 1 pikemen",
    "list.commander:error" },
  { PIKES ("general='yes'>") "<line troop='bowmen'/>", "ordinary included, 1 bowmen, 1 pikemen",
    "ordinary included, 1 bowmen", "list.general:error" },
  { PIKES ("general='chief'>"), "ordinary included, 1 pikemen",
    "ordinary | ordinary included, 1 pikemen", "list.general:error" },
  { PIKES ("general='sub'>"), "ordinary | ordinary included, 1 pikemen",
    "ordinary included, 1 pikemen", "list.general:error" },
  { "command='3'>", "brilliant | competent", "brilliant | brilliant",
    "list.command-value:error The commanders use a command value of 4, the list allows at most 3." },
  { "command='3'><block years='5' command='1'/>", "competent", "brilliant",
    "list.command-value:error", 5 },
  { "command='3'>", "brilliant", "brilliant | competent", "list.command-value:warning", 0, 100 },
  { "command='3'>", "brilliant | brilliant", "brilliant | brilliant | competent",
    "list.command-value:error", 0, 300 },
  { "><strategist name='Arcas' years='220-201 BC'/>", "brilliant", "strategist",
    "list.strategist:error", -200 },
  { PIKES ("bounds='3-5'>"), "2 pikemen", "1 pikemen", "list.minimum:warning", 0, 100 },
  { PIKES ("bounds='3-5'>"), "3 pikemen", "4 pikemen", "list.maximum:warning", 0, 120 },
  { PIKES ("bounds='3-5'>"), "4 pikemen", "3 pikemen", "list.minimum:error", 0, 300 },
  { PIKES ("bounds='3-5'>"), "7 pikemen", "8 pikemen", "list.maximum:error", 0, 300 },
  { PIKES ("bounds='3-5'>"), "7 pikemen", "8 pikemen", "list.maximum:warning", 0, 350 },
  { "><line troop='fortification' bounds='0-4'/>", "4 fortification", "5 fortification",
    "list.maximum:error" },
  { "><line troop='fortified-camp'/>", "1 fortified-camp", "1 sacred-camp", "list.troops:error" },
  { "><ally list='sea'/>", "ordinary | ordinary allied, 2 levy",
    "ordinary | ordinary allied, 1 levy",
    "list.minimum:error Levy (Test ally): 1 taken, the list asks for at least 2." },
  { "><ally list='sea'/>", "ordinary | ordinary allied, 4 levy",
    "ordinary | ordinary allied, 5 levy", "list.maximum:warning" },
  { PIKES (">") "<ally list='sea'/>", "1 pikemen | ordinary allied, 2 levy",
    "1 levy | ordinary allied, 2 levy", "list.troops:error" },
  { "><ally name='Clans'><line troop='levy' bounds='4-7'/></ally>",
    "ordinary | ordinary allied, 4 levy", "ordinary | ordinary allied, 3 levy",
    "list.minimum:error" },
  { "><ally list='sea' years='before 150 BC'/>", "ordinary | ordinary",
    "ordinary | ordinary allied, 2 levy", "list.ally:error", -150 },
  { "><ally list='sea'/>", "ordinary | ordinary", "ordinary | ordinary allied, 2 levy",
    "list.ally-year:warning", -99 },
  { "><line name='A' troop='levy' bounds='0-2'/><line name='B' troop='levy' bounds='0-5'/>",
    "5 levy, 2 levy", "5 levy, 3 levy", "list.maximum:error" },
  { "><line name='A' troop='levy' bounds='2-3'/><line name='B' troop='levy' bounds='2-5'/>",
    "8 levy", "9 levy", "list.maximum:error" },
  { "partial='yes'><line troop='levy' bounds='0-2'/>", "2 levy, 9 pikemen, 1 levy mediocre",
    "3 levy", "list.maximum:error" },
};

/* Takes @list. */
static AciesArmy *
new_army (AciesList *list, const char *recipe, int year, int budget, const char *options)
{
  AciesArmy *army = support_army (support_adlg (NULL), recipe);

  army->list = list;
  army->year = year;
  army->budget = budget != 0 ? budget : 200;
  army->options = acies_set_parse (options);
  g_ptr_array_add (army->ally_lists, support_list (SEA_LEAGUE));
  acies_army_match (support_adlg (NULL), army);
  return army;
}

/* Takes @document. Returns a line for each finding whose rule starts with @prefix. */
static char *
dup_findings (AciesDocument *document, const char *prefix)
{
  g_autoptr (AciesDocument) owned = document;
  g_autoptr (AciesReport) report = acies_evaluate (owned, support_adlg (NULL));
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < report->findings->len; i++)
    {
      const AciesFinding *finding = report->findings->pdata[i];

      if (g_str_has_prefix (finding->rule, prefix))
        g_string_append_printf (text, "%s%s:%s %s", text->len > 0 ? "\n" : "", finding->rule,
                                acies_severity_get_id (finding->severity), finding->message);
    }
  return g_string_free (text, FALSE);
}

/* Takes @found. An empty @start is for no finding. */
static void
assert_one (char *found, const char *start)
{
  g_autofree char *owned = found;

  if (*start == '\0' || !g_str_has_prefix (owned, start) || strchr (owned, '\n') != NULL)
    g_assert_cmpstr (owned, ==, start);
}

/* Takes @army. */
static void
assert_army (AciesArmy *army, const char *start)
{
  assert_one (dup_findings (acies_document_new_army (army), "list."), start);
}

static void
test_edges (void)
{
  for (const Edge *edge = edges; edge < edges + G_N_ELEMENTS (edges); edge++)
    {
      g_test_message ("%s", edge->list);
      assert_army (new_army (support_list (edge->list), edge->inside, edge->year, edge->budget,
                             edge->options),
                   "");
      assert_army (new_army (support_list (edge->list), edge->outside, edge->year, edge->budget,
                             edge->options),
                   edge->finding);
    }
}

static void
test_years_and_options (void)
{
  static const struct
  {
    int year;
    const char *options;
    const char *finding;
  } cases[] = {
    { -10, "a", "" },
    { 10, "b", "" },
    { -11, "a", "list.year:error The army is of 11 BC" },
    { 11, "a", "list.year:error" },
    { 1, NULL, "list.option:error A / B: none chosen" },
    { 1, "a b", "list.option:error A / B: 2 chosen" },
    { 1, "a z", "list.option:error The list has no option “z”." },
    { 5, "a c", "" },
    { 4, "a c", "list.option:error C is chosen, but" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_army (
        new_army (
            support_list (
                "years='10 BC to 10 AD'><option name='A' group='g' required='yes'/><option name='B' group='g'/><option name='C' years='from 5'/>"),
            "ordinary", cases[i].year, 0, cases[i].options),
        cases[i].finding);
}

static void
test_named_generals (void)
{
  static const char *const cases[][3] = {
    { "Hannibal Barca", "strategist, 1 pikemen", "" },
    { "Hanno", "strategist",
      "list.strategist:error Strategist: the list names Hannibal for this year, and not Hanno." },
    { "Hannibal", "ordinary", "list.minimum:error" },
    { "Hanno", "ordinary, 1 pikemen",
      "list.commander:error Phalanx: 1 under another commander, the list allows them only under Hannibal." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      AciesArmy *army =
          new_army (support_list (PIKES (
                        "commander='Hannibal' bounds='1-2'>") "<strategist name='Hannibal'/>"),
                    cases[i][1], 1, 0, NULL);

      ((AciesCommand *) army->commands->pdata[0])->general->name = g_strdup (cases[i][0]);
      assert_army (army, cases[i][2]);
    }
}

static void
test_numidian (void)
{
  g_autoptr (AciesDocument) document = acies_document_new_army (
      new_army (support_list_file ("numidian.acies"), CASE_4, -46, 100, NULL));
  g_autoptr (AciesReport) report = acies_evaluate (document, support_adlg (NULL));
  g_autofree char *verdict = acies_report_dup_verdict (report, document->army);

  g_assert_cmpuint (report->findings->len, ==, 0);
  g_assert_cmpint (acies_report_get_totals (report, document->army->id)->points, ==, 94);
  g_assert_cmpstr (
      verdict, ==,
      "No error was found against the list “Numidian”. Not checked: what generals and camps cost in this format.");
  assert_army (new_army (support_list_file ("numidian.acies"), CASE_4, -46, 200, NULL),
               "list.minimum:error Numidian horse: 5 taken, the list asks for at least 6.");
  assert_army (
      new_army (support_list_file ("numidian.acies"), CASE_4, -56, 100, NULL),
      "list.unavailable:error Imitation legionaries: 4 taken, but the list has this only under “From 55 BC”.");
}

static void
test_verdict (void)
{
  g_autoptr (AciesDocument) document = acies_document_new_army (
      new_army (support_list ("><ally list='gone'/><note>Be brave.</note>"),
                "ordinary, 1 levy | ordinary, 1 levy | ordinary allied, 1 levy", 0, 0, NULL));
  g_autoptr (AciesReport) report = acies_evaluate (document, support_adlg (NULL));
  g_autofree char *verdict = acies_report_dup_verdict (report, document->army);

  g_assert_cmpstr (
      verdict, ==,
      "No error was found against the list “Test”. Not checked: the troops, since the list is only a header; dates, since the army has no year; "
      "the command value, which the list does not give; the troops of the ally “Gone”, whose list is missing or incomplete; the list’s note “Be brave.”.");
}

static void
test_prices (void)
{
  static const struct
  {
    const char *list;
    const char *army;
    int points;
  } cases[] = {
    { PIKES ("price='9'><upgrade quality='elite'/>"), "2 pikemen, 1 pikemen elite", 9 + 9 + 11 },
    { PIKES ("><upgrade quality='elite' price='5'/>"), "1 pikemen, 1 pikemen elite", 11 + 16 },
    { PIKES ("><upgrade options='bow' price='1'/>"), "1 pikemen bow", 12 },
    { "><line troop='levy' quality='elite' price='6'/>", "2 levy elite", 12 },
    { ">" LEVY "<ally list='sea'/>", "1 levy | ordinary allied, 2 levy", 3 + 4 - 3 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      AciesArmy *army = new_army (support_list (cases[i].list), cases[i].army, 0, 0, NULL);
      g_autoptr (AciesTotals) totals = acies_army_total (support_adlg (NULL), army);

      g_assert_cmpint (totals->points, ==, cases[i].points);
      assert_one (dup_findings (acies_document_new_army (army), "unit."), "");
    }
}

static void
test_contradictions (void)
{
  static const char *const cases[][2] = {
    { PIKES ("bounds='4-2'>"),
      "page.bounds:error Phalanx: its minimum of 4 is above its maximum of 2." },
    { "years='1-9'" PIKES ("years='from 10'>"), "page.years:error" },
    { "years='1-9'" PIKES ("years='from 9'>"), "" },
    { "years='9-1'>", "page.years:error" },
    { "regions='moon'>", "page.unknown:error" },
    { "><line troop='dragon'/>", "page.unknown:error" },
    { "><line name='Empty'/>", "page.incomplete:error" },
    { PIKES ("if='nobody'>"), "page.reference:error" },
    { PIKES ("replaces='phalanx'>"), "page.reference:error Phalanx: it replaces itself." },
    { PIKES ("><upgrade options='bow'/>"), "page.price:error" },
    { PIKES ("quality='elite'><upgrade quality='elite'/>"), "page.incomplete:error" },
    { "><line bounds='3-9'><profile troop='levy' bounds='0-3'/></line>", "" },
    { "><line bounds='4-9'><profile troop='levy' bounds='0-3'/></line>",
      "page.contradiction:error Levy: at least 4 are asked for, but other maxima come to 3." },
    { PIKES ("bounds='4-9'>") LEVY "<total lines='phalanx mob' bounds='0-3'/>",
      "page.contradiction:error" },
    { PIKES (
          "bounds='1-9'>") "<line name='Mob' troop='levy' bounds='1' years='5'/><exclusion lines='mob' with='phalanx'/>",
      "page.contradiction:error Mob and Phalanx exclude each other, but the list asks for at least 1 and 1 (5 AD)." },
    { PIKES (
          "bounds='8-9'>") "<line name='Mob' troop='levy' bounds='0-1'/><ratio lines='mob' least='1/4' of='phalanx'/>",
      "page.contradiction:error" },
    { PIKES ("bounds='18-30'>"), "" },
    { PIKES ("bounds='19-30'>"),
      "page.contradiction:error The compulsory troops cost at least 209" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_one (dup_findings (acies_document_new_list (support_list (cases[i][0])), ""),
                cases[i][1]);
  assert_one (dup_findings (acies_document_new_list (support_list_file ("numidian.acies")), ""),
              "");
  assert_one (dup_findings (acies_document_new_list (support_list_file ("hill-kingdom.acies")), ""),
              "page.unchecked:warning Not checked, since it is only a note: “Printed as it is");
}

static void
test_offers (void)
{
  const AciesGame *game = support_adlg (NULL);
  g_autoptr (AciesArmy) army =
      new_army (support_list_file ("numidian.acies"), CASE_4, -46, 100, NULL);
  g_autoptr (GPtrArray) offers = acies_army_list_offers (game, army, army->commands->pdata[0]);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < offers->len; i++)
    {
      const AciesOffer *offer = offers->pdata[i];

      g_string_append_printf (text, "%s %d %d/%d-%d;", offer->name, offer->price, offer->taken,
                              offer->least, offer->most);
    }
  g_assert_cmpstr (
      text->str, ==,
      "Nobles 8 0/0-4;Numidian horse 6 5/3-12;Numidian foot 7 6/1-8;Numidian foot 4 6/1-8;Elephants 10 0/0-1;Archers 4 0/0-1;Slingers 4 0/0-1;Imitation legionaries 9 4/1-4;");
  g_assert_true (((AciesOffer *) offers->pdata[7])->full);
  g_assert_cmpint (acies_army_get_command_value (game, army), ==, 2);
}

static void
test_choices (void)
{
  const AciesGame *game = support_adlg (NULL);
  g_autoptr (AciesArmy) army = new_army (
      support_list (
          "><line troop='heavy-swordsmen' options='impetuous'><upgrade options='impact'/><upgrade quality='elite' options='armour'/></line>"),
      "1 heavy-swordsmen impetuous", 0, 0, NULL);
  AciesUnit *unit = ((AciesCommand *) army->commands->pdata[0])->units->pdata[0];
  g_auto (GStrv) qualities = acies_row_dup_choices (game, army, unit, ACIES_KIND_QUALITY);
  g_auto (GStrv) options = acies_row_dup_choices (game, army, unit, ACIES_KIND_OPTION);

  g_assert_cmpstrv (qualities, ((const char *[]){ "elite", "ordinary", NULL }));
  g_assert_cmpstrv (options, ((const char *[]){ "armour", "impact", "impetuous", NULL }));
  acies_row_choose (game, army, unit, ACIES_KIND_OPTION, "impact", TRUE);
  acies_row_choose (game, army, unit, ACIES_KIND_QUALITY, "elite", TRUE);
  g_assert_cmpstrv (unit->options, ((const char *[]){ "armour", "impact", NULL }));
  acies_row_choose (game, army, unit, ACIES_KIND_OPTION, "impact", FALSE);
  acies_row_choose (game, army, unit, ACIES_KIND_QUALITY, "ordinary", TRUE);
  g_assert_cmpstrv (unit->options, ((const char *[]){ "impetuous", NULL }));
  g_assert_null (unit->quality);
}

static void
test_partial_list (void)
{
  const char *recipe =
      "strategist included, 2 pikemen elite, 1 levy | ordinary, 2 levy | ordinary allied, 1 bowmen, 2 fortification";
  g_autoptr (AciesArmy) open = support_army (support_adlg (NULL), recipe);
  AciesList *list = acies_list_new_from_army (support_adlg (NULL), open);
  g_autoptr (GPtrArray) lines = acies_item_list (list->page, ACIES_ITEM_LINE);

  g_assert_cmpuint (lines->len, ==, 4);
  g_assert_cmpint (acies_list_get_coverage (list), ==, ACIES_COVERAGE_PARTIAL);
  assert_army (new_army (list, recipe, 0, 0, NULL), "");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/lists/edges", test_edges);
  g_test_add_func ("/lists/years-and-options", test_years_and_options);
  g_test_add_func ("/lists/named-generals", test_named_generals);
  g_test_add_func ("/lists/numidian", test_numidian);
  g_test_add_func ("/lists/verdict", test_verdict);
  g_test_add_func ("/lists/prices", test_prices);
  g_test_add_func ("/lists/contradictions", test_contradictions);
  g_test_add_func ("/lists/offers", test_offers);
  g_test_add_func ("/lists/choices", test_choices);
  g_test_add_func ("/lists/partial-list", test_partial_list);
  return g_test_run ();
}
