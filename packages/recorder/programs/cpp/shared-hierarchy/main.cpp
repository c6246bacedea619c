#include <iostream>
#include "list.h"
using namespace course;

namespace {
int scale = 1;
}

int main() {
  ArrayList list;
  for (int n : {1, 2}) list.push(n * scale);
  int room[twice(2)];
  std::cout << drain(list) << ' ' << pushes << ' ' << sizeof room << '\n';
}
