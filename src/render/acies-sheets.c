#include "render/acies-sheets.h"

#include <glib/gi18n.h>

#include "io/acies-bytes.h"
#include "render/acies-sheet-parts.h"
#include "rules/acies-evaluate.h"
#include "rules/acies-pairings.h"
#include "setup/acies-gauge.h"
#include "setup/acies-secrets.h"

#define USUAL_PIXELS 2000

struct _AciesSheets
{
  AciesDocument *document;
  AciesReport *report;
  AciesPress press;
  char *title;
  GArray *owners; /* AciesSheetFlags, for each page. */
  int pixels;
  AciesPrintOptions options; /* Its notes and collection are the two below. */
  char *notes;
  AciesCollection *collection;
  gsize next; /* The first kind that is not laid out. */
};

const AciesSheetKind acies_sheet_kinds[] = {
  { "briefing", N_ ("Briefing"), ACIES_SHEET_BRIEFING },
  { "roster", N_ ("Rosters"), ACIES_SHEET_ROSTER },
  { "opponent", N_ ("Opponent’s copies"), ACIES_SHEET_OPPONENT },
  { "entry", N_ ("Event entry forms"), ACIES_SHEET_ENTRY },
  { "packing", N_ ("Packing list"), ACIES_SHEET_PACKING },
  { "map", N_ ("Map"), ACIES_SHEET_MAP },
  { "plan", N_ ("Laying-out plan"), ACIES_SHEET_PLAN },
  { "set-up", N_ ("Set-up"), ACIES_SHEET_SET_UP },
  { "match-ups", N_ ("Match-ups"), ACIES_SHEET_MATCH_UPS },
  { "reference", N_ ("Reference sheet"), ACIES_SHEET_REFERENCE },
  { "battle-reference", N_ ("Reference for this battle"), ACIES_SHEET_BATTLE_REFERENCE },
  { "cards", N_ ("Cards for the Aces held"), ACIES_SHEET_CARDS },
  { "deck", N_ ("The whole deck of Aces"), ACIES_SHEET_DECK },
  { "unit-cards", N_ ("Unit cards"), ACIES_SHEET_UNIT_CARDS },
  { "labels", N_ ("Base labels"), ACIES_SHEET_LABELS },
  { "markers", N_ ("Ambush markers"), ACIES_SHEET_MARKERS },
  { "stick", N_ ("Measuring stick"), ACIES_SHEET_STICK },
  { "templates", N_ ("Terrain templates"), ACIES_SHEET_TEMPLATES },
  { "counters", N_ ("Counters"), ACIES_SHEET_COUNTERS },
  { "playing-map", N_ ("Map to play on"), ACIES_SHEET_PLAYING_MAP },
  { NULL },
};

static AciesSheetFlags
get_possible_for_battle (const AciesBattle *battle, const AciesGame *game)
{
  guint first = battle->sides[0].armies->len;
  guint second = battle->sides[1].armies->len;
  AciesSheetFlags sheets = ACIES_SHEET_MAP | ACIES_SHEET_BATTLE_REFERENCE;

  if (acies_battle_is_scenario (battle))
    sheets |= ACIES_SHEET_BRIEFING;
  if (battle->sides[0].aces->len + battle->sides[1].aces->len > 0)
    sheets |= ACIES_SHEET_CARDS;
  if (first > 0 && second > 0 && acies_game_get_match_ups (game) != NULL)
    sheets |= ACIES_SHEET_MATCH_UPS;
  if (battle->board->hexes != NULL)
    sheets |= ACIES_SHEET_SET_UP | ACIES_SHEET_PLAYING_MAP
              | (first + second > 0 ? ACIES_SHEET_COUNTERS : 0);
  else if (battle->board->pieces->len > 0)
    sheets |= ACIES_SHEET_PLAN | ACIES_SHEET_TEMPLATES;
  return sheets;
}

