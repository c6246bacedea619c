#include <iostream>

struct Search {
  int steps;
  bool isFound;
  Search() : steps(0) {}
};

int main() {
  Search search;
  if (search.isFound) return 1; // finding: uninitialised-read
  int best;
  std::cout << search.steps << best; // finding: uninitialised-read
}
