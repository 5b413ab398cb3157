#include "io/acies-army-split.h"

#include "io/acies-columns.h"
#include "io/acies-row-roles.h"

#define SEPARATORS "\t;,|"
/* How far down armies that stand side by side may begin. */
#define TOP_ROWS 30

typedef struct
{
  const AciesGame *game;
  GPtrArray *armies;
  gboolean tabled;
} Split;

static void
army_text_free (gpointer data)
{
  AciesArmyText *army = data;

  g_free (army->text);
  g_free (army->name);
  g_free (army);
}

static void
add_text (Split *split, char *text, const char *name)
{
  AciesArmyText army = { text, g_strdup (name), split->tabled };

  g_ptr_array_add (split->armies, g_memdup2 (&army, sizeof army));
}

static void
set_cell (AciesRow *row, guint column, char *text)
{
  g_free (row->cells->pdata[column]);
  row->cells->pdata[column] = text;
}

/* @rows are in the sheet's order. */
static void
add_rows (Split *split, const GPtrArray *rows, const char *name)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0, line = 1; i < rows->len; i++, line++)
    {
      const AciesRow *row = rows->pdata[i];

      for (; line < row->line; line++)
        g_string_append_c (text, '\n');
      acies_cells_write_row (text, '\t', (const char *const *) row->cells->pdata, row->cells->len);
    }
  add_text (split, g_string_free (text, FALSE), name);
}

/* By a column. */

static guint
find_army_column (const Split *split, GPtrArray *rows, guint head)
{
  const AciesRow *row = rows->pdata[head];

  for (guint i = 0; head + 1 < rows->len && i < row->cells->len; i++)
    {
      g_autoptr (AciesLine) first =
          acies_line_new (split->game, acies_row_get (rows->pdata[head + 1], i));

      /* A "Side" may be the left or the right. */
      if (acies_cell_labels_army (split->game, acies_row_get (row, i))
          && !acies_span_is_term (first->span, "position"))
        return i;
    }
  return ACIES_NO_COLUMN;
}

/* A blank cell continues the army above. All share the rows down to the headings. */
static gboolean
split_by_column (Split *split, GPtrArray *rows, guint head)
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
      const char *name = i > head ? acies_row_get (rows->pdata[i], column) : "";
      g_autofree char *key = g_utf8_casefold (name, -1);
      AciesRole role = *name != '\0' ? acies_row_get_role (split->game, rows, i) : ACIES_ROLE_OTHER;
      g_autoptr (AciesLine) line = acies_line_new (split->game, name);

      if (role == ACIES_ROLE_HEADINGS || acies_span_is_term (line->span, "label-total"))
        continue;
      if (*name != '\0' && (current = g_hash_table_lookup (by_key, key)) == NULL)
        {
          current = g_ptr_array_copy (shared, NULL, NULL);
          g_hash_table_insert (by_key, g_steal_pointer (&key), current);
          g_ptr_array_add (armies, current);
          g_ptr_array_add (names, g_strdup (name));
        }
      if (*name != '\0')
        set_cell (rows->pdata[i], column, g_strdup (""));
      g_ptr_array_add (current, rows->pdata[i]);
    }
  for (guint i = 0; i < armies->len; i++)
    add_rows (split, armies->pdata[i], names->pdata[i]);
  return armies->len > 0;
}

/* One under another. */

typedef struct
{
  GPtrArray *rows;
  AciesRole *roles;
  guint first[ACIES_ROLE_TROOPS + 1]; /* The first row of each role in this army, or G_MAXUINT. */
} Stack;

static gboolean
rows_equal (const AciesRow *a, const AciesRow *b)
{
  for (guint i = 0; i < MAX (a->cells->len, b->cells->len); i++)
    if (g_ascii_strcasecmp (acies_row_get (a, i), acies_row_get (b, i)) != 0)
      return FALSE;
  return TRUE;
}

/* Headings are repeated for each command too, unless commands have a column, which starts again. */
static gboolean
heads_new_army (const Split *split, const Stack *stack, guint index)
{
  gpointer *rows = stack->rows->pdata;
  guint first = stack->first[ACIES_ROLE_HEADINGS];
  guint command = ACIES_NO_COLUMN;

  acies_row_is_headings (split->game, stack->rows, index, &command, NULL);
  return rows_equal (rows[first], rows[index])
         && (acies_game_has_hexes (split->game)
             || (command != ACIES_NO_COLUMN && index + 1 < stack->rows->len
                 && g_str_equal (acies_row_get (rows[first + 1], command),
                                 acies_row_get (rows[index + 1], command))));
}

