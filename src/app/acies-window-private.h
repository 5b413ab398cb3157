#pragma once

#include "app/acies-autosave.h"
#include "app/acies-window.h"
#include "app/acies-workspace.h"

/* Declares what the files of the main window share. */

/* Called once the document has been saved, or its changes given up. */
typedef enum
{
  ACIES_THEN_STAY,
  ACIES_THEN_CLOSE_DOCUMENT,
  ACIES_THEN_CLOSE_WINDOW,
} AciesWhenSafeFunc;

struct _AciesWindow
{
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  AdwViewSwitcherTitle *title;
  AdwViewSwitcherBar *switcher_bar;
  GtkWidget *back;
  GtkWidget *tools;
  GtkWidget *undo;
  GtkWidget *redo;
  GtkWidget *viewer;
  GMenu *games;
  GtkStack *modes;
  AdwViewStack *pages;

  AciesWorkspace *workspace;
  AciesAutosave *autosave;
  guint audience; /* The kind of document that the pages are set for. */
  AciesWhenSafeFunc then;
};

/* Opening, saving and closing. */
void acies_window_class_add_files (GtkWidgetClass *widget_class);
void acies_window_init_files (AciesWindow *self);

/* Starting documents. */
void acies_window_class_add_new (GtkWidgetClass *widget_class);

/* The player's data as a whole: backups and corrections. */
void acies_window_class_add_data (GtkWidgetClass *widget_class);

/* Work after a crash, earlier versions, and files that change elsewhere. */
void acies_window_class_add_recovery (GtkWidgetClass *widget_class);
void acies_window_init_recovery (AciesWindow *self);
