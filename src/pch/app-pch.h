/* The headers that are precompiled for the window. Each file still includes its own. */

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>
