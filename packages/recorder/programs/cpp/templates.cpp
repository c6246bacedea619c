#include <cstdio>

template <typename T> T larger(T a, T b) { return a < b ? b : a; }
template <class T, int N> int lengthOf(T (&)[N]) { return N; }
template <class To, class From> To as(const From &value) { return (To)value; }
const char *larger(const char *a, const char *) { return a; }

template <class T> void exchange(T &a, T &b) {
  T held = a;
  a = b;
  b = held;
}

template <class T, int CAPACITY = 4> class Stack {
  T items[CAPACITY];
  int top;

public:
  static int made;
  Stack() : top(0) { made++; }
  void push(const T &item);
  T pop() { return items[--top]; }
  bool isFull() const { return top == CAPACITY; }
  int firstRow() const { return items[0].row; }
};

template <class T, int CAPACITY> int Stack<T, CAPACITY>::made = 0;
template <class T, int CAPACITY> void Stack<T, CAPACITY>::push(const T &item) { items[top++] = item; }

template <class T> struct Node {
  T value;
  Node<T> *next;
  Node(T value, Node *next = nullptr) : value(value), next(next) {}
};

template <class T> class List {
  Node<T> *head = nullptr;

public:
  List() {}
  ~List();
  void add(T value) { head = new Node<T>(value, head); }
  template <class Visit> void each(Visit visit) const {
    for (Node<T> *node = head; node; node = node->next) visit(node->value);
  }
};

template <class T> List<T>::~List() {
  while (Node<T> *node = head) head = node->next, delete node;
}

template <class T> T first(Stack<T> stack) { return stack.pop(); }

struct Cell {
  int row, col;
};
void show(Cell cell) { printf("(%d,%d)", cell.row, cell.col); }

int main() {
  Cell cells[3] = {{1, 2}, {3, 4}};
  exchange(cells[0], cells[1]);
  printf("%d %g %g %s %d %c\n", larger(1, 2), larger(1.5, 0.5), larger<double>(1, 2.5), larger("a", "b"),
         lengthOf(cells), as<char>(65.2));
  Stack<int> numbers;
  Stack<Cell, 1> path;
  Stack<Stack<int>> nested;
  numbers.push(7), path.push(cells[0]), nested.push(numbers);
  printf("%d %d %d %d %d\n", first(nested.pop()), numbers.isFull(), path.isFull(), path.firstRow(), Stack<int>::made);
  List<Cell> list;
  for (const Cell &cell : cells) list.add(cell);
  list.each(show);
}
