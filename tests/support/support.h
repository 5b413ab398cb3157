#pragma once

#include "io/games/acies-catalogue.h"
#include "rules/checks/acies-evaluate.h"

/* Starts GTest with private, empty XDG folders, which the program's cases share. */
void support_init (int *argc, char ***argv);

/* Puts this program, and those that it runs, in the locale of "fr", "it" or else "en". */
void support_set_language (const char *language);

/* The built-in games alone, in the language that is set. */
AciesCatalogue *support_catalogue (void);
const AciesGame *support_adlg (const char *edition);
const AciesGame *support_impetus (void);

/* Returns: (transfer full): the path of an outside file; or NULL, with the test marked as skipped,
 * where the outside files are absent. */
char *support_shared_path (const char *name);

/* Returns: (transfer full): a path in the running case's own folder, which is removed at exit. */
char *support_temp_path (const char *name);

/* Builds an army of the usual budget, with a camp, from the game's ids. Commands are parted by "|"
 * and their rows by ",": "competent included, 4 heavy-cavalry elite impact | ordinary, 2 levy".
 * Each starts with its general, and the first is the chief. Camps and fortifications go to the
 * train. A typed profile starts as the troop's typical one: "2 FP vbu=6 pilum". */
AciesArmy *support_army (const AciesGame *game, const char *recipe);

/* Returns: (transfer full): the list in @xml, which is a whole file or else all that follows the
 * name in `<list version="1" game="adlg" name="Test"`, without the end tag. */
AciesList *support_list (const char *xml);

/* The same for the file tests/data/@name. */
AciesList *support_list_file (const char *name);

/* Returns: (transfer full): the findings as sorted "rule:severity" words: "army.budget:error". */
char *support_summarise (const AciesReport *report);

/* @pattern may hold "*". */
void support_assert_match (const char *text, const char *pattern);
void support_assert_error (const GError *error, AciesError code, const char *pattern);
