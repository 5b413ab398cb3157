#include "io/games/acies-game-reader.h"

#include <glib/gi18n.h>

#include "games/acies-games.h"
#include "io/xml/acies-limit-reader.h"

#define GAME_FORMAT_VERSION 1
#define MAX_FIGURE 1000

/* An id that the game must have once it is all read. */
typedef struct
{
  const char *file;
  const xmlNode *node;
  AciesKind kind;
  const char *id;
} Reference;

typedef struct
{
  AciesXml xml;
  AciesGame *game;
  GArray *references;
} Reader;

/* Where a figure comes from, as handed down from element to element. */
typedef struct
{
  AciesStanding standing;
  const AciesEntry *source;
} Origin;

static const char *const type_ids[ACIES_N_FIELD_TYPES] = {
  [ACIES_FIELD_NUMBER] = "number", [ACIES_FIELD_FLAG] = "flag",   [ACIES_FIELD_TEXT] = "text",
  [ACIES_FIELD_PROSE] = "prose",   [ACIES_FIELD_WORDS] = "words",
};

static void
refer (Reader *reader, const xmlNode *node, AciesKind kind, const char *id)
{
  Reference reference = { reader->xml.name, node, kind, id };

  if (kind != ACIES_N_KINDS && id != NULL)
    g_array_append_val (reader->references, reference);
}

static void
fail_unknown (Reader *reader, const xmlNode *node, AciesKind kind, const char *id)
{
  acies_xml_fail (&reader->xml, node, ACIES_ERROR_INVALID, _ ("The game has no <%s> called “%s”"),
                  acies_kind_get_id (kind), id);
}

static gboolean
take_edition (Reader *reader, xmlNode *node)
{
  g_auto (GStrv) editions = acies_xml_take_set (node, "edition");

  return editions == NULL
         || (reader->game->edition != NULL && acies_set_has (editions, reader->game->edition->id));
}

static Origin
take_origin (Reader *reader, xmlNode *node, Origin origin)
{
  g_autofree char *standing = acies_xml_take_text (node, "standing");
  g_autofree char *source = acies_xml_take_text (node, "source");

  if (standing != NULL && !acies_standing_parse (standing, &origin.standing))
    acies_xml_fail (&reader->xml, node, ACIES_ERROR_INVALID, _ ("“%s” is not a standing"),
                    standing);
  if (source != NULL)
    origin.source = acies_game_find (reader->game, ACIES_KIND_SOURCE, source);
  if (source != NULL && origin.source == NULL)
    fail_unknown (reader, node, ACIES_KIND_SOURCE, source);
  return origin;
}

/* The translation of no text at all is the catalogue's header. */
static char *
dup_translated (const char *text)
{
  return g_strdup (text != NULL && *text != '\0' ? _ (text) : text);
}

static GStrv
take_aliases (xmlNode *node)
{
  g_autofree char *name = acies_xml_take_text (node, "name");
  g_autofree char *aliases = acies_xml_take_text (node, "aliases");
  g_autofree char *all =
      g_strjoin ("|", name != NULL ? name : aliases, name != NULL ? aliases : NULL, NULL);

  return g_strsplit (all, "|", -1);
}

