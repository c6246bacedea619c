#include <cstdio>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>

struct Cell {
  int row, col;
};

std::ostream &operator<<(std::ostream &out, const Cell &cell) {
  return out << '(' << cell.row << ',' << cell.col << ')';
}

std::ostream &bar(std::ostream &out) { return out << '|'; }

enum Way { UP, DOWN };

int main() {
  using namespace std;
  char word[] = "word";
  cout << 1 << -2L << 3u << (short)-4 << -1ULL << 'c' << (unsigned char)65 << true << DOWN << word << Cell{1, 2} << endl;
  cout << 0.1 << ' ' << 1.0 << ' ' << 1e6 << ' ' << 123456.789 << ' ' << 1e-5f << ' ' << 2.5L << ' ' << (int *)nullptr << '\n';
  printf("in step with printf\n");
  cout << setw(4) << 7 << 8 << setw(3) << "long" << setw(3) << 'c' << setw(5) << string("ab") << setw(7) << "迷" << bar;
  cout << left << setw(4) << 7 << setfill('.') << setw(4) << "x" << right << setw(4) << 1.5 << internal << setw(5) << -3;
  cout << setfill(' ') << right << endl;
  cout << setprecision(3) << 3.14159 << ' ' << fixed << 2.0 << ' ' << setprecision(0) << 2.5 << ' ' << scientific
       << setprecision(2) << 1234.5 << defaultfloat << showpoint << ' ' << 1.0 << noshowpoint << flush << endl;
  cout << hex << 255 << ' ' << -1 << ' ' << showbase << uppercase << 255 << ' ' << 0 << ' ' << oct << 8 << noshowbase
       << ' ' << 8 << dec << ' ' << showpos << 1 << 1u << 1.5 << noshowpos << boolalpha << false << noboolalpha << endl;
  cout.width(3);
  cout.fill('0');
  cout.precision(1);
  cout.setf(ios::fixed);
  cout << 5 << ' ' << 0.25 << setiosflags(ios::showpos) << 1 << resetiosflags(ios::showpos) << 1 << cout.precision();
  cout.put('!').write(word, 2) << endl;

  ostringstream made;
  made << Cell{3, 4} << setw(3) << 5;
  cout << made.str() << made.str().size() << endl;
  stringstream both;
  int n;
  string rest;
  both << 12 << " left";
  both >> n >> rest;
  cout << n + 1 << rest << both.eof() << !both;
  both.clear();
  both.str("7,8");
  while (getline(both, rest, ',')) cout << '[' << rest << ']';
  cout << endl;
}
