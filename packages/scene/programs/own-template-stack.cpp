// A stack template of the student's own, as a linked list.
#include <iostream>
using namespace std;

template <class T> class LinkedStack {
    struct Node { T data; Node *link; };
    Node *top;

public:
    LinkedStack() : top(nullptr) {}
    bool empty() const { return top == nullptr; }
    T &peek() { return top->data; }
    void push(const T &item) { top = new Node{item, top}; }
    void pop() {
        Node *old = top;
        top = top->link;
        delete old;
    }
};

struct Item { int x, y, dir; };

char plan[7][10] = {
    "#########",
    "#   #   #",
    "# # # # #",
    "# #   # #",
    "# ### # #",
    "#   #   #",
    "#########",
};
bool mark[7][9];

int main() {
    int moves[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    LinkedStack<Item> st;
    st.push(Item{1, 1, 0});
    mark[1][1] = true;
    while (!st.empty()) {
        Item &at = st.peek();
        if (at.x == 5 && at.y == 7) break;
        if (at.dir == 4) {
            st.pop();
            continue;
        }
        int g = at.x + moves[at.dir][0], h = at.y + moves[at.dir][1];
        at.dir++;
        if (plan[g][h] == ' ' && !mark[g][h]) {
            mark[g][h] = true;
            st.push(Item{g, h, 0});
        }
    }
    for (; !st.empty(); st.pop()) cout << "(" << st.peek().x << "," << st.peek().y << ")";
}
