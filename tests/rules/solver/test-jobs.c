#include "io/games/acies-book.h"
#include "rules/army/acies-troops.h"
#include "rules/lists/acies-offers.h"
#include "rules/solver/acies-complete.h"
#include "rules/solver/acies-jobs.h"
#include "support/support.h"

#define SEEDS 4

/* With the compulsory troops, as the window starts it. */
static AciesArmy *
start (const AciesList *list)
{
  AciesArmy *army = acies_army_new_for_game (support_adlg ("4"), 200);

  acies_book_follow (acies_catalogue_get_book (support_catalogue ()), support_adlg ("4"), army,
                     list);
  acies_army_add_compulsory (support_adlg ("4"), army);
  acies_document_settle (&(AciesDocument){ .army = army });
  return army;
}

static AciesArmy *
start_english (void)
{
  return start (acies_book_find (acies_catalogue_get_book (support_catalogue ()),
                                 support_adlg ("4"), "hundred-years-english"));
}

static AciesCompletion *
complete (const AciesArmy *army, guint32 seed)
{
  AciesCompletion *completion =
      acies_army_complete (support_adlg ("4"), army, &(AciesRequest){ .seed = seed }, NULL, NULL);

  g_assert_cmpuint (completion->armies->len, ==, 1);
  return completion;
}

static const AciesCommand *
get_corps (const AciesCompletion *completion, guint index)
{
  return ((const AciesArmy *) completion->armies->pdata[0])->commands->pdata[index];
}

/* @what is a troop, an option or a quality. */
static guint
count (const AciesCommand *corps, const char *what)
{
  guint total = 0;

  for (guint i = 0; i < corps->units->len; i++)
    {
      const AciesUnit *unit = corps->units->pdata[i];

      if (g_str_equal (unit->troop, what) || acies_set_has (unit->options, what)
          || g_strcmp0 (unit->quality, what) == 0)
        total += unit->count;
    }
  return total;
}

/* The least of each line makes one corps: 48 points of spearmen, 45 of horse and 30 of swordsmen.
 * Six light units and the generals cost about 40 more, so nothing need be mixed. */
static void
test_three_jobs (void)
{
  static const char *const cores[] = { "heavy-spearmen", "heavy-cavalry", "medium-swordsmen" };
  g_autoptr (AciesList) list =
      support_list (" command='4'><line name='Spears' troop='heavy-spearmen' bounds='6-8'/>"
                    "<line name='Horse' troop='heavy-cavalry' bounds='5-8'/>"
                    "<line name='Hillmen' troop='medium-swordsmen' bounds='5-8'/>"
                    "<line name='Slingers' troop='light-infantry' options='sling' bounds='0-8'/>"
                    "<line name='Scouts' troop='light-cavalry' options='javelin' bounds='0-4'/>");
  g_autoptr (AciesArmy) army = start (list);

  for (guint32 seed = 0; seed < SEEDS; seed++)
    {
      g_autoptr (AciesCompletion) completion = complete (army, seed);

      for (guint i = 0; i < 3; i++)
        {
          const AciesCommand *corps = get_corps (completion, i);
          guint light = count (corps, "light-infantry") + count (corps, "light-cavalry");
          guint kinds = 0;
          guint units = light;

          for (gsize j = 0; j < G_N_ELEMENTS (cores); j++)
            {
              kinds += count (corps, cores[j]) > 0;
              units += count (corps, cores[j]);
            }
          g_assert_cmpuint (kinds, ==, 1);
          g_assert_cmpuint (light, >=, 2);
          g_assert_cmpuint (units, <=, 10);
          if (count (corps, "heavy-cavalry") > 0)
            g_assert_cmpstr (corps->general->grade, !=, "ordinary");
        }
    }
}

static void
test_knights_have_longbows (void)
{
  g_autoptr (AciesArmy) army = start_english ();

  for (guint32 seed = 0; seed < SEEDS; seed++)
    {
      g_autoptr (AciesCompletion) completion = complete (army, seed);

      for (guint i = 0; i < 3; i++)
        g_assert_cmpuint (count (get_corps (completion, i), "longbow"), >=,
                          count (get_corps (completion, i), "foot-knights"));
    }
}

