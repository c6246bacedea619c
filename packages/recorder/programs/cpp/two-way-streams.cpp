#include <fstream>
#include <iostream>
#include <sstream>
using namespace std;

int main() {
  ofstream("scores.txt") << "1 2 3\n";
  fstream file("scores.txt", ios::in | ios::out);
  int x, sum = 0;
  while (file >> x) sum += x;
  file << "lost\n";
  cout << file.fail() << file.bad() << file.tellp() << ' ';
  file.clear();
  file.seekp(0, ios::end);
  file << sum << '\n';
  file.seekg(0);
  while (file >> x) cout << x << ' ';

  stringstream text;
  text << 12;
  text >> x;
  text << 34;
  cout << text.str() << text.eof() << text.fail() << ' ';
  text.clear();
  text << hex << 255;
  text >> x;
  cout << text.str() << ' ' << x << endl;
}
