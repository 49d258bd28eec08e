// A generalized LR parser: each action of a conflict is followed by a stack of its own, until that meets a token with no action.
// Where a text has two readings of equal precedence, the order of the stacks picks one, so that order is tree-sitter's.
#include "valid.h"

enum { NO_STACK = -1 };

static void remove_stack(parser *p, uint32_t i) {
  for (p->stack_count--; i < p->stack_count; i++) p->stacks[i] = p->stacks[i + 1];
}

// push_extras puts the cells from top down to floor on another stack.
static uint32_t push_extras(parser *p, uint32_t top, uint32_t floor, uint32_t onto) {
  uint32_t first = p->cell_count;
  for (uint32_t at = top; at != floor; at = p->cells[at].below) add_cell(p, p->cells[at]);
  for (uint32_t at = p->cell_count; at-- > first; onto = at) {
    cell *c = &p->cells[at];
    c->below = onto, c->state = p->cells[onto].state, c->stack_precedence = p->cells[onto].stack_precedence + c->precedence;
  }
  return onto;
}

// gather gives a rule its children from the top of a stack, without the extras after the last. It reports whether it passed no junction.
static inline bool gather(const cell *cells, uint32_t top, cell *rule) {
  uint32_t at = top, junctions = 0;
  for (; rule->arity > 0 && cells[at].extra; at = cells[at].below) junctions |= cells[at].junction;
  rule->last = at, rule->start = rule->end = cells[at].end, rule->children = 0, rule->precedence = 0;
  for (int left = rule->arity; left > 0; at = cells[at].below, rule->children++) {
    left -= !cells[at].extra;
    rule->start = cells[at].start, rule->precedence += cells[at].precedence, junctions |= cells[at].junction;
  }
  rule->below = at;
  return junctions == 0;
}

// order compares two trees by their symbols and their numbers of children, from the left.
static int order(parser *p, const cell *a, const cell *b, int depth) {
  if (a->symbol != b->symbol) return a->symbol - b->symbol;
  if (a->children != b->children) return a->children < b->children ? -1 : 1;
  if (depth == MAX_RECURSION) give_up(p);
  int result = 0;
  // The children come from the right, so each difference overrules those before it.
  for (uint32_t left = a->children, x = a->last, y = b->last; left > 0 && x != y && p->lexer.budget-- > 0; left--, x = p->cells[x].below, y = p->cells[y].below) {
    int here = order(p, &p->cells[x], &p->cells[y], depth + 1);
    if (here != 0) result = here;
  }
  return result;
}

// branch makes a new stack of a rule and the extras after it, up to top, unless another than the stack that it comes from can take it in.
static inline void branch(parser *p, uint32_t from, cell rule, uint32_t top, int16_t precedence, bool may_be_extra) {
  if (p->stack_count == MAX_NEW_STACKS) return;
  uint16_t before = p->cells[rule.below].state;
  rule.state = entry(p->lexer.tables, before, rule.symbol), rule.extra = may_be_extra && rule.state == before, rule.precedence += precedence;
  stack *made = &p->stacks[p->stack_count];
  *made = (stack){push(p, rule.below, rule), false, p->stacks[from].next};
  if (rule.last != top) made->top = push_extras(p, top, rule.last, made->top);
  for (uint32_t i = 0; i < p->stack_count; i++) {
    if (i != from && merge(p, &p->stacks[i], made)) return;
  }
  p->stack_count++;
}

// reduce applies a rule to each way down a stack, and gives the first new stack. Of the ways that end at one cell, the best is taken.
static inline int reduce(parser *p, uint32_t from, action a, bool may_be_extra) {
  uint32_t first = p->stack_count, top = p->stacks[from].top;
  cell rule = {a.reduce.symbol, 0, a.reduce.production, a.reduce.arity};
  if (gather(p->cells, top, &rule)) {
    branch(p, from, rule, top, a.reduce.precedence, may_be_extra);
  } else {
    uint32_t tops[MAX_PATHS], bases[MAX_PATHS], count = pop_ways(p, top, rule.arity, tops, bases);
    for (uint32_t i = 0; i < count; i++) {
      if (tops[i] == 0) continue;
      gather(p->cells, top = tops[i], &rule);
      for (uint32_t j = i + 1; j < count; j++) {
        if (bases[j] != bases[i]) continue;
        cell rival = rule;
        gather(p->cells, tops[j], &rival);
        if (rival.precedence != rule.precedence ? rival.precedence > rule.precedence : order(p, &rival, &rule, 0) < 0) rule = rival, top = tops[j];
        tops[j] = 0;
      }
      branch(p, from, rule, top, a.reduce.precedence, may_be_extra);
    }
  }
  return p->stack_count > first ? (int)first : NO_STACK;
}

static const action *actions_for(const parser *p, uint16_t state, uint16_t symbol) {
  return &p->lexer.tables->language->actions[entry(p->lexer.tables, state, symbol)];
}

