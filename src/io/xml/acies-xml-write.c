#include "io/xml/acies-xml.h"

#include "model/acies-geometry.h"

/* XML cannot hold most control characters, even escaped. */
static char *
dup_clean (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *clean = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);
      gboolean allowed = c >= ' ' ? c != 0xFFFE && c != 0xFFFF : strchr ("\t\n\r", (int) c) != NULL;

      g_string_append_unichar (clean, allowed ? c : ' ');
    }
  return g_string_free (clean, FALSE);
}

xmlDoc *
acies_xml_new_document (const char *root, int version)
{
  xmlDoc *doc = xmlNewDoc (NULL);

  xmlDocSetRootElement (doc, xmlNewDocNode (doc, NULL, (const xmlChar *) root, NULL));
  acies_xml_put_int (xmlDocGetRootElement (doc), "version", version);
  return doc;
}

xmlNode *
acies_xml_add (xmlNode *parent, const char *name)
{
  return xmlNewChild (parent, NULL, (const xmlChar *) name, NULL);
}

void
acies_xml_add_text (xmlNode *parent, const char *name, const char *text)
{
  g_autofree char *clean = text != NULL ? dup_clean (text) : NULL;

  if (clean != NULL)
    xmlNewTextChild (parent, NULL, (const xmlChar *) name, (const xmlChar *) clean);
}

void
acies_xml_put_text (xmlNode *node, const char *name, const char *text)
{
  g_autofree char *clean = text != NULL ? dup_clean (text) : NULL;

  if (clean != NULL)
    xmlNewProp (node, (const xmlChar *) name, (const xmlChar *) clean);
}

void
acies_xml_put_int (xmlNode *node, const char *name, gint64 value)
{
  if (value != 0)
    acies_xml_put_number (node, name, (double) value);
}

void
acies_number_append (GString *text, double number)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (text, g_ascii_formatd (buffer, sizeof buffer, "%.13g", acies_round (number)));
}

void
acies_xml_put_number (xmlNode *node, const char *name, double value)
{
  g_autoptr (GString) text = g_string_new (NULL);

  acies_number_append (text, value);
  acies_xml_put_text (node, name, text->str);
}

void
acies_xml_put_flag (xmlNode *node, const char *name, gboolean value)
{
  acies_xml_put_text (node, name, value ? "yes" : NULL);
}

void
acies_xml_put_set (xmlNode *node, const char *name, GStrv set)
{
  g_autofree char *text = set != NULL ? g_strjoinv (" ", set) : NULL;

  acies_xml_put_text (node, name, text);
}

void
acies_xml_put_rest (xmlNode *node, const char *rest)
{
  if (rest == NULL)
    return;

  g_autoptr (GBytes) bytes = g_bytes_new_static (rest, strlen (rest));
  g_autoptr (xmlDoc) doc = acies_xml_parse (bytes, "", NULL);
  g_return_if_fail (doc != NULL);

  const xmlNode *kept = xmlDocGetRootElement (doc);
  for (xmlAttr *attribute = kept->properties; attribute != NULL; attribute = attribute->next)
    {
      xmlChar *value = xmlNodeGetContent ((xmlNode *) attribute);
      xmlNs *space =
          attribute->ns != NULL ? xmlSearchNs (node->doc, node, attribute->ns->prefix) : NULL;

      if (attribute->ns != NULL && space == NULL)
        space = xmlNewNs (node, attribute->ns->href, attribute->ns->prefix);
      /* What this release now says wins over what it kept. */
      if (xmlHasNsProp (node, attribute->name, space != NULL ? space->href : NULL) == NULL)
        xmlNewNsProp (node, space, attribute->name, value);
      xmlFree (value);
    }
  for (xmlNode *child = kept->children; child != NULL; child = child->next)
    xmlAddChild (node, xmlDocCopyNode (child, node->doc, 1));
}

GBytes *
acies_xml_to_bytes (xmlDoc *doc)
{
  xmlChar *text = NULL;
  int size = 0;

  xmlDocDumpFormatMemoryEnc (doc, &text, &size, "UTF-8", 1);
  return g_bytes_new_with_free_func (text, (gsize) size, (GDestroyNotify) xmlFree, text);
}
