#include <iostream>
#include <vector>
using namespace std;

struct Node {
  int key, left, right;
};
vector<Node> nodes;

int insert(int at, int key) {
  if (at == -1) {
    nodes.push_back({key, -1, -1});
    return nodes.size() - 1;
  }
  if (key < nodes[at].key) {
    int child = insert(nodes[at].left, key);
    nodes[at].left = child;
  } else {
    int child = insert(nodes[at].right, key);
    nodes[at].right = child;
  }
  return at;
}

int main() {
  int root = -1;
  for (int key : {50, 30, 70, 20, 40, 80}) root = insert(root, key);
  cout << nodes[root].key << endl;
}
