#include <iostream>
#include <memory>
using namespace std;

struct Node {
    int key;
    unique_ptr<Node> left, right;

    explicit Node(int k) : key(k) {
    }
};

void insert(unique_ptr<Node> &t, int k) {
    if (!t)
        t = make_unique<Node>(k);
    else
        insert(k < t->key ? t->left : t->right, k);
}

int main() {
    unique_ptr<Node> root;
    for (int k : {4, 2, 6, 5, 1})
        insert(root, k);
    cout << root->key;
}
