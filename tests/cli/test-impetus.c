#include "cli/shell.h"
#include "support/support.h"
#include <string.h>

/* VD 3 + 2 × 2 + 1 = 8. */
#define ARMY                                                                                       \
  "1 Guards CM* 10 5 2 3\n2 FP M5 BUV 4 I 1 DV 2, long spear, Large Unit\n1 S 8/2/0/1 sling\n"

static void
test_typed (void)
{
  static const char *const cases[][3] = {
    { "a.txt", ARMY, "[4,8,4,0]" },
    { "b.csv", "No.;Type;M;VBU;I;VD\n2.0;FP;5.0;4.0;1.0;2.0\n1;CM;１０;5;2;3\nTotal;;15;9;3;5\n",
      "[3,7,4,0]" },
    { "e.txt", ARMY "Total 8/4\n", "[4,8,4,0]" },
    /* 20 + 2 × 27 + 40. */
    { "c.txt", "300 points\nFair general\n2 x CP 8 6 4 B 3 27\n2 FP 5 5 1 B 2 = 40\n",
      "[4,10,5,114]" },
    { "d.csv",
      "Line,Type,M,VBU,I,VD,Points for the line\n4 bowmen,T,6,3,0,1,92\n2 knights,CP,8,7,4,3,58\n",
      "[6,10,5,150]" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      shell_write (cases[i][0], cases[i][1]);

      g_auto (Shell) shell = shell_run ("check %s --game impetus --json", cases[i][0]);
      g_autoptr (GString) found = g_string_new (NULL);
      for (const char *const *key =
               (const char *[]){ "$.units", "$.vd", "$.break", "$.points", NULL };
           *key != NULL; key++)
        {
          g_autofree char *value = shell_query (&shell, 0, *key);

          g_string_append (found, value);
        }
      g_string_replace (found, "][", ",", 0);
      g_assert_cmpstr (found->str, ==, cases[i][2]);
      shell_assert_json (&shell, 0, "$.findings[*].message", "[]");
    }
  shell_expect ("convert a.txt out.txt --game impetus", 0, "", "");

  g_autofree char *text = shell_read ("out.txt");
  support_assert_match (text, "*long spear*Ranks 2*");
}

/* Writes the table under "### @number." in the outside cases as a file of its own. */
static void
write_case (const char *text, int number)
{
  g_autofree char *pattern = g_strdup_printf ("### %d\\..*?\n(\\|.*?)\n\n", number);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  g_assert_true (g_regex_match (regex, text, 0, &match));

  g_autofree char *table = g_match_info_fetch (match, 1);
  shell_write ("case.txt", table);
}

static void
test_published (void)
{
  static const struct
  {
    int number;
    const char *vd;
    const char *breaks_at;
    const char *dice;
    const char *usable;
  } cases[] = {
    { 1, "[17]", "[9]", "3,5,4,5,3,6", "[false,true]" },
    { 2, "[18]", "[9]", "3,5,2,3,3,5,3,2,3,4", "[true,false,false]" },
    { 3, "[15]", "[8]", "3,5,3,4,6,2", "[true,false]" },
    { 7, "[16]", "[8]" },
    { 8, "[18]", "[9]" },
    { 9, "[21]", "[11]" },
    { 10, "[20]", "[10]" },
  };
  g_autofree char *path = support_shared_path ("cases/impetus-lists.md");
  g_autofree char *text = NULL;

  if (path == NULL)
    return;
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      write_case (text, cases[i].number);

      g_auto (Shell) check = shell_run ("check case.txt --game impetus --json");
      shell_assert_json (&check, 0, "$.vd", cases[i].vd);
      shell_assert_json (&check, 0, "$.break", cases[i].breaks_at);
      if (cases[i].dice == NULL)
        continue;

      g_auto (Shell) aces = shell_run ("aces case.txt --dice %s --json", cases[i].dice);
      shell_assert_json (&aces, 0, "$.aces[*].usable", cases[i].usable);
    }
}

static void
test_aces (void)
{
  g_auto (Shell) typed = shell_run ("aces --dice 3,5,1,2,6,6 --json");
  g_auto (Shell) many = shell_run ("aces --seed 4 --count 3 --json");
  g_auto (Shell) last = shell_run ("aces --seed 6 --json");

  g_assert_cmpstr (
      typed.out, ==,
      "{\"aces\":[{\"red\":1,\"white\":2,\"name\":\"Ambush\"},{\"red\":6,\"white\":6,\"name\":\"Rash Command\"}]}\n");
  g_assert_true (strlen (many.out) > 2 * strlen ("{}\n") + strlen (last.out)
                 && g_str_has_suffix (many.out, last.out));
  shell_expect ("aces --dice 7", 2, "", "*--dice*7*");
  shell_expect ("aces --game adlg", 2, "", "*has no Aces*");
}

static void
test_battle (void)
{
  shell_write ("army.txt", ARMY);
  shell_expect ("battle army.txt army.txt --game impetus --aces 17 -o out.acies", 2, "", "*“17”*");

  g_auto (Shell) battle = shell_run (
      "battle army.txt army.txt --game impetus --seed 1 --aces 13,51 -o out.acies --json");
  g_auto (Shell) check = shell_run ("check out.acies --json");
  g_assert_cmpint (battle.status, ==, 0);
  shell_assert_json (&battle, 0, "$.unit", "[\"H\"]");
  shell_assert_json (&battle, 0, "$.train[*].side", "[2]");
  shell_assert_json (&check, 0, "$.armies[*].vd", "[8,10]");
  shell_expect ("convert out.acies second.acies --for 2", 0, "", "");

  g_autofree char *second = shell_read ("second.acies");
  g_assert_true (strstr (second, "red=\"1\"") != NULL && strstr (second, "white=\"3\"") == NULL);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/impetus/typed", test_typed);
  g_test_add_func ("/impetus/published", test_published);
  g_test_add_func ("/impetus/aces", test_aces);
  g_test_add_func ("/impetus/battle", test_battle);
  return g_test_run ();
}
