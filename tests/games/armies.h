#pragma once

/* Armies of different sizes and habits, as recipes for support_army(). */
static const struct
{
  const char *name;
  int budget;
  const char *recipe;
} armies[] = {
  { "small-foot", 100,
    "competent, 5 heavy-spearmen, 2 light-infantry bow | ordinary, 4 medium-swordsmen, 3 bowmen" },
  { "small-horse", 100,
    "competent included, 4 heavy-cavalry bow, 2 light-cavalry bow | ordinary, 3 medium-cavalry, "
    "3 light-cavalry bow" },
  { "small-horde", 100,
    "competent, 7 medium-swordsmen elite, 2 light-infantry javelin | ordinary, 5 levy, "
    "2 javelinmen, 3 light-infantry sling" },
  { "phalanx", 200,
    "strategist, 6 pikemen, 2 elephant, 4 light-infantry bow | competent, 3 heavy-cavalry elite, "
    "2 light-cavalry javelin | ordinary, 3 medium-spearmen, 1 scythed-chariot, 2 javelinmen" },
  { "foot", 200,
    "brilliant, 8 heavy-swordsmen, 2 light-infantry javelin | competent, 6 heavy-spearmen, "
    "2 bowmen | ordinary included, 6 medium-swordsmen, 2 light-infantry sling" },
  { "horse", 200,
    "brilliant, 5 heavy-cavalry bow, 4 light-cavalry bow | competent included, 3 cataphract, "
    "3 light-cavalry bow | ordinary, 4 medium-cavalry bow, 4 light-cavalry bow" },
  { "horde", 200,
    "competent, 12 medium-swordsmen mediocre, 3 light-infantry javelin | ordinary, 10 levy, "
    "4 bowmen mediocre | ordinary, 10 medium-swordsmen, 4 light-infantry sling" },
  { "laager", 200,
    "brilliant, 5 war-wagon, 2 heavy-artillery, 2 light-infantry crossbow, 1 fortified-camp | "
    "competent, 5 heavy-swordsmen, 3 crossbowmen, 6 fortification | ordinary included, "
    "3 heavy-knight, 2 light-cavalry crossbow" },
  { "large", 300,
    "strategist, 8 pikemen, 4 light-infantry bow | brilliant, 5 heavy-cavalry, 4 light-cavalry bow | "
    "competent, 6 medium-swordsmen, 2 elephant | ordinary, 3 heavy-chariot, 3 light-cavalry javelin" },
  { "large-horde", 300,
    "competent, 14 medium-swordsmen, 3 light-infantry javelin | ordinary, 12 levy, 4 bowmen | "
    "ordinary, 10 heavy-swordsmen mediocre, 4 light-infantry sling | ordinary, 6 light-chariot" },
};
