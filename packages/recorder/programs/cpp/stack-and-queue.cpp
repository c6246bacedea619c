#include <deque>
#include <iostream>
#include <queue>
#include <stack>
#include <string>
#include <vector>
using namespace std;

struct Cell {
  int row, col;
  Cell(int row = 0, int col = 0) : row(row), col(col) {}
};

void show(const deque<int> &all) {
  for (int n : all) cout << n << ' ';
  cout << "| " << all.size() << endl;
}

void drain(stack<Cell> route) {
  for (; !route.empty(); route.pop()) cout << route.top().row << route.top().col << ' ';
}

void stacks() {
  stack<Cell> path, best;
  path.push(Cell(1, 2));
  Cell &first = path.top();
  for (int i = 0; i < 40; i++) path.emplace(i, 1);
  first.col = 9;
  best = path;
  while (path.size() > 3) path.pop();
  drain(best);
  best = path;
  drain(best);

  stack<string, vector<string>> words, others;
  words.push("one");
  words.top() += "!";
  words.swap(others);
  cout << others.top() << words.empty() << (words == others) << endl;
}

void queues() {
  queue<pair<int, int>> frontier;
  long sum = 0;
  frontier.push({0, 1});
  for (int i = 1; i < 600; i++) {
    frontier.push(make_pair(i, frontier.back().second + 1));
    if (i % 3) sum += i * frontier.front().first, frontier.pop();
  }
  cout << sum << ' ' << frontier.size() << ' ' << frontier.front().first << ' ' << frontier.back().second;
  frontier = queue<pair<int, int>>();
  cout << frontier.empty() << endl;
}

void deques() {
  deque<int> both, listed = {1, 2, 3}, filled(2, 7);
  for (int i = 0; i < 70; i++) i % 3 ? both.push_front(i) : both.push_back(i);
  for (int i = 0; i < 30; i++) both.pop_front(), both.pop_back();
  show(both);
  both.insert(both.begin() + 2, 100);
  both.insert(both.begin(), listed.begin(), listed.end());
  both.insert(both.end(), 2, -1);
  cout << *both.erase(both.begin() + 4) << ' ' << *both.erase(both.begin(), both.begin() + 2) << ' ';
  both[1] = both.at(2) + both.front() + both.back();
  show(both);
  for (deque<int>::reverse_iterator it = listed.rbegin(); it != listed.rend(); ++it) filled.push_back(*it);
  filled.resize(6);
  show(filled);
  both.clear();
  both.emplace_front(5);
  show(both);
}

int main() {
  stacks();
  queues();
  deques();
}
