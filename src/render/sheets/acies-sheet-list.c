#include <glib/gi18n.h>

#include "model/acies-starters.h"
#include "render/print/acies-sheet-parts.h"
#include "rules/lists/acies-list-describe.h"

/* The name, the symbol, the troops, the price and the bounds. */
#define ALIGNS "lclrc"
#define N_COLUMNS 5

typedef struct
{
  const AciesSheetContext *context;
  const AciesGame *game;
  const AciesList *list;
  AciesTable *table;
  double size;
  const AciesItem *band; /* What the rows being set are under. */
} Setter;

/* Takes @markup. */
static void
add_cell (const Setter *setter, guint span, GString *markup)
{
  acies_table_add_cell (setter->table, span, markup->str);
  g_string_free (markup, TRUE);
}

/* Takes @text, which may be NULL. */
static void
add_soft (GString *markup, const char *separator, char *text)
{
  if (text != NULL)
    acies_markup_add (markup, separator, ACIES_SOFT ("<i>%s</i>"), text);
  g_free (text);
}

static void
add_small_print (const Setter *setter, GString *markup, const char *separator,
                 const AciesItem *item)
{
  g_autoptr (GString) text = g_string_new (NULL);
  AciesItem unstarred = *item;

  /* The star says it. */
  if (item->hosts == ACIES_HOSTS_ANY)
    unstarred.hosts = ACIES_HOSTS_NONE;
  add_soft (text, " · ", acies_when_describe (setter->game, setter->list, &item->when));
  add_soft (text, " · ", acies_item_dup_remarks (setter->game, setter->list, &unstarred));
  if (text->len > 0)
    g_string_append (g_string_append (markup, markup->len > 0 ? separator : ""), text->str);
}

static void
add_figures (const Setter *setter, const AciesItem *item, AciesRange bounds, gboolean bold)
{
  g_autofree char *price = acies_item_dup_price (setter->game, setter->list, item);
  g_autofree char *range = acies_range_format (bounds, "–");
  GString *limit = g_string_new (NULL);

  if (range != NULL)
    acies_markup_add (limit, "", bold ? "<b>%s</b>" : "%s", range);
  add_cell (setter, 1, g_string_new (price));
  add_cell (setter, 1, limit);
}

/* Starts a band for @holder, unless the last row was under it too. */
static void
add_band (Setter *setter, const AciesItem *holder)
{
  if (setter->band == holder)
    return;

  GString *markup = g_string_new (NULL);
  g_autoptr (GString) title = g_string_new (NULL);
  for (const AciesItem *at = holder; at->parent != NULL; at = at->parent)
    {
      g_autofree char *when = acies_when_describe (setter->game, setter->list, &at->when);
      g_autofree char *ally =
          at->kind == ACIES_ITEM_ALLY ? g_strdup_printf (
              _ ("Ally: %s"), at->name != NULL ? acies_starter_text (at->name) : "")
                                      : NULL;
      const char *parts[] = { when, ally != NULL ? ally : acies_starter_text (at->name) };

      for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
        if (parts[i] != NULL)
          g_string_prepend (g_string_prepend (title, title->len > 0 ? " · " : ""), parts[i]);
    }
  acies_markup_add (markup, "",
                    "<span face='" ACIES_SERIF "' size='130%%' color='#%06x'><b>%s</b></span>",
                    acies_side_colour (0, FALSE), title->len > 0 ? title->str : _ ("At any time"));
  add_soft (markup, "   ", acies_item_dup_remarks (setter->game, setter->list, holder));
  acies_table_add_row (setter->table, ACIES_ROW_KIND_BAND);
  add_cell (setter, N_COLUMNS, markup);
  setter->band = holder;
}

static void
add_upgrade (const Setter *setter, const AciesItem *upgrade)
{
  g_autofree char *name = acies_item_dup_name (setter->game, upgrade);
  g_autofree char *text =
      g_strdup_printf (upgrade->quality != NULL ? _ ("may be %s") : _ ("may have %s"), name);
  GString *markup = g_string_new (NULL);

  acies_markup_add (markup, "", "   <i>%s</i>", upgrade->share == ACIES_SHARE_ALL ? name : text);
  add_small_print (setter, markup, "  ", upgrade);
  acies_table_add_row (setter->table, ACIES_ROW_KIND_BODY);
  acies_table_add_cell (setter->table, 2, "");
  add_cell (setter, 1, markup);
  add_figures (setter, upgrade, upgrade->bounds, FALSE);
}

static void
add_remark (const Setter *setter, const AciesItem *item)
{
  GString *markup = g_string_new (NULL);
  g_autofree char *text = acies_item_describe (setter->game, setter->list, item);

  acies_markup_add (markup, "", "<i>%s</i>", text);
  acies_table_add_row (setter->table, ACIES_ROW_KIND_BODY);
  add_cell (setter, N_COLUMNS, markup);
}

static void
add_line_name (const Setter *setter, const AciesItem *line, const char *troop)
{
  GString *markup = g_string_new (NULL);

  if (line->name != NULL || troop != NULL)
    acies_markup_add (markup, "", "<b>%s</b>",
                      line->name != NULL ? acies_starter_text (line->name) : troop);
  if (line->hosts == ACIES_HOSTS_ANY)
    acies_markup_add (markup, " ", "%s", "*");
  add_small_print (setter, markup, "\n", line);
  add_cell (setter, 1, markup);
}