/* Returns: where the next army begins, if row @index shows that one has; else zero. */
static guint
find_start (const Split *split, const Stack *stack, guint index)
{
  AciesRole role = stack->roles[index];
  gboolean labelled = role == ACIES_ROLE_ARMY || role == ACIES_ROLE_PLAYER;
  gboolean titled = FALSE;
  guint start = index;

  if (stack->first[role] > stack->first[ACIES_ROLE_TROOPS]
      || stack->first[ACIES_ROLE_TROOPS] == G_MAXUINT
      || !(labelled || role == ACIES_ROLE_FIRST_COMMAND
           || (role == ACIES_ROLE_HEADINGS && heads_new_army (split, stack, index))))
    return 0;
  for (; stack->roles[start - 1] >= ACIES_ROLE_HEADINGS
         && stack->roles[start - 1] <= ACIES_ROLE_FIELD;
       start--)
    titled |= stack->roles[start - 1] != ACIES_ROLE_HEADINGS;
  /* Under a command's heading, "Army" is that of an ally. */
  return (labelled || titled) && stack->roles[start - 1] != ACIES_ROLE_COMMAND ? start : 0;
}

/* Returns: (transfer full): the first row of each army, and then the number of rows. */
static GArray *
find_starts (const Split *split, Stack *stack)
{
  GArray *starts = g_array_new (FALSE, TRUE, sizeof (guint));

  g_array_set_size (starts, 1);
  memset (stack->first, 0xff, sizeof stack->first);
  for (guint i = 0; i < stack->rows->len; i++)
    {
      guint start = find_start (split, stack, i);

      if (start > 0)
        {
          g_array_append_val (starts, start);
          memset (stack->first, 0xff, sizeof stack->first);
          i = start;
        }
      stack->first[stack->roles[i]] = MIN (stack->first[stack->roles[i]], i);
    }
  /* What follows the last troops is a summary. */
  if (starts->len > 1 && stack->first[ACIES_ROLE_TROOPS] == G_MAXUINT)
    g_array_set_size (starts, starts->len - 1);
  return g_array_append_val (starts, stack->rows->len);
}

/* How many of the rows from @first, down to the first troops, have @role. */
static guint
count_above (const Stack *stack, guint first, AciesRole role)
{
  guint count = 0;

  for (guint i = first; i < stack->rows->len && stack->roles[i] != ACIES_ROLE_TROOPS; i++)
    count += stack->roles[i] == role;
  return count;
}

/* Returns: (transfer full) (nullable): the name in @row, unless it is left for the reader, which
 * finds years and list numbers in it. */
static char *
take_name (const Split *split, AciesRow *row, AciesRole role)
{
  guint lead = acies_row_find_filled (row, 0);
  const char *cell = acies_row_get (row, lead);
  const char *colon = strchr (cell, ':');

  if (!acies_game_has_hexes (split->game))
    {
      if (role == ACIES_ROLE_TITLE)
        set_cell (row, lead,
                  g_strconcat (acies_term (split->game, "label-army"), ": ", cell, NULL));
      return NULL;
    }
  if (role == ACIES_ROLE_ARMY)
    cell = colon != NULL && colon[1] != '\0'
               ? colon + 1
               : acies_row_get (row, acies_row_find_filled (row, lead + 1));
  return g_strstrip (g_strdup (cell));
}

/* The first @n_titles titles are the sheet's. So are the rules, and headings that an army lacks. */
static void
add_stacked (Split *split, const Stack *stack, guint first, guint end, guint n_titles)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  g_autofree char *name = NULL;
  gboolean headed = count_above (stack, first, ACIES_ROLE_HEADINGS) > 0;
  AciesRole naming =
      count_above (stack, first, ACIES_ROLE_ARMY) > 0 ? ACIES_ROLE_ARMY : ACIES_ROLE_TITLE;
  gboolean named = FALSE;
  guint i = 0;

  for (; i < first && stack->roles[i] != ACIES_ROLE_TROOPS; i++)
    if (stack->roles[i] == ACIES_ROLE_RULES || (stack->roles[i] == ACIES_ROLE_HEADINGS && !headed)
        || (stack->roles[i] == ACIES_ROLE_TITLE && n_titles > 0))
      {
        n_titles -= stack->roles[i] == ACIES_ROLE_TITLE;
        g_ptr_array_add (rows, stack->rows->pdata[i]);
      }
  for (i = first; i < end; i++)
    {
      if (stack->roles[i] == ACIES_ROLE_TITLE && n_titles > 0)
        n_titles--;
      else if (!named && stack->roles[i] == naming)
        {
          name = take_name (split, stack->rows->pdata[i], naming);
          named = TRUE;
          if (name != NULL)
            continue;
        }
      named |= stack->roles[i] == ACIES_ROLE_TROOPS;
      g_ptr_array_add (rows, stack->rows->pdata[i]);
    }
  add_rows (split, rows, name);
}

/* Adds nothing if @rows are the whole sheet and one army. Otherwise the sheet's title is in the
 * first @n_titles. */
