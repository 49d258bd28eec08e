// A parse makes millions of small allocations that all die together. Taking them from an arena that is then
// dropped whole saves malloc's work and the walk that would free the tree.
#include <stdlib.h>
#include <string.h>

#include "flatten.h"

void ts_set_allocator(void *(*)(size_t), void *(*)(size_t, size_t), void *(*)(void *, size_t), void (*)(void *));

// Small blocks come in steps of STEP bytes, and are reused, as error recovery makes and frees them without end.
enum { STEP = 16, SMALL = 512, CHUNK = 256 << 10 };

// Each block follows its size. A large one, and a chunk of small ones, follows a link too.
typedef struct link { struct link *previous, *next; size_t size; } link;

static _Thread_local struct arena {
  link *large;
  char *next, *end;
  void *freed[SMALL / STEP + 1];
} arena;

static size_t size_of(void *block) { return ((size_t *)block)[-1]; }

static void *allocate_large(size_t size) {
  link *l = malloc(sizeof(link) + size);
  if (!l) abort();
  *l = (link){NULL, arena.large, size};
  if (l->next) l->next->previous = l;
  arena.large = l;
  return l + 1;
}

void *arena_allocate(size_t size) {
  if (size > SMALL) return allocate_large(size);
  struct arena *a = &arena;
  size_t steps = size / STEP + (size % STEP != 0 || size == 0);
  void *block = a->freed[steps];
  if (block) {
    a->freed[steps] = *(void **)block;
    return block;
  }
  size_t taken = sizeof(size_t) + steps * STEP;
  if ((size_t)(a->end - a->next) < taken) {
    a->next = allocate_large(CHUNK);
    a->end = a->next + CHUNK;
  }
  *(size_t *)a->next = steps * STEP;
  block = a->next + sizeof(size_t);
  a->next += taken;
  return block;
}

static void release(void *block) {
  if (!block) return;
  if (size_of(block) <= SMALL) {
    void **list = &arena.freed[size_of(block) / STEP];
    *(void **)block = *list;
    *list = block;
    return;
  }
  link *l = (link *)block - 1;
  *(l->previous ? &l->previous->next : &arena.large) = l->next;
  if (l->next) l->next->previous = l->previous;
  free(l);
}

static void *allocate_zeroed(size_t count, size_t size) { return memset(arena_allocate(count * size), 0, count * size); }

void *arena_reallocate(void *block, size_t size) {
  if (block && size <= size_of(block)) return block;
  void *grown = arena_allocate(size);
  if (block) memcpy(grown, block, size_of(block));
  release(block);
  return grown;
}

void use_arenas(void) { ts_set_allocator(arena_allocate, allocate_zeroed, arena_reallocate, release); }

// drop_arena frees all that tree-sitter has allocated on this thread.
void drop_arena(void) {
  while (arena.large) release(arena.large + 1);
  arena = (struct arena){0};
}
