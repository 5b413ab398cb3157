#include "io/import/acies-import.h"
#include "io/outline.h"
#include "rules/army/acies-share-out.h"
#include "support/support.h"

/* Each kind of thing that players type, in other words than those of the whole files. In an
 * outline "!" is the chief, "*" a general's own row, <…> a name, and "?3" a doubt on line 3. */

typedef struct
{
  const char *typed;
  const char *meant;
} Case;

static AciesArmy *
import (const char *text, const char *edition)
{
  g_autoptr (GError) error = NULL;
  AciesArmy *army = acies_army_import (support_catalogue (), text, "list",
                                       &(AciesImportOptions){ .usual_edition = edition }, &error);

  g_assert_no_error (error);
  return army;
}

static void
expect (const Case *test, const char *found)
{
  if (!g_pattern_match_simple (test->meant, found))
    {
      g_test_message ("“%s” gave “%s”, not “%s”", test->typed, found, test->meant);
      g_test_fail ();
    }
}

/* The camp is left out of the outline. */
static void
expect_troops (const Case *cases, gsize n)
{
  for (gsize i = 0; i < n; i++)
    {
      g_autoptr (AciesArmy) army = import (cases[i].typed, NULL);
      g_autofree char *found = outline_troops (army);

      *g_strrstr (found, " | ") = '\0';
      if (!g_str_equal (found, cases[i].meant))
        expect (&(Case){ cases[i].typed, "another outline" }, found);
    }
}

static void
test_generals (void)
{
  static const Case cases[] = {
    { "Generals Hannibal the Strategist, Mago the Competent and Hanno the Ordinary and Unreliable\n2 levy",
      "strategist! <Hannibal>, 2 levy | competent <Mago> | ordinary unreliable <Hanno>" },
    { "The army is led by Belisarius (s), John (c) and Bessas (o).\n2 levy",
      "strategist! <Belisarius>, 2 levy | competent <John> | ordinary <Bessas>" },
    { "Commanded by a Brilliant and two Competent generals.\n2 levy",
      "brilliant!, 2 levy | competent | competent" },
    { "Mago and Maharbal, both competent\n2 levy",
      "competent! <Mago>, 2 levy | competent <Maharbal>" },
    { "Commanders: Brilliant, Competent\n2 levy", "brilliant!, 2 levy | competent" },
    { "CinC brilliant, the rest ordinary\n2 levy", "brilliant!, 2 levy | ordinary | ordinary" },
    { "100 points\nCompetent generals\n2 levy", "competent!, 2 levy | competent" },
    { "All generals competent\nCorps 1\n4 pike\nCorps 2\n2 levy",
      "competent!, 4 pikemen | competent, 2 levy" },
    { "Brilliant general in a unit of elite pikemen\n4 pikemen, 2 elite",
      "brilliant! included, 2 pikemen, 2 pikemen elite*" },
    { "3 cataphracts led by a competent general", "competent!, 3 cataphract" },
    { "Attila (strategist) 4 levy / Ardaric (competent) 2 levy / Valamir (ordinary) 3 levy",
      "strategist! <Attila>, 4 levy | competent <Ardaric>, 2 levy | ordinary <Valamir>, 3 levy" },
    { "Brilliant general\n2 bowmen. Mago, who is only competent, has the left with two levy.",
      "brilliant!, 2 bowmen | competent <Mago>, 2 levy" },
    { "Craterus, ordinary, included with the Thessalians\n2 Thessalian heavy cavalry",
      "ordinary! included <Craterus>, 2 heavy-cavalry <Thessalian>*" },
    { "2 cataphracts, Surena (brilliant, included)",
      "brilliant! included <Surena>, 2 cataphract*" },
    /* These are troops, and not three generals. */
    { "2 levy\n3 Blorgs, ordinary", "2 levy, ?2" },
  };

  expect_troops (cases, G_N_ELEMENTS (cases));
}

