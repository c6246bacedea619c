class exception {
  typedef void __exception;

public:
  virtual ~exception() {}
  virtual const char *what() const noexcept { return "std::exception"; }
};

#define PLAIN_EXCEPTION(name, text) \
  class name : public exception { \
  public: \
    const char *what() const noexcept override { return text; } \
  };
PLAIN_EXCEPTION(bad_alloc, "std::bad_alloc")
class bad_array_new_length : public bad_alloc {
public:
  const char *what() const noexcept override { return "std::bad_array_new_length"; }
};
PLAIN_EXCEPTION(bad_cast, "std::bad_cast")
PLAIN_EXCEPTION(bad_function_call, "bad_function_call")
PLAIN_EXCEPTION(bad_weak_ptr, "bad_weak_ptr")

#define EXCEPTION_WITH_TEXT(name) \
  struct name : public exception { \
    string message; \
    explicit name(const string &what) : message(what) {} \
    const char *what() const noexcept override { return message.c_str(); } \
  };
EXCEPTION_WITH_TEXT(logic_error)
EXCEPTION_WITH_TEXT(runtime_error)

#define KIND_OF(base, name) \
  struct name : public base { \
    explicit name(const string &what) : base(what) {} \
  };
KIND_OF(logic_error, domain_error)
KIND_OF(logic_error, invalid_argument)
KIND_OF(logic_error, length_error)
KIND_OF(logic_error, out_of_range)
KIND_OF(runtime_error, overflow_error)
KIND_OF(runtime_error, range_error)
KIND_OF(runtime_error, underflow_error)

void __throw_bad_cast() { throw bad_cast(); }
void __throw_bad_function_call() { throw bad_function_call(); }
