#include "app/board/acies-tools.h"

G_DECLARE_FINAL_TYPE (AciesStampTool, acies_stamp_tool, ACIES, STAMP_TOOL, AciesTool)

struct _AciesStampTool
{
  AciesTool parent_instance;

  AciesStampFunc func;
  AciesId subject;
};

G_DEFINE_FINAL_TYPE (AciesStampTool, acies_stamp_tool, ACIES_TYPE_TOOL)

static void
acies_stamp_tool_press (AciesTool *tool, const AciesToolContext *context)
{
  ACIES_STAMP_TOOL (tool)->func (context, ACIES_STAMP_TOOL (tool)->subject);
}

static void
acies_stamp_tool_class_init (AciesStampToolClass *klass)
{
  ACIES_TOOL_CLASS (klass)->press = acies_stamp_tool_press;
  ACIES_TOOL_CLASS (klass)->hover = acies_tool_aim;
}

static void
acies_stamp_tool_init (AciesStampTool *self)
{
}

AciesTool *
acies_stamp_tool_new (AciesStampFunc func, AciesId subject)
{
  AciesStampTool *self = g_object_new (acies_stamp_tool_get_type (), NULL);

  self->func = func;
  self->subject = subject;
  return ACIES_TOOL (self);
}
