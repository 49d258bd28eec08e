package clients

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
	"omm/internal/system/deploy"
	"omm/internal/system/program"
	"omm/internal/words"
)

// joinMessages links consumers and producers to their broker, and gives each message the consumers that it sets off.
func (j *joiner) joinMessages() {
	consumers := slices.Clone(consumersOf(j.Program))
	bindings := map[string][]string{}
	for _, m := range messageCalls {
		if queue, source, _ := strings.Cut(m.topic, "="); m.role == binds {
			for _, call := range m.calls(j.Program) {
				for _, name := range values(topicsAt(j.Program, program.Of(call), queue)) {
					bindings[name] = append(bindings[name], values(routingKeys(j.Program, program.Of(call), source))...)
				}
			}
		}
	}
	for i, c := range consumers {
		runners := where(j.deployment.ServicesOf(c.File), func(s *facts.Service) bool { return j.mayRun(s, c.named) })
		if runners != nil {
			c.Service = runners[0].Name
		}
		for _, s := range runners { // of those that share its code, a worker runs it
			if words.Has(s.Name, "worker", "celery", "celeryworker", "sidekiq", "consumer", "queue", "horizon") && !words.Has(s.Name, "beat", "flower") {
				c.Service = s.Name
				break
			}
		}
		from := cmp.Or(j.services[c.Service], &facts.Service{})
		consumers[i].topics = nil
		for _, topic := range c.topics {
			for _, topic := range append([]string{topic}, bindings[topic]...) {
				consumers[i].topics = append(consumers[i].topics, j.destination(from, topic))
			}
		}
		if broker := j.broker(from, c.product); broker != nil {
			j.link(from, broker, "queue", c.Place, c.Name)
		}
	}
	for _, m := range messageCalls {
		if m.role != publishes {
			continue
		}
		for _, call := range m.calls(j.Program) {
			found := atSites(j.Program, call, func(s site) ([]topic, bool) {
				topics := routingKeys(s.Program, s.call, m.topic)
				_, key, isRouted := strings.Cut(m.topic, "+")
				return topics, topics != nil && (!isRouted || s.call.Site() != call || topicsAt(s.Program, s.call, key) != nil) // a caller may know the key
			})
			if found == nil && j.From(call.X(), strings.Fields(m.packages)...) && m.product != "Redis" && call.CalledName() != "SendMessage" {
				found = []sited[topic]{{at: call}}
			}
			for _, message := range found {
				for _, from := range where(j.runners(message.at), func(s *facts.Service) bool { return j.mayRun(s, message.found.at) }) {
					sent := j.destination(from, message.found.found)
					reached := where(consumers, func(c consumer) bool {
						return (c.product == m.product || c.product == "" || m.product == "") && slices.ContainsFunc(c.topics, func(pattern string) bool { return topicFits(pattern, sent) })
					})
					if reached != nil || m.names != listPushes {
						j.publish(from, message.at, m.product, topicName(message.found.found), reached)
					}
				}
			}
		}
	}
	j.joinTasks(consumers)
	j.joinTypedMessages(where(consumers, func(c consumer) bool { return c.typed }))
}

// mayRun is false if an expression is only other services'. Shared code is given its topics by all of them.
func (j *joiner) mayRun(s *facts.Service, e facts.Expr) bool {
	if e.Ref == 0 {
		return true
	}
	runners := j.deployment.ServicesOf(e.File.Path)
	return len(runners) == 0 || slices.Contains(runners, s)
}

// destination is a topic as the broker knows it: with the values of settings, and through Spring Cloud Stream's bindings.
func (j *joiner) destination(of *facts.Service, topic string) string {
	topic = cmp.Or(j.setting(of, "spring.cloud.stream.bindings."+topic+".destination").Value, j.expand(of, topic))
	if strings.Contains(topic, "://") {
		return topic[strings.LastIndexByte(topic, '/')+1:]
	}
	return topic
}

