#pragma once

#include "model/acies-basics.h"

/* Stores a side's Aces, which are the stratagems that Impetus rolls before a battle, and its order
 * of march. */

#define ACIES_MAX_ACES 100

/* One D6. */
typedef struct
{
  int value;      /* Zero until it is thrown. */
  gboolean eased; /* The player subtracts one from it. */
} AciesThrow;

/* What the throw counts as, never below 1; zero until it is thrown. */
int acies_throw_get_score (AciesThrow throw);

typedef enum
{
  ACIES_ACE_UNDECIDED, /* Acies plays it when it deploys, if it changes the map. */
  ACIES_ACE_PLAYED,
  ACIES_ACE_KEPT,
  ACIES_N_ACE_STATES,
} AciesAceState;

/* A row or a command that an Ace is played on. The game gives the figures their meaning. */
typedef struct
{
  AciesId subject;
  int amount; /* For a row, how many of its last bases. */
  AciesThrow throw;
} AciesAcePart;

/* An advantage that an army rolls before the game, with a red die and a white. */
typedef struct
{
  AciesId id;
  int red;   /* Zero until it is thrown. */
  int white; /* The same, and while it is withheld. */
  AciesId army;
  AciesId holder; /* The command whose general has it. */
  AciesAceState state;
  int choice; /* The game gives these three their meaning. */
  int amount;
  AciesThrow throw;
  GArray *parts; /* AciesAcePart */
  gboolean away; /* Its parts start off the table. */
  char *kept;
} AciesAce;

/* The order of a side's troops when an Ace makes it start in a marching column. */
typedef struct
{
  GArray *order;    /* AciesId: commands and rows, earliest first. */
  AciesThrow wheel; /* For the head of the column. */
} AciesOrderOfMarch;

/* All that a side keeps for its Aces. The rules for them are in games/impetus. */
typedef struct
{
  GPtrArray *held; /* AciesAce, whose red dice are public. */
  AciesOrderOfMarch column;
} AciesSideAces;

void acies_side_aces_init (AciesSideAces *aces);
void acies_side_aces_init_copy (AciesSideAces *aces, const AciesSideAces *from);
void acies_side_aces_clear (AciesSideAces *aces);
gboolean acies_side_aces_is_empty (const AciesSideAces *aces);

AciesAce *acies_ace_new (AciesId army, int red, int white);
AciesAce *acies_ace_copy (const AciesAce *ace);
void acies_ace_free (AciesAce *ace);

/* 51 for a red 5 and a white 1; zero unless both are known. */
int acies_ace_get_number (const AciesAce *ace);
/* Forgets how it is played. */
void acies_ace_reset (AciesAce *ace);

/* An empty part where it has none for @subject. */
AciesAcePart acies_ace_get_part (const AciesAce *ace, AciesId subject);
/* A part without an amount is removed. */
void acies_ace_set_part (AciesAce *ace, AciesAcePart part);
