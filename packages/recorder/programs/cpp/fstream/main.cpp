#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

void show(istream &in) {
  for (char c; in.get(c);) cout << c;
  cout << in.eof() << endl;
}

int main() {
  string name = "maze.txt", line;
  ifstream in(name), missing("missing.txt", ios::in);
  cout << in.is_open() << !missing << missing.fail() << missing.is_open();
  int rows, cols;
  getline(in, line);
  istringstream(line) >> rows;
  istringstream first(line);
  first >> cols >> cols;
  vector<string> grid;
  while (getline(in, line)) grid.push_back(line);
  cout << rows << cols << grid.size() << grid[1] << in.eof() << endl;
  in.clear();
  in.seekg(0, ios::end);
  cout << in.tellg();
  in.seekg(4);
  show(in);
  in.close();

  {
    ofstream out("route.txt");
    if (out) out << 1 << ' ' << 2.5 << endl;
  }
  ofstream more;
  more.open("route.txt", ios::out | ios::app);
  more << "more";
  more.close();
  in.open("route.txt");
  show(in);

  fstream both("route.txt", ios::in);
  both >> rows;
  both.close();
  both.open("route.txt", ios::out);
  both << rows + 1 << endl;
  both.close();
  both.open("route.txt", ios::in);
  while (!both.eof() && both >> rows) cout << rows;
  cout << both.fail() << endl;
}
