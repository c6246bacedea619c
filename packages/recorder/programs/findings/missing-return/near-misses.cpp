#include <string>

std::string label(bool isOpen) {
  if (isOpen) return "open";
  else return "wall";
}

auto same() { return std::string("a"); }

int main() { return label(true).size() + label(false).size() + same().size(); }
