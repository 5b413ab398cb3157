#include <glib/gi18n.h>

#include "app/acies-preferences.h"
#include "app/event/acies-event-parts.h"
#include "app/widgets/acies-choice-box.h"
#include "app/widgets/acies-document-host.h"
#include "app/widgets/acies-findings.h"
#include "app/widgets/acies-number-field.h"
#include "app/widgets/acies-page-columns.h"
#include "app/widgets/acies-prose-field.h"
#include "rules/army/acies-troops.h"
#include "rules/game/acies-corrections.h"

struct _AciesEventPage
{
  AciesPane parent_instance;

  GtkDropDown *editions;
  AciesNumberField *budget;
  GtkEditable *commands;
  GtkCheckButton *doubles;
  AciesNumberField *joint;
  AciesNumberField *width;
  AciesNumberField *depth;
  AciesChoiceBox *required;
  AciesProseField *notes;
  GtkEditable *name;
  GtkBox *cards;
  GtkWidget *add_round;
  GtkLabel *rulings;
};

G_DEFINE_FINAL_TYPE (AciesEventPage, acies_event_page, ACIES_TYPE_PANE)

static AciesEvent *
edit (AciesEventPage *self)
{
  return acies_workspace_edit (acies_widget_get_workspace (self))->event;
}

static void
commit (AciesEventPage *self, const char *label)
{
  acies_workspace_commit (acies_widget_get_workspace (self), label);
}

static void
take_corrections (AciesEventPage *self, AciesEvent *event)
{
  acies_event_take_corrections (
      event,
      acies_catalogue_get_game (acies_workspace_get_catalogue (acies_widget_get_workspace (self)),
                                event->game, event->edition, NULL));
}

static void
take_cb (AciesEventPage *self)
{
  take_corrections (self, edit (self));
  commit (self, _ ("Take Corrections"));
}

/* Corrections are to one edition. */
static void
edition_chosen_cb (AciesEventPage *self)
{
  AciesEvent *event = edit (self);

  acies_set_text (&event->edition, acies_drop_down_get_id (self->editions));
  take_corrections (self, event);
  commit (self, _ ("Change Edition"));
}

static const AciesEntry *
get_format (AciesEventPage *self, const AciesEvent *event)
{
  return acies_game_get_format (acies_workspace_get_game (acies_widget_get_workspace (self)),
                                MAX (event->budget, event->joint_budget));
}

static void
number_cb (AciesEventPage *self, double number, AciesNumberField *field)
{
  AciesEvent *event = edit (self);

  if (field == self->budget || field == self->joint)
    {
      *(field == self->budget ? &event->budget : &event->joint_budget) = (int) number;
      commit (self, _ ("Change Budget"));
      return;
    }
  if (event->width == 0 || event->depth == 0)
    {
      event->width = acies_entry_number (get_format (self, event), "width");
      event->depth = acies_entry_number (get_format (self, event), "depth");
    }
  *(field == self->width ? &event->width : &event->depth) = number;
  commit (self, _ ("Change Table"));
}

static gboolean
read_commands (AciesEventPage *self, AciesRange *range)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->commands)));

  *range = (AciesRange){ 0 };
  return *text == '\0' || acies_range_parse (text, range);
}

static void
commands_changed_cb (AciesEventPage *self)
{
  AciesRange range;
  gboolean read = read_commands (self, &range);

  acies_widget_set_style (self->commands, "error", !read);
  if (!read)
    return;
  edit (self)->commands = range;
  acies_workspace_commit_gesture (acies_widget_get_workspace (self), _ ("Change Commands"));
}

static void
doubles_toggled_cb (AciesEventPage *self)
{
  AciesEvent *event = edit (self);

  event->joint_budget = gtk_check_button_get_active (self->doubles)
                            ? CLAMP (2 * event->budget, 1, ACIES_MAX_POINTS)
                            : 0;
  commit (self, _ ("Change Doubles"));
}

static void
required_chosen_cb (AciesEventPage *self, const char *id, gboolean taken)
{
  (taken ? acies_set_add : acies_set_remove) (&edit (self)->required, id);
  commit (self, _ ("Change What Entries Give"));
}

static void
notes_typed_cb (AciesEventPage *self, const char *text)
{
  acies_set_text (&edit (self)->notes, text);
  acies_workspace_commit_gesture (acies_widget_get_workspace (self), _ ("Change Notes"));
}

static void
name_changed_cb (AciesEventPage *self)
{
  acies_set_text (&edit (self)->name, gtk_editable_get_text (self->name));
  acies_workspace_commit_gesture (acies_widget_get_workspace (self), _ ("Rename Event"));
}

static void
add_round_cb (AciesEventPage *self)
{
  acies_event_add_theme (edit (self));
  commit (self, _ ("Add Round"));
}

static void
build_cb (AciesEventPage *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  const AciesEvent *event = acies_workspace_get_document (workspace)->event;
  AciesArmy *army = acies_sign_army (
      acies_army_new_for_game (acies_workspace_get_game (workspace), event->budget));

  acies_army_join_event (army, event, event->themes->len > 1, NULL);
  acies_document_host_open (acies_widget_get_host (self), acies_document_new_army (army), NULL);
}