AciesSheetFlags
acies_sheets_get_possible (const AciesDocument *document, const AciesGame *game)
{
  AciesSheetFlags sheets = ACIES_SHEET_REFERENCE | ACIES_SHEET_STICK;

  if (document != NULL && (document->list != NULL || document->event != NULL))
    return 0;
  if (document != NULL)
    sheets |= ACIES_SHEET_ROSTER | ACIES_SHEET_OPPONENT | ACIES_SHEET_ENTRY | ACIES_SHEET_UNIT_CARDS
              | ACIES_SHEET_LABELS;
  if (document != NULL && !acies_game_has_hexes (game))
    sheets |= ACIES_SHEET_PACKING;
  if (acies_game_has_aces (game))
    sheets |= ACIES_SHEET_DECK;
  if (acies_game_find (game, ACIES_KIND_RULE, "ambush.markers") != NULL)
    sheets |= ACIES_SHEET_MARKERS;
  if (document != NULL && document->battle != NULL)
    sheets |= get_possible_for_battle (document->battle, game);
  if (game->entries[ACIES_KIND_SCALE]->len == 0)
    sheets &= ~(AciesSheetFlags) ACIES_SHEETS_SCALED;
  return sheets;
}

/* Once a side is deployed, its opponent is told only of what is on the table. */
static void
add_opponents_copy (const AciesSheets *sheets, AciesForce force)
{
  AciesPress press = sheets->press;
  g_autoptr (GPtrArray) units = acies_army_list_units (force.army);
  guint placed = 0;
  guint index = 0;

  for (guint i = 0; force.battle != NULL && i < units->len; i++)
    placed += acies_battle_count_placed (force.battle, ((const AciesUnit *) units->pdata[i])->id);
  if (placed == 0)
    {
      acies_press_add_roster (&press, (AciesForce){ force.army, NULL, force.side },
                              ACIES_ROSTER_OPPONENT);
      return;
    }

  g_autoptr (AciesDocument) known = acies_document_copy (sheets->document);
  acies_secrets_remove (press.game, known->battle, 1 - force.side);

  g_autoptr (AciesReport) report = acies_evaluate (known, press.game);
  press.report = report;
  g_ptr_array_find (force.battle->sides[force.side].armies, force.army, &index);
  acies_press_add_roster (&press,
                          (AciesForce){ known->battle->sides[force.side].armies->pdata[index],
                                        known->battle, force.side },
                          ACIES_ROSTER_OPPONENT);
}

static void
add_for_army (const AciesSheets *sheets, AciesSheetFlags sheet, AciesForce force,
              const AciesPrintOptions *options)
{
  if (sheet == ACIES_SHEET_ROSTER)
    acies_press_add_roster (&sheets->press, force, ACIES_ROSTER_OWN);
  else if (sheet == ACIES_SHEET_OPPONENT)
    add_opponents_copy (sheets, force);
  else if (sheet == ACIES_SHEET_ENTRY)
    acies_press_add_roster (&sheets->press, (AciesForce){ force.army, NULL, force.side },
                            ACIES_ROSTER_ENTRY);
  else if (sheet == ACIES_SHEET_PACKING)
    acies_press_add_packing (&sheets->press, force, options->collection);
  else if (sheet == ACIES_SHEET_UNIT_CARDS)
    acies_press_add_unit_cards (&sheets->press, force);
  else
    acies_press_add_base_labels (&sheets->press, force);
}

static void
add_for_armies (const AciesSheets *sheets, AciesSheetFlags sheet, const AciesPrintOptions *options)
{
  const AciesBattle *battle = sheets->document->battle;

  if (battle == NULL)
    add_for_army (sheets, sheet, (AciesForce){ sheets->document->army }, options);
  for (guint side = 0; battle != NULL && side < ACIES_N_SIDES; side++)
    for (guint i = 0; i < battle->sides[side].armies->len; i++)
      if (!battle->sides[side].withheld)
        add_for_army (sheets, sheet,
                      (AciesForce){ battle->sides[side].armies->pdata[i], battle, side }, options);
}

static void
take_document (AciesSheets *sheets, const AciesDocument *document, const AciesPrintOptions *options)
{
  sheets->document = acies_document_copy (document);
  if (sheets->document->battle != NULL && options->for_side != 0)
    acies_secrets_seal (sheets->press.game, sheets->document->battle, options->for_side - 1);
  sheets->report = acies_evaluate (sheets->document, sheets->press.game);
  sheets->press.report = sheets->report;
}

