#pragma once

#include "io/spreadsheet/acies-ods-styles.h"

/* Reads what one cell of an .ods workbook shows. */

typedef struct
{
  AciesOdsStyles *styles;
  GString *value;      /* From its attributes. */
  GString *formula;    /* Empty if it has none. */
  GString *paragraphs; /* With the marks of their runs. */
  GByteArray *fonts;   /* An AciesRunMark for each open paragraph and span. */
  gboolean has_value, has_paragraph;
  gboolean is_text;     /* Its paragraphs count before its value. */
  gboolean after_space; /* More white space in the XML means nothing. */
} AciesOdsCell;

void acies_ods_cell_init (AciesOdsCell *cell, AciesOdsStyles *styles);
void acies_ods_cell_clear (AciesOdsCell *cell);

/* Takes the cell's own tag. */
void acies_ods_cell_begin (AciesOdsCell *cell, const AciesTag *tag);

/* These take the tags and the text inside it. Comments and drawings are skipped. */
AciesStreamStep acies_ods_cell_start (AciesOdsCell *cell, const AciesTag *tag);
void acies_ods_cell_end (AciesOdsCell *cell);
void acies_ods_cell_append (AciesOdsCell *cell, const char *text, gsize length);

/* Returns: (transfer none): runs for acies_cell_text_finish(), or NULL if they are too long. */
const char *acies_ods_cell_get_runs (const AciesOdsCell *cell);
