#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>
using namespace std;

struct Person {
  string name;
  int id = 7;
  Person(string n = "nobody") : name(n) { cout << "Person " << name << ' ' << role() << '\n'; }
  Person(const Person &other) : name(other.name + "'") { cout << "copy Person\n"; }
  Person &operator=(const Person &other) { name = other.name; cout << "assign Person\n"; return *this; }
  virtual ~Person() { cout << "~Person " << role() << '\n'; }
  virtual string role() const { return "person"; }
  virtual int pay() const { return 0; }
};
string roleOf(const Person &p) { return p.role(); }

struct Student : virtual Person {
  float gpa;
  Student(float g) : Person("student"), gpa(g + id) {
    static int made;
    cout << "Student " << ++made << name << ' ' << roleOf(*this) << '\n';
  }
  Student() : Student(1) {}
  ~Student() { cout << "~Student " << name << ' ' << roleOf(*this) << '\n'; }
  string role() const override { return "student " + to_string((int)gpa); }
};
struct Employee : public virtual Person {
  double wage;
  Employee(double w) : Person("employee"), wage(w) {
    cout << "Employee " << name << ' ' << roleOf(*this) << '\n';
    if (w < 0) throw invalid_argument("wage");
  }
  ~Employee() { cout << "~Employee " << name << ' ' << roleOf(*this) << '\n'; }
  int pay() const override { return wage + id; }
};
struct Assistant : Student, Employee {
  char room = 'a';
  Assistant(double w) : Person("assistant"), Employee(w + id) {}
};
struct Tutor final : Assistant {
  long hours[3] = {1, 2, 3};
  Tutor() : Assistant(5) {}
  string role() const override { return "tutor, " + Student::role(); }
};

struct Counter { int count; };
struct Left : virtual Counter { int left; void add() { count += 1; } };
struct Right : virtual Counter { int right; void add() { count += 10; } };
struct Both : Left, Right { int total() const { return count; } };

struct Shape { virtual int area() const = 0; virtual ~Shape() = default; };
struct Named : virtual Shape { virtual string name() const = 0; };
struct Square : virtual Shape { int side = 3; int area() const override { return side * side; } };
struct Tile : Named, Square { string name() const override { return "tile"; } };

struct Failure : virtual exception {};
struct Late : virtual exception { const char *what() const noexcept override { return "late"; } };
struct LateFailure : Failure, Late {};

int main() {
  cout << sizeof(Counter) << ' ' << sizeof(Left) << ' ' << sizeof(Both) << '\n';
  {
    Student alone;
    Assistant a(2), b = a;
    b = a;
    Employee &e = a;
    Person *p = &e, *none = (Employee *)nullptr;
    cout << p->role() << ' ' << p->pay() << ' ' << e.name << (none == nullptr) << (p == &a) << '\n';
    cout << dynamic_cast<Student *>(p)->gpa << (dynamic_cast<Tutor *>(p) == nullptr)
         << dynamic_cast<Student &>(e).gpa << (dynamic_cast<void *>(p) == &a) << '\n';
    Employee sliced = a;
    cout << sliced.name << sliced.role() << '\n';
  }
  unique_ptr<Person> tutor = make_unique<Tutor>();
  cout << tutor->name << ' ' << tutor->role() << ' ' << tutor->pay() << '\n';
  tutor.reset();
  try {
    Assistant unpaid(-100);
  } catch (const exception &e) {
    cout << e.what() << '\n';
  }

  vector<Both> all(2);
  Both both = Both();
  both.Left::add(), both.Right::add();
  all.push_back(both);
  Right *right = &all[2];
  cout << all[0].total() << ' ' << right->count << '\n';

  shared_ptr<Named> named = make_shared<Tile>();
  shared_ptr<Shape> shape = named;
  cout << named->name() << named->area() << dynamic_pointer_cast<Square>(shape)->side << '\n';
  try {
    throw LateFailure();
  } catch (exception &e) {
    cout << e.what() << '\n';
  }
}
