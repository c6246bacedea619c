#include <iostream>
#include <vector>
using namespace std;
vector<int> w = {3, 5, 2, 7}, cur;
vector<int> *best;
int bs;

void go(size_t i, int s) {
  if (s > 10) return;
  if (s > bs) {
    bs = s;
    best = &cur;
  }
  for (; i < w.size(); i++) {
    cur.push_back(w[i]);
    go(i + 1, s + w[i]);
    cur.pop_back();
  }
}

int main() {
  go(0, 0);
  for (int x : *best)
    cout << x;
}
