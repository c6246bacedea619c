int isOpen(int col) { return col == 0 || col == 1; }

void search(int col) {
  if (isOpen(1 - col))
    search(1 - col); // finding: stack-overflow
}

int main(void) { search(0); }
