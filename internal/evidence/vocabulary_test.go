package evidence

import (
	"testing"

	"omm/internal/index/indextest"
)

func TestNamesInProseMustExist(t *testing.T) {
	v := VocabularyOf(indextest.Build(t, map[string]string{
		"lib/store.rb": "class Store\n  def self.create(gem)\n  end\n\n  def size\n  end\nend\n\ndef purge\nend\n",
	}))
	same(t, v.Missing("`Store.create` and Store.new() give a `Store.size`, in lib/store.rb."), "[]")
	same(t, v.Missing("`Store.purge` reads MAX_GEMS in lib/shelf.rb."), "[Store.purge MAX_GEMS lib/shelf.rb]")
}
