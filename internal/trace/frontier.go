package trace

import "container/heap"

// ranked is what waits in a frontier. The highest priority is first, and of those the lowest order.
type ranked interface {
	rank() (priority float64, order int)
}

// frontier is the priority queue of a best-first search.
type frontier[T ranked] []T

func (f *frontier[T]) add(item T) { heap.Push(f, item) }
func (f *frontier[T]) next() T    { return heap.Pop(f).(T) }

func (f frontier[T]) Len() int      { return len(f) }
func (f frontier[T]) Swap(i, j int) { f[i], f[j] = f[j], f[i] }

func (f frontier[T]) Less(i, j int) bool {
	a, first := f[i].rank()
	b, second := f[j].rank()
	return a > b || a == b && first < second
}

func (f *frontier[T]) Push(item any) { *f = append(*f, item.(T)) }

func (f *frontier[T]) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
