package manifest

import (
	"encoding/xml"
	"io"
	"strings"
)

// DecodeXML reads a manifest, which is UTF-8 by now whatever it declares.
func DecodeXML(text string, into any) error {
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	decoder.Entity = xml.HTMLEntity
	return decoder.Decode(into)
}
