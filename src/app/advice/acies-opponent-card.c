#include <glib/gi18n.h>

#include "app/advice/acies-advice-parts.h"
#include "app/widgets/acies-controls.h"
#include "rules/advice/acies-prospects.h"
#include "rules/checks/acies-evaluate.h"
#include "rules/checks/acies-result.h"

struct _AciesOpponentCard
{
  GtkBox parent_instance;

  GtkToggleButton *toggle;
  GtkLabel *title;
  GtkLabel *summary;
  GtkWidget *remove;
  GtkGrid *table;
  GtkLabel *key;
  GtkLabel *details;
};

G_DEFINE_FINAL_TYPE (AciesOpponentCard, acies_opponent_card, GTK_TYPE_BOX)

#define HEADING "<b>%s</b>"
#define ITEM "•\u00a0%s"
#define ASIDE "<span size='small' alpha='70%%'>%s</span>"
#define GAP "<span size='3pt'> </span>\n"

/* Appends a line of @markup, whose arguments are escaped. */
static void G_GNUC_PRINTF (2, 3) add_line (GString *text, const char *markup, ...)
{
  va_list args;

  va_start (args, markup);
  g_autofree char *line = g_markup_vprintf_escaped (markup, args);
  va_end (args);
  g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
}

static char *
dup_kind (const AciesTroopKind *kind)
{
  const char *name = kind->names->len == 1 ? kind->names->pdata[0] : NULL;

  return name != NULL && g_ascii_strncasecmp (name, kind->description, strlen (name)) != 0
             ? g_strdup_printf ("%s (%s)", name, kind->description)
             : g_strdup (kind->description);
}

static void
add_melee (GString *text, const AciesProspect *prospect, gboolean own)
{
  const AciesChances *melee = &prospect->melee;
  const char *match = prospect->match->description;
  g_autofree char *wins = acies_format_chance (melee->win, 0, melee->unconfirmed);
  g_autofree char *losses = acies_format_chance (melee->lose, 0, melee->unconfirmed);
  g_autofree char *line =
      own ? g_strdup_printf (_ ("At best, against %s: wins %s, loses %s"), match, wins, losses)
          : g_strdup_printf (_ ("Your best, %s: wins %s, loses %s"), match, wins, losses);

  if (melee->known)
    add_line (text, ASIDE, line);
}

static void
add_poor (GString *text, const char *heading, const GPtrArray *poor, gboolean own)
{
  if (poor->len > 0)
    add_line (text, GAP HEADING, heading);
  for (guint i = 0; i < poor->len; i++)
    {
      const AciesProspect *prospect = poor->pdata[i];
      g_autofree char *kind = dup_kind (prospect->kind);

      add_line (text, ITEM, kind);
      add_melee (text, prospect, own);
      if (prospect->target == NULL)
        continue;

      g_autofree char *hits =
          acies_format_chance (prospect->shot.win, 0, prospect->shot.unconfirmed);
      g_autofree char *line =
          g_strdup_printf (_ ("Shooting at %s: hits %s"), prospect->target->description, hits);
      add_line (text, ASIDE, line);
    }
}

/* Takes @changed. */
static void
add_changes (GString *text, const char *label, GPtrArray *changed)
{
  g_autoptr (GPtrArray) owned = changed;

  if (owned->len > 0)
    add_line (text, ASIDE, label);
  for (guint i = 0; i < owned->len; i++)
    {
      g_autofree char *kind = dup_kind (((const AciesProspect *) owned->pdata[i])->kind);

      add_line (text, ITEM, kind);
    }
}

static void
add_variant (GString *text, const char *title, const AciesProspects *shown,
             const AciesProspects *other)
{
  g_autofree char *heading = g_strdup_printf (_ ("With “%s” instead"), title);
  gsize start = text->len;

  add_line (text, GAP HEADING, heading);

  gsize headed = text->len;
  add_changes (text, _ ("Something now beats:"),
               acies_prospects_list_poorer (shown->theirs, other->theirs));
  add_changes (text, _ ("Nothing now beats:"),
               acies_prospects_list_poorer (other->theirs, shown->theirs));
  add_changes (text, _ ("Now with no good target:"),
               acies_prospects_list_poorer (other->own, shown->own));
  add_changes (text, _ ("Left out, or now with a good target:"),
               acies_prospects_list_poorer (shown->own, other->own));
  if (text->len == headed)
    g_string_truncate (text, start);
}

static void
clear_table (AciesOpponentCard *self)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self->table))) != NULL;)
    gtk_grid_remove (self->table, child);
  gtk_widget_set_visible (GTK_WIDGET (self->key), FALSE);
}

static GtkWidget *
add_cell (AciesOpponentCard *self, int column, int row, const char *text, const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", column > 0 ? 1.0 : 0.0, "justify",
                    column > 0 ? GTK_JUSTIFY_RIGHT : GTK_JUSTIFY_LEFT, "hexpand", column == 0,
                    "wrap", column == 0, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_grid_attach (self->table, label, column, row, 1, 1);
  return label;
}

static void
add_table_heading (AciesOpponentCard *self, const AciesTroopKind *commonest)
{
  /* Translators: three narrow column headings. The main type is the opponent's most numerous. */
  add_cell (self, 1, 0, _ ("Beat\nany"), "dim-label");
  add_cell (self, 2, 0, _ ("Beat\nmain"), "dim-label");
  add_cell (self, 3, 0, _ ("Best\nodds"), "dim-label");
  acies_label_printf (
      self->key,
      _ ("Your units that beat any of their troops but light or single ones, those that beat their main type (%u × %s), and your best chance to win a first round against it."),
      commonest->units, commonest->description);
  gtk_widget_set_visible (GTK_WIDGET (self->key), TRUE);
}

