#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The part of tree-sitter's C API that is used here. The Go module that compiles the library does not export its header.
typedef struct TSLanguage TSLanguage;
typedef struct TSParser TSParser;
typedef struct TSTree TSTree;

TSParser *ts_parser_new(void);
void ts_parser_delete(TSParser *);
bool ts_parser_set_language(TSParser *, const TSLanguage *);
void ts_parser_set_timeout_micros(TSParser *, uint64_t);
TSTree *ts_parser_parse_string(TSParser *, const TSTree *, const char *, uint32_t);
void ts_tree_delete(TSTree *);
uint32_t ts_language_field_count(const TSLanguage *);
const char *ts_language_field_name_for_id(const TSLanguage *, uint16_t);

// flat_node is the Go type node.
typedef struct {
  uint16_t kind, field;
  uint32_t start, end, line, end_line;
  uint32_t parent, after; // after is the place of the first node that is not inside it
} flat_node;

void use_arenas(void);
void *arena_allocate(size_t);
void *arena_reallocate(void *, size_t);
void drop_arena(void);

uint32_t count_nodes(const TSTree *);
uint32_t first_error_line(const TSTree *);
bool flatten(const TSTree *, flat_node *, uint32_t *count, uint32_t max_depth);

// flat_tree has its nodes in the arena, from nodes[1] on. It has none if the parser gave up.
typedef struct {
  flat_node *nodes;
  uint32_t count;
} flat_tree;

typedef struct tables tables;
tables *new_tables(const TSLanguage *);
flat_tree parse_valid(tables *, const char *text, uint32_t size, uint32_t max_depth);
