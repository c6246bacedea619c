// Where a stream's characters come from and go to: a FILE, as for printf and scanf, or else a string.
// It has no virtual functions, so a class derived from it would never be called.
class streambuf final {
  FILE *__file;
  string *__text;
  // How the string was opened, and how far it has been read and written.
  enum { __in = 8, __out = 16 };
  int __mode, __read, __written;

  void __give_back(int c) {
    if (c == EOF) return;
    if (__text) __read--;
    else ungetc(c, __file);
  }

  long __tell(int place) const { return __text ? place : __file ? ftell(__file) : -1; }

  bool __seek(int &place, long offset, int from) {
    if (!__text) return __file && fseek(__file, offset, from) == 0;
    offset += from == SEEK_SET ? 0 : from == SEEK_CUR ? place : __text->__count;
    if (offset < 0 || offset > __text->__count) return false;
    place = offset;
    return true;
  }

public:
  explicit streambuf(FILE *file = 0) : __file(file), __text(0), __mode(0), __read(0), __written(0) {}

  int sbumpc() {
    if (__text) return __mode & __in && __read < __text->__count ? __text->__items[__read++] & 0xff : EOF;
    return __file ? getc(__file) : EOF;
  }
  int sgetc() {
    int c = sbumpc();
    __give_back(c);
    return c;
  }
  long sputn(const char *text, long count) {
    if (!__text) return __file ? fwrite(text, 1, count, __file) : 0;
    if (!(__mode & __out)) return 0;
    if (__written == __text->__count) __text->append(text, count);
    else __text->__splice(__written, count, text, count);
    __written += count;
    return count;
  }
  int sputc(char c) { return sputn(&c, 1) ? c & 0xff : EOF; }
};
