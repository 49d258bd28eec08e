package clients

// The packages of each broker's clients.
const (
	kafka = `github.com/segmentio/kafka-go github.com/IBM/sarama github.com/Shopify/sarama github.com/confluentinc/confluent-kafka-go github.com/twmb/franz-go kafka confluent_kafka aiokafka
		kafkajs node-rdkafka org.apache.kafka org.springframework.kafka Confluent.Kafka rdkafka karafka ruby-kafka`
	amqp = `github.com/rabbitmq/amqp091-go github.com/streadway/amqp pika aio_pika amqplib amqp-connection-manager @golevelup/nestjs-rabbitmq com.rabbitmq org.springframework.amqp
		RabbitMQ.Client bunny lapin PhpAmqpLib`
	nats  = "github.com/nats-io/nats.go github.com/nats-io/stan.go nats @nats-io node-nats-streaming io.nats NATS async_nats"
	mqtt  = "github.com/eclipse/paho.mqtt.golang paho.mqtt mqtt org.eclipse.paho MQTTnet"
	sqs   = "github.com/aws/aws-sdk-go-v2/service/sqs github.com/aws/aws-sdk-go/service/sqs @aws-sdk/client-sqs sqs-consumer software.amazon.awssdk.services.sqs io.awspring.cloud.sqs Amazon.SQS"
	redis = "github.com/redis/go-redis github.com/go-redis/redis redis aioredis ioredis redis.clients io.lettuce org.springframework.data.redis StackExchange.Redis"
	bull  = "bullmq bull @nestjs/bull @nestjs/bullmq"
)

// role says what a call does with a topic.
type role int

const (
	publishes role = iota
	consumes
	binds // a queue to what is published under other names
)

// messageCall is a kind of call that publishes or consumes. Its topic is said by places, which are tried in order: an argument's number,
// the name of an argument or of a key in one, or ^PLACE for that place in the call that made the receiver. A "+" joins
// an exchange's place to that of its routing key, and "=" puts a queue's before them.
type messageCall struct {
	product, packages string
	role              role
	names, topic      string
}

