#include <string.h>

#include "io/acies-order.h"
#include "rules/acies-profile-scan.h"
#include "rules/acies-ratings.h"

/* Typed lines: "5 PH 10/6; 2 LP 5/6 J", "PX D9/1, PX E8/1" and "Leaders: Philip 6/12". */

#define MOST_WORDS_IN_A_NAME 5
#define WORD "\"(?:[^\"]|\"\")*\"|\\([^)]*\\)|[^\\s,\"(]+"
#define HEX "^(\\d{4}|[A-Z]{1,2}\\d{1,2})(/\\w{1,2})?$"

/* The words of one item, and how far they have been read. */
typedef struct
{
  AciesOrder *order;
  GPtrArray *words;
  guint at;
} Item;

static GPtrArray *
split (const char *text, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GPtrArray *words = g_ptr_array_new_with_free_func (g_free);

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_ptr_array_add (words, g_match_info_fetch (match, 0));
  return words;
}

static const char *
peek (const Item *item, guint ahead)
{
  return item->at + ahead < item->words->len ? item->words->pdata[item->at + ahead] : "";
}

/* Returns: (transfer full): the next @count words. */
static char *
join (const Item *item, guint count)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "", peek (item, i));
  return g_string_free (text, FALSE);
}

static guint
count_left (const Item *item)
{
  return MIN (item->words->len - item->at, MOST_WORDS_IN_A_NAME);
}

/* Adds the next word to @field, without any quotes or brackets. */
static void
take_text (Item *item, char **field)
{
  const char *word = item->words->pdata[item->at++];
  gboolean enclosed = (*word == '"' || *word == '(') && word[1] != '\0';
  g_autoptr (GString) text =
      g_string_new_len (word + enclosed, (gssize) strlen (word) - (enclosed ? 2 : 0));

  g_string_replace (text, "\"\"", "\"", 0);

  g_autofree char *all =
      *field != NULL ? g_strjoin (" ", *field, text->str, NULL) : g_strdup (text->str);
  acies_set_text (field, all);
}

/* "TQ 5", or "10/6" for the first ratings of @owner in turn. */
static gboolean
take_ratings (Item *item, const char *owner, GStrv *ratings)
{
  g_autoptr (GPtrArray) fields = acies_game_list_ratings (item->order->game, owner);
  g_auto (GStrv) figures = g_regex_split_simple ("[/-]", peek (item, 0), 0, 0);

  for (guint count = count_left (item); count > 0; count--)
    {
      g_autofree char *label = g_strstrip (g_strdelimit (join (item, count), ":=", ' '));

      if (acies_order_read_rating (ratings,
                                   acies_game_find_rating (item->order->game, owner, label),
                                   peek (item, count)))
        {
          item->at += count + 1;
          return TRUE;
        }
    }
  if (!g_regex_match_simple ("^\\d{1,2}([/-]\\d{1,2})+$", peek (item, 0), 0, 0)
      || g_strv_length (figures) > fields->len)
    return FALSE;
  for (guint i = 0; figures[i] != NULL; i++)
    if (!acies_order_read_rating (ratings, fields->pdata[i], figures[i]))
      return FALSE;
  item->at++;
  return TRUE;
}

static gboolean
take_options (Item *item, AciesUnit *unit)
{
  for (guint count = count_left (item); count > 0; count--)
    {
      g_autofree char *text = join (item, count);

      if (acies_order_read_options (item->order, unit, text))
        {
          item->at += count;
          return TRUE;
        }
    }
  return FALSE;
}

static guint
read_count (const char *word)
{
  return g_regex_match_simple ("^\\d{1,3}[x×]?$", word, G_REGEX_CASELESS, 0)
             ? (guint) g_ascii_strtoull (word, NULL, 10)
             : 0;
}

/* A type that the game lacks must be in capitals, and follow a count or come before figures. */
static AciesUnit *
take_type (Item *item, gboolean counted)
{
  for (guint count = count_left (item); count > 0; count--)
    {
      g_autofree char *text = join (item, count);
      gboolean may_be_own =
          count == 1 && g_regex_match_simple ("^[A-Z]{2}[A-Za-z]{0,2}(-\\w+)?$", text, 0, 0)
          && ((counted && *peek (item, 1) == '\0') || g_ascii_isdigit (*peek (item, 1))
              || g_regex_match_simple (HEX, peek (item, 1), 0, 0));
      AciesUnit *unit = acies_order_read_type (item->order, text, may_be_own);

      if (unit != NULL)
        {
          item->at += count;
          return unit;
        }
    }
  return NULL;
}

static gboolean
starts_unit (const Item *item)
{
  Item ahead = *item;
  gboolean counted = read_count (peek (item, 0)) > 0;

  ahead.at += counted ? 1 : 0;

  g_autoptr (AciesUnit) unit = take_type (&ahead, counted);
  return unit != NULL;
}

