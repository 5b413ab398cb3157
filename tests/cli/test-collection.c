#include "render/printout.h"
#include "shell.h"
#include "support/support.h"

static void
write_files (void)
{
  shell_write ("army.txt", "Game: ADLG\nCorps 1\nCompetent general\n4 Pikemen\n2 Elephants\n");
  shell_write ("box.csv",
               "Name;Bases;Type;Size\nA & <b>;3;Pikemen\nJumbo;5;Elephants\n;3;Woods;20 x 14 cm\n");
}

static void
test_packing (void)
{
  write_files ();
  shell_expect ("print army.txt --collection box.csv -o out.pdf", 0, "", "");
  shell_expect ("print army.txt --collection none.csv -o no.pdf", 2, "", "none.csv*");

  g_autofree char *path = support_temp_path ("out.pdf");
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_autoptr (PopplerDocument) pdf = poppler_document_new_from_file (uri, NULL, NULL);
  g_autofree char *pikes = printout_dup_row (pdf, 2, "A & <b>");
  g_autofree char *missing = printout_dup_row (pdf, 2, "— missing —");
  g_autofree char *elephants = printout_dup_row (pdf, 2, "Jumbo");

  g_assert_cmpstr (pikes, ==, "3 × A & <b> Pikemen");
  g_assert_cmpstr (missing, ==, "1 × — missing — Pikemen");
  g_assert_cmpstr (elephants, ==, "2 × Jumbo Elephants");
}

static void
test_assumed (void)
{
  write_files ();
  shell_write ("named.txt", "12 hoplites\n");
  shell_expect ("print army.txt --collection named.txt -o named.pdf", 0, "",
                "named.txt:1: “hoplites” was assumed*");
}

static void
test_terrain (void)
{
  write_files ();
  shell_expect ("terrain --game adlg --collection box.csv", 2, "", "*“Plain” needs a field*");

  g_auto (Shell) shell =
      shell_run ("battle army.txt army.txt --seed 3 --collection box.csv --json -o out.acies");
  g_autofree char *kinds = shell_query (&shell, 0, "$.pieces[*].kind");
  g_assert_true (g_regex_match_simple ("^\\[\"wood\"(,\"wood\"){1,2}\\]$", kinds, 0, 0));
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/collection/packing", test_packing);
  g_test_add_func ("/collection/assumed", test_assumed);
  g_test_add_func ("/collection/terrain", test_terrain);
  return g_test_run ();
}
