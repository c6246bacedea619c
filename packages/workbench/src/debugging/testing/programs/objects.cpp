#include <iostream>
#include <string>
#include <vector>
using namespace std;

int alive = 0;

struct Guard {
  int id;
  Guard(int n) {
    id = n;
    alive++;
  }
  ~Guard() {
    alive--;
  }
};

template <class T> T twice(T n) {
  n += n;
  return n;
}

bool place(vector<int> &taken, int &sum, int n) {
  Guard guard(n);
  if (n == 0)
    return sum == 2;
  sum += n;
  if (place(taken, sum, n - 1) ||
      place(taken, sum -= n, n - 1))
    return true;
  return false;
}

string label(int n) {
  return string(n, '*') +
         "!";
}

int main() {
  vector<int> taken(2);
  int sum = label(2).size() - 3;
  for (int i = 0; i < 2; i++) {
    Guard inner(i);
    sum = twice(i) - (int)twice(1L * i);
  }
  cout << place(taken, sum, 2)
       << twice(sum)
       << alive++ << endl;
  return 0;
}
