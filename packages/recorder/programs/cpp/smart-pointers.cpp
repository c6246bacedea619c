#include <iostream>
#include <memory>
#include <vector>
using namespace std;

struct Tree {
  int key;
  unique_ptr<Tree> left, right;
  explicit Tree(int key) : key(key) {}
  ~Tree() { cout << "end " << key << '\n'; }
};

void insert(unique_ptr<Tree> &tree, int key) {
  if (!tree) tree = make_unique<Tree>(key);
  else insert(key < tree->key ? tree->left : tree->right, key);
}

unique_ptr<Tree> rotateRight(unique_ptr<Tree> top) {
  auto left = move(top->left);
  top->left = move(left->right);
  left->right = move(top);
  return left;
}

struct Animal {
  virtual ~Animal() = default;
  virtual const char *sound() const { return "..."; }
};
struct Dog : Animal {
  ~Dog() { cout << "end dog\n"; }
  const char *sound() const override { return "woof"; }
};
unique_ptr<Animal> adopt() { auto dog = make_unique<Dog>(); return dog; }

struct Link : enable_shared_from_this<Link> {
  int value;
  shared_ptr<Link> next;
  weak_ptr<Link> previous;
  Link(int value) : value(value) {}
  ~Link() { cout << "end link " << value << '\n'; }
  void append(int more) { next = make_shared<Link>(more); next->previous = shared_from_this(); }
};

int main() {
  unique_ptr<Tree> root;
  for (int key : {3, 2, 1, 4}) insert(root, key);
  root = rotateRight(move(root));
  root->left = nullptr;
  cout << (*root).key << (root->left == nullptr) << (root != NULL) << '\n';
  root = move(root->right);

  vector<unique_ptr<Animal>> animals;
  animals.push_back(adopt());
  animals.emplace_back(new Animal);
  animals.push_back(make_unique<Dog>());
  animals.erase(animals.begin());
  for (const auto &animal : animals) cout << animal->sound() << '\n';

  auto numbers = make_unique<int[]>(3);
  numbers[1] = 5;
  cout << numbers[0] + numbers[1] << '\n';

  shared_ptr<Animal> pet = make_shared<Dog>();
  if (auto dog = dynamic_pointer_cast<Dog>(pet)) cout << pet.use_count() << (dog == pet) << '\n';
  pet = adopt();

  auto head = make_shared<Link>(1);
  head->append(2);
  weak_ptr<Link> first = head;
  cout << head.use_count() << head->next->previous.lock()->value << first.expired() << '\n';
  head = head->next;
  cout << first.expired() << !head->previous.lock() << '\n';
  delete new (nothrow) int;
}
