#include "io/acies-import.h"

#include <glib/gi18n.h>

#include "io/acies-book.h"
#include "io/acies-draft.h"
#include "io/acies-order.h"
#include "model/acies-ids.h"
#include "rules/acies-language.h"

/* A list names its game near the top. */
#define GAME_LINES 12
#define MOST_BYTES ((gsize) 2 * 1024 * 1024)
#define MOST_LINES (4 * ACIES_MAX_UNITS)

/* The length of the "csv" in a line of "```csv". */
static gsize
measure_language (const char *text)
{
  gsize length = strspn (text, "abcdefghijklmnopqrstuvwxyz");

  return text[length] == '\n' || text[length] == '\r' ? length : 0;
}

char *
acies_text_tidy (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *plain = g_string_sized_new (strlen (valid));

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      /* The fence of a block of code, as forums and chats set off a list. */
      if (g_str_has_prefix (p, "```") && (plain->len == 0 || plain->str[plain->len - 1] == '\n'))
        {
          p += 2 + measure_language (p + 3);
          continue;
        }
      if (c == 0xfeff || c == 0x200b || c == 0xad || (c == '\r' && p[1] == '\n'))
        continue;
      if (c == '\r' || c == '\n' || c == 0x2028 || c == 0x2029)
        c = '\n';
      else if (c != '\t' && (g_unichar_iscntrl (c) || g_unichar_isspace (c) || (c | 1) == 0xffff))
        c = ' ';
      g_string_append_unichar (plain, c);
    }

  /* Excel's note of the separator. */
  if (g_ascii_strncasecmp (plain->str, "sep=", 4) == 0)
    g_string_erase (plain, 0, (gssize) strcspn (plain->str, "\n"));
  return g_string_free (plain, FALSE);
}

static gboolean
is_troop_code (const AciesGame *game, const char *word)
{
  g_autofree char *code = g_ascii_strup (word, -1);

  return game != NULL && acies_game_find (game, ACIES_KIND_TROOP, code) != NULL;
}

/* "BI" is short for Basic Impetus, unless @usual, which may be NULL, has troops of that name. */
static gboolean
names_game (const AciesGame *game, const AciesGame *usual, const char *text)
{
  g_autofree char *bare = g_strdelimit (g_strdup (text), "\"", ' ');
  g_autoptr (AciesLine) unquoted =
      acies_line_new (*text == '"' ? acies_game_for_text (game, bare) : game, bare);
  /* Words in quotes are a name, but for a cell beside "Game". */
  g_autoptr (AciesLine) line =
      acies_line_new (game, acies_span_term (unquoted->span, 0, "label-game") > 0 ? bare : text);

  for (guint i = 0; i < line->span.n; i++)
    if (acies_span_match (line->span, i, ACIES_PHRASE_GAME, NULL) != NULL
        && !is_troop_code (usual, line->span.words[i].text))
      return TRUE;
  return FALSE;
}

static const AciesGame *
choose_game (AciesCatalogue *catalogue, char **lines, const AciesImportOptions *options,
             GError **error)
{
  g_auto (GStrv) ids = acies_catalogue_list_games (catalogue);
  const char *id = options->game;
  const AciesGame *usual =
      id == NULL && options->usual_game != NULL
          ? acies_catalogue_get_game (catalogue, options->usual_game, NULL, NULL)
          : NULL;

  for (guint i = 0; id == NULL && i < GAME_LINES && lines[i] != NULL; i++)
    for (guint k = 0; id == NULL && ids[k] != NULL; k++)
      {
        const AciesGame *game = acies_catalogue_get_game (catalogue, ids[k], NULL, NULL);

        if (game != NULL && names_game (game, usual, lines[i]))
          id = ids[k];
      }
  if (id == NULL)
    id = options->usual_game != NULL ? options->usual_game : ids[0];

  const char *edition = options->edition;
  if (edition == NULL && (options->usual_game == NULL || g_str_equal (id, options->usual_game)))
    edition = options->usual_edition;
  return acies_catalogue_get_game (catalogue, id, edition, error);
}

