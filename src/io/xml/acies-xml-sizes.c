#include <glib/gi18n.h>

#include "io/xml/acies-xml.h"

/* Refuses texts that would take minutes to check or print. Each limit is far above real use. */

#define MOST_LETTERS 50000
#define MOST_LETTERS_IN_FILE 2000000
#define MOST_LINES_IN_FILE 10000
#define MOST_OPTIONS 200

/* Shorter values are ids and numbers, which are counted as tags and attributes. */
#define LEAST_COUNTED 100

typedef struct
{
  AciesXml *xml;
  glong letters;
  guint lines;
} Tally;

static gboolean
is_among (const char *name, const char *a, const char *b)
{
  return g_str_equal (name, a) || g_str_equal (name, b);
}

static guint
count_runs (const char *text, const char *separators)
{
  guint count = 0;

  for (text += strspn (text, separators); *text != '\0'; text += strspn (text, separators))
    {
      text += strcspn (text, separators);
      count++;
    }
  return count;
}

static guint
count_breaks (const char *text)
{
  guint count = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    count += *text == '\n' || *text == '\r' || g_utf8_get_char (text) == 0x2028
             || g_utf8_get_char (text) == 0x2029;
  return count;
}

/* Pictures and outlines have limits of their own. */
static void
check_text (Tally *tally, const xmlNode *node, const char *name, const char *text)
{
  if (text == NULL || strnlen (text, LEAST_COUNTED) < LEAST_COUNTED || g_str_equal (name, "data")
      || is_among (name, "outline", "spine"))
    return;

  glong letters = g_utf8_strlen (text, -1);
  tally->letters += letters;
  tally->lines += count_breaks (text);
  if (is_among (name, "options", "ratings") && count_runs (text, " \t\n,") > MOST_OPTIONS)
    acies_xml_fail (tally->xml, node, ACIES_ERROR_TOO_LARGE, _ ("“%s” may have at most %d entries"),
                    name, MOST_OPTIONS);
  else if (letters > MOST_LETTERS)
    acies_xml_fail (tally->xml, node, ACIES_ERROR_TOO_LARGE, _ ("“%s” may have at most %d letters"),
                    name, MOST_LETTERS);
  else if (tally->letters > MOST_LETTERS_IN_FILE || tally->lines > MOST_LINES_IN_FILE)
    acies_xml_fail (tally->xml, node, ACIES_ERROR_TOO_LARGE,
                    _ ("The texts in a file may have at most %d letters and %d lines"),
                    MOST_LETTERS_IN_FILE, MOST_LINES_IN_FILE);
}

static gboolean
has_text (const xmlNode *node)
{
  for (const xmlNode *child = node->children; child != NULL; child = child->next)
    if ((child->type == XML_TEXT_NODE || child->type == XML_CDATA_SECTION_NODE)
        && !xmlIsBlankNode (child))
      return TRUE;
  return FALSE;
}

static void
check_element (Tally *tally, xmlNode *node)
{
  for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
    if (attribute->children != NULL)
      check_text (tally, node, (const char *) attribute->name,
                  (const char *) attribute->children->content);

  /* A text may be in many pieces, between comments or unknown tags. */
  if (has_text (node))
    {
      xmlChar *text = xmlNodeGetContent (node);

      check_text (tally, node, (const char *) node->name, (const char *) text);
      xmlFree (text);
    }
  for (xmlNode *child = xmlFirstElementChild (node); child != NULL && tally->xml->error == NULL;
       child = xmlNextElementSibling (child))
    check_element (tally, child);
}

void
acies_xml_check_sizes (AciesXml *xml, xmlNode *root)
{
  check_element (&(Tally){ xml }, root);
}
