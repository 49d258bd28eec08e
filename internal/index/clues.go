package index

import (
	"slices"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/plain"
	"omm/internal/strs"
)

// Clue is a call that hints at a link which imports do not show.
type Clue struct {
	Kind  string `json:"kind"` // subprocess, route, http, queue or database
	Line  int    `json:"line"`
	Quote string `json:"quote"`
}

// The kinds of clue.
const (
	clueSubprocess = "subprocess"
	clueRoute      = "route"
	clueHTTP       = "http"
	clueQueue      = "queue"
	clueDatabase   = "database"
)

// cluesPerKind is how many clues of one kind a file keeps.
const cluesPerKind = 3

// clueCalls lists the calls that give a link away, in all languages at once. A call
// matches when its dotted name, as written or as imported, ends with the entry.
// "^" demands that nothing qualifies the call, and "/" that its first argument is a URL or its path.
var clueCalls = map[string]string{
	clueSubprocess: `exec.Command exec.CommandContext syscall.Exec os.StartProcess
		subprocess.run subprocess.call subprocess.check_call subprocess.check_output Popen os.system os.execv os.execvp
		create_subprocess_exec create_subprocess_shell open_process run_process
		^spawnSync ^execSync ^execFile ^execFileSync ^execa child_process.exec child_process.spawn child_process.fork child_process.execSync
		cp.exec cp.spawn Bun.spawn Deno.Command Command.new ProcessBuilder Process.Start ProcessStartInfo Process.spawn System.cmd
		Open3.capture2 Open3.capture3 Open3.popen3 ^popen ^posix_spawn ^execv ^execve ^execvp ^shell_exec ^proc_open Process.run Process.start`,
	clueRoute: `HandleFunc Handle/ GET/ POST/ PUT/ PATCH/ DELETE/ Get/ Post/ Put/ Patch/ Delete/ Route/ Mount/
		get/ post/ put/ patch/ delete/ route/ websocket/ add_url_rule add_api_route ^re_path ListenAndServe ListenAndServeTLS
		GetMapping PostMapping PutMapping PatchMapping DeleteMapping RequestMapping MapGet MapPost MapPut MapDelete HttpGet HttpPost
		Route.get Route.post Route.resource http.createServer https.createServer Bun.serve Deno.serve`,
	clueHTTP: `http.Get http.Post http.PostForm http.NewRequest http.NewRequestWithContext grpc.Dial grpc.NewClient
		^requests.get requests.post requests.put requests.patch requests.delete requests.request requests.Session
		httpx.get httpx.post httpx.request httpx.Client httpx.AsyncClient aiohttp.ClientSession urlopen insecure_channel websockets.connect
		^fetch window.fetch ^axios axios.get axios.post axios.put axios.patch axios.delete axios.create http.request https.request https.get
		^XMLHttpRequest ^WebSocket ^EventSource ^useFetch ^$fetch reqwest.get reqwest.Client.new HttpClient.newBuilder HttpClient.newHttpClient
		^RestTemplate WebClient.create ^OkHttpClient FeignClient client.GetAsync _client.GetAsync httpClient.GetAsync _httpClient.GetAsync PostAsync GetFromJsonAsync PostAsJsonAsync
		HTTP.get HTTP.post Faraday.new HTTParty.get curl_init curl_easy_init Http.get Http.post dataTask HTTPoison.get Req.get`,
	clueQueue: `KafkaProducer KafkaConsumer KafkaListener RabbitListener JmsListener ^Kafka kafka.NewReader kafka.NewWriter NewSyncProducer NewConsumerGroup
		amqp.Dial amqp.connect nats.Connect nats.connect basic_publish basic_consume basicPublish BasicPublish sendToQueue assertQueue QueueDeclare
		PublishWithContext ^Celery send_task apply_async perform_async perform_later convertAndSend kafkaTemplate.send producer.send producer.produce
		consumer.subscribe redis.publish redis.subscribe sqs.send_message sqs.receive_message SendMessageCommand ReceiveMessageCommand`,
	clueDatabase: `sql.Open sql.OpenDB sqlx.Connect sqlx.Open gorm.Open pgx.Connect pgxpool.New bolt.Open redis.NewClient mongo.Connect QueryContext QueryRowContext
		sqlite3.connect aiosqlite.connect psycopg.connect psycopg2.connect asyncpg.connect asyncpg.create_pool pymysql.connect create_engine create_async_engine
		cursor.execute MongoClient ^Redis redis.Redis redis.from_url redis.createClient mongoose.connect ^PrismaClient ^Sequelize ^drizzle ^knex
		mysql.createPool mysql.createConnection pg.Pool pool.query db.query indexedDB.open DriverManager.getConnection prepareStatement
		^SqlConnection ^NpgsqlConnection UseSqlServer UseNpgsql UseSqlite PgPool.connect Connection.open establish_connection ^PDO mysqli_connect
		sqlite3_open sqlite3_open_v2 PQconnectdb mysql_real_connect`,
}

