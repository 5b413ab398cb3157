#include "model/acies-ace.h"

int
acies_throw_get_score (AciesThrow throw)
{
  return throw.eased && throw.value > 1 ? throw.value - 1 : throw.value;
}

AciesAce *
acies_ace_new (AciesId army, int red, int white)
{
  AciesAce ace = { .red = red,
                   .white = white,
                   .army = army,
                   .parts = g_array_new (FALSE, FALSE, sizeof (AciesAcePart)) };

  return g_memdup2 (&ace, sizeof ace);
}

AciesAce *
acies_ace_copy (const AciesAce *ace)
{
  AciesAce *copy = g_memdup2 (ace, sizeof *ace);

  copy->parts = g_array_copy (ace->parts);
  copy->kept = g_strdup (ace->kept);
  return copy;
}

void
acies_ace_free (AciesAce *ace)
{
  g_array_unref (ace->parts);
  g_free (ace->kept);
  g_free (ace);
}

int
acies_ace_get_number (const AciesAce *ace)
{
  return ace->red != 0 && ace->white != 0 ? 10 * ace->red + ace->white : 0;
}

void
acies_ace_reset (AciesAce *ace)
{
  ace->choice = 0;
  ace->amount = 0;
  ace->throw = (AciesThrow){ 0 };
  ace->away = FALSE;
  g_array_set_size (ace->parts, 0);
}

static guint
find_part (const AciesAce *ace, AciesId subject)
{
  guint index = 0;

  while (index < ace->parts->len
         && g_array_index (ace->parts, AciesAcePart, index).subject != subject)
    index++;
  return index;
}

AciesAcePart
acies_ace_get_part (const AciesAce *ace, AciesId subject)
{
  guint index = find_part (ace, subject);

  return index < ace->parts->len ? g_array_index (ace->parts, AciesAcePart, index)
                                 : (AciesAcePart){ subject };
}

void
acies_ace_set_part (AciesAce *ace, AciesAcePart part)
{
  guint index = find_part (ace, part.subject);

  if (index < ace->parts->len)
    g_array_remove_index (ace->parts, index);
  if (part.amount > 0)
    g_array_insert_val (ace->parts, index, part);
}

void
acies_side_aces_init (AciesSideAces *aces)
{
  *aces = (AciesSideAces){
    .held = g_ptr_array_new_with_free_func ((GDestroyNotify) acies_ace_free),
    .column.order = g_array_new (FALSE, FALSE, sizeof (AciesId)),
  };
}

static gpointer
copy_ace (gconstpointer ace, gpointer unused)
{
  return acies_ace_copy (ace);
}

void
acies_side_aces_init_copy (AciesSideAces *aces, const AciesSideAces *from)
{
  *aces = *from;
  aces->held = g_ptr_array_copy (from->held, copy_ace, NULL);
  aces->column.order = g_array_copy (from->column.order);
}

void
acies_side_aces_clear (AciesSideAces *aces)
{
  g_ptr_array_unref (aces->held);
  g_array_unref (aces->column.order);
}

gboolean
acies_side_aces_is_empty (const AciesSideAces *aces)
{
  return aces->held->len == 0 && aces->column.order->len == 0;
}
