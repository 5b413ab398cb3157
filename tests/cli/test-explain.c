#include "cli/shell.h"
#include "support/support.h"

static const char list[] = "Seleucids\n"
                           "Corps 1: Antiochus, brilliant general\n"
                           "8 pikemen, 2 elite\n"
                           "Corps 2: competent general\n"
                           "2 hoplites\n"
                           "3 xqz\n"
                           "Total: 200\n";

static void
test_json (void)
{
  shell_write ("army.txt", list);

  g_auto (Shell) shell = shell_run ("check army.txt --explain --json");
  g_assert_cmpint (shell.status, ==, 1);
  shell_assert_json (&shell, 0, "$.generals[*].name", "[\"Antiochus\",null]");
  shell_assert_json (&shell, 0, "$.generals[*].grade", "[\"brilliant\",\"competent\"]");
  shell_assert_json (&shell, 0, "$.generals[*].command", "[1,2]");
  shell_assert_json (&shell, 0, "$.explanation[*].line", "[1,2,2,3,4,4,5,6,7]");
  shell_assert_json (&shell, 0, "$.explanation[*].fate",
                     "[\"used\",\"used\",\"used\",\"used\",\"used\",\"used\","
                     "\"assumed\",\"doubt\",\"set-aside\"]");
}

static void
test_text (void)
{
  shell_write ("army.txt", list);
  shell_expect ("check army.txt --explain", 1,
                "*8 pikemen, 2 elite*6 × Pikemen; 2 × Pikemen, elite*2 hoplites*Heavy spearmen*",
                "*");

  g_auto (Shell) plain = shell_run ("check army.txt --json");
  shell_assert_json (&plain, 0, "$.explanation", "[]");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/explain/json", test_json);
  g_test_add_func ("/explain/text", test_text);
  return g_test_run ();
}
