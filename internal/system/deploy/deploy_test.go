package deploy_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"omm/internal/facts"
	"omm/internal/index/indextest"
	"omm/internal/system/deploy"
)

type files = map[string]string

const (
	goMain = "package main\nfunc main() {}\n"
	pyMain = "if __name__ == '__main__':\n    pass\n"
)

// system is a repository with its services, as "name=folder" or "name:kind/product", and its links, as "from>to/via names".
type system struct {
	name            string
	files           files
	services, links string
}

func check(t *testing.T, systems []system) {
	for _, s := range systems {
		t.Run(s.name, func(t *testing.T) {
			ix := indextest.Build(t, s.files)
			d := deploy.Read(ix)
			var services, links []string
			for _, s := range d.Services {
				if s.Kind == facts.OwnService {
					services = append(services, s.Name+"="+s.Dir)
				} else {
					services = append(services, fmt.Sprintf("%s:%s/%s", s.Name, s.Kind, s.Product))
				}
			}
			for _, l := range d.Links {
				links = append(links, strings.Join(append([]string{l.From + ">" + l.To + "/" + l.Via}, l.Names...), " "))
				if at := l.Evidence[0]; at.Line < 1 || at.Line > strings.Count(s.files[at.File], "\n")+1 || ix.File(at.File) == nil {
					t.Errorf("%+v cites no line", l)
				}
			}
			indextest.WantLines(t, "services and links", []string{strings.Join(services, ", "), strings.Join(links, ", ")}, s.services, s.links)
			if all, _ := json.Marshal(d); strings.Contains(string(all), "hunter2") || d.Skipped != nil {
				t.Errorf("a secret or a skipped file: %s", all)
			}
		})
	}
}

func TestCompose(t *testing.T) {
	check(t, []system{
		{"the project's published image, beside files for tests and for its users", files{
			"compose.yaml": "services:\n  app: {image: 'someone/stacker:1'}\n", "docker/Dockerfile": "FROM node\nCOPY . .\n",
			"package.json": `{"name": "stacker"}`, "server.js": "listen()\n", "extra/health.go": goMain,
			"extra/templates/db/compose.yaml": "services:\n  db: {image: mariadb}\n", "scripts/test-envs/sso/compose.yml": "services:\n  sso: {image: authelia}\n",
		}, "app=.", ""},
		{"overrides, includes, bases, aliases and variables", files{
			"compose.yaml": `include: [infra/stores.yaml]
services:
  api:
    extends: {file: base.yaml, service: base}
    environment:
      DATABASE_URL: postgres://u:hunter2@${DB_HOST:-pg}:5432/api
      CACHE_HOST: ${CACHE}
      OWNER: web
      CORS_ORIGINS: http://web:3000
  web: {build: web, command: [serve, --backend, api]}
  e2e: {build: web, depends_on: [web]}`,
			"compose.override.yaml": "services:\n  api: {build: api, environment: [SMTP_HOST=mail]}\n  mail: {image: axllent/mailpit}",
			"base.yaml":             "services:\n  base: {image: shop/api, environment: [BROKER=amqp://bus]}",
			"infra/stores.yaml":     "services:\n  db:\n    image: postgres:17\n    networks: {back: {aliases: [pg]}}\n  cache: {image: redis}\n  bus: {image: rabbitmq}",
			".env.example":          "CACHE=cache", "api/main.py": pyMain, "web/main.py": pyMain,
		}, "api=api, bus:queue/RabbitMQ, cache:store/Redis, db:store/PostgreSQL, mail:infrastructure/Mail server, web=web",
			"api>bus/queue, api>cache/cache, api>db/database, api>mail/smtp, web>api/depends_on"},
		{"a shared block is no link, unless the code is the same", files{
			"compose.yaml": `x-all: &all {DB_HOST: db}
x-own: &own {REDIS_URL: "redis://redis"}
services:
  web: {build: a, environment: {<<: [*all, *own]}}
  worker: {build: a, environment: *own}
  other: {build: b, environment: *all}
  db: {image: mysql}
  redis: {image: redis}`, "a/main.py": pyMain, "b/main.py": pyMain,
		}, "db:store/MySQL, other=b, redis:store/Redis, web=a, worker=a", "web>redis/cache, worker>redis/cache"},
		{"one context for several programs", files{
			"compose.yaml": `services:
  a: {build: {context: ., args: {APP: orders}}}
  b: {build: ., command: /bin/users}
  c: {build: {context: ., dockerfile: deploy/c.Dockerfile}}
  db: {build: db}`,
			"deploy/c.Dockerfile": "FROM golang\nCOPY . .\nRUN go build \\\n  ./cmd/mailer\n", "db/Dockerfile": "ARG V=8\nFROM mongo:$V\nCOPY seed.js /", "db/seed.js": "",
			"go.mod": "module shop", "cmd/orders/main.go": goMain, "cmd/users/main.go": goMain, "cmd/mailer/main.go": goMain, "cmd/ctl/main.go": goMain,
		}, "a=cmd/orders, b=cmd/users, c=cmd/mailer, ctl=cmd/ctl, db:store/MongoDB", ""},
		{"systems side by side stay apart, and samples stay out", files{
			"a/compose.yaml": "services:\n  app: {build: ., depends_on: [db]}\n  db: {image: postgres}", "a/main.py": pyMain,
			"b/compose.yaml": "services:\n  app: {build: ., depends_on: [db]}\n  db: {image: postgres}", "b/main.py": pyMain,
			"examples/compose.yaml": "services:\n  demo: {image: redis}",
		}, "a/app=a, a/db:store/PostgreSQL, b/app=b, b/db:store/PostgreSQL", "a/app>a/db/database, b/app>b/db/database"},
	})
}

