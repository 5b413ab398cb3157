#pragma once

#include "model/acies-battle.h"
#include "rules/checks/acies-report.h"

/* Checks armies and battles against an event, and an event against itself. */

/* Checks a matched army against its event, if it has one. */
void acies_check_event_army (const AciesChecker *checker, const AciesArmy *army,
                             const AciesTotals *totals);

/* Checks the table, and each side's joint budget, against the armies' events. */
void acies_check_event_battle (const AciesGame *game, const AciesBattle *battle,
                               AciesReport *report);

/* Checks an event against itself and its game. */
void acies_check_event (const AciesChecker *checker, const AciesEvent *event);
