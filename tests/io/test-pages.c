#include <libxml/relaxng.h>

#include "io/acies-list-headers.h"
#include "io/acies-list-rows.h"
#include "io/acies-native.h"
#include "rules/acies-list-words.h"
#include "support/support.h"

static char *
dup_outline (const AciesList *list)
{
  g_autoptr (GPtrArray) items = acies_item_list (list->page, ACIES_N_ITEM_KINDS);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < items->len; i++)
    {
      const AciesItem *item = items->pdata[i];
      g_autofree char *words = acies_item_describe (support_adlg (NULL), list, item);

      for (const AciesItem *at = item->parent; at->parent != NULL; at = at->parent)
        g_string_append_c (text, '>');
      g_string_append_printf (text, "%s|", words);
    }
  return g_string_free (text, FALSE);
}

static void
test_rows (void)
{
#define HORSE "Numidian horse; 6–24|>Numidian horse: Light cavalry, javelin|"
#define PIKES "P; 0–8|>P: Pikemen|"
  static const struct
  {
    const char *text;
    const char *outline;
    guint unread;
  } cases[] = {
    { "Numidian horse  Light cavalry javelin  6  6-24", HORSE },
    { "Numidian horse\tLight cavalry\tjavelin\t6\t6\t24\r\n", HORSE },
    { "| Numidian horse | LH javelin | 6 pts | 6 – 24 |", HORSE },
    { "Numidian horse light cavalry javelin 6-24", HORSE },
    { "Numidian horse: light cavalry, javelin, 6-24, 6", HORSE },
    { "Archers  Light infantry bow  0  2", "Archers; 0–2|>Archers: Light infantry, bow|" },
    { "Elephants  Elephants mediocre 10 0-2", "Elephants; 0–2|>Elephants: Elephants, mediocre|" },
    { "Guard*  Pikemen  12  1", "Guard; May include a commander; 1|>Guard: Pikemen; price 12|" },
    { "P  Pikemen 0-8\nLevy 3", "P; 0–8|>P: Pikemen|>P: Levy|" },
    { "P  Pikemen 0-8\nor Levy 0-2", "P; 0–8|>P: Pikemen|>P: Levy; 0–2|" },
    { "P  Pikemen 0-8\nUpgrade to elite +2 (max 4)", PIKES ">P, elite; 0–4|" },
    { "P  Pikemen 0-8\nup to 4 elite", PIKES ">P, elite; 0–4|" },
    { "P  Pikemen 0-8\nmediocre −1 max 1/2", PIKES ">P, mediocre; price -1; At most half|" },
    { "P  Pikemen 0-8\nelite all, half or none", PIKES ">P, elite; All, half or none|" },
    { "Before 55 BC:\nP  Pikemen 0-8\nFrom 55 BC",
      "Before 55 BC|>P; 0–8|>>P: Pikemen|From 55 BC|" },
    { "Dragons 0-2\n6-24\nNote: rare", "Dragons 0-2|6-24|rare|", 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AciesList) list = acies_list_new ("adlg", NULL);
      guint unread = 0;

      g_assert_nonnull (
          acies_list_add_rows (support_adlg (NULL), list, NULL, cases[i].text, &unread, NULL));

      g_autofree char *outline = dup_outline (list);
      g_assert_cmpstr (outline, ==, cases[i].outline);
      g_assert_cmpuint (unread, ==, cases[i].unread);
    }
}

static void
test_headers (void)
{
  const AciesGame *game = support_adlg (NULL);
  g_autoptr (AciesCatalogue) catalogue = acies_catalogue_new (g_get_user_data_dir ());
  AciesBook *book = acies_catalogue_get_book (catalogue);
  g_autoptr (GPtrArray) lists = acies_list_headers_load (
      book, game, g_test_get_filename (G_TEST_DIST, "data", "headers.csv", NULL), NULL, NULL, NULL);

  g_assert_nonnull (lists);
  g_assert_cmpint (acies_book_add (book, game, lists, NULL), ==, 3);
  g_assert_cmpint (acies_book_add (book, game, lists, NULL), ==, 0);

  const AciesList *hill = acies_book_find (book, game, "hill-kingdom-1");
  g_autofree char *outline = dup_outline (hill);
  g_assert_cmpstr (outline, ==,
                   "Arcas; 220 BC to 201 BC|Thyrsis|Sea League; Before 150 BC|Sea League|");
  g_assert_cmpstr (((AciesItem *) hill->page->children->pdata[2])->list, ==, "sea-league-2");
  g_assert_cmpstrv (hill->regions, ((const char *[]){ "mountain", "plain", NULL }));
  g_assert_cmpint (hill->years.from, ==, -300);
  g_assert_cmpint (hill->years.to, ==, 20);
  g_assert_cmpint (hill->command_value, ==, 4);
}

static void
test_bad_headers (void)
{
  static const char *const cases[][2] = {
    { "Name,From\nA,soon\n", ":2: “soon” is not a year" },
    { "Name;From;To\nA;300;100\n", ":2: The years end before" },
    { "Name\tRegions\nA\tplain\nB\tmoon\n", ":3: L’Art de la Guerre has no region “moon”" },
    { "Name,Command\nA,3.5\n", ":2: “3.5” is not a command value" },
    { "Name,Number\nA,1\nA,1\n", ":3: “A” is given twice" },
    { "Name,Number\n,1\n", ":2: The list has no name" },
    { "Name,Number\n\"A,1\nB,2\n", ":2: A quotation mark" },
    { "1,A\n", ":1: No lists were found" },
  };
  g_autofree char *path = support_temp_path ("headers.csv");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_true (g_file_set_contents (path, cases[i][0], -1, NULL));
      g_assert_null (acies_list_headers_load (acies_catalogue_get_book (support_catalogue ()),
                                              support_adlg (NULL), path, NULL, NULL, &error));
      if (strstr (error->message, cases[i][1]) == NULL)
        g_assert_cmpstr (error->message, ==, cases[i][1]);
    }
}

static void
test_schema (void)
{
  xmlRelaxNGParserCtxt *parser = xmlRelaxNGNewParserCtxt (
      g_test_get_filename (G_TEST_DIST, "..", "data", "schemas", "list.rng", NULL));
  xmlRelaxNG *schema = xmlRelaxNGParse (parser);
  xmlRelaxNGValidCtxt *validator = xmlRelaxNGNewValidCtxt (schema);
  g_autoptr (AciesList) example = support_list_file ("hill-kingdom.acies");
  g_autoptr (GPtrArray) lists = acies_book_list (acies_catalogue_get_book (support_catalogue ()),
                                                 support_adlg (NULL), 0, NULL);

  g_ptr_array_add (lists, example);
  for (guint i = 0; i < lists->len; i++)
    {
      g_autoptr (GBytes) bytes = acies_native_write (&(AciesDocument){ .list = lists->pdata[i] });
      xmlDoc *doc = xmlReadMemory (g_bytes_get_data (bytes, NULL), (int) g_bytes_get_size (bytes),
                                   "list", NULL, 0);

      g_assert_cmpint (xmlRelaxNGValidateDoc (validator, doc), ==, 0);
      xmlFreeDoc (doc);
    }
  xmlRelaxNGFreeValidCtxt (validator);
  xmlRelaxNGFree (schema);
  xmlRelaxNGFreeParserCtxt (parser);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/pages/rows", test_rows);
  g_test_add_func ("/pages/headers", test_headers);
  g_test_add_func ("/pages/bad-headers", test_bad_headers);
  g_test_add_func ("/pages/schema", test_schema);
  return g_test_run ();
}
