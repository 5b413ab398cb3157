#include "text/collection/acies-collection-cells.h"

#include <glib/gi18n.h>

#include "text/cells/acies-cell-faults.h"
#include "text/cells/acies-headings.h"
#include "text/collection/acies-collection-columns.h"
#include "text/collection/acies-read-owned.h"
#include "text/troops/acies-read-general.h"
#include "text/words/acies-guess-language.h"
#include "text/words/acies-tidy.h"

/* Title rows and headings may be as many again as the rows that count. */
#define MOST_ROWS (2 * ACIES_MAX_HOLDINGS)

typedef struct
{
  const AciesGame *game;
  AciesCollection *collection;
  GString *remarks; /* About the row that is being read. */
  gboolean in_pivot;
  guint totalled; /* How much there was at the last total. */
} Reader;

/* Leaves @count alone where the cell is empty. */
static gboolean
read_count (const AciesGame *game, const char *cell, guint *count, GError **error)
{
  g_autofree char *figure = acies_cell_dup_figure (cell);
  g_autofree char *fault = acies_cell_dup_fault (cell);
  g_autoptr (AciesLine) line = acies_line_new (game, figure);
  AciesSpan span = acies_span_skip (line->span, acies_span_term (line->span, 0, "times"));
  int number = acies_span_number (span, 0, "count-");
  AciesSpan rest = acies_span_skip (span, acies_span_measure_count (span, 0));

  if (*cell == '\0')
    return TRUE;
  if (fault != NULL)
    g_set_error_literal (error, ACIES_ERROR, ACIES_ERROR_INVALID, fault);
  else if (number < 0 || number > ACIES_MAX_UNITS || span.words[0].before != '\0'
           || (rest.n > 0 && !acies_span_is_term (rest, "times")
               && !acies_span_is_term (rest, "units") && !acies_span_is_term (rest, "owned-count")))
    g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                 _ ("The count “%s” must be a whole number up to %d"), cell, ACIES_MAX_UNITS);
  else
    {
      *count = (guint) number;
      return TRUE;
    }
  return FALSE;
}

static char *
dup_size (const AciesRecord *record, const char *within_words)
{
  const char *length = record->cells[ACIES_CELL_LENGTH];
  const char *width = record->cells[ACIES_CELL_WIDTH];

  if (*record->cells[ACIES_CELL_SIZE] != '\0')
    return g_strdup (record->cells[ACIES_CELL_SIZE]);
  if (*length != '\0' || *width != '\0')
    return g_strconcat (length, *length != '\0' && *width != '\0' ? " x " : "", width, NULL);
  return g_strdup (within_words);
}

/* The "cm" of a size is not the troop type CM. */
static gboolean
names_troop (const AciesGame *game, const char *text)
{
  g_autofree char *words = NULL;
  g_autofree char *size = acies_text_split_size (game, text, &words);
  g_autoptr (AciesLine) line = acies_line_new (game, words);

  return acies_span_names_troop (line->span);
}

/* The type decides, unless it says only "Terrain" or the like, and leaves the kind to the name. */
static const AciesEntry *
find_terrain (const AciesGame *game, const AciesRecord *record, const char *words)
{
  const char *type = record->cells[ACIES_CELL_TYPE];
  g_autoptr (AciesLine) line = acies_line_new (game, type);
  gboolean general = acies_span_is_term (line->span, "scenery");
  const AciesEntry *terrain = NULL;

  if (names_troop (game, *type != '\0' ? type : words)
      || names_troop (game, record->cells[ACIES_CELL_ALSO]))
    return NULL;
  if (*type != '\0' && !general)
    return acies_read_terrain (game, type, TRUE);
  terrain = acies_read_terrain (game, words, FALSE);
  return terrain == NULL
                 && (general || *record->cells[ACIES_CELL_SIZE] != '\0'
                     || *record->cells[ACIES_CELL_LENGTH] != '\0')
             ? acies_read_terrain (game, words, TRUE)
             : terrain;
}

/* One length is such a piece's diameter, or its side. */
static gboolean
is_area (const AciesEntry *terrain)
{
  const char *shape = acies_entry_text (terrain, "shape");

  return g_strcmp0 (shape, "round") == 0 || g_strcmp0 (shape, "rectangle") == 0;
}

