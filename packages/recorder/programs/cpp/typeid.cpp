#include <iostream>
#include <map>
#include <stdexcept>
#include <string>
#include <typeindex>
#include <typeinfo>
#include <vector>
using namespace std;

struct Shape { Shape() { cout << typeid(*this).name() << '\n'; } virtual ~Shape() {} };
struct Circle : Shape { struct Centre {}; };
struct Plain {};
struct Derived : Plain {};
enum Colour { RED };
namespace maze { struct Cell {}; }
template <class T, int N> struct Box {};
template <class T> void show() { cout << typeid(T).name() << '\n'; }

int main() {
  Circle circle;
  Shape *shape = &circle, *none = nullptr;
  Derived derived;
  Plain &plain = derived;
  int calls = 0, grid[2][3];
  cout << typeid(*shape).name() << typeid(shape).name() << typeid(plain).name() << '\n';
  cout << (typeid(*shape) == typeid(Circle)) << (typeid(*shape) != typeid(const Shape &)) << '\n';
  cout << typeid(calls++ + 1.0f).name() << calls << typeid(grid).name() << typeid("ab").name() << '\n';
  show<unsigned long long>(), show<bool>(), show<const char *>(), show<Colour>(), show<nullptr_t>();
  show<string>(), show<vector<int>>(), show<vector<vector<Shape *>>>(), show<vector<string>>();
  show<pair<string, string>>(), show<maze::Cell>(), show<Circle::Centre>(), show<Box<Plain, -3>>();
  show<int (*)(Plain &, Plain *)>(), show<void()>(), show<int Plain::*>();
  show<map<string, int>>();
  map<type_index, int> counts;
  counts[typeid(*shape)]++, counts[typeid(Circle)]++;
  cout << counts[typeid(circle)] << '\n';
  try {
    cout << typeid(*none).name();
  } catch (const exception &e) {
    cout << typeid(e).name() << e.what() << '\n';
  }
}
