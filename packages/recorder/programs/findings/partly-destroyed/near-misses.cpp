struct Plain {};
struct More : Plain {};
struct List {
  virtual ~List() {}
};
struct ArrayList : List {};

int main() {
  delete new Plain;
  delete new More;
  delete (Plain *)nullptr;
  delete (List *)new ArrayList;
}
