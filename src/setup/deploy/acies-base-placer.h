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
} AciesField;

/* One unit to be placed: a base, or the ranks of a Large Unit. */
typedef struct
{
  const AciesDue *due;
  guint nth; /* Its front base. */
  AciesPoint
      wish;     /* The middle of its front, turned back by its facing about the table's origin. */
  double reach; /* How far from there it may go; zero for any distance. */
  const AciesDue *rider; /* A base to go directly behind it; may be NULL. */
  guint rider_nth;
} AciesSeat;

AciesField *acies_field_new (const AciesGame *game, AciesBattle *battle, guint side);
void acies_field_free (AciesField *field);

/* Appends a seat (AciesSeat) for each unit of @due that is not on the table. */
void acies_field_add_seats (const AciesField *field, const AciesDue *due, GArray *seats);
double acies_seat_get_depth (const AciesSeat *seat);
/* Returns: (transfer full): the ground that it would cover at its wish. */
AciesShape *acies_seat_new_shape (const AciesSeat *seat, double facing);

/* Returns: what standing on @shape costs, or G_MAXDOUBLE where @due may not. */
double acies_field_price (const AciesField *field, const AciesDue *due, const AciesShape *shape);
/* These return (transfer none) the ground that it now covers. The first puts it at its wish, and
 * the second at the cheapest legal place in @area, if there is one. */
const AciesShape *acies_field_put (AciesField *field, AciesSeat seat, double facing);
const AciesShape *acies_field_seat (AciesField *field, AciesSeat seat, double facing,
                                    const AciesShape *area);

/* Whether a unit of the size and troop of @seat has found no room in @zones, and the recording of
 * that. Room only shrinks, so such a unit need not be tried again. */
gboolean acies_field_is_full (const AciesField *field, const AciesSeat *seat,
                              const GPtrArray *zones);
void acies_field_set_full (AciesField *field, const AciesSeat *seat, GPtrArray *zones);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesField, acies_field_free)
