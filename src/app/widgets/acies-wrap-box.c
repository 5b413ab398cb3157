#include "app/widgets/acies-wrap-box.h"

#define GAP 4

struct _AciesWrapBox
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (AciesWrapBox, acies_wrap_box, GTK_TYPE_WIDGET)

/* Returns: the height that the children take in @width. */
static int
lay_out (GtkWidget *widget, int width, gboolean allocate)
{
  GtkAllocation place = { 0 };
  int bottom = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int least;
      int natural;

      if (!gtk_widget_should_layout (child))
        continue;
      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
      place.width = MAX (least, MIN (natural, width));
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, place.width, NULL, &place.height, NULL,
                          NULL);
      if (place.x > 0 && place.x + place.width > width)
        {
          place.x = 0;
          place.y = bottom + GAP;
        }
      if (allocate)
        gtk_widget_size_allocate (child, &place, -1);
      bottom = MAX (bottom, place.y + place.height);
      place.x += place.width + GAP;
    }
  return bottom;
}

static void
acies_wrap_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = *natural = lay_out (widget, for_size >= 0 ? for_size : G_MAXINT / 2, FALSE);
      return;
    }
  *minimum = *natural = 0;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int least;
      int wanted;

      gtk_widget_measure (child, orientation, -1, &least, &wanted, NULL, NULL);
      *minimum = MAX (*minimum, least);
      *natural += wanted + GAP;
    }
}

static void
acies_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (widget, width, TRUE);
}

static GtkSizeRequestMode
acies_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
acies_wrap_box_dispose (GObject *object)
{
  acies_wrap_box_clear (ACIES_WRAP_BOX (object));
  G_OBJECT_CLASS (acies_wrap_box_parent_class)->dispose (object);
}

static void
acies_wrap_box_class_init (AciesWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = acies_wrap_box_dispose;
  widget_class->measure = acies_wrap_box_measure;
  widget_class->size_allocate = acies_wrap_box_size_allocate;
  widget_class->get_request_mode = acies_wrap_box_get_request_mode;
  gtk_widget_class_set_css_name (widget_class, "wrapbox");
}

static void
acies_wrap_box_init (AciesWrapBox *self)
{
}

void
acies_wrap_box_clear (AciesWrapBox *self)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL;)
    gtk_widget_unparent (child);
}
