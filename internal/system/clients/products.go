package clients

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/set"
	"omm/internal/system/deploy"
	"omm/internal/system/program"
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
	{"MinIO", facts.Store, "", "github.com/minio/minio-go minio io.minio"},
	{"Kafka", facts.Queue, "", kafka},
	{"RabbitMQ", facts.Queue, "", amqp + " MassTransit.RabbitMQ"},
	{"NATS", facts.Queue, "", nats},
	{"MQTT", facts.Queue, "", mqtt},
	{"Amazon SQS", facts.Queue, "", sqs + " boto3:sqs"},
	{"Amazon SNS", facts.Queue, "", "github.com/aws/aws-sdk-go-v2/service/sns @aws-sdk/client-sns software.amazon.awssdk.services.sns boto3:sns"},
	{"Google Pub/Sub", facts.Queue, "", "cloud.google.com/go/pubsub google.cloud.pubsub_v1 @google-cloud/pubsub com.google.cloud.pubsub"},
	{"Azure Service Bus", facts.Queue, "", "Azure.Messaging.ServiceBus azure.servicebus @azure/service-bus"},
	{"Amazon S3", facts.OutsideService, "", "github.com/aws/aws-sdk-go-v2/service/s3 github.com/aws/aws-sdk-go/service/s3 @aws-sdk/client-s3 software.amazon.awssdk.services.s3 com.amazonaws.services.s3 Amazon.S3 aws-sdk-s3 Aws.S3 aws_sdk_s3 boto3:s3"},
	{"Google Cloud Storage", facts.OutsideService, "", "cloud.google.com/go/storage google.cloud.storage @google-cloud/storage com.google.cloud.storage"},
	{"Azure Blob Storage", facts.OutsideService, "", "Azure.Storage.Blobs azure.storage.blob @azure/storage-blob"},
	{"Mail server", facts.OutsideService, "", "net/smtp gopkg.in/gomail.v2 github.com/wneessen/go-mail smtplib aiosmtplib emails flask_mail fastapi_mail django.core.mail nodemailer MailKit System.Net.Mail lettre PHPMailer"},
	{"Stripe", facts.OutsideService, "stripe.com", "github.com/stripe/stripe-go stripe @stripe/stripe-js com.stripe Stripe"},
	{"PayPal", facts.OutsideService, "paypal.com", "paypalrestsdk @paypal com.paypal"},
	{"Twilio", facts.OutsideService, "twilio.com", "github.com/twilio/twilio-go twilio twilio-ruby com.twilio Twilio"},
	{"SendGrid", facts.OutsideService, "sendgrid.com", "github.com/sendgrid/sendgrid-go sendgrid @sendgrid com.sendgrid SendGrid"},
	{"Mailgun", facts.OutsideService, "mailgun.net", "github.com/mailgun/mailgun-go mailgun.js mailgun-js mailgun-ruby"},
	{"Resend", facts.OutsideService, "resend.com", "github.com/resend/resend-go resend"},
	{"Slack", facts.OutsideService, "slack.com", "github.com/slack-go/slack slack_sdk slack_bolt @slack com.slack.api slack-ruby-client"},
	{"GitHub", facts.OutsideService, "github.com", "github.com/google/go-github @octokit octokit Octokit org.kohsuke.github"},
	{"OpenAI", facts.OutsideService, "openai.com", "github.com/openai/openai-go github.com/sashabaranov/go-openai openai langchain_openai @ai-sdk/openai ruby-openai com.openai OpenAI async_openai"},
	{"Anthropic", facts.OutsideService, "anthropic.com", "github.com/anthropics/anthropic-sdk-go anthropic langchain_anthropic @anthropic-ai/sdk @ai-sdk/anthropic com.anthropic"},
	{"Gemini", facts.OutsideService, "generativelanguage.googleapis.com", "google.golang.org/genai google.generativeai google.genai langchain_google_genai @google/generative-ai @google/genai"},
	{"Firebase", facts.OutsideService, "firebaseio.com", "firebase.google.com/go firebase firebase-admin firebase_admin com.google.firebase"},
	{"Supabase", facts.OutsideService, "supabase.co", "supabase @supabase"},
	{"Auth0", facts.OutsideService, "auth0.com", "auth0 @auth0"},
	{"Clerk", facts.OutsideService, "clerk.com", "@clerk"},
	{"Algolia", facts.OutsideService, "algolia.net", "algoliasearch"},
	{"Sentry", facts.OutsideService, "sentry.io", "github.com/getsentry/sentry-go sentry_sdk @sentry sentry-ruby sentry-rails io.sentry Sentry"},
}

