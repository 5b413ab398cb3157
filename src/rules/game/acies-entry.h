#pragma once

#include "model/acies-basics.h"

/* Defines the entries that a game is made of, and reads their figures. A game is a tree of entries,
 * each with named figures. Keeping one shape for troops, terrain and chart rows lets one piece of
 * code show, trace, pin and correct any figure. */

typedef enum
{
  ACIES_KIND_SOURCE,
  ACIES_KIND_FIELD, /* Declares the name and type of a figure. */
  ACIES_KIND_EDITION,
  ACIES_KIND_TERM, /* The game's own word for something, such as "Corps". */
  ACIES_KIND_FORMAT,
  ACIES_KIND_SCALE,
  ACIES_KIND_CATEGORY,
  ACIES_KIND_QUALITY, /* At the top, what it is; within a troop, an offer with its price. */
  ACIES_KIND_OPTION,  /* The same. */
  ACIES_KIND_TROOP,
  ACIES_KIND_VARIANT, /* Within a troop: a name for it with some options, such as "Longbowmen". */
  ACIES_KIND_GRADE,
  ACIES_KIND_STATUS, /* An option for a general. */
  ACIES_KIND_GOING,
  ACIES_KIND_TERRAIN,
  ACIES_KIND_REGION,
  ACIES_KIND_ZONE,
  ACIES_KIND_PRESET,  /* Zones to start a scenario from. */
  ACIES_KIND_RULE,    /* A check or procedure written in C, with its figures and standing. */
  ACIES_KIND_STEP,    /* What a line of the dice log is about. */
  ACIES_KIND_OUTCOME, /* Within a step. */
  ACIES_KIND_CHART,
  ACIES_KIND_COLUMN, /* Within a chart. */
  ACIES_KIND_ROW,    /* The same. */
  ACIES_KIND_ACE,    /* Its id is a red die and a white. */
  ACIES_N_KINDS,
} AciesKind;

typedef enum
{
  ACIES_FIELD_NUMBER,
  ACIES_FIELD_FLAG,
  ACIES_FIELD_TEXT,
  ACIES_FIELD_PROSE, /* Text that is translated. */
  ACIES_FIELD_WORDS, /* A set of ids. */
  ACIES_N_FIELD_TYPES,
} AciesFieldType;

typedef struct _AciesEntry AciesEntry;

typedef struct
{
  char *key; /* Unique in the game: "troop/levy/option/impetuous/price". */
  const AciesEntry *field;
  char *text;    /* Translated where the field is prose. */
  double number; /* For numbers; 1 or 0 for flags. */
  GStrv words;   /* For sets of ids. */
  AciesStanding standing;
  const AciesEntry *source; /* May be NULL. */
} AciesFigure;

struct _AciesEntry
{
  AciesKind kind;
  char *id;
  char *key;
  char *name;             /* Translated. An offer has none: see the game's entry with its id. */
  char *plain_name;       /* Untranslated: what files hold, and readers go by. */
  char *note;             /* Translated; may be NULL. */
  GStrv aliases;          /* What people type for it, its untranslated name included. */
  AciesStanding standing; /* Of the entry itself, and the default for its figures. */
  const AciesEntry *source;
  AciesFieldType type; /* Of a field. */
  AciesKind refers;    /* What a field's values name; ACIES_N_KINDS for nothing. */
  GPtrArray *figures;  /* AciesFigure */
  GPtrArray *children; /* AciesEntry */
};

/* The XML element for @kind, and back: ACIES_N_KINDS for an unknown @id. */
const char *acies_kind_get_id (AciesKind kind);
AciesKind acies_kind_parse (const char *id);

AciesEntry *acies_entry_new (AciesKind kind, const char *id, const AciesEntry *parent);
void acies_entry_free (AciesEntry *entry);

/* All of these take a NULL @entry, and answer NULL, zero or FALSE for what is absent. */
const AciesFigure *acies_entry_figure (const AciesEntry *entry, const char *field);
double acies_entry_number (const AciesEntry *entry, const char *field);
int acies_entry_int (const AciesEntry *entry, const char *field);
gboolean acies_entry_flag (const AciesEntry *entry, const char *field);
const char *acies_entry_text (const AciesEntry *entry, const char *field);
char *const *acies_entry_words (const AciesEntry *entry, const char *field);
const AciesEntry *acies_entry_child (const AciesEntry *entry, AciesKind kind, const char *id);

/* Returns: (transfer container): the children of one kind, in the file's order. */
GPtrArray *acies_entry_list (const AciesEntry *entry, AciesKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesEntry, acies_entry_free)
