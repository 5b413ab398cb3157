#include <glib/gi18n.h>
#include <math.h>

#include "render/layout/acies-layout.h"

#define MARGIN 30.0
#define GUTTER 12.0
#define RUNNING_HEAD 20.0
#define READER_HEAD 20.0
#define COMFORTABLE_TYPE 8.0
#define TYPE_STEP 0.25

#define LEAST_LARGE_TYPE 7.25

/* A two-sided sheet that fills no more pages than this is brought down to one. */
#define MOST_FOR_ONE_SIDE 1.3

/* When a run of strips has to be broken, this many still stay together: a heading is never last. */
#define LEAST_RUN 3

typedef struct
{
  AciesStrip *strip;
  double x;
  double y;
} Placed;

/* How far a column is filled. */
typedef struct
{
  guint page;
  double y;
} Cursor;

struct _AciesPager
{
  const AciesMaster *master;
  double zoom;
  double margin;
  double width; /* Between the margins. */
  double size;
  double pitch; /* From one column to the next. */
  double top;
  double bottom;
  Cursor *cursors;
  GPtrArray *pages;
};

static void
clear_placed (gpointer placed)
{
  acies_strip_unref (((Placed *) placed)->strip);
}

void
acies_page_free (AciesPage *page)
{
  g_array_unref (page->placed);
  g_free (page->title);
  g_free (page);
}

void
acies_page_draw (const AciesPage *page, cairo_t *cr)
{
  if (page->ink_saving)
    acies_ink_save (cr);
  for (guint i = 0; i < page->placed->len; i++)
    {
      const Placed *placed = &g_array_index (page->placed, Placed, i);

      cairo_save (cr);
      cairo_scale (cr, page->zoom, page->zoom);
      cairo_translate (cr, placed->x, placed->y);
      acies_strip_draw (placed->strip, cr);
      cairo_restore (cr);
    }
}

static void
place (AciesPager *pager, AciesStrip *strip, double x, Cursor *cursor)
{
  while (pager->pages->len <= cursor->page)
    {
      AciesPage *page = g_new0 (AciesPage, 1);

      *page = (AciesPage){ g_strdup (pager->master->title),
                           pager->master->width,
                           pager->master->height,
                           g_array_new (FALSE, FALSE, sizeof (Placed)),
                           pager->zoom,
                           pager->master->ink_saving,
                           pager->master->true_size };
      g_array_set_clear_func (page->placed, clear_placed);
      g_ptr_array_add (pager->pages, page);
    }

  Placed placed = { acies_strip_ref (strip), x, cursor->y };
  g_array_append_val (((AciesPage *) pager->pages->pdata[cursor->page])->placed, placed);
  cursor->y += strip->height;
}

static void
repeat_headings (AciesPager *pager, const AciesStrip *strip, double x, Cursor *cursor)
{
  if (strip->heading == NULL)
    return;
  repeat_headings (pager, strip->heading, x, cursor);
  place (pager, strip->heading, x, cursor);
}

static gboolean
is_before (Cursor a, Cursor b)
{
  return a.page != b.page ? a.page < b.page : a.y < b.y;
}

static Cursor
find_start (const AciesPager *pager, guint column, guint span)
{
  Cursor start = pager->cursors[column];

  for (guint i = column + 1; i < column + span; i++)
    if (is_before (start, pager->cursors[i]))
      start = pager->cursors[i];
  return start;
}

AciesFlow *
acies_pager_new_flow (const AciesPager *pager, guint span)
{
  return acies_flow_new (span * pager->pitch - GUTTER, pager->size);
}

guint
acies_pager_count_span (const AciesPager *pager, const AciesFlow *flow)
{
  return (guint) lround ((flow->width + GUTTER) / pager->pitch);
}

guint
acies_pager_find_room (const AciesPager *pager, guint span)
{
  guint best = 0;

  for (guint i = 1; i + span <= pager->master->columns; i++)
    if (is_before (find_start (pager, i, span), find_start (pager, best, span)))
      best = i;
  return best;
}

double
acies_pager_get_room (const AciesPager *pager, guint column)
{
  return pager->bottom - pager->cursors[column].y;
}

double
acies_pager_get_common_room (const AciesPager *pager)
{
  return pager->bottom - find_start (pager, 0, pager->master->columns).y;
}

static double
measure_headings (const AciesStrip *strip)
{
  double height = 0;

  for (const AciesStrip *heading = strip->heading; heading != NULL; heading = heading->heading)
    height += heading->height;
  return height;
}

