#include "app/acies-application.h"
#include "app/acies-preferences.h"
#include "driver.h"
#include "support/support.h"

#define TROOPS                                                                                     \
  "Corps 1: Competent\n6 Heavy spearmen\nCorps 2: Ordinary\n4 Heavy cavalry\n"                     \
  "Corps 3: Ordinary\n2 Bowmen\n1 Camp\n"

static void
start (void)
{
  acies_preference_set ("adlg", "edition", "3");
  driver_new_window ();
  driver_act ("win.new-event");
  driver_type ("Unnamed event", "Sword & <b>Spear");
  driver_type ("Such as 501 to 1319", "501 to 1319\n");
}

static void
paste (const char *text)
{
  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), text);
  driver_press ("Paste…");
  driver_press ("Add");
}

static void
test_entries (void)
{
  start ();
  driver_press ("Entries");
  driver_expect ("No Entries Yet");
  paste ("Player: A\nYear: 1400\n" TROOPS);
  driver_expect ("Illegal: 1");
  driver_expect ("*Sword & <b>Spear*1400 AD*501 AD to 1319 AD*");
  paste ("Player: A\nYear: 1300\n" TROOPS);
  driver_expect ("Not fully checked: 1");
  g_assert_false (driver_shows ("*Illegal*"));
}

static void
test_building (void)
{
  start ();
  driver_press ("Build an Army for It");
  driver_type ("Year", "1400\n");
  driver_expect ("The army is of 1400 AD, but*501 AD to 1319 AD*");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/events/entries", test_entries);
  g_test_add_func ("/events/building", test_building);
  return driver_run ();
}
