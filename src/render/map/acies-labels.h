#pragma once

#include "render/layout/acies-ink.h"
#include "render/map/acies-painter.h"

/* Places and paints the labels of a map. */

/* Sets names on a map, each where it covers least. Lengths are surface units. */
typedef struct _AciesLabels AciesLabels;

/* Labels keep on the table of @scene, and off its troops and each other. */
AciesLabels *acies_labels_new (const AciesScene *scene);
void acies_labels_free (AciesLabels *labels);

/* Keeps later labels off @box. */
void acies_labels_reserve (AciesLabels *labels, AciesBox box);

/* Centres @text on the earliest of @places (AciesPoint) that is clear, or else on the clearest. */
void acies_labels_paint (AciesLabels *labels, cairo_t *cr, PangoLayout *text, const GArray *places,
                         AciesColour ink, AciesColour halo);

/* An author's label goes just where it was put, and later ones keep off it. On paper it gives way
 * to earlier ones. */
void acies_labels_paint_caption (AciesLabels *labels, cairo_t *cr, const AciesScene *scene,
                                 const AciesCaption *caption);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesLabels, acies_labels_free)
