#include <glib/gstdio.h>

#include "cli/shell.h"
#include "support/support.h"

/* JSON and files are the same in every locale; what is for reading is not. */

static const char *const locales[] = { "fr", "it", "en" };

/* Returns: (transfer full): all that the call prints as JSON and writes to the file "out.…". */
static GBytes *
run (const char *words)
{
  g_auto (Shell) shell = shell_run ("%s", words);
  const char *out = strstr (words, " out.");
  GString *all = g_string_new (strstr (words, "--json") != NULL ? shell.out : "");

  g_assert_cmpint (shell.status, <, 2);
  if (out != NULL)
    {
      g_autofree char *name = g_strndup (out + 1, strcspn (out + 1, " "));
      g_autofree char *path = support_temp_path (name);
      g_autofree char *text = NULL;
      gsize size = 0;

      g_assert_true (g_file_get_contents (path, &text, &size, NULL));
      g_string_append_len (all, text, (gssize) size);
      g_assert_cmpint (g_remove (path), ==, 0);
    }
  g_assert_cmpuint (all->len, >, 0);
  return g_string_free_to_bytes (all);
}

G_GNUC_PRINTF (1, 2)
static void
assert_same (const char *format, ...)
{
  g_autoptr (GBytes) first = NULL;
  va_list args;

  va_start (args, format);
  g_autofree char *words = g_strdup_vprintf (format, args);
  va_end (args);
  for (gsize i = 0; i < G_N_ELEMENTS (locales); i++)
    {
      support_set_language (locales[i]);

      g_autoptr (GBytes) bytes = run (words);
      if (first == NULL)
        first = g_bytes_ref (bytes);
      g_assert_cmpstr (g_bytes_get_data (bytes, NULL), ==, g_bytes_get_data (first, NULL));
      g_assert_true (g_bytes_equal (bytes, first));
    }
}

static void
test_game (gconstpointer index)
{
  static const struct
  {
    const char *id;
    const char *army;
    const char *matchup;
  } games[] = {
    { "adlg",
      "Year: 218 BC\nBrilliant general, included in the knights\n2 heavy knights elite\n"
      "4 levy\n2 cavalerie lourdde\nAllied general\n2 LI bow\nFortified camp",
      "levy pikemen" },
    { "impetus", "Volume: 2\nExpert general\n4 FP 5 5 1 2 long spear, large unit, cost 20 (15)\n"
                 "2 CL 2.5H 3 1 1\nGood command structure" },
    { "gboh",
      "Year: 326 BC\nWithdrawal level: 60\nLeader: Porus, Init 4, Range 5, elite\n"
      "2 HI 5/6 javelin\n2 LC 4/5",
      "HI LC" },
    { "dawn-of-battle", "Year: 334 BC\nPanic level: 9\nLeader: Memnon\n2 PX heavy, Size 4\n2 LC",
      "PX LC" },
  };
  static const char *const formats[] = { "acies", "txt", "csv", "xlsx" };
  const char *id = games[GPOINTER_TO_UINT (index)].id;
  const char *matchup = games[GPOINTER_TO_UINT (index)].matchup;

  shell_write ("a.txt", games[GPOINTER_TO_UINT (index)].army);
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    assert_same ("convert --game %s a.txt out.%s", id, formats[i]);
  assert_same ("check --game %s a.txt --json", id);
  assert_same ("chart %s --json", id);
  assert_same ("terrain --game %s --seed 5 --json", id);
  assert_same ("battle --game %s a.txt a.txt --seed 5 -o out.acies", id);
  if (matchup != NULL)
    assert_same ("matchup %s %s --json", id, matchup);
}

static void
test_others (void)
{
  shell_write ("cup.acies", "<event version='1' game='adlg' edition='3' name='Cup' budget='200'>"
                            "<limit kind='most' number='2' troops='elephant'/></event>");
  shell_write ("in/a.txt", "Army: Élan\nList id: carthage\nCompetent general\n3 elephants");
  assert_same ("games --json");
  assert_same ("lists --game adlg --json");
  assert_same ("chart adlg troops --json");
  assert_same ("aces --seed 5 --count 20 --json");
  assert_same ("complete --game adlg --list carthage --year -218 --seed 5 -o out.acies");
  assert_same ("complete --game adlg --list swiss --seed 5 -o out.txt --json");
  assert_same ("check in/a.txt --event cup.acies -o out.csv");
  assert_same ("check in/a.txt --event cup.acies -o out.xlsx --json");
}

static void
test_translated (void)
{
  shell_write ("a.txt", "Competent general\n3 elephants");
  support_set_language ("fr");
  shell_expect ("check a.txt", 1, "*Armée sans nom*", "");
  shell_expect ("check a.txt --json", 1, "*The army has 1 corps*", "");
  support_set_language ("it");
  shell_expect ("check a.txt", 1, "*4ª edizione*", "");

  /* A picture is the same with or without JSON beside it. */
  g_autoptr (GBytes) italian = run ("terrain --game adlg --seed 5 -o out.png");
  g_autoptr (GBytes) both = run ("terrain --game adlg --seed 5 -o out.png --json");
  gsize size = g_bytes_get_size (italian);
  g_autoptr (GBytes) beside = g_bytes_new_from_bytes (both, g_bytes_get_size (both) - size, size);
  g_assert_true (g_bytes_equal (beside, italian));

  support_set_language ("en");
  g_autoptr (GBytes) english = run ("terrain --game adlg --seed 5 -o out.png");
  g_assert_false (g_bytes_equal (english, italian));
}

int
main (int argc, char **argv)
{
  static const char *const paths[] = { "/languages/adlg", "/languages/impetus", "/languages/gboh",
                                       "/languages/dawn-of-battle" };

  support_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    g_test_add_data_func (paths[i], GUINT_TO_POINTER (i), test_game);
  g_test_add_func ("/languages/others", test_others);
  g_test_add_func ("/languages/translated", test_translated);
  return g_test_run ();
}
