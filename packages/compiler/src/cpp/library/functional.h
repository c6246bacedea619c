template <class Signature> class function;

// It keeps a copy of what it was given on the heap, with three functions that know that one's type.
template <class Result, class... Given> class function<Result(Given...)> {
  typedef void __owner;
  void *__target;
  Result (*__call)(void *, Given &&...);
  void *(*__copy)(void *);
  void (*__end)(void *);

  template <class F> static Result __call_as(void *target, Given &&...all) {
    return (Result)(*(F *)target)(forward<Given>(all)...);
  }
  template <class F> static void *__copy_as(void *target) { return new F(*(const F *)target); }
  template <class F> static void __end_as(void *target) { delete (F *)target; }

public:
  typedef Result result_type;

  function() : __target(0), __call(0), __copy(0), __end(0) {}
  function(nullptr_t) : function() {}
  template <class Source> function(Source &&target) : function() {
    typedef decay_t<Source> F;
    if constexpr (is_pointer_v<F>)
      if (!(F)target) return;
    __target = new F(forward<Source>(target));
    __call = __call_as<F>;
    __copy = __copy_as<F>;
    __end = __end_as<F>;
  }
  function(const function &other)
      : __target(other ? other.__copy(other.__target) : 0), __call(other.__call), __copy(other.__copy), __end(other.__end) {}
  function(function &other) : function((const function &)other) {}
  function(function &&other) : function() { swap(other); }
  ~function() {
    if (__target) __end(__target);
  }

  function &operator=(function other) {
    swap(other);
    return *this;
  }
  void swap(function &other) { __swap_bytes(*this, other); }

  explicit operator bool() const { return __target != 0; }
  bool operator==(nullptr_t) const { return __target == 0; }
  bool operator!=(nullptr_t) const { return __target != 0; }
  Result operator()(Given... all) const {
    if (!__target) __throw_bad_function_call();
    return __call(__target, forward<Given>(all)...);
  }
};



template <class T> class reference_wrapper {
  T *__target;

public:
  reference_wrapper(T &target) : __target(&target) {}
  T &get() const { return *__target; }
  operator T &() const { return *__target; }
  template <class... Given> auto operator()(Given &&...all) const { return (*__target)(forward<Given>(all)...); }
};

template <class T> reference_wrapper<T> ref(T &target) { return target; }
template <class T> reference_wrapper<const T> cref(const T &target) { return target; }
