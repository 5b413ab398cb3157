#pragma once

#include "text/army/acies-builder.h"

/* Takes the facts about a whole army, such as its year and points, from a title or a field. Each is
 * set on the army, and noted for the review until acies_facts_record(). */

/* Adds to what the review will say of the title or field that is being read. */
void acies_facts_add (AciesBuilder *builder, const char *label, const char *value);

void acies_facts_set_text (AciesBuilder *builder, char **field, const char *label,
                           const char *value);
void acies_facts_set_year (AciesBuilder *builder, int year);
void acies_facts_set_points (AciesBuilder *builder, int points, gboolean is_budget);

/* Points in a title are the budget if they are round, and what the army costs if not. */
void acies_facts_take_points (AciesBuilder *builder, int points);

void acies_facts_set_edition (AciesBuilder *builder, const AciesEntry *edition);
void acies_facts_add_note (AciesBuilder *builder, const char *text);
void acies_facts_record (AciesBuilder *builder, AciesSpan span, gsize notes_before);
guint acies_facts_take_year (AciesBuilder *builder, AciesSpan span, guint at);

/* Returns: (transfer full) (nullable): the words that are left once the facts are taken. */
char *acies_facts_take_all (AciesBuilder *builder, AciesSpan span);
