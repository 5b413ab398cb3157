#pragma once

#include "model/acies-basics.h"

/* Rolls dice from a seed, or takes rolls that the players typed. */

/* A source of rolls, and a separate random stream for the choices that Acies makes. */
typedef struct _AciesDice AciesDice;

/* Each @purpose has its own random sequences, so a seed gives the same terrain whether or not
 * initiative was rolled from it first. */
AciesDice *acies_dice_new (guint32 seed, const char *purpose);
void acies_dice_free (AciesDice *dice);

/* Adds a throw of the player's own. These are used, in order, before any is rolled. */
void acies_dice_type (AciesDice *dice, int value);

/* How many typed throws are still unused or, below zero, how many have been rolled after them. */
int acies_dice_count_spare (const AciesDice *dice);

/* From 1 to 6. */
int acies_dice_roll (AciesDice *dice);

/* Returns: (transfer none): the stream for choices. */
GRand *acies_dice_get_choices (AciesDice *dice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesDice, acies_dice_free)