// use is the first place where a service takes a driver.
type use struct {
	driver
	at facts.Place
}

// findDrivers lists those that each service imports. One that a framework loads is only declared: those of Ruby and .NET, and those for SQL where there are tables.
func (j *joiner) findDrivers() map[*facts.Service][]use {
	uses := map[*facts.Service][]use{}
	add := func(d driver, at facts.Place) {
		for _, s := range j.deployment.ServicesOf(at.File) {
			if !slices.ContainsFunc(uses[s], func(u use) bool { return u.driver == d }) {
				uses[s] = append(uses[s], use{d, at})
			}
		}
	}
	for _, d := range drivers {
		all := strings.Fields(d.packages)
		if name, ok := strings.CutPrefix(all[len(all)-1], "boto3:"); ok && j.Uses("boto3") {
			for _, call := range j.CallsOf("client", "resource") {
				if program.Of(call).Argument(0, "service_name").Name() == name {
					add(d, call.Place())
				}
			}
		}
		packages := where(all, func(name string) bool { return j.Uses(name) })
		if packages == nil {
			continue
		}
		for _, f := range j.Files {
			for _, im := range f.Imports {
				if im.Status != facts.Resolved && !im.TypeOnly && program.IsUnder(im.Spec, packages...) {
					add(d, facts.Place{File: f.Path, Line: im.Line})
				}
			}
		}
		for _, m := range j.Index.Modules {
			if (strings.HasSuffix(m.Manifest, "Gemfile") || strings.HasSuffix(m.Manifest, "proj") || d.isSQL() && len(j.system.Tables) > 0 && !strings.HasSuffix(m.Manifest, "go.mod")) &&
				slices.ContainsFunc(m.Requires, func(name string) bool { return program.IsUnder(name, packages...) }) {
				add(d, facts.Place{File: m.Manifest, Line: 1})
			}
		}
	}
	return uses
}

// joinProducts links each service to the stores, queues and outside services whose drivers it has.
func (j *joiner) joinProducts() {
	uses := j.findDrivers()
	for _, from := range slices.Clone(j.system.Services) {
		for _, u := range uses[from] {
			if !u.isSQL() {
				to := cmp.Or(j.instance(from, u.product), j.unnamedStore(from, u))
				if to == nil {
					to = j.addService(u.product, u.product, u.kind, u.at)
				}
				j.link(from, to, deploy.Via(to), u.at)
			}
		}
		j.joinDatabase(from, where(uses[from], use.isSQL))
	}
}

// joinDatabase links a service to the one database that it runs with.
func (j *joiner) joinDatabase(from *facts.Service, uses []use) {
	var products []string
	for _, u := range uses {
		if to := j.linked(from, u.product); to != nil {
			j.link(from, to, "database", u.at)
			return
		}
		products = append(products, u.product)
	}
	for _, u := range uses {
		if to := cmp.Or(j.unnamedStore(from, u), j.instance(from, u.product)); to != nil {
			j.link(from, to, "database", u.at)
			return
		}
	}
	if len(uses) == 0 || j.database(from) != nil {
		return
	}
	name := products[0]
	if len(products) > 1 {
		name = "database"
	}
	j.link(from, j.addService(name, strings.Join(products, " or "), facts.Store, uses[0].at), "database", uses[0].at)
}

