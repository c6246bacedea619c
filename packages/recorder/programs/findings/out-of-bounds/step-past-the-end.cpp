#include <map>
int main() {
  std::map<int, int> counts = {{1, 5}, {2, 0}};
  for (auto it = counts.begin(); it != counts.end(); it++) // finding: out-of-bounds
    if (it->second == 0) it = counts.erase(it);
}
