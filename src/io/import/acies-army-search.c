#include "io/import/acies-army-search.h"

#include <glib/gi18n.h>

#include "io/spreadsheet/acies-workbook.h"
#include "io/storage/acies-bytes.h"
#include "text/army/acies-army-split.h"
#include "text/army/acies-builder.h"

/* The review has them all. */
#define MOST_HIDDEN_REMARKS 20

/* How much a sheet looks like what is sought. Only the best sheets are kept. */
typedef enum
{
  RANK_NONE,
  RANK_DOUBTFUL,
  RANK_SURE,
} Rank;

typedef struct
{
  AciesCatalogue *catalogue;
  const char *name; /* Of the file. */
  const AciesImportOptions *options;
  gboolean leaders;
  GPtrArray *finds;
  Rank rank;
} Search;

static void
find_free (gpointer data)
{
  AciesFind *find = data;

  g_free (find->sheet);
  g_free (find->name);
  g_clear_pointer (&find->army, acies_army_free);
  g_clear_pointer (&find->review, acies_review_free);
  g_free (find->text);
  g_clear_error (&find->error);
  g_free (find);
}

static Rank
rank_army (const Search *search, const AciesArmy *army, gboolean tabled, gboolean hexes)
{
  guint generals = 0;
  guint read = 0;
  guint unread = 0;
  gboolean counted = FALSE;

  /* A faulty army must not give way to a sound one in silence. */
  if (army == NULL)
    return tabled ? RANK_SURE : RANK_NONE;
  for (guint i = 0; i < army->commands->len; i++)
    {
      const AciesCommand *command = army->commands->pdata[i];

      generals += command->general != NULL;
      for (guint k = 0; k < command->units->len; k++)
        {
          const AciesUnit *unit = command->units->pdata[k];

          read += unit->troop != NULL;
          unread += unit->troop == NULL;
          counted |= unit->count > 1;
        }
    }
  if (search->leaders ? generals == 0 : generals + read == 0)
    return RANK_NONE;
  if (search->leaders)
    return read == 0 ? RANK_SURE : RANK_DOUBTFUL;

  /* A list of the troops to choose from has each of them once. */
  gboolean sure = tabled || (read > unread && generals > 0 && (counted || hexes));
  return read > 0 && sure ? RANK_SURE : RANK_DOUBTFUL;
}

/* Says what the sheet hid, since the player may not know that it is there. */
static void
remark_on_hidden (AciesFind *find, const GPtrArray *hidden)
{
  for (guint i = 0; find->army != NULL && hidden != NULL && i < hidden->len; i++)
    {
      const AciesHiddenCells *cells = hidden->pdata[i];
      g_autofree char *text = g_strdelimit (g_strdup (cells->text), "\t", ' ');
      g_autofree char *remark =
          cells->column != NULL ? g_strdup_printf (
              _ ("Column %s, “%s”, is hidden, and is left out."), cells->column, text)
                                : g_strdup_printf (_ ("Row %u, “%s”, is hidden, and is left out."),
                                                   cells->line, text);

      acies_review_item_remark (
          acies_review_add (find->review, cells->line, text, ACIES_FATE_SET_ASIDE, _ ("Left out")),
          ACIES_RULE_SET_ASIDE, "%s", remark);
      if (i < MOST_HIDDEN_REMARKS)
        acies_army_add_remark (find->army, ACIES_RULE_SET_ASIDE, cells->line, remark);
    }
}

/* Takes @begun, which may be NULL. */
static AciesFind *
read_find (const Search *search, const AciesGame *game, const AciesArmyText *own,
           AciesArmyReading *begun)
{
  AciesFind *find = g_new0 (AciesFind, 1);
  g_autoptr (AciesArmyReading) reading = acies_import_finish (
      search->catalogue, game, own->text, search->name, search->options, begun, &find->error);

  if (reading != NULL)
    {
      find->army = g_steal_pointer (&reading->army);
      find->review = g_steal_pointer (&reading->review);
    }
  if (find->army != NULL && own->name != NULL)
    acies_set_text (&find->army->name, own->name);
  find->name = g_strdup (find->army != NULL ? find->army->name : own->name);
  find->text = g_strdup (own->text);
  return find;
}

