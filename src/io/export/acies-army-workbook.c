#include "io/import/acies-import.h"
#include "io/spreadsheet/acies-workbook.h"
#include "text/cells/acies-cells.h"

/* An army as a workbook. It has the cells that its CSV has, so one reader serves both. */

/* A blank line parts the army's fields from its table. */
static gboolean
opens_table (const GPtrArray *rows, guint index)
{
  return index > 0
         && ((AciesCellRow *) rows->pdata[index])->line
                > ((AciesCellRow *) rows->pdata[index - 1])->line + 1;
}

GBytes *
acies_army_to_workbook (const AciesGame *game, const AciesArmy *army, GError **error)
{
  g_autofree char *text = acies_army_to_cells (game, army, '\t');
  guint bad_line = 0;
  g_autoptr (GPtrArray) read = acies_cells_read (text, '\t', &bad_line);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  guint header = 0;
  guint width = 0;

  for (guint i = 0; i < read->len; i++)
    {
      const AciesCellRow *row = read->pdata[i];
      char **cells = g_new0 (char *, row->cells->len + 1);

      if (header == 0 && opens_table (read, i))
        {
          g_ptr_array_add (rows, g_new0 (char *, 1));
          header = rows->len;
          width = row->cells->len;
        }
      for (guint k = 0; k < row->cells->len; k++)
        cells[k] = acies_cell_keep (acies_cell_row_get (row, k));
      g_ptr_array_add (rows, cells);
    }

  /* A name of digits alone reads back the same from a number. */
  g_autofree char *numeric = g_strnfill (width, 'n');
  return acies_workbook_write_form (army->name, rows, header, numeric, error);
}
