#include "io/games/acies-book.h"
#include "rules/lists/acies-matching.h"
#include "rules/solver/acies-complete.h"
#include "rules/solver/acies-program.h"
#include "support/support.h"

/* Long lists get the right answers, and the solver cannot take the process down. */

/* Returns: (transfer full): an army with @recipe, on a list of @count lines of @troop, called
 * "Band 0" and so on. */
static AciesArmy *
new_army (const char *recipe, const char *troop, int count)
{
  g_autoptr (GString) xml = g_string_new ("command='0'>");
  AciesArmy *army = support_army (support_adlg ("3"), recipe);

  for (int i = 0; i < count; i++)
    g_string_append_printf (xml, "<line id='l%d' name='Band %d' troop='%s' bounds='0-2'/>", i, i,
                            i % 2 == 0 ? troop : "levy");

  g_autoptr (AciesList) list = support_list (xml->str);
  acies_book_follow (acies_catalogue_get_book (support_catalogue ()), support_adlg ("3"), army,
                     list);
  acies_document_settle (&(AciesDocument){ .army = army });
  return army;
}

/* Bowmen cost 7 and levies 3, and 26 × 7 + 6 × 3 is 200. */
static void
test_completing (void)
{
  g_autoptr (AciesArmy) army = new_army ("ordinary | ordinary | ordinary", "bowmen", 400);
  g_autoptr (AciesCompletion) completion = acies_army_complete (
      support_adlg ("3"), army, &(AciesRequest){ .answers = 3, .seed = 1 }, NULL, NULL);

  g_assert_false (completion->unproven);
  g_assert_cmpuint (completion->armies->len, ==, 3);
  for (guint i = 0; i < completion->armies->len; i++)
    {
      g_autoptr (AciesTotals) totals =
          acies_army_total (support_adlg ("3"), completion->armies->pdata[i]);

      g_assert_cmpint (totals->points, ==, 200);
    }
}

static void
test_matching (void)
{
  static const char *const cases[][2] = {
    { "band 398", "l398" }, { "Band 40 of the king", "l40" }, { "Band", "l0" }, { "Band 7", "l0" }
  };
  g_autoptr (AciesArmy) army = new_army ("ordinary, 1 bowmen", "bowmen", 400);
  AciesUnit *row = ((AciesCommand *) army->commands->pdata[0])->units->pdata[0];

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      acies_set_text (&row->name, cases[i][0]);
      acies_set_text (&row->line, NULL);
      acies_set_text (&row->profile, NULL);
      acies_army_match (support_adlg ("3"), army);
      g_assert_cmpstr (row->line, ==, cases[i][1]);
    }
}

static void
misuse (gpointer data)
{
  AciesProgram **program = data;

  *program = acies_program_new (NULL, G_MAXINT64);
  acies_program_make_whole (*program, 7);
}

static void
test_failure (void)
{
  AciesProgram *program = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_false (acies_program_guard (misuse, &program, &error));
  support_assert_error (error, ACIES_ERROR_INVALID, "The solver failed: *out of range*");
  acies_program_free (program);

  /* The thread can go on using it. */
  test_completing ();
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/growth/completing", test_completing);
  g_test_add_func ("/growth/matching", test_matching);
  g_test_add_func ("/growth/failure", test_failure);
  return g_test_run ();
}
