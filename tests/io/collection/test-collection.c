#include "io/collection/acies-collection-file.h"
#include "rules/collection/acies-packing.h"
#include "support/support.h"
#include "text/collection/acies-collection-cells.h"

static char *
outline (const AciesGame *game, const AciesCollection *collection)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < collection->holdings->len; i++)
    {
      const AciesBaseHolding *holding = collection->holdings->pdata[i];
      g_autofree char *roles = acies_base_holding_describe_roles (game, holding);

      g_string_append_printf (text, "%u %s: %s|", holding->count,
                              holding->name != NULL ? holding->name : "-", roles);
    }
  for (guint i = 0; i < collection->scenery->len; i++)
    {
      const AciesScenery *scenery = collection->scenery->pdata[i];

      g_string_append_printf (text, "%u %s: %s %gx%g|", scenery->count,
                              scenery->name != NULL ? scenery->name : "-", scenery->kind,
                              scenery->length, scenery->width);
    }
  return g_string_free (text, FALSE);
}

static void
assert_reads (const AciesGame *game, const char *text, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AciesCollection) collection =
      acies_collection_import (game, text, "box.csv", NULL, &error);

  g_assert_no_error (error);

  g_autofree char *found = outline (game, collection);
  g_assert_cmpstr (found, ==, expected);
}

