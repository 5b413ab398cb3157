#include "io/import/acies-import.h"
#include "io/outline.h"
#include "support/support.h"

typedef struct
{
  const char *typed;
  const char *meant;
} Case;

static AciesArmy *
import (const char *text)
{
  g_autoptr (GError) error = NULL;
  AciesArmy *army = acies_army_import (support_catalogue (), text, "list", NULL, &error);

  g_assert_no_error (error);
  return army;
}

static void
expect (const char *typed, const char *found, const char *meant)
{
  if (g_strcmp0 (found, meant) != 0)
    {
      g_test_message ("“%s” gave “%s”, not “%s”", typed, found, meant);
      g_test_fail ();
    }
}

static void
expect_troops (const char *typed, const char *meant)
{
  g_autoptr (AciesArmy) army = import (typed);
  g_autofree char *found = outline_troops (army);

  expect (typed, found, meant);
}

/* One army, in every layout. */
static void
test_layouts (void)
{
  static const char *const layouts[] = {
    "Corps 1: Brilliant\n4 pikemen elite\n2 LI bow\nCorps 2: Ordinary, allied\n3 levy\n",
    "Brilliant general\n- Elite pike x4\n- LI bow x2\n\nAllied general\n- Levies x3",
    "\xef\xbb\xbf[b]CORPS I[/b]\r\nBrilliant CinC\r\n[*]4\xc2\xa0pikes (elite)\r\n[*]2 LF bow\r\n"
    "[b]CORPS II[/b] (ally)\r\nOrdinary commander\r\n[*]3 levy",
    "## 1st corps (60 pts)\n**Brilliant general** 6\n1. 4 pikemen, elite = 52\n2. 2 LI bow @ 4\n"
    "Total 66\n## 2nd corps\nOrdinary ally -3\n1. 3 levy (9 pts)\nTotal 6",
    "Corps One- Brilliant Commander, four pikemen (elite), two light infantry bows.\n"
    "Corps Two- Allied Commander and 3 levy",
    "Generals: 1 brilliant, 1 ordinary allied\nCommand A\n4 pike elite + 2 LI bow\nCommand B\n3 levy",
    "I - Brilliant\nPikemen elite 4\nLI bow 2\nSubtotal: 66\nII - Ordinary allied\nLevy 3",
    "Brilliant general\nPikemen elite 4 13 52\nLI bow 2x4=8\nAlly general\nLevy 3 9\n6 pts",
    "Corps,Qty,Unit,Quality,Points\n1,,Brilliant general,,6\n,4,Pikemen,E,52\n,2,\"LI, bow\",O,8\n"
    ",6,Subtotal,,66\n2,1,Allied general,,-3\n,3,Levy,,9\n,0,Elephants,,0\nTotal,,,,72",
    "sep=;\nMy army;;;\n\nCost;Type;Painted;Weapon;No.;Command;Elite\n9;Levy;yes;;3;II;\n"
    "6;Brilliant;;;;I;\n52;Pikemen;no;-;4.0;I;x\n-3;Ordinary allied;;;;II;\n8;LI;;Bow;2;I;",
    "Units\tTroop type\tPts\nCorps 1\t\t\n\tBrilliant commander\t6\n4\tElite pikemen\t52\n"
    "2\tLI bow\t8\n\t\t66\nCorps 2\t\t\nUnits\tTroop type\tPts\n\tAllied commander\t-3\n3\tLevy\t9",
    "1\t\tBrilliant commander\n1\t4\tPikemen\telite\t13\t52\n1\t2\tLI\tbow\t4\t8\n"
    "2\t\tOrdinary commander\tallied\n2\t3\tLevy\t\t3\t9",
    "Brilliant general,1\n\"Pikemen, elite\",4\nLI bow,2\nAllied general,1\nLevy,3",
    "| Corps | No. | Unit | Each |\n|---|---|---|---|\n| 1 | | Brilliant commander | 6 |\n"
    "| 1 | 4 | Pikemen, elite | 13 |\n| 1 | 2 | LI, bow | 4 |\n"
    "| 2 | | [Ordinary] commander, allied | -3 |\n| 2 | 3 | Levy | 3 |",
    "Corps,General,Count,Troops\n1,Brilliant,4,Pikemen elite\n1,Brilliant,2,LI bow\n"
    "2,Ordinary allied,3,Levy",
    "Corps 1,,,Corps 2,\nQty,Unit,,Qty,Unit\n1,Brilliant general,,1,Allied general\n"
    "4,Elite pikemen,,3,Levy\n2,LI bow,,,",
    "4 pikemen (E)\n2 LI bow\nBrilliant general\n\n3 levy\nAllied general",
    "```text\nCinC - Brilliant\n4xelite pikemen / 2 LI bow, 4 ea\n2nd in command - ally\nLevy (3 @ 3)\n```",
    "1st general: brilliant\n4 pikemen El\nLI bow (2)\nSecond general: allied\n3 off levy",
    "Corps I\tGeneral\tBrilliant\nNb\tUnit\tType\tQuality\n4\t\tPikemen\tElite\n2\t\tLI bow\t\n"
    "Corps II\tGeneral\tOrdinary allied\n3\t\tLevy\t",
    "Corps,General quality,General cost,Allied,How many,Troop\n1,Brilliant,6,No,4,Pikemen elite\n"
    ",,,,2,LI bow\n2,Ordinary allied,-3,No,3,Levy",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    expect_troops (layouts[i], "brilliant!, 4 pikemen elite, 2 light-infantry bow | "
                               "ordinary allied, 3 levy | 1 camp");
}

static void
test_structure (void)
{
  static const Case cases[] = {
    { "Competent general\n2 levy\nC-in-C: Hannibal Barca (strategist)\n2 pikemen\nFortified camp, 3 fortifications",
      "competent, 2 levy | strategist! <Hannibal Barca>, 2 pikemen | 1 fortified-camp, 3 fortification" },
    { "Ordinary commander, included in the elite swordsmen\n4 heavy swordsmen\n1 heavy swordsmen elite",
      "ordinary! included, 4 heavy-swordsmen, 1 heavy-swordsmen elite* | 1 camp" },
    { "Corps 1 - Competent included\n2 pikemen\n2 Knight on foot - Elite (general in one of these)",
      "competent! included, 2 pikemen, 2 foot-knights elite* | 1 camp" },
    { "2 HC with brilliant general\n2 pikemen with competent general",
      "brilliant! included, 2 heavy-cavalry* | competent included, 2 pikemen* | 1 camp" },
    { "Two competent commanders, each included in light cavalry\n4 javelinmen\n5 LH javelin",
      "competent! included, 4 javelinmen, 4 light-cavalry javelin* | competent included, 1 light-cavalry javelin* | 1 camp" },
    { "3 pikemen\n2 competent generals", "competent!, 3 pikemen | competent | 1 camp" },
    { "Left wing: competent\n2 levy\nCorps 2 - The Guard\nBrilliant\n2 levy",
      "[Left wing] competent!, 2 levy | [The Guard] brilliant, 2 levy | 1 camp" },
    { "Brilliant general\n2 pikemen\nHeavy cavalry 9",
      "brilliant!, 2 pikemen, 1 heavy-cavalry | 1 camp" },
    { "Levy: 3 (3 each)\nPikemen, 4 11 44", "3 levy, 4 pikemen | 1 camp" },
    { "1. Levy\n2. Bowmen\n5. Pikemen", "1 levy, 1 bowmen, ?3 | 1 camp" },
    { "ID,Troop,Cost\n7,Pikemen,11\n8,2 Levy,6", "1 pikemen, 2 levy | 1 camp" },
    /* What is not understood stays where it was typed. */
    { "Romans\n\n4 Blorgs\n2 levy\nBlorgs", "?3, 2 levy, ?5 | 1 camp" },
    { "Heavy cavlary\n2 levy", "?1, 2 levy | 1 camp" },
    { "Corps 1 - Competaent\n2 levy\nCorps 2 - Ordinary\n2 levy",
      "?1, 2 levy | ordinary, 2 levy | 1 camp" },
    { "Ordinary general\n2 levy\nGreat general\n2 levy",
      "ordinary!, 2 levy | ?3, 2 levy | 1 camp" },
    { "Brilliant general, unreliabel\n2 levy", "?1, 2 levy | 1 camp" },
    { "Brilliant general included in heavy cavalry\n2 levy", "?1, 2 levy | 1 camp" },
    { "2 levy\nFoot knights = 26", "2 levy, ?2 | 1 camp" },
    { "Count,Troop,Quality\n2,Levy,\n2.5,Levy,\n-1,Levy,\n2,Pikemen,Crack\n3,,",
      "2 levy, ?3, ?4, ?5, ?6 | 1 camp" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    expect_troops (cases[i].typed, cases[i].meant);
}

static void
test_header (void)
{
  static const Case cases[] = {
    { "2 levy", "///0/4/200/" },
    { "Numidian (list 56), 50 BC - ADLG v4, 100pts\n2 levy", "Numidian//56/-50/4/100/" },
    { "56. Numidian\n2 levy", "Numidian//56/0/4/200/" },
    { "4th Crusade\nFor the club night\n2 levy", "4th Crusade///0/4/200/For the club night" },
    { "Teutonic Knights AD 1410\n2 levy", "Teutonic Knights///1410/4/200/" },
    { "Player: Ann Lee | Army: Medes\nList no. 12\nYear: -550\nEdition: 4\nBudget: 300 points\n2 levy",
      "Medes/Ann Lee/12/-550/4/300/" },
    { "Army list: 56 Numidian\nDate: 12/05/2023\nPoints: 120\n2 levy",
      "Numidian//56/0/4/120/Date: 12/05/2023" },
    { "Player,Ann,,Army,Medes 2\nEdition,4th,,Year,550 BC\nCount,Troop\n2,Levy",
      "Medes 2/Ann//-550/4/200/" },
    { "2 levy\nTotal: 6/100", "///0/4/100/" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AciesArmy) army = import (cases[i].typed);
      g_autofree char *found = outline_header (army);

      expect (cases[i].typed, found, cases[i].meant);
    }
}

static void
test_totals (void)
{
  static const Case cases[] = {
    { "2 levy\nTotal: 7", "7" },
    { "Total = 198 pts\n2 levy", "198" },
    { "Franks (198 points)\n2 levy", "198" },
    { "2 levy\n2 units, 7 points, initiative 3", "7" },
    { "2 levy\nTotal units: 2\nBreak point 2", "0" },
    { "Corps 1\n2 levy\nTotal 6\nCorps 2\n1 levy\nTotal 3", "0" },
    { "Corps 1\n2 levy\nTotal 6\nCorps 2\n1 levy\nTotal 3\nTotal 9", "9" },
    { "Corps 1\n2 levy\nCorps 1 total: 6", "0" },
    { "No.,Unit,Points\n2,Levy,6\n2,Total,7", "7" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AciesArmy) army = import (cases[i].typed);
      g_autofree char *troops = outline_troops (army);
      g_autofree char *found = g_strdup_printf ("%d", army->stated_total);

      expect (cases[i].typed, strchr (troops, '?') != NULL ? troops : found, cases[i].meant);
    }
}

static void
test_options (void)
{
  AciesImportOptions forced = { .edition = "3", .budget = 100, .year = 9 };
  AciesImportOptions usual = { .usual_edition = "3" };
  const char *text = "Edition: 4\nBudget: 300\nYear: 5\n2 levy";
  g_autoptr (AciesArmy) a = acies_army_import (support_catalogue (), text, "a", &forced, NULL);
  g_autoptr (AciesArmy) b = acies_army_import (support_catalogue (), "2 levy", "b", &usual, NULL);
  g_autoptr (AciesArmy) c =
      acies_army_import (support_catalogue (), "V4\n2 levy", "c", &usual, NULL);
  g_autofree char *header = outline_header (a);

  g_assert_cmpstr (header, ==, "///9/3/100/");
  g_assert_cmpstr (b->edition, ==, "3");
  g_assert_cmpstr (c->edition, ==, "4");
}

static void
test_errors (void)
{
  static const Case cases[] = {
    { "", "list:1: No troops*" },
    { "Dear Ann,\nsee you on Friday.", "list:1: No troops*" },
    { "2 levy\n99999999999 levy", "list:2: *at most 10000 units*" },
    { "2 levy\n500 competent generals", "list:2: *at most 100 commands*" },
    { "Budget: 5000000\n2 levy", "list:1: *at most 100000 points*" },
    { "Troop,Antal,Cost\nPikemen,4,44", "list:2: *no column is headed “Count”*" },
    { "Budget: lots\n2 levy", "list:1: The budget*" },
    { "Edition: 7\n2 levy", "list:1: *no edition “7”*" },
    { "Count,Name,Troop\n2,\"Mob,Levy\n2,,Levy\n", "list:2: A quotation mark*" },
    { "Count,Name,Troop\n2,\"Mob,Levy\n2,\"Mob\",Levy\n", "list:2: A quotation mark*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (
          acies_army_import (support_catalogue (), cases[i].typed, "list", NULL, &error));
      if (!g_pattern_match_simple (cases[i].meant, error->message))
        expect (cases[i].typed, error->message, cases[i].meant);
    }
}

static void
test_too_much (void)
{
  static const struct
  {
    const char *line;
    guint times;
    const char *message;
  } cases[] = {
    { "3 xyz\n", 201, "list:201: More than 200 lines*" },
    { "Some prose\n", 201, "list:201: More than 200 lines*" },
    { "\n", 40001, "list:40000: *at most 40000 lines*" },
    { "2 levy, ", 300000, "list:1: *at most 2.0*MiB*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (GError) error = NULL;

      for (guint k = 0; k < cases[i].times; k++)
        g_string_append (text, cases[i].line);
      g_assert_null (acies_army_import (support_catalogue (), text->str, "list", NULL, &error));
      support_assert_error (error, ACIES_ERROR_TOO_LARGE, cases[i].message);
    }
}

static void
test_reread (void)
{
  static const Case cases[] = {
    { "3 pikemen", "ordinary!, 1 levy, 3 pikemen, 2 bowmen | 1 camp" },
    { "2 pikemen elite, 1 pikemen",
      "ordinary!, 1 levy, 2 pikemen elite, 1 pikemen, 2 bowmen | 1 camp" },
    { "Sacred camp", "ordinary!, 1 levy, 2 bowmen | 1 sacred-camp" },
    { "Brilliant CinC included in bowmen",
      "ordinary, 1 levy | brilliant! included, 2 bowmen* | 1 camp" },
    { "3 pikmen", "ordinary!, 1 levy, ?3, 2 bowmen | 1 camp" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AciesArmy) army = import ("Ordinary general\n1 levy\n3 xyz\n2 bowmen");
      const AciesCommand *command = army->commands->pdata[0];
      AciesId id = ((AciesUnit *) command->units->pdata[1])->id;
      gboolean read = acies_army_reread (&(AciesReadRequest){ support_adlg (NULL), "" }, army, id,
                                         cases[i].typed);
      g_autofree char *found = outline_troops (army);

      expect (cases[i].typed, found, cases[i].meant);
      g_assert_cmpint (read, ==, strchr (cases[i].meant, '?') == NULL);
      if (!read)
        g_assert_cmpstr (acies_army_find_unit (army, id, NULL)->unread, ==, cases[i].typed);
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/import/layouts", test_layouts);
  g_test_add_func ("/import/structure", test_structure);
  g_test_add_func ("/import/header", test_header);
  g_test_add_func ("/import/totals", test_totals);
  g_test_add_func ("/import/options", test_options);
  g_test_add_func ("/import/errors", test_errors);
  g_test_add_func ("/import/too-much", test_too_much);
  g_test_add_func ("/import/reread", test_reread);
  return g_test_run ();
}
