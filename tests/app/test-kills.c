#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/acies-autosave.h"
#include "io/acies-files.h"
#include "io/acies-versions.h"
#include "support/support.h"

/* A child process edits and saves through a window's workspace, until it is killed. This process
 * starts no thread, so it can fork. Each edit adds one to the army's year. */

#define KILLS 200

static AciesDocument *
load (const char *path)
{
  g_autoptr (GError) error = NULL;
  AciesDocument *document = acies_document_load (support_catalogue (), path, NULL, &error);

  g_assert_no_error (error);
  return document;
}

static int
get_year (const char *path)
{
  g_autoptr (AciesDocument) document = load (path);

  g_assert_cmpuint (document->army->commands->len, ==, 3);
  return document->army->year;
}

static char *
write_army (void)
{
  char *path = support_temp_path ("army.acies");
  g_autoptr (AciesDocument) document = acies_document_new_army (
      support_army (support_adlg ("3"), "ordinary, 2 levy | ordinary, 2 bowmen | ordinary"));

  document->army->year = 1;
  g_assert_true (acies_document_save (document, support_adlg ("3"), path, NULL));
  return path;
}

static AciesWorkspace *
open_workspace (const char *path)
{
  AciesWorkspace *workspace = acies_workspace_new (support_catalogue ());

  acies_autosave_new (workspace);
  acies_workspace_open (workspace, load (path), path);
  return workspace;
}

static void
edit (AciesWorkspace *workspace)
{
  acies_workspace_edit_army (workspace)->year++;
  acies_workspace_commit (workspace, "Edit");
}

static void
kill_child (pid_t child)
{
  int status = 0;

  g_assert_cmpint (kill (child, SIGKILL), ==, 0);
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);
}

/* Writes a byte to @told after each save. */
static void
keep_saving (const char *path, int told)
{
  AciesWorkspace *workspace = open_workspace (path);

  for (;;)
    {
      edit (workspace);
      g_assert_true (acies_workspace_save (workspace, path, NULL));
      g_assert_cmpint (write (told, "", 1), ==, 1);
    }
}

static void
test_saving (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (9);

  for (int i = 0; i < KILLS; i++)
    {
      g_autofree char *path = write_army ();
      int ends[2];
      char byte = 0;
      int saves = 1;

      g_assert_cmpint (pipe (ends), ==, 0);

      pid_t child = fork ();
      g_assert_cmpint (child, >=, 0);
      if (child == 0)
        keep_saving (path, ends[1]);
      close (ends[1]);
      g_assert_cmpint (read (ends[0], &byte, 1), ==, 1);
      g_usleep ((gulong) g_rand_int_range (random, 0, 10000));
      kill_child (child);
      while (read (ends[0], &byte, 1) == 1)
        saves++;
      close (ends[0]);

      /* It may have saved once more than it told. */
      g_assert_cmpint (get_year (path), >=, 1 + saves);
      g_assert_cmpint (get_year (path), <=, 2 + saves);
    }

  g_autofree char *path = support_temp_path ("army.acies");
  g_autoptr (GPtrArray) versions = acies_versions_load (path);
  g_assert_cmpuint (versions->len, >=, ACIES_MAX_VERSIONS);
  for (guint i = 0; i < versions->len; i++)
    g_assert_no_error (((AciesHolding *) versions->pdata[i])->error);
}

static gboolean
has_work (const char *root)
{
  g_autoptr (GDir) dir = g_dir_open (root, 0, NULL);
  const char *name = dir != NULL ? g_dir_read_name (dir) : NULL;
  g_autofree char *work = name != NULL ? g_build_filename (root, name, "work.acies", NULL) : NULL;

  return work != NULL && g_file_test (work, G_FILE_TEST_EXISTS);
}

static void
test_unsaved (void)
{
  g_autofree char *path = write_army ();
  g_autofree char *root = g_build_filename (g_get_user_state_dir (), "acies", "recovery", NULL);
  pid_t child = fork ();

  g_assert_cmpint (child, >=, 0);
  if (child == 0)
    {
      AciesWorkspace *workspace = open_workspace (path);

      edit (workspace);
      edit (workspace);
      for (;;)
        g_main_context_iteration (NULL, TRUE);
    }
  for (int waits = 0; waits < 3000 && !has_work (root); waits++)
    g_usleep (10000);

  g_autoptr (GPtrArray) while_alive = acies_recovery_claim_all ();
  kill_child (child);
  g_assert_cmpuint (while_alive->len, ==, 0);

  g_autoptr (GPtrArray) found = acies_recovery_claim_all ();
  g_assert_cmpuint (found->len, ==, 1);

  g_auto (AciesOrigin) origin = { 0 };
  g_autoptr (AciesDocument) document =
      acies_recovery_read (found->pdata[0], support_catalogue (), &origin, NULL);
  g_assert_cmpint (document->army->year, ==, 3);
  g_assert_cmpstr (origin.path, ==, path);
  g_assert_cmpint (get_year (path), ==, 1);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/kills/unsaved", test_unsaved);
  g_test_add_func ("/kills/saving", test_saving);
  return g_test_run ();
}
