#include <glib/gstdio.h>
#include <libxml/relaxng.h>

#include "io/books.h"
#include "io/entries/acies-entries-grid.h"
#include "io/games/acies-book.h"
#include "io/native/acies-native.h"
#include "rules/lists/acies-matching.h"
#include "support/support.h"

/* Points are summed by hand from the 3rd edition's prices: an ordinary general 0, levy 3, medium
 * swordsmen 6, bowmen and medium cavalry 7, heavy spearmen 8, heavy chariots 9, elephants 13. */

#define ADLG "game='adlg' edition='3' "
#define TWO_MORE " | ordinary, 2 bowmen | ordinary, 2 bowmen"
#define FOOT "ordinary, 4 heavy-spearmen" TWO_MORE

/* The least that the built-in list "india" allows: 26 + 14 + 28 = 68 points. */
#define INDIA                                                                                      \
  "<command><general grade='ordinary' chief='yes'/><unit count='2' troop='elephant'/></command>"   \
  "<command><general grade='ordinary'/><unit count='2' troop='medium-cavalry'/></command>"         \
  "<command><general grade='ordinary'/><unit count='4' troop='bowmen'/></command>"                 \
  "<unit count='1' troop='camp'/>"

static AciesDocument *
read_xml (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return acies_native_read (bytes, "file", error);
}

