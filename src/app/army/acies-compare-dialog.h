#pragma once

#include <gtk/gtk.h>

/* Shows up to three variants of an army side by side. */

/* The army that @parent is editing must have at least two variants. */
void acies_compare_dialog_present (gpointer parent);
