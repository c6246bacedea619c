#include <memory>

struct Link {
  std::shared_ptr<Link> next;
};

int main() {
  auto link = std::make_shared<Link>(); // finding: leak
  link->next = link;
}
