// Where g++'s library throws. Each `format` is the text of its `what()`.
void __throw_out_of_range(const char *format, size_t index, size_t count) { __out_of_range(index, count); }
void __throw_no_such_key(const char *what) { __no_such_key(); }
void __throw_not_a_number(const char *function, const char *text) { __not_a_number(text); }
void __throw_number_too_large(const char *function, const char *text) { __not_a_number(text); }
void __throw_overflow(const char *what, size_t bit) { __out_of_range(bit, 64); }
