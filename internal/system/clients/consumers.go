package clients

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/lang"
	"omm/internal/strs"
	"omm/internal/system/program"
	"omm/internal/words"
)

// topic is the name of a topic or a queue, with where it is written.
type topic = sited[string]

// consumer is an entry with what a message must have to reach it.
type consumer struct {
	*facts.Entry
	product string
	topics  []string      // its own, and those that are bound to it
	task    *facts.Symbol // the function or class that senders name
	named   facts.Expr    // where its topic is written
	typed   bool          // its topic is the name of a message's type
}

func consumersOf(p *program.Program) []consumer {
	return index.Derive(p.Index, func(*index.Index) []consumer {
		return slices.Concat(subscribers(p), annotatedConsumers(p), inheritingConsumers(p))
	})
}

func newConsumer(product, topic string, at facts.Place, handler *facts.Symbol) consumer {
	return consumer{Entry: &facts.Entry{Kind: facts.Consumer, Name: topicName(topic), Place: at, Handler: handler}, product: product, topics: []string{topic}}
}

// topicName leaves out a setting's default, and the account that the URL of a queue has.
func topicName(topic string) string {
	if topic = withoutDefaults(topic); strings.Contains(topic, "://") {
		topic = topic[strings.LastIndexByte(topic, '/')+1:]
	}
	return lang.Tidy(topic, lang.MaxName)
}

// calls lists those of a kind: their receiver comes from its packages, or, if nothing is known of it, is named as such clients are.
func (m messageCall) calls(p *program.Program) []facts.Expr {
	packages := where(strings.Fields(m.packages), func(name string) bool { return p.Uses(name) })
	if packages == nil {
		return nil
	}
	return where(p.CallsOf(strings.Fields(m.names)...), func(call facts.Expr) bool {
		if call.Target() != nil || call.NumArgs() == 0 && !strings.Contains(m.topic, "^") {
			return false
		}
		if p.From(call.X(), packages...) {
			return true
		}
		isNamed := strs.IsCompound(call.CalledName()) || strings.HasSuffix(call.CalledName(), "push") || strings.HasSuffix(call.CalledName(), "pop")
		if isNamed && (program.Imports(call.File, packages...) || p.Declares(call.File, packages...)) {
			return !slices.ContainsFunc(messageCalls, func(other messageCall) bool { return p.From(call.X(), strings.Fields(other.packages)...) }) &&
				(p.Origin(call.X()) == "" || !strings.EqualFold(call.CalledName(), "SendMessage"))
		}
		if !isNamed && !words.Has(dotted(call.Receiver()), "producer", "consumer", "publisher", "subscriber", "channel", "ch", "queue", "redis", "nats", "nc", "kafka", "client", "sub", "pub") {
			return false
		}
		return slices.ContainsFunc(trail(p, program.Of(call.Receiver())), func(v program.Value) bool { return p.From(v.Expr, packages...) }) ||
			(p.Origin(call.X()) == "" || call.File.Language == "csharp") && program.Imports(call.File, packages...) // a using does not say which types it brings
	})
}

// topicsAt reads the first of some places that says anything.
func topicsAt(p *program.Program, call program.Value, places string) []topic {
	for place := range strings.FieldsSeq(places) {
		var found []topic
		if rest, ok := strings.CutPrefix(place, "^"); ok {
			for _, v := range trail(p, call.With(call.Receiver())) {
				if injected, ok := annotationOf(v.Expr, "InjectQueue"); ok {
					v = program.Of(injected)
				}
				if found == nil && v.IsCall() && v.Target() == nil {
					found = topicsAt(p, v, rest)
				}
			}
		} else if n, err := strconv.Atoi(place); err == nil {
			found = topicTexts(p, call.Argument(n), 0)
		} else {
			found = topicTexts(p, option(p, call, place), 0)
		}
		if found != nil {
			return found
		}
	}
	return nil
}

// annotationOf finds one on a parameter, or on the field that an expression names.
func annotationOf(e facts.Expr, name string) (facts.Expr, bool) {
	for _, a := range e.Args() {
		if e.Op() == facts.Param && a.CalledName() == name {
			return a, true
		}
	}
	a, ok := program.AnnotationOn(e.Target(), name)
	return a.Expr, ok
}