static void
add_profile (const Setter *setter, const AciesItem *profile, gboolean first)
{
  const AciesEntry *troop = acies_game_find (setter->game, ACIES_KIND_TROOP, profile->troop);
  g_autofree char *troops = acies_profile_describe (setter->game, profile);
  g_autofree char *own = acies_range_format (profile->bounds, "–");
  GString *markup = g_string_new (NULL);

  if (!first)
    acies_markup_add (markup, "", ACIES_SOFT ("%s"), _ ("or"));
  if (profile->name != NULL)
    acies_markup_add (markup, " ", "<b>%s</b>:", acies_starter_text (profile->name));
  acies_markup_add (markup, " ", "%s%s", troops, profile->hosts == ACIES_HOSTS_ANY ? " *" : "");
  if (own != NULL)
    acies_markup_add (markup, " ", "(%s)", own);
  add_small_print (setter, markup, "\n", profile);
  acies_table_add_row (setter->table, ACIES_ROW_KIND_BODY);
  if (first)
    add_line_name (setter, profile->parent, troop != NULL ? troop->name : NULL);
  else
    acies_table_add_cell (setter->table, 1, "");
  if (troop != NULL)
    acies_table_add_drawing (setter->table,
                             acies_drawing_for_troop (setter->game, troop, 0, setter->size));
  else
    acies_table_add_cell (setter->table, 1, "");
  add_cell (setter, 1, markup);
  add_figures (setter, profile, first ? profile->parent->bounds : (AciesRange){ 0 }, TRUE);
}

/* A profile with its own upgrades, then the next, and last what is for them all. */
static void
add_line (const Setter *setter, const AciesItem *line)
{
  g_autoptr (GPtrArray) profiles = acies_item_list (line, ACIES_ITEM_PROFILE);

  if (profiles->len == 0)
    add_remark (setter, line);
  for (guint i = 0; i < profiles->len; i++)
    {
      const AciesItem *profile = profiles->pdata[i];

      add_profile (setter, profile, i == 0);
      for (guint j = 0; j < profile->children->len; j++)
        add_upgrade (setter, profile->children->pdata[j]);
    }
  for (guint i = 0; i < line->children->len; i++)
    {
      const AciesItem *item = line->children->pdata[i];

      if (item->kind != ACIES_ITEM_PROFILE)
        (item->kind == ACIES_ITEM_UPGRADE ? add_upgrade : add_remark) (setter, item);
    }
}

static gboolean
is_footnote (const AciesItem *item)
{
  return item->parent->parent == NULL && item->kind >= ACIES_ITEM_RATIO;
}

static void
add_items (Setter *setter, const AciesItem *holder)
{
  for (guint i = 0; i < holder->children->len; i++)
    {
      const AciesItem *item = holder->children->pdata[i];
      gboolean holds = item->kind == ACIES_ITEM_BLOCK || item->children->len > 0;

      if (item->kind < ACIES_ITEM_LINE && holds)
        {
          if (item->regions != NULL || item->command_value != ACIES_UNSET)
            add_band (setter, item);
          add_items (setter, item);
        }
      else if (!is_footnote (item) && (item->kind >= ACIES_ITEM_LINE || holder->parent != NULL))
        {
          add_band (setter, holder);
          if (item->kind == ACIES_ITEM_LINE)
            add_line (setter, item);
          else
            (item->kind == ACIES_ITEM_UPGRADE ? add_upgrade : add_remark) (setter, item);
        }
    }
}

static void
add_troops (AciesFlow *flow, Setter setter)
{
  const char *const heads[N_COLUMNS] = { _ ("Troops"), "", _ ("Type"), _ ("Points"), _ ("Units") };
  g_autoptr (GPtrArray) lines = acies_item_list (setter.list->page, ACIES_ITEM_LINE);
  g_autoptr (GPtrArray) blocks = acies_item_list (setter.list->page, ACIES_ITEM_BLOCK);
  g_autoptr (AciesTable) table = acies_table_new (flow->size, ALIGNS, TRUE);

  if (lines->len + blocks->len == 0)
    return;
  setter.table = table;
  setter.size = flow->size;
  setter.band = setter.list->page;
  acies_table_add_row (table, ACIES_ROW_KIND_HEAD);
  for (gsize i = 0; i < N_COLUMNS; i++)
    {
      g_autofree char *head = g_markup_escape_text (heads[i], -1);

      acies_table_add_cell (table, 1, head);
    }
  add_items (&setter, setter.list->page);
  acies_flow_add_strip (flow, 6, 0);
  acies_flow_add_table (flow, table);
}

