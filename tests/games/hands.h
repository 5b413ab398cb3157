#pragma once

#include "games/impetus/acies-aces.h"

/* Battles of Impetus, for the tests of Aces. */

/* Returns: (transfer full): a bare table of 30 by 20 H, on which the first side defends. */
AciesBattle *hands_new (const char *first, const char *second);
AciesHand hands_get (AciesBattle *battle, guint side);
/* Gives the first army of @side the Ace @number, as if its dice had been typed. */
AciesAce *hands_give (AciesBattle *battle, guint side, int number);
/* Chooses, for the setting whose label matches @label, the option that matches @option. */
void hands_set (AciesBattle *battle, guint side, const AciesAce *ace, const char *label,
                const char *option);
/* Gives the Ace, and plays it. */
AciesAce *hands_play (AciesBattle *battle, guint side, int number);
void hands_deploy (AciesBattle *battle);
/* The @nth base of the first row of @troop. */
AciesPlacement *hands_find (AciesBattle *battle, guint side, const char *troop, guint nth);
/* The findings on the terrain and the deployment must be just these. */
void hands_expect (AciesBattle *battle, const char *findings);
