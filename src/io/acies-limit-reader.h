#pragma once

#include "io/acies-xml.h"
#include "model/acies-limit.h"

/* Returns: (transfer full): the <limit> in @node, for @rule, even on an error. */
AciesLimit *acies_limit_read (AciesXml *xml, xmlNode *node, const char *rule);
