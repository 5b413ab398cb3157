#include "io/import/acies-import.h"

#include <glib/gi18n.h>

#include "io/games/acies-book.h"
#include "io/import/acies-name-answers.h"
#include "io/spreadsheet/acies-workbook.h"
#include "rules/checks/acies-evaluate.h"
#include "text/army/acies-builder.h"
#include "text/words/acies-guess-language.h"
#include "text/words/acies-tidy.h"

/* A list names its game near the top. */
#define GAME_LINES 12
/* This much of a longer text is enough to tell its game by. */
#define TRIAL_LINES 200
/* An item that is not understood outweighs this many figures that are. */
#define MISFIT_WEIGHT 3
#define MOST_LINES (4 * ACIES_MAX_UNITS)

typedef struct
{
  AciesCatalogue *catalogue;
  const char *text;
  const char *name;
  const AciesImportOptions *options;
} Import;

static AciesArmyReading *
read_as (const Import *import, const AciesGame *game, const AciesList *list, GError **error)
{
  const AciesImportOptions *options = import->options;
  g_autoptr (GKeyFile) names = options->names != NULL
                                   ? g_key_file_ref (options->names)
                                   : acies_name_answers_load (import->catalogue, game->id);
  AciesReadRequest request = { acies_game_for_text (game, import->text),
                               import->name,
                               list != NULL ? list : options->names_list,
                               names,
                               options->own,
                               options->answers };

  return acies_army_read (&request, import->text, error);
}

/* Returns: the end of the first @n lines of @text. */
static const char *
skip_lines (const char *text, guint n)
{
  for (; n > 0 && *text != '\0'; n--)
    {
      text += strcspn (text, "\n");
      text += *text == '\n';
    }
  return text;
}

static gboolean
is_troop_code (const AciesGame *game, const char *word)
{
  g_autofree char *code = g_ascii_strup (word, -1);

  return game != NULL && acies_game_find (game, ACIES_KIND_TROOP, code) != NULL;
}

/* "BI" is short for Basic Impetus, unless it has a count, or @usual has troops of that name. A
 * rating called "Impetus" names no game either. */
static gboolean
names_game (const AciesGame *game, const AciesGame *usual, const char *text)
{
  g_autofree char *bare = g_strdelimit (g_strdup (text), "\"", ' ');
  g_autoptr (AciesLine) unquoted =
      acies_line_new (*text == '"' ? acies_game_for_text (game, bare) : game, bare);
  /* Words in quotes are a name, but for a cell beside "Game". */
  g_autoptr (AciesLine) line =
      acies_line_new (game, acies_span_term (unquoted->span, 0, "label-game") > 0 ? bare : text);
  gboolean has_figures = FALSE;

  for (guint i = 0; i < line->span.n; i++)
    has_figures |=
        line->span.words[i].number >= 0 && (i == 0 || acies_span_gap_has (line->span, i, "/\t"));
  for (guint i = 0; i < line->span.n; i++)
    {
      const AciesWord *word = &line->span.words[i];

      if (acies_span_match (line->span, i, ACIES_PHRASE_GAME, NULL) != NULL
          && !is_troop_code (usual, word->text) && !(has_figures && strlen (word->text) <= 2))
        return TRUE;
    }
  return FALSE;
}

/* Returns: (nullable): the one of @ids that the text names. */
static const char *
find_named_game (const Import *import, char *const *ids, const AciesGame *usual)
{
  g_autofree char *top =
      g_strndup (import->text, (gsize) (skip_lines (import->text, GAME_LINES) - import->text));
  g_auto (GStrv) lines = g_strsplit (top, "\n", -1);
  g_autoptr (GPtrArray) games = g_ptr_array_new ();

  for (gsize k = 0; ids[k] != NULL; k++)
    {
      const AciesGame *game = acies_text_may_name_game (top, ids[k])
                                  ? acies_catalogue_get_game (import->catalogue, ids[k], NULL, NULL)
                                  : NULL;

      if (game != NULL)
        g_ptr_array_add (games, (gpointer) game);
    }
  for (gsize i = 0; lines[i] != NULL; i++)
    for (guint k = 0; k < games->len; k++)
      if (names_game (games->pdata[k], usual, lines[i]))
        return ((const AciesGame *) games->pdata[k])->id;
  return NULL;
}

static const AciesGame *
get_game (const Import *import, const char *id, GError **error)
{
  const AciesImportOptions *options = import->options;
  const AciesGame *game = acies_catalogue_get_game (import->catalogue, id, options->edition, error);

  if (game == NULL || options->edition != NULL
      || (options->usual_game != NULL && !g_str_equal (id, options->usual_game))
      || acies_game_find (game, ACIES_KIND_EDITION, options->usual_edition) == NULL)
    return game;
  return acies_catalogue_get_game (import->catalogue, id, options->usual_edition, error);
}

