#include <math.h>

#include "render/hexes/acies-paint-hexes.h"
#include "render/map/acies-symbols.h"
#include "rules/army/acies-ratings.h"
#include "rules/army/acies-troops.h"
#include "setup/hexes/acies-counters.h"

/* A smaller counter shows only its type, and a larger one its name and missiles too. */
#define LEAST_SIZE_FOR_FIGURES 13
#define LEAST_SIZE_FOR_NAME 44

/* Returns: (transfer full): "10-7-4". A figure that is missing before another is "?", so that each
 * keeps its place. */
static char *
dup_figures (const AciesGame *game, const AciesBase *base)
{
  g_autoptr (GPtrArray) fields =
      acies_game_list_ratings (game, base->unit != NULL ? "unit" : "general");
  GString *text = g_string_new (NULL);
  gsize known = 0;

  for (guint i = 0; i < fields->len; i++)
    {
      const AciesEntry *field = fields->pdata[i];
      const char *value = acies_ratings_get (
          base->unit != NULL ? base->unit->ratings : base->general->ratings, field->id);

      if (acies_entry_flag (field, "on-counter"))
        g_string_append_printf (text, "%s%s", text->len > 0 ? "-" : "",
                                value != NULL ? value : "?");
      if (value != NULL && acies_entry_flag (field, "on-counter"))
        known = text->len;
    }
  return g_string_free (g_string_truncate (text, known), FALSE);
}

static char *
dup_letters (const AciesGame *game, const AciesUnit *unit)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; unit->options != NULL && unit->options[i] != NULL; i++)
    {
      const char *letters =
          acies_entry_text (acies_game_find (game, ACIES_KIND_OPTION, unit->options[i]), "letters");

      if (letters != NULL)
        g_string_append_printf (text, "%s%s", text->len > 0 ? "/" : "", letters);
    }
  return g_string_free (text, FALSE);
}

/* A counter has the code that its order of battle gave it, or else its row's name. */
static char *
dup_name (const AciesBase *base)
{
  const AciesUnit *unit = base->unit;
  const char *name = unit != NULL ? unit->name : base->general->name;
  g_auto (GStrv) codes = unit != NULL ? acies_unit_dup_counter_codes (unit) : NULL;

  if (codes != NULL && base->placement->nth < unit->count)
    return g_strdup (codes[base->placement->nth]);
  return g_strdup (name != NULL ? name : "");
}

/* Names may be in any script, so they are laid out in full. */
static void
paint_name (cairo_t *cr, const AciesBase *base, AciesPoint at, double size, double room)
{
  g_autofree char *name = dup_name (base);
  g_autofree char *markup = g_markup_escape_text (name, -1);
  g_autoptr (PangoLayout) text = acies_text_new (ACIES_FACE_SANS, size, markup);

  if (acies_text_width (text) > room)
    acies_text_confine (text, room, 0);
  acies_text_show_centred (cr, text, at.x, at.y);
}

static void
paint_leader (cairo_t *cr, const AciesScene *scene, const AciesBase *base, AciesPoint at)
{
  double size = base->depth * scene->view.scale;

  cairo_arc (cr, at.x, at.y, size * 0.58, 0, 2 * G_PI);
  acies_ink_fill (cr, acies_side_colour (base->side, FALSE));
  acies_symbol_paint_general (cr, at.x, at.y, size, base->general->chief);
}