/* @sheet and @hidden may be NULL. */
static gboolean
search_text (Search *search, const char *sheet, const char *raw, const GPtrArray *hidden,
             GError **error)
{
  g_autoptr (GPtrArray) finds = g_ptr_array_new_with_free_func (find_free);
  g_autoptr (GPtrArray) texts = NULL;
  g_autoptr (AciesArmyReading) begun = NULL;
  g_autofree char *text = NULL;
  AciesFind failed = { 0 };
  const AciesGame *game = acies_import_begin (search->catalogue, raw, search->name, search->options,
                                              &text, &begun, &failed.error);
  Rank rank = RANK_NONE;

  if (game == NULL)
    {
      failed.sheet = g_strdup (sheet);
      g_ptr_array_add (finds, g_memdup2 (&failed, sizeof failed));
    }
  else if ((texts = acies_armies_split (game, text)) == NULL)
    {
      g_set_error (error, ACIES_ERROR, ACIES_ERROR_TOO_LARGE,
                   _ ("%s:1: A sheet may have at most %d armies."), search->name, ACIES_MAX_ARMIES);
      return FALSE;
    }
  for (guint i = 0; texts != NULL && i < texts->len; i++)
    {
      const AciesArmyText *own = texts->pdata[i];
      AciesFind *find = read_find (search, game, own,
                                   g_str_equal (own->text, text) ? g_steal_pointer (&begun) : NULL);

      find->sheet = g_strdup (sheet);
      remark_on_hidden (find, hidden);
      rank = MAX (rank, rank_army (search, find->army, own->tabled, acies_game_has_hexes (game)));
      g_ptr_array_add (finds, find);
    }

  /* Beside a blank form, a price list must not pass for the army: in doubt, all sheets are kept. */
  Rank enough = search->leaders ? RANK_DOUBTFUL : RANK_SURE;
  if (rank > search->rank && rank >= enough)
    g_ptr_array_set_size (search->finds, 0);
  search->rank = MAX (search->rank, rank);
  if (rank == search->rank || search->rank < enough)
    g_ptr_array_extend_and_steal (search->finds, g_steal_pointer (&finds));
  return TRUE;
}

static gboolean
search_workbook (Search *search, const char *path, GError **error)
{
  g_autoptr (AciesWorkbook) workbook = acies_workbook_open (path, error);
  const char *wanted = search->options->sheet;
  g_autoptr (GError) too_large = NULL;
  gsize size = 0;
  guint only = 0;

  if (workbook == NULL || (wanted != NULL && !acies_workbook_find (workbook, wanted, &only, error)))
    return FALSE;
  for (guint i = 0; i < acies_workbook_count_sheets (workbook); i++)
    {
      if (wanted != NULL ? i != only : acies_workbook_is_hidden (workbook, i))
        continue;

      g_autoptr (GError) cause = NULL;
      g_autoptr (GPtrArray) hidden = NULL;
      g_autofree char *text =
          acies_workbook_read (workbook, i, ACIES_MAX_LIST_BYTES, &hidden, &cause);
      size += text != NULL ? strlen (text) : 0;
      if (size > ACIES_MAX_FILE_BYTES)
        {
          g_set_error (error, ACIES_ERROR, ACIES_ERROR_TOO_LARGE,
                       _ ("%s: The workbook is too large to search; choose a sheet with --sheet"),
                       search->name);
          return FALSE;
        }
      if (text != NULL && *text != '\0')
        search_text (search, acies_workbook_get_name (workbook, i), text, hidden, &cause);
      if (cause != NULL && !g_error_matches (cause, ACIES_ERROR, ACIES_ERROR_TOO_LARGE))
        {
          g_propagate_error (error, g_steal_pointer (&cause));
          return FALSE;
        }
      if (too_large == NULL)
        too_large = g_steal_pointer (&cause);
    }
  /* A sheet that is too large is passed over only where another has an army. */
  if (search->rank == RANK_NONE && too_large != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&too_large));
      return FALSE;
    }
  if (search->rank == RANK_NONE && search->finds->len > 1)
    g_ptr_array_set_size (search->finds, 1);
  return search->finds->len > 0 || search_text (search, NULL, "", NULL, error);
}

