#include "model/acies-event.h"

#include <glib/gi18n.h>

static void
clause_free (AciesClause *clause)
{
  g_strfreev (clause->troops);
  g_strfreev (clause->categories);
  g_strfreev (clause->options);
  g_strfreev (clause->qualities);
  g_free (clause->kept);
  g_free (clause);
}

static void
theme_free (AciesTheme *theme)
{
  g_free (theme->name);
  g_free (theme->sections);
  g_free (theme->lists);
  g_free (theme->except);
  g_ptr_array_unref (theme->clauses);
  g_free (theme->kept);
  g_free (theme);
}

static void
ruling_free (AciesRuling *ruling)
{
  g_free (ruling->key);
  g_free (ruling->text);
  g_free (ruling);
}

static void
event_clear (gpointer data)
{
  AciesEvent *event = data;

  g_free (event->game);
  g_free (event->edition);
  g_free (event->name);
  g_free (event->notes);
  g_strfreev (event->required);
  g_ptr_array_unref (event->themes);
  g_ptr_array_unref (event->rulings);
  g_free (event->kept);
}

static void
copy_theme (AciesTheme *copy, const AciesTheme *theme)
{
  *copy = (AciesTheme){ g_strdup (theme->name),     theme->years,
                        g_strdup (theme->sections), g_strdup (theme->lists),
                        g_strdup (theme->except),   copy->clauses,
                        g_strdup (theme->kept) };
  for (guint i = 0; i < theme->clauses->len; i++)
    {
      const AciesClause *clause = theme->clauses->pdata[i];

      *acies_theme_add_clause (copy, 0, 0) = (AciesClause){ clause->kind,
                                                            clause->number,
                                                            g_strdupv (clause->troops),
                                                            g_strdupv (clause->categories),
                                                            g_strdupv (clause->options),
                                                            g_strdupv (clause->qualities),
                                                            g_strdup (clause->kept) };
    }
}

AciesEvent *
acies_event_new (const char *game, const char *edition)
{
  AciesEvent *event = g_atomic_rc_box_new0 (AciesEvent);

  event->game = g_strdup (game);
  event->edition = g_strdup (edition);
  event->themes = g_ptr_array_new_with_free_func ((GDestroyNotify) theme_free);
  event->rulings = g_ptr_array_new_with_free_func ((GDestroyNotify) ruling_free);
  acies_event_add_theme (event);
  return event;
}

AciesEvent *
acies_event_copy (const AciesEvent *event)
{
  AciesEvent *copy = acies_event_new (event->game, event->edition);

  copy->name = g_strdup (event->name);
  copy->notes = g_strdup (event->notes);
  copy->budget = event->budget;
  copy->joint_budget = event->joint_budget;
  copy->commands = event->commands;
  copy->required = g_strdupv (event->required);
  copy->width = event->width;
  copy->depth = event->depth;
  copy->kept = g_strdup (event->kept);
  for (guint i = 0; i < event->themes->len; i++)
    copy_theme (i == 0 ? copy->themes->pdata[0] : acies_event_add_theme (copy),
                event->themes->pdata[i]);
  for (guint i = 0; i < event->rulings->len; i++)
    {
      const AciesRuling *ruling = event->rulings->pdata[i];

      acies_event_add_ruling (copy, ruling->key, ruling->text, ruling->standing);
    }
  return copy;
}

AciesEvent *
acies_event_ref (const AciesEvent *event)
{
  return g_atomic_rc_box_acquire ((AciesEvent *) event);
}

void
acies_event_unref (AciesEvent *event)
{
  g_atomic_rc_box_release_full (event, event_clear);
}

AciesTheme *
acies_event_add_theme (AciesEvent *event)
{
  AciesTheme *theme = g_new0 (AciesTheme, 1);

  theme->clauses = g_ptr_array_new_with_free_func ((GDestroyNotify) clause_free);
  g_ptr_array_add (event->themes, theme);
  return theme;
}

AciesClause *
acies_theme_add_clause (AciesTheme *theme, AciesClauseKind kind, int number)
{
  AciesClause *clause = g_memdup2 (&(AciesClause){ kind, number }, sizeof *clause);

  g_ptr_array_add (theme->clauses, clause);
  return clause;
}

void
acies_event_add_ruling (AciesEvent *event, const char *key, const char *text,
                        AciesStanding standing)
{
  AciesRuling ruling = { g_strdup (key), g_strdup (text), standing };

  g_ptr_array_add (event->rulings, g_memdup2 (&ruling, sizeof ruling));
}

const char *
acies_event_get_title (const AciesEvent *event)
{
  return event->name != NULL ? event->name : _ ("Unnamed event");
}

char *
acies_event_dup_round_name (const AciesEvent *event, guint round)
{
  const char *name =
      round < event->themes->len ? ((const AciesTheme *) event->themes->pdata[round])->name : NULL;

  return name != NULL ? g_strdup_printf (_ ("Round %u: %s"), round, name)
                      : g_strdup_printf (_ ("Round %u"), round);
}
