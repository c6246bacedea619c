int main() {
  throw; // finding: uncaught-exception
}
