#include "cli/shell.h"
#include "io/storage/acies-files.h"
#include "render/printout.h"
#include "support/support.h"

#define EVENT "<event version='1' game='adlg' edition='3' name='Cup' budget='200' "
#define CORPS "Corps 2: ordinary general\n2 medium cavalry\nCorps 3: ordinary general\n4 bowmen\n"

/* Elephants cost 13, and cavalry and bowmen 7: 68 points in 8 units, and 81 in 9. */
static void
write_entries (void)
{
  shell_write ("cup.acies", EVENT "><limit kind='most' number='2' troops='elephant'/></event>");
  shell_write ("in/a.txt", "Player: \"=1+1\"\nArmy: Porus\nList id: india\nYear: 326 BC\n"
                           "Corps 1: ordinary general\n2 elephants\n" CORPS);
  shell_write ("in/b.txt",
               "Player: Bo\nArmy: Herd\nCorps 1: ordinary general\n3 elephants\n" CORPS);
}

static char *
read_pdf (const char *name)
{
  g_autofree char *path = support_temp_path (name);
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_autoptr (PopplerDocument) pdf = poppler_document_new_from_file (uri, NULL, NULL);

  g_assert_nonnull (pdf);
  return printout_dup_all (pdf);
}

static void
test_verdicts (void)
{
  write_entries ();
  shell_expect ("check in/a.txt --event cup.acies", 0, "*Checked for “Cup”*", "");
  shell_expect ("check in --event cup.acies", 1, "*3 taken, the event allows at most 2*", "");
  shell_write ("in/c.docx", "PK");
  shell_write ("in/d.acies", EVENT "/>");
  shell_expect ("check in", 0, "*", "in/c.docx: Not checked*");

  g_auto (Shell) shell = shell_run ("check in --event cup.acies --json");
  g_assert_cmpint (shell.status, ==, 2);
  shell_assert_json (&shell, 0, "$.verdict", "[\"unchecked\"]");
  shell_assert_json (&shell, 0, "$.event", "[\"Cup\"]");
  shell_assert_json (&shell, 0, "$.replaced", "[false]");
  shell_assert_json (&shell, 1, "$.verdict", "[\"illegal\"]");
  shell_assert_json (&shell, 1, "$.findings[*].rule", "[\"event.maximum\"]");
  shell_assert_json (&shell, 2, "$.verdict", "[\"unreadable\"]");
  support_assert_match (shell.err, "in/c.docx: *");
  g_assert_null (strstr (shell.out, "d.acies"));
}

/* Enough files to be shared among threads, whose verdicts must come back in order. */
static void
test_many (void)
{
  for (int i = 0; i < 240; i++)
    {
      g_autofree char *name = g_strdup_printf ("many/%03d.txt", i);
      g_autofree char *text =
          g_strdup_printf ("Corps 1: ordinary general\n%d elephants\n" CORPS, 1 + i % 3);

      shell_write (name, text);
    }

  g_auto (Shell) shell = shell_run ("check many --game adlg --json");
  for (guint i = 0; i < 240; i += 7)
    shell_assert_json (&shell, i, "$.points", (const char *[]){ "[55]", "[68]", "[81]" }[i % 3]);
}

/* The reports are kept among the entries, where no later check may take them for one. */
static void
test_reports (void)
{
  write_entries ();
  for (int i = 0; i < 2; i++)
    {
      shell_expect ("check in --event cup.acies -o in/grid.csv", 1, "*", "");
      shell_expect ("check in --event cup.acies -o in/grid.xlsx", 1, "*", "");
      shell_expect ("check in --event cup.acies -o in/grid.pdf --rosters in/all.pdf", 1, "*", "");
    }

  g_autofree char *csv = shell_read ("in/grid.csv");
  g_assert_cmpstr (csv, ==,
                   "\xef\xbb\xbf"
                   "Verdict,Player,Army,List,Year,Points,Units,Break,Findings,File\n"
                   "Not fully checked,'=1+1,Porus,S8 Kingdoms of India,-326,68,8,8,,a.txt\n"
                   "Illegal,Bo,Herd,,,81,9,9,"
                   "\"Elephants: 3 taken, the event allows at most 2.\",b.txt\n");

  g_autofree char *book = support_temp_path ("in/grid.xlsx");
  g_autofree char *cells = acies_file_read_cells (book, NULL, NULL, NULL);
  support_assert_match (
      cells, "Verdict\t*\nNot fully checked\t*=1+1*\tPorus\t*\t-326\t68\t*\nIllegal\tBo\t*");

  g_autofree char *grid = read_pdf ("in/grid.pdf");
  g_autofree char *rosters = read_pdf ("in/all.pdf");
  printout_assert_has (grid, "=1+1");
  printout_assert_has (grid, "Illegal");
  support_assert_match (rosters, "*Porus*Elephants*Herd*Elephants*");
  printout_assert_has (rosters, "The list is unofficial");
}

