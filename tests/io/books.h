#pragma once

#include <glib.h>

/* Workbooks for tests, made without the product's writer. Each call returns the path of a new
 * "book.xlsx" in the case's own folder. */

/* @parts are names and contents in turn, ending with NULL. */
char *books_zip (const char *const *parts);

/* The same at @path. */
void books_write (const char *path, const char *const *parts);

/* One sheet, "Main", of the XML in <worksheet> and <sst>. Style 1 is a built-in date, 2 a date of
 * the user's, and 3 a number with a "d" in quotes, 4 struck out, and 5 expressly not. */
char *books_from_xml (const char *sheet, const char *strings);

/* The same, where the workbook asks to be calculated when it is opened. With @chain, it also has
 * the part that Excel writes when it has calculated one. */
char *books_to_calculate (const char *sheet, gboolean chain);

/* Returns "book.ods", with the XML in <office:spreadsheet>. The prefixes are "o", "t" and "x" for
 * office, table and text. The style "struck" strikes out a cell or a span,
 * "heir" is a cell's that inherits this, and "plain" undoes it for a span. */
char *books_ods (const char *tables);

/* @sheets are names and rows in turn, ending with NULL. Cells are parted by "|". A name that begins
 * with "." is hidden. */
char *books_from_rows (const char *const *sheets);