static void
test_even_quality (void)
{
  g_autoptr (AciesList) list = support_list (
      " command='5'><line name='Pikes' troop='pikemen' bounds='7-14'><upgrade quality='mediocre'/></line>"
      "<line name='Horse' troop='heavy-cavalry' bounds='0-6'><upgrade quality='elite'/></line>"
      "<line name='Slingers' troop='light-infantry' options='sling' bounds='0-8'/>");
  g_autoptr (AciesArmy) army = start (list);

  for (guint32 seed = 0; seed < SEEDS; seed++)
    {
      g_autoptr (AciesCompletion) completion = complete (army, seed);

      for (guint i = 0; i < 3; i++)
        {
          const AciesCommand *corps = get_corps (completion, i);

          if (count (corps, "mediocre") > 0)
            g_assert_cmpuint (count (corps, "mediocre"), ==, count (corps, "pikemen"));
          g_assert_cmpuint (count (corps, "pikemen"), !=, 1);
          g_assert_cmpuint (count (corps, "heavy-cavalry"), !=, 1);
        }
    }
}

/* Seven units at 29 points cost 203, so only an included general, at 3 less, spends all 200. */
static void
test_included (void)
{
  g_autoptr (AciesList) list = support_list (
      " command='1'><line name='Guard' troop='heavy-cavalry' bounds='0-9' price='29' general='yes'/>");
  g_autoptr (AciesArmy) army = start (list);
  g_autoptr (AciesCompletion) completion = complete (army, 0);
  guint units = 0;
  guint included = 0;

  for (guint i = 0; i < 3; i++)
    {
      const AciesCommand *corps = get_corps (completion, i);

      units += count (corps, "heavy-cavalry");
      included += acies_find_host (support_adlg ("4"), corps) != NULL;
      g_assert_false (corps->general->chief && corps->general->host != 0);
    }
  g_assert_cmpuint (units, ==, 7);
  g_assert_cmpuint (included, >, 0);
}

static void
test_afresh_and_seeded (void)
{
  g_autoptr (AciesArmy) army = start_english ();
  g_autoptr (AciesCompletion) first = complete (army, 7);
  g_autoptr (AciesCompletion) second = complete (army, 7);
  g_autoptr (GArray) changes = acies_army_list_changes (support_adlg ("4"), first->armies->pdata[0],
                                                        second->armies->pdata[0]);

  g_assert_true (first->afresh);
  g_assert_cmpuint (changes->len, ==, 0);

  /* One more unit is the player's choice, and then every row stays where it is. */
  const AciesCommand *corps = army->commands->pdata[0];
  AciesUnit *row = corps->units->pdata[0];
  row->count++;

  g_autoptr (AciesCompletion) kept = complete (army, 7);
  g_assert_false (kept->afresh);
  g_assert_cmpuint (count (get_corps (kept, 0), row->troop), >=, row->count);
}

/* The pikemen cost 66, the cavalry 45, the javelinmen 28 and the light infantry 16. */
static void
test_names (void)
{
  static const char *const jobs[] = { "Battle line", "Mounted wing", "Corps for bad ground", NULL };
  const AciesGame *game = support_adlg ("4");
  g_autoptr (AciesArmy) army = support_army (
      game,
      "ordinary, 5 pikemen, 2 light-infantry bow | ordinary, 4 heavy-cavalry"
      " | ordinary, 4 javelinmen, 2 light-infantry bow | ordinary, 1 pikemen, 1 heavy-cavalry");
  g_autoptr (GPtrArray) armies = g_ptr_array_new ();

  for (int i = 0; i < 4; i++)
    g_ptr_array_add (armies, army);

  g_auto (GStrv) titles = acies_armies_dup_titles (game, armies);
  for (guint i = 0; i < G_N_ELEMENTS (jobs); i++)
    g_assert_cmpstr (acies_command_name_job (game, army->commands->pdata[i]), ==, jobs[i]);
  g_assert_cmpstr (titles[0], ==, "Pikemen, with heavy cavalry and javelinmen");
  g_assert_cmpstr (titles[1], ==, "Pikemen, with heavy cavalry and light infantry");
  g_assert_cmpstr (titles[2], ==, "Pikemen, with heavy cavalry");
  g_assert_cmpstr (titles[3], ==, "Pikemen");
}

