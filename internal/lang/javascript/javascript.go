// Package javascript reads JavaScript and TypeScript, and the components of Vue, Svelte and Astro.
//
// Imports follow paths, baseUrl, rootDirs, extends and project references; workspace packages, exports and #imports, with dist/ traced
// back to its source; ./a.js for a.ts; require, import(), re-exports and worker URLs; React Native's platform files; and Nuxt's aliases
// and auto-imports.
//
// Calls bind through classes, prototypes and object literals; stated types and plain JSDoc types; typeof, ReturnType, Partial and the
// like, instanceof, and React's hooks. A JSX element or a component's tag is a call.
package javascript

import (
	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/link"
)

var (
	javaScriptExtensions = []string{".js", ".jsx", ".mjs", ".cjs"}
	typeScriptExtensions = []string{".ts", ".tsx", ".mts", ".cts"}
	componentLanguages   = []string{"vue", "svelte", "astro"} // each is also its extension
)

// Languages lists those that the package reads.
var Languages = []*lang.Language{
	language("javascript", parseScript, javaScriptExtensions, "node"),
	language("typescript", parseScript, typeScriptExtensions, "tsx", "ts-node", "bun", "deno"),
	language("vue", parseComponent, []string{".vue"}),
	language("svelte", parseComponent, []string{".svelte"}),
	language("astro", parseComponent, []string{".astro"}),
}

func language(name string, parse func(*lang.Builder), extensions []string, interpreters ...string) *lang.Language {
	return &lang.Language{
		Name: name, Extensions: extensions, Interpreters: interpreters, Syntax: comment.Backtick, Parse: parse, Role: role, Ecosystem: npm,
	}
}

var npm = &lang.Ecosystem{
	Link: linkImports,
	Traits: link.Traits{
		FileScope: true, ListsExports: true, Untyped: true, ItemBeforeKey: true, DefaultExport: defaultExport,
		Shapes: map[string]link.Shape{
			"Array": link.List, "ReadonlyArray": link.List, "Set": link.List, "ReadonlySet": link.List, "Iterable": link.List,
			"IterableIterator": link.List, "AsyncIterable": link.List, "Generator": link.List, "AsyncGenerator": link.List, "Observable": link.List,
			"Map": link.Map, "ReadonlyMap": link.Map, "WeakMap": link.Map, "Record": link.Map,
			"Promise": link.Future, "PromiseLike": link.Future, "ReturnType": link.ResultOf,
			"Partial": link.Wrapper, "Required": link.Wrapper, "Readonly": link.Wrapper, "Pick": link.Wrapper, "Omit": link.Wrapper,
			"NonNullable": link.Wrapper, "Exclude": link.Wrapper, "Extract": link.Wrapper, "InstanceType": link.Wrapper, "NoInfer": link.Wrapper,
			"PropsWithChildren": link.Wrapper, "Mocked": link.Wrapper, "FC": link.Action, "FunctionComponent": link.Action,
		},
		Methods: map[string]link.Rule{"then": link.Mapped, "catch": link.Subject, "splice": link.Subject, "toReversed": link.Subject},
		Functions: map[string]link.Rule{
			"Array.from": link.Items, "Object.values": link.Items, "Object.entries": link.Entries, "Object.freeze": link.Subject,
			"Object.assign": link.Subject, "Object.create": link.Subject, "Promise.resolve": link.Subject, "Promise.all": link.Subject,
			"structuredClone": link.Subject, "util.promisify": link.Subject, "debounce": link.Subject, "throttle": link.Subject,
			"react.memo": link.Subject, "react.forwardRef": link.Subject, "react.useCallback": link.Subject, "react.useMemo": link.Returned,
			"react.createContext": link.TypeArgument, "react.useContext": link.Subject, "observer": link.Subject,
			"reactive": link.Subject, "$state": link.Subject, "$derived": link.Subject, "@angular/core.inject": link.Instance,
		},
	},
	// A call of require or import is left in the facts only where its spec is computed.
	Reflection: []string{"require", "import", "eval", "require.context", "import.meta.glob"},
	Implicit: []string{
		"toString", "toJSON", "valueOf", "then", "[Symbol.*", "connectedCallback", "disconnectedCallback", "attributeChangedCallback",
		"render", "componentDid*", "componentWill*", "shouldComponentUpdate", "getDerivedState*", "getSnapshotBeforeUpdate",
	},
}
