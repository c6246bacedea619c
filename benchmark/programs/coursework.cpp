// Course work in C++: it digs a maze, and solves it in three ways with the standard containers.
#include <bits/stdc++.h>
using namespace std;

const int SIDE = 21;
const int ROW_STEP[4] = {-1, 1, 0, 0};
const int COL_STEP[4] = {0, 0, -1, 1};

struct Cell {
  int row, col;

  Cell(int row = 0, int col = 0) : row(row), col(col) {}

  Cell towards(int direction, int distance = 1) const {
    return Cell(row + distance * ROW_STEP[direction],
                col + distance * COL_STEP[direction]);
  }

  bool operator==(const Cell &other) const {
    return row == other.row && col == other.col;
  }

  bool operator!=(const Cell &other) const { return !(*this == other); }
};

ostream &operator<<(ostream &out, const Cell &cell) {
  return out << "(" << cell.row << "," << cell.col << ")";
}

template <class T> class Grid {
  vector<vector<T>> rows;

public:
  Grid(const T &first) : rows(SIDE, vector<T>(SIDE, first)) {}
  T &operator[](const Cell &cell) { return rows[cell.row][cell.col]; }
};

class Maze {
  vector<string> rows;

  void open(const Cell &cell) { rows[cell.row][cell.col] = '.'; }

  vector<int> waysOn(const Cell &cell) const {
    vector<int> ways;
    for (int direction = 0; direction < 4; direction++) {
      Cell next = cell.towards(direction, 2);
      if (isInside(next) && !isOpen(next)) ways.push_back(direction);
    }
    return ways;
  }

public:
  Cell entry, exit;

  Maze() : rows(SIDE, string(SIDE, '#')), entry(1, 1), exit(SIDE - 2, SIDE - 2) {}

  bool isInside(const Cell &cell) const {
    return cell.row > 0 && cell.row < SIDE - 1 && cell.col > 0 && cell.col < SIDE - 1;
  }

  bool isOpen(const Cell &cell) const {
    return isInside(cell) && rows[cell.row][cell.col] != '#';
  }

  void dig() {
    stack<Cell> trail;
    trail.push(entry);
    open(entry);
    while (!trail.empty()) {
      Cell cell = trail.top();
      vector<int> ways = waysOn(cell);
      if (ways.empty()) {
        trail.pop();
        continue;
      }
      int direction = ways[rand() % ways.size()];
      open(cell.towards(direction));
      open(cell.towards(direction, 2));
      trail.push(cell.towards(direction, 2));
    }
  }

  void addLoops(int count) {
    for (int i = 0; i < count; i++) {
      int row = 1 + rand() % (SIDE - 2);
      int col = 1 + rand() % (SIDE - 2);
      open(Cell(row, col));
    }
  }

  void print(const vector<Cell> &route) const {
    vector<string> drawn = rows;
    for (const Cell &cell : route) drawn[cell.row][cell.col] = '*';
    for (const string &row : drawn) cout << row << endl;
  }
};

const Cell NOWHERE(-1, -1);

vector<Cell> routeTo(Cell cell, Grid<Cell> &from) {
  vector<Cell> route;
  for (; from[cell] != cell; cell = from[cell]) route.push_back(cell);
  route.push_back(cell);
  reverse(route.begin(), route.end());
  return route;
}

vector<Cell> depthFirst(const Maze &maze) {
  Grid<Cell> from(NOWHERE);
  stack<Cell> frontier;
  frontier.push(maze.entry);
  from[maze.entry] = maze.entry;
  while (frontier.top() != maze.exit) {
    Cell cell = frontier.top();
    frontier.pop();
    for (int direction = 0; direction < 4; direction++) {
      Cell next = cell.towards(direction);
      if (!maze.isOpen(next) || from[next] != NOWHERE) continue;
      from[next] = cell;
      frontier.push(next);
    }
  }
  return routeTo(maze.exit, from);
}

vector<Cell> breadthFirst(const Maze &maze) {
  Grid<Cell> from(NOWHERE);
  queue<Cell> frontier;
  frontier.push(maze.entry);
  from[maze.entry] = maze.entry;
  while (!frontier.empty()) {
    Cell cell = frontier.front();
    frontier.pop();
    for (int direction = 0; direction < 4; direction++) {
      Cell next = cell.towards(direction);
      if (!maze.isOpen(next) || from[next] != NOWHERE) continue;
      from[next] = cell;
      frontier.push(next);
    }
  }
  return routeTo(maze.exit, from);
}

struct Candidate {
  Cell cell;
  int estimate;

  bool operator<(const Candidate &other) const { return estimate > other.estimate; }
};

int distanceBetween(const Cell &a, const Cell &b) {
  return abs(a.row - b.row) + abs(a.col - b.col);
}

vector<Cell> bestFirst(const Maze &maze) {
  Grid<Cell> from(NOWHERE);
  Grid<int> cost(INT_MAX);
  priority_queue<Candidate> frontier;
  frontier.push({maze.entry, 0});
  from[maze.entry] = maze.entry;
  cost[maze.entry] = 0;
  while (frontier.top().cell != maze.exit) {
    Cell cell = frontier.top().cell;
    frontier.pop();
    for (int direction = 0; direction < 4; direction++) {
      Cell next = cell.towards(direction);
      if (!maze.isOpen(next) || cost[next] <= cost[cell] + 1) continue;
      from[next] = cell;
      cost[next] = cost[cell] + 1;
      frontier.push({next, cost[next] + distanceBetween(next, maze.exit)});
    }
  }
  return routeTo(maze.exit, from);
}

typedef pair<int, string> Score;

Score scoreOf(const string &name, const vector<Cell> &route) {
  return make_pair((int)route.size(), name);
}

int main() {
  srand(7);
  Maze maze;
  maze.dig();
  maze.addLoops(SIDE);

  vector<Cell> shortest = breadthFirst(maze);
  vector<Score> scores;
  scores.push_back(scoreOf("depth first", depthFirst(maze)));
  scores.push_back(scoreOf("breadth first", shortest));
  scores.push_back(scoreOf("best first", bestFirst(maze)));
  sort(scores.begin(), scores.end());

  maze.print(shortest);
  cout << "from " << shortest.front() << " to " << shortest.back() << endl;
  for (const Score &score : scores) {
    cout << setw(16) << score.second << setw(8) << score.first << endl;
  }
  return 0;
}
