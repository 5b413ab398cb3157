#pragma once

#include "io/games/acies-catalogue.h"
#include "model/acies-army.h"

/* Loads the army lists that Acies knows: those built in, and the .acies files in the player's lists
 * folder. One of the player's hides a built-in one with its id. They are read when first asked for,
 * and are valid until acies_book_reload(): take a reference to keep one. */

/* @folder may be NULL. Most code wants acies_catalogue_get_book(). */
AciesBook *acies_book_new (const char *folder);
void acies_book_free (AciesBook *book);

/* Call it after the player's folder has changed. */
void acies_book_reload (AciesBook *book);

/* Returns: (transfer container): the lists of @game in the order of their numbers, and then names.
 * A non-zero @year and a non-NULL @region narrow them. */
GPtrArray *acies_book_list (AciesBook *book, const AciesGame *game, int year, const char *region);

/* By id, or else by number or name; NULL when there is none. */
const AciesList *acies_book_find (AciesBook *book, const AciesGame *game, const char *text);

/* The file that @list was read from; NULL for a built-in one. */
const char *acies_book_get_path (AciesBook *book, const AciesList *list);

/* Whether two of the player's files hold different lists with the id of @list. Neither is then
 * found or listed, since a file's name does not say which is right. */
gboolean acies_book_has_rival (AciesBook *book, const AciesList *list);

/* Returns: (transfer full) (nullable): another id for @list, if saving it as @path would give two
 * files the same id. */
char *acies_book_dup_free_id (AciesBook *book, const AciesList *list, const char *path);

/* Returns: (transfer none) (element-type utf8): why some files of the folder could not be read. */
const GPtrArray *acies_book_get_problems (AciesBook *book);

/* Writes each of @lists to the player's folder, except those that the player already has by that
 * id, and reloads. Returns how many it wrote, or -1 with @error set. */
int acies_book_add (AciesBook *book, const AciesGame *game, const GPtrArray *lists, GError **error);

/* Makes @army follow @list, or none for NULL, with its allies' lists from the book. It keeps every
 * unit, and the options that @list has too. */
void acies_book_follow (AciesBook *book, const AciesGame *game, AciesArmy *army,
                        const AciesList *list);

/* Returns: (transfer full): an army with the compulsory troops of @list. Zero is the usual budget.
 */
AciesArmy *acies_book_new_army (AciesBook *book, const AciesGame *game, const AciesList *list,
                                int year, char *const *options, int budget);

/* For an army just read: follows the list that it names, if the book has it, and matches its rows.
 * A @typed army may also name one of the player's own lists by its number or by its name. */
void acies_book_resolve (AciesBook *book, const AciesGame *game, AciesArmy *army, gboolean typed);

/* Returns: (transfer full) (element-type utf8): a sentence for each way in which the book's lists
 * differ from those that @army carries; empty when they do not. */
GPtrArray *acies_book_list_changes (AciesBook *book, const AciesGame *game, const AciesArmy *army);

/* Applies those changes to @army. */
void acies_book_update (AciesBook *book, const AciesGame *game, AciesArmy *army);
