#include <glib/gi18n.h>

#include "app/board/acies-board-parts.h"
#include "app/board/acies-underlay.h"
#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-number-field.h"
#include "model/acies-board-kind.h"
#include "setup/battle/acies-length-units.h"

/* So that whatever hangs over a table's edge stays within ACIES_MAX_LENGTH. */
#define MOST_SIZE (ACIES_MAX_LENGTH / 2.0)

struct _AciesTableSettings
{
  AciesPane parent_instance;

  AciesNumberField *width;
  AciesNumberField *depth;
  AciesNumberField *centimetres;
  GtkDropDown *scale;
  GtkDropDown *units;
  GtkWidget *size_row;
  GtkWidget *scale_row;
  GtkWidget *units_row;
  GtkWidget *picture;
  GtkCheckButton *shown;
  AciesNumberField *left;
  AciesNumberField *bottom;
  AciesNumberField *span;
};

G_DEFINE_FINAL_TYPE (AciesTableSettings, acies_table_settings, ACIES_TYPE_PANE)

static AciesBoard *
edit (AciesTableSettings *self)
{
  return acies_workspace_edit (acies_widget_get_workspace (self))->battle->board;
}

static void
commit (AciesTableSettings *self, const char *label)
{
  acies_workspace_commit (acies_widget_get_workspace (self), label);
}

static void
sized_cb (AciesTableSettings *self, double number, AciesNumberField *field)
{
  AciesBoard *board = edit (self);

  *(field == self->width ? &board->width : &board->depth) = acies_round (number);
  commit (self, _ ("Change Table Size"));
}

static void
centimetres_cb (AciesTableSettings *self, double number)
{
  edit (self)->centimetres = acies_round (number);
  commit (self, _ ("Change Scale"));
}

static void
scale_chosen_cb (AciesTableSettings *self)
{
  const AciesEntry *scale =
      acies_game_find (acies_workspace_get_game (acies_widget_get_workspace (self)),
                       ACIES_KIND_SCALE, acies_drop_down_get_id (self->scale));

  if (scale != NULL)
    centimetres_cb (self, acies_entry_number (scale, "centimetres"));
}

static void
units_chosen_cb (AciesTableSettings *self)
{
  edit (self)->units = MIN (gtk_drop_down_get_selected (self->units), ACIES_N_UNITS - 1);
  commit (self, _ ("Change Units"));
}

static void
shown_toggled_cb (AciesTableSettings *self)
{
  gboolean shown = gtk_check_button_get_active (self->shown);

  edit (self)->underlay.hidden = !shown;
  commit (self, shown ? _ ("Show Picture") : _ ("Hide Picture"));
}

static void
picture_moved_cb (AciesTableSettings *self, double number, AciesNumberField *field)
{
  AciesBox *box = &edit (self)->underlay.box;
  double x = field == self->left ? number : box->x0;
  double y = field == self->bottom ? number : box->y0;
  double width = field == self->span ? number : box->x1 - box->x0;
  double depth = width * (box->y1 - box->y0) / (box->x1 - box->x0);

  *box =
      (AciesBox){ acies_round (x), acies_round (y), acies_round (MIN (x + width, ACIES_MAX_LENGTH)),
                  acies_round (MIN (y + MAX (depth, ACIES_TOUCHING), ACIES_MAX_LENGTH)) };
  commit (self, _ ("Move Picture"));
}

static void
choose_cb (AciesTableSettings *self)
{
  GtkWidget *popover = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_POPOVER);

  gtk_popover_popdown (GTK_POPOVER (popover));
  acies_underlay_choose (gtk_widget_get_parent (popover));
}

static void
remove_cb (AciesTableSettings *self)
{
  acies_board_clear_underlay (edit (self));
  commit (self, _ ("Remove Picture"));
}

