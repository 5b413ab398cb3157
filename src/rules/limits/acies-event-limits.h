#pragma once

#include "model/acies-army.h"
#include "rules/game/acies-game.h"

/* Turns an event's rules into limits, and describes them in words. */

/* Returns: (transfer container) (element-type AciesTheme): those that hold for @army. */
GPtrArray *acies_army_list_themes (const AciesArmy *army);

/* Returns: (transfer full) (element-type AciesLimit): empty for an army without an event. */
GPtrArray *acies_army_list_event_limits (const AciesGame *game, const AciesArmy *army);

/* Whether the event of @army has a rule of its own in place of the game's @rule. */
gboolean acies_army_event_overrules (const AciesArmy *army, const char *rule);

/* Returns: (transfer full): the units that @clause is about. Its match is NULL where that is all.
 */
AciesAmount acies_clause_measure (const AciesGame *game, const AciesClause *clause);

/* Whether it needs troops and names none. It is then neither checked nor printed. */
gboolean acies_clause_is_unfinished (const AciesGame *game, const AciesClause *clause);

/* Returns: (transfer full): "Heavy knights, impetuous", or else "All units". */
char *acies_clause_dup_subject (const AciesGame *game, const AciesClause *clause);

/* What to call @kind in a list of them: "At least, % of units". */
char *acies_clause_kind_dup_name (const AciesGame *game, AciesClauseKind kind);

/* Returns: (transfer full) (element-type utf8): the rules of @round, from 1, or for zero those of
 * every round; a short sentence for each. */
GPtrArray *acies_event_describe (const AciesGame *game, const AciesEvent *event, guint round);
