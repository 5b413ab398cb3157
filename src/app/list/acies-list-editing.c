#include "app/list/acies-list-editing.h"

#include <glib/gi18n.h>

#include "app/widgets/acies-dialogs.h"
#include "io/import/acies-list-headers.h"
#include "text/lists/acies-page.h"

static guint
count_items (const AciesItem *item)
{
  g_autoptr (GPtrArray) items = acies_item_list (item, ACIES_N_ITEM_KINDS);

  return items->len;
}

static int
get_index (const AciesItem *item)
{
  guint index = 0;

  g_ptr_array_find (item->parent->children, item, &index);
  return (int) index;
}

static AciesItem *
edit_selected (AciesWorkspace *workspace)
{
  return acies_list_get_selected (acies_workspace_edit (workspace)->list, workspace);
}

/* Committing gives @item its id. */
static void
commit_and_select (AciesWorkspace *workspace, const char *label, const AciesItem *item)
{
  acies_workspace_commit (workspace, label);
  acies_workspace_select (workspace, acies_item_get_shown (item)->id);
}

static void
add_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  AciesItem *after = edit_selected (workspace);
  AciesItemKind kind = 0;

  while (kind < ACIES_N_ITEM_KINDS
         && !g_str_equal (acies_item_kind_get_id (kind), g_variant_get_string (parameter, NULL)))
    kind++;
  g_return_if_fail (kind < ACIES_N_ITEM_KINDS);
  if (kind == ACIES_ITEM_PROFILE && after->kind != ACIES_ITEM_LINE
      && acies_item_get_ancestor (after, ACIES_ITEM_LINE) == NULL)
    {
      acies_show_toast (widget, _ ("First select the line that has this other troop type"));
      return;
    }

  /* What belongs to the header goes into a block only when the block itself is selected. */
  if (kind > ACIES_ITEM_BLOCK && kind < ACIES_ITEM_LINE && after->kind != ACIES_ITEM_BLOCK)
    while (after->parent != NULL)
      after = after->parent;

  AciesItem *item = acies_item_add_after (after, kind, NULL);
  if (kind == ACIES_ITEM_LINE)
    acies_item_add (item, ACIES_ITEM_PROFILE, NULL);
  commit_and_select (workspace, _ ("Add to List"), item);
  gtk_widget_activate_action (widget, "list.inspect", NULL);
}

static void
remove_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  AciesItem *item = edit_selected (workspace);
  AciesItem *parent = item->parent;
  int index = get_index (item);

  acies_item_remove (item);
  index = MIN (index, (int) parent->children->len - 1);
  commit_and_select (workspace, _ ("Remove from List"),
                     index >= 0 ? parent->children->pdata[index] : parent);
}

static void
duplicate_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  const AciesItem *item = edit_selected (workspace);

  commit_and_select (workspace, _ ("Duplicate"),
                     acies_item_insert_copy (item->parent, get_index (item) + 1, item));
}

/* Where the action @name would put @item; NULL where it cannot go. */
static AciesItem *
find_destination (const AciesItem *item, const char *name, int *index)
{
  AciesItem *parent = item->parent;
  if (parent == NULL)
    return NULL;

  *index = get_index (item);
  if (g_str_equal (name, "list.move-in"))
    {
      parent = *index > 0 ? parent->children->pdata[*index - 1] : NULL;
      *index = -1;
    }
  else if (g_str_equal (name, "list.move-out"))
    {
      *index = parent->parent != NULL ? get_index (parent) + 1 : 0;
      parent = parent->parent;
    }
  else
    {
      *index += g_str_equal (name, "list.move-up") ? -1 : 1;
      return *index >= 0 && *index < (int) parent->children->len ? parent : NULL;
    }
  return parent != NULL && acies_item_can_take (parent, item) ? parent : NULL;
}

static void
move_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  AciesItem *item = edit_selected (workspace);
  int index = 0;
  AciesItem *parent = find_destination (item, name, &index);

  acies_item_move (item, parent, index);
  commit_and_select (workspace, C_ ("verb", "Move"), item);
}

static const char *const moves[] = { "list.move-up", "list.move-down", "list.move-in",
                                     "list.move-out" };

AciesItem *
acies_list_get_selected (const AciesList *list, AciesWorkspace *workspace)
{
  const GArray *selection = acies_workspace_get_selection (workspace);
  AciesItem *item =
      selection->len > 0 ? acies_list_find (list, g_array_index (selection, AciesId, 0)) : NULL;

  return item != NULL ? acies_item_get_shown (item) : list->page;
}

AciesItem *
acies_line_get_sole_profile (const AciesItem *item)
{
  g_autoptr (GPtrArray) profiles =
      item->kind == ACIES_ITEM_LINE ? acies_item_list (item, ACIES_ITEM_PROFILE) : NULL;
  AciesItem *sole = profiles != NULL && profiles->len == 1 ? profiles->pdata[0] : NULL;

  if (sole == NULL || sole->name != NULL || sole->bounds.set || sole->children->len > 0
      || sole->hosts != ACIES_HOSTS_NONE || sole->dismounts != NULL)
    return NULL;
  return acies_years_are_set (sole->when.years) || sole->when.with != NULL
                 || sole->when.without != NULL
             ? NULL
             : sole;
}

AciesItem *
acies_item_get_shown (const AciesItem *item)
{
  return item->parent != NULL && acies_line_get_sole_profile (item->parent) == item
             ? item->parent
             : (AciesItem *) item;
}

gboolean
acies_list_editor_add_row (gpointer widget, const char *text)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  AciesList *list = acies_workspace_edit (workspace)->list;
  AciesPageRequest request = { acies_list_get_selected (list, workspace),
                               acies_book_get_finder (acies_catalogue_get_book (
                                   acies_workspace_get_catalogue (workspace))) };
  g_autoptr (GError) error = NULL;
  AciesItem *last = NULL;
  g_autoptr (AciesReview) review = acies_list_read_page (acies_workspace_get_game (workspace), list,
                                                         text, &request, &last, &error);

  if (review == NULL || acies_review_has_doubts (review)
      || acies_review_count (review, ACIES_FATE_SET_ASIDE) > 0)
    {
      acies_show_toast (widget, "%s",
                        review == NULL
                            ? error->message
                            : _ ("No troop type, upgrade or years were recognised in that row"));
      return FALSE;
    }
  commit_and_select (workspace, _ ("Add Rows"), last);
  return TRUE;
}

void
acies_list_editor_class_add_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "list.add", "s", add_action);
  gtk_widget_class_install_action (widget_class, "list.remove", NULL, remove_action);
  gtk_widget_class_install_action (widget_class, "list.duplicate", NULL, duplicate_action);
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    gtk_widget_class_install_action (widget_class, moves[i], NULL, move_action);
}

void
acies_list_editor_enable_actions (GtkWidget *widget, AciesWorkspace *workspace)
{
  const AciesList *list = acies_workspace_get_document (workspace)->list;
  const AciesItem *item = acies_list_get_selected (list, workspace);
  guint count = count_items (list->page);
  int index = 0;

  gtk_widget_action_set_enabled (widget, "list.add", count + 2 <= ACIES_MAX_ITEMS);
  gtk_widget_action_set_enabled (widget, "list.remove", item->parent != NULL);
  gtk_widget_action_set_enabled (widget, "list.duplicate",
                                 item->parent != NULL
                                     && count + count_items (item) < ACIES_MAX_ITEMS);
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    gtk_widget_action_set_enabled (widget, moves[i],
                                   find_destination (item, moves[i], &index) != NULL);
}