static void
show_scale (AciesTableSettings *self, const AciesGame *game, const AciesBoard *board)
{
  const AciesEntry *scale = acies_board_get_scale (game, board);
  GPtrArray *scales =
      acies_choices_new_for_kind (game, ACIES_KIND_SCALE, scale != NULL ? scale->id : NULL);
  GPtrArray *units = acies_choices_new ();
  const char *names[ACIES_N_UNITS] = { game->unit, _ ("Centimetres"), _ ("Inches") };
  g_autofree char *title = g_strdup_printf (_ ("One %s"), game->unit);

  if (scale == NULL)
    acies_choices_add (scales, NULL, _ ("Your own scale"), TRUE);
  for (AciesUnits i = 0; i < ACIES_N_UNITS; i++)
    acies_choices_add (units, NULL, names[i], board->units == i);
  acies_drop_down_show (self->scale, scales);
  acies_drop_down_show (self->units, units);
  g_object_set (self->centimetres, "title", title, NULL);
  acies_number_field_show (self->centimetres, acies_board_get_centimetres (game, board),
                           (AciesNumberRange){ 0.1, ACIES_MAX_CENTIMETRES, 1, _ ("cm") });
}

static void
acies_table_settings_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesTableSettings *self = ACIES_TABLE_SETTINGS (pane);
  const AciesGame *game = acies_workspace_get_game (workspace);
  const AciesBoard *board = acies_workspace_get_battle (workspace)->board;
  AciesLengthUnits length_units = acies_length_units_of_board (game, board);
  AciesNumberRange size = { 1, MOST_SIZE, length_units.factor, length_units.name };
  AciesNumberRange place = { -MOST_SIZE, MOST_SIZE, length_units.factor, length_units.name };
  AciesBox box = board->underlay.box;
  gboolean measured = acies_board_get_kind (board)->is_measured;

  acies_number_field_show (self->width, board->width, size);
  acies_number_field_show (self->depth, board->depth, size);
  if (measured)
    show_scale (self, game, board);
  gtk_widget_set_visible (self->size_row, measured);
  gtk_widget_set_visible (self->scale_row, measured);
  gtk_widget_set_visible (self->units_row, measured);
  gtk_widget_set_visible (self->picture, board->underlay.bytes != NULL);
  gtk_check_button_set_active (self->shown, !board->underlay.hidden);
  acies_number_field_show (self->left, box.x0, place);
  acies_number_field_show (self->bottom, box.y0, place);
  acies_number_field_show (self->span, box.x1 - box.x0, size);
}

static void
acies_table_settings_class_init (AciesTableSettingsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_table_settings_update;
  g_type_ensure (ACIES_TYPE_NUMBER_FIELD);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("table-settings"));
  gtk_widget_class_bind_template_child (widget_class, AciesTableSettings, size_row);
  gtk_widget_class_bind_template_child (widget_class, AciesTableSettings, scale_row);
  gtk_widget_class_bind_template_child (widget_class, AciesTableSettings, units_row);
  gtk_widget_class_bind_template_child (widget_class, AciesTableSettings, width);
  gtk_widget_class_bind_template_child (widget_class, AciesTableSettings, depth);
  gtk_widget_class_bind_template_child (widget_class, AciesTableSettings, centimetres);
  gtk_widget_class_bind_template_child (widget_class, AciesTableSettings, scale);
  gtk_widget_class_bind_template_child (widget_class, AciesTableSettings, units);
  gtk_widget_class_bind_template_child (widget_class, AciesTableSettings, picture);
  gtk_widget_class_bind_template_child (widget_class, AciesTableSettings, shown);
  gtk_widget_class_bind_template_child (widget_class, AciesTableSettings, left);
  gtk_widget_class_bind_template_child (widget_class, AciesTableSettings, bottom);
  gtk_widget_class_bind_template_child (widget_class, AciesTableSettings, span);
  gtk_widget_class_bind_template_callback (widget_class, sized_cb);
  gtk_widget_class_bind_template_callback (widget_class, centimetres_cb);
  gtk_widget_class_bind_template_callback (widget_class, scale_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, units_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, shown_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, picture_moved_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_cb);
}

static void
acies_table_settings_init (AciesTableSettings *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
