#include "io/export/acies-order-writer.h"
#include "io/import/acies-import.h"
#include "rules/army/acies-prices.h"
#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "rules/checks/acies-evaluate.h"
#include "text/cells/acies-cells.h"
#include "text/troops/acies-read-general.h"

/* An army as typed text and as cells. Both are in English, in words that the readers know. */

typedef struct Writer Writer;

/* A row or a general, in words. */
typedef struct
{
  guint count; /* Zero for a general. */
  const char *name;
  const char *what;
  const char *quality;
  const char *options;
  gboolean is_host;
  int points;
  const AciesUnit *unit; /* NULL for a general. */
} Item;

struct Writer
{
  const AciesGame *game;
  const AciesArmy *army;
  GString *text;
  char separator;     /* Zero for typed text. */
  GPtrArray *ratings; /* The fields of a typed profile. */
  gboolean has_notes; /* The cells have a column for them. */
  char *command;      /* The heading, or the cell, of the command being written. */
};

static const char *
term (const Writer *writer, const char *id)
{
  return acies_term (writer->game, id);
}

/* Whether the reader would take @text as it stands, without quotes. */
static gboolean
is_plain (const Writer *writer, const char *text)
{
  g_autoptr (AciesLine) line = acies_line_new (writer->game, text);
  g_autofree char *words = acies_span_dup_text (line->span);

  for (guint i = 0; i < line->span.n; i++)
    if (line->span.words[i].key != NULL
        || !g_unichar_isalpha (g_utf8_get_char (line->span.words[i].start)))
      return FALSE;
  return line->span.n > 0 && g_str_equal (words, text) && strpbrk (text, "\",;:|\t") == NULL;
}

static void
write_field (Writer *writer, const char *label, const char *value, gboolean verbatim)
{
  if (value == NULL)
    return;
  if (writer->separator != '\0')
    {
      acies_cells_write_row (writer->text, writer->separator,
                             (const char *[]){ term (writer, label), value }, 2);
      return;
    }

  g_autofree char *quoted = verbatim && !is_plain (writer, value) ? acies_text_quote (value) : NULL;
  g_string_append_printf (writer->text, "%s: %s\n", term (writer, label), quoted ? quoted : value);
}

static void
write_number (Writer *writer, const char *label, int number)
{
  g_autofree char *value = number != 0 ? g_strdup_printf ("%d", number) : NULL;

  write_field (writer, label, value, FALSE);
}

static void
write_header (Writer *writer)
{
  const AciesArmy *army = writer->army;
  const char *number = army->list_number;
  g_autofree char *options = army->options != NULL ? g_strjoinv (" ", army->options) : NULL;
  g_autofree char *game =
      g_strjoin (", ", writer->game->name, writer->game->edition->plain_name, NULL);
  g_autofree char *year =
      g_strdup_printf ("%d %s", ABS (army->year), term (writer, army->year < 0 ? "bc" : "ad"));

  write_field (writer, "label-game", game, FALSE);
  write_field (writer, "label-army", army->name, TRUE);
  write_field (writer, "label-player", army->player, TRUE);
  if (number != NULL && writer->separator == '\0')
    {
      /* Bare words after this label would be read as the army's name. */
      g_autofree char *quoted = acies_text_quote (number);

      write_field (writer, "label-number",
                   number[strspn (number, "0123456789")] == '\0' ? number : quoted, FALSE);
    }
  else
    write_field (writer, "label-number", number, FALSE);
  write_field (writer, "label-follows", army->list != NULL ? army->list->id : army->wanted_list,
               TRUE);
  write_field (writer, "label-chosen", options, TRUE);
  write_field (writer, "label-year", army->year != 0 ? year : NULL, FALSE);
  write_number (writer, "label-budget", army->budget);

  g_autoptr (GPtrArray) fields = acies_game_list_ratings (writer->game, "army");
  for (guint i = 0; i < fields->len; i++)
    {
      const AciesEntry *field = fields->pdata[i];

      write_field (writer, field->plain_name, acies_ratings_get (army->ratings, field->id), FALSE);
    }
}

