#include "io/spreadsheet/acies-workbook-private.h"

#define ESCAPE_LENGTH (sizeof "_x000D_" - 1)

static xmlNode *
find_from (xmlNode *node, const char *name)
{
  while (node != NULL && (node->type != XML_ELEMENT_NODE || !g_str_equal (node->name, name)))
    node = node->next;
  return node;
}

/* The character that an escape at the start of @text stands for, or -1. */
static int
read_escape (const char *text)
{
  if (text[0] != '_' || text[1] != 'x' || !g_ascii_isxdigit (text[2]) || !g_ascii_isxdigit (text[3])
      || !g_ascii_isxdigit (text[4]) || !g_ascii_isxdigit (text[5]) || text[6] != '_')
    return -1;
  return (int) g_ascii_strtoll (text + 2, NULL, 16);
}

static void
append_text (GString *text, const xmlNode *node)
{
  xmlChar *content = node != NULL ? xmlNodeGetContent (node) : NULL;

  for (const char *p = (const char *) content; p != NULL && *p != '\0';)
    {
      int c = read_escape (p);

      if (c < 0)
        g_string_append_c (text, *p);
      else if (c > 0 && g_unichar_validate ((gunichar) c))
        g_string_append_unichar (text, (gunichar) c);
      p += c < 0 ? 1 : ESCAPE_LENGTH;
    }
  xmlFree (content);
}

xmlNode *
acies_ooxml_first (const xmlNode *parent, const char *name)
{
  return parent != NULL ? find_from (parent->children, name) : NULL;
}

xmlNode *
acies_ooxml_next (const xmlNode *node)
{
  return node != NULL ? find_from (node->next, (const char *) node->name) : NULL;
}

const char *
acies_ooxml_get (const xmlNode *node, const char *attribute)
{
  for (const xmlAttr *at = node != NULL ? node->properties : NULL; at != NULL; at = at->next)
    if (g_str_equal (at->name, attribute) && at->children != NULL && at->children->content != NULL)
      return (const char *) at->children->content;
  return "";
}

char *
acies_ooxml_dup_string (const xmlNode *node)
{
  GString *text = g_string_new (NULL);

  append_text (text, acies_ooxml_first (node, "t"));
  for (xmlNode *run = acies_ooxml_first (node, "r"); run != NULL; run = acies_ooxml_next (run))
    append_text (text, acies_ooxml_first (run, "t"));
  return g_string_free (text, FALSE);
}

char *
acies_ooxml_dup_text (const xmlNode *node)
{
  GString *text = g_string_new (NULL);

  append_text (text, node);
  return g_string_free (text, FALSE);
}