/* @xml is all that follows the version, without the end tag. */
static AciesEvent *
read_event (const char *xml)
{
  g_autofree char *text = g_strconcat ("<event version='1' ", xml, "</event>", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (AciesDocument) document = read_xml (text, &error);

  g_assert_no_error (error);
  return acies_event_ref (document->event);
}

static char *
dup_rules (const AciesReport *report, const char *prefix)
{
  g_autofree char *all = support_summarise (report);
  g_auto (GStrv) words = g_strsplit (all, " ", -1);
  GString *text = g_string_new (NULL);

  for (gsize i = 0; words[i] != NULL; i++)
    if (g_str_has_suffix (words[i], ":error") || g_str_has_prefix (words[i], prefix))
      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", words[i]);
  g_string_replace (text, ":error", "", 0);
  return g_string_free (text, FALSE);
}

typedef struct
{
  const char *recipe;
  int year;
  const char *rules; /* Every error, and the event's warnings. */
  const char *list;  /* As for support_list(). */
  const char *number;
  guint round;
} Case;

static void
check_cases (const char *xml, const Case *cases, gsize n_cases)
{
  g_autoptr (AciesEvent) event = read_event (xml);
  const AciesGame *game = acies_catalogue_get_document_game (
      support_catalogue (), &(AciesDocument){ .event = event }, NULL);

  for (gsize i = 0; i < n_cases; i++)
    {
      g_autoptr (AciesDocument) document =
          acies_document_new_army (support_army (game, cases[i].recipe));
      g_autoptr (AciesList) list = cases[i].list != NULL ? support_list (cases[i].list) : NULL;
      AciesArmy *army = document->army;

      g_test_message ("Case %zu: %s", i, cases[i].recipe);
      army->year = cases[i].year;
      army->list_number = g_strdup (cases[i].number);
      g_assert_true (acies_army_join_event (army, event, cases[i].round, NULL));
      if (list != NULL)
        acies_book_follow (acies_catalogue_get_book (support_catalogue ()), game, army, list);
      acies_army_match (game, army);
      acies_document_settle (document);

      g_autoptr (AciesReport) report = acies_evaluate (document, game);
      g_autofree char *rules = dup_rules (report, "event.");
      g_assert_cmpstr (rules, ==, cases[i].rules);
    }
}

#define CHECK(xml, ...)                                                                            \
  check_cases (xml, (const Case[]){ __VA_ARGS__ },                                                 \
               sizeof (const Case[]){ __VA_ARGS__ } / sizeof (Case))

static void
test_no_medium_knights (void)
{
  CHECK (ADLG "years='501 to 1319 AD'><limit kind='ban' troops='medium-knight'/>",
         { FOOT, 501, "" }, { "ordinary, 2 heavy-knight" TWO_MORE, 1319, "" },
         { FOOT, 500, "event.year" }, { FOOT, 1320, "event.year" }, { FOOT, -600, "event.year" },
         { FOOT, 0, "event.year" }, { FOOT, 0, "", "years='600-700'>" },
         { FOOT, 0, "event.year", "years='400-700'>" },
         { "ordinary, 1 medium-knight" TWO_MORE, 1066, "event.ban" });
}

#define FOUR_CORPS(row) "ordinary, " row " | ordinary, 2 bowmen" TWO_MORE
#define ELEPHANTS(bounds)                                                                          \
  "><line name='E' troop='elephant' bounds='" bounds "'/>"                                         \
  "<line name='B' troop='bowmen' bounds='0-40'/>"                                                  \
  "<line name='K' troop='heavy-knight' bounds='0-4'/>"

/* At 300 points, a minimum of 2 is 3. 42 bowmen cost 294, and 43 cost 301. */
static void
test_elephants (void)
{
  CHECK (ADLG "budget='300' years='1000 to 1250'><limit kind='ban' troops='heavy-knight'/>"
              "<limit kind='list-minimum' troops='elephant'/>",
         { FOUR_CORPS ("3 elephant"), 1100, "", ELEPHANTS ("2-6") },
         { FOUR_CORPS ("4 elephant"), 1100, "event.list-minimum", ELEPHANTS ("2-6") },
         { FOUR_CORPS ("1 elephant"), 1100, "event.list-minimum", ELEPHANTS ("0-6") },
         { FOUR_CORPS ("1 heavy-knight impact"), 1100, "event.ban", ELEPHANTS ("0-6") },
         { FOUR_CORPS ("1 elephant"), 1100, "event.unchecked:warning" },
         { FOUR_CORPS ("36 bowmen"), 1250, "" }, { FOUR_CORPS ("37 bowmen"), 1250, "event.budget" },
         { FOUR_CORPS ("2 bowmen"), 999, "event.year" }, { FOOT, 1100, "army.commands" });
}

/* 3 of 20 is 15%, and 3 of 21 is less. */
static void
test_impetuous (void)
{
  CHECK (ADLG "years='before 1040'><limit kind='least-share' number='15' options='impetuous'/>",
         { "ordinary, 3 medium-swordsmen impetuous, 13 levy" TWO_MORE, 1039, "" },
         { "ordinary, 3 medium-swordsmen impetuous, 14 levy" TWO_MORE, -3000, "event.share" },
         { "ordinary, 3 medium-swordsmen impetuous, 13 levy" TWO_MORE, 1040, "event.year" },
         { FOOT, 800, "event.share" });
}

static void
test_chariots (void)
{
  CHECK (ADLG "><limit kind='least' number='4' troops='light-chariot heavy-chariot'/>",
         { "ordinary, 2 light-chariot bow, 2 heavy-chariot" TWO_MORE, 0, "" },
         { "ordinary, 3 heavy-chariot, 1 medium-cavalry" TWO_MORE, 0, "event.minimum" },
         { FOOT, 0, "event.minimum" });
}

#define FP(count) "unrated included, " #count " FP vd=2 cost=10"

/* 12 VD of 20 is 60%, and 14 of 22 is more. */
static void
test_impetus (void)
{
  CHECK ("game='impetus' edition='bi2' budget='350' years='600 BC to AD 600' commands='2-4'>"
         "<limit kind='command-share' number='60'/>",
         { FP (6) "|" FP (4), -600, "" }, { FP (7) "|" FP (4), 600, "event.command-share" },
         { FP (2) "|" FP (2) "|" FP (2) "|" FP (2), 1, "" },
         { FP (2) "|" FP (2) "|" FP (2) "|" FP (2) "|" FP (2), 1, "event.commands" },
         { FP (6), 1, "event.command-share event.commands" },
         { FP (6) "|" FP (4), -601, "event.year" }, { FP (18) "|" FP (17), 1, "" },
         { FP (18) "|" FP (18), 1, "event.budget" });
}

static void
test_other_limits (void)
{
  /* Bowmen have bows without the option, and a row with no quality is ordinary. */
  CHECK (ADLG "><limit kind='most' number='4' options='bow'/>", { FOOT, 0, "" },
         { "ordinary, 1 medium-cavalry bow" TWO_MORE, 0, "event.maximum" });
  CHECK (ADLG "><limit kind='ban' categories='HI' qualities='ordinary'/>", { FOOT, 0, "event.ban" },
         { "ordinary, 4 heavy-spearmen elite" TWO_MORE, 0, "" });
  CHECK (ADLG "><limit kind='ban' troops='fortified-camp levy'/>", { FOOT, 0, "" },
         { FOOT ", 1 fortified-camp", 0, "event.ban" }, { FOOT ", 1 levy", 0, "event.ban" });
  CHECK (ADLG "><limit kind='most-share' number='50' categories='HI'/>", { FOOT, 0, "" },
         { FOOT ", 1 levy", 0, "event.share" });
  /* 16% of 200 is the 32 points of four heavy spearmen. */
  CHECK (ADLG "budget='200'><limit kind='most-spend' number='16' categories='HI'/>"
              "<limit kind='least-spend' number='16' categories='HI'/>",
         { FOOT, 0, "" }, { FOOT ", 1 levy", 0, "event.share" },
         { "ordinary, 3 heavy-spearmen" TWO_MORE, 0, "event.share" });
  CHECK (ADLG "><limit kind='most' number='8'/>", { FOOT, 0, "" },
         { FOOT ", 1 levy", 0, "event.maximum" });
  CHECK (ADLG "commands='2'>", { "ordinary, 1 levy | ordinary, 1 levy", 0, "" },
         { FOOT, 0, "event.commands" });
}

static void
test_lists (void)
{
  CHECK (ADLG "sections='Classical; Dark Ages' lists='200-210' except='56, 205'>",
         { FOOT, 0, "", "section='dark ages' number='150'>" },
         { FOOT, 0, "event.list", "section='Feudal' number='211'>" },
         { FOOT, 0, "", "section='Feudal' number='210'>" },
         { FOOT, 0, "event.list", "section='Classical' number='56'>" },
         { FOOT, 0, "event.list", .number = "205" }, { FOOT, 0, "", .number = "200" },
         { FOOT, 0, "event.unchecked:warning", .number = "40" },
         { FOOT, 0, "event.unchecked:warning" });
  CHECK (ADLG "lists='38–82, S1 to S6'>", { FOOT, 0, "", .number = "56a" },
         { FOOT, 0, "", .number = "s6" }, { FOOT, 0, "event.list", .number = "S40" },
         { FOOT, 0, "event.list", .number = "5" }, { FOOT, 0, "event.list", .number = "380" });
  /* The lists that support_list() makes are called Test. */
  CHECK (ADLG "lists='Normans, TEST'>", { FOOT, 0, "", "number='1'>" },
         { FOOT, 0, "event.unchecked:warning", .number = "1" });
  CHECK (ADLG "except='Test'>", { FOOT, 0, "event.list", "number='1'>" });
}

static void
test_rounds (void)
{
  CHECK (ADLG "years='from 1 AD'><limit kind='ban' troops='levy'/>"
              "<round years='until 500'/><round><limit kind='ban' categories='HI'/></round>",
         { FOOT, 500, "", .round = 1 }, { FOOT, 501, "event.year", .round = 1 },
         { FOOT, 501, "event.ban", .round = 2 }, { FOOT, -1, "event.year", .round = 1 },
         { FOOT ", 1 levy", 100, "event.ban", .round = 1 }, { FOOT, 501, "event.round:warning" });
}

static void
assert_valid (const char *path, const char *name)
{
  xmlDoc *doc = xmlReadFile (path, NULL, XML_PARSE_NONET);
  xmlRelaxNGParserCtxt *parser = xmlRelaxNGNewParserCtxt (
      g_test_get_filename (G_TEST_DIST, "..", "data", "schemas", name, NULL));
  xmlRelaxNG *schema = xmlRelaxNGParse (parser);
  xmlRelaxNGValidCtxt *validator = xmlRelaxNGNewValidCtxt (schema);

  g_assert_cmpint (xmlRelaxNGValidateDoc (validator, doc), ==, 0);
  xmlRelaxNGFreeValidCtxt (validator);
  xmlRelaxNGFree (schema);
  xmlRelaxNGFreeParserCtxt (parser);
  xmlFreeDoc (doc);
}

static void
assert_written (AciesEvent *event, const char *expected)
{
  g_autofree char *path = support_temp_path ("event.acies");

  g_assert_true (
      acies_document_save (&(AciesDocument){ .event = event }, support_adlg ("3"), path, NULL));
  assert_valid (path, "event.rng");

  g_autofree char *text = acies_file_read_text (path, NULL, NULL);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_file (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "io", "event.acies", NULL);
  g_autofree char *text = acies_file_read_text (path, NULL, NULL);
  g_autofree char *army_path = support_temp_path ("army.acies");
  g_autoptr (AciesEvent) event = acies_event_load (support_catalogue (), path, NULL);
  g_autoptr (AciesEvent) copy = acies_event_copy (event);
  g_autoptr (AciesDocument) document =
      acies_document_new_army (support_army (support_adlg ("3"), FOOT));

  assert_written (copy, text);
  g_assert_true (acies_army_join_event (document->army, event, 2, NULL));
  g_assert_true (acies_document_save (document, support_adlg ("3"), army_path, NULL));
  assert_valid (army_path, "army.rng");

  g_autoptr (AciesDocument) again =
      acies_document_load (support_catalogue (), army_path, NULL, NULL);
  g_assert_cmpuint (again->army->round, ==, 2);
  assert_written (again->army->event, text);
}

static void
test_bad_files (void)
{
  static const char *const cases[][2] = {
    { "game='adlg'>", "file:1: *edition*" },
    { ADLG "commands='some'>", "file:1: *“commands”*2-4" },
    { ADLG "years='the Dark Ages'>", "file:1: *years*" },
    { ADLG "><limit kind='forbid'/>", "file:1: *forbid*" },
    { ADLG "><limit kind='least-share' number='101'/>", "file:1: *100*" },
    { ADLG "><figure key='troop/levy/price'/>", "file:1: *value*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat ("<event version='1' ", cases[i][0], "</event>", NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (read_xml (text, &error));
      support_assert_match (error->message, cases[i][1]);
    }
}

static void
test_faults (void)
{
  static const char *const cases[][2] = {
    { ADLG "required='player list'>", "" },
    { ADLG "required='club'>", "rules.unknown:error" },
    { ADLG "><limit kind='ban' troops='dragon'/>", "rules.unknown:error" },
    { ADLG "><limit kind='ban'/>", "rules.incomplete:warning" },
    { ADLG "years='1-500'><round years='from 501'/>", "rules.years:error" },
    { ADLG "budget='200' joint-budget='200'>", "rules.budget:warning" },
    { ADLG "><figure key='troop/dragon/price' value='2'/>", "rules.correction:error" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AciesEvent) event = read_event (cases[i][0]);
      g_autoptr (AciesReport) report =
          acies_evaluate (&(AciesDocument){ .event = event }, support_adlg ("3"));
      g_autofree char *rules = support_summarise (report);

      g_assert_cmpstr (rules, ==, cases[i][1]);
    }
}

/* Each is dated a second after the one before. */
static void
send_text (const char *name, const char *text)
{
  static guint64 now = 1000000000;
  g_autofree char *path = support_temp_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  g_assert_true (
      g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, now++, 0, NULL, NULL));
}

/* @xml is all that follows the budget, without the end tag. */
static void
send_army (const char *name, const char *xml)
{
  g_autofree char *text =
      g_strconcat ("<army version='1' " ADLG "budget='200' ", xml, "</army>", NULL);

  send_text (name, text);
}

/* With its 4 bowmen, it costs 28 points and 8 for each of the @spearmen. */
static void
send_foot (const char *name, const char *header, int spearmen)
{
  g_autofree char *text =
      g_strdup_printf ("%s\nCorps 1: ordinary general\n%d heavy spearmen\nCorps 2: ordinary general"
                       "\n2 bowmen\nCorps 3: ordinary general\n2 bowmen\n",
                       header, spearmen);

  send_text (name, text);
}

/* Returns: (transfer full): the entrants in the case's folder, in order of name. */
static GPtrArray *
judge (const char *xml, guint round)
{
  g_autoptr (AciesEvent) event = read_event (xml);
  g_autofree char *folder = support_temp_path (".");
  g_autoptr (GPtrArray) problems = g_ptr_array_new ();
  g_autoptr (GPtrArray) paths = acies_folder_list_entries (folder, problems);
  GPtrArray *entrants = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_entrant_free);

  g_assert_cmpuint (problems->len, ==, 0);
  for (guint i = 0; i < paths->len; i++)
    g_ptr_array_add (
        entrants, acies_entrant_load (support_catalogue (), paths->pdata[i], event, round, NULL));
  acies_entrants_settle (entrants, event);
  return entrants;
}

