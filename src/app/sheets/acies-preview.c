#include "app/sheets/acies-preview.h"

#include <glib/gi18n.h>

#include "app/sheets/acies-page-view.h"
#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-pane.h"

/* In letters. */
#define LONGEST_TITLE 32

struct _AciesPreview
{
  GtkBox parent_instance;

  GtkWidget *bar;
  GtkDropDown *contents;
  GtkLabel *place;
  GtkWidget *previous;
  GtkWidget *next;
  GtkToggleButton *zoom;
  GtkScrolledWindow *scroller;
  GtkAspectFrame *frame;
  AciesPageView *view;
  GtkWidget *empty;
  AciesSheets *sheets;
  guint page;
  gboolean showing;
  AciesSheets *coming; /* Being laid out, to be opened at the sheet that is wanted. */
  AciesSheetFlags wanted;
  guint source;
};

G_DEFINE_FINAL_TYPE (AciesPreview, acies_preview, GTK_TYPE_BOX)

static gboolean
has_title (const AciesSheets *sheets, guint page, const char *title)
{
  return page < acies_sheets_get_n_pages (sheets)
         && g_str_equal (acies_sheets_get_page_title (sheets, page), title);
}

/* Each sheet is known by its first page. */
static void
show_contents (AciesPreview *self)
{
  GPtrArray *choices = acies_choices_new ();

  for (guint page = 0; page < acies_sheets_get_n_pages (self->sheets); page++)
    {
      const char *title = acies_sheets_get_page_title (self->sheets, page);
      if (page > 0 && has_title (self->sheets, page - 1, title))
        continue;

      g_autofree char *start =
          g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), LONGEST_TITLE));
      g_autofree char *name = g_strconcat (g_strdelimit (start, "\n", ' '),
                                           strlen (start) < strlen (title) ? "…" : "", NULL);
      /* The last that is taken wins. */
      acies_choices_add_number (choices, page, name, page <= self->page);
    }
  self->showing = TRUE;
  acies_drop_down_show (self->contents, choices);
  self->showing = FALSE;
}

static void
show_page (AciesPreview *self)
{
  guint count = acies_sheets_get_n_pages (self->sheets);
  double width = 0;
  double height = 0;

  gtk_widget_set_visible (self->bar, count > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->scroller), count > 0);
  gtk_widget_set_visible (self->empty, count == 0);
  acies_page_view_show (self->view, count > 0 ? self->sheets : NULL, self->page,
                        !gtk_toggle_button_get_active (self->zoom));
  if (count == 0)
    return;
  acies_sheets_get_page_size (self->sheets, self->page, &width, &height);
  gtk_aspect_frame_set_ratio (self->frame, (float) (width / height));
  acies_label_printf (self->place, _ ("Page %u of %u"), self->page + 1, count);
  gtk_widget_set_sensitive (self->previous, self->page > 0);
  gtk_widget_set_sensitive (self->next, self->page + 1 < count);
  show_contents (self);
}

static void
turn_to (AciesPreview *self, guint page)
{
  if (self->sheets == NULL || page >= acies_sheets_get_n_pages (self->sheets))
    return;
  self->page = page;
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  show_page (self);
}

static void
previous_cb (AciesPreview *self)
{
  turn_to (self, self->page - 1);
}

static void
next_cb (AciesPreview *self)
{
  turn_to (self, self->page + 1);
}

static void
sheet_chosen_cb (AciesPreview *self)
{
  if (!self->showing)
    turn_to (self, acies_drop_down_get_number (self->contents));
}

/* A whole page has nothing to scroll, so the wheel turns it. */
static gboolean
scroll_cb (AciesPreview *self, double across, double down)
{
  if (gtk_toggle_button_get_active (self->zoom) || down == 0)
    return FALSE;
  (down > 0 ? next_cb : previous_cb) (self);
  return TRUE;
}

static void
drop_coming (AciesPreview *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
  g_clear_pointer (&self->coming, acies_sheets_free);
}

static void
acies_preview_dispose (GObject *object)
{
  drop_coming (ACIES_PREVIEW (object));
  G_OBJECT_CLASS (acies_preview_parent_class)->dispose (object);
}

static void
acies_preview_finalize (GObject *object)
{
  g_clear_pointer (&ACIES_PREVIEW (object)->sheets, acies_sheets_free);
  G_OBJECT_CLASS (acies_preview_parent_class)->finalize (object);
}

static void
acies_preview_class_init (AciesPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = acies_preview_dispose;
  G_OBJECT_CLASS (klass)->finalize = acies_preview_finalize;
  g_type_ensure (ACIES_TYPE_PAGE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("preview"));
  gtk_widget_class_bind_template_child (widget_class, AciesPreview, bar);
  gtk_widget_class_bind_template_child (widget_class, AciesPreview, contents);
  gtk_widget_class_bind_template_child (widget_class, AciesPreview, place);
  gtk_widget_class_bind_template_child (widget_class, AciesPreview, previous);
  gtk_widget_class_bind_template_child (widget_class, AciesPreview, next);
  gtk_widget_class_bind_template_child (widget_class, AciesPreview, zoom);
  gtk_widget_class_bind_template_child (widget_class, AciesPreview, scroller);
  gtk_widget_class_bind_template_child (widget_class, AciesPreview, frame);
  gtk_widget_class_bind_template_child (widget_class, AciesPreview, view);
  gtk_widget_class_bind_template_child (widget_class, AciesPreview, empty);
  gtk_widget_class_bind_template_callback (widget_class, previous_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
  gtk_widget_class_bind_template_callback (widget_class, sheet_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_page);
}

static void
acies_preview_init (AciesPreview *self)
{
  GtkEventController *wheel = gtk_event_controller_scroll_new (
      GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (scroll_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self->frame), wheel);
  gtk_widget_set_visible (self->empty, FALSE);
  acies_preview_blank (self);
}

/* The page of @sheets that is most like the one on show. */
static guint
find_same (const AciesPreview *self, const AciesSheets *sheets)
{
  guint count = acies_sheets_get_n_pages (sheets);

  if (self->sheets == NULL || self->page >= acies_sheets_get_n_pages (self->sheets))
    return 0;

  const char *title = acies_sheets_get_page_title (self->sheets, self->page);
  for (guint page = 0; page < count && !has_title (sheets, self->page, title); page++)
    if (has_title (sheets, page, title))
      return page;
  return MIN (self->page, MAX (count, 1) - 1);
}

static gboolean
lay_out_cb (gpointer data)
{
  AciesPreview *self = data;

  if (acies_sheets_add_next (self->coming))
    return G_SOURCE_CONTINUE;

  guint first = acies_sheets_find_page (self->coming, self->wanted);
  self->page =
      first < acies_sheets_get_n_pages (self->coming) ? first : find_same (self, self->coming);
  g_clear_pointer (&self->sheets, acies_sheets_free);
  self->sheets = g_steal_pointer (&self->coming);
  self->source = 0;
  self->wanted = 0;
  show_page (self);
  return G_SOURCE_REMOVE;
}

void
acies_preview_show (AciesPreview *self, AciesSheets *sheets, AciesSheetFlags sheet)
{
  drop_coming (self);
  self->coming = sheets;
  self->wanted = sheet != 0 ? sheet : self->wanted;
  self->source = g_idle_add (lay_out_cb, self);
}

void
acies_preview_blank (AciesPreview *self)
{
  g_clear_pointer (&self->sheets, acies_sheets_free);
  acies_page_view_show (self->view, NULL, 0, TRUE);
  gtk_widget_set_visible (self->bar, FALSE);
}
