#include "app/widgets/acies-columns.h"

#define SIDE_WIDTH 264
#define WIDE_FROM 1080

struct _AciesColumns
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (AciesColumns, acies_columns, GTK_TYPE_WIDGET)

static int
least (GtkWidget *child, GtkOrientation orientation)
{
  int size;

  gtk_widget_measure (child, orientation, -1, &size, NULL, NULL, NULL);
  return size;
}

static int
get_side_width (GtkWidget *widget)
{
  int start = least (gtk_widget_get_first_child (widget), GTK_ORIENTATION_HORIZONTAL);
  int end = least (gtk_widget_get_last_child (widget), GTK_ORIENTATION_HORIZONTAL);

  return MAX (SIDE_WIDTH, MAX (start, end));
}

static void
place (GtkWidget *child, int x, int y, int width, int height)
{
  GtkWidget *parent = gtk_widget_get_parent (child);

  if (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
    x = gtk_widget_get_width (parent) - x - width;
  gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, width, height }, -1);
}

static void
acies_columns_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *start = gtk_widget_get_first_child (widget);
  GtkWidget *end = gtk_widget_get_last_child (widget);
  int centre = least (gtk_widget_get_next_sibling (start), orientation);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = get_side_width (widget) + centre;
  else
    *minimum = MAX (centre, least (start, orientation) + least (end, orientation));
  *natural = *minimum;
}

static void
acies_columns_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *start = gtk_widget_get_first_child (widget);
  GtkWidget *centre = gtk_widget_get_next_sibling (start);
  GtkWidget *end = gtk_widget_get_last_child (widget);
  int side = get_side_width (widget);

  if (!gtk_widget_get_visible (start))
    {
      place (centre, 0, 0, width - side, height);
      place (end, width - side, 0, side, height);
      return;
    }
  if (width >= MAX (WIDE_FROM, 2 * side + least (centre, GTK_ORIENTATION_HORIZONTAL)))
    {
      place (start, 0, 0, side, height);
      place (centre, side, 0, width - 2 * side, height);
      place (end, width - side, 0, side, height);
      return;
    }

  int top = CLAMP (height / 2, least (start, GTK_ORIENTATION_VERTICAL),
                   height - least (end, GTK_ORIENTATION_VERTICAL));
  place (start, 0, 0, side, top);
  place (end, 0, top, side, height - top);
  place (centre, side, 0, width - side, height);
}

static void
acies_columns_dispose (GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL;)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (acies_columns_parent_class)->dispose (object);
}

static void
acies_columns_class_init (AciesColumnsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = acies_columns_dispose;
  widget_class->measure = acies_columns_measure;
  widget_class->size_allocate = acies_columns_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "columns");
}

static void
acies_columns_init (AciesColumns *self)
{
}
