package tree

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/smacker/go-tree-sitter/c"
	"github.com/smacker/go-tree-sitter/cpp"
	"github.com/smacker/go-tree-sitter/csharp"
	"github.com/smacker/go-tree-sitter/java"
	"github.com/smacker/go-tree-sitter/kotlin"
	"github.com/smacker/go-tree-sitter/php"
	"github.com/smacker/go-tree-sitter/python"
	"github.com/smacker/go-tree-sitter/ruby"
	"github.com/smacker/go-tree-sitter/rust"
	"github.com/smacker/go-tree-sitter/scala"
	"github.com/smacker/go-tree-sitter/swift"
	"github.com/smacker/go-tree-sitter/typescript/tsx"
	"github.com/smacker/go-tree-sitter/typescript/typescript"

	"omm/internal/lang"
)

// samples hold what each grammar can read in two ways, what its scanner keeps state for, and extras in odd places.
var samples = []struct {
	grammar *Grammar
	text    string
}{
	{&Grammar{Language: c.GetLanguage}, "/* é */ int f(T *a) { a * b; g(x); return (long)(a - 1) + ~(x) & (z) /* c */ ; } // end"},
	{&Grammar{Language: cpp.GetLanguage}, "template <class T> struct A : B<T> { auto s = R\"x()\")x\"; void f() { T x(y); a < b > (c); std::g<int>(1); } };\n"},
	{&Grammar{Language: csharp.GetLanguage}, "#region r\nclass A { void F() { var h = host.Services.Get<B>(x => $\"{x}\"); (a, b) = (C)(d); if (e is F.G) {} } }\n#endregion\n"},
	{&Grammar{Language: java.GetLanguage}, "class A<T> { /** d */ void f() { a.b.C x = (a.B) y; g(A::new, (p, q) -> p < q); int[] z; } }\n"},
	{&Grammar{Language: kotlin.GetLanguage}, "fun f(a: B?) = a?.g<C>(A::class, \"${h { it }}\")\n  // c\n  .let { x -> x < 1 }\n"},
	{&Grammar{Language: php.GetLanguage}, "<p><?php function f(array $a) { [$x, $y] = [&$a, <<<E\n  {$a}\n  E]; ?> text <?php return fn() => new \\A\\B(); }\n"},
	{&Grammar{Language: python.GetLanguage}, "class A:\n    def f(self):\n        print(*self.a[1:], f'{x!r}')\n        # c\n\n    match = (a, b) = c\nwith (a) as b: pass\n"},
	{&Grammar{Language: ruby.GetLanguage}, "class A < B\n  f <<~E, %w[a b] do |x|\n    #{x}\n  E\n    x / 2 if y ? :a : -1\n  end\nend\n"},
	{&Grammar{Language: rust.GetLanguage}, "/// d\nfn f<'a>(x: &'a T) -> u8 { /* a /* b */ */ let A { b, .. } = g::<u8>(r#\"}\"#); m!(a => b); 1.0 as u8 }\n"},
	{&Grammar{Language: scala.GetLanguage}, "object A extends B:\n  // c\n  def f(x: Int) =\n    xs map { (a, b) => s\"$a\" } // d\n  val y = a op b\n"},
	{&Grammar{Language: swift.GetLanguage}, "struct A: B {\n  func f() async throws -> [C] { try await g(a: .b) { $0 < 1 }?.h(#\"\\#(x)\"#) }\n}\n"},
	{&Grammar{Language: tsx.GetLanguage}, "// é\nconst A = ({ a = 1 }: C) => <B f={() => `${a}`}>t</B>\nlet type = await get<D>(x) /* c */\nif (a - b < c) async(1)\n"},
	{&Grammar{Language: typescript.GetLanguage}, "class A<T> { get = <T>b; get c() { return ++i < xs.length ? (a) : (b) => /x/ } }\n"},
}

// parseBoth fails if the two parsers both take a text and differ. It reports whether parseValid took it.
func parseBoth(t *testing.T, g *Grammar, text string) bool {
	t.Helper()
	g.once.Do(g.load)
	quick, general := &Tree{grammar: g, src: text}, &Tree{grammar: g, src: text}
	if !quick.parseValid(text) {
		return false
	}
	if general.parseAny(text) == "" && general.ErrorLine == 0 && !slices.Equal(quick.nodes[1:], general.nodes[1:]) {
		t.Errorf("%q:\n got %v\nwant %v", text, quick.nodes[1:], general.nodes[1:])
	}
	return true
}

func FuzzValidTextGivesTreeSittersTree(f *testing.F) {
	for i, s := range samples {
		f.Add(uint8(i), s.text)
	}
	f.Fuzz(func(t *testing.T, i uint8, text string) { parseBoth(t, samples[int(i)%len(samples)].grammar, text) })
}

func TestValidTextGivesTreeSittersTree(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, s := range samples {
		if !parseBoth(t, s.grammar, s.text) {
			t.Errorf("gave up on %q", s.text)
		}
		words := strings.SplitAfter(s.text, " ")
		for range 500 {
			from, to := random.IntN(len(words)), random.IntN(len(words))
			parseBoth(t, s.grammar, strings.Join(slices.Concat(words[:to], words[from:min(from+random.IntN(4), len(words))], words[to+random.IntN(2):]), ""))
		}
	}
}

func TestWhatIsNotValidGoesToTreeSitter(t *testing.T) {
	g := &Grammar{Language: python.GetLanguage}
	deep := strings.Repeat("(", maxDepth) + "a" + strings.Repeat(")", maxDepth)
	for text, want := range map[string]struct {
		errorLine int
		problem   string
	}{"": {}, "\ufeffa = 1": {}, "a = '\xff'": {}, "a = 1\ndef f(:\n": {errorLine: 2}, deep: {problem: "nested too deeply; read in part"}} {
		var b lang.Builder
		b.Reset("a.py", text)
		if parsed := g.Parse(&b, text); parseBoth(t, g, text) || parsed.Root().Kind() != "module" || parsed.ErrorLine != want.errorLine || b.File.Problem != want.problem {
			t.Errorf("%.20q: a %s with an error at line %d, and the problem %q", text, parsed.Root().Kind(), parsed.ErrorLine, b.File.Problem)
		}
	}
}
