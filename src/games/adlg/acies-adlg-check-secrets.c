#include <glib/gi18n.h>

#include "games/adlg/acies-adlg-ambush.h"
#include "games/adlg/acies-adlg-setup.h"
#include "rules/army/acies-troops.h"
#include "setup/battle/acies-secrets.h"
#include "setup/deploy/acies-zones.h"

/* One side's secrets being checked. */
typedef struct
{
  const AciesCheckContext *context;
  const AciesGame *game;
  const AciesSide *side;
  AciesRole role;
  AciesChecker checker;
} Review;

/* One of its markers. */
typedef struct
{
  const AciesAmbush *ambush;
  const char *name;
} Marker;

static gboolean
is_barred (const AciesGame *game, const char *rule, const AciesUnit *unit)
{
  const AciesEntry *category = acies_unit_get_category (game, unit);

  return category != NULL
         && acies_set_has (
             acies_entry_words (acies_game_find (game, ACIES_KIND_RULE, rule), "categories"),
             category->id);
}

/* An included general is with the first unit of his row, which is the last to hide. */
static gboolean
hides_chief (const Review *review, const AciesCommand *command, AciesId subject)
{
  const AciesUnit *host = acies_find_host (review->game, command);

  return command->general != NULL && command->general->chief
         && (subject == command->general->id
             || (host != NULL && subject == host->id
                 && command->id != review->side->plan.flank_march.command
                 && acies_side_count_present (review->side, subject) == 0));
}

static void
check_contents (const Review *review, Marker marker)
{
  const AciesAmbush *ambush = marker.ambush;
  const AciesCommand *first = acies_side_get_ambusher (review->side, ambush);

  for (guint i = 0; i < ambush->hidden->len; i++)
    {
      AciesId subject = g_array_index (ambush->hidden, AciesHidden, i).subject;
      AciesArmy *army;
      const AciesCommand *command = acies_side_find_command (review->side, subject, &army);
      const AciesUnit *unit = acies_army_find_unit (army, subject, NULL);
      g_autofree char *name = acies_side_name_part (review->game, review->side, subject);

      if (hides_chief (review, command, subject))
        acies_checker_add (&review->checker, "ambush.chief", ambush->id,
                           _ ("%s holds the commander-in-chief, who may not hide."), marker.name);
      if (unit != NULL && is_barred (review->game, "ambush.troops", unit))
        acies_checker_add (&review->checker, "ambush.troops", ambush->id,
                           _ ("%s holds “%s”, which may not hide."), marker.name, name);
      if (command->id == review->side->plan.flank_march.command)
        acies_checker_add (&review->checker, "ambush.group", ambush->id,
                           _ ("%s holds “%s”, whose corps is on a flank march."), marker.name,
                           name);
      else if (command != first)
        acies_checker_add (
            &review->checker, "ambush.group", ambush->id,
            _ ("%s holds “%s” with troops of another corps; they must form one group."),
            marker.name, name);
    }
}

/* An author's zones add to the ground where the game allows an ambush. */
static gboolean
is_in_drawn_zone (const Review *review, Marker marker)
{
  const AciesBattle *battle = review->context->battle;
  guint side = acies_battle_get_side (battle, review->role);
  g_autoptr (GPtrArray) zones = acies_zones_list (review->game, battle);
  g_autoptr (GPtrArray) open = acies_zones_list_open (
      zones, side, acies_side_get_ambusher (review->side, marker.ambush), NULL);
  g_autoptr (AciesShape) shape = acies_shape_new_box (acies_ambush_get_box (marker.ambush));

  return acies_zones_are_drawn (battle, side) && acies_zones_hold (open, battle->board, shape);
}

static void
check_place (const Review *review, Marker marker, const AciesAmbushParty *party)
{
  const AciesGround *ground = review->context->ground;
  AciesBox place = acies_ambush_get_box (marker.ambush);
  AciesId id = marker.ambush->id;
  guint most = (guint) acies_adlg_figure (review->game, "ambush.size", "most");

  if (party->units > most)
    acies_checker_add (&review->checker, "ambush.size", id,
                       ngettext ("%s holds %u unit; it may hold %u.",
                                 "%s holds %u units; it may hold %u.", party->units),
                       marker.name, party->units, most);

  if (!acies_adlg_is_in_ambush_zone (ground, review->role, party, place)
      && !is_in_drawn_zone (review, marker))
    acies_checker_add (&review->checker, "ambush.zone", id,
                       _ ("%s must be on the table and, there, within %g UD of its own edge."),
                       marker.name,
                       acies_adlg_get_ambush_depth (ground, review->role, party, place));
  else if (!acies_adlg_is_hidden (ground, review->role, party, place))
    acies_checker_add (
        &review->checker, "ambush.hidden", id,
        _ ("%s is not hidden: it must be in terrain that hides its troops, or behind a wood, plantation, village or hill and unseen from the enemy’s zones."),
        marker.name);
  else if (party->units <= most
           && !acies_adlg_party_fits (ground, review->role, party, marker.ambush->centre))
    acies_checker_add (
        &review->checker, "ambush.fit", id,
        _ ("%s seems to have too little room for all its units to stay out of sight."),
        marker.name);
}

static void
widen (AciesBox *span, AciesBox box)
{
  span->x0 = MIN (span->x0, box.x0);
  span->x1 = MAX (span->x1, box.x1);
}

/* The stretch of the table's width under the bases and ambushes of @command; inside out for none.
 */
