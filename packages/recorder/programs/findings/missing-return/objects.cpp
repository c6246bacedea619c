#include <iostream>
#include <string>
#include <vector>

std::string label() {
  std::string text = "a";
} // finding: missing-return

std::vector<int> route(bool isFound) {
  std::vector<int> cells(2);
  if (isFound) return cells;
} // finding: missing-return

int main() {
  std::string text = label();
  std::cout << text << label() + "b" << route(false).size();
}
