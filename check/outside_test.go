package check

import (
	"fmt"
	"strings"
	"testing"

	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/evidence"
	"omm/internal/index/indextest"
)

var billing = map[string]string{
	"go.mod":          "module shop\n\nrequire github.com/Acme/mail v1.0.0\n",
	"schema.sql":      "CREATE TABLE invoices (id int);\n",
	"billing/bill.go": "package billing\n\nimport \"database/sql\"\n\ntype Book struct{}\n\nfunc Bill(db *sql.DB) { db.Exec(\"INSERT INTO invoices (id) VALUES (1)\") }\n\nfunc (Book) Close() {}\n",
	"app/app.go":      "package app\n\nimport \"shop/billing\"\n\nfunc Book() billing.Book { return billing.Book{} }\n",
	"jobs/close.go":   "package jobs\n\nimport \"shop/app\"\n\nfunc Run() { app.Book().Close() }\n",
	"web/list.go": "package web\n\nimport (\n\t\"database/sql\"\n\t\"github.com/Acme/mail/smtp\"\n)\n\nfunc List(db *sql.DB) {\n\tsmtp.Send()\n" +
		"\tdb.Query(\"SELECT id FROM invoices\")\n\tdb.Exec(\"DELETE FROM invoices\")\n}\n",
	"site/page.php": "<?php\nuse Illuminate\\Support\\Facades\\DB;\nDB::select();\n",
	"compose.yaml":  "services:\n  front:\n    build: web\n    depends_on: [db]\n  db:\n    image: postgres\n",
}

func TestRulesBeyondImports(t *testing.T) {
	ix := indextest.Build(t, billing)
	for rule, want := range map[string]string{
		`forbid: {from: ["**", "!billing/"], to: pkg:database/sql}`: "error forbidden-dependency web/list.go:4",
		`forbid: {from: web/, to: pkg:github.com/acme/mail}`:        "error forbidden-dependency web/list.go:5",
		`forbid: {from: web/, to: [pkg:database, "!pkg:*/sql"]}`:    "",
		`forbid: {from: web/, to: pkg:data}`:                        "",
		`forbid: {from: ["**", "!billing/"], to: writes:invoices}`:  "error forbidden-table web/list.go:11",
		`forbid: {from: web/, to: table:invoices}`:                  "error forbidden-table web/list.go:10; error forbidden-table web/list.go:11",
		`forbid: {from: billing/, to: reads:invoices}`:              "",
		`forbid: {from: web/, to: table:invoice}`:                   "error bad-rule .omm/config.yaml:2",
		`forbid: {from: service:front, to: service:db}`:             "error forbidden-link compose.yaml:4",
		`forbid: {from: service:db, to: "service:*"}`:               "",
		`forbid: {from: service:frnt, to: service:db}`:              "error bad-rule .omm/config.yaml:2",
		`forbid: {from: web/, to: service:db}`:                      "error bad-rule .omm/config.yaml:2",
		`forbid: {from: pkg:os, to: web/}`:                          "error bad-rule .omm/config.yaml:2",
		`forbid: {from: site/, to: pkg:Illuminate\Support}`:         "error forbidden-dependency site/page.php:2",
		`forbid: {from: site/, to: pkg:Illuminate\Sup}`:             "",
		`forbid: {from: web/, to: "pkg:[sql"}`:                      "error bad-rule .omm/config.yaml:2",
		`forbid: {from: web/, to: "pkg:"}`:                          "error bad-rule .omm/config.yaml:2",
		`forbid: {from: web/, to: "!pkg:os"}`:                       "error bad-rule .omm/config.yaml:2",
		`forbid: {from: web/, to: "!table:invoices"}`:               "error bad-rule .omm/config.yaml:2",
		`forbid: {from: "!service:db", to: service:db}`:             "error bad-rule .omm/config.yaml:2",
		// jobs only calls a method of a value that app hands it.
		`forbid: {from: jobs/, to: billing/}`: "",
		`layers: [billing/, jobs/]`:           "",
	} {
		m := store.FromFiles(map[string][]byte{archmap.ConfigFile: []byte("rules:\n- " + rule + "\n  reason: x\n")})
		var got []string
		for _, f := range Run(evidence.Join(m, ix)) {
			got = append(got, fmt.Sprintf("%s %s %s:%d", f.Level, f.Rule, f.File, f.Line))
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%s: got %q, want %q", rule, got, want)
		}
	}
}

func TestMistypedRulesLeaveTheBaselineAlone(t *testing.T) {
	m := store.FromFiles(map[string][]byte{archmap.ConfigFile: []byte("rulez:\n- forbid: {from: app/, to: billing/}\n  reason: x\n")})
	if _, err := Accept(t.TempDir(), evidence.Join(m, indextest.Build(t, billing))); err == nil || !strings.Contains(err.Error(), "fix the rule") {
		t.Error(err)
	}
}
