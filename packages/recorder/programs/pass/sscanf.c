#include <stdio.h>

static void integers(const char *text, const char *format) {
  int a = -1, b = -1, count = sscanf(text, format, &a, &b);
  printf("%s: %d %d %d\n", format, count, a, b);
}

static void words(const char *text, const char *format) {
  char a[16] = "-", b[16] = "-";
  int count = sscanf(text, format, a, b);
  printf("%s: %d [%s] [%s]\n", format, count, a, b);
}

int main(void) {
  integers("3 4", "%d%d");
  integers("\n 3\r\n\t-4", "%d%d");
  integers("0110", "%1d%2d");
  integers("(3 , +4)", "(%d ,%d)");
  integers("3 ,4", "%d,%d");
  integers("3，4", "%d，%d");
  integers("0x1f 017", "%i %i");
  integers("0xFF 17", "%x %o");
  integers("1 2 3", "%*d %d%n");
  integers("50% 6", "%d%% %u");
  integers("x", "%d");
  integers("-", "%d");
  integers("  ", "%d");
  integers("7", "%d %d");
  words("  two words", "%s%s");
  words("abcdef", "%3s%2c");
  words(" ab", "%c %c");
  words("##..S rest", "%[#.]%[^\n]");
  words("az-]9", "%[]a-z-]%[0-9]");
  words("key=value", "%[^=]=%s");
  words("9", "%[a-z]");

  float f;
  double d, e;
  long double wide;
  char c;
  short s;
  long long n;
  size_t size;
  sscanf("1.5e2 -.25 inf 3", "%f %lf %lg %Lf", &f, &d, &e, &wide);
  sscanf("65 -7 123456789012345 8", "%hhd %hd %lld %zu", &c, &s, &n, &size);
  printf("%g %g %g %Lg %c %d %lld %zu\n", f, d, e, wide, c, s, n, size);
  return 0;
}
