#include "setup/checks/acies-checks.h"

#include "setup/deploy/acies-zones.h"

#include <glib/gi18n.h>

static void
check_zone (const AciesCheckContext *context, const GPtrArray *zones, const AciesBase *base,
            AciesBox bounds)
{
  const AciesZone *zone = acies_zones_find (zones, base->side, base->entry);
  const char *unit = context->game->unit;
  AciesBox table = context->ground->table;

  if (acies_box_holds (acies_path_get_bounds (zone->outline), bounds))
    return;

  gboolean defends = base->side == context->battle->defender;
  double from_centre = defends ? table.y1 / 2 - bounds.y1 : bounds.y0 - table.y1 / 2;
  double least = acies_entry_number (zone->entry, "from-centre");

  if (from_centre < -ACIES_TOUCHING)
    acies_check_context_report_base (
        context, base, "deployment.zone",
        _ ("{base} is past the centre line; it must be at least %g %s short of it."), least, unit);
  else if (from_centre < least - ACIES_TOUCHING)
    acies_check_context_report_base (
        context, base, "deployment.zone",
        _ ("{base} is %g %s from the centre line; it must be at least %g %s away."),
        acies_length_shown (from_centre), unit, least, unit);
  else
    acies_check_context_report_base (
        context, base, "deployment.zone",
        _ ("{base} is %g %s from a side edge; it must be at least %g %s away."),
        acies_length_shown (MIN (bounds.x0, table.x1 - bounds.x1)), unit,
        acies_entry_number (zone->entry, "from-sides"), unit);
}

static void
check_drawn_zone (const AciesCheckContext *context, const GPtrArray *zones, const AciesBase *base,
                  const AciesShape *shape)
{
  g_autoptr (GPtrArray) open =
      acies_zones_list_open (zones, base->side, base->command, base->entry);

  /* Where neither the game nor the author gives any zone, troops may stand anywhere. */
  if (zones->len == 0 || acies_zones_hold (open, context->battle->board, shape))
    return;
  if (open->len != 1)
    acies_check_context_report_base (context, base, "deployment.zone",
                                     _ ("{base} is not wholly within a zone that is open to it."));
  else
    acies_check_context_report_base (context, base, "deployment.zone",
                                     _ ("{base} is not wholly within its zone, “%s”."),
                                     ((AciesZone *) open->pdata[0])->name);
}

/* A road is narrower than a base, so a unit is on it when its middle is. */
static gboolean
is_on_road (const AciesGround *ground, const AciesBase *base)
{
  for (guint i = 0; i < ground->features->len; i++)
    {
      const AciesFeature *feature = ground->features->pdata[i];

      if (feature->is_road
          && acies_shape_distance_to (feature->shape, base->placement->centre) <= ACIES_TOUCHING)
        return TRUE;
    }

  return FALSE;
}

static void
check_going (const AciesCheckContext *context, const AciesBase *base, const AciesShape *shape)
{
  for (guint i = 0; i < context->ground->features->len; i++)
    {
      const AciesFeature *feature = context->ground->features->pdata[i];

      if (!acies_box_is_near (acies_shape_get_bounds (feature->shape),
                              acies_shape_get_bounds (shape), 0)
          || !acies_feature_bars (context->game, feature, base->entry)
          || !acies_shape_overlaps (feature->shape, shape))
        continue;

      if (feature->is_water)
        acies_check_context_report_base (context, base, "deployment.water",
                                         _ ("{base} is in the %s, where nothing may deploy."),
                                         feature->name);
      else if (base->command == NULL)
        acies_check_context_report_base (context, base, "deployment.going",
                                         _ ("{base} cannot stand in the %s."), feature->name);
      else if (!is_on_road (context->ground, base))
        acies_check_context_report_base (context, base, "deployment.going",
                                         _ ("{base} is in the %s, where it cannot move."),
                                         feature->name);
    }
}

static void
check_overlap (const AciesCheckContext *context, guint index)
{
  for (guint i = 0; i < index; i++)
    if (acies_shape_overlaps (context->shapes->pdata[index], context->shapes->pdata[i]))
      {
        g_autofree char *other = acies_check_context_name_base (context, context->bases->pdata[i]);

        acies_check_context_report_base (context, context->bases->pdata[index],
                                         "deployment.overlap", _ ("{base} overlaps %s."), other);
        return;
      }
}

void
acies_check_bases (const AciesCheckContext *context)
{
  g_autoptr (GPtrArray) zones = acies_zones_list (context->game, context->battle);

  for (guint i = 0; i < context->bases->len; i++)
    {
      const AciesBase *base = context->bases->pdata[i];
      AciesBox bounds = acies_shape_get_bounds (context->shapes->pdata[i]);
      double over = acies_box_get_overhang (context->ground->table, bounds);

      if (over > ACIES_TOUCHING)
        acies_check_context_report_base (context, base, "deployment.table",
                                         _ ("{base} reaches %g %s past the table’s edge."),
                                         acies_length_shown (over), context->game->unit);
      else if (acies_zones_find (zones, base->side, base->entry) == NULL)
        check_drawn_zone (context, zones, base, context->shapes->pdata[i]);
      else
        check_zone (context, zones, base, bounds);

      check_going (context, base, context->shapes->pdata[i]);
      check_overlap (context, i);
    }
}
