#include <map>
int main() {
  std::map<int, int> counts = {{1, 0}, {2, 5}};
  for (auto it = counts.begin(); it != counts.end(); ++it) // finding: use-after-free
    if (it->second == 0) counts.erase(it);
}
