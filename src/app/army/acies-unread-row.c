#include <glib/gi18n.h>

#include "app/army/acies-army-editing.h"
#include "app/army/acies-army-parts.h"
#include "app/widgets/acies-typing.h"
#include "rules/army/acies-troops.h"
#include "text/troops/acies-lexicon.h"
#include "text/troops/acies-typed-rows.h"

#define N_NEAREST 3

struct _AciesUnreadRow
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkEntry *text;
  GtkListBox *nearest;
  char *shown;      /* The line as the document has it, which the entry may have left behind. */
  GPtrArray *lines; /* What to read in its place, for each of the nearest troops. */
};

G_DEFINE_FINAL_TYPE (AciesUnreadRow, acies_unread_row, GTK_TYPE_BOX)

static void
reread (AciesUnreadRow *self, const char *text)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  AciesReadRequest request = acies_begin_typed_line (workspace);
  g_autoptr (GKeyFile) names G_GNUC_UNUSED = request.names;

  if (!acies_army_reread (&request, acies_workspace_edit_army (workspace),
                          acies_widget_get_subject (self), text)
      && !acies_workspace_is_frozen (workspace))
    gtk_widget_error_bell (GTK_WIDGET (self));
  acies_workspace_commit (workspace, _ ("Fix Line"));
}

static void
take_text (gpointer data)
{
  AciesUnreadRow *self = data;

  reread (self, gtk_editable_get_text (GTK_EDITABLE (self->text)));
}

static void
nearest_activated_cb (AciesUnreadRow *self, GtkListBoxRow *row)
{
  reread (self, self->lines->pdata[gtk_list_box_row_get_index (row)]);
}

static void
text_changed_cb (AciesUnreadRow *self)
{
  const AciesGame *game = acies_workspace_get_game (acies_widget_get_workspace (self));
  g_autoptr (GPtrArray) nearest =
      acies_lexicon_nearest (game, gtk_editable_get_text (GTK_EDITABLE (self->text)), N_NEAREST);

  acies_list_box_trim (self->nearest, 0);
  g_ptr_array_set_size (self->lines, 0);
  for (guint i = 0; i < nearest->len; i++)
    {
      const AciesUnit *unit = nearest->pdata[i];
      g_autofree char *description = acies_unit_describe (game, unit);
      char *line = g_strdup_printf ("%u × %s", unit->count, description);
      g_autofree char *label = g_strdup_printf (_ ("Take as %s"), line);

      g_ptr_array_add (self->lines, line);
      gtk_list_box_append (self->nearest, g_object_new (GTK_TYPE_LABEL, "label", label, "xalign",
                                                        0.0, "wrap", TRUE, NULL));
    }
}

static void
acies_unread_row_finalize (GObject *object)
{
  AciesUnreadRow *self = ACIES_UNREAD_ROW (object);

  g_free (self->shown);
  g_ptr_array_unref (self->lines);
  G_OBJECT_CLASS (acies_unread_row_parent_class)->finalize (object);
}

static void
acies_unread_row_class_init (AciesUnreadRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = acies_unread_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("unread-row"));
  gtk_widget_class_bind_template_child (widget_class, AciesUnreadRow, heading);
  gtk_widget_class_bind_template_child (widget_class, AciesUnreadRow, text);
  gtk_widget_class_bind_template_child (widget_class, AciesUnreadRow, nearest);
  gtk_widget_class_bind_template_callback (widget_class, take_text);
  gtk_widget_class_bind_template_callback (widget_class, text_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, nearest_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, acies_row_remove_unit);
}

static void
acies_unread_row_init (AciesUnreadRow *self)
{
  self->lines = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
  acies_typing_defer (self, self->text, take_text, self);
}

void
acies_unread_row_show (AciesUnreadRow *self, const AciesUnit *unit)
{
  if (unit->doubt != NULL)
    acies_label_printf (self->heading, _ ("Line %u was not understood. %s"), unit->unread_line,
                        unit->doubt);
  else
    acies_label_printf (
        self->heading,
        _ ("Line %u was not understood. Retype it, or take one of the nearest troops."),
        unit->unread_line);
  acies_row_show_state (self, unit->id);
  if (g_strcmp0 (self->shown, unit->unread) == 0)
    return;
  acies_set_text (&self->shown, unit->unread);
  acies_editable_show (self->text, unit->unread);
}
