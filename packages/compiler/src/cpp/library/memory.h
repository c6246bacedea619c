// A smart pointer begins with the pointer that its `__pointer` names, and is shown as that.
// What `new (__for_user)` makes counts as a block of the user's, with a number and a picture.
struct nothrow_t {};
const nothrow_t nothrow = {};
const nothrow_t __for_user = {};

template <class T> struct default_delete {
  typedef T __element;
  default_delete() = default;
  template <class U> default_delete(const default_delete<U> &) {}
  void operator()(T *target) const { delete target; }
};
template <class T> struct default_delete<T[]> {
  typedef T __element;
  void operator()(T *target) const { delete[] target; }
};

// Given `__target`.
#define POINTER_MEMBERS \
  element_type *get() const { return __target; } \
  element_type *operator->() const { return __target; } \
  element_type &operator*() const { return *__target; } \
  element_type &operator[](size_t index) const { return __target[index]; } \
  explicit operator bool() const { return __target != 0; } \
  bool operator==(nullptr_t) const { return __target == 0; } \
  bool operator!=(nullptr_t) const { return __target != 0; }

#define POINTER_COMPARISON(Pointer, sign) \
  template <class A, class B> bool operator sign(const Pointer<A> &a, const Pointer<B> &b) { return a.get() sign b.get(); }
#define POINTER_OPERATORS(Pointer) \
  POINTER_COMPARISON(Pointer, ==) \
  POINTER_COMPARISON(Pointer, !=) \
  POINTER_COMPARISON(Pointer, <) \
  POINTER_COMPARISON(Pointer, >) \
  template <class T> bool operator==(nullptr_t, const Pointer<T> &other) { return !other; } \
  template <class T> bool operator!=(nullptr_t, const Pointer<T> &other) { return !!other; } \
  template <class T> ostream &operator<<(ostream &out, const Pointer<T> &pointer) { return out << pointer.get(); } \
  template <class T> struct hash<Pointer<T>> { \
    size_t operator()(const Pointer<T> &pointer) const { return (size_t)pointer.get(); } \
  };

// A pointer and its deleter. The usual one takes no room.
template <class T, class Deleter> class __owning {
  typedef typename default_delete<T>::__element *__address;
  __address __target;
  Deleter __given;
  Deleter &__deleter() { return __given; }

public:
  __owning(__address target) : __target(target), __given() {}
  __owning(__address target, Deleter deleter) : __target(target), __given(deleter) {}
};
template <class T> class __owning<T, default_delete<T>> {
  typedef typename default_delete<T>::__element *__address;
  __address __target;
  default_delete<T> __deleter() { return {}; }

public:
  __owning(__address target, default_delete<T> = {}) : __target(target) {}
};

template <class T, class Deleter = default_delete<T>> class unique_ptr : __owning<T, Deleter> {
public:
  typedef typename default_delete<T>::__element element_type;

private:
  typedef void __owner;
  typedef element_type *__pointer;
  typedef __owning<T, Deleter> __base;

public:
  unique_ptr() : __base(0) {}
  unique_ptr(nullptr_t) : __base(0) {}
  explicit unique_ptr(element_type *target) : __base(target) {}
  unique_ptr(element_type *target, Deleter deleter) : __base(target, deleter) {}
  unique_ptr(unique_ptr &&other) : __base(other.release(), other.__deleter()) {}
  template <class U> unique_ptr(unique_ptr<U> &&other) : __base(other.release()) {}
  ~unique_ptr() {
    if (__target) __deleter()(__target);
  }

  unique_ptr &operator=(unique_ptr &&other) {
    reset(other.release());
    return *this;
  }
  element_type *release() {
    element_type *old = __target;
    __target = 0;
    return old;
  }
  void reset(element_type *target = 0) {
    element_type *old = __target;
    __target = target;
    if (old) __deleter()(old);
  }
  void swap(unique_ptr &other) { __swap_bytes(*this, other); }
  POINTER_MEMBERS
};

template <class T, class... Given> unique_ptr<T> make_unique(Given &&...all) {
  typedef typename default_delete<T>::__element Element;
  if constexpr (is_same_v<T, Element>) return unique_ptr<T>(new (__for_user) T(forward<Given>(all)...));
  else return unique_ptr<T>(new (__for_user) Element[(all, ...)]());
}

// All the owners of an object share one. The owners together count as one watcher.
struct __counts {
  int owners = 1, watchers = 1;
  virtual void end() = 0;
  virtual ~__counts() {}
  void unwatch() {
    if (--watchers == 0) delete this;
  }
};

template <class T, class Deleter> struct __counts_of : __counts {
  T *target;
  Deleter deleter;
  __counts_of(T *target, Deleter deleter) : target(target), deleter(deleter) {}
  void end() override { deleter(target); }
};

