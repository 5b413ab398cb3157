#include "io/games/acies-book.h"
#include "io/storage/acies-files.h"
#include "support/support.h"
#include "text/army/acies-army-reader.h"

static AciesBook *
get_book (void)
{
  return acies_catalogue_get_book (support_catalogue ());
}

static GPtrArray *
list_all (void)
{
  return acies_book_list (get_book (), support_adlg (NULL), 0, NULL);
}

static AciesDocument *
load (const char *folder, const AciesList *list)
{
  g_autofree char *name = g_strconcat (list->id, ".acies", NULL);
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "..", "data", "games", "adlg", folder, name, NULL);
  g_autoptr (GError) error = NULL;
  AciesDocument *document = acies_document_load (support_catalogue (), path, NULL, &error);

  g_test_message ("%s", path);
  g_assert_no_error (error);
  return document;
}

/* Returns the points of the document's army, if it has one. */
static int
check_clean (const AciesDocument *document, const char *edition)
{
  g_autoptr (AciesReport) report = acies_evaluate (document, support_adlg (edition));
  g_autofree char *findings = support_summarise (report);
  g_autoptr (GPtrArray) notes =
      document->list != NULL ? acies_item_list (document->list->page, ACIES_ITEM_NOTE) : NULL;

  /* A list has a warning for each of its notes, and no other. */
  if (notes != NULL && notes->len > 0)
    {
      g_assert_cmpuint (report->findings->len, ==, notes->len);
      g_assert_true (g_str_has_prefix (findings, "page.unchecked:warning"));
    }
  else
    g_assert_cmpstr (findings, ==, "");
  return document->army != NULL ? acies_report_get_totals (report, document->army->id)->points : 0;
}

static void
test_files (void)
{
  g_autoptr (GPtrArray) lists = list_all ();

  g_assert_cmpuint (lists->len, >=, 60);
  for (guint i = 0; i < lists->len; i++)
    {
      const AciesList *list = lists->pdata[i];
      g_autoptr (AciesDocument) page = load ("lists", list);
      g_autoptr (AciesDocument) ready = load ("armies", list);

      g_assert_true (list->unofficial);
      g_assert_nonnull (list->history);
      support_assert_match (list->credit, "Model-written*");
      g_assert_cmpstr (ready->army->list->id, ==, list->id);
      g_assert_cmpint (ready->army->budget, ==, 200);
      g_assert_cmpstr (ready->army->edition, ==, "4");
      for (int third = 0; third <= 1; third++)
        {
          const char *edition = third ? "3" : "4";

          /* The editions' prices differ, so an army cannot always spend 200 in both. */
          acies_set_text (&ready->army->edition, edition);
          check_clean (page, edition);
          g_assert_cmpint (check_clean (ready, edition), >=, 194);
        }
    }
}

/* A book that has read nothing finds each list by its id. The numbers have no gaps. */
static void
test_found_by_id (void)
{
  const AciesGame *game = support_adlg (NULL);
  g_autoptr (GPtrArray) lists = list_all ();
  AciesBook *book = acies_book_new (NULL);
  const AciesList *found = NULL;

  for (guint i = 0; i < lists->len; i++)
    {
      const AciesList *list = lists->pdata[i];
      g_autofree char *number = g_strdup_printf ("S%u", i + 1);

      acies_book_reload (book);
      found = acies_book_find (book, game, list->id);
      g_assert_cmpstr (found->number, ==, number);
    }
  g_assert_true (acies_book_find (book, game, found->number) == found);
  g_assert_null (acies_book_find (book, game, "../armies/huns"));
  g_assert_cmpuint (acies_book_get_problems (book)->len, ==, 0);
  acies_book_free (book);
}

