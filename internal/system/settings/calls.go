package settings

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/link"
	"omm/internal/system/program"
	"omm/internal/words"
)

// getters are the outside calls that take a setting's name first, by the packages that they come from and their names.
var getters = []struct {
	kind            facts.SettingKind
	packages, names string
	fallback        int // the place of the default, or -1
}{
	{facts.Env, `os syscall`, `Getenv LookupEnv getenv`, 1},
	{facts.Env, `os.environ ENV Deno.env env-var`, `get fetch setdefault`, 1},
	{facts.Env, `System java.lang.System getenv secure_getenv std stdlib`, `getenv secure_getenv`, -1},
	{facts.Env, `System.getenv java.lang.System.getenv`, `get getOrDefault`, 1},
	{facts.Env, `Environment System.Environment Vapor.Environment`, `GetEnvironmentVariable get`, -1},
	{facts.Env, `std.env dotenv dotenvy`, `var var_os`, -1},
	{facts.Env, `env Illuminate.Support.Env`, `env get`, 1},
	{facts.Env, `environ.Env environs`, `str bool int float list tuple dict json url path db db_url cache cache_url email_url`, -1},
	{facts.ConfigKey, `github.com/spf13/viper github.com/knadh/koanf`,
		`Get GetString GetBool GetInt GetInt32 GetInt64 GetUint GetFloat64 GetDuration GetTime GetStringSlice GetIntSlice GetStringMap GetStringMapString IsSet SetDefault`, 1},
	{facts.ConfigKey, `org.springframework.core.env System java.lang.System`, `getProperty getRequiredProperty`, 1},
	{facts.ConfigKey, `@nestjs/config config convict nconf`, `get getOrThrow`, 1},
	{facts.ConfigKey, `flask.current_app.config flask.Flask().config flask.Flask.config`, `get`, 1},
	{facts.ConfigKey, `config Illuminate.Support.Facades.Config`, `config get`, 1},
}

func (r *reader) readCalls() {
	for _, rule := range getters {
		packages := strings.Fields(rule.packages)
		for _, call := range r.CallsOf(strings.Fields(rule.names)...) {
			if _, done := r.values[call]; done || !r.mayBeName(call.Arg(0)) || call.Target() != nil && call.Target().Kind.IsFunction() || !r.From(call.X(), packages...) {
				continue
			}
			r.readKey(rule.kind, call, call.Arg(0), program.Of(call).Argument(rule.fallback, "default").Expr)
		}
	}
	r.readEnvObjects()
	for _, call := range r.CallsOf("BindEnv") {
		for i := min(1, call.NumArgs()-1); i > 0 && i < call.NumArgs() && r.From(call.X(), "github.com/spf13/viper"); i++ {
			r.readKey(facts.Env, call, call.Arg(i), call.Arg(-1))
		}
	}
}

// readEnvObjects reads the calls of an object that stands for the environment, as in env("DEBUG") and config("PORT", default=80).
func (r *reader) readEnvObjects() {
	packages := []string{"environ", "environs", "decouple", "starlette.config"}
	if !r.Uses(packages...) {
		return
	}
	for _, call := range r.CallsOf("env", "config") {
		if r.From(call.X(), packages...) {
			r.readKey(facts.Env, call, call.Arg(0), call.Pair("default"))
		}
	}
	for _, call := range r.CallsOf("db", "db_url") {
		if v := program.Of(call); v.Argument(0).Ref == 0 && r.From(call.X(), "environ") {
			r.suggest(r.read(facts.Env, "DATABASE_URL", call), v.Argument(-1, "default"))
		}
	}
}

// mayBeName spares most calls the question of where they come from.
func (r *reader) mayBeName(key facts.Expr) bool {
	return key.Op() == facts.String && isName(key.Name()) || slices.Contains([]facts.Op{facts.Name, facts.Member, facts.Param, facts.Local, facts.Concat, facts.Element, facts.Call}, key.Op())
}

// readKey notes what an expression reads. If the key is a parameter, the settings are those that the callers name.
func (r *reader) readKey(kind facts.SettingKind, e, key, fallback facts.Expr) {
	for _, c := range r.Cases(program.Of(e), key) {
		names, site := r.Texts(c.With(key)), c.Site()
		for _, name := range names {
			kind := kind
			if kind == facts.ConfigKey && e.File.Language != "python" {
				kind = kindOfKey(name)
			}
			if site == e && len(names) == 1 {
				r.suggest(r.read(kind, name, e), c.With(fallback))
				continue
			}
			s := r.add(kind, name, site.Place())
			s.Reads, r.keys[e], r.sites[site] = append(s.Reads, site), key, s
			r.suggest(s, c.With(fallback))
			if site != e && site.IsCall() && site.Target() != nil {
				r.readWrapper(s, site)
			}
		}
	}
}

// readWrapper takes the default, and the place that is filled, from a call of the project's own function.
func (r *reader) readWrapper(s *facts.Setting, call facts.Expr) {
	wrapper := cmp.Or(r.Linker(call.File).Runs(call), call.Target())
	for _, param := range wrapper.File.Exprs(wrapper.Params) {
		given := link.Argument(call, param)
		if given.Ref == 0 {
			given = param.Arg(0)
		}
		if isDefault(param.Name()) || returns(wrapper, param) {
			if r.Text(program.Of(given)) != s.Name {
				r.suggest(s, program.Of(given))
			}
		} else if wrapper.File.Language == "go" && strings.Contains(wrapper.Signature, param.Name()+" *") && r.Linker(call.File).TypeOf(given) == nil {
			r.fill(s, given)
		}
	}
}

func isDefault(name string) bool { return words.Has(name, "default", "def", "fallback", "dflt") }

func returns(function *facts.Symbol, param facts.Expr) bool {
	for _, arm := range function.File.Expr(function.Value).Args() {
		if arm == param {
			return function.File.Expr(function.Value).Op() == facts.Either
		}
	}
	return false
}
