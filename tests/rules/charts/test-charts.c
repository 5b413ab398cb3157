#include "rules/charts/acies-chart.h"
#include "support/support.h"

static AciesChart *
new_chart (const char *edition, const char *id)
{
  const AciesGame *game = support_adlg (edition);

  return acies_chart_new (game, acies_game_find (game, ACIES_KIND_CHART, id));
}

static const AciesChartRow *
find_row (const AciesChart *chart, const char *key)
{
  for (guint i = 0; i < chart->rows->len; i++)
    if (g_str_equal (((AciesChartRow *) chart->rows->pdata[i])->key, key))
      return chart->rows->pdata[i];
  g_assert_not_reached ();
}

static void
assert_row (const AciesChart *chart, const char *key, const char *pattern)
{
  g_autofree char *cells = g_strjoinv ("|", find_row (chart, key)->cells);

  support_assert_match (cells, pattern);
}

/* Each column, top to bottom, as the reference sheet has it. */
static void
test_small_charts (void)
{
  static const struct
  {
    const char *chart;
    guint column;
    const char *cells;
  } cases[] = {
    { "generals", 0, "+0|+1|+2|+3|" },
    { "generals", 1, "4|6|8|8|" },
    { "generals", 2, "8|12|16|16|" },
    { "orders", 0, "0|0|1|2|1|0|3|+1|+1|+1|" },
    { "rallying", 0, "3+|4+|5+|+1|" },
    { "expansion", 0, "1|2|3|" },
    { "deployment", 0, "3|5|" },
    { "deployment", 1, "0|4|" },
    { "position", 0, "Touches*edge, river or coast|*2 UD*|" },
    { "adjustment", 0, "Stays|*4 UD*rotates|*6 UD*impassable|*6 UD*unless compulsory|" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AciesChart) chart = new_chart ("3", cases[i].chart);
      g_autoptr (GString) cells = g_string_new (NULL);

      for (guint k = 0; k < chart->rows->len; k++)
        g_string_append_printf (cells, "%s|",
                                ((AciesChartRow *) chart->rows->pdata[k])->cells[cases[i].column]);
      support_assert_match (cells->str, cases[i].cells);
    }
}

/* From the fact sheet's repaired table: category, protection, cohesion, factor and moves. */
static void
test_troops (void)
{
  static const char *const rows[][2] = {
    { "heavy-artillery", "Art|1|2|*but LI and LH get +1|*|0/0/0" },
    { "light-infantry", "LI|1|2|0; *|*|3/3/3" },
    { "bowmen", "LMI|0|3|+1 v LI, LH|*|3/3/2" },
    { "crossbowmen", "LMI|0|3|+1 v LI, LH|*|3/3/2" },
    { "javelinmen", "LMI|1|3|+1 v LI, LH, El, SCh|javelin|3/3/2" },
    { "medium-swordsmen", "MI|1|3|+1 v all but Kn|*|3/3/2" },
    { "medium-spearmen", "MI|1|3|+1 v all but Kn|*|3/3/2" },
    { "levy", "HI|1|3|+1 v LI, LMI, LH||2/2/1" },
    { "heavy-swordsmen", "HI|1|4|+2 v LH, and v LMI in the open; else +1|*|2/2/1" },
    { "heavy-spearmen", "HI|1|4|+2 v LH, and v LMI in the open; else +1|*|2/2/1" },
    { "pikemen", "HI|1|4|+2 v all|*|2/2/1" },
    { "foot-knights", "HI|1|4|+2 v LH, and v LMI in the open; else +1|*heavy armour, 2HW|2/2/1" },
    { "war-wagon", "WWg|2|4|+2 v LH; +1 v LI and other mounted but El|*|2/1/0" },
    { "light-cavalry", "LH|1|2|+1 v LI in the open||5/4/2" },
    { "light-camelry", "LH|1|2|+1 v LI in the open||5/4/2" },
    { "medium-cavalry", "Cv|0|3|+1 v mounted, LI, LMI, MI, levy*|*|4/3/1" },
    { "heavy-cavalry", "Cv|0|3|+1 v mounted, LI, LMI, MI, levy*|*armour|4/3/1" },
    { "light-chariot", "Cv|0|3|+1 v mounted, LI, LMI, MI, levy*|*|4/2/0" },
    { "medium-knight", "Kn|0|3|+2 v LMI and mounted but El; *|armour|3/2/1" },
    { "heavy-knight", "Kn|0|3|+2 v LMI and mounted but El; *|heavy armour|3/2/1" },
    { "cataphract", "Kn|0|3|+2 v LMI, LH; *|*heavy armour|3/1/0" },
    { "heavy-chariot", "Kn|0|3|+2 v LMI, LH, Cv; *|armour|3/1/0" },
    { "elephant", "El|0|3|+2 v mounted, +1 v foot|*|3/3/1" },
    { "scythed-chariot", "SCh|0|1|*except LI, LH, LMI, WWg, El|*|4/2/0" },
  };
  g_autoptr (AciesChart) chart = new_chart ("3", "troops");

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    assert_row (chart, rows[i][0], rows[i][1]);
}

