#include "rules/checks/acies-result.h"

#include <glib/gi18n.h>

/* Warnings that keep an army from being called legal, each with the end of the sentence
 * "Not checked: …". A new reason for "unchecked" is a line here. */
static const struct
{
  const char *rule;
  const char *unchecked;
} doubts[] = {
  { "army.prices", N_ ("the budget at the game’s present prices") },
  { "entry.order", N_ ("whether this is the player’s latest entry") },
  { "event.round", N_ ("the theme of a round, since the army names none") },
  { "event.unchecked", N_ ("the event’s rules that need the army’s list") },
  { "file.unknown", N_ ("what this release does not understand in the file") },
  { "game.corrections", N_ ("your corrections to the game, which could not be read") },
  { "list.game", N_ ("this edition’s limits, since the list is for another") },
  { "text.guessed", N_ ("what had to be guessed in reading the list") },
  { "text.set-aside", N_ ("troops that were left out in reading the list") },
};

typedef struct
{
  guint of_game;
  guint of_list;
  guint of_event;
} Errors;

const char *
acies_result_get_id (AciesResult result)
{
  static const char *const ids[] = { "legal", "unchecked", "illegal", "unreadable" };

  return ids[result];
}

const char *
acies_result_get_name (AciesResult result)
{
  static const char *const names[] = { N_ ("Legal"), N_ ("Not fully checked"), N_ ("Illegal"),
                                       N_ ("Unreadable") };

  return _ (names[result]);
}

static gboolean
is_about (const AciesFinding *finding, const AciesArmy *army, AciesSeverity severity)
{
  return finding->topic == ACIES_TOPIC_ARMY && finding->army == army->id
         && finding->severity == severity;
}

static gboolean
has_warning (const AciesReport *report, const AciesArmy *army, const char *rule)
{
  for (guint i = 0; i < report->findings->len; i++)
    {
      const AciesFinding *finding = report->findings->pdata[i];

      if (is_about (finding, army, ACIES_SEVERITY_WARNING) && g_str_equal (finding->rule, rule))
        return TRUE;
    }
  return FALSE;
}

static Errors
count_errors (const AciesReport *report, const AciesArmy *army)
{
  Errors errors = { 0 };

  for (guint i = 0; i < report->findings->len; i++)
    {
      const AciesFinding *finding = report->findings->pdata[i];

      if (!is_about (finding, army, ACIES_SEVERITY_ERROR))
        continue;
      if (army->event != NULL && g_str_has_prefix (finding->rule, "event."))
        errors.of_event++;
      else if (army->list != NULL && g_str_has_prefix (finding->rule, "list."))
        errors.of_list++;
      else
        errors.of_game++;
    }
  return errors;
}

/* An organiser who names the lists that are allowed has chosen this one, or else made it an
 * error. */
static gboolean
event_chooses_lists (const AciesArmy *army)
{
  for (guint i = 0; army->event != NULL && i < army->event->themes->len; i++)
    {
      const AciesTheme *theme = army->event->themes->pdata[i];

      if ((i == 0 || i == army->round) && theme->lists != NULL)
        return TRUE;
    }
  return FALSE;
}

static gboolean
lacks_book_list (const AciesArmy *army, const AciesTotals *totals)
{
  if (army->list == NULL)
    return !totals->listless;
  return army->list->unofficial && !event_chooses_lists (army);
}

char *
acies_report_dup_unchecked (const AciesReport *report, const AciesArmy *army)
{
  GString *text = g_string_new (acies_report_get_totals (report, army->id)->unchecked);

  for (gsize i = 0; i < G_N_ELEMENTS (doubts); i++)
    if (has_warning (report, army, doubts[i].rule))
      g_string_append_printf (text, "%s%s", text->len > 0 ? "; " : "", _ (doubts[i].unchecked));
  return g_string_free (text, text->len == 0);
}

gboolean
acies_report_lacks_figures (const AciesReport *report, const AciesArmy *army)
{
  return acies_report_get_totals (report, army->id)->lacks_figures;
}

AciesResult
acies_report_judge_army (const AciesReport *report, const AciesArmy *army)
{
  const AciesTotals *totals = acies_report_get_totals (report, army->id);
  g_autofree char *unchecked = acies_report_dup_unchecked (report, army);
  Errors errors = count_errors (report, army);

  if (errors.of_game + errors.of_list + errors.of_event > 0)
    return ACIES_RESULT_ILLEGAL;
  return unchecked != NULL || totals->withheld || lacks_book_list (army, totals)
             ? ACIES_RESULT_UNCHECKED
             : ACIES_RESULT_LEGAL;
}

