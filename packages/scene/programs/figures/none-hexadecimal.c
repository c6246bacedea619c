#include <stdio.h>

void hex(int n) {
  const char *d = "0123456789ABCDEF";
  if (n > 15) hex(n / 16);
  putchar(d[n % 16]);
}

int main() {
  hex(48879);
}
