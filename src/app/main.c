#include "app/acies-application.h"
#include "app/acies-background.h"
#include "model/acies-locale.h"

int
main (int argc, char **argv)
{
  acies_locale_init ();

  g_autoptr (AciesApplication) application = acies_application_new (G_APPLICATION_DEFAULT_FLAGS);
  int status = g_application_run (G_APPLICATION (application), argc, argv);

  acies_wait_for_background ();
  return status;
}
