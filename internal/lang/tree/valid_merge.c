// Stacks that come to one state at one place have the same future, so they go on as one. A junction keeps their pasts until a rule chooses.
#include "valid.h"

static junction ways_of(const parser *p, uint32_t top) {
  uint32_t at = p->cells[top].junction;
  return at != 0 ? p->junctions[at - 1] : (junction){top != 0, {top}};
}

static void set_ways(parser *p, uint32_t top, junction ways) {
  if (p->cells[top].junction == 0) {
    if (p->junction_count == p->junction_room) {
      p->junction_room = 2 * p->junction_room + 16;
      p->junctions = arena_reallocate(p->junctions, (size_t)p->junction_room * sizeof ways);
    }
    p->cells[top].junction = ++p->junction_count;
  }
  p->junctions[p->cells[top].junction - 1] = ways;
}

// alike reports whether two cells are the same rule over the same text.
static bool alike(const cell *cells, const cell *a, const cell *b) {
  return a->symbol == b->symbol && a->start == b->start && a->children == b->children && a->extra == b->extra && cells[a->below].end == cells[b->below].end;
}

static void add_ways(parser *p, uint32_t top, uint32_t other, int depth);

static void add_way(parser *p, uint32_t top, uint32_t way, int depth) {
  cell *cells = p->cells;
  const cell *added = &cells[way];
  junction ways = ways_of(p, top);
  if (added->below == top) return;
  bool known = false;
  for (uint32_t i = 0; i < ways.count && !known; i++) {
    const cell *old = &cells[ways.ways[i]];
    if (!alike(cells, old, added)) continue;
    if (old->below == added->below) {
      if (added->precedence > old->precedence) {
        ways.ways[i] = way;
        set_ways(p, top, ways);
        cells[top].stack_precedence = cells[added->below].stack_precedence + added->precedence;
      }
      return;
    }
    if ((known = cells[old->below].state == cells[added->below].state)) add_ways(p, old->below, added->below, depth + 1);
  }
  if (!known) {
    if (ways.count == MAX_WAYS) return;
    ways.ways[ways.count++] = way;
    set_ways(p, top, ways);
  }
  int32_t precedence = cells[added->below].stack_precedence + added->precedence;
  if (precedence > cells[top].stack_precedence) cells[top].stack_precedence = precedence;
}

static void add_ways(parser *p, uint32_t top, uint32_t other, int depth) {
  if (depth == MAX_RECURSION || top == 0 || other == 0) give_up(p);
  junction ways = ways_of(p, other);
  for (uint32_t i = 0; i < ways.count && p->lexer.budget-- > 0; i++) add_way(p, top, ways.ways[i], depth);
}

// merge reports whether one stack could take in the other.
bool merge(parser *p, stack *into, const stack *other) {
  if (into->ended || p->cells[into->top].state != p->cells[other->top].state || into->next.offset != other->next.offset ||
      !same_saved(into->next.scanner, other->next.scanner)) return false;
  add_ways(p, into->top, other->top, 0);
  return true;
}

// path is one way down a stack. Its trail is a list of cells that each name one that it has passed, the lowest first.
typedef struct {
  uint32_t at, trail;
  int left; // of the rule's arity
} path;

static path follow(parser *p, path from, uint32_t way) {
  uint32_t trail = add_cell(p, (cell){.below = from.trail, .last = way});
  return (path){p->cells[way].below, trail, from.left - !p->cells[way].extra};
}

// pop_ways finds each way down past arity cells, the shortest first, and stacks a copy of it with no junction on its base. It gives their number.
uint32_t pop_ways(parser *p, uint32_t top, uint8_t arity, uint32_t tops[MAX_PATHS], uint32_t bases[MAX_PATHS]) {
  path paths[MAX_PATHS] = {{top, 0, arity}};
  uint32_t found = 0;
  for (uint32_t count = 1; count > 0;) {
    uint32_t kept = 0, before = count;
    for (uint32_t i = 0; i < before; i++) {
      path here = paths[i];
      junction ways = ways_of(p, here.at);
      if (found == MAX_PATHS || count + ways.count > MAX_PATHS || p->lexer.budget < 0) {
        give_up(p);
        return 0;
      }
      if (here.left == 0) {
        uint32_t copy = bases[found] = here.at;
        for (uint32_t t = here.trail; t != 0; t = p->cells[t].below) copy = push(p, copy, p->cells[p->cells[t].last]);
        tops[found++] = copy;
      } else if (ways.count > 0) {
        for (uint32_t j = 1; j < ways.count; j++) paths[count++] = follow(p, here, ways.ways[j]);
        paths[kept++] = follow(p, here, ways.ways[0]);
      }
    }
    for (uint32_t i = before; i < count; i++) paths[kept++] = paths[i];
    count = kept;
  }
  return found;
}
