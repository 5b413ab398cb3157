#include "app/charts/acies-charts.h"
#include "app/widgets/acies-controls.h"

/* In pixels. */
#define HEIGHT 36
#define CORNER 8
#define GAP 1

typedef struct
{
  double chance;
  int lean; /* Toward the first side. */
} Part;

struct _AciesOddsBar
{
  GtkWidget parent_instance;

  GArray *parts;
};

G_DEFINE_FINAL_TYPE (AciesOddsBar, acies_odds_bar, GTK_TYPE_WIDGET)

/* The sides' colours are those of the grid's tints in the style sheet. */
static GdkRGBA
get_colour (int lean)
{
  static const float alphas[] = { 0.2F, 0.35F, 0.6F, 1 };
  GdkRGBA colour;

  gdk_rgba_parse (&colour, lean > 0 ? "#c8453c" : lean < 0 ? "#3f73c4" : "#888888");
  colour.alpha = alphas[ABS (lean)];
  return colour;
}

/* Writes the chance of @part in the middle of @area, if it fits. */
static void
write_chance (GtkWidget *widget, GtkSnapshot *snapshot, Part part, const graphene_rect_t *area)
{
  g_autofree char *text = acies_format_chance (part.chance, 0, FALSE);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  GdkRGBA ink = { 1, 1, 1, 1 };
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  if ((float) width + 2 > area->size.width)
    return;
  if (ABS (part.lean) < 3)
    gtk_style_context_get_color (gtk_widget_get_style_context (widget), &ink);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (area->origin.x + (area->size.width - (float) width) / 2,
                                      (area->size.height - (float) height) / 2));
  gtk_snapshot_append_layout (snapshot, layout, &ink);
  gtk_snapshot_restore (snapshot);
}

static void
acies_odds_bar_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const GArray *parts = ACIES_ODDS_BAR (widget)->parts;
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  GskRoundedRect outline;
  float x = 0;

  gsk_rounded_rect_init_from_rect (&outline, &GRAPHENE_RECT_INIT (0, 0, width, height), CORNER);
  gtk_snapshot_push_rounded_clip (snapshot, &outline);
  for (guint i = 0; i < parts->len; i++)
    {
      Part part = g_array_index (parts, Part, i);
      float share = (width + GAP) * (float) part.chance;
      graphene_rect_t area = GRAPHENE_RECT_INIT (x, 0, MAX (share - GAP, 0.5F), height);
      GdkRGBA colour = get_colour (part.lean);

      gtk_snapshot_append_color (snapshot, &colour, &area);
      write_chance (widget, snapshot, part, &area);
      x += share;
    }
  gtk_snapshot_pop (snapshot);
}

static void
acies_odds_bar_finalize (GObject *object)
{
  g_array_unref (ACIES_ODDS_BAR (object)->parts);
  G_OBJECT_CLASS (acies_odds_bar_parent_class)->finalize (object);
}

static void
acies_odds_bar_class_init (AciesOddsBarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = acies_odds_bar_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = acies_odds_bar_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
acies_odds_bar_init (AciesOddsBar *self)
{
  self->parts = g_array_new (FALSE, FALSE, sizeof (Part));
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, HEIGHT);
  gtk_widget_add_css_class (GTK_WIDGET (self), "caption");
}

void
acies_odds_bar_show (AciesOddsBar *self, const GArray *slices, guint side)
{
  g_autoptr (GString) words = g_string_new (NULL);

  g_array_set_size (self->parts, slices->len);
  for (guint i = 0; i < slices->len; i++)
    {
      AciesSlice slice = g_array_index (slices, AciesSlice, i);
      g_autofree char *chance = acies_format_chance (slice.chance, 0, FALSE);

      g_array_index (self->parts, Part, i) =
          (Part){ slice.chance, side == 0 ? slice.lean : -slice.lean };
      g_string_append_printf (words, "%s%s  %s", i > 0 ? "\n" : "", chance, slice.label);
    }
  acies_widget_set_tooltip (self, words->str);
  acies_widget_set_name (self, words->str);
  gtk_widget_set_visible (GTK_WIDGET (self), slices->len > 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
