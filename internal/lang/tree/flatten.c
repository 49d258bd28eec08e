#include "flatten.h"

typedef struct { uint32_t row, column; } TSPoint;
typedef struct { uint32_t context[4]; const void *id; const TSTree *tree; } TSNode;
typedef struct { const void *tree; const void *id; uint32_t context[3]; } TSTreeCursor;

TSNode ts_tree_root_node(const TSTree *);
uint32_t ts_node_descendant_count(TSNode);
uint16_t ts_node_symbol(TSNode);
bool ts_node_has_error(TSNode);
uint32_t ts_node_start_byte(TSNode);
uint32_t ts_node_end_byte(TSNode);
TSPoint ts_node_start_point(TSNode);
TSPoint ts_node_end_point(TSNode);
TSTreeCursor ts_tree_cursor_new(TSNode);
void ts_tree_cursor_delete(TSTreeCursor *);
TSNode ts_tree_cursor_current_node(const TSTreeCursor *);
uint16_t ts_tree_cursor_current_field_id(const TSTreeCursor *);
bool ts_tree_cursor_goto_first_child(TSTreeCursor *);
bool ts_tree_cursor_goto_next_sibling(TSTreeCursor *);
bool ts_tree_cursor_goto_parent(TSTreeCursor *);

uint32_t count_nodes(const TSTree *tree) { return ts_node_descendant_count(ts_tree_root_node(tree)); }

// first_error_line is 0 for a tree with no error.
uint32_t first_error_line(const TSTree *tree) {
  TSNode found = ts_tree_root_node(tree);
  if (!ts_node_has_error(found)) return 0;
  TSTreeCursor cursor = ts_tree_cursor_new(found);
  for (bool more = ts_tree_cursor_goto_first_child(&cursor); more;) {
    TSNode child = ts_tree_cursor_current_node(&cursor);
    if (ts_node_has_error(child)) {
      found = child;
      more = ts_tree_cursor_goto_first_child(&cursor);
    } else {
      more = ts_tree_cursor_goto_next_sibling(&cursor);
    }
  }
  ts_tree_cursor_delete(&cursor);
  return ts_node_start_point(found).row + 1;
}

// flatten lists a tree's nodes from out[1] on, each before its children. count gives the room in out, and takes
// the number used. It returns false if it left out what is nested deeper than max_depth.
bool flatten(const TSTree *tree, flat_node *out, uint32_t *count, uint32_t max_depth) {
  TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(tree));
  uint32_t n = 1, parent = 0, depth = 0;
  bool whole = true;
  for (;;) {
    TSNode node = ts_tree_cursor_current_node(&cursor);
    uint32_t at = n++;
    out[at] = (flat_node){
      ts_node_symbol(node), ts_tree_cursor_current_field_id(&cursor), ts_node_start_byte(node), ts_node_end_byte(node),
      ts_node_start_point(node).row + 1, ts_node_end_point(node).row + 1, parent, n,
    };
    if (depth == max_depth) {
      whole = false;
    } else if (n < *count && ts_tree_cursor_goto_first_child(&cursor)) {
      parent = at;
      depth++;
      continue;
    }
    while (parent != 0 && (n == *count || !ts_tree_cursor_goto_next_sibling(&cursor))) {
      ts_tree_cursor_goto_parent(&cursor);
      out[parent].after = n;
      parent = out[parent].parent;
      depth--;
    }
    if (parent == 0) break;
  }
  ts_tree_cursor_delete(&cursor);
  *count = n;
  return whole;
}
