#pragma once

#include "app/review/acies-army-source.h"

/* Words the review dialog's drop-downs and summary. Each returns (transfer full). */

/* The elements are AciesChoice. @game is the one that is shown as chosen. */
GPtrArray *acies_choices_new_for_games (const AciesGame *game);
GPtrArray *acies_choices_new_for_finds (const AciesArmySource *source);

/* For a source that has an army: "24 units · 173 points · 1 not understood". */
char *acies_army_source_summarise (const AciesArmySource *source);

/* "Corps 1: 10 units, 84 points · Corps 2: …" */
char *acies_army_source_describe_commands (const AciesArmySource *source);
