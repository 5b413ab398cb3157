#include "app/collection/acies-missing.h"

#include <glib/gi18n.h>

#include "app/widgets/acies-controls.h"
#include "io/collection/acies-collection-file.h"
#include "rules/collection/acies-packing.h"

struct _AciesMissing
{
  AciesPane parent_instance;

  GtkWidget *box;
  GtkLabel *heading;
  GtkLabel *troops;
};

G_DEFINE_FINAL_TYPE (AciesMissing, acies_missing, ACIES_TYPE_PANE)

static void
acies_missing_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesMissing *self = ACIES_MISSING (pane);
  const AciesGame *game = acies_workspace_get_game (workspace);
  const AciesArmy *army = acies_workspace_get_army (workspace);
  /* A file that cannot be read is reported where the collection is edited or printed. */
  g_autoptr (AciesCollection) collection =
      acies_collection_load (acies_workspace_get_catalogue (workspace), game, NULL, NULL);
  g_autoptr (GArray) picks = army != NULL && acies_collection_count_bases (collection) > 0
                                 ? acies_army_pack (game, army, collection)
                                 : NULL;

  gtk_widget_set_visible (self->box, picks != NULL && picks->len > 0);
  if (picks == NULL)
    return;

  guint missing = acies_picks_count_missing (picks);
  g_autofree char *troops = acies_picks_describe_missing (game, picks);
  if (missing > 0)
    acies_label_printf (
        self->heading,
        ngettext ("Your collection lacks %u base", "Your collection lacks %u bases", missing),
        missing);
  else
    acies_label_show (self->heading, _ ("Your collection has every base"));
  acies_label_show (self->troops, troops);
}

static void
acies_missing_class_init (AciesMissingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_missing_update;
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("missing"));
  gtk_widget_class_bind_template_child (widget_class, AciesMissing, box);
  gtk_widget_class_bind_template_child (widget_class, AciesMissing, heading);
  gtk_widget_class_bind_template_child (widget_class, AciesMissing, troops);
}

static void
acies_missing_init (AciesMissing *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
