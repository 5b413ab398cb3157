#include "io/acies-files.h"

#include "io/acies-native.h"
#include "rules/acies-prices.h"

static GBytes *
write_native (const AciesDocument *document, const AciesGame *game)
{
  g_autoptr (AciesDocument) pinned = acies_document_copy (document);
  g_autoptr (GPtrArray) armies = acies_document_list_armies (pinned);

  for (guint i = 0; i < armies->len; i++)
    acies_army_pin_prices (game, armies->pdata[i]);
  return acies_native_write (pinned);
}

gboolean
acies_path_is_native (const char *path)
{
  return acies_path_has_extension (path, ".acies");
}

AciesDocument *
acies_document_load (AciesCatalogue *catalogue, const char *path, const AciesImportOptions *options,
                     GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GBytes) bytes = acies_file_read (path, error);
  g_autoptr (AciesDocument) document =
      bytes != NULL ? acies_native_read (bytes, name, error) : NULL;

  if (document == NULL)
    return NULL;
  if (acies_catalogue_get_game (catalogue, acies_document_get_game (document),
                                acies_document_get_edition (document), error)
      == NULL)
    {
      g_prefix_error (error, "%s: ", name);
      return NULL;
    }
  return g_steal_pointer (&document);
}

gboolean
acies_document_save (const AciesDocument *document, const AciesGame *game, const char *path,
                     GError **error)
{
  g_autoptr (GBytes) bytes = write_native (document, game);

  return acies_file_replace (path, bytes, error);
}
