#include "io/entries/acies-entries.h"

#include <glib/gi18n.h>

#include "io/games/acies-book.h"
#include "rules/army/acies-prices.h"
#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "rules/checks/acies-evaluate.h"
#include "rules/game/acies-corrections.h"
#include "rules/lists/acies-matching.h"
#include "rules/lists/acies-profile-fit.h"

/* An army on its way to being checked. */
typedef struct
{
  AciesCatalogue *catalogue;
  AciesArmy *army;
  AciesChecker checker; /* Its report gathers what had to be put right. */
} Desk;

static void G_GNUC_PRINTF (3, 4)
    remark (const Desk *desk, const char *rule, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  acies_checker_add (&desk->checker, rule, 0, "%s", message)->severity = ACIES_SEVERITY_WARNING;
}

static void
compare_rules (const Desk *desk, const AciesEvent *sent)
{
  const AciesGame *game = desk->checker.game;

  for (guint i = 0; sent != NULL && i < sent->rulings->len; i++)
    {
      const AciesRuling *ruling = sent->rulings->pdata[i];
      const AciesFigure *figure = g_hash_table_lookup (game->figures, ruling->key);
      g_autofree char *name = acies_game_name_figure (game, ruling->key);

      if (figure == NULL || !g_str_equal (figure->text, ruling->text))
        remark (desk, "entry.house-rule",
                _ ("The entry has a rule of its own, which was not used: %s: %s."), name,
                ruling->text);
    }
}

static void
compare_prices (const Desk *desk, const AciesArmy *sent)
{
  g_autoptr (GPtrArray) changed = acies_army_list_changed_prices (desk->checker.game, sent);

  for (guint i = 0; i < changed->len; i++)
    {
      const AciesFigure *figure = changed->pdata[i];
      g_autofree char *name = acies_game_name_figure (desk->checker.game, figure->key);

      remark (desk, "entry.price", _ ("%s is %d in the entry; the organiser’s %g was used."), name,
              GPOINTER_TO_INT (g_hash_table_lookup (sent->prices, figure->key)), figure->number);
    }
}

/* The copy of a list that an entry carries is never trusted. */
static void
take_own_list (const Desk *desk)
{
  const AciesGame *game = desk->checker.game;
  AciesBook *book = acies_catalogue_get_book (desk->catalogue);
  AciesArmy *army = desk->army;
  if (army->list == NULL)
    return;

  g_autoptr (AciesList) sent = acies_list_ref (army->list);
  g_autoptr (GPtrArray) changes = acies_book_list_changes (book, game, army);
  const AciesList *own = sent->id != NULL ? acies_book_find (book, game, sent->id) : NULL;
  if (own == NULL && sent->number != NULL)
    own = acies_book_find (book, game, sent->number);
  for (guint i = 0; i < changes->len; i++)
    remark (desk, "entry.list",
            _ ("The entry’s copy of its list is not the organiser’s, which was used. %s"),
            (const char *) changes->pdata[i]);
  g_ptr_array_set_size (army->ally_lists, 0);
  acies_book_follow (book, game, army, own);
  if (own != NULL)
    return;
  acies_set_text (&army->wanted_list,
                  sent->name != NULL ? sent->name : acies_list_get_title (sent));
  if (sent->number != NULL)
    acies_set_text (&army->list_number, sent->number);
}

/* In a game whose costs are typed, a row could give one of its own. */
static void
take_list_costs (const Desk *desk)
{
  g_autoptr (GPtrArray) rows = acies_army_list_units (desk->army);

  for (guint i = 0; i < rows->len; i++)
    {
      AciesUnit *row = rows->pdata[i];
      g_autoptr (AciesProfileFit) fit =
          acies_profile_fit_new_for_row (desk->checker.game, desk->army, row);
      int sent = acies_row_get_price (desk->checker.game, desk->army, row);

      if (fit == NULL
          || (acies_ratings_get (fit->profile->ratings, ACIES_RATING_COST) == NULL
              && fit->profile->price == ACIES_UNSET))
        continue;
      if (fit->upgrades->len > 0 && fit->profile->price == ACIES_UNSET)
        continue;
      acies_ratings_set (&row->ratings, ACIES_RATING_COST,
                         acies_ratings_get (fit->profile->ratings, ACIES_RATING_COST));
      acies_ratings_set (&row->ratings, ACIES_RATING_REAR_COST,
                         acies_ratings_get (fit->profile->ratings, ACIES_RATING_REAR_COST));

      int own = acies_row_get_price (desk->checker.game, desk->army, row);
      g_autofree char *label = acies_unit_dup_label (desk->checker.game, row);
      if (own != sent)
        remark (desk, "entry.price", _ ("%s is %d in the entry; the organiser’s %g was used."),
                label, sent, (double) own);
    }
}

static guint
count_errors (const AciesReport *report)
{
  guint errors = 0;

  for (guint i = 0; i < report->findings->len; i++)
    errors += ((const AciesFinding *) report->findings->pdata[i])->severity == ACIES_SEVERITY_ERROR;
  return errors;
}

