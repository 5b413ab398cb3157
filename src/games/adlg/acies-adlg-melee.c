#include "games/adlg/acies-adlg-melee.h"

#include <glib/gi18n.h>

#include "rules/army/acies-troops.h"

typedef struct _Fighter Fighter;

struct _Fighter
{
  const AciesUnit *unit;
  const AciesEntry *troop;
  const AciesEntry *category;
  const Fighter *enemy;
  gboolean attacks;
  gboolean faces;   /* Its enemy is to its front, where its abilities work. */
  gboolean in_open; /* The ground is open going for it. */
  int first;        /* Its factor in the first round, */
  int later;        /* and in the others. */
  gboolean destroyed;
  int armour;
};

typedef struct
{
  const AciesGame *game;
  const AciesMatchUp *match_up;
  AciesOutcome *outcome;
} Melee;

/* How closely the figure @field of @troop names @whom: 3 by troop, 2 by category, 1 as foot or
 * mounted, and 0 not at all. */
static int
names (const AciesEntry *troop, const char *field, const Fighter *whom)
{
  char *const *words = acies_entry_words (troop, field);

  if (whom->troop == NULL || whom->category == NULL)
    return 0;
  if (acies_set_has (words, whom->troop->id))
    return 3;
  if (acies_set_has (words, whom->category->id))
    return 2;
  return acies_set_has (words, acies_entry_flag (whom->category, "mounted") ? "mounted" : "foot");
}

/* Whether the enemy has the figure @field, and it makes no exception of @fighter. */
static gboolean
is_caught_by (const Fighter *fighter, const char *field)
{
  return acies_entry_figure (fighter->enemy->troop, field) != NULL
         && !names (fighter->enemy->troop, field, fighter);
}

static void
tell (const Melee *melee, const Fighter *fighter, const char *label, const char *value)
{
  g_autofree char *whose =
      g_strdup_printf (fighter->attacks ? _ ("Attacker: %s") : _ ("Defender: %s"), label);

  acies_tallies_add (melee->outcome->sums, whose, "%s", value);
}

static void
add (const Melee *melee, Fighter *fighter, const char *label, int amount, gboolean lasts)
{
  g_autofree char *figure = acies_format_signed (amount);
  g_autofree char *once = g_strdup_printf (_ ("%s, first round"), figure);

  fighter->first += amount;
  fighter->later += lasts ? amount : 0;
  tell (melee, fighter, label, lasts ? figure : once);
}

static int
find_factor (const Fighter *fighter)
{
  const struct
  {
    const char *field;
    int factor;
    gboolean applies;
  } lines[] = {
    { "plus-two", 2, TRUE },
    { "plus-two-open", 2, fighter->in_open },
    { "plus-one", 1, TRUE },
    { "plus-one-open", 1, fighter->in_open },
    { "plus-one-flank", 1, !fighter->enemy->faces },
    { "plus-none", 0, TRUE },
  };
  int closest = 0;
  int factor = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      int closeness = lines[i].applies ? names (fighter->troop, lines[i].field, fighter->enemy) : 0;

      if (closeness > closest)
        {
          closest = closeness;
          factor = lines[i].factor;
        }
    }
  return factor;
}

/* Whether the spears of @fighter are set against its enemy. */
static gboolean
braces (const Fighter *fighter)
{
  return fighter->faces && acies_entry_flag (fighter->troop, "spear-rule")
         && acies_entry_flag (fighter->enemy->category, "mounted")
         && !acies_entry_flag (fighter->enemy->category, "unstoppable");
}

static gboolean
meets_wagons (const Fighter *fighter)
{
  return fighter->enemy->faces && acies_entry_flag (fighter->enemy->troop, "wagon-rule")
         && !acies_entry_flag (fighter->category, "unstoppable");
}

static gboolean
has_impact (const Melee *melee, const Fighter *fighter)
{
  int against = names (fighter->troop, "impact-against", fighter->enemy);
  int except = names (fighter->troop, "impact-except", fighter->enemy);

  return against > except
         || (except == 0 && acies_unit_sum (melee->game, fighter->unit, "impact") > 0);
}

