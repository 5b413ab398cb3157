#include "model/acies-history.h"
#include "support/support.h"

static AciesHistory *
new_history (void)
{
  return acies_history_new (acies_document_new_army (acies_army_new ("adlg", "3")));
}

static int
get_budget (AciesHistory *history)
{
  return acies_history_get_document (history)->army->budget;
}

static void
set_budget (AciesHistory *history, int budget, const char *gesture)
{
  AciesDocument *draft = acies_document_copy (acies_history_get_document (history));
  g_autofree char *label = g_strdup_printf ("To %d", budget);

  draft->army->budget = budget;
  acies_history_commit (history, draft, label, gesture);
}

static void
count_cb (AciesHistory *history, guint *count)
{
  ++*count;
}

static void
test_undo_redo (void)
{
  AciesHistory *history = new_history ();
  guint changes = 0;

  g_signal_connect (history, "changed", G_CALLBACK (count_cb), &changes);
  acies_history_undo (history);
  acies_history_redo (history);
  g_assert_null (acies_history_get_undo_label (history));
  g_assert_cmpuint (changes, ==, 0);

  set_budget (history, 1, NULL);
  set_budget (history, 2, NULL);
  acies_history_undo (history);
  g_assert_cmpint (get_budget (history), ==, 1);
  g_assert_cmpstr (acies_history_get_undo_label (history), ==, "To 1");
  g_assert_cmpstr (acies_history_get_redo_label (history), ==, "To 2");
  acies_history_redo (history);
  g_assert_cmpint (get_budget (history), ==, 2);
  g_assert_cmpuint (changes, ==, 4);

  acies_history_undo (history);
  set_budget (history, 3, NULL);
  g_assert_null (acies_history_get_redo_label (history));
  acies_history_undo (history);
  g_assert_cmpint (get_budget (history), ==, 1);
  g_assert_finalize_object (history);
}

static void
test_gestures (void)
{
  g_autoptr (AciesHistory) history = new_history ();

  set_budget (history, 1, "drag");
  set_budget (history, 2, "drag");
  set_budget (history, 3, "type");
  acies_history_end_gesture (history);
  set_budget (history, 4, "type");
  set_budget (history, 5, "type");
  acies_history_undo (history);
  g_assert_cmpint (get_budget (history), ==, 3);

  /* Undoing ends a gesture, so this does not replace the 3. */
  set_budget (history, 6, "type");
  acies_history_undo (history);
  g_assert_cmpint (get_budget (history), ==, 3);
  acies_history_undo (history);
  g_assert_cmpint (get_budget (history), ==, 2);
  acies_history_undo (history);
  g_assert_cmpint (get_budget (history), ==, 0);
}

static void
test_modified (void)
{
  g_autoptr (AciesHistory) history = new_history ();

  g_assert_false (acies_history_is_modified (history));
  set_budget (history, 1, "type");
  g_assert_true (acies_history_is_modified (history));

  /* Saving in the middle of typing. */
  acies_history_set_modified (history, FALSE);
  set_budget (history, 2, "type");
  g_assert_true (acies_history_is_modified (history));
  acies_history_undo (history);
  g_assert_false (acies_history_is_modified (history));

  /* The saved step goes with the branch that it was on. */
  acies_history_undo (history);
  set_budget (history, 3, NULL);
  g_assert_true (acies_history_is_modified (history));
  acies_history_undo (history);
  g_assert_true (acies_history_is_modified (history));
}

static void
test_long_session (void)
{
  g_autoptr (AciesHistory) history = new_history ();

  for (int i = 1; i <= 1200; i++)
    set_budget (history, i, NULL);
  while (acies_history_get_undo_label (history) != NULL)
    acies_history_undo (history);
  /* The last 1,000 documents are kept, and the saved one is not among them. */
  g_assert_cmpint (get_budget (history), ==, 201);
  g_assert_true (acies_history_is_modified (history));
}

static void
test_commit_settles (void)
{
  g_autoptr (AciesHistory) history = new_history ();
  AciesDocument *draft = acies_document_copy (acies_history_get_document (history));
  const AciesCommand *command = acies_army_add_command (draft->army);

  acies_history_commit (history, draft, "Add", NULL);
  g_assert_cmpuint (command->id, !=, 0);
  acies_history_undo (history);
  g_assert_cmpuint (acies_history_get_document (history)->army->commands->len, ==, 0);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/history/undo-redo", test_undo_redo);
  g_test_add_func ("/history/gestures", test_gestures);
  g_test_add_func ("/history/modified", test_modified);
  g_test_add_func ("/history/long-session", test_long_session);
  g_test_add_func ("/history/commit-settles", test_commit_settles);
  return g_test_run ();
}
