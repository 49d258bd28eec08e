package store

import (
	"errors"
	"time"

	"golang.org/x/sys/windows"
)

// diskErrors are the errors of a full or read-only disk.
var diskErrors = []error{windows.ERROR_DISK_FULL, windows.ERROR_HANDLE_DISK_FULL, windows.ERROR_DISK_QUOTA_EXCEEDED, windows.ERROR_WRITE_PROTECT}

// retryWhileBusy tries again for a few seconds while another program has a file open.
// Virus scanners and search indexers open each new file for a moment.
func retryWhileBusy(do func() error) error {
	for wait := time.Millisecond; ; wait *= 2 {
		err := do()
		busy := errors.Is(err, windows.ERROR_ACCESS_DENIED) || errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_DIR_NOT_EMPTY)
		if !busy || wait > 2*time.Second {
			return err
		}
		time.Sleep(wait)
	}
}