/* The height that must be free before the strip at @first is placed. */
static double
measure_run (const AciesPager *pager, const GPtrArray *strips, guint first)
{
  double page = pager->bottom - pager->top - RUNNING_HEAD - measure_headings (strips->pdata[first]);
  double height = 0;
  double least = 0;
  gboolean whole = FALSE;

  for (guint i = first; i < strips->len; i++)
    {
      const AciesStrip *strip = strips->pdata[i];

      height += strip->above + strip->height;
      whole |= strip->whole;
      if (i < first + LEAST_RUN)
        least = height;
      if (!strip->keep)
        break;
    }
  /* Moving a longer run would leave too much of a page bare. */
  return height <= page * (whole ? 1 : 0.6) ? height : least;
}

void
acies_pager_pour (AciesPager *pager, const AciesFlow *flow, guint column)
{
  guint span = acies_pager_count_span (pager, flow);
  g_return_if_fail (column + span <= pager->master->columns);

  Cursor cursor = find_start (pager, column, span);
  double x = pager->margin + column * pager->pitch;
  gboolean kept = FALSE;

  for (guint i = 0; i < flow->strips->len; i++)
    {
      AciesStrip *strip = flow->strips->pdata[i];
      double needed = kept ? strip->above + strip->height : measure_run (pager, flow->strips, i);

      if (cursor.y + needed > pager->bottom)
        {
          cursor = (Cursor){ cursor.page + 1, pager->top + RUNNING_HEAD };
          repeat_headings (pager, strip, x, &cursor);
        }
      else
        cursor.y += strip->above;
      place (pager, strip, x, &cursor);
      kept = strip->keep;
    }
  for (guint i = column; i < column + span; i++)
    pager->cursors[i] = cursor;
}

void
acies_pager_turn (AciesPager *pager)
{
  for (guint i = 0; i < pager->master->columns; i++)
    pager->cursors[i] = (Cursor){ pager->pages->len, pager->top + RUNNING_HEAD };
}

void
acies_pager_spread (AciesPager *pager, const AciesFlow *flow)
{
  guint span = acies_pager_count_span (pager, flow);
  g_autoptr (AciesFlow) section = acies_flow_new (flow->width, flow->size);

  for (guint i = 0; i < flow->strips->len; i++)
    {
      g_ptr_array_add (section->strips, acies_strip_ref (flow->strips->pdata[i]));
      if (i + 1 < flow->strips->len && !((const AciesStrip *) flow->strips->pdata[i + 1])->opens)
        continue;
      acies_pager_pour (pager, section, acies_pager_find_room (pager, span));
      g_ptr_array_set_size (section->strips, 0);
    }
}

static AciesStrip *
new_footer (const AciesPager *pager, gboolean marked)
{
  const AciesMaster *master = pager->master;
  AciesStrip *strip = acies_strip_new (0);
  AciesStyle style = { ACIES_LEAST_TYPE, ACIES_INK_SOFT };
  double width = pager->width;
  double right = MIN (140, width * 0.4);
  g_autofree char *imprint = g_markup_escape_text (master->imprint, -1);
  g_autoptr (GString) footnote = g_string_new (master->footnote);

  if (marked)
    acies_markup_add (footnote, "\n", "%s", _ ("† Check this in your rulebook."));
  acies_strip_add_box (strip, 0, 0, width, 0.35, ACIES_INK_SOFT);
  strip->height = acies_strip_add_text (strip, 0, 3, width - right - 10, 6, style, footnote->str);
  style.align = PANGO_ALIGN_RIGHT;
  strip->height = 3
                  + fmax (strip->height,
                          acies_strip_add_text (strip, width - right, 3, right, 3, style, imprint));
  return strip;
}

static gboolean
has_dagger (const AciesPage *page)
{
  for (guint i = 0; i < page->placed->len; i++)
    if (acies_strip_mentions (g_array_index (page->placed, Placed, i).strip, "†"))
      return TRUE;
  return FALSE;
}

static void
add_running_head (AciesPager *pager, guint page)
{
  g_autoptr (AciesStrip) strip = acies_strip_new (RUNNING_HEAD);
  AciesStyle style = { 10, ACIES_INK_SOFT, ACIES_FACE_SERIF };
  double width = pager->width;
  g_autofree char *title = g_markup_printf_escaped ("<i>%s</i>", pager->master->title);
  g_autofree char *number = g_strdup_printf (_ ("Page %u of %u"), page + 1, pager->pages->len);
  g_autofree char *folio = g_markup_escape_text (number, -1);

  acies_strip_add_text (strip, 0, 0, width * 0.75, 1, style, title);
  style.align = PANGO_ALIGN_RIGHT;
  acies_strip_add_text (strip, width * 0.77, 0, width * 0.23, 1, style, folio);
  place (pager, strip, pager->margin, &(Cursor){ page, pager->top });
}

