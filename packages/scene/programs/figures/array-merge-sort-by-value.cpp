#include <iostream>
#include <vector>
using namespace std;

vector<int> ms(vector<int> v) {
  if (v.size() < 2) return v;
  size_t m = v.size() / 2;
  vector<int> l = ms(vector<int>(v.begin(), v.begin() + m)),
              r = ms(vector<int>(v.begin() + m, v.end())), o;
  size_t i = 0, j = 0;
  while (i < l.size() || j < r.size())
    o.push_back(j == r.size() || (i < l.size() && l[i] < r[j]) ? l[i++]
                                                               : r[j++]);
  return o;
}

int main() {
  vector<int> d = {5, 2, 8, 1, 9, 3};
  for (int x : ms(d))
    cout << x;
}
