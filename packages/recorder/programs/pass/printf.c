#include <math.h>
#include <stddef.h>
#include <stdio.h>

static const char *const FLAGS[] = {"", "-", "+", " ", "#", "0", "-+#", "0 #"};
static const char *const SIZES[] = {"", "9", ".0", ".3", "12.5"};
#define COUNT(array) (sizeof array / sizeof *array)

static void everyForm(char conversion, int isReal) {
  static const int integers[] = {0, 42, -42};
  static const double reals[] = {0, 0.5, 2.5, -123.456, 0.00001234, 1234567.5, 1e21, INFINITY};
  char format[16];
  for (size_t flag = 0; flag < COUNT(FLAGS); flag++) {
    for (size_t size = 0; size < COUNT(SIZES); size++) {
      sprintf(format, "%%%s%s%c|", FLAGS[flag], SIZES[size], conversion);
      fputs(format, stdout);
      for (size_t i = 0; i < (isReal ? COUNT(reals) : COUNT(integers)); i++) {
        if (isReal) printf(format, reals[i]);
        else printf(format, integers[i]);
      }
      putchar('\n');
    }
  }
}

int main(void) {
  for (const char *c = "diuoxX"; *c; c++) everyForm(*c, 0);
  for (const char *c = "fFeEgGa"; *c; c++) everyForm(*c, 1);

  int written;
  char text[8];
  printf("%hhd %hhu %hd %hu %lx %lld\n", 200, -1, 40000, -1, -1L, -1LL << 63);
  printf("%zu %td %jd %Lg %lf\n", sizeof text, (ptrdiff_t)-3, 5L, 2.5L, 2.5);
  printf("%*d|%-*d|%*d|%.*f|%.*s|%.*d\n", 4, 1, 4, 2, -4, 3, 2, 1.005, 2, "abc", -1, 0);
  printf("%5c|%-5c|%8s|%-8s|%.0s|%5.1s|%p%n\n", 'a', 'b', "迷宫", "é", "x", "yz", NULL, &written);
  printf("%.30f %.0f %f %g\n", 0.1, 1e23, NAN, 5e-324);
  printf("%d %d ", written, snprintf(NULL, 0, "%d", 12345));
  printf("%d ", snprintf(text, sizeof text, "%s", "much too long"));
  printf("%d\n", fprintf(stdout, "%s%c", text, '!'));
  fprintf(stderr, "not part of the output\n");
  return 0;
}
