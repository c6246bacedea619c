#include <cstdio>

struct Loud {
  char name;
  Loud(char name = '?') : name(name) { printf("+%c ", name); }
  Loud(const Loud &other) : name(other.name + 1) { printf("copy%c ", name); }
  Loud &operator=(const Loud &other) {
    printf("%c=%c ", name, other.name);
    return *this;
  }
  ~Loud() { printf("-%c ", name); }
};

struct Both {
  Loud first, second[2];
  Both() : second{'s', 't'}, first('f') { printf("both "); }
  ~Both() { printf("~both "); }
};

Loud global('G'), later('H');

Loud unnamed() { return Loud('u'); }
Loud named() {
  Loud result('n');
  return result;
}
Loud passed(Loud given) { return given; }
char look(const Loud &seen, const Loud & = Loud('d')) { return seen.name; }
void once() { static Loud kept('S'); }

char jumps(int stop) {
  Loud outer('o');
  for (int i = 0; i < 3; i++) {
    Loud inner('0' + i);
    if (i == 0) continue;
    if (i == stop) return inner.name;
    switch (i) {
      case 1: {
        Loud chosen('c');
        break;
      }
      default: goto done;
    }
  }
done:
  return outer.name;
}

#define SHOW(...) { printf("\n%s: ", #__VA_ARGS__); __VA_ARGS__; printf("; "); }

int main() {
  Loud a('a');
  SHOW(Loud b = a, c(b), d = 'x', e = Loud('y'))
  SHOW(Loud b = unnamed(); Loud c = named())
  SHOW(a = unnamed())
  SHOW(passed(a))
  SHOW(passed(Loud('p')))
  SHOW(printf("%c ", look('l')))
  SHOW(const Loud &kept = Loud('k'))
  SHOW(a.name == 'a' || look('x'); a.name == 'a' && look('y'))
  SHOW(Loud b = a.name ? Loud('1') : Loud('2'))
  SHOW(for (int i = 0; Loud('0' + i).name < '1'; i++) printf("body "))
  SHOW(Both x; Both y = x; y = x)
  SHOW(Loud row[3] = {'1', '2'}; for (Loud each : row) break)
  SHOW(Loud *one = new Loud('h'), *many = new Loud[2]{'1', '2'}; delete one; delete[] many)
  SHOW(jumps(1); jumps(5))
  SHOW(once(); once())
}
