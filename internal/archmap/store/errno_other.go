//go:build !windows

package store

import "syscall"

// refusals are the errors of a full or read-only disk.
var refusals = []error{syscall.ENOSPC, syscall.EDQUOT, syscall.EROFS}

// patiently runs do once: here an open file stops no rename.
func patiently(do func() error) error { return do() }