static void
test_split_rows (void)
{
  static const Case cases[] = {
    { "12 pike of which 4 are mediocre", "8 pikemen, 4 pikemen mediocre" },
    { "6 piquiers dont 2 élites", "4 pikemen, 2 pikemen elite" },
    { "6 pikemen + 2 elite", "6 pikemen, 2 pikemen elite" },
    { "Pikemen: 4 ordinary and 2 elite", "4 pikemen, 2 pikemen elite" },
    { "Pikemen x6, elite x2", "4 pikemen, 2 pikemen elite" },
    { "4 pikemen, half elite", "2 pikemen, 2 pikemen elite" },
    { "3 LI, 2 bow, 1 sling", "2 light-infantry bow, 1 light-infantry sling" },
    { "3 LI (2 archers, 1 slinger)", "2 light-infantry bow, 1 light-infantry sling" },
    { "3 LI bow and sling", "2 light-infantry bow, 1 light-infantry sling" },
    { "2 LI bow or sling", "2 light-infantry bow" },
    { "2 Javelinmen (one Greek, one Thracian)", "1 javelinmen <Greek>, 1 javelinmen <Thracian>" },
    { "4 heavy spear, 2 bow", "4 heavy-spearmen, 2 bowmen" },
    { "4 pikemen, some elite\n2 pikemen, 4 elite\n1 of the pikemen is elite", "?1, ?2, ?3" },
    { "3 pikemen elite, 1 ordinary", "3 pikemen elite, 1 pikemen" },
    { "4 pikemen 1 elite", "3 pikemen, 1 pikemen elite" },
    { "3 pikemen, 1 upgraded to elite 35", "2 pikemen, 1 pikemen elite" },
    { "2 pikemen. Both mediocre.", "2 pikemen mediocre" },
    /* The list's own count of units chooses the reading. */
    { "8 pikemen, 2 elite\n10 units", "8 pikemen, 2 pikemen elite" },
    { "8 pikemen, 2 elite\nBreak point 8", "6 pikemen, 2 pikemen elite" },
  };

  expect_troops (cases, G_N_ELEMENTS (cases));
}

static void
test_prose (void)
{
  static const Case cases[] = {
    { "I took three pikemen, a pair of elephants and half a dozen levy supported by two bowmen.",
      "3 pikemen, 2 elephant, 6 levy, 2 bowmen" },
    { "Corps 1: brilliant, 4 pike; Corps 2: competent, 2 levy and an elephant",
      "brilliant!, 4 pikemen | competent, 2 levy, 1 elephant" },
    { "My first corps has 4 pikemen. The second corps consists of twenty-two levy.",
      "4 pikemen | 22 levy" },
    { "Romans: 4 pikemen, 2 levy", "4 pikemen, 2 levy" },
    { "4 Pikemen 2 Bowmen 2 Levy", "4 pikemen, 2 bowmen, 2 levy" },
    { "Brilliant general, pikemen x4, bowmen x2", "brilliant!, 4 pikemen, 2 bowmen" },
    { "4 heavy impetuous foot", "4 heavy-swordsmen impetuous" },
    { "Corps 1: 4 pikemen\nCorps 2: 2 levy\nEdit: forgot 1 elephant in the first corps\n2 bowmen",
      "4 pikemen, 1 elephant | 2 levy, 2 bowmen" },
    { "4 levy (was 6)\nNo fortified camp", "4 levy" },
    { "2 levy\n1 elephant each for corps 1 and 2", "2 levy, ?2" },
    /* A doubt leaves its neighbours alone. */
    { "2 levy, 3 Blorgs, 4 pikemen", "2 levy, ?1, 4 pikemen" },
  };

  expect_troops (cases, G_N_ELEMENTS (cases));
}

static void
test_not_troops (void)
{
  static const char *const asides[] = {
    "I was thinking about 2 elephants but they died last game.",
    "Game 2 vs Bob: 3 elephants killed my general",
    "The elephants go on the left of the line",
    "It was a brilliant game all round",
    "Any thoughts?",
    "J’ai hésité avec 2 éléphants mais trop chers.",
    "Option: replace the levy with 2 bowmen",
    "Alternatives:\n2 bowmen\n1 elephant\n",
    "or 2 bowmen",
    "<del>2 bowmen\n1 elephant</del>",
    "~2 bowmen~",
    "Generated by Army Helper 3.2 on 4 March",
    "Cavalry:",
    "Init +2, BP 6",
    "Spent 50 of 200 points",
    "Row Labels\tCount of Unit\nPikemen\t4\nGrand Total\t4",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (asides); i++)
    {
      g_autofree char *text = g_strconcat ("4 pikemen\n", asides[i], "\n\n2 levy", NULL);

      expect_troops (&(Case){ text, "4 pikemen, 2 levy" }, 1);
    }
  expect_troops ((Case[]){ { "2 levy\nDeploy the 4 pikemen in the centre\n4 bowmen vs 4 pikemen",
                             "2 levy, ?2, ?3" },
                           { "4 pikemen (too dear as elite)", "4 pikemen" },
                           { "Seleucids (8 pike version)\nCorps 1\n4 pikemen", "4 pikemen" } },
                 3);
}