func workload(name, image, rest string) string {
	return fmt.Sprintf("---\napiVersion: apps/v1\nkind: Deployment\nmetadata: {name: %s, namespace: shop}\nspec:\n  template:\n    metadata: {labels: {app: %[1]s}}\n"+
		"    spec:\n      containers: [{image: %s, %s}]\n", name, image, rest)
}

func TestKubernetesAndOthers(t *testing.T) {
	check(t, []system{
		{"Services, ConfigMaps and an Ingress, beside compose", files{
			"k8s/all.yaml": workload("shop-web", "r.example/shop-web:1", "envFrom: [{configMapRef: {name: web}}]") +
				workload("api", "backend", "env: [{name: DB_HOST, valueFrom: {configMapKeyRef: {name: all, key: db}}}]") + workload("pg", "postgres", "name: pg") + `---
apiVersion: v1
kind: Service
metadata: {name: data}
spec: {selector: {app: pg}}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: all}
data: {db: data.shop, other: "http://shop-web"}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: in}
spec: {rules: [{http: {paths: [{path: /api, backend: {service: {name: api}}}, {path: /, backend: {service: {name: shop-web}}}]}}]}`,
			"k8s/kustomization.yaml": "configMapGenerator: [{name: web, literals: ['API=http://api.shop.svc.cluster.local:80']}]",
			"skaffold.yaml":          "build: {artifacts: [{image: backend, context: server}]}",
			"compose.yaml":           "services:\n  db: {image: postgres}\n  web: {build: web}",
			"server/main.py":         pyMain, "web/main.py": pyMain, "web/Dockerfile": "FROM python\nCOPY . .",
		}, "api=server, db:store/PostgreSQL, ingress:infrastructure/Kubernetes Ingress, web=web", "api>db/database, ingress>api/proxy /api, ingress>web/proxy /, web>api/http"},
		{"Helm", files{
			"charts/shop/Chart.yaml":  "name: shop\ndependencies: [{name: redis}, {name: mysql}]",
			"charts/shop/values.yaml": "mysql: {enabled: false}\nwait: {image: busybox}\ncart:\n  image: {repository: acme/cart}\n  env: {REDIS_HOST: '{{ .Release.Name }}-redis-master'}",
			"cart/go.mod":             "module cart", "cart/main.go": goMain,
		}, "cart=cart, redis:store/Redis", "cart>redis/cache"},
		{"a collector with no known image", files{"compose.yaml": "services:\n  web: {image: web, environment: [OTEL_EXPORTER_OTLP_ENDPOINT]}\n  otel-collector: {image: '${IMAGE}'}\n  jaeger: {image: jaegertracing/all-in-one}\n"},
			"jaeger:infrastructure/Jaeger, otel-collector:infrastructure/OpenTelemetry Collector, web:infrastructure/", "web>otel-collector/telemetry"},
		{"Procfile", files{"Procfile": "web: gunicorn app:app\nworker: python jobs.py\nrelease: ./migrate", "app.py": "", "jobs.py": ""}, "web=., worker=.", ""},
		{"a library", files{"go.mod": "module example.com/kit/v2", "kit.go": "package kit", "tools/x/main.go": goMain}, "kit=.", ""},
		{"Aspire and appsettings", files{
			"Shop.AppHost/Shop.AppHost.csproj": "<Project/>", "Shop.Api/Shop.Api.csproj": "<Project/>", "Shop.Api/Program.cs": "Run();",
			"Shop.Api/appsettings.json": "{\n\t// why\n\t\"ConnectionStrings\": {\"Cache\": \"cache:6379,password=hunter2\"},\n}",
			"Shop.AppHost/Program.cs": `var b = DistributedApplication.CreateBuilder(args);
var orders = b.AddPostgres("pg").AddDatabase("orders");
b.AddRedis("cache");
b.AddProject<Projects.Shop_Api>("api").WithReference(orders);`,
		}, "api=Shop.Api, cache:store/Redis, pg:store/PostgreSQL", "api>cache/cache, api>pg/database"},
		{"Aspire's resource from one of two branches", files{
			"Shop.AppHost/Shop.AppHost.csproj": "<Project/>", "Shop.Api/Shop.Api.csproj": "<Project/>", "Shop.Api/Program.cs": "Run();",
			"Shop.AppHost/Program.cs": `var b = DistributedApplication.CreateBuilder(args);
{ Resource ai;
if (own) { ai = b.AddAzureOpenAI("ai"); } else { ai = b.AddConnectionString("ai"); }
b.AddProject<Projects.Shop_Api>("api").WithReference(ai); }`,
		}, "ai:outside/OpenAI, api=Shop.Api", "api>ai/http"},
		{"Aspire's helper methods", files{
			"Shop.AppHost/Shop.AppHost.csproj": "<Project/>", "Shop.Api/Shop.Api.csproj": "<Project/>", "Shop.Api/Program.cs": "Run();",
			"Shop.AppHost/Program.cs": `var b = DistributedApplication.CreateBuilder(args);
Helpers.AddCaching(b, b.AddProject<Projects.Shop_Api>("api"));`,
			"Shop.AppHost/Helpers.cs": `static class Helpers { public static void AddCaching(Builder b, Resource user) {
	const string name = "cache";
	user.WithReference(b.AddRedis(name));
} }`,
		}, "api=Shop.Api, cache:store/Redis", "api>cache/cache"},
	})
}

