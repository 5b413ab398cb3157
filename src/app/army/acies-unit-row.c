#include <glib/gi18n.h>

#include "app/army/acies-army-editing.h"
#include "app/army/acies-army-parts.h"
#include "app/army/acies-assumed-bar.h"
#include "app/army/acies-prices-bar.h"
#include "app/army/acies-ratings-bar.h"
#include "app/widgets/acies-choice-box.h"
#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-dialogs.h"
#include "app/widgets/acies-drawing.h"
#include "io/games/acies-rating-memory.h"
#include "rules/army/acies-prices.h"
#include "rules/army/acies-ratings.h"
#include "rules/army/acies-recruit.h"
#include "rules/army/acies-troops.h"
#include "rules/lists/acies-offers.h"

struct _AciesUnitRow
{
  GtkBox parent_instance;

  GtkDrawingArea *swatch;
  GtkSpinButton *count;
  GtkWidget *profile;
  GtkLabel *description;
  GtkPopover *popover;
  AciesChoiceBox *qualities;
  AciesChoiceBox *options;
  AciesChoiceBox *commands;
  GtkEntry *name;
  GtkWidget *host;
  GtkLabel *each;
  GtkLabel *points;
  GtkWidget *more;
  AciesChoiceBox *unpriced;
  GtkWidget *split;
  AciesPricesBar *prices;
  AciesRatingsBar *ratings;
  AciesRatingsBar *rarer;
  GtkEntry *notes;
  GtkWidget *share;
  GtkLabel *share_label;
  const char *typed; /* Interned: the rating last typed, while the focus is in the row. */
  GtkLabel *note;
  AciesAssumedBar *assumed; /* Made when it is first needed. */
};

G_DEFINE_FINAL_TYPE (AciesUnitRow, acies_unit_row, GTK_TYPE_BOX)

static const AciesUnit *
get_unit (AciesUnitRow *self, AciesCommand **command)
{
  return acies_army_find_unit (acies_workspace_get_army (acies_widget_get_workspace (self)),
                               acies_widget_get_subject (self), command);
}

static AciesUnit *
edit_unit (AciesUnitRow *self)
{
  return acies_army_find_unit (acies_workspace_edit_army (acies_widget_get_workspace (self)),
                               acies_widget_get_subject (self), NULL);
}

/* What the troop may take and, so that it can be dropped, what it has and may not. */
static int
price_with (const AciesGame *game, const AciesArmy *army, const AciesUnit *unit,
            const AciesEntry *entry, gboolean taken)
{
  g_autoptr (AciesUnit) trial = acies_unit_copy (unit);

  acies_row_choose (game, army, trial, entry->kind, entry->id, taken);
  return acies_unit_get_price (game, army, trial);
}

static GPtrArray *
list_offers (AciesWorkspace *workspace, const AciesUnit *unit, AciesKind kind)
{
  const AciesGame *game = acies_workspace_get_game (workspace);
  const AciesArmy *army = acies_workspace_get_army (workspace);
  const AciesEntry *troop = acies_unit_get_troop (game, unit);
  const AciesEntry *usual = acies_game_get_usual (game, ACIES_KIND_QUALITY);
  g_auto (GStrv) listed = acies_row_dup_choices (game, army, unit, kind);
  GPtrArray *choices = acies_choices_new ();

  for (guint i = 0; i < game->entries[kind]->len; i++)
    {
      const AciesEntry *entry = game->entries[kind]->pdata[i];
      gboolean offered = unit->line != NULL
                             ? acies_set_has (listed, entry->id)
                             : entry == usual || acies_troop_offers (game, troop, kind, entry->id);
      gboolean taken = kind == ACIES_KIND_OPTION ? acies_set_has (unit->options, entry->id)
                       : unit->quality != NULL   ? g_str_equal (unit->quality, entry->id)
                                                 : entry == usual;

      if (!offered && !taken)
        continue;

      int without = kind == ACIES_KIND_OPTION ? price_with (game, army, unit, entry, FALSE)
                                              : price_with (game, army, unit, usual, TRUE);
      acies_choice_set_price (acies_choices_add (choices, entry->id, entry->name, taken),
                              price_with (game, army, unit, entry, TRUE) - without);
    }
  return choices;
}