static void
test_enemies (void)
{
  g_autoptr (GPtrArray) lists = list_all ();

  for (guint i = 0; i < lists->len; i++)
    {
      const AciesList *list = lists->pdata[i];
      g_autoptr (GPtrArray) enemies = acies_item_list (list->page, ACIES_ITEM_ENEMY);

      g_assert_cmpuint (enemies->len, >, 0);
      for (guint j = 0; j < enemies->len; j++)
        {
          const AciesItem *item = enemies->pdata[j];
          const AciesList *enemy = acies_book_find (get_book (), support_adlg (NULL), item->list);
          AciesYears years = list->years;
          gboolean mutual = FALSE;

          g_assert_nonnull (enemy);
          g_assert_true (acies_years_narrow (&years, enemy->years));

          g_autoptr (GPtrArray) back = acies_item_list (enemy->page, ACIES_ITEM_ENEMY);
          for (guint k = 0; k < back->len; k++)
            mutual |= g_str_equal (((AciesItem *) back->pdata[k])->list, list->id);
          g_assert_true (mutual);
        }
    }
}

static void
test_coverage (void)
{
  static const char *const features[] = {
    "<block ",
    "<option ",
    "<strategist ",
    "<ally list=",
    "<ally name=",
    "<profile ",
    "<upgrade lines=",
    "<ratio ",
    "<total ",
    "<exclusion ",
    "<ban ",
    "<note>",
    " if=",
    " unless=",
    " group=",
    " required=",
    " partial=",
    " price=",
    " same-profile=",
    " commander=",
    " dismounts=",
    " replaces=",
    " replaces-some=",
    " least=",
    " most=",
    " round-up=",
    "general=\"chief",
    "general=\"sub",
    "share=\"half",
    "\"all-or-none",
    "\"all-half-or-none",
    "share=\"all\"",
  };
  const AciesGame *game = support_adlg (NULL);
  const GPtrArray *troops = game->entries[ACIES_KIND_TROOP];
  const GPtrArray *regions = game->entries[ACIES_KIND_REGION];
  g_autoptr (GPtrArray) lists = list_all ();
  g_autoptr (GString) all = g_string_new (NULL);

  for (guint i = 0; i < lists->len; i++)
    {
      g_autofree char *path = g_strdup_printf ("/org/acies/Acies/games/adlg/lists/%s.acies",
                                               ((AciesList *) lists->pdata[i])->id);
      g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);

      g_string_append (all, g_bytes_get_data (bytes, NULL));
    }
  for (gsize i = 0; i < G_N_ELEMENTS (features); i++)
    if (strstr (all->str, features[i]) == NULL)
      g_test_fail_printf ("No list uses %s", features[i]);
  for (guint i = 0; i < troops->len; i++)
    {
      const AciesEntry *troop = troops->pdata[i];
      g_autofree char *text = g_strdup_printf ("troop=\"%s\"", troop->id);

      /* The usual camp needs no line. */
      if (troop != acies_game_get_usual (game, ACIES_KIND_TROOP) && strstr (all->str, text) == NULL)
        g_test_fail_printf ("No list has %s", troop->id);
    }
  for (guint i = 0; i < regions->len; i++)
    {
      g_autoptr (GPtrArray) found =
          acies_book_list (get_book (), game, 0, ((AciesEntry *) regions->pdata[i])->id);

      g_assert_cmpuint (found->len, >, 0);
    }
}

static void
test_compulsory (void)
{
  const AciesGame *game = support_adlg (NULL);
  g_autoptr (GPtrArray) lists = list_all ();

  for (guint i = 0; i < lists->len; i++)
    for (int budget = 100; budget <= 300; budget += 100)
      for (int late = 0; late < 2; late++)
        {
          const AciesList *list = lists->pdata[i];
          int year = late ? list->years.to : list->years.from;
          g_autoptr (AciesDocument) document = acies_document_new_army (
              acies_book_new_army (get_book (), game, list, year, NULL, budget));
          g_autoptr (AciesReport) report = acies_evaluate (document, game);

          g_test_message ("%s in %d at %d", list->id, year, budget);
          g_assert_cmpint (acies_report_get_totals (report, document->army->id)->points, <=,
                           budget);
          /* A corps may be left empty for the player to fill. */
          for (guint j = 0; j < report->findings->len; j++)
            g_assert_cmpstr (((AciesFinding *) report->findings->pdata[j])->rule, ==,
                             "command.units");
        }
}

