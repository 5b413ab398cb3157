#pragma once

#include "rules/charts/acies-chart-rows.h"
#include "rules/charts/acies-match-up.h"

/* Gathers what melee needs to know about one unit, so that a grid looks it up only once. */

/* The figures of a troop that name its enemies. */
typedef enum
{
  ACIES_ADLG_PLUS_TWO,
  ACIES_ADLG_PLUS_TWO_OPEN,
  ACIES_ADLG_PLUS_ONE,
  ACIES_ADLG_PLUS_ONE_OPEN,
  ACIES_ADLG_PLUS_ONE_FLANK,
  ACIES_ADLG_PLUS_NONE,
  ACIES_ADLG_FIRST_ROUND,
  ACIES_ADLG_IMPACT_AGAINST,
  ACIES_ADLG_IMPACT_EXCEPT,
  ACIES_ADLG_DIES_TO,
  ACIES_ADLG_EXPOSED_EXCEPT,
  ACIES_ADLG_MOWS_EXCEPT,
  ACIES_ADLG_N_LISTS
} AciesAdlgList;

typedef struct
{
  const AciesEntry *troop;
  const AciesEntry *category;
  const AciesEntry *quality;
  const AciesFigure *lists[ACIES_ADLG_N_LISTS];
  const AciesEntry *weapon; /* An option that has a bonus against some troops, or NULL. */

  int faces[6]; /* Of its die. */
  AciesDistribution die;
  gboolean die_unconfirmed;
  AciesValue cohesion;
  AciesValue armour;
  AciesValue impact; /* From its options. */
  AciesValue thrown;
  AciesValue long_side;
  gboolean in_open;  /* The ground is open going for it. */
  AciesValue ground; /* What the ground adds, if it is not. */

  gboolean mounted;
  gboolean light;
  gboolean camel;
  gboolean elephant;
  gboolean panics;
  gboolean mans_works;
  gboolean impetuous;
  gboolean always_furious;
  gboolean polearm;
  gboolean stakes;
  gboolean two_handed;
  gboolean missile_support;

  /* The troop's flags of the same names. */
  gboolean sword_rule;
  gboolean spear_rule;
  gboolean spear_yields;
  gboolean wagon_rule;
  gboolean only_charged;
  gboolean first_round_open;
  gboolean no_flanks;
  gboolean mows_once;
  gboolean spear_unconfirmed; /* When its spears count is not confirmed. */
} AciesAdlgProfile;

/* @terrain may be NULL. */
void acies_adlg_profile_init (AciesAdlgProfile *profile, const AciesGame *game,
                              const AciesUnit *unit, const AciesEntry *terrain);

/* How closely @figure, which may be NULL, names @whom; as for acies_words_name_troop(). */
int acies_adlg_profile_is_named (const AciesAdlgProfile *whom, const AciesFigure *figure);

/* Sets the faces of the die of @unit in @combat. Returns: whether they are unconfirmed. */
gboolean acies_adlg_get_faces (const AciesGame *game, const AciesUnit *unit, AciesCombat combat,
                               int faces[6]);
/* Adds the faces to the sums of @outcome under @label, unless they are those of a plain die. */
void acies_adlg_tell_faces (AciesOutcome *outcome, const char *label, const int faces[6],
                            gboolean unconfirmed);

/* 0 for open ground, 1 for rough, 2 for difficult, and more where troops do not stand. */
int acies_adlg_get_hindrance (const AciesGame *game, const AciesEntry *terrain);
