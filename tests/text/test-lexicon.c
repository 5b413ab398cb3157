#include "rules/army/acies-troops.h"
#include "support/support.h"
#include "text/troops/acies-lexicon.h"
#include "text/troops/acies-read-general.h"

static char *
describe (const AciesUnit *unit)
{
  g_autofree char *words = acies_unit_describe (support_adlg (NULL), unit);

  return g_strdup_printf ("%u %s%s%s", unit->count, words, unit->name != NULL ? " / " : "",
                          unit->name != NULL ? unit->name : "");
}

typedef struct
{
  const char *typed;
  const char *meant;
} Case;

static void
expect (const Case *test, const AciesUnit *unit)
{
  g_autofree char *found = unit != NULL ? describe (unit) : NULL;

  if (g_strcmp0 (found, test->meant) != 0)
    {
      g_test_message ("“%s” gave “%s”, not “%s”", test->typed, found, test->meant);
      g_test_fail ();
    }
}

static void
test_search (void)
{
  static const Case cases[] = {
    { "hc imp el", "1 Heavy cavalry, impact, elite" },
    { "4 pik", "4 Pikemen" },
    { "3x hea sp med", "3 Heavy spearmen, mediocre" },
    { "elite foot kn", "1 Foot knights, elite" },
    { "el", "1 Elephants" },
    { "bow", "1 Bowmen" },
    { "long", "1 Bowmen, longbow" },
    { "sling", "1 Light infantry, sling" },
    { "li bow", "1 Light infantry, bow" },
    { "lh", "1 Light cavalry, javelin" },
    { "med sw 2hw", "1 Medium swordsmen, 2HW" },
    { "2hw", "1 Medium swordsmen, 2HW" },
    { "heavy kn impet", "1 Heavy knights, impetuous" },
    { "fortified", "1 Fortified camp" },
    { "pik bow", NULL },
    { "zzz", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) found = acies_lexicon_search (support_adlg (NULL), cases[i].typed);

      expect (&cases[i], found->len > 0 ? found->pdata[0] : NULL);
    }
}

static void
test_every_troop (void)
{
  const AciesGame *game = support_adlg (NULL);
  GPtrArray *troops = game->entries[ACIES_KIND_TROOP];
  g_autoptr (GPtrArray) all = acies_lexicon_search (game, "");

  g_assert_cmpuint (all->len, ==, troops->len);
  for (guint i = 0; i < troops->len; i++)
    {
      const AciesEntry *troop = troops->pdata[i];

      g_assert_cmpstr (((AciesUnit *) all->pdata[i])->troop, ==, troop->id);
      for (char **alias = troop->aliases; *alias != NULL; alias++)
        {
          g_autoptr (AciesLine) line = acies_line_new (game, *alias);
          g_auto (AciesTroopReading) reading = acies_read_troop (line->span);
          g_autoptr (GPtrArray) found = acies_lexicon_search (game, *alias);

          g_test_message ("%s", *alias);
          g_assert_true (reading.clear);
          g_assert_cmpstr (reading.unit->troop, ==, troop->id);
          g_assert_cmpuint (found->len, >, 0);
          g_assert_cmpstr (((AciesUnit *) found->pdata[0])->troop, ==, troop->id);
        }
    }
}

static void
test_nearest (void)
{
  static const Case cases[] = {
    { "4 heavy cavlary impact elite", "4 Heavy cavalry, impact, elite" },
    { "2 Foot knigts", "2 Foot knights" },
    { "3 heavy spearmen medicore", "3 Heavy spearmen, mediocre" },
    { "4 Hoplites, mediocre", "4 Heavy spearmen, mediocre" },
    { "6 horse archers", "6 Light cavalry, bow" },
    { "2 elefants", "2 Elephants" },
    { "2 crosbowmen pavise", "2 Crossbowmen, pavise" },
    { "4 medium swordsmen impetuos", "4 Medium swordsmen, impetuous" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) found = acies_lexicon_nearest (support_adlg (NULL), cases[i].typed, 3);

      g_assert_cmpuint (found->len, ==, 3);
      expect (&cases[i], found->pdata[0]);
    }
}

