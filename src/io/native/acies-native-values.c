#include <glib/gi18n.h>

#include "io/native/acies-native-private.h"
#include "model/acies-shape.h"

/* Reads and writes the ids, lengths and paths that several parts of a file have. */

/* Far below overflow, even once armies are renumbered into a battle. */
#define MAX_ID 100000000

AciesId
acies_native_take_reference (AciesNativeReader *reader, xmlNode *node, const char *name)
{
  return (AciesId) acies_xml_take_int (&reader->xml, node, name, 1, MAX_ID);
}

AciesId
acies_native_take_id (AciesNativeReader *reader, xmlNode *node)
{
  AciesId id = acies_native_take_reference (reader, node, "id");

  if (id != 0 && !g_hash_table_add (reader->ids, GUINT_TO_POINTER (id)))
    acies_xml_fail (&reader->xml, node, ACIES_ERROR_INVALID, _ ("The id %u is used twice"), id);
  return id;
}

GPtrArray *
acies_native_take_at_most (AciesXml *xml, xmlNode *node, const char *name, guint most)
{
  GPtrArray *nodes = acies_xml_take_children (node, name);

  if (nodes->len > most)
    {
      acies_xml_fail (xml, nodes->pdata[most], ACIES_ERROR_TOO_LARGE,
                      _ ("The file has more than %u of <%s>"), most, name);
      g_ptr_array_set_size (nodes, 0);
    }
  return nodes;
}

void
acies_native_take_references (AciesNativeReader *reader, xmlNode *node, const char *name,
                              GArray *ids)
{
  g_autoptr (GPtrArray) nodes =
      acies_native_take_at_most (&reader->xml, node, name, ACIES_MAX_PIECES);

  for (guint i = 0; i < nodes->len; i++)
    {
      AciesId id = acies_native_take_reference (reader, nodes->pdata[i], "of");

      g_array_append_val (ids, id);
    }
}

void
acies_native_put_references (xmlNode *node, const char *name, const GArray *ids)
{
  for (guint i = 0; i < ids->len; i++)
    acies_xml_put_int (acies_xml_add (node, name), "of", g_array_index (ids, AciesId, i));
}

double
acies_native_take_length (AciesXml *xml, xmlNode *node, const char *name)
{
  return acies_xml_take_number (xml, node, name, -ACIES_MAX_LENGTH, ACIES_MAX_LENGTH);
}

void
acies_native_take_path (AciesXml *xml, xmlNode *node, const char *name, GArray *path)
{
  g_autofree char *text = acies_xml_take_text (node, name);
  g_auto (GStrv) pairs = g_strsplit (text != NULL ? text : "", " ", ACIES_MAX_PATH + 1);

  if (g_strv_length (pairs) > ACIES_MAX_PATH)
    acies_xml_fail (xml, node, ACIES_ERROR_TOO_LARGE, _ ("“%s” has more than %d points"), name,
                    ACIES_MAX_PATH);
  for (gsize i = 0; pairs[i] != NULL && xml->error == NULL; i++)
    {
      g_auto (GStrv) pair = g_strsplit (pairs[i], ",", 2);
      AciesPoint point;

      if (pair[0] == NULL)
        continue;
      if (pair[1] != NULL
          && acies_number_parse (pair[0], -ACIES_MAX_LENGTH, ACIES_MAX_LENGTH, &point.x)
          && acies_number_parse (pair[1], -ACIES_MAX_LENGTH, ACIES_MAX_LENGTH, &point.y))
        acies_path_add (path, point.x, point.y);
      else
        acies_xml_fail (xml, node, ACIES_ERROR_INVALID,
                        _ ("“%s” in “%s” is not a point such as 4.5,10"), pairs[i], name);
    }
}

void
acies_native_put_path (xmlNode *node, const char *name, const GArray *path)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < path->len; i++)
    {
      if (i > 0)
        g_string_append_c (text, ' ');
      acies_number_append (text, acies_path_at (path, i).x);
      g_string_append_c (text, ',');
      acies_number_append (text, acies_path_at (path, i).y);
    }
  acies_xml_put_text (node, name, path->len > 0 ? text->str : NULL);
}
