#include "io/books.h"
#include "io/import/acies-army-search.h"
#include "io/outline.h"
#include "io/storage/acies-files.h"
#include "support/support.h"

/* Armies on the sheets of workbooks: forms, several to a sheet, and those that Acies writes. */

#define HEAD "Corps|Count|Troop\n"
#define ROMANS "1||Brilliant general\n1|4|Pikemen\n2||Ordinary general\n2|2|Medium cavalry\n"
#define GAULS "1||Competent general\n1|6|Bowmen\n"
#define READ_ROMANS "brilliant!, 4 pikemen | ordinary, 2 medium-cavalry | 1 camp"
#define READ_GAULS "competent!, 6 bowmen | 1 camp"
#define BOTH "Romans: " READ_ROMANS "\nGauls: " READ_GAULS "\n"
#define PRICES "Troop type|Cost\nPikemen|11\nBowmen|7\nBrilliant general|6"

static char *
outline_finds (const char *const *sheets, const char *game)
{
  g_autofree char *path = books_from_rows (sheets);
  g_autoptr (GPtrArray) finds = acies_file_find_armies (support_catalogue (), path,
                                                        &(AciesImportOptions){ game }, FALSE, NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < finds->len; i++)
    {
      const AciesFind *find = finds->pdata[i];
      g_autofree char *troops =
          find->army != NULL ? outline_troops (find->army) : g_strdup ("refused");

      g_string_append_printf (text, "%s: %s\n", find->name != NULL ? find->name : find->sheet,
                              troops);
    }
  return g_string_free (text, FALSE);
}

static AciesDocument *
load (const char *path, const char *army)
{
  g_autoptr (GError) error = NULL;
  AciesDocument *document = acies_document_load (support_catalogue (), path,
                                                 &(AciesImportOptions){ .army = army }, &error);

  g_assert_no_error (error);
  return document;
}

