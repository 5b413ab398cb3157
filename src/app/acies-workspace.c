#include "app/acies-workspace.h"

#include <glib/gi18n.h>

#include "io/storage/acies-files.h"
#include "io/storage/acies-versions.h"
#include "model/acies-history.h"
#include "model/acies-ids.h"
#include "rules/lists/acies-matching.h"
#include "setup/battle/acies-secrets.h"

/* With more bases than this, a check at each frame of a drag would make it stutter. */
#define MOST_CHECKED_LIVE 150
#define REST_MS 60

struct _AciesWorkspace
{
  GObject parent_instance;

  AciesCatalogue *catalogue;
  AciesHistory *history; /* NULL while no document is open. */
  const AciesGame *game;
  AciesReport *report;
  AciesDocument *draft;
  AciesDocument *trial; /* As it would be with what is being typed; otherwise NULL. */
  gboolean trying;
  AciesFileStamp file_stamp;
  guint revision;
  GArray *selection;
  guint side;
  guint nth;
  guint frozen;
  guint viewer;
  gboolean umpiring; /* The umpire's view was asked for during this set-up. */
  guint handed_to;
  gboolean asking;
  guint opened;
  AciesId variant;
  AciesDocument *view; /* NULL when the whole document is shown. */
  AciesPrompt *prompt;
  gboolean hurried; /* The commit under way is to be checked later, */
  guint rest_timer; /* when this runs out. */
};

G_DEFINE_FINAL_TYPE (AciesWorkspace, acies_workspace, G_TYPE_OBJECT)

static guint changed_signal;
static guint revealed_signal;
static guint tried_signal;

static AciesArmy *
find_army (const AciesWorkspace *self, const AciesDocument *document)
{
  if (document == NULL || document->battle == NULL)
    return document != NULL ? document->army : NULL;

  const GPtrArray *armies = document->battle->sides[self->side].armies;
  return self->nth < armies->len ? armies->pdata[self->nth] : NULL;
}

static const AciesGame *
find_game (AciesWorkspace *self, const AciesDocument *document)
{
  return acies_catalogue_get_document_game (self->catalogue, document, NULL);
}

static AciesId
get_marked (const AciesDocument *document)
{
  const AciesVariant *marked = acies_variants_get_marked (&document->variants);

  return marked != NULL ? marked->id : 0;
}

static void
make_variant_view (AciesWorkspace *self, const AciesDocument *document)
{
  const AciesVariant *variant = acies_variants_find (&document->variants, self->variant);

  if (variant != NULL && variant->army != NULL)
    self->view = acies_document_new_army (acies_army_copy (variant->army));
  else
    self->variant = get_marked (document);
}

static void
make_view (AciesWorkspace *self, const AciesDocument *document)
{
  if (document->battle == NULL)
    {
      self->viewer = ACIES_UMPIRE;
      self->handed_to = 0;
      self->asking = FALSE;
      return;
    }

  self->prompt = acies_guide_ask (self->game, document->battle);
  self->umpiring &= self->prompt != NULL;
  if (self->viewer == ACIES_UMPIRE)
    return;
  if (self->viewer != ACIES_BOTH_PLAYERS)
    self->side = self->viewer - 1;
  self->view = acies_document_copy (document);
  acies_secrets_remove (self->game, self->view->battle,
                        self->viewer != ACIES_BOTH_PLAYERS ? self->side : ACIES_NEITHER_SIDE);
}

