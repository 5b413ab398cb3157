#pragma once

#include "io/spreadsheet/acies-workbook.h"
#include "io/spreadsheet/acies-zip.h"

typedef struct
{
  char *name;
  char *part;
  gboolean hidden;
} AciesWorksheet;

struct _AciesWorkbook
{
  char *name; /* Of the file. */
  GHashTable *parts;
  GPtrArray *sheets;  /* AciesWorksheet */
  GPtrArray *strings; /* That cells share, by number. */
  GByteArray *dated;  /* For each style, whether it shows a number as a date. */
  gboolean from_1904; /* Its dates count from then, and not from 1900. */
};

/* Programs differ in their namespaces and prefixes, so these go by local names. Each takes NULL. */
xmlNode *acies_ooxml_first (const xmlNode *parent, const char *name);
xmlNode *acies_ooxml_next (const xmlNode *node);

/* Empty where it is absent. */
const char *acies_ooxml_get (const xmlNode *node, const char *attribute);

/* Returns: (transfer full): the text of a shared or inline string, with its runs joined. */
char *acies_ooxml_dup_string (const xmlNode *node);

/* Returns: (transfer full): the text in @node, with the likes of "_x000D_" decoded. */
char *acies_ooxml_dup_text (const xmlNode *node);
