#include "render/acies-sheets.h"

#include <glib/gi18n.h>

#include "io/acies-bytes.h"
#include "render/acies-export.h"
#include "render/acies-sheet-parts.h"
#include "rules/acies-evaluate.h"
#include "setup/acies-secrets.h"

#define USUAL_PIXELS 2000

struct _AciesSheets
{
  AciesDocument *document;
  AciesReport *report;
  AciesPress press;
  char *title;
  guint picture; /* The page that is exported as SVG or PNG. */
  int pixels;
};

const AciesSheetKind acies_sheet_kinds[] = {
  { "scenario", N_ ("Scenario"), ACIES_SHEET_SCENARIO },
  { "roster", N_ ("Rosters"), ACIES_SHEET_ROSTER },
  { "map", N_ ("Map"), ACIES_SHEET_MAP },
  { "set-up", N_ ("Set-up"), ACIES_SHEET_SET_UP },
  { "cards", N_ ("Cards for the Aces held"), ACIES_SHEET_CARDS },
  { "reference", N_ ("Reference sheet"), ACIES_SHEET_REFERENCE },
  { "deck", N_ ("The whole deck of Aces"), ACIES_SHEET_DECK },
  { "counters", N_ ("Counters to cut out"), ACIES_SHEET_COUNTERS },
  { "playing-map", N_ ("Map to play on"), ACIES_SHEET_PLAYING_MAP },
  { NULL },
};

AciesSheetFlags
acies_sheets_get_possible (const AciesDocument *document, const AciesGame *game)
{
  const AciesBattle *battle = document != NULL ? document->battle : NULL;
  AciesSheetFlags sheets = ACIES_SHEET_REFERENCE;

  if (document != NULL && document->list != NULL)
    return 0;
  if (document != NULL)
    sheets |= ACIES_SHEET_ROSTER;
  if (acies_game_has_aces (game))
    sheets |= ACIES_SHEET_DECK;
  if (battle == NULL)
    return sheets;
  if (acies_battle_is_scenario (battle))
    sheets |= ACIES_SHEET_SCENARIO;
  if (battle->sides[0].aces->len + battle->sides[1].aces->len > 0)
    sheets |= ACIES_SHEET_CARDS;
  if (battle->board->hexes != NULL)
    sheets |=
        ACIES_SHEET_SET_UP | ACIES_SHEET_PLAYING_MAP
        | (battle->sides[0].armies->len + battle->sides[1].armies->len > 0 ? ACIES_SHEET_COUNTERS
                                                                           : 0);
  return sheets | ACIES_SHEET_MAP;
}

static void
add_rosters (const AciesSheets *sheets)
{
  const AciesBattle *battle = sheets->document->battle;

  if (battle == NULL)
    acies_press_add_roster (&sheets->press, sheets->document->army, NULL, 0);
  for (guint side = 0; battle != NULL && side < ACIES_N_SIDES; side++)
    for (guint i = 0; i < battle->sides[side].armies->len; i++)
      if (!battle->sides[side].withheld)
        acies_press_add_roster (&sheets->press, battle->sides[side].armies->pdata[i], battle, side);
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
add_pages (AciesSheets *sheets, const AciesPrintOptions *options)
{
  const AciesDocument *document = sheets->document;
  const AciesPress *press = &sheets->press;

  AciesSheetFlags wanted = options->sheets & acies_sheets_get_possible (document, press->game);

  if (document != NULL && document->list != NULL)
    acies_press_add_list (press, document->list);
  if (wanted & ACIES_SHEET_SCENARIO)
    acies_press_add_scenario (press, document->battle, sheets->title);
  if (wanted & ACIES_SHEET_ROSTER)
    add_rosters (sheets);
  if (wanted & ACIES_SHEET_MAP)
    {
      sheets->picture = press->pages->len;
      acies_press_add_map (press, document->battle, sheets->title);
    }
  if (wanted & ACIES_SHEET_SET_UP)
    acies_press_add_set_up (press, document->battle);
  if (wanted & ACIES_SHEET_CARDS)
    acies_press_add_cards (press, document->battle);
  if (wanted & ACIES_SHEET_REFERENCE)
    acies_press_add_reference (press);
  if (wanted & ACIES_SHEET_DECK)
    acies_press_add_deck (press);
  if (wanted & ACIES_SHEET_COUNTERS)
    acies_press_add_counters (press, document->battle);
  if (wanted & ACIES_SHEET_PLAYING_MAP)
    acies_press_add_playing_map (press, document->battle,
                                 options->hex_size != 0 ? options->hex_size : ACIES_USUAL_HEX_SIZE);
}

AciesSheets *
acies_sheets_new (const AciesDocument *document, const AciesGame *game,
                  const AciesPrintOptions *options)
{
  AciesSheets *sheets = g_new0 (AciesSheets, 1);
  gboolean letter = options->paper == ACIES_PAPER_LETTER;

  sheets->press =
      (AciesPress){ .game = game,
                    .pages = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_page_free),
                    .kept = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref),
                    .width = letter ? 612 : 595.276,
                    .height = letter ? 792 : 841.89 };
  sheets->pixels = options->pixels != 0 ? options->pixels : USUAL_PIXELS;
  sheets->title =
      document != NULL ? acies_document_dup_title (document) : g_strdup (_ ("Reference sheet"));
  if (document != NULL)
    take_document (sheets, document, options);
  add_pages (sheets, options);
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
encode (const AciesSheets *sheets, const char *path, GError **error)
{
  g_autofree char *game = acies_game_dup_title (sheets->press.game);

  if (sheets->press.pages->len == 0)
    g_set_error_literal (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                         _ ("There is nothing to print on the sheets that were asked for"));
  else if (acies_path_has_extension (path, ".pdf"))
    return acies_export_pdf (sheets->press.pages, sheets->title, game, error);
  else if (acies_path_has_extension (path, ".svg"))
    return acies_export_svg (get_page (sheets, sheets->picture), error);
  else if (acies_path_has_extension (path, ".png"))
    return acies_export_png (get_page (sheets, sheets->picture), sheets->pixels, error);
  else
    g_set_error_literal (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                         _ ("Sheets are written as .pdf, .svg or .png"));
  return NULL;
}

gboolean
acies_sheets_export (const AciesSheets *sheets, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = encode (sheets, path, error);
  if (bytes != NULL)
    return acies_file_replace (path, bytes, error);

  g_autofree char *name = g_filename_display_name (path);
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}
