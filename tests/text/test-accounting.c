#include "support/support.h"
#include "text/army/acies-army-reader.h"

/* No number or known word in a line goes unaccounted for. The lines are strung together at random,
 * by no grammar, so that they are not only what the reader expects. One token in each is marked; it
 * must either be shown in an item that was not simply read, or make a difference to what was read.
 */

#define N_LINES 6000
#define SEED 20270101

/* A token, and another of its kind that must give another result. */
static const char *const marked[][2] = {
  { "17", "19" },
  { "x17", "x19" },
  { "seventeen", "nineteen" },
  { "elite", "mediocre" },
  { "pavise", "stakes" },
  { "cataphracts", "elephants" },
  { "strategist", "brilliant" },
  { "unreliable", "allied" },
};

static const char *const others[] = {
  "2",       "4",      "6",      "three",    "a pair of",     "x3",        "= 44",     "12 pts",
  "pikemen", "levy",   "bowmen", "LI",       "heavy cavalry", "hoplites",  "Cretans",  "Blorgs",
  "Royal",   "impact", "bow",    "sling",    "general",       "competent", "included", "CinC",
  "and",     "with",   "or",     "of which", "the",           "some",      "I took",   "led by",
  "Corps 2", "total",  "units",  "using",    "lost",          "Option",    "no",       "✓",
};

static const char *const gaps[] = { " ",  " ",  " ",  " ",  ", ",  ", ",
                                    "; ", ": ", " (", ") ", " - ", ". " };

#define PICK(rand, array) ((array)[g_rand_int_range (rand, 0, G_N_ELEMENTS (array))])

/* Returns: (transfer full): a line with "%" where the marked token goes. */
static char *
new_line (GRand *rand)
{
  GString *line = g_string_new (NULL);
  int n = g_rand_int_range (rand, 2, 8);
  int place = g_rand_int_range (rand, 0, n);

  for (int i = 0; i < n; i++)
    g_string_append_printf (line, "%s%s", i > 0 ? PICK (rand, gaps) : "",
                            i == place ? "%" : PICK (rand, others));
  return g_string_free (line, FALSE);
}

static AciesArmyReading *
read_with (const char *line, const char *token)
{
  g_autoptr (GString) text = g_string_new (line);

  g_string_replace (text, "%", token, 0);
  g_string_prepend (text, "Corps 1\n1 javelinmen\n");
  return acies_army_read (&(AciesReadRequest){ support_adlg ("4"), "list" }, text->str, NULL);
}

/* Whether the player is shown the token as in doubt, set aside, or in a remark. */
static gboolean
is_shown (const AciesReview *review, const char *token)
{
  token += *token == 'x';
  for (guint i = 0; i < review->items->len; i++)
    {
      const AciesReviewItem *item = review->items->pdata[i];

      if (strstr (item->text, token) != NULL
          && (item->fate == ACIES_FATE_DOUBT || item->fate == ACIES_FATE_SET_ASIDE))
        return TRUE;
      if (g_str_equal (item->meaning, "Column headings"))
        return TRUE;
      if (item->remark != NULL && strstr (item->remark, token) != NULL)
        return TRUE;
    }
  return FALSE;
}

static void
append_set (GString *text, char **ids)
{
  for (; ids != NULL && *ids != NULL; ids++)
    g_string_append_printf (text, " %s", *ids);
}

/* Returns: (transfer full): all that was read but its names, where a token would be swallowed. */
static char *
describe (const AciesArmyReading *reading)
{
  const AciesArmy *army = reading->army;
  g_autoptr (GPtrArray) rows = acies_army_list_units (army);
  GString *text = g_string_new (NULL);

  /* A labelled field holds its text as it was typed. */
  append_set (text, (char *[]){ army->name, NULL });
  append_set (text, (char *[]){ army->list_number, NULL });
  append_set (text, (char *[]){ army->notes, NULL });
  for (guint i = 0; i < rows->len; i++)
    {
      const AciesUnit *row = rows->pdata[i];

      g_string_append_printf (text, "|%u %s %s", row->count,
                              row->troop != NULL ? row->troop : row->unread,
                              row->quality != NULL ? row->quality : "");
      append_set (text, row->options);
    }
  for (guint i = 0; i < army->commands->len; i++)
    {
      const AciesGeneral *general = ((AciesCommand *) army->commands->pdata[i])->general;

      g_string_append_printf (text, "|%s", general != NULL ? general->grade : "");
      append_set (text, general != NULL ? general->options : NULL);
    }
  for (guint i = 0; i < reading->review->items->len; i++)
    {
      const AciesReviewItem *item = reading->review->items->pdata[i];

      g_string_append_printf (text, "|%s", item->remark != NULL ? item->remark : "");
    }
  return g_string_free (text, FALSE);
}

static void
test_every_token (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  guint n_lines = g_test_slow () ? 50 * N_LINES : N_LINES;
  guint n_used = 0;

  for (guint i = 0; i < n_lines; i++)
    {
      const char *const *tokens = PICK (rand, marked);
      g_autofree char *line = new_line (rand);
      g_autoptr (AciesArmyReading) first = read_with (line, tokens[0]);
      g_autoptr (AciesArmyReading) second = read_with (line, tokens[1]);

      /* "No elite" and "no mediocre" are the same troops. */
      if (strstr (line, "no %") != NULL || first == NULL || second == NULL
          || is_shown (first->review, tokens[0]))
        continue;

      g_autofree char *one = describe (first);
      g_autofree char *other = describe (second);
      n_used++;
      if (g_str_equal (one, other))
        {
          g_test_message ("“%s” is lost in “%s”", tokens[0], line);
          g_test_fail ();
        }
    }
  /* The test would say nothing if every line were in doubt. */
  g_assert_cmpuint (n_used, >, n_lines / 10);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/accounting/every-token", test_every_token);
  return g_test_run ();
}
