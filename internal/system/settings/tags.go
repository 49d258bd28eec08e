package settings

import (
	"cmp"
	"reflect"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/strs"
	"omm/internal/system/program"
	"omm/internal/words"
)

// tag is the first part of the first of some keys in a Go field's tag. A default is taken whole.
func tag(field *facts.Symbol, keys ...string) string {
	for _, a := range field.File.Exprs(field.Annotations) {
		for _, key := range keys {
			if value := reflect.StructTag(a.Name()).Get(key); strings.HasSuffix(key, "efault") && value != "" {
				return value
			} else if value != "" {
				return strs.Before(value, ",")
			}
		}
	}
	return ""
}

// readTags reads the Go structs that a library fills.
func (r *reader) readTags() {
	for _, call := range r.CallsOf("Process", "MustProcess") {
		if r.From(call.X(), "github.com/kelseyhightower/envconfig") {
			r.bindFields(binding{facts.Env, "_", envconfigName}, r.Linker(call.File).TypeOf(call.Arg(1)), strings.ToUpper(r.Text(program.Of(call.Arg(0)))))
		}
	}
	for _, call := range r.CallsOf("Unmarshal", "UnmarshalExact", "UnmarshalKey") {
		if !r.Uses("github.com/spf13/viper") || !r.From(call.X(), "github.com/spf13/viper") {
			continue
		}
		prefix, into := "", call.Arg(0)
		if call.CalledName() == "UnmarshalKey" {
			prefix, into = r.Text(program.Of(into)), call.Arg(1)
		}
		name := func(field *facts.Symbol) string {
			return cmp.Or(tag(field, "mapstructure"), strings.ToLower(field.Name))
		}
		r.bindFields(binding{facts.ConfigKey, ".", name}, r.Linker(call.File).TypeOf(into), prefix)
	}
	for _, f := range r.Files {
		if f.Language == "go" && strs.ContainsAny(f.Text, `env:"`, `long:"`) {
			r.readTagged(f)
		}
	}
}

func envconfigName(field *facts.Symbol) string {
	name := field.Name
	if tag(field, "ignored") == "true" {
		return "-"
	} else if tag(field, "split_words") == "true" {
		name = words.Snake(name)
	}
	return strings.ToUpper(cmp.Or(tag(field, "envconfig"), name))
}

// readTagged reads the fields whose tags name a variable or a flag.
func (r *reader) readTagged(f *facts.File) {
	prefixes := map[*facts.Symbol][]string{}
	for _, field := range f.Symbols {
		if prefix := cmp.Or(tag(field, "envPrefix", "env-prefix"), envOption(field, "prefix")); prefix != "" {
			prefixes[r.typeOf(field)] = append(prefixes[r.typeOf(field)], prefix)
		}
	}
	common := r.commonPrefix(f)
	for _, field := range f.Symbols {
		var found []*facts.Setting
		if name := tag(field, "long"); name != "" {
			found = append(found, r.add(facts.Flag, name, field.Place()))
		}
		if name := tag(field, "env"); name != "" && prefixes[field.Parent] == nil {
			found = append(found, r.add(facts.Env, common+name, field.Place()))
		} else if name != "" {
			for _, prefix := range prefixes[field.Parent] {
				found = append(found, r.add(facts.Env, common+prefix+name, field.Place()))
			}
		}
		for _, s := range found {
			setDefault(s, cmp.Or(tag(field, "envDefault", "env-default", "default"), envOption(field, "default")))
			r.bind(s, field)
		}
	}
}

// envOption is one that follows the name in a tag such as env:"PORT,default=80".
func envOption(field *facts.Symbol, option string) string {
	for _, a := range field.File.Exprs(field.Annotations) {
		if _, value, ok := strings.Cut(reflect.StructTag(a.Name()).Get("env"), option+"="); ok {
			return strs.Before(value, ",")
		}
	}
	return ""
}

// commonPrefix is the one that a file's package has its library put before all names.
func (r *reader) commonPrefix(f *facts.File) string {
	for _, call := range r.CallsOf("PrefixLookuper", "Options") {
		if paths.Dir(call.File.Path) == paths.Dir(f.Path) && r.From(call.X(), "github.com/sethvargo/go-envconfig", "github.com/caarlos0/env") {
			return r.Text(program.Of(call).Argument(0, "Prefix"))
		}
	}
	return ""
}
