#include "text/cells/acies-headings.h"

/* Typed lines may have commas in them too, but seldom an empty cell or a number alone. */
static gboolean
looks_like_table (GPtrArray *rows)
{
  guint tabular = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const AciesCellRow *row = rows->pdata[i];
      gboolean bare = FALSE;
      gboolean quoted = FALSE;

      for (guint k = 0; k < row->cells->len; k++)
        {
          bare |= *acies_cell_row_get (row, k) == '\0'
                  || acies_cell_is_number (acies_cell_row_get (row, k));
          quoted |= strchr (acies_cell_row_get (row, k), '"') != NULL;
        }
      tabular += bare && !quoted && row->cells->len > 1;
    }
  return tabular * 2 > rows->len;
}

static const AciesPhrase *
keep_if_whole (AciesSpan span, const AciesPhrase *phrase)
{
  return phrase != NULL
                 && (phrase->n == span.n || span.words[phrase->n].depth > 0
                     || acies_span_gap_has (span, phrase->n, "/"))
             ? phrase
             : NULL;
}

const char *
acies_heading_match (AciesSpan span, const char *id_prefix)
{
  const AciesPhrase *phrase = keep_if_whole (span, acies_span_match_terms (span, 0, id_prefix));

  return phrase != NULL ? phrase->entry->id : NULL;
}

gboolean
acies_heading_is (AciesSpan span, const char *id)
{
  return g_strcmp0 (acies_heading_match (span, id), id) == 0;
}

AciesCellTable
acies_cell_table_find (const AciesGame *game, const char *text, AciesHeadingsFunc is_headings)
{
  AciesCellTable plain = { 0 };

  for (const char *separator = "\t;,|"; *separator != '\0'; separator++)
    {
      AciesCellTable table = { .separator = *separator, .headed = TRUE };

      if (strchr (text, *separator) == NULL)
        continue;
      table.rows = acies_cells_read (text, *separator, &table.bad_line);
      for (; table.head < table.rows->len; table.head++)
        if (is_headings (game, table.rows, table.head))
          {
            acies_cell_table_clear (&plain);
            return table;
          }
      if (plain.rows == NULL && table.bad_line == 0 && looks_like_table (table.rows))
        plain = (AciesCellTable){ table.rows, *separator };
      else
        acies_cell_table_clear (&table);
    }
  return plain;
}

void
acies_cell_table_clear (AciesCellTable *table)
{
  g_clear_pointer (&table->rows, g_ptr_array_unref);
}
