#include "games/battles.h"

/* Each check, with a legal case at its limit and an illegal case just past it. The table is 30 × 20
 * UD, and the first side defends from y = 0. */

typedef struct
{
  const char *findings; /* Of the illegal case. */
  const char *setting;  /* The region or, for a deployment, the first side's army. */
  const char *common;
  const char *legal;
  const char *illegal;
} Case;

#define PLAIN "field 12,7 15,9; gully 16,11 19,13;"
#define FOREST "wood 12,7 15,9; gully 16,11 19,13;"
#define ROAD "road 0,2 20,0;"

static const Case terrain_cases[] = {
  { "terrain.kind:warning", "plain", PLAIN, "field 0,0 3,2", "lava 0,0 3,2" },
  { "terrain.outline:error", "plain", PLAIN, "field 0,0 3,0 3,2 0,2", "field 0,0 3,2 3,0 0,2" },
  { "terrain.table:error", "plain", PLAIN, "field 27,0 30,2", "field 27.1,0 30.1,2" },
  { "terrain.overlap:error", "plain", PLAIN, "field 9,7 12,9", "field 9.1,7 12.1,9" },
  { "terrain.overlap:error", "forest", FOREST "gentle-hill 0,0 4,4;", "brush 0,0 3,2 on-hill",
    "brush 0,0 3,2" },
  { "terrain.region:error", "plain", PLAIN, "gentle-hill 0,0 3,2", "steep-hill 0,0 3,2" },
  { "terrain.region:warning", "desert", "sand-dune 12,7 15,9; gully 16,11 19,13;", "",
    "river 4,0 4,20" },
  { "terrain.limit:error", "plain", PLAIN "field 0,0 3,2; field 4,0 7,2;", "", "field 8,0 11,2" },
  { "terrain.limit:error", "plain", PLAIN "river 4,0 4,20;", "", "coast 26,0 30,20" },
  { "terrain.limit:error", "plain", PLAIN "gentle-hill 0,0 3,2 defender;", "",
    "gentle-hill 4,0 7,2 attacker" },
  { "terrain.compulsory:error", "forest", "gully 16,11 19,13;", "wood 0,0 3,2", "brush 0,0 3,2" },
  { "terrain.least:error", "plain", "field 0,0 3,2;", "gully 4,0 7,2", "" },
  { "terrain.player-limit:error", "plain",
    "field 0,0 3,2 defender compulsory; field 4,0 7,2 defender;", "field 8,0 11,2 attacker",
    "field 8,0 11,2 defender" },
  { "terrain.choice:error", "forest",
    FOREST "brush 0,0 3,2 attacker; brush 4,0 7,2 attacker; marsh 8,0 11,2 attacker;"
           "marsh 12,0 15,2 attacker;",
    "wood 16,0 19,2 defender", "wood 16,0 19,2 attacker" },
  { "terrain.size:error", "plain", PLAIN, "field 0,0 4.8,3.6", "field 0,0 4.9,3.6" },
  { "terrain.size:error", "plain", PLAIN, "field 0,0 2,3", "field 0,0 1.9,5" },
  { "terrain.size:error", "plain", PLAIN, "gentle-hill 1,5 4,5 4,7 2,7 2,8 1,8",
    "gentle-hill 1,5 4,5 4,6.9 2,6.9 2,8 1,8" },
  { "terrain.shape:error", "plain", PLAIN, "gentle-hill 0,0 4,0 4,3 0,2", "field 0,0 4,0 4,3 0,2" },
  { "terrain.sector:error", "plain", PLAIN, "field 7,0 10,2 defender sector=2",
    "field 7.1,0 10.1,2 defender sector=2" },
  { "terrain.sector:error", "plain", PLAIN, "field 27,18 30,20 attacker sector=1",
    "field 0,18 3,20 attacker sector=1" },
  { "terrain.sector:error", "plain", PLAIN, "field 0,9 3,11 defender sector=1 adjusted",
    "field 0,9 3,11 defender sector=1" },
  { "terrain.sector:error", "forest", FOREST, "impassable 20,0 23,2 defender sector=5",
    "impassable 17,0 20,2 defender sector=4" },
  { "terrain.position:error", "plain", PLAIN, "field 0,4 3,6 position=4",
    "field 0.1,4 3.1,6 position=4" },
  { "terrain.position:error", "plain", PLAIN "coast 0,0 4,20;", "field 4,4 7,6 position=1",
    "field 4.1,4 7.1,6 position=1" },
  { "terrain.position:error", "plain", PLAIN, "field 2,2 5,4 position=5",
    "field 2,1.9 5,3.9 position=5" },
  { "terrain.coast:error", "plain", PLAIN, "coast 26,0 30,20", "coast 25,0 30,20" },
  { "terrain.coast:error", "plain", PLAIN, "coast 0,0 4,20", "coast 0,0 4,19" },
  { "terrain.river:error", "plain", PLAIN, "river 5,0 5,20 width=2", "river 5.1,0 5.1,20 width=2" },
  { "terrain.river:error", "plain", PLAIN, "river 27.5,0 27.5,20 width=1",
    "river 27.6,0 27.6,20 width=1" },
  { "terrain.river:error", "plain", PLAIN, "river 4,0 4,20 width=1", "river 4,0 4,20 width=0.9" },
  { "terrain.village-owner:error", "plain", PLAIN ROAD, "village 0,1 3,3 defender",
    "village 0,1 3,3 attacker" },
  { "terrain.village-water:error", "plain", PLAIN ROAD "river 4,0 4,20 width=2;", "village 5,1 8,3",
    "village 5.1,1 8.1,3" },
  { "terrain.village-edge:warning", "plain", PLAIN ROAD, "village 0,1 3,3", "village 1,1 4,3" },
  { "terrain.village-road:error", "plain", PLAIN ROAD, "village 0,1 3,3", "village 0,5 3,7" },
  { "terrain.road:error", "plain", PLAIN, "road 0,6 8,0", "road 0,5.9 8,0" },
  { "terrain.road:error", "plain", PLAIN, "road 0,5 30,5", "road 0,5 30,9" },
  { "terrain.road:error", "plain", PLAIN, "road 5,0 5,20", "road 5,0 5,19" },
  { "terrain.road:error", "plain", PLAIN, "road 5,0 7,8 5,20", "road 5,0 7,8 5,12 7,20" },
  { "terrain.road:error", "forest", FOREST "road 5,0 5,20;", "marsh 4,4 7,6",
    "impassable 4,4 7,6" },
  { "terrain.road:error", "forest", FOREST "road 0,5 20,0;", "river 4,0 4,20 unfordable",
    "coast 0,0 4,20" },
};

