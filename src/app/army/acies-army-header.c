#include <glib/gi18n.h>

#include "app/acies-preferences.h"
#include "app/army/acies-army-parts.h"
#include "app/army/acies-ratings-bar.h"
#include "app/widgets/acies-choice-box.h"
#include "app/widgets/acies-controls.h"
#include "rules/army/acies-ratings.h"

struct _AciesArmyHeader
{
  AciesPane parent_instance;

  GtkEditable *name;
  GtkSpinButton *budget;
  GtkEditable *year;
  GtkEditable *player;
  GtkEditable *number;
  GtkTextBuffer *notes;
  AciesChoiceBox *editions;
  AciesRatingsBar *ratings;
  AciesRatingsBar *levels; /* On hexes, the ratings stand in place of the list and budget. */
  GtkWidget *terms;
  GtkWidget *forget_total;
  GtkButton *add_command;
};

G_DEFINE_FINAL_TYPE (AciesArmyHeader, acies_army_header, ACIES_TYPE_PANE)

static void
text_changed_cb (AciesArmyHeader *self, GtkEditable *entry)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  AciesArmy *army = acies_workspace_edit_army (workspace);
  char **field = entry == self->name     ? &army->name
                 : entry == self->player ? &army->player
                                         : &army->list_number;

  acies_set_text (field, gtk_editable_get_text (entry));
  acies_workspace_commit_gesture (workspace, _ ("Typing"));
}

static char *
dup_notes (AciesArmyHeader *self)
{
  char *text;

  g_object_get (self->notes, "text", &text, NULL);
  return text;
}

static void
notes_changed_cb (AciesArmyHeader *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  g_autofree char *text = dup_notes (self);

  acies_set_text (&acies_workspace_edit_army (workspace)->notes, text);
  acies_workspace_commit_gesture (workspace, _ ("Typing"));
}

static void
budget_changed_cb (AciesArmyHeader *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  int budget;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || !acies_spin_read (self->budget, &budget)
      || acies_workspace_get_army (workspace) == NULL
      || budget == acies_workspace_get_army (workspace)->budget)
    return;
  acies_workspace_edit_army (workspace)->budget = budget;
  acies_workspace_commit_gesture (workspace, _ ("Change Budget"));
}

/* An empty entry is the year zero, which is no year. */
static gboolean
read_year (AciesArmyHeader *self, int *year)
{
  const char *text = gtk_editable_get_text (self->year);
  AciesYears years = { 0 };
  gboolean valid = *text == '\0' || (acies_years_read (text, &years) && years.from == years.to);

  *year = years.from;
  return valid;
}

static void
year_changed_cb (AciesArmyHeader *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  int year;
  gboolean valid = read_year (self, &year);

  acies_widget_set_style (self->year, "error", !valid);
  if (!valid)
    return;
  acies_workspace_edit_army (workspace)->year = year;
  acies_workspace_commit_gesture (workspace, _ ("Change Year"));
}

static void
edition_chosen_cb (AciesArmyHeader *self, const char *edition)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);

  acies_preference_set (acies_workspace_get_game (workspace)->id, "edition", edition);
  acies_document_set_edition (acies_workspace_edit (workspace), edition);
  acies_workspace_commit (workspace, _ ("Change Edition"));
}

static void
rating_typed_cb (AciesArmyHeader *self, const char *field, const char *value)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);

  acies_ratings_set (&acies_workspace_edit_army (workspace)->ratings, field, value);
  acies_workspace_commit_gesture (workspace, _ ("Typing"));
}

static void
forget_total_cb (AciesArmyHeader *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);

  acies_workspace_edit_army (workspace)->stated_total = 0;
  acies_workspace_commit (workspace, _ ("Forget Stated Total"));
}

