#include "rules/game/acies-corrections.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_FIGURE 100
#define MOST_LETTERS 200

/* What a key names. */
typedef struct
{
  AciesEntry *top;
  AciesKind child_kind;    /* ACIES_N_KINDS when the figure is the top entry's own. */
  const AciesEntry *named; /* The child or, for an offer, the quality or option that it is of. */
  const AciesEntry *field;
} Place;

static gboolean
locate (const AciesGame *game, const char *key, Place *place)
{
  g_auto (GStrv) parts = g_strsplit (key, "/", -1);
  guint length = g_strv_length (parts);

  if ((length != 3 && length != 5) || acies_kind_parse (parts[0]) == ACIES_N_KINDS)
    return FALSE;
  *place = (Place){ (AciesEntry *) acies_game_find (game, acies_kind_parse (parts[0]), parts[1]),
                    length == 5 ? acies_kind_parse (parts[2]) : ACIES_N_KINDS, NULL,
                    acies_game_find (game, ACIES_KIND_FIELD, parts[length - 1]) };
  if (place->top == NULL || place->field == NULL || length == 3)
    return place->top != NULL && place->field != NULL;

  gboolean is_offer =
      place->top->kind == ACIES_KIND_TROOP
      && (place->child_kind == ACIES_KIND_QUALITY || place->child_kind == ACIES_KIND_OPTION);
  place->named = is_offer ? acies_game_find (game, place->child_kind, parts[3])
                          : acies_entry_child (place->top, place->child_kind, parts[3]);
  return place->named != NULL;
}

static gboolean
read_number (const AciesEntry *field, const char *text, double *number, GError **error)
{
  g_autofree char *plain = g_strdelimit (g_strdup (text), ",", '.');
  double least = acies_entry_number (field, "lowest");
  double most = acies_entry_figure (field, "highest") != NULL
                    ? acies_entry_number (field, "highest")
                    : MOST_FIGURE;
  gboolean whole = !acies_entry_flag (field, "fractional");
  char *end;

  *number = g_ascii_strtod (plain, &end);
  if (end != plain && *end == '\0' && *number >= least && *number <= most
      && (!whole || *number == floor (*number)))
    return TRUE;
  g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
               whole ? _ ("“%s” is not a whole number from %g to %g")
                     : _ ("“%s” is not a number from %g to %g"),
               text, least, most);
  return FALSE;
}

static gboolean
read_value (const AciesEntry *field, const char *text, double *number, GError **error)
{
  if (field->type == ACIES_FIELD_NUMBER)
    return read_number (field, text, number, error);
  *number = field->type == ACIES_FIELD_FLAG && g_str_equal (text, "yes");
  if (field->type == ACIES_FIELD_FLAG ? *number != 0
                                      : *text != '\0' && g_utf8_strlen (text, -1) <= MOST_LETTERS)
    return TRUE;
  g_set_error (error, ACIES_ERROR, ACIES_ERROR_INVALID,
               field->type == ACIES_FIELD_FLAG ? _ ("A rule is switched off with “yes”")
                                               : _ ("The text must have from 1 to 200 letters"));
  return FALSE;
}

static gboolean
read_correction (const AciesGame *game, const char *key, const char *text, Place *place,
                 double *number, GError **error)
{
  if (locate (game, key, place) && acies_field_is_correctable (place->field))
    return read_value (place->field, text, number, error);
  g_set_error (error, ACIES_ERROR, ACIES_ERROR_NOT_FOUND, _ ("%s has no figure “%s” to change"),
               game->name, key);
  return FALSE;
}

static AciesEntry *
ensure_entry (const Place *place, AciesStanding standing)
{
  if (place->named == NULL)
    return place->top;

  AciesEntry *entry =
      (AciesEntry *) acies_entry_child (place->top, place->child_kind, place->named->id);
  if (entry == NULL)
    {
      entry = acies_entry_new (place->child_kind, place->named->id, place->top);
      entry->aliases = g_new0 (char *, 1);
      entry->standing = standing;
      g_ptr_array_add (place->top->children, entry);
    }
  return entry;
}

gboolean
acies_field_is_correctable (const AciesEntry *field)
{
  return (field->type == ACIES_FIELD_NUMBER || field->type == ACIES_FIELD_PROSE
          || g_str_equal (field->id, ACIES_FIELD_OFF))
         && !acies_entry_flag (field, "fixed");
}

gboolean
acies_game_check_correction (const AciesGame *game, const char *key, const char *text,
                             GError **error)
{
  double number;
  Place place;

  return read_correction (game, key, text, &place, &number, error);
}

gboolean
acies_game_correct (AciesGame *game, const char *key, const char *text, AciesStanding standing,
                    GError **error)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  double number;
  Place place;

  if (!read_correction (game, key, text, &place, &number, error))
    return FALSE;

  AciesFigure *figure = g_hash_table_lookup (game->figures, key);
  if (figure == NULL)
    {
      figure = g_new0 (AciesFigure, 1);
      figure->key = g_strdup (key);
      figure->field = place.field;
      g_ptr_array_add (ensure_entry (&place, standing)->figures, figure);
      g_hash_table_insert (game->figures, figure->key, figure);
    }
  acies_set_text (&figure->text, place.field->type == ACIES_FIELD_NUMBER
                                     ? g_ascii_formatd (digits, sizeof digits, "%g", number)
                                     : text);
  figure->number = number;
  figure->standing = standing;
  figure->source = NULL;
  return TRUE;
}

char *
acies_game_name_figure (const AciesGame *game, const char *key)
{
  Place place;

  if (!locate (game, key, &place))
    return g_strdup (key);
  if (place.named == NULL)
    return g_strdup_printf ("%s: %s", place.top->name, place.field->name);
  return g_strdup_printf ("%s, %s: %s", place.top->name, place.named->name, place.field->name);
}

char *
acies_game_describe_house_rules (const AciesGame *game)
{
  g_auto (GStrv) rules = NULL;
  GHashTableIter iter;
  gpointer value;

  g_hash_table_iter_init (&iter, game->figures);
  while (g_hash_table_iter_next (&iter, NULL, &value))
    {
      const AciesFigure *figure = value;

      if (figure->standing != ACIES_STANDING_HOUSE)
        continue;

      g_autofree char *name = acies_game_name_figure (game, figure->key);
      g_autofree char *rule = g_strjoin (
          " ", name, figure->field->type != ACIES_FIELD_FLAG ? figure->text : NULL, NULL);
      acies_set_add (&rules, rule);
    }
  if (rules == NULL)
    return NULL;

  g_autofree char *all = g_strjoinv ("; ", rules);
  return g_strdup_printf (_ ("House rules: %s."), all);
}

gboolean
acies_game_rule_is_off (const AciesGame *game, const char *id)
{
  return acies_entry_flag (acies_game_find (game, ACIES_KIND_RULE, id), ACIES_FIELD_OFF);
}

void
acies_event_take_corrections (AciesEvent *event, const AciesGame *game)
{
  g_autoptr (GList) keys =
      g_list_sort (g_hash_table_get_keys (game->figures), (GCompareFunc) strcmp);

  g_ptr_array_set_size (event->rulings, 0);
  for (const GList *key = keys; key != NULL; key = key->next)
    {
      const AciesFigure *figure = g_hash_table_lookup (game->figures, key->data);

      if (figure->standing == ACIES_STANDING_BOOK || figure->standing == ACIES_STANDING_HOUSE)
        acies_event_add_ruling (event, figure->key, figure->text, figure->standing);
    }
}
