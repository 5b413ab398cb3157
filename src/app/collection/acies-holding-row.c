#include <glib/gi18n.h>

#include "app/collection/acies-collection-parts.h"
#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-drawing.h"
#include "rules/army/acies-troops.h"
#include "rules/collection/acies-packing.h"

/* More than fit side by side go on further lines. */
#define ROLES_A_LINE 3

struct _AciesHoldingRow
{
  GtkListBoxRow parent_instance;

  GtkDrawingArea *swatch;
  GtkEntry *name;
  GtkBox *roles;
  GtkMenuButton *add_role;
  GtkSpinButton *count;
  char *shown; /* The roles that have buttons. */
};

G_DEFINE_FINAL_TYPE (AciesHoldingRow, acies_holding_row, GTK_TYPE_LIST_BOX_ROW)

static AciesBaseHolding *
get_holding (AciesHoldingRow *self, const AciesCollection *collection)
{
  return collection->holdings->pdata[gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (self))];
}

static void
name_changed_cb (AciesHoldingRow *self)
{
  if (acies_owned_is_showing (self))
    return;
  acies_set_text (&get_holding (self, acies_owned_edit (self))->name,
                  gtk_editable_get_text (GTK_EDITABLE (self->name)));
  acies_owned_commit (self->name, NULL);
}

static void
count_changed_cb (AciesHoldingRow *self)
{
  int count;

  if (acies_owned_is_showing (self) || !acies_spin_read (self->count, &count)
      || (guint) count == get_holding (self, acies_owned_get (self))->count)
    return;
  get_holding (self, acies_owned_edit (self))->count = (guint) count;
  acies_owned_commit (self->count, NULL);
}

static void
remove_cb (AciesHoldingRow *self)
{
  AciesCollection *draft = acies_owned_edit (self);
  g_autofree char *label =
      acies_base_holding_dup_label (acies_owned_get_game (self), get_holding (self, draft));
  g_autofree char *notice = g_strdup_printf (_ ("Removed “%s”"), label);

  g_ptr_array_remove (draft->holdings, get_holding (self, draft));
  acies_owned_commit (self, notice);
}

static void
add_role (gpointer row, AciesUnit *role)
{
  acies_base_holding_add_role (get_holding (row, acies_owned_edit (row)), role);
  acies_owned_commit (row, NULL);
}

static void
drop_role_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AciesHoldingRow *self = ACIES_HOLDING_ROW (widget);
  g_autoptr (AciesUnit) role = g_ptr_array_steal_index (
      get_holding (self, acies_owned_edit (self))->roles, g_variant_get_uint32 (parameter));
  g_autofree char *label = acies_unit_describe (acies_owned_get_game (self), role);
  g_autofree char *notice = g_strdup_printf (_ ("Removed “%s”"), label);

  gtk_widget_grab_focus (GTK_WIDGET (self->add_role));
  acies_owned_commit (self, notice);
}

static GtkWidget *
new_chip (const AciesGame *game, const AciesUnit *role, guint index)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ACIES_UI ("role-chip"));
  GtkWidget *chip = g_object_ref (GTK_WIDGET (gtk_builder_get_object (builder, "chip")));
  g_autofree char *name = acies_unit_describe (game, role);
  g_autofree char *tooltip = g_strdup_printf (_ ("No longer use as: %s"), name);

  gtk_label_set_text (acies_builder_get_label (builder, "name"), name);
  acies_widget_set_tooltip (chip, tooltip);
  gtk_accessible_update_property (GTK_ACCESSIBLE (chip), GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip,
                                  -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (chip), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (chip), "holding.drop-role");
  return chip;
}

static void
show_roles (AciesHoldingRow *self, const AciesGame *game, const AciesBaseHolding *holding)
{
  g_autofree char *roles = acies_base_holding_describe_roles (game, holding);
  GtkWidget *line = NULL;

  if (g_strcmp0 (roles, self->shown) == 0)
    return;
  acies_set_text (&self->shown, roles);
  acies_box_trim (self->roles, NULL);
  for (guint i = 0; i < holding->roles->len; i++)
    {
      g_autoptr (GtkWidget) chip = new_chip (game, holding->roles->pdata[i], i);

      if (i % ROLES_A_LINE == 0)
        {
          line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
          gtk_box_append (self->roles, line);
        }
      gtk_box_append (GTK_BOX (line), chip);
    }
}

static void
acies_holding_row_finalize (GObject *object)
{
  g_free (ACIES_HOLDING_ROW (object)->shown);
  G_OBJECT_CLASS (acies_holding_row_parent_class)->finalize (object);
}

static void
acies_holding_row_class_init (AciesHoldingRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = acies_holding_row_finalize;
  gtk_widget_class_install_action (widget_class, "holding.drop-role", "u", drop_role_action);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("holding-row"));
  gtk_widget_class_bind_template_child (widget_class, AciesHoldingRow, swatch);
  gtk_widget_class_bind_template_child (widget_class, AciesHoldingRow, name);
  gtk_widget_class_bind_template_child (widget_class, AciesHoldingRow, roles);
  gtk_widget_class_bind_template_child (widget_class, AciesHoldingRow, add_role);
  gtk_widget_class_bind_template_child (widget_class, AciesHoldingRow, count);
  gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, count_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_cb);
}

static void
acies_holding_row_init (AciesHoldingRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  acies_spin_ignore_wheel (self->count);
  acies_role_picker_attach (self->add_role, add_role, self);
}

void
acies_holding_row_show (AciesHoldingRow *self)
{
  const AciesGame *game = acies_owned_get_game (self);
  const AciesBaseHolding *holding = get_holding (self, acies_owned_get (self));

  acies_swatch_show (
      self->swatch, game,
      holding->roles->len > 0 ? acies_unit_get_troop (game, holding->roles->pdata[0]) : NULL, 0);
  acies_editable_show (self->name, holding->name);
  acies_spin_show (self->count, (int) holding->count);
  show_roles (self, game, holding);
}
