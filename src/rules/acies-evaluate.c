#include "rules/acies-evaluate.h"

#include "rules/acies-check-army.h"
#include "rules/acies-check-kept.h"
#include "rules/acies-measure.h"
#include "rules/acies-procedures.h"
#include "rules/acies-troops.h"

AciesTotals *
acies_army_total (const AciesGame *game, const AciesArmy *army)
{
  static const AciesAmount points = { ACIES_MEASURE_POINTS };
  static const AciesAmount units = { ACIES_MEASURE_UNITS };
  AciesTotals *totals = acies_totals_new (army->id);
  g_autoptr (GPtrArray) rows = acies_army_list_units (army);

  totals->points = acies_measure (game, army, NULL, &points).value;
  totals->train_points = totals->points;
  for (guint i = 0; i < army->commands->len; i++)
    {
      const AciesCommand *command = army->commands->pdata[i];
      AciesCommandTotals sums = { command->id, acies_measure (game, army, command, &points).value,
                                  acies_measure (game, army, command, &units).value };

      g_array_append_val (totals->commands, sums);
      totals->units += sums.units;
      totals->train_points -= sums.points;
    }
  for (guint i = 0; i < rows->len; i++)
    {
      const AciesUnit *unit = rows->pdata[i];

      totals->break_value += (int) unit->count * (int) acies_unit_sum (game, unit, "break");
    }
  if (game->procedures->total_army != NULL)
    game->procedures->total_army (game, army, totals);
  return totals;
}

AciesReport *
acies_evaluate (const AciesDocument *document, const AciesGame *game)
{
  AciesReport *report = acies_report_new ();
  g_autoptr (GPtrArray) armies = acies_document_list_armies (document);

  for (guint i = 0; i < armies->len; i++)
    {
      const AciesArmy *army = armies->pdata[i];
      AciesTotals *totals = acies_army_total (game, army);

      g_ptr_array_add (report->totals, totals);
      acies_check_army (&(AciesChecker){ game, report, ACIES_TOPIC_ARMY, army->id }, army, totals);
    }
  if (document->battle != NULL && game->procedures->check_battle != NULL)
    game->procedures->check_battle (game, document->battle, report);
  acies_check_kept (game, document, report);
  return report;
}
