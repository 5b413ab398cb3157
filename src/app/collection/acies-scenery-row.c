#include <glib/gi18n.h>

#include "app/collection/acies-collection-parts.h"
#include "app/widgets/acies-drawing.h"
#include "rules/game/acies-language.h"
#include "setup/terrain/acies-owned-terrain.h"
#include "text/collection/acies-read-owned.h"

struct _AciesSceneryRow
{
  GtkListBoxRow parent_instance;

  GtkDrawingArea *swatch;
  GtkLabel *kind;
  GtkEditable *name;
  GtkEditable *size;
  GtkLabel *fault;
  GtkSpinButton *count;
  gboolean typing; /* The size, whose text must be left as it is. */
};

G_DEFINE_FINAL_TYPE (AciesSceneryRow, acies_scenery_row, GTK_TYPE_LIST_BOX_ROW)

static AciesScenery *
get_scenery (AciesSceneryRow *self, const AciesCollection *collection)
{
  return collection->scenery->pdata[gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (self))];
}

static char *
dup_size (const AciesScenery *scenery)
{
  if (scenery->length == 0 && scenery->width == 0)
    return NULL;
  return scenery->width > 0 ? g_strdup_printf ("%g × %g cm", scenery->length, scenery->width)
                            : g_strdup_printf ("%g cm", scenery->length);
}

static void
name_changed_cb (AciesSceneryRow *self)
{
  if (acies_owned_is_showing (self))
    return;
  acies_set_text (&get_scenery (self, acies_owned_edit (self))->name,
                  gtk_editable_get_text (self->name));
  acies_owned_commit (self->name, NULL);
}

static gboolean
read_size (AciesSceneryRow *self, double *length, double *width, GError **error)
{
  const char *text = gtk_editable_get_text (self->size);

  *length = *width = 0;
  return *text == '\0'
         || acies_read_size (acies_game_for_user (acies_owned_get_game (self)), text, 1, length,
                             width, error);
}

static void
size_changed_cb (AciesSceneryRow *self)
{
  double length;
  double width;

  if (acies_owned_is_showing (self))
    return;

  self->typing = TRUE;
  if (read_size (self, &length, &width, NULL))
    {
      AciesScenery *scenery = get_scenery (self, acies_owned_edit (self));

      scenery->length = length;
      scenery->width = width;
      acies_owned_commit (self->size, NULL);
    }
  else
    acies_owned_cancel (self->size);
  self->typing = FALSE;
}

/* The size is saved already. This writes it out in full, or says what is wrong with it. */
static void
size_entered_cb (AciesSceneryRow *self)
{
  if (acies_owned_is_showing (self) || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_autofree char *saved = dup_size (get_scenery (self, acies_owned_get (self)));
  g_autoptr (GError) error = NULL;
  double length;
  double width;

  if (read_size (self, &length, &width, &error))
    {
      g_signal_handlers_block_matched (self->size, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
      acies_editable_show (self->size, saved);
      g_signal_handlers_unblock_matched (self->size, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
      return;
    }
  acies_widget_set_style (self->size, "error", TRUE);
  acies_label_show (self->fault, error->message);
}

static void
count_changed_cb (AciesSceneryRow *self)
{
  int count;

  if (acies_owned_is_showing (self) || !acies_spin_read (self->count, &count)
      || (guint) count == get_scenery (self, acies_owned_get (self))->count)
    return;
  get_scenery (self, acies_owned_edit (self))->count = (guint) count;
  acies_owned_commit (self->count, NULL);
}

static void
remove_cb (AciesSceneryRow *self)
{
  AciesCollection *draft = acies_owned_edit (self);
  AciesScenery *scenery = get_scenery (self, draft);
  g_autofree char *notice = g_strdup_printf (
      _ ("Removed “%s”"), scenery->name != NULL ? scenery->name : gtk_label_get_text (self->kind));

  g_ptr_array_remove (draft->scenery, scenery);
  acies_owned_commit (self, notice);
}

static void
acies_scenery_row_class_init (AciesSceneryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ACIES_UI ("scenery-row"));
  gtk_widget_class_bind_template_child (widget_class, AciesSceneryRow, swatch);
  gtk_widget_class_bind_template_child (widget_class, AciesSceneryRow, kind);
  gtk_widget_class_bind_template_child (widget_class, AciesSceneryRow, name);
  gtk_widget_class_bind_template_child (widget_class, AciesSceneryRow, size);
  gtk_widget_class_bind_template_child (widget_class, AciesSceneryRow, fault);
  gtk_widget_class_bind_template_child (widget_class, AciesSceneryRow, count);
  gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, size_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, size_entered_cb);
  gtk_widget_class_bind_template_callback (widget_class, count_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_cb);
}

static void
acies_scenery_row_init (AciesSceneryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  acies_spin_ignore_wheel (self->count);
}

void
acies_scenery_row_show (AciesSceneryRow *self, const AciesBoard *board)
{
  const AciesGame *game = acies_owned_get_game (self);
  const AciesScenery *scenery = get_scenery (self, acies_owned_get (self));
  g_autofree char *size = dup_size (scenery);
  g_autofree char *fault = acies_scenery_dup_fault (game, board, scenery);

  acies_swatch_show (self->swatch, game, acies_game_find (game, ACIES_KIND_TERRAIN, scenery->kind),
                     0);
  gtk_label_set_text (self->kind, acies_game_name_of (game, ACIES_KIND_TERRAIN, scenery->kind));
  acies_editable_show (self->name, scenery->name);
  if (!self->typing)
    acies_editable_show (self->size, size);
  acies_widget_set_style (self->size, "error", FALSE);
  acies_label_show (self->fault, fault);
  acies_spin_show (self->count, (int) scenery->count);
}
