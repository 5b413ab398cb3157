/* The headers that are precompiled for the layers without GTK. Each file still includes its own. */

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <math.h>
