#pragma once
#include <stdexcept>

namespace course {

struct Empty : std::logic_error {
  Empty() : logic_error("empty") {}
};

template <class T> struct List {
  virtual ~List() {}
  virtual void push(T item) = 0;
  virtual T pop() = 0;
};

template <class T> struct Limit { static const int most = 1; };
template <> struct Limit<int> { static const int most = 4; };
template <class T> using Ref = List<T> &;

class ArrayList : public List<int> {
  int items[Limit<int>::most], count = 0;

public:
  void push(int item) override;
  int pop() override;
};

constexpr int twice(int n) { return 2 * n; }
extern int pushes;
int drain(Ref<int> list);

}
