#include "io/outline.h"

static const char *
or_empty (const char *text)
{
  return text != NULL ? text : "";
}

static void
add_details (GString *text, char **options, const char *name)
{
  for (; options != NULL && *options != NULL; options++)
    g_string_append_printf (text, " %s", *options);
  if (name != NULL)
    g_string_append_printf (text, " <%s>", name);
}

static void
add_units (GString *text, const GPtrArray *units, const AciesGeneral *general)
{
  for (guint i = 0; i < units->len; i++)
    {
      const AciesUnit *unit = units->pdata[i];

      g_string_append (text, i > 0 || general != NULL ? ", " : "");
      if (unit->troop == NULL)
        g_string_append_printf (text, "?%u", unit->unread_line);
      else
        g_string_append_printf (text, "%u %s%s%s", unit->count, unit->troop,
                                unit->quality != NULL ? " " : "", or_empty (unit->quality));
      add_details (text, unit->options, unit->name);
      if (general != NULL && general->host != 0 && general->host == unit->id)
        g_string_append_c (text, '*');
    }
}

char *
outline_troops (const AciesArmy *army)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < army->commands->len; i++)
    {
      const AciesCommand *command = army->commands->pdata[i];
      const AciesGeneral *general = command->general;

      if (command->name != NULL)
        g_string_append_printf (text, "[%s] ", command->name);
      if (general != NULL)
        {
          g_string_append_printf (text, "%s%s", general->grade, general->chief ? "!" : "");
          add_details (text, general->options, general->name);
        }
      add_units (text, command->units, general);
      g_string_append (text, " | ");
    }
  add_units (text, army->train, NULL);
  return g_string_free (text, FALSE);
}

char *
outline_header (const AciesArmy *army)
{
  return g_strdup_printf ("%s/%s/%s/%d/%s/%d/%s", or_empty (army->name), or_empty (army->player),
                          or_empty (army->list_number), army->year, army->edition, army->budget,
                          or_empty (army->notes));
}
