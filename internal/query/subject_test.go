package query

import (
	"fmt"
	"testing"

	"omm/internal/index/indextest"
)

func TestANameMeansTheCodeThatRuns(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"go.mod":            "module app\n",
		"main.go":           "package main\nfunc main() {}\n",
		".github/check.py":  "def main(): pass\n",
		"model/auth.go":     "package model\ntype Auth interface{ Check() }\n",
		"domain/auth.go":    "package domain\ntype Auth struct{}\nfunc (Auth) Check() {}\n",
		"native/server.h":   "void set(int);\n",
		"native/commands.c": "#include \"server.h\"\nvoid set(int n) {}\n",
	})
	for name, want := range map[string]string{"main": "[main.go#main]", "Auth.Check": "[domain/auth.go#Auth.Check]", "set": "[native/commands.c#set]"} {
		if s, err := FindInCode(ix, name); err != nil || fmt.Sprint(addresses(s.Symbols)) != want {
			t.Errorf("%s is %v (%v), want %s", name, addresses(s.Symbols), err, want)
		}
	}
}
