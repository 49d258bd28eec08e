package index

import (
	"encoding/binary"
	"sync"
	"unsafe"

	"omm/internal/facts"
)

// A record is what was parsed from one file, as the cache keeps it. The strings and the code of a decoded
// record are parts of it, so decoding copies neither. Only the build that wrote a record reads it.

// fields lists a record's content once, for both directions.
func (c *coder) fields(f *facts.File) {
	// These come first, so that they are aligned as the record is.
	raw(c, &f.Nodes)
	raw(c, &f.Lists)
	raw(c, &f.Blocks)
	for _, s := range [...]*string{&f.Text, &f.Language, &f.Doc, &f.Package, &f.Problem} {
		c.text(s)
	}
	number(c, &f.Lines)
	number(c, &f.CleanHash)
	for _, b := range [...]*bool{&f.Entry, &f.LooksGenerated, &f.Conditional, &f.Autoloaded} {
		c.flag(b)
	}
	list(c, &f.Imports, func(im *facts.Import) {
		c.text(&im.Spec)
		number(c, &im.Line)
		c.flag(&im.TypeOnly)
		c.flag(&im.Implicit)
		c.flag(&im.InBody)
		c.flag(&im.Private)
		number(c, &im.Form)
		c.text(&im.Alias)
		c.text(&im.Scope)
		list(c, &im.Names, c.text)
	})
	for _, aliases := range [...]*[]facts.Alias{&f.Aliases, &f.Exports} {
		list(c, aliases, func(a *facts.Alias) {
			c.text(&a.Name)
			number(c, &a.Ref)
		})
	}
	c.symbols(f)
}

func (c *coder) symbols(f *facts.File) {
	count := len(f.Symbols)
	if number(c, &count); !c.writing && count > 0 {
		store := make([]facts.Symbol, count)
		f.Symbols = make([]*facts.Symbol, count)
		for i := range store {
			f.Symbols[i], store[i].File, store[i].Index = &store[i], f, int32(i)
		}
	}
	for _, s := range f.Symbols {
		var parent int32 // from 1 on
		if s.Parent != nil {
			parent = s.Parent.Index + 1
		}
		if number(c, &parent); parent != 0 {
			s.Parent = f.Symbols[parent-1]
		}
		for _, text := range [...]*string{&s.Name, &s.FullName, &s.Signature, &s.Doc, &s.Scope} {
			c.text(text)
		}
		for _, ref := range [...]*facts.Ref{&s.Type, &s.Value, &s.Receiver, &s.Context} {
			number(c, ref)
		}
		for _, l := range [...]*facts.List{&s.Params, &s.TypeParams, &s.Bases, &s.Annotations} {
			number(c, l)
		}
		number(c, &s.Line)
		number(c, &s.EndLine)
		number(c, &s.Kind)
		number(c, &s.Modifiers)
		if c.flag(&s.Exported); !c.writing && s.IsDeclaration() {
			f.Declarations = append(f.Declarations, s)
		}
	}
}

var encoders = sync.Pool{New: func() any { return &coder{writing: true} }}

// alignment is that of the fields of a node. A record's length is a multiple of it, so the next in a pack is aligned too.
const alignment = 4

func encode(f *facts.File) string {
	c := encoders.Get().(*coder)
	defer encoders.Put(c)
	c.out = c.out[:0]
	c.fields(f)
	c.out = aligned(c.out)
	return string(c.out)
}

func aligned(record []byte) []byte {
	return append(record, make([]byte, alignment-len(record)%alignment)...)
}

// decode trusts its record: the cache has checked its sum.
func decode(record string, f *facts.File) { (&coder{in: record}).fields(f) }

// coder writes values to out, or reads them from in.
type coder struct {
	writing bool
	out     []byte
	in      string
}

// raw keeps items, which hold no pointers, as they are in memory. What it reads must not be changed.
func raw[T any](c *coder, items *[]T) {
	size := int(unsafe.Sizeof(*new(T)))
	if c.writing {
		c.out = binary.LittleEndian.AppendUint32(c.out, uint32(len(*items)))
		c.out = append(c.out, unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(*items))), len(*items)*size)...)
		return
	}
	count := int(binary.LittleEndian.Uint32([]byte(c.in[:4])))
	if c.in = c.in[4:]; count > 0 {
		*items, c.in = unsafe.Slice((*T)(unsafe.Pointer(unsafe.StringData(c.in))), count), c.in[count*size:]
	}
}

func number[T ~int | ~int32 | ~uint8 | ~uint16 | ~uint64](c *coder, n *T) {
	if c.writing {
		c.out = binary.AppendUvarint(c.out, uint64(*n))
		return
	}
	var read uint64
	for shift := 0; ; shift += 7 {
		b := c.in[0]
		c.in = c.in[1:]
		if read |= uint64(b&0x7f) << shift; b < 0x80 {
			*n = T(read)
			return
		}
	}
}

func (c *coder) flag(b *bool) {
	n := 0
	if *b {
		n = 1
	}
	number(c, &n)
	*b = n == 1
}

func (c *coder) text(s *string) {
	n := len(*s)
	number(c, &n)
	if c.writing {
		c.out = append(c.out, *s...)
	} else {
		*s, c.in = c.in[:n], c.in[n:]
	}
}

func list[T any](c *coder, items *[]T, each func(*T)) {
	n := len(*items)
	number(c, &n)
	if !c.writing && n > 0 {
		*items = make([]T, n)
	}
	for i := range *items {
		each(&(*items)[i])
	}
}
