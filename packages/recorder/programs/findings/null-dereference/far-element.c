int *marks;

int main(void) {
  marks[100000] = 1; // finding: null-dereference
}
