#pragma once

#include "app/board/acies-tool.h"

/* Creates the tools of the map page. Each call returns a new one. */

typedef enum
{
  ACIES_PAINT_WAY_BRUSH,
  ACIES_PAINT_WAY_FILL,
  ACIES_PAINT_WAY_LINE,
  ACIES_PAINT_WAY_BOX
} AciesPaintWay;

AciesTool *acies_paint_tool_new (AciesPaintWay way);

/* Shows what can be seen from the hex that is pressed or, for an @allowance above zero, reached. */
AciesTool *acies_hex_range_tool_new (double allowance);
