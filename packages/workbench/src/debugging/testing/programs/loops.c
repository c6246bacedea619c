int sum;

int main(void) {
  int i = 4;
  while (i > 0) {
    i--;
    sum += i;
  }
  for (int n = 0; n < 4; n++) {
    int i = n * 10;
    if (n == 1)
      continue;
    switch (n) {
    case 0:
      sum++;
      break;
    default:
      sum += i;
    }
  }
  do {
    i++; if (i == 2) sum = 0;
  } while (i < 3);
  for (int n = 0; n < 3; n++) sum += n;
  return 0;
}
