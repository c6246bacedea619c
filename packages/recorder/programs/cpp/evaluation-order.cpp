// Where C++17 fixes the order, and where g++ keeps the order that it has for C.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int top, cells[4];
vector<int> grown(1);

int say(int n) {
  cout << n;
  return n;
}

int lift() { return ++top; }

int grow() {
  grown.resize(100);
  return 7;
}

struct Two {
  Two(int, int) {}
  Two &with(int, int) { return *this; }
};

Two operator+(Two one, int) { return one; }
Two made() { return Two(say(8), 0); }

int main() {
  cout << say(1) << say(2) << ' ';
  Two(say(1), say(2));
  Two{say(3), say(4)};
  made().with(say(5), say(6));
  made() + say(7);
  vector<int> listed = {say(1), say(2)};
  cout << ' ';

  cells[say(1)] = say(2);
  cells[say(1)] += say(3);
  listed[say(0)] = say(4);
  cells[top] = lift();
  grown[0] = grow();
  cout << ' ' << cells[0] << cells[1] << grown[0] << endl;
}
