#include "text/army/acies-army-split-private.h"
#include "text/army/acies-row-roles.h"
#include "text/army/acies-table-columns.h"

/* How far down armies that stand side by side may begin. */
#define TOP_ROWS 30

static void
army_text_free (gpointer data)
{
  AciesArmyText *army = data;

  g_free (army->text);
  g_free (army->name);
  g_free (army);
}

/* By a column. */

static guint
find_army_column (const AciesSplit *split, GPtrArray *rows, guint head)
{
  const AciesCellRow *row = rows->pdata[head];

  for (guint i = 0; head + 1 < rows->len && i < row->cells->len; i++)
    {
      g_autoptr (AciesLine) first =
          acies_line_new (split->game, acies_cell_row_get (rows->pdata[head + 1], i));

      /* A "Side" may be the left or the right. */
      if (acies_cell_labels_army (split->game, acies_cell_row_get (row, i))
          && !acies_span_is_term (first->span, "position"))
        return i;
    }
  return ACIES_NO_COLUMN;
}

/* A blank cell continues the army above. All share the rows down to the headings. */
static gboolean
split_by_column (AciesSplit *split, GPtrArray *rows, guint head)
{
  guint column = find_army_column (split, rows, head);
  g_autoptr (GHashTable) by_key =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) armies = g_ptr_array_new ();
  g_autoptr (GPtrArray) shared = g_ptr_array_new ();
  GPtrArray *current = shared;

  if (column == ACIES_NO_COLUMN)
    return FALSE;
  for (guint i = 0; i < rows->len && armies->len <= ACIES_MAX_ARMIES; i++)
    {
      const char *name = i > head ? acies_cell_row_get (rows->pdata[i], column) : "";
      g_autofree char *key = g_utf8_casefold (name, -1);
      AciesRowRole role =
          *name != '\0' ? acies_cell_row_get_role (split->game, rows, i) : ACIES_ROW_ROLE_OTHER;
      g_autoptr (AciesLine) line = acies_line_new (split->game, name);

      if (role == ACIES_ROW_ROLE_HEADINGS || acies_span_is_term (line->span, "label-total"))
        continue;
      if (*name != '\0' && (current = g_hash_table_lookup (by_key, key)) == NULL)
        {
          current = g_ptr_array_copy (shared, NULL, NULL);
          g_hash_table_insert (by_key, g_steal_pointer (&key), current);
          g_ptr_array_add (armies, current);
          g_ptr_array_add (names, g_strdup (name));
        }
      if (*name != '\0')
        acies_cell_row_set (rows->pdata[i], column, "");
      g_ptr_array_add (current, rows->pdata[i]);
    }
  for (guint i = 0; i < armies->len; i++)
    acies_split_add (split, armies->pdata[i], names->pdata[i]);
  return armies->len > 0;
}

/* Side by side. */

/* Returns: (transfer full): the columns in which row @index starts an army, if it does so at all.
 * Headings that repeat with no column of commands are those of one army's commands. */
static GArray *
find_lefts (const AciesSplit *split, GPtrArray *rows, guint index)
{
  const AciesGame *game = split->game;
  const AciesCellRow *row = rows->pdata[index];
  const char *lead = acies_cell_row_get (row, acies_cell_row_find_filled (row, 0));
  GArray *lefts = g_array_new (FALSE, FALSE, sizeof (guint));
  guint command = ACIES_NO_COLUMN;
  gboolean headings = acies_cell_row_is_headings (game, rows, index, &command, NULL)
                      && (acies_game_has_hexes (game) || command != ACIES_NO_COLUMN);
  gboolean (*starts) (const AciesGame *, const char *) =
      acies_cell_opens_army (game, lead) ? acies_cell_opens_army : acies_cell_labels_army;

  for (guint i = 0; i < row->cells->len; i++)
    if (headings ? g_str_equal (acies_cell_row_get (row, i), lead)
                 : starts (game, acies_cell_row_get (row, i)))
      g_array_append_val (lefts, i);
  return lefts;
}

static gboolean
has_role (const AciesSplit *split, GPtrArray *rows, AciesRowRole role)
{
  for (guint i = 0; i < rows->len; i++)
    if (acies_cell_row_get_role (split->game, rows, i) == role)
      return TRUE;
  return FALSE;
}

