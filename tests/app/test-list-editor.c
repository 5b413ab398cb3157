#include "app/acies-application.h"
#include "app/acies-window.h"
#include "app/list/acies-list-paste.h"
#include "app/widgets/acies-pane.h"
#include "rules/lists/acies-list-describe.h"
#include "support/support.h"

/* Everything here goes to the focused widget, as a key would. */

static GtkWindow *window;

static void
settle (void)
{
  while (g_main_context_iteration (NULL, FALSE))
    ;
  gtk_test_widget_wait_for_draw (GTK_WIDGET (window));
}

static void
act (const char *action, const char *target)
{
  g_assert_true (gtk_widget_activate_action (gtk_window_get_focus (window), action,
                                             target != NULL ? "s" : NULL, target));
  settle ();
}

/* Tabs to the field called @name. */
static void
tab_to (const char *name)
{
  for (int tabs = 0; tabs < 50; tabs++)
    {
      for (GtkWidget *at = gtk_window_get_focus (window); at != NULL;
           at = gtk_widget_get_parent (at))
        if (g_str_equal (gtk_widget_get_name (at), name))
          return;
      g_signal_emit_by_name (window, "move-focus", GTK_DIR_TAB_FORWARD);
      settle ();
    }
  g_assert_not_reached ();
}

static void
type (const char *text)
{
  for (const char *at = text; *at != '\0'; at++)
    if (*at == '\t')
      g_signal_emit_by_name (window, "move-focus", GTK_DIR_TAB_FORWARD);
    else if (*at == '\n' || GTK_IS_CHECK_BUTTON (gtk_window_get_focus (window)))
      g_signal_emit_by_name (gtk_window_get_focus (window), "activate");
    else
      g_signal_emit_by_name (gtk_window_get_focus (window), "insert-at-cursor",
                             (char[]){ *at, '\0' });
  settle ();
}

static const AciesList *
get_list (void)
{
  return acies_workspace_get_document (acies_widget_get_workspace (window))->list;
}

/* Takes @expected. */
static void
assert_list (AciesList *expected)
{
  g_autoptr (GPtrArray) changes = acies_list_compare (support_adlg (NULL), expected, get_list ());

  g_assert_cmpstr (changes->len > 0 ? changes->pdata[0] : NULL, ==, NULL);
  acies_list_unref (expected);
}

static void
new_list (void)
{
  acies_workspace_open (acies_widget_get_workspace (window), NULL, NULL);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.new-list", NULL);
  settle ();
}

static void
enter_numidian (void)
{
  new_list ();
  type ("Numidian\t56\t310 BC to 25 AD\t+3\t \t\t \t\t ");
  act ("list.type", NULL);
  type (
      "Nobles*: medium cavalry javelin 0-8\nelite max 4\nNumidian horse*  Light cavalry javelin  6  6-24\n"
      "Numidian foot: javelinmen 2-16\nor light infantry javelin\nElephants: elephants mediocre 0-2\n"
      "Archers: light infantry bow 0-2\nSlingers: light infantry sling 0-2\nBefore 55 BC\n"
      "Trained foot: medium swordsmen 0-8\nFrom 55 BC\nImitation legionaries: heavy swordsmen impact 2-8\nmediocre\n");
  assert_list (support_list_file ("numidian.acies"));
  g_assert_cmpstr (get_list ()->id, ==, "numidian-56");

  /* A row that is not understood stays in the entry, to be corrected. */
  type ("Dragons 0-2\n");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (gtk_window_get_focus (window))), ==,
                   "Dragons 0-2");
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (window)), "");
  act ("list.remove", NULL);
  g_assert_null (acies_list_find_key (get_list (), "imitation-legionaries.mediocre"));
  act ("win.undo", NULL);
  assert_list (support_list_file ("numidian.acies"));
}

static void
accept_page (void)
{
  g_autoptr (GList) windows = NULL;
  GtkWidget *dialog = NULL;

  settle ();
  windows = gtk_window_list_toplevels ();
  for (GList *at = windows; at != NULL; at = at->next)
    dialog = ACIES_IS_LIST_PASTE (at->data) ? at->data : dialog;
  g_assert_nonnull (dialog);
  g_assert_true (gtk_widget_activate_action (dialog, "page.add", NULL));
  settle ();
}

static void
paste_page (void)
{
  acies_workspace_open (acies_widget_get_workspace (window), NULL, NULL);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)),
                          "7 Marsh Folk\n100-200 AD\nMob  Levy  0-4\nDragons 0-2\n");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.paste-list", NULL);
  accept_page ();
  g_assert_cmpstr (get_list ()->id, ==, "marsh-folk-7");
  g_assert_cmpint (acies_list_find_key (get_list (), "mob")->bounds.most, ==, 4);
  g_assert_true (acies_workspace_is_modified (acies_widget_get_workspace (window)));

  const GPtrArray *findings =
      acies_workspace_get_report (acies_widget_get_workspace (window))->findings;
  g_assert_cmpuint (findings->len, ==, 1);
  g_assert_cmpstr (((AciesFinding *) findings->pdata[0])->rule, ==, "page.unchecked");
}

static void
enter_fields (void)
{
#define MOB "<line name='Mob' troop='levy' bounds='0-4'/>"
#define GUARD                                                                                      \
  "<line name='Guard' troop='pikemen' quality='elite' bounds='1-2' price='15' dismounts='heavy-spearmen armour' commander='Arcas'/>"
  new_list ();
  type ("Test\n");
  g_signal_emit_by_name (gtk_window_get_focus (window), "insert-at-cursor", "Mob\tLevy\t0-4\r\n");
  accept_page ();
  act ("list.add", "option");
  type ("Royal");
  act ("list.add", "block");
  tab_to ("if");
  type (" ");
  act ("list.add", "line");
  type ("Guard\telite pikemen\t1-2\t15");
  tab_to ("general");
  type ("Arcas\theavy spearmen armour");
  act ("list.header", NULL);
  act ("list.add", "ratio");
  type (" \t\t1/4");
  assert_list (support_list (">" MOB "<option name='Royal'/><block if='royal'>" GUARD
                             "</block><ratio lines='mob' least='1/4'/>"));
  act ("list.move-in", NULL);
  assert_list (support_list (">" MOB "<option name='Royal'/><block if='royal'>" GUARD
                             "<ratio lines='mob' least='1/4'/></block>"));
}

static void
test_keyboard (void)
{
  g_autoptr (AciesApplication) application = acies_application_new (G_APPLICATION_NON_UNIQUE);

  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  window = GTK_WINDOW (acies_window_new (GTK_APPLICATION (application)));
  gtk_window_present (window);
  settle ();
  enter_numidian ();
  enter_fields ();
  paste_page ();
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/list-editor/keyboard", test_keyboard);
  return g_test_run ();
}