static void
read_figure (Reader *reader, xmlNode *node, const char *name, Origin origin, AciesEntry *entry)
{
  const AciesEntry *field = acies_game_find (reader->game, ACIES_KIND_FIELD, name);

  if (field == NULL)
    {
      fail_unknown (reader, node, ACIES_KIND_FIELD, name);
      return;
    }
  if (acies_entry_figure (entry, name) != NULL)
    {
      acies_xml_fail (&reader->xml, node, ACIES_ERROR_INVALID, _ ("“%s” is given twice"), name);
      return;
    }

  AciesFigure *figure = g_new0 (AciesFigure, 1);
  g_autofree char *text = acies_xml_need_text (&reader->xml, node, name);
  figure->key = g_strjoin ("/", entry->key, name, NULL);
  figure->field = field;
  figure->text = field->type == ACIES_FIELD_PROSE ? dup_translated (text) : g_strdup (text);
  figure->standing = origin.standing;
  figure->source = origin.source;
  g_ptr_array_add (entry->figures, figure);

  if (field->type == ACIES_FIELD_NUMBER)
    figure->number = acies_xml_take_number (&reader->xml, node, name, -MAX_FIGURE, MAX_FIGURE);
  else if (field->type == ACIES_FIELD_FLAG)
    figure->number = acies_xml_take_flag (&reader->xml, node, name);
  else if (field->type == ACIES_FIELD_WORDS)
    figure->words = acies_set_parse (text);
  else
    refer (reader, node, field->refers, figure->text);
  for (gsize i = 0; figure->words != NULL && figure->words[i] != NULL; i++)
    refer (reader, node, field->refers, figure->words[i]);
}

/* Every attribute that has not been taken is a figure. */
static void
read_figures (Reader *reader, xmlNode *node, Origin origin, AciesEntry *entry)
{
  for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
    if (attribute->_private == NULL)
      read_figure (reader, node, (const char *) attribute->name, origin, entry);
}

static void
read_limit (Reader *reader, xmlNode *node, Origin origin, const AciesEntry *rule)
{
  static const AciesKind kinds[ACIES_N_FACETS] = {
    [ACIES_FACET_TROOP] = ACIES_KIND_TROOP,     [ACIES_FACET_CATEGORY] = ACIES_KIND_CATEGORY,
    [ACIES_FACET_QUALITY] = ACIES_KIND_QUALITY, [ACIES_FACET_OPTION] = ACIES_N_KINDS,
    [ACIES_FACET_GRADE] = ACIES_KIND_GRADE,     [ACIES_FACET_RANK] = ACIES_N_KINDS,
    [ACIES_FACET_COMMAND] = ACIES_KIND_STATUS,  [ACIES_FACET_LINE] = ACIES_N_KINDS,
    [ACIES_FACET_ALLY] = ACIES_N_KINDS,         [ACIES_FACET_LEADER] = ACIES_N_KINDS,
    [ACIES_FACET_PLACE] = ACIES_N_KINDS,
  };
  AciesLimit *limit = acies_limit_read (&reader->xml, node, rule->id);

  limit->standing = origin.standing;
  limit->source = origin.source != NULL ? g_strdup (origin.source->name) : NULL;
  g_ptr_array_add (reader->game->limits, limit);
  for (gsize i = 0; limit->formats != NULL && limit->formats[i] != NULL; i++)
    refer (reader, node, ACIES_KIND_FORMAT, limit->formats[i]);
  for (guint i = 0; limit->amount.match != NULL && i < limit->amount.match->len; i++)
    {
      const AciesTerm *term = &g_array_index (limit->amount.match, AciesTerm, i);

      for (gsize j = 0; term->values[j] != NULL; j++)
        refer (reader, node, kinds[term->facet], term->values[j]);
    }
}

static void read_entry (Reader *reader, xmlNode *node, AciesEntry *parent);

static void
read_child (Reader *reader, xmlNode *node, AciesEntry *entry)
{
  Origin origin = { entry->standing, entry->source };

  if (!take_edition (reader, node))
    return;
  if (acies_xml_is (node, "figures"))
    read_figures (reader, node, take_origin (reader, node, origin), entry);
  else if (acies_xml_is (node, "limit") && entry->kind == ACIES_KIND_RULE)
    read_limit (reader, node, take_origin (reader, node, origin), entry);
  else
    read_entry (reader, node, entry);
}

