#include <libxml/relaxng.h>

#include "io/import/acies-list-headers.h"
#include "io/native/acies-native.h"
#include "io/storage/acies-files.h"
#include "rules/checks/acies-evaluate.h"
#include "rules/lists/acies-list-describe.h"
#include "support/support.h"
#include "text/lists/acies-page.h"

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
    { "P  Pikemen 0-8\nReplace all Orcs Levy 3 0-2", PIKES ">Replace all Orcs Levy 3 0-2|", 1 },
    { "P  Pikemen 11 0-8 4", "P  Pikemen 11 0-8 4|", 1 },
    { "P\tPikemen\t11\t02-Jun", "P Pikemen 11 02-Jun|", 1 },
    { "Spearmen Heavy spearmen 8 0-8", "Spearmen; 0–8|>Spearmen: Heavy spearmen|" },
    { "Command\n+5\nTerrain\nSteppe\nP\nPikemen\n11\n0-8", PIKES },
    { "P  Pikemen 0-8\nScots allies (list 210) from 1200 AD",
      PIKES "Scots allies (210); From 1200 AD|" },
    { "Dragons 0-2\n6-24\nNote: rare", "Dragons 0-2|6-24|rare|", 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AciesList) list = acies_list_new ("adlg", NULL);
      g_autoptr (AciesReview) review = acies_list_read_page (
          support_adlg (NULL), list, cases[i].text, &(AciesPageRequest){ 0 }, NULL, NULL);
      guint unread = acies_review_count (review, ACIES_FATE_DOUBT);
      g_autofree char *outline = dup_outline (list);
      g_assert_cmpstr (outline, ==, cases[i].outline);
      g_assert_cmpuint (unread, ==, cases[i].unread);
    }
}

static AciesList *
read_page (const char *file, AciesReview **review)
{
  g_autofree char *text = acies_file_read_text (
      g_test_get_filename (G_TEST_DIST, "data", "pages", file, NULL), NULL, NULL);
  AciesList *list = acies_list_new ("adlg", "4");

  *review =
      acies_list_read_page (support_adlg ("4"), list, text, &(AciesPageRequest){ 0 }, NULL, NULL);
  g_assert_nonnull (*review);
  return list;
}

static const AciesItem *
assert_line (const AciesList *list, const char *key, const char *troop, int least, int most)
{
  const AciesItem *line = acies_list_find_key (list, key);

  g_assert_nonnull (line);
  g_assert_cmpstr (((AciesItem *) line->children->pdata[0])->troop, ==, troop);
  g_assert_cmpint (((AciesItem *) line->children->pdata[0])->price, ==, ACIES_UNSET);
  g_assert_cmpint (line->bounds.least, ==, least);
  g_assert_cmpint (line->bounds.most, ==, most);
  return line;
}

static void
assert_header (const AciesList *list, const char *id, int from, int to, int command_value)
{
  g_assert_cmpstr (list->id, ==, id);
  g_assert_cmpint (list->years.from, ==, from);
  g_assert_cmpint (list->years.to, ==, to);
  g_assert_cmpint (list->command_value, ==, command_value);
  g_assert_cmpuint (g_strv_length (list->regions), ==, 2);
}

static guint
count_items (const AciesList *list, AciesItemKind kind)
{
  g_autoptr (GPtrArray) items = acies_item_list (list->page, kind);

  return items->len;
}

static void
test_typed_page (void)
{
  g_autoptr (AciesReview) review = NULL;
  g_autoptr (AciesDocument) page =
      acies_document_new_list (read_page ("river-kingdom.txt", &review));
  const AciesList *list = page->list;
  const AciesGame *game = support_adlg ("4");
  g_autofree char *path = support_temp_path ("river.acies");

  g_assert_false (acies_review_has_doubts (review));
  assert_header (list, "river-kingdom-a9", -320, -63, 4);
  g_assert_cmpint (assert_line (list, "lancers", "heavy-cavalry", 2, 4)->hosts, ==,
                   ACIES_HOSTS_ANY);
  g_assert_cmpuint (assert_line (list, "mercenaries", "javelinmen", 0, 4)->children->len, ==, 2);
  g_assert_cmpstr (assert_line (list, "cataphract", "cataphract", 2, 6)->replaces, ==, "lancers");
  g_assert_cmpint (acies_list_find_key (list, "cataphract")->parent->when.years.from, ==, -205);
  g_assert_true (acies_list_find_key (list, "hill-league")->parent == list->page);
  g_assert_cmpuint (count_items (list, ACIES_ITEM_STRATEGIST), ==, 2);
  g_assert_cmpuint (count_items (list, ACIES_ITEM_LINE), ==, 13);

  /* Its one note is the list's one finding. */
  g_autoptr (AciesReport) own = acies_evaluate (page, game);
  g_assert_cmpuint (own->findings->len, ==, 1);
  g_assert_cmpstr (((AciesFinding *) own->findings->pdata[0])->rule, ==, "page.unchecked");

  g_assert_true (acies_document_save (page, game, path, NULL));
  g_autoptr (AciesDocument) army = acies_document_load (
      support_catalogue (),
      g_test_get_filename (G_TEST_DIST, "data", "pages", "river-kingdom-army.txt", NULL),
      &(AciesImportOptions){ .game = "adlg", .edition = "4", .year = -190, .list = path }, NULL);
  g_autoptr (AciesReport) report = acies_evaluate (army, game);
  g_assert_nonnull (army->army->list);
  g_assert_true (acies_report_is_legal (report));
}

