// The maze is a vector of strings, and the route a vector, both passed by reference.
#include <iostream>
#include <string>
#include <vector>

struct Point {
    int r, c;
    Point(int r, int c) : r(r), c(c) {}
};

bool search(std::vector<std::string> &rows, const Point &p, std::vector<Point> &route) {
    char &here = rows[p.r][p.c];
    if (here == '#' || here == '*') return false;
    route.push_back(p);
    if (here == 'E') return true;
    here = '*';
    if (search(rows, Point(p.r + 1, p.c), route) || search(rows, Point(p.r, p.c + 1), route) ||
        search(rows, Point(p.r - 1, p.c), route) || search(rows, Point(p.r, p.c - 1), route))
        return true;
    route.pop_back();
    return false;
}

int main() {
    std::vector<std::string> maze = {
        "#########",
        "#S..#...#",
        "#.#.#.#.#",
        "#.#...#.#",
        "#.###.#.#",
        "#...#..E#",
        "#########",
    };
    std::vector<Point> path;
    search(maze, Point(1, 1), path);
    for (const Point &p : path) std::cout << '(' << p.r << ',' << p.c << ')';
}