static gboolean
add_scenery (const AciesGame *game, AciesCollection *collection, const AciesRecord *record,
             const AciesEntry *terrain, GError **error)
{
  const char *name = record->cells[ACIES_CELL_NAME];
  g_autofree char *both = g_strjoin (" ; ", name, record->cells[ACIES_CELL_TYPE], NULL);
  g_autofree char *words = NULL;
  g_autofree char *within = acies_text_split_size (game, both, &words);
  g_autofree char *size = dup_size (record, within);
  g_autoptr (AciesLine) line = acies_line_new (game, words);
  int leading = acies_span_number (line->span, 0, "count-");
  guint count = leading >= 0 && !record->counted ? (guint) leading : 1;
  double length = 0;
  double width = 0;

  if (!read_count (game, record->cells[ACIES_CELL_COUNT], &count, error)
      || (size != NULL && !acies_read_size (game, size, record->unit, &length, &width, error)))
    return FALSE;
  if (count == 0)
    return TRUE;

  AciesScenery *scenery =
      acies_collection_add_scenery (collection, terrain->id, MIN (count, ACIES_MAX_UNITS));
  if (*record->cells[ACIES_CELL_TYPE] != '\0' || (record->counted && within == NULL))
    acies_set_text (&scenery->name,
                    g_ascii_strcasecmp (name, terrain->plain_name) != 0 ? name : NULL);
  scenery->length = length;
  scenery->width = width == 0 && is_area (terrain) ? length : width;
  return TRUE;
}

/* Generals are owned too, though no unit needs them. */
static gboolean
is_general (const AciesGame *game, const char *text)
{
  g_autoptr (AciesLine) line = acies_line_new (game, text);

  return !acies_span_names_troop (line->span)
         && acies_span_find_general (line->span) < line->span.n;
}

static gboolean
read_roles (const AciesGame *game, AciesBaseHolding *holding, const AciesRecord *record,
            GString *remarks, GError **error)
{
  const char *name = record->cells[ACIES_CELL_NAME];
  const char *type = record->cells[ACIES_CELL_TYPE];
  const char *first = *type != '\0' ? type : name;
  g_autofree char *text = g_strjoin (", ", first, record->cells[ACIES_CELL_OPTIONS], NULL);
  guint *count = record->counted || holding->count > 0 ? NULL : &holding->count;

  /* Where there is a column for the type, the name need not give one. */
  gboolean optional = *type == '\0' && record->typed;
  if (!is_general (game, first)
      && !acies_base_holding_read_roles (game, holding, text, count, remarks,
                                         optional ? NULL : error)
      && !optional)
    return FALSE;
  if (*type != '\0' || record->counted || holding->roles->len == 0)
    acies_set_text (&holding->name, *name == '\0' && holding->roles->len == 0 ? type : name);
  return is_general (game, record->cells[ACIES_CELL_ALSO])
         || acies_base_holding_read_roles (game, holding, record->cells[ACIES_CELL_ALSO], NULL,
                                           remarks, error);
}

/* Reads a row such as "8 pikemen, 2 elite" as its parts. Returns: FALSE unless it is one. */
static gboolean
add_parts (Reader *reader, const AciesRecord *record)
{
  const char *name = record->cells[ACIES_CELL_NAME];
  const char *type = record->cells[ACIES_CELL_TYPE];
  g_autofree char *text =
      g_strdup_printf ("%s %s, %s", record->cells[ACIES_CELL_COUNT], *type != '\0' ? type : name,
                       record->cells[ACIES_CELL_OPTIONS]);
  g_autoptr (AciesLine) line = acies_line_new (reader->game, text);
  g_auto (AciesTroopReading) reading = acies_read_troop_as_typed (line->span);

  if (!reading.clear || reading.n_parts == 0 || reading.halved || !reading.counted
      || *record->cells[ACIES_CELL_ALSO] != '\0')
    return FALSE;

  g_autoptr (GPtrArray) rows = acies_troop_reading_list_rows (reader->game, &reading, FALSE);
  for (guint i = 0; i < rows->len; i++)
    {
      const AciesUnit *unit = rows->pdata[i];
      if (unit->count == 0)
        continue;

      AciesUnit *role = acies_unit_new (unit->troop, 1);
      role->options = g_strdupv (unit->options);
      acies_base_holding_add_role (
          acies_collection_add_holding (reader->collection,
                                        *type != '\0' && *name != '\0' ? name : NULL,
                                        MIN (unit->count, ACIES_MAX_UNITS)),
          role);
    }
  return TRUE;
}