#define FOOT "ordinary included, 2 medium-swordsmen"
#define TWO_CORPS "ordinary included, 1 levy | ordinary included, 1 medium-swordsmen"
#define CAMP "1 camp 20,0.5;"
#define LINE "1 medium-swordsmen 10,4.5; 1 medium-swordsmen 11,4.5;"
#define FIRST "1 medium-swordsmen 6.5,4.5;"
#define WORKS FOOT ", 2 fortification"

static const Case deployment_cases[] = {
  { "deployment.table:error", FOOT, CAMP FIRST, "1 medium-swordsmen 7,0.5",
    "1 medium-swordsmen 7,0.4" },
  { "deployment.zone:error", FOOT, CAMP FIRST, "1 medium-swordsmen 8,4.5",
    "1 medium-swordsmen 8,4.6" },
  { "deployment.zone:error", FOOT, CAMP FIRST, "1 medium-swordsmen 4.5,4",
    "1 medium-swordsmen 4.4,4" },
  { "deployment.zone:error", "ordinary included, 1 medium-swordsmen, 1 light-infantry bow",
    CAMP FIRST, "1 light-infantry 0.5,6.75", "1 light-infantry 0.5,6.85" },
  { "deployment.overlap:error", FOOT, CAMP FIRST, "1 medium-swordsmen 7.5,4.5",
    "1 medium-swordsmen 7.4,4.5" },
  { "deployment.going:error", "ordinary included, 1 light-chariot", CAMP "1 light-chariot 6,4;",
    "brush 5,3 8,5", "wood 5,3 8,5" },
  { "deployment.going:error", "ordinary included, 1 light-chariot",
    CAMP "1 light-chariot 6,4; wood 5,3 8,5;", "road 6,0 6,20", "road 7.5,0 7.5,20" },
  { "deployment.going:error", WORKS, CAMP LINE "1 fortification 6,4; 1 fortification 7,4;",
    "brush 5,3 8,5", "marsh 5,3 8,5" },
  { "deployment.water:error", FOOT, CAMP FIRST "river 4,0 4,20 width=2;",
    "1 medium-swordsmen 5.5,4", "1 medium-swordsmen 5.4,4" },
  { "deployment.corps:error", TWO_CORPS, CAMP FIRST, "1 levy 7.5,2", "1 levy 7.4,2" },
  { "deployment.range:error", FOOT, CAMP FIRST, "1 medium-swordsmen 11.5,4.5",
    "1 medium-swordsmen 11.6,4.5" },
  { "deployment.range:error", "ordinary included, 1 medium-swordsmen, 1 light-cavalry bow",
    CAMP FIRST, "1 light-cavalry 15.5,4.5", "1 light-cavalry 15.6,4.5" },
  { "deployment.camp-ground:error", FOOT, CAMP LINE, "gentle-hill 19,0 22,2", "brush 19,0 22,2" },
  { "deployment.camp-ground:error", FOOT, CAMP LINE, "road 22,0 22,20", "road 21,0 21,20" },
  { "deployment.camp-edge:error", FOOT, LINE, "1 camp 20,0.5", "1 camp 20,0.6" },
  { "deployment.camp-edge:error", FOOT, LINE "coast 0,0 4,20;", "1 camp 5,3", "1 camp 5.1,3" },
  { "", FOOT ", 1 fortified-camp", LINE, "1 fortified-camp 20,0.5", "1 fortified-camp 20,3" },
  { "deployment.camp-approach:error", FOOT, CAMP LINE "wood 16,0 19,4; wood 21.5,0 23.5,5;",
    "wood 18.5,4 20.5,7", "wood 18.7,4 20.7,7" },
  { "deployment.works-spacing:error", WORKS, CAMP LINE "1 fortification 6,4;",
    "1 fortification 7,4", "1 fortification 7.5,4" },
  { "deployment.works-spacing:error", WORKS, CAMP LINE "1 fortification 6,4;",
    "1 fortification 8,4", "1 fortification 6,3.75" },
  { "deployment.order:error", TWO_CORPS, CAMP FIRST "1 levy 9,4.5;", "plan 1 2 1", "plan 1 1 2" },
  { "deployment.dismount:warning", "ordinary included, 1 heavy-knight", CAMP,
    "1 heavy-knight 8,4 foot-knights", "1 heavy-knight 8,4 pikemen" },
  { "deployment.missing:warning", FOOT, CAMP FIRST, "1 medium-swordsmen 8,4", "" },
  { "deployment.missing:warning", FOOT, LINE, CAMP, "" },
  { "deployment.missing:warning", "competent, 2 medium-swordsmen", CAMP LINE, "1 competent 10,2",
    "" },
};

