#pragma once

#include <adwaita.h>

#include "model/acies-army.h"

/* Asking which part of a file is meant. Where there is no doubt, or the file cannot be read, these
 * call @func at once with a NULL @choice. If the user cancels, they do not call it. */

typedef void (*AciesWhichFunc) (gpointer parent, const char *path, const char *choice);

/* @choice is for acies_load_chosen(). */
void acies_ask_which_army (gpointer parent, const char *path, AciesWhichFunc func);

/* @choice is the side for acies_army_load_leaders(). */
void acies_ask_which_leaders (gpointer parent, const char *path, const AciesArmy *army,
                              AciesWhichFunc func);

/* @choice is the name of a sheet. */
void acies_ask_which_sheet (gpointer parent, const char *path, AciesWhichFunc func);
