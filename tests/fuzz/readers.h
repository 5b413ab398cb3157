#pragma once

#include <glib.h>

/* NULL past the last. */
const char *readers_get_name (guint nth);

/* Gives @bytes to a reader, through a file in @folder. What is read must then bear checking and
 * saving. Returns: whether it was read. */
gboolean readers_feed (const char *reader, const char *folder, const void *bytes, gsize size);
