#include "app/acies-application.h"
#include "app/acies-preferences.h"
#include "driver.h"
#include "io/library/acies-library.h"
#include "support/support.h"

/* Saves @document, which it takes, in the player's library. */
static char *
shelve (AciesDocument *document)
{
  char *path = acies_library_add (document, support_adlg (NULL), NULL);

  g_assert_nonnull (path);
  acies_document_free (document);
  acies_reload_catalogue ();
  return path;
}

static char *
shelve_army (const char *name, const char *recipe)
{
  AciesArmy *army = support_army (support_adlg (NULL), recipe);

  acies_set_text (&army->name, name);
  return shelve (acies_document_new_army (army));
}

static void
search (const char *text)
{
  driver_type ("Search by name", text);
  g_signal_emit_by_name (driver_find (GTK_TYPE_SEARCH_ENTRY, "Search by name", 0),
                         "search-changed");
  driver_settle ();
}

static void
test_building_from_a_list (void)
{
  g_free (shelve (acies_document_new_list (support_list_file ("hill-kingdom.acies"))));
  driver_new_window ();
  driver_press ("New Army");
  driver_type ("Year", "210 BC");
  driver_press ("Choose an Army List…");
  search ("hill king");
  driver_press ("Hill Kingdom");

  /* 2 nobles at 9, 6 spearmen at 8 and 2 skirmishers at 4. */
  driver_expect ("126 points left");
  driver_expect ("6 / 6–16");
  g_assert_false (driver_shows ("Phalanx"));
  g_assert_false (driver_shows ("Bowmen"));
  driver_type ("Add troops*", "3 nob elite\n");
  driver_expect ("Nobles, elite: 3 taken, the list allows at most 2*");
  driver_act ("win.undo");

  driver_press ("Options");
  driver_press ("Royal army");
  gtk_popover_popdown (driver_find (GTK_TYPE_POPOVER, NULL, 0));
  driver_expect ("Guard: 0 taken, the list asks for at least 1*");
  g_assert_false (driver_shows ("Elephants"));

  driver_type ("Year", "100 BC");
  driver_expect ("Phalanx: 0 taken, the list asks for at least 6*");
  driver_expect ("126 points left");
}

static void
test_variant_compare_and_trash (void)
{
  g_autofree char *path =
      shelve_army ("Quillon", "ordinary, 4 levy | ordinary, 2 pikemen | ordinary, 1 bowmen");

  driver_new_window ();
  search ("quillon");
  driver_expect ("41 points*");
  driver_press ("More");
  driver_press ("Duplicate as a Variant");
  driver_type ("Add troops*", "2 elephants\n");
  driver_press ("Save");
  driver_press ("Library");
  search ("quillon variant");
  driver_expect ("67 points*");
  driver_press ("More");
  driver_press ("Compare With…");
  search ("quillon");
  driver_press ("Quillon");
  driver_expect ("−26");
  driver_act ("window.close");

  driver_press ("More");
  driver_press ("Move to Trash");
  driver_expect ("“Quillon (variant).acies” moved to the trash");
  driver_expect ("Nothing Found");
  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_correction_is_offered (void)
{
  g_autofree char *path =
      shelve_army ("Tump", "ordinary, 4 levy | ordinary, 2 levy | ordinary, 1 levy");

  acies_window_open_path (driver_new_window (), path);
  driver_act ("win.rules");
  driver_press ("Levy: Price");
  driver_expect ("*digest*");
  gtk_editable_set_text (driver_find (GTK_TYPE_ENTRY, NULL, 0), "four");
  driver_press ("Correct From My Book");
  driver_expect ("“four” is not a whole number*");
  gtk_editable_set_text (driver_find (GTK_TYPE_ENTRY, NULL, 0), "4");
  driver_press ("Correct From My Book");
  driver_expect ("4 ✓");
  driver_act ("window.close");

  driver_expect ("179 points left");
  driver_expect ("*Levy: Price goes from 3 to 4.*from 21 to 28.");
  driver_press ("Update");
  driver_expect ("172 points left");
  g_assert_false (driver_shows ("Update"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  acies_preference_set ("adlg", "edition", "3");
  g_test_add_func ("/library/building-from-a-list", test_building_from_a_list);
  g_test_add_func ("/library/variant-compare-and-trash", test_variant_compare_and_trash);
  g_test_add_func ("/library/correction-is-offered", test_correction_is_offered);
  return driver_run ();
}