static void
acies_army_header_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesArmyHeader *self = ACIES_ARMY_HEADER (pane);
  const AciesGame *game = acies_workspace_get_game (workspace);
  const AciesArmy *army = acies_workspace_get_army (workspace);
  g_autofree char *year_text = army->year != 0 ? acies_year_format (army->year) : NULL;
  g_autofree char *notes = dup_notes (self);
  g_autoptr (GPtrArray) ratings = acies_game_list_ratings (game, "army");
  gboolean optional = acies_entry_int (acies_game_get_format (game, 0), "budget") == 0;
  const char *command = acies_game_name_of (game, ACIES_KIND_TERM, "command");
  /* Translators: with the game's word for a command: "Add Corps". */
  g_autofree char *add = g_strdup_printf (_ ("Add %s"), command);
  int year;

  adw_button_content_set_label (ADW_BUTTON_CONTENT (gtk_button_get_child (self->add_command)),
                                command);
  acies_widget_set_tooltip (self->add_command, add);
  acies_widget_set_name (self->add_command, add);

  gboolean hexes = acies_game_has_hexes (game);
  acies_ratings_bar_show (hexes ? self->levels : self->ratings, ratings, army->ratings);
  gtk_widget_hide (GTK_WIDGET (hexes ? self->ratings : self->levels));
  gtk_widget_set_visible (self->terms, !hexes);
  gtk_spin_button_set_range (self->budget, optional ? 0 : 1, ACIES_MAX_POINTS);
  acies_widget_set_tooltip (self->budget, optional ? _ ("0 for a game without points") : NULL);
  acies_editable_show (self->name, army->name);
  acies_editable_show (self->player, army->player);
  acies_editable_show (self->number, army->list_number);
  acies_spin_show (self->budget, army->budget);
  if (!read_year (self, &year) || year != army->year)
    acies_editable_show (self->year, year_text);
  if (!g_str_equal (notes, army->notes != NULL ? army->notes : ""))
    gtk_text_buffer_set_text (self->notes, army->notes != NULL ? army->notes : "", -1);
  acies_choice_box_show (self->editions,
                         acies_choices_new_for_kind (game, ACIES_KIND_EDITION, game->edition->id));
  gtk_widget_set_visible (GTK_WIDGET (self->editions), game->entries[ACIES_KIND_EDITION]->len > 1);
  gtk_widget_set_visible (self->forget_total, army->stated_total != 0);
}

static void
acies_army_header_class_init (AciesArmyHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_army_header_update;
  g_type_ensure (ACIES_TYPE_BOOK_HEADER_BUTTON);
  g_type_ensure (ACIES_TYPE_CHOICE_BOX);
  g_type_ensure (ACIES_TYPE_EVENT_BAR);
  g_type_ensure (ACIES_TYPE_LIST_BAR);
  g_type_ensure (ACIES_TYPE_RATINGS_BAR);
  g_type_ensure (ACIES_TYPE_UPDATE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("army-header"));
  gtk_widget_class_bind_template_child (widget_class, AciesArmyHeader, add_command);
  gtk_widget_class_bind_template_child (widget_class, AciesArmyHeader, levels);
  gtk_widget_class_bind_template_child (widget_class, AciesArmyHeader, terms);
  gtk_widget_class_bind_template_child (widget_class, AciesArmyHeader, name);
  gtk_widget_class_bind_template_child (widget_class, AciesArmyHeader, budget);
  gtk_widget_class_bind_template_child (widget_class, AciesArmyHeader, year);
  gtk_widget_class_bind_template_child (widget_class, AciesArmyHeader, player);
  gtk_widget_class_bind_template_child (widget_class, AciesArmyHeader, number);
  gtk_widget_class_bind_template_child (widget_class, AciesArmyHeader, notes);
  gtk_widget_class_bind_template_child (widget_class, AciesArmyHeader, editions);
  gtk_widget_class_bind_template_child (widget_class, AciesArmyHeader, forget_total);
  gtk_widget_class_bind_template_child (widget_class, AciesArmyHeader, ratings);
  gtk_widget_class_bind_template_callback (widget_class, text_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, notes_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, budget_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, year_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, edition_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, forget_total_cb);
  gtk_widget_class_bind_template_callback (widget_class, rating_typed_cb);
}

static void
acies_army_header_init (AciesArmyHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  acies_spin_ignore_wheel (self->budget);
}
