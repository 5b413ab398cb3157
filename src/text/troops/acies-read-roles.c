#include <glib/gi18n.h>

#include "rules/acies-language.h"
#include "rules/acies-troops.h"
#include "text/troops/acies-lexicon.h"
#include "text/troops/acies-read-general.h"
#include "text/troops/acies-read-owned.h"

/* The text is cut at each comma, "or" and the like. A part is then a troop, or says more about the
 * troop before it. */

typedef struct
{
  const AciesGame *game;
  GPtrArray *roles;
  guint count;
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

/* Where the words must @all be known, none may be left over as a name. */
static gboolean
add_troop (Reader *reader, const char *text, gboolean all)
{
  g_autoptr (AciesLine) line = acies_line_new (reader->game, text);
  g_auto (AciesTroopReading) reading = acies_read_troop_as_typed (line->span);

  if (!reading.clear || line->too_long || (all && reading.unit->name != NULL))
    return FALSE;

  AciesUnit *role = acies_unit_new (reading.unit->troop, 1);
  role->options = g_steal_pointer (&reading.unit->options);
  if (reader->roles->len == 0 && reading.counted)
    reader->count = reading.unit->count;
  else if (reader->roles->len == 0 && reading.n_figures == 1)
    reader->count = (guint) reading.figures[0];
  g_ptr_array_add (reader->roles, role);
  return TRUE;
}

/* "Medium or heavy cavalry" names its noun once. */
static gboolean
add_with_next (Reader *reader, const char *part, const char *next)
{
  const char *noun = strchr (next, ' ');
  g_autofree char *text = g_strconcat (part, noun, NULL);

  return noun != NULL && add_troop (reader, text, TRUE);
}

/* @parts begins with a part, a joint and the next part. Returns: how many of them it read. */
static guint
read_part (Reader *reader, char *const *parts, const char *joint)
{
  g_autoptr (AciesLine) line = acies_line_new (reader->game, parts[0]);
  g_auto (GStrv) options = NULL;
  gboolean adds = strchr (",+&", *joint) != NULL || g_ascii_strcasecmp (joint, "and") == 0;

  if (line->span.n == 0)
    return 1;
  if (*joint != ';' && read_traits (reader, line->span, &options))
    {
      add_traits (reader, options, !adds);
      return 1;
    }
  if (parts[1] != NULL && g_ascii_strcasecmp (parts[1], "and") == 0)
    {
      /* Some troops have an "and" in their name. */
      g_autofree char *whole = g_strjoin (" ", parts[0], parts[1], parts[2], NULL);

      if (add_troop (reader, whole, TRUE))
        return 3;
    }
  return add_troop (reader, parts[0], FALSE)
         || (parts[1] != NULL && add_with_next (reader, parts[0], parts[2]));
}

gboolean
acies_holding_read_roles (const AciesGame *game, AciesBaseHolding *holding, const char *text,
                          guint *count, GError **error)
{
  g_autoptr (GPtrArray) roles = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_unit_free);
  g_auto (GStrv) parts =
      g_regex_split_simple ("\\s*([,;/|+&]|\\bor\\b|\\band\\b)\\s*", text, G_REGEX_CASELESS, 0);
  Reader reader = { game, roles };
  guint n_parts = g_strv_length (parts);

  for (guint i = 0; i < n_parts; i++)
    {
      guint n = read_part (&reader, parts + i, i > 0 ? parts[i - 1] : ";");

      if (n == 0)
        {
          g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                       _ ("“%s” is not clearly one of the troop types of %s"), parts[i],
                       game->name);
          return FALSE;
        }
      i += n;
    }
  if (count != NULL && reader.count > 0)
    *count = reader.count;
  while (roles->len > 0)
    acies_holding_add_role (holding, g_ptr_array_steal_index (roles, 0));
  return TRUE;
}

GPtrArray *
acies_roles_search (const AciesGame *game, const char *text)
{
  g_autoptr (GPtrArray) found = acies_lexicon_search (game, text);
  AciesBaseHolding all = { .roles =
                               g_ptr_array_new_with_free_func ((GDestroyNotify) acies_unit_free) };

  acies_holding_read_roles (acies_game_for_user (game), &all, text, NULL, NULL);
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
      acies_holding_add_role (&all, plain);
      acies_holding_add_role (&all, armed);
    }
  return all.roles;
}
