class istream : public ios {
  // How much the last unformatted read took, and the last character.
  int __taken, __last;

  int __take() {
    if ((__last = __buffer->sbumpc()) == EOF) __state |= eofbit;
    return __last;
  }

  int __peek() {
    int c = __buffer->sgetc();
    if (c == EOF) __state |= eofbit;
    return c;
  }

  // Takes each character `c` that passes the test, and does something with it.
#define TAKE_WHILE(passes, use) { \
    int c; \
    while ((c = __buffer->sbumpc()) != EOF && (passes)) __last = c, use; \
    if (c == EOF) __state |= eofbit; \
    else __buffer->__give_back(c); \
  }
#define IS_SPACE(c) (c == ' ' || (c >= '\t' && c <= '\r'))

  void __skip() TAKE_WHILE(IS_SPACE(c), 0)

  // Every read starts here.
  bool __is_ready(bool skips) {
    if (__state != goodbit) __idle_read();
    else if (skips) __skip();
    if (__state != goodbit) setstate(failbit);
    return __state == goodbit;
  }

  // Takes the next character if it is one of these two, and gives it. Otherwise 0.
  int __accept(char one, char other) {
    int c = __peek();
    return c == one || c == other ? __take() : 0;
  }

  // Adds the digits that come next to `text`, and counts them.
  int __accept_digits(string &text) {
    int before = text.__count;
    TAKE_WHILE(c >= '0' && c <= '9', text += (char)c)
    return text.__count - before;
  }

  static int __digit(int c) { return c >= '0' && c <= '9' ? c - '0' : (c | 32) >= 'a' ? (c | 32) - 'a' + 10 : INT_MAX; }

  // What is out of range gives the nearest value, and what is no number gives 0. Both fail.
  template <class T> istream &__integer(T &n) {
    if (!__is_ready(__flags & skipws)) return *this;
    bool isNegative = __accept('+', '-') == '-', isSigned = (T)-1 < 0, isTooLarge = false;
    int base = __base(), digits = base == 16 && __accept('0', '0');
    if (digits) __accept('x', 'X');
    unsigned long size = 0, most = (unsigned long)numeric_limits<T>::max() + (isNegative && isSigned);
    TAKE_WHILE(__digit(c) < base, (
      isTooLarge |= size > INT_MAX && size > (most - __digit(c)) / base,
      size = size * base + __digit(c),
      digits++))
    isTooLarge |= size > most;
    n = (T)(isTooLarge ? most : isNegative ? -size : size);
    setstate(digits == 0 || isTooLarge ? failbit : goodbit);
    return *this;
  }

  template <class T> istream &__fraction(T &x) {
    if (!__is_ready(__flags & skipws)) return *this;
    string text;
    if (__accept('+', '-')) text += (char)__last;
    int digits = __accept_digits(text);
    if (__accept('.', '.')) digits += __accept_digits(text += '.');
    if (digits && __accept('e', 'E')) {
      text += 'e';
      if (__accept('+', '-')) text += (char)__last;
      digits = __accept_digits(text);
    }
    if (digits == 0) text = "0";
    x = sizeof(T) == 4 ? (T)strtof(text.__items, 0) : sizeof(T) == 8 ? (T)strtod(text.__items, 0) : (T)strtold(text.__items, 0);
    bool isTooLarge = isinf(x);
    if (isTooLarge) x = x < 0 ? numeric_limits<T>::lowest() : numeric_limits<T>::max();
    setstate(digits == 0 || isTooLarge ? failbit : goodbit);
    return *this;
  }

  bool __word(string &word, int most) {
    if (!__is_ready(__flags & skipws)) return false;
    word.clear();
    // A word of limited length must not wait for the character after its last.
    if (most == INT_MAX) TAKE_WHILE(!IS_SPACE(c), word += (char)c)
    else for (int c; word.__count < most && (c = __peek()) != EOF && !IS_SPACE(c);) word += (char)__take();
    __width = 0;
    setstate(word.empty() ? failbit : goodbit);
    return true;
  }

  // Up to `stop`, which is left. Returns what comes next.
  int __line(char *text, long size, char stop) {
    int c = EOF;
    __taken = 0;
    if (__is_ready(false))
      while ((c = __peek()) != EOF && (char)c != stop && __taken < size - 1) text[__taken++] = __take();
    if (size > 0) text[__taken] = 0;
    return c;
  }

public:
  istream(FILE *file, int) : ios(file), __taken(0), __last(EOF) {}
  explicit istream(streambuf *buffer) : istream(0, 0) { rdbuf(buffer); }

