package secret

import (
	"strings"
	"sync"
)

// role is what a word does in a name.
type role uint32

const (
	passwordWord role = 1 << iota
	shortWord         // stands for "password", among other things
	tokenWord
	keyWord
	authWord
	listWord
	randomWord  // names a secret only now and then
	qualifier   // makes a key or a token a credential
	strong      // a qualifier that leaves no doubt
	harmless    // makes it none
	action      // before a secret word: the name is of a message, a page or a switch
	attribute   // after one: the name is of something about the secret
	variant     // after one: still the secret itself
	loginWord   // a call that takes a user and a password
	connectWord // a call that takes an address first
	openWord    // the same, on a receiver that is a serviceWord
	serviceWord
	cryptoWord // a call that takes a key
	lookupWord // a call that takes a name, then a value or a default
	readWord   // a call that takes the name of a secret
	compareWord
	wrapWord     // a call that gives back its argument in another type
	fallbackWord // a call or a key that gives a default
	userWord
	program // see commands
	keyword // see afterKeyword
)

var vocabulary = sync.OnceValue(func() map[string]role {
	roles := map[string]role{}
	for r, list := range map[role]string{
		passwordWord: `password passwd passphrase passcode secret apikey secretkey accesskey privatekey appkey authkey masterkey
			requirepass masterauth storepass keypass sshpass dbpass rootpw bindpw psk passwort kennwort senha wachtwoord
			salasana parola heslo`,
		shortWord:  `pass pwd pw pswd psw`,
		tokenWord:  `token jwt bearer`,
		keyWord:    `key`,
		authWord:   `auth authorization credential credentials cred creds salt pepper`,
		listWord:   `passwords secrets`,
		randomWord: `keys tokens cookie hmac pat session sessionid sid dsn webhook seed`,
		qualifier: `api access auth secret private priv signing sign encryption encrypt enc crypto master account license licence app
			client consumer shared session jwt hmac aes bearer refresh bot admin service subscription oauth personal deploy webhook
			security stripe erlang`,
		strong: `api access auth secret private signing encryption master jwt`,
		harmless: `public pub publishable site primary foreign cache sort partition row map hash index idempotency routing object item
			storage config property message translation group unique lookup meta hot short search query context field column
			page next continuation cancellation cancel pad eos bos unk sep cls mask start end stop last current prev design
			first second render low high band single multi two gpg host recv`,
		action: `invalid wrong incorrect bad err error missing forgot forgotten reset change update edit show hide enter existing
			has is no use allow require label msg text title btn button icon pull tls generate create delete view can op action event form page`,
		attribute: `url uri urls endpoint path file filename dir name names field fields label header param parameter prefix suffix type kind
			id ids ref arn length len size count min max limit regex regexp pattern format policy hint prompt placeholder message msg
			error err text title description desc help env var variable column col attr attribute property prop selector input form
			reset expiry expires expiration ttl timeout lifetime age mode method scheme provider manager store class encoder hasher
			algorithm alg version enabled required changed updated mismatch invalid strength usage route page template view event
			status source location user username email host port domain issuer audience scope scopes region namespace mount
			separator chars characters stdin option flag command cmd service handler validator validation rule rules index at`,
		variant: `prod production dev development test testing stage staging local live qa uat default value val string str bytes
			hash hashed b base hex plain plaintext raw old new confirm confirmation primary secondary backup v key data or`,
		loginWord: `login logon signin auth authenticate authentication authenticator credential credentials userpassword
			basicauth basic bind`,
		connectWord:  `connect connection pconnect mysqli pdo datasource dial client pool sequelize ftp`,
		openWord:     `new open begin load instance`,
		serviceWord:  `sql db database ldap smtp imap mail redis mongo wifi ks keystore twilio stripe`,
		cryptoWord:   `sign signed signer verify hmac encrypt decrypt cipher cipheriv decipheriv fernet hashpw checkpw bcrypt`,
		lookupWord:   `get getenv env environ fetch put putenv set setenv setdefault add append insert header property define config option flag string var value setting`,
		readWord:     `get getpass read find fetch load lookup delete remove resolve parse prompt ask list describe expect next match consume`,
		compareWord:  `equals equal eq compare strcmp strncmp memcmp`,
		wrapWord:     `string str byte bytes from some of secret secure encode utf ptr text buffer cow borrowed`,
		fallbackWord: `or default defaults else coalesce fallback`,
		userWord:     `user username usr login email uid admin root sa postgres guest administrator`,
		keyword:      `identified insert kind begin bearer basic token sig signature`,
		program:      programs(),
	} {
		for word := range strings.FieldsSeq(list) {
			roles[word] |= r
		}
	}
	return roles
})

// compoundWords holds the words that count also when written as one with another: PGPASSWORD, apikeyprod.
var compoundWords = [...]string{"password", "passwd", "secret", "token", "apikey", "pwd"}

// lengthFilter has a bit for the length of each known word, by its first and last letter. It spares most words the look-up.
var lengthFilter = sync.OnceValue(func() *[32][32]uint32 {
	var lengths [32][32]uint32
	for word := range vocabulary() {
		lengths[word[0]&31][word[len(word)-1]&31] |= 1 << len(word)
	}
	return &lengths
})

// roleOf looks up one word, in any case.
func roleOf(word string) role {
	var buffer [24]byte // longer words are sentences or keys
	if word == "" || len(word) > len(buffer) {
		return 0
	}
	listed, long := lengthFilter()[word[0]&31][word[len(word)-1]&31]&(1<<len(word)) != 0, len(word) > len("secret")
	if !listed && !long {
		return 0
	}
	for i := range len(word) {
		buffer[i] = word[i] | 0x20
	}
	lower := buffer[:len(word)]
	if listed {
		if r := vocabulary()[string(lower)]; r != 0 || !long {
			return r
		}
	}
	for _, ending := range compoundWords {
		if lower[0] != ending[0] && lower[len(lower)-1] != ending[len(ending)-1] {
			continue
		}
		if at := len(lower) - len(ending); at > 0 && string(lower[at:]) == ending {
			return vocabulary()[ending] &^ (keyword | wrapWord)
		}
		if len(lower) > len(ending) && string(lower[:len(ending)]) == ending && vocabulary()[string(lower[len(ending):])]&variant != 0 {
			return vocabulary()[ending] &^ (keyword | wrapWord)
		}
	}
	return 0
}
