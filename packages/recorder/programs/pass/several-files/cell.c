#include "cell.h"

struct Route {
  int length;
};

Cell start = {1, 2};
int steps[2];
const char *const NAMES[2] = {"wall", "open"};

static int secret(void) { return 10; }
int (*hook)(void) = secret;

Cell next(Cell cell) {
  steps[1]++;
  return (Cell){cell.row + bump(), cell.col + secret()};
}

Route *theRoute(void) {
  static Route route = {7};
  return &route;
}

int lengthOf(const Route *route) { return route->length; }
