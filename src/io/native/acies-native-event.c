#include <glib/gi18n.h>

#include "io/native/acies-native-private.h"
#include "io/xml/acies-limit-reader.h"

#define MOST_RULINGS 5000

static const char *const clause_ids[ACIES_N_CLAUSE_KINDS] = {
  "ban",         "least",      "most",         "least-share",  "most-share",
  "least-spend", "most-spend", "list-minimum", "command-share"
};
static const char *const standing_ids[] = {
  [ACIES_STANDING_BOOK] = "book", [ACIES_STANDING_HOUSE] = "house"
};

static void
read_clause (AciesXml *xml, xmlNode *node, AciesTheme *theme)
{
  AciesClause *clause = acies_theme_add_clause (
      theme,
      acies_xml_take_choice (xml, node, "kind", clause_ids, ACIES_N_CLAUSE_KINDS, ACIES_CLAUSE_BAN),
      0);

  clause->number = (int) acies_xml_take_int (
      xml, node, "number", 0, clause->kind >= ACIES_CLAUSE_LEAST_SHARE ? 100 : ACIES_MAX_UNITS);
  clause->troops = acies_xml_take_set (node, "troops");
  clause->categories = acies_xml_take_set (node, "categories");
  clause->options = acies_xml_take_set (node, "options");
  clause->qualities = acies_xml_take_set (node, "qualities");
  clause->kept = acies_xml_take_rest (node);
}

static void
read_theme (AciesXml *xml, xmlNode *node, AciesTheme *theme)
{
  g_autoptr (GPtrArray) clauses = acies_native_take_at_most (xml, node, "limit", ACIES_MAX_CLAUSES);

  theme->years = acies_xml_take_years (xml, node, "years");
  theme->sections = acies_xml_take_text (node, "sections");
  theme->lists = acies_xml_take_text (node, "lists");
  theme->except = acies_xml_take_text (node, "except");
  for (guint i = 0; i < clauses->len; i++)
    read_clause (xml, clauses->pdata[i], theme);
}

static void
write_theme (xmlNode *node, const AciesTheme *theme)
{
  g_autofree char *years = acies_years_to_string (theme->years);

  acies_xml_put_text (node, "years", years);
  acies_xml_put_text (node, "sections", theme->sections);
  acies_xml_put_text (node, "lists", theme->lists);
  acies_xml_put_text (node, "except", theme->except);
  for (guint i = 0; i < theme->clauses->len; i++)
    {
      const AciesClause *clause = theme->clauses->pdata[i];
      xmlNode *child = acies_xml_add (node, "limit");

      acies_xml_put_text (child, "kind", clause_ids[clause->kind]);
      acies_xml_put_int (child, "number", clause->number);
      acies_xml_put_set (child, "troops", clause->troops);
      acies_xml_put_set (child, "categories", clause->categories);
      acies_xml_put_set (child, "options", clause->options);
      acies_xml_put_set (child, "qualities", clause->qualities);
      acies_xml_put_rest (child, clause->kept);
    }
}

static void
read_rulings (AciesXml *xml, xmlNode *node, AciesEvent *event)
{
  g_autoptr (GPtrArray) nodes = acies_native_take_at_most (xml, node, "figure", MOST_RULINGS);

  for (guint i = 0; i < nodes->len; i++)
    {
      g_autofree char *key = acies_xml_need_text (xml, nodes->pdata[i], "key");
      g_autofree char *text = acies_xml_need_text (xml, nodes->pdata[i], "value");

      acies_event_add_ruling (event, key, text,
                              acies_xml_take_choice (xml, nodes->pdata[i], "standing", standing_ids,
                                                     G_N_ELEMENTS (standing_ids),
                                                     ACIES_STANDING_BOOK));
    }
}

AciesEvent *
acies_native_read_event (AciesXml *xml, xmlNode *node)
{
  AciesEvent *event = acies_event_new (NULL, NULL);
  g_autofree char *commands = acies_xml_take_text (node, "commands");
  g_autoptr (GPtrArray) rounds = acies_native_take_at_most (xml, node, "round", ACIES_MAX_ROUNDS);

  event->game = acies_xml_need_text (xml, node, "game");
  event->edition = acies_xml_need_text (xml, node, "edition");
  event->name = acies_xml_take_text (node, "name");
  event->budget = (int) acies_xml_take_int (xml, node, "budget", 0, ACIES_MAX_POINTS);
  event->joint_budget = (int) acies_xml_take_int (xml, node, "joint-budget", 0, ACIES_MAX_POINTS);
  event->required = acies_xml_take_set (node, "required");
  event->width = acies_xml_take_number (xml, node, "width", 0, ACIES_MAX_LENGTH);
  event->depth = acies_xml_take_number (xml, node, "depth", 0, ACIES_MAX_LENGTH);
  event->notes = acies_xml_take_child_text (node, "notes");
  if (commands != NULL && !acies_range_parse (commands, &event->commands))
    acies_xml_fail (xml, node, ACIES_ERROR_INVALID,
                    _ ("“commands” is “%s”, but must be a number or a range such as 2-4"),
                    commands);
  read_theme (xml, node, event->themes->pdata[0]);
  for (guint i = 0; i < rounds->len; i++)
    {
      AciesTheme *theme = acies_event_add_theme (event);

      theme->name = acies_xml_take_text (rounds->pdata[i], "name");
      read_theme (xml, rounds->pdata[i], theme);
      theme->kept = acies_xml_take_rest (rounds->pdata[i]);
    }
  read_rulings (xml, node, event);
  event->kept = acies_xml_take_rest (node);
  return event;
}

void
acies_native_write_event (xmlNode *node, const AciesEvent *event)
{
  g_autofree char *commands = acies_range_format (event->commands, "-");

  acies_xml_put_text (node, "game", event->game);
  acies_xml_put_text (node, "edition", event->edition);
  acies_xml_put_text (node, "name", event->name);
  acies_xml_put_int (node, "budget", event->budget);
  acies_xml_put_int (node, "joint-budget", event->joint_budget);
  acies_xml_put_text (node, "commands", commands);
  acies_xml_put_set (node, "required", event->required);
  if (event->width > 0)
    acies_xml_put_number (node, "width", event->width);
  if (event->depth > 0)
    acies_xml_put_number (node, "depth", event->depth);
  acies_xml_add_text (node, "notes", event->notes);
  write_theme (node, event->themes->pdata[0]);
  for (guint i = 1; i < event->themes->len; i++)
    {
      const AciesTheme *theme = event->themes->pdata[i];
      xmlNode *round = acies_xml_add (node, "round");

      acies_xml_put_text (round, "name", theme->name);
      write_theme (round, theme);
      acies_xml_put_rest (round, theme->kept);
    }
  for (guint i = 0; i < event->rulings->len; i++)
    {
      const AciesRuling *ruling = event->rulings->pdata[i];
      xmlNode *figure = acies_xml_add (node, "figure");

      acies_xml_put_text (figure, "key", ruling->key);
      acies_xml_put_text (figure, "value", ruling->text);
      acies_xml_put_text (figure, "standing", standing_ids[ruling->standing]);
    }
  acies_xml_put_rest (node, event->kept);
}
