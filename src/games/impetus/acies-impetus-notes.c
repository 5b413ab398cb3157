#include <glib/gi18n.h>
#include <string.h>

#include "games/impetus/acies-impetus-aces.h"
#include "rules/army/acies-ratings.h"
#include "rules/limits/acies-measure.h"

/* What the Aces change in the values on a roster. */

/* U and H are never converted, so a move in U is shown with the H beside it. */
static char *
alter (const AciesGame *game, const char *rating, int by, gboolean is_length)
{
  double value = g_ascii_strtod (rating, NULL);

  if (!is_length)
    return g_strdup_printf ("%g", MAX (value + by, 0));
  if (g_str_has_suffix (rating, game->unit))
    return g_strdup_printf ("%g%s", value + by, game->unit);
  return g_strdup_printf ("%s + %d%s", rating, by, game->unit);
}

static char *
annotate_row (AciesHand hand, const AciesAce *ace, AciesImpetusRow row)
{
  const AciesEntry *entry = acies_ace_get_entry (hand.game, ace);
  const char *field = acies_entry_text (entry, "alters");
  const char *reach = acies_entry_text (entry, "reaches");
  const char *rating = field != NULL ? acies_ratings_get (row.unit->ratings, field) : NULL;

  if (rating == NULL
      || !acies_row_matches (hand.game, row.army, row.command, row.unit,
                             acies_entry_text (entry, "needs"))
      || (g_strcmp0 (reach, "army") == 0 && row.army->id != ace->army)
      || (g_strcmp0 (reach, "command") == 0 && row.command->id != ace->holder))
    return NULL;

  g_autofree char *value =
      alter (hand.game, rating, acies_entry_int (entry, "by"), g_str_equal (field, "m"));
  return acies_text_fill (acies_entry_text (entry, "remark"), "value", value, NULL);
}

static char *
annotate_command (AciesHand hand, const AciesAce *ace, const AciesCommand *command)
{
  const AciesEntry *entry = acies_ace_get_entry (hand.game, ace);
  int number = acies_ace_get_number (ace);

  if (number == ACE_BAGGAGE && ace->state == ACIES_ACE_PLAYED && ace->holder == command->id)
    return g_strdup_printf (_ ("%d VD are for baggage"), acies_entry_int (entry, "by"));
  if (number >= ACE_CAUTIOUS && acies_impetus_get_picked (hand, ace) == command)
    return g_strdup (acies_entry_text (entry, "remark"));
  return NULL;
}

char *
acies_impetus_annotate (AciesHand hand, AciesId subject)
{
  const AciesSide *side = acies_hand_get_side (hand);
  AciesImpetusRow row = { 0 };
  g_autoptr (GString) text = g_string_new (NULL);

  row.command = acies_side_find_command (side, subject, &row.army);
  if (row.command == NULL)
    return NULL;
  row.unit = acies_army_find_unit (row.army, subject, NULL);
  for (guint i = 0; i < side->aces.held->len; i++)
    {
      const AciesAce *ace = side->aces.held->pdata[i];
      g_autofree char *remark = row.unit != NULL ? annotate_row (hand, ace, row)
                                                 : annotate_command (hand, ace, row.command);
      g_autofree char *note =
          remark != NULL ? g_strdup_printf (_ ("%s (Ace %d)"), remark, acies_ace_get_number (ace))
                         : NULL;

      /* Two of one Ace do not add up. */
      if (note != NULL && strstr (text->str, note) == NULL)
        g_string_append_printf (text, "%s%s", text->len > 0 ? "; " : "", note);
    }
  return text->len > 0 ? g_strdup (text->str) : NULL;
}