// topicFits knows the wildcards of AMQP, NATS, MQTT and Redis. "*.task" is also a task under any module.
func topicFits(pattern, topic string) bool {
	if pattern == topic || topic == "" {
		return topic != ""
	}
	if !strings.ContainsAny(pattern, "*>#+{") {
		return false
	}
	isSeparator := func(r rune) bool { return r == '.' || r == '/' || r == ':' }
	want, got := strings.FieldsFunc(pattern, isSeparator), strings.FieldsFunc(topic, isSeparator)
	for i, part := range want {
		if part == ">" || part == "#" {
			return i < len(got) || part == "#"
		}
		if i >= len(got) || part != got[i] && part != "*" && part != "+" && (i == 0 || !program.IsUnknown(part)) {
			return len(want) == 2 && want[0] == "*" && want[1] == strs.LastPart(topic)
		}
	}
	return len(want) == len(got)
}

// broker is the service through which another's messages go, or nil. With no product, it is the queue that it is linked to, or else its Redis.
func (j *joiner) broker(from *facts.Service, product string) *facts.Service {
	if product != "" {
		return j.instance(from, product)
	}
	for _, to := range j.system.Services {
		if to.Kind == facts.Queue && to.Product != "MQTT" && to.Product != "Amazon SQS" && j.isLinked(from, to.Name) { // those two are used through their own clients
			return to
		}
	}
	return j.linked(from, "Redis")
}

// publish notes a message. Where no broker is known, the link leads to the consumers themselves.
func (j *joiner) publish(from *facts.Service, call facts.Expr, product, topic string, reached []consumer) {
	effect, broker := facts.Effect{Kind: facts.Publishes, Name: topic}, j.broker(from, product)
	for _, c := range reached {
		effect.Entries = append(effect.Entries, c.Entry)
		if broker == nil && !slices.Contains(j.deployment.ServicesOf(c.File), from) {
			j.link(from, j.services[c.Service], "queue", call.Place(), topic)
		}
	}
	if broker != nil {
		effect.Service = broker.Name
		j.link(from, broker, cmp.Or(map[bool]string{true: "queue"}[reached != nil], deploy.Via(broker)), call.Place(), topic)
	}
	j.addEffect(call, effect)
}

// joinTasks finds the calls that put a task or a job in its queue.
func (j *joiner) joinTasks(consumers []consumer) {
	tasks := map[*facts.Symbol]consumer{}
	for _, c := range consumers {
		if c.task != nil {
			tasks[c.task] = c
		}
	}
	if len(tasks) == 0 {
		return
	}
	for _, call := range j.CallsOf(strings.Fields(taskCalls)...) {
		named := call.Receiver()
		if named.IsCall() && named.CalledName() == "set" { // Job.set(wait: 5).perform_later
			named = named.Receiver()
		} else if named.Ref == 0 && call.Arg(0).Op() == facts.New { // dispatch(new Job)
			named = call.Arg(0).X()
		}
		if c, ok := tasks[named.Target()]; ok {
			for _, from := range j.runners(call) {
				j.publish(from, call, c.product, c.Name, []consumer{c})
			}
		}
	}
}

// joinTypedMessages finds the calls that publish a message of a type that is handled. Each service may declare the type anew, so its name decides.
func (j *joiner) joinTypedMessages(handlers []consumer) {
	if len(handlers) == 0 {
		return
	}
	for _, call := range j.CallsOf(strings.Fields(typedCalls)...) {
		for _, message := range atSites(j.Program, call, func(s site) (names []string, _ bool) {
			candidates := []string{dotted(call.X().Arg(0))}
			for _, v := range s.Sources(s.call.Argument(0)) {
				candidates = append(candidates, dotted(statedType(v.Expr)))
			}
			for _, name := range candidates {
				if name = strs.LastPart(name); slices.ContainsFunc(handlers, func(c consumer) bool { return c.Name == name }) {
					names = append(names, name)
				}
			}
			return names, names != nil
		}) {
			for _, from := range j.runners(message.at) {
				j.publish(from, message.at, "", message.found, where(handlers, func(c consumer) bool { return c.Name == message.found }))
			}
		}
	}
}

// exchangesMessages reports whether any call publishes to a product or takes from it.
func (j *joiner) exchangesMessages(product string) bool {
	return slices.ContainsFunc(messageCalls, func(m messageCall) bool { return m.product == product && len(m.calls(j.Program)) > 0 })
}
