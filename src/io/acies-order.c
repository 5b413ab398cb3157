#include "io/acies-order.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/acies-ids.h"
#include "rules/acies-language.h"
#include "rules/acies-measure.h"
#include "rules/acies-profile-scan.h"
#include "rules/acies-ratings.h"
#include "rules/acies-troops.h"
#include "rules/acies-words.h"

#define MOST_CODE 4

gboolean
acies_order_is_term (const AciesOrder *order, const char *id, const char *text)
{
  const AciesEntry *term = acies_game_find (order->game, ACIES_KIND_TERM, id);

  return term != NULL && acies_game_calls (order->game, term, text);
}

gboolean
acies_order_read_rating (GStrv *ratings, const AciesEntry *field, const char *text)
{
  g_autofree char *figure = g_utf8_normalize (text, -1, G_NORMALIZE_ALL);

  /* Some spreadsheets write whole numbers with a point. */
  if (g_str_has_suffix (figure, ".0") || g_str_has_suffix (figure, ",0"))
    figure[strlen (figure) - 2] = '\0';

  g_autofree char *value = field != NULL ? acies_rating_parse (field, figure) : NULL;
  if (value != NULL)
    acies_ratings_set (ratings, field->id, value);
  return value != NULL;
}

gboolean
acies_order_read_options (const AciesOrder *order, AciesUnit *unit, const char *text)
{
  gboolean whole = acies_game_find_called (order->game, ACIES_KIND_OPTION, text) != NULL;
  g_auto (GStrv) parts = g_strsplit_set (text, whole ? "" : "+/,;-", -1);

  for (int taking = FALSE; taking <= TRUE; taking++)
    for (gsize i = 0; parts[i] != NULL; i++)
      {
        const AciesEntry *option =
            acies_game_find_called (order->game, ACIES_KIND_OPTION, g_strstrip (parts[i]));

        if (option == NULL && *parts[i] != '\0')
          return FALSE;
        if (option != NULL && taking)
          acies_unit_set_option (order->game, unit, option->id, TRUE);
      }
  return TRUE;
}

AciesUnit *
acies_order_read_type (const AciesOrder *order, const char *text, gboolean any)
{
  const AciesEntry *whole = acies_game_find_called (order->game, ACIES_KIND_TROOP, text);
  g_autofree char *code = g_strndup (text, whole != NULL ? strlen (text) : strcspn (text, "-*"));
  const AciesEntry *troop = acies_game_find_called (order->game, ACIES_KIND_TROOP, code);
  gboolean own = troop == NULL && any && g_utf8_strlen (code, -1) <= MOST_CODE
                 && g_unichar_isalpha (g_utf8_get_char (code));
  const GPtrArray *troops = order->game->entries[ACIES_KIND_TROOP];

  for (guint i = 0; own && i < troops->len; i++)
    if (acies_entry_flag (troops->pdata[i], "own-type"))
      troop = troops->pdata[i];
  if (troop == NULL)
    return NULL;

  g_autoptr (AciesUnit) unit = acies_troop_new_unit (troop);
  g_clear_pointer (&unit->ratings, g_strfreev);
  if (own
      && !acies_order_read_rating (
          &unit->ratings, acies_game_find (order->game, ACIES_KIND_FIELD, ACIES_RATING_CODE), code))
    return NULL;
  return acies_order_read_options (order, unit, text + strlen (code)) ? g_steal_pointer (&unit)
                                                                      : NULL;
}

void
acies_order_add_unit (AciesOrder *order, AciesUnit *unit)
{
  if (order->command == NULL)
    order->command = acies_army_add_command (order->army);

  GPtrArray *units = order->command->units;
  AciesUnit *last = units->len > 0 ? units->pdata[units->len - 1] : NULL;
  order->count += MAX (unit->count, 1);
  if (last == NULL || unit->troop == NULL || g_strcmp0 (last->troop, unit->troop) != 0
      || g_strcmp0 (last->name, unit->name) != 0 || !acies_set_equal (last->options, unit->options)
      || !acies_set_equal (last->ratings, unit->ratings))
    {
      g_ptr_array_add (units, unit);
      return;
    }

  g_autofree char *notes = last->notes != NULL && g_strcmp0 (last->notes, unit->notes) != 0
                               ? g_strjoin (", ", last->notes, unit->notes, NULL)
                               : g_strdup (unit->notes);
  last->count += unit->count;
  acies_set_text (&last->notes, notes);
  acies_unit_free (unit);
}

void
acies_order_add_unread (AciesOrder *order, const char *text)
{
  AciesUnit *unit = acies_unit_new (NULL, 1);

  unit->unread = g_strdup (text);
  unit->unread_line = order->line;
  acies_order_add_unit (order, unit);
}

AciesGeneral *
acies_order_add_leader (AciesOrder *order)
{
  /* A heading may have opened his command already. */
  if (order->command == NULL || order->command->general != NULL || order->command->units->len > 0)
    order->command = acies_army_add_command (order->army);
  order->command->general =
      acies_general_new (acies_game_get_usual_id (order->game, ACIES_KIND_GRADE));
  return order->command->general;
}

