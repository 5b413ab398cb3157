#pragma once

#include "model/acies-basics.h"

/* Parses, compares and describes years, and the conditions under which a list's item applies. */

/* A span of years, both ends included. Years BC are negative, and zero is an open end. */
typedef struct
{
  int from;
  int to;
  gboolean beyond; /* It is worded "before" or "after" the year next to its one end. */
} AciesYears;

/* Reads "310 BC to 25 AD", "310-200 BC", "-310 to 25", "1066", and "from", "until", "before" or
 * "after" a year. */
gboolean acies_years_parse (const char *text, AciesYears *years);

/* Returns: (transfer full) (nullable): @years as files spell them; NULL when both ends are open. */
char *acies_years_to_string (AciesYears years);

/* Returns: (transfer full) (nullable): the same for people: "From 55 BC". */
char *acies_years_describe (AciesYears years);

/* Like acies_years_parse(), and takes what acies_years_describe() gives as well. */
gboolean acies_years_read (const char *text, AciesYears *years);

gboolean acies_years_are_set (AciesYears years);
gboolean acies_years_contain (AciesYears years, int year);

/* Narrows @years to those also in @other. Returns whether any are left. */
gboolean acies_years_narrow (AciesYears *years, AciesYears other);

/* A condition on an army's year and on the options of its list that it has chosen. */
typedef struct
{
  AciesYears years;
  GStrv with;    /* It needs any one of these; NULL for no need. */
  GStrv without; /* It needs none of these. */
} AciesWhen;

/* In this order, so that MIN() joins two answers. */
typedef enum
{
  ACIES_NO,
  ACIES_PERHAPS, /* It depends on the year, and none is given. */
  ACIES_YES,
} AciesAnswer;

AciesAnswer acies_when_test (const AciesWhen *when, int year, char *const *options);
