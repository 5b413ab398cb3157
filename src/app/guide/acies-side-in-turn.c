#include <glib/gi18n.h>

#include "app/guide/acies-guide-parts.h"

/* Reads and edits the secrets of the side whose turn it is. */

const AciesSide *
acies_get_side_in_turn (AciesWorkspace *workspace)
{
  const AciesBattle *battle = acies_workspace_get_battle (workspace);

  return &battle->sides[battle->progress.side];
}

AciesSide *
acies_edit_side_in_turn (AciesWorkspace *workspace)
{
  AciesBattle *battle = acies_workspace_edit (workspace)->battle;

  return &battle->sides[battle->progress.side];
}

void
acies_commit_secret (AciesWorkspace *workspace)
{
  acies_workspace_commit (workspace, _ ("Change Plan"));
}
