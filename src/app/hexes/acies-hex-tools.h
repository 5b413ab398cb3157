#pragma once

#include "app/board/acies-tool.h"

/* The tools of the map page. Each call returns a new one. */

typedef enum
{
  ACIES_PAINT_BY_BRUSH,
  ACIES_PAINT_BY_FILL,
  ACIES_PAINT_BY_LINE,
  ACIES_PAINT_BY_BOX
} AciesPaintWay;

AciesTool *acies_paint_tool_new (AciesPaintWay way);

/* Shows what can be seen from the hex that is pressed or, for an @allowance above zero, reached. */
AciesTool *acies_survey_tool_new (double allowance);
