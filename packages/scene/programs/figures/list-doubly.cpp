#include <iostream>
using namespace std;

class List {
    struct Node {
        int value;
        Node *prev, *next;

        Node(int v) : value(v), prev(nullptr), next(nullptr) {
        }
    };

    Node *head = nullptr, *tail = nullptr;

  public:
    void push(int v) {
        Node *n = new Node(v);
        n->prev = tail;
        if (tail)
            tail->next = n;
        else
            head = n;
        tail = n;
    }

    void print() {
        for (Node *p = head; p; p = p->next)
            cout << p->value << " ";
    }

    ~List() {
        while (head) {
            Node *n = head->next;
            delete head;
            head = n;
        }
    }
};

int main() {
    List l;
    for (int i = 1; i <= 4; i++)
        l.push(i * i);
    l.print();
}
