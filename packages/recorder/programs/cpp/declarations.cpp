#include <iostream>
using namespace std;

enum Cell : char { WALL = '#' };
enum Steps : long { FAR = 5 };
enum Mask { ALL = 0xffffffff };

struct Pos {
  int row;
  Pos(int row = 1) : row(row) {}
  void show() { cout << row << endl; }
};

int main() {
  cout << WALL << ' ' << +WALL << ' ' << FAR << ' ' << ALL << endl;

  int(x);
  int(*p) = &x;
  Pos(start);
  *p = 3;
  start.show();
  Pos(x).show();

  int &same = x;
  decltype(same) alias = x;
  decltype(*p) pointee = x;
  decltype(x) copy = x;
  alias++, pointee++, copy++;
  cout << x << ' ' << copy << endl;
}
