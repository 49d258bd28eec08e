package deploy

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/strs"
)

// product is a kind of server that people run from an image.
type product struct {
	name  string
	kind  facts.ServiceKind
	via   string // how its clients talk to it
	words string // by which its images and URL schemes are known
}

// products is in order: a tool for a product comes before the product, whose word its name holds too.
var products = []product{
	{"", facts.Infrastructure, "http", "ui gui admin commander insight redisinsight express manager console dashboard kafdrop akhq adminer pgadmin pgadmin4 pgweb phpmyadmin flower backup mc init setup migrate"},
	{"Prometheus exporter", facts.Infrastructure, "telemetry", "exporter cadvisor"},
	{"Schema Registry", facts.Infrastructure, "http", "schema-registry"},
	{"Kafka Connect", facts.Infrastructure, "http", "kafka-connect debezium/connect"},
	{"ZooKeeper", facts.Infrastructure, "registry", "zookeeper"},
	{"PgBouncer", facts.Infrastructure, "database", "pgbouncer"},
	{"PostgreSQL", facts.Store, "database", "postgres postgresql postgis pgvector timescaledb pgsql psql"},
	{"MySQL", facts.Store, "database", "mysql percona"},
	{"MariaDB", facts.Store, "database", "mariadb"},
	{"SQL Server", facts.Store, "database", "mssql sqlserver mssql/server azure-sql-edge"},
	{"Oracle", facts.Store, "database", "oracle"},
	{"CockroachDB", facts.Store, "database", "cockroach cockroachdb"},
	{"MongoDB", facts.Store, "database", "mongo mongodb documentdb ferretdb"},
	{"Cassandra", facts.Store, "database", "cassandra scylla"},
	{"CouchDB", facts.Store, "database", "couchdb"},
	{"Couchbase", facts.Store, "database", "couchbase"},
	{"DynamoDB", facts.Store, "database", "dynamodb dynamodblocal"},
	{"Firestore", facts.Store, "database", "firestore"},
	{"ArangoDB", facts.Store, "database", "arangodb"},
	{"EventStoreDB", facts.Store, "database", "eventstore eventstoredb kurrentdb"},
	{"Typesense", facts.Store, "database", "typesense"},
	{"ClickHouse", facts.Store, "database", "clickhouse"},
	{"Neo4j", facts.Store, "database", "neo4j bolt"},
	{"InfluxDB", facts.Store, "database", "influxdb"},
	{"Elasticsearch", facts.Store, "database", "elasticsearch"},
	{"OpenSearch", facts.Store, "database", "opensearch"},
	{"Solr", facts.Store, "database", "solr"},
	{"Meilisearch", facts.Store, "database", "meilisearch"},
	{"Qdrant", facts.Store, "database", "qdrant"},
	{"Weaviate", facts.Store, "database", "weaviate"},
	{"Milvus", facts.Store, "database", "milvus"},
	{"Chroma", facts.Store, "database", "chroma chromadb"},
	{"MinIO", facts.Store, "database", "minio"},
	{"Azurite", facts.Store, "database", "azurite"},
	{"Redis", facts.Store, "cache", "redis rediss redismod keydb dragonfly"},
	{"Valkey", facts.Store, "cache", "valkey"},
	{"Memcached", facts.Store, "cache", "memcached"},
	{"RabbitMQ", facts.Queue, "queue", "rabbitmq rabbit amqp amqps"},
	{"Kafka", facts.Queue, "queue", "kafka redpanda cp-server"},
	{"NATS", facts.Queue, "queue", "nats"},
	{"ActiveMQ", facts.Queue, "queue", "activemq artemis"},
	{"Pulsar", facts.Queue, "queue", "pulsar"},
	{"RocketMQ", facts.Queue, "queue", "rocketmq"},
	{"MQTT", facts.Queue, "queue", "mosquitto emqx mqtt"}, //nolint:misspell // the broker's name
	{"nginx", facts.Infrastructure, "http", "nginx openresty"},
	{"Apache httpd", facts.Infrastructure, "http", "httpd"},
	{"Traefik", facts.Infrastructure, "http", "traefik"},
	{"Caddy", facts.Infrastructure, "http", "caddy"},
	{"HAProxy", facts.Infrastructure, "http", "haproxy"},
	{"Envoy", facts.Infrastructure, "http", "envoy"},
	{"Kong", facts.Infrastructure, "http", "kong"},
	{"Consul", facts.Infrastructure, "registry", "consul"},
	{"Eureka", facts.Infrastructure, "registry", "eureka"},
	{"Nacos", facts.Infrastructure, "registry", "nacos"},
	{"etcd", facts.Infrastructure, "registry", "etcd"},
	{"Vault", facts.Infrastructure, "config", "vault"},
	{"flagd", facts.Infrastructure, "config", "flagd"},
	{"Unleash", facts.Infrastructure, "config", "unleash"},
	{"Keycloak", facts.Infrastructure, "http", "keycloak"},
	{"Temporal", facts.Infrastructure, "rpc", "temporal temporalio/auto-setup"},
	{"LocalStack", facts.Infrastructure, "http", "localstack"},
	{"Mail server", facts.Infrastructure, "smtp", "mailhog mailpit maildev mailcatcher smtp smtp4dev postfix"},
	{"Ollama", facts.Infrastructure, "http", "ollama"},
	{"Zipkin", facts.Infrastructure, "telemetry", "zipkin"},
	{"Jaeger", facts.Infrastructure, "telemetry", "jaeger jaegertracing/all-in-one"},
	{"OpenTelemetry Collector", facts.Infrastructure, "telemetry", "opentelemetry-collector otel-collector otelcol otel-lgtm"},
	{"Prometheus", facts.Infrastructure, "telemetry", "prometheus"},
	{"Alertmanager", facts.Infrastructure, "telemetry", "alertmanager"},
	{"Grafana", facts.Infrastructure, "http", "grafana"},
	{"Loki", facts.Infrastructure, "telemetry", "loki"},
	{"Tempo", facts.Infrastructure, "telemetry", "tempo"},
	{"Logstash", facts.Infrastructure, "telemetry", "logstash elk"},
	{"Kibana", facts.Infrastructure, "http", "kibana"},
	{"Fluentd", facts.Infrastructure, "telemetry", "fluentd fluent-bit"},
	{"Log shipper", facts.Infrastructure, "telemetry", "filebeat metricbeat promtail telegraf"},
	{"Spring Cloud Config", facts.Infrastructure, "config", "config-server configserver"},
	{"Spring Boot Admin", facts.Infrastructure, "telemetry", ""},
	{"Turbine", facts.Infrastructure, "telemetry", ""},
	{"Git repository", facts.OutsideService, "config", ""},
	{"Seq", facts.Infrastructure, "telemetry", "seq"},
}

