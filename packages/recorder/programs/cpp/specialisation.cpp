#include <cstring>
#include <iostream>
#include <vector>
using namespace std;

template <class T> struct Name { static const char *of() { return "any"; } void more(); };
template <> struct Name<int> { static const char *of(); };
template <class T> struct Name<T *> { static const char *of() { return "pointer"; } void more(); };
template <class T> struct Name<vector<T>> { static const char *of() { return Name<T>::of(); } };
const char *Name<int>::of() { return "int"; }
template <class T> void Name<T>::more() { cout << "more\n"; }
template <class T> void Name<T *>::more() { cout << "more pointer\n"; }
template <> void Name<char>::more() { cout << "more char\n"; }

template <int N> struct Factorial { static const long value = N * Factorial<N - 1>::value; };
template <> struct Factorial<0> { static const long value = 1; };

template <class T> bool same(T a, T b) { return a == b; }
template <> bool same<const char *>(const char *a, const char *b) { return !strcmp(a, b); }
template <> bool same(double a, double b) { return a - b < 0.1; }

template <class T> using Grid = vector<vector<T>>;
template <class T> T corner(const Grid<T> &grid) { return grid[0][0]; }
template <class T> constexpr T half = T(1) / 2;

template <class T> struct Box {
  T item;
  mutable int looks;
  template <class Visit> void visit(Visit &visitor) const;
};
template <class T> template <class Visit> void Box<T>::visit(Visit &visitor) const { looks++; visitor(item); }
template struct Box<long>;
void show(int n) { cout << n << '\n'; }

int main() {
  cout << Name<char>::of() << Name<int>::of() << Name<int *>::of() << Name<vector<int>>::of() << '\n';
  Name<long>().more(); Name<long *>().more(); Name<char>().more();
  char text[] = "ab";
  cout << Factorial<1 << 3>::value << same<const char *>(text, "ab") << same(1.0, 0.95) << same(1, 2) << '\n';
  Grid<char> grid(2, vector<char>(2, '#'));
  cout << corner(grid) << half<double> << half<int> << '\n';
  Box<int> box{4, 0};
  box.visit(show);
  show(box.looks);
}