/* @expected is the verdict, the points, and then every error and each remark on the entry. */
static void
assert_entrant (const GPtrArray *entrants, guint nth, const char *expected)
{
  const AciesEntrant *entrant = entrants->pdata[nth];
  g_autofree char *points = acies_entrant_dup_fact (entrant, ACIES_FACT_POINTS);
  g_autofree char *rules = entrant->report != NULL ? dup_rules (entrant->report, "entry.") : NULL;
  g_autofree char *reply = acies_entrant_dup_reply (entrant);
  g_autofree char *found = g_strjoin (
      " ",
      entrant->replaced ? "replaced" : acies_result_get_id (acies_entrant_get_result (entrant)),
      *points != '\0' || rules == NULL ? points : "0", rules, NULL);

  g_test_message ("%s: %s", entrant->path, reply);
  g_assert_cmpstr (g_strstrip (found), ==, expected);
}

static void
assert_fact (const GPtrArray *entrants, guint nth, AciesFact fact, const char *expected)
{
  g_autofree char *found = acies_entrant_dup_fact (entrants->pdata[nth], fact);

  g_assert_cmpstr (found, ==, expected);
}

typedef struct
{
  const char *list;
  int year;
  int elephants;
  const char *troop; /* Of one more row, */
  const char *typed; /* as a player types it. */
  int count;
  const char *expected; /* NULL for a file that is damaged. */
} Sort;

