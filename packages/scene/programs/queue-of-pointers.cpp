// Nodes from new, each with a pointer to the one before. The queue is popped last.
#include <cstdio>
#include <queue>
using namespace std;

struct Node {
    int x, y;
    Node *before;
    Node(int a, int b, Node *from) { x = a; y = b; before = from; }
};

int main() {
    int maze[5][6] = {
        {1, 1, 0, 1, 1, 1},
        {0, 1, 0, 1, 0, 1},
        {1, 1, 1, 1, 0, 1},
        {1, 0, 0, 1, 0, 1},
        {1, 1, 0, 1, 1, 1},
    };
    int way[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    queue<Node *> q;
    q.push(new Node(0, 0, NULL));
    maze[0][0] = 0;
    while (q.front()->x != 4 || q.front()->y != 5) {
        Node *p = q.front();
        for (auto &w : way) {
            int x = p->x + w[0], y = p->y + w[1];
            if (x < 0 || x > 4 || y < 0 || y > 5 || maze[x][y] == 0) continue;
            maze[x][y] = 0;
            q.push(new Node(x, y, p));
        }
        q.pop();
    }
    for (Node *p = q.front(); p; p = p->before) printf("(%d,%d)", p->x, p->y);
}