#define HIDERS                                                                                     \
  "ordinary included, 2 pikemen | ordinary, 5 medium-swordsmen, 4 light-infantry bow, 1 elephant, 1 light-artillery | ordinary, 1 light-cavalry bow"
#define WOOD "wood 2,2 6,6;"

/* Nothing is deployed here, except where a case needs it. */
static const Case secret_cases[] = {
  { "ambush.markers:error", HIDERS, WOOD "hide 1 3,3; hide 1 4,4;", "", "hide 1 5,5" },
  { "ambush.markers:error", "strategist, 2 levy", WOOD "hide 1 3,3; hide 1 4,4; hide 1 5,5;", "",
    "hide 1 3,5" },
  { "ambush.zone:error", HIDERS, "wood 16,3 19,8;", "hide 1 17,4.5 medium-swordsmen=1",
    "hide 1 17,4.6 medium-swordsmen=1" },
  { "ambush.zone:error", HIDERS, "wood 16,3 19,8;", "hide 1 17,6.5 light-infantry=1",
    "hide 1 17,6.6 light-infantry=1" },
  { "ambush.zone:error", HIDERS, "wood 2,7 6,11;", "hide 1 4,9.5 medium-swordsmen=1",
    "hide 1 4,9.6 medium-swordsmen=1" },
  { "ambush.zone:error", HIDERS, "wood 2,11 6,15;", "hide 2 4,13.5", "hide 2 4,13.4" },
  { "ambush.hidden:error", HIDERS, WOOD, "hide 1 4,5.5", "hide 1 4,5.6" },
  { "ambush.hidden:error", HIDERS, "brush 2,2 6,6;", "hide 1 4,4 light-infantry=1",
    "hide 1 4,4 medium-swordsmen=1" },
  { "ambush.hidden:error", HIDERS, "plantation 2,2 6,6;", "hide 1 4,4 medium-swordsmen=1",
    "hide 1 4,4 elephant=1" },
  /* The lookout at (30, 13) sees past the wood's corner at (5, 2) to x = 2.73 at y = 1, and to
   * x = 0.45 at y = 0. */
  { "ambush.hidden:error", HIDERS, "wood 0,2 5,5;", "hide 1 0.5,1.5", "hide 1 2.5,1.5" },
  { "ambush.hidden:error", HIDERS, "hide 1 0.5,1.5;", "gentle-hill 0,2 5,5", "gully 0,2 5,5" },
  /* A spur of the gully, 1 UD wide, with 3 UD from its tip to the far side. */
  { "ambush.fit:warning", HIDERS, "gully 1,5 4,5 4,7 2,7 2,8 1,8;",
    "hide 1 1.5,7.5 medium-swordsmen=2", "hide 1 1.5,7.5 medium-swordsmen=4" },
  { "ambush.size:error", HIDERS, WOOD, "hide 1 4,4 medium-swordsmen=4",
    "hide 1 4,4 medium-swordsmen=4 light-infantry=1" },
  { "ambush.group:error", HIDERS, WOOD, "hide 1 4,4 medium-swordsmen=1 light-infantry=1",
    "hide 1 4,4 medium-swordsmen=1 light-cavalry=1" },
  { "ambush.group:error", HIDERS, WOOD "hide 1 4,4 light-cavalry=1;", "", "march 1 3 left" },
  { "ambush.troops:error", HIDERS, WOOD, "hide 1 4,4 elephant=1", "hide 1 4,4 light-artillery=1" },
  { "ambush.chief:error", HIDERS, WOOD, "hide 1 4,4 pikemen=1", "hide 1 4,4 pikemen=2" },
  { "ambush.chief:error", "competent, 1 levy | ordinary, 1 levy", WOOD, "hide 1 4,4 ordinary=1",
    "hide 1 4,4 competent=1" },
  { "ambush.corps:error", "ordinary included, 1 levy | ordinary included, 2 medium-swordsmen",
    CAMP "wood 4,1 9,4; 1 levy 8.5,4.5; 1 medium-swordsmen 5,4.5;",
    "hide 1 7.5,2 medium-swordsmen=1", "hide 1 7.6,2 medium-swordsmen=1" },
  { "flank-march.chief:error", HIDERS, "", "march 1 3 left", "march 1 1 left" },
  { "flank-march.troops:error", HIDERS, "", "march 1 3 left", "march 1 2 left" },
  { "flank-march.side:error", HIDERS, "coast 0,0 4,20;", "march 1 3 right", "march 1 3 left" },
  { "flank-march.side:error", HIDERS, "march 1 3 right;", "river 26,0 26,20",
    "river 26,0 26,20 unfordable" },
};