GPtrArray *
acies_text_find_armies (AciesCatalogue *catalogue, const char *text, const char *name,
                        const AciesImportOptions *options, GError **error)
{
  g_autoptr (GPtrArray) finds = g_ptr_array_new_with_free_func (find_free);
  Search search = { catalogue, name, options, FALSE, finds };

  return search_text (&search, NULL, text, NULL, error) ? g_steal_pointer (&finds) : NULL;
}

GPtrArray *
acies_file_find_armies (AciesCatalogue *catalogue, const char *path,
                        const AciesImportOptions *options, gboolean leaders, GError **error)
{
  static const AciesImportOptions none = { 0 };
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GPtrArray) finds = g_ptr_array_new_with_free_func (find_free);
  Search search = { catalogue, name, options != NULL ? options : &none, leaders, finds };

  if (acies_path_is_workbook (path))
    return search_workbook (&search, path, error) ? g_steal_pointer (&finds) : NULL;

  g_autofree char *text = acies_file_read_text (path, search.options->encoding, error);
  return text != NULL && search_text (&search, NULL, text, NULL, error) ? g_steal_pointer (&finds)
                                                                        : NULL;
}

/* Returns: (transfer full): such as "“Empire” on the sheet “Armies”". */
static char *
describe_find (const AciesFind *find)
{
  if (find->name != NULL && find->sheet != NULL)
    return g_strdup_printf (_ ("“%s” on the sheet “%s”"), find->name, find->sheet);
  if (find->sheet != NULL)
    return g_strdup_printf (_ ("the sheet “%s”"), find->sheet);
  return find->name != NULL ? g_strdup_printf (_ ("“%s”"), find->name)
                            : g_strdup (_ ("an unnamed army"));
}

static gboolean
is_called (const char *name, const char *wanted)
{
  g_autofree char *a = g_strstrip (g_utf8_casefold (name != NULL ? name : "", -1));
  g_autofree char *b = g_strstrip (g_utf8_casefold (wanted, -1));

  return name != NULL && g_str_equal (a, b);
}

AciesFind *
acies_finds_match (const GPtrArray *finds, const char *wanted)
{
  guint64 number = 0;

  if (wanted == NULL)
    return finds->len == 1 ? finds->pdata[0] : NULL;
  if (g_ascii_string_to_unsigned (wanted, 10, 1, finds->len, &number, NULL))
    return finds->pdata[number - 1];
  for (int by_sheet = FALSE; by_sheet <= TRUE; by_sheet++)
    {
      AciesFind *match = NULL;
      guint count = 0;

      for (guint i = 0; i < finds->len; i++)
        {
          AciesFind *find = finds->pdata[i];

          if (is_called (by_sheet ? find->sheet : find->name, wanted) && count++ == 0)
            match = find;
        }
      if (count > 0)
        return count == 1 ? match : NULL;
    }
  return NULL;
}

AciesArmy *
acies_finds_take (const GPtrArray *finds, const char *wanted, const char *path, GError **error)
{
  AciesFind *find = acies_finds_match (finds, wanted);

  /* Why the only army could not be read matters more than what it is called. */
  if (finds->len == 1 && ((AciesFind *) finds->pdata[0])->error != NULL)
    find = finds->pdata[0];
  if (find != NULL && find->error != NULL && find->sheet != NULL)
    /* Translators: an error, and where it is. */
    g_set_error (error, find->error->domain, find->error->code, _ ("%s (sheet “%s”)"),
                 find->error->message, find->sheet);
  else if (find != NULL && find->error != NULL)
    g_propagate_error (error, g_error_copy (find->error));
  if (find != NULL)
    return g_steal_pointer (&find->army);

  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GString) known = g_string_new (NULL);
  for (guint i = 0; i < finds->len; i++)
    {
      g_autofree char *what = describe_find (finds->pdata[i]);

      g_string_append_printf (known, "%s%u %s", i > 0 ? ", " : "", i + 1, what);
    }
  if (wanted == NULL)
    g_set_error (
        error, ACIES_ERROR, ACIES_ERROR_INVALID,
        _ ("%s: There are several armies, or sheets that may be one; choose one with --army, by name or number: %s"),
        name, known->str);
  else
    g_set_error (error, ACIES_ERROR, ACIES_ERROR_NOT_FOUND,
                 _ ("%s: “%s” does not pick out one army; the file has: %s"), name, wanted,
                 known->str);
  return NULL;
}
