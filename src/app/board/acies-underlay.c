#include "app/board/acies-underlay.h"

#include <glib/gi18n.h>

#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-pane.h"
#include "io/storage/acies-bytes.h"

#define MOST_PIXELS 64e6
#define LONGEST_SIDE 3000.0

static void
size_prepared_cb (GdkPixbufLoader *loader, int width, int height, gboolean *too_large)
{
  double scale = MIN (1, LONGEST_SIDE / MAX (width, height));

  /* No size at all stops the loader before it takes the memory. */
  *too_large = (double) width * height > MOST_PIXELS;
  gdk_pixbuf_loader_set_size (loader, *too_large ? 0 : MAX (1, (int) (width * scale)),
                              *too_large ? 0 : MAX (1, (int) (height * scale)));
}

/* Naming the type keeps a file from a stranger away from every other decoder. */
static GdkPixbuf *
load_pixbuf (GBytes *bytes, gboolean *too_large)
{
  const guchar *data = g_bytes_get_data (bytes, NULL);
  gboolean is_jpeg = g_bytes_get_size (bytes) > 0 && data[0] == 0xff;
  g_autoptr (GdkPixbufLoader) loader =
      gdk_pixbuf_loader_new_with_type (is_jpeg ? "jpeg" : "png", NULL);

  if (loader == NULL)
    return NULL;
  g_signal_connect (loader, "size-prepared", G_CALLBACK (size_prepared_cb), too_large);

  gboolean written = data != NULL && gdk_pixbuf_loader_write_bytes (loader, bytes, NULL);
  if (!gdk_pixbuf_loader_close (loader, NULL) || !written || *too_large
      || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    return NULL;
  return gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
}

cairo_surface_t *
acies_underlay_decode (GBytes *bytes, GError **error)
{
  gboolean too_large = FALSE;
  g_autoptr (GdkPixbuf) pixbuf = load_pixbuf (bytes, &too_large);

  if (pixbuf == NULL)
    {
      g_set_error_literal (error, ACIES_ERROR,
                           too_large ? ACIES_ERROR_TOO_LARGE : ACIES_ERROR_INVALID,
                           too_large ? _ ("The picture has more than 64 million pixels")
                                     : _ ("The picture is damaged, or is not a PNG or JPEG file"));
      return NULL;
    }

  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf));
  cairo_t *cr = cairo_create (image);
  gdk_cairo_set_source_pixbuf (cr, pixbuf, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  return image;
}

static gboolean
lay (AciesWorkspace *workspace, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = acies_file_read (path, error);

  if (bytes == NULL)
    return FALSE;
  if (g_bytes_get_size (bytes) > ACIES_MAX_PICTURE_BYTES)
    {
      g_set_error_literal (error, ACIES_ERROR, ACIES_ERROR_TOO_LARGE,
                           _ ("The picture is larger than 7 MB"));
      return FALSE;
    }

  cairo_surface_t *image = acies_underlay_decode (bytes, error);
  if (image == NULL)
    return FALSE;
  acies_board_set_underlay (acies_workspace_edit (workspace)->battle->board, bytes,
                            (double) cairo_image_surface_get_width (image)
                                / cairo_image_surface_get_height (image));
  cairo_surface_destroy (image);
  acies_workspace_commit (workspace, _ ("Add Picture"));
  return TRUE;
}

void
acies_underlay_load (gpointer parent, const char *path)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (parent);
  g_autoptr (GError) error = NULL;

  if (acies_workspace_get_battle (workspace) != NULL && !lay (workspace, path, &error))
    acies_show_error (parent, _ ("Could Not Use the Picture"), error);
}

void
acies_underlay_choose (GtkWidget *parent)
{
  acies_choose_file (parent,
                     (AciesFileRequest){ _ ("Picture to Trace"), _ ("Pictures"), "png jpg jpeg" },
                     acies_underlay_load);
}
