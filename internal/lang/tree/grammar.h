// The layout of a generated grammar in version 14 of tree-sitter's ABI, as far as it is used here.
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum { GRAMMAR_ABI = 14, END_OF_TEXT = 0, START_STATE = 1, NO_TOKEN = 0xffff, MAX_SCANNER_STATE = 1024 };

// What a grammar's lexing functions read the text through.
typedef struct reader reader;
struct reader {
  int32_t next;
  uint16_t found;
  void (*advance)(reader *, bool skip);
  void (*mark_end)(reader *);
  uint32_t (*column)(reader *);
  bool (*at_start)(const reader *);
  bool (*at_end)(const reader *);
};

enum { SHIFT, REDUCE, ACCEPT };

// The actions for one token in one state follow a head that counts them.
typedef union {
  struct { uint8_t count; bool reusable; } head;
  uint8_t kind;
  struct { uint8_t kind; uint16_t state; bool extra, repetition; } shift;
  struct { uint8_t kind, arity; uint16_t symbol; int16_t precedence; uint16_t production; } reduce;
} action;

typedef struct { uint16_t field; uint8_t child; bool inherited; } field_entry;
typedef struct { uint16_t own, external; } lex_mode;

typedef struct TSLanguage {
  uint32_t abi, symbol_count, alias_count, token_count, external_token_count;
  uint32_t state_count, dense_state_count, production_count, field_count;
  uint16_t aliases_per_production;
  const uint16_t *dense_rows, *sparse_rows;
  const uint32_t *sparse_row_starts;
  const action *actions;
  const char *const *symbol_names, *const *field_names;
  const struct { uint16_t start, count; } *production_fields;
  const field_entry *fields;
  const struct { bool visible, named, supertype; } *symbols;
  const uint16_t *public_symbols, *alias_map, *aliases;
  const lex_mode *lex_modes;
  bool (*lex)(reader *, uint16_t mode);
  bool (*lex_keyword)(reader *, uint16_t mode);
  uint16_t word_token;
  struct {
    const bool *wanted;
    const uint16_t *symbols;
    void *(*create)(void);
    void (*destroy)(void *);
    bool (*scan)(void *, reader *, const bool *wanted);
    unsigned (*save)(void *, char *);
    void (*restore)(void *, const char *, unsigned);
  } scanner;
} TSLanguage;
