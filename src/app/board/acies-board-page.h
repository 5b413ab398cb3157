#pragma once

#include "app/board/acies-canvas.h"

/* A page with a canvas, and the "board." actions on its selection. A subclass's template has the
 * canvas. */
#define ACIES_TYPE_BOARD_PAGE (acies_board_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (AciesBoardPage, acies_board_page, ACIES, BOARD_PAGE, AciesPane)

struct _AciesBoardPageClass
{
  AciesPaneClass parent_class;

  AciesCanvas *(*get_canvas) (AciesBoardPage *self);
};

#define ACIES_TYPE_TABLE_PAGE (acies_table_page_get_type ())
G_DECLARE_FINAL_TYPE (AciesTablePage, acies_table_page, ACIES, TABLE_PAGE, AciesBoardPage)

#define ACIES_TYPE_DEPLOYMENT_PAGE (acies_deployment_page_get_type ())
G_DECLARE_FINAL_TYPE (AciesDeploymentPage, acies_deployment_page, ACIES, DEPLOYMENT_PAGE,
                      AciesBoardPage)
