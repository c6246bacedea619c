#include <iostream>
#include <vector>
using namespace std;

class Q {
  int n;
  vector<int> pos;

  bool ok(int r) {
    for (int i = 0; i < r; i++)
      if (pos[i] == pos[r] || pos[i] + i == pos[r] + r ||
          pos[i] - i == pos[r] - r)
        return false;
    return true;
  }

public:
  int cnt = 0;

  Q(int n) : n(n), pos(n) {
  }

  void go(int r) {
    if (r == n) {
      cnt++;
      return;
    }
    for (pos[r] = 0; pos[r] < n; pos[r]++)
      if (ok(r)) go(r + 1);
  }
};

int main() {
  Q q(5);
  q.go(0);
  cout << q.cnt;
}
