#pragma once

#include "model/acies-collection.h"
#include "rules/game/acies-game.h"

/* Reads the words in which players describe the bases and terrain that they own. */

/* Adds to @holding the troops in @text, such as "Heavy cavalry, impact or cataphracts", with only
 * the options that it names. @count, which may be NULL, is set if the first troop has one. A period
 * name is read only where there are @remarks, and adds a line to them.
 *
 * Returns: FALSE, having added nothing, unless all of it is understood. */
gboolean acies_base_holding_read_roles (const AciesGame *game, AciesBaseHolding *holding,
                                        const char *text, guint *count, GString *remarks,
                                        GError **error);

/* For a search as it is typed: "lh bo" finds light cavalry with bows.
 *
 * Returns: (transfer full) (element-type AciesUnit): best first; every troop for an empty @text. */
GPtrArray *acies_roles_search (const AciesGame *game, const char *text);

/* The kind of terrain that @text ends with, as "Large woods" does or, @anywhere, that it holds.
 * May be NULL. */
const AciesEntry *acies_read_terrain (const AciesGame *game, const char *text, gboolean anywhere);

/* The centimetres in a unit of length that @text names, as "Size (inches)" does; otherwise zero. */
double acies_read_length_unit (const AciesGame *game, const char *text);

/* Returns: (transfer full) (nullable): the size within @text, such as "24 x 16 cm". @rest is set to
 * the other words. */
char *acies_text_split_size (const AciesGame *game, const char *text, char **rest);

/* Reads "24 x 16 cm", or one length, which leaves @width zero. Figures without a unit are each
 * @unit centimetres, and are refused where that is zero. */
gboolean acies_read_size (const AciesGame *game, const char *text, double unit, double *length,
                          double *width, GError **error);
