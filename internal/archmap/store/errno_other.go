//go:build !windows

package store

import "syscall"

// diskErrors are the errors of a full or read-only disk.
var diskErrors = []error{syscall.ENOSPC, syscall.EDQUOT, syscall.EROFS}

// retryWhileBusy runs do once: here an open file stops no rename.
func retryWhileBusy(do func() error) error { return do() }
