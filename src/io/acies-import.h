#pragma once

#include "io/acies-catalogue.h"
#include "model/acies-army.h"

/* Armies as players already have them: typed text, and spreadsheet cells. */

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
  const char *encoding; /* Of a file; NULL for UTF-8. */
  /* When a file is loaded, these and @year also hold for an army in Acies' own format. */
  const char *list; /* An army list's id, number or name, or the path of its file. */
  const char *list_options;
  const char *leaders; /* The path of a file of leaders, for a game on hexes. */
  const char *sheet;   /* Of a workbook: its name, or its number from 1. */
  const char *army;    /* One of several in a file, likewise. */
} AciesImportOptions;

/* Returns: (transfer full): @text with plain line ends and spaces, and nothing invisible. */
char *acies_text_tidy (const char *text);

/* The first step of an import: refuses @text if it is past a limit, and tidies it into @plain.
 *
 * Returns: the game that it is for. */
const AciesGame *acies_import_begin (AciesCatalogue *catalogue, const char *text, const char *name,
                                     const AciesImportOptions *options, char **plain,
                                     GError **error);

/* Reads typed text or cells, whichever @text is. @name is what errors call it. A line that is not
 * understood is kept as a row without a troop; text with no troops at all is an error. */
AciesArmy *acies_army_import (AciesCatalogue *catalogue, const char *text, const char *name,
                              const AciesImportOptions *options, GError **error);

/* Reads @text in place of the row @id that was not understood. The row may become troops, a general
 * or a camp; if it is still not understood it keeps the new text, and this returns FALSE. */
gboolean acies_army_reread (const AciesGame *game, AciesArmy *army, AciesId id, const char *text);

/* Returns: (transfer full): a list for a forum or a mail, which imports to the same army. */
char *acies_army_to_text (const AciesGame *game, const AciesArmy *army);

/* Returns: (transfer full): rows for a spreadsheet, which import to the same army. */
char *acies_army_to_cells (const AciesGame *game, const AciesArmy *army, char separator);

/* Returns: (transfer full): the same rows as an .xlsx workbook. */
GBytes *acies_army_to_workbook (const AciesGame *game, const AciesArmy *army, GError **error);
