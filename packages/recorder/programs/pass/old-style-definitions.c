#include <stdio.h>

double scaled();
char *skip();

largest(a, b, c)
long c;
{
  register best = a > b ? a : b;
  auto int wide = c;
  return best > wide ? best : wide;
}

void main() {
  printf("%d %g %s\n", largest(1, 5, 3L), scaled(1.5f, 300), skip("  maze"));
  exit(0);
}

double scaled(x, by)
float x;
char by;
{ return x * by; }

char *skip(text)
char text[];
{
  while (*text == ' ') text++;
  return text;
}
