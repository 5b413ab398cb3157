#include "app/collection/acies-collection-parts.h"
#include "app/widgets/acies-drawing.h"
#include "rules/army/acies-troops.h"
#include "text/collection/acies-read-owned.h"

#define PICKER_KEY "acies-picker"

typedef struct
{
  GtkMenuButton *button;
  AciesRoleFunc func;
  gpointer data;
  GtkEditable *search;
  GtkListBox *list;
  GPtrArray *roles;
} Picker;

static void
picker_free (Picker *picker)
{
  g_clear_pointer (&picker->roles, g_ptr_array_unref);
  g_free (picker);
}

static void
show (Picker *picker)
{
  const AciesGame *game = acies_owned_get_game (picker->button);

  g_clear_pointer (&picker->roles, g_ptr_array_unref);
  picker->roles = acies_roles_search (game, gtk_editable_get_text (picker->search));
  for (guint i = 0; i < picker->roles->len; i++)
    {
      GtkBuilder *row = acies_list_box_claim (picker->list, i, ACIES_UI ("offer-row"));
      g_autofree char *name = acies_unit_describe (game, picker->roles->pdata[i]);

      acies_swatch_show (GTK_DRAWING_AREA (gtk_builder_get_object (row, "swatch")), game,
                         acies_unit_get_troop (game, picker->roles->pdata[i]), 0);
      acies_label_show (acies_builder_get_label (row, "name"), name);
    }
  acies_list_box_trim (picker->list, picker->roles->len);
}

static void
pick (Picker *picker, guint index)
{
  if (index >= picker->roles->len)
    return;
  gtk_menu_button_popdown (picker->button);
  picker->func (picker->data, acies_unit_copy (picker->roles->pdata[index]));
}

static void
row_activated_cb (Picker *picker, GtkListBoxRow *row)
{
  pick (picker, (guint) gtk_list_box_row_get_index (row));
}

static void
entered_cb (Picker *picker)
{
  pick (picker, 0);
}

/* A collection has a button in every row, so each popover is built when it is first wanted. */
static void
prepare_cb (GtkMenuButton *button, gpointer data)
{
  Picker *picker = data;

  if (picker->search == NULL)
    {
      g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ACIES_UI ("role-picker"));

      picker->search = GTK_EDITABLE (gtk_builder_get_object (builder, "search"));
      picker->list = GTK_LIST_BOX (gtk_builder_get_object (builder, "list"));
      g_signal_connect_swapped (picker->search, "changed", G_CALLBACK (show), picker);
      g_signal_connect_swapped (picker->search, "activate", G_CALLBACK (entered_cb), picker);
      g_signal_connect_swapped (picker->search, "stop-search", G_CALLBACK (gtk_menu_button_popdown),
                                button);
      g_signal_connect_swapped (picker->list, "row-activated", G_CALLBACK (row_activated_cb),
                                picker);
      gtk_menu_button_set_popover (button,
                                   GTK_WIDGET (gtk_builder_get_object (builder, "popover")));
    }
  acies_editable_show (picker->search, NULL);
  show (picker);
}

void
acies_role_picker_attach (GtkMenuButton *button, AciesRoleFunc func, gpointer data)
{
  Picker *picker = g_new (Picker, 1);

  *picker = (Picker){ button, func, data };
  g_object_set_data_full (G_OBJECT (button), PICKER_KEY, picker, (GDestroyNotify) picker_free);
  gtk_menu_button_set_create_popup_func (button, prepare_cb, picker, NULL);
}
