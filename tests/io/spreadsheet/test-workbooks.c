#include "io/books.h"
#include "io/spreadsheet/acies-workbook.h"
#include "io/spreadsheet/acies-zip.h"
#include "io/storage/acies-files.h"
#include "support/support.h"

#define ROWS(xml) "<sheetData>" xml "</sheetData>"
#define STRINGS                                                                                    \
  "<si><t>plain</t></si>"                                                                          \
  "<si><r><rPr><b/></rPr><t>Heavy</t></r><r><t xml:space='preserve'> </t></r><r><t>foot</t></r>"   \
  "<rPh><t>sound</t></rPh></si>"                                                                   \
  "<si><t>two_x000D_\nlines _x005F_x0041_</t></si><si><t>a \"b\" &amp; c</t></si>"

static void
assert_refused (const char *path, const char *sheet, AciesError code, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (acies_file_read_cells (path, NULL, sheet, &error));
  support_assert_error (error, code, pattern);
}

static void
test_cells (void)
{
  static const char *const cases[][2] = {
    { ROWS ("<row><c t='s'><v>0</v></c><c t='s'><v>1</v></c><c t='s'><v>2</v></c>"
            "<c t='s'><v>3</v></c><c t='inlineStr'><is><r><t>Ἄρ</t></r><r><t>ης</t></r></is></c>"
            "</row>"),
      "plain\tHeavy foot\ttwo\u2028lines _x0041_\t\"a \"\"b\"\" & c\"\tἌρης\n" },
    { ROWS ("<row><c><v>4.0</v></c><c t='n'><v>1.2E2</v></c><c><v>0.30000000000000004</v></c>"
            "<c><v>-216</v></c><c><v>-0</v></c><c t='b'><v>1</v></c><c t='b'><v>0</v></c></row>"),
      "4\t120\t0.3\t-216\t0\tTRUE\tFALSE\n" },
    { ROWS ("<row><c><f>2*4</f><v>8</v></c><c t='str'><f>A9</f><v>LC</v></c>"
            "<c t='str'><f>A9</f><v></v></c><c t='e'><f>B</f><v>#REF!</v></c><c><f>1+1</f></c>"
            "</row>"),
      "8\tLC\t\t#REF!\t=1+1\n" },
    { ROWS ("<row><c s='1'><v>45292</v></c><c s='2'><v>36526.5</v></c><c s='3'><v>1066</v></c>"
            "<c s='9'><v>7</v></c></row>"),
      "2024-01-01\t2000-01-01\t1066\t7\n" },
    /* Gaps, a margin, and a cell far away that has only a style. */
    { ROWS ("<row r='2'><c r='B2'><v>1</v></c><c r='D2'><v>2</v></c></row><row r='4'><c r='C4'>"
            "<v>3</v></c></row><row r='1048576'><c r='XFD1048576' s='1'/></row>"),
      "\t\t\n1\t\t2\n\t\t\n\t3\t\n" },
    { ROWS (
          "<row><c><v>1</v></c><c><v>9</v></c><c><v>2</v></c></row>"
          "<row><c><v>3</v></c><c><v>4</v></c><c><v>5</v></c></row>"
          "<row><c/><c><v>6</v></c><c><v>7</v></c></row><row><c/><c><v>8</v></c></row>") "<mergeCells><mergeCell ref='A1:B1'/><mergeCell ref='A2:A4'/><mergeCell ref='Y7:Z9'/></mergeCells>",
      "1\t\t2\n3\t4\t5\n3\t6\t7\n\t8\t\n" },
    { ROWS ("<row r='2'><c r='C2' t='s'><v>3</v></c></row>"), "\na \"b\" & c\n" },
    { "<x:sheetData xmlns:x='urn:strict'><x:row><x:c><x:v>1</x:v></x:c></x:row></x:sheetData>",
      "1\n" },
    { "<sheetData/>", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = books_from_xml (cases[i][0], STRINGS);
      g_autofree char *text = acies_file_read_cells (path, NULL, NULL, NULL);

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

static void
test_sheets (void)
{
  static const char *const cases[][2] = {
    { NULL, "c\n" }, { "ÉTÉ", "d\n" }, { "2", "b\n" }, { "1", "c\n" }, { "Empty", "" },
  };
  g_autofree char *path =
      books_from_rows ((const char *[]){ "Empty", "", ".Hidden", "b", "1", "c", "Été", "d", NULL });
  g_auto (GStrv) names = acies_file_list_sheets (path);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = acies_file_read_cells (path, NULL, cases[i][0], NULL);

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
  g_assert_cmpstrv (names, ((const char *[]){ "1", "Été", NULL }));
  assert_refused (path, "5", ACIES_ERROR_NOT_FOUND,
                  "*book.xlsx: *no sheet “5”*1 “Empty”, 2 “.Hidden”, 3 “1”, 4 “Été”");
}

static void
test_damage (void)
{
  static const char *const sheets[][2] = {
    { ROWS ("<row r='3'><c t='s'><v>4</v></c></row>"), "*book.xlsx:3: *“Main” is damaged*" },
    { ROWS ("<row r='2'><c r='ZZZZZZZZ2'><v>4</v></c></row>"), "*book.xlsx:2: *damaged*" },
    { ROWS ("<row r='0'/>"), "*book.xlsx:1: *damaged*" },
    { "<sheetData>", "*book.xlsx: *“xl/sheets/One.xml” is not plain XML" },
  };
  static const char *const files[][2] = {
    { "", "*book.xlsx: *not a workbook" },
    { "Count,Troop\n4,Pikemen\n", "*book.xlsx: *not a workbook" },
    { "\xd0\xcf\x11\xe0\xa1\xb1", "*book.xlsx: *password*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sheets); i++)
    {
      g_autofree char *path = books_from_xml (sheets[i][0], STRINGS);

      assert_refused (path, NULL, ACIES_ERROR_INVALID, sheets[i][1]);
    }

  g_autofree char *path = books_zip (
      (const char *[]){ "_rels/.rels", "<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>", NULL });
  assert_refused (path, NULL, ACIES_ERROR_INVALID, "*“_rels/.rels” is not plain XML");
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_assert_true (g_file_set_contents (path, files[i][0], -1, NULL));
      assert_refused (path, NULL, ACIES_ERROR_INVALID, files[i][1]);
    }
}

static void
test_cut_short (void)
{
  g_autofree char *path = books_from_rows ((const char *[]){ "A", "a|b", NULL });
  g_autoptr (GBytes) whole = acies_file_read (path, NULL);

  for (gssize size = 1; size < (gssize) g_bytes_get_size (whole) - 22; size += 97)
    {
      g_assert_true (g_file_set_contents (path, g_bytes_get_data (whole, NULL), size, NULL));
      assert_refused (path, NULL, ACIES_ERROR_INVALID, "*book.xlsx: *damaged*");
    }
}

static void
test_limits (void)
{
  g_autoptr (GString) tag = g_string_new ("<sheetData");
  for (int i = 0; i < 300; i++)
    g_string_append_printf (tag, " a%d=''", i);

  g_autofree char *crowded = books_from_xml (g_string_append (tag, "/>")->str, "");
  assert_refused (crowded, NULL, ACIES_ERROR_TOO_LARGE, "*book.xlsx: *256 attributes*");

  g_autofree char *far =
      books_from_xml (ROWS ("<row r='900000'><c r='XFD900000'><v>1</v></c></row>"), "");
  assert_refused (far, NULL, ACIES_ERROR_TOO_LARGE, "*book.xlsx:900000: *“Main” is too large*");

  /* One long string, shown in many cells. */
  g_autofree char *word = g_strnfill (ACIES_MAX_FILE_BYTES / 32, 'a');
  g_autofree char *strings = g_strconcat ("<si><t>", word, "</t></si>", NULL);
  g_autoptr (GString) rows = g_string_new ("<sheetData>");
  for (int i = 0; i < 40; i++)
    g_string_append (rows, "<row><c t='s'><v>0</v></c></row>");

  g_autofree char *wordy = books_from_xml (g_string_append (rows, "</sheetData>")->str, strings);
  assert_refused (wordy, NULL, ACIES_ERROR_TOO_LARGE, "*book.xlsx:32: *too large*");
}

/* Makes the archive at @path state @size for each part whose name starts with @prefix. */
static void
restate_sizes (const char *path, const char *prefix, guint32 size)
{
  g_autofree char *data = NULL;
  gsize length = 0;
  guint32 stated = GUINT32_TO_LE (size);

  g_assert_true (g_file_get_contents (path, &data, &length, NULL));
  /* The size is 22 bytes into a part's own header, and 24 into its entry in the directory. */
  for (gsize i = 0; i + 46 < length; i++)
    if (memcmp (data + i, "PK\3\4", 4) == 0 && g_str_has_prefix (data + i + 30, prefix))
      memcpy (data + i + 22, &stated, sizeof stated);
    else if (memcmp (data + i, "PK\1\2", 4) == 0 && g_str_has_prefix (data + i + 46, prefix))
      memcpy (data + i + 24, &stated, sizeof stated);
  g_assert_true (g_file_set_contents (path, data, (gssize) length, NULL));
}

static void
test_unpacked_sizes (void)
{
  g_autofree char *path = books_from_rows ((const char *[]){ "A", "a", "B", "b", NULL });

  restate_sizes (path, "xl/0.xml", 300 * 1024 * 1024);
  assert_refused (path, "A", ACIES_ERROR_TOO_LARGE, "*book.xlsx: Unpacked*256*MiB");

  g_autofree char *other = acies_file_read_cells (path, NULL, "B", NULL);
  g_assert_cmpstr (other, ==, "b\n");
  restate_sizes (path, "xl/0.xml", 10);
  assert_refused (path, "A", ACIES_ERROR_INVALID, "*book.xlsx: *damaged*");
  restate_sizes (path, "xl/", 200 * 1024 * 1024);
  assert_refused (path, "B", ACIES_ERROR_TOO_LARGE, "*book.xlsx: Unpacked*512*MiB*");
}

static void
test_formatted_blanks (void)
{
  g_autoptr (GString) rows = g_string_new ("<sheetData><row><c><v>1</v></c></row>");

  for (int i = 0; i < 2100000; i++)
    g_string_append (rows, i % 100 == 0    ? "<row><c s='1'/>"
                           : i % 100 == 99 ? "<c/></row>"
                                           : "<c/>");

  g_autofree char *path = books_from_xml (g_string_append (rows, "</sheetData>")->str, "");
  g_autofree char *text = acies_file_read_cells (path, NULL, NULL, NULL);
  g_assert_cmpstr (text, ==, "1\n");
}

static void
test_large_sheet (void)
{
  g_autofree char *word = g_strnfill (999, 'z');
  g_autoptr (GString) lookup = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  AciesImportOptions options = { "adlg", "3" };
  g_autoptr (GString) lists = g_string_new (NULL);

  for (int i = 0; i < 700; i++)
    g_string_append_printf (lists, "Army|List %d\nTroop|Points\nPikemen|11\n\n", i);
  for (int i = 0; i < 2200; i++)
    g_string_append_printf (lookup, "%s\n", word);

  g_autofree char *path = books_from_rows ((const char *[]){
      "Lookup", lookup->str, "Lists", lists->str, "Army", "Count|Troop\n4|Pikemen", NULL });
  g_autoptr (AciesDocument) document =
      acies_document_load (support_catalogue (), path, &options, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (((AciesCommand *) document->army->commands->pdata[0])->units->len, ==, 1);

  /* 2 MiB is 2,097 lines of 1,000 bytes, and a little more. */
  g_autofree char *alone =
      books_from_rows ((const char *[]){ "Lookup", lookup->str, "Notes", "Good luck", NULL });
  g_assert_null (acies_document_load (support_catalogue (), alone, &options, &error));
  support_assert_error (error, ACIES_ERROR_TOO_LARGE, "*book.xlsx:2098: *“Lookup” is too large*");
}

static void
test_extensions (void)
{
  static const char *const read_only[] = { "a.xlsm", "a.XLTX", "a.xltm", "a.ods" };
  g_autofree char *book = books_from_rows ((const char *[]){ "A", "Count|Troop\n4|Pikemen", NULL });
  g_autoptr (GBytes) bytes = acies_file_read (book, NULL);
  g_autofree char *old = support_temp_path ("old.xls");
  g_autoptr (GError) refusal = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (read_only); i++)
    {
      g_autofree char *path = support_temp_path (read_only[i]);
      g_autoptr (GError) error = NULL;

      g_assert_true (acies_file_replace (path, bytes, NULL));
      g_autoptr (AciesDocument) document = acies_document_load (
          support_catalogue (), path, &(AciesImportOptions){ "adlg", "3" }, &error);
      g_assert_no_error (error);
      g_assert_false (acies_document_save (document, support_adlg ("3"), path, &error));
      support_assert_error (error, ACIES_ERROR_INVALID, "*must end in*.xlsx");
    }
  g_assert_true (g_file_set_contents (old, "\xd0\xcf\x11\xe0", -1, NULL));
  assert_refused (old, NULL, ACIES_ERROR_INVALID, "*old.xls: *save it as .xlsx");
  g_assert_null (acies_document_load (support_catalogue (), old, NULL, &refusal));
  support_assert_error (refusal, ACIES_ERROR_INVALID, "*old.xls: *save it as .xlsx");
}

static void
test_paths (void)
{
  static const char *const cases[][2] = {
    { "sheets/a.xml", "xl/sheets/a.xml" },
    { "/xl/a.xml", "xl/a.xml" },
    { "./../a.xml", "a.xml" },
    { "../../a.xml", NULL },
    { "/../a.xml", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = acies_zip_resolve ("xl/workbook.xml", cases[i][0]);

      g_assert_cmpstr (path, ==, cases[i][1]);
    }
}

static char *
dup_part (GBytes *zip, const char *name)
{
  g_autoptr (AciesZip) archive = acies_zip_open (zip, "zip", NULL);
  g_autoptr (AciesZipPart) part = acies_zip_part_open (archive, name, NULL);
  char text[8192];
  gssize length = acies_zip_part_read (part, text, sizeof text);

  g_assert_cmpint (length, >, 0);
  return g_strndup (text, (gsize) length);
}

static void
test_writing (void)
{
  const char *cells[][4] = { { "Name", "Points", "Code" },
                             { "=1+1", "198", "12" },
                             { "_x0041_ <&>", "=2+2", "" },
                             { "@a", "007", "x" } };
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  g_autofree char *path = support_temp_path ("out.xlsx");

  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    g_ptr_array_add (rows, cells[i]);

  g_autoptr (GBytes) zip =
      acies_workbook_write ("'Round 1/2: a name that is far too long", rows, "tnt", NULL);
  g_autofree char *sheet = dup_part (zip, "xl/worksheets/sheet1.xml");
  g_autofree char *styles = dup_part (zip, "xl/styles.xml");
  g_autofree char *about = dup_part (zip, "docprops/core.xml");
  support_assert_match (sheet, "*<pane ySplit=\"1\"*frozen*<c r=\"B2\"><v>198</v>*");
  g_assert_true (g_regex_match_simple ("<c r=\"C2\"[^>]* t=\"s\">", sheet, 0, 0));
  g_assert_null (strstr (sheet, "<f>"));
  support_assert_match (styles, "*<b/>*");
  support_assert_match (about, "*>2000-01-01T00:00:00Z<*");

  g_assert_true (acies_file_replace (path, zip, NULL));
  g_autofree char *text = acies_file_read_cells (path, NULL, "Round 1 2  a name that is far", NULL);
  g_assert_cmpstr (text, ==,
                   "Name\tPoints\tCode\n=1+1\t198\t12\n_x0041_ <&>\t=2+2\t\n@a\t007\tx\n");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/workbooks/cells", test_cells);
  g_test_add_func ("/workbooks/sheets", test_sheets);
  g_test_add_func ("/workbooks/damage", test_damage);
  g_test_add_func ("/workbooks/cut-short", test_cut_short);
  g_test_add_func ("/workbooks/limits", test_limits);
  g_test_add_func ("/workbooks/unpacked-sizes", test_unpacked_sizes);
  g_test_add_func ("/workbooks/formatted-blanks", test_formatted_blanks);
  g_test_add_func ("/workbooks/large-sheet", test_large_sheet);
  g_test_add_func ("/workbooks/extensions", test_extensions);
  g_test_add_func ("/workbooks/paths", test_paths);
  g_test_add_func ("/workbooks/writing", test_writing);
  return g_test_run ();
}
