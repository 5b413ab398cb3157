#include "cli/acies-cli-call.h"

#include <glib/gi18n.h>

#include "cli/acies-cli-files.h"
#include "model/acies-locale.h"
#include "rules/checks/acies-evaluate.h"

typedef struct
{
  char *budget;
  char *year;
  char *seed;
} Numbers;

static void
numbers_clear (Numbers *numbers)
{
  g_free (numbers->budget);
  g_free (numbers->year);
  g_free (numbers->seed);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Numbers, numbers_clear)

static void
add_shared_flags (GOptionContext *context, AciesCall *call, Numbers *numbers)
{
  const struct
  {
    AciesFlags flag;
    GOptionEntry entry;
  } shared[] = {
    { ACIES_FLAGS_OUTPUT,
      { "output", 'o', 0, G_OPTION_ARG_FILENAME, &call->output, N_ ("The file to write"),
        N_ ("FILE") } },
    { ACIES_FLAGS_GAME,
      { "game", 0, 0, G_OPTION_ARG_STRING, &call->game,
        N_ ("The game, as “acies-cli games” lists it"), N_ ("GAME") } },
    { ACIES_FLAGS_EDITION,
      { "edition", 0, 0, G_OPTION_ARG_STRING, &call->edition, N_ ("The game’s edition"),
        N_ ("EDITION") } },
    { ACIES_FLAGS_GAME,
      { "budget", 0, 0, G_OPTION_ARG_STRING, &numbers->budget,
        N_ ("The points that an army may spend"), N_ ("POINTS") } },
    { ACIES_FLAGS_FOREIGN,
      { "list", 0, 0, G_OPTION_ARG_FILENAME, &call->list,
        N_ ("The army list to follow: its id, number or name, or its file"), N_ ("LIST") } },
    { ACIES_FLAGS_FOREIGN,
      { "list-options", 0, 0, G_OPTION_ARG_STRING, &call->list_options,
        N_ ("The ids of the list’s options that the army has chosen"), N_ ("IDS") } },
    { ACIES_FLAGS_YEAR,
      { "year", 0, 0, G_OPTION_ARG_STRING, &numbers->year,
        N_ ("The army’s year; years BC are negative"), N_ ("YEAR") } },
    { ACIES_FLAGS_FOREIGN,
      { "encoding", 0, 0, G_OPTION_ARG_STRING, &call->encoding,
        N_ ("The encoding of a typed list, such as windows-1252"), N_ ("NAME") } },
    { ACIES_FLAGS_FOREIGN,
      { "sheet", 0, 0, G_OPTION_ARG_STRING, &call->sheet,
        N_ ("The sheet of a workbook, by name or number"), N_ ("SHEET") } },
    { ACIES_FLAGS_FOREIGN,
      { "army", 0, 0, G_OPTION_ARG_STRING_ARRAY, &call->armies,
        N_ ("One of several armies in a file, by name or number"), N_ ("ARMY") } },
    { ACIES_FLAGS_EDITION,
      { "volume", 0, 0, G_OPTION_ARG_STRING, &call->edition,
        N_ ("The same, as Great Battles of History calls it"), N_ ("VOLUME") } },
    { ACIES_FLAGS_FOREIGN,
      { "leaders", 0, 0, G_OPTION_ARG_FILENAME, &call->leaders,
        N_ ("A file of the army’s leaders, in a game on hexes"), N_ ("FILE") } },
    { ACIES_FLAGS_TABLE,
      { "region", 0, 0, G_OPTION_ARG_STRING, &call->region, N_ ("The region that the table is in"),
        N_ ("REGION") } },
    { ACIES_FLAGS_TABLE | ACIES_FLAGS_SEED,
      { "seed", 0, 0, G_OPTION_ARG_STRING, &numbers->seed, N_ ("The same seed rolls the same dice"),
        N_ ("NUMBER") } },
    { ACIES_FLAGS_JSON,
      { "json", 0, 0, G_OPTION_ARG_NONE, &call->json, N_ ("Print one JSON object a line"), NULL } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (shared); i++)
    if (call->command->flags & shared[i].flag)
      g_option_context_add_main_entries (
          context, (GOptionEntry[]){ shared[i].entry, G_OPTION_ENTRY_NULL }, GETTEXT_PACKAGE);
}

static gboolean
read_numbers (AciesCall *call, const Numbers *numbers, GError **error)
{
  gint64 budget = 0;
  gint64 year = 0;
  gint64 seed = g_random_int_range (1, 1000000);

  if (!acies_call_read_number ("--budget", numbers->budget, 1, ACIES_MAX_POINTS, &budget, error)
      || !acies_call_read_number ("--year", numbers->year, -ACIES_MAX_YEAR, ACIES_MAX_YEAR, &year,
                                  error)
      || !acies_call_read_number ("--seed", numbers->seed, 0, G_MAXUINT32, &seed, error))
    return FALSE;
  if (numbers->year != NULL && year == 0)
    {
      acies_call_refuse (error, _ ("There is no year 0: 1 BC is -1."));
      return FALSE;
    }
  call->import.budget = (int) budget;
  call->import.year = (int) year;
  call->seed = (guint32) seed;
  return TRUE;
}

void
acies_call_clear (AciesCall *call)
{
  g_clear_pointer (&call->catalogue, acies_catalogue_free);
  g_strfreev (call->words);
  g_strfreev (call->arguments);
  g_free (call->game);
  g_free (call->edition);
  g_free (call->encoding);
  g_free (call->leaders);
  g_free (call->sheet);
  g_strfreev (call->armies);
  g_free (call->list);
  g_free (call->list_options);
  g_free (call->region);
  g_free (call->output);
}

gboolean
acies_call_parse (AciesCall *call, const GOptionEntry *own, GError **error)
{
  const AciesCliCommand *command = call->command;
  g_autofree char *usage = g_strdup_printf ("acies-cli %s", _ (command->usage));
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autofree char *summary = g_strjoin ("\n", usage, _ (command->summary), NULL);
  g_auto (Numbers) numbers = { 0 };
  const GOptionEntry rest[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &call->arguments, NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_summary (context, summary);
  if (own != NULL)
    g_option_context_add_main_entries (context, own, GETTEXT_PACKAGE);
  add_shared_flags (context, call, &numbers);
  g_option_context_add_main_entries (context, rest, NULL);
  if (!g_option_context_parse_strv (context, &call->words, error))
    return FALSE;

  /* No game has been read yet, so its names will be plain too. */
  acies_locale_set_plain (call->json);
  if (call->arguments == NULL)
    call->arguments = g_new0 (char *, 1);

  guint count = g_strv_length (call->arguments);
  if (count < command->least_arguments || count > command->most_arguments)
    {
      acies_call_refuse (error, _ ("Usage: %s"), usage);
      return FALSE;
    }
  if (call->armies != NULL && g_strv_length (call->armies) > MAX (command->most_armies, 1))
    {
      acies_call_refuse (error, _ ("--army is given too many times."));
      return FALSE;
    }
  call->import.sheet = call->sheet;
  call->import.army = call->armies != NULL ? call->armies[0] : NULL;
  call->import.game = call->game;
  call->import.edition = call->edition;
  call->import.list = call->list;
  call->import.list_options = call->list_options;
  call->import.encoding = call->encoding;
  call->import.leaders = call->leaders;
  return read_numbers (call, &numbers, error) && acies_call_check_files (call, own, error)
         && (call->game == NULL || acies_call_get_game (call, call->game, error) != NULL);
}

gboolean
acies_call_read_number (const char *flag, const char *text, gint64 least, gint64 most,
                        gint64 *number, GError **error)
{
  if (text == NULL || g_ascii_string_to_signed (text, 10, least, most, number, NULL))
    return TRUE;
  acies_call_refuse (error, _ ("%s takes a whole number from %lld to %lld, not “%s”."), flag,
                     (long long) least, (long long) most, text);
  return FALSE;
}

const AciesGame *
acies_call_get_game (const AciesCall *call, const char *id, GError **error)
{
  g_autoptr (GError) cause = NULL;
  const AciesGame *game = acies_catalogue_get_game (call->catalogue, id, call->edition, &cause);

  if (game == NULL)
    acies_call_refuse (error, "%s", cause->message);
  return game;
}

const AciesEntry *
acies_call_find (const AciesGame *game, AciesKind kind, const char *id, GError **error)
{
  const AciesEntry *entry = acies_game_find (game, kind, id);

  if (entry != NULL)
    return entry;

  g_autoptr (GString) known = g_string_new (NULL);
  for (guint i = 0; i < game->entries[kind]->len; i++)
    g_string_append_printf (known, "%s%s", i > 0 ? ", " : "",
                            ((AciesEntry *) game->entries[kind]->pdata[i])->id);
  /* Translators: a game, an id that it lacks, and those that it has. */
  acies_call_refuse (error, _ ("%s has no “%s”; it has: %s"), game->name, id, known->str);
  return NULL;
}

AciesDocument *
acies_call_load (const AciesCall *call, const char *path, const AciesGame **game, GError **error)
{
  AciesDocument *document = acies_document_load (call->catalogue, path, &call->import, error);

  if (document != NULL)
    *game = acies_catalogue_get_document_game (call->catalogue, document, NULL);
  return document;
}

/* A mistyped ban would let every army through. Warnings go to standard error. */
static gboolean
is_sound (const AciesCall *call, AciesEvent *event, const char *path, GError **error)
{
  const AciesDocument document = { .event = event };
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (AciesReport) report = acies_evaluate (
      &document, acies_catalogue_get_document_game (call->catalogue, &document, NULL));

  for (guint i = 0; i < report->findings->len; i++)
    g_printerr ("%s: %s\n", name, ((const AciesFinding *) report->findings->pdata[i])->message);
  if (acies_report_is_legal (report))
    return TRUE;
  g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
               _ ("%s: The event’s rules must be put right first."), name);
  return FALSE;
}

AciesEvent *
acies_call_load_event (AciesCall *call, const char *path, const char *round, guint *nth,
                       GError **error)
{
  g_autoptr (AciesEvent) event = acies_event_load (call->catalogue, path, error);
  gint64 number = 0;

  if (event == NULL || !is_sound (call, event, path, error))
    return NULL;
  if ((call->import.budget != 0 && event->budget > 0 && call->import.budget != event->budget)
      || (call->edition != NULL && !g_str_equal (call->edition, event->edition))
      || (call->game != NULL && !g_str_equal (call->game, event->game)))
    acies_call_refuse (
        error,
        _ ("The event sets the game, the edition and the budget, so no flag can give others."));
  else if (round != NULL && event->themes->len == 1)
    acies_call_refuse (error, _ ("The event has no rounds."));
  else if (acies_call_read_number ("--round", round, 1, event->themes->len - 1, &number, error))
    {
      *nth = (guint) number;
      call->import.usual_game = event->game;
      call->import.usual_edition = event->edition;
      return g_steal_pointer (&event);
    }
  return NULL;
}

AciesDice *
acies_call_read_dice (const char *text, guint32 seed, const char *purpose, GError **error)
{
  g_autoptr (AciesDice) dice = acies_dice_new (seed, purpose);
  g_auto (GStrv) words = g_strsplit_set (text != NULL ? text : "", ", ", -1);

  for (gsize i = 0; words[i] != NULL; i++)
    {
      gint64 value = 0;

      if (words[i][0] == '\0')
        continue;
      if (!acies_call_read_number ("--dice", words[i], 1, 6, &value, error))
        return NULL;
      acies_dice_type (dice, (int) value);
    }
  return g_steal_pointer (&dice);
}

void
acies_print_spare_dice (const AciesDice *dice)
{
  int spare = acies_dice_count_spare (dice);
  if (spare > 0)
    g_printerr (ngettext ("%d of the dice was not needed.\n", "%d of the dice were not needed.\n",
                          (gulong) spare),
                spare);
  else if (spare < 0)
    g_printerr (ngettext ("The dice ran out, so Acies rolled %d more.\n",
                          "The dice ran out, so Acies rolled %d more.\n", (gulong) -spare),
                -spare);
}

AciesCollection *
acies_call_load_collection (const AciesCall *call, const AciesGame *game, const char *path,
                            GError **error)
{
  g_autoptr (GString) remarks = g_string_new (NULL);
  AciesCollection *collection =
      acies_collection_load_remarked (call->catalogue, game, path, remarks, error);

  g_printerr ("%s", remarks->str);
  return collection;
}
