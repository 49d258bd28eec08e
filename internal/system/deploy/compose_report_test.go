package deploy_test

import (
	"fmt"
	"testing"

	"omm/internal/index/indextest"
	"omm/internal/system/deploy"
)

func TestComposeServices(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"deploy/compose.yaml": `x-common: &common
  depends_on:
    queue:
      condition: service_healthy
services:
  api:
    <<: *common
    build: {context: .., dockerfile: cmd/api/Dockerfile}
    environment:
      DATABASE_URL: postgres://web:hunter2@db/queue
      CACHE_HOST: memory
      OWNER: web
  web:
    build: ../web
    links: ["api:backend"]
    environment:
      - BROKERS=a:1,queue:5672
      - KIND=postgres://elsewhere
  postgres: {image: "postgres:17", container_name: db}
  queue:
  cache: {image: redis, hostname: memory, environment: [USER=postgres]}
`,
		"deploy/compose.override.yaml": "services:\n  web: {image: shop/web}\n  debug: {depends_on: [api]}\n",
		"docker-compose.yml":           "services: [",
		"tests/docker-compose.yml":     "services: {fake: {}}",
		"cmd/api/main.go":              "package main\nfunc main() {}",
		"web/index.js":                 "",
	})
	var got []string
	services, skipped := deploy.ComposeServices(ix)
	for _, s := range services {
		got = append(got, fmt.Sprintf("%s|%s|%s|%v", s.Name, s.Image, s.Build, s.Links))
	}
	indextest.WantLines(t, "services", got,
		"api||cmd/api|[{cache 11 CACHE_HOST: memory} {postgres 10 DATABASE_URL: postgres://web:[redacted]@db/queue} {queue 3 queue:}]",
		"cache|redis||[]", "debug|||[{api 3 debug: {depends_on: [api]}}]", "postgres|postgres:17||[]", "queue|||[]",
		`web|shop/web|web|[{api 15 links: ["api:backend"]} {queue 17 - BROKERS=a:1,queue:5672}]`)
	if len(skipped) != 1 || skipped[0].Path != "docker-compose.yml" {
		t.Errorf("skipped: %v", skipped)
	}
}