/* The options that the row lacks and the game does not sell it. A list's row has only its own. */
static GPtrArray *
list_unpriced (const AciesGame *game, const AciesUnit *unit)
{
  const AciesEntry *troop = acies_unit_get_troop (game, unit);
  gboolean open = unit->line == NULL && acies_entry_figure (troop, "price") != NULL;
  GPtrArray *choices = acies_choices_new ();

  for (guint i = 0; open && i < game->entries[ACIES_KIND_OPTION]->len; i++)
    {
      const AciesEntry *option = game->entries[ACIES_KIND_OPTION]->pdata[i];

      if (!acies_troop_offers (game, troop, ACIES_KIND_OPTION, option->id)
          && !acies_unit_has_option (game, unit, option->id))
        acies_choices_add (choices, option->id, option->name, FALSE);
    }
  return choices;
}

static void
show_choices (AciesUnitRow *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  AciesCommand *command;
  const AciesUnit *unit = get_unit (self, &command);
  GPtrArray *unpriced = list_unpriced (acies_workspace_get_game (workspace), unit);

  gtk_widget_set_visible (self->more, unpriced->len > 0);
  acies_choice_box_show (self->unpriced, unpriced);
  gtk_widget_set_visible (self->split, acies_row_can_split (unit));
  acies_choice_box_show (self->qualities, list_offers (workspace, unit, ACIES_KIND_QUALITY));
  acies_choice_box_show (self->options, list_offers (workspace, unit, ACIES_KIND_OPTION));
  acies_choice_box_show (self->commands, acies_choices_new_for_commands (workspace, command));
}

static void
count_changed_cb (AciesUnitRow *self)
{
  int count;

  /* The spin button also rewrites its text as the row comes and goes. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || !acies_spin_read (self->count, &count)
      || get_unit (self, NULL) == NULL || (guint) count == get_unit (self, NULL)->count)
    return;
  edit_unit (self)->count = (guint) count;
  acies_workspace_commit_gesture (acies_widget_get_workspace (self), _ ("Change Count"));
}

static void
name_changed_cb (AciesUnitRow *self)
{
  acies_set_text (&edit_unit (self)->name, gtk_editable_get_text (GTK_EDITABLE (self->name)));
  acies_workspace_commit_gesture (acies_widget_get_workspace (self), _ ("Name Troops"));
}

static void
notes_changed_cb (AciesUnitRow *self)
{
  acies_set_text (&edit_unit (self)->notes, gtk_editable_get_text (GTK_EDITABLE (self->notes)));
  acies_workspace_commit_gesture (acies_widget_get_workspace (self), _ ("Typing"));
}

static void
rating_typed_cb (AciesUnitRow *self, const char *field, const char *value)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  AciesUnit *unit = edit_unit (self);
  g_autoptr (GError) error = NULL;

  self->typed = g_intern_string (field);
  acies_ratings_set (&unit->ratings, field, value);
  if (value != NULL
      && !acies_rating_memory_store (acies_workspace_get_catalogue (workspace),
                                     acies_workspace_get_game (workspace), unit, &error))
    acies_show_toast (self, "%s", error->message);
  acies_workspace_commit_gesture (workspace, _ ("Change Profile"));
}

static void
share_cb (AciesUnitRow *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  const char *field = self->typed;

  /* The button is about to go. */
  if (gtk_widget_is_focus (self->share))
    gtk_widget_grab_focus (self->profile);

  AciesArmy *army = acies_workspace_edit_army (workspace);
  acies_army_share_rating (army, acies_army_find_unit (army, acies_widget_get_subject (self), NULL),
                           field);
  acies_workspace_commit (workspace, _ ("Change Profile"));
}

