#include <glib/gi18n.h>

#include "io/native/acies-native-private.h"
#include "io/xml/acies-limit-reader.h"

#define BLOCK (1U << ACIES_ITEM_BLOCK)
#define OPTION (1U << ACIES_ITEM_OPTION)
#define ALLY (1U << ACIES_ITEM_ALLY)
#define ENEMY (1U << ACIES_ITEM_ENEMY)
#define LINE (1U << ACIES_ITEM_LINE)
#define PROFILE (1U << ACIES_ITEM_PROFILE)
#define UPGRADE (1U << ACIES_ITEM_UPGRADE)
#define RATIO (1U << ACIES_ITEM_RATIO)
#define TOTAL (1U << ACIES_ITEM_TOTAL)
#define EXCLUSION (1U << ACIES_ITEM_EXCLUSION)
#define BAN (1U << ACIES_ITEM_BAN)
#define NOTE (1U << ACIES_ITEM_NOTE)
#define EVERY (~0U)

typedef enum
{
  TYPE_TEXT,
  TYPE_KEY,
  TYPE_SET,
  TYPE_FLAG,
  TYPE_YEARS,
  TYPE_RANGE,
  TYPE_FRACTION,
  TYPE_PRICE,
  TYPE_VALUE,
  TYPE_SHARE,
  TYPE_HOSTS,
} Type;

/* An attribute, and where its value lives. One table serves both reading and writing. */
typedef struct
{
  const char *name;
  Type type;
  guint offset;
  guint kinds;
} Field;

static const Field header_fields[] = {
  { "id", TYPE_KEY, offsetof (AciesList, id) },
  { "game", TYPE_TEXT, offsetof (AciesList, game) },
  { "edition", TYPE_TEXT, offsetof (AciesList, edition) },
  { "name", TYPE_TEXT, offsetof (AciesList, name) },
  { "number", TYPE_TEXT, offsetof (AciesList, number) },
  { "section", TYPE_TEXT, offsetof (AciesList, section) },
  { "years", TYPE_YEARS, offsetof (AciesList, years) },
  { "regions", TYPE_SET, offsetof (AciesList, regions) },
  { "command", TYPE_VALUE, offsetof (AciesList, command_value) },
  { "credit", TYPE_TEXT, offsetof (AciesList, credit) },
  { "unofficial", TYPE_FLAG, offsetof (AciesList, unofficial) },
  { "partial", TYPE_FLAG, offsetof (AciesList, partial) },
};

static const Field item_fields[] = {
  { "id", TYPE_KEY, offsetof (AciesItem, key), EVERY },
  { "name", TYPE_TEXT, offsetof (AciesItem, name), ~NOTE },
  { "list", TYPE_KEY, offsetof (AciesItem, list), ALLY | ENEMY },
  { "years", TYPE_YEARS, offsetof (AciesItem, when.years), EVERY },
  { "if", TYPE_SET, offsetof (AciesItem, when.with), EVERY },
  { "unless", TYPE_SET, offsetof (AciesItem, when.without), EVERY },
  { "lines", TYPE_SET, offsetof (AciesItem, targets), UPGRADE | RATIO | TOTAL | EXCLUSION | BAN },
  { "troop", TYPE_TEXT, offsetof (AciesItem, troop), PROFILE },
  { "quality", TYPE_TEXT, offsetof (AciesItem, quality), PROFILE | UPGRADE },
  { "options", TYPE_SET, offsetof (AciesItem, options), PROFILE | UPGRADE | ALLY },
  { "ratings", TYPE_SET, offsetof (AciesItem, ratings), PROFILE },
  { "price", TYPE_PRICE, offsetof (AciesItem, price), PROFILE | UPGRADE },
  { "bounds", TYPE_RANGE, offsetof (AciesItem, bounds), LINE | PROFILE | UPGRADE | TOTAL },
  { "share", TYPE_SHARE, offsetof (AciesItem, share), UPGRADE },
  { "general", TYPE_HOSTS, offsetof (AciesItem, hosts), LINE | PROFILE },
  { "dismounts", TYPE_TEXT, offsetof (AciesItem, dismounts), LINE | PROFILE },
  { "same-profile", TYPE_FLAG, offsetof (AciesItem, same_profile), LINE },
  { "commander", TYPE_TEXT, offsetof (AciesItem, commander), LINE },
  { "least", TYPE_FRACTION, offsetof (AciesItem, least), RATIO },
  { "most", TYPE_FRACTION, offsetof (AciesItem, most), RATIO },
  { "of", TYPE_SET, offsetof (AciesItem, others), RATIO },
  { "round-up", TYPE_FLAG, offsetof (AciesItem, round_up), RATIO },
  { "with", TYPE_SET, offsetof (AciesItem, others), EXCLUSION },
  { "group", TYPE_TEXT, offsetof (AciesItem, group), OPTION },
  { "required", TYPE_FLAG, offsetof (AciesItem, required), OPTION },
  { "regions", TYPE_SET, offsetof (AciesItem, regions), BLOCK },
  { "command", TYPE_VALUE, offsetof (AciesItem, command_value), BLOCK },
};

