#pragma once

#include "io/spreadsheet/acies-zip.h"

/* Reads an XML part of a workbook tag by tag, without building a tree. Programs differ in their
 * namespaces and prefixes, so elements and attributes go by their local names. */

typedef struct
{
  const char *name;
  guint depth; /* Zero for the root. */

  /*< private >*/
  int n_attributes;
  const guchar **attributes;
  GString *value;
} AciesTag;

typedef enum
{
  ACIES_STREAM_ENTER,
  ACIES_STREAM_SKIP, /* Nothing in the element is reported, nor is its end. */
  ACIES_STREAM_STOP,
} AciesStreamStep;

/* @end and @text may be NULL. They return FALSE to stop. */
typedef struct
{
  AciesStreamStep (*start) (gpointer data, const AciesTag *tag);
  gboolean (*end) (gpointer data, const AciesTag *tag);
  gboolean (*text) (gpointer data, const char *text, gsize length);
} AciesStreamReader;

/* Uses no network, and refuses a document type, so that no entity is ever expanded. It is no error
 * for @reader to stop. */
gboolean acies_xml_stream (const AciesZip *zip, const char *path, const AciesStreamReader *reader,
                           gpointer data, GError **error);

static inline gboolean
acies_tag_is (const AciesTag *tag, const char *name)
{
  return tag->name[0] == name[0] && strcmp (tag->name, name) == 0;
}

/* Returns: the attribute's value, which lasts until the next is asked for, or else @fallback. */
const char *acies_tag_get (const AciesTag *tag, const char *attribute, const char *fallback);

/* A number that is too large gives G_MAXINT, and what is not a number gives zero. */
guint acies_tag_get_number (const AciesTag *tag, const char *attribute, guint fallback);

gboolean acies_tag_get_flag (const AciesTag *tag, const char *attribute, gboolean fallback);
