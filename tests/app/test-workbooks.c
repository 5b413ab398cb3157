#include "app/driver.h"
#include "app/widgets/acies-which-dialog.h"
#include "io/books.h"
#include "support/support.h"

#define TABLE "\nCount|Troop\n|Brilliant general\n"

static void
test_which_army (void)
{
  g_autofree char *path =
      books_from_rows ((const char *[]){ "Ann", "Army|Romans" TABLE "4|Pikemen", "Bob & <b>",
                                         "Army|Gauls & <i>" TABLE "6|Bowmen", NULL });
  AciesWindow *window = driver_new_window ();

  acies_window_open_path (window, path);
  driver_expect ("4 units · *");
  driver_press ("*Cancel");
  g_assert_null (acies_workspace_get_document (driver_get_workspace ()));

  acies_window_open_path (window, path);
  driver_choose (driver_find (GTK_TYPE_DROP_DOWN, "Romans*", 0),
                 "Gauls & <i>, on the sheet “Bob & <b>”");
  driver_expect ("6 units · *");
  driver_press ("Add Army");
  g_assert_cmpstr (acies_workspace_get_army (driver_get_workspace ())->name, ==, "Gauls & <i>");
  g_assert_true (acies_workspace_is_modified (driver_get_workspace ()));
}

static void
test_only_army (void)
{
  g_autofree char *path = books_from_rows (
      (const char *[]){ "Help", "Fill it in.", "Entry", ("Army|Romans" TABLE "4|Pikemen"), NULL });

  acies_window_open_path (driver_new_window (), path);
  driver_press ("Add Army");
  g_assert_cmpstr (acies_workspace_get_army (driver_get_workspace ())->name, ==, "Romans");
}

static void
chosen_cb (gpointer window, const char *path, const char *choice, const char *encoding)
{
  g_object_set_data_full (window, "choice", g_strdup (choice), g_free);
}

static void
test_which_part (void)
{
  g_autofree char *path =
      books_from_rows ((const char *[]){ "Old", "Name|Initiative|Range\nCyrus|5|6", "New",
                                         "Name|Initiative|Range\nDarius|3|8", NULL });
  g_autoptr (AciesArmy) army = acies_army_new ("gboh", "alexander");
  AciesWindow *window = driver_new_window ();

  acies_ask_which_sheet (window, path, chosen_cb);
  driver_expect ("Which Sheet?");
  driver_press ("Old");
  g_assert_cmpstr (g_object_get_data (G_OBJECT (window), "choice"), ==, "Old");

  acies_ask_which_leaders (window, path, army, chosen_cb);
  driver_press ("On the sheet “New”");
  g_assert_cmpstr (g_object_get_data (G_OBJECT (window), "choice"), ==, "2");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/workbooks/which-army", test_which_army);
  g_test_add_func ("/workbooks/only-army", test_only_army);
  g_test_add_func ("/workbooks/which-part", test_which_part);
  return driver_run ();
}
