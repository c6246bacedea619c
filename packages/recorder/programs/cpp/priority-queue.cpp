#include <cstdlib>
#include <iostream>
#include <queue>
using namespace std;

struct Node {
  int cost;
  char name;
  bool operator<(const Node &other) const { return cost > other.cost; }
};

struct Farther {
  bool operator()(Node *a, Node *b) { return a->cost < b->cost; }
};

bool byName(Node a, Node b) { return a.name < b.name; }

int main() {
  Node nodes[40];
  priority_queue<Node> cheapest;
  priority_queue<Node *, vector<Node *>, Farther> dearest;
  priority_queue<Node, vector<Node>, bool (*)(Node, Node)> last(byName);
  for (int i = 0; i < 40; i++) {
    nodes[i] = {rand() % 5, char('A' + i)};
    cheapest.push(nodes[i]), dearest.push(nodes + i), last.push(nodes[i]);
    if (i % 7 == 6) cheapest.pop();
  }
  // Equal costs come out in g++'s order, which decides the route of a best-first search.
  for (; !cheapest.empty(); cheapest.pop()) cout << cheapest.top().name;
  for (; dearest.size(); dearest.pop()) cout << dearest.top()->name;
  cout << last.top().name << endl;

  typedef pair<int, pair<int, int>> Entry;
  priority_queue<Entry, vector<Entry>, greater<Entry>> open;
  open.push({3, {1, 1}});
  open.push(make_pair(2, make_pair(5, 0)));
  open.emplace(2, make_pair(4, 9));
  for (; !open.empty(); open.pop()) cout << open.top().first << open.top().second.first << ' ';

  int costs[] = {3, 9, 1, 7};
  priority_queue<int> largest(costs, costs + 4);
  cout << largest.top() << endl;
}
