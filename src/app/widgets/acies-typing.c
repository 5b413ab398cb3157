#include "app/widgets/acies-typing.h"

#include "app/widgets/acies-controls.h"

#define DEFERRED_KEY "acies-deferred"
#define WATCH_KEY "acies-typing"

typedef struct
{
  GtkWidget *field;
  AciesFieldFunc take;
  gpointer data;
  gboolean typed; /* Since it was last committed. */
} Deferred;

typedef struct
{
  GtkWindow *window;
  AciesWorkspace *workspace;
  GSignalGroup *focus;
  guint idle;
} Watch;

/* The entry or spin button around the text that has the focus, or NULL. */
static GtkWidget *
get_entry (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return GTK_IS_TEXT (focus) ? gtk_widget_get_parent (focus) : NULL;
}

static Deferred *
get_deferred (GtkWidget *entry)
{
  return entry != NULL ? g_object_get_data (G_OBJECT (entry), DEFERRED_KEY) : NULL;
}

static void
take (Deferred *deferred)
{
  deferred->typed = FALSE;
  deferred->take (deferred->data);
}

static void
take_if_typed (Deferred *deferred)
{
  if (deferred->typed && gtk_widget_get_mapped (deferred->field))
    take (deferred);
}

static gboolean
try_cb (gpointer data)
{
  Watch *watch = data;
  GtkWidget *entry = get_entry (watch->window);
  const Deferred *deferred = get_deferred (entry);
  int value;

  watch->idle = 0;
  if (GTK_IS_SPIN_BUTTON (entry) && acies_spin_read (GTK_SPIN_BUTTON (entry), &value))
    gtk_spin_button_update (GTK_SPIN_BUTTON (entry));
  else if (deferred != NULL && deferred->typed && gtk_widget_get_mapped (deferred->field))
    acies_workspace_try (watch->workspace, deferred->take, deferred->data);
  return G_SOURCE_REMOVE;
}

/* While the workspace is frozen, it is a pane that sets the text. */
static void
changed_cb (Watch *watch)
{
  Deferred *deferred = get_deferred (get_entry (watch->window));
  gboolean typed = !acies_workspace_is_frozen (watch->workspace);

  if (deferred != NULL)
    deferred->typed = typed;
  if (typed && watch->idle == 0)
    watch->idle = g_idle_add (try_cb, watch);
}

static void
focus_cb (Watch *watch)
{
  GtkWidget *focus = gtk_window_get_focus (watch->window);

  g_signal_group_set_target (watch->focus, GTK_IS_TEXT (focus) ? focus : NULL);
}

/* Many buttons take no focus, and may hide the field before it hears of that. */
static void
pressed_cb (Watch *watch, int presses, double x, double y, GtkGesture *click)
{
  Deferred *deferred = get_deferred (get_entry (watch->window));
  GtkWidget *target = gtk_widget_pick (GTK_WIDGET (watch->window), x, y, GTK_PICK_DEFAULT);

  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_DENIED);
  if (deferred != NULL && target != NULL && target != deferred->field
      && !gtk_widget_is_ancestor (target, deferred->field))
    take_if_typed (deferred);
}

static void
watch_free (Watch *watch)
{
  g_clear_handle_id (&watch->idle, g_source_remove);
  g_object_unref (watch->focus);
  g_free (watch);
}

void
acies_typing_defer (gpointer field, gpointer entry, AciesFieldFunc func, gpointer data)
{
  Deferred *deferred = g_memdup2 (&(Deferred){ field, func, data }, sizeof (Deferred));
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_object_set_data_full (entry, DEFERRED_KEY, deferred, g_free);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (take), deferred);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (take_if_typed), deferred);
  gtk_widget_add_controller (field, focus);
}

void
acies_typing_watch (GtkWindow *window, AciesWorkspace *workspace)
{
  Watch *watch =
      g_memdup2 (&(Watch){ window, workspace, g_signal_group_new (GTK_TYPE_TEXT) }, sizeof (Watch));
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  g_object_set_data_full (G_OBJECT (window), WATCH_KEY, watch, (GDestroyNotify) watch_free);
  g_signal_group_connect_swapped (watch->focus, "changed", G_CALLBACK (changed_cb), watch);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (focus_cb), watch);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed_cb), watch);
  gtk_widget_add_controller (GTK_WIDGET (window), click);
}

gboolean
acies_typing_commit (gpointer widget)
{
  GtkWidget *focused = get_entry (GTK_WINDOW (gtk_widget_get_root (widget)));
  if (focused == NULL)
    return TRUE;

  g_autoptr (GtkWidget) entry = g_object_ref (focused);
  if (GTK_IS_SPIN_BUTTON (entry))
    gtk_spin_button_update (GTK_SPIN_BUTTON (entry));
  else if (get_deferred (entry) != NULL)
    take_if_typed (get_deferred (entry));
  return !gtk_widget_has_css_class (entry, "error");
}
