#include "cli/acies-cli-call.h"

/* The error for a wrong call, which both the parser and the checks of files report. */

AciesExit
acies_call_refuse (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, args));
  va_end (args);
  return ACIES_EXIT_UNREADABLE;
}
