#include <cstdio>
#include <queue>
#include <vector>
using namespace std;
vector<pair<int, int>> adj[100];
int d[100];

void add(int u, int v, int w) {
    adj[u].push_back({v, w});
    adj[v].push_back({u, w});
}

int main() {
    add(1, 2, 7);
    add(1, 3, 9);
    add(1, 6, 14);
    add(2, 3, 10);
    add(2, 4, 15);
    add(3, 4, 11);
    add(3, 6, 2);
    add(4, 5, 6);
    add(5, 6, 9);
    for (int i = 1; i <= 6; i++)
        d[i] = 1000000000;
    priority_queue<pair<int, int>> q;
    d[1] = 0;
    q.push({0, 1});
    while (!q.empty()) {
        int u = q.top().second;
        q.pop();
        for (auto e : adj[u]) {
            int v = e.first;
            if (d[u] + e.second < d[v]) {
                d[v] = d[u] + e.second;
                q.push({-d[v], v});
            }
        }
    }
    printf("%d\n", d[5]);
}
