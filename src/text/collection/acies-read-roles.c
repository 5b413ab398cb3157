#include <glib/gi18n.h>

#include "rules/army/acies-troops.h"
#include "rules/game/acies-language.h"
#include "text/collection/acies-read-owned.h"
#include "text/troops/acies-lexicon.h"
#include "text/troops/acies-read-general.h"

/* The text is cut at each comma, "or" and the like. A part is then a troop, or says more about the
 * troop before it. */

typedef struct
{
  const AciesGame *game;
  GPtrArray *roles;
  guint count;
  GString *remarks;
} Reader;

/* Whether @span holds only qualities, and options that the last troop may have. */
static gboolean
read_traits (const Reader *reader, AciesSpan span, GStrv *options)
{
  if (reader->roles->len == 0)
    return FALSE;

  const AciesUnit *last = reader->roles->pdata[reader->roles->len - 1];
  for (guint at = 0; at < span.n;)
    {
      const AciesPhrase *option = acies_span_match (span, at, ACIES_KIND_OPTION, NULL);
      const AciesPhrase *quality = acies_span_match (span, at, ACIES_KIND_QUALITY, NULL);
      guint filler = acies_span_term (span, at, "filler");

      if (option != NULL
          && acies_troop_offers (reader->game, acies_unit_get_troop (reader->game, last),
                                 ACIES_KIND_OPTION, option->entry->id))
        {
          acies_set_add (options, option->entry->id);
          at += option->n;
        }
      else if (quality != NULL || filler > 0)
        at += quality != NULL ? quality->n : filler;
      else
        return FALSE;
    }
  return TRUE;
}

static gboolean
has_rival (const AciesGame *game, const AciesUnit *role, const char *option)
{
  g_autoptr (AciesUnit) trial = acies_unit_copy (role);

  acies_unit_set_option (game, trial, option, TRUE);
  for (gsize i = 0; role->options != NULL && role->options[i] != NULL; i++)
    if (!acies_set_has (trial->options, role->options[i]))
      return TRUE;
  return FALSE;
}

/* In "Light infantry, bow or sling" the bow is added, and the sling is an alternative. */
static void
add_traits (Reader *reader, char *const *options, gboolean alternative)
{
  AciesUnit *last = reader->roles->pdata[reader->roles->len - 1];

  if (options == NULL)
    return;
  if (alternative || has_rival (reader->game, last, options[0]))
    {
      last = has_rival (reader->game, last, options[0]) ? acies_unit_copy (last)
                                                        : acies_unit_new (last->troop, 1);
      g_ptr_array_add (reader->roles, last);
    }
  for (; *options != NULL; options++)
    acies_unit_set_option (reader->game, last, *options, TRUE);
}

static void
remark_assumed (const Reader *reader, AciesSpan span, const AciesUnit *role)
{
  g_autofree char *name = acies_span_dup_text (span);
  g_autofree char *troops = acies_unit_describe (reader->game, role);

  g_string_append_printf (reader->remarks, _ ("“%s” was assumed to mean %s."), name, troops);
  g_string_append_c (reader->remarks, '\n');
}

/* Where the words must @all be known, none may be left over as a name. */
static gboolean
add_troop (Reader *reader, AciesSpan span, gboolean all)
{
  g_autoptr (AciesNames) names = acies_names_new (reader->game, NULL, NULL);
  g_auto (AciesTroopReading) reading = acies_read_troop_as_typed (span);

  if (!all && reader->remarks != NULL && reading.unit->troop == NULL)
    {
      acies_troop_reading_clear (&reading);
      reading = acies_read_named_troop (span, names);
    }

  /* A count of other troops makes them other bases, and not another use for these. */
  gboolean counted = reading.counted || reading.n_figures > 0;
  if (!reading.clear || reading.n_parts > 0 || (all && reading.unit->name != NULL)
      || (counted && reader->roles->len > 0))
    return FALSE;

  AciesUnit *role = acies_unit_new (reading.unit->troop, 1);
  role->options = g_steal_pointer (&reading.unit->options);
  if (reading.named.units != NULL)
    remark_assumed (reader, acies_span_slice (span, reading.named.from, reading.named.to), role);
  if (reading.counted)
    reader->count = reading.unit->count;
  else if (reading.n_figures == 1)
    reader->count = (guint) reading.figures[0];
  g_ptr_array_add (reader->roles, role);
  return TRUE;
}