/* From the 3rd edition's reference sheet: the most pieces in a plain, forest, mountains, desert and
 * steppe, with a star where one is compulsory, and then the going. */
static void
test_terrain (void)
{
  static const char *const rows[][3] = {
    { "river", "1|1|1|–|1" },
    { "coast", "1|1|1|–|–" },
    { "gentle-hill", "1|2|–|2|3*" },
    { "steep-hill", "–|2|3*|2|–" },
    { "field", "3*|–|–|–|–", "Rough" },
    { "brush", "–|2|2|2|3", "Rough" },
    { "plantation", "2|–|–|1|–", "Rough" },
    { "wood", "–|3*|2|–|–", "Difficult" },
    { "marsh", "–|2|1|–|–", "Difficult" },
    { "sand-dune", "–|–|–|3*|–", "Difficult" },
    { "gully", "1|1|1|1|1", "Rough" },
    { "road", "1|1|1|–|–" },
    { "village", "1|1|1|–|–", "Difficult" },
    { "impassable", "–|1|1|1|–" },
  };
  g_autoptr (AciesChart) chart = new_chart ("3", "terrain");

  g_assert_cmpuint (chart->rows->len, ==, G_N_ELEMENTS (rows));
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      char **cells = find_row (chart, rows[i][0])->cells;
      g_autofree char *limits =
          g_strjoin ("|", cells[0], cells[1], cells[2], cells[3], cells[4], NULL);

      g_assert_cmpstr (limits, ==, rows[i][1]);
      if (rows[i][2] != NULL)
        g_assert_cmpstr (cells[5], ==, rows[i][2]);
    }
}

static void
test_standing (void)
{
  g_autoptr (AciesChart) third = new_chart ("3", "troops");
  g_autoptr (AciesChart) fourth = new_chart ("4", "troops");

  g_assert_cmpstr (third->heading, ==, "Troops");
  g_assert_cmpstr (fourth->heading, ==, "Troops (from 3rd edition)");
  /* Only the 4th edition has handgunners. */
  g_assert_nonnull (find_row (fourth, "handgunners"));
  g_assert_cmpuint (third->rows->len, ==, fourth->rows->len - 1);
  /* Mixed units are not on the sheet. */
  g_assert_cmpint (g_array_index (find_row (third, "mixed-swordsmen")->standings, AciesStanding, 1),
                   ==, ACIES_STANDING_UNCONFIRMED);
  g_assert_cmpint (g_array_index (find_row (third, "bowmen")->standings, AciesStanding, 1), ==,
                   ACIES_STANDING_SHEET);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/charts/small", test_small_charts);
  g_test_add_func ("/charts/troops", test_troops);
  g_test_add_func ("/charts/terrain", test_terrain);
  g_test_add_func ("/charts/standing", test_standing);
  return g_test_run ();
}