func TestProxies(t *testing.T) {
	var systems []system
	for _, c := range [][4]string{
		{"nginx", "a.conf", "upstream back { server a:80; }\nserver {\n location /api { proxy_pass http://back; }\n # proxy_pass http://b;\n}", "p>a/proxy /api"},
		{"nginx", "a.conf.template", "set $to b;\nlocation /b {\n proxy_pass http://$to:80;\n}", "p>b/proxy /b"},
		{"httpd", "a.conf", "ProxyPass \"/a\" \"http://a:80/\"\nProxyPassReverse /b http://b", "p>a/proxy /a"},
		{"caddy", "Caddyfile", ":80 {\n reverse_proxy /a/* {$TO:a}:80\n}", "p>a/proxy /a/*"},
		{"haproxy", "haproxy.cfg", "backend x\n server one b:80 check", "p>b/proxy"},
		{"traefik", "routes.yml", "http: {services: {x: {loadBalancer: {servers: [{url: 'http://a'}]}}}}", "p>a/proxy, p>b/proxy"},
		{"prom/prometheus", "p.yml", "scrape_configs: [{job_name: b, static_configs: [{targets: ['a:80']}]}]", "p>a/telemetry"},
	} {
		product := map[string]string{"httpd": "Apache httpd", "caddy": "Caddy", "haproxy": "HAProxy", "traefik": "Traefik", "prom/prometheus": "Prometheus"}[c[0]]
		systems = append(systems, system{c[0], files{"conf/" + c[1]: c[2], "a/a.py": "", "b/b.py": "",
			"compose.yaml": "services:\n  a: {build: a}\n  b: {build: b, labels: [traefik.enable=true]}\n  p: {image: " + c[0] + ", volumes: ['./conf:/etc/x']}",
		}, "a=a, b=b, p:infrastructure/" + cmp.Or(product, c[0]), c[3]})
	}
	check(t, append(systems, system{"one that no manifest runs", files{"a/a.py": "", "b/b.py": "",
		"compose.yaml":  "services:\n  a: {build: a, ports: ['81:80']}\n  b: {build: b, ports: ['82:80']}",
		"etc/shop.conf": "Define B /b\nProxyPass ${B} http://localhost:82\nProxyPass / http://localhost:81",
	}, "a=a, apache:infrastructure/Apache httpd, b=b", "apache>a/proxy /, apache>b/proxy /b"}))
}