var messageCalls = []messageCall{
	{"Kafka", kafka, publishes, "send send_and_wait sendDefault produce Produce ProduceAsync produce_sync produce_async", "topic Topic 0"},
	{"Kafka", kafka, publishes, "WriteMessages SendMessage", "Topic ^Topic"},
	{"Kafka", kafka, publishes, "ProducerMessage", "Topic"},
	{"Kafka", kafka, consumes, "subscribe Subscribe SubscribeTopics ConsumePartition KafkaConsumer AIOKafkaConsumer ConsumeTopics", "topic topics 0"},
	{"Kafka", kafka, consumes, "NewReader", "Topic GroupTopics"},
	{"Kafka", kafka, consumes, "Consume", "1"},
	{"RabbitMQ", amqp, publishes, "Publish publish basic_publish basicPublish BasicPublish BasicPublishAsync", "exchange 0 + routing_key routingKey 1"},
	{"RabbitMQ", amqp, publishes, "PublishWithContext", "1 + 2"},
	{"RabbitMQ", amqp, publishes, "convertAndSend convertSendAndReceive", "0 + 1"},
	{"RabbitMQ", amqp, publishes, "sendToQueue", "0"},
	{"RabbitMQ", amqp, consumes, "Consume consume basic_consume basicConsume BasicConsume BasicConsumeAsync subscribe", "queue 0 ^0"},
	{"RabbitMQ", amqp, consumes, "ConsumeWithContext", "1"},
	{"RabbitMQ", amqp, binds, "QueueBind", "queue 0 = exchange 2 + routingKey 1"},
	{"RabbitMQ", amqp, binds, "bindQueue queueBind QueueBindAsync queue_bind", "queue 0 = exchange 1 + routing_key routingKey 2"},
	{"RabbitMQ", amqp, binds, "with", "^^0 = ^0 + 0"},
	{"NATS", nats, publishes, "Publish publish PublishAsync Request request", "subject 0 1"},
	{"NATS", nats, consumes, "Subscribe subscribe QueueSubscribe SubscribeSync ChanSubscribe PullSubscribe pull_subscribe SubscribeAsync", "subject 0"},
	{"MQTT", mqtt, publishes, "Publish publish", "topic 0"},
	{"MQTT", mqtt, consumes, "Subscribe subscribe", "topic 0"},
	{"Amazon SQS", sqs + " boto3 aws-sdk", publishes, "SendMessage send_message sendMessage SendMessageCommand SendMessageAsync", "QueueUrl ^QueueName"},
	{"Amazon SQS", sqs + " boto3 aws-sdk", consumes, "ReceiveMessage receive_message receive_messages receiveMessage ReceiveMessageCommand ReceiveMessageAsync create", "QueueUrl queueUrl ^QueueName"},
	{"Redis", redis, publishes, "publish Publish PublishAsync convertAndSend xadd xAdd XAdd StreamAdd", "Stream 0 1"},
	{"Redis", redis, publishes, listPushes, "0 1"},
	{"Redis", redis, consumes, "subscribe Subscribe SubscribeAsync psubscribe pSubscribe PSubscribe blpop brpop blPop brPop lpop rpop lPop rPop LPop RPop brpoplpush", "0 1"},
	{"Redis", redis, consumes, "BLPop BRPop XRead XReadGroup", "Streams 2"},
	{"Redis", redis, consumes, "ListLeftPop ListRightPop ListLeftPopAsync ListRightPopAsync leftPop rightPop", "0"},
	{"Redis", bull, publishes, "add addBulk", "^0"},
	{"Redis", bull, consumes, "Worker", "0"},
	{"Redis", bull, consumes, "process", "^0"},
	{"ActiveMQ", "org.springframework.jms", publishes, "convertAndSend send", "0"},
	{"", "org.springframework.cloud.stream", publishes, "send", "0"},
	{"", "@nestjs/microservices", publishes, "emit send", "0"},
	{"", "celery", publishes, "send_task", "name 0"},
}

// listPushes are messages only if something takes from the list.
const listPushes = "rpush lpush rPush lPush RPush LPush ListRightPush ListLeftPush ListRightPushAsync ListLeftPushAsync rightPush leftPush"

// listeners are the annotations of consumers.
var listeners = []messageCall{
	{"Kafka", kafka, consumes, "KafkaListener", "topics topicPattern"},
	{"RabbitMQ", amqp, consumes, "RabbitListener RabbitSubscribe", "queues queue queuesToDeclare routingKey"},
	{"ActiveMQ", "org.springframework.jms", consumes, "JmsListener", "destination"},
	{"Amazon SQS", sqs + " org.springframework.cloud.aws io.awspring", consumes, "SqsListener", "value queueNames 0"},
	{"Redis", bull, consumes, "Processor", "0"},
	{"", "org.springframework.cloud.stream", consumes, "StreamListener", "value target 0"},
	{"", "org.eclipse.microprofile.reactive.messaging", consumes, "Incoming", "value 0"},
	{"", "@nestjs/microservices", consumes, "EventPattern MessagePattern", "0"},
	{"", "faststream", consumes, "subscriber", "0"},
}

// Tasks are functions or classes that are sent to by name, and typed handlers those that are sent a message of their type.
const (
	taskPackages    = "celery dramatiq huey django_rq"
	taskAnnotations = "task shared_task actor db_task job"
	taskBases       = "Sidekiq.Job Sidekiq.Worker ActiveJob.Base ShouldQueue"
	taskCalls       = "delay apply_async delay_on_commit send s si perform_async perform_in perform_at perform_later dispatch dispatchIf dispatchUnless dispatchAfterResponse"
	typedBases      = "IConsumer IHandleMessages IIntegrationEventHandler IConsumeAsync"
	typedCalls      = "Publish PublishAsync Send SendAsync SendLocal"
)
