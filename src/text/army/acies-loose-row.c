#include "text/army/acies-builder.h"
#include "text/words/acies-tidy.h"

/* Reads a row of cells that is under no headings, by joining its cells into a typed line. */

/* A cell after one of these labels is kept exactly as it stands. */
static gboolean
takes_text (const AciesPhrase *label)
{
  static const char *const labels[] = {
    "label-army", "label-player", "label-number", "label-follows", "label-chosen", "label-notes",
    NULL
  };

  return label != NULL && g_strv_contains (labels, label->entry->id);
}

/* A cell of several lines, among no headings, holds a typed list. */
static void
read_lines (AciesBuilder *builder, const char *text)
{
  g_auto (GStrv) lines =
      g_strsplit (text, strchr (text, '"') == NULL ? ACIES_CELL_BREAK : "\n", -1);

  for (gsize i = 0; lines[i] != NULL && builder->error == NULL; i++)
    acies_builder_read_line (builder, lines[i]);
}

/* @last and @label are the labels that the cell before and this one are, or NULL. */
static void
append_cell (GString *text, const char *cell, const AciesPhrase *last, const AciesPhrase *label)
{
  g_autofree char *quoted = acies_text_quote (cell);

  if (text->len > 0)
    g_string_append (text, last != NULL ? " " : " | ");
  g_string_append (text, takes_text (last) && label == NULL ? quoted : cell);
  if (label != NULL && !g_str_has_suffix (cell, ":"))
    g_string_append_c (text, ':');
}

void
acies_builder_read_loose_row (AciesBuilder *builder, const AciesCellRow *row, guint skipped)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const AciesPhrase *last = NULL;
  gboolean gap = FALSE;
  gboolean ended = FALSE;

  for (guint i = 0; i < row->cells->len; i++)
    {
      const char *cell = i != skipped ? acies_cell_row_get (row, i) : "";

      gap |= *cell == '\0';
      if (*cell == '\0')
        continue;

      g_autoptr (AciesLine) line = acies_line_new (builder->game, cell);
      const AciesPhrase *label = acies_span_match_terms (line->span, 0, "label-");
      if (label != NULL && (label->n < line->span.n || (takes_text (last) && !gap)))
        label = NULL;
      /* What stands beside a form's box is no part of it. */
      if (ended && label == NULL)
        {
          read_lines (builder, text->str);
          g_string_truncate (text, 0);
        }
      ended = takes_text (last) && label == NULL && !builder->started;
      append_cell (text, cell, last, label);
      last = label;
      gap = FALSE;
    }
  if (takes_text (last))
    g_string_append (text, " \"\"");
  read_lines (builder, text->str);
}
