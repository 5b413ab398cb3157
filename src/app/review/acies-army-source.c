#include "app/review/acies-army-source.h"

#include <glib/gi18n.h>

#include "app/widgets/acies-which-dialog.h"
#include "io/import/acies-name-answers.h"
#include "io/spreadsheet/acies-workbook.h"
#include "io/storage/acies-files.h"
#include "rules/army/acies-share-out.h"
#include "text/army/acies-builder.h"
#include "text/army/acies-choices.h"
#include "text/troops/acies-names.h"

static gboolean
is_workbook (const AciesArmySource *source)
{
  return source->path != NULL && acies_path_is_workbook (source->path);
}

static void
clear_reading (AciesArmySource *source)
{
  g_clear_pointer (&source->finds, g_ptr_array_unref);
  g_clear_pointer (&source->edited, g_ptr_array_unref);
  g_clear_error (&source->error);
  source->read_as = NULL;
  source->army = NULL;
  source->review = NULL;
  source->unsplit = source->undecodable = FALSE;
}

AciesArmySource *
acies_army_source_new (AciesCatalogue *catalogue, const char *path,
                       const AciesImportOptions *options)
{
  AciesArmySource *source = g_new0 (AciesArmySource, 1);

  source->catalogue = catalogue;
  source->path = g_strdup (path);
  source->text = path == NULL ? g_strdup ("") : NULL;
  source->usual_game = g_strdup (options->usual_game);
  source->usual_edition = g_strdup (options->usual_edition);
  source->edits = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  source->answers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return source;
}

void
acies_army_source_free (AciesArmySource *source)
{
  clear_reading (source);
  g_free (source->path);
  g_free (source->usual_game);
  g_free (source->usual_edition);
  g_free (source->game);
  g_free (source->edition);
  g_free (source->encoding);
  g_free (source->text);
  g_hash_table_unref (source->edits);
  g_hash_table_unref (source->answers);
  g_clear_pointer (&source->names, g_key_file_unref);
  g_free (source);
}

/* Returns: (transfer full) (nullable): the stored answers for @game, and those given here. */
static GKeyFile *
load_names (const AciesArmySource *source, const char *game)
{
  GKeyFile *names = acies_name_answers_load (source->catalogue, game);
  g_auto (GStrv) answered =
      source->names != NULL ? g_key_file_get_groups (source->names, NULL) : NULL;

  for (gsize i = 0; answered != NULL && answered[i] != NULL; i++)
    {
      g_autofree char *troops = g_key_file_get_value (source->names, answered[i], "is", NULL);

      if (names == NULL)
        names = g_key_file_new ();
      acies_names_answer (names, answered[i], troops);
    }
  return names;
}

/* Returns: (nullable): the army that is chosen, as it has been edited. */
static AciesFind *
search (AciesArmySource *source, const AciesImportOptions *options)
{
  g_autofree char *name = source->path != NULL ? g_filename_display_basename (source->path)
                                               : g_strdup (_ ("Pasted list"));

  if (is_workbook (source))
    source->finds =
        acies_file_find_armies (source->catalogue, source->path, options, FALSE, &source->error);
  else if (source->text != NULL
           || (source->text = acies_file_read_text (source->path, source->encoding, &source->error))
                  != NULL)
    source->finds =
        acies_text_find_armies (source->catalogue, source->text, name, options, &source->error);
  else
    source->undecodable = acies_file_needs_encoding (source->path, source->encoding);
  if (source->finds == NULL)
    return NULL;
  source->nth = MIN (source->nth, source->finds->len - 1);

  AciesFind *find = source->finds->pdata[source->nth];
  const char *edit = g_hash_table_lookup (source->edits, GUINT_TO_POINTER (source->nth));
  if (edit == NULL)
    return find;
  source->edited = acies_text_find_armies (source->catalogue, edit, name, options, &source->error);
  if (source->edited == NULL)
    return NULL;

  AciesFind *edited = source->edited->pdata[0];
  if (edited->army != NULL && edited->army->name == NULL)
    edited->army->name = g_strdup (find->name);
  return edited;
}

static void
share_out (AciesArmySource *source)
{
  acies_army_share_out (source->read_as, source->army);
  for (guint i = 0; i < source->review->items->len; i++)
    {
      AciesReviewItem *item = source->review->items->pdata[i];

      if (g_strcmp0 (item->rule, ACIES_RULE_UNSPLIT) != 0)
        continue;
      acies_set_text (&item->meaning, _ ("Troops shared out"));
      acies_set_text (&item->remark, _ ("Each general has about equal points."));
    }
}

