typedef long streamsize, streampos, streamoff;

// The state of a stream. It works on a FILE, as printf and scanf do, or else on a string.
class ios {
  FILE *__file;
  string *__text;
  int __own_state, __own_flags, __width, __precision;
  // Its own, or its twin's: the two halves of an `iostream` share them.
  int &__state, &__flags;
  char __fill;

  // `place` is where a string is being read or written.
  void __seek(int &place, long offset, int from) {
    if (__text) offset += from == beg ? 0 : from == cur ? place : __text->__count;
    if (__text ? offset < 0 || offset > __text->__count : !__file || fseek(__file, offset, from) != 0) __state |= failbit;
    else place = offset;
  }

public:
  enum { goodbit = 0, badbit = 1, eofbit = 2, failbit = 4 };
  enum { app = 1, ate = 2, binary = 4, in = 8, out = 16, trunc = 32 };
  enum { beg = SEEK_SET, cur = SEEK_CUR, end = SEEK_END };
  enum {
    boolalpha = 1, dec = 2, fixed = 4, hex = 8, internal = 16, left = 32, oct = 64, right = 128,
    scientific = 256, showbase = 512, showpoint = 1024, showpos = 2048, skipws = 4096, uppercase = 16384,
    adjustfield = left | right | internal, basefield = dec | oct | hex, floatfield = fixed | scientific
  };
  typedef int fmtflags;
  typedef int openmode;

  explicit ios(FILE *file, ios *twin = 0)
      : __file(file), __text(0), __own_state(goodbit), __own_flags(dec | skipws), __width(0), __precision(6),
        __state((twin ? twin : this)->__own_state), __flags((twin ? twin : this)->__own_flags), __fill(' ') {}

  ios(const ios &) = delete;

  // Nothing is buffered, so there is nothing to keep in step.
  static bool sync_with_stdio(bool = true) { return true; }
  ios *tie(ios * = 0) { return this; }

  int rdstate() const { return __state; }
  void clear(int state = goodbit) { __state = state; }
  void setstate(int state) { __state |= state; }

#define STATE_TESTS \
  bool good() const { return rdstate() == 0; } \
  bool eof() const { return rdstate() & ios::eofbit; } \
  bool bad() const { return rdstate() & ios::badbit; } \
  bool fail() const { return rdstate() & (ios::failbit | ios::badbit); } \
  bool operator!() const { return fail(); } \
  explicit operator bool() const { return !fail(); }
  STATE_TESTS

#define SETTING(Type, name, field) \
  Type name() const { return field; } \
  Type name(Type value) { Type old = field; field = value; return old; }
  SETTING(int, flags, __flags)
  SETTING(long, width, __width)
  SETTING(long, precision, __precision)
  SETTING(char, fill, __fill)

  int setf(int set, int among) { return flags((__flags & ~among) | (set & among)); }
  int setf(int set) { return setf(set, set); }
  void unsetf(int cleared) { setf(0, cleared); }
  int __base() const { return (__flags & basefield) == hex ? 16 : (__flags & basefield) == oct ? 8 : 10; }
};

typedef ios ios_base;

// Each manipulator is a value, whose type picks the operator that obeys it.
struct __set_flags { int set, among; };
struct __set_width { int width; };
struct __set_precision { int precision; };
struct __set_fill { char fill; };
struct __end_with { const char *text; int count; };
struct __skip_space { int unused; };

const __end_with endl = {"\n", 1}, ends = {"", 1}, flush = {"", 0};
const __skip_space ws = {0};

#define CHOICE(name, among) const __set_flags name = {ios::name, ios::among};
#define SWITCH(name) const __set_flags name = {ios::name, ios::name}, no##name = {0, ios::name};
CHOICE(dec, basefield) CHOICE(hex, basefield) CHOICE(oct, basefield)
CHOICE(left, adjustfield) CHOICE(right, adjustfield) CHOICE(internal, adjustfield)
CHOICE(fixed, floatfield) CHOICE(scientific, floatfield)
SWITCH(boolalpha) SWITCH(showbase) SWITCH(showpoint) SWITCH(showpos) SWITCH(skipws) SWITCH(uppercase)
const __set_flags defaultfloat = {0, ios::floatfield};

__set_width setw(int width) { return {width}; }
__set_precision setprecision(int precision) { return {precision}; }
__set_fill setfill(char fill) { return {fill}; }
__set_flags setiosflags(int set) { return {set, set}; }
__set_flags resetiosflags(int cleared) { return {0, cleared}; }
__set_flags setbase(int base) { return {base == 16 ? (int)ios::hex : base == 8 ? (int)ios::oct : (int)ios::dec, ios::basefield}; }
