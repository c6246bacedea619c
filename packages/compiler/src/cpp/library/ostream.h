class ostream : public ios {
  // The first `sign` characters stay in front of any `internal` padding.
  ostream &__padded(const char *text, int count, int sign) {
    return __width == 0 ? write(text, count) : __to_width(text, count, sign);
  }

  ostream &__to_width(const char *text, int count, int sign) {
    int side = __flags & adjustfield, before = side == left ? count : side == internal ? sign : 0;
    write(text, before);
    for (int i = count; i < __width; i++) write(&__fill, 1);
    __width = 0;
    return write(text + before, count - before);
  }

  ostream &__integer(long value, bool isSigned, int bytes) {
    if (__base() != 10) return __bits(value & (ULONG_MAX >> (64 - 8 * bytes)));
    char text[24], *end = text + sizeof text, *first = __decimal(end, value, isSigned);
    if (isSigned && __flags & showpos && *first != '-') *--first = '+';
    return __padded(first, end - first, *first < '0');
  }

  // In octal or hexadecimal.
  ostream &__bits(unsigned long value) {
    char text[32];
    int base = __base(), prefix = value == 0 ? 0 : base / 8;
    int count = sprintf(text, base == 8 ? "%#lo" : __flags & uppercase ? "%#lX" : "%#lx", value);
    if (__flags & showbase) return __padded(text, count, base == 16 ? prefix : 0);
    return __padded(text + prefix, count - prefix, 0);
  }

  template <class T> ostream &__fraction(T x) {
    int style = __flags & floatfield, letter = style == fixed ? 'f' : style == scientific ? 'e' : style ? 'a' : 'g';
    int precision = letter == 'a' ? -1 : __precision;
    char format[8], *end = format;
    *end++ = '%';
    if (__flags & showpos) *end++ = '+';
    if (__flags & showpoint) *end++ = '#';
    *end++ = '.', *end++ = '*';
    if (sizeof x > 8) *end++ = 'L';
    *end++ = __flags & uppercase && letter != 'f' ? letter - 'a' + 'A' : letter, *end = 0;

    char text[32];
    int count = snprintf(text, sizeof text, format, precision, x);
    if (count < sizeof text) return __padded(text, count, text[0] < '0');
    string whole(count, ' ');
    sprintf(whole.__items, format, precision, x);
    return __padded(whole.__items, count, text[0] < '0');
  }

public:
  ostream(FILE *file, int) : ios(file) {}
  ostream(ios &twin, int) : ios(0, twin.__own) {}
  explicit ostream(streambuf *buffer) : ios(0) { rdbuf(buffer); }

  ostream &write(const char *text, long count) {
    if (__state == goodbit && __buffer->sputn(text, count) < count) setstate(badbit);
    return *this;
  }
  ostream &put(char c) { return write(&c, 1); }
  ostream &flush() { return *this; }

  long tellp() { return fail() ? -1 : __buffer->__tell(__buffer->__written); }
  ostream &seekp(long offset, int from = beg) {
    if (!fail() && !__buffer->__seek(__buffer->__written, offset, from)) setstate(failbit);
    return *this;
  }

#define WRITE_INTEGER(Type) \
  ostream &operator<<(Type n) { return __integer(n, true, sizeof n); } \
  ostream &operator<<(unsigned Type n) { return __integer(n, false, sizeof n); }
  WRITE_INTEGER(short) WRITE_INTEGER(int) WRITE_INTEGER(long) WRITE_INTEGER(long long)

  ostream &operator<<(bool truth) {
    if (__flags & boolalpha) return *this << (truth ? "true" : "false");
    return __integer(truth, true, 1);
  }

  ostream &operator<<(float x) { return __fraction((double)x); }
  ostream &operator<<(double x) { return __fraction(x); }
  ostream &operator<<(long double x) { return __fraction(x); }

  // The test notices a character that has no value yet.
  ostream &operator<<(char c) { return __padded(c ? &c : "", 1, 0); }
  ostream &operator<<(signed char c) { return *this << (char)c; }
  ostream &operator<<(unsigned char c) { return *this << (char)c; }
  ostream &operator<<(const char *text) { return __padded(text, strlen(text), 0); }
  ostream &operator<<(const unsigned char *text) { return *this << (const char *)text; }
  ostream &operator<<(const signed char *text) { return *this << (const char *)text; }
  ostream &operator<<(const string &text) { return __padded(text.__items, text.__count, 0); }
  ostream &operator<<(nullptr_t) { return *this << "nullptr"; }
  ostream &operator<<(const void *pointer) {
    char text[24];
    return __padded(text, pointer ? sprintf(text, "%p", pointer) : sprintf(text, "0"), 0);
  }

  ostream &operator<<(streambuf *from) {
    if (!from || from->sgetc() == EOF) setstate(from ? failbit : badbit);
    for (int c; good() && (c = from->sbumpc()) != EOF;) put(c);
    return *this;
  }

  ostream &operator<<(__end_with ending) { return write(ending.text, ending.count); }
  ostream &operator<<(__set_flags change) { setf(change.set, change.among); return *this; }
  ostream &operator<<(__set_width change) { __width = change.width; return *this; }
  ostream &operator<<(__set_precision change) { __precision = change.precision; return *this; }
  ostream &operator<<(__set_fill change) { __fill = change.fill; return *this; }
  ostream &operator<<(ios &(*manipulate)(ios &)) { manipulate(*this); return *this; }
  ostream &operator<<(ostream &(*manipulate)(ostream &)) { return manipulate(*this); }
};

ostream cout(stdout, 0), cerr(stderr, 0), clog(stderr, 0);
