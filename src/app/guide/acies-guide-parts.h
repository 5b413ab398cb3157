#pragma once

#include "app/board/acies-tool.h"
#include "app/widgets/acies-pane.h"

/* Declares the parts of the guide's page. */

/* Shown while no set-up is under way. */
#define ACIES_TYPE_GUIDE_OPENING (acies_guide_opening_get_type ())
G_DECLARE_FINAL_TYPE (AciesGuideOpening, acies_guide_opening, ACIES, GUIDE_OPENING, AciesPane)

/* What is declared for a side without an army. Its subject is the side, from 1. */
#define ACIES_TYPE_OPPONENT_FORM (acies_opponent_form_get_type ())
G_DECLARE_FINAL_TYPE (AciesOpponentForm, acies_opponent_form, ACIES, OPPONENT_FORM, AciesPane)

/* The workspace's prompt. */
#define ACIES_TYPE_GUIDE_STEP (acies_guide_step_get_type ())
G_DECLARE_FINAL_TYPE (AciesGuideStep, acies_guide_step, ACIES, GUIDE_STEP, AciesPane)

/* Whether the player wants a group in hand to move as one. */
gboolean acies_guide_step_moves_together (AciesGuideStep *self);

/* These two edit the secrets of the side whose turn it is. */
#define ACIES_TYPE_PLAN_EDITOR (acies_plan_editor_get_type ())
G_DECLARE_FINAL_TYPE (AciesPlanEditor, acies_plan_editor, ACIES, PLAN_EDITOR, AciesPane)

#define ACIES_TYPE_AMBUSH_EDITOR (acies_ambush_editor_get_type ())
G_DECLARE_FINAL_TYPE (AciesAmbushEditor, acies_ambush_editor, ACIES, AMBUSH_EDITOR, AciesPane)

/* Shades where the things in hand may go, and drags them there. */
#define ACIES_TYPE_GUIDE_TOOL (acies_guide_tool_get_type ())
G_DECLARE_FINAL_TYPE (AciesGuideTool, acies_guide_tool, ACIES, GUIDE_TOOL, AciesTool)

/* @step must outlive it. */
AciesGuideTool *acies_guide_tool_new (AciesGuideStep *step);

/* Moves the selected thing in hand, or else the last, about the point where it was last held.
 *
 * Returns: whether the rules left it anywhere to go. */
gboolean acies_guide_tool_move (AciesGuideTool *self, AciesWorkspace *workspace,
                                AciesMotion motion);

/* The side whose turn it is, as the window shows it, and in a new draft. */
const AciesSide *acies_get_side_in_turn (AciesWorkspace *workspace);
AciesSide *acies_edit_side_in_turn (AciesWorkspace *workspace);

/* Commits a secret edit. All have the same label in the undo history, so that it reveals nothing.
 */
void acies_commit_secret (AciesWorkspace *workspace);