static void
link_hosts (const AciesDraft *draft)
{
  for (guint i = 0; i < draft->commands->len; i++)
    {
      const AciesDraftCommand *command = draft->commands->pdata[i];
      AciesGeneral *general = command->command->general;

      if (general != NULL && g_ptr_array_find (command->command->units, command->host, NULL))
        general->host = command->host->id;
    }
}

/* Reads the list once, given @habits, and leaves in them what it saw. */
static AciesArmy *
read_list (const AciesGame *game, const char *text, char **lines, const char *name,
           AciesListHabits *habits, GError **error)
{
  g_autoptr (AciesArmy) army = acies_army_new (game->id, game->edition->id);
  g_autoptr (AciesDraft) draft = acies_draft_new (game, army, name);
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();

  draft->known = *habits;
  if (!acies_draft_read_cells (draft, text))
    while (lines[draft->line] != NULL && draft->error == NULL)
      acies_draft_read_line (draft, lines[draft->line++]);
  if (draft->error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&draft->error));
      return NULL;
    }
  if (draft->n_read == 0 && !draft->seen.headed)
    {
      draft->line = 1;
      acies_draft_fail (draft, ACIES_ERROR_INVALID, _ ("No troops of %s were found."), game->name);
      g_propagate_error (error, g_steal_pointer (&draft->error));
      return NULL;
    }

  acies_draft_finish (draft);
  acies_army_collect_ids (army, ids);
  acies_ids_settle (ids);
  link_hosts (draft);
  *habits = draft->seen;
  return g_steal_pointer (&army);
}

/* The volume that the text names is read again, since it has types of its own. */
static AciesArmy *
import_order (AciesCatalogue *catalogue, const AciesGame *game, const char *text, const char *name,
              const AciesImportOptions *options, GError **error)
{
  g_autoptr (AciesArmy) army = acies_army_new (game->id, game->edition->id);
  AciesOrder order = { game, army };

  if (!acies_order_read (&order, text, name, error))
    return NULL;
  if (options->edition == NULL && order.edition != NULL
      && !g_str_equal (order.edition, game->edition->id))
    {
      game = acies_catalogue_get_game (catalogue, game->id, order.edition, error);
      return game != NULL ? import_order (catalogue, acies_game_for_text (game, text), text, name,
                                          options, error)
                          : NULL;
    }
  army->year = options->year != 0 ? options->year : army->year;
  return g_steal_pointer (&army);
}

const AciesGame *
acies_import_begin (AciesCatalogue *catalogue, const char *text, const char *name,
                    const AciesImportOptions *options, char **plain, GError **error)
{
  if (strlen (text) > MOST_BYTES)
    {
      g_autofree char *limit = g_format_size_full (MOST_BYTES, G_FORMAT_SIZE_IEC_UNITS);

      g_set_error (error, ACIES_ERROR, ACIES_ERROR_TOO_LARGE,
                   _ ("%s:1: A list may hold at most %s of text."), name, limit);
      return NULL;
    }

  *plain = acies_text_tidy (text);

  g_auto (GStrv) lines = g_strsplit (*plain, "\n", MOST_LINES + 1);
  if (g_strv_length (lines) > MOST_LINES)
    {
      g_set_error (error, ACIES_ERROR, ACIES_ERROR_TOO_LARGE,
                   _ ("%s:%d: A list may have at most %d lines."), name, MOST_LINES, MOST_LINES);
      return NULL;
    }

  const AciesGame *game = choose_game (catalogue, lines, options, error);
  if (game == NULL)
    g_prefix_error (error, "%s: ", name);
  return game != NULL ? acies_game_for_text (game, *plain) : NULL;
}

