#include "io/books.h"
#include "io/spreadsheet/acies-workbook.h"
#include "io/storage/acies-bytes.h"
#include "support/support.h"

/* What the cells of .xlsx and .ods sheets read as. */

#define ROWS(xml) "<sheetData>" xml "</sheetData>"
#define ROW(xml) "<sheetData><row>" xml "</row></sheetData>"
#define N(number) "<c><v>" #number "</v></c>"
#define TEXT(style, xml) "<c s='" #style "' t='inlineStr'><is>" xml "</is></c>"
#define STRUCK(text) "<r><rPr><strike/></rPr><t>" text "</t></r>"

#define TABLE(xml) "<t:table t:name='Main'>" xml "</t:table>"
#define TR(attributes, xml) "<t:table-row " attributes ">" xml "</t:table-row>"
#define TD(attributes, xml) "<t:table-cell " attributes ">" xml "</t:table-cell>"
#define P(xml) "<x:p>" xml "</x:p>"

typedef struct
{
  const char *xml;
  const char *text;
  const char *hidden; /* Such as "D=a;3=b;", or NULL for none. */
} Case;

static void
assert_sheet (const char *path, guint index, const char *expected, const char *expected_hidden)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AciesWorkbook) workbook = acies_workbook_open (path, &error);
  g_autoptr (GPtrArray) hidden = NULL;
  g_autoptr (GString) listed = g_string_new (NULL);

  g_assert_no_error (error);
  g_autofree char *text =
      acies_workbook_read (workbook, index, ACIES_MAX_LIST_BYTES, &hidden, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (text, ==, expected);
  for (guint i = 0; i < hidden->len; i++)
    {
      const AciesHiddenCells *cells = hidden->pdata[i];

      g_assert_true ((cells->line == 0) == (cells->column != NULL));
      if (cells->column != NULL)
        g_string_append_printf (listed, "%s=%s;", cells->column, cells->text);
      else
        g_string_append_printf (listed, "%u=%s;", cells->line, cells->text);
    }
  g_assert_cmpstr (listed->str, ==, expected_hidden != NULL ? expected_hidden : "");
}

static void
test_xlsx (void)
{
  /* clang-format off */
  static const Case cases[] = {
    /* Hidden rows and columns. */
    { ROWS ("<row>" N (1) N (2) "</row><row hidden='1'>" N (3) "<c/>" N (4) "</row>"
            "<row hidden='true'><c s='1'/></row><row hidden='0'>" N (5) "</row>"
            "<row ht='0' customHeight='1'>" N (6) "</row>"),
      "1\t2\n\t\n\t\n5\t\n", "2=3\t4;5=6;" },
    { "<cols><col min='2' max='3' hidden='1'/><col min='28' max='16384' width='0'/></cols>"
      ROWS ("<row>" N (1) "<c/><c/>" N (2) "<c r='AB1'><v>9</v></c></row><row>" N (3) N (4) "</row>"
            "<row><c/>" N (5) "</row>"),
      "1\t2\n3\t\n", "B=4;AB=9;" },
    /* A merged cell that is partly in sight. */
    { "<cols><col min='1' max='1' hidden='1'/></cols>"
      ROWS ("<row hidden='1'>" N (1) "<c/>" N (2) "</row><row><c/><c/>" N (3) "</row>")
      "<mergeCells><mergeCell ref='A1:B2'/></mergeCells>",
      "\t\n1\t3\n", "1=2;" },
    /* Formulas with and without results. */
    { ROW ("<c><f>2+2</f><v/></c><c t='str'><f>A1&amp;B1</f></c><c><f t='shared' si='0'/></c>"
           "<c><f>2-2</f><v>0</v></c><c t='d'><v>2024-10-06T00:00:00</v></c>"),
      "=2+2\t=A1&B1\t=…\t0\t2024-10-06\n" },
    /* Line breaks, in a sheet of one column. */
    { ROWS ("<row>" TEXT (0, "<t>\na\n\nb_x000D_\nc\n </t>") "</row><row>" N (1) "</row>"),
      "a\u2028\u2028b\u2028c\n1\n" },
    /* Struck text. */
    { ROW (TEXT (4, "<t>a b</t>") "<c s='4'><v>4</v></c><c s='4'/>" TEXT (5, "<t>c_x0003_d</t>")),
      "~~a b~~\t~~4~~\t\tcd\n" },
    { ROW (TEXT (0, "<r><t>4</t></r>" STRUCK (" Pike") STRUCK ("men ") "<r><t>Bows</t></r>")),
      "4 ~~Pikemen~~ Bows\n" },
    { ROW (TEXT (4, "<r><t>a\nb</t></r><r><rPr><b/></rPr><t> c</t></r>")), "~~a~~\u2028~~b~~ c\n" },
    { ROW ("<c t='s'><v>0</v></c><c t='s' s='4'><v>0</v></c>"), "a ~~b~~\t~~a b~~\n" },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path =
          books_from_xml (cases[i].xml, "<si><r><t>a </t></r>" STRUCK ("b") "</si>");

      assert_sheet (path, 0, cases[i].text, cases[i].hidden);
    }
}