// topicTexts sees through what wraps a topic's name: a declared queue, a record, a pointer.
func topicTexts(p *program.Program, v program.Value, depth int) []topic {
	const maxDepth = 3 // q.method.queue
	found := where(texts(p, v), func(t topic) bool {
		return strings.Trim(t.found, "0123456789") != "" && !strings.ContainsAny(t.found, " \n")
	})
	if found != nil || depth == maxDepth {
		return found
	}
	for _, source := range p.Sources(v) {
		name := source.CalledName()
		switch {
		case source.Op() == facts.Member && slices.Contains([]string{"name", "queue", "method", "queuename"}, strings.ToLower(source.Name())), source.IsCall() && (name == "getName" || name == "getQueue"):
			found = append(found, topicTexts(p, source.With(map[bool]facts.Expr{true: source.Receiver(), false: source.X()}[source.IsCall()]), depth+1)...)
		case source.Op() == facts.Record && source.Pair("cmd").Ref != 0: // NestJS's pattern
			found = append(found, topicTexts(p, source.Argument(-1, "cmd"), depth+1)...)
		case source.IsCall() && source.Target() == nil && words.Has(name, "queue", "exchange", "topic", "record", "string", "literal", "partition"):
			found = append(found, topicTexts(p, source.Argument(0, "queue", "name", "value", "Topic"), depth+1)...)
		}
	}
	return found
}

// routingKeys reads "EXCHANGE + KEY": the key, or the exchange if there is none.
func routingKeys(p *program.Program, call program.Value, places string) []topic {
	exchange, key, _ := strings.Cut(places, "+")
	if call.CalledName() == "convertAndSend" && call.NumArgs() == 2 { // the second is the message
		key = ""
	}
	if keys := topicsAt(p, call, key); keys != nil {
		return keys
	}
	return topicsAt(p, call, exchange)
}

// subscribers lists the consumers that a call sets up.
func subscribers(p *program.Program) (all []consumer) {
	for _, m := range messageCalls {
		if m.role != consumes {
			continue
		}
		for _, call := range m.calls(p) {
			for _, c := range atSites(p, call, func(s site) (found []consumer, _ bool) {
				topics := topicsAt(s.Program, s.call, m.topic)
				if topics == nil && m.product == "RabbitMQ" { // a queue with no name is known by what is bound to it
					topics = boundBeside(s)
				}
				for _, topic := range topics {
					c := newConsumer(m.product, topic.found, s.call.Site().Place(), callback(p, s.call))
					c.named = topic.at
					found = append(found, c)
				}
				return found, found != nil
			}) {
				all = append(all, c.found)
			}
		}
	}
	return all
}

// boundBeside lists the routing keys of the bindings in the same function as a call.
func boundBeside(s site) (keys []topic) {
	for _, m := range messageCalls {
		if _, source, _ := strings.Cut(m.topic, "="); m.role == binds {
			for _, bind := range m.calls(s.Program) {
				if bind.File == s.call.File && bind.In().Named() == s.call.In().Named() {
					keys = append(keys, routingKeys(s.Program, s.call.With(bind), source)...)
				}
			}
		}
	}
	return keys
}

// callback is the function that a subscription is given, there or in the call that runs it, or else the function that polls.
func callback(p *program.Program, call program.Value) *facts.Symbol {
	function := func(v program.Value) *facts.Symbol {
		if h := p.Handler(v); h != nil && h.Kind.IsFunction() && !v.IsCall() || v.CalledName() == "bind" {
			return h
		}
		return nil
	}
	if h := function(option(p, call, "handleMessage", "on_message_callback", "cb")); h != nil {
		return h
	}
	for i := call.NumArgs() - 1; i >= 0; i-- {
		if h := function(call.With(call.Arg(i))); h != nil {
			return h
		}
	}
	for _, run := range p.CallsOf("run") { // KafkaJS
		if run.File == call.File && run.Ref > call.Ref && dotted(run.Receiver()) == dotted(call.Receiver()) {
			if h := function(option(p, call.With(run), "eachMessage", "eachBatch")); h != nil {
				return h
			}
		}
	}
	if call.File.Language == "python" { // Paho
		for e := range call.File.All() {
			if e.Op() == facts.Assign && e.X().Name() == "on_message" {
				return cmp.Or(function(call.With(e.Arg(0))), p.In(call.Site()))
			}
		}
	}
	for _, poll := range p.CallsOf("Consume", "poll", "ReadMessage", "FetchMessage") {
		if poll.File == call.File && poll.Target() == nil && call.Site() == call.Expr && dotted(poll.Receiver()) == dotted(call.Receiver()) {
			return p.In(poll)
		}
	}
	return p.In(call.Site())
}

