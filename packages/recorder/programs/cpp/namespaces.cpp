#include <iostream>
#include <string>

int size = 1;
namespace { int hidden = 2; int twice(int n) { return 2 * n; } }
namespace maze {
  int size = 3;
  enum class Way { up, down };
  struct Pos { int row, col; int sum() const; };
  template <class T> class Stack { T items[4]; int count = 0; public: void push(T); T top() { return items[count - 1]; } };
  int area();
  std::ostream &operator<<(std::ostream &out, Pos p) { return out << p.row << ',' << p.col; }
  int far(Pos p) { return p.row + ::size + size; }
  namespace detail { const char *name() { return "detail"; } }
}
namespace maze::deep { int depth = size + 1; }
namespace other { int area(int side) { return side * side; } struct Pos { std::string name; }; }
namespace md = maze::detail;
int maze::area() { return size * size; }
int maze::Pos::sum() const { return row + col + size; }
template <class T> void maze::Stack<T>::push(T item) { items[count++] = item; }

int main() {
  using std::cout, std::endl;
  maze::Pos p{1, 2};
  other::Pos q{"q"};
  maze::Stack<maze::Pos> stack;
  stack.push(p);
  cout << size << maze::size << twice(hidden) << stack.top() << far(p) << p.sum() << q.name << endl;
  cout << md::name() << maze::deep::depth << (int)maze::Way::down << endl;
  {
    using namespace maze;
    using other::area;
    Stack<int> numbers;
    numbers.push(area(5) + maze::area());
    cout << numbers.top() << detail::name() << endl;
  }
}
