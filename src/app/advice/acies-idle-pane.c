#include "app/advice/acies-idle-pane.h"

#define PAUSE_MS 150
#define SLICE_US 4000

/* Which army is shown, and to whom. */
typedef struct
{
  guint opened;
  guint viewer;
  guint side;
  guint nth;
} Place;

typedef struct
{
  Place place;
  guint revision;
  gconstpointer army; /* It is only compared. NULL while the pane is off screen. */
  guint source;       /* Zero when the work is done. */
  gboolean started;
} AciesIdlePanePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (AciesIdlePane, acies_idle_pane, ACIES_TYPE_PANE)

static gboolean
work_cb (gpointer self)
{
  AciesIdlePanePrivate *priv = acies_idle_pane_get_instance_private (self);
  AciesWorkspace *workspace = acies_widget_get_workspace (self);
  gint64 end = g_get_monotonic_time () + SLICE_US;
  gboolean more = acies_workspace_get_army (workspace) != NULL;

  for (; more && g_get_monotonic_time () < end; priv->started = TRUE)
    more = ACIES_IDLE_PANE_GET_CLASS (self)->work (self, workspace, !priv->started);
  if (more)
    return G_SOURCE_CONTINUE;
  priv->source = 0;
  gtk_widget_show (adw_bin_get_child (self));
  return G_SOURCE_REMOVE;
}

static void
pause_ended_cb (gpointer self)
{
  AciesIdlePanePrivate *priv = acies_idle_pane_get_instance_private (self);

  priv->source = g_idle_add_full (G_PRIORITY_LOW, work_cb, self, NULL);
}

static void
schedule (AciesIdlePane *self, guint pause)
{
  AciesIdlePanePrivate *priv = acies_idle_pane_get_instance_private (self);

  g_clear_handle_id (&priv->source, g_source_remove);
  priv->started = FALSE;
  priv->source = g_timeout_add_once (pause, pause_ended_cb, self);
}

static void
acies_idle_pane_update (AciesPane *pane, AciesWorkspace *workspace)
{
  AciesIdlePanePrivate *priv = acies_idle_pane_get_instance_private (ACIES_IDLE_PANE (pane));
  const Place place = { acies_workspace_count_opened (workspace),
                        acies_workspace_get_viewer (workspace),
                        acies_workspace_get_side (workspace), acies_workspace_get_nth (workspace) };
  gboolean moved = priv->army == NULL || memcmp (&place, &priv->place, sizeof place) != 0;

  if (!moved && priv->revision == acies_workspace_get_revision (workspace)
      && priv->army == acies_workspace_get_army (workspace))
    return;
  priv->place = place;
  priv->revision = acies_workspace_get_revision (workspace);
  priv->army = acies_workspace_get_army (workspace);
  /* What was worked out for another viewer may rest on secrets. */
  if (moved)
    gtk_widget_hide (adw_bin_get_child (ADW_BIN (pane)));
  schedule (ACIES_IDLE_PANE (pane), moved ? 0 : PAUSE_MS);
}

static void
acies_idle_pane_unmap (GtkWidget *widget)
{
  AciesIdlePanePrivate *priv = acies_idle_pane_get_instance_private (ACIES_IDLE_PANE (widget));

  g_clear_handle_id (&priv->source, g_source_remove);
  priv->army = NULL;
  GTK_WIDGET_CLASS (acies_idle_pane_parent_class)->unmap (widget);
}

static void
acies_idle_pane_class_init (AciesIdlePaneClass *klass)
{
  ACIES_PANE_CLASS (klass)->update = acies_idle_pane_update;
  GTK_WIDGET_CLASS (klass)->unmap = acies_idle_pane_unmap;
}

static void
acies_idle_pane_init (AciesIdlePane *self)
{
}

void
acies_idle_pane_restart (gpointer self)
{
  if (gtk_widget_get_mapped (self))
    schedule (self, 0);
}

gboolean
acies_idle_pane_is_current (gpointer self)
{
  const AciesIdlePanePrivate *priv = acies_idle_pane_get_instance_private (self);

  return priv->army != NULL && priv->source == 0;
}