static char *
dup_entry (const Sort *sort, const char *player, const char *extension)
{
  if (g_str_equal (extension, "acies"))
    return g_strdup_printf (
        "<army version='1' " ADLG "budget='200' player='%s' list='%s' year='%d'>"
        "<command><general grade='ordinary' chief='yes'/><unit count='%d' troop='elephant'/>"
        "</command><command><general grade='ordinary'/><unit count='2' troop='medium-cavalry'/>"
        "</command><command><general grade='ordinary'/><unit count='4' troop='bowmen'/>"
        "<unit count='%d' troop='%s'/></command><unit count='1' troop='camp'/></army>",
        player, sort->list, sort->year, sort->elephants, sort->count, sort->troop);
  if (g_str_equal (extension, "txt"))
    return g_strdup_printf (
        "Player: %s\nList id: %s\nYear: %d BC\n\nCorps 1: ordinary general\n%d elephants\n"
        "Corps 2: ordinary general\n2x medium cavalry\nCorps 3: ordinary general\n4 bowmen\n%d %s\n",
        player, sort->list, -sort->year, sort->elephants, sort->count, sort->typed);

  char *cells = g_strdup_printf (
      "Player|%s\nList id|%s\nYear|%d\nCorps|Count|Troop\n1||Ordinary general\n1|%d|Elephants\n"
      "2||Ordinary general\n2|2|Medium cavalry\n3||Ordinary general\n3|4|Bowmen\n3|%d|%s\n",
      player, sort->list, sort->year, sort->elephants, sort->count, sort->typed);
  if (g_str_equal (extension, "xlsx"))
    return cells;
  return g_strdelimit (cells, "|", g_str_equal (extension, "csv") ? ',' : '\t');
}

