#define ADAPTOR_MEMBERS(Self) \
  ELEMENT_TYPES(T) \
  typedef Container container_type; \
  size_t size() const { return __elements.__count; } \
  bool empty() const { return __elements.__count == 0; } \
  void swap(Self &other) { __swap_bytes(*this, other); }

#define PUSH_ON_ADAPTOR(parameter, value) void push(parameter) { __elements.push_back(value); }

// A stack and a queue differ only in the end that they are taken from.
#define PLAIN_ADAPTOR_MEMBERS(Self) \
  ADAPTOR_MEMBERS(Self) \
  Self() {} \
  explicit Self(const Container &elements) : __elements(elements) {} \
  explicit Self(Container &&elements) : __elements(move(elements)) {} \
  COPYING_OR_MOVING(PUSH_ON_ADAPTOR, T) \
  FORWARDING T &emplace(ARGUMENTS) { return __elements.emplace_back(FORWARDED); } \
  bool operator==(const Self &other) const { return __elements == other.__elements; } \
  bool operator<(const Self &other) const { return __elements < other.__elements; } \
  COMPARISONS(const Self &)

template <class T, class Container = deque<T>> class stack {
  typedef T __stack;
  Container __elements;

public:
  PLAIN_ADAPTOR_MEMBERS(stack)
  T &top() { return __elements.back(); }
  const T &top() const { return __elements.back(); }
  void pop() { __elements.pop_back(); }
};

template <class T, class Container = deque<T>> class queue {
  typedef T __queue;
  Container __elements;

public:
  PLAIN_ADAPTOR_MEMBERS(queue)
  T &front() { return __elements.front(); }
  T &back() { return __elements.back(); }
  const T &front() const { return __elements.front(); }
  const T &back() const { return __elements.back(); }
  void pop() { __elements.pop_front(); }
};

template <class T, class Container = vector<T>, class Order = less<T>> class priority_queue {
  typedef T __heap;
  Container __elements;
  Order __before;

public:
  ADAPTOR_MEMBERS(priority_queue)
  priority_queue() : __before() {}
  explicit priority_queue(const Order &before) : __before(before) {}
  priority_queue(const Order &before, Container elements) : __elements(move(elements)), __before(before) {
    make_heap(__elements.begin(), __elements.end(), __before);
  }
  template <class Iterator>
  priority_queue(Iterator first, Iterator last, const Order &before = Order()) : __elements(first, last), __before(before) {
    make_heap(__elements.begin(), __elements.end(), __before);
  }
  template <class Iterator>
  priority_queue(Iterator first, Iterator last, const Order &before, const Container &elements)
      : __elements(elements), __before(before) {
    __elements.insert(__elements.end(), first, last);
    make_heap(__elements.begin(), __elements.end(), __before);
  }

  const T &top() const { return __elements.front(); }
  FORWARDING void emplace(ARGUMENTS) {
    __elements.emplace_back(FORWARDED);
    push_heap(__elements.begin(), __elements.end(), __before);
  }
  void push(const T &value) { emplace(value); }
  void push(T &&value) { emplace(move(value)); }
  void pop() {
    pop_heap(__elements.begin(), __elements.end(), __before);
    __elements.pop_back();
  }
};