template <class T> class weak_ptr;
template <class T> class enable_shared_from_this;

template <class T> class shared_ptr {
public:
  typedef typename default_delete<T>::__element element_type;

private:
  typedef void __owner;
  typedef element_type *__pointer;
  element_type *__target;
  __counts *__shared;

  shared_ptr(__counts *shared, element_type *target) : __target(target), __shared(shared) {
    if (shared) shared->owners++;
  }
  void __introduce(const void *) {}
  template <class U> void __introduce(enable_shared_from_this<U> *object) {
    object->__self = shared_ptr<U>(__shared, (U *)object);
  }

public:
  shared_ptr() : __target(0), __shared(0) {}
  shared_ptr(nullptr_t) : __target(0), __shared(0) {}
  template <class U, class Deleter>
  shared_ptr(U *target, Deleter deleter) : __target(target), __shared(new __counts_of<U, Deleter>(target, deleter)) {
    if (target) __introduce(target);
  }
  template <class U>
  explicit shared_ptr(U *target) : shared_ptr(target, default_delete<conditional_t<is_same_v<T, element_type>, U, T>>()) {}
  shared_ptr(const shared_ptr &other) : shared_ptr(other.__shared, other.__target) {}
  template <class U> shared_ptr(const shared_ptr<U> &other) : __target(other.__target), __shared(other.__shared) {
    if (__shared) __shared->owners++;
  }
  template <class U> shared_ptr(shared_ptr<U> &&other) : __target(other.__target), __shared(other.__shared) {
    other.__target = 0;
    other.__shared = 0;
  }
  shared_ptr(shared_ptr &&other) : shared_ptr() { swap(other); }
  template <class U> shared_ptr(unique_ptr<U> &&other) : shared_ptr() {
    if (other) reset(other.release());
  }
  template <class U> explicit shared_ptr(const weak_ptr<U> &other) : shared_ptr(other.lock()) {
    if (!__shared) throw bad_weak_ptr();
  }
  ~shared_ptr() {
    if (!__shared || --__shared->owners > 0) return;
    __shared->end();
    __shared->unwatch();
  }

  shared_ptr &operator=(shared_ptr other) {
    shared_ptr(move(other)).swap(*this);
    return *this;
  }
  void reset() { shared_ptr().swap(*this); }
  template <class U> void reset(U *target) { shared_ptr(target).swap(*this); }
  void swap(shared_ptr &other) { __swap_bytes(*this, other); }
  long use_count() const { return __shared ? __shared->owners : 0; }
  bool unique() const { return use_count() == 1; }
  POINTER_MEMBERS
};

template <class T, class... Given> shared_ptr<T> make_shared(Given &&...all) {
  return shared_ptr<T>(new (__for_user) T(forward<Given>(all)...));
}

#define POINTER_CAST(name, cast) \
  template <class T, class U> shared_ptr<T> name(const shared_ptr<U> &other) { \
    T *target = cast<T *>(other.get()); \
    return shared_ptr<T>(target ? other.__shared : (__counts *)0, target); \
  }
POINTER_CAST(static_pointer_cast, static_cast)
POINTER_CAST(dynamic_pointer_cast, dynamic_cast)
POINTER_CAST(const_pointer_cast, const_cast)

POINTER_OPERATORS(unique_ptr)
POINTER_OPERATORS(shared_ptr)

template <class T> class weak_ptr {
  typedef T *__pointer;
  T *__target;
  __counts *__shared;

  weak_ptr(__counts *shared, T *target) : __target(target), __shared(shared) {
    if (shared) shared->watchers++;
  }

public:
  weak_ptr() : __target(0), __shared(0) {}
  weak_ptr(const weak_ptr &other) : weak_ptr(other.__shared, other.__target) {}
  template <class U> weak_ptr(const shared_ptr<U> &other) : weak_ptr(other.__shared, other.__target) {}
  ~weak_ptr() {
    if (__shared) __shared->unwatch();
  }

  weak_ptr &operator=(weak_ptr other) {
    __swap_bytes(*this, other);
    return *this;
  }
  void reset() { *this = weak_ptr(); }
  long use_count() const { return __shared ? __shared->owners : 0; }
  bool expired() const { return use_count() == 0; }
  shared_ptr<T> lock() const { return expired() ? shared_ptr<T>() : shared_ptr<T>(__shared, __target); }
};

template <class T> class enable_shared_from_this {
  weak_ptr<T> __self;

public:
  enable_shared_from_this() {}
  enable_shared_from_this(const enable_shared_from_this &) {}
  enable_shared_from_this &operator=(const enable_shared_from_this &) { return *this; }
  shared_ptr<T> shared_from_this() { return shared_ptr<T>(__self); }
};
