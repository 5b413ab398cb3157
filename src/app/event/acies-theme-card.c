#include <glib/gi18n.h>

#include "app/event/acies-event-parts.h"
#include "app/widgets/acies-controls.h"

struct _AciesThemeCard
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkEditable *name;
  GtkWidget *remove;
  GtkEditable *years;
  GtkEditable *sections;
  GtkEditable *lists;
  GtkEditable *except;
  GtkBox *clauses;
  GtkWidget *add;
};

G_DEFINE_FINAL_TYPE (AciesThemeCard, acies_theme_card, GTK_TYPE_BOX)

static AciesTheme *
edit (AciesThemeCard *self)
{
  return acies_workspace_edit (acies_widget_get_workspace (self))
      ->event->themes->pdata[acies_widget_get_subject (self)];
}

static void
text_changed_cb (AciesThemeCard *self, GtkEditable *entry)
{
  AciesTheme *theme = edit (self);

  acies_set_text (entry == self->name       ? &theme->name
                  : entry == self->sections ? &theme->sections
                  : entry == self->lists    ? &theme->lists
                                            : &theme->except,
                  gtk_editable_get_text (entry));
  acies_workspace_commit_gesture (acies_widget_get_workspace (self),
                                  entry == self->name ? _ ("Rename Round") : _ ("Change Lists"));
}

static gboolean
read_years (AciesThemeCard *self, AciesYears *years)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->years)));

  *years = (AciesYears){ 0 };
  return *text == '\0' || acies_years_read (text, years);
}

static void
years_changed_cb (AciesThemeCard *self)
{
  AciesYears years;
  gboolean read = read_years (self, &years);

  acies_widget_set_style (self->years, "error", !read);
  if (!read)
    return;
  edit (self)->years = years;
  acies_workspace_commit_gesture (acies_widget_get_workspace (self), _ ("Change Years"));
}

static void
add_cb (AciesThemeCard *self)
{
  acies_theme_add_clause (edit (self), ACIES_CLAUSE_BAN, 0);
  acies_workspace_commit (acies_widget_get_workspace (self), _ ("Add Limit"));
}

static void
remove_cb (AciesThemeCard *self)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);

  g_ptr_array_remove_index (acies_workspace_edit (workspace)->event->themes,
                            acies_widget_get_subject (self));
  acies_workspace_commit (workspace, _ ("Remove Round"));
}

static void
acies_theme_card_class_init (AciesThemeCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("theme-card"));
  gtk_widget_class_bind_template_child (widget_class, AciesThemeCard, title);
  gtk_widget_class_bind_template_child (widget_class, AciesThemeCard, name);
  gtk_widget_class_bind_template_child (widget_class, AciesThemeCard, remove);
  gtk_widget_class_bind_template_child (widget_class, AciesThemeCard, years);
  gtk_widget_class_bind_template_child (widget_class, AciesThemeCard, sections);
  gtk_widget_class_bind_template_child (widget_class, AciesThemeCard, lists);
  gtk_widget_class_bind_template_child (widget_class, AciesThemeCard, except);
  gtk_widget_class_bind_template_child (widget_class, AciesThemeCard, clauses);
  gtk_widget_class_bind_template_child (widget_class, AciesThemeCard, add);
  gtk_widget_class_bind_template_callback (widget_class, text_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, years_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_cb);
}

static void
acies_theme_card_init (AciesThemeCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
acies_theme_card_show (AciesThemeCard *self, const AciesEvent *event)
{
  guint round = acies_widget_get_subject (self);
  const AciesTheme *theme = event->themes->pdata[round];
  g_autofree char *years = acies_years_describe (theme->years);
  GtkWidget *row = NULL;
  AciesYears typed;

  if (round > 0)
    acies_label_printf (self->title, _ ("Round %u"), round);
  else
    acies_label_show (self->title, event->themes->len > 1 ? _ ("In Every Round") : _ ("Theme"));
  gtk_widget_set_visible (GTK_WIDGET (self->name), round > 0);
  gtk_widget_set_visible (self->remove, round > 0);
  gtk_widget_set_sensitive (self->add, theme->clauses->len < ACIES_MAX_CLAUSES);
  acies_editable_show (self->name, theme->name);
  acies_editable_show (self->sections, theme->sections);
  acies_editable_show (self->lists, theme->lists);
  acies_editable_show (self->except, theme->except);
  /* Years stay as they were typed. */
  if (!read_years (self, &typed) || typed.from != theme->years.from || typed.to != theme->years.to)
    acies_editable_show (self->years, years);
  for (guint i = 0; i < theme->clauses->len; i++)
    {
      row = acies_box_claim (self->clauses, row, ACIES_TYPE_CLAUSE_ROW, i);
      acies_clause_row_show (ACIES_CLAUSE_ROW (row), acies_widget_get_subject (self),
                             theme->clauses->pdata[i]);
    }
  acies_box_trim (self->clauses, row);
}
