package clients

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/set"
	"omm/internal/words"
)

// driver is the packages by which code talks to a product.
type driver struct {
	product  string
	kind     facts.ServiceKind
	hosts    string // the domain of its API
	packages string
}

// sqlProducts are those of which a service uses one, though it may have drivers for several.
var sqlProducts = set.Words("PostgreSQL MySQL SQLite Oracle")

func (d driver) isSQL() bool { return sqlProducts[d.product] || d.product == "SQL Server" }

// standIns are the products that a product's clients can talk to as well.
var standIns = map[string][]string{
	"PostgreSQL": {"CockroachDB", "PgBouncer"}, "MySQL": {"MariaDB"}, "Redis": {"Valkey"}, "Elasticsearch": {"OpenSearch"},
	"Amazon S3": {"MinIO", "LocalStack"}, "Amazon SQS": {"LocalStack"}, "Amazon SNS": {"LocalStack"}, "Azure Blob Storage": {"Azurite"},
}

var drivers = []driver{
	{"PostgreSQL", facts.Store, "", `github.com/lib/pq github.com/jackc/pgx gorm.io/driver/postgres github.com/go-pg/pg github.com/uptrace/bun/driver/pgdriver psycopg psycopg2 psycopg2-binary asyncpg pg8000
		pg pg-promise postgres @vercel/postgres @neondatabase/serverless Npgsql tokio_postgres sqlx.PgPool sqlx.postgres sqlx::PgPool sqlx::postgres diesel::pg FluentPostgresDriver`},
	{"MySQL", facts.Store, "", "github.com/go-sql-driver/mysql gorm.io/driver/mysql pymysql MySQLdb mysqlclient aiomysql mysql mysql2 trilogy MySql.Data MySqlConnector Pomelo.EntityFrameworkCore.MySql"},
	{"SQL Server", facts.Store, "", "github.com/microsoft/go-mssqldb gorm.io/driver/sqlserver pymssql mssql tedious Microsoft.Data.SqlClient System.Data.SqlClient Microsoft.EntityFrameworkCore.SqlServer"},
	{"Oracle", facts.Store, "", "github.com/godror/godror oracledb cx_Oracle Oracle.ManagedDataAccess"},
	{"SQLite", facts.Store, "", `github.com/mattn/go-sqlite3 modernc.org/sqlite gorm.io/driver/sqlite github.com/glebarez/sqlite sqlite3 aiosqlite better-sqlite3 node:sqlite bun:sqlite @libsql/client
		rusqlite Microsoft.Data.Sqlite Microsoft.EntityFrameworkCore.Sqlite`},
	{"MongoDB", facts.Store, "", "go.mongodb.org/mongo-driver gopkg.in/mgo.v2 pymongo motor mongoengine beanie flask_pymongo mongodb mongoose @nestjs/mongoose mongoid MongoDB com.mongodb"},
	{"Redis", facts.Store, "", `github.com/redis/go-redis github.com/go-redis/redis github.com/gomodule/redigo github.com/redis/rueidis github.com/hibiken/asynq redis aioredis rq ioredis @upstash/redis bullmq bull
		@nestjs/bull @nestjs/bullmq sidekiq resque redis.clients io.lettuce org.redisson StackExchange.Redis Microsoft.Extensions.Caching.StackExchangeRedis Predis`},
	{"Memcached", facts.Store, "", "github.com/bradfitz/gomemcache pymemcache pylibmc memjs dalli net.spy.memcached"},
	{"Elasticsearch", facts.Store, "", "github.com/elastic/go-elasticsearch github.com/olivere/elastic elasticsearch @elastic/elasticsearch co.elastic.clients org.elasticsearch.client Elastic.Clients"},
	{"Cassandra", facts.Store, "", "github.com/gocql/gocql cassandra cassandra-driver com.datastax"},
	{"ClickHouse", facts.Store, "", "github.com/ClickHouse/clickhouse-go clickhouse_driver clickhouse_connect @clickhouse/client"},
	{"Neo4j", facts.Store, "", "github.com/neo4j/neo4j-go-driver neo4j neo4j-driver org.neo4j.driver"},
	{"DynamoDB", facts.Store, "", "github.com/aws/aws-sdk-go-v2/service/dynamodb github.com/aws/aws-sdk-go/service/dynamodb @aws-sdk/client-dynamodb com.amazonaws.services.dynamodbv2 software.amazon.awssdk.services.dynamodb Amazon.DynamoDBv2 boto3:dynamodb"},
	{"Firestore", facts.Store, "", "cloud.google.com/go/firestore google.cloud.firestore @google-cloud/firestore com.google.cloud.firestore"},
	{"Cosmos DB", facts.Store, "", "Microsoft.Azure.Cosmos azure.cosmos @azure/cosmos com.azure.cosmos"},
	{"InfluxDB", facts.Store, "", "github.com/influxdata/influxdb-client-go influxdb influxdb_client @influxdata/influxdb-client"},
	{"OpenSearch", facts.Store, "", "github.com/opensearch-project/opensearch-go opensearchpy @opensearch-project/opensearch org.opensearch.client"},
	{"Meilisearch", facts.Store, "", "github.com/meilisearch/meilisearch-go meilisearch"},
	{"Qdrant", facts.Store, "", "github.com/qdrant/go-client qdrant_client @qdrant/js-client-rest"},
	{"MinIO", facts.Store, "", "github.com/minio/minio-go minio io.minio"},
	{"Temporal", facts.Infrastructure, "", "go.temporal.io/sdk temporalio @temporalio/client @temporalio/worker io.temporal"},
	{"Kafka", facts.Queue, "", kafka},
	{"RabbitMQ", facts.Queue, "", amqp + " MassTransit.RabbitMQ EasyNetQ Aspire.RabbitMQ.Client"},
	{"NATS", facts.Queue, "", nats},
	{"MQTT", facts.Queue, "", mqtt},
	{"Amazon SQS", facts.Queue, "", sqs + " boto3:sqs"},
	{"Amazon SNS", facts.Queue, "", "github.com/aws/aws-sdk-go-v2/service/sns @aws-sdk/client-sns software.amazon.awssdk.services.sns boto3:sns"},
	{"Google Pub/Sub", facts.Queue, "", "cloud.google.com/go/pubsub google.cloud.pubsub_v1 @google-cloud/pubsub com.google.cloud.pubsub"},
	{"Azure Service Bus", facts.Queue, "", "Azure.Messaging.ServiceBus azure.servicebus @azure/service-bus"},
	{"Amazon S3", facts.OutsideService, "", "github.com/aws/aws-sdk-go-v2/service/s3 github.com/aws/aws-sdk-go/service/s3 @aws-sdk/client-s3 software.amazon.awssdk.services.s3 com.amazonaws.services.s3 Amazon.S3 aws-sdk-s3 Aws.S3 aws_sdk_s3 boto3:s3"},
	{"Google Cloud Storage", facts.OutsideService, "", "cloud.google.com/go/storage google.cloud.storage @google-cloud/storage com.google.cloud.storage"},
	{"Azure Blob Storage", facts.OutsideService, "", "Azure.Storage.Blobs azure.storage.blob @azure/storage-blob"},
	{"Mail server", facts.OutsideService, "", `net/smtp gopkg.in/gomail.v2 github.com/wneessen/go-mail smtplib aiosmtplib emails flask_mail fastapi_mail django.core.mail nodemailer
		@nestjs-modules/mailer @nest-modules/mailer github.com/jordan-wright/email github.com/go-mail/mail org.springframework.mail MailKit System.Net.Mail lettre PHPMailer`},
	{"Stripe", facts.OutsideService, "stripe.com", "github.com/stripe/stripe-go stripe @stripe react-stripe-checkout com.stripe Stripe"},
	{"PayPal", facts.OutsideService, "paypal.com", "paypalrestsdk @paypal com.paypal"},
	{"Twilio", facts.OutsideService, "twilio.com", "github.com/twilio/twilio-go twilio twilio-ruby com.twilio Twilio"},
	{"SendGrid", facts.OutsideService, "sendgrid.com", "github.com/sendgrid/sendgrid-go sendgrid @sendgrid com.sendgrid SendGrid"},
	{"Mailgun", facts.OutsideService, "mailgun.net", "github.com/mailgun/mailgun-go mailgun.js mailgun-js mailgun-ruby"},
	{"Resend", facts.OutsideService, "resend.com", "github.com/resend/resend-go resend"},
	{"Slack", facts.OutsideService, "slack.com", "github.com/slack-go/slack slack_sdk slack_bolt @slack com.slack.api slack-ruby-client"},
	{"GitHub", facts.OutsideService, "github.com", "github.com/google/go-github @octokit octokit Octokit org.kohsuke.github"},
	{"OpenAI", facts.OutsideService, "openai.com", `github.com/openai/openai-go github.com/sashabaranov/go-openai openai langchain_openai @ai-sdk/openai ruby-openai com.openai org.springframework.ai.openai
		dev.langchain4j.model.openai io.quarkiverse.langchain4j:quarkus-langchain4j-openai OpenAI async_openai`},
	{"Anthropic", facts.OutsideService, "anthropic.com", "github.com/anthropics/anthropic-sdk-go anthropic langchain_anthropic @anthropic-ai/sdk @ai-sdk/anthropic com.anthropic"},
	{"Gemini", facts.OutsideService, "generativelanguage.googleapis.com", "google.golang.org/genai google.generativeai google.genai langchain_google_genai @google/generative-ai @google/genai"},
	{"Firebase", facts.OutsideService, "firebaseio.com", "firebase.google.com/go firebase firebase-admin firebase_admin com.google.firebase"},
	{"Supabase", facts.OutsideService, "supabase.co", "supabase @supabase"},
	{"Auth0", facts.OutsideService, "auth0.com", "auth0 @auth0"},
	{"Clerk", facts.OutsideService, "clerk.com", "@clerk"},
	{"Algolia", facts.OutsideService, "algolia.net", "algoliasearch"},
	{"Sentry", facts.OutsideService, "sentry.io", "github.com/getsentry/sentry-go sentry_sdk @sentry sentry-ruby sentry-rails io.sentry Sentry"},
}

// shortName is the part of the product's name that settings have: five letters, as "postgres" and "mongo" are short for theirs.
func (d driver) shortName() string {
	name := words.Fold(d.product)
	for _, maker := range []string{"amazon", "azure", "google"} {
		name = strings.TrimPrefix(name, maker)
	}
	if name != words.Fold(d.product) {
		return strings.ReplaceAll(name, "/", "")
	}
	return name[:min(len(name), 5)]
}

// isForkOf reports whether a package of npm is somebody's build of SQLite's driver, of which there are many: "@vscode/sqlite3".
func (d driver) isForkOf(name string) bool {
	return d.product == "SQLite" && strings.HasPrefix(name, "@") && !strings.HasPrefix(name, "@types/") && strings.HasSuffix(name, "sqlite3")
}
