package rust

import "omm/internal/link"

// What the standard library's types hold. An Option, a Result and a lock are each a list of one.

var shapes = map[string]link.Shape{
	"Vec": link.List, "VecDeque": link.List, "LinkedList": link.List, "HashSet": link.List, "BTreeSet": link.List, "BinaryHeap": link.List,
	"Iterator": link.List, "IntoIterator": link.List, "DoubleEndedIterator": link.List, "ExactSizeIterator": link.List, "IntoIter": link.List,
	"Iter": link.List, "Stream": link.List, "Option": link.List, "Result": link.List, "Receiver": link.List, "UnboundedReceiver": link.List,
	"Mutex": link.List, "RwLock": link.List, "RefCell": link.List, "OnceCell": link.List, "OnceLock": link.List, "Weak": link.List,
	"AsRef": link.List, "Into": link.List, "JoinHandle": link.List,

	"HashMap": link.Map, "BTreeMap": link.Map, "IndexMap": link.Map, "FxHashMap": link.Map, "DashMap": link.Map,
	"Future": link.Future, "BoxFuture": link.Future,

	"Box": link.Wrapper, "Rc": link.Wrapper, "Arc": link.Wrapper, "Pin": link.Wrapper, "Cow": link.Wrapper, "Ref": link.Wrapper,
	"RefMut": link.Wrapper, "MutexGuard": link.Wrapper, "RwLockReadGuard": link.Wrapper, "RwLockWriteGuard": link.Wrapper,
	"Lazy": link.Wrapper, "LazyLock": link.Wrapper, "ManuallyDrop": link.Wrapper,
	// What web frameworks hand to a handler.
	"State": link.Wrapper, "Data": link.Wrapper, "Extension": link.Wrapper, "Json": link.Wrapper, "Form": link.Wrapper, "Query": link.Wrapper,
}

var methods = map[string]link.Rule{
	"as_ref": link.Subject, "as_mut": link.Subject, "as_deref": link.Subject, "as_deref_mut": link.Subject, "as_slice": link.Subject,
	"cloned": link.Subject, "copied": link.Subject, "rev": link.Subject, "chain": link.Subject, "peekable": link.Subject, "by_ref": link.Subject,
	"skip_while": link.Subject, "take_while": link.Subject, "inspect": link.Subject, "to_vec": link.Subject, "ok": link.Subject,
	"ok_or": link.Subject, "ok_or_else": link.Subject, "or": link.Subject, "or_else": link.Subject, "map_err": link.Subject,
	"context": link.Subject, "with_context": link.Subject, "upgrade": link.Subject, "transpose": link.Subject,

	"iter": link.Looped, "iter_mut": link.Looped, "into_iter": link.Looped, "drain": link.Looped, "par_iter": link.Looped,

	"get": link.Items, "get_mut": link.Items, "first": link.Items, "last": link.Items, "last_mut": link.Items, "pop": link.Items,
	"pop_front": link.Items, "pop_back": link.Items, "front": link.Items, "back": link.Items, "next": link.Items, "peek": link.Items,
	"nth": link.Items, "find": link.Items, "remove": link.Items, "recv": link.Items, "try_recv": link.Items, "entry": link.Items,
	"max_by": link.Items, "min_by": link.Items, "max_by_key": link.Items, "min_by_key": link.Items, "values_mut": link.Items, "into_values": link.Items,

	"unwrap": link.Item, "expect": link.Item, "unwrap_or": link.Item, "unwrap_or_else": link.Item, "unwrap_or_default": link.Item,
	"lock": link.Item, "read": link.Item, "write": link.Item, "borrow": link.Item, "borrow_mut": link.Item, "into": link.Item, "flatten": link.Item,
	"or_insert": link.Item, "or_insert_with": link.Item, "or_default": link.Item, "get_or_init": link.Item, "get_or_insert_with": link.Item,

	"enumerate": link.Entries,
	"and_then":  link.FlatMapped, "filter_map": link.FlatMapped, "flat_map": link.FlatMapped, "find_map": link.FlatMapped,
}

var functions = map[string]link.Rule{
	"Box.new": link.Subject, "Box.pin": link.Subject, "Rc.new": link.Subject, "Arc.new": link.Subject, "Pin.new": link.Subject,
	"Rc.clone": link.Subject, "Arc.clone": link.Subject, "Arc.make_mut": link.Subject, "Data.new": link.Subject,
	"mem.take": link.Subject, "mem.replace": link.Subject,
	"Some": link.Listed, "Ok": link.Listed, "Mutex.new": link.Listed, "RwLock.new": link.Listed, "RefCell.new": link.Listed, "iter.once": link.Listed,
	"Lazy.new": link.Returned, "LazyLock.new": link.Returned,
}
