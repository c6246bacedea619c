// C with references, as the textbooks print it. The stack's top counts from 0.
#include <stdio.h>

typedef struct { int x, y; } PosType;
typedef struct { PosType elem[64]; int top; } SqStack;
typedef struct { int adr[5][6]; } MazeType;

void Push(SqStack &S, PosType e) { S.elem[S.top++] = e; }
void Pop(SqStack &S, PosType &e) { e = S.elem[--S.top]; }

bool Pass(MazeType &maze, PosType p) {
    return p.x >= 0 && p.x < 5 && p.y >= 0 && p.y < 6 && maze.adr[p.x][p.y] == 0;
}

bool MazePath(MazeType &maze, SqStack &S, PosType cur, PosType end) {
    maze.adr[cur.x][cur.y] = 8;
    Push(S, cur);
    if (cur.x == end.x && cur.y == end.y) return true;
    PosType next[4] = {{cur.x + 1, cur.y}, {cur.x, cur.y - 1}, {cur.x, cur.y + 1}, {cur.x - 1, cur.y}};
    for (int i = 0; i < 4; i++)
        if (Pass(maze, next[i]) && MazePath(maze, S, next[i], end)) return true;
    Pop(S, cur);
    return false;
}

int main() {
    MazeType maze = {{
        {0, 0, 1, 0, 0, 0},
        {1, 0, 1, 0, 1, 0},
        {0, 0, 0, 0, 1, 0},
        {0, 1, 1, 0, 1, 0},
        {0, 0, 1, 0, 0, 0},
    }};
    SqStack S;
    S.top = 0;
    PosType start = {0, 0}, end = {4, 5}, e;
    MazePath(maze, S, start, end);
    while (S.top > 0) {
        Pop(S, e);
        printf("(%d,%d)", e.x, e.y);
    }
}
