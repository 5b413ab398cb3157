#include "cli/acies-cli-output.h"

void
acies_json_print (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = json_to_string (node, FALSE);

  g_print ("%s\n", text);
}

JsonArray *
acies_json_add_array (JsonObject *object, const char *name)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (object, name, array);
  return array;
}

JsonObject *
acies_json_add_object (JsonArray *array)
{
  JsonObject *object = json_object_new ();

  json_array_add_object_element (array, object);
  return object;
}

void
acies_json_set_strings (JsonObject *object, const char *name, char *const *strings)
{
  JsonArray *array = acies_json_add_array (object, name);

  for (gsize i = 0; strings != NULL && strings[i] != NULL; i++)
    json_array_add_string_element (array, strings[i]);
}

void
acies_print_listed (const char *id, const char *name, gboolean json)
{
  if (!json)
    {
      g_print ("%-18s %s\n", id, name);
      return;
    }

  g_autoptr (JsonObject) object = json_object_new ();
  json_object_set_string_member (object, "id", id);
  json_object_set_string_member (object, "name", name);
  acies_json_print (object);
}