static gboolean
add_bases (Reader *reader, const AciesRecord *record, GError **error)
{
  const char *cell = record->cells[ACIES_CELL_COUNT];
  guint count = 0;

  if (!read_count (reader->game, cell, &count, error))
    return FALSE;
  if ((count == 0 && *cell != '\0') || add_parts (reader, record))
    return TRUE;

  AciesBaseHolding *holding = acies_collection_add_holding (reader->collection, NULL, count);
  if (!read_roles (reader->game, holding, record, reader->remarks, error))
    return FALSE;
  if (holding->count == 0 || holding->count > ACIES_MAX_UNITS)
    {
      g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                   _ ("The row needs a number of bases, from 1 to %d"), ACIES_MAX_UNITS);
      return FALSE;
    }
  return TRUE;
}

static gboolean
is_total (const AciesGame *game, const char *cell)
{
  g_autoptr (AciesLine) line = acies_line_new (game, cell);

  return acies_span_term (line->span, 0, "label-total") > 0
         || acies_heading_match (line->span, "label-derived") != NULL;
}

/* A total may be of the bases, of everything, or of the rows since the last total. */
static void
check_total (Reader *reader, const AciesRecord *record)
{
  guint bases = acies_collection_count_bases (reader->collection);
  guint all = bases + acies_collection_count_pieces (reader->collection);
  guint stated = all;

  read_count (reader->game, record->cells[ACIES_CELL_COUNT], &stated, NULL);
  if (stated != bases && stated != all && stated != all - bases && stated != all - reader->totalled)
    {
      g_string_append_printf (reader->remarks,
                              _ ("The total is %u, but the rows above come to %u."), stated, all);
      g_string_append_c (reader->remarks, '\n');
    }
  reader->totalled = all;
}

/* Whether the row heads a pivot table, which repeats the rows above it. */
static gboolean
opens_pivot (const AciesGame *game, const AciesRecord *record)
{
  gboolean opens = FALSE;

  for (AciesCellKind kind = 0; kind <= ACIES_CELL_TYPE; kind++)
    {
      g_autoptr (AciesLine) line = acies_line_new (game, record->cells[kind]);

      opens |= acies_span_term (line->span, 0, "pivot") > 0;
    }
  return opens && !acies_cell_is_number (record->cells[ACIES_CELL_COUNT]);
}

/* Totals, and titles or remarks that stand alone in their row. */
static gboolean
is_aside (const AciesGame *game, const AciesCellRow *row, const AciesRecord *record)
{
  const char *first = "";

  for (guint i = 0; i < row->cells->len && *first == '\0'; i++)
    first = acies_cell_row_get (row, i);
  if (is_total (game, record->cells[ACIES_CELL_NAME])
      || is_total (game, record->cells[ACIES_CELL_TYPE]))
    return TRUE;
  if (acies_cell_row_count_filled (row) == 1)
    {
      g_autoptr (AciesLine) line = acies_line_new (game, first);
      g_auto (AciesTroopReading) reading = acies_read_troop (line->span);

      if (*first == '#' || (reading.unit->troop == NULL && !reading.counted))
        return TRUE;
    }
  return *record->cells[ACIES_CELL_NAME] == '\0' && *record->cells[ACIES_CELL_TYPE] == '\0'
         && *record->cells[ACIES_CELL_ALSO] == '\0';
}

static void
explain_terrain (const AciesGame *game, const char *words, GError **error)
{
  const GPtrArray *kinds = game->entries[ACIES_KIND_TERRAIN];
  g_autoptr (GString) known = g_string_new (NULL);

  for (guint i = 0; i < kinds->len; i++)
    g_string_append_printf (known, "%s%s", i > 0 ? ", " : "",
                            ((AciesEntry *) kinds->pdata[i])->name);
  g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
               _ ("“%s” is neither a troop type nor one of the kinds of terrain: %s"), words,
               known->str);
}

