// input: 3 ada 90 80 70 bo 55 60 59 cy 100 95 91 bo
// input: 1 dee 60 60 60 eve
// input: 4 al 10 20 30 ben 75 75 76 cat 88 92 90 dan 40 99 62 dan
// input: 2 zed 0 0 1 amy 70 69 72 amy
// input: 5 e 50 50 51 d 81 80 80 c 66 67 68 b 93 97 99 a 30 45 12 c
// slip boundary: mean >= 60 ⇒ mean > 60
// slip integer-division: (double)total(s) / TESTS ⇒ total(s) / TESTS
// slip no-start-value: int sum = 0 ⇒ int sum
// slip wrong-variable: total(all[j]) > total(all[best]) ⇒ total(all[j]) > total(all[i])
// slip passed-by-value: void order(vector<Student> &all ⇒ void order(vector<Student> all
// slip dropped-result: return find(all, n, name, from + 1) ⇒ find(all, n, name, from + 1)
// slip not-undone: ↵    taken[i] = 0; ⇒
// slip wrong-start: lowest = all[0].marks[test] ⇒ lowest = 0
// slip off-by-one: cout << i + 1 ⇒ cout << i
// slip operator: highest - lowest ⇒ highest + lowest
// slip wrong-constant: mean >= 80 ⇒ mean >= 90
// slip text: "Passed: ⇒ "passed
// slip misplaced: passed++;↵  }↵  cout << "Passed: " << passed << " of " << n << endl; ⇒ passed++;↵    cout << "Passed: " << passed << " of " << n << endl;↵  }
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int TESTS = 3;

struct Student {
  string name;
  vector<int> marks;
};

vector<int> taken;

int total(const Student &s) {
  int sum = 0;
  for (int t = 0; t < TESTS; t++) sum += s.marks[t];
  return sum;
}

double average(const Student &s) {
  return (double)total(s) / TESTS;
}

char grade(double mean) {
  if (mean >= 90) return 'A';
  if (mean >= 80) return 'B';
  if (mean >= 70) return 'C';
  if (mean >= 60) return 'D';
  return 'F';
}

void order(vector<Student> &all, int n) {
  for (int i = 0; i < n - 1; i++) {
    int best = i;
    for (int j = i + 1; j < n; j++) {
      if (total(all[j]) > total(all[best])) best = j;
    }
    Student kept = all[i];
    all[i] = all[best];
    all[best] = kept;
  }
}

int find(const vector<Student> &all, int n, const string &name, int from) {
  if (from == n) return -1;
  if (all[from].name == name) return from;
  return find(all, n, name, from + 1);
}

int spread(const vector<Student> &all, int n, int test) {
  int lowest = all[0].marks[test];
  int highest = all[0].marks[test];
  for (int i = 1; i < n; i++) {
    int mark = all[i].marks[test];
    if (mark < lowest) lowest = mark;
    if (mark > highest) highest = mark;
  }
  return highest - lowest;
}

/* The ways to seat all in a row, with no two neighbours of one grade. */
int seatings(const vector<Student> &all, int n, int seated, char last) {
  if (seated == n) return 1;
  int ways = 0;
  for (int i = 0; i < n; i++) {
    char own = grade(average(all[i]));
    if (taken[i] || own == last) continue;
    taken[i] = 1;
    ways += seatings(all, n, seated + 1, own);
    taken[i] = 0;
  }
  return ways;
}

int main() {
  string wanted;
  int n, passed = 0;
  cin >> n;
  vector<Student> all(n);
  taken.resize(n);
  for (int i = 0; i < n; i++) {
    cin >> all[i].name;
    all[i].marks.resize(TESTS);
    for (int t = 0; t < TESTS; t++) cin >> all[i].marks[t];
  }
  cin >> wanted;

  order(all, n);
  for (int i = 0; i < n; i++) {
    double mean = average(all[i]);
    cout << i + 1 << " " << all[i].name << " " << fixed << setprecision(1) << mean;
    cout << " " << grade(mean) << endl;
    if (grade(mean) != 'F') passed++;
  }
  cout << "Passed: " << passed << " of " << n << endl;
  for (int t = 0; t < TESTS; t++) cout << spread(all, n, t) << " ";
  cout << endl << seatings(all, n, 0, ' ') << " seatings" << endl;

  int at = find(all, n, wanted, 0);
  if (at < 0) cout << wanted << " is not here" << endl;
  else cout << wanted << " has place " << at + 1 << endl;
  return 0;
}