static AciesDocument *
load_starter (const char *game, const char *folder, const char *name)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "..", "data", "games", game, folder, name, NULL);
  g_autoptr (GError) error = NULL;
  AciesDocument *document = acies_document_load (support_catalogue (), path, NULL, &error);

  g_test_message ("%s", path);
  g_assert_no_error (error);
  return document;
}

static void
test_impetus (void)
{
  const AciesGame *game = support_impetus ();
  g_autoptr (GPtrArray) lists = acies_book_list (get_book (), game, 0, NULL);

  g_assert_cmpuint (lists->len, ==, 14);
  for (guint i = 0; i < lists->len; i++)
    {
      const AciesList *list = lists->pdata[i];
      g_autofree char *name = g_strconcat (list->id, ".acies", NULL);
      g_autoptr (AciesDocument) page = load_starter ("impetus", "lists", name);
      g_autoptr (AciesDocument) ready = load_starter ("impetus", "armies", name);
      g_autoptr (AciesReport) on_page = acies_evaluate (page, game);
      g_autoptr (AciesReport) on_army = acies_evaluate (ready, game);
      g_autoptr (GPtrArray) rows = acies_army_list_units (ready->army);

      g_assert_true (list->unofficial);
      g_assert_cmpuint (on_page->findings->len, ==, 0);
      g_assert_cmpuint (on_army->findings->len, ==, 0);
      for (guint j = 0; j < rows->len; j++)
        g_assert_nonnull (((AciesUnit *) rows->pdata[j])->line);
    }
}

static void
test_named_profile (void)
{
  static const char *const cases[][2] = {
    { "3 legionaries", "i=1 m=5U vbu=5 vd=2" },
    { "3 legionaries 5 6 2 3", "i=2 m=5U vbu=6 vd=3" },
    { "3 legionaries VBU 6", "vbu=6" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AciesArmy) army = acies_army_new ("impetus", "bi2");
      g_autoptr (AciesReview) review = acies_army_add_typed (
          &(AciesReadRequest){ .game = support_impetus (), .name = "" }, army, 0, cases[i][0]);
      g_autoptr (GPtrArray) rows = acies_army_list_units (army);
      g_autofree char *ratings = g_strjoinv (" ", ((AciesUnit *) rows->pdata[0])->ratings);

      g_assert_nonnull (review);
      g_assert_cmpstr (ratings, ==, cases[i][1]);
    }
}

static void
test_hex_armies (gconstpointer id)
{
  g_autofree char *folder = g_strdup_printf ("/org/acies/Acies/games/%s/armies", (char *) id);
  g_auto (GStrv) names = g_resources_enumerate_children (folder, 0, NULL);

  g_assert_cmpuint (g_strv_length (names), >=, 6);
  for (gsize i = 0; names[i] != NULL; i++)
    {
      g_autoptr (AciesDocument) ready = load_starter (id, "armies", names[i]);
      g_autoptr (AciesReport) report = acies_evaluate (
          ready, acies_catalogue_get_game (support_catalogue (), id, ready->army->edition, NULL));
      g_autoptr (GPtrArray) rows = acies_army_list_units (ready->army);

      support_assert_match (ready->army->notes, "*model-written*");
      g_assert_cmpuint (report->findings->len, ==, 0);
      for (guint j = 0; j < rows->len; j++)
        g_assert_cmpint (((AciesUnit *) rows->pdata[j])->ratings != NULL, ==,
                         g_str_equal (id, "gboh"));
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/starter-book/files", test_files);
  g_test_add_func ("/starter-book/found-by-id", test_found_by_id);
  g_test_add_func ("/starter-book/enemies", test_enemies);
  g_test_add_func ("/starter-book/coverage", test_coverage);
  g_test_add_func ("/starter-book/compulsory", test_compulsory);
  g_test_add_func ("/starter-book/impetus", test_impetus);
  g_test_add_func ("/starter-book/named-profile", test_named_profile);
  g_test_add_data_func ("/starter-book/gboh", "gboh", test_hex_armies);
  g_test_add_data_func ("/starter-book/dawn-of-battle", "dawn-of-battle", test_hex_armies);
  return g_test_run ();
}
