#include <iostream>
#include <queue>
using namespace std;

struct Node {
    int key;
    Node *parent, *left, *right;
};

struct Tree {
    Node *root = nullptr;

    void insert(int k) {
        Node *y = nullptr, *x = root;
        while (x) {
            y = x;
            x = k < x->key ? x->left : x->right;
        }
        Node *z = new Node{k, y, nullptr, nullptr};
        if (!y)
            root = z;
        else if (k < y->key)
            y->left = z;
        else
            y->right = z;
    }
};

int main() {
    Tree t;
    for (int k : {15, 6, 18, 3, 7, 17, 20, 13})
        t.insert(k);
    queue<Node *> q;
    q.push(t.root);
    while (!q.empty()) {
        Node *n = q.front();
        q.pop();
        cout << n->key << " ";
        if (n->left)
            q.push(n->left);
        if (n->right)
            q.push(n->right);
    }
}
