#include <string>
#include <vector>

int main() {
  std::vector<int> route(3);
  for (auto cell = route.begin(); cell != route.end(); ++cell) *cell = 1;
  std::string row = "#.";
  return route[2] - 1 + row[row.size()];
}