func TestSpring(t *testing.T) {
	all := files{
		"compose.yaml": "services:\n  bus: {image: rabbitmq}\n  logs: {image: logstash}\n  orders: {image: acme/shop-orders, environment: [SPRING_PROFILES_ACTIVE=docker]}",
		"config/src/main/resources/shared/application.yml": "spring.rabbitmq.host: bus\neureka.client.serviceUrl.defaultZone: http://localhost:8761/eureka",
		"config/src/main/resources/shared/order-app.yml":   "spring.datasource.url: jdbc:h2:mem:a\n---\nspring.profiles: docker\nspring.datasource.url: jdbc:mysql://u:hunter2@${DB:localhost}/a",
		"orders/src/main/resources/logback.xml":            `<c><property name="H" value="logs"/><appender><destination>${H}:5000</destination></appender></c>`,
	}
	for name, app := range map[string][2]string{
		"config":   {"config-server", ""},
		"registry": {"eureka-server", "server.port: 8761"},
		"orders":   {"starter-config eureka-client starter-amqp data-jpa", "spring.application.name: order-app\nversion: @project.version@"},
		"gateway":  {"starter-config eureka-client starter-gateway", "spring.cloud.gateway.routes:\n- uri: lb://ORDER-APP\n  predicates: [Path=/orders/**]"},
		"edge":     {"zuul", "zuul.routes:\n  gateway: /g/**\n  o: {path: /o/**, serviceId: order-app}"},
		"admin":    {"admin-server eureka-client", ""},
	} {
		var requires string
		for artifact := range strings.FieldsSeq(app[0]) {
			requires += "<dependency><groupId>org.spring</groupId><artifactId>x-" + artifact + "</artifactId></dependency>"
		}
		all[name+"/pom.xml"] = "<project><artifactId>" + name + "</artifactId><dependencies>" + requires + "</dependencies></project>"
		all[name+"/src/main/java/com/example/App.java"] = "class App { public static void main(String[] a) {} }"
		all[name+"/src/main/resources/application.yml"] = app[1]
	}
	check(t, []system{{"Spring Cloud", all,
		"admin=admin, bus:queue/RabbitMQ, config=config, edge=edge, gateway=gateway, logs:infrastructure/Logstash, mysql:store/MySQL, orders=orders, registry=registry",
		"admin>gateway/telemetry, admin>orders/telemetry, admin>registry/registry, edge>gateway/proxy /g/**, edge>orders/proxy /o/**, " +
			"gateway>config/config, gateway>orders/proxy /orders/**, gateway>registry/registry, " +
			"orders>bus/queue, orders>config/config, orders>logs/telemetry, orders>mysql/database, orders>registry/registry"}})
}

