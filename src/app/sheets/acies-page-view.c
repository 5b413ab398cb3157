#include "app/sheets/acies-page-view.h"

#include <math.h>

#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-drawing.h"

#define LEAST_WIDTH 200

struct _AciesPageView
{
  GtkWidget parent_instance;

  const AciesSheets *sheets;
  guint page;
  double width;
  double height;
  gboolean shrinks;
  GdkTexture *picture;
};

G_DEFINE_FINAL_TYPE (AciesPageView, acies_page_view, GTK_TYPE_WIDGET)

static GtkSizeRequestMode
acies_page_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
acies_page_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  AciesPageView *self = ACIES_PAGE_VIEW (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = LEAST_WIDTH;
  else
    *minimum =
        (int) round (MAX (self->shrinks ? 0 : for_size, LEAST_WIDTH) * self->height / self->width);
  *natural = *minimum;
}

static void
acies_page_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AciesPageView *self = ACIES_PAGE_VIEW (widget);

  if (!acies_picture_fits (self->picture, widget))
    {
      cairo_t *cr = acies_picture_begin (widget);
      double scale = MAX (1, gtk_widget_get_width (widget)) / self->width;

      cairo_set_source_rgb (cr, 1, 1, 1);
      cairo_paint (cr);
      cairo_scale (cr, scale, scale);
      if (self->sheets != NULL)
        acies_sheets_draw_page (self->sheets, self->page, cr);
      g_clear_object (&self->picture);
      self->picture = acies_picture_end (cr);
    }
  acies_picture_append (self->picture, widget, snapshot);
}

static void
acies_page_view_finalize (GObject *object)
{
  g_clear_object (&ACIES_PAGE_VIEW (object)->picture);
  G_OBJECT_CLASS (acies_page_view_parent_class)->finalize (object);
}

static void
acies_page_view_class_init (AciesPageViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = acies_page_view_finalize;
  widget_class->get_request_mode = acies_page_view_get_request_mode;
  widget_class->measure = acies_page_view_measure;
  widget_class->snapshot = acies_page_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "paper");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
acies_page_view_init (AciesPageView *self)
{
  self->width = self->height = 1;
}

void
acies_page_view_show (AciesPageView *self, const AciesSheets *sheets, guint page, gboolean shrinks)
{
  self->sheets = sheets;
  self->page = page;
  self->shrinks = shrinks;
  g_clear_object (&self->picture);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  if (sheets == NULL)
    return;
  acies_sheets_get_page_size (sheets, page, &self->width, &self->height);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  acies_sheets_get_page_title (sheets, page), -1);
}

void
acies_box_show_sheets (GtkBox *box, AciesSheets *sheets)
{
  GtkWidget *widget = NULL;

  for (guint page = 0; page < acies_sheets_get_n_pages (sheets); page++)
    {
      widget = acies_box_claim (box, widget, ACIES_TYPE_PAGE_VIEW, page);
      acies_page_view_show (ACIES_PAGE_VIEW (widget), sheets, page, FALSE);
    }
  acies_box_trim (box, widget);
  g_object_set_data_full (G_OBJECT (box), "acies-sheets", sheets,
                          (GDestroyNotify) acies_sheets_free);
}
