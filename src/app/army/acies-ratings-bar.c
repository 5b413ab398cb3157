#include "app/army/acies-ratings-bar.h"

#include "app/widgets/acies-controls.h"
#include "rules/army/acies-ratings.h"

#define FIELD_KEY "acies-field"
#define WIDE_LETTERS 14

struct _AciesRatingsBar
{
  GtkBox parent_instance;

  gboolean showing;
};

G_DEFINE_FINAL_TYPE (AciesRatingsBar, acies_ratings_bar, GTK_TYPE_BOX)

static guint typed_signal;

/* Returns whether the entry holds a value, or nothing at all. */
static gboolean
read_entry (GtkWidget *entry, char **value)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (entry));

  *value = acies_rating_parse (g_object_get_data (G_OBJECT (entry), FIELD_KEY), text);
  return *value != NULL || *text == '\0';
}

static void
changed_cb (GtkWidget *entry, AciesRatingsBar *self)
{
  const AciesEntry *field = g_object_get_data (G_OBJECT (entry), FIELD_KEY);
  g_autofree char *value = NULL;
  gboolean valid = read_entry (entry, &value);

  acies_widget_set_style (entry, "error", !valid);
  if (valid && !self->showing)
    g_signal_emit (self, typed_signal, 0, field->id, value);
}

static void
fill_cell (AciesRatingsBar *self, GtkWidget *cell, const AciesEntry *field)
{
  const char *pattern = acies_entry_text (field, "pattern");
  const char *letters = acies_entry_text (field, "letters");
  int usual = acies_entry_text (field, "suffix") != NULL
                      || (pattern != NULL && strchr (pattern, '/') != NULL)
                  ? 3
                  : 2;
  gboolean stacked =
      gtk_orientable_get_orientation (GTK_ORIENTABLE (self)) == GTK_ORIENTATION_VERTICAL;
  GtkWidget *entry = g_object_new (
      GTK_TYPE_ENTRY, "width-chars", letters != NULL ? WIDE_LETTERS : usual, "max-width-chars", 2,
      "xalign", 0.5, "valign", GTK_ALIGN_CENTER, "tooltip-text", field->note, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", field->name, "mnemonic-widget", entry,
                                   "xalign", 0.0, "hexpand", stacked, "wrap", stacked, NULL);

  acies_widget_set_name (entry, field->name);
  g_signal_connect (entry, "changed", G_CALLBACK (changed_cb), self);
  gtk_box_append (GTK_BOX (cell), label);
  gtk_box_append (GTK_BOX (cell), entry);
}

static void
acies_ratings_bar_class_init (AciesRatingsBarClass *klass)
{
  typed_signal = g_signal_new ("typed", ACIES_TYPE_RATINGS_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
acies_ratings_bar_init (AciesRatingsBar *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "ratings");
}

void
acies_ratings_bar_show (AciesRatingsBar *self, const GPtrArray *fields, char *const *ratings)
{
  GtkWidget *cell = NULL;

  self->showing = TRUE;
  for (guint i = 0; i < fields->len; i++)
    {
      const AciesEntry *field = fields->pdata[i];
      const char *value = acies_ratings_get (ratings, field->id);
      g_autofree char *shown = NULL;

      /* Games give one id different names, so a cell is reused only for the same words. */
      g_autofree char *key = g_strjoin ("\n", field->id, field->name, field->note, NULL);

      cell = acies_box_claim (GTK_BOX (self), cell, GTK_TYPE_BOX, g_quark_from_string (key));
      if (gtk_widget_get_first_child (cell) == NULL)
        fill_cell (self, cell, field);

      GtkWidget *entry = gtk_widget_get_last_child (cell);
      g_object_set_data (G_OBJECT (entry), FIELD_KEY, (gpointer) field);
      if (!read_entry (entry, &shown) || g_strcmp0 (shown, value) != 0)
        acies_editable_show (entry, value);
    }
  acies_box_trim (GTK_BOX (self), cell);
  self->showing = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self), fields->len > 0);
}
