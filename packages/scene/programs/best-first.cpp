// A priority queue takes the cell that seems nearest to the exit.
#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Node {
    int cost, x, y, guess;
    bool operator<(const Node &other) const { return guess > other.guess; }
};

string grid[7] = {
    "#########",
    "#   #   #",
    "# # # # #",
    "# #   # #",
    "# ### # #",
    "#   #   #",
    "#########",
};
bool closed[7][9];

int main() {
    const int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1}, goalX = 5, goalY = 7;
    priority_queue<Node> open;
    open.push(Node{1, 1, 1, 0});
    closed[1][1] = true;
    while (!open.empty()) {
        Node node = open.top();
        open.pop();
        if (node.x == goalX && node.y == goalY) {
            cout << node.cost << " cells";
            break;
        }
        for (int k = 0; k < 4; k++) {
            int x = node.x + dx[k], y = node.y + dy[k];
            if (grid[x][y] == '#' || closed[x][y]) continue;
            closed[x][y] = true;
            open.push(Node{node.cost + 1, x, y, node.cost + abs(goalX - x) + abs(goalY - y)});
        }
    }
}
