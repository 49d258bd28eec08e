package entries

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
	"omm/internal/system/program"
)

// last stands for the place of a call's last argument, and none for an argument that it does not have.
const last, none = -2, -1

// registrations are the calls that are given a handler, by the packages that they come from and their names.
// PHP's are spelled both as imports and as origins.
var registrations = []struct {
	kind            facts.EntryKind
	packages, names string
	name, handler   int // the places of the arguments. That of a job's name is its schedule.
}{
	{facts.IPC, `electron`, `handle handleOnce on once`, 0, 1},
	{facts.Job, `github.com/robfig/cron`, `AddFunc AddJob`, 0, 1},
	{facts.Job, `github.com/go-co-op/gocron github.com/jasonlvhit/gocron`, `Do NewTask`, none, 0},
	{facts.Job, `node-cron node-schedule croner`, `schedule scheduleJob Cron`, 0, last},
	{facts.Job, `cron`, `CronJob`, 0, 1},
	{facts.Job, `apscheduler flask_apscheduler schedule`, `add_job do`, none, 0},
	{facts.Job, `celery`, `add_periodic_task`, none, 1},
	{facts.Job, `Illuminate\Console Illuminate\Support\Facades\Schedule Illuminate.Console.Scheduling Illuminate.Support.Facades.Schedule`, `command job call exec`, 0, 0},
	{facts.CLICommand, `Illuminate\Support\Facades\Artisan Illuminate.Support.Facades.Artisan`, `command`, 0, 1},
}

func (f *finder) registered() {
	for _, rule := range registrations {
		for _, call := range f.outsideCalls(strings.Fields(rule.packages), strings.Fields(rule.names)...) {
			if rule.kind == facts.IPC && !strs.ContainsAny(f.Origin(call.X()), ".ipcMain.", ".ipc.") {
				continue
			}
			at := rule.handler
			if at == last {
				at = call.NumArgs() - 1
			}
			for _, c := range f.Cases(program.Of(call), call.Arg(rule.name)) {
				name := f.Text(c.Argument(rule.name, "id"))
				handler := f.runs(f.Handler(c.Argument(at, "func", "onTick")), "Run", "handle", "__invoke")
				switch rule.kind {
				case facts.Job:
					if site := c.Site(); handler == nil || handler.File != call.File || site.File == call.File {
						f.addJob(name, site, handler)
					} else { // callers elsewhere give only its schedule
						f.addJob(name, call, handler)
					}
				case facts.CLICommand:
					f.add(rule.kind, "", firstWord(name), c.Site().Place(), handler)
				default:
					f.add(rule.kind, "", name, c.Site().Place(), handler)
				}
			}
		}
	}
}

// addJob names a job after its function, or else after its schedule or the function that sets it up.
func (f *finder) addJob(schedule string, at facts.Expr, handler *facts.Symbol) {
	if strings.Contains(schedule, "{") {
		schedule = ""
	}
	if handler != nil && (handler.Name != "" || schedule == "") {
		schedule = cmp.Or(handler.FullName, at.File.Path)
	}
	// A helper that schedules one function is one job, however many call it.
	if handler == nil || !slices.ContainsFunc(f.found, func(e *facts.Entry) bool { return e.Kind == facts.Job && e.Name == schedule && e.Handler == handler }) {
		f.add(facts.Job, "", schedule, at.Place(), handler)
	}
}

// tickers lists the functions of Go that run in a goroutine of their own and work at each tick.
func (f *finder) tickers() {
	for _, call := range f.outsideCalls([]string{"time"}, "Tick", "NewTicker") {
		loop := call.In()
		if loop != nil && loop.Name != "" && call.File.Language == "go" && slices.ContainsFunc(f.Callers(loop), startsGoroutine) {
			f.addJob("", call, loop)
		}
	}
}

func startsGoroutine(call facts.Expr) bool {
	return slices.ContainsFunc(call.Blocks(), func(at int) bool { return call.File.Blocks[at].Kind == facts.Async })
}

