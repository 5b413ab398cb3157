#pragma once

#include <adwaita.h>

/* Shows messages, questions and file choosers over the window that @parent is in. All text is
 * plain. */

void acies_show_toast (gpointer parent, const char *format, ...) G_GNUC_PRINTF (2, 3);
void acies_show_error (gpointer parent, const char *heading, const GError *error);

typedef struct
{
  const char *title;
  const char *kind;       /* What to call the files: "PDF documents". */
  const char *extensions; /* "acies txt". A name saved without one of them gets the first. NULL asks
                             for a folder. */
  const char *folder;     /* To start in, made if need be; may be NULL. */
  const char *name;       /* To suggest for saving, without its extension; NULL to open. */
} AciesFileRequest;

/* Called with @parent and the chosen path; not called if the user cancels. */
typedef void (*AciesFileFunc) (gpointer parent, const char *path);

void acies_choose_file (gpointer parent, AciesFileRequest request, AciesFileFunc func);

/* Shows the lines of @remarks under the body of @dialog. Many of them scroll. */
void acies_dialog_add_remarks (AdwMessageDialog *dialog, const char *remarks);
