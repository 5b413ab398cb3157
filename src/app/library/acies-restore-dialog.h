#pragma once

#include <adwaita.h>

/* Shows how other copies of the player's files differ, and asks which to use. */

typedef void (*AciesRestoreFunc) (GtkWidget *parent, GPtrArray *items);

/* Sets the choice of each of @items, AciesRestoreItem, that differs, and then calls @func, unless
 * the player cancels. With nothing to ask, it calls @func at once. */
void acies_ask_what_to_restore (GtkWidget *parent, GPtrArray *items, AciesRestoreFunc func);

/* Offers the earlier versions of a file that is saved at each change. When one has been put back,
 * it calls @reload with @parent. */
void acies_offer_earlier_versions (GtkWidget *parent, const char *path,
                                   void (*reload) (gpointer parent));
