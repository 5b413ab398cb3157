#pragma once

#include "io/games/acies-catalogue.h"
#include "text/army/acies-army-reader.h"

/* Finds the game and edition of a typed list or a sheet, and reads its army. Writes such lists too.
 */

typedef struct
{
  /* These win over what the list says. NULL or zero leaves it to the list. */
  const char *game;
  const char *edition;
  int budget;
  int year;
  /* These serve where the list does not say. NULL leaves it to the catalogue. */
  const char *usual_game;
  const char *usual_edition;
  gboolean keeps_edition; /* The usual one holds even where another fits the list better. */
  const char *encoding;   /* Of a file; NULL for UTF-8. */
  /* When a file is loaded, these and @year also hold for an army in Acies' own format. */
  const char *list; /* An army list's id, number or name, or the path of its file. */
  const char *list_options;
  const char *leaders; /* The path of a file of leaders, for a game on hexes. */
  const char *sheet;   /* Of a workbook: its name, or its number from 1. */
  const char *army;    /* One of several in a file, likewise. */
  /* See AciesReadRequest. Without @names, those that the player has stored are used. */
  const AciesList *names_list;
  GKeyFile *names;
  gboolean own;
  GHashTable *answers;
} AciesImportOptions;

/* The first step of an import: refuses @text if it is past a limit, and tidies it into @plain. If
 * finding the game took a reading of the whole text, @reading is set to that.
 *
 * Returns: the game that it is for. */
const AciesGame *acies_import_begin (AciesCatalogue *catalogue, const char *text, const char *name,
                                     const AciesImportOptions *options, char **plain,
                                     AciesArmyReading **reading, GError **error);

/* The second step, for the text of one army: settles its edition, its list and its budget. It takes
 * @begun, which is the first step's reading or NULL. */
AciesArmyReading *acies_import_finish (AciesCatalogue *catalogue, const AciesGame *game,
                                       const char *plain, const char *name,
                                       const AciesImportOptions *options, AciesArmyReading *begun,
                                       GError **error);

/* Reads typed text or cells, whichever @text is. @name is what errors call it. A line that is not
 * understood is kept as a row without a troop; text with no troops at all is an error. */
AciesArmy *acies_army_import (AciesCatalogue *catalogue, const char *text, const char *name,
                              const AciesImportOptions *options, GError **error);

/* Returns: (transfer full): a list for a forum or a mail, which imports to the same army. */
char *acies_army_to_text (const AciesGame *game, const AciesArmy *army);

/* Returns: (transfer full): rows for a spreadsheet, which import to the same army. */
char *acies_army_to_cells (const AciesGame *game, const AciesArmy *army, char separator);

/* Returns: (transfer full): the same rows as an .xlsx workbook. */
GBytes *acies_army_to_workbook (const AciesGame *game, const AciesArmy *army, GError **error);
