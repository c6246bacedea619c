// Streams on files and on strings.

// With no virtual bases it has an `ios` for each direction, and answers for both.
class iostream : public istream, public ostream {
public:
  istream &__in() const { return *(istream *)this; }

  iostream(FILE *file, int) : istream(file, 0), ostream(__in(), 0) {}
  IOS_MEMBERS(__in())
};

FILE *__open_file(const string &name, int mode) {
  bool reads = mode & ios::in, writes = mode & (ios::out | ios::app);
  string how = mode & ios::app ? "a" : reads && !(mode & ios::trunc) ? "r" : "w";
  if (reads && writes) how += '+';
  if (mode & ios::binary) how += 'b';
  FILE *file = fopen(name.__items, how.__items);
  if (file && mode & ios::ate) fseek(file, 0, SEEK_END);
  return file;
}

// `self` is the `ios` that owns the buffer.
#define FILE_STREAM(Self, Base, usual, always, self) \
  class Self : public Base { \
  public: \
    Self() : Base((FILE *)0, 0) {} \
    explicit Self(const string &name, int mode = usual) : Self() { open(name, mode); } \
    ~Self() { if (is_open()) close(); } \
    bool is_open() const { return self.__own_buffer.__file != 0; } \
    void open(const string &name, int mode = usual) { \
      if (is_open()) return setstate(ios::failbit); \
      self.__own_buffer.__file = __open_file(name, mode | always); \
      clear(is_open() ? 0 : (int)ios::failbit); \
    } \
    void close() { \
      if (!is_open()) return setstate(ios::failbit); \
      fclose(self.__own_buffer.__file); \
      self.__own_buffer.__file = 0; \
    } \
  };
FILE_STREAM(ifstream, istream, ios::in, ios::in, (*this))
FILE_STREAM(ofstream, ostream, ios::out, ios::out, (*this))
FILE_STREAM(fstream, iostream, ios::in | ios::out, 0, __in())

#define STRING_STREAM(Self, Base, usual, always, self) \
  class Self : public Base { \
  public: \
    explicit Self(int mode = usual) : Base((FILE *)0, 0) { \
      self.__own_buffer.__text = new string; \
      self.__own_buffer.__mode = mode | always; \
    } \
    explicit Self(const string &text, int mode = usual) : Self(mode) { str(text); } \
    ~Self() { delete self.__own_buffer.__text; } \
    string str() const { return *self.__own_buffer.__text; } \
    void str(const string &text) { \
      streambuf &buffer = self.__own_buffer; \
      *buffer.__text = text; \
      buffer.__read = 0; \
      buffer.__written = buffer.__mode & (ios::ate | ios::app) ? text.__count : 0; \
    } \
  };
STRING_STREAM(istringstream, istream, ios::in, ios::in, (*this))
STRING_STREAM(ostringstream, ostream, ios::out, ios::out, (*this))
STRING_STREAM(stringstream, iostream, ios::in | ios::out, 0, __in())

// What `quoted` gives: text between quotes, with a backslash before a quote or a backslash in it.
struct __quoted {
  string *text;
  char quote, escape;
};

__quoted quoted(const string &text, char quote = '"', char escape = '\\') { return {(string *)&text, quote, escape}; }

ostream &operator<<(ostream &to, const __quoted &what) {
  string written(1, what.quote);
  for (char c : *what.text) {
    if (c == what.quote || c == what.escape) written += what.escape;
    written += c;
  }
  return to << written + what.quote;
}

istream &operator>>(istream &from, const __quoted &what) {
  char c;
  if (!(from >> c)) return from;
  if (c != what.quote) return from.unget() >> *what.text;
  what.text->clear();
  while (from.get(c) && c != what.quote)
    if (c != what.escape || from.get(c)) *what.text += c;
  return from;
}

// The program's `tm` is declared apart from the library's.
template <class Calendar> string put_time(const Calendar *when, const char *format) {
  char text[512];
  return string(text, strftime(text, sizeof text, format, (const tm *)when));
}