static void
test_layouts (void)
{
  static const char *const sheets[] = {
    "Name,Bases,Troop type,Can be used as,Size\nHoplites,8,Heavy spearmen,Pikemen,\nOaks,2,Wood,,25.4 x 12.7 cm\n",
    "\xef\xbb\xbfMy lead;;\r\n\r\nQTY;NAME;TYPE;ALSO;SIZE (MM)\r\nGreeks;;\r\n8,0;Hoplites;HEAVY SPEARMEN;pikemen;40x20\r\n;;\r\n2;Oaks;WOODS;-;127 × 254\r\n10;Total;\r\n",
    "Unit\tFigures\tBases/Count\tTroop type\tPainted\nHoplites\t32\t8\tHSp / Pk\tyes\nLevy\t\t0\tLevy\n\nTerrain\nName\tKind\tNo.\tLength (in)\tWidth (in)\nOaks\tSmall forest\t2\t10\t5\n",
    "Hoplites,8,Heavy spearmen,Pikemen\nOaks,2,Wood,10 x 5 in\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sheets); i++)
    assert_reads (support_adlg ("3"), sheets[i],
                  "8 Hoplites: Heavy spearmen; Pikemen|2 Oaks: wood 25.4x12.7|");
}

static void
test_lines (void)
{
  static const char *const cases[][2] = {
    /* None gains the troop's usual weapon. */
    { "4 Light infantry", "4 -: Light infantry|" },
    { "4 Light cavalry", "4 -: Light cavalry|" },
    { "4 Light infantry, bow", "4 -: Light infantry, bow|" },
    { "4 LI bow or javelin", "4 -: Light infantry, bow; Light infantry, javelin|" },
    { "4 Light infantry; bowmen", "4 -: Light infantry; Bowmen|" },
    { "3 Heavy cavalry, impact, elite, cataphracts", "3 -: Heavy cavalry, impact; Cataphracts|" },
    { "3 Medium or heavy cavalry", "3 -: Medium cavalry; Heavy cavalry|" },
    { "2 Mixed heavy spearmen and bowmen", "2 -: Mixed heavy spearmen and bowmen|" },
    { "2 Pikemen and levy", "2 -: Pikemen; Levy|" },
    { "Wood 10\" x 5\"", "1 -: wood 25.4x12.7|" },
    { "Elephants x2", "2 -: Elephants|" },
    { "My box\n2 marshes 20,5 x 16 cm", "2 -: marsh 20.5x16|" },
    { "Steep hill 20 cm\n4 roads 30 cm\nVillage",
      "1 -: steep-hill 20x20|4 -: road 30x0|1 -: village 0x0|" },
    { "Name,Count,Type\nCaesar,1,General\nCasualties,5,", "1 Caesar: |5 Casualties: |" },
    { "Name,Count,Type,Weapon\nRiver pirates,2,Light infantry,bow",
      "2 River pirates: Light infantry, bow|" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_reads (support_adlg ("3"), cases[i][0], cases[i][1]);
  assert_reads (support_impetus (), "Type,Count\nCM,4\nWood 20 cm,2",
                "4 -: Medium cavalry (CM)|2 -: wood 20x20|");
  assert_reads (support_impetus (), "6 FP, pike or FL\n2 towns 20 x 15 cm",
                "6 -: Heavy foot (FP), pike; Light foot (FL)|2 -: village 20x15|");
}

static void
test_remarks (void)
{
  static const char *const cases[][3] = {
    { "12 hoplites", "12 *: Heavy spearmen|",
      "box.csv:1: “hoplites” was assumed to mean Heavy spearmen.\n" },
    { "8 pikemen, 2 elite", "6 -: Pikemen|2 -: Pikemen|", "" },
    { "Type,Count\nLevy,4\nTotal,6", "4 -: Levy|",
      "box.csv:3: The total is 6, but the rows above come to 4.\n" },
    { "Type,Count\nLevy,4\nTotal,4\n\nRow Labels,Sum of Count\nLevy,4\nGrand Total,4", "4 -: Levy|",
      "box.csv:5: A pivot table begins here, and is left out.\n" },
    { "Row Labels,,Type,Count\nGrand Total,,Levy,4", "4 -: Levy|", "" },
    { "Unit,Units\nLevy,4", "4 Levy: Levy|", "" },
  };
  const AciesGame *game = support_adlg ("3");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) remarks = g_string_new (NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (AciesCollection) collection =
          acies_collection_import (game, cases[i][0], "box.csv", remarks, &error);

      g_assert_no_error (error);

      g_autofree char *found = outline (game, collection);
      if (!g_pattern_match_simple (cases[i][1], found))
        g_assert_cmpstr (found, ==, cases[i][1]);
      g_assert_cmpstr (remarks->str, ==, cases[i][2]);
    }
}

static void
test_faults (void)
{
  static const char *const cases[][2] = {
    { "Name,Bases,Type\n\nA,4,Dragons", "box.csv:3: “Dragons” is not clearly one of*" },
    { "Name,Bases,Type,Also\nA,4,Levy,Pikemen or orcs", "box.csv:2: “orcs” is not*" },
    { "Name,Bases,Type\nA,lots,Levy", "box.csv:2: The count “lots” must be*" },
    { "Name,Bases,Type\nA,2.5,Levy", "box.csv:2: The count “2.5” must be*" },
    { "Name,Bases,Type\nA,,Levy", "box.csv:2: The row needs a number of bases*" },
    { "Type,Count,Size\nWood,1,24 x 16", "box.csv:2: “24 x 16” has no unit*" },
    { "Type,Count,Size\nWood,1,big", "box.csv:2: “big” is not a size*" },
    { "Type,Count,Size\nHill,1,20 cm", "box.csv:2: “Hill” is neither*Gentle hill, Steep hill*" },
    { "Hill 20 x 12 cm\n4 Levy", "box.csv:1: “Hill*” is neither*" },
    { "Name,Bases,Type\n\"A,4,Levy\nB,2,Levy", "box.csv:2: A quotation mark is not closed." },
    { "4 Levy\nDragons x4", "box.csv:2: “Dragons x4” is not*" },
    { "4 pikemen, 2 levy", "box.csv:1: “2 levy” is not*" },
    { "Type,Count\nLevy,04-Jun", "box.csv:2: The spreadsheet has turned*" },
    { "Dear Sir", "box.csv:1: No bases or terrain were found*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (
          acies_collection_import (support_adlg ("3"), cases[i][0], "box.csv", NULL, &error));
      support_assert_error (error, ACIES_ERROR_INVALID, cases[i][1]);
    }
}

static void
test_own_file (void)
{
  static const char text[] =
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<collection version=\"1\" game=\"adlg\" club=\"Ely\">\n"
      "  <bases count=\"8\" name=\"A &amp; &lt;b&gt;\" shelf=\"2\">\n"
      "    <role troop=\"ogre\" options=\"bow\" rare=\"yes\"/>\n"
      "  </bases>\n"
      "  <terrain count=\"2\" kind=\"wood\" length=\"20.5\" width=\"16\" maker=\"me\"/>\n"
      "  <mat/>\n"
      "</collection>\n";
  const AciesGame *game = support_adlg ("3");
  g_autofree char *folder = support_temp_path ("data");
  g_autofree char *given = support_temp_path ("given.acies");
  g_autoptr (AciesCatalogue) catalogue = acies_catalogue_new (folder);
  g_autofree char *own = g_build_filename (folder, "collections", "adlg.acies", NULL);
  g_autoptr (AciesCollection) empty = acies_collection_load (catalogue, game, NULL, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *written = NULL;
  g_autofree char *left = NULL;

  g_assert_cmpuint (empty->holdings->len, ==, 0);
  g_file_set_contents (given, text, -1, NULL);
  g_assert_null (acies_collection_load (catalogue, support_impetus (), given, &error));
  support_assert_error (error, ACIES_ERROR_INVALID, "*:2: This is not a collection for Impetus");
  g_clear_error (&error);

  g_autoptr (AciesCollection) read = acies_collection_load (catalogue, game, given, NULL);
  g_autoptr (AciesCollection) copy = acies_collection_copy (read);
  g_assert_true (acies_collection_save (catalogue, game, copy, NULL, NULL));
  g_file_get_contents (own, &written, NULL, NULL);
  g_assert_cmpstr (written, ==, text);

  g_file_set_contents (own, "<collection version='2' game='adlg'/>", -1, NULL);
  g_assert_false (acies_collection_save (catalogue, game, copy, NULL, &error));
  support_assert_error (error, ACIES_ERROR_TOO_NEW, "*adlg.acies:1: *version 2*");
  g_file_get_contents (own, &left, NULL, NULL);
  g_assert_cmpstr (left, ==, "<collection version='2' game='adlg'/>");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/collection/layouts", test_layouts);
  g_test_add_func ("/collection/lines", test_lines);
  g_test_add_func ("/collection/faults", test_faults);
  g_test_add_func ("/collection/remarks", test_remarks);
  g_test_add_func ("/collection/own-file", test_own_file);
  return g_test_run ();
}
