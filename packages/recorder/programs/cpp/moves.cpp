#include <cstdio>
#include <functional>
#include <utility>
using namespace std;

struct Loud {
  int id;
  Loud(int id) : id(id) { printf("make %d\n", id); }
  Loud(const Loud &other) : id(other.id) { printf("copy %d\n", id); }
  Loud(Loud &&other) noexcept : id(exchange(other.id, -other.id)) { printf("move %d\n", id); }
  Loud &operator=(const Loud &other) { printf("copy= %d\n", id = other.id); return *this; }
  Loud &operator=(Loud &&other) { printf("move= %d\n", id = other.id); other.id = 0; return *this; }
  ~Loud() { printf("end %d\n", id); }
};
struct Both { Loud one, two[2]; };
struct OnlyCopies { Loud inner; ~OnlyCopies() {} };
struct Defaulted { Loud inner{7}; Defaulted() = default; Defaulted(Defaulted &&) = default; };

void which(int &) { puts("lvalue"); }
void which(const int &) { puts("const"); }
void which(int &&named) { puts("rvalue"); which(named); }
template <class T> void relay(T &&value) { which(std::forward<T>(value)); }
Loud either(bool first) { Loud a(1), b(2); if (first) return a; return b; }
Loud same(Loud given) { return given; }

struct Louder : Loud { using Loud::Loud; };
Loud sliced() { Louder whole(6); return whole; }

void lastUses() {
  Loud outside(10);
  try { throw outside; } catch (Loud &) {}
  try { Loud inside(11); throw inside; } catch (Loud &) {}
  auto kept = [outside]() mutable { return outside; };
  kept();
  function<Loud()> held = kept, again = held;
  sliced();
}

int main() {
  lastUses();
  int n = 1;
  const int fixed = 2;
  relay(n); relay(fixed); relay(3); relay(move(n)); which(n + 1); which(2.5);
  Loud a = either(false), b = same(move(a));
  a = b;
  b = Loud(5);
  a = static_cast<Loud &&>(b);
  Loud picked = n ? move(a) : move(b);
  Both x{1, {2, 3}}, y = move(x);
  x = move(y);
  Loud part = move(x).one;
  OnlyCopies p{4}, q = move(p);
  Defaulted d, e(move(d));
  Loud &&kept = Loud(9);
  auto &&alias = n;
  alias++;
  Loud copied = kept;
  printf("%d\n", n);
}
