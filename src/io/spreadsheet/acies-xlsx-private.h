#pragma once

#include "io/spreadsheet/acies-workbook-private.h"

/* Holds the strings, styles and settings that the sheets of an .xlsx workbook share. */

typedef enum
{
  ACIES_XLSX_DATE = 1 << 0,
  ACIES_XLSX_STRUCK = 1 << 1,
} AciesXlsxStyle;

struct _AciesXlsx
{
  GPtrArray *strings; /* By number, with the marks of their runs. */
  GStringChunk *texts;
  gboolean strings_cut;  /* There were too many to keep the last. */
  GByteArray *styles;    /* AciesXlsxStyle, by number. */
  gboolean from_1904;    /* Its dates count from then, and not from 1900. */
  gboolean uncalculated; /* It asks to be calculated, and has no record that it ever was. */
};

/* A string that is being read, from <si> or <is>, or a value. */
typedef struct
{
  GString *runs;
  gboolean open; /* Text is wanted now. */
} AciesXlsxText;

/* Takes a tag inside a string. */
AciesStreamStep acies_xlsx_text_start (AciesXlsxText *text, const AciesTag *tag);

/* Returns: FALSE if the text has grown too long. */
gboolean acies_xlsx_text_append (AciesXlsxText *text, const char *more, gsize length);

/* Decodes the likes of "_x000D_" in place. */
void acies_xlsx_unescape (GString *text);

gboolean acies_xlsx_read_strings (AciesWorkbook *workbook, const char *part, GError **error);

/* Cells can be read without their styles, so damage here is no error. */
void acies_xlsx_read_styles (AciesWorkbook *workbook, const char *part);