static void
choose_round (AciesEntrant *entrant, const AciesEvent *event)
{
  AciesArmy *army = entrant->document->army;
  guint fewest = G_MAXUINT;
  guint best = 0;

  for (army->round = 1; army->round < event->themes->len; army->round++)
    {
      g_autoptr (AciesReport) report = acies_evaluate (entrant->document, entrant->game);

      if (count_errors (report) < fewest)
        {
          fewest = count_errors (report);
          best = army->round;
        }
    }
  army->round = best;
}

static void
enter (AciesEntrant *entrant, AciesCatalogue *catalogue, const AciesEvent *event, guint round)
{
  AciesArmy *army = entrant->document->army;
  g_autoptr (AciesArmy) sent = acies_army_copy (army);
  g_autoptr (AciesReport) remarks = acies_report_new ();
  g_autoptr (GError) error = NULL;
  Desk desk = { catalogue, army, { entrant->game, remarks, ACIES_TOPIC_ARMY, army->id } };

  entrant->sent_round = sent->round < event->themes->len ? sent->round : 0;
  if (acies_army_join_event (army, event, round != 0 ? round : sent->round, &error))
    {
      desk.checker.game = entrant->game =
          acies_catalogue_get_document_game (catalogue, entrant->document, NULL);
      if (!g_str_equal (sent->edition, event->edition))
        remark (&desk, "entry.edition",
                _ ("The entry is for the %s, and was checked for the event’s %s."),
                acies_game_name_of (entrant->game, ACIES_KIND_EDITION, sent->edition),
                entrant->game->edition->name);
      compare_rules (&desk, sent->event);
      compare_prices (&desk, sent);
      take_own_list (&desk);
      acies_army_match (entrant->game, army);
      take_list_costs (&desk);
      acies_document_settle (entrant->document);
      if (army->round == 0 || army->round >= event->themes->len)
        choose_round (entrant, event);
    }
  else
    acies_checker_add (&desk.checker, "event.game", 0, "%s", error->message);
  entrant->report = acies_evaluate (entrant->document, entrant->game);
  while (remarks->findings->len > 0)
    g_ptr_array_add (entrant->report->findings, g_ptr_array_steal_index (remarks->findings, 0));
}

static gint64
get_modified (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, "time::*", G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_autoptr (GDateTime) time = info != NULL ? g_file_info_get_modification_date_time (info) : NULL;

  return time != NULL
             ? g_date_time_to_unix (time) * G_USEC_PER_SEC + g_date_time_get_microsecond (time)
             : 0;
}

AciesEntrant *
acies_entrant_load (AciesCatalogue *catalogue, const char *path, const AciesEvent *event,
                    guint round, const AciesImportOptions *options)
{
  AciesEntrant *entrant = g_new0 (AciesEntrant, 1);
  AciesImportOptions own = options != NULL ? *options : (AciesImportOptions){ 0 };
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GError) error = NULL;

  own.usual_game = event != NULL ? event->game : own.usual_game;
  own.usual_edition = event != NULL ? event->edition : own.usual_edition;
  own.keeps_edition = event != NULL;
  entrant->path = g_strdup (path);
  entrant->modified = event != NULL ? get_modified (path) : 0;
  entrant->document =
      acies_document_load_reviewed (catalogue, path, &own, &entrant->review, &error);
  if (entrant->document == NULL)
    entrant->error = g_strdup (error->message);
  else if (event != NULL && entrant->document->battle != NULL)
    {
      entrant->error = g_strdup_printf (_ ("%s: This is a battle, and an entry is an army."), name);
      g_clear_pointer (&entrant->document, acies_document_free);
    }
  if (entrant->document == NULL)
    return entrant;

  entrant->game = acies_catalogue_get_document_game (catalogue, entrant->document, NULL);
  if (event != NULL && entrant->document->army != NULL)
    enter (entrant, catalogue, event, round);
  else
    entrant->report = acies_evaluate (entrant->document, entrant->game);
  return entrant;
}

void
acies_entrant_free (AciesEntrant *entrant)
{
  g_free (entrant->path);
  g_clear_pointer (&entrant->document, acies_document_free);
  g_clear_pointer (&entrant->report, acies_report_free);
  g_clear_pointer (&entrant->review, acies_review_free);
  g_free (entrant->error);
  g_free (entrant);
}

const AciesArmy *
acies_entrant_get_army (const AciesEntrant *entrant)
{
  return entrant->document != NULL ? entrant->document->army : NULL;
}

const AciesTotals *
acies_entrant_get_totals (const AciesEntrant *entrant)
{
  const AciesArmy *army = acies_entrant_get_army (entrant);

  return army != NULL ? acies_report_get_totals (entrant->report, army->id) : NULL;
}

AciesResult
acies_entrant_get_result (const AciesEntrant *entrant)
{
  return entrant->report != NULL ? acies_report_judge (entrant->report, entrant->document)
                                 : ACIES_RESULT_UNREADABLE;
}
