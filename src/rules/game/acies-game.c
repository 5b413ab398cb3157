#include "rules/game/acies-game.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "model/acies-board-kind.h"
#include "rules/game/acies-language.h"
#include "rules/game/acies-procedures.h"

static void
index_figures (AciesGame *game, const AciesEntry *entry)
{
  for (guint i = 0; i < entry->figures->len; i++)
    {
      AciesFigure *figure = entry->figures->pdata[i];

      g_hash_table_insert (game->figures, figure->key, figure);
    }
  for (guint i = 0; i < entry->children->len; i++)
    index_figures (game, entry->children->pdata[i]);
}

AciesGame *
acies_game_new (void)
{
  static const AciesProcedures no_procedures = { 0 };
  static int made;
  AciesGame *game = g_new0 (AciesGame, 1);

  game->serial = (guint) g_atomic_int_add (&made, 1);
  for (AciesKind kind = 0; kind < ACIES_N_KINDS; kind++)
    {
      game->entries[kind] = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_entry_free);
      game->index[kind] = g_hash_table_new (g_str_hash, g_str_equal);
    }
  game->figures = g_hash_table_new (g_str_hash, g_str_equal);
  game->limits = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_limit_free);
  game->languages = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_language_free);
  game->procedures = &no_procedures;
  return game;
}

void
acies_game_free (AciesGame *game)
{
  for (AciesKind kind = 0; kind < ACIES_N_KINDS; kind++)
    {
      g_hash_table_unref (game->index[kind]);
      g_ptr_array_unref (game->entries[kind]);
    }
  if (game->vocabulary != NULL)
    game->free_vocabulary (game->vocabulary);
  g_clear_pointer (&game->period_names, g_bytes_unref);
  g_ptr_array_unref (game->languages);
  g_hash_table_unref (game->figures);
  g_ptr_array_unref (game->limits);
  g_free (game->id);
  g_free (game->name);
  g_free (game->unit);
  g_free (game->notice);
  g_strfreev (game->aliases);
  g_free (game);
}

void
acies_game_add (AciesGame *game, AciesEntry *entry)
{
  g_return_if_fail (acies_game_find (game, entry->kind, entry->id) == NULL);

  g_ptr_array_add (game->entries[entry->kind], entry);
  g_hash_table_insert (game->index[entry->kind], entry->id, entry);
  index_figures (game, entry);
  if (game->usual[entry->kind] == NULL
      || (acies_entry_flag (entry, "usual")
          && !acies_entry_flag (game->usual[entry->kind], "usual")))
    game->usual[entry->kind] = entry;
}

const AciesEntry *
acies_game_find (const AciesGame *game, AciesKind kind, const char *id)
{
  return id != NULL ? g_hash_table_lookup (game->index[kind], id) : NULL;
}

const char *
acies_game_name_of (const AciesGame *game, AciesKind kind, const char *id)
{
  const AciesEntry *entry = acies_game_find (game, kind, id);

  return entry != NULL && entry->name != NULL ? entry->name : id;
}

const char *
acies_game_plain_name_of (const AciesGame *game, AciesKind kind, const char *id)
{
  const AciesEntry *entry = acies_game_find (game, kind, id);

  return entry != NULL && entry->plain_name != NULL ? entry->plain_name : id;
}

const AciesEntry *
acies_game_get_usual (const AciesGame *game, AciesKind kind)
{
  return game->usual[kind];
}

const char *
acies_game_get_usual_id (const AciesGame *game, AciesKind kind)
{
  return game->usual[kind] != NULL ? game->usual[kind]->id : NULL;
}

const AciesEntry *
acies_game_get_format (const AciesGame *game, int budget)
{
  const GPtrArray *formats = game->entries[ACIES_KIND_FORMAT];
  const AciesEntry *nearest = NULL;
  int least = G_MAXINT;

  for (guint i = 0; i < formats->len; i++)
    {
      int gap = acies_entry_int (formats->pdata[i], "budget") - budget;
      int distance = 2 * abs (gap) + (gap > 0 ? 1 : 0);

      if (distance < least)
        {
          least = distance;
          nearest = formats->pdata[i];
        }
    }
  return nearest;
}

char *
acies_game_dup_title (const AciesGame *game)
{
  /* Translators: a game and its edition. */
  return g_strdup_printf (C_ ("game title", "%s, %s"), game->name, game->edition->name);
}

gboolean
acies_game_has_hexes (const AciesGame *game)
{
  return acies_entry_int (acies_game_get_usual (game, ACIES_KIND_FORMAT), "hex-columns") > 0;
}

const AciesBoardKind *
acies_game_get_board_kind (const AciesGame *game)
{
  return acies_board_kind_get (acies_game_has_hexes (game) ? ACIES_BOARD_HEXES : ACIES_BOARD_TABLE);
}

const AciesEntry *
acies_game_find_called (const AciesGame *game, AciesKind kind, const char *words)
{
  const GPtrArray *entries = game->entries[kind];

  for (guint i = 0; i < entries->len; i++)
    {
      const AciesEntry *entry = entries->pdata[i];

      if (g_str_equal (entry->id, words) || acies_set_has (entry->aliases, words))
        return entry;
    }

  /* Folding accents is slow, so it is done once and not for each entry. */
  g_autofree char *folded = acies_text_fold (words, -1);
  for (guint i = 0; i < entries->len; i++)
    {
      const AciesEntry *entry = entries->pdata[i];

      if (g_ascii_strcasecmp (entry->id, words) == 0 || acies_entry_has_alias (entry, words)
          || acies_game_has_word (game, entry->key, folded))
        return entry;
    }
  return NULL;
}

const AciesEntry *
acies_ace_get_entry (const AciesGame *game, const AciesAce *ace)
{
  g_autofree char *id = g_strdup_printf ("%d", acies_ace_get_number (ace));

  return acies_game_find (game, ACIES_KIND_ACE, id);
}

const char *
acies_game_name_break (const AciesGame *game)
{
  const AciesEntry *term = acies_game_find (game, ACIES_KIND_TERM, "break");

  return term != NULL ? term->name : _ ("Break value");
}

const char *
acies_term (const AciesGame *game, const char *id)
{
  return acies_game_plain_name_of (game, ACIES_KIND_TERM, id);
}
