#include <string.h>

#include "valid.h"

// visit is a cell that is still to be listed, with what its parent says of it. Cell 0 marks the end of a node's children.
typedef struct {
  uint32_t cell;
  uint16_t alias, field;
} visit;

typedef struct {
  const uint8_t *text;
  uint32_t size, number, end;
} lines;

// line_at takes offsets in rising order.
static inline uint32_t line_at(lines *l, uint32_t offset) {
  while (offset >= l->end) {
    const uint8_t *found = memchr(l->text + l->end, '\n', l->size - l->end);
    l->number++, l->end = found ? found - l->text + 1 : UINT32_MAX;
  }
  return l->number;
}

static inline uint16_t field_of(const TSLanguage *l, uint16_t production, uint8_t child, uint16_t otherwise) {
  if (l->field_count == 0) return 0;
  const field_entry *f = l->fields + l->production_fields[production].start;
  for (uint16_t left = l->production_fields[production].count; left > 0; left--, f++) {
    if (f->child == child && !f->inherited) return f->field;
  }
  return otherwise;
}

// add_children puts a rule's children on the list of visits, the first on top. Those of a hidden rule fill its field, if they have none.
static inline visit *add_children(const TSLanguage *l, const cell *cells, const cell *rule, uint16_t field, visit *next) {
  uint8_t child = rule->arity;
  for (uint32_t at = rule->last, left = rule->children; left > 0; left--, at = cells[at].below) {
    visit v = {at, 0, cells[at].extra ? 0 : field};
    if (!cells[at].extra && (child--, rule->production != 0)) {
      v.alias = l->aliases[rule->production * l->aliases_per_production + child];
      v.field = field_of(l, rule->production, child, field);
    }
    *next++ = v;
  }
  return next;
}

// flatten_cells is flatten for the accepted stack: the root, with the extras around it as further children.
flat_tree flatten_cells(const parser *p, uint32_t max_depth) {
  const lexer *x = &p->lexer;
  const cell *cells = p->cells;
  uint32_t count = p->cell_count, top = p->accepted;
  const TSLanguage *l = x->tables->language;
  flat_node *out = arena_allocate((size_t)count * sizeof *out);
  visit *first = arena_allocate(((size_t)count + max_depth + 1) * sizeof *first), *next = first;
  *next++ = (visit){0};
  uint16_t root = 0;
  for (uint32_t at = top; at != 0; at = cells[at].below) {
    if (cells[at].extra) *next++ = (visit){at};
    else root = cells[at].symbol, next = add_children(l, cells, &cells[at], 0, next);
  }
  lines line = {x->text, x->size};
  uint32_t start = cells[next[-1].cell].start, n = 2, parent = 1, depth = 1;
  out[1] = (flat_node){l->public_symbols[root], 0, start, cells[top].end, line_at(&line, start)};
  while (next > first) {
    visit v = *--next;
    const cell *c = &cells[v.cell];
    if (v.cell == 0) {
      out[parent].end_line = line_at(&line, out[parent].end), out[parent].after = n;
      parent = out[parent].parent, depth--;
    } else if (v.alias == 0 && !l->symbols[c->symbol].visible) {
      next = add_children(l, cells, c, v.field, next);
    } else {
      if (depth == max_depth) return (flat_tree){0};
      out[n] = (flat_node){l->public_symbols[v.alias ? v.alias : c->symbol], v.field, c->start, c->end, line_at(&line, c->start), 0, parent};
      parent = n++, depth++;
      *next++ = (visit){0};
      next = add_children(l, cells, c, 0, next);
    }
  }
  return (flat_tree){out, n};
}
