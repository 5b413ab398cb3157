#include <glib/gi18n.h>

#include "cli/acies-cli-commands.h"
#include "cli/acies-cli-output.h"
#include "cli/acies-cli-report.h"

static AciesExit
fail (const AciesCall *call, const char *path, const char *message)
{
  g_printerr ("%s\n", message);
  if (call->json)
    {
      g_autoptr (JsonObject) object = json_object_new ();
      g_autofree char *name = g_filename_display_name (path);

      json_object_set_string_member (object, "file", name);
      json_object_set_string_member (object, "error", message);
      acies_json_print (object);
    }
  return ACIES_EXIT_UNREADABLE;
}

static AciesExit
check_file (const AciesCall *call, const char *path)
{
  g_autoptr (GError) error = NULL;
  const AciesGame *game = NULL;
  g_autoptr (AciesDocument) document = acies_call_load (call, path, &game, &error);

  if (document == NULL)
    return fail (call, path, error->message);
  acies_print_unread (document, game, path);
  return acies_print_report (document, game, path, call->json);
}

/* Adds what Acies can read in @folder and below it. Links to folders could make a loop. */
static AciesExit
collect (const AciesCall *call, const char *folder, GPtrArray *paths)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) dir = g_dir_open (folder, 0, &error);
  AciesExit status = ACIES_EXIT_FINE;

  if (dir == NULL)
    return fail (call, folder, error->message);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      gboolean is_folder = g_file_test (path, G_FILE_TEST_IS_DIR);

      if (name[0] == '.')
        continue;
      if (is_folder && !g_file_test (path, G_FILE_TEST_IS_SYMLINK))
        status = acies_exit_join (status, collect (call, path, paths));
      else if (!is_folder && acies_path_is_readable (path))
        g_ptr_array_add (paths, g_steal_pointer (&path));
    }
  return status;
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static AciesExit
check_folder (const AciesCall *call, const char *folder)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  AciesExit status = collect (call, folder, paths);

  if (status == ACIES_EXIT_FINE && paths->len == 0)
    {
      g_autofree char *name = g_filename_display_name (folder);
      g_autofree char *message =
          g_strdup_printf (_ ("%s: The folder holds no armies or battles."), name);

      return fail (call, folder, message);
    }
  g_ptr_array_sort (paths, compare_paths);
  for (guint i = 0; i < paths->len; i++)
    status = acies_exit_join (status, check_file (call, paths->pdata[i]));
  return status;
}

static AciesExit
run (AciesCall *call, GError **error)
{
  AciesExit status = ACIES_EXIT_FINE;

  if (!acies_call_parse (call, NULL, error))
    return ACIES_EXIT_UNREADABLE;
  for (char **path = call->arguments; *path != NULL; path++)
    status = acies_exit_join (status, g_file_test (*path, G_FILE_TEST_IS_DIR)
                                          ? check_folder (call, *path)
                                          : check_file (call, *path));
  return status;
}

const AciesCliCommand acies_cli_check = {
  .name = "check",
  .usage = N_ ("check FILE|FOLDER…"),
  .summary = N_ ("Prices and checks armies and battles, and checks army lists."),
  .least_arguments = 1,
  .most_arguments = G_MAXUINT,
  .flags = ACIES_FLAGS_JSON | ACIES_FLAGS_IMPORT,
  .run = run,
};
