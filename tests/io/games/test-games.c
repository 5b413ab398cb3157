#include "io/storage/acies-files.h"
#include "support/support.h"

#define HEAD "<game version='1' id='club' name='Club rules' unit='cm'>\n<edition id='1'/>\n"

/* Returns: (transfer full): a catalogue with the user's own game "club". */
static AciesCatalogue *
new_catalogue (const char *text)
{
  g_autofree char *top = support_temp_path ("own");
  g_autofree char *folder = g_build_filename (top, "games", "club", NULL);
  g_autofree char *path = g_build_filename (folder, "game.xml", NULL);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return acies_catalogue_new (top);
}

static void
test_own_game (void)
{
  g_autoptr (AciesCatalogue) catalogue = new_catalogue (
      HEAD
      "<edition id='2'/><term id='command' name='Wing'/><category id='foot'/>"
      "<troop id='ogre' name='Ogres' category='foot' standing='house'>"
      "<figures edition='1' price='5'/><figures edition='2' price='7'/></troop>"
      "<rule id='ogres'><limit match='troop=ogre' most='2' over='{count} is too many.'/></rule>"
      "</game>");
  const AciesGame *game = acies_catalogue_get_game (catalogue, "club", "2", NULL);
  g_autoptr (AciesDocument) document = acies_document_new_army (acies_army_import (
      catalogue, "Club rules\nEdition: 2\nBudget: 50\n3 ogres", "list", NULL, NULL));
  g_autoptr (AciesReport) report = acies_evaluate (document, game);
  const AciesEntry *ogre = acies_game_find (game, ACIES_KIND_TROOP, "ogre");

  g_assert_cmpstr (document->army->edition, ==, "2");
  g_assert_cmpint (acies_report_get_totals (report, document->army->id)->points, ==, 21);
  g_assert_cmpint (acies_entry_figure (ogre, "price")->standing, ==, ACIES_STANDING_HOUSE);
  g_assert_cmpuint (report->findings->len, ==, 1);
  g_assert_cmpstr (((AciesFinding *) report->findings->pdata[0])->message, ==, "3 is too many.");
}

static void
test_errors (void)
{
  static const struct
  {
    const char *text;
    const char *message;
    AciesError code;
  } cases[] = {
    { HEAD "<troop id='a'>", "*game.xml:3: *damaged*" },
    { HEAD "<dragon id='a'/></game>", "*game.xml:3: <dragon> is not part of a game" },
    { HEAD "<troop/></game>", "*game.xml:3: <troop> needs “id”" },
    { HEAD "<troop id='a'/>\n<troop id='a'/></game>", "*game.xml:4: “a” is given twice" },
    { HEAD "<troop id='a' price='1'><figures price='2'/></troop></game>",
      "*:3: “price” is given twice" },
    { HEAD "<troop id='a' prize='1'/></game>", "*:3: *no <field> called “prize”" },
    { HEAD "<troop id='a' price='1,5'/></game>", "*:3: “price” is “1,5”*" },
    { HEAD "<troop id='a' category='b'/></game>", "*:3: *no <category> called “b”" },
    { HEAD "<troop id='a'><option id='b'/></troop></game>", "*:3: *no <option> called “b”" },
    { HEAD "<troop id='a' standing='sure'/></game>", "*:3: “sure” is not a standing" },
    { HEAD "<troop id='a' source='b'/></game>", "*:3: *no <source> called “b”" },
    { HEAD "<rule id='a'><limit most='1'/></rule></game>", "*:3: <limit> needs “over”" },
    { HEAD "<rule id='a'><limit most='1/0' over='b'/></rule></game>", "*:3: “most” is “1/0”*" },
    { HEAD "<rule id='a'><limit match='troop=b'/></rule></game>", "*:3: *no <troop> called “b”" },
    { "<game version='1' id='club' name='a' unit='b'/>", "*game.xml: *at least one <edition>" },
    { "<game version='1' id='a' name='a' unit='b'><edition id='1'/></game>", "*must agree" },
    { "<game version='1' id='club' name='a' unit='b' procedures='c'/>",
      "*:1: *no procedures called “c”", ACIES_ERROR_NOT_FOUND },
    { "<game version='9'/>", "*game.xml:1: *version 9*", ACIES_ERROR_TOO_NEW },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AciesCatalogue) catalogue = new_catalogue (cases[i].text);
      g_autoptr (GError) error = NULL;

      g_assert_null (acies_catalogue_get_game (catalogue, "club", NULL, &error));
      support_assert_error (error, cases[i].code, cases[i].message);
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/games/own-game", test_own_game);
  g_test_add_func ("/games/errors", test_errors);
  return g_test_run ();
}
