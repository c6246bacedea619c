#include <algorithm>
#include <cstring>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

string WALL = "#";

string framed(const string &text, char edge = '|') { return edge + text + edge; }

int main() {
  string empty, name = "maze", line(5, '-'), part("abcdef", 3), copy = name;
  name += ' ';
  name += "runner";
  name += name;
  copy[0] = 'M';
  cout << framed(empty) << framed(name) << line + ">" + part << "<" + copy + WALL << endl;
  cout << name.size() << ' ' << name.length() << empty.empty() << (int)empty[0] << strlen(name.c_str()) << endl;
  cout << name.substr(5, 3) << name.substr(18) << name.front() << name.back() << name.at(1) << endl;
  cout << name.find("run") << ' ' << name.find('a', 2) << ' ' << name.rfind("maze") << ' ' << name.rfind('e') << ' '
       << (name.find("exit") == string::npos) << ' ' << name.find_first_of("uz") << ' '
       << name.find_last_not_of("er") << ' ' << (int)empty.rfind('x') << ' ' << name.find("") << endl;

  name.erase(11);
  name.insert(0, "the ").insert(3, 2, '!').replace(6, 4, "labyrinth").append(2, '.').append(copy);
  name.erase(name.begin());
  name.insert(name.end() - 1, '_');
  name.erase(0, 1);
  name.pop_back();
  name.push_back('?');
  cout << name << endl;
  name = name.c_str() + 4;
  line = 'x';
  line.resize(3, 'y');
  swap(line, part);
  empty.assign("hello", 3).append(line.begin(), line.end()).replace(empty.begin(), empty.begin() + 1, "zz");
  empty.insert(empty.end(), part.begin(), part.begin() + 2);
  cout << empty;
  empty = string();
  cout << name << line << part << endl;
  cout << (part == "xyy") << ("abc" != line) << (line < part) << (copy >= name) << (line.compare("abd") < 0) << endl;

  for (char &c : copy) c = toupper(c);
  reverse(copy.begin(), copy.end());
  sort(name.begin(), name.end());
  cout << copy << string(copy.rbegin(), copy.rend()) << name << endl;
  cout << to_string(-12) + to_string(1.5) + to_string(name.size()) << ' ' << stoi(" 42x") + stoll("9000000000") << ' '
       << stod("2.5") << stoi("ff", nullptr, 16) << endl;

  vector<string> grid = {"#S#", "#.#"};
  string names[] = {"上", "下"};
  grid[1][1] = '*';
  grid.push_back(string(3, '#'));
  for (size_t row = 0; row < grid.size(); row++) cout << grid[row] << names[row % 2] << '\n';
}