type clueRule struct {
	kind, call      string
	bare, wantsPath bool
}

// clueRules holds the rules by the last name of their call.
var clueRules = sync.OnceValue(func() map[string][]clueRule {
	rules := map[string][]clueRule{}
	// Routes come last: requests.get("/x") is a client.
	for _, kind := range []string{clueSubprocess, clueHTTP, clueQueue, clueDatabase, clueRoute} {
		for call := range strings.FieldsSeq(clueCalls[kind]) {
			r := clueRule{kind: kind}
			call, r.bare = strings.CutPrefix(call, "^")
			r.call, r.wantsPath = strings.CutSuffix(call, "/")
			name := r.call[strs.WordStart(r.call, len(r.call)):]
			rules[name] = append(rules[name], r)
		}
	}
	return rules
})

// Clues lists a file's first few calls of each kind, without their quotes.
func (ix *Index) Clues(f *facts.File) (clues []Clue) {
	if f.LooksGenerated {
		return nil
	}
	rules, counts := clueRules(), map[string]int{}
	for call := range f.Calls() {
		for _, rule := range rules[call.CalledName()] {
			kind := rule.match(ix, call)
			if kind == "" {
				continue
			}
			if counts[kind] < cluesPerKind && !slices.ContainsFunc(clues, func(c Clue) bool { return c.Line == call.Line() }) {
				counts[kind]++
				clues = append(clues, Clue{Kind: kind, Line: call.Line()})
			}
			break
		}
	}
	slices.SortStableFunc(clues, func(a, b Clue) int { return a.Line - b.Line })
	return clues
}

// QuotedClues is Clues with each one's line, for which it reads the file.
func (ix *Index) QuotedClues(f *facts.File) []Clue {
	clues := ix.Clues(f)
	if len(clues) == 0 {
		return nil
	}
	text, _ := ix.Text(f.Path)
	lines := strings.Split(text, "\n")
	for i, c := range clues {
		if c.Line > len(lines) { // the file has changed
			return clues[:i]
		}
		line := lines[c.Line-1]
		if strings.HasSuffix(line, "(") && c.Line < len(lines) {
			line += "\n" + lines[c.Line]
		}
		clues[i].Quote = quote(line)
	}
	return clues
}

// quote cuts a line that must still be found in its file, so it adds no ellipsis.
func quote(line string) string {
	return strings.TrimSuffix(plain.Shorten(plain.Line(line), lang.MaxName), "…")
}

// match returns the kind of clue that a call gives, or "".
func (r clueRule) match(ix *Index, call facts.Expr) string {
	written, _ := call.Callee().Dotted()
	ends := func(name string) bool { return name == r.call || !r.bare && strings.HasSuffix(name, "."+r.call) }
	if !ends(written) && !ends(strings.TrimPrefix(ix.Linker(call.File).Origin(call.X()), "node:")) {
		return ""
	}
	if !r.wantsPath {
		return r.kind
	}
	first := call.Arg(0)
	if first.Op() == facts.Concat {
		first = first.Arg(0)
	}
	switch owner := strings.ToLower(strs.LastPart(strs.OuterScope(written))); {
	case first.Op() != facts.String:
		return ""
	case strs.HasAnyPrefix(first.Name(), "http://", "https://"):
		return clueHTTP
	case !strings.HasPrefix(first.Name(), "/"):
		return ""
	case strs.ContainsAny(owner, "client", "session", "http", "request", "self") || owner == "api" && call.InBody():
		return clueHTTP
	}
	return r.kind
}
