#pragma once

#include "rules/checks/acies-report.h"
#include "setup/deploy/acies-bases.h"
#include "setup/terrain/acies-ground.h"
#include "setup/terrain/acies-outlines.h"

/* Declares the checks of terrain and deployment that games on a measured table share. Each game
 * calls those that it has. */

/* What checking a battle looks at, worked out once. */
typedef struct
{
  const AciesGame *game;
  const AciesBattle *battle;
  AciesReport *report;
  AciesChecker terrain; /* For findings about the terrain. */
  AciesGround *ground;
  GPtrArray *bases;  /* AciesBase */
  GPtrArray *shapes; /* AciesShape, one for each base. */
} AciesCheckContext;

AciesCheckContext *acies_check_context_new (const AciesGame *game, const AciesBattle *battle,
                                            AciesReport *report);
void acies_check_context_free (AciesCheckContext *context);

/* Reports that @base breaks @rule. @format is followed by its arguments, and "{base}" in it names
 * the base. */
void acies_check_context_report_base (const AciesCheckContext *context, const AciesBase *base,
                                      const char *rule, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Returns: (transfer full): "Corps 2’s unit of pikemen". */
char *acies_check_context_name_base (const AciesCheckContext *context, const AciesBase *base);

/* A length as findings give it, for "%g". */
double acies_length_shown (double length);

/* Every piece is of a known kind, has a valid outline, is on the table and overlaps no other. */
void acies_check_pieces (const AciesCheckContext *context);

/* Every area piece keeps to @limits, and is a rectangle if its kind is. */
void acies_check_areas (const AciesCheckContext *context, AciesAreaLimits limits);

/* Every base is on the table, in its zone, on ground that it may enter, and on no other. */
void acies_check_bases (const AciesCheckContext *context);

/* Each side's commands stand side by side as planned, with every unit in range of its general. */
void acies_check_commands (const AciesCheckContext *context);

/* A side that has begun to deploy has left nothing off the table, once the set-up is over. */
void acies_check_missing (const AciesCheckContext *context, guint side);

/* An author's slips: marks off the table, arrivals that cannot happen, and zones without room. */
void acies_check_scenario (const AciesCheckContext *context);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesCheckContext, acies_check_context_free)
