#include <iostream>
#include <memory>
using namespace std;

struct Node {
    int v;
    shared_ptr<Node> next;
    weak_ptr<Node> prev;
};

int main() {
    shared_ptr<Node> head;
    for (int i = 1; i <= 4; i++) {
        auto n = make_shared<Node>();
        n->v = i;
        n->next = head;
        if (head)
            head->prev = n;
        head = n;
    }
    for (auto p = head; p; p = p->next)
        cout << p->v;
}