static void
add_reader (AciesPager *pager, guint page)
{
  g_autoptr (AciesStrip) strip = acies_strip_new (READER_HEAD);
  AciesColour colour = pager->master->reader_colour;
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b>", pager->master->reader);

  acies_strip_add_box (strip, 0, 0, pager->width, READER_HEAD - 5,
                       acies_colour_mix (ACIES_INK_WHITE, colour, 0.12));
  acies_strip_add_box (strip, 0, READER_HEAD - 5, pager->width, 0.8, colour);
  acies_strip_add_text (strip, 4, 1.5, pager->width - 8, 1,
                        (AciesStyle){ 10, colour, .align = PANGO_ALIGN_CENTER }, markup);
  place (pager, strip, pager->margin, &(Cursor){ page, pager->margin });
}

/* Sets the sheet in type of @size, and returns how many pages' worth it fills. */
static double
try_size (AciesPager *pager, double size, AciesCompose compose, gconstpointer data)
{
  pager->size = size;
  g_ptr_array_set_size (pager->pages, 0);
  for (guint i = 0; i < pager->master->columns; i++)
    pager->cursors[i] = (Cursor){ 0, pager->top };
  compose (pager, data);

  Cursor end = find_start (pager, 0, pager->master->columns);
  return end.page + (end.y - pager->top) / (pager->bottom - pager->top);
}

/* Large print is made a little smaller only to save a page. */
static void
fit_large (AciesPager *pager, AciesCompose compose, gconstpointer data)
{
  double size = MIN (pager->master->largest, COMFORTABLE_TYPE);

  try_size (pager, size, compose, data);

  guint count = pager->pages->len;
  if (count == 1 || count > 4 || size <= LEAST_LARGE_TYPE)
    return;
  try_size (pager, LEAST_LARGE_TYPE, compose, data);
  if (pager->pages->len == count)
    try_size (pager, size, compose, data);
}

static void
fit (AciesPager *pager, AciesCompose compose, gconstpointer data)
{
  double filled = try_size (pager, pager->master->largest, compose, data);
  guint wanted = pager->master->two_sided && filled > MOST_FOR_ONE_SIDE ? 2 : 1;

  /* No size of type brings three pages down to one. */
  if (pager->pages->len > wanted + 2 || pager->master->true_size)
    return;
  while (pager->pages->len > wanted && pager->size > ACIES_LEAST_TYPE)
    {
      double steps = CLAMP (ceil ((filled / wanted - 1) * 8), 1, 4);

      filled =
          try_size (pager, MAX (pager->size - steps * TYPE_STEP, ACIES_LEAST_TYPE), compose, data);
    }
  if (pager->pages->len > wanted)
    try_size (pager, MIN (pager->master->largest, COMFORTABLE_TYPE), compose, data);
}

void
acies_pages_add_sheet (GPtrArray *pages, const AciesMaster *master, AciesCompose compose,
                       gconstpointer data)
{
  g_autofree Cursor *cursors = g_new0 (Cursor, master->columns);
  double zoom = master->large && !master->true_size ? ACIES_LARGE_ZOOM : 1;
  double width = (master->width - 2 * MARGIN) / zoom;
  double foot = (master->height - MARGIN) / zoom;
  AciesPager pager = { .master = master,
                       .zoom = zoom,
                       .margin = MARGIN / zoom,
                       .top = MARGIN / zoom + (master->reader != NULL ? READER_HEAD : 0),
                       .width = width,
                       .pitch = (width + GUTTER) / master->columns,
                       .cursors = cursors,
                       .pages = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_page_free) };
  g_autoptr (AciesStrip) plain = new_footer (&pager, FALSE);
  g_autoptr (AciesStrip) marked = new_footer (&pager, TRUE);

  pager.bottom = foot - marked->height - 5;
  (zoom > 1 ? fit_large : fit) (&pager, compose, data);
  for (guint i = 0; i < pager.pages->len; i++)
    {
      const AciesPage *page = pager.pages->pdata[i];
      AciesStrip *footer = has_dagger (page) ? marked : plain;

      if (i > 0)
        add_running_head (&pager, i);
      if (master->reader != NULL)
        add_reader (&pager, i);
      place (&pager, footer, pager.margin, &(Cursor){ i, foot - footer->height });
      for (guint j = 0; j < page->placed->len && master->ink_saving; j++)
        acies_strip_bleach (g_array_index (page->placed, Placed, j).strip);
    }
  g_ptr_array_extend_and_steal (pages, pager.pages);
}