/* Each hex after a type is one of its units. Returns: FALSE at a figure that means nothing. */
static gboolean
take_details (Item *item, AciesUnit *unit, guint *hexes)
{
  while (item->at < item->words->len)
    {
      if (take_ratings (item, "unit", &unit->ratings) || take_options (item, unit))
        continue;
      if (g_regex_match_simple (HEX, peek (item, 0), 0, 0))
        {
          item->at++;
          (*hexes)++;
        }
      else if (starts_unit (item))
        break;
      else if (g_ascii_isdigit (*peek (item, 0)))
        return FALSE;
      else
        take_text (item, *peek (item, 0) == '(' ? &unit->notes : &unit->name);
    }
  return TRUE;
}

static AciesUnit *
take_unit (Item *item)
{
  guint count = read_count (peek (item, 0));
  g_autofree char *name = NULL;
  g_autoptr (AciesUnit) unit = NULL;
  guint hexes = 0;

  item->at += count > 0 ? 1 : 0;
  item->at += count > 0 && acies_order_is_term (item->order, "times", peek (item, 0)) ? 1 : 0;
  while (item->at < item->words->len && (unit = take_type (item, count > 0)) == NULL)
    take_text (item, &name);
  if (unit == NULL)
    return NULL;
  unit->name = g_steal_pointer (&name);
  if (!take_details (item, unit, &hexes))
    return NULL;
  unit->count = count > 0 ? count : MAX (hexes, 1);
  return g_steal_pointer (&unit);
}

/* Returns: FALSE, having added nothing, unless all of @text is understood. */
static gboolean
read_units (AciesOrder *order, const char *text)
{
  g_autoptr (GPtrArray) words = split (text, WORD);
  g_autoptr (GPtrArray) units = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_unit_free);
  Item item = { order, words };

  while (item.at < words->len)
    {
      AciesUnit *unit = take_unit (&item);

      if (unit == NULL)
        return FALSE;
      g_ptr_array_add (units, unit);
    }
  while (units->len > 0)
    acies_order_add_unit (order, g_ptr_array_steal_index (units, 0));
  return TRUE;
}

static gboolean
take_rank (Item *item, AciesGeneral *general)
{
  for (guint count = count_left (item); count > 0; count--)
    {
      g_autofree char *text = join (item, count);

      if (acies_order_read_rank (item->order, general, text))
        {
          item->at += count;
          return TRUE;
        }
    }
  return FALSE;
}

static void
read_leaders (AciesOrder *order, const char *text)
{
  g_autoptr (GPtrArray) words = split (text, WORD);
  g_autoptr (GPtrArray) fields = acies_game_list_ratings (order->game, "general");
  Item item = { order, words };
  AciesGeneral *general = acies_order_add_leader (order);

  while (item.at < words->len && order->army->commands->len <= ACIES_MAX_COMMANDS)
    {
      if (take_ratings (&item, "general", &general->ratings) || take_rank (&item, general))
        continue;
      /* A name after one leader's figures starts the next. */
      if (general->ratings != NULL && *peek (&item, 0) != '(')
        general = acies_order_add_leader (order);
      if (*peek (&item, 0) == '('
          || (fields->len > 0 && strlen (peek (&item, 0)) == 1
              && acies_order_read_rating (&general->ratings, fields->pdata[0], peek (&item, 0))))
        item.at++;
      else
        take_text (&item, &general->name);
    }
}

void
acies_order_read_line (AciesOrder *order, const char *line)
{
  g_autoptr (GRegex) form = g_regex_new (
      "^[\\s>*•#-]*(?:(?<label>[^:;\"]{1,40}?)\\**:\\**(?:\\s+|$))?(?<rest>.*?)\\s*$", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (form, line, 0, &match))
    return;

  g_autofree char *label = g_match_info_fetch_named (match, "label");
  g_autofree char *rest = g_match_info_fetch_named (match, "rest");
  gboolean is_first = order->army->commands->len == 0 && order->army->name == NULL;
  if (*label != '\0' && acies_order_read_header (order, label, rest))
    return;
  if (g_str_has_suffix (rest, "."))
    rest[strlen (rest) - 1] = '\0';

  g_autoptr (GPtrArray) items = split (rest, "(?:\"[^\"]*\"|\\([^)]*\\)|[^;])+");
  gboolean leads = acies_order_is_term (order, "general", label);
  if (*label != '\0' && !leads && is_first)
    order->army->name = g_strdup (label);
  else if (*label != '\0' && !leads && items->len == 0)
    acies_order_read_header (
        order, acies_game_plain_name_of (order->game, ACIES_KIND_TERM, "command"), label);
  for (guint i = 0; i < items->len; i++)
    if (leads)
      read_leaders (order, items->pdata[i]);
    else if (read_units (order, items->pdata[i]))
      continue;
    else if (is_first && *label == '\0' && items->len == 1 && !g_ascii_isdigit (*rest))
      order->army->name = g_strdup (rest);
    else
      acies_order_add_unread (order, g_strstrip (items->pdata[i]));
}
