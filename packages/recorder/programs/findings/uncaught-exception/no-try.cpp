int main() {
  throw 1; // finding: uncaught-exception
}
