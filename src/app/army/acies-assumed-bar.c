#include "app/army/acies-assumed-bar.h"

#include <glib/gi18n.h>

#include "app/army/acies-army-editing.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-wrap-box.h"
#include "io/import/acies-name-answers.h"
#include "rules/army/acies-troops.h"
#include "text/army/acies-choices.h"
#include "text/troops/acies-names.h"
#include "text/troops/acies-typed-rows.h"

struct _AciesAssumedBar
{
  GtkBox parent_instance;

  GtkLabel *heading;
  AciesWrapBox *buttons;
  char *name;
  const AciesGame *game; /* Only compared. */
  GPtrArray *meanings;   /* AciesUnit; the first is the one that is assumed. */
};

G_DEFINE_FINAL_TYPE (AciesAssumedBar, acies_assumed_bar, GTK_TYPE_BOX)

static void
take (AciesAssumedBar *self, const AciesUnit *meaning)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  const AciesGame *game = acies_workspace_get_game (workspace);
  g_autofree char *troops = acies_unit_spell_troop (game, meaning);
  g_autoptr (GKeyFile) answer = g_key_file_new ();
  g_autoptr (GError) error = NULL;

  acies_names_answer (answer, self->name, troops);
  if (!acies_name_answers_store (acies_workspace_get_catalogue (workspace), game->id, answer,
                                 &error))
    acies_show_error (self, _ ("Could Not Remember the Name"), error);
  acies_army_take_meaning (game, acies_workspace_edit_army (workspace), self->name, meaning);
  acies_workspace_commit (workspace, _ ("Say What a Name Means"));
}

static void
confirm_cb (AciesAssumedBar *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  GtkWidget *row = gtk_widget_get_parent (GTK_WIDGET (self));
  g_autoptr (AciesUnit) own = acies_unit_copy (acies_army_find_unit (
      acies_workspace_get_army (workspace), acies_widget_get_subject (row), NULL));
  const AciesUnit *first = self->meanings->len > 0 ? self->meanings->pdata[0] : NULL;

  /* A file may have a name that the game's data now reads otherwise. */
  take (self, first != NULL && g_str_equal (first->troop, own->troop) ? first : own);
}

static void
other_clicked_cb (AciesAssumedBar *self, GObject *button)
{
  take (self, g_object_get_data (button, "meaning"));
}

/* A NULL @meaning is for the button that confirms. */
static void
add_button (AciesAssumedBar *self, AciesUnit *meaning)
{
  g_autofree char *label =
      meaning != NULL ? acies_unit_describe (self->game, meaning) : g_strdup (_ ("Confirm"));
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                           PANGO_ELLIPSIZE_END);
  g_object_set_data (G_OBJECT (button), "meaning", meaning);
  g_signal_connect_swapped (
      button, "clicked", meaning != NULL ? G_CALLBACK (other_clicked_cb) : G_CALLBACK (confirm_cb),
      self);
  gtk_widget_set_parent (button, GTK_WIDGET (self->buttons));
}

static void
acies_assumed_bar_finalize (GObject *object)
{
  AciesAssumedBar *self = ACIES_ASSUMED_BAR (object);

  g_free (self->name);
  g_clear_pointer (&self->meanings, g_ptr_array_unref);
  G_OBJECT_CLASS (acies_assumed_bar_parent_class)->finalize (object);
}

static void
acies_assumed_bar_class_init (AciesAssumedBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = acies_assumed_bar_finalize;
  g_type_ensure (ACIES_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("assumed-bar"));
  gtk_widget_class_bind_template_child (widget_class, AciesAssumedBar, heading);
  gtk_widget_class_bind_template_child (widget_class, AciesAssumedBar, buttons);
}

static void
acies_assumed_bar_init (AciesAssumedBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
acies_assumed_bar_show (AciesAssumedBar *self, const AciesUnit *unit)
{
  const AciesGame *game = acies_workspace_get_game (acies_widget_get_workspace (self));

  gtk_widget_set_visible (GTK_WIDGET (self), unit->assumed != NULL);
  if (unit->assumed == NULL || (game == self->game && g_strcmp0 (self->name, unit->assumed) == 0))
    return;
  self->game = game;
  acies_set_text (&self->name, unit->assumed);
  acies_wrap_box_clear (self->buttons);
  g_clear_pointer (&self->meanings, g_ptr_array_unref);
  self->meanings = acies_name_list_meanings (&(AciesReadRequest){ game, "" }, self->name);
  add_button (self, NULL);
  for (guint i = 1; i < self->meanings->len; i++)
    add_button (self, self->meanings->pdata[i]);
  acies_label_printf (self->heading, _ ("Assumed from the name “%s”"), self->name);
}
