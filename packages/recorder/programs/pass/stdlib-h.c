#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  int cost;
  char name;
} Edge;

static int comparisons;

static int byCost(const void *a, const void *b) {
  comparisons++;
  return ((const Edge *)a)->cost - ((const Edge *)b)->cost;
}

static void convert(const char *text, int base) {
  char *end;
  errno = 0;
  long value = strtol(text, &end, base);
  printf("%ld [%s] %d ", value, end, errno == ERANGE);
  printf("%llu %d ", strtoull(text, NULL, base), atoi(text));
  double real = strtod(text, &end);
  printf("%g [%s] %g\n", real, end, atof(text));
}

int main(void) {
  const char *texts[] = {" -12x", "0x1A", "017", "z", "", "99999999999999999999", "1.5e3e", "+.5", "0x"};
  for (int i = 0; i < 9; i++) convert(texts[i], 0);
  convert("zz", 36);
  convert("102", 2);

  Edge edges[20], key = {3};
  for (int i = 0; i < 20; i++) edges[i] = (Edge){rand() % 6, 'a' + i};
  qsort(edges, 20, sizeof *edges, byCost);
  for (int i = 0; i < 20; i++) printf("%d%c ", edges[i].cost, edges[i].name);
  Edge *found = bsearch(&key, edges, 20, sizeof *edges, byCost);
  printf("%c %d\n", found->name, comparisons);

  for (unsigned seed = 0; seed < 3; seed++) {
    srand(seed * 2000000000u);
    printf("%d ", rand());
  }
  div_t parts = div(-7, 2);
  printf("%d %d %ld %ld %lld\n", parts.quot, parts.rem, ldiv(9, 4).rem, labs(-5), llabs(atoll("-6")));
  printf("%d %d\n", getenv("NO_SUCH_VARIABLE") == NULL, malloc(-1) == NULL);
  free(realloc(NULL, 8));
  free(NULL);
  exit(256 + 3);
}