static void
test_cells (void)
{
  static const Case cases[] = {
    { "Count,Troop,Elite,Armour (+2)\n6,Heavy spearmen,2,VRAI\n4,Pikemen,✗,FAUX\n2,Pikemen,☑,",
      "4 heavy-spearmen armour, 2 heavy-spearmen elite armour, 4 pikemen, 2 pikemen elite" },
    { "Count,Troop,Elite\n4,Pikemen,1\n2,Levy,0", "4 pikemen elite, 2 levy" },
    { "Count,Troop,Elite,Points\n4,Pikemen,1,46", "3 pikemen, 1 pikemen elite" },
    { "Count,Troop,Elite\n4,Pikemen,maybe\n=1+1,Levy,", "?2, ?3" },
    { "Count,Troop,Remarks\n4,Pikemen,1 elite\n2,Levy,\"too many, maybe\"",
      "3 pikemen, 1 pikemen elite, 2 levy" },
    { "Count,Troop\n4,\"Pikemen\nelite\"", "4 pikemen elite" },
    { "Corps,Count,Troop\n1,4,Pikemen\n,4,Total\n\nType,Count\nPikemen,4", "4 pikemen" },
    { "Count,Troop,,\n4,Pikemen,,Levy\n,,,Bowmen", "4 pikemen" },
    { "Name\tInitiative\tRange\nPhilip\t6\t9\narrives on turn 3\nAttalus\t4\t5",
      "overall! <Philip> | subordinate <Attalus>" },
    { "1000 HI 5/6; 2 OX 2/5; LI 5/5 J x4", "1000 HI, 2 other, 4 LI javelin" },
  };

  expect_troops (cases, G_N_ELEMENTS (cases));
}

static void
test_impetus_costs (void)
{
  static const struct
  {
    const char *typed;
    int units;
    int points;
  } cases[] = {
    { "76 - Spearmen (FP) x4\n45 - Crossbowmen (T) x2\n19 - Scouts (CL)", 7, 76 + 45 + 19 },
    { "Average structure, Expert CinC\n2 men-at-arms (FP) 50\n1 W", 3, 12 + 30 + 50 },
    { "2 men-at-arms (FP) 25\n2 knights (CP) 29\nTotal 108", 4, 2 * 25 + 2 * 29 },
    { "2 CP2 10 6 3 B 3 27", 2, 2 * 27 },
    { "Nr Type M VBU I D VD Pts\n2 FP Spears 5 4 1 C 2 12 24 long spear", 2, 24 },
    { "4 x FP Legionaries M5 VBU6 I2 D:A VD3 pilum 34pts", 4, 4 * 34 },
    { "4 x FP Legionaries M5 VBU6 I2 D:A VD3 136pts\nTotal 136", 4, 136 },
    { "2 CP1 Knights M8 VBU7 I4 D B VD3 30 60", 2, 60 },
    { "Poor CS 0\nReliable general\n3 FP Warband impetuous 45", 3, 20 + 45 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AciesArmy) army = import (cases[i].typed, NULL);
      g_autoptr (AciesTotals) totals = acies_army_total (support_impetus (), army);

      g_assert_cmpstr (army->game, ==, "impetus");
      g_assert_cmpint (totals->units, ==, cases[i].units);
      g_assert_cmpint (totals->points, ==, cases[i].points);
    }
}

static void
test_game_and_edition (void)
{
  /* Foot knights cost 12 in the 3rd edition, and 13 in the 4th. */
  static const Case cases[] = {
    { "2 foot knights", "adlg 3" },
    { "2 foot knights\nTotal 26", "adlg 4" },
    { "2 foot knights = 26", "adlg 4" },
    { "2 foot knights\nTotal 25", "adlg 3" },
    { "ADLG v3\n2 foot knights\nTotal 26", "adlg 3" },
    { "L’Art de la Guerre 4\n2 foot knights", "adlg 4" },
    { "4 knights\n2 HC", "adlg 3" },
    { "4 phalanx\n2 elephants", "adlg 3" },
    { "3 CL 12 3 1 1\n2 T 6 3 0 1", "impetus *" },
    { "2 Hoplites 5 5 1 3\n2 Psiloi 8 2 0 1", "impetus *" },
    { "5 PH 10/6\n2 BI 5/5", "gboh *" },
    { "4 PX\n2 LC", "dawn-of-battle *" },
    /* Only GBoH has a TQ, whatever stands under or above that heading. */
    { "Type,TQ,Size,MA\nHI,n/a,10,4\nLC,5,4,9", "gboh *" },
    { "Exported: 2019-06-18\nSource: club\nType,TQ,Size\nHI,6,10\nLC,5,4", "gboh *" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AciesArmy) army = import (cases[i].typed, "3");
      g_autofree char *found = g_strjoin (" ", army->game, army->edition, NULL);

      expect (&cases[i], found);
    }

  g_autoptr (AciesArmy) army =
      acies_army_import (support_catalogue (), "Brilliant general\n4 heavy cavalry impact elite",
                         "list", &(AciesImportOptions){ .usual_game = "impetus" }, NULL);
  g_assert_cmpstr (army->game, ==, "adlg");
}

