package link

// slab hands out small things that live as long as the linker, with one allocation for many.
type slab[T any] struct{ free []T }

// slabSize wastes little on a repository of a few files.
const slabSize = 256

func (s *slab[T]) new() *T {
	if len(s.free) == 0 {
		s.free = make([]T, slabSize)
	}
	item := &s.free[0]
	s.free = s.free[1:]
	return item
}
