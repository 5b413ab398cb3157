#pragma once

#include "app/board/acies-tool.h"
#include "setup/hexes/acies-hex-paint.h"

/* Creates the tools of the map page. Each call returns a new one. */

typedef enum
{
  ACIES_PAINT_WAY_BRUSH,
  ACIES_PAINT_WAY_FILL,
  ACIES_PAINT_WAY_LINE,
  ACIES_PAINT_WAY_BOX
} AciesPaintWay;

/* Returns what is chosen to paint with, which may change while the tool is in use. */
typedef AciesHexPaint (*AciesHexPaintFunc) (gpointer data);

/* @data must outlive the tool. */
AciesTool *acies_paint_tool_new (AciesPaintWay way, AciesHexPaintFunc get_paint, gpointer data);

/* Shows what can be seen from the hex that is pressed or, for an @allowance above zero, reached. */
AciesTool *acies_hex_range_tool_new (double allowance);
