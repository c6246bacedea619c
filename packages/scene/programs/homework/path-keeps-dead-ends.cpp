// Homework 5 - Maze
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Point { int row; int col; };

bool explore(vector<string>& grid, int row, int col, vector<Point>& trail)
{
    if (grid[row][col] == 'X' || grid[row][col] == 'v')
        return false;

    Point here = {row, col};
    trail.push_back(here);
    if (grid[row][col] == 'F')
        return true;

    grid[row][col] = 'v';
    if (explore(grid, row + 1, col, trail)) return true;
    if (explore(grid, row, col + 1, trail)) return true;
    if (explore(grid, row - 1, col, trail)) return true;
    if (explore(grid, row, col - 1, trail)) return true;
    return false;
}

int main()
{
    vector<string> grid = {
        "XXXXXXXX",
        "XS   X X",
        "X XX   X",
        "X  XX XX",
        "XX X   X",
        "X  X XFX",
        "XXXXXXXX"};
    vector<Point> trail;

    if (explore(grid, 1, 1, trail))
    {
        cout << "Solved in " << trail.size() - 1 << " moves" << endl;
        for (size_t i = 0; i < trail.size(); i++)
            cout << "(" << trail[i].row << ", " << trail[i].col << ")" << endl;
    }
    else
        cout << "Unsolvable" << endl;
    return 0;
}
