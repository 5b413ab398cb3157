#pragma once

#include "app/widgets/acies-pane.h"

/* Defines the parent class of panes that work on the army in small parts, once typing has paused
 * and only while they are on screen. */
#define ACIES_TYPE_IDLE_PANE (acies_idle_pane_get_type ())
G_DECLARE_DERIVABLE_TYPE (AciesIdlePane, acies_idle_pane, ACIES, IDLE_PANE, AciesPane)

struct _AciesIdlePaneClass
{
  AciesPaneClass parent_class;

  /* Does one short part of the work, and shows the result after the last. The workspace has an
   * army, which is the same from the @first part on. Returns: whether there is more to do. */
  gboolean (*work) (AciesIdlePane *self, AciesWorkspace *workspace, gboolean first);
};

/* Starts the work again without a pause, for a change in the pane's own state. */
void acies_idle_pane_restart (gpointer self);

/* Whether what it shows is of the army as it is now. */
gboolean acies_idle_pane_is_current (gpointer self);
