#include <iostream>
#include <stack>
using namespace std;
stack<int> p[3];

void h(int n, int a, int b, int c) {
  if (!n) return;
  h(n - 1, a, c, b);
  p[c].push(p[a].top());
  p[a].pop();
  h(n - 1, b, a, c);
}

int main() {
  for (int i = 3; i; i--)
    p[0].push(i);
  h(3, 0, 1, 2);
}