/* Ten sorts of entry, each twice in five formats. Cavalry and bowmen come to 42 points. */
static void
test_hundred (void)
{
  static const char *const extensions[] = { "acies", "txt", "csv", "tsv", "xlsx" };
  static const Sort sorts[] = {
    { "india", -326, 2, "medium-swordsmen", "medium swordsmen", 6, "legal 110" },
    { "india", -300, 4, "bowmen", "bowmen", 8, "legal 150" },
    { "india", -326, 5, "bowmen", "bowmen", 1, "illegal 114 event.maximum" },
    { "india", -326, 2, "heavy-chariot", "heavy chariots", 1, "illegal 77 event.ban" },
    { "india", -299, 2, "bowmen", "bowmen", 1, "illegal 75 event.year" },
    { "india", -326, 2, "bowmen", "bowmen", 9, "illegal 131 list.maximum" },
    { "tamil", -326, 2, "heavy-spearmen", "heavy spearmen", 17, "illegal 204 event.budget" },
    { "tamil", -326, 2, "light-artillery", "light artillery", 22, "unchecked 200" },
    { "tamil", -400, 1, "levy", "levy", 3, "unchecked 64" },
    { "", -326, 2, "", "", 1, NULL },
  };

  for (guint i = 0; i < 100; i++)
    {
      const char *extension = extensions[i / 20];
      const Sort *sort = &sorts[i % 10];
      g_autofree char *name = g_strdup_printf ("%02u.%s", i, extension);
      g_autofree char *player = g_strdup_printf ("Ann %c%c", 'A' + (i / 10), 'a' + (i % 10));
      g_autofree char *text = dup_entry (sort, player, extension);

      if (sort->expected == NULL)
        send_text (name, i % 20 < 10 ? "" : "Sorry, my army is to follow.\n");
      else if (g_str_equal (extension, "xlsx"))
        {
          g_autofree char *book = books_from_rows ((const char *[]){ "Entry", text, NULL });
          g_autofree char *path = support_temp_path (name);

          g_assert_cmpint (g_rename (book, path), ==, 0);
        }
      else
        send_text (name, text);
    }

  g_autoptr (GPtrArray) entrants = judge (
      ADLG "budget='200' years='500-300 BC' required='player year list' lists='india, tamil'>"
           "<limit kind='ban' troops='heavy-chariot'/>"
           "<limit kind='most' number='4' categories='El'/>",
      0);
  g_assert_cmpuint (entrants->len, ==, 100);
  for (guint i = 0; i < 100; i++)
    assert_entrant (entrants, i,
                    sorts[i % 10].expected != NULL ? sorts[i % 10].expected : "unreadable");
}