static void
focus_left_cb (AciesUnitRow *self)
{
  self->typed = NULL;
  gtk_widget_set_visible (self->share, FALSE);
}

static void
show_share (AciesUnitRow *self, AciesWorkspace *workspace, const AciesUnit *unit)
{
  gboolean offered =
      self->typed != NULL
      && acies_army_can_share_rating (acies_workspace_get_army (workspace), unit, self->typed);

  gtk_widget_set_visible (self->share, offered);
  if (!offered)
    return;
  /* Translators: a rating, its value and a troop type: "TQ 7 for All PH". */
  acies_label_printf (
      self->share_label, _ ("%s %s for All %s"),
      acies_game_name_of (acies_workspace_get_game (workspace), ACIES_KIND_FIELD, self->typed),
      acies_ratings_get (unit->ratings, self->typed), acies_unit_get_code (unit));
}

/* The row has what its troop always has and, in a points game, its cost; the rest is in the
 * popover. */
static void
show_ratings (AciesUnitRow *self, AciesWorkspace *workspace, const AciesUnit *unit)
{
  const AciesGame *game = acies_workspace_get_game (workspace);
  const AciesEntry *troop = acies_unit_get_troop (game, unit);
  g_autoptr (GPtrArray) fields = acies_game_list_ratings (game, "unit");
  g_autoptr (GPtrArray) usual = g_ptr_array_new ();
  g_autoptr (GPtrArray) rarer = g_ptr_array_new ();
  gboolean points = acies_workspace_get_army (workspace)->budget > 0;

  for (guint i = 0; i < fields->len; i++)
    {
      AciesEntry *field = fields->pdata[i];
      gboolean in_row = acies_entry_figure (troop, field->id) != NULL
                        || acies_entry_flag (field, "in-row")
                        || (acies_entry_flag (troop, "own-type")
                            && (g_str_equal (field->id, ACIES_RATING_CODE)
                                || g_str_equal (field->id, ACIES_RATING_AS)))
                        || (points && g_str_equal (field->id, ACIES_RATING_COST));

      if (acies_troop_has_rating (game, troop, field))
        g_ptr_array_add (in_row ? usual : rarer, field);
    }
  acies_ratings_bar_show (self->ratings, usual, unit->ratings);
  acies_ratings_bar_show (self->rarer, rarer, unit->ratings);
  show_share (self, workspace, unit);
}

static void
show_points (AciesUnitRow *self, AciesWorkspace *workspace, const AciesUnit *unit)
{
  const AciesGame *game = acies_workspace_get_game (workspace);
  const AciesArmy *army = acies_workspace_get_army (workspace);
  gboolean estimated = acies_unit_get_pricing (game, army, unit) == ACIES_PRICING_ESTIMATED;
  int price = acies_unit_get_price (game, army, unit);
  g_autofree char *each = g_strdup_printf (
      estimated ? ngettext ("An estimated %d point each", "An estimated %d points each",
                            (gulong) ABS (price))
                : ngettext ("%d point each", "%d points each", (gulong) ABS (price)),
      price);

  acies_label_printf (self->points, "%s%d", estimated ? "≈" : "",
                      acies_row_get_price (game, army, unit));
  acies_widget_set_tooltip (self->points, each);
  /* Translators: the price of one unit of a row. */
  acies_label_printf (self->each, _ ("%d each"), price);
  gtk_widget_set_visible (GTK_WIDGET (self->each), army->budget > 0);
  acies_prices_bar_show (self->prices, unit);
  gtk_widget_set_visible (GTK_WIDGET (self->points), army->budget > 0);
}

