#pragma once

#include "app/advice/acies-idle-pane.h"

/* Declares the pages of the advice beside an army. */

/* Its frontage, mix, shooting and groups. */
#define ACIES_TYPE_MAKE_UP_PANE (acies_make_up_pane_get_type ())
G_DECLARE_FINAL_TYPE (AciesMakeUpPane, acies_make_up_pane, ACIES, MAKE_UP_PANE, AciesIdlePane)

/* The legal single steps, each of which a click applies. */
#define ACIES_TYPE_STEPS_PANE (acies_steps_pane_get_type ())
G_DECLARE_FINAL_TYPE (AciesStepsPane, acies_steps_pane, ACIES, STEPS_PANE, AciesIdlePane)

/* The opponents that the player has picked, with a card for each. */
#define ACIES_TYPE_OPPONENTS_PANE (acies_opponents_pane_get_type ())
G_DECLARE_FINAL_TYPE (AciesOpponentsPane, acies_opponents_pane, ACIES, OPPONENTS_PANE,
                      AciesIdlePane)

/* The match-ups of the army against one opponent. Its button activates "opponents.remove" with the
 * id that it was claimed for. */
#define ACIES_TYPE_OPPONENT_CARD (acies_opponent_card_get_type ())
G_DECLARE_FINAL_TYPE (AciesOpponentCard, acies_opponent_card, ACIES, OPPONENT_CARD, GtkBox)
void acies_opponent_card_show (AciesOpponentCard *self, const AciesArmy *opponent,
                               gboolean removable);
void acies_opponent_card_set_open (AciesOpponentCard *self, gboolean open);
