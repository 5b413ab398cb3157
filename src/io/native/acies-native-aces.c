#include <glib/gi18n.h>

#include "io/native/acies-native-private.h"

static const char *const states[ACIES_N_ACE_STATES] = { NULL, "played", "kept" };

static int
take_die (AciesXml *xml, xmlNode *node, const char *name)
{
  return (int) acies_xml_take_int (xml, node, name, 1, 6);
}

static int
take_amount (AciesXml *xml, xmlNode *node, const char *name)
{
  return (int) acies_xml_take_int (xml, node, name, 0, ACIES_MAX_UNITS);
}

static AciesThrow
take_throw (AciesXml *xml, xmlNode *node)
{
  return (AciesThrow){ take_die (xml, node, "die"), acies_xml_take_flag (xml, node, "eased") };
}

static void
put_throw (xmlNode *node, AciesThrow throw)
{
  acies_xml_put_int (node, "die", throw.value);
  acies_xml_put_flag (node, "eased", throw.eased);
}

static void
read_ace (AciesNativeReader *reader, xmlNode *node, AciesSide *side)
{
  AciesXml *xml = &reader->xml;
  g_autoptr (GPtrArray) parts = acies_native_take_at_most (xml, node, "part", ACIES_MAX_UNITS);
  AciesAce *ace = acies_ace_new (acies_native_take_reference (reader, node, "army"),
                                 take_die (xml, node, "red"), take_die (xml, node, "white"));

  g_ptr_array_add (side->aces.held, ace);
  if (acies_side_find_army (side, ace->army) == NULL)
    acies_xml_fail (xml, node, ACIES_ERROR_INVALID,
                    _ ("This Ace is of %u, which is no army of its side"), ace->army);
  ace->id = acies_native_take_id (reader, node);
  ace->holder = acies_native_take_reference (reader, node, "holder");
  ace->state =
      acies_xml_take_choice (xml, node, "state", states, ACIES_N_ACE_STATES, ACIES_ACE_UNDECIDED);
  ace->choice = take_amount (xml, node, "choice");
  ace->amount = take_amount (xml, node, "amount");
  ace->throw = take_throw (xml, node);
  ace->away = acies_xml_take_flag (xml, node, "away");
  for (guint i = 0; i < parts->len; i++)
    acies_ace_set_part (ace,
                        (AciesAcePart){ acies_native_take_reference (reader, parts->pdata[i], "of"),
                                        take_amount (xml, parts->pdata[i], "amount"),
                                        take_throw (xml, parts->pdata[i]) });
  ace->kept = acies_xml_take_rest (node);
}

static void
write_ace (xmlNode *node, const AciesAce *ace)
{
  acies_xml_put_int (node, "id", ace->id);
  acies_xml_put_int (node, "army", ace->army);
  acies_xml_put_int (node, "red", ace->red);
  acies_xml_put_int (node, "white", ace->white);
  acies_xml_put_int (node, "holder", ace->holder);
  acies_xml_put_text (node, "state", states[ace->state]);
  acies_xml_put_int (node, "choice", ace->choice);
  acies_xml_put_int (node, "amount", ace->amount);
  put_throw (node, ace->throw);
  acies_xml_put_flag (node, "away", ace->away);
  for (guint i = 0; i < ace->parts->len; i++)
    {
      AciesAcePart part = g_array_index (ace->parts, AciesAcePart, i);
      xmlNode *child = acies_xml_add (node, "part");

      acies_xml_put_int (child, "of", part.subject);
      acies_xml_put_int (child, "amount", part.amount);
      put_throw (child, part.throw);
    }
  acies_xml_put_rest (node, ace->kept);
}

void
acies_native_read_aces (AciesNativeReader *reader, xmlNode *node, AciesSide *side)
{
  g_autoptr (GPtrArray) aces =
      acies_native_take_at_most (&reader->xml, node, "ace", ACIES_MAX_ACES);
  xmlNode *column = acies_xml_take_child (node, "column");

  for (guint i = 0; i < aces->len; i++)
    read_ace (reader, aces->pdata[i], side);
  if (column == NULL)
    return;
  side->aces.column.wheel = take_throw (&reader->xml, column);
  acies_native_take_references (reader, column, "next", side->aces.column.order);
}

void
acies_native_write_aces (xmlNode *node, const AciesSide *side)
{
  for (guint i = 0; i < side->aces.held->len; i++)
    write_ace (acies_xml_add (node, "ace"), side->aces.held->pdata[i]);
  if (side->aces.column.order->len == 0 && side->aces.column.wheel.value == 0)
    return;

  xmlNode *column = acies_xml_add (node, "column");
  put_throw (column, side->aces.column.wheel);
  acies_native_put_references (column, "next", side->aces.column.order);
}
