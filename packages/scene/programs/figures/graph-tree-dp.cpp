#include <cstdio>
#include <vector>
using namespace std;
vector<int> son[10];

int size(int u) {
    int s = 1;
    for (int v : son[u])
        s += size(v);
    return s;
}

int main() {
    son[1] = {2, 3};
    son[2] = {4, 5};
    son[3] = {6};
    printf("%d", ::size(1));
}
