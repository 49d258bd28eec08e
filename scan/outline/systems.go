package outline

import (
	"strings"
	"sync"

	"omm/internal/facts"
)

// remote is something outside the program that a library talks to.
type remote struct {
	title string
	kind  systemKind
}

// systemKind is a system's description.
type systemKind string

const (
	database  systemKind = "A data store"
	broker    systemKind = "A message broker"
	model     systemKind = "A model provider"
	cloud     systemKind = "A cloud platform"
	service   systemKind = "An outside service"
	telemetry systemKind = "A monitoring service"
	protocol  systemKind = "Other programs, over the network"
)

var (
	httpServices   = remote{"HTTP services", protocol}
	childProcesses = remote{"Child processes", "Programs that the code runs"}
)

// knownSystems lists the client libraries of each system, across languages. An
// entry also matches what is below it: "pg" matches "pg/lib", but not "pgx".
var knownSystems = []struct {
	remote
	clients string
}{
	{remote{"PostgreSQL", database}, "pg postgres pg-promise psycopg psycopg2 asyncpg github.com/lib/pq github.com/jackc/pgx tokio_postgres org.postgresql Npgsql libpq-fe.h @neondatabase @vercel/postgres"},
	{remote{"MySQL", database}, "mysql mysql2 pymysql MySQLdb aiomysql github.com/go-sql-driver/mysql com.mysql MySqlConnector"},
	{remote{"SQLite", database}, "sqlite3 node:sqlite bun:sqlite better-sqlite3 aiosqlite github.com/mattn/go-sqlite3 modernc.org/sqlite rusqlite Microsoft.Data.Sqlite androidx.room"},
	{remote{"Oracle", database}, "oracledb cx_Oracle oracle.jdbc"},
	{remote{"SQL database", database}, `database/sql gorm.io github.com/jmoiron/sqlx entgo.io sqlalchemy sqlmodel peewee django.db @prisma/client drizzle-orm typeorm sequelize knex kysely
		sqlx diesel sea_orm java.sql javax.persistence jakarta.persistence org.hibernate org.jooq org.springframework.jdbc org.springframework.data.jpa org.apache.ibatis
		Microsoft.EntityFrameworkCore Dapper active_record Doctrine Illuminate.Database`},
	{remote{"Redis", database}, "redis ioredis aioredis @upstash/redis github.com/redis github.com/go-redis github.com/gomodule/redigo io.lettuce StackExchange.Redis org.springframework.data.redis"},
	{remote{"Memcached", database}, "pymemcache pylibmc memcached github.com/bradfitz/gomemcache"},
	{remote{"MongoDB", database}, "mongodb mongoose pymongo motor go.mongodb.org com.mongodb MongoDB.Driver"},
	{remote{"Elasticsearch", database}, "elasticsearch opensearchpy @elastic/elasticsearch github.com/elastic/go-elasticsearch org.elasticsearch"},
	{remote{"ClickHouse", database}, "clickhouse_connect clickhouse_driver @clickhouse github.com/ClickHouse"},
	{remote{"Vector store", database}, "chromadb pinecone qdrant_client weaviate pymilvus lancedb faiss @pinecone-database @qdrant"},
	{remote{"Key-value store", database}, "go.etcd.io github.com/dgraph-io/badger github.com/cockroachdb/pebble github.com/syndtr/goleveldb rocksdb sled level lmdb"},
	{remote{"Browser storage", database}, "idb idb-keyval dexie localforage"},
	{remote{"Kafka", broker}, "kafka kafkajs aiokafka confluent_kafka rdkafka org.apache.kafka org.springframework.kafka github.com/IBM/sarama github.com/segmentio/kafka-go Confluent.Kafka"},
	{remote{"RabbitMQ", broker}, "pika aio_pika amqplib lapin com.rabbitmq org.springframework.amqp github.com/rabbitmq RabbitMQ.Client"},
	{remote{"NATS", broker}, "nats async_nats github.com/nats-io"},
	{remote{"MQTT", broker}, "mqtt paho rumqttc github.com/eclipse/paho.mqtt.golang"},
	{remote{"Job queue", broker}, "celery rq dramatiq bull bullmq sidekiq temporalio @temporalio go.temporal.io github.com/hibiken/asynq"},
	{remote{"OpenAI", model}, "openai async_openai @ai-sdk/openai langchain_openai github.com/openai/openai-go github.com/sashabaranov/go-openai com.openai"},
	{remote{"Anthropic", model}, "anthropic @anthropic-ai @ai-sdk/anthropic claude_agent_sdk langchain_anthropic github.com/anthropics/anthropic-sdk-go com.anthropic"},
	{remote{"Gemini", model}, "google.genai google.generativeai @google/genai @google/generative-ai google.golang.org/genai"},
	{remote{"Other models", model}, "litellm ollama cohere mistralai huggingface_hub groq"},
	{remote{"AWS", cloud}, "boto3 botocore aioboto3 aws-sdk @aws-sdk aws_config aws_sdk_s3 github.com/aws com.amazonaws software.amazon.awssdk Amazon"},
	{remote{"Google Cloud", cloud}, "google.cloud google.auth @google-cloud cloud.google.com com.google.cloud com.google.appengine"},
	{remote{"Azure", cloud}, "azure @azure github.com/Azure com.azure Azure"},
	{remote{"Firebase", cloud}, "firebase firebase-admin firebase_admin firebase.google.com com.google.firebase"},
	{remote{"Supabase", cloud}, "supabase @supabase"},
	{remote{"Kubernetes", cloud}, "kubernetes @kubernetes k8s.io/client-go sigs.k8s.io/controller-runtime kube io.fabric8"},
	{remote{"Docker", cloud}, "docker dockerode bollard github.com/docker/docker github.com/moby/moby"},
	{remote{"GitHub", service}, "github octokit @octokit @actions/github octocrab github.com/google/go-github github.com/shurcooL/githubv4 github.com/cli/go-gh"},
	{remote{"Stripe", service}, "stripe @stripe github.com/stripe com.stripe Stripe"},
	{remote{"Slack", service}, "slack_sdk slack_bolt @slack github.com/slack-go"},
	{remote{"Twilio", service}, "twilio com.twilio"},
	{remote{"Email", service}, "smtplib nodemailer net/smtp lettre javax.mail jakarta.mail sendgrid @sendgrid com.sendgrid resend MailKit"},
	{remote{"Sentry", telemetry}, "sentry sentry_sdk @sentry github.com/getsentry io.sentry"},
	{remote{"OpenTelemetry", telemetry}, "opentelemetry @opentelemetry go.opentelemetry.io io.opentelemetry OpenTelemetry"},
	{remote{"Prometheus", telemetry}, "prometheus prometheus_client prom-client github.com/prometheus/client_golang io.prometheus io.micrometer"},
	{remote{"MCP", protocol}, "mcp fastmcp rmcp @modelcontextprotocol github.com/modelcontextprotocol github.com/mark3labs/mcp-go"},
	{remote{"gRPC", protocol}, "grpc @grpc tonic google.golang.org/grpc io.grpc Grpc"},
	{remote{"WebSocket", protocol}, "ws websockets websocket socket.io socket.io-client tungstenite tokio_tungstenite github.com/gorilla/websocket github.com/coder/websocket"},
	{httpServices, `requests httpx aiohttp urllib3 urllib.request axios got ky node-fetch undici reqwest ureq okhttp3 retrofit2 java.net.http
		org.apache.http org.apache.hc javax.ws.rs.client jakarta.ws.rs.client System.Net.Http github.com/go-resty faraday GuzzleHttp curl/curl.h`},
}

var systemsByClient = sync.OnceValue(func() map[string]remote {
	byClient := map[string]remote{}
	for _, known := range knownSystems {
		for client := range strings.FieldsSeq(known.clients) {
			byClient[client] = known.remote
		}
	}
	return byClient
})

// systemOf finds the system that an import talks to.
func systemOf(imp facts.Import) (remote, bool) {
	if imp.Status != facts.External {
		return remote{}, false
	}
	separators := ".:"
	if strings.Contains(imp.Spec, "/") {
		separators = "/"
	}
	for spec := strings.ReplaceAll(imp.Spec, `\`, "."); spec != ""; spec = spec[:max(0, strings.LastIndexAny(spec, separators))] {
		if s, ok := systemsByClient()[spec]; ok {
			return s, true
		}
	}
	return remote{}, false
}
