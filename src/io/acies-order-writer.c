#include "io/acies-cells.h"
#include "io/acies-order.h"
#include "rules/acies-ratings.h"

static const char *
term (const AciesGame *game, const char *id)
{
  return acies_game_plain_name_of (game, ACIES_KIND_TERM, id);
}

/* Returns: (transfer full): labels and their values, in turn. */
static GPtrArray *
list_headers (const AciesGame *game, const AciesArmy *army)
{
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) fields = acies_game_list_ratings (game, "army");
  g_autofree char *year = acies_years_to_string ((AciesYears){ army->year, army->year });
  g_auto (GStrv) notes = g_strsplit (army->notes != NULL ? army->notes : "", "\n", -1);
  const char *const own[][2] = { { "label-game", game->name },
                                 { "label-edition", game->edition->plain_name },
                                 { "label-army", army->name },
                                 { "label-player", army->player },
                                 { "label-year", year } };

  for (guint i = 0; i < G_N_ELEMENTS (own) + fields->len + g_strv_length (notes); i++)
    {
      guint nth = i - (guint) G_N_ELEMENTS (own);
      const AciesEntry *field = nth < fields->len ? fields->pdata[nth] : NULL;
      gboolean is_own = i < G_N_ELEMENTS (own);
      const char *value = is_own          ? own[i][1]
                          : field != NULL ? acies_ratings_get (army->ratings, field->id)
                                          : notes[nth - fields->len];

      if (value == NULL)
        continue;
      g_ptr_array_add (cells,
                       g_strdup (field != NULL ? field->plain_name
                                               : term (game, is_own ? own[i][0] : "label-notes")));
      g_ptr_array_add (cells, g_strdup (value));
    }
  return cells;
}

static void
append (GString *text, const char *part)
{
  if (part != NULL && *part != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", part);
}

static char *
describe_traits (const AciesGame *game, const AciesUnit *unit, const AciesGeneral *general)
{
  char *const *options = unit != NULL ? unit->options : general->options;
  GString *text = g_string_new (NULL);

  if (general != NULL
      && !acies_entry_flag (acies_game_find (game, ACIES_KIND_GRADE, general->grade), "implied"))
    append (text, acies_game_plain_name_of (game, ACIES_KIND_GRADE, general->grade));
  if (general != NULL && general->chief)
    append (text, term (game, "chief"));
  for (gsize i = 0; options != NULL && options[i] != NULL; i++)
    append (text, acies_game_plain_name_of (
                      game, unit != NULL ? ACIES_KIND_OPTION : ACIES_KIND_STATUS, options[i]));
  return g_string_free (text, FALSE);
}

/* One of @unit and @general is NULL. */
static void
write_line (GString *text, const AciesGame *game, const AciesUnit *unit,
            const AciesGeneral *general)
{
  const char *name = unit != NULL ? unit->name : general->name;
  g_autofree char *traits = describe_traits (game, unit, general);
  g_autofree char *ratings = acies_ratings_spell (game, unit != NULL ? "unit" : "general",
                                                  unit != NULL ? unit->ratings : general->ratings);
  g_autoptr (GString) details = g_string_new (name);

  g_string_replace (details, "\"", "\"\"", 0);
  if (name != NULL)
    g_string_append_c (g_string_prepend_c (details, '"'), '"');
  append (details, ratings);
  append (details, traits);
  if (unit == NULL)
    g_string_append_printf (text, "%s: %s", term (game, "general"),
                            details->len > 0 ? details->str : "\"\"");
  else
    g_string_append_printf (text, "%u %s %s", unit->count, unit->troop, details->str);
  if (unit != NULL && unit->notes != NULL)
    {
      g_autofree char *notes = g_strdelimit (g_strdup (unit->notes), "()\n", ' ');

      g_string_append_printf (text, " (%s)", notes);
    }
  g_string_append_c (text, '\n');
}

char *
acies_order_to_text (const AciesGame *game, const AciesArmy *army)
{
  g_autoptr (GPtrArray) headers = list_headers (game, army);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < headers->len; i += 2)
    g_string_append_printf (text, "%s: %s\n", (char *) headers->pdata[i],
                            (char *) headers->pdata[i + 1]);
  for (guint i = 0; i < army->commands->len; i++)
    {
      const AciesCommand *command = army->commands->pdata[i];

      g_string_append_c (text, '\n');
      if (command->name != NULL || (command->general == NULL && i > 0))
        g_string_append_printf (text, "%s: %s\n", term (game, "command"),
                                command->name != NULL ? command->name : "");
      if (command->general != NULL)
        write_line (text, game, NULL, command->general);
      for (guint j = 0; j < command->units->len; j++)
        {
          const AciesUnit *unit = command->units->pdata[j];

          if (unit->troop != NULL)
            write_line (text, game, unit, NULL);
          else
            g_string_append_printf (text, "%s\n", unit->unread);
        }
    }
  return g_string_free (text, FALSE);
}

