typedef long streamsize, streampos, streamoff;

class __stream_failure : public runtime_error {
public:
  explicit __stream_failure(const string &what) : runtime_error(what + ": iostream error") {}
};

// Only a program that calls `exceptions` gets the overload that throws: see stream-exceptions.h.
void __raise_failure(const void *) {}

// The state of a stream, and how it formats.
class ios {
  struct __settings {
    streambuf *buffer;
    int state, flags, width, precision;
    char fill;
    // The states that throw.
    int throwing;
  };
  streambuf __own_buffer;
  __settings __own;
  // Its own, or its twin's: the two halves of an `iostream` share them.
  __settings &__shared;
  streambuf *&__buffer;
  int &__state, &__flags, &__width, &__precision;
  char &__fill;

public:
  enum { goodbit = 0, badbit = 1, eofbit = 2, failbit = 4 };
  enum { app = 1, ate = 2, binary = 4, in = streambuf::__in, out = streambuf::__out, trunc = 32 };
  enum { beg = SEEK_SET, cur = SEEK_CUR, end = SEEK_END };
  enum {
    boolalpha = 1, dec = 2, fixed = 4, hex = 8, internal = 16, left = 32, oct = 64, right = 128,
    scientific = 256, showbase = 512, showpoint = 1024, showpos = 2048, skipws = 4096, unitbuf = 8192,
    uppercase = 16384,
    adjustfield = left | right | internal, basefield = dec | oct | hex, floatfield = fixed | scientific
  };
  typedef __stream_failure failure;
  typedef int fmtflags, iostate, openmode, seekdir;

  explicit ios(FILE *file) : ios(file, __own) {}
  ios(FILE *file, __settings &shared)
      : __own_buffer(file), __own{&__own_buffer, goodbit, dec | skipws, 0, 6, ' ', goodbit}, __shared(shared),
        __buffer(shared.buffer), __state(shared.state),
        __flags(shared.flags), __width(shared.width), __precision(shared.precision), __fill(shared.fill) {}
  ios(const ios &) = delete;

#define SETTING(Type, name, field) \
  Type name() const { return field; } \
  Type name(Type value) { Type old = field; field = value; return old; }

// An `iostream` has two of these bases, so it defines their members again. `self` is the `ios` to use.
#define IOS_MEMBERS(self) \
  /* Nothing is buffered, so there is nothing to keep in step. */ \
  static bool sync_with_stdio(bool = true) { return true; } \
  ios *tie(ios * = 0) { return (ios *)&self; } \
  int rdstate() const { return self.__state; } \
  void clear(int state = 0) { self.__state = 0, setstate(self.__buffer ? state : state | ios::badbit); } \
  void setstate(int state) { if ((self.__state |= state) & self.__shared.throwing) __raise_failure(&self); } \
  int exceptions() const { return self.__shared.throwing; } \
  void exceptions(int states) { \
    self.__shared.throwing = states; \
    setstate(0); \
  } \
  bool good() const { return rdstate() == 0; } \
  bool eof() const { return rdstate() & ios::eofbit; } \
  bool bad() const { return rdstate() & ios::badbit; } \
  bool fail() const { return rdstate() & (ios::failbit | ios::badbit); } \
  bool operator!() const { return fail(); } \
  explicit operator bool() const { return !fail(); } \
  SETTING(int, flags, self.__flags) \
  SETTING(long, width, self.__width) \
  SETTING(long, precision, self.__precision) \
  SETTING(char, fill, self.__fill) \
  int setf(int set, int among) { return flags((flags() & ~among) | (set & among)); } \
  int setf(int set) { return setf(set, set); } \
  void unsetf(int cleared) { setf(0, cleared); } \
  void copyfmt(const ios &model) { \
    flags(model.__flags), width(model.__width), precision(model.__precision), fill(model.__fill); \
  } \
  streambuf *rdbuf() const { return self.__buffer; } \
  streambuf *rdbuf(streambuf *buffer) { \
    streambuf *old = rdbuf(); \
    self.__buffer = buffer; \
    clear(); \
    return old; \
  }
  IOS_MEMBERS((*this))

  int __base() const { return (__flags & basefield) == hex ? 16 : (__flags & basefield) == oct ? 8 : 10; }
};

typedef ios ios_base;

// Each manipulator is a value, whose type picks the operator that obeys it.
struct __set_flags { int set, among; };
struct __set_width { int width; };
struct __set_precision { int precision; };
struct __set_fill { char fill; };
struct __end_with {
  const char *text;
  int count;
  template <class Stream> Stream &operator()(Stream &to) const { to.write(text, count); return to; }
};
struct __skip_space { int unused; };

const __end_with endl = {"\n", 1}, ends = {"", 1}, flush = {"", 0};
const __skip_space ws = {0};

#define CHOICE(name, among) const __set_flags name = {ios::name, ios::among};
#define SWITCH(name) const __set_flags name = {ios::name, ios::name}, no##name = {0, ios::name};
CHOICE(dec, basefield) CHOICE(hex, basefield) CHOICE(oct, basefield)
CHOICE(left, adjustfield) CHOICE(right, adjustfield) CHOICE(internal, adjustfield)
CHOICE(fixed, floatfield) CHOICE(scientific, floatfield)
SWITCH(boolalpha) SWITCH(showbase) SWITCH(showpoint) SWITCH(showpos) SWITCH(skipws) SWITCH(unitbuf)
SWITCH(uppercase)
const __set_flags defaultfloat = {0, ios::floatfield}, hexfloat = {ios::floatfield, ios::floatfield};

__set_width setw(int width) { return {width}; }
__set_precision setprecision(int precision) { return {precision}; }
__set_fill setfill(char fill) { return {fill}; }
__set_flags setiosflags(int set) { return {set, set}; }
__set_flags resetiosflags(int cleared) { return {0, cleared}; }
__set_flags setbase(int base) { return {base == 16 ? (int)ios::hex : base == 8 ? (int)ios::oct : (int)ios::dec, ios::basefield}; }
