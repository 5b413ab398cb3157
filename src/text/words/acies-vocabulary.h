#pragma once

#include "rules/game/acies-game.h"
#include "text/words/acies-profile-scan.h"

/* Indexes a game's names and aliases for matching. Case, accents, plurals and the spellings of a
 * "word-" term all come to one key. */

/* Phrases have the kind of their entry, or one of these. */
#define ACIES_PHRASE_GAME ((AciesKind) ACIES_N_KINDS)
#define ACIES_PHRASE_OFFER ((AciesKind) (ACIES_N_KINDS + 1)) /* An option, for one troop only. */
#define ACIES_PHRASE_UNCLEAR ((AciesKind) (ACIES_N_KINDS + 2))
#define ACIES_PHRASE_GENERAL ((AciesKind) (ACIES_N_KINDS + 3))

#define ACIES_KIND_BIT(kind) (1U << (guint) (kind))
#define ACIES_PHRASE_WORDS 8

typedef struct
{
  guint kinds;        /* The bits of the phrases that hold it. */
  GPtrArray *phrases; /* Those that begin with it. */
  const char *text;   /* Its first spelling. */
} AciesKey;

typedef struct
{
  AciesKind kind; /* A variant's is ACIES_KIND_TROOP. */
  const AciesEntry *entry;
  const AciesEntry *troop; /* For a troop, a variant or an offer. */
  guint n;
  const AciesKey *keys[ACIES_PHRASE_WORDS];
  char *texts[ACIES_PHRASE_WORDS];
} AciesPhrase;

struct _AciesVocabulary
{
  const AciesGame *game;
  GHashTable *spellings; /* A folded word in the singular to its AciesKey. */
  GPtrArray *keys;
  GPtrArray *phrases;
  GPtrArray *troops;          /* The phrases of troops and variants, in the game's order. */
  GPtrArray *endings;         /* GStrv: a plural ending and its singular. */
  char *const *elisions;      /* Such as "l'", which are no part of the word; may be NULL. */
  AciesProfileScan *profiles; /* NULL in a game without ratings, and on hexes. */
  const AciesKey *command;    /* The game's word for a command. */
  const char *notes_label;
  guint n_army_ratings;
  GHashTable *period_names; /* A cache, for acies-names.c. */
};

/* Returns: (transfer none): built when first asked for. */
const AciesVocabulary *acies_game_get_vocabulary (const AciesGame *game);

/* Returns: (transfer full): the folded word @text in the singular. */
char *acies_vocabulary_stem (const AciesVocabulary *vocabulary, const char *text);

/* Whether the unknown folded word @text is a slip away from a word of one of @kinds. */
gboolean acies_vocabulary_is_misspelt (const AciesVocabulary *vocabulary, const char *text,
                                       guint kinds);

/* How many letters must be added, dropped, changed or swapped to turn @a into @b. */
guint acies_edit_distance (const char *a, const char *b);
