#include <glib/gstdio.h>

#include "app/acies-application.h"
#include "driver.h"
#include "io/games/acies-book.h"
#include "io/games/acies-corrections-file.h"
#include "io/storage/acies-versions.h"
#include "support/support.h"

/* Back Up, Restore and Earlier Versions, through the window's own actions. */

#define LIST(most)                                                                                 \
  "<list version='1' game='adlg' id='mine' name='Mine'>"                                           \
  "<line name='Herd' troop='elephant' bounds='0-" most "'/></list>"
#define COLLECTION(count)                                                                          \
  "<collection version='1' game='adlg'><terrain kind='wood' count='" count "'/></collection>"
#define CORRECTIONS(price)                                                                         \
  "<corrections version='1' game='adlg'><figure edition='3' key='troop/levy/price' value='" price  \
  "'/></corrections>"

static char *
dup_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "acies", name, NULL);
}

/* NULL removes it. */
static void
put (const char *name, const char *text)
{
  g_autofree char *path = dup_path (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0755);
  g_assert_true (text != NULL ? g_file_set_contents (path, text, -1, NULL) : g_remove (path) == 0);
  acies_reload_catalogue ();
}

static void
assert_file (const char *name, const char *pattern)
{
  g_autofree char *path = dup_path (name);
  g_autofree char *text = NULL;

  g_assert_cmpint (g_file_get_contents (path, &text, NULL, NULL), ==, pattern != NULL);
  if (pattern != NULL)
    support_assert_match (text, pattern);
}

static void
restore (const char *zip)
{
  driver_act ("win.restore");
  driver_open_file (zip);
  driver_expect ("Some Files Differ");
}

static void
test_restore (void)
{
  g_autofree char *zip = support_temp_path ("all.zip");

  put ("lists/Mine.acies", LIST ("9"));
  put ("collections/adlg.acies", COLLECTION ("2"));
  put ("corrections/adlg.acies", CORRECTIONS ("1"));
  put ("notes/adlg.txt", "Old note\n");
  put ("entries/Cup/Round 1/ann.txt", "Player: Ann\n");
  driver_new_window ();
  driver_act ("win.back-up");
  driver_save_as (zip);
  driver_expect ("5 files backed up");

  put ("lists/Mine.acies", NULL);
  put ("lists/Renamed.acies", LIST ("2"));
  put ("collections/adlg.acies", COLLECTION ("5"));
  put ("corrections/adlg.acies", NULL);
  put ("notes/adlg.txt", "New note\n");
  restore (zip);
  driver_expect ("*Herd*0–9*");
  driver_expect ("− New note\n+ Old note");
  driver_expect ("1 file that you lack comes back too.");
  driver_press ("Cancel");
  assert_file ("corrections/adlg.acies", NULL);

  restore (zip);
  driver_choose (driver_find (GTK_TYPE_DROP_DOWN, NULL, 0), "Use the Backup’s");
  driver_press ("Restore");
  driver_expect ("2 files restored");
  assert_file ("collections/adlg.acies", COLLECTION ("2"));
  assert_file ("corrections/adlg.acies", CORRECTIONS ("1"));
  assert_file ("notes/adlg.txt", "New note\n");
  assert_file ("lists/Renamed.acies", LIST ("2"));
  assert_file ("lists/Mine.acies", NULL);

  /* What the backup replaced can be had back. */
  driver_act ("win.collection");
  driver_press ("Earlier Versions");
  driver_press ("*+ terrain: kind wood, count 5");
  assert_file ("collections/adlg.acies", COLLECTION ("5"));
}