static void
test_scanned_page (void)
{
  g_autoptr (AciesReview) review = NULL;
  g_autoptr (AciesList) list = read_page ("scanned.txt", &review);

  assert_header (list, "coast-cities-57", -410, -146, 3);
  assert_line (list, "citizen-nobles", "heavy-cavalry", 0, 4);
  assert_line (list, "sacred-band-of-the-city", "heavy-spearmen", 0, 2);
  g_assert_cmpuint (assert_line (list, "citizen-levy", "heavy-spearmen", 4, 12)->children->len, ==,
                    3);
  assert_line (list, "islanders", "light-infantry", 2, 6);
  g_assert_cmpint (assert_line (list, "beasts", "elephant", 0, 2)->when.years.from, ==, -269);
  g_assert_true (assert_line (list, "veterans", "heavy-swordsmen", 0, 4)->replaces_some);
  g_assert_cmpuint (count_items (list, ACIES_ITEM_ALLY), ==, 3);
  g_assert_cmpuint (count_items (list, ACIES_ITEM_EXCLUSION), ==, 1);
  g_assert_cmpuint (count_items (list, ACIES_ITEM_RATIO), ==, 1);

  /* The dragons are in doubt, and their upgrade does not go to the line above them. */
  g_assert_cmpuint (acies_review_count (review, ACIES_FATE_DOUBT), ==, 2);
  g_assert_cmpuint (count_items (list, ACIES_ITEM_UPGRADE), ==, 2);
  g_assert_cmpuint (acies_review_count (review, ACIES_FATE_SET_ASIDE), ==, 4);
}

static void
test_french_page (void)
{
  g_autoptr (AciesReview) review = NULL;
  g_autoptr (AciesList) list = read_page ("french.txt", &review);

  g_assert_false (acies_review_has_doubts (review));
  assert_header (list, "royaume-des-collines-12", -300, 25, 5);
  assert_line (list, "guerriers", "medium-swordsmen", 6, 24);
  g_assert_cmpint (acies_list_find_key (list, "guerriers.mediocre")->share, ==, ACIES_SHARE_HALF);
  g_assert_cmpstr (assert_line (list, "cataphract", "cataphract", 2, 4)->replaces, ==, "nobles");
  g_assert_cmpuint (count_items (list, ACIES_ITEM_EXCLUSION), ==, 1);
  g_assert_cmpuint (count_items (list, ACIES_ITEM_NOTE), ==, 0);
}

static void
test_answers (void)
{
  g_autoptr (AciesList) list = acies_list_new ("adlg", NULL);
  g_autoptr (GHashTable) answers = g_hash_table_new (g_str_hash, g_str_equal);

  g_hash_table_insert (answers, (char *) "0 Dragons 0-2", (char *) "Dragons: Elephants 0-2");
  g_hash_table_insert (answers, (char *) "0 Orcs 0-4", (char *) "");

  g_autoptr (AciesReview) review =
      acies_list_read_page (support_adlg (NULL), list, "Dragons 0-2\nOrcs 0-4",
                            &(AciesPageRequest){ .answers = answers }, NULL, NULL);
  g_assert_false (acies_review_has_doubts (review));
  assert_line (list, "dragons", "elephant", 0, 2);
  g_assert_cmpuint (list->page->children->len, ==, 1);
}

static void
test_headers (void)
{
  const AciesGame *game = support_adlg (NULL);
  g_autoptr (AciesCatalogue) catalogue = acies_catalogue_new (g_get_user_data_dir ());
  AciesBook *book = acies_catalogue_get_book (catalogue);
  g_autoptr (GPtrArray) lists = acies_list_headers_load (
      book, game, g_test_get_filename (G_TEST_DIST, "data", "headers.csv", NULL), NULL, NULL, NULL,
      NULL);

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
    { "Name,Command\nA,#REF!\n", ":2: " },
    { "Name,Allies\nA,B (3 or 4)\n", ":2: “B (3 or 4)” is not names" },
    { "1,A\n", ":1: No lists were found" },
  };
  g_autofree char *path = support_temp_path ("headers.csv");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_true (g_file_set_contents (path, cases[i][0], -1, NULL));
      g_assert_null (acies_list_headers_load (acies_catalogue_get_book (support_catalogue ()),
                                              support_adlg (NULL), path, NULL, NULL, NULL, &error));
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
  g_test_add_func ("/pages/typed-page", test_typed_page);
  g_test_add_func ("/pages/scanned-page", test_scanned_page);
  g_test_add_func ("/pages/french-page", test_french_page);
  g_test_add_func ("/pages/answers", test_answers);
  g_test_add_func ("/pages/headers", test_headers);
  g_test_add_func ("/pages/bad-headers", test_bad_headers);
  g_test_add_func ("/pages/schema", test_schema);
  return g_test_run ();
}