static const char *const share_ids[ACIES_N_SHARES] = { "any", "half", "all-or-none",
                                                       "all-half-or-none", "all" };
static const char *const hosts_ids[ACIES_N_HOSTS] = { "no", "yes", "chief", "sub" };

typedef struct
{
  AciesXml *xml;
  GHashTable *keys;
  guint items;
} Reader;

static int
take_optional (AciesXml *xml, xmlNode *node, const char *name, int least, int most)
{
  g_autofree char *text = acies_xml_take_text (node, name);

  return text != NULL ? (int) acies_xml_take_int (xml, node, name, least, most) : ACIES_UNSET;
}

static char *
take_key (AciesXml *xml, xmlNode *node, const char *name)
{
  char *key = acies_xml_take_text (node, name);

  if (key != NULL && !acies_key_is_valid (key))
    acies_xml_fail (xml, node, ACIES_ERROR_INVALID,
                    _ ("“%s” is “%s”, but must be one word of letters, digits and hyphens"), name,
                    key);
  return key;
}

static AciesRange
take_range (AciesXml *xml, xmlNode *node, const char *name)
{
  g_autofree char *text = acies_xml_take_text (node, name);
  AciesRange range = { 0 };

  if (text != NULL && !acies_range_parse (text, &range))
    acies_xml_fail (xml, node, ACIES_ERROR_INVALID,
                    _ ("“%s” is “%s”, but must be bounds such as 6-24, 2+ or 4"), name, text);
  return range;
}

static void
read_field (AciesXml *xml, xmlNode *node, const Field *field, gpointer owner)
{
  gpointer at = G_STRUCT_MEMBER_P (owner, field->offset);
  const char *name = field->name;

  switch (field->type)
    {
    case TYPE_TEXT:
      *(char **) at = acies_xml_take_text (node, name);
      break;
    case TYPE_KEY:
      *(char **) at = take_key (xml, node, name);
      break;
    case TYPE_SET:
      *(GStrv *) at = acies_xml_take_set (node, name);
      break;
    case TYPE_FLAG:
      *(gboolean *) at = acies_xml_take_flag (xml, node, name);
      break;
    case TYPE_YEARS:
      *(AciesYears *) at = acies_xml_take_years (xml, node, name);
      break;
    case TYPE_RANGE:
      *(AciesRange *) at = take_range (xml, node, name);
      break;
    case TYPE_FRACTION:
      *(AciesFraction *) at = acies_xml_take_fraction (xml, node, name);
      break;
    case TYPE_PRICE:
      *(int *) at = take_optional (xml, node, name, -ACIES_MAX_PRICE, ACIES_MAX_PRICE);
      break;
    case TYPE_VALUE:
      *(int *) at = take_optional (xml, node, name, 0, ACIES_MAX_COMMAND_VALUE);
      break;
    case TYPE_SHARE:
      *(AciesShare *) at = acies_xml_take_choice (xml, node, name, share_ids, ACIES_N_SHARES, 0);
      break;
    case TYPE_HOSTS:
      *(AciesHosts *) at = acies_xml_take_choice (xml, node, name, hosts_ids, ACIES_N_HOSTS, 0);
      break;
    }
}

