// Linked beside a program, so that it reports its own CPU time with start-up left out.
#include <stdio.h>
#include <time.h>

static clock_t start;

__attribute__((constructor)) static void begin(void) { start = clock(); }

__attribute__((destructor)) static void end(void) {
  fprintf(stderr, "%f\n", (clock() - start) * 1000.0 / CLOCKS_PER_SEC);
}
