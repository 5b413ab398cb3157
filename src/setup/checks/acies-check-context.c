#include "setup/checks/acies-checks.h"

#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"

#include <glib/gi18n.h>
#include <math.h>

AciesSurvey *
acies_survey_new (const AciesGame *game, const AciesBattle *battle, AciesReport *report)
{
  AciesSurvey *survey = g_new0 (AciesSurvey, 1);

  survey->game = game;
  survey->battle = battle;
  survey->report = report;
  survey->terrain = (AciesChecker){ game, report, ACIES_TOPIC_TERRAIN };
  survey->ground = acies_ground_new (game, battle->board);
  survey->bases = acies_bases_list (game, battle);
  survey->shapes = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_shape_free);
  for (guint i = 0; i < survey->bases->len; i++)
    {
      const AciesBase *base = survey->bases->pdata[i];

      g_ptr_array_add (survey->shapes, acies_shape_new (base->outline));
    }

  return survey;
}

void
acies_survey_free (AciesSurvey *survey)
{
  acies_ground_free (survey->ground);
  g_ptr_array_unref (survey->bases);
  g_ptr_array_unref (survey->shapes);
  g_free (survey);
}

static char *
name_counter (const AciesSurvey *survey, const AciesBase *base)
{
  const AciesHexLayout *layout = &survey->battle->board->hexes->layout;
  const char *own = base->unit != NULL ? base->unit->name : base->general->name;
  const char *kind = base->unit != NULL ? acies_unit_get_code (base->unit)
                     : own == NULL ? acies_game_name_of (survey->game, ACIES_KIND_TERM, "general")
                                   : NULL;
  g_autofree char *name =
      g_strjoin (" ", own != NULL ? own : kind, own != NULL ? kind : NULL, NULL);
  g_autofree char *hex = acies_hex_dup_name (layout, base->hexes[0]);

  /* Translators: a counter and its hex, as in "Companion HC in 2712". */
  return acies_hex_is_on (layout, base->hexes[0]) ? g_strdup_printf (_ ("%s in %s"), name, hex)
                                                  : g_steal_pointer (&name);
}

char *
acies_survey_name_base (const AciesSurvey *survey, const AciesBase *base)
{
  const AciesGame *game = survey->game;
  g_autofree char *owner =
      base->command != NULL
          ? acies_command_dup_label (game, base->army, base->command)
          : g_strdup (acies_role_get_name (acies_battle_get_role (survey->battle, base->side)));

  if (base->n_hexes > 0)
    return name_counter (survey, base);
  if (base->unit == NULL)
    return g_strdup_printf (_ ("%s’s commander"), owner);

  const char *troop = acies_game_name_of (game, ACIES_KIND_TROOP, base->unit->troop);
  g_autofree char *name = base->unit->name != NULL
                              ? g_strdup (base->unit->name)
                              : g_utf8_strdown (troop != NULL ? troop : "?", -1);

  if (base->command != NULL)
    /* Translators: a command and a kind of troops, as in “Corps 2’s unit of pikemen”. */
    return g_strdup_printf (_ ("%s’s unit of %s"), owner, name);

  if (acies_troop_is_works (game, base->entry))
    /* Translators: as in “Defender’s section of fortifications”. */
    return g_strdup_printf (_ ("%s’s section of %s"), owner, name);

  /* Translators: as in “Defender’s fortified camp”. */
  return g_strdup_printf (_ ("%s’s %s"), owner, name);
}

void
acies_survey_blame (const AciesSurvey *survey, const AciesBase *base, const char *rule,
                    const char *format, ...)
{
  AciesChecker checker = { survey->game, survey->report, ACIES_TOPIC_DEPLOYMENT, base->army->id };
  g_autofree char *name = acies_survey_name_base (survey, base);
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *template = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *message = acies_text_fill (template, "base", name, NULL);

  acies_checker_add (&checker, rule, base->placement->id, "%s", message);
}

double
acies_length_shown (double length)
{
  /* Adding zero turns −0 into 0. */
  return round (length * 100) / 100 + 0.0;
}