/* The compulsory spearmen cost 48, the horse 36 and the hillmen 14. */
static void
test_line_names (void)
{
  static const char *const cases[][2] = {
    { "Median horse", "Spears, with Median horse and Hillmen" },
    { "Persian and Median horse", "Spears, with Persian and Median horse" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text =
          g_strdup_printf (" command='4'><line name='Hillmen' troop='javelinmen' bounds='2-8'/>"
                           "<line name='%s' troop='heavy-cavalry' bounds='4-8'/>"
                           "<line name='Spears' troop='heavy-spearmen' bounds='6-8'/>",
                           cases[i][0]);
      g_autoptr (AciesList) list = support_list (text);
      g_autoptr (AciesArmy) army = start (list);
      g_autoptr (GPtrArray) armies = g_ptr_array_new ();

      g_ptr_array_add (armies, army);

      g_auto (GStrv) titles = acies_armies_dup_titles (support_adlg ("4"), armies);
      g_assert_cmpstr (titles[0], ==, cases[i][1]);
    }
}

static void
test_mixed_units_shoot (void)
{
  g_autoptr (AciesArmy) army = support_army (
      support_adlg ("4"), "ordinary, 6 mixed-medium-spearmen pavise, 2 light-infantry bow");

  g_assert_cmpstr (acies_command_name_job (support_adlg ("4"), army->commands->pdata[0]), ==,
                   "Shooting line");
}

/* Each of three answers has one mounted wing, six units that can hold a line, troops for bad ground
 * and a title of its own. */
static void
test_balanced (gconstpointer id)
{
  const AciesGame *game = support_adlg ("4");
  g_autoptr (AciesArmy) army =
      start (acies_book_find (acies_catalogue_get_book (support_catalogue ()), game, id));

  for (guint32 seed = 0; seed < 2; seed++)
    {
      g_autoptr (AciesCompletion) completion = acies_army_complete (
          game, army, &(AciesRequest){ .seed = seed, .answers = 3 }, NULL, NULL);
      g_auto (GStrv) titles = acies_armies_dup_titles (game, completion->armies);

      g_assert_cmpuint (completion->armies->len, ==, 3);
      for (guint i = 0; i < 3; i++)
        {
          const AciesArmy *answer = completion->armies->pdata[i];
          guint wings = 0;
          guint line = 0;
          guint rough = 0;

          for (guint j = 0; j < answer->commands->len; j++)
            {
              const AciesCommand *corps = answer->commands->pdata[j];
              guint medium = count (corps, "medium-spearmen") + count (corps, "medium-swordsmen");

              wings += g_strcmp0 (acies_command_name_job (game, corps), "Mounted wing") == 0;
              line += medium + count (corps, "pikemen") + count (corps, "heavy-spearmen")
                      + count (corps, "mixed-medium-spearmen");
              rough += medium + count (corps, "javelinmen");
            }
          g_assert_cmpuint (wings, ==, 1);
          g_assert_cmpuint (line, >=, 6);
          g_assert_cmpuint (rough, >=, 2);
          g_assert_cmpstr (titles[i], !=, titles[(i + 1) % 3]);
        }
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/jobs/three-jobs", test_three_jobs);
  g_test_add_func ("/jobs/knights-have-longbows", test_knights_have_longbows);
  g_test_add_func ("/jobs/even-quality", test_even_quality);
  g_test_add_func ("/jobs/included", test_included);
  g_test_add_func ("/jobs/afresh-and-seeded", test_afresh_and_seeded);
  g_test_add_func ("/jobs/names", test_names);
  g_test_add_func ("/jobs/line-names", test_line_names);
  g_test_add_func ("/jobs/mixed-units-shoot", test_mixed_units_shoot);
  g_test_add_data_func ("/jobs/balanced/successors", "successors", test_balanced);
  g_test_add_data_func ("/jobs/balanced/persia", "achaemenid-persia", test_balanced);
  return g_test_run ();
}
