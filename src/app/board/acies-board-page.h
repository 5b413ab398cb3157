#pragma once

#include "app/board/acies-canvas.h"
#include "app/board/acies-tool.h"

/* Declares the pages that edit the board, and their common parent class. */

/* A page with a canvas, and the "board." actions on its selection. A subclass's template has the
 * canvas. Its "tool", which is also the action "board.tool", names the canvas's. */
#define ACIES_TYPE_BOARD_PAGE (acies_board_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (AciesBoardPage, acies_board_page, ACIES, BOARD_PAGE, AciesPane)

struct _AciesBoardPageClass
{
  AciesPaneClass parent_class;

  AciesCanvas *(*get_canvas) (AciesBoardPage *self);

  /* Optional. Returns: (transfer full) (nullable): its own tool called @name, and sets the @hint.
   */
  AciesTool *(*new_tool) (AciesBoardPage *self, const char *name, const char **hint);
  const char *first_tool; /* Active when the page is shown; NULL for "select". */
};

/* These are about the page that @widget is, or is in. */
AciesLayer acies_board_page_get_layer (gpointer widget);

/* Returns: (transfer full) (element-type AciesThing): its layer's, or only the @selected. */
GArray *acies_board_page_list_things (gpointer widget, gboolean selected);

void acies_board_page_set_region (gpointer page, const char *region);
/* Adds a label at the pointer, and selects it. Returns: whether there was room. */
gboolean acies_board_page_add_label (const AciesToolContext *context);

#define ACIES_TYPE_TABLE_PAGE (acies_table_page_get_type ())
G_DECLARE_FINAL_TYPE (AciesTablePage, acies_table_page, ACIES, TABLE_PAGE, AciesBoardPage)

#define ACIES_TYPE_DEPLOYMENT_PAGE (acies_deployment_page_get_type ())
G_DECLARE_FINAL_TYPE (AciesDeploymentPage, acies_deployment_page, ACIES, DEPLOYMENT_PAGE,
                      AciesBoardPage)
