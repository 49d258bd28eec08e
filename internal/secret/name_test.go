package secret

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestIsName(t *testing.T) {
	for name := range strings.FieldsSeq(`password DB_PASSWORD_PROD PGPASSWORD dbPass --api-key APIKey API_KEY_EU_WEST setToken jwtSecret
		spring.datasource.password STRIPE_KEY secret_key_base Authorization credentials password2 X-Auth-Token MYSQL_PWD resetToken`) {
		if !IsName(name) {
			t.Errorf("%s names a credential", name)
		}
	}
	for name := range strings.FieldsSeq(`key cacheKey CACHE_KEY PUBLIC_KEY tokenURL max_tokens tokenizer bypass author PASSWORD_FILE secretName
		passwordMinLength AUTH_SERVICE_ADDR ContinuationToken compass DATABASE_URL PORT _ 42`) {
		if IsName(name) {
			t.Errorf("%s is an ordinary name", name)
		}
	}
}

func TestRememberedNamesAreReadAlike(t *testing.T) {
	names := new(recentNames)
	texts := []string{"password", "", "apiKey", "apiKey"}
	for i := range 2 * len(names) { // so that slots are shared
		texts = append(texts, fmt.Sprint("password", i), fmt.Sprint("other", i))
	}
	for _, text := range slices.Repeat(texts, 2) {
		if got, want := names.read(text), readName(text); got != want {
			t.Errorf("%q: got %+v, want %+v", text, got, want)
		}
	}
}
