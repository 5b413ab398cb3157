#include "app/acies-preferences.h"

#include "model/acies-places.h"
#include "setup/acies-setup.h"

GSettings *
acies_get_settings (void)
{
  static GSettings *settings;

  if (settings != NULL)
    return settings;

  /* GLib alone would find the schema neither in a build folder nor under an unusual prefix. */
  g_autofree char *folder = acies_find_own_folder ("data", ACIES_SCHEMADIR);
  g_autoptr (GError) error = NULL;
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, TRUE, &error);
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, ACIES_APP_ID, FALSE) : NULL;

  settings =
      schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (ACIES_APP_ID);
  return settings;
}

char *
acies_preference_get (const char *subject, const char *key)
{
  g_autoptr (GVariant) choices = g_settings_get_value (acies_get_settings (), key);
  char *value = NULL;

  g_variant_lookup (choices, subject, "s", &value);
  return value;
}

void
acies_preference_set (const char *subject, const char *key, const char *value)
{
  g_autoptr (GVariant) choices = g_settings_get_value (acies_get_settings (), key);
  GVariantBuilder builder;
  GVariantIter iter;
  const char *other;
  const char *kept;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{ss}"));
  g_variant_iter_init (&iter, choices);
  while (g_variant_iter_next (&iter, "{&s&s}", &other, &kept))
    if (!g_str_equal (other, subject))
      g_variant_builder_add (&builder, "{ss}", other, kept);
  g_variant_builder_add (&builder, "{ss}", subject, value);
  g_settings_set_value (acies_get_settings (), key, g_variant_builder_end (&builder));
}

static void
migrate_choice (const char *group, const char *key, const char *value)
{
  GSettings *settings = acies_get_settings ();

  if (g_str_equal (group, "entries"))
    acies_preference_set (key, group, value);
  else if (g_strv_contains ((const char *[]){ "edition", "scale", "terrain", NULL }, key))
    acies_preference_set (group, key, value);
  else if (g_str_equal (key, "game") || g_str_equal (key, "paper"))
    g_settings_set_string (settings, key, value);
  else if (g_str_equal (key, "type"))
    g_settings_set_boolean (settings, "large-print", g_str_equal (value, "large"));
  else if (g_str_equal (key, "ink"))
    g_settings_set_boolean (settings, "ink-saving", g_str_equal (value, "saving"));
}

void
acies_preferences_migrate (void)
{
  g_autofree char *path =
      g_build_filename (g_get_user_config_dir (), "acies", "preferences.ini", NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();

  if (g_settings_get_boolean (acies_get_settings (), "key-file-read")
      || !g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL))
    return;

  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  for (char **group = groups; *group != NULL; group++)
    {
      g_auto (GStrv) keys = g_key_file_get_keys (file, *group, NULL, NULL);

      for (char **key = keys; *key != NULL; key++)
        {
          g_autofree char *value = g_key_file_get_string (file, *group, *key, NULL);

          if (value != NULL && g_utf8_validate (*group, -1, NULL)
              && g_utf8_validate (*key, -1, NULL))
            migrate_choice (*group, *key, value);
        }
    }
  g_settings_set_boolean (acies_get_settings (), "key-file-read", TRUE);
}

const AciesEntry *
acies_get_preferred_scale (const AciesGame *game)
{
  g_autofree char *id = acies_preference_get (game->id, "scale");
  const AciesEntry *scale = acies_game_find (game, ACIES_KIND_SCALE, id);

  return scale != NULL ? scale : acies_game_get_usual (game, ACIES_KIND_SCALE);
}

AciesBattle *
acies_new_preferred_battle (const AciesGame *game, int budget)
{
  AciesBattle *battle = acies_setup_new_battle (game, budget);
  const AciesEntry *scale = acies_get_preferred_scale (game);

  if (scale != acies_game_get_usual (game, ACIES_KIND_SCALE))
    battle->board->centimetres = acies_entry_number (scale, "centimetres");
  if (battle->board->hexes == NULL)
    battle->board->units = (AciesUnits) g_settings_get_enum (acies_get_settings (), "units");
  return battle;
}

AciesArmy *
acies_sign_army (AciesArmy *army)
{
  g_autofree char *player = g_settings_get_string (acies_get_settings (), "player");

  acies_set_text (&army->player, g_strstrip (player));
  return army;
}
