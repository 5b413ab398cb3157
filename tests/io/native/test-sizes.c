#include "io/native/acies-native.h"
#include "io/storage/acies-files.h"
#include "support/support.h"

/* The limits on options and texts. */

#define ARMY "<army version='1' game='adlg' edition='3'"

/* Reads @start, @count of @piece, and @end. */
static AciesDocument *
read_repeated (const char *start, const char *piece, int count, const char *end, GError **error)
{
  GString *xml = g_string_new (start);

  for (int i = 0; i < count; i++)
    g_string_append (xml, piece);

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (g_string_append (xml, end));
  return acies_native_read (bytes, "a.acies", error);
}

static void
test_limits (void)
{
  g_autofree char *letters = g_strnfill (50000, 'a');
  g_autofree char *row = g_strconcat ("<unit count='1' troop='levy' name='", letters, "'/>", NULL);
  const struct
  {
    const char *start;
    const char *piece;
    int most;
    const char *end;
    const char *error;
  } cases[] = {
    { ARMY "><unit count='1' troop='levy' options='", "pike ", 200, "'/></army>",
      "a.acies:1: “options” may have at most 200 entries" },
    { ARMY " name='", "é", 50000, "'/>", "a.acies:1: “name” may have at most 50000 letters" },
    { ARMY "><notes>", "ab<!---->", 25000, "</notes></army>", "*“notes”*50000 letters" },
    { ARMY "><notes>", "a\n", 10000, "</notes></army>", "*10000 lines" },
    { ARMY ">", row, 40, "</army>", "*2000000 letters*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (AciesDocument) fine =
          read_repeated (cases[i].start, cases[i].piece, cases[i].most, cases[i].end, &error);

      g_assert_no_error (error);
      g_assert_null (
          read_repeated (cases[i].start, cases[i].piece, cases[i].most + 1, cases[i].end, &error));
      support_assert_error (error, ACIES_ERROR_TOO_LARGE, cases[i].error);
    }
}

/* A file that could not be opened again must never take the place of one that can. */
static void
test_saving (void)
{
  g_autofree char *path = support_temp_path ("a.acies");
  g_autoptr (GError) error = NULL;
  g_autoptr (AciesDocument) document =
      acies_document_new_army (support_army (support_adlg ("3"), "ordinary, 2 levy"));

  document->army->notes = g_strnfill (50001, 'a');
  g_assert_false (acies_document_save (document, support_adlg ("3"), path, &error));
  support_assert_error (error, ACIES_ERROR_TOO_LARGE, "*“notes” may have at most 50000 letters");
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/sizes/limits", test_limits);
  g_test_add_func ("/sizes/saving", test_saving);
  return g_test_run ();
}
