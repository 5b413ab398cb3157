#include "app/acies-preferences.h"
#include "driver.h"
#include "support/support.h"

static void
test_choosing (void)
{
  acies_preference_set ("adlg", "edition", "3");
  driver_new_window ();
  driver_act ("app.preferences");
  gtk_editable_set_text (driver_find (ADW_TYPE_ENTRY_ROW, NULL, 0), " Ann & Bo ");
  adw_combo_row_set_selected (driver_find (ADW_TYPE_COMBO_ROW, "Show lengths in", 0), 2);
  adw_combo_row_set_selected (driver_find (ADW_TYPE_COMBO_ROW, "L’Art de la Guerre", 0), 1);

  driver_new_window ();
  driver_act ("win.new-army");
  g_assert_cmpstr (acies_workspace_get_army (driver_get_workspace ())->player, ==, "Ann & Bo");

  driver_new_window ();
  driver_act ("win.new-battle");

  const AciesBoard *board = acies_workspace_get_battle (driver_get_workspace ())->board;
  g_assert_cmpint (board->units, ==, ACIES_UNITS_INCHES);
  g_assert_cmpfloat (board->centimetres, ==, 6);
}

static void
test_window_size (void)
{
  GtkWindow *window = GTK_WINDOW (driver_new_window ());

  gtk_window_set_default_size (window, 900, 640);
  gtk_widget_hide (GTK_WIDGET (window));
  gtk_window_destroy (window);

  int width = 0;
  int height = 0;
  gtk_window_get_default_size (GTK_WINDOW (driver_new_window ()), &width, &height);
  g_assert_cmpint (width, ==, 900);
  g_assert_cmpint (height, ==, 640);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/preferences/choosing", test_choosing);
  g_test_add_func ("/preferences/window-size", test_window_size);
  return driver_run ();
}