static void
write_typed_item (Writer *writer, const Item *item)
{
  g_autofree char *profile =
      item->unit != NULL ? acies_unit_spell_ratings (writer->game, item->unit) : NULL;
  const char *traits[] = { item->options, item->quality, profile };
  g_autofree char *name = item->name != NULL ? acies_text_quote (item->name) : NULL;

  if (item->count > 0)
    g_string_append_printf (writer->text, "%u ", item->count);
  if (name != NULL && item->count > 0)
    g_string_append_printf (writer->text, "%s: ", name);
  g_string_append (writer->text, item->what);
  if (name != NULL && item->count == 0)
    g_string_append_printf (writer->text, " %s", name);
  for (gsize i = 0; i < G_N_ELEMENTS (traits); i++)
    if (traits[i] != NULL && *traits[i] != '\0')
      g_string_append_printf (writer->text, ", %s", traits[i]);
  if (item->is_host)
    g_string_append_printf (writer->text, " (%s)", term (writer, "host"));
  /* A sum would read back as a printed cost. */
  if (item->points != 0
      && (item->unit == NULL
          || acies_entry_figure (acies_unit_get_troop (writer->game, item->unit), "price") != NULL))
    g_string_append_printf (writer->text, " = %d", item->points);
  g_string_append_c (writer->text, '\n');
}

static void
write_item (Writer *writer, const Item *item)
{
  if (writer->separator == '\0')
    {
      write_typed_item (writer, item);
      return;
    }

  g_autofree char *count = item->count > 0 ? g_strdup_printf ("%u", item->count) : NULL;
  g_autofree char *points = g_strdup_printf ("%d", item->points);
  g_autofree char *options =
      g_strconcat (item->options, *item->options && item->is_host ? ", " : "",
                   item->is_host ? term (writer, "host") : "", NULL);
  const char *cells[] = { writer->command, count, item->name, item->what, item->quality, options };

  g_autoptr (GPtrArray) row = g_ptr_array_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    g_ptr_array_add (row, (char *) cells[i]);
  for (guint i = 0; i < writer->ratings->len; i++)
    g_ptr_array_add (row, item->unit != NULL ? (char *) acies_ratings_get (
                              item->unit->ratings, ((AciesEntry *) writer->ratings->pdata[i])->id)
                                             : NULL);
  if (writer->has_notes)
    g_ptr_array_add (row, item->unit != NULL ? item->unit->notes : NULL);
  g_ptr_array_add (row, points);
  acies_cells_write_row (writer->text, writer->separator, (const char *const *) row->pdata,
                         row->len);
}

static void
add_words (GString *list, const char *prefix, const char *words)
{
  g_string_append_printf (list, "%s%s%s%s", list->len > 0 ? ", " : "", prefix, *prefix ? " " : "",
                          words);
}

static void
write_unit (Writer *writer, const AciesUnit *unit, gboolean is_host)
{
  const AciesGame *game = writer->game;
  g_autoptr (GString) options = g_string_new (NULL);
  g_autoptr (AciesUnit) assumed = acies_unit_copy (unit);

  if (unit->troop == NULL)
    {
      write_item (writer,
                  &(Item){ .what = unit->unread != NULL ? unit->unread : "", .options = "" });
      return;
    }

  /* A usual option that the row lacks would come back with it, unless it is refused. */
  acies_unit_add_usual_options (game, assumed, NULL);
  for (char **id = assumed->options; id != NULL && *id != NULL; id++)
    add_words (options, acies_set_has (unit->options, *id) ? "" : term (writer, "not"),
               acies_game_plain_name_of (game, ACIES_KIND_OPTION, *id));
  write_item (
      writer,
      &(Item){
          unit->count, unit->name, acies_game_plain_name_of (game, ACIES_KIND_TROOP, unit->troop),
          unit->quality ? acies_game_plain_name_of (game, ACIES_KIND_QUALITY, unit->quality) : NULL,
          options->str, is_host, acies_row_get_price (game, writer->army, unit), unit });
}

static char *
spell_grade (const Writer *writer, const char *grade)
{
  if (acies_entry_flag (acies_game_find (writer->game, ACIES_KIND_GRADE, grade), "implied"))
    return g_strdup (term (writer, "general"));

  g_autofree char *noun = g_utf8_strdown (term (writer, "general"), -1);
  return g_strjoin (" ", acies_game_plain_name_of (writer->game, ACIES_KIND_GRADE, grade), noun,
                    NULL);
}

static void
write_general (Writer *writer, const AciesGeneral *general, gboolean has_chief)
{
  g_autofree char *what = spell_grade (writer, general->grade);
  g_autoptr (GString) options = g_string_new (NULL);

  if (general->chief || !has_chief)
    add_words (options, "", term (writer, general->chief ? "chief" : "sub"));
  for (char **id = general->options; id != NULL && *id != NULL; id++)
    add_words (options, "", acies_game_plain_name_of (writer->game, ACIES_KIND_STATUS, *id));
  write_item (writer, &(Item){ 0, general->name, what, NULL, options->str, FALSE,
                               acies_general_get_price (writer->game, writer->army, general) });
}

