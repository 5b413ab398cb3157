#include "hands.h"

#include "battles.h"
#include "setup/battle/acies-setup.h"
#include "support/support.h"

AciesBattle *
hands_new (const char *first, const char *second)
{
  return battles_new (support_impetus (), 0, NULL, first, second);
}

AciesHand
hands_get (AciesBattle *battle, guint side)
{
  return (AciesHand){ support_impetus (), battle, side };
}

void
hands_set (AciesBattle *battle, guint side, const AciesAce *ace, const char *label,
           const char *option)
{
  g_autoptr (GPtrArray) settings = acies_ace_list_settings (hands_get (battle, side), ace);

  for (guint i = 0; i < settings->len; i++)
    {
      const AciesSetting *setting = settings->pdata[i];

      for (guint j = 0; j < setting->options->len && g_pattern_match_simple (label, setting->label);
           j++)
        if (g_pattern_match_simple (option, g_array_index (setting->options, AciesOption, j).label))
          {
            acies_hand_set (hands_get (battle, side), setting,
                            g_array_index (setting->options, AciesOption, j).value);
            return;
          }
    }
  g_error ("No setting %s offers %s", label, option);
}

AciesAce *
hands_give (AciesBattle *battle, guint side, int number)
{
  AciesAce *ace = acies_hand_add (hands_get (battle, side),
                                  ((AciesArmy *) battle->sides[side].armies->pdata[0])->id);

  hands_set (battle, side, ace, "Red die", (char[]){ (char) ('0' + number / 10), 0 });
  hands_set (battle, side, ace, "White die", (char[]){ (char) ('0' + number % 10), 0 });
  return ace;
}

AciesAce *
hands_play (AciesBattle *battle, guint side, int number)
{
  AciesAce *ace = hands_give (battle, side, number);

  hands_set (battle, side, ace, "On the map", "Played");
  return ace;
}

void
hands_deploy (AciesBattle *battle)
{
  for (guint i = 0; i < ACIES_N_SIDES; i++)
    acies_setup_deploy (support_impetus (), battle, (battle->defender + i) % ACIES_N_SIDES);
}

AciesPlacement *
hands_find (AciesBattle *battle, guint side, const char *troop, guint nth)
{
  g_autoptr (GPtrArray) units = acies_army_list_units (battle->sides[side].armies->pdata[0]);

  for (guint i = 0; i < units->len; i++)
    if (g_str_equal (((AciesUnit *) units->pdata[i])->troop, troop))
      return acies_battle_find_base (battle, ((AciesUnit *) units->pdata[i])->id, nth);
  g_error ("No row of %s", troop);
}

void
hands_expect (AciesBattle *battle, const char *findings)
{
  g_autofree char *found = battles_summarise (support_impetus (), battle);

  if (*findings == '\0')
    battles_assert_legal (support_impetus (), battle);
  else
    g_assert_cmpstr (found, ==, findings);
}