static void
add_sheet (AciesSheets *sheets, AciesSheetFlags sheet, const AciesPrintOptions *options)
{
  const AciesPress *press = &sheets->press;
  const AciesBattle *battle = sheets->document != NULL ? sheets->document->battle : NULL;

  switch (sheet)
    {
    case ACIES_SHEET_BRIEFING:
      acies_press_add_briefing (press, battle, sheets->title);
      break;
    case ACIES_SHEET_MAP:
      acies_press_add_map (press, battle, sheets->title);
      break;
    case ACIES_SHEET_PLAN:
      acies_press_add_plan (press, battle, sheets->title);
      break;
    case ACIES_SHEET_SET_UP:
      acies_press_add_set_up (press, battle);
      break;
    case ACIES_SHEET_MATCH_UPS:
      acies_press_add_match_ups (press, battle);
      break;
    case ACIES_SHEET_REFERENCE:
    case ACIES_SHEET_BATTLE_REFERENCE:
      acies_press_add_reference (press, sheet == ACIES_SHEET_REFERENCE ? NULL : battle,
                                 options->notes);
      break;
    case ACIES_SHEET_CARDS:
      acies_press_add_cards (press, battle);
      break;
    case ACIES_SHEET_DECK:
      acies_press_add_deck (press);
      break;
    case ACIES_SHEET_MARKERS:
      acies_press_add_tools (press, battle, TRUE, (options->sheets & ACIES_SHEET_STICK) != 0);
      break;
    case ACIES_SHEET_STICK:
      /* It shares the markers' page. */
      if (!(options->sheets & ACIES_SHEET_MARKERS))
        acies_press_add_tools (press, battle, FALSE, TRUE);
      break;
    case ACIES_SHEET_TEMPLATES:
      acies_press_add_templates (press, battle);
      break;
    case ACIES_SHEET_COUNTERS:
      acies_press_add_counters (press, battle);
      break;
    case ACIES_SHEET_PLAYING_MAP:
      acies_press_add_playing_map (
          press, battle, options->hex_size != 0 ? options->hex_size : ACIES_USUAL_HEX_SIZE);
      break;
    default:
      add_for_armies (sheets, sheet, options);
    }
}

gboolean
acies_sheets_add_next (AciesSheets *sheets)
{
  AciesSheetFlags sheet = 0;
  guint first = sheets->press.pages->len;

  while (sheet == 0 && acies_sheet_kinds[sheets->next].id != NULL)
    sheet = acies_sheet_kinds[sheets->next++].flag & sheets->options.sheets;
  if (sheet == 0)
    return FALSE;

  add_sheet (sheets, sheet, &sheets->options);
  if (sheet == ACIES_SHEET_MARKERS)
    sheet |= sheets->options.sheets & ACIES_SHEET_STICK;
  g_array_set_size (sheets->owners, first);
  while (sheets->owners->len < sheets->press.pages->len)
    g_array_append_val (sheets->owners, sheet);
  return TRUE;
}

static double
find_centimetres (const AciesDocument *document, const AciesGame *game,
                  const AciesPrintOptions *options)
{
  if (document != NULL && document->battle != NULL)
    return acies_board_get_centimetres (game, document->battle->board);
  return options->centimetres > 0
             ? options->centimetres
             : acies_entry_number (acies_game_get_usual (game, ACIES_KIND_SCALE), "centimetres");
}

AciesSheets *
acies_sheets_begin (const AciesDocument *document, const AciesGame *game,
                    const AciesPrintOptions *options)
{
  AciesSheets *sheets = g_new0 (AciesSheets, 1);
  gboolean letter = options->paper == ACIES_PAPER_LETTER;

  sheets->press =
      (AciesPress){ .game = game,
                    .pages = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_page_free),
                    .kept = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref),
                    .width = letter ? 612 : 595.276,
                    .height = letter ? 792 : 841.89,
                    .large = options->large,
                    .ink_saving = options->ink_saving,
                    .centimetres = find_centimetres (document, game, options) };
  sheets->owners = g_array_new (FALSE, TRUE, sizeof (AciesSheetFlags));
  sheets->pixels = options->pixels != 0 ? options->pixels : USUAL_PIXELS;
  sheets->title =
      document != NULL ? acies_document_dup_title (document) : g_strdup (_ ("Reference sheet"));
  if (document != NULL)
    take_document (sheets, document, options);
  sheets->options = *options;
  sheets->options.sheets &= acies_sheets_get_possible (sheets->document, game);
  sheets->options.notes = sheets->notes = g_strdup (options->notes);
  if (options->collection != NULL)
    sheets->options.collection = sheets->collection = acies_collection_copy (options->collection);
  if (document != NULL && document->list != NULL)
    acies_press_add_list (&sheets->press, sheets->document->list);
  if (document != NULL && document->event != NULL)
    acies_press_add_event (&sheets->press, sheets->document->event);
  g_array_set_size (sheets->owners, sheets->press.pages->len);
  return sheets;
}

