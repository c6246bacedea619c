typedef struct { int row, col; } Cell;

int walk(Cell cell) {
  Cell next = {cell.row + 1, cell.col};
  return cell.row == 100000 ? 0 : walk(next);
}

int main(void) {
  int maze[1024][1024] = {{0}};
  return walk((Cell){0, 0}) + maze[1023][1023];
}