// serves reports whether the last token may stand for the one that a state would find.
static bool serves(const parser *p, place at, uint16_t state) {
  const TSLanguage *l = p->lexer.tables->language;
  const token *t = &p->last.token;
  if (p->last.state == 0 || p->last.from.offset != at.offset || !same_saved(p->last.from.scanner, at.scanner)) return false;
  lex_mode then = l->lex_modes[p->last.state], now = l->lex_modes[state];
  const action *head = actions_for(p, state, t->symbol);
  if (head->head.count > 0 && then.own == now.own && then.external == now.external &&
      (t->symbol != l->word_token || (!t->is_keyword && p->last.state == state))) return true;
  return now.external == 0 && head->head.reusable && (t->start < t->after.offset || t->symbol == END_OF_TEXT);
}

static bool next_token(parser *p, place at, uint16_t state, token *t) {
  if (!serves(p, at, state)) {
    if (!lex(&p->lexer, at, state, &p->last.token)) return false;
    p->last.from = at, p->last.state = state;
  }
  *t = p->last.token;
  return true;
}

static void shift(parser *p, stack *s, const token *t, uint16_t state, bool extra) {
  s->top = push(p, s->top, (cell){.symbol = t->symbol, .state = state, .extra = extra, .start = t->start, .end = t->after.offset});
  s->next = t->after;
}

// accept leaves a text that has two readings as a whole to tree-sitter.
static void accept(parser *p, uint32_t top) {
  if (p->accepted != 0) give_up(p);
  for (p->accepted = top; top != 0; top = p->cells[top].below) {
    if (p->cells[top].junction != 0) give_up(p);
  }
}

// step takes a stack over one token, and reports whether it goes on.
static bool step(parser *p, uint32_t i) {
  const TSLanguage *l = p->lexer.tables->language;
  stack *s = &p->stacks[i];
  token t = {0};
  bool has_token = false;
  while (p->lexer.budget >= 0) {
    uint16_t state = p->cells[s->top].state;
    // An extra that is a rule ends without a look at what follows.
    bool ends_extra = !has_token && l->lex_modes[state].own == NO_TOKEN;
    if (!has_token && !ends_extra && !(has_token = next_token(p, s->next, state, &t))) return false;
    const action *head = actions_for(p, state, has_token ? t.symbol : END_OF_TEXT);
    int reduced = NO_STACK;
    for (const action *a = head + 1; a <= head + head->head.count; a++) {
      if (a->kind == REDUCE) {
        int made = reduce(p, i, *a, ends_extra);
        if (made != NO_STACK) reduced = made;
      } else if (a->kind == ACCEPT) {
        shift(p, s, &t, state, true);
        accept(p, s->top);
        return false;
      } else if (a->kind == SHIFT && !a->shift.repetition) {
        shift(p, s, &t, a->shift.extra ? state : a->shift.state, a->shift.extra);
        return true;
      }
    }
    if (reduced != NO_STACK) {
      s->top = p->stacks[reduced].top;
      remove_stack(p, reduced);
    } else if (t.is_keyword && t.symbol != l->word_token) {
      t.symbol = l->word_token;
    } else {
      return false;
    }
  }
  return false;
}

// condense drops the stacks that have ended, merges those that can be, and keeps the first few by precedence.
static void condense(parser *p) {
  for (uint32_t i = 0; i < p->stack_count;) {
    stack *s = &p->stacks[i];
    bool gone = s->ended;
    int32_t precedence = p->cells[s->top].stack_precedence;
    for (stack *earlier = p->stacks; earlier < s && !gone; earlier++) {
      gone = merge(p, earlier, s);
      if (!gone && precedence > p->cells[earlier->top].stack_precedence) {
        stack moved = *s;
        *s = *earlier, *earlier = moved;
      }
    }
    if (gone) remove_stack(p, i);
    else i++;
  }
  if (p->stack_count > MAX_STACKS) p->stack_count = MAX_STACKS;
}

// parse_valid takes valid UTF-8 with no byte order mark.
flat_tree parse_valid(tables *t, const char *text, uint32_t size, uint32_t max_depth) {
  static const saved unused_scanner;
  parser p = {.cell_room = size / 2 + 64, .stacks = {{.next = {0, &unused_scanner}}}, .stack_count = 1};
  p.cells = arena_allocate(p.cell_room * sizeof(cell));
  open_lexer(&p.lexer, t, text, size);
  p.lexer.budget = (int64_t)size * STEPS_PER_BYTE + SPARE_STEPS;
  add_cell(&p, (cell){.state = START_STATE});
  // In each round the first stack passes the front, and the others catch up with it.
  for (uint32_t front = 0; p.stack_count > 0 && p.lexer.budget >= 0; condense(&p)) {
    for (uint32_t i = 0; i < p.stack_count; i++) {
      stack *s = &p.stacks[i];
      do s->ended = !step(&p, i);
      while (!s->ended && s->next.offset < front + (i == 0));
      if (s->next.offset > front) front = s->next.offset;
    }
  }
  close_lexer(&p.lexer);
  return p.accepted != 0 && p.lexer.budget >= 0 ? flatten_cells(&p, max_depth) : (flat_tree){0};
}
