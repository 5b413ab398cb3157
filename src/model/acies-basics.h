#pragma once

#include <gio/gio.h>

/* Declares the ids, errors and small helpers that every layer uses. */

/* Names one thing within a document. Zero means none, or that acies_document_settle() has not yet
 * given the thing an id. */
typedef guint AciesId;

/* Stated limits on input, far above real use. */
#define ACIES_MAX_FILE_BYTES ((gsize) 32 * 1024 * 1024)
#define ACIES_MAX_UNITS 10000
#define ACIES_MAX_COMMANDS 100
#define ACIES_MAX_POINTS 100000
#define ACIES_MAX_PRICE 1000 /* With ACIES_MAX_UNITS, this keeps every total within an int. */
#define ACIES_MAX_YEAR 9999
#define ACIES_MAX_LENGTH 1000

#define ACIES_ERROR (acies_error_quark ())

typedef enum
{
  ACIES_ERROR_INVALID,   /* The input is not what it should be. */
  ACIES_ERROR_TOO_LARGE, /* It is past a stated limit. */
  ACIES_ERROR_TOO_NEW,   /* It is in a later format version. */
  ACIES_ERROR_NOT_FOUND, /* It names a game, edition or other thing that we do not have. */
} AciesError;

GQuark acies_error_quark (void);

/* How far a figure or rule can be trusted. */
typedef enum
{
  ACIES_STANDING_SHEET,    /* Printed on the game's reference sheet. */
  ACIES_STANDING_BOOK,     /* Copied by the user from the book. */
  ACIES_STANDING_REPORTED, /* Reported by a source. */
  ACIES_STANDING_UNCONFIRMED,
  ACIES_STANDING_HOUSE,
  ACIES_N_STANDINGS,
} AciesStanding;

const char *acies_standing_get_id (AciesStanding standing);
const char *acies_standing_get_name (AciesStanding standing);
gboolean acies_standing_parse (const char *id, AciesStanding *standing);

/* Replaces *@field with a copy of @text. Empty text is stored as NULL. */
void acies_set_text (char **field, const char *text);

/* Returns: (transfer full): @text in lower case, without accents. */
char *acies_text_fold (const char *text, gssize length);

/* Returns: (transfer full): @text in quotes, so that a typed list reads it as one verbatim word. */
char *acies_text_quote (const char *text);

/* Sets of ids are sorted string vectors, and NULL when empty. */
gboolean acies_set_has (char *const *set, const char *id);
void acies_set_add (GStrv *set, const char *id);
void acies_set_remove (GStrv *set, const char *id);
gboolean acies_set_equal (char *const *a, char *const *b);

/* Returns: (transfer full): the set of the words in @text, which may be NULL. */
GStrv acies_set_parse (const char *text);

/* Ratings are a set of "field=value". Getting one that is absent gives NULL, and setting NULL
 * removes it. */
const char *acies_ratings_get (char *const *ratings, const char *field);
void acies_ratings_set (GStrv *ratings, const char *field, const char *value);

/* Sets each of @from. */
void acies_ratings_merge (GStrv *ratings, char *const *from);

/* Returns: (transfer full): "310 BC" or "25 AD". Years BC are negative. */
char *acies_year_format (int year);

/* Returns: (transfer full): @template with each "{name}" replaced. The arguments are pairs of a
 * name and its value. For a number, "{name|unit|units}" gives the plural form that goes with it. */
char *acies_text_fill (const char *template, ...) G_GNUC_NULL_TERMINATED;
