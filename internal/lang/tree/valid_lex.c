#include <string.h>

#include "valid.h"

// No token ends here: it says that a lexing function has marked no end.
static const uint32_t UNMARKED = UINT32_MAX;

// seek reads the character at an offset. The text is valid UTF-8.
static inline void seek(lexer *x, uint32_t at) {
  x->at = at;
  x->width = at < x->size;
  int32_t c = x->width ? x->text[at] : 0;
  if (c >= 0x80) {
    x->width = c >= 0xf0 ? 4 : c >= 0xe0 ? 3 : 2;
    c &= 0x7f >> x->width;
    for (uint32_t i = 1; i < x->width; i++) c = c << 6 | (x->text[at + i] & 0x3f);
  }
  x->reader.next = c;
}

static void advance(reader *r, bool skip) {
  lexer *x = (lexer *)r;
  if (x->width == 0) return;
  seek(x, x->at + x->width);
  if (skip) x->start = x->at;
}

static void mark_end(reader *r) { ((lexer *)r)->end = ((lexer *)r)->at; }
static bool at_end(const reader *r) { return ((const lexer *)r)->width == 0; }
static bool at_start(const reader *r) { return ((const lexer *)r)->at == 0 && !at_end(r); }

static uint32_t column(reader *r) {
  lexer *x = (lexer *)r;
  uint32_t characters = 0;
  for (uint32_t at = x->at; at > 0 && x->text[at - 1] != '\n'; at--) characters += (x->text[at - 1] & 0xc0) != 0x80;
  // At the end of the text, tree-sitter's answer also moves it back to the start of the line.
  x->budget = at_end(r) && characters > 0 ? -1 : x->budget - characters;
  return characters;
}

void open_lexer(lexer *x, tables *t, const char *text, uint32_t size) {
  *x = (lexer){{0, 0, advance, mark_end, column, at_start, at_end}, t, (const uint8_t *)text, size};
  if (t->language->scanner.create) x->scanner = t->language->scanner.create();
}

void close_lexer(lexer *x) {
  if (x->scanner) x->tables->language->scanner.destroy(x->scanner);
}

bool same_saved(const saved *a, const saved *b) { return a == b || (a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0); }

static const saved *save_scanner(lexer *x, const saved *before) {
  char bytes[MAX_SCANNER_STATE];
  uint32_t size = x->tables->language->scanner.save(x->scanner, bytes);
  if (size == before->size && memcmp(bytes, before->bytes, size) == 0) return before;
  saved *now = arena_allocate(sizeof *now + size);
  now->size = size;
  memcpy(now->bytes, bytes, size);
  x->budget -= size;
  return now;
}

static inline void begin(lexer *x, uint32_t at) {
  seek(x, at);
  x->start = at, x->end = UNMARKED, x->reader.found = 0;
}

// lex finds the next token for a state, and reports whether there is one.
bool lex(lexer *x, place from, uint16_t state, token *out) {
  const TSLanguage *l = x->tables->language;
  lex_mode mode = l->lex_modes[state];
  bool external = false;
  if (mode.external != 0) {
    begin(x, from.offset);
    l->scanner.restore(x->scanner, from.scanner->size ? from.scanner->bytes : NULL, from.scanner->size);
    external = l->scanner.scan(x->scanner, &x->reader, l->scanner.wanted + (size_t)mode.external * l->external_token_count);
    x->budget -= x->at - from.offset;
  }
  if (!external) {
    begin(x, from.offset);
    bool found = l->lex(&x->reader, mode.own);
    x->budget -= x->at - from.offset;
    if (!found) return false;
  }
  uint32_t end = x->end == UNMARKED ? x->at : x->end;
  *out = (token){x->reader.found, false, x->start < end ? x->start : end, {end, from.scanner}};
  if (external) {
    out->symbol = l->scanner.symbols[out->symbol];
    out->after.scanner = save_scanner(x, from.scanner);
  } else if (out->symbol == l->word_token && out->symbol != END_OF_TEXT) {
    begin(x, out->start);
    out->is_keyword = l->lex_keyword(&x->reader, 0);
    if (out->is_keyword && x->end == end && entry(x->tables, state, x->reader.found)) out->symbol = x->reader.found;
  }
  return true;
}