static void
show_format (AciesEventPage *self, const AciesGame *game, const AciesEvent *event)
{
  g_autofree char *commands = acies_range_format (event->commands, "-");
  AciesNumberRange lengths = { 1, ACIES_MAX_LENGTH, 1, game->unit };
  gboolean sized = event->width > 0 && event->depth > 0;
  AciesRange typed;

  acies_drop_down_show (self->editions,
                        acies_choices_new_for_kind (game, ACIES_KIND_EDITION, event->edition));
  acies_number_field_show (self->budget, event->budget,
                           (AciesNumberRange){ 0, ACIES_MAX_POINTS, 1, "" });
  acies_number_field_show (self->joint, event->joint_budget,
                           (AciesNumberRange){ 1, ACIES_MAX_POINTS, 1, "" });
  acies_number_field_show (
      self->width, sized ? event->width : acies_entry_number (get_format (self, event), "width"),
      lengths);
  acies_number_field_show (
      self->depth, sized ? event->depth : acies_entry_number (get_format (self, event), "depth"),
      lengths);
  gtk_check_button_set_active (self->doubles, event->joint_budget > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->joint), event->joint_budget > 0);
  if (!read_commands (self, &typed) || typed.set != event->commands.set
      || typed.least != event->commands.least || typed.most != event->commands.most)
    acies_editable_show (self->commands, commands);
}

static void
show_rulings (AciesEventPage *self, const AciesGame *game, const AciesEvent *event)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < event->rulings->len; i++)
    {
      const AciesRuling *ruling = event->rulings->pdata[i];
      g_autofree char *name = acies_game_name_figure (game, ruling->key);

      g_string_append_printf (text, "%s%s: %s", i > 0 ? "\n" : "", name, ruling->text);
    }
  acies_label_show (
      self->rulings,
      text->len > 0
          ? text->str
          : _ ("None. Armies for this event use the game’s figures as Acies ships them."));
}

static void
acies_event_page_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesEventPage *self = ACIES_EVENT_PAGE (pane);
  const AciesGame *game = acies_workspace_get_game (workspace);
  const AciesEvent *event = acies_workspace_get_document (workspace)->event;
  const char *const fields[][2] = { { ACIES_FIELD_PLAYER, _ ("The player’s name") },
                                    { ACIES_FIELD_NAME, _ ("The army’s name") },
                                    { ACIES_FIELD_YEAR, _ ("Its year") },
                                    { ACIES_FIELD_LIST, _ ("Its list, or the number") } };
  GPtrArray *required = acies_choices_new ();
  GtkWidget *card = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    acies_choices_add (required, fields[i][0], fields[i][1],
                       acies_set_has (event->required, fields[i][0]));
  acies_choice_box_show (self->required, required);
  acies_editable_show (self->name, event->name);
  acies_prose_field_show (self->notes, event->notes);
  show_format (self, game, event);
  show_rulings (self, game, event);
  for (guint i = 0; i < event->themes->len; i++)
    {
      card = acies_box_claim (self->cards, card, ACIES_TYPE_THEME_CARD, i);
      acies_theme_card_show (ACIES_THEME_CARD (card), event);
    }
  acies_box_trim (self->cards, card);
  gtk_widget_set_sensitive (self->add_round, event->themes->len <= ACIES_MAX_ROUNDS);
}

static gboolean
acies_event_page_grab_focus (GtkWidget *widget)
{
  return gtk_entry_grab_focus_without_selecting (GTK_ENTRY (ACIES_EVENT_PAGE (widget)->name));
}

static void
acies_event_page_class_init (AciesEventPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_event_page_update;
  widget_class->grab_focus = acies_event_page_grab_focus;
  g_type_ensure (ACIES_TYPE_CHOICE_BOX);
  g_type_ensure (ACIES_TYPE_PAGE_COLUMNS);
  g_type_ensure (ACIES_TYPE_FINDINGS);
  g_type_ensure (ACIES_TYPE_NUMBER_FIELD);
  g_type_ensure (ACIES_TYPE_PROSE_FIELD);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("event-page"));
  gtk_widget_class_bind_template_child (widget_class, AciesEventPage, editions);
  gtk_widget_class_bind_template_child (widget_class, AciesEventPage, budget);
  gtk_widget_class_bind_template_child (widget_class, AciesEventPage, commands);
  gtk_widget_class_bind_template_child (widget_class, AciesEventPage, doubles);
  gtk_widget_class_bind_template_child (widget_class, AciesEventPage, joint);
  gtk_widget_class_bind_template_child (widget_class, AciesEventPage, width);
  gtk_widget_class_bind_template_child (widget_class, AciesEventPage, depth);
  gtk_widget_class_bind_template_child (widget_class, AciesEventPage, required);
  gtk_widget_class_bind_template_child (widget_class, AciesEventPage, notes);
  gtk_widget_class_bind_template_child (widget_class, AciesEventPage, name);
  gtk_widget_class_bind_template_child (widget_class, AciesEventPage, cards);
  gtk_widget_class_bind_template_child (widget_class, AciesEventPage, add_round);
  gtk_widget_class_bind_template_child (widget_class, AciesEventPage, rulings);
  gtk_widget_class_bind_template_callback (widget_class, take_cb);
  gtk_widget_class_bind_template_callback (widget_class, edition_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, number_cb);
  gtk_widget_class_bind_template_callback (widget_class, commands_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, doubles_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, required_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, notes_typed_cb);
  gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_round_cb);
  gtk_widget_class_bind_template_callback (widget_class, build_cb);
}

static void
acies_event_page_init (AciesEventPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