static void
write_command (Writer *writer, const AciesCommand *command, guint number, gboolean has_chief)
{
  const AciesGeneral *general = command->general;
  g_autofree char *name = command->name != NULL ? acies_text_quote (command->name) : NULL;
  g_autofree char *label = g_strdup_printf ("%u%s%s", number, name ? " " : "", name ? name : "");
  gboolean included = general != NULL && acies_set_has (general->options, ACIES_OPTION_INCLUDED);

  writer->command = label;
  if (writer->separator == '\0')
    g_string_append_printf (writer->text, "\n%s %s%s", term (writer, "command"), label,
                            general != NULL ? ": " : "\n");
  else if (general == NULL && command->units->len == 0)
    acies_cells_write_row (writer->text, writer->separator, (const char *[]){ label, NULL }, 2);
  if (general != NULL)
    write_general (writer, general, has_chief);
  for (guint i = 0; i < command->units->len; i++)
    {
      const AciesUnit *unit = command->units->pdata[i];

      write_unit (writer, unit, included && general->host != 0 && general->host == unit->id);
    }
  writer->command = NULL;
}

static void
write_troops (Writer *writer)
{
  GPtrArray *commands = writer->army->commands;
  gboolean has_chief = FALSE;

  for (guint i = 0; i < commands->len; i++)
    {
      const AciesGeneral *general = ((AciesCommand *) commands->pdata[i])->general;

      has_chief |= general != NULL && general->chief;
    }
  for (guint i = 0; i < commands->len; i++)
    write_command (writer, commands->pdata[i], i + 1, has_chief);
  if (writer->separator == '\0')
    g_string_append_c (writer->text, '\n');
  for (guint i = 0; i < writer->army->train->len; i++)
    write_unit (writer, writer->army->train->pdata[i], FALSE);
}

static void
write_notes (Writer *writer)
{
  g_auto (GStrv) lines = g_strsplit (writer->army->notes ? writer->army->notes : "", "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    write_field (writer, "label-notes", *line, TRUE);
}

char *
acies_army_to_text (const AciesGame *game, const AciesArmy *army)
{
  g_autoptr (GPtrArray) ratings = acies_game_list_ratings (game, "unit");
  Writer writer = { game, army, g_string_new (NULL), .ratings = ratings };
  g_autoptr (AciesTotals) totals = acies_army_total (game, army);

  write_header (&writer);
  if (acies_game_has_hexes (game))
    acies_order_write_lines (game, army, writer.text);
  else
    write_troops (&writer);
  write_number (&writer, "label-total",
                army->stated_total > 0 ? army->stated_total : MAX (totals->points, 0));
  write_notes (&writer);
  return g_string_free (writer.text, FALSE);
}

static gboolean
has_row_notes (const AciesArmy *army)
{
  g_autoptr (GPtrArray) rows = acies_army_list_units (army);

  for (guint i = 0; i < rows->len; i++)
    if (((AciesUnit *) rows->pdata[i])->notes != NULL)
      return TRUE;
  return FALSE;
}

static void
write_table (Writer *writer)
{
  static const char *const terms[] = { "command",      "column-count",   "column-name",
                                       "column-troop", "column-quality", "column-options" };
  const GPtrArray *ratings = writer->ratings;
  g_autoptr (GPtrArray) headings = g_ptr_array_new ();

  writer->has_notes = ratings->len > 0 || has_row_notes (writer->army);
  for (gsize i = 0; i < G_N_ELEMENTS (terms); i++)
    g_ptr_array_add (headings, (char *) term (writer, terms[i]));
  for (guint i = 0; i < ratings->len; i++)
    g_ptr_array_add (headings, ((AciesEntry *) ratings->pdata[i])->plain_name);
  if (writer->has_notes)
    g_ptr_array_add (headings, (char *) term (writer, "label-notes"));
  /* Beside a profile, "Points" would be the cost of one base. */
  g_ptr_array_add (headings,
                   (char *) term (writer, ratings->len > 0 ? "label-total" : "label-points"));
  acies_cells_write_row (writer->text, writer->separator, (const char *const *) headings->pdata,
                         headings->len);
  write_troops (writer);
}

char *
acies_army_to_cells (const AciesGame *game, const AciesArmy *army, char separator)
{
  g_autoptr (GPtrArray) ratings = acies_game_list_ratings (game, "unit");
  Writer writer = { game, army, g_string_new (NULL), separator, ratings };

  write_header (&writer);
  write_number (&writer, "label-total", army->stated_total);
  write_notes (&writer);
  g_string_append_c (writer.text, '\n');
  if (acies_game_has_hexes (game))
    acies_order_write_cells (game, army, separator, writer.text);
  else
    write_table (&writer);
  return g_string_free (writer.text, FALSE);
}