static void
test_several (void)
{
  static const char *const cases[][2] = {
    { "Romans\n" HEAD ROMANS "\nGauls\n" HEAD GAULS, BOTH },
    { "Club night\n\nRomans\n" HEAD ROMANS "Total|64\nGauls\n" HEAD GAULS, BOTH },
    { "Player|Ann\nArmy|Romans\n" HEAD ROMANS "Player|Bob\nArmy|Gauls\n" HEAD GAULS, BOTH },
    { HEAD "Army: Romans\n" ROMANS "Army: Gauls\n" GAULS, BOTH },
    { "Romans\nCorps 1\n|Brilliant general\n4|Pikemen\nCorps 2\n|Ordinary general\n"
      "2|Medium cavalry\nGauls\nCorps 1\n|Competent general\n6|Bowmen",
      BOTH },
    { "Army|Corps|Count|Troop\nRomans|1||Brilliant general\n|1|4|Pikemen\n"
      "Gauls|1||Competent general\nGauls|1|6|Bowmen\nROMANS|2||Ordinary general\n"
      "|2|2|Medium cavalry",
      BOTH },
    { "Club night\nRomans||||Gauls\nCorps|Count|Troop||" HEAD
      "1||Brilliant general||1||Competent general\n1|4|Pikemen||1|6|Bowmen\n"
      "2||Ordinary general\n2|2|Medium cavalry",
      BOTH },
    { "Army|Romans||Army|Gauls\nCorps 1|||Corps 1\n|Brilliant general|||Competent general\n"
      "4|Pikemen||6|Bowmen\nCorps 2\n|Ordinary general\n2|Medium cavalry",
      BOTH },
    /* These are one army. */
    { "Corps 1|||Corps 2\n|Brilliant general|||Ordinary general\n4|Pikemen||2|Medium cavalry",
      "S: " READ_ROMANS "\n" },
    { "Army|Army\n" HEAD GAULS, "Army: " READ_GAULS "\n" },
    { "Side|Corps|Count|Troop\nLeft|1||Brilliant general\nLeft|1|4|Pikemen\n"
      "Right|2||Ordinary general\nRight|2|2|Medium cavalry",
      "S: " READ_ROMANS "\n" },
    /* A line keeps its number. */
    { "Romans\n" HEAD ROMANS "Gauls\n" HEAD GAULS "1|2|Bowmne",
      "Romans: " READ_ROMANS "\nGauls: competent!, 6 bowmen, ?11 | 1 camp\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *found = outline_finds ((const char *[]){ "S", cases[i][0], NULL }, NULL);

      g_assert_cmpstr (found, ==, cases[i][1]);
    }
}

static void
test_shared_rules (void)
{
  g_autofree char *path = books_from_rows (
      (const char *[]){ "S",
                        "Edition|4\nBudget|300\nPlayer|Ann\nArmy|Romans\nYear|50 BC\n" HEAD ROMANS
                        "Player|Bob\nArmy|Gauls\n" HEAD GAULS,
                        NULL });
  g_autoptr (AciesDocument) document = load (path, "gauls");
  g_autofree char *header = outline_header (document->army);

  g_assert_cmpstr (header, ==, "Gauls/Bob//0/4/300/");
}

static void
test_orders_of_battle (void)
{
  static const char *const cases[] = {
    "Greeks\nType|Size|TQ\nHI|10|7\nHI|10|7\n\nPersians\nType|Size|TQ\nLI|5|3",
    "Greeks||||Persians\nType|Size|TQ||Type|Size|TQ\nHI|10|7||LI|5|3\nHI|10|7",
    "Type|Size|TQ|Side\nHI|10|7|Greeks\nLI|5|3|Persians\nHI|10|7|Greeks",
    "Type|Size|TQ\nArmy|Greeks\nHI|10|7\nHI|10|7\nArmy|Persians\nLI|5|3",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *found = outline_finds ((const char *[]){ "S", cases[i], NULL }, "gboh");

      support_assert_match (found, "Greeks: 2 HI*\nPersians: 1 LI*\n");
      g_assert_null (strchr (found, '?'));
    }
}

static void
test_sheets (void)
{
  static const struct
  {
    const char *sheets[9];
    const char *found;
  } cases[] = {
    { { "Read me", "Fill in the yellow cells.", "Prices", PRICES, "Entry", HEAD GAULS, ".Example",
        HEAD ROMANS },
      "Entry: " READ_GAULS "\n" },
    { { "Blank", HEAD, "Prices", "Troop type|Cost\nPikemen|11" },
      "Blank: refused\nPrices: 1 pikemen | 1 camp\n" },
    { { "Romans", HEAD ROMANS, "Gauls", HEAD GAULS }, BOTH },
    { { "Blank", HEAD, "Typed", "Corps 1: competent\n- 6 bowmen" }, "Typed: " READ_GAULS "\n" },
    { { "Ann", "Budget|lots\n" HEAD ROMANS, "Bob", HEAD GAULS },
      "Ann: refused\nBob: " READ_GAULS "\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *found = outline_finds (cases[i].sheets, NULL);

      g_assert_cmpstr (found, ==, cases[i].found);
    }
}

static void
test_forms (void)
{
  static const char *const cases[][3] = {
    { "\n|Player name||Ann Smith||Club|Oxford\n|Army name||Normans||List number|178\n"
      "|Year||1066||Budget|100\n\n"
      "|CORPS I||||Corps 1 points|50\n|General|William|Brilliant||6\n|Nb|Unit type|Quality|Cost|Total\n"
      "|4|Pikemen|Elite|13|52\n||||#N/A|0\n|4|Corps total|||58\n\n"
      "|CORPS II\n|General|Odo|Competent||3\n|Nb|Unit type|Quality|Cost|Total\n"
      "|2|Bowmen|Ordinary|7|14\n\n"
      "|CORPS III\n|General|||0\n|Nb|Unit type|Quality|Cost|Total\n|||||0\n",
      "Normans/Ann Smith/178/1066/4/100/Club: Oxford",
      "brilliant! <William>, 4 pikemen elite | competent <Odo>, 2 bowmen | 1 camp" },
    { "Name:|Bob Jones\nArmy:|Romans\nDate:|200 BC\nAlly:\n\n"
      "Corps|General|Quality of general|Units|Troop type|Elite\n"
      "Corps 1|Scipio|Brilliant|4|Pikemen|TRUE\n|||2|Bowmen|FALSE\n|||||FALSE\n",
      "Romans/Bob Jones//-200/4/200/", "brilliant! <Scipio>, 4 pikemen elite, 2 bowmen | 1 camp" },
    { "Army||Carthage\nAlly||Numidians\n"
      "1st Corps||Commander name:|Hannibal|Commander type:|Strategist\n"
      "Included?|No|Allied?|No|Unreliable?|\nNo. of units|Troop type\n4|Pikemen\n|Corps cost|54\n"
      "2nd Corps||Commander name:|Mago|Commander type:|Competent\n"
      "Included?|No|Allied?|No|Unreliable?|Yes\nNo. of units|Troop type\n2|Bowmen\n"
      "Fortified camp|No",
      "Carthage///0/4/200/Ally: Numidians",
      "strategist! <Hannibal>, 4 pikemen | competent unreliable <Mago>, 2 bowmen | 1 camp" },
    { "Corps 1\nCommander|Harald\nQuality|Brilliant\nQty|Troops\n4|Pikemen\n"
      "Corps 2\nCommander|Tostig\nQuality|Ordinary\nIncluded in|Bowmen\nQty|Troops\n2|Bowmen\n"
      "Fortified camp|Yes",
      "///0/4/200/",
      "brilliant! <Harald>, 4 pikemen | ordinary included <Tostig>, 2 bowmen* | 1 fortified-camp" },
    /* A count that was never worked out is not a count of one. */
    { "Corps 1\nGeneral|Competent\nQty|Troops\n2|Bowmen\n3|Bowmen\n#N/A|Pikemen", "///0/4/200/",
      "competent!, 2 bowmen, 3 bowmen, ?6 | 1 camp" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = books_from_rows ((const char *[]){ "Form", cases[i][0], NULL });
      g_autoptr (AciesDocument) document = load (path, NULL);
      g_autofree char *header = outline_header (document->army);
      g_autofree char *troops = outline_troops (document->army);

      g_assert_cmpstr (header, ==, cases[i][1]);
      g_assert_cmpstr (troops, ==, cases[i][2]);
    }
}

static void
assert_comes_back (const AciesDocument *document, const AciesGame *game, const char *file)
{
  g_autofree char *path = support_temp_path (file);

  g_assert_true (acies_document_save (document, game, path, NULL));

  g_autoptr (AciesDocument) back = load (path, NULL);
  g_autofree char *before = acies_army_to_text (game, document->army);
  g_autofree char *after = acies_army_to_text (game, back->army);
  g_assert_cmpstr (after, ==, before);
}

static void
test_round_trip (void)
{
  static const char *const names[] = { "=1+1", "'=1+1", "+A1",         "@SUM(A1)",   "-2",
                                       "007",  "10",    "1e3",         "_x0041_",    " spaced ",
                                       "Yes",  "FALSE", "a, \"b\"; c", "Ἀλέξανδρος", "Army",
                                       "Name", "#N/A" };
  const AciesGame *games[] = { support_adlg ("4"), support_impetus () };
  static const char *const recipes[] = {
    "competent included, 4 heavy-cavalry elite impact | ordinary, 2 levy",
    "fair included, 2 FP vbu=6 pilum",
  };

  for (gsize g = 0; g < G_N_ELEMENTS (games); g++)
    for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
      {
        AciesArmy *army = support_army (games[g], recipes[g]);
        g_autoptr (AciesDocument) document = acies_document_new_army (army);
        AciesCommand *command = army->commands->pdata[0];
        char **fields[] = {
          &army->name,    &army->player,           &army->notes,
          &command->name, &command->general->name, &((AciesUnit *) command->units->pdata[0])->name
        };

        for (gsize k = 0; k < G_N_ELEMENTS (fields); k++)
          acies_set_text (fields[k], names[i]);
        acies_document_settle (document);
        assert_comes_back (document, games[g], "army.csv");
        assert_comes_back (document, games[g], "army.xlsx");
      }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/forms/several", test_several);
  g_test_add_func ("/forms/shared-rules", test_shared_rules);
  g_test_add_func ("/forms/orders-of-battle", test_orders_of_battle);
  g_test_add_func ("/forms/sheets", test_sheets);
  g_test_add_func ("/forms/forms", test_forms);
  g_test_add_func ("/forms/round-trip", test_round_trip);
  return g_test_run ();
}
