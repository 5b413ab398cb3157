#include "io/games/acies-book.h"
#include "io/storage/acies-files.h"
#include "support/support.h"

#define LIST(header, body) "<list version='1' game='adlg' " header ">" body "</list>"
#define HILL(bounds)                                                                               \
  LIST ("name='Test Hill' number='910' years='300-100 BC' regions='mountain'",                     \
        "<line name='Mob' troop='levy' bounds='" bounds                                            \
        "'/><option id='royal'/><ally list='test-sea'/>")

static char *
write_file (const char *name, const char *text)
{
  char *path = support_temp_path (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

static AciesCatalogue *
new_catalogue (void)
{
  g_free (write_file ("lists/hill.acies", HILL ("2-4")));
  g_free (write_file ("lists/sea.acies", LIST ("name='Test Sea' number='99' years='8000-9000'",
                                               "<block regions='desert'/>")));
  g_free (write_file ("lists/broken.acies", "<list"));
  g_autofree char *own = support_temp_path (NULL);
  return acies_catalogue_new (own);
}

static AciesDocument *
load (AciesCatalogue *catalogue, const char *name, const char *text,
      const AciesImportOptions *options)
{
  g_autofree char *path = write_file (name, text);
  g_autoptr (GError) error = NULL;
  AciesDocument *document = acies_document_load (catalogue, path, options, &error);

  g_assert_no_error (error);
  return document;
}

static void
test_find (void)
{
  g_autoptr (AciesCatalogue) catalogue = new_catalogue ();
  AciesBook *book = acies_catalogue_get_book (catalogue);
  const AciesGame *game = support_adlg (NULL);
  const AciesList *sea = acies_book_find (book, game, "test-sea");
  g_autoptr (GPtrArray) late = acies_book_list (book, game, 8000, "desert");
  g_autoptr (GPtrArray) none = acies_book_list (book, game, 8000, "plain");

  g_assert_true (acies_book_find (book, game, "99") == sea);
  g_assert_true (acies_book_find (book, game, "TEST sea") == sea);
  g_assert_null (acies_book_find (book, game, "test"));
  g_assert_true (g_str_has_suffix (acies_book_get_path (book, sea), "sea.acies"));
  g_assert_cmpuint (late->len, ==, 1);
  g_assert_true (late->pdata[0] == sea);
  g_assert_cmpuint (none->len, ==, 0);
  g_assert_cmpuint (acies_book_get_problems (book)->len, ==, 1);
}

static void
test_resolve (void)
{
  static const char *const files[][3] = {
    { "a.acies",
      "<army version='1' game='adlg' edition='3' list='test-hill'><command><unit count='2' troop='levy'/></command></army>" },
    { "b.txt", "List id: test-hill\n2 levy\n" },
    { "c.txt", "List: 910 Hillmen\n2 levy\n" },
    { "d.txt", "2 levy\n", "910" },
  };
  g_autoptr (AciesCatalogue) catalogue = new_catalogue ();

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (AciesDocument) document =
          load (catalogue, files[i][0], files[i][1],
                &(AciesImportOptions){ .list = files[i][2], .year = -200 });
      g_autoptr (GPtrArray) rows = acies_army_list_units (document->army);

      g_assert_nonnull (document->army->list);
      g_assert_cmpint (document->army->year, ==, -200);
      g_assert_nonnull (acies_army_find_ally_list (document->army, "test-sea"));
      g_assert_cmpstr (((AciesUnit *) rows->pdata[0])->line, ==, "mob");
    }
}

static void
test_round_trip (void)
{
  static const char *const names[] = { "out.acies", "out.txt", "out.csv" };
  g_autoptr (AciesCatalogue) catalogue = new_catalogue ();
  g_autoptr (AciesDocument) document =
      load (catalogue, "in.txt", "List id: test-hill\nList options: royal\n2 levy\n", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = support_temp_path (names[i]);

      g_assert_true (acies_document_save (document, support_adlg (NULL), path, NULL));

      g_autoptr (AciesDocument) again = acies_document_load (catalogue, path, NULL, NULL);
      g_assert_cmpstr (again->army->list->id, ==, "test-hill");
      g_assert_cmpstrv (again->army->options, ((const char *[]){ "royal", NULL }));
    }
}

static void
test_changes (void)
{
  g_autoptr (AciesCatalogue) catalogue = new_catalogue ();
  AciesBook *book = acies_catalogue_get_book (catalogue);
  const AciesGame *game = support_adlg (NULL);
  g_autoptr (AciesArmy) army =
      acies_book_new_army (book, game, acies_book_find (book, game, "910"), -200, NULL, 0);

  g_free (write_file ("lists/hill.acies", HILL ("3-6")));
  acies_book_reload (book);

  g_autoptr (GPtrArray) changes = acies_book_list_changes (book, game, army);
  g_assert_cmpuint (changes->len, ==, 1);
  g_assert_cmpstr (changes->pdata[0], ==, "“Mob; 2–4” becomes “Mob; 3–6”.");
  acies_book_update (book, game, army);

  g_autoptr (GPtrArray) none = acies_book_list_changes (book, game, army);
  g_assert_cmpuint (none->len, ==, 0);
}

static void
test_compulsory (void)
{
  const AciesGame *game = support_adlg (NULL);
  g_autoptr (AciesList) list = support_list_file ("numidian.acies");
  g_autoptr (AciesDocument) document = acies_document_new_army (acies_book_new_army (
      acies_catalogue_get_book (support_catalogue ()), game, list, -46, NULL, 0));
  g_autoptr (AciesReport) report = acies_evaluate (document, game);

  g_assert_cmpuint (report->findings->len, ==, 0);
  g_assert_cmpint (acies_report_get_totals (report, document->army->id)->units, ==, 6 + 2 + 2);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/book/find", test_find);
  g_test_add_func ("/book/resolve", test_resolve);
  g_test_add_func ("/book/round-trip", test_round_trip);
  g_test_add_func ("/book/changes", test_changes);
  g_test_add_func ("/book/compulsory", test_compulsory);
  return g_test_run ();
}
