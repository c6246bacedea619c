/* maze.c -- breadth-first search; a cell is the number row * width + col */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { UNSEEN = -2, NONE = -1 };

struct item { int cell; struct item *link; };
struct queue { struct item *head, *tail; };

static void
enqueue (struct queue *q, int cell)
{
  struct item *it = calloc (1, sizeof *it);
  it->cell = cell;
  if (q->head)
    q->tail->link = it;
  else
    q->head = it;
  q->tail = it;
}

static int
dequeue (struct queue *q)
{
  struct item *it = q->head;
  int cell = it->cell;
  q->head = it->link;
  free (it);
  return cell;
}

int
main (void)
{
  char buf[64];
  int height, width, i;
  struct queue q = { NULL, NULL };

  fgets (buf, sizeof buf, stdin);
  sscanf (buf, "%d %d", &height, &width);
  char *grid = calloc (height * width + 1, 1);
  int *from = malloc (height * width * sizeof *from);
  for (i = 0; i < height; i++)
    {
      fgets (buf, sizeof buf, stdin);
      strncpy (grid + i * width, buf, width);
    }
  for (i = 0; i < height * width; i++)
    from[i] = UNSEEN;

  int start = strchr (grid, '@') - grid, goal = strchr (grid, '$') - grid;
  int offset[] = { -width, width, -1, 1 };
  from[start] = NONE;
  enqueue (&q, start);
  while (q.head)
    {
      int cell = dequeue (&q);
      for (i = 0; i < 4; i++)
        {
          int n = cell + offset[i];
          if (grid[n] != '#' && from[n] == UNSEEN)
            {
              from[n] = cell;
              enqueue (&q, n);
            }
        }
    }

  if (from[goal] == UNSEEN)
    puts ("unreachable");
  else
    {
      int moves = 0;
      for (i = goal; i != start; i = from[i], moves++)
        printf ("(%d,%d) <- ", i / width, i % width);
      printf ("(%d,%d)\n%d moves\n", start / width, start % width, moves);
    }
  free (grid);
  free (from);
  return EXIT_SUCCESS;
}
