#pragma once

#include "app/acies-workspace.h"
#include "render/acies-painter.h"
#include "setup/acies-arrange.h"

#include <gtk/gtk.h>

/* What a tool knows of its canvas and the pointer. */
typedef struct
{
  AciesWorkspace *workspace;
  AciesLayer layer;
  AciesView view;
  AciesPoint point; /* On the table. */
  GdkModifierType modifiers;
  GdkRGBA accent;
} AciesToolContext;

/* What the pointer does on a canvas. Any method may be NULL. The canvas redraws after each, and
 * makes all that is committed as a gesture between press and release one step. */
#define ACIES_TYPE_TOOL (acies_tool_get_type ())
G_DECLARE_DERIVABLE_TYPE (AciesTool, acies_tool, ACIES, TOOL, GObject)

struct _AciesToolClass
{
  GObjectClass parent_class;

  void (*press) (AciesTool *self, const AciesToolContext *context);
  void (*drag) (AciesTool *self, const AciesToolContext *context);
  void (*release) (AciesTool *self, const AciesToolContext *context);

  /* Returns: the name of the cursor for where the pointer rests, or NULL. */
  const char *(*hover) (AciesTool *self, const AciesToolContext *context);

  /* Draws over the map, in surface units. */
  void (*paint) (AciesTool *self, const AciesToolContext *context, cairo_t *cr);
};

/* Adds @outline, which is on the table, to the path of @cr. */
void acies_tool_trace (const AciesToolContext *context, cairo_t *cr, const GArray *outline);

/* Strokes the path in the accent colour, on a pale edge that shows on any ground. */
void acies_tool_stroke (const AciesToolContext *context, cairo_t *cr);
