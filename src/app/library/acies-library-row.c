#include "app/library/acies-library-row.h"

#include <glib/gi18n.h>

#include "app/acies-games.h"
#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-pane.h"
#include "io/games/acies-book.h"
#include "model/acies-starters.h"

struct _AciesLibraryRow
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *tag;
  GtkMenuButton *menu;
};

G_DEFINE_FINAL_TYPE (AciesLibraryRow, acies_library_row, GTK_TYPE_BOX)

static guint menu_opened_signal;

/* Takes @text, which may be NULL. */
static void
add_part (GString *line, char *text)
{
  if (text != NULL)
    g_string_append_printf (line, "%s%s", line->len > 0 ? " · " : "", text);
  g_free (text);
}

static void
describe_army (GString *line, const AciesGame *game, const AciesArmy *army)
{
  g_autoptr (AciesTotals) totals = acies_army_total (game, army);

  if (army->budget == 0)
    add_part (line, g_strdup_printf (ngettext ("%d unit", "%d units", (gulong) totals->units),
                                     totals->units));
  else
    add_part (line,
              g_strdup_printf (ngettext ("%d point", "%d points", (gulong) ABS (totals->points)),
                               totals->points));
  add_part (line, g_strdup (army->list != NULL ? acies_starter_text (army->list->name) : NULL));
  add_part (line, army->year != 0 ? acies_year_format (army->year) : NULL);
  add_part (line, g_strdup (army->player));
}

static char *
describe (const AciesDocument *document)
{
  GString *line = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  const AciesGame *game =
      acies_catalogue_get_document_game (acies_get_catalogue (), document, &error);

  if (game == NULL)
    return g_string_free (g_string_append (line, error->message), FALSE);
  if (document->army != NULL)
    describe_army (line, game, document->army);
  else if (document->battle != NULL)
    {
      const char *region = document->battle->board->region;

      add_part (line, g_strdup (_ ("Battle")));
      add_part (line, region != NULL
                          ? g_strdup (acies_game_name_of (game, ACIES_KIND_REGION, region))
                          : NULL);
    }
  else if (document->event != NULL)
    add_part (line, g_strdup (C_ ("tournament", "Event")));
  else if (acies_book_has_rival (acies_catalogue_get_book (acies_get_catalogue ()), document->list))
    add_part (line, g_strdup (_ ("Not in use, since two lists have this id")));
  else
    {
      add_part (line,
                g_strdup (document->list->unofficial ? _ ("Unofficial list, not the army book’s")
                                                     : _ ("Army list")));
      add_part (line, g_strdup (document->list->number));
      add_part (line, acies_years_describe (document->list->years));
    }
  add_part (line, acies_document_get_edition (document) != NULL ? acies_game_dup_title (game)
                                                                : g_strdup (game->name));
  return g_string_free (line, FALSE);
}

static const char *
get_icon (const AciesDocument *document)
{
  if (document == NULL)
    return "dialog-warning-symbolic";
  if (document->event != NULL)
    return "acies-event-symbolic";
  if (document->list != NULL)
    return "acies-list-symbolic";
  return document->army != NULL ? "acies-army-symbolic" : "acies-deployment-symbolic";
}

static void
menu_opened_cb (GtkMenuButton *button, gpointer self)
{
  g_signal_emit (self, menu_opened_signal, 0);
  if (gtk_menu_button_get_menu_model (button) == NULL)
    {
      g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ACIES_UI ("library-menu"));

      gtk_menu_button_set_menu_model (button,
                                      G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
    }
}

static void
acies_library_row_class_init (AciesLibraryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  menu_opened_signal = g_signal_new ("menu-opened", ACIES_TYPE_LIBRARY_ROW, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("library-row"));
  gtk_widget_class_bind_template_child (widget_class, AciesLibraryRow, icon);
  gtk_widget_class_bind_template_child (widget_class, AciesLibraryRow, title);
  gtk_widget_class_bind_template_child (widget_class, AciesLibraryRow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, AciesLibraryRow, tag);
  gtk_widget_class_bind_template_child (widget_class, AciesLibraryRow, menu);
}

static void
acies_library_row_init (AciesLibraryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu, menu_opened_cb, self, NULL);
}

void
acies_library_row_show (AciesLibraryRow *self, const AciesLibraryItem *library_item,
                        gboolean with_menu)
{
  const AciesDocument *document = library_item->document;
  g_autofree char *title =
      document != NULL ? acies_document_dup_title (document) : g_strdup (_ ("Unreadable file"));
  g_autofree char *subtitle =
      document != NULL ? describe (document) : g_strdup (library_item->error->message);
  g_autofree char *place =
      library_item->path != NULL ? g_filename_display_name (library_item->path) : NULL;
  g_autoptr (GDateTime) modified = g_date_time_new_from_unix_local (library_item->modified);
  /* Translators: the day on which a file was saved; see g_date_time_format(). */
  g_autofree char *day = modified != NULL ? g_date_time_format (modified, _ ("%-d %b %Y")) : NULL;

  gtk_image_set_from_icon_name (self->icon, get_icon (document));
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->subtitle, subtitle);
  acies_widget_set_tooltip (self->tag, place);
  acies_label_show (self->tag, library_item->path != NULL ? day : _ ("Built in"));
  gtk_widget_set_visible (GTK_WIDGET (self->menu), with_menu);
}

void
acies_library_row_show_version (AciesLibraryRow *self, const AciesLibraryItem *library_item)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (library_item->modified);
  /* Translators: when a version was saved, as for strftime. */
  g_autofree char *text = time != NULL ? g_date_time_format (time, _ ("%-d %b %Y, %H:%M")) : NULL;

  acies_library_row_show (self, library_item, FALSE);
  acies_label_show (self->tag, text);
}
