#include "rules/game/acies-entry.h"

#include <math.h>

static const char *const kind_ids[ACIES_N_KINDS] = {
  [ACIES_KIND_SOURCE] = "source",     [ACIES_KIND_FIELD] = "field",
  [ACIES_KIND_EDITION] = "edition",   [ACIES_KIND_TERM] = "term",
  [ACIES_KIND_FORMAT] = "format",     [ACIES_KIND_SCALE] = "scale",
  [ACIES_KIND_CATEGORY] = "category", [ACIES_KIND_QUALITY] = "quality",
  [ACIES_KIND_OPTION] = "option",     [ACIES_KIND_TROOP] = "troop",
  [ACIES_KIND_VARIANT] = "variant",   [ACIES_KIND_GRADE] = "grade",
  [ACIES_KIND_STATUS] = "status",     [ACIES_KIND_GOING] = "going",
  [ACIES_KIND_TERRAIN] = "terrain",   [ACIES_KIND_REGION] = "region",
  [ACIES_KIND_ZONE] = "zone",         [ACIES_KIND_RULE] = "rule",
  [ACIES_KIND_STEP] = "step",         [ACIES_KIND_OUTCOME] = "outcome",
  [ACIES_KIND_CHART] = "chart",       [ACIES_KIND_COLUMN] = "column",
  [ACIES_KIND_ROW] = "row",           [ACIES_KIND_PRESET] = "preset",
  [ACIES_KIND_ACE] = "ace",
};

static void
figure_free (AciesFigure *figure)
{
  g_free (figure->key);
  g_free (figure->text);
  g_strfreev (figure->words);
  g_free (figure);
}

const char *
acies_kind_get_id (AciesKind kind)
{
  return kind_ids[kind];
}

AciesKind
acies_kind_parse (const char *id)
{
  AciesKind kind = 0;

  while (kind < ACIES_N_KINDS && g_strcmp0 (id, kind_ids[kind]) != 0)
    kind++;
  return kind;
}

AciesEntry *
acies_entry_new (AciesKind kind, const char *id, const AciesEntry *parent)
{
  AciesEntry *entry = g_new0 (AciesEntry, 1);

  entry->kind = kind;
  entry->id = g_strdup (id);
  entry->key = parent != NULL ? g_strjoin ("/", parent->key, kind_ids[kind], id, NULL)
                              : g_strjoin ("/", kind_ids[kind], id, NULL);
  entry->refers = ACIES_N_KINDS;
  entry->figures = g_ptr_array_new_with_free_func ((GDestroyNotify) figure_free);
  entry->children = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_entry_free);
  return entry;
}

void
acies_entry_free (AciesEntry *entry)
{
  g_free (entry->id);
  g_free (entry->key);
  g_free (entry->name);
  g_free (entry->plain_name);
  g_free (entry->note);
  g_strfreev (entry->aliases);
  g_ptr_array_unref (entry->figures);
  g_ptr_array_unref (entry->children);
  g_free (entry);
}

const AciesFigure *
acies_entry_figure (const AciesEntry *entry, const char *field)
{
  for (guint i = 0; entry != NULL && field != NULL && i < entry->figures->len; i++)
    {
      const AciesFigure *figure = entry->figures->pdata[i];

      if (*figure->field->id == *field && g_str_equal (figure->field->id, field))
        return figure;
    }
  return NULL;
}

double
acies_entry_number (const AciesEntry *entry, const char *field)
{
  const AciesFigure *figure = acies_entry_figure (entry, field);

  return figure != NULL ? figure->number : 0;
}

int
acies_entry_int (const AciesEntry *entry, const char *field)
{
  return (int) lround (acies_entry_number (entry, field));
}

gboolean
acies_entry_flag (const AciesEntry *entry, const char *field)
{
  return acies_entry_number (entry, field) != 0;
}

const char *
acies_entry_text (const AciesEntry *entry, const char *field)
{
  const AciesFigure *figure = acies_entry_figure (entry, field);

  return figure != NULL ? figure->text : NULL;
}

char *const *
acies_entry_words (const AciesEntry *entry, const char *field)
{
  const AciesFigure *figure = acies_entry_figure (entry, field);

  return figure != NULL ? figure->words : NULL;
}

const AciesEntry *
acies_entry_child (const AciesEntry *entry, AciesKind kind, const char *id)
{
  for (guint i = 0; entry != NULL && id != NULL && i < entry->children->len; i++)
    {
      const AciesEntry *child = entry->children->pdata[i];

      if (child->kind == kind && g_str_equal (child->id, id))
        return child;
    }
  return NULL;
}

GPtrArray *
acies_entry_list (const AciesEntry *entry, AciesKind kind)
{
  GPtrArray *list = g_ptr_array_new ();

  for (guint i = 0; entry != NULL && i < entry->children->len; i++)
    {
      AciesEntry *child = entry->children->pdata[i];

      if (child->kind == kind)
        g_ptr_array_add (list, child);
    }
  return list;
}
