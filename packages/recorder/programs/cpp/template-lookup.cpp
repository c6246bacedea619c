#include <iostream>
#include <vector>

int limit = 1;
int step() { return 10; }
template <class T> struct Base { int limit = 2; int step() { return 20; } };
template <class T> struct Dependent : Base<T> {
  int plain() { return limit + step() + [] { return limit; }(); }
  int own() { return this->limit + Base<T>::step(); }
};
template <class T> struct Using : Base<T> { using Base<T>::limit; int plain() { return limit; } };
template <class T> struct Fixed : Base<int> { int plain() { return limit; } };

template <class S, S (*op)(S, S), S (*unit)()> struct Fold {
  S of(const std::vector<S> &all) {
    S total = unit();
    for (S one : all) total = op(total, one);
    return total;
  }
};
int add(int a, int b) { return a + b; }
template <class T> T larger(T a, T b) { return a < b ? b : a; }
int zero() { return 0; }
template <int f(int, int)> int twice(int n) { return f(n, n); }
template <auto N> auto next() { return N + 1; }

int main() {
  Dependent<int> d;
  std::cout << d.plain() << ' ' << d.own() << Using<int>().plain() << Fixed<int>().plain() << '\n';
  std::cout << Fold<int, add, zero>().of({1, 2, 3}) << Fold<int, larger<int>, &zero>().of({1, 5, 3})
            << twice<add>(4) << next<'a'>() << '\n';
  for (int i = 0; int n : {5, 6}) std::cout << i++ << n;
  auto square = +[](int n) { return n * n; };
  square = [](int n) { return -n; };
  std::cout << square(3) << ' ' << nullptr << '\n';
}
