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
  gboolean invalid; /* The last key left text that is not valid. */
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
  GtkWidget *entry = get_entry (watch->window);
  Deferred *deferred = get_deferred (entry);
  gboolean typed = !acies_workspace_is_frozen (watch->workspace);
  int value;

  if (GTK_IS_SPIN_BUTTON (entry))
    acies_widget_set_style (entry, "error", !acies_spin_read (GTK_SPIN_BUTTON (entry), &value));
  watch->invalid =
      typed && entry != NULL && deferred == NULL && gtk_widget_has_css_class (entry, "error");
  if (deferred != NULL)
    deferred->typed = typed;
  if (typed && watch->idle == 0)
    watch->idle = g_idle_add (try_cb, watch);
}

/* The "270 BC" on the way to "270 BC until about 140" was never meant as a value. */
static void
cancel_invalid (Watch *watch)
{
  gboolean invalid = watch->invalid;

  watch->invalid = FALSE;
  if (invalid && !acies_workspace_is_frozen (watch->workspace))
    acies_workspace_cancel_gesture (watch->workspace);
}

/* Shows @typed again, without a commit, where a pane has since shown the document's value. */
static void
put_back (Watch *watch, GtkEditable *text, const char *typed)
{
  if (g_str_equal (typed, gtk_editable_get_text (text)))
    return;
  acies_workspace_freeze (watch->workspace);
  /* gtk_editable_set_text() would report an empty text first. */
  g_object_set (text, "text", typed, NULL);
  gtk_editable_set_position (text, -1);
  acies_workspace_thaw (watch->workspace);
}

/* This comes before a spin button would turn its text into the nearest number that it allows. */
static void
leave (Watch *watch, GtkWidget *text)
{
  GtkWidget *entry = gtk_widget_get_parent (text);
  g_autoptr (GtkSpinButton) spin =
      GTK_IS_SPIN_BUTTON (entry) ? g_object_ref (GTK_SPIN_BUTTON (entry)) : NULL;

  cancel_invalid (watch);
  if (spin == NULL || !gtk_widget_has_css_class (entry, "error"))
    return;
  gtk_spin_button_set_value (spin, gtk_spin_button_get_value (spin));
  acies_widget_set_style (entry, "error", FALSE);
}

static void
has_focus_cb (Watch *watch, GParamSpec *property, GtkWidget *text)
{
  if (!gtk_widget_has_focus (text))
    leave (watch, text);
}

static void
focus_cb (Watch *watch)
{
  g_autoptr (GtkWidget) left = g_signal_group_dup_target (watch->focus);

  if (left != NULL && left != gtk_window_get_focus (watch->window))
    leave (watch, left);

  GtkWidget *focus = gtk_window_get_focus (watch->window);
  g_signal_group_set_target (watch->focus, GTK_IS_TEXT (focus) ? focus : NULL);
}

/* Many buttons take no focus, and may hide the field before it hears of that. */
static void
pressed_cb (Watch *watch, int presses, double x, double y, GtkGesture *click)
{
  GtkWidget *entry = get_entry (watch->window);
  Deferred *deferred = get_deferred (entry);
  GtkWidget *target = gtk_widget_pick (GTK_WIDGET (watch->window), x, y, GTK_PICK_DEFAULT);

  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_DENIED);
  if (deferred != NULL && target != NULL && target != deferred->field
      && !gtk_widget_is_ancestor (target, deferred->field))
    take_if_typed (deferred);
  else if (watch->invalid && entry != NULL && target != NULL && target != entry
           && !gtk_widget_is_ancestor (target, entry))
    leave (watch, gtk_window_get_focus (watch->window));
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
  g_signal_group_connect_swapped (watch->focus, "notify::has-focus", G_CALLBACK (has_focus_cb),
                                  watch);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (focus_cb), watch);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed_cb), watch);
  gtk_widget_add_controller (GTK_WIDGET (window), click);
}

gboolean
acies_typing_commit (gpointer widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  Watch *watch = g_object_get_data (G_OBJECT (window), WATCH_KEY);
  GtkWidget *focused = get_entry (window);
  if (focused == NULL)
    return TRUE;

  g_autoptr (GtkWidget) entry = g_object_ref (focused);
  g_autoptr (GtkWidget) text = g_object_ref (gtk_window_get_focus (window));
  if (watch != NULL && watch->invalid)
    {
      g_autofree char *typed = g_strdup (gtk_editable_get_text (GTK_EDITABLE (text)));

      cancel_invalid (watch);
      put_back (watch, GTK_EDITABLE (text), typed);
    }
  else if (GTK_IS_SPIN_BUTTON (entry) && !gtk_widget_has_css_class (entry, "error"))
    gtk_spin_button_update (GTK_SPIN_BUTTON (entry));
  else if (get_deferred (entry) != NULL)
    take_if_typed (get_deferred (entry));
  return !gtk_widget_has_css_class (entry, "error");
}

gboolean
acies_typing_save (gpointer window, const char *path, GError **error)
{
  Watch *watch = g_object_get_data (window, WATCH_KEY);
  GtkWidget *entry = get_entry (window);

  if (entry == NULL || !gtk_widget_has_css_class (entry, "error"))
    return acies_workspace_save (watch->workspace, path, error);

  g_autoptr (GtkEditable) text = g_object_ref (GTK_EDITABLE (gtk_window_get_focus (window)));
  g_autofree char *typed = g_strdup (gtk_editable_get_text (text));
  gboolean saved = acies_workspace_save (watch->workspace, path, error);

  put_back (watch, text, typed);
  return saved;
}
