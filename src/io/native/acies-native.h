#pragma once

#include "model/acies-document.h"

/* Reads and writes documents in the .acies format. */

#define ACIES_FORMAT_VERSION 1

/* @name is what errors call the file: "NAME:LINE: cause". */
AciesDocument *acies_native_read (GBytes *bytes, const char *name, GError **error);

GBytes *acies_native_write (const AciesDocument *document);
