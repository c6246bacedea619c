// What `dynamic_cast`, `throw` and `catch` do as the program runs. A list of `bases` holds the
// number and the offset of each type that an object can be taken for, and ends with 0.

const FIND_BASE = `
void *__find_base(void *object, const long *bases, long wanted) {
  for (; *bases; bases += 2)
    if (*bases == wanted) return (char *)object + bases[1];
  return 0;
}`;

const EXCEPTIONS = `
enum { ANY = -1 };

typedef struct Try {
  struct Try *outer;
  const long *awaited;
} Try;

/* It has one holder while it is in flight, and one for each catch block that is handling it. */
typedef struct Exception {
  struct Exception *earlier;
  void *object;
  const long *bases;
  void (*destroy)(void *);
  const char *name;
  int holders;
} Exception;

static Try *innermost;
static Exception *flying, *handled;

void __enter_try(void *room, const long *awaited) {
  Try *link = room;
  link->outer = innermost;
  link->awaited = awaited;
  innermost = link;
}

void __leave_try(void) { innermost = innermost->outer; }

int __is_awaited(const long *bases) {
  for (Try *link = innermost; link; link = link->outer)
    for (const long *type = link->awaited; *type; type++)
      if (*type == ANY || __find_base(link, bases, *type)) return 1;
  return 0;
}

void *__new_exception(size_t size) { return __new(size); }

void __throw(void *object, const long *bases, void *destroy, const char *name) {
  Exception *thrown = __new(sizeof *thrown);
  *thrown = (Exception){flying, object, bases, destroy, name, 1};
  flying = thrown;
}

void __rethrow(void) {
  if (!handled) __uncaught(0, 0);
  if (!__is_awaited(handled->bases)) __uncaught(handled->name, 0);
  handled->earlier = flying;
  handled->holders++;
  flying = handled;
}

void *__caught_as(long type) {
  return type == ANY ? flying->object : __find_base(flying->object, flying->bases, type);
}

void *__begin_catch(void) {
  Exception *before = handled;
  handled = flying;
  flying = flying->earlier;
  return before;
}

void __end_catch(void *before) {
  Exception *ended = handled;
  handled = before;
  if (--ended->holders > 0) return;
  if (ended->destroy) ended->destroy(ended->object);
  __delete(ended->object);
  __delete(ended);
}`;

/** Whichever function of a text is wanted first brings the others with it. */
export const OBJECT_SOURCES: Readonly<Record<string, string>> = Object.fromEntries(
  [FIND_BASE, EXCEPTIONS].flatMap((text) =>
    [...text.matchAll(/^\w+ \*?(__\w+)\(/gm)].map(([, name]) => [
      name,
      `\n#include <stddef.h>${text}`,
    ]),
  ),
);
