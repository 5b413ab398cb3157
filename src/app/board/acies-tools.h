#pragma once

#include "app/board/acies-tool.h"

/* Creates the tools for editing terrain and for deploying. Each call returns a new one. */

/* Draws a piece of the terrain @kind, or a zone for NULL: by points when clicked, and freehand when
 * dragged. */
AciesTool *acies_draw_tool_new (const char *kind);

/* Drags the outline of the selected piece or zone, or a river's or road's middle line. */
AciesTool *acies_reshape_tool_new (void);

AciesTool *acies_ruler_tool_new (void);

/* Lays out the command @id along a line. On hexes it may be a row or a leader. */
AciesTool *acies_line_tool_new (AciesId id);

/* Calls @func with @subject at each click. */
typedef void (*AciesStampFunc) (const AciesToolContext *context, AciesId subject);
AciesTool *acies_stamp_tool_new (AciesStampFunc func, AciesId subject);
