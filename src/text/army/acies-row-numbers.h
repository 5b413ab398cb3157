#pragma once

#include "text/army/acies-builder.h"

/* Decides which of a row's numbers is its count, and checks the others against the prices. */

/* Settles the count of @row, by the list's habits. Returns: FALSE if it is in doubt. */
gboolean acies_builder_settle_count (AciesBuilder *builder, AciesTroopReading *row);

/* In a game whose lists give the costs, gives @rows the one that @row states. A sum that does not
 * divide by the count splits a row in two, so that the total is kept. */
void acies_rows_take_stated_cost (const AciesGame *game, GPtrArray *rows, AciesTroopReading *row);

/* Takes from @reading a price that is that of his @rows, alone or with his own. */
void acies_builder_drop_shared_price (const AciesBuilder *builder, AciesGeneralReading *reading,
                                      const GPtrArray *rows);

/* These remark on @item where a stated number is not the price. */
void acies_builder_check_row_numbers (AciesBuilder *builder, const GPtrArray *rows,
                                      const AciesTroopReading *row, AciesReviewItem *item);
void acies_builder_check_general_price (AciesBuilder *builder, const AciesGeneralReading *reading,
                                        AciesReviewItem *item);
