#include <stdio.h>

static int said(int value) {
  printf("[%d]", value);
  return value;
}

int main(void) {
  int *none = NULL;
  printf("%d\n", 0 && said(1));
  printf("%d\n", 1 || said(1));
  printf("%d\n", 1 && said(5));
  printf("%d\n", said(0) || said(2) && said(0) || said(4));
  printf("%d\n", !(said(1) && said(0)) + !(said(0) || said(0)));
  printf("%d\n", said(0) ? said(1) : said(2) ? said(3) : said(4));
  printf("%d\n", none && *none);
  said(1) && said(2);
  said(0) || (said(3), said(4));
  said(1) ? (void)said(6) : (void)0;
  if (!(said(1) < 0) && !said(0)) puts("taken");
  return 0;
}
