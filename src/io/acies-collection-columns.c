#include "io/acies-collection-columns.h"

#include "rules/acies-language.h"
#include "text/troops/acies-read-general.h"
#include "text/troops/acies-read-owned.h"

/* What players write over each column, with the key of their words in other languages. */
static const struct
{
  const char *key;
  const char *english;
} headings[ACIES_N_CELLS] = {
  { "collection/name",
    "name|unit|unit name|description|item|label|piece|models|miniatures|figures|what" },
  { "collection/count",
    "count|bases|qty|quantity|amount|how many|owned|have|elements|stands|pieces|units|number of bases|no of bases|bases owned|base count|number owned" },
  { "collection/number", "number|no|num|nr|nb|n|total" },
  { "collection/type",
    "type|troop|troops|troop type|unit type|kind|terrain|terrain type|troop or terrain" },
  { "collection/options", "options|weapon|weapons|equipment|armament" },
  { "collection/also",
    "can be used as|used as|use as|usable as|also|also used as|can also be|can be|counts as|stands in for|stands for|stand in for|may stand in for|can stand in for|proxy|proxy for|proxies|alternative|alternatives|role|roles" },
  { "collection/size", "size|dimensions|footprint|diameter|measurements" },
  { "collection/length", "length|long" },
  { "collection/width", "width|wide|breadth|depth" },
};

/* Returns: (transfer full): its words between bars, without what is in brackets, a unit of length
 * or a number at the end. */
static char *
dup_heading (const char *cell)
{
  g_autoptr (AciesLine) line = acies_line_new (NULL, cell);
  GString *text = g_string_new ("|");

  for (guint i = 0; i < line->span.n; i++)
    {
      const AciesWord *word = &line->span.words[i];

      if (word->depth > 0 || (i > 0 && word->number >= 0)
          || (acies_read_length_unit (word->text) > 0 && acies_read_length_unit (cell) > 0))
        break;
      if (g_unichar_isalnum (g_utf8_get_char (word->text)))
        g_string_append_printf (text, "%s%s", text->len > 1 ? " " : "", word->text);
    }
  return g_string_free (g_string_append_c (text, '|'), FALSE);
}

static AciesCellKind
read_heading (const AciesGame *game, const char *cell)
{
  g_autofree char *wanted = dup_heading (cell);
  g_autofree char *bare = g_strndup (wanted + 1, strlen (wanted) - 2);

  for (AciesCellKind kind = 0; kind < ACIES_N_CELLS; kind++)
    {
      g_autofree char *all = g_strconcat ("|", headings[kind].english, "|", NULL);

      if (strstr (all, wanted) != NULL || acies_game_has_word (game, headings[kind].key, bare))
        return kind;
    }
  if (g_str_equal (cell, "#"))
    return ACIES_CELL_NUMBER;

  /* "Bases/Count" and "Troop type / Terrain" say it twice. */
  g_autofree char *first = g_strndup (cell, strcspn (cell, "/"));
  return strlen (first) < strlen (cell) ? read_heading (game, first) : ACIES_N_CELLS;
}

static gboolean
is_number (const char *cell)
{
  return g_ascii_isdigit (cell[0]) && cell[strspn (cell, "0123456789.,")] == '\0';
}

GArray *
acies_record_read_header (const AciesGame *game, const AciesRow *row)
{
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (AciesCellKind));
  const guint naming = 1U << ACIES_CELL_NAME | 1U << ACIES_CELL_TYPE;
  guint seen = 0;
  guint known = 0;

  for (guint i = 0; i < row->cells->len; i++)
    if (g_ascii_isdigit (*acies_row_get (row, i)))
      return NULL;
  for (guint i = 0; i < row->cells->len; i++)
    {
      AciesCellKind kind = read_heading (game, acies_row_get (row, i));

      g_array_append_val (columns, kind);
      seen |= 1U << kind;
      known += kind != ACIES_N_CELLS;
    }
  return known > 1 && (seen & naming) != 0 ? g_steal_pointer (&columns) : NULL;
}

static void
append (AciesRecord *record, AciesCellKind kind, const char *joint, const char *text)
{
  g_autofree char *old = record->cells[kind];

  record->cells[kind] = g_strconcat (old, *old != '\0' && *text != '\0' ? joint : "", text, NULL);
}

static AciesRecord
new_record (void)
{
  AciesRecord record = { 0 };

  for (guint i = 0; i < ACIES_N_CELLS; i++)
    record.cells[i] = g_strdup ("");
  return record;
}

static gboolean
is_blank (const char *cell)
{
  return g_strv_contains ((const char *[]){ "-", "–", "—", NULL }, cell)
         || g_ascii_strcasecmp (cell, "n/a") == 0;
}

AciesRecord
acies_record_read (const AciesRow *header, const GArray *columns, const AciesRow *row)
{
  AciesRecord record = new_record ();
  guint seen = 0;

  for (guint i = 0; i < columns->len; i++)
    {
      AciesCellKind kind = g_array_index (columns, AciesCellKind, i);
      const char *cell = is_blank (acies_row_get (row, i)) ? "" : acies_row_get (row, i);

      /* "Figures" may be how many there are on the bases, which is not their name. */
      if (kind == ACIES_N_CELLS || (kind == ACIES_CELL_NAME && is_number (cell)))
        continue;
      if (kind == ACIES_CELL_WIDTH && (seen & 1U << kind) != 0)
        kind = ACIES_CELL_LENGTH;
      if (kind >= ACIES_CELL_SIZE && *cell != '\0'
          && acies_read_length_unit (acies_row_get (header, i)) > 0)
        record.unit = acies_read_length_unit (acies_row_get (header, i));
      if (*record.cells[kind] == '\0' || kind == ACIES_CELL_ALSO)
        append (&record, kind, "; ", cell);
      seen |= 1U << kind;
    }
  if ((seen & 1U << ACIES_CELL_COUNT) == 0)
    append (&record, ACIES_CELL_COUNT, "", record.cells[ACIES_CELL_NUMBER]);
  record.counted = (seen & (1U << ACIES_CELL_COUNT | 1U << ACIES_CELL_NUMBER)) != 0;
  record.typed = (seen & (1U << ACIES_CELL_TYPE | 1U << ACIES_CELL_ALSO)) != 0;
  return record;
}

AciesRecord
acies_record_guess (const AciesGame *game, const AciesRow *row)
{
  AciesRecord record = new_record ();

  for (guint i = 0; i < row->cells->len; i++)
    {
      const char *cell = acies_row_get (row, i);
      g_autofree char *rest = NULL;
      g_autofree char *size = acies_text_split_size (cell, &rest);
      g_autoptr (AciesLine) line = acies_line_new (game, rest);

      if (is_number (cell))
        append (&record, ACIES_CELL_COUNT, ", ", cell);
      else if (size != NULL && *g_strstrip (rest) == '\0')
        append (&record, ACIES_CELL_SIZE, ", ", cell);
      else if (*record.cells[ACIES_CELL_NAME] == '\0' && *record.cells[ACIES_CELL_TYPE] == '\0'
               && !acies_span_names_troop (line->span))
        append (&record, ACIES_CELL_NAME, "", cell);
      else
        append (&record, ACIES_CELL_TYPE, ", ", cell);
    }
  return record;
}

void
acies_record_clear (AciesRecord *record)
{
  for (guint i = 0; i < ACIES_N_CELLS; i++)
    g_clear_pointer (&record->cells[i], g_free);
}