static void
test_placeholders (void)
{
  static const struct
  {
    const char *xml;
    gboolean chain;
    const char *text;
  } cases[] = {
    { ROW ("<c><f>2+2</f><v>0</v></c>" N (0) N (5)), FALSE, "=2+2\t0\t5\n" },
    { ROW ("<c><f>2-2</f><v>0</v></c>" N (5)), TRUE, "0\t5\n" },
    { ROW ("<c><f>2-2</f><v>0</v></c><c><f>2+3</f><v>5</v></c><c><f>1</f></c>"), FALSE,
      "0\t5\t=1\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = books_to_calculate (cases[i].xml, cases[i].chain);

      assert_sheet (path, 0, cases[i].text, NULL);
    }
}

static void
test_ods (void)
{
  /* clang-format off */
  static const Case cases[] = {
    { TABLE (TR ("", TD ("o:value-type='percentage' o:value='0.50'", P ("50%"))
                     TD ("o:value-type='date' o:date-value='2024-10-06T12:00:00'", P ("6 Oct"))
                     TD ("o:value-type='boolean' o:boolean-value='false'", P ("FAUX"))
                     TD ("o:value-type='string' o:string-value='a'", ""))),
      "0.5\t2024-10-06\tFALSE\ta\n" },
    { TABLE (TR ("", TD ("t:formula='of:=2+2'", "") TD ("t:formula='of:=T(1)'", "<x:p/>")
                     TD ("t:formula='of:=2-2' o:value-type='float' o:value='0'", P ("0"))
                     TD ("t:formula='of:=1/0' o:value-type='float' o:value='0'", P ("#DIV/0!")))),
      "=2+2\t\t0\t#DIV/0!\n" },
    { TABLE (TR ("", TD ("", "<o:annotation>" P ("no") "</o:annotation>\n"
                             P ("a\n  <x:a>b</x:a><x:s x:c='2'/>c<x:line-break/>d") P ("e")))),
      "a b  c\u2028d\u2028e\n" },
    /* Repeats, of which blank ones may run past the edge of the sheet. */
    { TABLE (TR ("t:number-rows-repeated='2'", TD ("t:number-columns-repeated='2'", P ("a"))
                 TD ("t:number-columns-repeated='99999999999'", ""))
             "<t:table-row-group>" TR ("", "<t:covered-table-cell>" P ("no") "</t:covered-table-cell>"
                 TD ("", P ("b"))) "</t:table-row-group>"
             TR ("t:number-rows-repeated='99999999999' t:visibility='collapse'",
                 TD ("t:number-columns-repeated='16384'", ""))),
      "a\ta\na\ta\n\tb\n" },
    { TABLE (TR ("t:visibility='filter' t:number-rows-repeated='2'", TD ("", P ("a")))
             TR ("", TD ("", P ("b")))),
      "\n\nb\n", "1=a;2=a;" },
    /* Struck by the column, the cell, the row and the span. */
    { TABLE ("<t:table-column t:default-cell-style-name='heir'/>"
             TR ("", TD ("t:number-columns-repeated='2'", P ("a")))
             TR ("", TD ("t:style-name='Default'", P ("b<x:span x:style-name='struck'>c</x:span>d")))
             TR ("t:default-cell-style-name='struck'",
                 TD ("", "") TD ("", P ("e <x:span x:style-name='plain'>f</x:span>")))),
      "~~a~~\ta\nb~~c~~d\t\n\t~~e~~ f\n" },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = books_ods (cases[i].xml);

      assert_sheet (path, 0, cases[i].text, cases[i].hidden);
    }
}

static void
test_ods_large_sheet (void)
{
  g_autofree char *path =
      books_ods (TABLE (
          TR ("t:number-rows-repeated='1000000'", TD ("t:number-columns-repeated='99'", P ("a"))))
                     TABLE (TR ("", TD ("", P ("b"))) TR ("", TD ("", P ("c")))));
  g_autoptr (AciesWorkbook) workbook = acies_workbook_open (path, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (acies_workbook_read (workbook, 0, G_MAXSIZE, NULL, &error));
  support_assert_error (error, ACIES_ERROR_TOO_LARGE, "*book.ods:1: *too large*");
  g_clear_error (&error);
  g_assert_null (acies_workbook_read (workbook, 1, 3, NULL, &error));
  support_assert_error (error, ACIES_ERROR_TOO_LARGE, "*book.ods:2: *too large*");
  assert_sheet (path, 1, "b\nc\n", NULL);
}

static void
test_ods_refused (void)
{
  static const char *const cases[][3] = {
    { "content.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>",
      "*“content.xml” is not plain XML" },
    { "content.xml", "<a><body><text><table/></text></body></a>", "*no sheet of cells" },
    { "META-INF/manifest.xml", "<a><b><encryption-data/></b></a>", "*has a password*" },
    { "other.xml", "<a/>", "*not a workbook" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = books_zip ((const char *[]){ cases[i][0], cases[i][1], NULL });
      g_autoptr (GError) error = NULL;

      g_assert_null (acies_workbook_open (path, &error));
      support_assert_error (error, ACIES_ERROR_INVALID, cases[i][2]);
    }
}

/* LibreOffice 7.4 calculated one model-written workbook, and saved it in both formats. */
static void
test_libreoffice (gconstpointer name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "io", "workbooks", name, NULL);
  g_autoptr (AciesWorkbook) workbook = acies_workbook_open (path, NULL);

  assert_sheet (path, 0,
                "Corps\tTroop\tCount\n"
                "\t\t\n"
                "1\tHastati\u2028elite\t4\n"
                "\tTriarii ~~elite~~\t0\n"
                "~~Equites~~\t~~Gone~~ kept\t~~3~~\n"
                "Wide\t\t#DIV/0!\n"
                "2024-10-06\tTRUE\t0.3\n"
                "a  b\t\tLC\n"
                "7\t7\t\n"
                "7\t7\t\n",
                "C=Old;2=Velites\t9;");
  g_assert_cmpuint (acies_workbook_count_sheets (workbook), ==, 2);
  g_assert_cmpstr (acies_workbook_get_name (workbook, 0), ==, "Romans & allies");
  g_assert_false (acies_workbook_is_hidden (workbook, 0));
  g_assert_true (acies_workbook_is_hidden (workbook, 1));
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/workbook-cells/xlsx", test_xlsx);
  g_test_add_func ("/workbook-cells/placeholders", test_placeholders);
  g_test_add_func ("/workbook-cells/ods", test_ods);
  g_test_add_func ("/workbook-cells/ods-large-sheet", test_ods_large_sheet);
  g_test_add_func ("/workbook-cells/ods-refused", test_ods_refused);
  g_test_add_data_func ("/workbook-cells/libreoffice-ods", "features.ods", test_libreoffice);
  g_test_add_data_func ("/workbook-cells/libreoffice-xlsx", "features.xlsx", test_libreoffice);
  return g_test_run ();
}