gboolean
acies_order_read_rank (const AciesOrder *order, AciesGeneral *general, const char *text)
{
  const AciesEntry *grade = acies_game_find_called (order->game, ACIES_KIND_GRADE, text);
  const AciesEntry *status = acies_game_find_called (order->game, ACIES_KIND_STATUS, text);
  gboolean chief = acies_order_is_term (order, "chief", text);

  if (grade != NULL)
    acies_set_text (&general->grade, grade->id);
  if (status != NULL)
    acies_set_add (&general->options, status->id);
  general->chief |= chief;
  return grade != NULL || status != NULL || chief;
}

static gboolean
read_year (const AciesGame *game, const char *text, int *year)
{
  AciesYears years = { 0 };
  gboolean read = acies_read_years (game, text, &years);

  *year = read ? years.from : *year;
  return read;
}

gboolean
acies_order_read_header (AciesOrder *order, const char *label, const char *value)
{
  AciesArmy *army = order->army;
  const AciesEntry *field = acies_game_find_rating (order->game, "army", label);
  const AciesEntry *edition = acies_game_find_called (order->game, ACIES_KIND_EDITION, value);

  if (field != NULL)
    return acies_order_read_rating (&army->ratings, field, value);
  if (acies_order_is_term (order, "label-army", label))
    acies_set_text (&army->name, value);
  else if (acies_order_is_term (order, "label-player", label))
    acies_set_text (&army->player, value);
  else if (acies_order_is_term (order, "label-notes", label))
    {
      g_autofree char *notes =
          army->notes != NULL ? g_strjoin ("\n", army->notes, value, NULL) : g_strdup (value);

      acies_set_text (&army->notes, notes);
    }
  else if (acies_order_is_term (order, "label-year", label))
    return read_year (order->game, value, &army->year);
  else if (acies_order_is_term (order, "label-edition", label)
           || acies_order_is_term (order, "label-volume", label))
    return (order->edition = edition != NULL ? edition->id : NULL) != NULL;
  else if (acies_order_is_term (order, "command", label))
    acies_set_text (&(order->command = acies_army_add_command (army))->name, value);
  else
    return acies_order_is_term (order, "label-game", label)
           || acies_order_is_term (order, "label-total", label);
  return TRUE;
}

/* Where none is named, the leader with the best first rating commands the army. */
static void
choose_chief (const AciesOrder *order)
{
  const GPtrArray *grades = order->game->entries[ACIES_KIND_GRADE];
  g_autoptr (GPtrArray) fields = acies_game_list_ratings (order->game, "general");
  const char *field = fields->len > 0 ? ((AciesEntry *) fields->pdata[0])->id : "";
  AciesGeneral *best = NULL;
  int most = -1;

  for (guint i = 0; i < order->army->commands->len; i++)
    {
      AciesGeneral *general = ((AciesCommand *) order->army->commands->pdata[i])->general;
      int claim =
          general == NULL  ? -1
          : general->chief ? G_MAXINT
          : acies_entry_flag (acies_game_find (order->game, ACIES_KIND_GRADE, general->grade),
                              "commands-all")
              ? G_MAXINT - 1
              : acies_ratings_get_int (general->ratings, field);

      if (claim > most)
        {
          most = claim;
          best = general;
        }
    }
  for (guint i = 0; best != NULL && !best->chief && i < grades->len; i++)
    if (acies_entry_flag (grades->pdata[i], "commands-all"))
      acies_set_text (&best->grade, ((AciesEntry *) grades->pdata[i])->id);
  if (best != NULL)
    best->chief = TRUE;
}

static gboolean
has_anything (const AciesOrder *order)
{
  return acies_measure (order->game, order->army, NULL, &(AciesAmount){ ACIES_MEASURE_UNITS }).value
             + acies_measure (order->game, order->army, NULL,
                              &(AciesAmount){ ACIES_MEASURE_GENERALS })
                   .value
         > 0;
}

gboolean
acies_order_read (AciesOrder *order, const char *text, const char *name, GError **error)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();

  if (!acies_order_read_cells (order, text))
    while (lines[order->line] != NULL && order->count <= ACIES_MAX_UNITS)
      acies_order_read_line (order, lines[order->line++]);
  if (order->count > ACIES_MAX_UNITS || order->army->commands->len > ACIES_MAX_COMMANDS)
    {
      g_set_error (error, ACIES_ERROR, ACIES_ERROR_TOO_LARGE,
                   _ ("%s:%u: An army may have at most %d units and %d commands."), name,
                   order->line, ACIES_MAX_UNITS, ACIES_MAX_COMMANDS);
      return FALSE;
    }
  if (!has_anything (order))
    {
      g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                   _ ("%s:1: No units or leaders of %s were found."), name, order->game->name);
      return FALSE;
    }
  choose_chief (order);
  acies_army_collect_ids (order->army, ids);
  acies_ids_settle (ids);
  return TRUE;
}

void
acies_army_take_leaders (AciesArmy *army, AciesArmy *from)
{
  gboolean has_chief = FALSE;

  for (guint i = 0; i < army->commands->len; i++)
    has_chief |= acies_command_is_led_by (army->commands->pdata[i], ACIES_COMMANDER_CHIEF);
  for (guint i = 0; i < from->commands->len && army->commands->len < ACIES_MAX_COMMANDS; i++)
    {
      AciesGeneral *general =
          g_steal_pointer (&((AciesCommand *) from->commands->pdata[i])->general);

      if (general == NULL)
        continue;
      general->id = 0;
      general->chief &= !has_chief;
      acies_army_add_command (army)->general = general;
    }
}
