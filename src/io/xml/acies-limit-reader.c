#include "io/xml/acies-limit-reader.h"

#include <glib/gi18n.h>

static const char *const measure_ids[ACIES_N_MEASURES] = {
  [ACIES_MEASURE_UNITS] = "units",       [ACIES_MEASURE_TRAIN] = "train",
  [ACIES_MEASURE_GENERALS] = "generals", [ACIES_MEASURE_COMMANDS] = "commands",
  [ACIES_MEASURE_POINTS] = "points",     [ACIES_MEASURE_VALUE] = "value",
  [ACIES_MEASURE_BUDGET] = "budget",     [ACIES_MEASURE_WORTH] = "worth",
  [ACIES_MEASURE_BASES] = "bases",
};

static const char *const scope_ids[ACIES_N_SCOPES] = { [ACIES_SCOPE_ARMY] = "army",
                                                       [ACIES_SCOPE_EACH_COMMAND] = "each-command",
                                                       [ACIES_SCOPE_ALLY] = "ally" };

static AciesAmount
take_amount (AciesXml *xml, xmlNode *node, const char *measure, const char *match)
{
  g_autofree char *text = acies_xml_take_text (node, match);
  g_autoptr (GError) error = NULL;
  AciesAmount amount = { acies_xml_take_choice (xml, node, measure, measure_ids, ACIES_N_MEASURES,
                                                ACIES_MEASURE_UNITS),
                         text != NULL ? acies_match_parse (text, &error) : NULL };

  if (error != NULL)
    acies_xml_fail (xml, node, ACIES_ERROR_INVALID, "%s", error->message);
  return amount;
}

AciesYears
acies_xml_take_years (AciesXml *xml, xmlNode *node, const char *name)
{
  g_autofree char *text = acies_xml_take_text (node, name);
  AciesYears years = { 0 };

  if (text != NULL && !acies_years_parse (text, &years))
    acies_xml_fail (xml, node, ACIES_ERROR_INVALID,
                    _ ("“%s” is “%s”, but must be years such as “310 BC to 25 AD” or “from 55 BC”"),
                    name, text);
  return years;
}

AciesFraction
acies_xml_take_fraction (AciesXml *xml, xmlNode *node, const char *name)
{
  g_autofree char *text = acies_xml_take_text (node, name);
  if (text == NULL)
    return (AciesFraction){ 0 };

  g_auto (GStrv) parts = g_strsplit (text, "/", 2);
  gint64 times = 0;
  gint64 over = 1;
  if (!g_ascii_string_to_signed (parts[0], 10, 0, ACIES_MAX_POINTS, &times, NULL)
      || (parts[1] != NULL
          && !g_ascii_string_to_signed (parts[1], 10, 1, ACIES_MAX_POINTS, &over, NULL)))
    acies_xml_fail (xml, node, ACIES_ERROR_INVALID,
                    _ ("“%s” is “%s”, but must be a whole number or a fraction such as 1/2"), name,
                    text);
  return (AciesFraction){ (int) times, (int) over };
}

/* "4", or "1/2" of the amount in "of" and "of-match". */
static AciesBound
take_bound (AciesXml *xml, xmlNode *node, const char *name)
{
  g_autofree char *text = acies_xml_take_text (node, name);
  if (text == NULL)
    return (AciesBound){ 0 };

  AciesFraction fraction = acies_xml_take_fraction (xml, node, name);
  AciesBound bound = { TRUE, fraction.times, fraction.over,
                       acies_xml_take_flag (xml, node, "round-up") };
  if (strchr (text, '/') != NULL)
    {
      bound.of = g_new (AciesAmount, 1);
      *bound.of = take_amount (xml, node, "of", "of-match");
    }
  return bound;
}

static char *
take_sentence (AciesXml *xml, xmlNode *node, const char *name, const AciesBound *bound)
{
  g_autofree char *text = bound->set ? acies_xml_need_text (xml, node, name) : NULL;

  return text != NULL ? g_strdup (_ (text)) : NULL;
}

AciesLimit *
acies_limit_read (AciesXml *xml, xmlNode *node, const char *rule)
{
  AciesLimit *limit = acies_limit_new (rule);

  limit->scope =
      acies_xml_take_choice (xml, node, "scope", scope_ids, ACIES_N_SCOPES, ACIES_SCOPE_ARMY);
  limit->ally = acies_xml_take_text (node, "ally");
  limit->amount = take_amount (xml, node, "measure", "match");
  limit->least = take_bound (xml, node, "least");
  limit->most = take_bound (xml, node, "most");
  limit->formats = acies_xml_take_set (node, "formats");
  limit->under = take_sentence (xml, node, "under", &limit->least);
  limit->over = take_sentence (xml, node, "over", &limit->most);
  return limit;
}