/* Returns: (transfer full) (nullable): the attribute's text; NULL to leave it out. */
static char *
spell_field (Type type, gconstpointer at)
{
  const AciesFraction *fraction = at;

  switch (type)
    {
    case TYPE_SET:
      return *(const GStrv *) at != NULL ? g_strjoinv (" ", *(const GStrv *) at) : NULL;
    case TYPE_FLAG:
      return *(const gboolean *) at ? g_strdup ("yes") : NULL;
    case TYPE_YEARS:
      return acies_years_to_string (*(const AciesYears *) at);
    case TYPE_RANGE:
      return acies_range_format (*(const AciesRange *) at, "-");
    case TYPE_FRACTION:
      return fraction->over != 0 ? g_strdup_printf ("%d/%d", fraction->times, fraction->over)
                                 : NULL;
    case TYPE_PRICE:
    case TYPE_VALUE:
      return *(const int *) at != ACIES_UNSET ? g_strdup_printf ("%d", *(const int *) at) : NULL;
    case TYPE_SHARE:
      return *(const AciesShare *) at != 0 ? g_strdup (share_ids[*(const AciesShare *) at]) : NULL;
    case TYPE_HOSTS:
      return *(const AciesHosts *) at != 0 ? g_strdup (hosts_ids[*(const AciesHosts *) at]) : NULL;
    default:
      return g_strdup (*(char *const *) at);
    }
}

static void
write_field (xmlNode *node, const Field *field, gconstpointer owner)
{
  g_autofree char *text = spell_field (field->type, (const char *) owner + field->offset);

  acies_xml_put_text (node, field->name, text);
}

/* The text of @node, where an indented line runs on from the one before unless xml:space forbids.
 */
static char *
take_prose (xmlNode *node)
{
  g_autoptr (GString) text = g_string_new (NULL);
  char *prose = NULL;

  for (xmlNode *child = node != NULL ? node->children : NULL; child != NULL; child = child->next)
    if (child->type == XML_TEXT_NODE || child->type == XML_CDATA_SECTION_NODE)
      {
        g_string_append (text, (const char *) child->content);
        xmlNodeSetContent (child, NULL);
      }

  if (node != NULL && xmlNodeGetSpacePreserve (node) == 1)
    {
      xmlRemoveProp (xmlHasNsProp (node, (const xmlChar *) "space", XML_XML_NAMESPACE));
      acies_set_text (&prose, text->str);
      return prose;
    }

  g_auto (GStrv) lines = g_strsplit (g_strstrip (text->str), "\n", -1);
  g_string_truncate (text, 0);
  for (gsize i = 0; lines[i] != NULL; i++)
    {
      if (i > 0)
        g_string_append_c (text, *lines[i] == ' ' && *lines[i - 1] != '\0' ? ' ' : '\n');
      g_string_append (text, g_strchug (lines[i]));
    }
  acies_set_text (&prose, text->str);
  return prose;
}

static void
add_prose (xmlNode *parent, const char *name, const char *text)
{
  acies_xml_add_text (parent, name, text);
  if (text != NULL && g_regex_match_simple ("\\A\\s|\\s\\z|\\n[^\\S\\n]", text, 0, 0))
    xmlNodeSetSpacePreserve (parent->last, 1);
}

static AciesItem *
add_item (Reader *reader, xmlNode *node, AciesItem *parent, AciesItemKind kind)
{
  if (++reader->items > ACIES_MAX_ITEMS)
    acies_xml_fail (reader->xml, node, ACIES_ERROR_TOO_LARGE, _ ("The list has more than %d items"),
                    ACIES_MAX_ITEMS);
  return acies_item_add (parent, kind, NULL);
}

