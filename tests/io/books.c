#include "io/books.h"

#include <archive.h>
#include <archive_entry.h>

#include "support/support.h"

#define MAIN "xmlns='http://schemas.openxmlformats.org/spreadsheetml/2006/main'"
#define KINDS "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
#define LINKS "<Relationships xmlns='http://schemas.openxmlformats.org/package/2006/relationships'>"
#define LINK(id, kind, to) "<Relationship Id='" id "' Type='" KINDS "/" kind "' Target='" to "'/>"
#define PACKAGE LINKS LINK ("a", "officeDocument", "xl/workbook.xml") "</Relationships>"
#define WORKBOOK "<workbook " MAIN " xmlns:r='" KINDS "'><sheets>"
#define OASIS "urn:oasis:names:tc:opendocument:xmlns:"
#define ODF                                                                                        \
  "xmlns:o='" OASIS "office:1.0' xmlns:t='" OASIS "table:1.0' xmlns:x='" OASIS                     \
  "text:1.0' xmlns:s='" OASIS "style:1.0'"

void
books_write (const char *path, const char *const *parts)
{
  struct archive *archive = archive_write_new ();

  archive_write_set_format_zip (archive);
  archive_write_set_bytes_in_last_block (archive, 1);
  g_assert_cmpint (archive_write_open_filename (archive, path), ==, ARCHIVE_OK);
  for (; *parts != NULL; parts += 2)
    {
      struct archive_entry *entry = archive_entry_new ();

      archive_entry_set_pathname (entry, parts[0]);
      archive_entry_set_filetype (entry, AE_IFREG);
      archive_entry_set_size (entry, (la_int64_t) strlen (parts[1]));
      g_assert_cmpint (archive_write_header (archive, entry), ==, ARCHIVE_OK);
      archive_write_data (archive, parts[1], strlen (parts[1]));
      archive_entry_free (entry);
    }
  archive_write_free (archive);
}

char *
books_zip (const char *const *parts)
{
  char *path = support_temp_path ("book.xlsx");

  books_write (path, parts);
  return path;
}

static char *
write_book (const char *sheet, const char *strings, const char *settings, const char *link)
{
  g_autofree char *workbook = g_strconcat (WORKBOOK "<sheet name='Main' r:id='a'/></sheets>",
                                           settings, "</workbook>", NULL);
  g_autofree char *links =
      g_strconcat (LINKS LINK ("a", "worksheet", "/xl/sheets/One.xml"),
                   LINK ("b", "sharedStrings", "../xl/strings.xml"),
                   LINK ("c", "styles", "styles.xml"), link, "</Relationships>", NULL);
  static const char package[] = PACKAGE;
  static const char styles[] =
      "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='dd/mm/yyyy'/>"
      "<numFmt numFmtId='165' formatCode='[Red]0 \"AD\"'/></numFmts>"
      "<fonts><font/><font><strike/></font><font><strike val='0'/></font></fonts>"
      "<cellStyleXfs><xf fontId='1'/></cellStyleXfs><cellXfs><xf numFmtId='0'/>"
      "<xf numFmtId='14'/><xf numFmtId='164'/><xf numFmtId='165'/>"
      "<xf fontId='1'/><xf fontId='2'/></cellXfs></styleSheet>";
  g_autofree char *cells = g_strconcat ("<worksheet " MAIN ">", sheet, "</worksheet>", NULL);
  g_autofree char *shared = g_strconcat ("<sst " MAIN ">", strings, "</sst>", NULL);

  return books_zip ((const char *[]){
      "_rels/.rels", package, "xl/workbook.xml", workbook, "xl/_rels/workbook.xml.rels", links,
      "xl/sheets/one.xml", cells, "xl/strings.xml", shared, "xl/styles.xml", styles, NULL });
}

char *
books_from_xml (const char *sheet, const char *strings)
{
  return write_book (sheet, strings, "", "");
}

char *
books_to_calculate (const char *sheet, gboolean chain)
{
  return write_book (sheet, "", "<calcPr fullCalcOnLoad='1'/>",
                     chain ? LINK ("d", "calcChain", "calcChain.xml") : "");
}

char *
books_ods (const char *tables)
{
  static const char styles[] =
      "<o:document-styles " ODF "><o:styles><s:style s:name='struck' s:family='table-cell'>"
      "<s:text-properties s:text-line-through-style='solid'/></s:style></o:styles>"
      "</o:document-styles>";
  g_autofree char *content =
      g_strconcat ("<o:document-content " ODF "><o:automatic-styles>"
                   "<s:style s:name='heir' s:family='table-cell' s:parent-style-name='struck'/>"
                   "<s:style s:name='struck' s:family='text'>"
                   "<s:text-properties s:text-line-through-style='solid'/></s:style>"
                   "<s:style s:name='plain' s:family='text'>"
                   "<s:text-properties s:text-line-through-style='none'/></s:style>"
                   "</o:automatic-styles><o:body><o:spreadsheet>",
                   tables, "</o:spreadsheet></o:body></o:document-content>", NULL);
  char *path = support_temp_path ("book.ods");

  books_write (path, (const char *[]){ "content.xml", content, "styles.xml", styles, NULL });
  return path;
}

static char *
write_sheet (const char *rows)
{
  g_autofree char *escaped = g_markup_escape_text (rows, -1);
  GString *xml = g_string_new (escaped);

  g_string_replace (xml, "|", "</t></is></c><c t='inlineStr'><is><t>", 0);
  g_string_replace (xml, "\n", "</t></is></c></row><row><c t='inlineStr'><is><t>", 0);
  g_string_prepend (xml, "<worksheet " MAIN "><sheetData><row><c t='inlineStr'><is><t>");
  g_string_append (xml, "</t></is></c></row></sheetData></worksheet>");
  return g_string_free (xml, FALSE);
}

char *
books_from_rows (const char *const *sheets)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) workbook = g_string_new (WORKBOOK);
  g_autoptr (GString) links = g_string_new (LINKS);

  for (gsize i = 0; sheets[i] != NULL; i += 2)
    {
      g_autofree char *name = g_markup_escape_text (sheets[i], -1);

      g_string_append_printf (workbook, "<sheet name='%s' state='%s' r:id='%zu'/>", name,
                              *name == '.' ? "hidden" : "visible", i);
      g_string_append_printf (links, LINK ("%zu", "worksheet", "%zu.xml"), i, i);
      g_ptr_array_add (parts, g_strdup_printf ("xl/%zu.xml", i));
      g_ptr_array_add (parts, write_sheet (sheets[i + 1]));
    }
  g_ptr_array_add (parts, g_strdup ("_rels/.rels"));
  g_ptr_array_add (parts, g_strdup (PACKAGE));
  g_ptr_array_add (parts, g_strdup ("xl/workbook.xml"));
  g_ptr_array_add (parts, g_strconcat (workbook->str, "</sheets></workbook>", NULL));
  g_ptr_array_add (parts, g_strdup ("xl/_rels/workbook.xml.rels"));
  g_ptr_array_add (parts, g_strconcat (links->str, "</Relationships>", NULL));
  g_ptr_array_add (parts, NULL);
  return books_zip ((const char *const *) parts->pdata);
}
