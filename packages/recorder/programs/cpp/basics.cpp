#include <cassert>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

using std::printf;
using Row = int[3];

const int ROWS = 2;
constexpr int COLS = ROWS + 1;
enum Way { UP, DOWN };
enum class Tile : char { Wall = '#', Open = '.' };

int seeded() { return 41; }
int computed = seeded() + 1;
int count, left, end;

int ticket() {
  static int next = seeded();
  return next++;
}

int main() {
  Row grid[ROWS] = {{1, 2, 3}, {4, 5, 6}};
  bool found = 7, flags[COLS] = {};
  int *nothing = nullptr, direct(3), braced{4}, zero{};
  auto sum = 0L;
  auto *first = &grid[0][0];
  for (auto &row : grid)
    for (auto cell : row) sum += cell;
  for (int &cell : grid[1]) cell *= 2;
  printf("%ld %d %d %d %d %d\n", sum, first[5], found + flags[2], !nothing, direct + braced + zero, true and not false);
  printf("%zu %zu %zu %zu\n", sizeof sum, sizeof('a'), sizeof(1 < 2), sizeof(Tile));

  const int *fixed = first;
  void *any = first;
  *const_cast<int *>(fixed) = 0x141;
  printf("%d %g %d %c %d\n", static_cast<int>(2.9), double(7) / 2, *static_cast<int *>(any),
         *reinterpret_cast<char *>(first), int());

  Way way = static_cast<Way>(1);
  Tile tile = Tile::Open;
  switch (tile) {
    case Tile::Wall: return 1;
    case Tile::Open: printf("%c %d ", (char)tile, way == DOWN);
  }
  int computed = ticket();
  if (int next = ticket()) printf("%d %d %d\n", computed, ::computed, next + count + left + end);
  assert(std::strlen("ab") == 2);
  std::printf("%d %g %g %c %d\n", std::abs(-2), std::abs(-2.5), std::sqrt(4), std::toupper('a'), INT_MAX);
}
