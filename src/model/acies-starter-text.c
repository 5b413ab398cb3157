#include "model/acies-starters.h"

/* Looks up the translation of one text from a starter list, army or battle. */

static gboolean enabled;

void
acies_starters_enable (void)
{
  enabled = TRUE;
}

const char *
acies_starter_text (const char *text)
{
  return enabled && text != NULL ? g_dpgettext2 (GETTEXT_PACKAGE, "starter", text) : text;
}
