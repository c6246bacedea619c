// Where g++'s library throws. If nothing would catch the exception, the run stops with a finding
// that says more than the exception's text. A program with no `try` does not even compile the throw.
#define THROW_IF_AWAITED(Type, what) \
  if constexpr (__has_handlers((void *)0)) \
    if (__would_catch((Type *)0)) throw Type(what);

const char *__with_numbers(const char *format, size_t index, size_t count) {
  static char text[160];
  snprintf(text, sizeof text, format, index, count);
  return text;
}

void __throw_out_of_range(const char *format, size_t index, size_t count) {
  THROW_IF_AWAITED(out_of_range, __with_numbers(format, index, count))
  __out_of_range(index, count);
}
void __throw_no_such_key(const char *what) {
  THROW_IF_AWAITED(out_of_range, what)
  __no_such_key();
}
void __throw_not_a_number(const char *function, const char *text) {
  THROW_IF_AWAITED(invalid_argument, function)
  __not_a_number(text);
}
void __throw_number_too_large(const char *function, const char *text) {
  THROW_IF_AWAITED(out_of_range, function)
  __not_a_number(text);
}
void __throw_overflow(const char *what, size_t bit) {
  THROW_IF_AWAITED(overflow_error, what)
  __out_of_range(bit, 64);
}
void __require_room(size_t count, size_t size) {
  if (!__has_room(count, size)) { THROW_IF_AWAITED(bad_alloc, ) }
}
void __require_array(size_t count, size_t size) {
  if (count > LONG_MAX / size) { THROW_IF_AWAITED(bad_array_new_length, ) }
  __require_room(count, size);
}
// For a container that is about to have so many elements. `what` is g++'s text for too many.
void __require_length(size_t count, size_t size, const char *what) {
  if (count > LONG_MAX / size) { THROW_IF_AWAITED(length_error, what) }
  __require_room(count, size);
}
