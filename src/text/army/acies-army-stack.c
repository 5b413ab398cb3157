#include "text/army/acies-army-split-private.h"
#include "text/army/acies-row-roles.h"
#include "text/army/acies-table-columns.h"

/* Armies that stand one under another. */

typedef struct
{
  GPtrArray *rows;
  AciesRowRole *roles;
  guint
      first[ACIES_ROW_ROLE_TROOPS + 1]; /* The first row of each role in this army, or G_MAXUINT. */
} Stack;

/* Headings are repeated for each command too, unless commands have a column, which starts again. */
static gboolean
heads_new_army (const AciesSplit *split, const Stack *stack, guint index)
{
  gpointer *rows = stack->rows->pdata;
  guint first = stack->first[ACIES_ROW_ROLE_HEADINGS];
  guint command = ACIES_NO_COLUMN;

  acies_cell_row_is_headings (split->game, stack->rows, index, &command, NULL);
  return acies_rows_equal (rows[first], rows[index])
         && (acies_game_has_hexes (split->game)
             || (command != ACIES_NO_COLUMN && index + 1 < stack->rows->len
                 && g_str_equal (acies_cell_row_get (rows[first + 1], command),
                                 acies_cell_row_get (rows[index + 1], command))));
}

/* Returns: where the next army begins, if row @index shows that one has; else zero. */
static guint
find_start (const AciesSplit *split, const Stack *stack, guint index)
{
  AciesRowRole role = stack->roles[index];
  gboolean labelled = role == ACIES_ROW_ROLE_ARMY || role == ACIES_ROW_ROLE_PLAYER;
  gboolean titled = FALSE;
  guint start = index;

  if (stack->first[role] > stack->first[ACIES_ROW_ROLE_TROOPS]
      || stack->first[ACIES_ROW_ROLE_TROOPS] == G_MAXUINT
      || !(labelled || role == ACIES_ROW_ROLE_FIRST_COMMAND
           || (role == ACIES_ROW_ROLE_HEADINGS && heads_new_army (split, stack, index))))
    return 0;
  for (; stack->roles[start - 1] >= ACIES_ROW_ROLE_HEADINGS
         && stack->roles[start - 1] <= ACIES_ROW_ROLE_FIELD;
       start--)
    titled |= stack->roles[start - 1] != ACIES_ROW_ROLE_HEADINGS;
  /* Under a command's heading, "Army" is that of an ally. */
  return (labelled || titled) && stack->roles[start - 1] != ACIES_ROW_ROLE_COMMAND ? start : 0;
}

/* Returns: (transfer full): the first row of each army, and then the number of rows. */
static GArray *
find_starts (const AciesSplit *split, Stack *stack)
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
  if (starts->len > 1 && stack->first[ACIES_ROW_ROLE_TROOPS] == G_MAXUINT)
    g_array_set_size (starts, starts->len - 1);
  return g_array_append_val (starts, stack->rows->len);
}

/* How many of the rows from @first, down to the first troops, have @role. */
static guint
count_above (const Stack *stack, guint first, AciesRowRole role)
{
  guint count = 0;

  for (guint i = first; i < stack->rows->len && stack->roles[i] != ACIES_ROW_ROLE_TROOPS; i++)
    count += stack->roles[i] == role;
  return count;
}

/* Returns: (transfer full) (nullable): the name in @row, unless it is left for the reader, which
 * finds years and list numbers in it. */
static char *
take_name (const AciesSplit *split, AciesCellRow *row, AciesRowRole role)
{
  guint lead = acies_cell_row_find_filled (row, 0);
  const char *cell = acies_cell_row_get (row, lead);
  const char *colon = strchr (cell, ':');

  if (!acies_game_has_hexes (split->game))
    {
      g_autofree char *field = g_strjoin (": ", acies_term (split->game, "label-army"), cell, NULL);

      if (role == ACIES_ROW_ROLE_TITLE)
        acies_cell_row_set (row, lead, field);
      return NULL;
    }
  if (role == ACIES_ROW_ROLE_ARMY)
    cell = colon != NULL && colon[1] != '\0'
               ? colon + 1
               : acies_cell_row_get (row, acies_cell_row_find_filled (row, lead + 1));
  return g_strstrip (g_strdup (cell));
}

/* The first @n_titles titles are the sheet's. So are the rules, and headings that an army lacks. */
static void
add_stacked (AciesSplit *split, const Stack *stack, guint first, guint end, guint n_titles)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  g_autofree char *name = NULL;
  gboolean headed = count_above (stack, first, ACIES_ROW_ROLE_HEADINGS) > 0;
  AciesRowRole naming = count_above (stack, first, ACIES_ROW_ROLE_ARMY) > 0 ? ACIES_ROW_ROLE_ARMY
                                                                            : ACIES_ROW_ROLE_TITLE;
  gboolean named = FALSE;
  guint i = 0;

  for (; i < first && stack->roles[i] != ACIES_ROW_ROLE_TROOPS; i++)
    if (stack->roles[i] == ACIES_ROW_ROLE_RULES
        || (stack->roles[i] == ACIES_ROW_ROLE_HEADINGS && !headed)
        || (stack->roles[i] == ACIES_ROW_ROLE_TITLE && n_titles > 0))
      {
        n_titles -= stack->roles[i] == ACIES_ROW_ROLE_TITLE;
        g_ptr_array_add (rows, stack->rows->pdata[i]);
      }
  for (i = first; i < end; i++)
    {
      if (stack->roles[i] == ACIES_ROW_ROLE_TITLE && n_titles > 0)
        n_titles--;
      else if (!named && stack->roles[i] == naming)
        {
          name = take_name (split, stack->rows->pdata[i], naming);
          named = TRUE;
          if (name != NULL)
            continue;
        }
      named |= stack->roles[i] == ACIES_ROW_ROLE_TROOPS;
      g_ptr_array_add (rows, stack->rows->pdata[i]);
    }
  acies_split_add (split, rows, name);
}

void
acies_split_down (AciesSplit *split, GPtrArray *rows, gboolean whole, guint n_titles)
{
  g_autofree AciesRowRole *roles = g_new0 (AciesRowRole, rows->len + 1);
  Stack stack = { rows, roles };

  for (guint i = 0; i < rows->len; i++)
    roles[i] = acies_cell_row_get_role (split->game, rows, i);

  g_autoptr (GArray) starts = find_starts (split, &stack);
  const guint *at = &g_array_index (starts, guint, 0);
  if (starts->len == 2 && whole)
    return;
  if (starts->len > 2)
    {
      guint all = count_above (&stack, 0, ACIES_ROW_ROLE_TITLE);

      n_titles = all - MIN (all, count_above (&stack, at[1], ACIES_ROW_ROLE_TITLE));
    }
  for (guint i = 0; i + 1 < starts->len && split->armies->len <= ACIES_MAX_ARMIES; i++)
    add_stacked (split, &stack, at[i], at[i + 1], n_titles);
}

void
acies_split_add_text (AciesSplit *split, const char *text, const char *name)
{
  AciesArmyText army = { g_strdup (text), g_strdup (name), split->tabled };

  g_ptr_array_add (split->armies, g_memdup2 (&army, sizeof army));
}

void
acies_split_add (AciesSplit *split, const GPtrArray *rows, const char *name)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0, line = 1; i < rows->len; i++, line++)
    {
      const AciesCellRow *row = rows->pdata[i];

      for (; line < row->line; line++)
        g_string_append_c (text, '\n');
      acies_cells_write_row (text, '\t', (const char *const *) row->cells->pdata, row->cells->len);
    }
  acies_split_add_text (split, text->str, name);
}