static int
count_unexplained (const AciesArmyReading *reading)
{
  return MISFIT_WEIGHT * reading->misfits + reading->loose_words + reading->disagreements;
}

/* Higher is better. Where two games tie, the one that writes figures as "5/6" is likelier. */
static int
rate_game (const AciesGame *game, const AciesArmyReading *reading)
{
  return 2 * (reading->evidence - count_unexplained (reading))
         + (acies_entry_text (game->edition, "shorthand") != NULL);
}

/* A game that is not the usual one must have read more that is its own, and left less unexplained,
 * by a margin for each further item that it does not understand.
 * Either reading may be NULL. */
static gboolean
displaces (const AciesArmyReading *other, const AciesArmyReading *usual)
{
  if (other == NULL || usual == NULL)
    return other != NULL && other->evidence > other->misfits;

  int lead =
      other->evidence - count_unexplained (other) - usual->evidence + count_unexplained (usual);
  return other->evidence > usual->evidence
         && lead > MISFIT_WEIGHT * MAX (other->misfits - usual->misfits, 0);
}

/* Reads the text as each game, and keeps the reading that fits it best in @best. */
static const AciesGame *
guess_game (const Import *import, char *const *ids, const AciesGame *usual, AciesArmyReading **best)
{
  g_autoptr (AciesArmyReading) first = usual != NULL ? read_as (import, usual, NULL, NULL) : NULL;
  gboolean is_clean =
      first != NULL && count_unexplained (first) == 0 && !acies_game_has_hexes (usual);
  const AciesGame *chosen = usual;

  for (gsize i = 0; !is_clean && ids[i] != NULL; i++)
    {
      const AciesGame *game = get_game (import, ids[i], NULL);
      g_autoptr (AciesArmyReading) other =
          game != NULL && game != usual ? read_as (import, game, NULL, NULL) : NULL;

      if (!displaces (other, first)
          || (*best != NULL && rate_game (game, other) <= rate_game (chosen, *best)))
        continue;
      g_clear_pointer (best, acies_army_reading_free);
      *best = g_steal_pointer (&other);
      chosen = game;
    }
  if (*best == NULL)
    *best = g_steal_pointer (&first);
  return chosen;
}

static const AciesGame *
choose_game (const Import *import, AciesArmyReading **reading, GError **error)
{
  const AciesImportOptions *options = import->options;

  if (options->game != NULL)
    return get_game (import, options->game, error);

  g_auto (GStrv) ids = acies_catalogue_list_games (import->catalogue);
  const char *usual_id = options->usual_game != NULL ? options->usual_game : ids[0];
  const AciesGame *usual = get_game (import, usual_id, NULL);
  const char *named = find_named_game (import, ids, usual);
  if (named != NULL)
    return get_game (import, named, error);

  const char *end = skip_lines (import->text, TRIAL_LINES);
  g_autofree char *top = g_strndup (import->text, (gsize) (end - import->text));
  Import trial = { import->catalogue, top, import->name, options };
  const AciesGame *game = guess_game (&trial, ids, usual, reading);
  if (*end != '\0')
    g_clear_pointer (reading, acies_army_reading_free);
  return game != NULL ? game : get_game (import, usual_id, error);
}

const AciesGame *
acies_import_begin (AciesCatalogue *catalogue, const char *text, const char *name,
                    const AciesImportOptions *options, char **plain, AciesArmyReading **reading,
                    GError **error)
{
  if (strlen (text) > ACIES_MAX_LIST_BYTES)
    {
      g_autofree char *limit = g_format_size_full (ACIES_MAX_LIST_BYTES, G_FORMAT_SIZE_IEC_UNITS);

      g_set_error (error, ACIES_ERROR, ACIES_ERROR_TOO_LARGE,
                   _ ("%s:1: A list may hold at most %s of text."), name, limit);
      return NULL;
    }

  *plain = acies_text_tidy (text);
  if (*skip_lines (*plain, MOST_LINES) != '\0')
    {
      g_set_error (error, ACIES_ERROR, ACIES_ERROR_TOO_LARGE,
                   _ ("%s:%d: A list may have at most %d lines."), name, MOST_LINES, MOST_LINES);
      return NULL;
    }

  const AciesGame *game =
      choose_game (&(Import){ catalogue, *plain, name, options }, reading, error);
  if (game == NULL)
    g_prefix_error (error, "%s: ", name);
  return game != NULL ? acies_game_for_text (game, *plain) : NULL;
}