/* The page's own items of one kind, on a line. */
static void
add_header_line (AciesFlow *flow, const Setter *setter, AciesItemKind kind, const char *label)
{
  const GPtrArray *items = setter->list->page->children;
  g_autoptr (GString) markup = g_string_new (NULL);

  for (guint i = 0; i < items->len; i++)
    {
      const AciesItem *item = items->pdata[i];
      g_autofree char *name = item->kind == kind ? acies_item_dup_name (setter->game, item) : NULL;

      if (name == NULL)
        continue;
      if (markup->len == 0)
        acies_markup_add (markup, "", "<b>%s</b>   %s", label, name);
      else
        acies_markup_add (markup, ";  ", "%s", name);
      add_small_print (setter, markup, " ", item);
    }
  if (markup->len > 0)
    acies_flow_add_text (flow, (AciesStyle){ flow->size, ACIES_INK }, 3, markup->str);
}

static void
add_header (AciesFlow *flow, const Setter *setter)
{
  const AciesList *list = setter->list;
  g_autofree char *years = acies_years_describe (list->years);
  g_autofree char *regions = acies_regions_describe (setter->game, list->regions);
  g_autofree char *value = g_strdup_printf ("%+d", list->command_value);
  g_autofree char *history =
      list->history != NULL ? g_markup_escape_text (acies_starter_text (list->history), -1) : NULL;
  g_autoptr (GArray) headlines = g_array_new (FALSE, FALSE, sizeof (AciesHeadline));
  g_autoptr (GString) subtitle = g_string_new (NULL);

  if (years != NULL)
    acies_markup_add (subtitle, "", "<b>%s</b>", years);
  if (list->section != NULL)
    acies_markup_add (subtitle, " · ", "%s", list->section);
  if (regions != NULL)
    acies_markup_add (subtitle, "\n", "<i>%s</i>", regions);
  if (list->number != NULL)
    g_array_append_vals (headlines, &(AciesHeadline){ list->number, _ ("List") }, 1);
  if (list->command_value != ACIES_UNSET)
    g_array_append_vals (headlines, &(AciesHeadline){ value, _ ("Command value") }, 1);
  acies_flow_add_title (flow, acies_list_get_title (list), subtitle->str, headlines,
                        acies_side_colour (0, FALSE));
  if (history != NULL)
    acies_flow_add_text (flow, (AciesStyle){ flow->size * 1.1, ACIES_INK, ACIES_FACE_SERIF }, 5,
                         history);
  add_header_line (flow, setter, ACIES_ITEM_STRATEGIST, _ ("Strategists"));
  add_header_line (flow, setter, ACIES_ITEM_OPTION, _ ("Options"));
  add_header_line (flow, setter, ACIES_ITEM_ALLY, _ ("Allies"));
  add_header_line (flow, setter, ACIES_ITEM_ENEMY, _ ("Enemies"));
}

static void
add_footnotes (AciesFlow *flow, const Setter *setter)
{
  g_autoptr (GPtrArray) items = acies_item_list (setter->list->page, ACIES_N_ITEM_KINDS);
  g_autoptr (GString) notes = g_string_new (NULL);
  gboolean starred = FALSE;

  for (guint i = 0; i < items->len; i++)
    {
      const AciesItem *item = items->pdata[i];
      g_autofree char *text =
          is_footnote (item) ? acies_item_describe (setter->game, setter->list, item) : NULL;

      starred |= item->hosts == ACIES_HOSTS_ANY;
      if (text != NULL && *text != '\0')
        acies_markup_add (notes, "\n", "•  %s", text);
    }
  if (starred)
    acies_markup_add (notes, "\n", "*  %s", _ ("These troops may include a commander."));
  if (notes->len == 0)
    return;
  acies_flow_add_heading (flow, _ ("Notes"), NULL);
  acies_flow_add_text (flow, (AciesStyle){ flow->size, ACIES_INK }, 3, notes->str);
}

static void
compose (AciesPager *pager, gconstpointer data)
{
  const Setter *setter = data;
  g_autoptr (AciesFlow) flow = acies_pager_new_flow (pager, 1);
  g_autoptr (GPtrArray) findings = acies_report_list (setter->context->report, ACIES_TOPIC_ARMY, 0);

  add_header (flow, setter);
  add_troops (flow, *setter);
  add_footnotes (flow, setter);
  acies_flow_add_findings (flow, findings);
  acies_pager_pour (pager, flow, 0);
}

void
acies_sheet_context_add_list (const AciesSheetContext *context, const AciesList *list)
{
  const char *const coverage[] = { NULL, _ ("A partial list: it allows other troops too."),
                                   _ ("A header alone: it allows any troops.") };
  const char *const remarks[] = { list->unofficial ? _ ("An unofficial list.") : NULL,
                                  coverage[acies_list_get_coverage (list)],
                                  acies_starter_text (list->credit) };
  g_autoptr (GString) remark = g_string_new (NULL);
  AciesMaster master = { acies_list_get_title (list), .width = context->width,
                         .height = context->height, .columns = 1, .largest = 10 };

  for (gsize i = 0; i < G_N_ELEMENTS (remarks); i++)
    if (remarks[i] != NULL)
      g_string_append (g_string_append (remark, remark->len > 0 ? " " : ""), remarks[i]);
  acies_sheet_context_add_sheet (context, master, remark->len > 0 ? remark->str : NULL, compose,
                                 &(Setter){ context, context->game, list });
}
