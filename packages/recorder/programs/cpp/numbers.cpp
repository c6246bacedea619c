#include <cctype>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <iomanip>
#include <iostream>
#include <limits>
#include <sstream>
#include <string>
#include <vector>

// With <cmath> alone, only `std` has the overloads.
size_t plain(float x) { return sizeof(sqrt(x)) * 10 + sizeof(std::sqrt(x)); }

using namespace std;

template <class T> void read(const char *text) {
  T x = 7;
  istringstream in(text);
  in >> x;
  cout << x << (in.fail() ? " failed, " : " ok, ");
}

int total;
int walk() { return total += 10; }

int main() {
  float x = 2, y = 1.1f;
  long double wide = 2;
  printf("%.10f %.10f %.10f %zu\n", sqrt(x), pow(y, x), fabs(y) / 3, plain(x));
  cout << sizeof(pow(y, x)) << sizeof(pow(y, 2)) << sizeof(sqrt(2)) << sizeof(pow(2, wide))
       << sizeof(floor(y)) << sizeof(ldexp(y, 2)) << sizeof(abs(wide)) << endl;
  double (*root)(double) = sqrt;
  cout << setprecision(20) << sqrt(wide) << ' ' << root(2) << ' ' << abs(-1 / (wide + 1)) << endl;
  cout << fixed << setprecision(0) << pow(wide, 64) - 1 << defaultfloat << setprecision(6) << endl;
  cout << numeric_limits<long double>::max() << ' ' << numeric_limits<long double>::epsilon() << endl;
  vector<long double> parts(2, stold("1e3000"));
  cout << parts[1] * 10 << ' ' << to_string(1e20L + 8) << ' ' << isinf(parts[0]) << endl;

  read<double>("1e999"), read<double>("-1e999"), read<double>("1e-999"), read<double>("x");
  read<float>("1e39"), read<long double>("1e999"), read<long double>("1e9999");

  char c = '7';
  cout << '\n' << isdigit('5') << isdigit(c) << isdigit('x') << ' ' << isalpha(c + 50) << ' ' << sqrt(-x);
  cout << boolalpha << ' ' << isnan(sqrt(-x)) << ' ' << isinf(-HUGE_VAL) << ' ' << isdigit(c) << endl;
  cout << strcmp("apple", "pear") << ' ' << total + walk() << endl;
}
