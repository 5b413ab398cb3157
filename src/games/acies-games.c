#include "games/acies-games.h"

#include "games/adlg/acies-adlg.h"
#include "games/basic/acies-basic.h"
#include "games/dawn-of-battle/acies-dawn.h"
#include "games/gboh/acies-gboh.h"
#include "games/impetus/acies-impetus.h"

const AciesProcedures *
acies_games_find_procedures (const char *name)
{
  static const struct
  {
    const char *name;
    const AciesProcedures *procedures;
  } games[] = {
    { "adlg", &acies_adlg_procedures },           { "basic", &acies_basic_procedures },
    { "dawn-of-battle", &acies_dawn_procedures }, { "gboh", &acies_gboh_procedures },
    { "impetus", &acies_impetus_procedures },
  };

  if (name == NULL)
    return &acies_default_procedures;
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    if (g_str_equal (name, games[i].name))
      return games[i].procedures;
  return NULL;
}
