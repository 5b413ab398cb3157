#include "io/export/acies-order-writer.h"
#include "rules/army/acies-ratings.h"
#include "text/cells/acies-cells.h"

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
    append (text, acies_term (game, "chief"));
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
    g_string_append_printf (text, "%s: %s", acies_term (game, "general"),
                            details->len > 0 ? details->str : "\"\"");
  else
    g_string_append_printf (text, "%u %s %s", unit->count, unit->troop, details->str);
  if (unit != NULL && unit->notes != NULL)
    {
      g_autofree char *notes = acies_text_quote (unit->notes);

      g_string_append_printf (text, " (%s)", notes);
    }
  g_string_append_c (text, '\n');
}

void
acies_order_write_lines (const AciesGame *game, const AciesArmy *army, GString *text)
{
  for (guint i = 0; i < army->commands->len; i++)
    {
      const AciesCommand *command = army->commands->pdata[i];
      g_autofree char *name = acies_text_quote (command->name != NULL ? command->name : "");

      g_string_append_c (text, '\n');
      if (command->name != NULL || (command->general == NULL && i > 0))
        g_string_append_printf (text, "%s: %s\n", acies_term (game, "command"), name);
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
  const char *own[G_N_ELEMENTS (headings)] = { command, count, acies_term (table->game, "general"),
                                               general != NULL ? general->name : NULL, traits };

  if (unit != NULL)
    {
      own[2] = unit->troop != NULL ? unit->troop : unit->unread;
      own[3] = unit->name;
      own[5] = unit->notes;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
    g_ptr_array_add (cells, (gpointer) (heads ? acies_term (table->game, headings[i]) : own[i]));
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

void
acies_order_write_cells (const AciesGame *game, const AciesArmy *army, char separator,
                         GString *text)
{
  g_autoptr (GPtrArray) fields = acies_game_list_ratings (game, "unit");
  Table table = { game, text, separator, fields };

  g_ptr_array_extend_and_steal (fields, acies_game_list_ratings (game, "general"));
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
}