static void
read_entry (Reader *reader, xmlNode *node, AciesEntry *parent)
{
  AciesKind kind = acies_kind_parse ((const char *) node->name);
  if (kind == ACIES_N_KINDS)
    {
      acies_xml_fail (&reader->xml, node, ACIES_ERROR_INVALID, _ ("<%s> is not part of a game"),
                      (const char *) node->name);
      return;
    }

  g_autofree char *id = acies_xml_need_text (&reader->xml, node, "id");
  if ((parent != NULL ? acies_entry_child (parent, kind, id)
                      : acies_game_find (reader->game, kind, id))
      != NULL)
    {
      acies_xml_fail (&reader->xml, node, ACIES_ERROR_INVALID, _ ("“%s” is given twice"), id);
      return;
    }

  AciesEntry *entry = acies_entry_new (kind, id, parent);
  Origin origin = take_origin (reader, node,
                               parent != NULL ? (Origin){ parent->standing, parent->source }
                                              : (Origin){ ACIES_STANDING_REPORTED });
  g_autofree char *note = acies_xml_take_text (node, "note");
  gboolean is_offer = parent != NULL && (kind == ACIES_KIND_OPTION || kind == ACIES_KIND_QUALITY);

  entry->standing = origin.standing;
  entry->source = origin.source;
  entry->plain_name = acies_xml_take_text (node, "name");
  entry->name = dup_translated (entry->plain_name);
  entry->note = dup_translated (note);
  entry->aliases = take_aliases (node);
  if (is_offer)
    refer (reader, node, kind, entry->id);
  else if (entry->name == NULL)
    {
      entry->name = g_strdup (id);
      entry->plain_name = g_strdup (id);
    }
  if (kind == ACIES_KIND_FIELD)
    {
      g_autofree char *refers = acies_xml_take_text (node, "refers");

      entry->type = acies_xml_take_choice (&reader->xml, node, "type", type_ids,
                                           ACIES_N_FIELD_TYPES, ACIES_FIELD_NUMBER);
      entry->refers = acies_kind_parse (refers);
    }
  read_figures (reader, node, origin, entry);
  for (xmlNode *child = xmlFirstElementChild (node); child != NULL;
       child = xmlNextElementSibling (child))
    read_child (reader, child, entry);

  if (parent != NULL)
    g_ptr_array_add (parent->children, entry);
  else
    acies_game_add (reader->game, entry);
}

/* Sources and fields come first, since all else names them; then editions, which filter the rest.
 */
typedef enum
{
  PASS_DECLARATIONS,
  PASS_FALLBACKS, /* Shared fields that a game may have declared for itself. */
  PASS_EDITIONS,
  PASS_ENTRIES
} Pass;

static Pass
pass_of (const xmlNode *node)
{
  if (acies_xml_is (node, "field") && xmlHasProp (node, BAD_CAST "fallback") != NULL)
    return PASS_FALLBACKS;
  if (acies_xml_is (node, "source") || acies_xml_is (node, "field"))
    return PASS_DECLARATIONS;
  return acies_xml_is (node, "edition") ? PASS_EDITIONS : PASS_ENTRIES;
}

static void
read_header (Reader *reader, xmlNode *root)
{
  AciesGame *game = reader->game;
  gboolean is_game = acies_xml_is (root, "game") && game->id == NULL;

  if (!is_game && !acies_xml_is (root, "part"))
    acies_xml_fail (&reader->xml, root, ACIES_ERROR_INVALID,
                    _ ("A game has one <game> file, and the others are <part> files"));
  acies_xml_take_version (&reader->xml, root, GAME_FORMAT_VERSION);
  if (!is_game)
    return;

  g_autofree char *procedures = acies_xml_take_text (root, "procedures");
  game->id = acies_xml_need_text (&reader->xml, root, "id");
  game->name = acies_xml_need_text (&reader->xml, root, "name");
  game->unit = acies_xml_need_text (&reader->xml, root, "unit");
  game->aliases = take_aliases (root);
  game->revision = (int) acies_xml_take_int (&reader->xml, root, "revision", 0, G_MAXINT);
  if (acies_games_find_procedures (procedures) != NULL)
    game->procedures = acies_games_find_procedures (procedures);
  else if (procedures != NULL)
    acies_xml_fail (&reader->xml, root, ACIES_ERROR_NOT_FOUND,
                    _ ("Acies has no procedures called “%s”"), procedures);
}

