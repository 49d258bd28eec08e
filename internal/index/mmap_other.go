//go:build !unix

package index

import "os"

// mmap gives nil: Windows could not remove a pack that is mapped.
func mmap(*os.File, int64) []byte { return nil }
