// `++x` and `x += 1` give `x` itself, wherever it lives.
#include <iostream>
#include <vector>
using namespace std;

struct Counter {
  int count = 0;
  int &next() { return ++count; }
  int &add(int n) { return count += n; }
};

int *&forward_one(int *&p) { return ++p; }

int main() {
  Counter counter;
  counter.next() *= 5;
  counter.add(2)++;
  int row[3] = {0, 10, 20}, i = 0, *p = row;
  ++++row[i++];
  vector<int> seen;
  seen.push_back(++row[i++]);
  seen.push_back(seen[0] -= 1);
  cout << counter.count << ' ' << row[0] << ' ' << i << ' ' << *forward_one(p) << ' ' << seen[1] << endl;
}
