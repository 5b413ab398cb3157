#include <signal.h>
#include <unistd.h>

#include "app/acies-application.h"
#include "driver.h"
#include "io/library/acies-library.h"
#include "io/storage/acies-files.h"
#include "io/storage/acies-recovery.h"
#include "support/support.h"

/* This program starts itself again as the real application, with a window that is typed in until
 * the process is killed. The child writes a byte to its standard output when it has done a step. */

#define KILLS 40

static const char *program;

static void
tell (void)
{
  g_assert_cmpint (write (STDOUT_FILENO, "", 1), ==, 1);
}

/* Each save has the next year. */
static void
keep_saving (void)
{
  GtkWidget *entry = driver_find (GTK_TYPE_TEXT, "Year", 0);

  for (int year = 2;; year++)
    {
      g_autofree char *text = g_strdup_printf ("%d", year);

      gtk_editable_set_text (GTK_EDITABLE (entry), text);
      g_assert_true (gtk_widget_activate_action (entry, "win.save", NULL));
      tell ();
    }
}

static void
type_budget (void)
{
  driver_fill ("Budget", "300");
  tell ();
  for (;;)
    g_main_context_iteration (NULL, TRUE);
}

static int
run_child (const char *job, const char *path)
{
  AciesApplication *application = acies_application_new (G_APPLICATION_NON_UNIQUE);

  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  acies_window_open_path (acies_window_new (GTK_APPLICATION (application)), path);
  driver_settle ();
  if (g_str_equal (job, "save"))
    keep_saving ();
  else
    type_budget ();
  return 1;
}

static gboolean
hear (GSubprocess *child)
{
  char byte;

  return g_input_stream_read (g_subprocess_get_stdout_pipe (child), &byte, 1, NULL, NULL) == 1;
}

/* Returns: (transfer full): the child, once it has done its first step. */
static GSubprocess *
start_child (const char *job, const char *path)
{
  GSubprocess *child =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, "child", job, path, NULL);

  g_assert_nonnull (child);
  g_assert_true (hear (child));
  return child;
}

static void
kill_child (GSubprocess *child)
{
  g_subprocess_force_exit (child);
  g_assert_true (g_subprocess_wait (child, NULL, NULL));
  g_assert_true (g_subprocess_get_if_signaled (child));
  g_assert_cmpint (g_subprocess_get_term_sig (child), ==, SIGKILL);
}

static int
get_year (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AciesDocument) document =
      acies_document_load (support_catalogue (), path, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (document->army->commands->len, ==, 3);
  return document->army->year;
}

static void
write_army (const char *path)
{
  g_autoptr (AciesDocument) document = acies_document_new_army (
      support_army (support_adlg ("3"), "ordinary, 2 levy | ordinary, 2 bowmen | ordinary"));

  document->army->year = 1;
  g_assert_true (acies_document_save (document, support_adlg ("3"), path, NULL));
}

static void
test_saving (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (9);
  g_autofree char *path = support_temp_path ("army.acies");

  for (int i = 0; i < KILLS; i++)
    {
      write_army (path);

      g_autoptr (GSubprocess) child = start_child ("save", path);
      int saves = 1;

      g_usleep ((gulong) g_rand_int_range (random, 0, 20000));
      kill_child (child);
      while (hear (child))
        saves++;

      /* It may have saved once more than it told. */
      g_assert_cmpint (get_year (path), >=, 1 + saves);
      g_assert_cmpint (get_year (path), <=, 2 + saves);
    }

  g_autoptr (GPtrArray) versions = acies_library_load_versions (path);
  g_assert_cmpuint (versions->len, >=, KILLS);
  for (guint i = 0; i < versions->len; i++)
    g_assert_no_error (((AciesLibraryItem *) versions->pdata[i])->error);
}

static gboolean
has_work (const char *root)
{
  g_autoptr (GDir) dir = g_dir_open (root, 0, NULL);
  const char *name = dir != NULL ? g_dir_read_name (dir) : NULL;
  g_autofree char *work = name != NULL ? g_build_filename (root, name, "work.acies", NULL) : NULL;

  return work != NULL && g_file_test (work, G_FILE_TEST_EXISTS);
}

/* The budget is typed, and Enter is never pressed. */
static void
test_unsaved (void)
{
  g_autofree char *path = support_temp_path ("cup.acies");
  g_autofree char *root = g_build_filename (g_get_user_state_dir (), "acies", "recovery", NULL);

  g_assert_true (g_file_set_contents (
      path, "<event version='1' game='adlg' edition='3' name='Cup' budget='200'/>", -1, NULL));

  g_autoptr (GSubprocess) child = start_child ("type", path);
  for (int waits = 0; waits < 3000 && !has_work (root); waits++)
    g_usleep (10000);

  g_autoptr (GPtrArray) while_alive = acies_recovery_claim_all ();
  kill_child (child);
  g_assert_cmpuint (while_alive->len, ==, 0);

  acies_window_offer_recovery (driver_new_window ());
  driver_press ("Recover");
  g_assert_cmpint (acies_workspace_get_document (driver_get_workspace ())->event->budget, ==, 300);
  g_assert_cmpstr (acies_workspace_get_path (driver_get_workspace ()), ==, path);
}

int
main (int argc, char **argv)
{
  if (argc == 4 && g_str_equal (argv[1], "child"))
    return run_child (argv[2], argv[3]);

  program = argv[0];
  driver_init (&argc, &argv);
  g_test_add_func ("/kills/unsaved", test_unsaved);
  g_test_add_func ("/kills/saving", test_saving);
  return driver_run ();
}