static gboolean
read_record (Reader *reader, const AciesCellRow *row, const AciesRecord *record, GError **error)
{
  const AciesGame *game = reader->game;

  if (!reader->in_pivot && opens_pivot (game, record))
    {
      g_string_append_printf (reader->remarks, "%s\n",
                              _ ("A pivot table begins here, and is left out."));
      reader->in_pivot = TRUE;
    }
  if (reader->in_pivot)
    {
      reader->in_pivot =
          !is_total (game, acies_cell_row_get (row, acies_cell_row_find_filled (row, 0)));
      return TRUE;
    }

  g_autofree char *words = NULL;
  g_autofree char *within = acies_text_split_size (game, record->cells[ACIES_CELL_NAME], &words);
  g_autofree char *size = dup_size (record, within);
  const AciesEntry *terrain = find_terrain (game, record, words);
  const char *what =
      record->cells[*record->cells[ACIES_CELL_TYPE] != '\0' ? ACIES_CELL_TYPE : ACIES_CELL_NAME];

  if (terrain != NULL)
    return add_scenery (game, reader->collection, record, terrain, error);
  if (is_aside (game, row, record) && (size == NULL || *what == '\0'))
    {
      if (*record->cells[ACIES_CELL_COUNT] != '\0')
        check_total (reader, record);
      return TRUE;
    }
  if (size != NULL && !names_troop (game, what) && !is_general (game, what)
      && !names_troop (game, record->cells[ACIES_CELL_ALSO]))
    {
      explain_terrain (game, what, error);
      return FALSE;
    }
  return add_bases (reader, record, error);
}

static gboolean
is_header (const AciesGame *game, GPtrArray *rows, guint index)
{
  g_autoptr (GArray) columns =
      index < MOST_ROWS ? acies_record_read_header (game, rows->pdata[index]) : NULL;

  return columns != NULL;
}

/* Moves the row's remarks to @all, each after its place. */
static void
pass_remarks (Reader *reader, const char *name, guint line, GString *all)
{
  g_auto (GStrv) remarks = g_strsplit (reader->remarks->str, "\n", -1);

  for (gsize i = 0; all != NULL && remarks[i] != NULL && *remarks[i] != '\0'; i++)
    g_string_append_printf (all, "%s:%u: %s\n", name, line, remarks[i]);
  g_string_truncate (reader->remarks, 0);
}

/* @line is set to where it failed. */
static gboolean
read_rows (const AciesGame *game, AciesCollection *collection, const AciesCellTable *table,
           const char *name, GString *remarks, guint *line, GError **error)
{
  g_autoptr (GString) own = g_string_new (NULL);
  Reader reader = { game, collection, own };
  const GPtrArray *rows = table->rows;
  gboolean headed = table->headed;
  g_autoptr (GArray) columns = NULL;
  const AciesCellRow *header = NULL;

  for (guint i = 0; i < rows->len; i++)
    {
      const AciesCellRow *row = rows->pdata[i];
      GArray *found = acies_record_read_header (game, row);

      *line = row->line;
      if (found != NULL)
        {
          g_clear_pointer (&columns, g_array_unref);
          columns = found;
          header = row;
          reader.in_pivot = FALSE;
        }
      if (found != NULL || (headed && header == NULL))
        continue;

      g_auto (AciesRecord) record =
          headed ? acies_record_read (game, header, columns, row) : acies_record_guess (game, row);
      if (!read_record (&reader, row, &record, error))
        return FALSE;
      pass_remarks (&reader, name, row->line, remarks);
      if (i > MOST_ROWS
          || collection->holdings->len + collection->scenery->len > ACIES_MAX_HOLDINGS)
        {
          g_set_error (error, ACIES_ERROR, ACIES_ERROR_TOO_LARGE,
                       _ ("A collection has at most %d rows"), ACIES_MAX_HOLDINGS);
          return FALSE;
        }
    }
  return TRUE;
}

AciesCollection *
acies_collection_import (const AciesGame *game, const char *text, const char *name,
                         GString *remarks, GError **error)
{
  g_autoptr (AciesCollection) collection = acies_collection_new (game->id);
  g_autofree char *tidy = acies_text_tidy (text);
  const AciesGame *reader = acies_game_for_text (game, tidy);
  g_auto (AciesCellTable) table = acies_cell_table_find (reader, tidy, is_header);

  /* In a typed list each line is one cell, commas and all. */
  if (table.rows == NULL)
    table.rows = acies_cells_read (tidy, '\t', &table.bad_line);

  guint line = table.bad_line;
  if (line > 0)
    g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID, _ ("A quotation mark is not closed."));
  else if (read_rows (reader, collection, &table, name, remarks, &line, error))
    {
      if (collection->holdings->len + collection->scenery->len > 0)
        return g_steal_pointer (&collection);
      line = 1;
      g_set_error (
          error, ACIES_ERROR, ACIES_ERROR_INVALID,
          _ ("No bases or terrain were found; head the columns Name, Bases and Troop type"));
    }
  g_prefix_error (error, "%s:%u: ", name, line);
  return NULL;
}