static void
test_stated_totals (void)
{
  static const Case cases[] = {
    { "4 pikemen\n4 units", "" },
    { "4 pikemen\nsoit 5 unités", "*states 5 as the number of units*come to 4*" },
    { "Greeks, BP 6\n4 pikemen", "*states 6 as the break point*come to 4*" },
    { "Corps 1 (3 units)\n4 pikemen\nCorps 2 (2 units)\n2 levy", "*states 3*come to 4*" },
    { "VDT=8/4\n2 CP 8 6 3 3", "*total of 8*come to 6*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AciesArmy) army = import (cases[i].typed, NULL);

      expect (&cases[i],
              army->remarks != NULL ? ((AciesRemark *) army->remarks->pdata[0])->message : "");
    }
}

static void
test_titles (void)
{
  static const Case cases[] = {
    { "ADLG v4 Huns\n2 levy", "Huns/*" },
    { "Vikings ADLG 300\n2 levy", "Vikings/*/300/*" },
    { "Hi all, here are my Normans, nothing fancy\n2 levy", "Normans/*" },
    { "Salut à tous\nOrdonnance (1480) - 200 pts\n2 levées", "Ordonnance (1480)/*/1480/*" },
    { "Hi guys\nNikephorian Byzantine\n2 levy", "Nikephorian Byzantine/*" },
    { "ADLG Mongols 300\n2 levy", "Mongols/*/300/*" },
    { "Gauls for ADLG\n2 levy", "Gauls/*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AciesArmy) army = import (cases[i].typed, NULL);
      g_autofree char *found = outline_header (army);

      expect (&cases[i], found);
    }
}

static void
test_name_beside_category (void)
{
  g_autoptr (AciesArmy) army = import ("ADLG\nCount,Type,Name\n3,HI,Hoplites", "3");
  const AciesUnit *unit = ((AciesCommand *) army->commands->pdata[0])->units->pdata[0];

  g_assert_cmpstr (unit->troop, ==, "heavy-spearmen");
  g_assert_cmpuint (unit->count, ==, 3);
  g_assert_nonnull (unit->assumed);
}

static void
test_share_out (void)
{
  const AciesGame *game = support_adlg ("3");
  g_autoptr (AciesArmy) army = import (
      "3 ordinary generals\n3 LI bow\n6 medium swordsmen impetuous\n4 heavy cavalry\n4 heavy swordsmen impact",
      "3");

  /* The three kinds in the battle line cost 36 points each. */
  g_assert_true (acies_army_is_unsplit (game, army));
  acies_army_share_out (game, army);

  g_autofree char *found = outline_troops (army);
  g_assert_cmpstr (found, ==,
                   "ordinary!, 4 heavy-cavalry, 1 light-infantry bow | "
                   "ordinary, 4 heavy-swordsmen impact, 1 light-infantry bow | "
                   "ordinary, 6 medium-swordsmen impetuous, 1 light-infantry bow | 1 camp");
  g_assert_false (acies_army_is_unsplit (game, army));
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/items/generals", test_generals);
  g_test_add_func ("/items/split-rows", test_split_rows);
  g_test_add_func ("/items/prose", test_prose);
  g_test_add_func ("/items/not-troops", test_not_troops);
  g_test_add_func ("/items/cells", test_cells);
  g_test_add_func ("/items/impetus-costs", test_impetus_costs);
  g_test_add_func ("/items/titles", test_titles);
  g_test_add_func ("/items/name-beside-category", test_name_beside_category);
  g_test_add_func ("/items/game-and-edition", test_game_and_edition);
  g_test_add_func ("/items/stated-totals", test_stated_totals);
  g_test_add_func ("/items/share-out", test_share_out);
  return g_test_run ();
}
