#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Loud {
  string name;
  Loud(const char *given) : name(given) {}
  ~Loud() { cout << "~" << name << " "; }
};

struct Label { const Loud &text; };
struct Sign { Label labels[2]; const string &note; };
struct Team { Loud members[2]; };

Team pick() { return {{"ann", "bob"}}; }

const string &title() {
  static const string &kept = string("title");
  return kept;
}

Label global{Loud("global")};

int main() {
  {
    Label label{Loud("one")};
    Sign sign = {{{Loud("two")}, {"three"}}, string("no") + "te"};
    const Label &outer = Label{Loud("four")};
    const string &name = pick().members[1].name;
    initializer_list<string> words = {"five", "six"};
    cout << label.text.name << sign.labels[1].text.name << sign.note << outer.text.name << name;
    for (const string &word : words) cout << word;
    for (const Loud &member : pick().members) cout << member.name;
    size_t length = Label{Loud("brief")}.text.name.size();
    cout << length << "\n";
  }
  cout << title() << title() << global.text.name << "\n";

  vector<int> none, row = {3, 1, 2};
  const vector<int> &view = row;
  sort(&row[0], &row[row.size()]);
  sort(&none[0], &none[0]);
  for (const int *p = &view[0]; p != &view[3]; p++) cout << *p;
}
