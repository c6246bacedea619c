#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
typedef vector<int>::iterator It;

void qs(It b, It e) {
  if (e - b < 2) return;
  It s = b;
  for (It i = b + 1; i != e; ++i)
    if (*i < *b) swap(*++s, *i);
  swap(*b, *s);
  qs(b, s);
  qs(s + 1, e);
}

int main() {
  vector<int> d = {5, 2, 8, 1, 9, 3, 7};
  qs(d.begin(), d.end());
  cout << d[0];
}