/* Lower is better. Points in a title count only where they are met exactly. */
static int
rate_edition (const AciesGame *game, const AciesArmyReading *reading)
{
  g_autoptr (AciesTotals) totals =
      reading->army->budget > 0 ? acies_army_total (game, reading->army) : NULL;

  return 2 * (reading->misfits + reading->disagreements)
         + (totals != NULL && totals->points != reading->army->budget);
}

/* For a list that names no edition. @reading is in that of @usual, which stays unless another fits
 * the list's words or totals better. */
static const AciesGame *
guess_edition (const Import *import, const AciesGame *usual, AciesArmyReading **reading)
{
  const GPtrArray *editions = usual->entries[ACIES_KIND_EDITION];
  const AciesGame *chosen = usual;
  int best = rate_edition (usual, *reading);

  for (guint i = 0; best > 0 && i < editions->len; i++)
    {
      const char *id = ((AciesEntry *) editions->pdata[i])->id;
      const AciesGame *game =
          g_str_equal (id, usual->edition->id)
              ? NULL
              : acies_catalogue_get_game (import->catalogue, usual->id, id, NULL);
      g_autoptr (AciesArmyReading) other = game != NULL ? read_as (import, game, NULL, NULL) : NULL;

      if (other == NULL || rate_edition (game, other) >= best)
        continue;
      best = rate_edition (game, other);
      acies_army_reading_free (*reading);
      *reading = g_steal_pointer (&other);
      chosen = game;
    }
  return chosen;
}

/* Replaces @reading, which may become NULL. */
static gboolean
read_again (const Import *import, const AciesGame *game, const AciesList *list,
            AciesArmyReading **reading, GError **error)
{
  AciesArmyReading *again = game != NULL ? read_as (import, game, list, error) : NULL;

  g_clear_pointer (reading, acies_army_reading_free);
  *reading = again;
  return again != NULL;
}

static void
apply_options (const Import *import, const AciesGame *game, AciesArmy *army)
{
  if (import->options->year != 0)
    army->year = import->options->year;
  if (acies_game_has_hexes (game))
    {
      army->budget = army->stated_total = 0;
      return;
    }
  if (import->options->budget != 0)
    army->budget = import->options->budget;
  if (army->budget == 0)
    army->budget = acies_entry_int (acies_game_get_usual (game, ACIES_KIND_FORMAT), "budget");
  acies_book_resolve (acies_catalogue_get_book (import->catalogue), game, army, TRUE);
}

AciesArmyReading *
acies_import_finish (AciesCatalogue *catalogue, const AciesGame *game, const char *plain,
                     const char *name, const AciesImportOptions *options, AciesArmyReading *begun,
                     GError **error)
{
  const Import import = { catalogue, plain, name, options };
  const AciesEntry *usual = game->edition;
  g_autoptr (AciesArmyReading) reading =
      begun != NULL ? begun : read_as (&import, game, NULL, error);

  if (reading == NULL)
    return NULL;

  const char *named = options->edition != NULL ? usual->id : reading->edition;
  if (named == NULL && !options->keeps_edition)
    game = guess_edition (&import, game, &reading);
  else if (named != NULL && !g_str_equal (named, usual->id)
           && !read_again (&import,
                           game = acies_catalogue_get_game (catalogue, game->id, named, error),
                           NULL, &reading, error))
    return NULL;

  /* The list that the army turns out to follow may know its names. */
  apply_options (&import, game, reading->army);
  if (reading->army->list != NULL && options->names_list == NULL
      && acies_review_has_doubts (reading->review))
    {
      if (!read_again (&import, game, reading->army->list, &reading, error))
        return NULL;
      apply_options (&import, game, reading->army);
    }
  if (named == NULL && game->edition != usual)
    acies_review_item_remark (
        acies_review_add (reading->review, 0, "", ACIES_FATE_NOTE, game->edition->name),
        ACIES_RULE_GUESSED,
        _ ("The list names no edition. It is read as “%s”, which fits its troops and totals best."),
        game->edition->name);
  acies_army_reading_finish (reading, game);
  return g_steal_pointer (&reading);
}

AciesArmy *
acies_army_import (AciesCatalogue *catalogue, const char *text, const char *name,
                   const AciesImportOptions *options, GError **error)
{
  static const AciesImportOptions none = { 0 };

  g_return_val_if_fail (catalogue != NULL && text != NULL && name != NULL, NULL);
  options = options != NULL ? options : &none;

  g_autofree char *plain = NULL;
  AciesArmyReading *begun = NULL;
  const AciesGame *game =
      acies_import_begin (catalogue, text, name, options, &plain, &begun, error);
  g_autoptr (AciesArmyReading) reading =
      game != NULL ? acies_import_finish (catalogue, game, plain, name, options, begun, error)
                   : NULL;
  return reading != NULL ? g_steal_pointer (&reading->army) : NULL;
}
