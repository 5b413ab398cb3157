#include "model/acies-locale.h"

#include <glib/gi18n.h>
#include <locale.h>

/* A program that is not installed is in src/NAME of its build folder, whose po/ has them. */
static char *
dup_translations_folder (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *build = program != NULL ? g_canonicalize_filename ("../../..", program) : NULL;
  g_autofree char *sign = build != NULL ? g_build_filename (build, "meson-info", NULL) : NULL;

  return sign != NULL && g_file_test (sign, G_FILE_TEST_IS_DIR)
             ? g_build_filename (build, "po", NULL)
             : g_strdup (ACIES_LOCALEDIR);
}

void
acies_locale_init (void)
{
  g_autofree char *folder = dup_translations_folder ();

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* GLib settles at its first message whether to translate at all, so that must not be plain. */
  (void) g_dgettext (GETTEXT_PACKAGE, "");
}

gboolean
acies_locale_set_plain (gboolean plain)
{
  static locale_t c_locale;

  if (g_once_init_enter (&c_locale))
    g_once_init_leave (&c_locale, newlocale (LC_ALL_MASK, "C", NULL));
  return uselocale (plain ? c_locale : LC_GLOBAL_LOCALE) == c_locale;
}