/* Returns: (transfer full) (nullable): the rows of each army, from row @top; NULL unless each is
 * laid out as the first is and has troops, since a form may only have its sums at the side. */
static GPtrArray *
cut_blocks (const AciesSplit *split, GPtrArray *rows, guint top, const GArray *lefts)
{
  g_autoptr (GPtrArray) blocks =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  const guint *at = &g_array_index (lefts, guint, 0);
  gboolean headed = FALSE;

  for (guint i = 0; i < lefts->len && i <= ACIES_MAX_ARMIES; i++)
    {
      GPtrArray *block = acies_cells_cut (rows, top, rows->len, i > 0 ? at[i] : 0,
                                          i + 1 < lefts->len ? at[i + 1] : ACIES_NO_COLUMN);

      g_ptr_array_add (blocks, block);
      headed = i == 0 ? has_role (split, block, ACIES_ROW_ROLE_HEADINGS) : headed;
      if (!has_role (split, block, ACIES_ROW_ROLE_TROOPS)
          || has_role (split, block, ACIES_ROW_ROLE_HEADINGS) != headed)
        return NULL;
    }
  return g_steal_pointer (&blocks);
}

/* Splits at the @lefts. Rows above the second army's first are the whole sheet's. */
static gboolean
split_at (AciesSplit *split, GPtrArray *rows, const GArray *lefts)
{
  guint top = 0;
  guint n_titles = 0;

  for (; acies_cell_row_find_filled (rows->pdata[top], g_array_index (lefts, guint, 1))
         >= ((AciesCellRow *) rows->pdata[top])->cells->len;
       top++)
    n_titles += acies_cell_row_get_role (split->game, rows, top) == ACIES_ROW_ROLE_TITLE;

  g_autoptr (GPtrArray) blocks = cut_blocks (split, rows, top, lefts);
  gboolean sound = blocks != NULL;
  while (sound && blocks->len > 0)
    {
      g_autoptr (GPtrArray) army = acies_cells_cut (rows, 0, top, 0, ACIES_NO_COLUMN);

      g_ptr_array_extend_and_steal (army, g_ptr_array_steal_index (blocks, 0));
      acies_split_down (split, army, FALSE, n_titles);
    }
  return sound;
}

static gboolean
split_across (AciesSplit *split, GPtrArray *rows)
{
  for (guint i = 0; i < MIN (rows->len, TOP_ROWS); i++)
    {
      g_autoptr (GArray) lefts = find_lefts (split, rows, i);

      if (lefts->len > 1 && split_at (split, rows, lefts))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_headings (const AciesGame *game, GPtrArray *rows, guint index)
{
  return acies_cell_row_is_headings (game, rows, index, NULL, NULL);
}

/* Returns: (transfer full) (nullable): the rows, with @head at their headings, or past the end. */
static GPtrArray *
read_rows (AciesSplit *split, const char *text, guint *head)
{
  g_auto (AciesCellTable) table = acies_cell_table_find (split->game, text, is_headings);

  *head = table.headed ? table.head : G_MAXUINT;
  if (table.headed)
    {
      acies_cell_row_is_headings (split->game, table.rows, table.head, NULL, &split->tabled);
      split->tabled &= table.head + 1 < table.rows->len || table.bad_line > 0;
    }
  else
    {
      acies_cell_table_clear (&table);
      table.rows =
          strchr (text, '\t') != NULL ? acies_cells_read (text, '\t', &table.bad_line) : NULL;
    }
  return table.bad_line == 0 ? g_steal_pointer (&table.rows) : NULL;
}

GPtrArray *
acies_armies_split (const AciesGame *game, const char *text)
{
  g_autoptr (GPtrArray) armies = g_ptr_array_new_with_free_func (army_text_free);
  AciesSplit split = { game, armies };
  guint head = 0;
  g_autoptr (GPtrArray) rows = read_rows (&split, text, &head);

  if (rows != NULL && !split_across (&split, rows)
      && !(head < rows->len && split_by_column (&split, rows, head)))
    acies_split_down (&split, rows, TRUE, 0);
  if (armies->len == 0)
    acies_split_add_text (&split, text, NULL);
  return armies->len <= ACIES_MAX_ARMIES ? g_steal_pointer (&armies) : NULL;
}
