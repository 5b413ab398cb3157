#pragma once

#include <glib.h>

/* Workbooks for tests, made without the product's writer. Each call returns the path of a new
 * "book.xlsx" in the case's own folder. */

/* @parts are names and contents in turn, ending with NULL. */
char *books_zip (const char *const *parts);

/* The same at @path. */
void books_write (const char *path, const char *const *parts);

/* One sheet, "Main", of the XML in <worksheet> and <sst>. Style 1 is a built-in date, 2 a date of
 * the user's, and 3 a number with a "d" in quotes. */
char *books_from_xml (const char *sheet, const char *strings);

/* @sheets are names and rows in turn, ending with NULL. Cells are parted by "|". A name that begins
 * with "." is hidden. */
char *books_from_rows (const char *const *sheets);