static void
test_refusals (void)
{
  write_entries ();
  shell_write ("typo.acies", EVENT "><limit kind='ban' troops='elephants'/></event>");
  shell_expect ("check in --event typo.acies", 2, "", "typo.acies: *“elephants”*put right*");
  shell_expect ("check in --event in/a.txt", 2, "", "in/a.txt: This is not an event’s rules\n");
  shell_expect ("check in --round 1", 2, "", "*--round needs --event*");
  shell_expect ("check in --event cup.acies --round 1", 2, "", "*no rounds*");
  shell_expect ("check in --event cup.acies -o grid.doc", 2, "*", "grid.doc: *.xlsx, .csv*");

  shell_expect ("convert in/a.txt in/a.csv", 0, "", "");
  shell_expect ("check in --event cup.acies -o in/a.csv", 2, "", "*would replace*");
  shell_expect ("check in/a.csv -o ./in/a.csv", 2, "", "*would replace*");
  shell_expect ("check in/a.csv", 0, "*Porus*", "");
}

static void
test_rounds (void)
{
  write_entries ();
  shell_write ("two.acies", EVENT "><round years='from 1 AD'/><round years='until 1 BC'/></event>");
  shell_expect ("check in/a.txt --event two.acies --json", 0, "*\"round\":2*", "");
  shell_expect ("check in/a.txt --event two.acies --round 1 --json", 1, "*event.year*", "");
  shell_expect ("check in/a.txt --event two.acies --round 3", 2, "", "*--round*");
}

/* Where costs are typed, the organiser's list has the last word: 4 at 20, and not at 5. */
static void
test_typed_costs (void)
{
  shell_write ("cup.acies", "<event version='1' game='impetus' edition='bi2' budget='350'/>");
  shell_write (
      "acies/lists/foot.acies",
      "<list version='1' game='impetus' name='Foot'><line name='Spears' bounds='0-8' general='yes'>"
      "<profile troop='FP' ratings='cost=20 i=1 m=5U vbu=5 vd=2'/></line></list>");
  shell_write ("a.acies",
               "<army version='1' game='impetus' edition='bi2' budget='350' list='foot'><command>"
               "<general grade='unrated' chief='yes' options='included'/><unit count='4' "
               "troop='FP' ratings='cost=5 i=1 m=5U vbu=5 vd=2'/></command></army>");

  g_auto (Shell) shell = shell_run ("check a.acies --event cup.acies --json");
  shell_assert_json (&shell, 0, "$.points", "[80]");
  shell_assert_json (&shell, 0, "$.findings[*].rule", "[\"entry.price\"]");
}

/* The list allows the ally at any date, but the ally's own list starts after the event's years. */
static void
test_ally (void)
{
  shell_write ("cup.acies", EVENT "years='1-300'/>");
  shell_write ("late.acies", EVENT "years='1-301'/>");
  shell_write ("acies/lists/plains.acies",
               "<list version='1' game='adlg' name='Plains' years='100-300'>"
               "<line name='Levy' troop='levy' bounds='0-8'/><ally list='hills'/></list>");
  shell_write ("acies/lists/hills.acies",
               "<list version='1' game='adlg' name='Hills' years='301-400'>"
               "<line name='Bows' troop='bowmen' bounds='0-8'/></list>");
  shell_write ("a.txt", "List id: plains\nCorps 1: ordinary general\n2 levy\n"
                        "Corps 2: ordinary general\n2 levy\n"
                        "Corps 3: ordinary general, allied\n2 bowmen\n");
  shell_expect ("check a.txt --event cup.acies", 1, "*“Hills”*[event.ally-year]*", "");
  shell_expect ("check a.txt --event late.acies", 0, "*", "");
}

static void
test_complete (void)
{
  write_entries ();
  shell_write ("none.acies", EVENT "><limit kind='ban' troops='elephant'/></event>");
  shell_expect ("complete --list india --year -326 --event cup.acies -o out.acies", 0, "*", "*");
  shell_expect ("check out.acies --event cup.acies --json", 0, "*\"verdict\":\"unchecked\"*", "");
  shell_expect ("complete --list india --year -326 --event none.acies --json -o no.acies", 1,
                "*complete.conflict*", "No legal army*");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/events/verdicts", test_verdicts);
  g_test_add_func ("/events/reports", test_reports);
  g_test_add_func ("/events/refusals", test_refusals);
  g_test_add_func ("/events/rounds", test_rounds);
  g_test_add_func ("/events/typed-costs", test_typed_costs);
  g_test_add_func ("/events/ally", test_ally);
  g_test_add_func ("/events/complete", test_complete);
  g_test_add_func ("/events/many", test_many);
  return g_test_run ();
}
