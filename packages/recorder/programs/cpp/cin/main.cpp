#include <cstdio>
#include <iostream>
#include <limits>
#include <string>
using namespace std;

struct Cell {
  int row, col;
  friend istream &operator>>(istream &in, Cell &cell) {
    char mark;
    return in >> mark >> cell.row >> mark >> cell.col >> mark;
  }
};

void state() { cout << '<' << cin.good() << cin.eof() << cin.fail() << '>'; }

int main() {
  int rows, cols, n = -1;
  char c, word[8];
  double real;
  string line;
  cin >> rows;
  scanf("%d", &cols);
  for (int i = 0; i < rows * cols && cin >> c; i++) cout << c;
  getline(cin, line);
  cout << '[' << line << ']';
  getline(cin >> ws, line);
  cin >> word >> real >> n;
  cout << line << word << real << n << (char)cin.peek();
  cin.get(c).putback(c);
  cout << (char)cin.get() << endl;

  for (int i = 0; i < 2; i++) {
    if (!(cin >> n)) cout << n;
    state();
    cin.clear();
  }
  cin.ignore(numeric_limits<streamsize>::max(), '\n');
  bool yes, no;
  cin >> yes >> no;
  cin.ignore();
  cin.getline(word, sizeof word);
  cout << yes << no << word << cin.gcount();
  cin.getline(word, sizeof word);
  state();
  cin.clear();
  getline(cin, line);
  Cell cell;
  cin >> cell;
  cout << word << '|' << line << cell.row << cell.col << endl;

  while (cin >> n) cout << n, state();
  cout << n << cin.get();
  state();
}
