#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct Cell { short row; int col; };

#pragma pack(push, 1)
typedef struct { char kind; int size; double ratio; short marks[2]; struct Cell at; unsigned char low : 3, high : 5; } Header;
#pragma pack(2)
struct Pair { char a; long b; };
#pragma pack(pop)
struct Usual { char a; long b; };
#pragma pack(4)
struct Node { int key; struct Node *next; double weight; };
#pragma pack()
struct __attribute__((packed)) Before { char a; int b; };
struct After { char a; float b; } __attribute__((__packed__));

Header global = {'g', 70000, 0.25, {1, 2}, {3, 4}, 5, 6};

Header grown(Header h) {
  h.size *= 2;
  return h;
}

int main(void) {
  printf("%zu %zu %zu %zu %zu %zu %zu\n", sizeof(Header), offsetof(Header, at), sizeof(struct Pair), sizeof(struct Usual),
         sizeof(struct Node), sizeof(struct Before), _Alignof(struct After));
  Header rows[3] = {global, {'b', -2, 1.5, {7, 8}, {9, 10}, 1, 2}}, *p = malloc(2 * sizeof *p);
  p[1] = grown(rows[0]);
  for (int i = 0; i < 2; i++) p[1].marks[i] += rows[i].size++ + ++rows[i].at.col;
  int copy = rows[2].size = p[1].size - 1;
  rows[2].ratio = rows[1].ratio * grown(p[1]).size;
  sscanf("12", "%d", &rows[2].at.col);
  printf("%d %d %d %d %.2f %d %d\n", p[1].size, p[1].marks[1], copy, rows[1].size, rows[2].ratio, rows[2].at.col, p[1].high);
  unsigned char bytes[sizeof(struct Before)];
  memcpy(bytes, &(struct Before){1, 0x05040302}, sizeof bytes);
  for (size_t i = 0; i < sizeof bytes; i++) printf("%d", bytes[i]);
  struct Node last = {2, NULL, 0.5}, head = {1, &last, 1.5};
  printf(" %.1f\n", head.weight + head.next->weight);
  free(p);
  return 0;
}
