// Package csharp reads C#.
//
// A name is looked up in the enclosing namespaces, then through using, global using, <Using> and the SDK's implicit usings. Aliases,
// using static and attributes resolve. A partial class leads to all of its files. Without a using, a name binds only to the file's own
// project and those that it references.
//
// Calls bind through fields, properties, primary constructors, await, LINQ, patterns and partial classes, and to extension methods where
// they are in scope.
package csharp

import (
	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/link"
)

// Languages lists those that the package reads.
var Languages = []*lang.Language{{
	Name:           "csharp",
	Extensions:     []string{".cs"},
	NamesArguments: true,
	Hides:          lang.HidesInternal,
	Syntax:         comment.C,
	Parse:          parse,
	Tests:          []string{"*Tests.cs"},
	Generated:      []string{"*.g.cs", "*.g.i.cs", "*.Designer.cs", "*.designer.cs", "*.generated.cs", "*.Generated.cs", "*.AssemblyInfo.cs"},
	Ecosystem: &lang.Ecosystem{
		Link: linkProjects,
		Traits: link.Traits{
			ImplicitSelf: true, Overloads: true, NamedReceiver: true, IndexMethod: indexer, LoopMethods: []string{"GetEnumerator"},
			Shapes: shapes, Methods: methods, Functions: functions,
			Properties: map[string]link.Rule{
				"Value": link.Item, "CurrentValue": link.Item, "Result": link.Item, "Current": link.Item, "Object": link.Item, "Entity": link.Item,
				"Values": link.Items, "Keys": link.Keys, "Task": link.Subject,
			},
		},
		Templates: []string{".razor", ".cshtml", ".xaml", ".axaml", ".aspx"},
		Reflection: []string{
			"Activator.CreateInstance", "Type.GetType", "GetTypes", "GetExportedTypes", "GetMethod", "GetMethods", "GetProperty", "GetProperties",
			"Assembly.Load", "Assembly.LoadFrom", "RegisterServicesFromAssembly", "RegisterServicesFromAssemblyContaining",
			"AddValidatorsFromAssembly", "AddValidatorsFromAssemblyContaining", "ApplyConfigurationsFromAssembly", "AddAutoMapper",
		},
		Implicit: []string{
			indexer, "operator*", "~*", "Dispose", "DisposeAsync", "GetEnumerator", "GetAsyncEnumerator", "MoveNext", "MoveNextAsync", "Current",
			"GetAwaiter", "Deconstruct", "ToString", "Equals", "GetHashCode", "CompareTo",
		},
	},
}}

// indexer is the name of the method that this[i] declares.
const indexer = "this[]"

var shapes = map[string]link.Shape{
	"IEnumerable": link.List, "IAsyncEnumerable": link.List, "IEnumerator": link.List, "IQueryable": link.List, "IOrderedQueryable": link.List,
	"IOrderedEnumerable": link.List, "ICollection": link.List, "IReadOnlyCollection": link.List, "IList": link.List, "IReadOnlyList": link.List,
	"List": link.List, "LinkedList": link.List, "Collection": link.List, "ReadOnlyCollection": link.List, "ObservableCollection": link.List,
	"ISet": link.List, "IReadOnlySet": link.List, "HashSet": link.List, "SortedSet": link.List, "Queue": link.List, "Stack": link.List,
	"ConcurrentBag": link.List, "ConcurrentQueue": link.List, "BlockingCollection": link.List, "ImmutableArray": link.List,
	"ImmutableList": link.List, "ImmutableHashSet": link.List, "Span": link.List, "ReadOnlySpan": link.List, "DbSet": link.List,
	// These hold one item.
	"Lazy": link.List, "Nullable": link.List, "AsyncLocal": link.List, "ThreadLocal": link.List, "IOptions": link.List,
	"IOptionsSnapshot": link.List, "IOptionsMonitor": link.List, "Mock": link.List, "EntityEntry": link.List,
	// These are methods that give a list of their type argument.
	"OfType": link.List, "Cast": link.List, "Set": link.List, "Empty": link.List, "GetServices": link.List,

	"Dictionary": link.Map, "IDictionary": link.Map, "IReadOnlyDictionary": link.Map, "ConcurrentDictionary": link.Map,
	"SortedDictionary": link.Map, "ImmutableDictionary": link.Map, "FrozenDictionary": link.Map, "KeyValuePair": link.Map,

	"Task": link.Future, "ValueTask": link.Future, "TaskCompletionSource": link.Future,
	"Expression": link.Wrapper, "Func": link.Func, "Action": link.Action, "Predicate": link.Action,
}

var methods = link.Rules(map[link.Rule]string{
	link.Subject: `Where OrderBy OrderByDescending ThenBy ThenByDescending Order Reverse Distinct DistinctBy Skip SkipWhile Take TakeWhile Concat
		Union Except Intersect Append Prepend DefaultIfEmpty ToList ToArray ToHashSet ToImmutableArray ToImmutableList AsEnumerable AsQueryable
		AsReadOnly AsSpan AsParallel AsAsyncEnumerable FindAll GetRange GetEnumerator ConfigureAwait WaitAsync WithCancellation GetAwaiter AsTask
		Include ThenInclude AsNoTracking AsTracking AsSplitQuery IgnoreQueryFilters ToListAsync ToArrayAsync`,
	link.Item: `First FirstOrDefault Last LastOrDefault Single SingleOrDefault ElementAt ElementAtOrDefault MinBy MaxBy Find FindLast Dequeue Pop Peek
		GetOrAdd GetValueOrDefault GetResult FirstAsync FirstOrDefaultAsync LastAsync LastOrDefaultAsync SingleAsync SingleOrDefaultAsync FindAsync`,
	link.Mapped:     `Select ConvertAll`,
	link.FlatMapped: `SelectMany`,
})

var functions = link.Rules(map[link.Rule]string{
	link.TypeArgument: `GetService GetRequiredService GetKeyedService GetRequiredKeyedService Resolve CreateInstance Get GetValue GetComponent
		GetCustomAttribute Deserialize DeserializeAsync DeserializeObject GetFromJsonAsync ReadFromJsonAsync Substitute.For Mock.Of`,
	link.Returned: `Task.Run`,
	link.Subject:  `Task.FromResult`,
})
