#include "app/acies-games.h"

#include "app/acies-preferences.h"
#include "app/widgets/acies-controls.h"

struct _AciesGames
{
  GObject parent_instance;

  AciesCatalogue *catalogue;
};

G_DEFINE_FINAL_TYPE (AciesGames, acies_games, G_TYPE_OBJECT)

static AciesGames *default_games;
static guint reloaded_signal;

static void
acies_games_finalize (GObject *object)
{
  acies_catalogue_free (ACIES_GAMES (object)->catalogue);
  G_OBJECT_CLASS (acies_games_parent_class)->finalize (object);
}

static void
acies_games_class_init (AciesGamesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = acies_games_finalize;
  reloaded_signal = g_signal_new ("reloaded", ACIES_TYPE_GAMES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
acies_games_init (AciesGames *self)
{
  self->catalogue = acies_catalogue_new_default ();
}

AciesGames *
acies_games_new (void)
{
  AciesGames *self = g_object_new (ACIES_TYPE_GAMES, NULL);

  if (default_games == NULL)
    g_set_weak_pointer (&default_games, self);
  return self;
}

AciesGames *
acies_games_get_default (void)
{
  return default_games;
}

AciesCatalogue *
acies_get_catalogue (void)
{
  return default_games->catalogue;
}

void
acies_reload_catalogue (void)
{
  acies_catalogue_reload (acies_get_catalogue ());
  g_signal_emit (default_games, reloaded_signal, 0);
}

GPtrArray *
acies_list_games (void)
{
  g_auto (GStrv) ids = acies_catalogue_list_games (acies_get_catalogue ());
  GPtrArray *games = g_ptr_array_new ();

  for (gsize i = 0; ids[i] != NULL; i++)
    {
      const AciesGame *game = acies_catalogue_get_game (acies_get_catalogue (), ids[i], NULL, NULL);

      if (game != NULL)
        g_ptr_array_add (games, (gpointer) game);
    }
  return games;
}

GPtrArray *
acies_list_game_names (void)
{
  g_auto (GStrv) ids = acies_catalogue_list_games (acies_get_catalogue ());
  GPtrArray *choices = acies_choices_new ();

  for (gsize i = 0; ids[i] != NULL; i++)
    {
      g_autofree char *name = acies_catalogue_dup_game_name (acies_get_catalogue (), ids[i], NULL);

      if (name != NULL)
        acies_choices_add (choices, ids[i], name, FALSE);
    }
  return choices;
}

const AciesGame *
acies_get_game (const AciesDocument *document)
{
  return acies_catalogue_get_document_game (acies_get_catalogue (), document, NULL);
}

const AciesGame *
acies_get_usual_game (void)
{
  AciesCatalogue *catalogue = acies_get_catalogue ();
  g_auto (GStrv) ids = acies_catalogue_list_games (catalogue);
  g_autofree char *id = g_settings_get_string (acies_get_settings (), "game");
  const AciesGame *game = *id != '\0' ? acies_catalogue_get_game (catalogue, id, NULL, NULL) : NULL;

  for (gsize i = 0; game == NULL; i++)
    game = acies_catalogue_get_game (catalogue, ids[i], NULL, NULL);

  g_autofree char *edition = acies_preference_get (game->id, "edition");
  const AciesGame *chosen = acies_catalogue_get_game (catalogue, game->id, edition, NULL);
  return chosen != NULL ? chosen : game;
}