static void
add_table_row (AciesOpponentCard *self, int row, const char *title, const AciesArmy *army,
               const AciesProspects *prospects)
{
  const AciesGame *game = acies_workspace_get_game (acies_widget_get_workspace (self));
  g_autoptr (AciesReport) report =
      acies_evaluate (&(AciesDocument){ .army = (AciesArmy *) army }, game);
  gboolean illegal = acies_report_judge_army (report, army) == ACIES_RESULT_ILLEGAL;
  const AciesProspect *commonest = acies_prospects_get_commonest (prospects);
  const AciesChances *best = &commonest->melee;
  g_autofree char *name =
      illegal ? g_strdup_printf ("%s (%s)", title, acies_result_get_name (ACIES_RESULT_ILLEGAL))
              : g_strdup (title);
  g_autofree char *winners = g_strdup_printf ("%u", acies_prospects_count_winners (prospects));
  g_autofree char *answers = g_strdup_printf ("%u", commonest->beaten_by);
  g_autofree char *odds =
      best->known ? acies_format_chance (best->win, 0, best->unconfirmed) : g_strdup ("–");

  acies_widget_set_style (add_cell (self, 0, row, name, "caption-heading"), "error", illegal);
  add_cell (self, 1, row, winners, "numeric");
  add_cell (self, 2, row, answers, "numeric");
  add_cell (self, 3, row, odds, "numeric");
}

/* Fills the table, and appends to @text what each other variant changes. */
static void
show_variants (AciesOpponentCard *self, GString *text, const AciesArmy *opponent,
               const AciesProspects *shown)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  const AciesDocument *whole = acies_workspace_get_whole (workspace);
  guint count = acies_variants_count (&whole->variants);

  if (count < 2)
    return;
  add_table_heading (self, acies_prospects_get_commonest (shown)->kind);
  for (guint i = 0; i < count; i++)
    {
      const AciesVariant *variant = acies_variants_get (&whole->variants, i);
      const AciesArmy *army = acies_variant_get_army (variant, whole->army);
      const char *title = acies_variant_get_title (variant);
      g_autoptr (AciesProspects) other =
          variant->id != acies_workspace_get_variant (workspace)
              ? acies_prospects_new (acies_workspace_get_game (workspace), army, opponent)
              : NULL;

      add_table_row (self, (int) i + 1, title, army, other != NULL ? other : shown);
      if (other != NULL)
        add_variant (text, title, shown, other);
    }
}

static void
show_prospects (AciesOpponentCard *self, const AciesArmy *opponent, const AciesProspects *prospects)
{
  g_autoptr (GPtrArray) unbeaten = acies_prospects_list_poor (prospects->theirs);
  g_autoptr (GPtrArray) idle = acies_prospects_list_poor (prospects->own);
  g_autoptr (GString) text = g_string_new (NULL);

  /* Translators: these count kinds of troops. */
  acies_label_printf (self->summary,
                      _ ("Theirs unbeaten: %u of %u\nYours without a target: %u of %u"),
                      unbeaten->len, prospects->theirs->len, idle->len, prospects->own->len);
  add_poor (text, _ ("Nothing of yours beats"), unbeaten, FALSE);
  add_poor (text, _ ("No good target for"), idle, TRUE);
  if (text->len == 0)
    add_line (
        text, "%s",
        _ ("Something of yours beats each of their troops, and each of yours has a good target."));
  if (!g_array_index (prospects->own, AciesProspect, 0).melee.known)
    add_line (text, ASIDE, _ ("The odds are not known, so this goes by who has the advantage."));
  if (prospects->cut)
    add_line (text, ASIDE, _ ("An army has too many kinds of troops, and some are left out."));
  show_variants (self, text, opponent, prospects);
  gtk_label_set_markup (self->details, text->str);
}

static void
acies_opponent_card_class_init (AciesOpponentCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("opponent-card"));
  gtk_widget_class_bind_template_child (widget_class, AciesOpponentCard, toggle);
  gtk_widget_class_bind_template_child (widget_class, AciesOpponentCard, title);
  gtk_widget_class_bind_template_child (widget_class, AciesOpponentCard, summary);
  gtk_widget_class_bind_template_child (widget_class, AciesOpponentCard, remove);
  gtk_widget_class_bind_template_child (widget_class, AciesOpponentCard, table);
  gtk_widget_class_bind_template_child (widget_class, AciesOpponentCard, key);
  gtk_widget_class_bind_template_child (widget_class, AciesOpponentCard, details);
}

static void
acies_opponent_card_init (AciesOpponentCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
acies_opponent_card_show (AciesOpponentCard *self, const AciesArmy *opponent, gboolean removable)
{
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  g_autoptr (AciesProspects) prospects = acies_prospects_new (
      acies_workspace_get_game (workspace), acies_workspace_get_army (workspace), opponent);
  g_autofree char *name = acies_document_dup_title (&(AciesDocument){ (AciesArmy *) opponent });
  g_autofree char *title = opponent->player != NULL
                               ? g_strdup_printf ("%s (%s)", name, opponent->player)
                               : g_strdup (name);

  clear_table (self);
  gtk_label_set_text (self->title, title);
  acies_widget_set_name (self->toggle, title);
  gtk_widget_set_visible (self->remove, removable);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->remove), "u", opponent->id);
  if (prospects != NULL && prospects->own->len > 0 && prospects->theirs->len > 0)
    show_prospects (self, opponent, prospects);
  else
    {
      gtk_label_set_text (self->summary, _ ("No troops to compare"));
      gtk_label_set_text (self->details, "");
    }
}

void
acies_opponent_card_set_open (AciesOpponentCard *self, gboolean open)
{
  gtk_toggle_button_set_active (self->toggle, open);
}
