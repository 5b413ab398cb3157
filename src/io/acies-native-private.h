#pragma once

#include "io/acies-xml.h"
#include "model/acies-battle.h"

/* What the readers of one native file share. */
typedef struct
{
  AciesXml xml;
  GHashTable *ids; /* Those seen so far. */
  guint units;
} AciesNativeReader;

/* The element's id, which must be new to the file; zero when it has none. */
AciesId acies_native_take_id (AciesNativeReader *reader, xmlNode *node);

/* The id that the attribute @name refers to. */
AciesId acies_native_take_reference (AciesNativeReader *reader, xmlNode *node, const char *name);

/* These return something even on an error. */
AciesArmy *acies_native_read_army (AciesNativeReader *reader, xmlNode *node);
AciesBattle *acies_native_read_battle (AciesNativeReader *reader, xmlNode *node);
AciesList *acies_native_read_list (AciesXml *xml, xmlNode *node);

void acies_native_write_list (xmlNode *node, const AciesList *list);
void acies_native_write_army (xmlNode *node, const AciesArmy *army);
void acies_native_write_battle (xmlNode *node, const AciesBattle *battle);

/* The parts of a <table> that no rule looks at: its scale, labels and picture. */
void acies_native_read_map (AciesNativeReader *reader, xmlNode *node, AciesBoard *board);
void acies_native_write_map (xmlNode *node, const AciesBoard *board);