func TestQuestions(t *testing.T) {
	d := deploy.Read(indextest.Build(t, files{
		"compose.yaml": "x: &e {A: b}\nservices:\n  api: {build: ., command: api, ports: ['8000:80'], environment: *e}\n  job: {build: ., command: job, environment: *e}\n  db: {image: mysql}",
		"go.mod":       "module m", "cmd/api/main.go": "package main\nimport (_ \"m/both\"; _ \"m/web\")\nfunc main() {}", "cmd/job/main.go": "package main\nimport _ \"m/both\"\nfunc main() {}",
		"both/a.go": "package both", "web/a.go": "package web", "unused/a.go": "package unused",
	}))
	names := func(services ...*facts.Service) (all []string) {
		for _, s := range slices.DeleteFunc(services, func(s *facts.Service) bool { return s == nil }) {
			all = append(all, s.Name)
		}
		return all
	}
	for file, want := range map[string]string{"cmd/job/main.go": "job", "both/a.go": "api job", "web/a.go": "api", "unused/a.go": ""} {
		indextest.WantLines(t, file, names(d.ServicesOf(file)...), strings.Fields(want)...)
	}
	for address, want := range map[string]string{
		"db": "db", "DB:3306": "db", "u:p@tcp(db:3306)/api": "db", "jdbc:mysql://db/api": "db", "Server=db,1433;Database=api": "db", "user=api host=db": "db",
		"dns:///api:80": "api", "http://localhost:8000/x": "api", "http://localhost:9": "", "https://api.example.com": "", "job@api": "", "/api": "", "http://api:{port}/x": "api",
	} {
		indextest.WantLines(t, address, names(d.At(d.Services[2], address)), strings.Fields(want)...)
	}
	if given := d.Settings(d.Services[0]); len(given) != 1 || !given[0].Shared || given[0].Value != "b" {
		t.Errorf("settings: %+v", given)
	}
}

func TestABadManifestCostsOnlyItself(t *testing.T) {
	d := deploy.Read(indextest.Build(t, files{
		"compose.yaml": "\ufeffservices:\r\n  db: {image: redis}\r\n", "compose.broken.yaml": "services: [", "compose.loop.yaml": "services: &a {x: *a}",
		"chart/templates/a.yaml": workload("{{ .Name }}", "x", "name: x"),
	}))
	var got []string
	for _, skip := range d.Skipped {
		got = append(got, skip.Path+" "+strings.Fields(skip.Reason)[0])
	}
	indextest.WantLines(t, "skipped", got, "chart/templates/a.yaml templated", "compose.broken.yaml broken", "compose.loop.yaml broken")
	if len(d.Services) != 1 {
		t.Errorf("services: %+v", d.Services)
	}
}

func FuzzManifests(f *testing.F) {
	for _, seed := range []string{"services: {a: {build: ., extends: a, environment: ['A=${B:-$(C}'], command: [-h, '']}}", workload("a", "b", "args: [x]"),
		"FROM a AS b\nENV A b\nCOPY --from=b x", "location / { set $a b; proxy_pass http://$a; }", "zuul.routes.a.url=${a:${a}}", `<a host="${x}"/>`, `{"a": "b"}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		all := files{"compose.yaml": "services: {p: {image: nginx, volumes: ['./p:/p']}, q: {build: .}}", "Main.java": "class A {}", "build.gradle": "compile 'a:zuul-kafka:1'"}
		for name := range strings.FieldsSeq(`compose.x.yaml k.yaml kustomization.yaml skaffold.yaml Chart.yaml values.yaml Dockerfile Procfile p/a.conf p/a.yml .env.example README.md
			appsettings.json src/main/resources/application.yml src/main/resources/application.properties src/main/resources/logback.xml`) {
			all[name] = text
		}
		ix := indextest.Build(t, all)
		deploy.ComposeServices(ix)
		d := deploy.Read(ix)
		d.At(nil, text)
		for _, l := range d.Links {
			if !slices.ContainsFunc(d.Services, func(s *facts.Service) bool { return s.Name == l.To }) {
				t.Errorf("%+v leads to no service", l)
			}
		}
	})
}