var productByWord = sync.OnceValue(func() map[string]int {
	byWord := map[string]int{}
	for i, p := range products {
		for word := range strings.FieldsSeq(p.words) {
			byWord[word] = i
		}
	}
	return byWord
})

// imageName is an image without its registry, owner and tag.
func imageName(image string) string {
	if image == "" {
		return ""
	}
	return strings.ToLower(strs.Before(path.Base(strs.Before(image, "@")), ":"))
}

// productOf knows an image, a name or a URL's scheme by its words. It gives the zero value for others.
func productOf(image string) product {
	name := imageName(image)
	parts := strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune("-_.+{}", r) })
	candidates := append(slices.Clone(parts), name, path.Base(path.Dir(image))+"/"+name)
	for i := 1; i < len(parts); i++ {
		candidates = append(candidates, parts[i-1]+"-"+parts[i])
	}
	best := len(products)
	for _, word := range candidates {
		if at, ok := productByWord()[word]; ok {
			best = min(best, at)
		}
	}
	if best == len(products) {
		return product{}
	}
	return products[best]
}

func productNamed(name string) product {
	if at := slices.IndexFunc(products, func(p product) bool { return p.name == name }); at > 0 {
		return products[at]
	}
	return product{}
}

// classify gives its kind to a unit that has no code here, by the first of the images or names that is known.
func (u *unit) classify(images ...string) {
	var p product
	for _, image := range append(images, u.Name) {
		p = cmp.Or(p, productOf(image))
	}
	if name := "-" + strings.ReplaceAll(u.Name, "_", "-"); p.kind == "" && (strings.HasSuffix(name, "-db") || strings.HasSuffix(name, "-database")) {
		p.kind = facts.Store
	}
	u.Kind, u.Product = cmp.Or(u.Kind, p.kind, facts.Infrastructure), cmp.Or(u.Product, p.name)
}
