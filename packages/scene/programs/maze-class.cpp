// A class owns the maze and its stack, and cells are compared by an operator.
#include <iostream>
#include <stack>
using namespace std;

struct Position {
    int row, col;
    Position(int r = 0, int c = 0) : row(r), col(c) {}
    bool operator==(const Position &other) const { return row == other.row && col == other.col; }
    Position operator+(const Position &other) const { return Position(row + other.row, col + other.col); }
};

class Maze {
public:
    Maze() {
        cin >> height >> width;
        cells = new int *[height];
        for (int r = 0; r < height; r++) {
            cells[r] = new int[width];
            for (int c = 0; c < width; c++) cin >> cells[r][c];
        }
    }
    ~Maze() {
        for (int r = 0; r < height; r++) delete[] cells[r];
        delete[] cells;
    }
    bool solve(Position from, Position to);
    void print() {
        for (; !route.empty(); route.pop()) cout << "(" << route.top().row << "," << route.top().col << ")";
    }

private:
    bool isFree(Position p) const {
        return p.row >= 0 && p.row < height && p.col >= 0 && p.col < width && cells[p.row][p.col] == 0;
    }
    int height, width;
    int **cells;
    stack<Position> route;
};

bool Maze::solve(Position from, Position to) {
    const Position turns[] = {Position(1, 0), Position(0, -1), Position(0, 1), Position(-1, 0)};
    route.push(from);
    while (!route.empty()) {
        Position here = route.top();
        cells[here.row][here.col] = 2;
        if (here == to) return true;
        int turn = 0;
        while (turn < 4 && !isFree(here + turns[turn])) turn++;
        if (turn < 4) route.push(here + turns[turn]);
        else route.pop();
    }
    return false;
}

int main() {
    Maze maze;
    if (maze.solve(Position(0, 0), Position(4, 5))) maze.print();
}
