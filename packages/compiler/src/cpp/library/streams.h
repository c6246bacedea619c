// Streams on files and on strings.

// With no virtual bases it has an `ios` for each direction, and answers for both.
class iostream : public istream, public ostream {
public:
  istream &__in() const { return *(istream *)this; }
  ostream &__out() const { return *(ostream *)this; }

  explicit iostream(FILE *file) : istream(file), ostream(file, &__in()) {}
  int rdstate() const { return __in().__state; }
  void clear(int state = 0) { __in().clear(state); }
  void setstate(int state) { __in().setstate(state); }
  STATE_TESTS
  long width(long value) { return __out().width(value); }
  long precision(long value) { return __out().precision(value); }
  char fill(char value) { return __out().fill(value); }
  int setf(int set) { return __out().setf(set); }
  int setf(int set, int among) { return __out().setf(set, among); }
  void unsetf(int cleared) { __out().unsetf(cleared); }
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

// `reader` and `writer` are the one or two `ios` that the stream has.
#define FILE_STREAM(Self, Base, usual, always, reader, writer) \
  class Self : public Base { \
  public: \
    Self() : Base((FILE *)0) {} \
    explicit Self(const string &name, int mode = usual) : Base((FILE *)0) { open(name, mode); } \
    ~Self() { close(); } \
    bool is_open() const { return reader.__file != 0; } \
    void open(const string &name, int mode = usual) { \
      if (is_open()) return reader.setstate(ios::failbit); \
      reader.__file = writer.__file = __open_file(name, mode | always); \
      clear(is_open() ? 0 : (int)ios::failbit); \
    } \
    void close() { \
      if (!is_open()) return reader.setstate(ios::failbit); \
      fclose(reader.__file); \
      reader.__file = writer.__file = 0; \
    } \
  };
FILE_STREAM(ifstream, istream, ios::in, ios::in, (*this), (*this))
FILE_STREAM(ofstream, ostream, ios::out, ios::out, (*this), (*this))
FILE_STREAM(fstream, iostream, ios::in | ios::out, 0, __in(), __out())

#define STRING_STREAM(Self, Base, reader, writer, rewind) \
  class Self : public Base { \
  public: \
    Self() : Self(string()) {} \
    explicit Self(const string &text) : Base((FILE *)0) { \
      reader.__text = writer.__text = new string(text); \
    } \
    ~Self() { delete reader.__text; } \
    string str() const { return *reader.__text; } \
    void str(const string &text) { *reader.__text = text; rewind; } \
  };
STRING_STREAM(istringstream, istream, (*this), (*this), __position = 0)
STRING_STREAM(ostringstream, ostream, (*this), (*this), __written = 0)
STRING_STREAM(stringstream, iostream, __in(), __out(), __position = __written = 0)
