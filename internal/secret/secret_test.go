package secret

import (
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// body is the random part of a key. Keys are put together here, so that no scanner takes this file for a leak.
const body = "Zq8Lm2Xv7Rt4Wn9Kp3Hs6Jd1Fb5Gc0YaUe7o"

// In each case the secret stands between « and ».
var secrets = []string{
	"use «sk-ant-api03-" + body + "» here",
	"«ghp_" + body + "»", "«github_pat_11A_" + body + "»", "«glpat-" + body + "»", "«xoxb-1234-" + body + "»",
	"id «AKIA" + "Q7RT2MXV4LZ8WN3K».", "«AIza" + body + "»", "«sk_live_" + body + "»", `"line\n«npm_` + body + `»"`,
	"${KEY:-«hf_" + body + "»}", "«SG." + body + "." + body + "»",
	"see «eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0." + body + "». Next",
	"https://hooks.slack.com/services/«T01/B02/" + body + "»",
	"postgres://app:«p@ss»@db:5432/x", "redis://:«hunter2»@cache", "https://«" + body + "»@host/repo.git",
	"https://host/a?token=«abc123def»&page=2", "Server=db;Password=«hunter»;Port=1",
	`Authorization: Bearer «` + body + `»`, `"Basic «dXNlcjpwYXNzd29yZA==»"`,
	`password = "«hunter2»"`, `PASSWORD = '«swordfish»'`, `dbPassword := "«a\"b c»"`, `'secret' => '«tiger»',`,
	`{"api_key": "«abcd»", "page": "x"}`, `"{\"password\": \"«tiger»\"}"`, `config["token"] = "«abcdefgh»"`,
	`def connect(host, password="«tiger»", port=1)`, `def f(password: str = "«tiger»")`, `token: Optional[str] = "«abcdefgh»"`,
	`const API_KEY: &'static str = "«abcd»";`, `var password string = "«tiger»"`, `char secret[] = "«tiger»";`,
	`#define DB_PASSWORD "«tiger»"`, `SECRET_KEY = b"«django-insecure-)x(»"`, `password = """«tiger»"""`,
	`passphrase = "«correct horse battery»"`, `password = "«пароль»"`, `os.getenv("DB_PASSWORD", "«tiger»")`,
	"  POSTGRES_PASSWORD: «example»\r\n", "  - DB_PASS=«s3cretive»\n", "spring.datasource.password=«petclinic»\n",
	"export API_TOKEN=«abcdefgh» && run", "mysql --password=«tiger» db", "password = «hunter22»\n", "password: «P@ss!word»",
	"<password>«tiger»</password>", `<add key="ApiKey" value="«tiger»"/>`, `key = "«` + body + `»"`,
	`const token = "«` + body + `…»`,
}

// cases reads a file of testdata, and gives each case also as Windows would save it.
func cases(t testing.TB, file string) []string {
	data, err := os.ReadFile("testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	text := strings.ReplaceAll(string(data), "\r", "")
	return append(strings.Split(text, "\n\n"), strings.Split(strings.ReplaceAll(text, "\n", "\r\n"), "\r\n\r\n")...)
}

var unmark = strings.NewReplacer("«", "", "»", "")

func sameLines(t *testing.T, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	if len(gotLines) != len(wantLines) {
		t.Fatalf("the lines moved:\n%s\nwant\n%s", got, want)
	}
	for i := range gotLines {
		if gotLines[i] != wantLines[i] {
			t.Errorf("\ngot  %s\nwant %s", gotLines[i], wantLines[i])
		}
	}
}

func TestSecretsAreRedacted(t *testing.T) {
	marked := regexp.MustCompile("«[^»]*»")
	for _, c := range append(cases(t, "hidden.txt"), secrets...) {
		want := marked.ReplaceAllString(c, Mark)
		sameLines(t, Redact(unmark.Replace(c)), want)
		sameLines(t, Redact(want), want)
	}
}

func TestCodeAboutSecretsIsKept(t *testing.T) {
	for _, c := range cases(t, "kept.txt") {
		sameLines(t, Redact(c), c)
	}
}

func TestGitleaksRules(t *testing.T) {
	for _, r := range rules() {
		r.pattern() // panics if a new release has a rule that Go cannot compile
	}
	hex := strings.Repeat("3f786850e387550f", 4)
	for _, key := range []string{"dop_v1_" + hex, "shpat_" + hex[:32], "lin_api_" + body + "Ab12", "dp.pt." + body + "Ab12Cd3", "pul-" + hex[:40]} {
		sameLines(t, Redact("see ("+key+"), then"), "see ("+Mark+"), then")
	}
}

// A text may be cut anywhere, as signatures and quotes are, and need not be well formed.
func TestSplicedTextKeepsItsLines(t *testing.T) {
	corpus := unmark.Replace(strings.Join(slices.Concat(cases(t, "hidden.txt"), cases(t, "kept.txt"), secrets), "\n"))
	random := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		var text string
		for range 1 + random.IntN(4) {
			from := random.IntN(len(corpus))
			text += corpus[from:min(len(corpus), from+random.IntN(1<<random.IntN(8)))]
		}
		if got := Redact(text); strings.Count(got, "\n") != strings.Count(text, "\n") {
			t.Fatalf("%q became %q", text, got)
		}
	}
}

const signature = "func (s *Server) Authenticate(ctx context.Context, user, password string) (token *Token, err error)"

func TestSignaturesAllocateNothing(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { Redact(signature) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestOrdinaryTextIsKept(t *testing.T) {
	for _, text := range []string{
		"func Login(user, password string) (token string, err error)", "password: string", "  token: Token\n", "  password: str\n",
		"password = request.form['password']", "token = self.next_token", "token = lexer.next()", "login(password=password, token=tok)",
		"password: hashedPassword", "  password: password\n", `password = ""`, `password = None`, "PASSWORD=$DB_PASSWORD", "token: ${{ secrets.TOKEN }}",
		`if token == "identifier" {`, `token = "("`, `eos_token = "<|endoftext|>"`, `ACCESS_TOKEN = "access_token"`, `tokenEnv = "GITHUB_TOKEN"`,
		`apiKey = "OPENAI_API_KEY"`, `"password": "Enter your password"`, `fields = ("password", "email")`, `bypass = "everything"`,
		`max_tokens = "100000000"`, `key = "user_profile_settings_v2"`, `credentials: "include"`, `userAndPassword = "$user:$password"`, `'password' => 'Неверный пароль'`,
		`publicKey = "` + body + `"`, "id-token: write\n",
		"The password: it must be long.", "Returns the token = the next word.", "Token::Identifier", "Basic authentication/authorization",
		"sk-folding-cube-item-wrapper", "hf_hub_download_with_retry_and_backoff", "npm_config_registry_override_value_x",
		"https://example.com/a@b", "ssh://git@example.com/x", "postgres://user:${PASSWORD}@db", "http://localhost:8080/@me",
		"commit 3f786850e387550fdab836ed7e6dc881de23001b", `<input type="password" name="login">`,
		"const head = \"-----BEGIN PRIVATE KEY-----\"\nconst foot = \"-----END PRIVATE KEY-----\"",
		"-----BEGIN CERTIFICATE-----\n" + body + "\n-----END CERTIFICATE-----",
	} {
		if got := Redact(text); got != text {
			t.Errorf("%s\nbecame %s", text, got)
		}
	}
}

func TestKeyBlocks(t *testing.T) {
	begin, end := "-----BEGIN RSA PRIVATE"+" KEY-----", "-----END RSA PRIVATE KEY-----"
	for _, text := range []string{
		begin + "\r\n" + body + "\r\nTail==\r\n" + end + "\r\nafter",
		`k = "` + begin + `\n` + body + `\nTail==\n` + end + `" after`,
		`"` + begin + "\\n\" +\n\"" + body + "\\n\" +\n\"Tail\" +\n\"" + end + `" after`,
		begin + "\nProc-Type: 4,ENCRYPTED\n\n" + body + "\n" + body + "\n after",
		begin + "\nTail\n" + end + " after",
	} {
		got := Redact(text)
		if strings.Contains(got, body) || strings.Contains(got, "Tail") || !strings.HasSuffix(got, "after") || strings.Count(got, "\n") != strings.Count(text, "\n") {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestIsFile(t *testing.T) {
	for _, file := range []string{".env", "api/.env.production", "prod.env", "tls/server.KEY", "id_rsa", "config/secrets.yml", ".npmrc", "a/.aws/config", "service-account-1.json", "secrets/db.txt", "prod.tfvars"} {
		if !IsFile(file) {
			t.Errorf("%s holds secrets", file)
		}
	}
	for _, file := range []string{".env.example", "env.go", "secrets.py", "secrets/store.go", "id_rsa.pub", "credentials.ts", "docs/secrets.md", "keys.rs", "package.json", ".env.d.ts"} {
		if IsFile(file) {
			t.Errorf("%s is an ordinary file", file)
		}
	}
}

func FuzzRedactKeepsLines(f *testing.F) {
	for _, c := range append(cases(f, "hidden.txt"), secrets...) {
		f.Add(unmark.Replace(c))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got := Redact(text); strings.Count(got, "\n") != strings.Count(text, "\n") {
			t.Errorf("%q became %q", text, got)
		}
	})
}

func BenchmarkRedact(b *testing.B) {
	b.SetBytes(int64(len(signature)))
	for b.Loop() {
		Redact(signature)
	}
}
