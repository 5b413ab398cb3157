#include <glib/gi18n.h>

#include "io/spreadsheet/acies-workbook-private.h"

/* Lets the reader of each format add the sheets that it finds to a workbook, or fail. */

#define MOST_SHEETS 256

gboolean
acies_workbook_fail (const AciesWorkbook *workbook, const char *cause, GError **error)
{
  g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID, "%s: %s", workbook->name, cause);
  return FALSE;
}

AciesWorksheet *
acies_workbook_add_sheet (AciesWorkbook *workbook, const char *name, GError **error)
{
  if (workbook->sheets->len == MOST_SHEETS)
    {
      g_set_error (error, ACIES_ERROR, ACIES_ERROR_TOO_LARGE,
                   _ ("%s: A workbook may have at most %d sheets"), workbook->name, MOST_SHEETS);
      return NULL;
    }

  AciesWorksheet *sheet = g_new0 (AciesWorksheet, 1);
  sheet->name = g_strdup (name);
  g_ptr_array_add (workbook->sheets, sheet);
  return sheet;
}
