#include <iostream>
#include <string>
#include <vector>
using namespace std;

void sink(vector<string> &g, int r, int c) {
    if (r < 0 || c < 0 || r >= (int)g.size() || c >= (int)g[0].size() || g[r][c] != '1')
        return;
    g[r][c] = '0';
    sink(g, r + 1, c);
    sink(g, r - 1, c);
    sink(g, r, c + 1);
    sink(g, r, c - 1);
}

int main() {
    vector<string> sea = {"11000", "11010", "00110", "00001"};
    int n = 0;
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 5; c++)
            if (sea[r][c] == '1') {
                n++;
                sink(sea, r, c);
            }
    cout << n << endl;
}
