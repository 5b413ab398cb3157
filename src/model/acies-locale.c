#include "model/acies-locale.h"
#include "model/acies-places.h"

#include <glib/gi18n.h>
#include <locale.h>

void
acies_locale_init (void)
{
  g_autofree char *folder = acies_find_own_folder ("po", ACIES_LOCALEDIR);

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* GLib settles at its first message whether to translate at all, so that must not be plain. */
  (void) g_dgettext (GETTEXT_PACKAGE, "");

  /* If two threads race to read the first number, GLib 2.74 may take its wait for a bad number. */
  (void) g_ascii_strtoll ("0", NULL, 10);
}

gboolean
acies_locale_set_plain (gboolean plain)
{
  static locale_t c_locale;

  if (g_once_init_enter (&c_locale))
    g_once_init_leave (&c_locale, newlocale (LC_ALL_MASK, "C", NULL));
  return uselocale (plain ? c_locale : LC_GLOBAL_LOCALE) == c_locale;
}
