/* A stack of two pointers. A cell is popped to turn it, and then put back. Walls are 0. */
#include <stdio.h>
#include <stdlib.h>

typedef struct { int r, c; } PosType;
typedef struct { int ord; PosType seat; int di; } SElemType;
typedef struct { SElemType *base, *top; int stacksize; } SqStack;

int m[7][9] = {
    {0, 0, 0, 0, 0, 0, 0, 0, 0},
    {0, 1, 1, 1, 0, 1, 1, 1, 0},
    {0, 1, 0, 1, 0, 1, 0, 1, 0},
    {0, 1, 0, 1, 1, 1, 0, 1, 0},
    {0, 1, 0, 0, 0, 1, 0, 1, 0},
    {0, 1, 1, 1, 0, 1, 1, 1, 0},
    {0, 0, 0, 0, 0, 0, 0, 0, 0},
};

void InitStack(SqStack *S) {
    S->base = (SElemType *)malloc(100 * sizeof(SElemType));
    S->top = S->base;
    S->stacksize = 100;
}
void Push(SqStack *S, SElemType e) { *S->top++ = e; }
void Pop(SqStack *S, SElemType *e) { *e = *--S->top; }
int StackEmpty(SqStack S) { return S.top == S.base; }
int Pass(PosType p) { return m[p.r][p.c] == 1; }

PosType NextPos(PosType p, int di) {
    PosType step[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    p.r += step[di].r;
    p.c += step[di].c;
    return p;
}

int MazePath(SqStack *S, PosType start, PosType end) {
    PosType curpos = start;
    SElemType e;
    int curstep = 1;
    do {
        if (Pass(curpos)) {
            m[curpos.r][curpos.c] = 2;
            e.ord = curstep++;
            e.seat = curpos;
            e.di = 0;
            Push(S, e);
            if (curpos.r == end.r && curpos.c == end.c) return 1;
            curpos = NextPos(curpos, 0);
        } else if (!StackEmpty(*S)) {
            Pop(S, &e);
            while (e.di == 3 && !StackEmpty(*S)) {
                m[e.seat.r][e.seat.c] = -1;
                Pop(S, &e);
            }
            if (e.di < 3) {
                e.di++;
                Push(S, e);
                curpos = NextPos(e.seat, e.di);
            }
        }
    } while (!StackEmpty(*S));
    return 0;
}

int main(void) {
    SqStack S;
    SElemType e;
    PosType start = {1, 1}, end = {5, 7};
    InitStack(&S);
    MazePath(&S, start, end);
    while (!StackEmpty(S)) {
        Pop(&S, &e);
        printf("(%d,%d)", e.seat.r, e.seat.c);
    }
    free(S.base);
    return 0;
}