void
acies_army_source_read (AciesArmySource *source)
{
  g_autoptr (GKeyFile) names = source->game != NULL ? load_names (source, source->game) : NULL;
  AciesImportOptions options = { .game = source->game,
                                 .edition = source->edition,
                                 .usual_game = source->usual_game,
                                 .usual_edition = source->usual_edition,
                                 .names = names,
                                 .own = TRUE,
                                 .answers = source->answers };

  clear_reading (source);

  AciesFind *find = search (source, &options);
  if (find != NULL && find->error != NULL)
    source->error = g_error_copy (find->error);
  if (source->error != NULL)
    return;
  source->read_as = acies_catalogue_get_game (source->catalogue, find->army->game,
                                              find->army->edition, &source->error);
  if (source->read_as == NULL)
    return;
  source->army = find->army;
  source->review = find->review;
  if (names == NULL)
    names = load_names (source, source->army->game);
  acies_review_add_choices (
      source->review,
      &(AciesReadRequest){ source->read_as, "", source->army->list, names, TRUE, source->answers });
  source->unsplit = acies_army_is_unsplit (source->read_as, source->army);
  if (source->unsplit && source->shares_out)
    share_out (source);
}

gboolean
acies_army_source_is_text_file (const AciesArmySource *source)
{
  return source->path != NULL && !is_workbook (source);
}

const char *
acies_army_source_get_text (const AciesArmySource *source)
{
  const char *text = source->text;

  if (text == NULL)
    text = g_hash_table_lookup (source->edits, GUINT_TO_POINTER (source->nth));
  if (text == NULL && source->finds != NULL)
    text = ((AciesFind *) source->finds->pdata[source->nth])->text;
  return text != NULL ? text : "";
}

void
acies_army_source_set_text (AciesArmySource *source, const char *text)
{
  if (is_workbook (source))
    g_hash_table_insert (source->edits, GUINT_TO_POINTER (source->nth), g_strdup (text));
  else
    {
      g_free (source->text);
      source->text = g_strdup (text);
    }
}

void
acies_army_source_set_encoding (AciesArmySource *source, const char *encoding)
{
  acies_set_text (&source->encoding, encoding);
  g_clear_pointer (&source->text, g_free);
}

/* An answer is in the words of one game, so the game is no longer guessed. */
static void
keep_game (AciesArmySource *source)
{
  acies_set_text (&source->game, source->army->game);
}

void
acies_army_source_choose (AciesArmySource *source, const AciesReviewItem *item,
                          const AciesReviewChoice *choice)
{
  keep_game (source);
  if (choice->name == NULL)
    {
      g_hash_table_insert (source->answers, g_strdup (item->key), g_strdup (choice->text));
      return;
    }
  if (source->names == NULL)
    source->names = g_key_file_new ();
  acies_names_answer (source->names, choice->name, choice->troops);
}

/* Returns FALSE if the line of @item does not have its words as they stand. */
static gboolean
replace_in_text (AciesArmySource *source, const AciesReviewItem *item, const char *words)
{
  g_auto (GStrv) lines = g_strsplit (acies_army_source_get_text (source), "\n", -1);

  if (item->line > g_strv_length (lines))
    return FALSE;

  g_autoptr (GString) line = g_string_new (lines[item->line - 1]);
  const char *found = strstr (line->str, item->text);
  if (found == NULL || found != g_strrstr (line->str, item->text))
    return FALSE;
  g_string_replace (line, item->text, words, 1);
  g_free (lines[item->line - 1]);
  lines[item->line - 1] = g_strdup (line->str);

  g_autofree char *text = g_strjoinv ("\n", lines);
  acies_army_source_set_text (source, text);
  return TRUE;
}

void
acies_army_source_retype (AciesArmySource *source, const AciesReviewItem *item, const char *text)
{
  /* The reader takes no answer for a title or a heading, so what it understood is edited. */
  gboolean understood = item->fate == ACIES_FATE_USED || item->fate == ACIES_FATE_NOTE;

  keep_game (source);
  if (g_str_equal (text, item->text))
    g_hash_table_remove (source->answers, item->key);
  else if (!understood || !replace_in_text (source, item, text))
    g_hash_table_insert (source->answers, g_strdup (item->key), g_strdup (text));
}

void
acies_army_source_confirm_names (AciesArmySource *source)
{
  for (guint i = 0; i < source->review->items->len; i++)
    {
      const AciesReviewItem *item = source->review->items->pdata[i];
      const AciesReviewChoice *first = item->choices->len > 0 ? item->choices->pdata[0] : NULL;

      if (item->fate == ACIES_FATE_ASSUMED && first != NULL && first->name != NULL)
        acies_army_source_choose (source, item, first);
    }
}

void
acies_army_source_forget_answers (AciesArmySource *source)
{
  g_hash_table_remove_all (source->answers);
  g_clear_pointer (&source->names, g_key_file_unref);
}

AciesDocument *
acies_army_source_dup_document (const AciesArmySource *source)
{
  AciesDocument *document = acies_document_new_army (acies_army_copy (source->army));

  g_clear_pointer (&document->army->remarks, g_ptr_array_unref);
  acies_document_follow_lists (source->catalogue, source->read_as, document, NULL, NULL);
  return document;
}