static void
test_open_document (void)
{
  g_autofree char *zip = support_temp_path ("all.zip");
  g_autofree char *path = dup_path ("armies/Open.acies");

  put ("armies/Open.acies", "<army version='1' game='adlg' edition='3' name='Backed up'/>");
  driver_new_window ();
  driver_act ("win.back-up");
  driver_save_as (zip);
  driver_expect ("*backed up");
  for (int modified = FALSE; modified <= TRUE; modified++)
    {
      put ("armies/Open.acies", "<army version='1' game='adlg' edition='3' name='Later'/>");

      AciesWindow *window = driver_new_window ();
      acies_window_open_path (window, path);

      AciesWorkspace *workspace = driver_get_workspace ();
      if (modified)
        {
          acies_set_text (&acies_workspace_edit_army (workspace)->name, "Unsaved");
          acies_workspace_commit (workspace, "Typing");
        }
      restore (zip);
      driver_choose (driver_find (GTK_TYPE_DROP_DOWN, NULL, 0), "Use the Backup’s");
      driver_press ("Restore");
      driver_expect (modified ? "*keeps your unsaved work." : "*has been reloaded.");
      assert_file ("armies/Open.acies", "*Backed up*");
      g_assert_cmpstr (acies_workspace_get_army (workspace)->name, ==,
                       modified ? "Unsaved" : "Backed up");
      g_assert_cmpint (acies_workspace_is_modified (workspace), ==, modified);
      gtk_window_destroy (GTK_WINDOW (window));
    }
}

static void
test_versions (void)
{
  put ("notes/adlg.txt", "Precious\n");

  AciesWindow *window = driver_new_window ();
  acies_window_open (
      window, acies_document_new_army (support_army (support_adlg ("3"), "ordinary, 2 levy")),
      NULL);
  acies_window_show_page (window, "sheets");
  driver_press ("Your Tables and Notes…");

  GtkTextBuffer *buffer = gtk_text_view_get_buffer (driver_find (GTK_TYPE_TEXT_VIEW, NULL, 0));
  for (int i = 0; i < ACIES_MAX_VERSIONS + 1; i++)
    gtk_text_buffer_set_text (buffer, "Slip", -1);
  driver_press ("Earlier Versions");
  driver_press ("− Slip\n+ Precious");
  assert_file ("notes/adlg.txt", "Precious\n");
  g_assert_cmpint (gtk_text_buffer_get_char_count (buffer), ==, 9);
}

static void
test_corrections (void)
{
  g_autofree char *path = dup_path ("corrections/adlg.acies");

  put ("corrections/adlg.acies", CORRECTIONS ("1"));
  g_assert_true (acies_corrections_put (path, support_adlg ("3"), "troop/levy/price", "5",
                                        ACIES_STANDING_BOOK, NULL));
  driver_new_window ();
  driver_act ("win.rules");
  driver_act ("rules.versions");
  driver_press ("− Levy*: 5\n+ Levy*: 1");
  assert_file ("corrections/adlg.acies", CORRECTIONS ("1"));
}

static void
test_one_id (void)
{
  AciesBook *book = acies_catalogue_get_book (acies_get_catalogue ());
  g_autofree char *path = dup_path ("lists/Renamed.acies");
  g_autofree char *copy = dup_path ("lists/Copy.acies");

  put ("lists/Renamed.acies", LIST ("2"));
  put ("lists/Mine.2.acies", LIST ("9"));
  g_assert_null (acies_book_find (book, support_adlg ("3"), "mine"));
  g_assert_null (acies_book_find (book, support_adlg ("3"), "Mine"));
  support_assert_match (acies_book_get_problems (book)->pdata[0], "*neither is used*");

  put ("lists/Mine.2.acies", NULL);
  acies_window_open_path (driver_new_window (), path);
  driver_act ("win.save-as");
  driver_save_as (copy);
  assert_file ("lists/Copy.acies", "*id=\"mine-2\"*");
  g_assert_cmpstr (acies_book_get_path (book, acies_book_find (book, support_adlg ("3"), "mine")),
                   ==, path);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/backups/restore", test_restore);
  g_test_add_func ("/backups/open-document", test_open_document);
  g_test_add_func ("/backups/versions", test_versions);
  g_test_add_func ("/backups/corrections", test_corrections);
  g_test_add_func ("/backups/one-id", test_one_id);
  return driver_run ();
}
