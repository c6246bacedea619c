#include <bits/stdc++.h>
using namespace std;

struct Node {
  int unset, value;
  Node(int given) { value = given; }
};

int main() {
  stack<Node> nodes;
  nodes.emplace(1);
  Node &bottom = nodes.top();
  for (int i = 0; i < 40; i++) {
    nodes.emplace(i);
    Node copy = nodes.top();
    nodes.pop();
    bottom.value += copy.value;
  }

  vector<string> words(3, "a");
  words.clear();
  words.resize(2);
  words.insert(words.begin(), "b");
  for (string &word : words) cout << word;

  vector<int> numbers = {3, 1, 2, 4};
  numbers.pop_back();
  sort(&numbers[0], &numbers[numbers.size()]);
  numbers.push_back(5);
  for (auto it = numbers.begin(); it != numbers.end();) it = *it % 2 ? numbers.erase(it) : it + 1;
  numbers.assign(4, 1);
  return numbers[3] + bottom.value;
}
