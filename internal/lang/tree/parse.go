// Package tree parses with tree-sitter's grammars, and hands the tree to Go in one piece: a call into C for each node would cost more than the parse.
package tree

// #include "flatten.h"
import "C"

import (
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode/utf8"
	"unsafe"

	sitter "github.com/smacker/go-tree-sitter"

	"omm/internal/lang"
)

// Grammar is a tree-sitter grammar. It costs nothing until it is used.
type Grammar struct {
	Language func() *sitter.Language
	// Named lists the keywords that count as named nodes, as they stand where an expression does.
	Named []string

	once     sync.Once
	language *C.TSLanguage
	tables   *C.tables
	kinds    []kind
	fields   []string
}

type kind struct {
	name  string
	named bool // and no comment
}

var useArenas = sync.OnceFunc(func() { C.use_arenas() })

func (g *Grammar) load() {
	useArenas()
	l := g.Language()
	g.language = (*C.TSLanguage)(reflect.ValueOf(l).Elem().Field(0).UnsafePointer())
	g.tables = C.new_tables(g.language)
	for id := range sitter.Symbol(l.SymbolCount()) {
		name := l.SymbolName(id)
		g.kinds = append(g.kinds, kind{name, l.SymbolType(id) == sitter.SymbolTypeRegular && !strings.HasSuffix(name, "comment") && name != "line_continuation"})
	}
	for i, k := range g.kinds {
		g.kinds[i].named = k.named || slices.Contains(g.Named, k.name)
	}
	// After the grammar's own come those of an error and of no node.
	g.kinds = append(g.kinds, kind{Error, true}, kind{})
	g.fields = []string{""}
	for id := range C.ts_language_field_count(g.language) {
		g.fields = append(g.fields, C.GoString(C.ts_language_field_name_for_id(g.language, C.uint16_t(id+1))))
	}
}

// Error is the Kind of a node that holds what the parser found no place for. Its children are whole nodes, and worth reading.
const Error = "ERROR"

// maxDepth bounds the recursion of those who walk a tree. The longest chains of "+" or "else if" in real code have a few thousand links.
const maxDepth = 20_000

// Tree is a parsed text.
type Tree struct {
	// ErrorLine is where the text first fails to parse, or 0.
	ErrorLine int

	grammar *Grammar
	src     string
	nodes   []node // from 1 on
}

var trees = sync.Pool{New: func() any { return new(Tree) }}

// Walk parses text and passes the root to visit, outside which no node may be kept. A syntax error is noted on the file.
// text is b.Src, or a copy of the same length and lines in which what the grammar cannot read is blanked or respelled.
// Nodes give their Text from b.Src.
func (g *Grammar) Walk(b *lang.Builder, text string, visit func(root Node)) {
	if t := g.Parse(b, text); t != nil {
		defer t.Close()
		if t.ErrorLine != 0 {
			b.SyntaxError(t.ErrorLine)
		}
		visit(t.Root())
	}
}

// WalkRespelled is Walk for text or, if that does not parse, for what respell makes of it.
func (g *Grammar) WalkRespelled(b *lang.Builder, text string, respell func(string) string, visit func(root Node)) {
	t := g.Parse(b, text)
	if t == nil {
		return
	}
	defer t.Close()
	if t.ErrorLine != 0 {
		if other := respell(text); other != text {
			g.Walk(b, other, visit)
			return
		}
		b.SyntaxError(t.ErrorLine)
	}
	visit(t.Root())
}

// Parse is Walk for a caller that judges errors itself. It returns nil, and notes why, for a text that takes too long.
func (g *Grammar) Parse(b *lang.Builder, text string) *Tree {
	g.once.Do(g.load)
	t := trees.Get().(*Tree)
	*t = Tree{grammar: g, src: b.Src, nodes: t.nodes[:0]}
	if !t.parseValid(text) {
		if problem := t.parseAny(text); problem != "" {
			b.File.Problem = problem
		}
	}
	if len(t.nodes) == 0 {
		t.Close()
		return nil
	}
	t.nodes[0] = node{kind: uint16(len(g.kinds) - 1)}
	return t
}

// parseValid runs the grammar's tables with the parser of valid.h, which is several times as fast as tree-sitter's. It reports whether that took the text.
func (t *Tree) parseValid(text string) bool {
	if t.grammar.tables == nil || text == "" || strings.HasPrefix(text, "\ufeff") || !utf8.ValidString(text) {
		return false
	}
	defer holdArena()()
	flat := C.parse_valid(t.grammar.tables, cText(text), C.uint32_t(len(text)), maxDepth)
	t.nodes = append(t.nodes, unsafe.Slice((*node)(unsafe.Pointer(flat.nodes)), flat.count)...)
	return flat.count > 0
}

// parseAny has tree-sitter parse the text. It says why, if it read only a part or nothing.
func (t *Tree) parseAny(text string) (problem string) {
	defer holdArena()()
	parsed := t.grammar.parseWithin(text, parseLimit(len(text)), threadTime)
	if parsed == nil {
		return lang.ProblemTimeout
	}
	count := C.count_nodes(parsed) + 1
	t.nodes, t.ErrorLine = slices.Grow(t.nodes, int(count))[:count], int(C.first_error_line(parsed))
	if !C.flatten(parsed, (*C.flat_node)(unsafe.Pointer(&t.nodes[0])), &count, maxDepth) {
		problem = "nested too deeply; read in part"
	}
	t.nodes = t.nodes[:count]
	if t.ErrorLine != 0 {
		for i := 1; i < len(t.nodes); i++ {
			t.nodes[i].kind = min(t.nodes[i].kind, uint16(len(t.grammar.kinds)-2))
		}
	}
	return problem
}

// holdArena keeps to one thread, and so to one arena, until the function that it returns frees all that is in there.
func holdArena() (drop func()) {
	runtime.LockOSThread()
	return func() {
		C.drop_arena()
		runtime.UnlockOSThread()
	}
}

func cText(text string) *C.char { return (*C.char)(unsafe.Pointer(unsafe.StringData(text))) }

// Root is the node of the whole text.
func (t *Tree) Root() Node { return Node{t, 1} }

// Close gives the tree's memory to the next parse.
func (t *Tree) Close() {
	t.src = ""
	trees.Put(t)
}

// parseLimit is the processor time that a text may take. tree-sitter's recovery from
// errors grows faster than the text, while real code takes under a tenth of this.
func parseLimit(size int) time.Duration {
	return 250*time.Millisecond + time.Duration(size)*3*time.Microsecond
}

// parseWithin gives nil once the parse has used up its limit by the thread's own clock.
// tree-sitter stops by the wall clock, which runs ahead on a busy machine, so it is resumed until then.
func (g *Grammar) parseWithin(text string, limit time.Duration, clock func() time.Duration) *C.TSTree {
	parser := C.ts_parser_new()
	defer C.ts_parser_delete(parser)
	C.ts_parser_set_language(parser, g.language)
	parse := func(microseconds int64) *C.TSTree {
		C.ts_parser_set_timeout_micros(parser, C.uint64_t(microseconds))
		return C.ts_parser_parse_string(parser, nil, cText(text), C.uint32_t(len(text)))
	}
	deadline := clock() + limit
	for left, resumed := limit, false; left > 0; left, resumed = deadline-clock(), true {
		parsed := parse(left.Microseconds() + 1)
		if parsed == nil {
			continue
		}
		if !resumed {
			return parsed
		}
		// Where it paused can change how it recovers from an error, and the load must not show in the index.
		if C.ts_tree_delete(parsed); clock() < deadline {
			return parse(0)
		}
	}
	return nil
}
