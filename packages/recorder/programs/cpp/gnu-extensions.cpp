#include <cstdio>
#include <cstdlib>
#include <set>
using namespace std;

#define EACH(it, all) for (__typeof((all).begin()) it = (all).begin(); it != (all).end(); ++it)

#pragma pack(1)
struct Record { char grade; int score; int twice() const { return 2 * score; } };
#pragma pack()

struct Last { ~Last() { puts("global"); } } last;
void handler() { puts("handler"); }

int main() {
  atexit(handler);
  set<int> keys = {7, 12};
  Record records[2] = {{'a', 90}, {'b', 80}};
  EACH(key, keys) {
    switch (*key) {
      case 0 ... 9: records[1].score += ({ int bits = __builtin_popcount(*key); bits * 2; });
    }
  }
  char *line = NULL;
  size_t size = 0;
  printf("%zu %d %ld\n", sizeof records, records[1].twice(), (long)getline(&line, &size, stdin));
  free(line);
}
