#include <algorithm>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <string>
#include <vector>
using namespace std;

struct Tag { int tag = 9; int twice() { return 2 * tag; } };
struct Animal {
  string name;
  int legs, age;
  virtual ~Animal() {}
  virtual string sound(string end) const { return "..." + end; }
  void grow(int by) { age += by; }
  int size() const { return legs; }
  int size(int scale) { return legs * scale; }
};
struct Dog : Animal, Tag {
  string sound(string end) const override { return name + " barks" + end; }
};

class Machine {
  typedef void (Machine::*State)(char);
  State state = &Machine::outside;
  void outside(char c) { if (c != ' ') words++, state = &Machine::inside; }
  void inside(char c) { if (c == ' ') state = &Machine::outside; }

public:
  int words = 0;
  void feed(char c) { (this->*state)(c); }
  bool isInside() const { return state == &Machine::inside; }
};

template <class T, class M> M sum(const vector<T> &all, M T::*field) {
  M total{};
  for (const T &one : all) total += one.*field;
  return total;
}
template <class T, class R, class... A> R call(T &object, R (T::*method)(A...), A... given) {
  return (object.*method)(given...);
}
struct Point { int x, y; bool isLow() const { return y < 3; } };
int Point::*const AXES[] = {&Point::x, &Point::y};
struct Command { const char *name; void (Animal::*run)(int); };

int main() {
  Dog dog;
  dog.name = "Rex", dog.legs = 4, dog.age = 1;
  Animal *animal = &dog;
  int Animal::*number = nullptr;
  cout << !number;
  number = &Animal::age;
  animal->*number += 2;
  string Animal::*text = &Animal::name;
  cout << dog.*number << dog.*text << (number == &Animal::age) << (number != &Animal::legs) << '\n';

  string (Animal::*speak)(string) const = &Animal::sound;
  int (Animal::*plain)() const = &Animal::size;
  auto scaled = static_cast<int (Animal::*)(int)>(&Animal::size);
  cout << (animal->*speak)("!") << (dog.*plain)() << (dog.*scaled)(3) << '\n';
  int Dog::*tag = &Dog::tag, Dog::*inherited = number;
  int (Dog::*twice)() = &Dog::twice;
  cout << dog.*tag << dog.*inherited << (dog.*twice)() << call<Tag>(dog, &Tag::twice) << '\n';

  Command commands[] = {{"grow", &Animal::grow}, {"none", nullptr}};
  for (auto &one : commands) if (one.run) (dog.*one.run)(1);
  map<string, void (Animal::*)(int)> byName = {{"grow", &Animal::grow}};
  (dog.*byName["grow"])(10);
  Machine machine;
  for (char c : string("a few words")) machine.feed(c);
  cout << dog.age << ' ' << machine.words << machine.isInside() << '\n';

  vector<Point> points = {{1, 2}, {3, 4}};
  for (auto axis : AXES) cout << sum(points, axis) << ' ';
  cout << count_if(points.begin(), points.end(), mem_fn(&Point::isLow)) << '\n';
  function<string(const Animal &, string)> sound = &Animal::sound;
  function<int(Point *)> x = &Point::x;
  auto owned = make_shared<Dog>(dog);
  mem_fn(&Animal::grow)(owned, 5);
  invoke(&Animal::grow, ref(dog), 1);
  cout << sound(dog, "?") << x(&points[1]) << invoke(&Animal::age, owned) << dog.age << '\n';

  using namespace placeholders;
  int by = 1;
  function<void()> grow = bind(&Animal::grow, &dog, cref(by));
  by = 20;
  grow();
  cout << bind(minus<int>(), _2, _1)(1, 5) << bind(&Animal::sound, _1, ".")(dog) << dog.age << '\n';
}
