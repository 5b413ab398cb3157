#pragma once

#include <adwaita.h>

#include "model/acies-army.h"

/* Asks which part of a file is meant and, where it is text but not UTF-8, in which encoding. Where
 * there is no doubt, or the file cannot be read, these call @func at once with a NULL @choice and
 * @encoding. If the user cancels, they do not call it. */

typedef void (*AciesWhichFunc) (gpointer parent, const char *path, const char *choice,
                                const char *encoding);

/* Whether @path is a text file that can be read, but not in @encoding. NULL is UTF-8. */
gboolean acies_file_needs_encoding (const char *path, const char *encoding);

/* Returns: (transfer full) (element-type AciesChoice): UTF-8 first. @taken may be NULL. */
GPtrArray *acies_choices_new_for_encodings (const char *taken);

/* @choice is the side for acies_army_load_leaders(). */
void acies_ask_which_leaders (gpointer parent, const char *path, const AciesArmy *army,
                              AciesWhichFunc func);

/* @choice is the name of a sheet. */
void acies_ask_which_sheet (gpointer parent, const char *path, AciesWhichFunc func);
