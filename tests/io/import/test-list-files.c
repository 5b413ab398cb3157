#include "io/outline.h"
#include "io/storage/acies-files.h"
#include "rules/army/acies-troops.h"
#include "support/support.h"

static gpointer
pick (GRand *rand, const GPtrArray *array)
{
  return array->pdata[g_rand_int_range (rand, 0, (int) array->len)];
}

static gboolean
one_in (GRand *rand, int n)
{
  return g_rand_int_range (rand, 0, n) == 0;
}

/* Names made of everything that means something to a reader. */
static char *
new_name (GRand *rand)
{
  static const char *const parts[] = {
    "\"",    "“",       "”",        "'",      ",",     ";",       "|",     "\t",
    " ",     ":",       "=1+1",     "-",      "@",     "(",       ")",     "[b]",
    "*",     "#",       "2",        "x3",     "elite", "Levy",    "Total", "Troop",
    "Count", "Corps 2", "general",  "Player", "v4",    "50 BC",   "Ḥāšim", "Σπάρτη",
    "Scara", "no",      "included", "Notes",  "Army",  "200 pts", "Name",  "_",
  };
  GString *name = g_string_new (NULL);

  for (int n = g_rand_int_range (rand, 0, 5); n > 0; n--)
    g_string_append (name, parts[g_rand_int_range (rand, 0, G_N_ELEMENTS (parts))]);
  return g_string_free (name, name->len == 0);
}

static void
add_unit (GRand *rand, const AciesGame *game, AciesArmy *army, AciesCommand *command)
{
  const AciesEntry *troop = pick (rand, game->entries[ACIES_KIND_TROOP]);
  AciesUnit *unit = acies_unit_new (troop->id, (guint) g_rand_int_range (rand, 1, 13));

  unit->name = new_name (rand);
  for (guint i = 0; i < troop->children->len; i++)
    {
      const AciesEntry *offer = troop->children->pdata[i];

      if (offer->kind == ACIES_KIND_QUALITY && one_in (rand, 3))
        acies_set_text (&unit->quality, offer->id);
      if (offer->kind == ACIES_KIND_OPTION && one_in (rand, 3))
        acies_unit_set_option (game, unit, offer->id, TRUE);
    }
  g_ptr_array_add (acies_troop_is_train (game, troop) ? army->train : command->units, unit);
}

static void
add_command (GRand *rand, const AciesGame *game, AciesArmy *army)
{
  AciesCommand *command = acies_army_add_command (army);
  const AciesEntry *grade = pick (rand, game->entries[ACIES_KIND_GRADE]);

  command->name = new_name (rand);
  for (int n = g_rand_int_range (rand, 0, 5); n > 0; n--)
    add_unit (rand, game, army, command);
  if (one_in (rand, 6))
    return;
  command->general = acies_general_new (grade->id);
  command->general->name = new_name (rand);
  command->general->chief = one_in (rand, 3);
  for (int n = g_rand_int_range (rand, 0, 3); n > 0; n--)
    acies_general_set_status (game, command->general,
                              ((AciesEntry *) pick (rand, game->entries[ACIES_KIND_STATUS]))->id,
                              TRUE);
}

static AciesDocument *
new_document (GRand *rand, const AciesGame *game)
{
  AciesArmy *army = acies_army_new (game->id, game->edition->id);

  army->name = new_name (rand);
  army->player = new_name (rand);
  army->list_number = new_name (rand);
  army->notes = new_name (rand);
  army->year = g_rand_int_range (rand, -3000, 1500);
  army->budget = g_rand_int_range (rand, 1, 500);
  for (int n = g_rand_int_range (rand, 1, 5); n > 0; n--)
    add_command (rand, game, army);
  acies_army_ensure_camp (game, army);

  AciesDocument *document = acies_document_new_army (army);
  for (guint i = 0; i < army->commands->len; i++)
    {
      AciesCommand *command = army->commands->pdata[i];

      if (command->general != NULL && command->units->len > 0 && !one_in (rand, 3)
          && acies_set_has (command->general->options, ACIES_OPTION_INCLUDED))
        command->general->host = ((AciesUnit *) pick (rand, command->units))->id;
    }
  return document;
}