static void
test_read (void)
{
  static const Case cases[] = {
    { "4 Hvy Cav impact ELITE", "4 Heavy cavalry, impact, elite" },
    { "élite impact cavalry, heavy ×4", "4 Heavy cavalry, impact, elite" },
    { "2xLF bow", "2 Light infantry, bow" },
    { "2 x bow", "2 Bowmen" },
    { "2 x-bow pavise", "2 Crossbowmen, pavise" },
    { "6 Med Foot impetuous sword", "6 Medium swordsmen, impetuous" },
    { "3 Heavy Spear armoured", "3 Heavy spearmen, armour" },
    { "four units of Longbow stakes", "4 Bowmen, longbow, stakes" },
    { "2 Knight on foot - Elite", "2 Foot knights, elite" },
    { "2 foot knights 2HW, heavy armour", "2 Foot knights" },
    { "2 heavy swordsmen 2HW", "2 Heavy swordsmen, 2HW" },
    { "2 1/2 medium sword 1/2 bow", "2 Mixed medium swordsmen and bowmen" },
    { "3 ½ heavy spearmen ½ bowmen", "3 Mixed heavy spearmen and bowmen" },
    { "2 medium sword bow", "2 Medium swordsmen, bow" },
    { "2 light horse archers", "2 Light cavalry, bow" },
    { "2 LMI bowmen", "2 Bowmen" },
    { "Medium knight", "1 Medium knights, impetuous" },
    { "Heavy knight impetuous", "1 Heavy knights, impetuous" },
    { "2 crossbowmen, no pavise", "2 Crossbowmen" },
    { "2 pikemen bow", "2 Pikemen, bow" },
    { "[b]2[/b] **cataphract camels** @ 12", "2 Cataphract camelry" },
    { "3 Militia (heavy spearmen, mediocre) = 18", "3 Heavy spearmen, mediocre / Militia" },
    { "Scara: 6 heavy cavalry (54 pts)", "6 Heavy cavalry / Scara" },
    { "1 Cretan archers [light infantry, elite]", "1 Light infantry, bow, elite / Cretan archers" },
    { "4 Frankish foot - heavy spearmen", "4 Heavy spearmen / Frankish foot" },
    { "4 Levy (heavy spearmen)", "4 Heavy spearmen / Levy" },
    { "2 Heavy cavalry (Light Brigade)", "2 Heavy cavalry / Light Brigade" },
    { "4 heavy swordsmen, 10th Legion", "4 Heavy swordsmen / 10th Legion" },
    { "2 levy \"Elite \"\"bows\"\"\"", "2 Levy / Elite \"bows\"" },
    { "2 Men-at-arms (foot knights)", "2 Foot knights / Men-at-arms" },
    { "2 Welsh archers (longbow)", "2 Bowmen, longbow / Welsh archers" },
    { "2 Bowmen (Welsh)", "2 Bowmen / Welsh" },
    { "2 Hvy Sp Arm (M)", "2 Heavy spearmen, armour, mediocre" },
    { "2 heavy cavalry (El Cid)", "2 Heavy cavalry / El Cid" },
    { "4 Hastati & Principes: heavy swordsmen", "4 Heavy swordsmen / Hastati & Principes" },
    /* Each of these leaves a doubt. */
    { "4 heavy cavlary", NULL },
    { "4 heavy cavalry elit", NULL },
    { "4 heavy cavalry (imapct)", NULL },
    { "4 medium swordsmen imp", NULL },
    { "2 light cavalry bwo", NULL },
    { "fortifed camp", NULL },
    { "camp, not fortified", NULL },
    { "4 spearmen", NULL },
    { "4 medium heavy cavalry", NULL },
    { "4 pikemen elite mediocre", NULL },
    { "6 Scythian horse archers", NULL },
    { "6 Huns (bow)", NULL },
    { "2 mounted crossbowmen", NULL },
    { "4 heavy spearmen and bowmen", NULL },
    { "6 heavy cavalry (8 elite)", NULL },
    { "5 heavy cavalry, half elite", NULL },
    { "6 heavy cavalry, some elite", NULL },
    { "2 MC Med", NULL },
    { "2-4 pikemen", NULL },
    { "2.5 pikemen", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AciesLine) line = acies_line_new (support_adlg (NULL), cases[i].typed);
      g_auto (AciesTroopReading) reading = acies_read_troop (line->span);

      expect (&cases[i], reading.clear ? reading.unit : NULL);
    }
}

/* Hunting for slips must leave room for the names that units really have. */
static void
test_names (void)
{
  g_auto (GStrv) names = g_strsplit (
      "Normans Norse Moors Spartans Scythians Slavs Picts Gauls Huns Arabs Armenians Swiss Poles "
      "Catalans Imperial Immortals Companions Hypaspists Hoplites Legionaries Auxilia Ghilman "
      "Mamluks Templars Sergeants Burghers Nobles Guards Retinue Mercenaries Warriors Thracians "
      "Medes Persians Samnites Saxons Huscarls Bondi Lancers Billmen Spanish Numidians Libyans "
      "Celts Goths Lombards Bedouin Berbers Turks Mongols Samurai Militia Peasants Triarii Velites "
      "Hastati Principes Equites Peltasts Almughavars Jinetes Varangians Cretans Rhodians Fyrd",
      " ", -1);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *typed = g_strdup_printf ("2 %s (medium spearmen)", *name);
      g_autofree char *meant = g_strdup_printf ("2 Medium spearmen / %s", *name);
      g_autoptr (AciesLine) line = acies_line_new (support_adlg (NULL), typed);
      g_auto (AciesTroopReading) reading = acies_read_troop (line->span);

      expect (&(Case){ typed, meant }, reading.clear ? reading.unit : NULL);
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/lexicon/search", test_search);
  g_test_add_func ("/lexicon/nearest", test_nearest);
  g_test_add_func ("/lexicon/read", test_read);
  g_test_add_func ("/lexicon/names", test_names);
  g_test_add_func ("/lexicon/every-troop", test_every_troop);
  return g_test_run ();
}