typedef struct
{
  const AciesGame *game;
  GString *text;
  char separator;
  GPtrArray *fields;
} Table;

/* With neither @unit nor @general, the headings. */
static void
write_row (const Table *table, const char *command, const AciesUnit *unit,
           const AciesGeneral *general)
{
  static const char *const headings[] = { "order-command", "order-count",   "order-type",
                                          "order-name",    "order-options", "label-notes" };
  gboolean heads = unit == NULL && general == NULL;
  g_autofree char *count = unit != NULL ? g_strdup_printf ("%u", unit->count) : NULL;
  g_autofree char *traits = heads ? NULL : describe_traits (table->game, unit, general);
  g_autoptr (GPtrArray) cells = g_ptr_array_new ();
  const char *own[G_N_ELEMENTS (headings)] = { command, count, term (table->game, "general"),
                                               general != NULL ? general->name : NULL, traits };

  if (unit != NULL)
    {
      own[2] = unit->troop != NULL ? unit->troop : unit->unread;
      own[3] = unit->name;
      own[5] = unit->notes;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
    g_ptr_array_add (cells, (gpointer) (heads ? term (table->game, headings[i]) : own[i]));
  for (guint i = 0; i < table->fields->len; i++)
    {
      const AciesEntry *field = table->fields->pdata[i];

      g_ptr_array_add (cells, heads
                                  ? field->plain_name
                                  : (gpointer) acies_ratings_get (
                                      unit != NULL ? unit->ratings : general->ratings, field->id));
    }
  acies_cells_write_row (table->text, table->separator, (const char *const *) cells->pdata,
                         cells->len);
}

char *
acies_order_to_cells (const AciesGame *game, const AciesArmy *army, char separator)
{
  g_autoptr (GPtrArray) headers = list_headers (game, army);
  g_autoptr (GPtrArray) fields = acies_game_list_ratings (game, "unit");
  Table table = { game, g_string_new (NULL), separator, fields };

  g_ptr_array_extend_and_steal (fields, acies_game_list_ratings (game, "general"));
  for (guint i = 0; i < headers->len; i += 2)
    acies_cells_write_row (table.text, separator, (const char *const *) headers->pdata + i, 2);
  g_string_append_c (table.text, '\n');
  write_row (&table, NULL, NULL, NULL);
  for (guint i = 0; i < army->commands->len; i++)
    {
      const AciesCommand *command = army->commands->pdata[i];
      g_autofree char *label =
          command->name != NULL ? g_strdup (command->name) : g_strdup_printf ("%u", i + 1);

      if (command->general != NULL)
        write_row (&table, label, NULL, command->general);
      for (guint j = 0; j < command->units->len; j++)
        write_row (&table, label, command->units->pdata[j], NULL);
    }
  return g_string_free (table.text, FALSE);
}
