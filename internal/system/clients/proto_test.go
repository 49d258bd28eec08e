package clients

import (
	"reflect"
	"testing"
)

const sampleProto = "\ufeffsyntax = 'proto3';\r\n// service Old { rpc Gone (A) returns (B); }\nmessage M { string service = 1; string rpc = 2; }\n" +
	"service Cart {\n option (x) = \"rpc No(\";\n rpc Get (A) returns (stream B) { option (y) = { get: \"/v1/*\" }; }\n /* rpc Off(A) */ rpc\nPut(A) returns (B);\n}"

func TestParseProto(t *testing.T) {
	got := rpcServices{}
	got.parse(sampleProto)
	if want := (rpcServices{"Cart": {"Get", "Put"}}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func FuzzParseProto(f *testing.F) {
	f.Add(sampleProto)
	f.Fuzz(func(t *testing.T, text string) {
		services := rpcServices{}
		services.parse(text)
		for service, methods := range services {
			for _, method := range methods {
				if service == "" || method == "" {
					t.Errorf("an empty name: %q.%q", service, method)
				}
			}
		}
	})
}

func TestTopicFits(t *testing.T) {
	for _, c := range []struct {
		pattern, topic string
		want           bool
	}{
		{"order.*", "order.paid", true}, {"order.*", "order.paid.late", false}, {"order.>", "order.paid.late", true}, {"order.>", "order", false},
		{"order.#", "order", true}, {"room/+/heat", "room/1/heat", true}, {"order", "orders", false}, {"", "", false}, {"{a}.paid", "order.paid", false},
	} {
		if got := topicFits(c.pattern, c.topic); got != c.want {
			t.Errorf("%q and %q: got %v", c.pattern, c.topic, got)
		}
	}
}
