#include "io/collection/acies-collection-file.h"
#include "io/games/acies-corrections-file.h"
#include "io/native/acies-native.h"
#include "io/storage/acies-files.h"
#include "model/acies-history.h"
#include "support/support.h"

/* The files in tests/data/format-N are as a release wrote them, and are never edited. */

#define RUNS 10
#define EDITS 30

static const char *
get_path (const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "data", "format-1", name, NULL);
}

static AciesDocument *
load (const char *name)
{
  g_autoptr (GError) error = NULL;
  AciesDocument *document =
      acies_document_load (support_catalogue (), get_path (name), NULL, &error);

  g_assert_no_error (error);
  return document;
}

static char *
dup_text (const AciesDocument *document)
{
  g_autoptr (AciesDocument) copy = acies_document_copy (document);
  g_autoptr (GBytes) bytes = acies_native_write (copy);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
test_opens (gconstpointer name)
{
  g_autoptr (AciesDocument) document = load (name);
  g_autoptr (AciesReport) report = acies_evaluate (
      document, acies_catalogue_get_document_game (support_catalogue (), document, NULL));
  g_autofree char *findings = support_summarise (report);
  g_autofree char *written = dup_text (document);
  g_autofree char *text = NULL;

  g_assert_null (strstr (findings, "unknown"));
  g_assert_true (g_file_get_contents (get_path (name), &text, NULL, NULL));
  g_assert_cmpstr (written, ==, text);
}

static void
test_collection (void)
{
  g_autoptr (AciesCollection) collection = acies_collection_load (
      support_catalogue (), support_adlg ("3"), get_path ("collection.acies"), NULL);

  g_assert_cmpuint (acies_collection_count_bases (collection), ==, 8);
  g_assert_cmpuint (acies_collection_count_pieces (collection), ==, 2);
}

static void
test_corrections (void)
{
  g_autofree char *own = support_temp_path ("own.acies");

  g_assert_cmpint (
      acies_corrections_import (own, support_adlg ("3"), get_path ("corrections.acies"), NULL), ==,
      2);
}

static void
set_any_text (char **field, GRand *random)
{
  static const char *const parts[] = { "a",  " ", "\n",  "\t", "<",  "&amp;", "\"",  "'", "]]>",
                                       "%s", "é", "ἵππ", "🐘",  "\\", "=1+1",  "1,5", "ש", "\r" };
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = g_rand_int_range (random, 0, 8); i > 0; i--)
    g_string_append (text, parts[g_rand_int_range (random, 0, G_N_ELEMENTS (parts))]);
  acies_set_text (field, text->str);
}

/* NULL for an empty @array. */
static gpointer
pick (const GPtrArray *array, GRand *random)
{
  return array->len > 0 ? array->pdata[g_rand_int_range (random, 0, (gint32) array->len)] : NULL;
}

static void
edit_army (AciesArmy *army, GRand *random)
{
  g_autoptr (GPtrArray) units = acies_army_list_units (army);
  AciesUnit *unit = pick (units, random);
  AciesCommand *command = pick (army->commands, random);
  char **texts[] = { &army->name, &army->notes, &command->name, &unit->name, &unit->notes };

  switch (g_rand_int_range (random, 0, 6))
    {
    case 0:
      unit->count = (guint) g_rand_int_range (random, 1, 9);
      break;
    case 1:
      acies_army_move_unit (army, unit->id, command, 0);
      break;
    case 2:
      if (units->len > 1)
        acies_unit_free (acies_army_take_unit (army, unit->id));
      break;
    case 3:
      acies_army_add_command (army);
      break;
    default:
      set_any_text (texts[g_rand_int_range (random, 0, G_N_ELEMENTS (texts))], random);
    }
}

static void
edit (AciesDocument *document, GRand *random)
{
  g_autoptr (GPtrArray) armies = acies_document_list_armies (document);
  AciesBattle *battle = document->battle;
  AciesPlacement *placement = battle != NULL ? pick (battle->placements, random) : NULL;

  if (placement != NULL && battle->board->hexes == NULL && g_rand_boolean (random))
    placement->centre = (AciesPoint){ g_rand_int_range (random, 0, 20000) / 1000.0,
                                      g_rand_int_range (random, 0, 20000) / 1000.0 };
  if (battle != NULL && g_rand_boolean (random))
    set_any_text (g_rand_boolean (random) ? &battle->title : &battle->scenario.victory, random);
  if (armies->len > 0)
    edit_army (pick (armies, random), random);
  else if (document->list != NULL)
    set_any_text (&document->list->history, random);
  else
    set_any_text (&document->event->notes, random);
}

static void
assert_survives (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (AciesDocument) document = acies_native_read (bytes, "edited", &error);

  g_assert_no_error (error);

  g_autofree char *again = dup_text (document);
  g_assert_cmpstr (again, ==, text);
}

static void
test_edits (gconstpointer name)
{
  for (guint32 seed = 0; seed < RUNS; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (AciesHistory) history = acies_history_new (load (name));
      g_autofree char *start = dup_text (acies_history_get_document (history));

      for (int i = 0; i < EDITS; i++)
        {
          AciesDocument *draft = acies_document_copy (acies_history_get_document (history));

          edit (draft, random);
          acies_history_commit (history, draft, "Edit", g_rand_boolean (random) ? "drag" : NULL);
          if (g_rand_int_range (random, 0, 5) == 0)
            acies_history_undo (history);
        }

      g_autofree char *edited = dup_text (acies_history_get_document (history));
      assert_survives (edited);
      while (acies_history_get_undo_label (history) != NULL)
        acies_history_undo (history);

      g_autofree char *undone = dup_text (acies_history_get_document (history));
      g_assert_cmpstr (undone, ==, start);
    }
}

static void
test_decimal_comma (gconstpointer name)
{
  support_set_language ("fr");
  test_opens (name);
  test_edits (name);
  support_set_language ("en");
}

int
main (int argc, char **argv)
{
  static const char *const names[] = {
    "army.acies",         "battle.acies", "battle-impetus.acies",
    "battle-hexes.acies", "list.acies",   "event.acies",
  };

  support_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *opens = g_strconcat ("/formats/1/", names[i], NULL);
      g_autofree char *edits = g_strconcat ("/formats/edits/", names[i], NULL);
      g_autofree char *comma = g_strconcat ("/formats/decimal-comma/", names[i], NULL);

      g_test_add_data_func (opens, names[i], test_opens);
      g_test_add_data_func (edits, names[i], test_edits);
      g_test_add_data_func (comma, names[i], test_decimal_comma);
    }
  g_test_add_func ("/formats/1/collection", test_collection);
  g_test_add_func ("/formats/1/corrections", test_corrections);
  return g_test_run ();
}
