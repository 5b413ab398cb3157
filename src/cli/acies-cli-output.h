#pragma once

#include <json-glib/json-glib.h>

/* Prints JSON and plain lists. */

/* Prints @object on one line. */
void acies_json_print (JsonObject *object);

/* Returns: (transfer none): a new array, the member @name of @object. */
JsonArray *acies_json_add_array (JsonObject *object, const char *name);

/* Returns: (transfer none): a new object at the end of @array. */
JsonObject *acies_json_add_object (JsonArray *array);

void acies_json_set_strings (JsonObject *object, const char *name, char *const *strings);

/* Prints a line of a listing: the two side by side, or as an object's "id" and "name". */
void acies_print_listed (const char *id, const char *name, gboolean json);
