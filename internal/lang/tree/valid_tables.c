#include <stdlib.h>

#include "valid.h"

// new_tables gives NULL for a grammar of another ABI. The result is kept for good, and is safe for parallel use.
tables *new_tables(const TSLanguage *language) {
  if (language->abi != GRAMMAR_ABI) return NULL;
  tables *t = calloc(1, sizeof *t + language->state_count * sizeof t->rows[0]);
  if (!t) abort();
  t->language = language;
  for (size_t state = 0; state < language->dense_state_count; state++) {
    atomic_init(&t->rows[state], language->dense_rows + state * language->symbol_count);
  }
  return t;
}

// A sparse row is a count of groups, each of which is an entry, a count, and the symbols that have the entry.
const uint16_t *spread_row(tables *t, uint16_t state) {
  const TSLanguage *l = t->language;
  uint16_t *row = calloc(l->symbol_count, sizeof *row);
  if (!row) abort();
  const uint16_t *group = l->sparse_rows + l->sparse_row_starts[state - l->dense_state_count];
  for (uint16_t left = *group++; left > 0; left--, group += 2 + group[1]) {
    for (uint16_t i = 0; i < group[1]; i++) row[group[2 + i]] = group[0];
  }
  const uint16_t *first = NULL;
  if (atomic_compare_exchange_strong(&t->rows[state], &first, row)) return row;
  free(row);
  return first;
}
