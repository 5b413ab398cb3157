#pragma once

#include "render/map/acies-labels.h"

/* Paints the measurements on the plan from which players lay out the table. */

/* The lines from each piece to its two nearest edges, and then their lengths. */
void acies_paint_offsets (cairo_t *cr, const AciesScene *scene);
void acies_label_offsets (cairo_t *cr, const AciesScene *scene, AciesLabels *labels);
