#include "app/army/acies-prices-bar.h"

#include <glib/gi18n.h>

#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-pane.h"
#include "rules/army/acies-prices.h"

struct _AciesPricesBar
{
  GtkBox parent_instance;

  AciesId unit;
};

G_DEFINE_FINAL_TYPE (AciesPricesBar, acies_prices_bar, GTK_TYPE_BOX)

static void
changed_cb (GtkWidget *entry, AciesPricesBar *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  const char *text = gtk_editable_get_text (GTK_EDITABLE (entry));
  int price = acies_typed_price_parse (text);
  AciesArmy *army = acies_workspace_edit_army (workspace);

  acies_widget_set_style (entry, "error", price == ACIES_UNSET && *text != '\0');
  acies_army_type_price (
      army, acies_army_find_unit (army, self->unit, NULL),
      g_quark_to_string (acies_widget_get_subject (gtk_widget_get_parent (entry))), price);
  acies_workspace_commit_gesture (workspace, _ ("Type Price"));
}

static void
fill_cell (AciesPricesBar *self, GtkWidget *cell, const AciesEntry *part)
{
  g_autofree char *name = g_strdup_printf (_ ("Points that “%s” adds"), part->name);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 3, "max-width-chars", 3, "xalign",
                                   0.5, "placeholder-text", "?", "tooltip-text",
                                   _ ("The game has no price for this. Type your book’s."), NULL);

  acies_widget_set_name (entry, name);
  g_signal_connect (entry, "changed", G_CALLBACK (changed_cb), self);
  gtk_box_append (GTK_BOX (cell),
                  g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_START,
                                "mnemonic-widget", entry, NULL));
  gtk_box_append (GTK_BOX (cell), entry);
}

static void
acies_prices_bar_class_init (AciesPricesBarClass *klass)
{
}

static void
acies_prices_bar_init (AciesPricesBar *self)
{
}

void
acies_prices_bar_show (AciesPricesBar *self, const AciesUnit *unit)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  const AciesArmy *army = acies_workspace_get_army (workspace);
  g_autoptr (GPtrArray) parts =
      acies_unit_list_unpriced (acies_workspace_get_game (workspace), army, unit);
  GtkWidget *cell = NULL;

  self->unit = unit->id;
  for (guint i = 0; i < parts->len; i++)
    {
      const AciesEntry *part = parts->pdata[i];
      int price = acies_army_get_typed_price (army, unit, part->id);
      g_autofree char *text = price != ACIES_UNSET ? g_strdup_printf ("%d", price) : NULL;

      cell = acies_box_claim (GTK_BOX (self), cell, GTK_TYPE_BOX, g_quark_from_string (part->id));
      if (gtk_widget_get_first_child (cell) == NULL)
        fill_cell (self, cell, part);

      GtkEditable *entry = GTK_EDITABLE (gtk_widget_get_last_child (cell));
      if (acies_typed_price_parse (gtk_editable_get_text (entry)) != price)
        acies_editable_show (entry, text);
    }
  acies_box_trim (GTK_BOX (self), cell);
  gtk_widget_set_visible (GTK_WIDGET (self), parts->len > 0);
}