static void
add_impact (const Melee *melee, Fighter *fighter)
{
  const AciesEntry *impact = acies_game_find (melee->game, ACIES_KIND_OPTION, "impact");
  const char *name = acies_game_name_of (melee->game, ACIES_KIND_OPTION, "impact");
  const Fighter *enemy = fighter->enemy;
  gboolean parried = enemy->faces && acies_entry_flag (enemy->troop, "sword-rule")
                     && acies_entry_flag (fighter->troop, "sword-rule")
                     && acies_unit_has_option (melee->game, fighter->unit, "impetuous");
  gboolean mown = enemy->faces && acies_entry_flag (enemy->troop, "mows-once")
                  && !acies_entry_flag (fighter->category, "unstoppable");
  gboolean yields = braces (fighter) && acies_entry_flag (fighter->troop, "spear-yields")
                    && has_impact (melee, enemy);

  if (parried || mown || yields || braces (enemy) || meets_wagons (fighter))
    tell (melee, fighter, name, _ ("cancelled"));
  else if (!fighter->in_open && acies_entry_flag (fighter->category, "mounted"))
    tell (melee, fighter, name, _ ("only in the open"));
  else
    add (melee, fighter, name, acies_entry_int (impact, "impact"), FALSE);
}

static gboolean
has_first_round_bonus (const Fighter *fighter)
{
  if (acies_entry_flag (fighter->troop, "only-charged") && fighter->attacks)
    return FALSE;
  if (acies_entry_flag (fighter->troop, "first-round-open") && !fighter->in_open)
    return FALSE;
  return braces (fighter) || names (fighter->troop, "first-round", fighter->enemy);
}

static void
add_abilities (const Melee *melee, Fighter *fighter)
{
  const char *javelin = acies_game_name_of (melee->game, ACIES_KIND_OPTION, "javelin");
  int thrown = (int) acies_unit_sum (melee->game, fighter->unit, "thrown");

  if (has_impact (melee, fighter)
      || (braces (fighter) && !acies_entry_flag (fighter->troop, "only-charged")))
    add_impact (melee, fighter);
  else if (has_first_round_bonus (fighter))
    add (melee, fighter, _ ("its bonus against these troops"), 1, FALSE);
  if (thrown > 0 && meets_wagons (fighter))
    tell (melee, fighter, javelin, _ ("cancelled"));
  else if (thrown > 0)
    add (melee, fighter, javelin, thrown, FALSE);
}

/* Such as an incendiary's against elephants. */
static void
add_weapons (const Melee *melee, Fighter *fighter)
{
  for (char **id = fighter->unit->options; id != NULL && *id != NULL; id++)
    {
      const AciesEntry *option = acies_game_find (melee->game, ACIES_KIND_OPTION, *id);

      if (names (option, "plus-one", fighter->enemy))
        add (melee, fighter, option->name, 1, TRUE);
    }
}

static void
add_circumstances (const Melee *melee, Fighter *fighter)
{
  const AciesEntry *figures = acies_game_find (melee->game, ACIES_KIND_TERM, "match-ups");
  char *const *circumstances = melee->match_up->circumstances;

  if (!fighter->enemy->faces)
    add (melee, fighter, _ ("on a flank or the rear"), acies_entry_int (figures, "flank"), TRUE);
  if (acies_ratings_get (circumstances, fighter->attacks ? "attacker-higher" : "defender-higher")
      != NULL)
    add (melee, fighter, _ ("higher ground"), acies_entry_int (figures, "higher"), TRUE);
  if (acies_ratings_get (circumstances, fighter->attacks ? "attacker-led" : "defender-led") != NULL)
    add (melee, fighter, _ ("a commander"), acies_entry_int (figures, "led"), TRUE);
}

/* What changes the roll or the result is named, and not summed. */
static void
add_labels (const Melee *melee, const Fighter *fighter)
{
  g_autoptr (GPtrArray) labels = acies_unit_list_labels (melee->game, fighter->unit);
  g_autoptr (GString) text =
      g_string_new (fighter->armour > fighter->enemy->armour ? _ ("better armour") : "");

  for (guint i = 0; i < labels->len; i++)
    g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "",
                            ((const AciesEntry *) labels->pdata[i])->name);
  if (text->len > 0)
    tell (melee, fighter, text->str, _ ("not summed"));
}

