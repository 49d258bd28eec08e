package words

import (
	"slices"
	"strings"
	"testing"
)

func TestSplit(t *testing.T) {
	for name, want := range map[string]string{
		"parseHTTPHeader_v2": "parse HTTP Header v2", "utf8ID": "utf8 ID", "S3Client": "S3 Client", "E2E_TESTS": "E2E TESTS",
		"userIDs": "user IDs", "URLsOf": "URLs Of", "listAPIs": "list APIs", "URLIsValid": "URL Is Valid", "IPv6Addr": "IPv6 Addr",
		"cafe\u0301Menu": "cafe\u0301 Menu", "用户Service": "用户 Service", "__init__": "init", "": "",
	} {
		if got := strings.Join(slices.Collect(Split(name)), " "); got != want {
			t.Errorf("%s gives %q, want %q", name, got, want)
		}
	}
}

func TestForms(t *testing.T) {
	for _, c := range [][2]string{
		{Snake("UserIDs"), "user_ids"}, {Kebab("maxRetryCount"), "max-retry-count"}, {Fold("Order.API"), Fold("order_api")},
		{Capital("élan"), "Élan"}, {Capital(""), ""}, {Plural("order_person"), "order_people"}, {Singular("categories"), "category"},
		{Root("tools"), "tool"}, {Root("crc64"), "crc"}, {Root("class"), "class"}, {Root("s3"), "s3"}, {Root("dns"), "dns"},
		{Stem("parser"), Stem("parsing")}, {Stem("logged"), "log"}, {Stem("sent"), "send"}, {Stem("user"), "user"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestSentences(t *testing.T) {
	for _, cut := range []string{
		"Reads a file, e.g. a page. |It may fail.", "Calls `a. b` twice. |Then stops.", "A stray ` mark. |Next.",
		"Is it valid? |Tells so.", "Tells whether valid? holds, or a ? B : C.", "保存する。|読む。",
		"1. Open it. |Wait.\n|2. Close it.", "Tries 3. |Then fails.", "See v1.2 of main.go",
	} {
		text := strings.ReplaceAll(cut, "|", "")
		if got := strings.Join(slices.Collect(Sentences(text)), "|"); got != cut {
			t.Errorf("got %q, want %q", got, cut)
		}
		want, _, _ := strings.Cut(cut, "|")
		if got, _ := FirstSentence(text); got != strings.TrimSpace(want) {
			t.Errorf("the first of %q is %q", text, got)
		}
	}
}
