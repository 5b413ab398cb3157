#include "io/import/acies-army-search.h"
#include "io/outline.h"
#include "rules/army/acies-troops.h"
#include "rules/checks/acies-result.h"
#include "rules/game/acies-language.h"
#include "support/support.h"
#include "text/army/acies-choices.h"
#include "text/troops/acies-read-troop.h"

/* Names that stand for troops, and the choices that settle a doubt. */

static GPtrArray *
find (const char *text, AciesImportOptions options)
{
  options.game = "adlg";
  options.edition = "4";

  GPtrArray *finds = acies_text_find_armies (support_catalogue (), text, "list", &options, NULL);
  g_assert_nonnull (((AciesFind *) finds->pdata[0])->army);
  return finds;
}

static void
assert_read (const char *text, AciesImportOptions options, const char *meant, guint assumed)
{
  g_autoptr (GPtrArray) finds = find (text, options);
  const AciesFind *found = finds->pdata[0];
  g_autofree char *troops = outline_troops (found->army);

  *g_strrstr (troops, " | ") = '\0';
  g_assert_cmpstr (troops, ==, meant);
  g_assert_cmpuint (acies_review_count (found->review, ACIES_FATE_ASSUMED), ==, assumed);
}

static void
assert_names_read (const AciesGame *game, GKeyFile *file, const char *group, const char *language)
{
  g_autofree char *value = g_key_file_get_value (file, group, language, NULL);
  g_auto (GStrv) names = g_strsplit (value, "|", -1);
  const AciesGame *twin = acies_game_in_language (game, language);
  g_autoptr (AciesNames) known = acies_names_new (twin, NULL, NULL);

  g_assert_nonnull (names[0]);
  for (gsize i = 0; names[i] != NULL; i++)
    {
      g_autoptr (AciesLine) line = acies_line_new (twin, names[i]);

      g_assert_cmpuint (acies_names_find (known, line->span).to, ==, line->span.n);
    }
}

/* Each meaning must be troops that the edition has. */
static void
test_period_names (void)
{
  const AciesGame *games[] = { support_adlg ("3"), support_adlg ("4"), support_impetus () };

  for (gsize g = 0; g < G_N_ELEMENTS (games); g++)
    {
      g_autoptr (GKeyFile) file = g_key_file_new ();
      gsize n = 0;

      g_assert_true (g_key_file_load_from_bytes (file, games[g]->period_names, 0, NULL));

      g_auto (GStrv) groups = g_key_file_get_groups (file, &n);
      g_assert_cmpuint (n, >=, 300);
      for (gsize i = 0; i < n; i++)
        {
          g_autofree char *text = g_strconcat ("2 ", groups[i], NULL);
          g_autoptr (AciesLine) line = acies_line_new (games[g], text);
          g_autoptr (AciesNames) names = acies_names_new (games[g], NULL, NULL);
          g_auto (AciesTroopReading) row = acies_read_named_troop (line->span, names);
          const AciesEntry *troop = acies_unit_get_troop (games[g], row.unit);

          if (!row.clear || row.unit->count != 2)
            {
              g_test_message ("“%s” is not read in %s", text, games[g]->id);
              g_test_fail ();
            }
          for (char **id = row.unit->options; row.clear && id != NULL && *id != NULL; id++)
            g_assert_true (acies_troop_offers (games[g], troop, ACIES_KIND_OPTION, *id));
          assert_names_read (games[g], file, groups[i], "fr");
          assert_names_read (games[g], file, groups[i], "it");
        }
    }
}

static void
test_words_beside_names (void)
{
  AciesImportOptions none = { 0 };

  assert_read ("4 Armoured Hoplites", none, "4 heavy-spearmen armour <Hoplites>", 1);
  assert_read ("2 Cretans, ordinary", none, "2 light-infantry bow <Cretans>", 1);
  assert_read ("6 opliti", none, "6 heavy-spearmen <opliti>", 1);
  assert_read ("4 Hoplites (medium spearmen)", none, "4 medium-spearmen <Hoplites>", 0);
  assert_read ("2 Balearic slingers", none, "2 light-infantry sling <Balearic>", 0);
  assert_read ("2 Hoplite cavalry", none, "?1", 0);
}

