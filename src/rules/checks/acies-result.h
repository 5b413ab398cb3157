#pragma once

#include "model/acies-document.h"
#include "rules/checks/acies-report.h"

/* Decides whether an army is legal, and words that verdict, for the window, the command line, the
 * grid of entries and paper alike. */

/* From best to worst. */
typedef enum
{
  ACIES_RESULT_LEGAL,
  ACIES_RESULT_UNCHECKED, /* No error was found, but something that could be one is not known. */
  ACIES_RESULT_ILLEGAL,
  ACIES_RESULT_UNREADABLE, /* For a file that could not be read. */
  ACIES_N_RESULTS,
} AciesResult;

const char *acies_result_get_id (AciesResult result);
const char *acies_result_get_name (AciesResult result);

/* The verdict on @army alone, whether or not it is in a battle. */
AciesResult acies_report_judge_army (const AciesReport *report, const AciesArmy *army);

/* The name of that verdict, in the words with which an open army's full verdict starts. */
const char *acies_report_name_verdict (const AciesReport *report, const AciesArmy *army);

/* The worst verdict on any army of @document; an error anywhere else makes it illegal too. */
AciesResult acies_report_judge (const AciesReport *report, const AciesDocument *document);

/* Whether a unit of @army has no cost or no profile, so that its totals are not the real ones. */
gboolean acies_report_lacks_figures (const AciesReport *report, const AciesArmy *army);

/* Returns: (transfer full) (nullable): what was not checked, as phrases between semicolons. */
char *acies_report_dup_unchecked (const AciesReport *report, const AciesArmy *army);

/* Returns: (transfer full): the verdict on @army in sentences, with what was not checked. */
char *acies_report_dup_verdict (const AciesReport *report, const AciesArmy *army);
