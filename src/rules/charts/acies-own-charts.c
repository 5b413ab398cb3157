#include "rules/charts/acies-own-charts.h"

#include <string.h>

typedef struct
{
  GPtrArray *charts;
  char *heading;
  GPtrArray *rows; /* GStrv */
  GString *note;
} Block;

/* Returns: (transfer full): @count of @cells, without the first, and padded with empty ones. */
static GStrv
dup_rest (GStrv cells, guint count)
{
  GStrv rest = g_new0 (char *, count + 1);
  guint length = g_strv_length (cells);

  for (guint i = 0; i < count; i++)
    rest[i] = g_strdup (i + 1 < length ? cells[i + 1] : "");
  return rest;
}

static void
close_block (Block *block)
{
  guint n_columns = 0;

  if (block->heading == NULL && block->rows->len == 0 && block->note->len == 0)
    return;
  for (guint i = 0; i < block->rows->len; i++)
    n_columns = MAX (n_columns, g_strv_length (block->rows->pdata[i]) - 1);

  GStrv head = block->rows->len > 0 ? block->rows->pdata[0] : NULL;
  AciesChart chart = { .note = block->note->len > 0 ? g_strdup (block->note->str) : NULL,
                       .heading = g_steal_pointer (&block->heading),
                       .corner = head != NULL ? g_strdup (head[0]) : NULL,
                       .columns = head != NULL ? dup_rest (head, n_columns) : NULL,
                       .rows =
                           g_ptr_array_new_with_free_func ((GDestroyNotify) acies_chart_row_free) };

  for (guint i = 1; i < block->rows->len; i++)
    {
      GStrv cells = block->rows->pdata[i];
      AciesChartRow row = { NULL, g_strdup (cells[0]), dup_rest (cells, n_columns),
                            g_array_new (FALSE, TRUE, sizeof (AciesStanding)) };

      g_array_set_size (row.standings, n_columns);
      g_ptr_array_add (chart.rows, g_memdup2 (&row, sizeof row));
    }
  g_ptr_array_add (block->charts, g_memdup2 (&chart, sizeof chart));
  g_ptr_array_set_size (block->rows, 0);
  g_string_truncate (block->note, 0);
}

/* Bars at both ends of a row, as forums have them, enclose it and make no empty cells. */
static GStrv
split_row (char *line)
{
  const char *separator = strchr (line, '\t') != NULL ? "\t" : "|";

  if (*separator == '|' && *g_strstrip (line) == '|' && g_str_has_suffix (line + 1, "|"))
    {
      *strrchr (line, '|') = '\0';
      line++;
    }

  GStrv cells = g_strsplit (line, separator, ACIES_MOST_OWN_COLUMNS);
  for (gsize i = 0; cells[i] != NULL; i++)
    g_strstrip (cells[i]);
  return cells;
}

static void
read_line (Block *block, char *line)
{
  g_autofree char *bare = g_strstrip (g_strdup (line));

  if (bare[strspn (bare, "|\t ")] == '\0'
      || (strstr (bare, "--") != NULL && bare[strspn (bare, "|-: ")] == '\0'))
    return;
  if (*bare == '#' && strpbrk (bare, "|\t") == NULL)
    {
      close_block (block);
      acies_set_text (&block->heading, g_strstrip (bare + strspn (bare, "#")));
    }
  else if (strpbrk (bare, "|\t") != NULL || (strchr (line, '\t') != NULL && block->rows->len > 0))
    {
      /* A note stands under its table, so a table after a note starts afresh. */
      if (block->note->len > 0)
        close_block (block);
      g_ptr_array_add (block->rows, split_row (line));
    }
  else
    g_string_append_printf (block->note, "%s%s", block->note->len > 0 ? "\n" : "", bare);
}

GPtrArray *
acies_own_charts_parse (const char *text)
{
  const char *start = text != NULL ? text : "";
  g_auto (GStrv) lines = g_strsplit_set (
      g_str_has_prefix (start, "\ufeff") ? g_utf8_next_char (start) : start, "\r\n", -1);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autoptr (GString) note = g_string_new (NULL);
  Block block = { g_ptr_array_new_with_free_func ((GDestroyNotify) acies_chart_free), NULL, rows,
                  note };

  for (gsize i = 0; lines[i] != NULL; i++)
    read_line (&block, lines[i]);
  close_block (&block);
  return block.charts;
}
