#include <stdio.h>
int num[20], nt;
char op[20];
int ot;

void ap() {
  int b = num[--nt], a = num[--nt];
  char o = op[--ot];
  num[nt++] = o == '+' ? a + b : a * b;
}

int main() {
  const char *e = "1+2*3+4*5";
  for (const char *p = e; *p; p++) {
    if (*p >= '0')
      num[nt++] = *p - '0';
    else {
      while (ot && (op[ot - 1] == '*' || *p == '+'))
        ap();
      op[ot++] = *p;
    }
  }
  while (ot)
    ap();
  printf("%d", num[0]);
}