AciesSheets *
acies_sheets_new (const AciesDocument *document, const AciesGame *game,
                  const AciesPrintOptions *options)
{
  AciesSheets *sheets = acies_sheets_begin (document, game, options);

  while (acies_sheets_add_next (sheets))
    ;
  return sheets;
}

AciesSheets *
acies_sheets_new_for_entries (const GPtrArray *entrants, const AciesEvent *event,
                              const AciesGame *game, AciesPaper paper, gboolean rosters)
{
  AciesSheets *sheets = acies_sheets_new (NULL, game, &(AciesPrintOptions){ .paper = paper });

  acies_set_text (&sheets->title, event != NULL ? acies_event_get_title (event) : _ ("Entries"));
  (rosters ? acies_press_add_entrants : acies_press_add_entries) (&sheets->press, event, entrants);
  g_array_set_size (sheets->owners, sheets->press.pages->len);
  return sheets;
}

void
acies_sheets_free (AciesSheets *sheets)
{
  g_ptr_array_unref (sheets->press.pages);
  g_ptr_array_unref (sheets->press.kept);
  g_clear_pointer (&sheets->report, acies_report_free);
  g_clear_pointer (&sheets->document, acies_document_free);
  g_free (sheets->title);
  g_free (sheets->notes);
  g_clear_pointer (&sheets->collection, acies_collection_free);
  g_array_unref (sheets->owners);
  g_free (sheets);
}

guint
acies_sheets_get_n_pages (const AciesSheets *sheets)
{
  return sheets->press.pages->len;
}

static const AciesPage *
get_page (const AciesSheets *sheets, guint page)
{
  g_assert (page < sheets->press.pages->len);

  return sheets->press.pages->pdata[page];
}

const char *
acies_sheets_get_page_title (const AciesSheets *sheets, guint page)
{
  return get_page (sheets, page)->title;
}

guint
acies_sheets_find_page (const AciesSheets *sheets, AciesSheetFlags sheet)
{
  guint page = 0;

  while (page < sheets->owners->len
         && !(g_array_index (sheets->owners, AciesSheetFlags, page) & sheet))
    page++;
  return page;
}

void
acies_sheets_get_page_size (const AciesSheets *sheets, guint page, double *width, double *height)
{
  *width = get_page (sheets, page)->width;
  *height = get_page (sheets, page)->height;
}

void
acies_sheets_draw_page (const AciesSheets *sheets, guint page, cairo_t *cr)
{
  acies_page_draw (get_page (sheets, page), cr);
}

static GBytes *
encode (const AciesSheets *sheets, const char *path, AciesWatch *watch, GError **error)
{
  guint map = acies_sheets_find_page (sheets, ACIES_SHEET_MAP);
  guint picture = map < sheets->press.pages->len ? map : 0;
  g_autofree char *game = acies_game_dup_title (sheets->press.game);

  if (sheets->press.pages->len == 0)
    g_set_error_literal (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                         _ ("There is nothing to print on the sheets that were asked for"));
  else if (acies_path_has_extension (path, ".pdf"))
    return acies_export_pdf (sheets->press.pages, sheets->title, game, watch, error);
  else if (acies_path_has_extension (path, ".svg"))
    return acies_export_svg (get_page (sheets, picture), error);
  else if (acies_path_has_extension (path, ".png"))
    return acies_export_png (get_page (sheets, picture), sheets->pixels, error);
  else
    g_set_error_literal (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                         _ ("Sheets are written as .pdf, .svg or .png"));
  return NULL;
}

gboolean
acies_sheets_export (const AciesSheets *sheets, const char *path, AciesWatch *watch, GError **error)
{
  AciesWatch unwatched = { NULL };
  g_autoptr (GBytes) bytes = encode (sheets, path, watch != NULL ? watch : &unwatched, error);

  if (bytes != NULL && watch != NULL
      && g_cancellable_set_error_if_cancelled (watch->cancellable, error))
    return FALSE;
  if (bytes != NULL)
    return acies_file_replace (path, bytes, error);

  g_autofree char *name = g_filename_display_name (path);
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}
