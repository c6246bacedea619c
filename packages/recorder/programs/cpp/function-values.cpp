// The type that is wanted chooses among overloads, and makes a function from a template.
#include <iostream>
using namespace std;

void show(int n) { cout << "int " << n << endl; }
void show(double x) { cout << "double " << x << endl; }

template <class T> struct Node {
  T data;
  void visit(void (*with)(Node<T> *)) { with(this); }
};

template <class T> void print(Node<T> *node) { cout << node->data << endl; }
template <class T> bool before(const T &a, const T &b) { return a < b; }

template <class T> T best(T a, T b, bool (*wins)(const T &, const T &)) { return wins(a, b) ? a : b; }

void twice(void (*f)(double)) { f(1), f(2); }

struct Printer {
  static void line(int n) { cout << n << endl; }
  static void line(double x) { cout << x / 4 << endl; }
};

void (*global)(int) = show;

int main() {
  twice(show);
  twice(&show);
  twice(Printer::line);
  void (*f)(int) = show;
  f(3);
  f = &show;
  f(4);
  global(5);
  Node<char> node = {'x'};
  node.visit(print);
  cout << best(7, 6, before) << endl;
}
