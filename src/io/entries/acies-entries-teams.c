#include <glib/gi18n.h>

#include "io/entries/acies-entries.h"

/* Which entries are one player's, or one team's. */

/* Files whose dates are closer than this were copied together, which says nothing of their order.
 */
#define LEAST_GAP G_TIME_SPAN_SECOND

/* Returns: (transfer full): @name whatever its case, accents and spacing. */
static char *
dup_plain (const char *name)
{
  g_auto (GStrv) alternates = NULL;
  g_auto (GStrv) words = g_str_tokenize_and_fold (name != NULL ? name : "", "C", &alternates);
  g_autofree char *joined = g_strjoinv (" ", words);
  g_autofree char *parts = g_utf8_normalize (joined, -1, G_NORMALIZE_NFKD);
  GString *plain = g_string_new (NULL);

  for (const char *at = parts; *at != '\0'; at = g_utf8_next_char (at))
    if (!g_unichar_ismark (g_utf8_get_char (at)))
      g_string_append_unichar (plain, g_utf8_get_char (at));
  return g_string_free (plain, FALSE);
}

static int
compare_latest_first (gconstpointer first, gconstpointer second)
{
  const AciesEntrant *a = *(AciesEntrant *const *) first;
  const AciesEntrant *b = *(AciesEntrant *const *) second;

  return a->modified != b->modified ? (a->modified < b->modified ? 1 : -1)
                                    : strcmp (b->path, a->path);
}

static gboolean
are_one_army (const AciesEntrant *a, const AciesEntrant *b)
{
  g_autofree char *first = dup_plain (acies_entrant_get_army (a)->name);
  g_autofree char *second = dup_plain (acies_entrant_get_army (b)->name);

  return *first != '\0' && g_str_equal (first, second);
}

static void
note_replacement (AciesEntrant *later, const AciesEntrant *earlier)
{
  g_autofree char *name = g_filename_display_basename (earlier->path);
  const AciesChecker checker = { later->game, later->report, ACIES_TOPIC_ARMY,
                                 acies_entrant_get_army (later)->id };

  later->replaces++;
  if (later->modified - earlier->modified < LEAST_GAP)
    acies_checker_add (
        &checker, "entry.order", 0,
        _ ("“%s” is by the same player and has the same date, so it may be the later entry. Remove one of the two."),
        name)
        ->severity = ACIES_SEVERITY_WARNING;
}

/* @later is the player's latest. In doubles, an earlier army of another name is its partner. */
static void
follow (AciesEntrant *later, AciesEntrant *earlier, gboolean doubles)
{
  AciesEntrant *partner = (AciesEntrant *) later->partner;

  if (doubles && partner == NULL && !are_one_army (later, earlier))
    {
      later->partner = earlier;
      earlier->partner = later;
      return;
    }
  earlier->replaced = TRUE;
  note_replacement (partner != NULL && are_one_army (partner, earlier) ? partner : later, earlier);
}

static void
check_team (const AciesEntrant *entrant, const AciesEvent *event)
{
  const AciesTotals *totals = acies_entrant_get_totals (entrant);
  const AciesChecker checker = { entrant->game, entrant->report, ACIES_TOPIC_ARMY, totals->id };
  int points =
      totals->points
      + (entrant->partner != NULL ? acies_entrant_get_totals (entrant->partner)->points : 0);

  if (entrant->partner == NULL)
    acies_checker_add (
        &checker, "event.partner", 0,
        _ ("The event is for doubles, and no second army has the same player’s name."));
  else if (points > event->joint_budget)
    acies_checker_add (&checker, "event.joint-budget", 0,
                       _ ("The team’s armies cost %d points together; the event allows %d."),
                       points, event->joint_budget);
}

void
acies_entrants_settle (GPtrArray *entrants, const AciesEvent *event)
{
  g_autoptr (GHashTable) latest = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) armies = g_ptr_array_new ();

  for (guint i = 0; i < entrants->len && event != NULL; i++)
    if (acies_entrant_get_army (entrants->pdata[i]) != NULL)
      g_ptr_array_add (armies, entrants->pdata[i]);
  g_ptr_array_sort (armies, compare_latest_first);
  for (guint i = 0; i < armies->len; i++)
    {
      const AciesEntrant *entrant = armies->pdata[i];
      const AciesArmy *army = acies_entrant_get_army (entrant);
      guint round = entrant->sent_round != 0 ? entrant->sent_round : army->round;
      g_autofree char *player = dup_plain (army->player);
      g_autofree char *key = g_strdup_printf ("%u %s", round, player);
      AciesEntrant *later = g_hash_table_lookup (latest, key);

      if (later != NULL)
        follow (later, armies->pdata[i], event->joint_budget > 0);
      else if (*player != '\0')
        g_hash_table_insert (latest, g_steal_pointer (&key), armies->pdata[i]);
    }
  for (guint i = 0; i < armies->len && event->joint_budget > 0; i++)
    if (!((const AciesEntrant *) armies->pdata[i])->replaced)
      check_team (armies->pdata[i], event);
}