/* The counter turns with its unit, and its letters stay upright. */
static void
paint_unit (cairo_t *cr, const AciesScene *scene, const AciesBase *base, AciesPoint at)
{
  double size = base->depth * scene->view.scale;
  gboolean faces = !acies_entry_flag (base->entry, "no-facing");
  gboolean rated = size >= LEAST_SIZE_FOR_FIGURES || (scene->flags & ACIES_PAINT_NAMES);
  g_autofree char *figures = rated ? dup_figures (scene->game, base) : g_strdup ("");
  gboolean named = size >= LEAST_SIZE_FOR_NAME;
  g_autofree char *letters = named ? dup_letters (scene->game, base->unit) : NULL;
  g_autofree char *code = g_strjoin (" ", acies_unit_get_code (base->unit),
                                     named && *letters != '\0' ? letters : NULL, NULL);

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, scene->view.scale, scene->view.scale);
  acies_symbol_paint (cr, &(AciesSymbol){ .symbol = ACIES_SYMBOL_BLANK,
                                          .side = base->side,
                                          .width = base->width,
                                          .depth = base->depth,
                                          .facing = faces ? base->placement->facing : 0,
                                          .train = !faces,
                                          .dark = (scene->flags & ACIES_PAINT_DARK) != 0 });
  cairo_restore (cr);
  /* Clear of the bar that marks the front. */
  if (faces)
    at = (AciesPoint){ at.x - size * 0.05 * sin (base->placement->facing * G_PI / 180),
                       at.y + size * 0.05 * cos (base->placement->facing * G_PI / 180) };
  acies_ink_set (cr, acies_symbol_get_ink (base->side), 1);
  if (named)
    paint_name (cr, base, (AciesPoint){ at.x, at.y - size * 0.27 }, size * 0.17, size * 0.8);
  acies_paint_letters (cr, code,
                       (AciesPoint){ at.x, at.y - (named || *figures == '\0' ? 0 : size * 0.18) },
                       size
                           * (named              ? 0.3
                              : *figures == '\0' ? 0.55
                                                 : 0.44),
                       size * 0.76, TRUE);
  acies_paint_letters (cr, figures, (AciesPoint){ at.x, at.y + size * (named ? 0.29 : 0.23) },
                       size * (named ? 0.23 : 0.35), size * 0.78, FALSE);
}

void
acies_paint_counters (cairo_t *cr, const AciesScene *scene, const GPtrArray *bases)
{
  AciesBox clip;

  cairo_clip_extents (cr, &clip.x0, &clip.y0, &clip.x1, &clip.y1);
  for (int leaders = FALSE; leaders <= TRUE; leaders++)
    for (guint i = 0; i < bases->len; i++)
      {
        const AciesBase *base = bases->pdata[i];
        AciesPoint at = acies_view_to_surface (
            &scene->view, acies_box_get_centre (acies_path_get_bounds (base->outline)));

        if ((base->unit == NULL) == leaders
            && acies_box_is_near (clip, acies_box_at (at), scene->view.scale))
          (leaders ? paint_leader : paint_unit) (cr, scene, base, at);
      }
}

void
acies_paint_counter_face (cairo_t *cr, const AciesGame *game, const AciesBase *base, double size)
{
  double width = size * base->n_hexes;
  g_autofree char *figures = dup_figures (game, base);
  g_autofree char *letters = base->unit != NULL ? dup_letters (game, base->unit) : NULL;

  cairo_save (cr);
  cairo_translate (cr, width / 2, size / 2);
  cairo_scale (cr, size, size);
  acies_symbol_paint_tile (
      cr, &(AciesSymbol){ .symbol =
                              base->unit != NULL ? acies_entry_text (base->entry, "symbol") : NULL,
                          .side = base->side,
                          .width = base->n_hexes,
                          .depth = 1 });
  if (base->unit == NULL)
    acies_symbol_paint_general (cr, 0, 0, 0.42, base->general->chief);
  cairo_restore (cr);
  acies_ink_set (cr, acies_symbol_get_ink (base->side), 1);
  paint_name (cr, base, (AciesPoint){ width / 2, size * 0.15 }, size * 0.16, width * 0.92);
  acies_paint_letters (cr, figures, (AciesPoint){ width / 2, size * 0.84 }, size * 0.23, size * 0.9,
                       TRUE);
  if (base->unit == NULL)
    return;
  acies_paint_letters (cr, acies_unit_get_code (base->unit),
                       (AciesPoint){ width / 2 - size * 0.34, size / 2 }, size * 0.19, size * 0.25,
                       TRUE);
  acies_paint_letters (cr, letters, (AciesPoint){ width / 2 + size * 0.35, size / 2 }, size * 0.17,
                       size * 0.24, FALSE);
}
