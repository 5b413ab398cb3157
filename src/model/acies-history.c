#include "model/acies-history.h"

#define MAX_STEPS 1000

typedef struct
{
  AciesDocument *document;
  char *label; /* Of the edit that led here. */
} Step;

struct _AciesHistory
{
  GObject parent_instance;

  GPtrArray *steps;
  guint current;
  const Step *saved; /* NULL when no step matches the file. */
  char *gesture;
};

G_DEFINE_FINAL_TYPE (AciesHistory, acies_history, G_TYPE_OBJECT)

static guint changed_signal;

static void
step_free (Step *step)
{
  acies_document_free (step->document);
  g_free (step->label);
  g_free (step);
}

static void
add_step (AciesHistory *self, AciesDocument *document, const char *label)
{
  Step *step = g_new0 (Step, 1);

  step->document = document;
  step->label = g_strdup (label);
  g_ptr_array_add (self->steps, step);
}

static void
drop_steps (AciesHistory *self, guint from, guint count)
{
  for (guint i = from; i < from + count; i++)
    if (self->steps->pdata[i] == self->saved)
      self->saved = NULL;
  g_ptr_array_remove_range (self->steps, from, count);
}

static const char *
label_of (AciesHistory *self, guint index)
{
  return index < self->steps->len ? ((Step *) self->steps->pdata[index])->label : NULL;
}

static void
go_to (AciesHistory *self, guint index)
{
  acies_history_end_gesture (self);
  self->current = index;
  g_signal_emit (self, changed_signal, 0);
}

static void
acies_history_finalize (GObject *object)
{
  AciesHistory *self = ACIES_HISTORY (object);

  g_ptr_array_unref (self->steps);
  g_free (self->gesture);
  G_OBJECT_CLASS (acies_history_parent_class)->finalize (object);
}

static void
acies_history_class_init (AciesHistoryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = acies_history_finalize;
  changed_signal = g_signal_new ("changed", ACIES_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
acies_history_init (AciesHistory *self)
{
  self->steps = g_ptr_array_new_with_free_func ((GDestroyNotify) step_free);
}

AciesHistory *
acies_history_new (AciesDocument *document)
{
  AciesHistory *self = g_object_new (ACIES_TYPE_HISTORY, NULL);

  add_step (self, document, NULL);
  self->saved = self->steps->pdata[0];
  return self;
}

const AciesDocument *
acies_history_get_document (AciesHistory *self)
{
  return ((Step *) self->steps->pdata[self->current])->document;
}

void
acies_history_commit (AciesHistory *self, AciesDocument *draft, const char *label,
                      const char *gesture)
{
  g_return_if_fail (ACIES_IS_HISTORY (self));
  g_return_if_fail (label != NULL);

  gboolean continues = gesture != NULL && g_strcmp0 (gesture, self->gesture) == 0;
  guint keep = continues ? self->current : self->current + 1;

  acies_document_settle (draft);
  drop_steps (self, keep, self->steps->len - keep);
  add_step (self, draft, label);
  if (self->steps->len > MAX_STEPS)
    drop_steps (self, 0, 1);
  self->current = self->steps->len - 1;
  acies_set_text (&self->gesture, gesture);
  g_signal_emit (self, changed_signal, 0);
}

void
acies_history_end_gesture (AciesHistory *self)
{
  g_clear_pointer (&self->gesture, g_free);
}

void
acies_history_cancel_gesture (AciesHistory *self)
{
  if (self->gesture == NULL)
    return;
  drop_steps (self, self->current, 1);
  go_to (self, self->current - 1);
}

const char *
acies_history_get_undo_label (AciesHistory *self)
{
  return self->current > 0 ? label_of (self, self->current) : NULL;
}

const char *
acies_history_get_redo_label (AciesHistory *self)
{
  return label_of (self, self->current + 1);
}

void
acies_history_undo (AciesHistory *self)
{
  if (self->current > 0)
    go_to (self, self->current - 1);
}

void
acies_history_redo (AciesHistory *self)
{
  if (self->current + 1 < self->steps->len)
    go_to (self, self->current + 1);
}

gboolean
acies_history_is_modified (AciesHistory *self)
{
  return self->saved != self->steps->pdata[self->current];
}

void
acies_history_set_modified (AciesHistory *self, gboolean modified)
{
  self->saved = modified ? NULL : self->steps->pdata[self->current];
  go_to (self, self->current);
}
