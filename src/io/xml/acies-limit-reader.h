#pragma once

#include "io/xml/acies-xml.h"
#include "model/acies-limit.h"
#include "model/acies-list.h"

/* Reads the limits, years and fractions in the XML of games, army lists and events. */

/* An absent attribute is all zeros. A fraction is "1/4", or "2" for 2/1. */
AciesYears acies_xml_take_years (AciesXml *xml, xmlNode *node, const char *name);
AciesFraction acies_xml_take_fraction (AciesXml *xml, xmlNode *node, const char *name);

/* Returns: (transfer full): the <limit> in @node, for @rule, even on an error. */
AciesLimit *acies_limit_read (AciesXml *xml, xmlNode *node, const char *rule);