static void
evaluate (AciesWorkspace *self)
{
  const AciesDocument *document = acies_workspace_get_whole (self);

  g_clear_handle_id (&self->rest_timer, g_source_remove);
  g_clear_pointer (&self->report, acies_report_free);
  g_clear_pointer (&self->view, acies_document_free);
  g_clear_pointer (&self->prompt, acies_prompt_free);
  g_clear_pointer (&self->trial, acies_document_free);
  self->game = NULL;
  self->revision++;
  if (document != NULL)
    {
      self->game = find_game (self, document);
      make_variant_view (self, document);
      make_view (self, document);
      if (document->battle != NULL)
        self->nth = MIN (self->nth, document->battle->sides[self->side].armies->len);
      self->report = acies_evaluate (acies_workspace_get_document (self), self->game);
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
rest_cb (gpointer self)
{
  ((AciesWorkspace *) self)->rest_timer = 0;
  evaluate (self);
}

static void
history_changed_cb (AciesWorkspace *self)
{
  if (!self->hurried)
    {
      evaluate (self);
      return;
    }
  g_clear_handle_id (&self->rest_timer, g_source_remove);
  self->rest_timer = g_timeout_add_once (REST_MS, rest_cb, self);
}

/* Leaves the variant @marked as the army. */
static void
commit_marking (AciesWorkspace *self, const char *label, const char *gesture, AciesId marked)
{
  g_return_if_fail (self->draft != NULL);

  if (self->frozen > (self->trying ? 1 : 0))
    return;

  g_autoptr (GPtrArray) armies = acies_document_list_armies (self->draft);
  acies_document_settle (self->draft);
  for (guint i = 0; i < armies->len; i++)
    acies_army_match (find_game (self, self->draft), armies->pdata[i]);
  self->draft->variants.edited = self->variant;
  acies_variants_mark (&self->draft->variants, &self->draft->army, marked);
  g_clear_pointer (&self->trial, acies_document_free);
  if (self->trying)
    self->trial = g_steal_pointer (&self->draft);
  else
    acies_history_commit (self->history, g_steal_pointer (&self->draft), label, gesture);
}

static void
commit (AciesWorkspace *self, const char *label, const char *gesture)
{
  commit_marking (self, label, gesture, get_marked (acies_workspace_get_whole (self)));
}

static void
acies_workspace_finalize (GObject *object)
{
  AciesWorkspace *self = ACIES_WORKSPACE (object);

  g_clear_handle_id (&self->rest_timer, g_source_remove);
  g_clear_object (&self->history);
  g_clear_pointer (&self->report, acies_report_free);
  g_clear_pointer (&self->draft, acies_document_free);
  g_clear_pointer (&self->trial, acies_document_free);
  g_clear_pointer (&self->view, acies_document_free);
  g_clear_pointer (&self->prompt, acies_prompt_free);
  acies_file_stamp_clear (&self->file_stamp);
  g_array_unref (self->selection);
  G_OBJECT_CLASS (acies_workspace_parent_class)->finalize (object);
}

static void
acies_workspace_class_init (AciesWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = acies_workspace_finalize;
  changed_signal = g_signal_new ("changed", ACIES_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  tried_signal = g_signal_new ("tried", ACIES_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  revealed_signal = g_signal_new ("revealed", ACIES_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
acies_workspace_init (AciesWorkspace *self)
{
  self->selection = g_array_new (FALSE, FALSE, sizeof (AciesId));
}

AciesWorkspace *
acies_workspace_new (AciesCatalogue *catalogue)
{
  AciesWorkspace *self = g_object_new (ACIES_TYPE_WORKSPACE, NULL);

  self->catalogue = catalogue;
  return self;
}

void
acies_workspace_open (AciesWorkspace *self, AciesDocument *document, const char *path)
{
  g_clear_object (&self->history);
  acies_file_stamp_replace (&self->file_stamp, acies_file_stamp_read (path));
  g_array_set_size (self->selection, 0);
  self->side = 0;
  self->nth = 0;
  self->variant = 0;
  self->opened++;
  self->asking =
      document != NULL && document->battle != NULL && acies_battle_has_secrets (document->battle);
  self->viewer = self->asking ? ACIES_BOTH_PLAYERS : ACIES_UMPIRE;
  self->umpiring = FALSE;
  self->handed_to = 0;
  if (document != NULL)
    {
      self->history = acies_history_new (document);
      g_signal_connect_swapped (self->history, "changed", G_CALLBACK (history_changed_cb), self);
    }
  evaluate (self);
}

void
acies_workspace_refresh (AciesWorkspace *self)
{
  evaluate (self);
}

const AciesDocument *
acies_workspace_get_document (AciesWorkspace *self)
{
  return self->view != NULL ? self->view : acies_workspace_get_whole (self);
}

const AciesDocument *
acies_workspace_get_whole (AciesWorkspace *self)
{
  return self->history != NULL ? acies_history_get_document (self->history) : NULL;
}

guint
acies_workspace_get_viewer (AciesWorkspace *self)
{
  return self->viewer;
}

void
acies_workspace_set_viewer (AciesWorkspace *self, guint viewer)
{
  g_return_if_fail (viewer <= ACIES_BOTH_PLAYERS);

  self->viewer = viewer;
  self->asking = FALSE;
  self->umpiring = viewer == ACIES_UMPIRE;
  self->handed_to = 0;
  g_array_set_size (self->selection, 0);
  evaluate (self);
}

gboolean
acies_workspace_shows_secrets (AciesWorkspace *self, guint side)
{
  return (self->viewer == ACIES_UMPIRE || self->viewer == side + 1)
         && !acies_workspace_get_battle (self)->sides[side].withheld;
}

gboolean
acies_workspace_is_asking (AciesWorkspace *self)
{
  return self->asking;
}

guint
acies_workspace_get_awaited (AciesWorkspace *self)
{
  const AciesPrompt *prompt = self->prompt;

  if (self->handed_to != 0 || prompt == NULL || !prompt->secret || self->umpiring
      || self->viewer == prompt->side + 1)
    return self->handed_to;

  /* With one army at this computer, there is nobody to hide it from. */
  const AciesSide *sides = acies_workspace_get_whole (self)->battle->sides;
  return acies_side_is_known (&sides[prompt->side])
                 && (self->viewer != ACIES_UMPIRE || acies_side_is_known (&sides[1 - prompt->side]))
             ? prompt->side + 1
             : 0;
}

void
acies_workspace_hand_over (AciesWorkspace *self, guint side)
{
  g_return_if_fail (side <= ACIES_N_SIDES);

  self->handed_to = side;
  g_signal_emit (self, changed_signal, 0);
}

const AciesPrompt *
acies_workspace_get_prompt (AciesWorkspace *self)
{
  return self->prompt;
}

const AciesGame *
acies_workspace_get_game (AciesWorkspace *self)
{
  return self->game;
}

const AciesReport *
acies_workspace_get_report (AciesWorkspace *self)
{
  return self->report;
}

const char *
acies_workspace_get_path (AciesWorkspace *self)
{
  return self->file_stamp.path;
}

const AciesBattle *
acies_workspace_get_battle (AciesWorkspace *self)
{
  return self->history != NULL ? acies_workspace_get_document (self)->battle : NULL;
}

const AciesArmy *
acies_workspace_get_army (AciesWorkspace *self)
{
  return find_army (self, acies_workspace_get_document (self));
}

guint
acies_workspace_get_side (AciesWorkspace *self)
{
  return self->side;
}

guint
acies_workspace_get_nth (AciesWorkspace *self)
{
  return self->nth;
}

void
acies_workspace_set_place (AciesWorkspace *self, guint side, guint nth)
{
  g_return_if_fail (side < ACIES_N_SIDES);

  if (self->frozen > 0 || (self->side == side && self->nth == nth))
    return;
  self->side = side;
  self->nth = nth;
  g_signal_emit (self, changed_signal, 0);
}

AciesId
acies_workspace_get_variant (AciesWorkspace *self)
{
  return self->variant;
}

void
acies_workspace_show_variant (AciesWorkspace *self, AciesId id)
{
  if (self->frozen > 0 || self->history == NULL)
    return;

  const AciesDocument *whole = acies_workspace_get_whole (self);
  if (acies_variants_find (&whole->variants, id) == NULL)
    id = get_marked (whole);
  if (id == self->variant)
    return;
  acies_history_end_gesture (self->history);
  self->variant = id;
  evaluate (self);
}

AciesDocument *
acies_workspace_edit (AciesWorkspace *self)
{
  g_return_val_if_fail (self->history != NULL, NULL);

  g_clear_pointer (&self->draft, acies_document_free);
  self->draft = acies_document_copy (acies_workspace_get_whole (self));
  acies_variants_mark (&self->draft->variants, &self->draft->army, self->variant);
  return self->draft;
}

AciesArmy *
acies_workspace_edit_army (AciesWorkspace *self)
{
  return find_army (self, acies_workspace_edit (self));
}

void
acies_workspace_commit (AciesWorkspace *self, const char *label)
{
  commit (self, label, NULL);
}

void
acies_workspace_commit_gesture (AciesWorkspace *self, const char *label)
{
  commit (self, label, label);
}

void
acies_workspace_commit_drag (AciesWorkspace *self, AciesBattle *battle, const char *label)
{
  g_clear_pointer (&self->draft, acies_document_free);
  self->draft = acies_document_new_battle (battle);
  /* A side's view and a set-up's prompt are made afresh at each check. */
  self->hurried =
      battle->placements->len > MOST_CHECKED_LIVE && self->view == NULL && self->prompt == NULL;
  commit (self, label, label);
  self->hurried = FALSE;
}

void
acies_workspace_end_gesture (AciesWorkspace *self)
{
  if (self->history != NULL)
    acies_history_end_gesture (self->history);
  if (self->rest_timer != 0)
    evaluate (self);
}

void
acies_workspace_cancel_gesture (AciesWorkspace *self)
{
  if (self->history != NULL)
    acies_history_cancel_gesture (self->history);
}

void
acies_workspace_freeze (AciesWorkspace *self)
{
  self->frozen++;
}

void
acies_workspace_thaw (AciesWorkspace *self)
{
  g_return_if_fail (self->frozen > 0);

  self->frozen--;
}

gboolean
acies_workspace_is_frozen (AciesWorkspace *self)
{
  return self->frozen > 0;
}

void
acies_workspace_try (AciesWorkspace *self, void (*edit) (gpointer data), gpointer data)
{
  g_clear_pointer (&self->trial, acies_document_free);
  self->trying = TRUE;
  acies_workspace_freeze (self);
  edit (data);
  acies_workspace_thaw (self);
  self->trying = FALSE;
  self->revision++;
  g_signal_emit (self, tried_signal, 0);
}

const AciesDocument *
acies_workspace_get_unsaved (AciesWorkspace *self)
{
  if (self->trial != NULL)
    return self->trial;
  return acies_workspace_is_modified (self) ? acies_workspace_get_whole (self) : NULL;
}

const char *
acies_workspace_get_undo_label (AciesWorkspace *self)
{
  return self->history != NULL ? acies_history_get_undo_label (self->history) : NULL;
}

const char *
acies_workspace_get_redo_label (AciesWorkspace *self)
{
  return self->history != NULL ? acies_history_get_redo_label (self->history) : NULL;
}

void
acies_workspace_undo (AciesWorkspace *self)
{
  /* The step is undone in view, whichever variant it was to. */
  if (acies_history_get_undo_label (self->history) != NULL)
    self->variant = acies_workspace_get_whole (self)->variants.edited;
  acies_history_undo (self->history);
}

void
acies_workspace_redo (AciesWorkspace *self)
{
  if (acies_history_get_redo_label (self->history) == NULL)
    return;
  acies_history_redo (self->history);
  acies_workspace_show_variant (self, acies_workspace_get_whole (self)->variants.edited);
}

gboolean
acies_workspace_is_modified (AciesWorkspace *self)
{
  return self->history != NULL && acies_history_is_modified (self->history);
}

void
acies_workspace_mark_modified (AciesWorkspace *self)
{
  acies_history_set_modified (self->history, TRUE);
}

gboolean
acies_workspace_save (AciesWorkspace *self, const char *path, GError **error)
{
  /* Failing to keep our own last version is no reason to refuse a save. Another's would be lost. */
  gboolean foreign =
      g_strcmp0 (path, self->file_stamp.path) != 0 || acies_workspace_is_stale (self);

  if ((!acies_versions_keep (path, foreign ? error : NULL) && foreign)
      || !acies_document_save (acies_workspace_get_whole (self), self->game, path, error))
    return FALSE;
  acies_file_stamp_replace (&self->file_stamp, acies_file_stamp_read (path));
  acies_history_set_modified (self->history, FALSE);
  return TRUE;
}

const AciesFileStamp *
acies_workspace_get_file_stamp (AciesWorkspace *self)
{
  return &self->file_stamp;
}

void
acies_workspace_set_file_stamp (AciesWorkspace *self, const AciesFileStamp *file_stamp)
{
  acies_file_stamp_replace (&self->file_stamp, acies_file_stamp_copy (file_stamp));
}

gboolean
acies_workspace_is_stale (AciesWorkspace *self)
{
  return acies_file_stamp_is_stale (&self->file_stamp);
}

void
acies_workspace_replace (AciesWorkspace *self, AciesDocument *document, const char *label)
{
  g_clear_pointer (&self->draft, acies_document_free);
  self->draft = document;
  if (self->frozen == 0)
    self->variant = document->variants.edited;
  commit_marking (self, label, NULL, get_marked (document));
}

gboolean
acies_workspace_reload (AciesWorkspace *self, GError **error)
{
  g_auto (AciesFileStamp) file_stamp = acies_file_stamp_read (self->file_stamp.path);
  AciesDocument *document = acies_document_load (self->catalogue, file_stamp.path, NULL, error);

  if (document == NULL)
    return FALSE;
  acies_workspace_set_file_stamp (self, &file_stamp);
  acies_workspace_replace (self, document, _ ("Reload"));
  acies_history_set_modified (self->history, FALSE);
  return TRUE;
}

guint
acies_workspace_count_opened (AciesWorkspace *self)
{
  return self->opened;
}

guint
acies_workspace_get_revision (AciesWorkspace *self)
{
  return self->revision;
}

const GArray *
acies_workspace_get_selection (AciesWorkspace *self)
{
  return self->selection;
}

AciesId
acies_workspace_get_selected (AciesWorkspace *self)
{
  const GArray *ids = acies_workspace_get_selection (self);

  return ids->len == 1 ? g_array_index (ids, AciesId, 0) : 0;
}

gboolean
acies_workspace_is_selected (AciesWorkspace *self, AciesId id)
{
  return acies_ids_contain (self->selection, id);
}

void
acies_workspace_set_selection (AciesWorkspace *self, const AciesId *ids, guint n_ids)
{
  gboolean same = n_ids == self->selection->len;

  for (guint i = 0; same && i < n_ids; i++)
    same = acies_workspace_is_selected (self, ids[i]);
  if (same || self->frozen > 0)
    return;
  g_array_set_size (self->selection, 0);
  g_array_append_vals (self->selection, ids, n_ids);
  g_signal_emit (self, changed_signal, 0);
}

void
acies_workspace_select (AciesWorkspace *self, AciesId id)
{
  acies_workspace_set_selection (self, &id, id != 0 ? 1 : 0);
}

void
acies_workspace_reveal (AciesWorkspace *self, AciesId id)
{
  acies_workspace_select (self, id);
  g_signal_emit (self, revealed_signal, 0, id);
}

AciesCatalogue *
acies_workspace_get_catalogue (AciesWorkspace *self)
{
  return self->catalogue;
}
