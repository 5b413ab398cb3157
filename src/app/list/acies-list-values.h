#pragma once

#include "app/widgets/acies-controls.h"
#include "io/games/acies-book.h"

/* Gets and sets each property of a list's header or of one of its items, as text or as choices. */

typedef enum
{
  /* Typed. */
  ACIES_VALUE_TEXT,
  ACIES_VALUE_PROSE,
  ACIES_VALUE_KEY,
  ACIES_VALUE_YEARS,
  ACIES_VALUE_RANGE,
  ACIES_VALUE_FRACTION,
  ACIES_VALUE_PRICE,
  ACIES_VALUE_COMMAND,
  ACIES_VALUE_TROOPS,
  ACIES_VALUE_DISMOUNTS,
  ACIES_VALUE_GENERAL,
  /* One of some choices. */
  ACIES_VALUE_SHARE,
  ACIES_VALUE_HOSTS,
  ACIES_VALUE_COMMANDER,
  ACIES_VALUE_LINE,
  ACIES_VALUE_LIST,
  ACIES_VALUE_EDITION,
  /* Any of some choices. */
  ACIES_VALUE_FLAG,
  ACIES_VALUE_REGIONS,
  ACIES_VALUE_OPTIONS,
  ACIES_VALUE_ALLY_OPTIONS,
  ACIES_VALUE_ITEMS,
} AciesValueType;

typedef struct
{
  const char *name;
  glong offset; /* In the AciesList for the header, and otherwise in the AciesItem. */
  guint kinds;  /* A bit for each kind of item; none for the header. */
  AciesValueType type;
} AciesValue;

/* What is being edited. */
typedef struct
{
  const AciesGame *game;
  AciesBook *book;
  AciesList *list;
  AciesItem *item;
  gboolean saved; /* The list has a file. */
} AciesSubject;

const AciesValue *acies_value_find (const char *name);

/* The address of the value; NULL where @subject has no such value. */
gpointer acies_value_locate (const AciesValue *value, const AciesSubject *subject);

/* Returns: (transfer full) (nullable) */
char *acies_value_dup_text (const AciesValue *value, const AciesSubject *subject);

/* Returns FALSE, and changes nothing, if @text is not such a value. */
gboolean acies_value_set_text (const AciesValue *value, const AciesSubject *subject,
                               const char *text);

/* Returns: (transfer full) (element-type AciesChoice): a flag has one, called @title. */
GPtrArray *acies_value_list_choices (const AciesValue *value, const AciesSubject *subject,
                                     const char *title);
void acies_value_choose (const AciesValue *value, const AciesSubject *subject, const char *id,
                         gboolean taken);
