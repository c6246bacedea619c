#include <cstdio>
#include <queue>
#include <stack>
#include <utility>
#include <vector>
using namespace std;

struct Loud {
  int id;
  Loud(int id = 0) : id(id) { printf("+%d ", id); }
  Loud(const Loud &other) : id(other.id) { printf("copy%d ", id); }
  Loud &operator=(const Loud &other) {
    printf("%d=%d ", id, other.id);
    id = other.id;
    return *this;
  }
  ~Loud() { printf("-%d ", id); }
};

#define SHOW(...) printf("\n%s: ", #__VA_ARGS__), __VA_ARGS__

int main() {
  Loud one(1), two(2);
  vector<Loud> all, other(2);
  SHOW(all.push_back(one));
  SHOW(all.push_back(Loud(3)));
  SHOW(all.emplace_back(4));
  SHOW(all.insert(all.begin(), two));
  SHOW(all.insert(all.begin() + 1, one));
  SHOW(all.erase(all.begin()));
  SHOW(all.pop_back());
  SHOW(other = all);
  SHOW(all.resize(1));
  SHOW(other = all);
  SHOW(all.resize(3));
  SHOW(other = all);
  SHOW(all.reserve(20));
  SHOW(swap(one, two));
  SHOW(swap(all, other));
  SHOW(all.clear());

  vector<vector<Loud>> rows;
  SHOW(rows.push_back(other));
  SHOW(rows.emplace_back());

  stack<Loud> path;
  queue<Loud> frontier;
  SHOW(path.push(one), path.emplace(5), path.emplace(6), path.pop());
  SHOW(frontier.push(two), frontier.emplace(7), frontier.pop());
  SHOW(stack<Loud>(path).size());
  puts("\nthe end");
}
