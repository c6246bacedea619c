#pragma once

typedef struct {
  int row, col;
} Cell;
typedef struct Route Route;

extern Cell start;
extern int steps[];
extern const char *const NAMES[2];

Cell next(Cell cell);
Route *theRoute(void);
int lengthOf(const Route *route);

static int own = 1;
static inline int bump(void) { return own++; }
