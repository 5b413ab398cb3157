#pragma once

#include "app/board/acies-tool.h"

/* A canvas's usual tool: it selects, moves, turns and resizes the things of its layer. */
#define ACIES_TYPE_ARRANGE_TOOL (acies_arrange_tool_get_type ())
G_DECLARE_FINAL_TYPE (AciesArrangeTool, acies_arrange_tool, ACIES, ARRANGE_TOOL, AciesTool)
