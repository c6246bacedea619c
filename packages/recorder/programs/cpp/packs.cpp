#include <iostream>
#include <string>
#include <type_traits>
using namespace std;

void print() { cout << '\n'; }
template <class First, class... Rest> void print(const First &first, const Rest &...rest) {
  cout << first << (sizeof...(rest) ? ", " : "");
  print(rest...);
}
template <class T> T total(T last) { return last; }
template <class T, class... Rest> T total(T first, Rest... rest) { return first + total(rest...); }
template <class... T> auto fromRight(T... all) { return (all - ...); }
template <class... T> auto fromLeft(T... all) { return (... - all); }
template <class... T> bool every(T... all) { return (all && ...); }
template <class... T> void show(T &&...all) { (cout << ... << all) << '\n'; ((cout << all << ' '), ...); }
template <class... T> void read(T &...all) { int next = 0; ((all = ++next), ...); }
template <int... N> int last() { int all[] = {N * 2 ...}; return all[sizeof...(N) - 1]; }
template <class T, class... A> T make(A &&...all) { return T(forward<A>(all)...); }

template <class... T> struct Count { static constexpr int value = sizeof...(T); };
template <class T> string kind(T) {
  if constexpr (is_same_v<T, string>) return "text";
  else if constexpr (is_integral<T>::value) return "whole";
  else return "other";
}

int main() {
  print(1, "two", 3.5, string("four"));
  print(total(1, 2, 3), fromRight(10, 3, 2), fromLeft(10, 3, 2), every(), every(1, 0));
  int a; long b;
  read(a, b);
  show(a, 'x', b);
  print(last<1, 2, 3>(), make<string>(3, 'z'), Count<>::value, Count<int, char>::value);
  print(kind(1), kind(2.0), kind(string()));
}
