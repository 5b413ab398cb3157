#include <locale.h>
#include <stdint.h>

#include "readers.h"

/* libFuzzer's way in; see build-aux/fuzz. */
int LLVMFuzzerTestOneInput (const uint8_t *bytes, size_t size);

int
LLVMFuzzerTestOneInput (const uint8_t *bytes, size_t size)
{
  (void) setlocale (LC_ALL, "C.UTF-8");
  readers_feed (g_getenv ("ACIES_READER"), ".", bytes, size);
  return 0;
}
