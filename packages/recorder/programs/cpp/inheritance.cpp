#include <iostream>
#include <string>
#include <vector>
using namespace std;

class Shape {
protected:
  string name;
  static int count;

public:
  Shape(const string &name) : name(name) { count++; announce(); }
  virtual ~Shape() { announce(); }
  virtual double area() const = 0;
  virtual Shape *clone() const = 0;
  virtual void announce() const { cout << "shape " << name << '\n'; }
  virtual string describe(int digits = 1) const { return name + to_string(digits); }
  friend ostream &operator<<(ostream &out, const Shape &shape) { return out << shape.describe() << ' ' << shape.area(); }
};
int Shape::count = 0;

struct Counted {
  int uses = 0;
  virtual int use() { return ++uses; }
  virtual ~Counted() { cout << "used " << uses << '\n'; }
};

class Rectangle : public Shape {
  double width, height;

public:
  Rectangle(double width, double height) : Shape("rectangle"), width(width), height(height) { announce(); }
  ~Rectangle() { cout << "end " << count << '\n'; }
  double area() const override { return width * height; }
  Rectangle *clone() const override { return new Rectangle(*this); }
  void announce() const override { cout << "rectangle\n"; }
};

struct Square final : Rectangle, Counted {
  Square(double side) : Rectangle(side, side) { name = "square"; }
  string describe(int digits = 2) const override { return "a " + Rectangle::describe(digits); }
  int use() override { return Counted::use() + area(); }
};

struct Empty {};
struct Padded { Padded(int n = 0) : whole(n) {} int whole; char tag = 'p'; };
struct Tail : Padded, Empty { using Padded::Padded; char more = 'm'; };
struct Plain { int whole; char tag; };
struct AfterPlain : Plain { char tag; };
struct Left : Plain {};
struct Right : Plain {};
struct Diamond : Left, Right {};

struct Printer { void print(int) { cout << "int\n"; } void print(char) { cout << "char\n"; } protected: int secret = 4; };
class Wider : Printer { public: using Printer::print; using Printer::secret; void print(char) { cout << "own char\n"; } };
void nearest(Shape *) { cout << "far\n"; }
void nearest(Rectangle *) { cout << "near\n"; }

int main() {
  vector<Shape *> shapes{new Rectangle(2, 3), new Square(4)};
  shapes.push_back(shapes[1]->clone());
  for (Shape *shape : shapes) {
    cout << *shape << '\n';
    if (Counted *counted = dynamic_cast<Counted *>(shape)) cout << counted->use() << '\n';
  }
  Square *square = static_cast<Square *>(shapes[1]);
  Counted *counted = square, *none = (Square *)nullptr;
  cout << (counted == square) << !none << (static_cast<Square *>(counted) == square) << square->describe()
       << square->Shape::describe() << dynamic_cast<Square &>(*counted).area() << '\n';
  nearest(square);
  Rectangle sliced = *square;
  cout << sliced << '\n';
  delete counted;
  delete shapes[0];
  delete shapes[2];

  Tail tail(3);
  (Padded &)tail = Padded(5);
  (Empty &)tail = Empty();
  AfterPlain after{{1, 'a'}, 'b'};
  Diamond diamond;
  diamond.Left::whole = 1;
  diamond.Right::whole = 2;
  cout << tail.whole << tail.more << after.Plain::tag << after.tag << diamond.Left::whole << '\n';
  cout << sizeof(Tail) << ' ' << sizeof(AfterPlain) << ' ' << sizeof(Counted) << ' ' << sizeof(Diamond) << '\n';
  Wider wider;
  wider.print(wider.secret);
  wider.print('c');
}