static void
verify (const Case *test, const char *region, const char *army, const char *scenery)
{
  const AciesGame *game = support_adlg ("3");

  for (int illegal = FALSE; illegal <= TRUE; illegal++)
    {
      g_autoptr (AciesBattle) battle = battles_new (game, 200, region, army, NULL);
      const char *last = illegal ? test->illegal : test->legal;
      g_autofree char *sketch = g_strconcat (scenery, test->common, last, NULL);

      battles_sketch (battle, sketch);

      g_autofree char *found = battles_summarise (game, battle);
      if (!g_str_equal (found, illegal ? test->findings : ""))
        {
          g_test_message ("“%s” gives “%s”", sketch, found);
          g_test_fail ();
        }
    }
}

static void
test_terrain (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (terrain_cases); i++)
    verify (&terrain_cases[i], terrain_cases[i].setting, NULL, "");
}

static void
test_deployment (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (deployment_cases); i++)
    verify (&deployment_cases[i], NULL, deployment_cases[i].setting, PLAIN);
}

static void
test_secrets (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (secret_cases); i++)
    verify (&secret_cases[i], NULL, secret_cases[i].setting, PLAIN);
}

static gboolean
is_covered (const Case *cases, gsize n_cases, const char *rule)
{
  g_autofree char *prefix = g_strconcat (rule, ":", NULL);

  for (gsize i = 0; i < n_cases; i++)
    if (g_str_has_prefix (cases[i].findings, prefix))
      return TRUE;
  return FALSE;
}

static void
test_every_rule_has_a_case (void)
{
  const GPtrArray *rules = support_adlg ("3")->entries[ACIES_KIND_RULE];

  for (guint i = 0; i < rules->len; i++)
    {
      const char *id = ((AciesEntry *) rules->pdata[i])->id;

      /* Adjusting is a step, and leaves nothing to check afterwards. */
      if (g_str_has_prefix (id, "terrain.") && !g_str_equal (id, "terrain.adjustment"))
        g_assert_true (is_covered (terrain_cases, G_N_ELEMENTS (terrain_cases), id));
      if (g_str_has_prefix (id, "ambush.") || g_str_has_prefix (id, "flank-march."))
        g_assert_true (is_covered (secret_cases, G_N_ELEMENTS (secret_cases), id));
      if (g_str_has_prefix (id, "deployment."))
        g_assert_true (is_covered (deployment_cases, G_N_ELEMENTS (deployment_cases), id));
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/checks/terrain", test_terrain);
  g_test_add_func ("/checks/deployment", test_deployment);
  g_test_add_func ("/checks/secrets", test_secrets);
  g_test_add_func ("/checks/every-rule-has-a-case", test_every_rule_has_a_case);
  return g_test_run ();
}
