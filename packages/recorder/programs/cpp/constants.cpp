#include <algorithm>
#include <array>
#include <iostream>
#include <limits>
using namespace std;

constexpr int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
constexpr int ceilingOfTwo(int n) {
  int power = 1;
  while (power < n) power *= 2;
  return power;
}
constexpr unsigned hashOf(const char *text) {
  unsigned sum = 0;
  for (; *text; text++) sum = sum * 31 + *text;
  return sum;
}
struct Size {
  int rows, cols;
  constexpr Size(int rows, int cols) : rows(rows), cols(cols) {}
  constexpr int area() const { return rows * cols; }
};
struct Table { int squares[5]; };
constexpr Table squares() {
  Table table{};
  for (int i = 0; i < 5; i++) table.squares[i] = i * i;
  return table;
}

constexpr int SIDES[] = {2, 3};
constexpr Size MAZE(SIDES[0], SIDES[1] + 1);
constexpr Table TABLE = squares();
const int MOST = max(fibonacci(10), 7);
constexpr array<int, 2> PAIR = {4, 6};
int tree[2 * ceilingOfTwo(100)], cells[MAZE.area()], counts[MOST + TABLE.squares[3]];
char letters[numeric_limits<char>::max() + PAIR[1] + PAIR.size()];
enum { LAST = fibonacci(12) };
static_assert(fibonacci(20) == 6765, "fibonacci");

int main() {
  constexpr int LOCAL = ceilingOfTwo(5);
  array<int, LOCAL> local{};
  cout << sizeof tree << ' ' << sizeof cells << ' ' << sizeof counts << ' ' << sizeof letters << ' ' << LAST << '\n';
  cout << local.size() << [] { return LOCAL; }() << MAZE.cols << MOST << '\n';
  switch (hashOf("up")) {
    case hashOf("down"): cout << "down\n"; break;
    case hashOf("up"): cout << "up\n";
  }
}
