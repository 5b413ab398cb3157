#include "app/review/acies-review-labels.h"

#include <glib/gi18n.h>

#include "app/acies-games.h"
#include "app/widgets/acies-controls.h"
#include "rules/army/acies-troops.h"
#include "rules/checks/acies-evaluate.h"

/* A drop-down is as wide as what it shows. */
#define LONGEST_NAME 48

GPtrArray *
acies_choices_new_for_games (const AciesGame *game)
{
  GPtrArray *choices = acies_list_game_names ();

  for (guint i = 0; i < choices->len; i++)
    {
      AciesChoice *choice = choices->pdata[i];

      choice->taken = g_str_equal (choice->id, game->id);
    }
  return choices;
}

static char *
describe_find (const AciesFind *find, guint index)
{
  if (find->name != NULL && find->sheet != NULL && !g_str_equal (find->name, find->sheet))
    return g_strdup_printf (_ ("%s, on the sheet “%s”"), find->name, find->sheet);
  if (find->sheet != NULL)
    return g_strdup_printf (_ ("The sheet “%s”"), find->sheet);
  return find->name != NULL ? g_strdup (find->name) : g_strdup_printf (_ ("Army %u"), index + 1);
}

GPtrArray *
acies_choices_new_for_finds (const AciesArmySource *source)
{
  GPtrArray *choices = acies_choices_new ();

  for (guint i = 0; source->finds != NULL && i < source->finds->len; i++)
    {
      g_autofree char *whole = describe_find (source->finds->pdata[i], i);
      glong length = g_utf8_strlen (whole, -1);
      g_autofree char *start = g_utf8_substring (whole, 0, MIN (length, LONGEST_NAME));
      g_autofree char *name = g_strconcat (start, length > LONGEST_NAME ? "…" : "", NULL);

      acies_choices_add_number (choices, i, name, i == source->nth);
    }
  return choices;
}

static void
append_size (GString *text, int units, int points, const char *separator)
{
  g_string_append_printf (text, ngettext ("%d unit", "%d units", (gulong) units), units);
  if (points != 0)
    g_string_append_printf (g_string_append (text, separator),
                            ngettext ("%d point", "%d points", (gulong) ABS (points)), points);
}

char *
acies_army_source_summarise (const AciesArmySource *source)
{
  g_autoptr (AciesTotals) totals = acies_army_total (source->read_as, source->army);
  guint doubts = acies_review_count (source->review, ACIES_FATE_DOUBT);
  guint assumed = acies_review_count (source->review, ACIES_FATE_ASSUMED);
  GString *text = g_string_new (NULL);

  append_size (text, totals->units, source->army->budget > 0 ? totals->points : 0, " · ");
  if (doubts > 0)
    g_string_append_printf (g_string_append (text, " · "),
                            ngettext ("%u not understood", "%u not understood", doubts), doubts);
  if (assumed > 0)
    g_string_append_printf (g_string_append (text, " · "),
                            ngettext ("%u assumed", "%u assumed", assumed), assumed);
  return g_string_free (text, FALSE);
}

char *
acies_army_source_describe_commands (const AciesArmySource *source)
{
  g_autoptr (AciesTotals) totals = acies_army_total (source->read_as, source->army);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < totals->commands->len; i++)
    {
      const AciesCommandTotals *sums = &g_array_index (totals->commands, AciesCommandTotals, i);
      g_autofree char *label =
          acies_command_dup_label (source->read_as, source->army, source->army->commands->pdata[i]);

      g_string_append (text, i > 0 ? " · " : "");
      /* Translators: a command's name, before its units and points. */
      g_string_append_printf (text, _ ("%s: "), label);
      append_size (text, sums->units, source->army->budget > 0 ? sums->points : 0, ", ");
    }
  return g_string_free (text, FALSE);
}
