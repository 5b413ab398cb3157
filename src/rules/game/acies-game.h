#pragma once

#include "model/acies-ace.h"
#include "model/acies-limit.h"
#include "rules/game/acies-entry.h"

/* Defines one edition of a game, and looks up its entries. */

typedef struct _AciesBoardKind AciesBoardKind; /* See model/acies-board-kind.h. */
typedef struct _AciesLanguage AciesLanguage;
typedef struct _AciesProcedures AciesProcedures;
typedef struct _AciesVocabulary AciesVocabulary;

/* A rule set in one edition. It does not change once it is read. */
typedef struct
{
  char *id;
  char *name;
  char *unit; /* Of length, such as "UD". */
  GStrv aliases;
  int revision;
  guint serial;              /* Unique for good, whereas an address may be reused. */
  char *notice;              /* Why some of the player's corrections were not applied, or NULL. */
  const AciesEntry *edition; /* Its note says what the edition borrows from another. */
  GPtrArray *entries[ACIES_N_KINDS]; /* AciesEntry, in the files' order. */
  GHashTable *index[ACIES_N_KINDS];
  const AciesEntry *usual[ACIES_N_KINDS];
  GHashTable *figures;               /* Key to AciesFigure. */
  GPtrArray *limits;                 /* AciesLimit */
  const AciesProcedures *procedures; /* Never NULL, though any of its members may be. */
  AciesVocabulary *vocabulary;       /* The text layer's cache of its words, */
  GDestroyNotify free_vocabulary;    /* and what frees that. */
  GBytes *period_names;              /* A key file; may be NULL. */
  GPtrArray *languages;              /* AciesLanguage */
  const AciesLanguage *language;     /* Of a twin: see acies-language.h. */
} AciesGame;

AciesGame *acies_game_new (void);
void acies_game_free (AciesGame *game);

/* Takes @entry, whose id must be new among its kind. */
void acies_game_add (AciesGame *game, AciesEntry *entry);

/* Returns NULL for an unknown or NULL @id. */
const AciesEntry *acies_game_find (const AciesGame *game, AciesKind kind, const char *id);

/* The entry with this id or alias; in any case, unless two differ only in that. May be NULL.
 */
const AciesEntry *acies_game_find_called (const AciesGame *game, AciesKind kind, const char *words);
/* The entry's name or, where the game does not know it, @id itself. */
const char *acies_game_name_of (const AciesGame *game, AciesKind kind, const char *id);
/* The same untranslated, as files have it. */
const char *acies_game_plain_name_of (const AciesGame *game, AciesKind kind, const char *id);

/* The game's untranslated word for the term @id. */
const char *acies_term (const AciesGame *game, const char *id);

/* The entry flagged "usual", or else the first; NULL when the game has none of @kind. */
const AciesEntry *acies_game_get_usual (const AciesGame *game, AciesKind kind);
const char *acies_game_get_usual_id (const AciesGame *game, AciesKind kind);

/* The game's entry for @ace; NULL until both dice are known. */
const AciesEntry *acies_ace_get_entry (const AciesGame *game, const AciesAce *ace);

/* The format nearest to @budget, the smaller in a tie; NULL in a game without formats. */
const AciesEntry *acies_game_get_format (const AciesGame *game, int budget);

/* The game's term for the level of losses at which an army is defeated. */
const char *acies_game_name_break (const AciesGame *game);
/* The kind of board that it is played on. */
const AciesBoardKind *acies_game_get_board_kind (const AciesGame *game);
/* Whether it is played with counters on hexes, and not on a measured table. */
gboolean acies_game_has_hexes (const AciesGame *game);

/* Returns: (transfer full): "L'Art de la Guerre, 3rd edition". */
char *acies_game_dup_title (const AciesGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesGame, acies_game_free)
