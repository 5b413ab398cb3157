#pragma once

#include <cairo.h>

#include "model/acies-document.h"
#include "rules/acies-game.h"

/* What is printed, laid out as pages. Lengths are points. */

typedef enum
{
  ACIES_SHEET_ROSTER = 1 << 0,
  ACIES_SHEET_MAP = 1 << 1,
  ACIES_SHEET_REFERENCE = 1 << 2,
  ACIES_SHEET_SCENARIO = 1 << 3,
  ACIES_SHEET_CARDS = 1 << 4,
  ACIES_SHEET_DECK = 1 << 5,
  ACIES_SHEET_SET_UP = 1 << 6,
  ACIES_SHEET_COUNTERS = 1 << 7,
  ACIES_SHEET_PLAYING_MAP = 1 << 8,
} AciesSheetFlags;

/* What is printed unless others are asked for. */
#define ACIES_SHEETS_USUAL                                                                         \
  (ACIES_SHEET_ROSTER | ACIES_SHEET_MAP | ACIES_SHEET_REFERENCE | ACIES_SHEET_SCENARIO             \
   | ACIES_SHEET_CARDS | ACIES_SHEET_SET_UP)

typedef struct
{
  const char *id;
  const char *name; /* Marked with N_(). */
  AciesSheetFlags flag;
} AciesSheetKind;

/* In the order of printing, and ending with one that has no id. */
extern const AciesSheetKind acies_sheet_kinds[];

/* The sheets that there is something to print on. @document may be NULL. */
AciesSheetFlags acies_sheets_get_possible (const AciesDocument *document, const AciesGame *game);

typedef enum
{
  ACIES_PAPER_A4,
  ACIES_PAPER_LETTER
} AciesPaper;

typedef struct
{
  AciesSheetFlags sheets; /* Those that the document has nothing for are left out. */
  AciesPaper paper;
  guint for_side; /* 1 or 2 leaves out the other side's secrets; zero is the umpire. */
  int pixels;     /* The width of a PNG; zero for the usual. */
  guint hex_size; /* Of a playing map's hexes, in millimetres; zero for the usual. */
} AciesPrintOptions;

#define ACIES_LEAST_HEX_SIZE 10
#define ACIES_USUAL_HEX_SIZE 19
#define ACIES_MOST_HEX_SIZE 100

typedef struct _AciesSheets AciesSheets;

/* Copies @document, which is NULL for the game's reference sheet alone. There may be no pages. An
 * army list has its page, whatever sheets are asked for. */
AciesSheets *acies_sheets_new (const AciesDocument *document, const AciesGame *game,
                               const AciesPrintOptions *options);
void acies_sheets_free (AciesSheets *sheets);

guint acies_sheets_get_n_pages (const AciesSheets *sheets);
const char *acies_sheets_get_page_title (const AciesSheets *sheets, guint page);

/* A page may be landscape. */
void acies_sheets_get_page_size (const AciesSheets *sheets, guint page, double *width,
                                 double *height);
void acies_sheets_draw_page (const AciesSheets *sheets, guint page, cairo_t *cr);

/* Writes .pdf, .svg or .png, by the extension of @path, whole or not at all. */
gboolean acies_sheets_export (const AciesSheets *sheets, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesSheets, acies_sheets_free)
