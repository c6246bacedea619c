// Long runs of mixed operations, which reach the growth and the chunk edges of each container.
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <string>
#include <vector>
using namespace std;

unsigned digest(char c) { return c; }

template <class Sequence> unsigned digest(const Sequence &all) {
  unsigned sum = all.size();
  for (const auto &each : all) sum = sum * 31 + digest(each);
  return sum;
}

template <class Sequence, class T> void shake(Sequence &all, const T &value) {
  int size = all.size(), choice = rand() % 12, at = rand() % (size + 1), count = rand() % 20;
  if (choice < 3) all.push_back(size > 0 && at < size ? all[at] : value);
  else if (choice == 3) all.insert(all.begin() + at, value);
  else if (choice == 4) all.insert(all.begin() + at, count, value);
  else if (choice == 5) all.erase(all.begin() + at, all.begin() + at + count % (size - at + 1));
  else if (choice == 6) all.resize(at + count, value);
  else if (choice == 7) all = Sequence(all.begin() + at / 4, all.end());
  else if (choice == 8 && at < size) all.erase(all.begin() + at);
  else if (choice == 9 && at < size) all.insert(all.begin() + at / 2, all[at]);
  else if (size > 0) all.pop_back();
}

int main() {
  string text;
  vector<string> rows;
  deque<string> line;
  for (int round = 0; round < 600; round++) {
    shake(text, char('a' + round % 26));
    shake(rows, text);
    shake(line, text);
    // The deque creeps one way, and then back.
    for (int i = 0; i < 5; i++) {
      if (round / 100 % 2) line.push_front(text), line.pop_back();
      else line.push_back(text), line.pop_front();
    }
    if (round % 20 == 0) printf("%u %u %u\n", digest(text), digest(rows), digest(line));
  }
}
