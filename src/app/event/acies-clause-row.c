#include <glib/gi18n.h>

#include "app/event/acies-event-parts.h"
#include "app/widgets/acies-choice-box.h"
#include "rules/limits/acies-event-limits.h"

struct _AciesClauseRow
{
  GtkBox parent_instance;

  GtkWidget *troops_button;
  GtkLabel *subject;
  AciesChoiceBox *categories;
  AciesChoiceBox *troops;
  AciesChoiceBox *options;
  AciesChoiceBox *qualities;
  GtkDropDown *kind;
  GtkSpinButton *number;
  guint theme; /* The index of the theme that has its clause. */
};

G_DEFINE_FINAL_TYPE (AciesClauseRow, acies_clause_row, GTK_TYPE_BOX)

static AciesTheme *
find_theme (AciesClauseRow *self, const AciesDocument *document)
{
  return document->event->themes->pdata[self->theme];
}

static AciesClause *
edit (AciesClauseRow *self)
{
  return find_theme (self, acies_workspace_edit (acies_widget_get_workspace (self)))
      ->clauses->pdata[acies_widget_get_subject (self)];
}

static void
show_set (AciesClauseRow *self, AciesChoiceBox *box, AciesKind kind, char *const *taken)
{
  GPtrArray *choices = acies_choices_new_for_kind (
      acies_workspace_get_game (acies_widget_get_workspace (self)), kind, NULL);

  for (guint i = 0; i < choices->len; i++)
    ((AciesChoice *) choices->pdata[i])->taken =
        acies_set_has (taken, ((AciesChoice *) choices->pdata[i])->id);
  acies_choice_box_show (box, choices);
}

/* The many choices are made only when they are wanted. */
static void
opened_cb (AciesClauseRow *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  const AciesClause *clause = find_theme (self, acies_workspace_get_document (workspace))
                                  ->clauses->pdata[acies_widget_get_subject (self)];

  acies_workspace_freeze (workspace);
  show_set (self, self->categories, ACIES_KIND_CATEGORY, clause->categories);
  show_set (self, self->troops, ACIES_KIND_TROOP, clause->troops);
  show_set (self, self->options, ACIES_KIND_OPTION, clause->options);
  show_set (self, self->qualities, ACIES_KIND_QUALITY, clause->qualities);
  acies_workspace_thaw (workspace);
}

static void
chosen_cb (AciesClauseRow *self, const char *id, gboolean taken, AciesChoiceBox *box)
{
  AciesClause *clause = edit (self);
  GStrv *set = box == self->categories ? &clause->categories
               : box == self->troops   ? &clause->troops
               : box == self->options  ? &clause->options
                                       : &clause->qualities;

  (taken ? acies_set_add : acies_set_remove) (set, id);
  acies_workspace_commit (acies_widget_get_workspace (self), _ ("Change Limit"));
}

static void
kind_chosen_cb (AciesClauseRow *self)
{
  AciesClause *clause = edit (self);

  clause->kind = acies_drop_down_get_number (self->kind);
  if (clause->kind >= ACIES_CLAUSE_LEAST_SHARE)
    clause->number = MIN (clause->number, 100);
  acies_workspace_commit (acies_widget_get_workspace (self), _ ("Change Limit"));
}

static void
number_changed_cb (AciesClauseRow *self)
{
  if (acies_widget_get_workspace (self) != NULL
      && acies_spin_read (self->number, &edit (self)->number))
    acies_workspace_commit_gesture (acies_widget_get_workspace (self), _ ("Change Number"));
}

static void
remove_cb (AciesClauseRow *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);

  g_ptr_array_remove_index (find_theme (self, acies_workspace_edit (workspace))->clauses,
                            acies_widget_get_subject (self));
  acies_workspace_commit (workspace, _ ("Remove Limit"));
}

static void
acies_clause_row_class_init (AciesClauseRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ACIES_TYPE_CHOICE_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("clause-row"));
  gtk_widget_class_bind_template_child (widget_class, AciesClauseRow, troops_button);
  gtk_widget_class_bind_template_child (widget_class, AciesClauseRow, subject);
  gtk_widget_class_bind_template_child (widget_class, AciesClauseRow, categories);
  gtk_widget_class_bind_template_child (widget_class, AciesClauseRow, troops);
  gtk_widget_class_bind_template_child (widget_class, AciesClauseRow, options);
  gtk_widget_class_bind_template_child (widget_class, AciesClauseRow, qualities);
  gtk_widget_class_bind_template_child (widget_class, AciesClauseRow, kind);
  gtk_widget_class_bind_template_child (widget_class, AciesClauseRow, number);
  gtk_widget_class_bind_template_callback (widget_class, opened_cb);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, kind_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, number_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_cb);
}

static void
acies_clause_row_init (AciesClauseRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  acies_spin_ignore_wheel (self->number);
}

void
acies_clause_row_show (AciesClauseRow *self, guint theme, const AciesClause *clause)
{
  const AciesGame *game = acies_workspace_get_game (acies_widget_get_workspace (self));
  gboolean numbered = clause->kind != ACIES_CLAUSE_BAN && clause->kind != ACIES_CLAUSE_MINIMUM;
  g_auto (AciesAmount) amount = acies_clause_measure (game, clause);
  g_autofree char *subject = acies_clause_dup_subject (game, clause);
  GPtrArray *kinds = acies_choices_new ();

  self->theme = theme;
  for (AciesClauseKind kind = 0; kind < ACIES_N_CLAUSE_KINDS; kind++)
    {
      g_autofree char *name = acies_clause_kind_dup_name (game, kind);

      acies_choices_add_number (kinds, kind, name, kind == clause->kind);
    }
  acies_drop_down_show (self->kind, kinds);
  acies_label_show (self->subject, clause->kind == ACIES_CLAUSE_COMMAND_SHARE ? _ ("Each command")
                                   : numbered || amount.match != NULL         ? subject
                                                                      : _ ("Choose troops"));
  gtk_widget_set_sensitive (self->troops_button, clause->kind != ACIES_CLAUSE_COMMAND_SHARE);
  gtk_spin_button_set_range (self->number, 0,
                             clause->kind >= ACIES_CLAUSE_LEAST_SHARE ? 100 : ACIES_MAX_UNITS);
  acies_spin_show (self->number, clause->number);
  gtk_widget_set_visible (GTK_WIDGET (self->number), numbered);
}
