#pragma once

#include "model/acies-basics.h"

/* Writes and restores all of the player's data as one zip file: the library, wherever its files
 * are, with the collections, corrections, notes and the player's own games. */

/* Returns: how many files it holds, or -1 with @error set. */
int acies_backup_write (const char *path, GError **error);

typedef enum
{
  ACIES_RESTORE_KEEP_MINE,
  ACIES_RESTORE_TAKE,      /* What it replaces is kept as an earlier version. */
  ACIES_RESTORE_KEEP_BOTH, /* It comes back under another name. */
} AciesRestoreChoice;

/* A file of a backup that the player lacks, or has a different copy of. */
typedef struct
{
  char *name; /* In the backup: "lists/Mine.acies". */
  char *path; /* Where it belongs. For an army list, that is the file with its id. */
  GBytes *bytes;
  gboolean differs;          /* There is another file at @path. */
  gboolean may_keep_both;    /* Two of its kind can be in use side by side. */
  AciesRestoreChoice choice; /* At first, whatever differs is kept and the rest is taken. */
} AciesRestoreItem;

/* Changes nothing. Returns: (transfer full) (element-type AciesRestoreItem): what the backup at
 * @path would change; or NULL with @error set, if any of it is damaged. */
GPtrArray *acies_backup_read (const char *path, GError **error);

/* Follows each item's choice. Returns: how many files it wrote, or -1 with @error set. */
int acies_backup_restore (const GPtrArray *items, GError **error);
