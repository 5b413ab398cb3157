#include <glib/gi18n.h>

#include "app/advice/acies-advice.h"
#include "app/army/acies-army-parts.h"
#include "app/collection/acies-missing.h"
#include "app/widgets/acies-controls.h"
#include "app/widgets/acies-findings.h"
#include "rules/game/acies-corrections.h"

struct _AciesVerdict
{
  AciesPane parent_instance;

  GtkWidget *purse;
  GtkLabel *points;
  GtkLabel *budget;
  GtkLabel *left;
  GtkProgressBar *spent;
  GtkBox *stats;
  GtkLabel *side;
  GtkImage *icon;
  GtkLabel *verdict;
  GtkLabel *house_rules;
  GtkLabel *edition_note;
  GtkWidget *to_battle;
  GtkWidget *solver;
  GtkWidget *complete;
  GtkWidget *repair;
};

G_DEFINE_FINAL_TYPE (AciesVerdict, acies_verdict, ACIES_TYPE_PANE)

static void
show_points (AciesVerdict *self, const AciesArmy *army, const AciesTotals *totals)
{
  int left = army->budget - totals->points;

  gtk_widget_set_visible (self->purse, army->budget > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->spent), army->budget > 0);
  acies_label_printf (self->points, "%d", totals->points);
  acies_label_printf (self->budget, "/ %d", army->budget);
  acies_label_printf (self->left,
                      left >= 0 ? ngettext ("%d point left", "%d points left", (gulong) left)
                                : ngettext ("%d point over", "%d points over", (gulong) -left),
                      ABS (left));
  gtk_progress_bar_set_fraction (self->spent,
                                 CLAMP ((double) totals->points / MAX (army->budget, 1), 0, 1));
  acies_widget_set_style (self->spent, "over", left < 0);
  acies_widget_set_style (self->left, "error", left < 0);
}

static GtkWidget *
show_stat (AciesVerdict *self, GtkWidget *previous, const AciesStat *stat)
{
  GtkWidget *label = acies_box_claim (self->stats, previous, GTK_TYPE_LABEL, 0);
  g_autofree char *value = acies_stat_format (stat);
  g_autofree char *markup = g_markup_printf_escaped (
      "<span size='x-large' weight='bold'>%s</span>\n<small>%s</small>", value, stat->name);

  g_object_set (label, "justify", GTK_JUSTIFY_CENTER, "wrap", TRUE, "hexpand", TRUE, "yalign", 0.0,
                NULL);
  gtk_label_set_markup (GTK_LABEL (label), markup);
  return label;
}

static void
show_side (AciesVerdict *self, AciesWorkspace *workspace)
{
  const GArray *stats =
      acies_workspace_get_report (workspace)->sides[acies_workspace_get_side (workspace)];
  g_autoptr (GString) text = g_string_new (stats->len > 0 ? _ ("The whole side:") : NULL);

  for (guint i = 0; i < stats->len; i++)
    g_string_append_printf (text, "%s %s %d", i > 0 ? " ·" : "",
                            g_array_index (stats, AciesStat, i).name,
                            g_array_index (stats, AciesStat, i).value);
  acies_label_show (self->side, text->str);
}

static void
show_result (AciesVerdict *self, AciesResult result, const char *name)
{
  static const char *const icons[] = { "emblem-ok-symbolic", "dialog-question-symbolic",
                                       "dialog-error-symbolic" };

  gtk_image_set_from_icon_name (self->icon, icons[result]);
  acies_widget_set_name (self->icon, name);
  acies_widget_set_tooltip (self->icon, name);
  acies_widget_set_style (self->icon, "success", result == ACIES_RESULT_LEGAL);
  acies_widget_set_style (self->icon, "warning", result == ACIES_RESULT_UNCHECKED);
  acies_widget_set_style (self->icon, "error", result == ACIES_RESULT_ILLEGAL);
}

static void
acies_verdict_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesVerdict *self = ACIES_VERDICT (pane);
  const AciesArmy *army = acies_workspace_get_army (workspace);
  const AciesReport *report = acies_workspace_get_report (workspace);
  const AciesTotals *totals = acies_report_get_totals (report, army->id);
  AciesResult result = acies_report_judge_army (report, army);
  gboolean legal = result != ACIES_RESULT_ILLEGAL;
  g_autofree char *house_rules =
      acies_game_describe_house_rules (acies_workspace_get_game (workspace));
  g_autofree char *verdict = acies_report_dup_verdict (report, army);
  GtkWidget *last = show_stat (self, NULL, &(AciesStat){ NULL, _ ("Units"), totals->units });

  if (!totals->listless)
    last = show_stat (self, last, &(AciesStat){ NULL, _ ("Break value"), totals->break_value });
  for (guint i = 0; i < totals->stats->len; i++)
    last = show_stat (self, last, &g_array_index (totals->stats, AciesStat, i));
  acies_box_trim (self->stats, last);

  show_points (self, army, totals);
  show_side (self, workspace);
  gtk_label_set_text (self->verdict, verdict);
  show_result (self, result, acies_report_name_verdict (report, army));
  acies_label_show (self->house_rules, house_rules);
  acies_label_show (self->edition_note, acies_workspace_get_game (workspace)->edition->note);
  gtk_widget_set_visible (self->complete, totals->points < army->budget);
  gtk_widget_set_visible (self->repair, !legal && totals->units > 0);
  gtk_widget_set_visible (self->solver, army->budget > 0 && !totals->withheld
                                            && (totals->points < army->budget || !legal));
  gtk_widget_set_visible (self->to_battle, acies_workspace_get_battle (workspace) == NULL);
}

static void
acies_verdict_class_init (AciesVerdictClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ACIES_PANE_CLASS (klass)->update = acies_verdict_update;
  g_type_ensure (ACIES_TYPE_ADVICE);
  g_type_ensure (ACIES_TYPE_FINDINGS);
  g_type_ensure (ACIES_TYPE_MISSING);
  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("verdict"));
  gtk_widget_class_bind_template_child (widget_class, AciesVerdict, points);
  gtk_widget_class_bind_template_child (widget_class, AciesVerdict, budget);
  gtk_widget_class_bind_template_child (widget_class, AciesVerdict, left);
  gtk_widget_class_bind_template_child (widget_class, AciesVerdict, spent);
  gtk_widget_class_bind_template_child (widget_class, AciesVerdict, stats);
  gtk_widget_class_bind_template_child (widget_class, AciesVerdict, icon);
  gtk_widget_class_bind_template_child (widget_class, AciesVerdict, verdict);
  gtk_widget_class_bind_template_child (widget_class, AciesVerdict, edition_note);
  gtk_widget_class_bind_template_child (widget_class, AciesVerdict, to_battle);
  gtk_widget_class_bind_template_child (widget_class, AciesVerdict, solver);
  gtk_widget_class_bind_template_child (widget_class, AciesVerdict, complete);
  gtk_widget_class_bind_template_child (widget_class, AciesVerdict, repair);
  gtk_widget_class_bind_template_child (widget_class, AciesVerdict, house_rules);
  gtk_widget_class_bind_template_child (widget_class, AciesVerdict, purse);
  gtk_widget_class_bind_template_child (widget_class, AciesVerdict, side);
}

static void
acies_verdict_init (AciesVerdict *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
