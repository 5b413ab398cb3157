#include "app/collection/acies-owned.h"

#include <gtk/gtk.h>

#define MOST_STEPS 200

struct _AciesOwned
{
  GObject parent_instance;

  const AciesGame *game;
  AciesCollection *collection;
  AciesCollection *draft;
  GPtrArray *history;   /* AciesCollection: as it was before each step. */
  gconstpointer editor; /* What made the last step; only ever compared. */
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (AciesOwned, acies_owned, G_TYPE_OBJECT)

static guint committed_signal;

static AciesOwned *
find_owned (gpointer widget)
{
  g_autoptr (AciesOwned) self = NULL;

  g_object_get (gtk_widget_get_root (widget), "owned", &self, NULL);
  return self; /* The window keeps it alive. */
}

static void
acies_owned_finalize (GObject *object)
{
  AciesOwned *self = ACIES_OWNED (object);

  g_clear_pointer (&self->collection, acies_collection_free);
  g_clear_pointer (&self->draft, acies_collection_free);
  g_ptr_array_unref (self->history);
  G_OBJECT_CLASS (acies_owned_parent_class)->finalize (object);
}

static void
acies_owned_class_init (AciesOwnedClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = acies_owned_finalize;
  committed_signal = g_signal_new ("committed", ACIES_TYPE_OWNED, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
acies_owned_init (AciesOwned *self)
{
  self->history = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_collection_free);
}

void
acies_owned_open (AciesOwned *self, const AciesGame *game, AciesCollection *collection)
{
  g_ptr_array_set_size (self->history, 0);
  g_clear_pointer (&self->collection, acies_collection_free);
  self->editor = NULL;
  self->game = game;
  self->collection = collection;
}

void
acies_owned_end_step (AciesOwned *self)
{
  self->editor = NULL;
}

gboolean
acies_owned_can_undo (AciesOwned *self)
{
  return self->history->len > 0;
}

void
acies_owned_undo (AciesOwned *self)
{
  acies_collection_free (self->collection);
  self->collection = g_ptr_array_steal_index (self->history, self->history->len - 1);
  self->editor = NULL;
}

void
acies_owned_set_showing (AciesOwned *self, gboolean showing)
{
  self->showing = showing;
}

const AciesGame *
acies_owned_get_game (gpointer widget)
{
  return find_owned (widget)->game;
}

const AciesCollection *
acies_owned_get (gpointer widget)
{
  return find_owned (widget)->collection;
}

AciesCollection *
acies_owned_edit (gpointer widget)
{
  AciesOwned *self = find_owned (widget);

  g_clear_pointer (&self->draft, acies_collection_free);
  self->draft = acies_collection_copy (self->collection);
  return self->draft;
}

void
acies_owned_commit (gpointer widget, const char *notice)
{
  AciesOwned *self = find_owned (widget);

  if (notice != NULL || widget != self->editor)
    g_ptr_array_add (self->history, self->collection);
  else
    acies_collection_free (self->collection);
  if (self->history->len > MOST_STEPS)
    g_ptr_array_remove_index (self->history, 0);
  self->collection = g_steal_pointer (&self->draft);
  self->editor = notice == NULL ? widget : NULL;
  g_signal_emit (self, committed_signal, 0, notice);
}

void
acies_owned_cancel (gpointer widget)
{
  AciesOwned *self = find_owned (widget);

  if (widget != self->editor)
    return;
  acies_owned_undo (self);
  g_signal_emit (self, committed_signal, 0, NULL);
}

gboolean
acies_owned_is_showing (gpointer widget)
{
  return gtk_widget_get_root (widget) == NULL || find_owned (widget)->showing;
}