/* The mark keeps its room in every row, so that the names line up. */
static void
show_host (AciesUnitRow *self, const AciesGame *game, const AciesUnit *unit)
{
  AciesCommand *command;

  get_unit (self, &command);

  gboolean hosts = command != NULL && acies_find_host (game, command) == unit;
  gtk_image_set_from_icon_name (GTK_IMAGE (self->host), hosts ? "acies-general-symbolic" : NULL);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->host), GTK_ACCESSIBLE_STATE_HIDDEN, !hosts,
                               -1);
  acies_widget_set_tooltip (self->host, !hosts            ? NULL
                                        : unit->count > 1 ? _ ("One of these includes the general")
                                                          : _ ("Includes the general"));
}

static void
show_assumed (AciesUnitRow *self, const AciesUnit *unit)
{
  if (self->assumed == NULL && unit->assumed != NULL)
    {
      self->assumed = g_object_new (ACIES_TYPE_ASSUMED_BAR, NULL);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->assumed));
    }
  if (self->assumed == NULL)
    return;
  if (unit->assumed == NULL && gtk_widget_get_focus_child (GTK_WIDGET (self->assumed)) != NULL)
    gtk_widget_grab_focus (self->profile);
  acies_assumed_bar_show (self->assumed, unit);
}

static void
offer_chosen_cb (AciesUnitRow *self, const char *id, gboolean taken, AciesChoiceBox *box)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  AciesArmy *army = acies_workspace_edit_army (workspace);
  AciesUnit *unit = acies_army_find_unit (army, acies_widget_get_subject (self), NULL);

  acies_set_text (&unit->assumed, NULL);
  acies_row_choose (acies_workspace_get_game (workspace), army, unit,
                    box == self->qualities ? ACIES_KIND_QUALITY : ACIES_KIND_OPTION, id, taken);
  acies_workspace_commit (workspace,
                          box == self->qualities ? _ ("Change Quality") : _ ("Change Options"));
}

static void
command_chosen_cb (AciesUnitRow *self, const char *id)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  AciesId unit = acies_widget_get_subject (self);

  gtk_popover_popdown (self->popover);

  AciesArmy *army = acies_workspace_edit_army (workspace);
  acies_army_move_unit (army, unit, acies_army_find_command (army, acies_choice_get_subject (id)),
                        0);
  acies_workspace_commit (workspace, _ ("Move Troops"));
  acies_workspace_reveal (workspace, unit);
}

static void
split_cb (AciesUnitRow *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);

  gtk_popover_popdown (self->popover);

  const AciesUnit *row =
      acies_row_split (acies_workspace_edit_army (workspace), acies_widget_get_subject (self));
  if (row == NULL)
    return;
  acies_workspace_commit (workspace, _ ("Split Off One Unit"));
  acies_workspace_reveal (workspace, row->id);
}

static GdkContentProvider *
prepare_drag_cb (AciesUnitRow *self, double x, double y, GtkDragSource *source)
{
  g_autoptr (GdkPaintable) live = gtk_widget_paintable_new (GTK_WIDGET (self));
  g_autoptr (GdkPaintable) icon = gdk_paintable_get_current_image (live);
  AciesCommand *command;

  get_unit (self, &command);
  gtk_drag_source_set_icon (source, icon, (int) x, (int) y);
  return command != NULL ? gdk_content_provider_new_typed (ACIES_TYPE_UNIT_ROW, self) : NULL;
}

