#include "io/native/acies-native.h"

#include <glib/gi18n.h>

#include "io/native/acies-native-private.h"

AciesDocument *
acies_native_read (GBytes *bytes, const char *name, GError **error)
{
  g_autoptr (xmlDoc) doc = acies_xml_parse (bytes, name, error);
  if (doc == NULL)
    return NULL;

  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  g_autoptr (AciesDocument) document = NULL;
  AciesNativeReader reader = { { name }, ids };
  xmlNode *root = xmlDocGetRootElement (doc);

  if (!acies_xml_is (root, "army") && !acies_xml_is (root, "battle") && !acies_xml_is (root, "list")
      && !acies_xml_is (root, "event"))
    acies_xml_fail (&reader.xml, root, ACIES_ERROR_INVALID,
                    _ ("The file holds <%s>, not an army, a battle, an army list or an event"),
                    (const char *) root->name);
  acies_xml_take_version (&reader.xml, root, ACIES_FORMAT_VERSION);
  if (!acies_xml_finish (&reader.xml, error))
    return NULL;

  if (acies_xml_is (root, "army"))
    document = acies_native_read_army_document (&reader, root);
  else if (acies_xml_is (root, "event"))
    document = acies_document_new_event (acies_native_read_event (&reader.xml, root));
  else if (acies_xml_is (root, "list"))
    document = acies_document_new_list (acies_native_read_list (&reader.xml, root));
  else
    document = acies_document_new_battle (acies_native_read_battle (&reader, root));
  return acies_xml_finish (&reader.xml, error) ? g_steal_pointer (&document) : NULL;
}

GBytes *
acies_native_write (const AciesDocument *document)
{
  const char *root = document->army != NULL ? "army" : document->event != NULL ? "event" : "battle";
  g_autoptr (xmlDoc) doc =
      acies_xml_new_document (document->list != NULL ? "list" : root, ACIES_FORMAT_VERSION);

  if (document->army != NULL)
    acies_native_write_army_document (xmlDocGetRootElement (doc), document);
  else if (document->event != NULL)
    acies_native_write_event (xmlDocGetRootElement (doc), document->event);
  else if (document->list != NULL)
    acies_native_write_list (xmlDocGetRootElement (doc), document->list);
  else
    acies_native_write_battle (xmlDocGetRootElement (doc), document->battle);
  return acies_xml_to_bytes (doc);
}