// linked is the instance of a product that a service is linked to already, or nil.
func (j *joiner) linked(from *facts.Service, product string) *facts.Service {
	for _, to := range j.system.Services {
		if (to.Product == product || slices.Contains(standIns[product], to.Product)) && j.isLinked(from, to.Name) {
			return to
		}
	}
	return nil
}

// instance is the one of a product that a service is linked to, or else that its system has. It may be nil.
func (j *joiner) instance(from *facts.Service, product string) *facts.Service {
	to := j.linked(from, product)
	for _, name := range append([]string{product}, standIns[product]...) {
		to = cmp.Or(to, j.deployment.InstanceOf(from, name))
	}
	return to
}

// unnamedStore is a store of no known product that a service is linked to, and that its driver must be for.
func (j *joiner) unnamedStore(from *facts.Service, u use) *facts.Service {
	if u.kind != facts.Store || !u.isSQL() && u.product != "MongoDB" {
		return nil
	}
	return where(append(slices.Clone(j.system.Services), nil), func(to *facts.Service) bool {
		return to == nil || to.Kind == facts.Store && to.Product == "" && j.isLinked(from, to.Name)
	})[0]
}

// database is the store that holds a service's tables, or nil: its one database, or the one of them that speaks SQL.
func (j *joiner) database(of *facts.Service) *facts.Service {
	all := where(j.system.Services, func(to *facts.Service) bool {
		return to.Kind == facts.Store && deploy.Via(to) == "database" && j.isLinked(of, to.Name)
	})
	if len(all) > 1 {
		all = where(all, func(to *facts.Service) bool {
			return driver{product: to.Product}.isSQL() || to.Product == "MariaDB" || to.Product == "" || to.Name == "database"
		})
	}
	if len(all) != 1 {
		return nil
	}
	return all[0]
}

// addService gives the service that no manifest declares for a product or a host. It is nil if that name is another's, as is that of one instance among several.
func (j *joiner) addService(name, product string, kind facts.ServiceKind, at facts.Place) *facts.Service {
	name = strings.ToLower(strings.NewReplacer(" ", "-", "/", "").Replace(name))
	if s := j.added[name]; s != nil {
		return s
	}
	if j.services[name] != nil || product != "" && slices.ContainsFunc(j.deployment.Services, func(s *facts.Service) bool { return s.Product == product }) {
		return nil
	}
	s := &facts.Service{Name: name, Kind: kind, Product: product, Place: at}
	j.added[name], j.services[name], j.system.Services = s, s, append(j.system.Services, s)
	return s
}

// outsideHost is the service at a public host, under the name of its product if that is known.
func (j *joiner) outsideHost(host string, at facts.Place) *facts.Service {
	for _, d := range drivers {
		if d.hosts != "" && strings.HasSuffix("."+host, "."+d.hosts) || host == squeeze(d.product) && d.kind == facts.OutsideService {
			return j.addService(d.product, d.product, d.kind, at)
		}
	}
	return j.addService(strings.TrimPrefix(host, "www."), "", facts.OutsideService, at)
}

// joinTables gives the reads and writes of tables their store, and the link to that store the tables' names, the most used first.
func (j *joiner) joinTables() {
	type usage struct {
		from, to *facts.Service
		table    string
	}
	counts, stores := map[usage]int{}, map[*facts.Service]*facts.Service{}
	for _, s := range j.system.Services {
		stores[s] = j.database(s)
	}
	var used []usage
	for call, effects := range j.system.Effects {
		for i, e := range effects {
			if e.Kind != facts.Reads && e.Kind != facts.Writes {
				continue
			}
			for _, from := range j.runners(call) {
				if u := (usage{from, stores[from], e.Name}); u.to != nil {
					effects[i].Service = cmp.Or(effects[i].Service, u.to.Name)
					if counts[u]++; counts[u] == 1 {
						used = append(used, u)
					}
				}
			}
		}
	}
	slices.SortFunc(used, func(a, b usage) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a.table, b.table)) })
	for _, u := range used {
		addNames(j.links[[2]string{u.from.Name, u.to.Name}], u.table)
	}
}