AciesArmy *
acies_army_import (AciesCatalogue *catalogue, const char *text, const char *name,
                   const AciesImportOptions *options, GError **error)
{
  static const AciesImportOptions none = { 0 };

  g_return_val_if_fail (catalogue != NULL && text != NULL && name != NULL, NULL);
  options = options != NULL ? options : &none;

  g_autofree char *plain = NULL;
  const AciesGame *game = acies_import_begin (catalogue, text, name, options, &plain, error);
  if (game == NULL)
    return NULL;
  if (acies_game_has_hexes (game))
    return import_order (catalogue, game, plain, name, options, error);

  g_auto (GStrv) lines = g_strsplit (plain, "\n", -1);
  AciesListHabits habits = { 0 };
  g_autoptr (AciesArmy) first = read_list (game, plain, lines, name, &habits, error);
  if (first != NULL && options->edition == NULL && habits.edition != NULL)
    game = acies_catalogue_get_game (catalogue, game->id, habits.edition, error);
  if (first == NULL || game == NULL)
    return NULL;

  AciesArmy *army =
      read_list (acies_game_for_text (game, plain), plain, lines, name, &habits, error);
  if (army == NULL)
    return NULL;
  if (options->year != 0)
    army->year = options->year;
  if (options->budget != 0)
    army->budget = options->budget;
  if (army->budget == 0)
    army->budget = acies_entry_int (acies_game_get_usual (game, ACIES_KIND_FORMAT), "budget");
  acies_book_resolve (acies_catalogue_get_book (catalogue), game, army, TRUE);
  return army;
}

/* Returns FALSE, with @army half changed, if @text is not wholly understood. */
static gboolean
read_in_place (const AciesGame *game, AciesArmy *army, AciesId id, const char *text)
{
  g_autoptr (AciesDraft) draft = acies_draft_new (game, army, "");
  g_autoptr (GPtrArray) following = g_ptr_array_new ();
  AciesCommand *command = NULL;
  AciesUnit *row = acies_army_find_unit (army, id, &command);
  GPtrArray *units = command != NULL ? command->units : army->train;
  guint index = 0;

  if (g_ptr_array_find (army->commands, command, &index))
    draft->current = draft->commands->pdata[index];
  g_ptr_array_find (units, row, &index);
  while (units->len > index + 1 && command != NULL)
    g_ptr_array_add (following, g_ptr_array_steal_index (units, index + 1));
  g_ptr_array_remove_index (units, index);

  draft->started = draft->seen.headed = TRUE;
  acies_draft_read_line (draft, text);
  if (index < units->len && ((AciesUnit *) units->pdata[index])->id == 0)
    ((AciesUnit *) units->pdata[index])->id = id;

  /* If the line was a general who opened a command, the rows below it are his. */
  for (guint i = 0; i < following->len; i++)
    g_ptr_array_add (draft->current->command->units, following->pdata[i]);
  acies_draft_finish (draft);
  link_hosts (draft);
  return draft->n_unread == 0 && draft->error == NULL;
}

static gboolean
reread_order (const AciesGame *game, AciesUnit *row, const char *text)
{
  g_autoptr (AciesArmy) army = acies_army_new (game->id, game->edition->id);
  AciesOrder order = { game, army, acies_army_add_command (army) };

  acies_order_read_line (&order, text);

  AciesUnit *unit = army->commands->len == 1 && order.command->units->len == 1
                        ? order.command->units->pdata[0]
                        : NULL;
  if (unit == NULL || unit->troop == NULL)
    return FALSE;

  AciesUnit unread = *row;
  *row = *unit;
  *unit = unread;
  row->id = unread.id;
  return TRUE;
}

gboolean
acies_army_reread (const AciesGame *game, AciesArmy *army, AciesId id, const char *text)
{
  AciesUnit *row = acies_army_find_unit (army, id, NULL);

  g_return_val_if_fail (row != NULL && text != NULL, FALSE);

  g_autofree char *plain = g_strstrip (g_strdelimit (acies_text_tidy (text), "\n", ' '));
  game = acies_game_for_text (game, plain);

  g_autoptr (AciesLine) line = acies_line_new (game, plain);
  g_autoptr (AciesArmy) trial = acies_army_copy (army);

  if (acies_game_has_hexes (game) && reread_order (game, row, plain))
    return TRUE;
  if (!acies_game_has_hexes (game) && line->span.n > 0 && read_in_place (game, trial, id, plain))
    return read_in_place (game, army, id, plain);
  if (*plain != '\0')
    acies_set_text (&row->unread, plain);
  return FALSE;
}
