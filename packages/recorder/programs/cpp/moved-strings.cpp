// A string that has been moved from is empty, and as good as a new one.
#include <iostream>
#include <sstream>
#include <string>
#include <climits>
using namespace std;

void show(const string &s) { cout << '[' << s << "] " << s.size() << ' ' << s.capacity() << ' ' << s.c_str() << '\n'; }

int main() {
  for (int use = 0; use < 12; use++) {
    string s(use % 2 ? 3 : 40, 'x'), taken(move(s)), other = "a text that is longer than fifteen";
    switch (use) {
      case 0: s += 'a'; break;
      case 1: s += "abc"; break;
      case 2: s = other; break;
      case 3: s = move(other); break;
      case 4: s.clear(); break;
      case 5: s.resize(0); break;
      case 6: s.reserve(20); break;
      case 7: s.insert(0, "in"); break;
      case 8: s.swap(other); break;
      case 9: s = ""; break;
      case 10: s.erase(); break;
      case 11: s = s + s; break;
    }
    show(s), show(other), show(string(move(s)));
  }

  string small = "abc", large(20, 'y');
  show(small + large), show(large + 'c'), show("abc" + large), show('c' + small), show(large + "");
  show(to_string(LONG_MIN) + to_string(ULONG_MAX) + to_string(0) + to_string(-7) + to_string(4294967296L));

  istringstream in("4294967296 -2147483649 18446744073709551616 +7 -0 12ab");
  long a;
  int b, d, e, f;
  unsigned long c;
  in >> a >> b;
  cout << a << ' ' << b << ' ' << in.fail() << '\n';
  in.clear(), in >> c;
  cout << c << ' ' << in.fail() << '\n';
  in.clear(), in >> d >> e >> hex >> f;
  cout << showpos << d << ' ' << e << ' ' << f << ' ' << 5u << ' ' << in.eof() << '\n';
}
