// A standard stack. A visited cell is given the wall's value, and a copy is kept for display.
#include <iostream>
#include <stack>
using namespace std;

struct Step { int x, y, turn; };

int shown[7][9];
int land[7][9] = {
    {1, 1, 1, 1, 1, 1, 1, 1, 1},
    {1, 0, 0, 0, 1, 0, 0, 0, 1},
    {1, 0, 1, 0, 1, 0, 1, 0, 1},
    {1, 0, 1, 0, 0, 0, 1, 0, 1},
    {1, 0, 1, 1, 1, 0, 1, 0, 1},
    {1, 0, 0, 0, 1, 0, 0, 0, 1},
    {1, 1, 1, 1, 1, 1, 1, 1, 1},
};
stack<Step> trail;

void escape() {
    const int down[] = {1, 0, -1, 0}, across[] = {0, 1, 0, -1};
    trail.push(Step{1, 1, 0});
    while (!trail.empty()) {
        int x = trail.top().x, y = trail.top().y, turn = 0;
        land[x][y] = 1;
        shown[x][y] = 2;
        if (trail.top().x == 5 && trail.top().y == 7) return;
        while (turn < 4 && land[x + down[turn]][y + across[turn]] != 0) turn++;
        if (turn < 4) trail.push(Step{x + down[turn], y + across[turn], turn});
        else trail.pop();
    }
}

int main() {
    for (int i = 0; i < 7; i++)
        for (int j = 0; j < 9; j++) shown[i][j] = land[i][j];
    escape();
    for (; !trail.empty(); trail.pop()) cout << "(" << trail.top().x << "," << trail.top().y << ")";
}
