#pragma once

#include "setup/deploy/acies-bases-to-deploy.h"
#include "setup/terrain/acies-ground.h"

/* Finds room for bases, one unit at a time, in an area of any shape. */

typedef struct
{
  const AciesGame *game;
  AciesBattle *battle;
  guint side;
  AciesGround *ground;
  GPtrArray *zones; /* Those in which a line of battle is formed. */
  GPtrArray *taken; /* AciesShape: every base and marker, and whatever else must be kept clear. */
  const AciesShape *leader; /* The general whose range they must keep to; may be NULL. */
  GArray *boxes;   /* AciesBox: those of the taken shapes that are square to the table and have been
                      in the way. */
  GArray *misfits; /* The kinds of unit that have found no room. */
} AciesBasePlacer;

/* One unit to be placed: a base, or the ranks of a Large Unit. */
typedef struct
{
  const AciesBasesToDeploy *to_deploy;
  guint nth; /* Its front base. */
  AciesPoint
      wish;     /* The preferred middle of its front edge, in axes that are turned to its facing. */
  double reach; /* How far from there it may go; zero for any distance. */
  const AciesBasesToDeploy *rider; /* A base to go directly behind it; may be NULL. */
  guint rider_nth;
} AciesPendingUnit;

AciesBasePlacer *acies_base_placer_new (const AciesGame *game, AciesBattle *battle, guint side);
void acies_base_placer_free (AciesBasePlacer *placer);

/* Appends an AciesPendingUnit for each unit of @to_deploy that is not on the table. */
void acies_base_placer_add_pending (const AciesBasePlacer *placer,
                                    const AciesBasesToDeploy *to_deploy, GArray *pending_units);
double acies_pending_unit_get_depth (const AciesPendingUnit *pending);
/* Returns: (transfer full): the ground that it would cover at its preferred place. */
AciesShape *acies_pending_unit_new_shape (const AciesPendingUnit *pending, double facing);

/* Returns: what standing on @shape costs, or G_MAXDOUBLE where @to_deploy may not. */
double acies_base_placer_get_cost (const AciesBasePlacer *placer,
                                   const AciesBasesToDeploy *to_deploy, const AciesShape *shape);
/* These return (transfer none) the ground that it now covers. The first puts it at its preferred
 * place, and the second at the cheapest legal place in @area, if there is one. */
const AciesShape *acies_base_placer_put (AciesBasePlacer *placer, AciesPendingUnit pending,
                                         double facing);
const AciesShape *acies_base_placer_put_best (AciesBasePlacer *placer, AciesPendingUnit pending,
                                              double facing, const AciesShape *area);

/* These test and record that a unit of the size and troop of @pending has found no room in @zones.
 * Room only shrinks, so such a unit need not be tried again. */
gboolean acies_base_placer_is_full (const AciesBasePlacer *placer, const AciesPendingUnit *pending,
                                    const GPtrArray *zones);
void acies_base_placer_set_full (AciesBasePlacer *placer, const AciesPendingUnit *pending,
                                 GPtrArray *zones);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesBasePlacer, acies_base_placer_free)
