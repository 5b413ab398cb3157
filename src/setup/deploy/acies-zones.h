#pragma once

#include "model/acies-battle.h"
#include "model/acies-shape.h"
#include "rules/game/acies-game.h"

/* Lists the zones in which a side may deploy. */

/* Where some of a side's troops may deploy. A side has the game's zones until one is drawn for it.
 */
typedef struct
{
  const AciesEntry *entry; /* For one of the game's, */
  const AciesMark *mark;   /* or a drawn one. An Ace's has neither. */
  char *name;
  guint side;
  AciesId command;         /* Zero for any. */
  char *const *categories; /* NULL for every troop. */
  double facing;           /* Of the troops that Acies deploys in it. */
  GArray *outline;
  gboolean reserved; /* Automatic deployment forms no line of battle in it. */
  gboolean loose;    /* A base need only reach into it. */
} AciesZone;

/* Returns: (transfer none): a new zone of @side that is open to all, and faces the enemy. It takes
 * @name and @outline. */
AciesZone *acies_zones_add (GPtrArray *zones, const AciesBattle *battle, guint side, char *name,
                            GArray *outline);

gboolean acies_zones_are_drawn (const AciesBattle *battle, guint side);

/* Returns: (transfer full) (element-type AciesZone): both sides' zones; the game's widest first. */
GPtrArray *acies_zones_list (const AciesGame *game, const AciesBattle *battle);

/* The widest of the game's @zones that is open to @troop of @side; NULL where the side has any
 * other kind of zone. @troop may be a grade or NULL. */
const AciesZone *acies_zones_find (const GPtrArray *zones, guint side, const AciesEntry *troop);

/* A command that has a zone to itself, for every troop, keeps out of the zones for its whole side.
 * The train, whose @command is NULL, may use any command's zone if its side has no other.
 *
 * Returns: (transfer container): those of @zones in which @troop may deploy. */
GPtrArray *acies_zones_list_open (const GPtrArray *zones, guint side, const AciesCommand *command,
                                  const AciesEntry *troop);

/* Returns: (transfer full): all the ground of @zones that is on @board, and whatever touches it. */
AciesShape *acies_zones_new_area (const GPtrArray *zones, const AciesBoard *board);

/* Whether @shape lies within @zones, taken together. */
gboolean acies_zones_hold (const GPtrArray *zones, const AciesBoard *board,
                           const AciesShape *shape);

/* Replaces the drawn zones by those of @preset. One without zones of its own copies the game's. */
void acies_zones_draw_preset (const AciesGame *game, AciesBattle *battle, const AciesEntry *preset);

/* Returns: (transfer full) (element-type AciesZone): those in which a line of battle is formed. */
GPtrArray *acies_zones_list_unreserved (const AciesGame *game, const AciesBattle *battle);