static void
fight (const Melee *melee, Fighter *fighter)
{
  gboolean flanked = !fighter->faces && !acies_entry_flag (fighter->enemy->category, "light");
  gboolean mown = fighter->enemy->faces && is_caught_by (fighter, "mows-except");

  fighter->destroyed = fighter->in_open && names (fighter->troop, "dies-to", fighter->enemy);
  if (flanked)
    add (melee, fighter, _ ("outflanked by heavy troops"), 0, TRUE);
  else
    add (melee, fighter, _ ("basic factor"), find_factor (fighter), TRUE);
  if (!flanked && mown)
    add (melee, fighter, _ ("against scythes"), -find_factor (fighter), FALSE);
  if (!fighter->attacks && melee->match_up->aspect == ACIES_ASPECT_FLANK
      && acies_entry_int (fighter->troop, "long-side") > 0)
    add (melee, fighter, _ ("one enemy on a long side"),
         acies_entry_int (fighter->troop, "long-side"), TRUE);
  add_weapons (melee, fighter);
  if (!flanked && is_caught_by (fighter, "exposed-except"))
    add (melee, fighter, _ ("against artillery"), 1, TRUE);
  if (fighter->faces)
    add_abilities (melee, fighter);
  add_circumstances (melee, fighter);
  add_labels (melee, fighter);
}

static Fighter
meet (const Melee *melee, const AciesUnit *unit, gboolean attacks, const Fighter *enemy)
{
  const AciesEntry *troop = acies_unit_get_troop (melee->game, unit);
  const AciesEntry *terrain = melee->match_up->terrain;
  const AciesEntry *going =
      acies_game_find (melee->game, ACIES_KIND_GOING, acies_entry_text (terrain, "going"));

  return (Fighter){
    unit,
    troop,
    acies_unit_get_category (melee->game, unit),
    enemy,
    attacks,
    .faces = attacks || melee->match_up->aspect == ACIES_ASPECT_FRONT
             || acies_entry_flag (troop, "no-flanks"),
    .in_open = going == NULL
               || acies_entry_int (going, "hindrance") + acies_entry_flag (terrain, "water") == 0
               || acies_set_has (acies_entry_words (troop, "treats-as-open"), terrain->id),
    .armour = (int) acies_unit_sum (melee->game, unit, "protection")
              - acies_entry_int (troop, "protection")
  };
}

static char *
dup_brief (const Fighter *fighter)
{
  if (fighter->destroyed)
    return g_strdup ("×");
  /* Translators: "a" stands for better armour, here and in the key to the grid. */
  return g_strdup_printf (fighter->armour > fighter->enemy->armour ? _ ("%da") : "%d",
                          fighter->first);
}

static void
conclude (AciesOutcome *outcome, const Fighter *attacker, const Fighter *defender)
{
  g_autofree char *left = dup_brief (attacker);
  g_autofree char *right = dup_brief (defender);
  const char *destroyed = attacker->destroyed   ? "attacker"
                          : defender->destroyed ? "defender"
                                                : NULL;

  outcome->brief = g_strjoin (" : ", left, right, NULL);
  if (destroyed != NULL)
    {
      outcome->verdict = g_strdup (attacker->destroyed ? _ ("The attacker is destroyed")
                                                       : _ ("The defender is destroyed"));
      outcome->lean = attacker->destroyed ? -1 : 1;
    }
  else
    {
      outcome->verdict =
          g_strdup_printf (_ ("%d against %d in the first round, then %d against %d"),
                           attacker->first, defender->first, attacker->later, defender->later);
      outcome->later = g_strdup_printf ("%d : %d", attacker->later, defender->later);
      outcome->lean = attacker->first - defender->first;
    }
  g_variant_dict_insert (outcome->figures, "attacker", "mi", TRUE, attacker->first);
  g_variant_dict_insert (outcome->figures, "defender", "mi", TRUE, defender->first);
  g_variant_dict_insert (outcome->figures, "attacker_later", "mi", TRUE, attacker->later);
  g_variant_dict_insert (outcome->figures, "defender_later", "mi", TRUE, defender->later);
  g_variant_dict_insert (outcome->figures, "destroyed", "ms", destroyed);
}

void
acies_adlg_match_up (const AciesGame *game, const AciesMatchUp *match_up, AciesOutcome *outcome)
{
  Melee melee = { game, match_up, outcome };
  Fighter defender = { 0 };
  Fighter attacker = meet (&melee, match_up->attacker, TRUE, &defender);

  defender = meet (&melee, match_up->defender, FALSE, &attacker);
  fight (&melee, &attacker);
  fight (&melee, &defender);
  conclude (outcome, &attacker, &defender);
  if (!attacker.in_open || !defender.in_open)
    acies_outcome_note (
        outcome, _ ("The sheet gives no penalties for terrain: add those of your rulebook."));
}
