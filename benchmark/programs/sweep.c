// The worst case for checkpoints: every page of 4 MB changes again and again.
int cells[1024][1024];

int main(void) {
  for (int round = 0;; round++)
    for (int col = 0; col < 1024; col++)
      for (int row = 0; row < 1024; row++)
        cells[row][col] += round + row;
}
