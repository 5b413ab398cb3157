#include "rules/charts/acies-match-up.h"
#include "support/support.h"

/* Each sum is worked by hand from the troop table and the abilities in melee. */
static const struct
{
  const char *attacker;
  const char *defender;
  const char *first;
  const char *later;
  AciesAspect aspect;
  const char *terrain;
  const char *with;
} cases[] = {
  /* 1 + impact, against 2. */
  { "heavy-swordsmen impact", "pikemen", "2 : 2", "1 : 2" },
  /* The sword rule cancels only impetuous swordsmen's impact. */
  { "heavy-swordsmen impetuous", "heavy-swordsmen impact armour", "1 : 2a", "1 : 1" },
  { "medium-swordsmen impetuous", "heavy-spearmen", "2 : 1", "1 : 1" },
  { "medium-swordsmen impetuous", "medium-swordsmen impetuous", "1 : 1", "1 : 1" },
  { "levy impetuous", "heavy-swordsmen", "1 : 1", "0 : 1" },
  /* Spears cancel the impact of horses and have their own, but not against elephants. */
  { "heavy-knight impact", "heavy-spearmen", "1a : 2", "1 : 1" },
  { "heavy-knight impact", "medium-spearmen", "1a : 0", "1 : 0" },
  { "cataphract", "pikemen", "1a : 3", "1 : 2" },
  { "elephant", "pikemen", "2 : 2", "1 : 2" },
  { "elephant", "javelinmen", "1 : 2", "1 : 1" },
  /* Horses lose 1 to panic. */
  { "elephant", "heavy-knight impact", "3 : 1a", "2 : 0" },
  { "elephant", "light-cavalry bow", "2 : -1", "2 : -1" },
  /* Cavalry have 1 + 1 against bowmen, who have 0 + 1; impact does not add to that, but javelins
     do. */
  { "medium-cavalry", "bowmen", "2 : 1", "1 : 0" },
  { "heavy-cavalry impact", "crossbowmen", "2a : 1", "1 : 0" },
  { "medium-cavalry javelin", "medium-swordsmen", "3 : 1", "1 : 1" },
  { "medium-cavalry", "levy", "1 : 0", "1 : 0" },
  { "medium-cavalry", "heavy-swordsmen", "0 : 1", "0 : 1" },
  { "medium-knight impetuous", "heavy-cavalry", "3 : 1", "2 : 1" },
  { "heavy-knight impact", "medium-swordsmen", "2a : 0", "1 : 0" },
  { "cataphract", "heavy-cavalry", "1a : 1", "1 : 1" },
  { "cataphract", "bowmen", "3a : 1", "2 : 0" },
  { "heavy-chariot", "medium-cavalry", "2a : 1", "2 : 1" },
  { "foot-knights", "javelinmen", "2a : 1", "2 : 0" },
  /* Wagons cancel impact and javelins, but not an elephant's. */
  { "heavy-knight impact", "war-wagon", "0a : 1", "0 : 1" },
  { "light-cavalry javelin", "war-wagon", "0 : 2", "0 : 2" },
  { "elephant", "war-wagon", "2 : 0", "1 : 0" },
  { "heavy-spearmen", "light-artillery", "2 : 0", "2 : 0" },
  { "light-cavalry bow", "light-artillery", "0 : 0", "0 : 0" },
  { "scythed-chariot", "heavy-swordsmen", "0 : 0", "0 : 1" },
  { "scythed-chariot", "javelinmen", "0 : 2", "0 : 1" },
  { "light-cavalry bow", "light-infantry javelin", "1 : 1", "1 : 0" },
  { "bowmen", "light-infantry bow", "1 : ×", NULL },
  { "light-infantry bow", "elephant", "0 : 1", "0 : 1" },
  /* On a flank: 1 for it, and heavy troops bring the enemy to 0. His abilities face the other way.
   */
  { "heavy-cavalry impact", "pikemen", "3a : 0", "2 : 0", ACIES_ASPECT_FLANK },
  { "light-cavalry bow", "heavy-spearmen", "1 : 2", "1 : 2", ACIES_ASPECT_REAR },
  /* Out of the open foot keep their impact, and light infantry live. Heavy foot lose 1 in rough
   * ground and 2 in difficult, and mounted lose 2. */
  { "heavy-swordsmen impact", "javelinmen", "0 : 1", "-1 : 0", .terrain = "wood" },
  { "heavy-swordsmen", "light-cavalry bow", "1 : -2", "1 : -2", .terrain = "brush" },
  { "medium-swordsmen", "light-infantry bow", "1 : 0", "1 : 0", .terrain = "field" },
  { "elephant", "heavy-swordsmen impact", "2 : 1", "1 : 0", .terrain = "brush" },
  { "heavy-swordsmen impact", "bowmen", "3 : 0", "2 : 0", .terrain = "gentle-hill" },
  { "pikemen", "heavy-swordsmen impact", "3 : 3", "3 : 2",
    .with = "attacker-led=1 defender-higher=1 standing-still=1" },
};

static const AciesUnit *
get_row (const AciesArmy *army, guint index)
{
  return ((const AciesCommand *) army->commands->pdata[0])->units->pdata[index];
}

static void
test_sums (void)
{
  const AciesGame *game = support_adlg ("3");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *recipe =
          g_strdup_printf ("ordinary, 1 %s, 1 %s", cases[i].attacker, cases[i].defender);
      g_autoptr (AciesArmy) army = support_army (game, recipe);
      g_auto (GStrv) with = acies_set_parse (cases[i].with);
      g_autoptr (AciesOutcome) outcome = acies_match_up_resolve (
          game,
          &(AciesMatchUp){ get_row (army, 0), get_row (army, 1), cases[i].aspect,
                           acies_game_find (game, ACIES_KIND_TERRAIN, cases[i].terrain), with });

      g_test_message ("%s", recipe);
      g_assert_cmpstr (outcome->brief, ==, cases[i].first);
      g_assert_cmpstr (outcome->later, ==, cases[i].later);
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/melee/sums", test_sums);
  return g_test_run ();
}