static void
split_down (Split *split, GPtrArray *rows, gboolean whole, guint n_titles)
{
  g_autofree AciesRole *roles = g_new0 (AciesRole, rows->len + 1);
  Stack stack = { rows, roles };

  for (guint i = 0; i < rows->len; i++)
    roles[i] = acies_row_get_role (split->game, rows, i);

  g_autoptr (GArray) starts = find_starts (split, &stack);
  const guint *at = &g_array_index (starts, guint, 0);
  if (starts->len == 2 && whole)
    return;
  if (starts->len > 2)
    {
      guint all = count_above (&stack, 0, ACIES_ROLE_TITLE);

      n_titles = all - MIN (all, count_above (&stack, at[1], ACIES_ROLE_TITLE));
    }
  for (guint i = 0; i + 1 < starts->len && split->armies->len <= ACIES_MAX_ARMIES; i++)
    add_stacked (split, &stack, at[i], at[i + 1], n_titles);
}

/* Side by side. */

/* Returns: (transfer full): the columns in which row @index starts an army, if it does so at all.
 * Headings that repeat with no column of commands are those of one army's commands. */
static GArray *
find_lefts (const Split *split, GPtrArray *rows, guint index)
{
  const AciesGame *game = split->game;
  const AciesRow *row = rows->pdata[index];
  const char *lead = acies_row_get (row, acies_row_find_filled (row, 0));
  GArray *lefts = g_array_new (FALSE, FALSE, sizeof (guint));
  guint command = ACIES_NO_COLUMN;
  gboolean headings = acies_row_is_headings (game, rows, index, &command, NULL)
                      && (acies_game_has_hexes (game) || command != ACIES_NO_COLUMN);
  gboolean (*starts) (const AciesGame *, const char *) =
      acies_cell_opens_army (game, lead) ? acies_cell_opens_army : acies_cell_labels_army;

  for (guint i = 0; i < row->cells->len; i++)
    if (headings ? g_str_equal (acies_row_get (row, i), lead)
                 : starts (game, acies_row_get (row, i)))
      g_array_append_val (lefts, i);
  return lefts;
}

static gboolean
split_across (Split *split, GPtrArray *rows)
{
  g_autoptr (GArray) lefts = NULL;

  for (guint i = 0; i < MIN (rows->len, TOP_ROWS) && (lefts == NULL || lefts->len < 2); i++)
    {
      g_clear_pointer (&lefts, g_array_unref);
      lefts = find_lefts (split, rows, i);
    }
  if (lefts == NULL || lefts->len < 2)
    return FALSE;

  const guint *at = &g_array_index (lefts, guint, 0);
  guint top = 0;
  guint n_titles = 0;
  for (; acies_row_find_filled (rows->pdata[top], at[1])
         >= ((AciesRow *) rows->pdata[top])->cells->len;
       top++)
    n_titles += acies_row_get_role (split->game, rows, top) == ACIES_ROLE_TITLE;
  for (guint i = 0; i < lefts->len && split->armies->len <= ACIES_MAX_ARMIES; i++)
    {
      g_autoptr (GPtrArray) block = acies_cells_cut (rows, 0, top, 0, ACIES_NO_COLUMN);

      g_ptr_array_extend_and_steal (
          block, acies_cells_cut (rows, top, rows->len, i > 0 ? at[i] : 0,
                                  i + 1 < lefts->len ? at[i + 1] : ACIES_NO_COLUMN));
      split_down (split, block, FALSE, n_titles);
    }
  return TRUE;
}

/* Returns: (transfer full) (nullable): the rows, with @head at their headings, or past the end. */
static GPtrArray *
read_rows (Split *split, const char *text, guint *head)
{
  g_autoptr (GPtrArray) tabbed = NULL;

  for (const char *separator = SEPARATORS; *separator != '\0'; separator++)
    {
      guint bad_line = 0;
      g_autoptr (GPtrArray) rows =
          strchr (text, *separator) != NULL ? acies_cells_read (text, *separator, &bad_line) : NULL;

      for (*head = 0; rows != NULL && *head < rows->len; ++*head)
        if (acies_row_is_headings (split->game, rows, *head, NULL, &split->tabled))
          return bad_line == 0 ? g_steal_pointer (&rows) : NULL;
      if (*separator == '\t' && bad_line == 0)
        tabbed = g_steal_pointer (&rows);
    }
  *head = G_MAXUINT;
  return g_steal_pointer (&tabbed);
}

GPtrArray *
acies_armies_split (const AciesGame *game, const char *text)
{
  g_autoptr (GPtrArray) armies = g_ptr_array_new_with_free_func (army_text_free);
  Split split = { game, armies };
  guint head = 0;
  g_autoptr (GPtrArray) rows = read_rows (&split, text, &head);

  if (rows != NULL && !split_across (&split, rows)
      && !(head < rows->len && split_by_column (&split, rows, head)))
    split_down (&split, rows, TRUE, 0);
  if (armies->len == 0)
    add_text (&split, g_strdup (text), NULL);
  return armies->len <= ACIES_MAX_ARMIES ? g_steal_pointer (&armies) : NULL;
}