#define READ_INTEGER(Type) \
  istream &operator>>(Type &n) { return __integer(n); } \
  istream &operator>>(unsigned Type &n) { return __integer(n); }
  READ_INTEGER(short) READ_INTEGER(int) READ_INTEGER(long) READ_INTEGER(long long)
  istream &operator>>(float &x) { return __fraction(x); }
  istream &operator>>(double &x) { return __fraction(x); }
  istream &operator>>(long double &x) { return __fraction(x); }

  istream &operator>>(bool &truth) {
    if (!__is_ready(__flags & skipws)) return *this;
    long n;
    string word;
    if (!(__flags & boolalpha)) __integer(n);
    else if (__word(word, __peek() == 't' ? 4 : 5)) n = word == "true";
    if (__flags & boolalpha ? !n && word != "false" : n != 0 && n != 1) setstate(failbit);
    truth = n != 0;
    return *this;
  }

  istream &operator>>(char &c) {
    if (__is_ready(__flags & skipws)) get(c);
    return *this;
  }
  istream &operator>>(unsigned char &c) { return *this >> (char &)c; }
  istream &operator>>(signed char &c) { return *this >> (char &)c; }
  istream &operator>>(string &word) {
    __word(word, __width > 0 ? __width : INT_MAX);
    return *this;
  }
  istream &operator>>(char *text) {
    string word;
    if (__word(word, __width > 0 ? __width - 1 : INT_MAX)) strcpy(text, word.__items);
    return *this;
  }

  istream &operator>>(unsigned char *text) { return *this >> (char *)text; }
  istream &operator>>(streambuf *to) {
    if (!__is_ready(false)) return *this;
    if (__peek() == EOF) setstate(failbit);
    while (__take() != EOF) to->sputc(__last);
    return *this;
  }

  istream &operator>>(istream &(*manipulate)(istream &)) { return manipulate(*this); }
  istream &operator>>(__set_precision change) { __precision = change.precision; return *this; }
  istream &operator>>(__skip_space) {
    if (__is_ready(false)) __skip();
    return *this;
  }
  istream &operator>>(__set_flags change) { setf(change.set, change.among); return *this; }
  istream &operator>>(__set_width change) { __width = change.width; return *this; }

  int get() {
    int c = __is_ready(false) ? __take() : EOF;
    __taken = c != EOF;
    if (c == EOF) setstate(failbit);
    return c;
  }
  istream &get(char &c) {
    if (get() != EOF) c = __last;
    return *this;
  }
  istream &get(char *text, long size, char stop = '\n') {
    __line(text, size, stop);
    if (__taken == 0) setstate(failbit);
    return *this;
  }
  istream &getline(char *text, long size, char stop = '\n') {
    int c = __line(text, size, stop);
    if (c != EOF && (char)c == stop) __take(), __taken++;
    else if (c != EOF || __taken == 0) setstate(failbit);
    return *this;
  }
  istream &read(char *bytes, long count) {
    __taken = 0;
    if (__is_ready(false))
      while (__taken < count && __take() != EOF) bytes[__taken++] = __last;
    if (__taken < count) setstate(failbit);
    return *this;
  }
  istream &ignore(long count = 1, int stop = EOF) {
    __taken = 0;
    if (!__is_ready(false)) return *this;
    while (__taken < count && __take() != EOF) {
      __taken++;
      if (__last == stop) break;
    }
    return *this;
  }
  int peek() { return __is_ready(false) ? __peek() : EOF; }
  istream &putback(char c) {
    __state &= ~eofbit;
    if (__is_ready(false)) __buffer->__give_back(c & 0xff);
    return *this;
  }
  istream &unget() { return putback(__last); }
  long gcount() const { return __taken; }

  // Programs from Windows call it to forget the Enter that is left, as they do fflush(stdin).
  int sync() { return __buffer && __buffer->__file ? fflush(__buffer->__file) : 0; }

  long tellg() { return !__is_ready(false) ? -1 : __buffer->__tell(__buffer->__read); }
  istream &seekg(long offset, int from = beg) {
    __state &= ~eofbit;
    if (__is_ready(false) && !__buffer->__seek(__buffer->__read, offset, from)) setstate(failbit);
    return *this;
  }
};

istream &getline(istream &from, string &line, char stop = '\n') {
  if (!from.__is_ready(false)) return from;
  line.clear();
  int c;
  while ((c = from.__take()) != EOF && (char)c != stop) line += (char)c;
  from.setstate(c == EOF && line.empty() ? ios::failbit : ios::goodbit);
  return from;
}

istream &getline(istream &&from, string &line, char stop = '\n') { return getline(from, line, stop); }

// C's, which `using namespace std` would hide.
long getline(char **line, size_t *size, void *from) { return getdelim(line, size, '\n', (FILE *)from); }

istream cin(stdin, 0);
