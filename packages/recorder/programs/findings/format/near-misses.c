#include <stdio.h>

int main(void) {
  float share;
  double exact;
  char mark;
  sscanf("1 2 3 #", "%f %lf %*d %c", &share, &exact, &mark);
  printf("%f %lf %d %c 100%%\n", share, exact, mark, 65);
}