// joinScheduledCommands gives a job that runs one of the project's commands the handler of that command.
func (f *finder) joinScheduledCommands() {
	for _, job := range f.found {
		if job.Kind != facts.Job || job.Handler != nil {
			continue
		}
		if at := slices.IndexFunc(f.found, func(e *facts.Entry) bool { return e.Kind == facts.CLICommand && e.Name == firstWord(job.Name) }); at >= 0 {
			job.Handler = f.found[at].Handler
		}
	}
}

// annotations are those that make a function an entry, by the packages that its file imports.
var annotations = []struct {
	kind            facts.EntryKind
	packages, names string
}{
	{facts.Job, `org.springframework io.quarkus.scheduler io.micronaut.scheduling javax.ejb jakarta.ejb`, `Scheduled Schedule`},
	{facts.Job, `@nestjs/schedule`, `Cron Interval Timeout`},
	{facts.Job, `celery huey fastapi_utils fastapi_utilities`, `periodic_task db_periodic_task repeat_every`},
	{facts.Job, ``, `scheduled_job`}, // APScheduler's, on an object that another file may make
	{facts.CLICommand, `Symfony\Component\Console`, `AsCommand`},
	{facts.CLICommand, `nest-commander`, `Command`},
	{facts.GraphQL, `@nestjs/graphql type-graphql org.eclipse.microprofile.graphql`, `Query Mutation Subscription`},
	{facts.GraphQL, `org.springframework.graphql com.netflix.graphql.dgs`, `QueryMapping MutationMapping SubscriptionMapping SchemaMapping DgsQuery DgsMutation DgsSubscription`},
}

func (f *finder) annotated() {
	for _, rule := range annotations {
		packages := strings.Fields(rule.packages)
		for _, a := range f.Annotated(strings.Fields(rule.names)...) {
			if len(packages) > 0 && !program.Imports(a.File, packages...) {
				continue
			}
			switch rule.kind {
			case facts.Job:
				f.addJob("", a.Expr, a.On)
			case facts.CLICommand:
				f.add(rule.kind, "", strs.Before(f.givenName(a), "|"), a.Place(), f.runs(a.On, "execute", "__invoke", "handle", "run"))
			default:
				if method := operation(cmp.Or(f.Text(program.Of(a.Pair("typeName"))), a.Name)); method != "" {
					f.add(rule.kind, method, cmp.Or(f.givenName(a), a.On.Name), a.Place(), a.On)
				}
			}
		}
	}
	for _, a := range f.Annotated("command") {
		if a.File.Language == "rust" && (f.From(a.Expr, "tauri") || a.X().Name() == "tauri") {
			f.add(facts.IPC, "", a.On.Name, a.On.Place(), a.On)
		}
	}
}

// givenName is the name in an annotation's arguments or options, or "".
func (f *finder) givenName(a program.Annotation) string {
	v := program.Of(a.Expr)
	if options := v.Argument(a.NumArgs() - 1); options.Op() == facts.Record && options.Pair("name").Ref != 0 {
		v = options
	}
	return f.Text(v.Argument(0, "name", "value", "field"))
}

// beatSchedules reads Celery's table of periodic tasks, each of which names its function by a dotted path.
func (f *finder) beatSchedules() {
	if !f.Uses("celery") {
		return
	}
	for _, file := range f.Files {
		if file.Language != "python" || !strings.Contains(file.Text, "schedule") {
			continue
		}
		for e := range file.All() {
			if e.Op() == facts.Record && e.Pair("task").Ref != 0 && e.Pair("schedule").Ref != 0 {
				task := f.Text(program.Of(e.Pair("task")))
				f.add(facts.Job, "", task, e.Pair("task").Place(), f.celeryTask(task))
			}
		}
	}
}

func (f *finder) celeryTask(name string) *facts.Symbol {
	for _, a := range f.Annotated("task", "shared_task") {
		path := strings.ReplaceAll(strings.TrimSuffix(strings.TrimSuffix(a.File.Path, ".py"), "/__init__"), "/", ".") + "." + a.On.Name
		if strings.HasSuffix("."+path, "."+name) || a.Pair("name").Name() == name {
			return a.On
		}
	}
	return nil
}