static void
test_fields (void)
{
  send_foot ("a.txt", "Player: Ann\nArmy: Host\nYear: 800\nList: 150", 4);
  send_foot ("b.txt", "Army: Host\nYear: 800\nList: 150", 4);
  send_foot ("c.txt", "Player: Cy\nYear: 800\nList: 150", 4);
  send_foot ("d.txt", "Player: Di\nArmy: Host\nList: 150", 4);
  send_foot ("e.txt", "Player: Ed\nArmy: Host\nYear: 800", 4);

  g_autoptr (GPtrArray) entrants = judge (ADLG "required='player name year list'>", 0);
  assert_entrant (entrants, 0, "unchecked 60");
  for (guint i = 1; i < 5; i++)
    assert_entrant (entrants, i, "illegal 60 event.field");
}

/* The army's own years lie inside the window, but its ally's do not. */
static void
test_allies (void)
{
  static const char *const cases[][2] = { { "years='100-300'", "" },
                                          { "years='from 301'", "event.ally-year" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *xml = g_strdup_printf (
          "<army version='1' " ADLG "budget='200'><event " ADLG "years='1-300'/>"
          "<command><general grade='ordinary' chief='yes'/><unit count='2' troop='levy'/></command>"
          "<command><general grade='ordinary'/><unit count='2' troop='levy'/></command>"
          "<command ally='hills'><general grade='ordinary' options='allied'/>"
          "<unit count='2' troop='bowmen'/></command><unit count='1' troop='camp'/>"
          "<list game='adlg' name='Plains' years='100-300'><line name='L' troop='levy' bounds='0-8'/>"
          "<ally name='Hills' %s><line name='B' troop='bowmen' bounds='0-8'/></ally></list></army>",
          cases[i][0]);
      g_autoptr (AciesDocument) document = read_xml (xml, NULL);

      acies_army_match (support_adlg ("3"), document->army);

      g_autoptr (AciesReport) report = acies_evaluate (document, support_adlg ("3"));
      g_autofree char *rules = dup_rules (report, "event.");
      g_assert_cmpstr (rules, ==, cases[i][1]);
    }
}

static void
test_resubmission (void)
{
  send_foot ("c.txt", "Player: José Díaz", 30);
  send_foot ("b.txt", "Player: JOSE  DIAZ", 5);
  send_foot ("a.txt", "Player: jose diaz", 4);
  send_foot ("d.txt", "Army: No player", 4);
  send_foot ("e.txt", "Army: No player", 4);

  g_autoptr (GPtrArray) entrants = judge (ADLG "budget='200'>", 0);
  assert_entrant (entrants, 0, "unchecked 60");
  assert_entrant (entrants, 1, "replaced 68");
  assert_entrant (entrants, 2, "replaced 268 event.budget");
  assert_entrant (entrants, 3, "unchecked 60");
  assert_entrant (entrants, 4, "unchecked 60");
  g_assert_cmpuint (((const AciesEntrant *) entrants->pdata[0])->replaces, ==, 2);
}

static void
test_entry_rounds (void)
{
  static const char event[] = ADLG "><round years='until 500'/><round years='from 501'/>";

  send_foot ("a.txt", "Player: Ann\nYear: 400", 4);
  send_foot ("b.txt", "Player: Ann\nYear: 900", 4);
  send_army ("c.acies", "player='Cy' year='-326' list='india' round='2'>" INDIA);
  send_army ("d.acies", "player='Cy' year='-326' list='india' round='1'>" INDIA);

  g_autoptr (GPtrArray) own = judge (event, 0);
  assert_entrant (own, 0, "unchecked 60");
  assert_entrant (own, 1, "unchecked 60");
  assert_entrant (own, 2, "illegal 68 event.year");
  assert_fact (own, 0, ACIES_FACT_ROUND, "1");
  assert_fact (own, 1, ACIES_FACT_ROUND, "2");

  g_autoptr (GPtrArray) first = judge (event, 1);
  assert_entrant (first, 1, "illegal 60 event.year");
  /* An army for one round never replaces that for another. */
  assert_entrant (first, 2, "unchecked 68");
  assert_entrant (first, 3, "unchecked 68");
}

static void
test_doubles (void)
{
  send_foot ("a.txt", "Player: Reds\nArmy: Left", 20);
  send_foot ("b.txt", "Player: Reds\nArmy: Right", 17);
  send_foot ("c.txt", "Player: Reds\nArmy: Left", 16);
  send_foot ("d.txt", "Player: Blues\nArmy: Left", 17);
  send_foot ("e.txt", "Player: Blues\nArmy: Right", 17);
  send_foot ("f.txt", "Player: Greens\nArmy: Left", 4);

  g_autoptr (GPtrArray) entrants = judge (ADLG "budget='200' joint-budget='320'>", 0);
  assert_entrant (entrants, 0, "replaced 188");
  assert_entrant (entrants, 1, "unchecked 164");
  assert_entrant (entrants, 2, "unchecked 156");
  assert_entrant (entrants, 3, "illegal 164 event.joint-budget");
  assert_entrant (entrants, 4, "illegal 164 event.joint-budget");
  assert_entrant (entrants, 5, "illegal 60 event.partner");
  assert_fact (entrants, 1, ACIES_FACT_JOINT_POINTS, "320");
  /* One for each of 21 and 20 units. */
  assert_fact (entrants, 1, ACIES_FACT_JOINT_BREAK, "41");
}

static void
test_altered (void)
{
  send_army ("a.acies",
             "list='india' year='-326'>" INDIA "<price of='troop/elephant/price' points='1'/>");
  send_army ("b.acies", "list='india' year='-326'>" INDIA "<event " ADLG
                        "><figure key='troop/bowmen/price' value='1' standing='house'/></event>");
  send_army ("c.acies", "year='-326'>" INDIA "<list game='adlg' id='india' name='India'>"
                        "<line name='War elephants' troop='elephant' price='1' bounds='0-9'/>"
                        "<line name='Horsemen' troop='medium-cavalry' bounds='0-9'/>"
                        "<line name='Archers' troop='bowmen' bounds='0-9'/></list>");
  send_army ("d.acies", "year='-326'>" INDIA "<list game='adlg' id='mine' name='Mine'>"
                        "<line name='E' troop='elephant' price='1' bounds='0-9'/></list>");
  send_foot ("e.txt", "Edition: 4", 4);
  send_text ("f.txt", "Game: Impetus\nCommand 1\n2 FP 5 5 1 2\n");

  g_autoptr (GPtrArray) entrants = judge (ADLG "budget='200'>", 0);
  assert_entrant (entrants, 0, "unchecked 68 entry.price:warning");
  assert_entrant (entrants, 1, "unchecked 68 entry.house-rule:warning");
  assert_entrant (entrants, 2, "unchecked 68 entry.list:warning");
  assert_entrant (entrants, 3, "unchecked 68");
  assert_entrant (entrants, 4, "unchecked 60 entry.edition:warning");
  assert_entrant (entrants, 5, "illegal 0 event.game");

  g_autofree char *reply = acies_entrant_dup_reply (entrants->pdata[0]);
  support_assert_match (reply,
                        "a.acies\n*Points: 68.*\n- Warning: *is 1 in the entry*13 was used.*");
}

/* Such a game has no lists to leave unchecked. */
static void
test_listless (void)
{
  const AciesGame *game = acies_catalogue_get_game (support_catalogue (), "gboh", NULL, NULL);
  g_autofree char *xml = g_strdup_printf ("game='gboh' edition='%s'>", game->edition->id);

  send_text ("a.csv", "Name,Type,Size,TQ\nHoplites,HI,5,6\n");

  g_autoptr (GPtrArray) entrants = judge (xml, 0);
  assert_fact (entrants, 0, ACIES_FACT_VERDICT, "Legal");
}

/* At 80 each, two elephants and the rest come to 202. */
static void
test_corrections (void)
{
  send_army ("a.acies", "list='india' year='-326'>" INDIA);
  send_army ("b.acies", "list='india' year='-326'>" INDIA "<event " ADLG
                        "><figure key='troop/elephant/price' value='80'/></event>"
                        "<price of='troop/elephant/price' points='80'/>");

  g_autoptr (GPtrArray) dear =
      judge (ADLG "budget='200'><figure key='troop/elephant/price' value='80'/>", 0);
  assert_entrant (dear, 0, "illegal 202 event.budget");
  assert_entrant (dear, 1, "illegal 202 event.budget");

  g_autoptr (GPtrArray) plain = judge (ADLG "budget='200'>", 0);
  assert_entrant (plain, 0, "unchecked 68");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/events/themes/no-medium-knights", test_no_medium_knights);
  g_test_add_func ("/events/themes/elephants", test_elephants);
  g_test_add_func ("/events/themes/impetuous", test_impetuous);
  g_test_add_func ("/events/themes/chariots", test_chariots);
  g_test_add_func ("/events/themes/impetus", test_impetus);
  g_test_add_func ("/events/other-limits", test_other_limits);
  g_test_add_func ("/events/lists", test_lists);
  g_test_add_func ("/events/allies", test_allies);
  g_test_add_func ("/events/rounds", test_rounds);
  g_test_add_func ("/events/file", test_file);
  g_test_add_func ("/events/bad-files", test_bad_files);
  g_test_add_func ("/events/faults", test_faults);
  g_test_add_func ("/events/entries/hundred", test_hundred);
  g_test_add_func ("/events/entries/fields", test_fields);
  g_test_add_func ("/events/entries/resubmission", test_resubmission);
  g_test_add_func ("/events/entries/rounds", test_entry_rounds);
  g_test_add_func ("/events/entries/doubles", test_doubles);
  g_test_add_func ("/events/entries/altered", test_altered);
  g_test_add_func ("/events/entries/corrections", test_corrections);
  g_test_add_func ("/events/entries/listless", test_listless);
  return g_test_run ();
}
