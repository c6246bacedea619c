void (*visit)(void);

int main(void) {
  visit(); // finding: null-dereference
}
