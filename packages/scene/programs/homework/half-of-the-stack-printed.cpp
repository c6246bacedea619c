#include <iostream>
using namespace std;

class LinkStack {
    struct Node { int x, y; Node* next; };
    Node* head;
    int count;
public:
    LinkStack() { head = NULL; count = 0; }
    ~LinkStack() { int a, b; while (head) pop(a, b); }
    int size() { return count; }
    void push(int x, int y) {
        Node* p = new Node;
        p->x = x; p->y = y; p->next = head;
        head = p;
        count++;
    }
    void pop(int& x, int& y) {
        Node* p = head;
        x = p->x; y = p->y;
        head = p->next;
        delete p;
        count--;
    }
};

int Map[8][8] = {
    {0,0,0,0,0,0,0,0},
    {0,1,1,1,0,1,1,0},
    {0,1,0,1,0,1,0,0},
    {0,1,0,1,1,1,1,0},
    {0,1,0,0,0,0,1,0},
    {0,1,1,1,0,1,1,0},
    {0,0,0,1,0,1,1,0},
    {0,0,0,0,0,0,0,0} };   // 0 is wall

// cells are pushed on the way back, so the entrance ends up on top
bool Seek(int x, int y, LinkStack& s) {
    if (Map[x][y] != 1) return false;
    Map[x][y] = 5;
    if ((x == 6 && y == 6) || Seek(x + 1, y, s) || Seek(x - 1, y, s) || Seek(x, y + 1, s) || Seek(x, y - 1, s)) {
        s.push(x, y);
        return true;
    }
    return false;
}

int main() {
    LinkStack s;
    if (!Seek(1, 1, s)) {
        cout << "no path" << endl;
        return 0;
    }
    cout << "path:";
    for (int i = 0; i < s.size(); i++) {
        int x, y;
        s.pop(x, y);
        cout << " <" << x << "," << y << ">";
    }
    cout << endl;
    return 0;
}