// annotatedConsumers lists listeners and tasks.
func annotatedConsumers(p *program.Program) (all []consumer) {
	for _, m := range listeners {
		if !p.Uses(strings.Fields(m.packages)...) {
			continue
		}
		for _, a := range p.Annotated(strings.Fields(m.names)...) {
			topics := values(topicsAt(p, program.Of(a.Expr), m.topic))
			for _, binding := range p.Items(program.Of(a.Pair("bindings"))) {
				topics = append(topics, values(topicsAt(p, binding, "key value"))...)
			}
			if topics == nil && a.Name == "StreamListener" { // Sink.INPUT
				topics = []string{strings.ToLower(strs.LastPart(dotted(program.Of(a.Expr).Argument(0, "value", "target").Expr)))}
			}
			for _, topic := range topics {
				all = append(all, newConsumer(m.product, topic, a.Place(), handlerIn(p, a.On)))
			}
		}
	}
	if p.Uses("org.springframework.cloud.stream") || slices.ContainsFunc(p.Index.Modules, func(m facts.Module) bool {
		return slices.ContainsFunc(m.Requires, func(name string) bool {
			return strings.Contains(name, "spring-cloud-st") && strings.Contains(name, "stream")
		})
	}) {
		for _, a := range p.Annotated("Bean") {
			if result := a.File.Expr(a.On.Type); p.From(result.Bare(), "java.util.function.Consumer", "java.util.function.Function") {
				all = append(all, newConsumer("", a.On.Name+"-in-0", a.Place(), a.On))
			}
		}
	}
	if packages := strings.Fields(taskPackages); p.Uses(packages...) {
		for _, a := range p.Annotated(strings.Fields(taskAnnotations)...) {
			if origin := p.Origin(a.Expr); program.IsUnder(origin, packages...) || origin == "" && words.Has(dotted(a.Callee())+" "+dotted(a.Expr), "celery", "app") {
				all = append(all, newTask(p, a))
			}
		}
		all = append(all, wrappedTasks(p, packages)...)
	}
	return all
}

func newTask(p *program.Program, a program.Annotation) consumer {
	c := newConsumer("", cmp.Or(p.Text(program.Of(a.Pair("name"))), a.On.Name), a.Place(), a.On)
	c.task, c.topics = a.On, append(c.topics, "*."+a.On.Name)
	return c
}

// wrappedTasks lists the functions under a decorator of the project's own, which hands them to the library's.
func wrappedTasks(p *program.Program, packages []string) (all []consumer) {
	seen := map[*facts.Symbol]bool{}
	for _, call := range p.CallsOf(strings.Fields(taskAnnotations)...) {
		decorator := call.In()
		for decorator != nil && decorator.Parent != nil && decorator.Parent.Kind.IsFunction() {
			decorator = decorator.Parent
		}
		if decorator == nil || seen[decorator] || !p.From(call.X(), packages...) {
			continue
		}
		seen[decorator] = true
		for _, a := range p.Annotated(decorator.Name) {
			if a.Target() == decorator {
				all = append(all, newTask(p, a))
			}
		}
	}
	return all
}

// handlerIn is a function itself, or the method by which a class takes its messages.
func handlerIn(p *program.Program, s *facts.Symbol) *facts.Symbol {
	if !s.Kind.IsType() {
		return s
	}
	for _, m := range p.Linker(s.File).Members(s) {
		if _, ok := program.AnnotationOn(m, "Process", "RabbitHandler", "KafkaHandler"); ok {
			return m
		}
	}
	for name := range strings.FieldsSeq("perform handle HandleAsync consume ConsumeAsync process __invoke") {
		if m := method(p, s, name); m != nil {
			return m
		}
	}
	return s
}

// inheritingConsumers lists the classes of jobs, and the handlers of a message's type.
func inheritingConsumers(p *program.Program) (all []consumer) {
	for _, f := range p.Files {
		if f.Language != "csharp" && f.Language != "ruby" && f.Language != "php" {
			continue
		}
		for _, typ := range f.Symbols {
			if typ.Bases == 0 || typ.Kind != facts.Class {
				continue
			}
			for _, base := range f.Exprs(typ.Bases) {
				if base.Op() == facts.Generic && base.Arg(0).Op() != facts.TypeParam && slices.Contains(strings.Fields(typedBases), strs.LastPart(dotted(base))) {
					c := newConsumer("", strs.LastPart(dotted(base.Arg(0))), typ.Place(), handlerIn(p, typ))
					c.typed = true
					all = append(all, c)
				}
			}
			if f.Language == "csharp" {
				continue
			}
			if _, outside := p.Linker(f).Bases(typ); slices.ContainsFunc(outside, isTaskBase) {
				if c := newConsumer("", typ.Name, typ.Place(), handlerIn(p, typ)); c.Handler != typ {
					if c.task, c.topics = typ, nil; f.Language == "ruby" && p.Uses("sidekiq", "resque") {
						c.product = "Redis"
					}
					all = append(all, c)
				}
			}
		}
	}
	return all
}

func isTaskBase(origin string) bool {
	name := "." + strings.Join(identifiers(origin), ".")
	return slices.ContainsFunc(strings.Fields(taskBases), func(base string) bool { return strings.HasSuffix(name, "."+base) })
}
