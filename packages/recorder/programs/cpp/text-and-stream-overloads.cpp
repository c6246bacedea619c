#include <fstream>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <sstream>
#include <string>
using namespace std;

int main() {
  string a = "mazestep", b = "footsteps";
  cout << a.compare(4, 4, b, 4, 4) << (a.compare(0, 2, "mb", 2) < 0) << a.find("stop", 0, 2) << a.rfind("ex", 7, 1) << a.find_first_of("pzq", 0, 2) << '\n';
  cout << a.insert(4, b, 4, 2) << ' ' << a.insert(0, "xyz", 2) << ' ' << a.replace(0, 2, b, 5) << ' ' << a.replace(1, 1, "123", 2) << '\n';
  cout << a.replace(a.begin(), a.begin() + 2, 3, '-') << ' ' << a.replace(a.begin(), a.begin() + 1, b.rbegin(), b.rend()) << '\n';
  a.assign(b, 4).append(b, 8) += {'!', '?'};
  a.insert(a.begin(), {'<', '>'});
  a.shrink_to_fit();
  char part[4] = "";
  cout << a << a.copy(part, 3, 2) << part << a.capacity() << '\n';

  stringstream s;
  s.setf(ios::fixed, ios::floatfield);
  s.precision(2);
  s << 3.14159 << ' ' << s.precision() << ' ';
  ios::fmtflags old = s.flags();
  s.unsetf(ios::fixed);
  s << 2.5 << ' ' << hexfloat << 0.75 << ' ' << quoted("a \"b\" c");
  s.flags(old);
  cout.setf(ios::unitbuf);
  cout << nounitbuf << s.str() << s.fill() << s.width() << '\n';
  s >> a >> a >> a >> a >> quoted(b);
  cout << b << '\n';

  ostringstream tail("ab", ios::ate), over("ab");
  stringstream readOnly("1 2", ios::in), empty(ios::in | ios::out);
  tail << 'c', over << 'c', readOnly << 3, empty << 4;
  cout << tail.str() << over.str() << readOnly.bad() << empty.str() << '\n';

  ofstream("note.txt").write("5 6\nrest\n", 9);
  ifstream file("note.txt");
  streambuf *keyboard = cin.rdbuf(file.rdbuf());
  int x, y;
  cin >> x >> y;
  cin.rdbuf(keyboard);
  stringstream whole;
  whole << file.rdbuf();
  file.seekg(0);
  string again((istreambuf_iterator<char>(file)), istreambuf_iterator<char>());
  streambuf *screen = cout.rdbuf(tail.rdbuf());
  cout << x + y;
  cout.rdbuf(screen);
  ostream same(cout.rdbuf());
  same << tail.str() << whole.str() << again;

  ifstream missing;
  istringstream few("1 2");
  missing.exceptions(ifstream::failbit | ifstream::badbit);
  few.exceptions(ios::failbit);
  try {
    missing.open("missing.txt");
  } catch (const ifstream::failure &failure) {
    cout << failure.what() << '\n';
  }
  try {
    while (few >> x) cout << x;
  } catch (exception &) {
    cout << few.eof() << (few.rdbuf()->sgetc() == char_traits<char>::eof()) << '\n';
  }
}