static AciesBox
get_span (const Review *review, const AciesCommand *command)
{
  AciesBox span = { .x0 = ACIES_MAX_LENGTH, .x1 = -ACIES_MAX_LENGTH };

  for (guint i = 0; i < review->context->bases->len; i++)
    if (((AciesBase *) review->context->bases->pdata[i])->command == command)
      widen (&span, acies_shape_get_bounds (review->context->shapes->pdata[i]));
  for (guint i = 0; i < review->side->plan.ambushes->len; i++)
    if (acies_side_get_ambusher (review->side, review->side->plan.ambushes->pdata[i]) == command)
      widen (&span, acies_ambush_get_box (review->side->plan.ambushes->pdata[i]));
  return span;
}

/* A corps's rectangle holds its ambushes too. */
static void
check_frontage (const Review *review, Marker marker)
{
  const AciesCommand *own = acies_side_get_ambusher (review->side, marker.ambush);
  g_autoptr (GPtrArray) commands = acies_side_list_commands (review->side);
  AciesBox place = acies_ambush_get_box (marker.ambush);
  guint rank;

  if (!g_ptr_array_find (commands, own, &rank))
    return;

  double middle = acies_box_get_centre (get_span (review, own)).x;
  for (guint i = 0; i < commands->len; i++)
    {
      const AciesCommand *other = commands->pdata[i];
      AciesBox span = get_span (review, other);
      gboolean to_left = review->side->plan.order->len > 0
                             ? (i < rank) == (review->role == ACIES_ROLE_DEFENDER)
                             : acies_box_get_centre (span).x < middle;
      double over = to_left ? span.x1 - place.x0 : place.x1 - span.x0;

      if (other == own || over <= ACIES_TOUCHING)
        continue;

      g_autofree char *name = acies_side_name_part (review->game, review->side, other->id);
      acies_checker_add (&review->checker, "ambush.corps", marker.ambush->id,
                         _ ("%s stretches its corps %g UD into the frontage of %s."), marker.name,
                         acies_length_shown (over), name);
      return;
    }
}

static void
check_ambush (const Review *review, guint index)
{
  g_autofree char *name =
      g_strdup_printf (_ ("%s’s ambush %u"), acies_role_get_name (review->role), index + 1);
  Marker marker = { review->side->plan.ambushes->pdata[index], name };
  g_auto (AciesAmbushParty) party =
      acies_adlg_get_party (review->game, review->side, marker.ambush);
  guint most = acies_adlg_count_markers (review->game, review->side);

  if (index >= most)
    acies_checker_add (&review->checker, "ambush.markers", marker.ambush->id,
                       ngettext ("%s is too many: the army may place %u marker.",
                                 "%s is too many: the army may place %u markers.", most),
                       name, most);
  check_contents (review, marker);
  check_place (review, marker, &party);
  if (!acies_zones_are_drawn (review->context->battle,
                              acies_battle_get_side (review->context->battle, review->role)))
    check_frontage (review, marker);
}

/* The coast or impassable river on the table's left or right, or NULL. */
static const AciesFeature *
find_barrier (const AciesGround *ground, gboolean right)
{
  for (guint i = 0; i < ground->features->len; i++)
    {
      const AciesFeature *feature = ground->features->pdata[i];
      double x = acies_box_get_centre (acies_shape_get_bounds (feature->shape)).x;

      if (feature->is_water && acies_entry_flag (feature->going, "barred")
          && right == (x > ground->table.x1 / 2))
        return feature;
    }
  return NULL;
}

gboolean
acies_adlg_flank_is_open (const AciesGround *ground, AciesRole role, gboolean right)
{
  return find_barrier (ground, right == (role == ACIES_ROLE_DEFENDER)) == NULL;
}

gboolean
acies_adlg_may_march (const AciesGame *game, const AciesCommand *command)
{
  for (guint i = 0; i < command->units->len; i++)
    if (is_barred (game, "flank-march.troops", command->units->pdata[i]))
      return FALSE;
  return command->general == NULL || !command->general->chief;
}

static void
check_march (const Review *review, const AciesCommand *command)
{
  g_autofree char *name = acies_side_name_part (review->game, review->side, command->id);
  const AciesFeature *barrier =
      find_barrier (review->context->ground, review->side->plan.flank_march.by_right
                                                 == (review->role == ACIES_ROLE_DEFENDER));

  if (command->general != NULL && command->general->chief)
    acies_checker_add (&review->checker, "flank-march.chief", command->id,
                       _ ("%s is the commander-in-chief’s, and may not make a flank march."), name);
  if (barrier != NULL)
    acies_checker_add (&review->checker, "flank-march.side", command->id,
                       _ ("%s cannot march by that flank, which the %s closes."), name,
                       barrier->name);
  for (guint i = 0; i < command->units->len; i++)
    if (is_barred (review->game, "flank-march.troops", command->units->pdata[i]))
      {
        g_autofree char *troops = acies_unit_dup_label (review->game, command->units->pdata[i]);

        acies_checker_add (&review->checker, "flank-march.troops", command->id,
                           _ ("%s has “%s”, which may not make a flank march."), name, troops);
      }
}

void
acies_adlg_check_secrets (const AciesCheckContext *context)
{
  for (guint index = 0; index < ACIES_N_SIDES; index++)
    {
      const AciesSide *side = &context->battle->sides[index];
      const AciesCommand *marching =
          acies_side_find_command (side, side->plan.flank_march.command, NULL);
      AciesId army = side->armies->len > 0 ? ((AciesArmy *) side->armies->pdata[0])->id : 0;
      Review review = { context,
                        context->game,
                        side,
                        acies_battle_get_role (context->battle, index),
                        { context->game, context->report, ACIES_TOPIC_DEPLOYMENT, army } };

      for (guint i = 0; i < side->plan.ambushes->len; i++)
        check_ambush (&review, i);
      if (marching != NULL)
        check_march (&review, marching);
    }
}
