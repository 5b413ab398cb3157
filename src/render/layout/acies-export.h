#pragma once

#include <gio/gio.h>

#include "render/layout/acies-layout.h"

/* Writes pages as PDF, SVG or PNG. The same pages always give the same PDF. On failure, each call
 * returns NULL with @error set. */

/* For following an export, and stopping it. */
typedef struct
{
  GCancellable *cancellable; /* May be NULL. */
  void (*pause) (void);      /* Called before each page; may be NULL. */
  int done;                  /* Pages. */
  int total;
} AciesWatch;

/* @pages holds AciesPage. The first page of each sheet gets a bookmark. */
GBytes *acies_export_pdf (const GPtrArray *pages, const char *title, const char *subject,
                          AciesWatch *watch, GError **error);
GBytes *acies_export_svg (const AciesPage *page, GError **error);

#define ACIES_LEAST_PIXELS 16
#define ACIES_MOST_PIXELS 10000

GBytes *acies_export_png (const AciesPage *page, int width, GError **error);

/* An opaque image as a PNG. */
GBytes *acies_export_image (cairo_surface_t *surface, GError **error);
