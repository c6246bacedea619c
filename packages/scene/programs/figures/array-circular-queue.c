#include <stdio.h>

typedef struct {
  int data[5];
  int front, rear;
} Q;

void en(Q *q, int x) {
  q->data[q->rear] = x;
  q->rear = (q->rear + 1) % 5;
}

int de(Q *q) {
  int x = q->data[q->front];
  q->front = (q->front + 1) % 5;
  return x;
}

int main() {
  Q q;
  q.front = q.rear = 0;
  for (int i = 0; i < 8; i++) {
    en(&q, i * 3);
    if (i > 1) printf("%d", de(&q));
  }
}
