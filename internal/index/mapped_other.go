//go:build !unix

package index

import "os"

// mapped gives nil: Windows could not remove a pack that is mapped.
func mapped(*os.File, int64) []byte { return nil }