static void
test_order_of_lookup (void)
{
  g_autoptr (AciesList) list =
      support_list ("><line name='Hoplites' troop='pikemen' bounds='0-8'/>");
  g_autoptr (GKeyFile) answers = g_key_file_new ();

  acies_names_answer (answers, "Hoplite", "Medium spearmen, elite");
  assert_read ("4 hoplites", (AciesImportOptions){ .names = answers, .own = TRUE },
               "4 medium-spearmen elite <hoplites>", 0);
  assert_read ("4 hoplites", (AciesImportOptions){ .names = answers, .names_list = list },
               "4 pikemen <hoplites>", 0);
  /* An organiser's own answers are not the entrant's. */
  assert_read ("4 hoplites", (AciesImportOptions){ .names = answers },
               "4 medium-spearmen elite <hoplites>", 1);
}

static void
test_assumed_is_never_legal (void)
{
  const AciesGame *game = support_adlg ("4");
  AciesArmy *army =
      support_army (game, "ordinary, 4 pikemen | ordinary, 2 levy | ordinary, 2 levy");
  g_autoptr (AciesDocument) document = acies_document_new_army (army);
  AciesUnit *row = ((AciesCommand *) army->commands->pdata[0])->units->pdata[0];

  army->list = support_list (" command='4'><line name='Pikes' troop='pikemen' bounds='0-8'/>"
                             "<line name='Mob' troop='levy' bounds='0-8'/>");
  army->year = -200;
  for (int assumed = FALSE; assumed <= TRUE; assumed++)
    {
      acies_set_text (&row->assumed, assumed ? "Phalanx" : NULL);

      g_autoptr (AciesReport) report = acies_evaluate (document, game);
      g_assert_cmpint (acies_report_judge (report, document), ==,
                       assumed ? ACIES_RESULT_UNCHECKED : ACIES_RESULT_LEGAL);
    }
}

/* Takes the choice with @label for the first item that needs a look, and reads again. */
static void
assert_settled (const char *text, const char *label, const char *meant)
{
  g_autoptr (GKeyFile) names = g_key_file_new ();
  g_autoptr (GHashTable) answers = g_hash_table_new (g_str_hash, g_str_equal);
  AciesImportOptions options = { .names = names, .own = TRUE, .answers = answers };
  g_autoptr (GPtrArray) finds = find (text, options);
  AciesReview *review = ((AciesFind *) finds->pdata[0])->review;
  guint index = 0;

  acies_review_add_choices (review, &(AciesReadRequest){ support_adlg ("4") });
  while (!acies_review_item_needs_look (review->items->pdata[index]))
    index++;

  AciesReviewItem *item = review->items->pdata[index];
  for (guint i = 0; i < item->choices->len; i++)
    {
      AciesReviewChoice *choice = item->choices->pdata[i];

      if (g_str_equal (choice->label, label) && choice->name != NULL)
        acies_names_answer (names, choice->name, choice->troops);
      else if (g_str_equal (choice->label, label))
        g_hash_table_insert (answers, item->key, choice->text);
    }
  assert_read (text, options, meant, 0);
}

static void
test_choices (void)
{
  assert_settled ("4 hoplites\n2 elite hoplites", "Medium spearmen",
                  "4 medium-spearmen <hoplites>, 2 medium-spearmen elite <hoplites>");
  assert_settled ("4 pikmen elite", "4 × Pikemen, elite", "4 pikemen elite");
  assert_settled ("4 pikemen, some elite", "4 pikemen, 1 elite", "3 pikemen, 1 pikemen elite");
  assert_settled ("2 levy\n3 Blorgs", "Leave It Out", "2 levy");
  assert_settled ("2 levy\n~~2 bowmen~~", "Add “2 bowmen”", "2 levy, 2 bowmen");
  assert_settled ("2 levy\nI lost 2 elephants last game", "Add “2 elephants”",
                  "2 levy, 2 elephant");
  assert_settled ("Great general\n2 levy", "Brilliant commander", "brilliant!, 2 levy");
  assert_settled ("2 levy\n2-3 bowmen", "3 × Bowmen", "2 levy, 3 bowmen");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/names/words-beside-names", test_words_beside_names);
  g_test_add_func ("/names/order-of-lookup", test_order_of_lookup);
  g_test_add_func ("/names/assumed-is-never-legal", test_assumed_is_never_legal);
  g_test_add_func ("/names/choices", test_choices);
  g_test_add_func ("/names/period-names", test_period_names);
  return g_test_run ();
}
