#include "app/widgets/acies-drawing.h"

#include <adwaita.h>

#include "render/map/acies-painter.h"

typedef struct
{
  const AciesGame *game;
  const AciesEntry *entry;
  guint side;
} Swatch;

gboolean
acies_is_dark (void)
{
  return adw_style_manager_get_dark (adw_style_manager_get_default ());
}

static int
count_pixels (GtkWidget *widget, GtkOrientation orientation)
{
  return MAX (1, gtk_widget_get_size (widget, orientation)) * gtk_widget_get_scale_factor (widget);
}

cairo_t *
acies_picture_begin (GtkWidget *widget)
{
  int scale = gtk_widget_get_scale_factor (widget);
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, count_pixels (widget, GTK_ORIENTATION_HORIZONTAL),
      count_pixels (widget, GTK_ORIENTATION_VERTICAL));

  cairo_surface_set_device_scale (surface, scale, scale);

  cairo_t *cr = cairo_create (surface);
  cairo_surface_destroy (surface);
  return cr;
}

GdkTexture *
acies_picture_end (cairo_t *cr)
{
  cairo_surface_t *surface = cairo_get_target (cr);
  gsize stride = (gsize) cairo_image_surface_get_stride (surface);
  int height = cairo_image_surface_get_height (surface);

  cairo_surface_flush (surface);

  g_autoptr (GBytes) pixels =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * (gsize) height,
                                  (GDestroyNotify) cairo_destroy, cr);
  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                 GDK_MEMORY_DEFAULT, pixels, stride);
}

gboolean
acies_picture_fits (GdkTexture *picture, GtkWidget *widget)
{
  return picture != NULL
         && gdk_texture_get_width (picture) == count_pixels (widget, GTK_ORIENTATION_HORIZONTAL)
         && gdk_texture_get_height (picture) == count_pixels (widget, GTK_ORIENTATION_VERTICAL);
}

void
acies_picture_append (GdkTexture *picture, GtkWidget *widget, GtkSnapshot *snapshot)
{
  gdk_paintable_snapshot (GDK_PAINTABLE (picture), snapshot, gtk_widget_get_width (widget),
                          gtk_widget_get_height (widget));
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Swatch *swatch = data;

  if (swatch->entry == NULL)
    return;
  if (swatch->entry->kind == ACIES_KIND_TERRAIN)
    acies_paint_terrain_swatch (cr, swatch->entry, width, height, acies_is_dark ());
  else
    acies_paint_troop_swatch (cr, swatch->game, swatch->entry, swatch->side, width, height,
                              acies_is_dark ());
}

void
acies_swatch_show (GtkDrawingArea *area, const AciesGame *game, const AciesEntry *entry, guint side)
{
  Swatch *swatch = g_object_get_data (G_OBJECT (area), "acies-swatch");

  if (swatch == NULL)
    {
      swatch = g_new0 (Swatch, 1);
      g_object_set_data (G_OBJECT (area), "acies-swatch", swatch);
      gtk_drawing_area_set_draw_func (area, draw_swatch, swatch, g_free);
      g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                               G_CALLBACK (gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);
    }
  if (swatch->entry != entry || swatch->side != side)
    gtk_widget_queue_draw (GTK_WIDGET (area));
  *swatch = (Swatch){ game, entry, side };
}