static gboolean
is_declared (const AciesGame *game, const xmlNode *field)
{
  xmlChar *id = xmlGetProp (field, BAD_CAST "id");
  gboolean declared = acies_game_find (game, ACIES_KIND_FIELD, (const char *) id) != NULL;

  xmlFree (id);
  return declared;
}

static void
read_pass (Reader *reader, const GPtrArray *parts, const GPtrArray *docs, Pass pass)
{
  for (guint i = 0; i < docs->len && reader->xml.error == NULL; i++)
    {
      xmlNode *root = xmlDocGetRootElement (docs->pdata[i]);

      reader->xml.name = ((AciesGamePart *) parts->pdata[i])->name;
      if (pass == PASS_DECLARATIONS)
        read_header (reader, root);
      for (xmlNode *node = xmlFirstElementChild (root); node != NULL;
           node = xmlNextElementSibling (node))
        if (pass_of (node) == pass && take_edition (reader, node)
            && !(pass == PASS_FALLBACKS && is_declared (reader->game, node)))
          read_entry (reader, node, NULL);
    }
}

static gboolean
choose_edition (AciesGame *game, const char *file, const char *edition, GError **error)
{
  const GPtrArray *editions = game->entries[ACIES_KIND_EDITION];

  if (game->id == NULL || editions->len == 0)
    {
      g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
                   _ ("%s: A game needs a <game> file with at least one <edition>"), file);
      return FALSE;
    }
  game->edition = edition != NULL ? acies_game_find (game, ACIES_KIND_EDITION, edition)
                                  : acies_game_get_usual (game, ACIES_KIND_EDITION);
  if (game->edition != NULL)
    return TRUE;

  g_autoptr (GString) known = g_string_new (NULL);
  for (guint i = 0; i < editions->len; i++)
    g_string_append_printf (known, "%s%s", i > 0 ? ", " : "",
                            ((AciesEntry *) editions->pdata[i])->id);
  g_set_error (error, ACIES_ERROR, ACIES_ERROR_NOT_FOUND, _ ("%s has no edition “%s”; it has: %s"),
               game->name, edition, known->str);
  return FALSE;
}

static void
check_references (Reader *reader)
{
  for (guint i = 0; i < reader->references->len && reader->xml.error == NULL; i++)
    {
      const Reference *reference = &g_array_index (reader->references, Reference, i);

      reader->xml.name = reference->file;
      if (acies_game_find (reader->game, reference->kind, reference->id) == NULL)
        fail_unknown (reader, reference->node, reference->kind, reference->id);
    }
}

AciesGame *
acies_game_read (const GPtrArray *parts, const char *edition, GError **error)
{
  g_autoptr (GPtrArray) docs = g_ptr_array_new_with_free_func ((GDestroyNotify) xmlFreeDoc);
  g_autoptr (GArray) references = g_array_new (FALSE, FALSE, sizeof (Reference));
  g_autoptr (AciesGame) game = acies_game_new ();
  Reader reader = { .game = game, .references = references };

  for (guint i = 0; i < parts->len; i++)
    {
      const AciesGamePart *part = parts->pdata[i];
      xmlDoc *doc = acies_xml_parse (part->bytes, part->name, error);

      if (doc == NULL)
        return NULL;
      g_ptr_array_add (docs, doc);
    }

  read_pass (&reader, parts, docs, PASS_DECLARATIONS);
  read_pass (&reader, parts, docs, PASS_FALLBACKS);
  read_pass (&reader, parts, docs, PASS_EDITIONS);
  if (!acies_xml_finish (&reader.xml, error)
      || !choose_edition (game, reader.xml.name, edition, error))
    return NULL;
  read_pass (&reader, parts, docs, PASS_ENTRIES);
  check_references (&reader);
  return acies_xml_finish (&reader.xml, error) ? g_steal_pointer (&game) : NULL;
}
