#include <cstdio>
#include <functional>
#include <stdexcept>
#include <string>
using namespace std;

struct Loud {
  int id;
  Loud(int id) : id(id) { if (id < 0) throw invalid_argument("negative"); }
  Loud(const Loud &other) : id(other.id + 100) {}
  ~Loud() { printf("end %d\n", id); }
};
struct Pair { Loud first, second; Pair(int a, int b) : first(a), second(b) {} ~Pair() { puts("end pair"); } };
struct Careful { ~Careful() { try { throw 'x'; } catch (char c) { printf("inner %c\n", c); } } };
struct Empty : runtime_error { int size = 7; Empty() : std::runtime_error("empty") {} };
class Own : public exception { const char *what() const throw() { return "own"; } };
struct Base { virtual ~Base() {} };
struct Derived : Base {};

int dive(int depth) {
  Loud here(depth);
  if (depth == 0) throw Empty();
  return dive(depth - 1) + 1;
}
int sum(const Loud &a, int b) { return a.id + b; }
Loud made(bool fails) { Loud result(30); if (fails) throw 1.5; return result; }
int half(int n) { return n % 2 ? throw n : n / 2; }

void attempt(function<void()> work) {
  try {
    Careful careful;
    work();
    puts("fine");
  } catch (const Empty &error) {
    printf("%s %d\n", error.what(), error.size);
  } catch (logic_error error) {
    printf("logic %s\n", error.what());
  } catch (exception &error) {
    puts(error.what());
  } catch (const char *text) {
    puts(text);
  } catch (const string &text) {
    puts(text.c_str());
  } catch (int n) {
    printf("int %d\n", n);
  } catch (...) {
    puts("other");
  }
}

int leaving(int way) {
  for (Loud outer(40); outer.id < 43; outer.id++) {
    try {
      if (way == 0) continue;
      if (way == 1) return 1;
      throw Loud(50);
    } catch (Loud &caught) {
      if (way == 2) break;
      caught.id++;
      try { throw; } catch (Loud copy) { if (way == 3) return copy.id; }
      throw;
    }
  }
  return 0;
}

int main() {
  attempt([] { dive(2); });
  attempt([] { Pair pair(10, -1); });
  attempt([] { new Pair(11, -1); });
  attempt([] { Loud a(12), b(-1); });
  attempt([] { sum(Loud(13), sum(Loud(14), 1) + half(3)); });
  attempt([] { made(true); });
  attempt([] { throw "text"; });
  attempt([] { throw string("string"); });
  attempt([] { throw Own(); });
  attempt([] { Base base; dynamic_cast<Derived &>(base); });
  attempt([] { try { half(5); } catch (long) { puts("no"); } });
  attempt([] { try { half(7); } catch (int n) { throw out_of_range("became " + to_string(n)); } });
  attempt(nullptr);
  for (int way = 0; way < 5; way++) attempt([way] { printf("%d\n", leaving(way)); });
}
