#include <queue>
#include <vector>

int main() {
  std::vector<int> route = {1};
  route.reserve(8);
  int &first = route[0];
  route.push_back(2);
  for (int i = 0; i < 20; i++) route.push_back(route[0]);

  std::queue<int> frontier;
  frontier.push(0);
  int &oldest = frontier.front();
  for (int i = 0; i < 1000; i++) frontier.push(i);
  return oldest;
}
