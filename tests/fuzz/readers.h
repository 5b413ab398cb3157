#pragma once

#include <glib.h>

/* The readers of users' files. Each has a folder of the same name in seeds/. */
extern const char *const readers_names[];

/* Gives @bytes to a reader, through a file in @folder. What is read must then bear checking and
 * saving. Returns: whether it was read. */
gboolean readers_feed (const char *reader, const char *folder, const void *bytes, gsize size);
