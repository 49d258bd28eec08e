package system

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/system/program"
)

// plainEffects lists the outside calls that leave the process, by the packages that they come from and their names.
var plainEffects = []struct {
	kind            facts.EffectKind
	packages, names string
}{
	{facts.Runs, `os/exec os.StartProcess syscall subprocess os.system os.popen asyncio anyio child_process node:child_process execa cross-spawn Bun Deno
		std.process tokio.process ProcessBuilder java.lang.ProcessBuilder Process System.Diagnostics.Process Open3 popen execv execve execvp posix_spawn shell_exec proc_open`,
		`Command CommandContext StartProcess Exec run call check_call check_output Popen system popen create_subprocess_exec create_subprocess_shell open_process
		run_process spawn spawnSync exec execSync execFile execFileSync execa fork new ProcessBuilder Start capture2 capture3 popen3 execv execve execvp posix_spawn shell_exec proc_open`},
	{facts.Requests, `net/http.Client net/http.DefaultClient net/http.Get net/http.Post net/http.PostForm net/http.Head requests httpx aiohttp.ClientSession urllib.request
		fetch axios got ky reqwest java.net.http okhttp3 Faraday HTTParty Net.HTTP curl_exec curl_easy_perform`,
		`Do Get Post PostForm Head get post put patch delete request send urlopen fetch axios got ky sendAsync execute curl_exec curl_easy_perform`},
	{facts.Files, `os io/ioutil open pathlib shutil fs node:fs fs/promises node:fs/promises fs-extra std.fs tokio.fs java.nio.file.Files File System.IO.File
		fopen file_get_contents file_put_contents`,
		`ReadFile WriteFile Open OpenFile Create Rename RemoveAll open read_text write_text read_bytes write_bytes rmtree copyfile readFile readFileSync writeFile
		writeFileSync appendFile createReadStream createWriteStream read read_to_string write create readString writeString readAllBytes ReadAllText WriteAllText
		fopen file_get_contents file_put_contents MkdirAll ReadDir makedirs listdir unlink unlinkSync mkdir mkdirSync readdir readdirSync rm rmSync
		create_dir_all read_dir remove_file remove_dir_all`},
}

// addPlainEffects notes the calls that leave the process and of which no rule knew more.
func addPlainEffects(p *program.Program, s *facts.System) {
	for _, rule := range plainEffects {
		packages := strings.Fields(rule.packages)
		for _, call := range p.CallsOf(strings.Fields(rule.names)...) {
			if !call.IsOutside() || s.Effects[call] != nil || !p.From(call.X(), packages...) || rule.kind == facts.Runs && !startsProgram(p, call) {
				continue
			}
			effect := facts.Effect{Kind: rule.kind}
			if rule.kind == facts.Runs {
				effect.Name = programName(p, call)
			}
			s.Effects[call] = []facts.Effect{effect}
		}
	}
}

// startsProgram tells asyncio's own run, and a method of a running process, from a call that starts one.
func startsProgram(p *program.Program, call facts.Expr) bool {
	origin := p.Origin(call.X())
	return !strings.Contains(origin, "()") && (!program.IsUnder(origin, "asyncio", "anyio") || strings.Contains(origin, "process"))
}

// programName is the first word of what a call runs, if that is written out.
func programName(p *program.Program, call facts.Expr) string {
	first := call.Arg(0)
	if call.CalledName() == "CommandContext" {
		first = call.Arg(1)
	}
	if items := p.Items(program.Of(first)); len(items) > 0 {
		if name, _, _ := strings.Cut(p.Text(items[0]), " "); !strings.ContainsAny(name, "{=") {
			return name
		}
	}
	return ""
}
