#include "app/sheets/acies-sheets-page.h"

#include <glib/gi18n.h>

#include "app/sheets/acies-page-view.h"
#include "app/sheets/acies-printing.h"
#include "app/widgets/acies-choice-box.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-number-field.h"

struct _AciesSheetsPage
{
  AciesPane parent_instance;

  AciesChoiceBox *kinds;
  AciesChoiceBox *papers;
  GtkLabel *count;
  GtkBox *pages;
  AciesNumberField *hex_size;
  GtkWidget *vassal;
  AciesSheetFlags chosen;
  guint millimetres; /* Of a playing map's hex. */
};

G_DEFINE_FINAL_TYPE (AciesSheetsPage, acies_sheets_page, ACIES_TYPE_PANE)

static AciesSheets *
lay_out (AciesSheetsPage *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);

  return acies_sheets_new (
      acies_workspace_get_document (workspace), acies_workspace_get_game (workspace),
      &(AciesPrintOptions){ .sheets = self->chosen,
                            .paper = acies_get_paper (),
                            .hex_size = self->millimetres,
                            .for_side = acies_workspace_get_viewer (workspace) });
}

/* Returns: (transfer full) (nullable): the sheets, unless there is nothing on them. */
static AciesSheets *
lay_out_to_send (AciesSheetsPage *self)
{
  g_autoptr (AciesSheets) sheets = lay_out (self);

  if (acies_sheets_get_n_pages (sheets) > 0)
    return g_steal_pointer (&sheets);
  acies_show_toast (self, _ ("Choose at least one sheet"));
  return NULL;
}

static char *
dup_title (AciesSheetsPage *self)
{
  return acies_document_dup_title (
      acies_workspace_get_document (acies_widget_get_workspace (self)));
}

static void
kind_chosen_cb (AciesSheetsPage *self, const char *id, gboolean taken)
{
  for (gsize i = 0; acies_sheet_kinds[i].id != NULL; i++)
    if (g_str_equal (acies_sheet_kinds[i].id, id))
      self->chosen = taken ? self->chosen | acies_sheet_kinds[i].flag
                           : self->chosen & ~acies_sheet_kinds[i].flag;
  acies_pane_update (ACIES_PANE (self));
}

static void
paper_chosen_cb (AciesSheetsPage *self, const char *id)
{
  acies_set_paper (g_str_equal (id, "letter") ? ACIES_PAPER_LETTER : ACIES_PAPER_A4);
  acies_pane_update (ACIES_PANE (self));
}

static void
hex_size_cb (AciesSheetsPage *self, double number)
{
  self->millimetres = (guint) number;
  acies_pane_update (ACIES_PANE (self));
}

static void
acies_sheets_page_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesSheetsPage *self = ACIES_SHEETS_PAGE (pane);
  const AciesDocument *document = acies_workspace_get_document (workspace);
  AciesSheets *sheets = lay_out (self);
  guint count = acies_sheets_get_n_pages (sheets);
  GPtrArray *offered = acies_choices_new ();
  GPtrArray *papers = acies_choices_new ();
  AciesSheetFlags possible =
      acies_sheets_get_possible (document, acies_workspace_get_game (workspace));

  for (gsize i = 0; acies_sheet_kinds[i].id != NULL; i++)
    if (possible & acies_sheet_kinds[i].flag)
      acies_choices_add (offered, acies_sheet_kinds[i].id, _ (acies_sheet_kinds[i].name),
                         (self->chosen & acies_sheet_kinds[i].flag) != 0);
  acies_choices_add (papers, "a4", _ ("A4"), acies_get_paper () == ACIES_PAPER_A4);
  acies_choices_add (papers, "letter", _ ("US Letter"), acies_get_paper () == ACIES_PAPER_LETTER);
  acies_choice_box_show (self->kinds, offered);
  acies_choice_box_show (self->papers, papers);
  acies_number_field_show (
      self->hex_size, self->millimetres,
      (AciesNumberRange){ ACIES_LEAST_HEX_SIZE, ACIES_MOST_HEX_SIZE, 1, _ ("mm") });
  gtk_widget_set_visible (GTK_WIDGET (self->hex_size),
                          (possible & self->chosen & ACIES_SHEET_PLAYING_MAP) != 0);
  gtk_widget_set_visible (self->vassal, (possible & ACIES_SHEET_PLAYING_MAP) != 0);
  acies_label_printf (self->count, ngettext ("%u page", "%u pages", count), count);
  acies_box_show_sheets (self->pages, sheets);
}

static void
acies_sheets_page_class_init (AciesSheetsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_sheets_page_update;
  g_type_ensure (ACIES_TYPE_CHOICE_BOX);
  g_type_ensure (ACIES_TYPE_NUMBER_FIELD);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("sheets-page"));
  gtk_widget_class_bind_template_child (widget_class, AciesSheetsPage, hex_size);
  gtk_widget_class_bind_template_child (widget_class, AciesSheetsPage, vassal);
  gtk_widget_class_bind_template_callback (widget_class, hex_size_cb);
  gtk_widget_class_bind_template_callback (widget_class, acies_export_for_vassal);
  gtk_widget_class_bind_template_child (widget_class, AciesSheetsPage, kinds);
  gtk_widget_class_bind_template_child (widget_class, AciesSheetsPage, papers);
  gtk_widget_class_bind_template_child (widget_class, AciesSheetsPage, count);
  gtk_widget_class_bind_template_child (widget_class, AciesSheetsPage, pages);
  gtk_widget_class_bind_template_callback (widget_class, kind_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, paper_chosen_cb);
}

static void
acies_sheets_page_init (AciesSheetsPage *self)
{
  self->chosen = ACIES_SHEETS_USUAL;
  self->millimetres = ACIES_USUAL_HEX_SIZE;
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
acies_sheets_page_print (AciesSheetsPage *self)
{
  AciesSheets *sheets = lay_out_to_send (self);
  g_autofree char *title = dup_title (self);

  if (sheets != NULL)
    acies_print_sheets (GTK_WIDGET (self), sheets, acies_get_paper (), title);
}

void
acies_sheets_page_export (AciesSheetsPage *self)
{
  AciesSheets *sheets = lay_out_to_send (self);
  g_autofree char *title = dup_title (self);

  if (sheets != NULL)
    acies_export_sheets (GTK_WIDGET (self), sheets, title);
}
