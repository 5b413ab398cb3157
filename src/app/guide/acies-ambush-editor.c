#include <glib/gi18n.h>

#include "app/army/acies-army-editing.h"
#include "app/guide/acies-guide-parts.h"
#include "setup/battle/acies-secrets.h"

struct _AciesAmbushEditor
{
  AciesPane parent_instance;

  GtkDropDown *marker;
  GtkListBox *troops;
};

G_DEFINE_FINAL_TYPE (AciesAmbushEditor, acies_ambush_editor, ACIES_TYPE_PANE)

/* The selected marker of @side, or else its last; NULL when it has none. */
static AciesAmbush *
get_marker (AciesWorkspace *workspace, const AciesSide *side)
{
  for (guint i = 0; i < side->plan.ambushes->len; i++)
    if (i + 1 == side->plan.ambushes->len
        || acies_workspace_is_selected (workspace,
                                        ((AciesAmbush *) side->plan.ambushes->pdata[i])->id))
      return side->plan.ambushes->pdata[i];
  return NULL;
}

static void
marker_chosen_cb (AciesAmbushEditor *self)
{
  const char *id = acies_drop_down_get_id (self->marker);

  if (id != NULL)
    acies_workspace_select (acies_widget_get_workspace (self), acies_choice_get_subject (id));
}

static void
remove_cb (AciesAmbushEditor *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  AciesSide *side = acies_edit_side_in_turn (workspace);

  g_ptr_array_remove (side->plan.ambushes, get_marker (workspace, side));
  acies_commit_secret (workspace);
}

/* Its parameter is a row or general, and how many of its bases the marker is to hide. */
static void
hide_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (widget);
  AciesAmbush *ambush = get_marker (workspace, acies_edit_side_in_turn (workspace));
  AciesId subject;
  guint count;

  if (ambush == NULL)
    return;
  g_variant_get (parameter, "(uu)", &subject, &count);
  acies_ambush_set_count (ambush, subject, count);
  acies_commit_secret (workspace);
}

static void
show_button (GtkBuilder *row, const char *name, AciesId subject, guint count, gboolean possible)
{
  GObject *button = gtk_builder_get_object (row, name);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(uu)", subject, count);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "ambush.hide");
  gtk_widget_set_sensitive (GTK_WIDGET (button), possible);
}

/* Returns: how many rows it used from @index, which is none for what is all elsewhere. */
static guint
show_subject (AciesAmbushEditor *self, AciesWorkspace *workspace, guint index, AciesId subject)
{
  const AciesGame *game = acies_workspace_get_game (workspace);
  const AciesSide *side = acies_get_side_in_turn (workspace);
  guint hidden = acies_ambush_count (get_marker (workspace, side), subject);
  guint spare = acies_side_count_present (side, subject);

  if (hidden + spare == 0)
    return 0;

  GtkBuilder *row = acies_list_box_claim (self->troops, index, ACIES_UI ("guide-ambush-row"));
  g_autofree char *name = acies_side_name_part (game, side, subject);
  g_autofree char *command =
      acies_side_name_part (game, side, acies_side_find_command (side, subject, NULL)->id);
  acies_label_show (acies_builder_get_label (row, "name"), name);
  acies_label_show (acies_builder_get_label (row, "detail"), command);
  acies_label_printf (acies_builder_get_label (row, "count"), "%u", hidden);
  acies_widget_set_style (gtk_builder_get_object (row, "name"), "heading", hidden > 0);
  show_button (row, "fewer", subject, MAX (hidden, 1) - 1, hidden > 0);
  show_button (row, "more", subject, hidden + 1, spare > 0);
  return 1;
}

static void
acies_ambush_editor_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesAmbushEditor *self = ACIES_AMBUSH_EDITOR (pane);
  const AciesSide *side = acies_get_side_in_turn (workspace);
  const AciesAmbush *chosen = get_marker (workspace, side);
  g_autoptr (GPtrArray) commands = acies_side_list_commands (side);
  GPtrArray *markers = acies_choices_new ();
  guint rows = 0;

  for (guint i = 0; i < side->plan.ambushes->len; i++)
    {
      const AciesAmbush *ambush = side->plan.ambushes->pdata[i];
      g_autofree char *id = g_strdup_printf ("%u", ambush->id);
      g_autofree char *name = g_strdup_printf (_ ("Ambush %u"), i + 1);

      acies_choices_add (markers, id, name, ambush == chosen);
    }
  acies_drop_down_show (self->marker, markers);

  for (guint i = 0; chosen != NULL && i < commands->len; i++)
    {
      const AciesCommand *command = commands->pdata[i];

      for (guint j = 0; j < command->units->len; j++)
        rows += show_subject (self, workspace, rows, ((AciesUnit *) command->units->pdata[j])->id);
      if (command->general != NULL)
        rows += show_subject (self, workspace, rows, command->general->id);
    }
  acies_list_box_trim (self->troops, rows);
}

static void
acies_ambush_editor_class_init (AciesAmbushEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_ambush_editor_update;
  gtk_widget_class_install_action (widget_class, "ambush.hide", "(uu)", hide_action);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("guide-ambush"));
  gtk_widget_class_bind_template_child (widget_class, AciesAmbushEditor, marker);
  gtk_widget_class_bind_template_child (widget_class, AciesAmbushEditor, troops);
  gtk_widget_class_bind_template_callback (widget_class, marker_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_cb);
}

static void
acies_ambush_editor_init (AciesAmbushEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