/* Whether the lack of a list is all that keeps @army from being called legal. */
static gboolean
is_legal_as_open (const AciesReport *report, const AciesArmy *army)
{
  const AciesTotals *totals = acies_report_get_totals (report, army->id);
  g_autofree char *unchecked = acies_report_dup_unchecked (report, army);

  return army->list == NULL && army->wanted_list == NULL && !totals->listless && !totals->withheld
         && unchecked == NULL && acies_report_judge_army (report, army) != ACIES_RESULT_ILLEGAL;
}

const char *
acies_report_name_verdict (const AciesReport *report, const AciesArmy *army)
{
  return is_legal_as_open (report, army)
             ? _ ("Legal as an open army")
             : acies_result_get_name (acies_report_judge_army (report, army));
}

AciesResult
acies_report_judge (const AciesReport *report, const AciesDocument *document)
{
  g_autoptr (GPtrArray) armies = acies_document_list_armies (document);
  AciesResult worst = acies_report_is_legal (report) ? ACIES_RESULT_LEGAL : ACIES_RESULT_ILLEGAL;

  for (guint i = 0; i < armies->len; i++)
    {
      AciesResult result = acies_report_judge_army (report, armies->pdata[i]);

      worst = MAX (worst, result);
    }
  return worst;
}

static void G_GNUC_PRINTF (2, 3) add_sentence (GString *text, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_string_append_vprintf (g_string_append (text, text->len > 0 ? " " : ""), format, args);
  va_end (args);
}

static void
add_errors (GString *text, const AciesArmy *army, const AciesTotals *totals, Errors errors)
{
  if (errors.of_game > 0)
    add_sentence (text,
                  totals->listless
                      ? ngettext ("%u error.", "%u errors.", errors.of_game)
                      : ngettext ("Not legal: %u error.", "Not legal: %u errors.", errors.of_game),
                  errors.of_game);
  if (errors.of_list > 0)
    add_sentence (text,
                  ngettext ("Not legal for the list “%s”: %u error.",
                            "Not legal for the list “%s”: %u errors.", errors.of_list),
                  acies_list_get_title (army->list), errors.of_list);
  if (errors.of_event > 0)
    add_sentence (text,
                  ngettext ("Not legal for the event “%s”: %u error.",
                            "Not legal for the event “%s”: %u errors.", errors.of_event),
                  acies_event_get_title (army->event), errors.of_event);
}

static void
add_no_errors (GString *text, const AciesArmy *army, const AciesTotals *totals, AciesResult result)
{
  if (totals->listless)
    add_sentence (text, _ ("No errors. The game has no points or army lists to check it against."));
  else if (army->list == NULL)
    add_sentence (text, _ ("No error was found."));
  else
    add_sentence (text,
                  result == ACIES_RESULT_LEGAL ? _ ("Legal for the list “%s”.")
                                               : _ ("No error was found against the list “%s”."),
                  acies_list_get_title (army->list));
}

char *
acies_report_dup_verdict (const AciesReport *report, const AciesArmy *army)
{
  const AciesTotals *totals = acies_report_get_totals (report, army->id);
  if (totals->withheld)
    return g_strdup (
        _ ("Not checked: this is only what the army has on the table, without its secrets."));

  g_autofree char *unchecked = acies_report_dup_unchecked (report, army);
  AciesResult result = acies_report_judge_army (report, army);
  Errors errors = count_errors (report, army);
  gboolean open = army->list == NULL && !totals->listless;
  gboolean only_open = is_legal_as_open (report, army);
  GString *text = g_string_new (NULL);

  if (result == ACIES_RESULT_ILLEGAL)
    add_errors (text, army, totals, errors);
  else if (only_open)
    add_sentence (text, _ ("Legal as an open army: no army list’s limits were checked."));
  else
    add_no_errors (text, army, totals, result);
  if (army->list != NULL && army->list->unofficial)
    add_sentence (text, _ ("The list is unofficial, and not the army book’s."));
  if (unchecked != NULL)
    add_sentence (text, _ ("Not checked: %s."), unchecked);
  if (open && !only_open)
    add_sentence (text, _ ("No army list’s limits were checked."));
  if (army->event != NULL && errors.of_event == 0)
    add_sentence (text, _ ("Checked for “%s”."), acies_event_get_title (army->event));
  return g_string_free (text, FALSE);
}
