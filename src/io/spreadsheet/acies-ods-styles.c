#include "io/spreadsheet/acies-ods-styles.h"

#define MOST_NAME_BYTES ((gsize) 8 * 1024 * 1024)
#define MOST_ANCESTORS 16
#define MOST_PARENT_BYTES 256

typedef struct
{
  const char *parent; /* Its key, or NULL. */
  AciesRunMark font;  /* ACIES_RUN_AS_CELL if it does not say. */
  gboolean hides_sheet;
} Style;

struct _AciesOdsStyles
{
  GHashTable *styles; /* By "FAMILY/NAME". */
  GStringChunk *keys;
  gsize name_bytes;
  GString *key;
  Style *current;
  gboolean strikes; /* Whether any style does. */
};

static const char *
make_key (AciesOdsStyles *styles, const char *family, const char *name)
{
  g_string_append_c (g_string_assign (styles->key, family), '/');
  return g_string_append (styles->key, name)->str;
}

static char *
keep_key (AciesOdsStyles *styles, const char *family, const char *name)
{
  char *key = g_string_chunk_insert (styles->keys, make_key (styles, family, name));

  styles->name_bytes += styles->key->len + sizeof (Style);
  return key;
}

static void
add_style (AciesOdsStyles *styles, const AciesTag *tag)
{
  g_autofree char *family = g_strdup (acies_tag_get (tag, "family", ""));
  const char *parent = acies_tag_get (tag, "parent-style-name", NULL);
  gboolean inherits = parent != NULL && strlen (parent) <= MOST_PARENT_BYTES;
  Style style = { inherits ? keep_key (styles, family, parent) : NULL, ACIES_RUN_AS_CELL };

  styles->current = g_memdup2 (&style, sizeof style);
  g_hash_table_insert (styles->styles, keep_key (styles, family, acies_tag_get (tag, "name", "")),
                       styles->current);
}

/* Programs give either attribute, or both. */
static void
read_font (AciesOdsStyles *styles, const AciesTag *tag)
{
  static const char *const attributes[] = { "text-line-through-style", "text-line-through-type" };
  AciesRunMark *font = &styles->current->font;

  for (gsize i = 0; i < G_N_ELEMENTS (attributes) && *font != ACIES_RUN_PLAIN; i++)
    {
      const char *line = acies_tag_get (tag, attributes[i], NULL);

      if (line != NULL)
        *font = g_str_equal (line, "none") ? ACIES_RUN_PLAIN : ACIES_RUN_STRUCK;
    }
  styles->strikes |= *font == ACIES_RUN_STRUCK;
}

AciesStreamStep
acies_ods_styles_read (AciesOdsStyles *styles, const AciesTag *tag)
{
  if (acies_tag_is (tag, "style") && styles->name_bytes < MOST_NAME_BYTES)
    {
      add_style (styles, tag);
      return ACIES_STREAM_ENTER;
    }
  if (styles->current != NULL && acies_tag_is (tag, "text-properties"))
    read_font (styles, tag);
  else if (styles->current != NULL && acies_tag_is (tag, "table-properties"))
    styles->current->hides_sheet = !acies_tag_get_flag (tag, "display", TRUE);
  return ACIES_STREAM_SKIP;
}

static AciesStreamStep
start_cb (gpointer data, const AciesTag *tag)
{
  if (tag->depth > 1)
    return acies_ods_styles_read (data, tag);
  return tag->depth == 0 || acies_tag_is (tag, "styles") ? ACIES_STREAM_ENTER : ACIES_STREAM_SKIP;
}

AciesOdsStyles *
acies_ods_styles_new (const AciesZip *zip)
{
  static const AciesStreamReader reader = { start_cb };
  AciesOdsStyles *styles = g_new0 (AciesOdsStyles, 1);

  styles->styles = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  styles->keys = g_string_chunk_new (4096);
  styles->key = g_string_new (NULL);
  acies_xml_stream (zip, "styles.xml", &reader, styles, NULL);
  return styles;
}

void
acies_ods_styles_free (AciesOdsStyles *styles)
{
  g_hash_table_unref (styles->styles);
  g_string_chunk_free (styles->keys);
  g_string_free (styles->key, TRUE);
  g_free (styles);
}

gboolean
acies_ods_styles_hide_sheet (AciesOdsStyles *styles, const char *name)
{
  const Style *style = g_hash_table_lookup (styles->styles, make_key (styles, "table", name));

  return style != NULL && style->hides_sheet;
}

AciesRunMark
acies_ods_styles_get_font (AciesOdsStyles *styles, const char *family, const char *name,
                           AciesRunMark fallback)
{
  const char *key = styles->strikes && name != NULL ? make_key (styles, family, name) : NULL;

  for (int i = 0; key != NULL && i < MOST_ANCESTORS; i++)
    {
      const Style *style = g_hash_table_lookup (styles->styles, key);

      if (style != NULL && style->font != ACIES_RUN_AS_CELL)
        return style->font;
      key = style != NULL ? style->parent : NULL;
    }
  return fallback;
}
