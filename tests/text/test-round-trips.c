#include "io/native/acies-native.h"
#include "io/storage/acies-files.h"
#include "rules/army/acies-troops.h"
#include "support/support.h"

/* Every built-in army of every game comes back the same from each format. */

#define BUILT_IN "/org/acies/Acies/games"

static void
append_words (GString *text, const char *name, char **words)
{
  g_string_append_printf (text, " <%s>", name != NULL ? name : "");
  for (; words != NULL && *words != NULL; words++)
    g_string_append_printf (text, " %s", *words);
}

static void
append_rows (GString *text, const GPtrArray *rows, const AciesUnit *host)
{
  for (guint i = 0; i < rows->len; i++)
    {
      const AciesUnit *row = rows->pdata[i];

      g_string_append_printf (text, "\n%u %s%s", row->count, row->troop, row == host ? "*" : "");
      append_words (text, row->quality, row->options);
      append_words (text, row->name, row->ratings);
      append_words (text, row->notes, NULL);
    }
}

/* It is made from the army's own fields, and not by a writer. */
static char *
describe (const AciesGame *game, const AciesArmy *army)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s %s %d %d %d", army->game, game->edition->id, army->year, army->budget,
                   army->stated_total);
  append_words (text, army->name, army->ratings);
  append_words (text, army->list != NULL ? army->list->id : NULL, army->options);
  append_words (text, army->notes, NULL);
  for (guint i = 0; i < army->commands->len; i++)
    {
      const AciesCommand *command = army->commands->pdata[i];
      const AciesGeneral *general = command->general;

      g_string_append_printf (text, "\n[%s]", command->name != NULL ? command->name : "");
      if (general != NULL)
        {
          g_string_append_printf (text, " %s%s", general->grade, general->chief ? "!" : "");
          append_words (text, general->name, general->options);
          append_words (text, NULL, general->ratings);
        }
      append_rows (text, command->units, acies_find_host (game, command));
    }
  append_rows (text, army->train, NULL);
  return g_string_free (text, FALSE);
}

static void
assert_comes_back (const AciesGame *game, const AciesArmy *army, const char *file)
{
  g_autofree char *path = support_temp_path (file);
  g_autoptr (AciesDocument) sent = acies_document_new_army (acies_army_copy (army));
  g_autoptr (GError) error = NULL;

  acies_set_text (&sent->army->edition, game->edition->id);
  g_assert_true (acies_document_save (sent, game, path, NULL));

  g_autoptr (AciesDocument) back = acies_document_load (support_catalogue (), path, NULL, &error);
  g_assert_no_error (error);
  g_assert_null (back->army->remarks);

  /* A text states its total, which is then the army's own. */
  g_autoptr (AciesTotals) totals = acies_army_total (game, army);
  back->army->stated_total -= back->army->stated_total != 0 ? totals->points : 0;

  g_autofree char *before = describe (game, army);
  g_autofree char *after =
      describe (acies_catalogue_get_document_game (support_catalogue (), back, NULL), back->army);
  if (!g_str_equal (after, before))
    g_test_fail_printf ("Through %s,\n%s\nbecame\n%s", file, before, after);
}

/* Returns: how many armies there were. */
static guint
try_folder (const char *folder)
{
  static const char *const files[] = { "army.txt", "army.csv", "army.tsv", "army.xlsx" };
  g_auto (GStrv) names = g_resources_enumerate_children (folder, 0, NULL);
  guint count = 0;

  for (gsize i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *path = g_strjoin ("/", folder, names[i], NULL);
      g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);
      g_autoptr (AciesDocument) document = acies_native_read (bytes, path, NULL);
      const AciesGame *game =
          acies_catalogue_get_document_game (support_catalogue (), document, NULL);

      g_assert_true (
          acies_document_follow_lists (support_catalogue (), game, document, NULL, NULL));

      g_autoptr (GPtrArray) armies = acies_document_list_armies (document);
      for (guint k = 0; k < armies->len; k++, count++)
        for (gsize f = 0; f < G_N_ELEMENTS (files); f++)
          assert_comes_back (game, armies->pdata[k], files[f]);
    }
  return count;
}

static void
test_game (gconstpointer id)
{
  g_autofree char *armies = g_strjoin ("/", BUILT_IN, id, "armies", NULL);
  g_autofree char *battles = g_strjoin ("/", BUILT_IN, id, "battles", NULL);

  g_assert_nonnull (acies_catalogue_get_game (support_catalogue (), id, NULL, NULL));
  g_assert_cmpuint (try_folder (armies) + try_folder (battles), >=, 2);
}

static void
test_byte_order_mark (void)
{
  const AciesGame *game = support_adlg ("4");
  g_autoptr (AciesDocument) document =
      acies_document_new_army (support_army (game, "ordinary, 2 levy"));
  g_autofree char *path = support_temp_path ("army.csv");
  g_autofree char *text = NULL;

  g_assert_true (acies_document_save (document, game, path, NULL));
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_true (g_str_has_prefix (text, "\xef\xbb\xbfGame,"));
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_data_func ("/round-trips/adlg", "adlg", test_game);
  g_test_add_data_func ("/round-trips/impetus", "impetus", test_game);
  g_test_add_data_func ("/round-trips/gboh", "gboh", test_game);
  g_test_add_data_func ("/round-trips/dawn-of-battle", "dawn-of-battle", test_game);
  g_test_add_func ("/round-trips/byte-order-mark", test_byte_order_mark);
  return g_test_run ();
}
