// A parser for text with no syntax error, which runs a tree-sitter grammar's own tables and lexers and gives the same tree.
// It keeps nothing for editing a tree or for recovery, which are most of tree-sitter's work, and gives up at the first error.
#pragma once
#include <stdatomic.h>
#include <stddef.h>

#include "flatten.h"
#include "grammar.h"

// tables gives each state of a grammar a row with an entry for every symbol. Those that the grammar keeps sparse are spread on first use.
struct tables {
  const TSLanguage *language;
  _Atomic(const uint16_t *) rows[];
};

const uint16_t *spread_row(tables *, uint16_t state);

// entry is the place of a token's actions, or the state that a rule leads to, or 0.
static inline uint16_t entry(tables *t, uint16_t state, uint16_t symbol) {
  const uint16_t *row = atomic_load_explicit(&t->rows[state], memory_order_acquire);
  return (row ? row : spread_row(t, state))[symbol];
}

// saved is a state of the grammar's hand-written scanner.
typedef struct {
  uint32_t size;
  char bytes[];
} saved;

bool same_saved(const saved *, const saved *);

// place is where a token is looked for.
typedef struct {
  uint32_t offset;
  const saved *scanner;
} place;

typedef struct {
  uint16_t symbol;
  bool is_keyword; // so it may be taken for a plain word where it has no meaning
  uint32_t start;
  place after;
} token;

typedef struct {
  reader reader;
  tables *tables;
  const uint8_t *text;
  uint32_t size, at, width, start, end;
  void *scanner;
  // budget is the work that is left, in characters read and cells made. Below zero, the parse is given up.
  int64_t budget;
} lexer;

void open_lexer(lexer *, tables *, const char *text, uint32_t size);
void close_lexer(lexer *);
bool lex(lexer *, place from, uint16_t state, token *);

// cell is a node of the tree, and at once an item of the parser's stacks, which share what they have in common.
// A rule's children are last and the cells below that.
typedef struct {
  uint16_t symbol, state, production;
  uint8_t arity; // its children that are not extra
  bool extra;    // a comment, or anything else that may stand anywhere
  uint32_t below, last, children, start, end;
  int32_t precedence, stack_precedence; // the sums over its own tree, and over the best stack that it tops
  uint32_t junction;                    // from 1 on, if other stacks were merged into it
} cell;

// These limits are tree-sitter's own, so that the same readings survive.
enum { MAX_STACKS = 6, MAX_NEW_STACKS = 11, MAX_WAYS = 8, MAX_PATHS = 64 };

// junction lists the cells that came to one state at one place, each over its own stack.
typedef struct {
  uint32_t count, ways[MAX_WAYS];
} junction;

typedef struct {
  uint32_t top;
  bool ended;
  place next;
} stack;

typedef struct {
  lexer lexer;
  cell *cells; // the first is the bottom of every stack
  junction *junctions;
  uint32_t cell_count, cell_room, junction_count, junction_room;
  stack stacks[MAX_NEW_STACKS + 1];
  uint32_t stack_count;
  uint32_t accepted; // the top of the finished stack
  // The last token, for the next stack that stands at the same place.
  struct { token token; place from; uint16_t state; } last;
} parser;

// MAX_RECURSION keeps well within the smallest stack of a thread.
enum { MAX_RECURSION = 500 };

// The budget allows four cells for each byte, where real code makes less than one.
enum { STEPS_PER_BYTE = 256, SPARE_STEPS = 1 << 20, STEPS_PER_CELL = 64 };

static inline void give_up(parser *p) { p->lexer.budget = -1; }

static inline uint32_t add_cell(parser *p, cell c) {
  if (p->cell_count == p->cell_room) p->cells = arena_reallocate(p->cells, (size_t)(p->cell_room *= 2) * sizeof c);
  p->lexer.budget -= STEPS_PER_CELL;
  p->cells[p->cell_count] = c;
  return p->cell_count++;
}

// push puts a cell on a stack, and gives the new top.
static inline uint32_t push(parser *p, uint32_t top, cell c) {
  c.below = top, c.stack_precedence = p->cells[top].stack_precedence + c.precedence, c.junction = 0;
  return add_cell(p, c);
}

bool merge(parser *, stack *into, const stack *other);
uint32_t pop_ways(parser *, uint32_t top, uint8_t arity, uint32_t tops[MAX_PATHS], uint32_t bases[MAX_PATHS]);

flat_tree flatten_cells(const parser *, uint32_t max_depth);
