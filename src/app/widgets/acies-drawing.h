#pragma once

#include <gtk/gtk.h>

#include "rules/game/acies-game.h"

/* Wraps the painter's drawings so that GTK can show them. */

gboolean acies_is_dark (void);

/* Returns: (transfer full): a context for a picture that fills @widget, in the screen's own pixels.
 * Drawing a kept picture takes a small part of the time that painting it did. */
cairo_t *acies_picture_begin (GtkWidget *widget);

/* Takes @cr. Returns: (transfer full) */
GdkTexture *acies_picture_end (cairo_t *cr);

/* Whether @picture, which may be NULL, is still the size of @widget. */
gboolean acies_picture_fits (GdkTexture *picture, GtkWidget *widget);
void acies_picture_append (GdkTexture *picture, GtkWidget *widget, GtkSnapshot *snapshot);

/* Makes @area show the map symbol of @entry, a troop of @side or a terrain; nothing for NULL. */
void acies_swatch_show (GtkDrawingArea *area, const AciesGame *game, const AciesEntry *entry,
                        guint side);