static char *
outline (const AciesArmy *army)
{
  g_autofree char *header = outline_header (army);
  g_autofree char *troops = outline_troops (army);

  return g_strjoin (" ", header, troops, NULL);
}

static void
test_round_trip (gconstpointer data)
{
  char separator = *(const char *) data;

  for (guint32 seed = 0; seed < 400; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      const AciesGame *game = support_adlg (seed % 2 == 0 ? "3" : "4");
      g_autoptr (AciesDocument) document = new_document (rand, game);
      g_autofree char *text = separator != '\0'
                                  ? acies_army_to_cells (game, document->army, separator)
                                  : acies_army_to_text (game, document->army);
      g_autoptr (AciesArmy) read =
          acies_army_import (support_catalogue (), text, "list", NULL, NULL);
      g_autofree char *before = outline (document->army);
      g_autofree char *after = read != NULL ? outline (read) : NULL;

      if (g_strcmp0 (before, after) != 0)
        g_test_message ("Seed %u:\n%s", seed, text);
      g_assert_cmpstr (after, ==, before);
    }
}

static void
test_files (void)
{
  static const struct
  {
    const char *name;
    const char *holds;
  } cases[] = {
    { "army.txt", "\nCorps 1: Competent commander, CinC = 3\n2 \"=1+1\": Pikemen, elite = 26\n" },
    { "army.CSV", "\n1,2,'=1+1,Pikemen,elite,,26\n" },
    { "army.tsv", "\n1\t2\t'=1+1\tPikemen\telite\t\t26\n" },
  };
  const AciesGame *game = support_adlg (NULL);
  g_autoptr (AciesDocument) document = acies_document_new_army (
      acies_army_import (support_catalogue (), "Competent general\n2 pikemen elite \"=1+1\"\n3 xyz",
                         "list", NULL, NULL));

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = support_temp_path (cases[i].name);
      g_autofree char *text = NULL;

      g_assert_true (acies_document_save (document, game, path, NULL));
      g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
      g_assert_nonnull (strstr (text, cases[i].holds));

      g_autoptr (AciesDocument) read = acies_document_load (support_catalogue (), path, NULL, NULL);
      g_autofree char *troops = outline_troops (read->army);
      const AciesCommand *command = read->army->commands->pdata[0];
      g_assert_true (g_str_has_prefix (troops, "competent!, 2 pikemen elite <=1+1>, ?"));
      g_assert_cmpstr (((AciesUnit *) command->units->pdata[1])->unread, ==, "3 xyz");
    }
}

static void
test_encoding (void)
{
  g_autofree char *path = support_temp_path ("latin.txt");
  g_autoptr (GError) error = NULL;
  AciesImportOptions options = { .encoding = "windows-1252" };

  g_assert_true (g_file_set_contents (path, "2 levy\n2 pikemen \xe9lite\n", -1, NULL));
  g_assert_null (acies_document_load (support_catalogue (), path, NULL, &error));
  g_assert_nonnull (strstr (error->message, "latin.txt:2: This is not UTF-8"));

  g_autoptr (AciesDocument) read = acies_document_load (support_catalogue (), path, &options, NULL);
  g_autofree char *troops = outline_troops (read->army);
  g_assert_cmpstr (troops, ==, "2 levy, 2 pikemen elite | 1 camp");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/list-files/files", test_files);
  g_test_add_func ("/list-files/encoding", test_encoding);
  g_test_add_data_func ("/list-files/round-trip/text", "", test_round_trip);
  g_test_add_data_func ("/list-files/round-trip/csv", ",", test_round_trip);
  g_test_add_data_func ("/list-files/round-trip/tsv", "\t", test_round_trip);
  return g_test_run ();
}
