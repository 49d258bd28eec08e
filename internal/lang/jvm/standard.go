package jvm

import (
	"strings"

	"omm/internal/link"
)

// traits tell what the generic types of the three standard libraries, of Reactor and of Spring Data hold.
func traits() link.Traits {
	return link.Traits{
		ImplicitSelf: true, Overloads: true, CallMethod: "invoke", IndexMethod: "get", LoopMethods: []string{"iterator"},
		Shapes: byWord(map[link.Shape]string{
			link.List: `Iterable Iterator ListIterator Collection List ArrayList LinkedList CopyOnWriteArrayList Set HashSet LinkedHashSet TreeSet SortedSet NavigableSet
				EnumSet Queue Deque ArrayDeque PriorityQueue BlockingQueue LinkedBlockingQueue ConcurrentLinkedQueue Stack Vector Enumeration Stream Optional
				AbstractList AbstractSet AbstractCollection ImmutableList ImmutableSet AtomicReference ThreadLocal WeakReference SoftReference Provider ObjectProvider
				Array MutableList MutableSet MutableCollection Sequence Lazy Result Flow StateFlow MutableStateFlow SharedFlow MutableSharedFlow Channel State MutableState
				LiveData MutableLiveData listOf mutableListOf arrayListOf setOf mutableSetOf emptyList emptySet viewModels activityViewModels inject
				Seq IndexedSeq Option Some Try ListBuffer ArrayBuffer Mono Flux Observable Single Page Slice Streamable ResponseEntity HttpEntity Message
				Repository CrudRepository ListCrudRepository PagingAndSortingRepository JpaRepository MongoRepository ReactiveCrudRepository ReactiveMongoRepository R2dbcRepository`,
			link.Map: `Map HashMap LinkedHashMap TreeMap SortedMap NavigableMap ConcurrentMap ConcurrentHashMap IdentityHashMap WeakHashMap EnumMap Hashtable AbstractMap
				ImmutableMap Entry MutableMap mapOf mutableMapOf hashMapOf emptyMap Either`,
			link.Future: `Future CompletableFuture CompletionStage Deferred IO Task`,
			link.TypeOf: `Class KClass`,
			link.Func:   `Function BiFunction Supplier Callable`,
			link.Action: `Consumer BiConsumer Predicate BiPredicate`,
		}),
		Methods: byWord(map[link.Rule]string{
			link.Subject: `parallelStream subList listIterator descendingIterator takeWhile dropWhile filterNot filterNotNull distinctBy sortedByDescending asSequence asFlow
				toMutableList toMutableSet toMutableMap toSeq toVector withFilter tail orEmpty asStateFlow asSharedFlow stateIn shareIn flowOn onEach onStart distinctUntilChanged
				collectAsState collectAsStateWithLifecycle asScala asJava switchIfEmpty doOnNext`,
			link.Item: `getFirst getLast removeFirst removeLast pollFirst pollLast peekFirst peekLast element previous join block await put putIfAbsent computeIfAbsent
				firstOrNull lastOrNull single singleOrNull getOrNull getOrThrow getOrPut elementAt removeAt maxByOrNull minByOrNull maxBy minBy random
				save saveAndFlush getById getReferenceById findByIdOrNull getBody getPayload`,
			link.Items:      `findFirst findAny min max findById findAll findAllById saveAll getContent`,
			link.Entries:    `entrySet withIndex`,
			link.First:      `getKey`,
			link.Second:     `getValue`,
			link.Mapped:     `mapNotNull mapLatest thenApply thenApplyAsync mapToObj`,
			link.FlatMapped: `flatMapLatest flatMapMany thenCompose`,
		}),
		Functions: byWord(map[link.Rule]string{
			link.Subject: `requireNonNull requireNonNullElse checkNotNull requireNotNull Arrays.stream List.copyOf Set.copyOf unmodifiableList unmodifiableSet unmodifiableMap
				unmodifiableCollection`,
			link.Listed: `List.of Set.of Stream.of Arrays.asList Optional.of Optional.ofNullable singletonList singleton Mono.just Flux.just completedFuture
				listOf mutableListOf arrayListOf listOfNotNull setOf mutableSetOf arrayOf sequenceOf flowOf mutableStateOf MutableStateFlow List Seq Vector Set Some Option`,
			link.Mapped:       `lazy runCatching supplyAsync async`,
			link.Returned:     `remember runBlocking coroutineScope`,
			link.TypeArgument: `mockk hiltViewModel viewModel implicitly summon`,
		}),
	}
}

// byWord turns lists of names into a table of them.
func byWord[T comparable](lists map[T]string) map[string]T {
	table := map[string]T{}
	for value, names := range lists {
		for name := range strings.FieldsSeq(names) {
			table[name] = value
		}
	}
	return table
}