static void
read_line (Reader *reader, xmlNode *node, AciesItem *line)
{
  g_autofree char *troop = acies_xml_take_text (node, "troop");

  line->replaces = take_key (reader->xml, node, "replaces-some");
  line->replaces_some = line->replaces != NULL;
  if (!line->replaces_some)
    line->replaces = take_key (reader->xml, node, "replaces");
  if (troop == NULL)
    return;

  /* A line may spell out its first profile itself. */
  AciesItem *profile = add_item (reader, node, line, ACIES_ITEM_PROFILE);
  for (gsize i = 0; i < G_N_ELEMENTS (item_fields); i++)
    if ((item_fields[i].kinds & (PROFILE | LINE)) == PROFILE)
      read_field (reader->xml, node, &item_fields[i], profile);
}

static void read_children (Reader *reader, xmlNode *node, AciesItem *parent);

static void
read_item (Reader *reader, xmlNode *node, AciesItem *item)
{
  for (gsize i = 0; i < G_N_ELEMENTS (item_fields); i++)
    if (item_fields[i].kinds & (1U << item->kind))
      read_field (reader->xml, node, &item_fields[i], item);
  if (item->key != NULL && !g_hash_table_add (reader->keys, item->key))
    acies_xml_fail (reader->xml, node, ACIES_ERROR_INVALID, _ ("The id “%s” is used twice"),
                    item->key);
  if (item->kind == ACIES_ITEM_NOTE)
    item->name = take_prose (node);
  if (item->kind == ACIES_ITEM_LINE)
    read_line (reader, node, item);
  read_children (reader, node, item);
  item->kept = acies_xml_take_rest (node);
}

static void
read_children (Reader *reader, xmlNode *node, AciesItem *parent)
{
  for (xmlNode *child = xmlFirstElementChild (node); child != NULL && reader->xml->error == NULL;
       child = xmlNextElementSibling (child))
    for (AciesItemKind kind = 0; kind < ACIES_N_ITEM_KINDS; kind++)
      if (acies_xml_is (child, acies_item_kind_get_id (kind)) && acies_item_can_hold (parent, kind))
        read_item (reader, acies_xml_take_node (child), add_item (reader, child, parent, kind));
}

static void
write_children (xmlNode *parent, const AciesItem *holder)
{
  for (guint i = 0; i < holder->children->len; i++)
    {
      const AciesItem *item = holder->children->pdata[i];
      const char *element = acies_item_kind_get_id (item->kind);

      if (item->kind == ACIES_ITEM_NOTE)
        add_prose (parent, element, item->name != NULL ? item->name : "");
      else
        acies_xml_add (parent, element);

      xmlNode *node = parent->last;
      for (gsize j = 0; j < G_N_ELEMENTS (item_fields); j++)
        if (item_fields[j].kinds & (1U << item->kind))
          write_field (node, &item_fields[j], item);
      acies_xml_put_text (node, item->replaces_some ? "replaces-some" : "replaces", item->replaces);
      write_children (node, item);
      acies_xml_put_rest (node, item->kept);
    }
}

AciesList *
acies_native_read_list (AciesXml *xml, xmlNode *node)
{
  AciesList *list = acies_list_new (NULL, NULL);
  g_autoptr (GHashTable) keys = g_hash_table_new (g_str_hash, g_str_equal);

  g_free (acies_xml_need_text (xml, node, "game"));
  for (gsize i = 0; i < G_N_ELEMENTS (header_fields); i++)
    read_field (xml, node, &header_fields[i], list);
  list->history = take_prose (acies_xml_take_child (node, "history"));
  read_children (&(Reader){ xml, keys }, node, list->page);
  list->kept = acies_xml_take_rest (node);
  acies_list_settle (list);
  return list;
}

void
acies_native_write_list (xmlNode *node, const AciesList *list)
{
  for (gsize i = 0; i < G_N_ELEMENTS (header_fields); i++)
    write_field (node, &header_fields[i], list);
  add_prose (node, "history", list->history);
  write_children (node, list->page);
  acies_xml_put_rest (node, list->kept);
}
