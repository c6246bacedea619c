// input: 3 ada 90 80 70 bo 55 60 59 cy 100 95 91 bo
// input: 1 dee 60 60 60 eve
// input: 4 al 10 20 30 ben 75 75 76 cat 88 92 90 dan 40 99 62 dan
// input: 2 zed 0 0 1 amy 70 69 72 amy
// input: 5 e 50 50 51 d 81 80 80 c 66 67 68 b 93 97 99 a 30 45 12 c
// slip boundary: mean >= 60 ⇒ mean > 60
// slip integer-division: (double)total(s) / TESTS ⇒ total(s) / TESTS
// slip no-start-value: int sum = 0 ⇒ int sum
// slip wrong-variable: total(&all[j]) > total(&all[best]) ⇒ total(&all[j]) > total(&all[i])
// slip string-compare: strcmp(all[from].name, name) == 0 ⇒ all[from].name == name
// slip dropped-result: return find(all, n, name, from + 1) ⇒ find(all, n, name, from + 1)
// slip not-undone: ↵    taken[i] = 0; ⇒
// slip wrong-start: lowest = all[0].marks[test] ⇒ lowest = 0
// slip off-by-one: i + 1, all[i].name ⇒ i, all[i].name
// slip operator: highest - lowest ⇒ highest + lowest
// slip wrong-constant: mean >= 80 ⇒ mean >= 90
// slip text: "Passed: ⇒ "passed
// slip misplaced: passed++;↵  }↵  printf("Passed: %d of %d\n", passed, n); ⇒ passed++;↵    printf("Passed: %d of %d\n", passed, n);↵  }
#include <stdio.h>
#include <string.h>

#define MOST 10
#define TESTS 3

typedef struct {
  char name[12];
  int marks[TESTS];
} Student;

int taken[MOST];

int total(const Student *s) {
  int sum = 0;
  for (int t = 0; t < TESTS; t++) sum += s->marks[t];
  return sum;
}

double average(const Student *s) {
  return (double)total(s) / TESTS;
}

char grade(double mean) {
  if (mean >= 90) return 'A';
  if (mean >= 80) return 'B';
  if (mean >= 70) return 'C';
  if (mean >= 60) return 'D';
  return 'F';
}

void rank(Student all[], int n) {
  for (int i = 0; i < n - 1; i++) {
    int best = i;
    for (int j = i + 1; j < n; j++) {
      if (total(&all[j]) > total(&all[best])) best = j;
    }
    Student kept = all[i];
    all[i] = all[best];
    all[best] = kept;
  }
}

int find(const Student all[], int n, const char *name, int from) {
  if (from == n) return -1;
  if (strcmp(all[from].name, name) == 0) return from;
  return find(all, n, name, from + 1);
}

int spread(const Student all[], int n, int test) {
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
int seatings(const Student all[], int n, int seated, char last) {
  if (seated == n) return 1;
  int ways = 0;
  for (int i = 0; i < n; i++) {
    char own = grade(average(&all[i]));
    if (taken[i] || own == last) continue;
    taken[i] = 1;
    ways += seatings(all, n, seated + 1, own);
    taken[i] = 0;
  }
  return ways;
}

int main(void) {
  Student all[MOST];
  char wanted[12];
  int n, passed = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) {
    scanf("%s", all[i].name);
    for (int t = 0; t < TESTS; t++) scanf("%d", &all[i].marks[t]);
  }
  scanf("%s", wanted);

  rank(all, n);
  for (int i = 0; i < n; i++) {
    double mean = average(&all[i]);
    printf("%d %s %.1f %c\n", i + 1, all[i].name, mean, grade(mean));
    if (grade(mean) != 'F') passed++;
  }
  printf("Passed: %d of %d\n", passed, n);
  for (int t = 0; t < TESTS; t++) printf("%d ", spread(all, n, t));
  printf("\n%d seatings\n", seatings(all, n, 0, ' '));

  int at = find(all, n, wanted, 0);
  if (at < 0) printf("%s is not here\n", wanted);
  else printf("%s has place %d\n", wanted, at + 1);
  return 0;
}
