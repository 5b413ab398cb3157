#include "rules/charts/acies-chart-rows.h"

#include "rules/army/acies-troops.h"
#include "rules/charts/acies-chances.h"

int
acies_words_name_troop (const AciesGame *game, char *const *words, const AciesEntry *troop)
{
  if (words == NULL || troop == NULL)
    return 0;

  const AciesEntry *category =
      acies_game_find (game, ACIES_KIND_CATEGORY, acies_entry_text (troop, "category"));
  if (acies_set_has (words, troop->id))
    return 3;
  if (category == NULL)
    return 0;
  if (acies_set_has (words, category->id))
    return 2;
  return acies_set_has (words, acies_entry_flag (category, "mounted") ? "mounted" : "foot");
}

gboolean
acies_entry_applies_to (const AciesGame *game, const AciesEntry *entry, const AciesUnit *unit)
{
  const AciesEntry *troop = acies_unit_get_troop (game, unit);
  char *const *who = acies_entry_words (entry, "who");
  char *const *weapons = acies_entry_words (entry, "weapons");

  if (entry == NULL || (who != NULL && acies_words_name_troop (game, who, troop) == 0)
      || acies_words_name_troop (game, acies_entry_words (entry, "except"), troop) > 0)
    return FALSE;
  for (gsize i = 0; weapons != NULL && weapons[i] != NULL; i++)
    if (acies_unit_has_option (game, unit, weapons[i]))
      return TRUE;
  return weapons == NULL;
}

const AciesEntry *
acies_game_get_row (const AciesGame *game, const char *chart, const char *row)
{
  return acies_entry_child (acies_game_find (game, ACIES_KIND_CHART, chart), ACIES_KIND_ROW, row);
}

const AciesEntry *
acies_unit_find_row (const AciesGame *game, const AciesUnit *unit, const char *chart)
{
  const AciesEntry *entry = acies_game_find (game, ACIES_KIND_CHART, chart);

  for (guint i = 0; entry != NULL && i < entry->children->len; i++)
    {
      const AciesEntry *row = entry->children->pdata[i];

      if (row->kind == ACIES_KIND_ROW && acies_entry_applies_to (game, row, unit))
        return row;
    }
  return NULL;
}

const AciesFigure *
acies_row_get_figure (const AciesGame *game, const AciesEntry *row, const char *field)
{
  const AciesFigure *own = acies_entry_figure (row, field);
  const char *key = own == NULL ? acies_entry_text (row, "same-as") : NULL;

  return key != NULL ? g_hash_table_lookup (game->figures, key) : own;
}

const AciesFigure *
acies_unit_get_shooting_range (const AciesGame *game, const AciesUnit *unit)
{
  return acies_entry_figure (acies_unit_find_row (game, unit, "ranges"), "shooting-range");
}

AciesValue
acies_figure_get_value (const AciesFigure *figure)
{
  if (figure == NULL || g_strcmp0 (figure->text, "?") == 0)
    return (AciesValue){ 0 };
  return (AciesValue){ (int) figure->number, TRUE, figure->standing == ACIES_STANDING_UNCONFIRMED };
}

AciesValue
acies_game_get_modifier (const AciesGame *game, const char *chart, const char *row)
{
  return acies_figure_get_value (
      acies_row_get_figure (game, acies_game_get_row (game, chart, row), "modifier"));
}

AciesValue
acies_unit_sum_options (const AciesGame *game, const AciesUnit *unit, const char *field)
{
  char *const *innate = acies_entry_words (acies_unit_get_troop (game, unit), "innate");
  char *const *lists[] = { innate, unit->options };
  AciesValue sum = { .known = TRUE };

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    for (char *const *id = lists[i]; id != NULL && *id != NULL; id++)
      if (i == 0 || !acies_set_has (innate, *id))
        {
          AciesValue own = acies_figure_get_value (
              acies_entry_figure (acies_game_find (game, ACIES_KIND_OPTION, *id), field));

          sum.number += own.number;
          sum.unconfirmed |= own.unconfirmed;
        }
  return sum;
}

char *
acies_value_format (AciesValue value)
{
  g_autofree char *number = acies_format_signed (value.number);

  return g_strconcat (number, acies_doubt_get_mark (value.unconfirmed), NULL);
}

char *
acies_format_signed (int number)
{
  return g_strdup_printf ("%s%d", number > 0 ? "+" : number < 0 ? "−" : "", ABS (number));
}
