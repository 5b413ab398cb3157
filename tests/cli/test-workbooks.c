#include <glib/gstdio.h>

#include "cli/shell.h"
#include "io/spreadsheet/acies-workbook.h"
#include "io/storage/acies-files.h"
#include "support/support.h"

#define CUNAXA "outside/gboh/Cunaxa/"

/* The figures are those of the outside cases, which were summed from the .tsv files. */
static void
test_cunaxa (void)
{
  static const struct
  {
    const char *army, *choice, *units, *size, *tq;
  } cases[] = { { "Empire", "--army empire --game gboh", "[47]", "[185]", "[220]" },
                { "Rebels", "--sheet Armies --army 2", "[30]", "[127]", "[157]" } };
  g_autofree char *book = support_shared_path (CUNAXA "Cunaxa.xlsx");

  if (book == NULL)
    return;

  g_autofree char *folder = g_path_get_dirname (book);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *army = cases[i].army;
      g_auto (Shell) check = shell_run ("check '%s' %s --json", book, cases[i].choice);
      g_auto (Shell) one =
          shell_run ("convert '%s' a.txt %s --leaders '%s'", book, cases[i].choice, book);
      g_auto (Shell) other =
          shell_run ("convert '%s/Army_%s.tsv' b.txt --game gboh --leaders '%s/Leaders_%s.tsv'",
                     folder, army, folder, army);
      g_autofree char *a = shell_read ("a.txt");
      g_autofree char *b = shell_read ("b.txt");

      shell_assert_json (&check, 0, "$.units", cases[i].units);
      shell_assert_json (&check, 0, "$.size", cases[i].size);
      shell_assert_json (&check, 0, "$.tq", cases[i].tq);
      /* Below the header, where only the workbook names its army. */
      support_assert_match (a, "*\nLeader: *");
      g_assert_cmpstr (strstr (a, "\n\n"), ==, strstr (b, "\n\n"));

      shell_expect ("convert a.txt a.xlsx", 0, "", "");
      shell_expect ("convert a.xlsx c.txt", 0, "", "");
      g_autofree char *c = shell_read ("c.txt");
      g_assert_cmpstr (c, ==, a);
    }

  g_auto (Shell) open = shell_run ("check '%s'", book);
  g_assert_cmpint (open.status, ==, 2);
  support_assert_match (open.err,
                        "*Cunaxa.xlsx: *--army*1 “Empire” on the sheet “Armies”, 2 “Rebels”*");
}

static void
test_choosing (void)
{
  shell_write ("two.csv", "Army,Count,Troop\nRomans,,Brilliant general\n,4,Pikemen\n"
                          "Gauls,,Competent general\n,6,Bowmen\n");
  shell_expect ("check two.csv", 2, "", "two.csv: *several armies*1 “Romans”, 2 “Gauls”\n");
  shell_expect ("check two.csv --army 3", 2, "", "two.csv: “3” does not*1 “Romans”, 2 “Gauls”\n");
  shell_expect ("check two.csv --army 1 --army 2", 2, "", "*--army is given too many times*");
  shell_expect ("convert two.csv g.xlsx --army GAULS", 0, "", "");
  shell_expect ("check g.xlsx --army Romans", 2, "", "g.xlsx: “Romans” does not*“Gauls”*");
  shell_expect ("check g.xlsx --sheet 2", 2, "", "g.xlsx: There is no sheet “2”*1 “Gauls”\n");

  g_auto (Shell) battle =
      shell_run ("battle two.csv two.csv --army Gauls --army Romans --seed 1 -o b.acies");
  g_auto (Shell) check = shell_run ("check b.acies --json");
  shell_assert_json (&check, 0, "$.armies[*].units", "[6,4]");
}

static void
test_folder (void)
{
  g_autofree char *folder = support_temp_path ("in");

  g_assert_cmpint (g_mkdir (folder, 0700), ==, 0);
  shell_write ("a.txt", "Army: \"=1+1\"\nBrilliant general\n4 pikemen\n");
  shell_expect ("convert a.txt in/a.XLSX", 0, "", "");
  shell_expect ("convert in/a.XLSX a.csv", 0, "", "");
  shell_write ("in/b.xlsx", "Not a workbook");
  shell_write ("in/~$a.xlsx", "Excel’s lock");

  g_auto (Shell) check = shell_run ("check in --json");
  g_autofree char *csv = shell_read ("a.csv");
  shell_assert_json (&check, 0, "$.name", "[\"=1+1\"]");
  shell_assert_json (&check, 0, "$.units", "[4]");
  support_assert_match (check.out, "*\n{\"file\":\"in/b.xlsx\",*\"error\":*not a workbook*");
  g_assert_null (strstr (check.out, "~$"));
  support_assert_match (csv, "*\nArmy,'=1+1\n*");
}

static void
test_headers (void)
{
  const char *cells[][5] = { { "Number", "Name", "From", "To" }, { "7", "Hill", "-300", "100" } };
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  g_autofree char *path = support_temp_path ("lists.xlsx");

  g_ptr_array_add (rows, cells[0]);
  g_ptr_array_add (rows, cells[1]);

  g_autoptr (GBytes) bytes = acies_workbook_write ("Book", rows, "ntnn", NULL);
  g_assert_true (acies_file_replace (path, bytes, NULL));
  shell_expect ("lists --game adlg --import lists.xlsx --sheet Other", 2, "", "*no sheet*“Book”\n");
  shell_expect ("lists --game adlg --import lists.xlsx --json", 0,
                "*\"name\":\"Hill\",\"number\":\"7\",\"from\":-300,\"to\":100*", "Lists added: 1*");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/workbooks/cunaxa", test_cunaxa);
  g_test_add_func ("/workbooks/choosing", test_choosing);
  g_test_add_func ("/workbooks/folder", test_folder);
  g_test_add_func ("/workbooks/headers", test_headers);
  return g_test_run ();
}
