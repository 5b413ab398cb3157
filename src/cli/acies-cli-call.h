#pragma once

#include "io/collection/acies-collection-file.h"
#include "io/storage/acies-files.h"
#include "rules/game/acies-dice.h"

/* Parses the arguments of one run of a command, with the flags that commands share. */

typedef enum
{
  ACIES_EXIT_FINE,
  ACIES_EXIT_ILLEGAL,    /* An error was found in what was read. */
  ACIES_EXIT_UNREADABLE, /* Or the call is wrong. */
} AciesExit;

/* The worse of the two. */
static inline AciesExit
acies_exit_join (AciesExit a, AciesExit b)
{
  return MAX (a, b);
}

typedef enum
{
  ACIES_FLAGS_JSON = 1 << 0,
  ACIES_FLAGS_EDITION = 1 << 1,
  ACIES_FLAGS_GAME = 1 << 2,    /* --game, --budget */
  ACIES_FLAGS_FOREIGN = 1 << 3, /* --list, --list-options, --encoding */
  ACIES_FLAGS_TABLE = 1 << 4,   /* --region, --seed */
  ACIES_FLAGS_OUTPUT = 1 << 5,
  ACIES_FLAGS_YEAR = 1 << 6,
  ACIES_FLAGS_SEED = 1 << 7,
} AciesFlags;

#define ACIES_FLAGS_IMPORT                                                                         \
  (ACIES_FLAGS_EDITION | ACIES_FLAGS_GAME | ACIES_FLAGS_FOREIGN | ACIES_FLAGS_YEAR)

typedef struct _AciesCall AciesCall;

typedef struct
{
  const char *name;
  const char *usage; /* This and the summary are marked with N_(). */
  const char *summary;
  guint least_arguments;
  guint most_arguments;
  guint most_armies; /* How often --army may be given, if more than once. */
  AciesFlags flags;
  gboolean writes_last;    /* Its last argument is a file that it writes. */
  const char *output_flag; /* An own flag that names a file to write. Other files are inputs. */
  gboolean starts_army;    /* Without a file, it makes an army from the flags. */

  /* Starts with acies_call_parse(). Where it sets @error, it returns ACIES_EXIT_UNREADABLE. */
  AciesExit (*run) (AciesCall *call, GError **error);
} AciesCliCommand;

struct _AciesCall
{
  const AciesCliCommand *command;
  AciesCatalogue *catalogue;
  GStrv words; /* The command's name, and all that follows it. */

  /* Set by acies_call_parse(). */
  GStrv arguments;
  gboolean json;
  char *game;
  char *edition;
  char *encoding;
  char *leaders;
  char *sheet;
  GStrv armies;
  char *list;
  char *list_options;
  char *region;
  char *output;
  AciesImportOptions import;
  guint32 seed; /* Random, unless it is given. */
};

void acies_call_clear (AciesCall *call);

/* Reads the shared flags and the command's @own, which may be NULL. */
gboolean acies_call_parse (AciesCall *call, const GOptionEntry *own, GError **error);

/* Sets @error to a wrong call. Returns: ACIES_EXIT_UNREADABLE. */
AciesExit acies_call_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Reads @text, the value of @flag. NULL leaves @number as it is. */
gboolean acies_call_read_number (const char *flag, const char *text, gint64 least, gint64 most,
                                 gint64 *number, GError **error);

/* Returns: (transfer full) (nullable): dice that start with the throws in @text, such as "3,5,1",
 * which may be NULL. */
AciesDice *acies_call_read_dice (const char *text, guint32 seed, const char *purpose,
                                 GError **error);
/* Nobody can know beforehand how many dice will be needed, so too few or too many is no error. */
void acies_print_spare_dice (const AciesDice *dice);

/* The game @id in the edition that was asked for. */
const AciesGame *acies_call_get_game (const AciesCall *call, const char *id, GError **error);

/* The entry that an argument names. The error lists those that the game has. */
const AciesEntry *acies_call_find (const AciesGame *game, AciesKind kind, const char *id,
                                   GError **error);

/* Returns: (transfer full): the document at @path, with its @game; or NULL. */
AciesDocument *acies_call_load (const AciesCall *call, const char *path, const AciesGame **game,
                                GError **error);

/* Returns: (transfer full) (nullable): the event at @path, whose game typed lists now default to.
 * Sets
 * @nth to the @round that was given, or to zero for NULL. */
AciesEvent *acies_call_load_event (AciesCall *call, const char *path, const char *round, guint *nth,
                                   GError **error);

/* Like acies_collection_load(), and prints what was assumed or left out. */
AciesCollection *acies_call_load_collection (const AciesCall *call, const AciesGame *game,
                                             const char *path, GError **error);

/* The entries for --event and --round. */
#define ACIES_OPTIONS_EVENT(path, round)                                                           \
  { "event", 0, 0, G_OPTION_ARG_FILENAME, path, N_ ("An organiser’s rules"), N_ ("FILE") },        \
  {                                                                                                \
    "round", 0, 0, G_OPTION_ARG_STRING, round, N_ ("Which of the event’s rounds"), N_ ("NUMBER")   \
  }

/* The entry for --for, whose value goes to the string at @text. */
#define ACIES_OPTION_FOR(text)                                                                     \
  {                                                                                                \
    "for", 0, 0, G_OPTION_ARG_STRING, text, N_ ("Leave out the other side’s secrets"), "1|2"       \
  }

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AciesCall, acies_call_clear)