static void
acies_unit_row_class_init (AciesUnitRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ACIES_TYPE_CHOICE_BOX);
  g_type_ensure (ACIES_TYPE_PRICES_BAR);
  g_type_ensure (ACIES_TYPE_RATINGS_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("unit-row"));
  gtk_widget_class_bind_template_child (widget_class, AciesUnitRow, host);
  gtk_widget_class_bind_template_child (widget_class, AciesUnitRow, each);
  gtk_widget_class_bind_template_child (widget_class, AciesUnitRow, more);
  gtk_widget_class_bind_template_child (widget_class, AciesUnitRow, unpriced);
  gtk_widget_class_bind_template_child (widget_class, AciesUnitRow, split);
  gtk_widget_class_bind_template_child (widget_class, AciesUnitRow, prices);
  gtk_widget_class_bind_template_child (widget_class, AciesUnitRow, swatch);
  gtk_widget_class_bind_template_child (widget_class, AciesUnitRow, count);
  gtk_widget_class_bind_template_child (widget_class, AciesUnitRow, profile);
  gtk_widget_class_bind_template_child (widget_class, AciesUnitRow, description);
  gtk_widget_class_bind_template_child (widget_class, AciesUnitRow, popover);
  gtk_widget_class_bind_template_child (widget_class, AciesUnitRow, qualities);
  gtk_widget_class_bind_template_child (widget_class, AciesUnitRow, options);
  gtk_widget_class_bind_template_child (widget_class, AciesUnitRow, commands);
  gtk_widget_class_bind_template_child (widget_class, AciesUnitRow, name);
  gtk_widget_class_bind_template_child (widget_class, AciesUnitRow, points);
  gtk_widget_class_bind_template_child (widget_class, AciesUnitRow, ratings);
  gtk_widget_class_bind_template_child (widget_class, AciesUnitRow, share);
  gtk_widget_class_bind_template_child (widget_class, AciesUnitRow, share_label);
  gtk_widget_class_bind_template_child (widget_class, AciesUnitRow, rarer);
  gtk_widget_class_bind_template_child (widget_class, AciesUnitRow, notes);
  gtk_widget_class_bind_template_child (widget_class, AciesUnitRow, note);
  gtk_widget_class_bind_template_callback (widget_class, split_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_choices);
  gtk_widget_class_bind_template_callback (widget_class, count_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);

  gtk_widget_class_bind_template_callback (widget_class, offer_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, command_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, prepare_drag_cb);
  gtk_widget_class_bind_template_callback (widget_class, acies_row_remove_unit);
  gtk_widget_class_bind_template_callback (widget_class, rating_typed_cb);
  gtk_widget_class_bind_template_callback (widget_class, share_cb);
  gtk_widget_class_bind_template_callback (widget_class, focus_left_cb);
  gtk_widget_class_bind_template_callback (widget_class, notes_changed_cb);
}

static void
acies_unit_row_init (AciesUnitRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->count, 1, ACIES_MAX_UNITS);
  acies_spin_ignore_wheel (self->count);
}

void
acies_unit_row_show (AciesUnitRow *self, const AciesUnit *unit)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  const AciesGame *game = acies_workspace_get_game (workspace);
  const AciesEntry *troop = acies_unit_get_troop (game, unit);
  g_autofree char *kind = acies_unit_describe (game, unit);
  g_autofree char *description = acies_unit_get_ranks (unit) > 1
                                     ? g_strdup_printf (_ ("%s, Large Unit"), kind)
                                     : g_strdup (kind);

  acies_swatch_show (self->swatch, game, troop, acies_workspace_get_side (workspace));
  acies_spin_show (self->count, (int) unit->count);
  acies_editable_show (self->name, unit->name);
  acies_widget_set_tooltip (self->name, unit->name);
  gtk_label_set_text (self->description, description);
  acies_widget_set_name (self->profile, description);
  acies_widget_set_tooltip (self->description, description);
  gtk_widget_set_can_target (self->profile, !acies_troop_is_train (game, troop));
  gtk_widget_set_can_focus (self->profile, !acies_troop_is_train (game, troop));
  show_host (self, game, unit);
  show_points (self, workspace, unit);
  show_ratings (self, workspace, unit);
  show_assumed (self, unit);
  acies_editable_show (self->notes, unit->notes);
  acies_label_show (self->note, unit->notes);
  acies_row_show_state (self, unit->id);
  if (gtk_widget_get_visible (GTK_WIDGET (self->popover)))
    show_choices (self);
}