static guint
measure_joint (AciesSpan span, guint at)
{
  return MAX (acies_span_term (span, at, "or"), acies_span_term (span, at, "and"));
}

/* Where the part that begins at @at ends. */
static guint
find_end (AciesSpan span, guint at)
{
  guint end = at + 1;

  while (end < span.n && measure_joint (span, end) == 0
         && !acies_span_gap_has (span, end, ",;/|+&"))
    end++;
  return MIN (end, span.n);
}

/* "Medium or heavy cavalry" names its noun once. */
static gboolean
add_with_next (Reader *reader, AciesSpan part, AciesSpan next)
{
  g_autofree char *own = acies_span_dup_text (part);
  g_autofree char *noun = acies_span_dup_text (acies_span_skip (next, 1));
  g_autofree char *text = g_strjoin (" ", own, noun, NULL);
  g_autoptr (AciesLine) line = acies_line_new (reader->game, text);

  return next.n > 1 && add_troop (reader, line->span, TRUE);
}

/* Reads the part at @at, which follows a joint at @joint. Returns: where it ends; zero if it is not
 * understood. */
static guint
read_part (Reader *reader, AciesSpan span, guint joint, guint at)
{
  guint end = find_end (span, at);
  guint next = end + measure_joint (span, end);
  AciesSpan part = acies_span_slice (span, at, end);
  g_auto (GStrv) options = NULL;
  gboolean alternative =
      acies_span_term (span, joint, "or") > 0 || acies_span_gap_has (span, joint, "/|");

  if (!acies_span_gap_has (span, joint, ";") && read_traits (reader, part, &options))
    {
      add_traits (reader, options, alternative);
      return end;
    }

  /* Some troops have an "and" in their name. */
  if (acies_span_term (span, end, "and") > 0
      && add_troop (reader, acies_span_slice (span, at, find_end (span, next)), TRUE))
    return find_end (span, next);
  return add_troop (reader, part, FALSE)
                 || add_with_next (reader, part,
                                   acies_span_slice (span, next, find_end (span, next)))
             ? end
             : 0;
}

gboolean
acies_base_holding_read_roles (const AciesGame *game, AciesBaseHolding *holding, const char *text,
                               guint *count, GString *remarks, GError **error)
{
  g_autoptr (GPtrArray) roles = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_unit_free);
  g_autoptr (AciesLine) line = acies_line_new (game, text);
  Reader reader = { game, roles, 0, remarks };
  AciesSpan span = line->span;

  for (guint joint = 0; joint + measure_joint (span, joint) < span.n;)
    {
      guint at = joint + measure_joint (span, joint);

      joint = line->too_long ? 0 : read_part (&reader, span, joint, at);
      if (joint == 0)
        {
          g_autofree char *part =
              acies_span_dup_text (acies_span_slice (span, at, find_end (span, at)));

          g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                       _ ("“%s” is not clearly one of the troop types of %s"), part, game->name);
          return FALSE;
        }
    }
  if (count != NULL && reader.count > 0)
    *count = reader.count;
  while (roles->len > 0)
    acies_base_holding_add_role (holding, g_ptr_array_steal_index (roles, 0));
  return TRUE;
}

GPtrArray *
acies_roles_search (const AciesGame *game, const char *text)
{
  g_autoptr (GPtrArray) found = acies_lexicon_search (game, text);
  AciesBaseHolding all = { .roles =
                               g_ptr_array_new_with_free_func ((GDestroyNotify) acies_unit_free) };

  acies_base_holding_read_roles (acies_game_for_user (game), &all, text, NULL, NULL, NULL);
  for (guint i = 0; i < found->len; i++)
    {
      const AciesUnit *unit = found->pdata[i];
      const AciesEntry *troop = acies_unit_get_troop (game, unit);

      if (acies_troop_is_train (game, troop))
        continue;

      /* The search adds the usual options, which may or may not be what was meant. */
      AciesUnit *plain = acies_unit_new (unit->troop, 1);
      AciesUnit *armed = acies_unit_new (unit->troop, 1);
      plain->options = g_strdupv (unit->options);
      armed->options = g_strdupv (unit->options);
      for (char *const *id = acies_entry_words (troop, "options"); id != NULL && *id != NULL; id++)
        acies_set_remove (&plain->options, *id);
      acies_base_holding_add_role (&all, plain);
      acies_base_holding_add_role (&all, armed);
    }
  return all.roles;
}
